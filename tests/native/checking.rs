mod printouts;
mod tables;

use crate::support::*;
use pathscope::{Check, Grid, Options, Reading, Ruling};

/// Several paths cost 5.
const CAVE: &str = "1119\n1911\n1111";

fn check_on(grid: &Grid, work: &str) -> Check {
    grid.check(work, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{work}"))
}

fn check(work: &str) -> Check {
    check_on(&grid(CAVE), work)
}

#[test]
fn any_cheapest_path_is_right_however_it_is_written() {
    let paths = [
        ("RRDRD", Reading::Moves),
        ("ddrrr", Reading::Moves),
        (">>vv>", Reading::Moves),
        ("path = ['right', 'right', 'down', 'down', 'right']", Reading::Moves),
        ("0.0,0.0 1.0,0.0 2.0e+00,0.0 2,1 3,1 3,2", Reading::ColumnRow),
        ("S S E E E", Reading::Moves),
        ("(0,0) -> (1,0) -> (2,0) -> (2,1) -> (3,1) -> (3,2)", Reading::ColumnRow),
        ("[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]", Reading::RowColumn),
        ("3 2\n2 2\n1 2\n0 2\n0 1\n0 0", Reading::ColumnRow),
        (
            "Path 1: {x: 1, y: 0}, {x: 2, y: 0}, {x: 2, y: 1}, {x: 2, y: 2}, {x: 3, y: 2}",
            Reading::ColumnRow,
        ),
        ("1,1 2,1 3,1 3,2 3,3 3,4", Reading::RowColumn),
    ];
    for (work, reading) in paths {
        assert_eq!((check(work).ruling, check(work).reading), (Ruling::Right, reading), "{work}");
    }
}

#[test]
fn the_first_fault_of_a_path_is_found() {
    let faults = [
        ("RDDRR", Ruling::Detour { number: 2, cost: 13.0 }, at(1, 1)),
        ("RLRRDDR", Ruling::Detour { number: 2, cost: 7.0 }, at(0, 0)),
        ("RRU", Ruling::IllegalMove { number: 3, x: 2, y: -1 }, at(2, 0)),
        ("(0,0) (1,0) (2,0) (3,1) (3,2)", Ruling::IllegalMove { number: 3, x: 3, y: 1 }, at(2, 0)),
        ("RRD", Ruling::StopsShort, at(2, 1)),
    ];
    for (work, ruling, place) in faults {
        assert_eq!((check(work).ruling, check(work).at), (ruling, place), "{work}");
    }
}

#[test]
fn a_table_is_faulted_at_its_earliest_settled_wrong_cell() {
    for right in
        ["0 1 2 11\n1 10 3 4\n2 3 4 5", "dist = [[0, 1, 2, inf], [1, 999999, 3, 4], [2, 3, 4, 5]]"]
    {
        assert_eq!(
            (check(right).ruling, check(right).reading),
            (Ruling::Right, Reading::Distances)
        );
    }
    let wrong = check("0 1 2 12\n1 10 3 4\n7 3 4 9");
    assert_eq!(
        (wrong.ruling, wrong.at),
        (Ruling::WrongDistance { found: Some(7.0), expected: Some(2.0) }, at(0, 2))
    );
    assert_eq!(check("0 1 2 12\n1 10 3 4\n2 3 4 5").at, at(3, 0));
}

#[test]
fn a_gap_does_not_make_rows_and_columns_change_places() {
    let gapped = "(0,0) (0,1) (0,2) (0,3) (2,3) (3,3)";
    let check = grid("1111\n9991\n9991\n9991").check(gapped, &Options::default()).unwrap();
    assert_eq!((check.reading, check.at), (Reading::RowColumn, at(3, 0)));
}

#[test]
fn what_programs_print_around_their_work_is_passed_over() {
    let outputs = [
        "Part 1: 5\nRRDRD",
        "Part 1: 5\n0 0\n1 0\n2 0\n2 1\n3 1\n3 2\ntotal = 5",
        "(0,0) cost 0\n(0,1) cost 1\n(0,2) cost 2\n(1,2) cost 3\n(1,3) cost 4\n(2,3) cost 5",
        "0 1 2 11\n1 10 3 4\n2 3 4 5\n5\n",
        "{(0, 0): 0, (0, 1): 1, (1, 0): 1, (0, 2): 2, (2, 0): 2, (1, 2): 3, (2, 1): 3, (1, 3): 4, (2, 2): 4, (2, 3): 5}",
    ];
    for work in outputs {
        assert_eq!(check(work).ruling, Ruling::Right, "{work}");
    }
    assert_eq!(check(&outputs[4].replace("(1, 2): 3", "(1, 2): 8")).at, at(2, 1));
}

#[test]
fn the_searchs_own_path_is_right() {
    let cave = Grid::random(40, 25, 3).unwrap();
    let path = cave.search(&Options::default()).unwrap().path();
    assert_eq!(
        cave.check(&format!("{path:?}"), &Options::default()).unwrap().ruling,
        Ruling::Right
    );
}

#[test]
fn what_is_not_work_is_refused() {
    let refusal = |work| grid(CAVE).check(work, &Options::default()).unwrap_err().to_string();
    assert!(
        refusal("RR\nD banana").starts_with("Line 2, column 3: “banana” is not part of a path")
    );
    assert!(refusal("1 2 3").contains("table of 4 x 3"));
}
