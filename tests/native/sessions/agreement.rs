//! The picture and the words agree, for every kind of trace.

use super::*;
use crate::support::seeded;
use pathscope::search::{Inspection, Verdict};
use pathscope::session::cave::{Cave, CaveLook};
use pathscope::session::tour::{Hand, TourLook};
use pathscope::session::{SearchEnd, SearchFacts};
use pathscope::{Grid, Point, State};
use proptest::prelude::*;
use std::fmt::Debug;

/// What is on show at one step, with the place that is selected.
type Look<'a, P> = dyn FnMut(Option<P>) -> (SearchFacts<P>, Vec<f64>) + 'a;

/// Each figure of the step's explanation is the inspector's, and is painted at its place.
fn assert_agreement<P: Copy + Debug + PartialEq>(
    look: &mut Look<P>,
    is_painted: impl Fn(Verdict) -> bool,
) {
    let facts = look(None).0;
    let Some(explanation) = facts.explanation else { return };
    let step = explanation.step;
    let mut check = |place: P, figure: f64, must_be_painted: bool| -> Inspection<P> {
        let (facts, painted) = look(Some(place));
        let mut states = facts.inspections.into_iter();
        let state =
            states.find(|state| state.place == place && state.backward == step.backward).unwrap();
        assert_eq!(state.distance, Some(figure), "{place:?} at {step:?}");
        let is_shown = painted.iter().any(|shown| (shown - figure).abs() < 0.00501);
        assert!(
            is_shown || !must_be_painted,
            "{figure} is not among {painted:?} at {place:?}, {step:?}"
        );
        state
    };
    let settled = check(step.place, step.distance, true);
    assert_eq!((settled.parent, settled.estimate), (step.parent, explanation.estimate));
    assert!(settled.settled_after.is_some_and(|taken| taken <= step.index + 1));
    for offer in explanation.offers {
        let is_taken = matches!(offer.verdict, Verdict::New | Verdict::Better);
        let figure = if is_taken { offer.total } else { offer.previous.unwrap() };
        let state = check(offer.place, figure, is_painted(offer.verdict));
        assert!(!is_taken || state.parent == Some(step.place));
        assert!((step.distance + offer.cost - offer.total).abs() < 1e-9);
    }
}

const CELL: u32 = 64;

