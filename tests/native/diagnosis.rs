mod judging;
mod logs;
pub mod programs;
mod suspects;

use crate::support::*;
use pathscope::{FindingId, Grid, Options};

fn ids(grid: &Grid, answer: f64, tiles: u32) -> Vec<String> {
    let findings = grid.diagnose(answer, tiles, &Options::default()).unwrap();
    findings.iter().map(|finding| finding.id.into()).collect()
}

#[test]
fn each_mistake_is_recognised_by_its_number() {
    let (entry, cave) = (expected("grids").pop().unwrap(), grid(&case("grids/cave-100.txt")));
    for (key, right, tiles) in [("wrongPart1", "part1", 1), ("wrongPart2", "part2", 5)] {
        for (id, answer) in entry[key].as_object().unwrap() {
            let id = if *answer == entry[right] { "correct" } else { id };
            assert_eq!(ids(&cave, answer.as_f64().unwrap(), tiles)[0], id);
        }
    }
}

#[test]
fn the_other_part_is_recognised_and_no_cause_is_invented() {
    let cave = grid(&case("grids/cave-100.txt"));
    assert_eq!([ids(&cave, 557.0, 5), ids(&cave, 2794.0, 1)], [["other-part"]; 2]);
    assert!(ids(&cave, 2801.0, 5).is_empty());
    assert!(ids(&cave, 557.001, 1).is_empty());
}

#[test]
fn a_mistaken_path_shows_the_mistake() {
    let path = |id| grid(&case("grids/must-go-up.txt")).mistaken_path(id, 1, &Options::default());
    let goes_up = |id| path(id).windows(2).any(|pair| pair[1].y < pair[0].y);
    assert!(goes_up(FindingId::Correct) && !goes_up(FindingId::RightDownOnly));
    assert!(path(FindingId::RowWrap).windows(2).any(|pair| pair[0].x.abs_diff(pair[1].x) > 1));
}
