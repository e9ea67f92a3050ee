//! A printout in a session: the part that it leads to, and what is painted of it.

use super::*;
use crate::support::*;
use pathscope::session::cave::{Cave, CaveLook};
use pathscope::{Part, Report};

fn debugging(text: &str, debug: Value) -> Value {
    let mut problem = cave_problem(text, json!([]));
    problem["debug"] = debug;
    problem
}

#[test]
fn a_printout_leads_to_its_part_until_the_user_chooses_another() {
    let printout = json!({ "kind": "text", "text": "2800" });
    let mut problem =
        debugging(&case("grids/cave-100.txt"), json!({ "printout": printout, "leads": true }));
    let led: Cave = solve(&problem, None).unwrap();
    problem["debug"]["leads"] = json!(false);
    let chosen = solve(&problem, Some(&led)).unwrap().scene();
    assert_eq!((led.scene().part, chosen.part), (Part::Two, Part::One));
    assert_eq!(chosen.debug.unwrap().report.unwrap().part(), Part::Two);
}

#[test]
fn a_refused_printout_leaves_the_answers() {
    let debug = json!({ "printout": { "kind": "text", "text": "banana" }, "leads": true });
    let scene = solve::<Cave>(&debugging("12\n34", debug), None).unwrap().scene();
    assert_eq!((scene.answers[0].cost, scene.debug.unwrap().refusal.is_some()), (Some(6.0), true));
}

#[test]
fn the_first_cell_to_be_painted_wrong_is_the_first_fault() {
    let problem = debugging(&case("grids/must-go-up.txt"), json!({ "leads": true }));
    let mut cave: Cave = solve(&problem, None).unwrap();
    let scene = cave.scene();
    let Some(Report::Log { replay, .. }) = scene.debug.unwrap().report else { panic!() };
    let fault = replay.fault.clone().unwrap();
    let mut wrong_cells = |taken| -> Vec<u32> {
        let picture = Recording::default();
        cave.paint(&picture, &frame(taken, scene.size, 1.0), &CaveLook::default());
        (0..)
            .zip(picture.pixels.take())
            .filter(|pixel| pixel.1 == WRONG)
            .map(|pixel| pixel.0)
            .collect()
    };
    assert!(wrong_cells(fault.step).is_empty());
    assert_eq!(wrong_cells(fault.step + 1), [fault.y * scene.size[0] + fault.x]);
}

#[test]
fn the_answer_is_the_cheapest_whatever_search_is_on_show() {
    let mut problem = cave_problem(&case("grids/cave-100.txt"), json!([]));
    problem["algorithms"] = json!(["greedy", "bfs"]);
    let scene = solve::<Cave>(&problem, None).unwrap().scene();
    assert_eq!(scene.answers.map(|answer| answer.cost), [Some(557.0), Some(2794.0)]);
    assert_eq!(scene.runs.iter().filter(|run| run.dearer_cost > Some(557.0)).count(), 2);
}
