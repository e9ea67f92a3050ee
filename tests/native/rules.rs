//! Turns, straight runs, climbs, several ends, the puzzles that set them, and images.

mod debugging;
mod heights;
mod images;
pub mod plain;
mod properties;

use crate::support::*;
use pathscope::{
    Algorithm, Cause, Direction, Export, Grid, Moves, Options, Part, Puzzle, RuleCause, Straight,
};
use serde_json::{Value, json};

pub fn runs(min: u32, max: u32) -> Options {
    Options { straight: Some(Straight { min, max }), ..Options::default() }
}

pub fn input(name: &str) -> Grid {
    Grid::parse(&case(&format!("rules/{name}.txt"))).unwrap()
}

#[test]
fn each_puzzle_gives_its_answers() {
    let answers: Value = serde_json::from_str(&case("rules/answers.json")).unwrap();
    for (name, expected) in answers.as_object().unwrap() {
        let puzzle = serde_json::from_value(json!(name)).unwrap();
        assert_eq!(
            input(name).answers(puzzle).unwrap(),
            [0, 1].map(|part| expected[part].as_f64())
        );
    }
    let sums = grid("5,9,1\n1,9,1\n9,1,3").answers(Puzzle::PathSum).unwrap();
    assert_eq!(sums, [Some(19.0), Some(11.0)]);
}

#[test]
fn each_example_has_both_answers_and_never_changes() {
    for puzzle in Puzzle::ALL {
        for (size, seed) in (1..90).zip(0..) {
            let example = puzzle.example(size, seed).unwrap();
            let answers = Grid::parse(&example.to_text()).unwrap().answers(puzzle).unwrap();
            assert!(answers.iter().all(Option::is_some), "{puzzle:?} {size}");
        }
    }
    let answers = Puzzle::ALL.map(|puzzle| puzzle.example(60, 1).unwrap().answers(puzzle).unwrap());
    assert_eq!(
        answers.map(|parts| parts.map(Option::unwrap)),
        [[343.0, 1683.0], [385.0, 306.0], [492.0, 534.0], [14120.0, 138.0], [347.0, 211.0]]
    );
}

#[test]
fn rules_that_do_not_fit_are_refused() {
    let turns = Options { turn_cost: Some(5), ..Options::default() };
    let eight = |options| Options { moves: Some(Moves::Eight), ..options };
    let barred = Options { without: Some([Direction::Up].into()), ..Options::default() };
    let (digits, large) = (grid("12\n34"), Grid::random(3000, 3000, 1).unwrap());
    for (grid, options, cause) in [
        (&digits, Options { facing: Some(Direction::Up), ..runs(1, 3) }, RuleCause::FacingAlone),
        (&digits, runs(3, 2), RuleCause::BadStraight),
        (&digits, runs(0, 0), RuleCause::BadStraight),
        (&digits, eight(turns), RuleCause::NeedsFourMoves),
        (&digits, eight(runs(1, 3)), RuleCause::NeedsFourMoves),
        (&digits, eight(barred), RuleCause::NeedsFourMoves),
        (&digits, Options { climb: Some(1), ..Options::default() }, RuleCause::NeedsHeights),
        (&large, turns, RuleCause::TooManyStates),
        (&large, runs(1, u32::MAX), RuleCause::RunsTooLong { most: 29 }),
    ] {
        assert_eq!(grid.route(&options).unwrap_err().cause, Cause::Rule(cause));
    }
    assert_eq!(digits.with_goals(&[]).unwrap_err().cause, Cause::Rule(RuleCause::NoEnds));
    assert!(grid("1#").with_starts(&[at(0, 0), at(1, 0)]).is_err());
    for (name, puzzle) in [
        ("crucible", Puzzle::Reindeer),
        ("reindeer", Puzzle::Crucible),
        ("hill-climb", Puzzle::Chiton),
    ] {
        assert!(input(name).answers(puzzle).is_err(), "{name}");
    }
}

#[test]
fn an_exported_path_has_every_cell_of_a_run() {
    let run = grid("123\n994").search(&runs(1, 3)).unwrap();
    let rows = [
        "x,y,heading,cost,distance",
        "0,0,vertical,1,0",
        "1,0,horizontal,2,2",
        "2,0,horizontal,3,5",
        "2,1,vertical,4,9",
    ];
    assert_eq!(run.export(Export::Path).collect::<String>().lines().collect::<Vec<_>>(), rows);
}

#[test]
fn several_ends_survive_as_text() {
    let grid = Puzzle::PathSum.grid(&Grid::random(3, 20, 1).unwrap(), Part::Two).unwrap();
    let read = Grid::parse(&grid.to_text()).unwrap();
    assert_eq!((read.starts(), read.goals()), (grid.starts(), grid.goals()));
    assert_eq!(Grid::parse("12\n34\ngoals: 0, 1; 2, 0").unwrap_err().line, Some(3));
}

#[test]
fn a_star_aims_at_the_nearest_of_many_goals() {
    let level = grid(&format!("{}\n", "1".repeat(30)).repeat(30));
    let column: Vec<_> = (0..30).map(|y| at(29, y)).collect();
    let run = level.with_goals(&column).unwrap().search(&using(Algorithm::AStar)).unwrap();
    assert_eq!((run.cost(), run.len()), (Some(29.0), 30));
}

#[test]
fn a_state_offers_its_runs_in_order_however_many_they_are() {
    let row = grid(&"1".repeat(41)).with_ends(at(20, 0), at(40, 0)).unwrap();
    for max in [1, 7, 8, 20] {
        let run = row.search(&runs(1, max)).unwrap();
        let offers = (0..2).flat_map(|step| run.explain_state(step).unwrap().offers);
        let offered: Vec<_> = offers.map(|offer| (offer.place.x, offer.cost)).collect();
        let left = (1..=max).map(|length| (20 - length, f64::from(length)));
        let right = (1..=max).map(|length| (20 + length, f64::from(length)));
        assert_eq!(offered, left.chain(right).collect::<Vec<_>>());
    }
}
