//! Faults that other pathfinders have shipped.

use crate::support::*;
use pathscope::search::{Cost, Node, Query};
use pathscope::{Board, Cause, Grid, Moves, Options, Search, TourOptions};
use std::f64::consts::SQRT_2;

/// The edges go both ways.
fn assert_best_from_0_to_2(edges: &[(Node, Node, Cost)], cost: f64, path: &[Node]) {
    let mut lists: Lists = vec![Vec::new(); 3];
    for (from, to, cost) in edges.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)]) {
        lists[from as usize].push((to, cost));
    }
    for algorithm in ALGORITHMS {
        let run = Search::new(Query::new(BothWays::new(&lists), 0, 2, algorithm)).finish();
        assert_eq!((run.cost(), &run.path()[..]), (Some(cost), path), "{algorithm:?}");
    }
}

fn assert_cost(grid: &Grid, options: Options, cost: Option<f64>, path_length: usize) {
    for algorithm in ALGORITHMS {
        let run = grid.search(&Options { algorithm: Some(algorithm), ..options }).unwrap();
        assert_eq!(run.path().len(), path_length, "{algorithm:?}");
        assert!(
            close(run.cost().unwrap_or(-1.0), cost.unwrap_or(-1.0)),
            "{algorithm:?}: {:?}",
            run.cost()
        );
    }
}

fn two_cities(roads: &str) -> pathscope::Result<Board> {
    Board::parse(&format!(
        r#"{{"version":1,"cities":[{{"name":"a"}},{{"name":"b"}}],"roads":[{roads}]}}"#
    ))
}

#[test]
fn bidirectional_search_goes_on_after_the_fronts_first_meet() {
    assert_best_from_0_to_2(&[(0, 1, 4), (1, 2, 4), (0, 2, 7)], 7.0, &[0, 2]);
}

#[test]
fn seeing_the_goal_does_not_end_the_search() {
    assert_best_from_0_to_2(&[(0, 2, 10), (0, 1, 1), (1, 2, 1)], 2.0, &[0, 1, 2]);
}

#[test]
fn a_zero_cost_loop_does_not_hang() {
    assert_best_from_0_to_2(&[(0, 1, 1), (1, 1, 0), (1, 2, 1)], 2.0, &[0, 1, 2]);
}

#[test]
fn no_state_is_left_from_the_last_run() {
    let row = grid("111");
    assert_eq!([cost(&row), cost(&row)], [Some(2.0); 2]);
}

#[test]
fn a_goal_outside_the_grid_is_an_error() {
    let error = grid("111\n111")
        .search(&Options { goal: Some(at(1, 2)), ..Options::default() })
        .err()
        .unwrap();
    assert_eq!(error.cause, Cause::Outside { x: 1, y: 2, width: 3, height: 2 });
}

#[test]
fn the_estimate_is_not_scaled_by_a_cells_weight() {
    assert_cost(
        &grid("1211\n1111"),
        Options { goal: Some(at(3, 0)), ..Options::default() },
        Some(4.0),
        4,
    );
}

#[test]
fn the_estimate_allows_for_diagonals() {
    let map = grid("S......\n....#..\n....#..\n.####..\n......E");
    let options = Options { moves: Some(Moves::Eight), ..Options::default() };
    assert_cost(&map, options, Some(8.0 + SQRT_2), 10);
}

#[test]
fn the_shortest_of_parallel_roads_wins() {
    let board =
        two_cities(r#"{"from":"a","to":"b","steps":3},{"from":"b","to":"a","steps":8}"#).unwrap();
    assert_eq!(board.tour(&["a", "b"], &TourOptions::default()).unwrap().cost(), 3.0);
}

#[test]
fn a_negative_weight_is_an_error() {
    assert!(matches!(Grid::parse("1 -2").unwrap_err().cause, Cause::Negative { .. }));
    assert!(two_cities(r#"{"from":"a","to":"b","steps":-1}"#).is_err());
}

#[test]
fn a_start_that_is_the_goal_gives_a_path_of_one_cell() {
    assert_cost(&grid("5"), Options::default(), Some(0.0), 1);
}

#[test]
fn an_unreachable_goal_gives_no_partial_path() {
    assert_cost(&grid("1#1"), Options::default(), None, 0);
}

#[test]
fn totals_are_not_kept_in_16_bits() {
    assert_cost(&grid(&"9".repeat(10_000)), Options::default(), Some(89_991.0), 10_000);
}