fn assert_cave_agrees(problem: &Value, pane: usize) {
    let mut cave: Cave = solve(problem, None).unwrap();
    let scene = cave.scene();
    let size = scene.size.map(|side| side * CELL);
    let centre = |cell: Point| [cell.x, cell.y].map(|at| (f64::from(at) + 0.5) * f64::from(CELL));
    for taken in 0..=scene.runs[pane].length {
        let mut paint = |selected| {
            let (picture, mut frame) = (Recording::default(), frame(taken, size, CELL.into()));
            frame.panes = vec![frame.panes[0]; pane + 1];
            let facts = cave.paint(&picture, &frame, &CaveLook { selected, hovered: None });
            (facts.searches.into_iter().nth(pane).unwrap(), picture)
        };
        let mut look = |selected: Option<State>| {
            let selected = selected.map(State::point);
            let (facts, picture) = paint(selected);
            (
                facts,
                selected.map_or_else(Vec::new, |cell| {
                    picture.figures_near(centre(cell), 0.3 * f64::from(CELL))
                }),
            )
        };
        assert_agreement(&mut look, |_| true);

        // A cell is painted as frontier just if it waits in the queue and no front has settled it.
        let (facts, picture) = paint(None);
        assert_eq!(facts.queue.len(), facts.frontier);
        for cell in (0..scene.size[1]).flat_map(|y| (0..scene.size[0]).map(move |x| Point { x, y }))
        {
            let states = paint(Some(cell)).0.inspections;
            let is_settled =
                states.iter().any(|state| state.settled_after.is_some_and(|after| after <= taken));
            let waits = facts.queue.iter().any(|entry| entry.place.point() == cell);
            let middle = (cell.y * CELL + CELL / 2) * size[0] + cell.x * CELL + CELL / 2;
            assert_eq!(picture.pixels.borrow()[middle as usize] == FRONTIER, waits && !is_settled);
        }
        // The stop line of a bidirectional search lights just when its test holds.
        if let (Some(meeting), Some(next), true) = (facts.meeting, facts.queue.first(), taken > 0) {
            assert_eq!(
                facts.ending == Some(SearchEnd::Met),
                2.0 * next.distance >= meeting.cost - 1e-9
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_a_grid(
        seed: u32,
        algorithm in prop::sample::select(&["dijkstra", "astar", "bidirectional", "bfs", "greedy"][..]),
        moves in prop::sample::select(&["four", "eight"][..]),
        count_start: bool,
        weight in prop::option::of(0.0..4.0),
    ) {
        let grid = Grid::random(4, 3, seed).unwrap().with_cost(&[Point { x: 1 + seed % 2, y: seed % 3 }], None).unwrap();
        let mut problem = cave_problem(&grid.to_text(), json!([]));
        (problem["algorithms"], problem["moves"], problem["countStart"]) = (json!([algorithm]), json!(moves), json!(count_start));
        problem["weight"] = json!(weight);
        assert_cave_agrees(&problem, 0);
    }
}

#[test]
fn in_a_programs_log() {
    for seed in 0..4 {
        let mut problem = cave_problem(&Grid::random(5, 4, seed).unwrap().to_text(), json!([]));
        problem["debug"] = json!({ "leads": true });
        assert_cave_agrees(&problem, 0);
    }
}

#[test]
fn under_rules() {
    let (digits, hill) = (Grid::random(4, 3, 1).unwrap().to_text(), "Sbcz\nacdE\nabea".to_string());
    for (text, rules, part) in [
        (&digits, json!("crucible"), 1),
        (&digits, json!("path-sum"), 2),
        (&digits, json!({ "turnCost": 4, "facing": "left" }), 1),
        (&digits, json!({ "turnCost": 2, "straight": { "min": 2, "max": 3 } }), 1),
        (&hill, json!("hill-climb"), 2),
    ] {
        for algorithm in ["dijkstra", "astar", "bidirectional"] {
            let mut problem = cave_problem(text, json!([]));
            (problem["algorithms"], problem["rules"], problem["part"]) =
                (json!([algorithm]), rules.clone(), json!(part));
            assert_cave_agrees(&problem, 0);
        }
    }
}

#[test]
fn on_a_board() {
    for objective in ["steps", "turns"] {
        let problem = json!({ "cards": ["Lviv"], "roundTrip": false, "objective": objective, "preselect": false });
        let mut hand: Hand = solve(&problem, None).unwrap();
        let scene = hand.scene();
        const SCALE: f64 = 12.0;
        for taken in 0..=scene.solution.unwrap().phases[0] {
            let mut paint = |selected| {
                let (picture, look) =
                    (Recording::default(), TourLook { selected, ..TourLook::default() });
                (
                    hand.paint(&picture, &frame(taken, [16_000; 2], SCALE), &look).search.unwrap(),
                    picture,
                )
            };
            let spot = |city: usize| scene.board.positions[city].map(|at| at * SCALE);
            let mut look = |selected: Option<pathscope::Stop>| {
                let (facts, picture) = paint(selected.map(|stop| stop.city));
                (
                    facts,
                    selected
                        .map_or_else(Vec::new, |stop| picture.figures_near(spot(stop.city), 80.0)),
                )
            };
            assert_agreement(&mut look, |verdict| verdict != Verdict::Settled);

            // Every state in the queue has a yellow dot beside its city's centre.
            let (facts, picture) = paint(None);
            let is_dot = |(color, at): &&(Rgb, Spot)| {
                *color == FRONTIER && (0..42).all(|city| spot(city) != *at)
            };
            assert_eq!(picture.discs.borrow().iter().filter(is_dot).count(), facts.frontier);
        }
    }
}
