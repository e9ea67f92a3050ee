//! Any mixture of rules, against the `pathfinding` crate over the plain state space.

use super::plain::Textbook;
use super::runs;
use crate::support::*;
use pathscope::{Algorithm, Direction, Grid, Moves, Options, Search, Straight};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use std::collections::HashSet;

/// Small grids of costs or of heights with a few ends, and some wide enough to be stored in strips.
fn grids() -> impl Strategy<Value = Grid> {
    let size = prop_oneof![30 => (2..9_usize, 1..9_usize), 1 => (1025..1040_usize, 2..4_usize)];
    let alphabets = ["123456789", "1", "11111#", "1234567#", "0012#", "aabbcd", "abbc#"];
    let ends = || {
        prop_oneof![3 => 1..2_usize, 2 => 2..4_usize, 1 => 9..12_usize]
            .prop_flat_map(|count| prop::collection::vec(any::<Index>(), count))
    };
    (size, select(alphabets.to_vec())).prop_flat_map(move |((width, height), alphabet)| {
        let cells = prop::collection::vec(select(alphabet.as_bytes()), width * height);
        (cells, ends(), ends()).prop_map(move |(mut cells, starts, goals)| {
            let mut line = |name: &str, end: &Index| {
                let cell = end.index(cells.len());
                if cells[cell] == b'#' {
                    cells[cell] = alphabet.as_bytes()[0];
                }
                format!("{name}: {}, {}\n", cell % width, cell / width)
            };
            let mut ends: String = starts.iter().map(|end| line("starts", end)).collect();
            ends.extend(goals.iter().map(|end| line("goals", end)));
            let rows = cells.chunks(width).map(|row| String::from_utf8_lossy(row) + "\n");
            grid(&(rows.collect::<String>() + &ends))
        })
    })
}

pub fn problems() -> impl Strategy<Value = (Grid, Options)> {
    let turns =
        weighted(0.5, (select(&[0, 1, 3, 1000][..]), weighted(0.7, select(&Direction::ALL[..]))));
    let straight = weighted(0.5, (0..4_u32, select(&[0, 1, 2, 6, 40][..])));
    let without = weighted(0.25, subsequence(&Direction::ALL[..], 0..3));
    (grids(), turns, straight, without, weighted(0.5, 0..3_u32), any::<bool>()).prop_map(
        |(grid, turns, straight, without, climb, count_start)| {
            let options = Options {
                turn_cost: turns.map(|turns| turns.0),
                facing: turns.and_then(|turns| turns.1),
                straight: straight.map(|(min, more)| Straight { min, max: min.max(1) + more }),
                without: without.map(Into::into),
                climb: climb.filter(|_| grid.format() == pathscope::Format::Heights),
                count_start: Some(count_start),
                ..Options::default()
            };
            (grid, options)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(800) })]

    #[test]
    fn every_algorithm_keeps_the_rules((grid, options) in problems()) {
        let textbook = Textbook(&grid, options);
        let (best, cells) = textbook.solve();
        for algorithm in ALGORITHMS.into_iter().chain([Algorithm::Bfs, Algorithm::Greedy]) {
            let route = grid.route(&Options { algorithm: Some(algorithm), ..options }).unwrap();
            let cost = route.cost.map(|cost| cost as u64);
            prop_assert_eq!(route.best_cost.map(|cost| cost as u64), best, "{:?}", algorithm);
            prop_assert!(cost == best || !route.is_exact && cost > best, "{algorithm:?}");
            prop_assert_eq!(cost.and_then(|_| textbook.walk(&route.path)), cost, "{:?}", algorithm);
        }
        prop_assert_eq!(HashSet::from_iter(grid.cheapest_cells(&options).unwrap()), cells);
    }

    #[test]
    fn the_queue_foretells_each_step((grid, options) in problems(), algorithm in select(&ALGORITHMS[..])) {
        let run = grid.search(&Options { algorithm: Some(algorithm), ..options }).unwrap();
        for step in 0..run.len().min(60) {
            let head = &run.queued_states(step, 1)[0];
            prop_assert_eq!((Some(head.place), head.distance), (run.state_at(step), run.step(step).unwrap().distance));
        }
    }
}

#[test]
fn the_kernel_for_runs_takes_the_steps_of_the_plain_search() {
    for (seed, (min, max)) in (0..).zip([(1, 3), (4, 10), (1, 1), (2, 32)]) {
        let grid =
            Grid::random(31, 23, seed).unwrap().with_cost(&[at(3, 0), at(9, 9)], None).unwrap();
        let tuned = grid.search(&runs(min, max)).unwrap();
        let plain = Search::new(tuned.query().clone()).finish();
        let states = |run: &pathscope::Run<_>| {
            (0..run.len()).map(|step| run.explain_state(step)).collect::<Vec<_>>()
        };
        assert!(states(&tuned) == states(&plain));
    }
}

#[test]
fn diagonals_combine_with_climbs_and_with_several_ends() {
    let eight = Options { moves: Some(Moves::Eight), ..Options::default() };
    let hill = grid("Szz\nzbz\nzzE").with_goals(&[at(1, 1), at(2, 2)]).unwrap();
    assert_eq!(cost(&hill), None);
    assert!(close(hill.route(&eight).unwrap().cost.unwrap(), 2f64.sqrt()));
    let (cave, starts) = (Grid::random(12, 12, 3).unwrap(), [at(0, 11), at(3, 2), at(9, 0)]);
    let from = |&start: &_| distances(&rows_of(&cave), start, Moves::Eight)[&cave.goal()];
    let least = starts.iter().map(from).fold(f64::MAX, f64::min);
    assert!(close(cave.with_starts(&starts).unwrap().route(&eight).unwrap().cost.unwrap(), least));
}
