//! Edits, and what a session takes from the one before it.

use super::*;
use crate::support::*;
use pathscope::session::cave::{Cave, CaveRequest, Variation};
use pathscope::{Cause, Part};
use proptest::prelude::*;

fn stroke(part: u8, cost: Option<u32>, corners: &[(u32, u32)]) -> Value {
    let through: Vec<_> = corners.iter().map(|&(x, y)| at(x, y)).collect();
    json!({ "kind": "stroke", "part": part, "cost": cost, "through": through })
}

fn drag(part: u8, end: &str, cells: &[(u32, u32)]) -> Value {
    let through: Vec<_> = cells.iter().map(|&(x, y)| at(x, y)).collect();
    json!({ "kind": "drag", "part": part, "end": end, "through": through })
}

fn edited(text: &str, edits: Value) -> Cave {
    solve(&cave_problem(text, edits), None).unwrap()
}

fn text_of(cave: &Cave) -> String {
    cave.ask(CaveRequest::Text).unwrap()
}

#[test]
fn a_stroke_is_a_line_that_spares_the_ends() {
    assert_eq!(
        text_of(&edited("111\n111\n111", json!([stroke(1, None, &[(0, 0), (2, 2)])]))),
        "111\n1#1\n111\n"
    );
}

#[test]
fn painting_a_map_leaves_its_water() {
    let cave = edited(
        "type octile\nheight 2\nwidth 4\nmap\n..W.\n..W.",
        json!([stroke(1, Some(5), &[(1, 1)])]),
    );
    assert_eq!((cave.scene().answers[0].cost, cost(&grid(&text_of(&cave)))), (None, None));
}

#[test]
fn a_dragged_end_stops_at_the_last_open_cell_and_reaches_the_text() {
    let cave = edited("S..\n.#.\n..E", json!([drag(1, "goal", &[(2, 2), (2, 1), (1, 1)])]));
    assert_eq!(text_of(&cave), "S..\n.#E\n...\n");
    let variation = Variation::Ends { part: Part::One, start: at(0, 0), goal: at(2, 1) };
    assert_eq!(cave.scene().variations, [variation]);
    let onto_wall = solve::<Cave>(&cave_problem("S#E", json!([drag(1, "start", &[(1, 0)])])), None);
    assert_eq!(onto_wall.err().unwrap().cause(), Some(&Cause::Blocked { x: 1, y: 0 }));
}

#[test]
fn each_part_has_its_own_ends() {
    let costs = |edits| edited("12\n34", edits).scene().answers.map(|answer| answer.cost.unwrap());
    let [first, second] = costs(json!([]));
    assert_eq!(costs(json!([drag(1, "goal", &[(1, 0)])])), [2.0, second]);
    assert_eq!(costs(json!([drag(2, "goal", &[(2, 0)])])), [first, 4.0]);
}

#[test]
fn in_part_two_the_cell_under_the_pointer_gets_the_cost() {
    for paint in 1..=9 {
        let tiled = grid(&text_of(&edited(
            "123\n456",
            json!([stroke(2, Some(paint), &[(13, 7), (13, 8)])]),
        )))
        .tile(5)
        .unwrap();
        assert_eq!([at(13, 7), at(13, 8)].map(|cell| tiled.cost(cell)), [Some(paint); 2]);
    }
}

#[test]
fn an_answer_about_walls_counts_only_for_a_grid_that_asks() {
    let with_walls = |text| {
        let mut problem = cave_problem(text, json!([]));
        problem["input"]["walls"] = json!([1]);
        solve::<Cave>(&problem, None).unwrap().scene().answers[0].cost
    };
    assert_eq!([with_walls("010\n000"), with_walls("12\n31")], [Some(3.0), Some(3.0)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Strokes grow, are added and are undone, and the search's terms change meanwhile.
    #[test]
    fn a_session_that_builds_on_the_last_is_the_same_as_a_fresh_one(
        actions in prop::collection::vec((0..7_u8, 0..4_u32, 0..3_u32, prop::option::weighted(0.8, 1..10_u32)), 1..14),
    ) {
        let mut problem = cave_problem("1234\n5678\n9123", json!([]));
        let mut last: Option<Cave> = None;
        for (action, x, y, paint) in actions {
            let edits = problem["input"]["edits"].as_array_mut().unwrap();
            match action {
                0 => edits.push(stroke(1, paint, &[(x, y)])),
                1 => edits.last_mut().into_iter().for_each(|edit| edit["through"].as_array_mut().unwrap().push(json!(at(x, y)))),
                2 => _ = edits.pop(),
                3 => edits.push(drag(2, "goal", &[(x, y)])),
                4 => problem["part"] = json!(1 + x % 2),
                5 => problem["countStart"] = json!(x > 1),
                _ => problem["algorithms"] = json!(["astar", "dijkstra"][y as usize % 2..]),
            }
            let [next, fresh] = [last.as_ref(), None].map(|previous| solve::<Cave>(&problem, previous).unwrap());
            prop_assert_eq!(json!(next.scene()), json!(fresh.scene()));
            last = Some(next);
        }
    }
}
