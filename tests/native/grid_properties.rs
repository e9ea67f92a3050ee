use crate::support::*;
use pathscope::search::{Query, Verdict};
use pathscope::{Algorithm, Grid, Moves, Options, Point, Search};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug)]
struct Problem {
    rows: Rows,
    start: Point,
    goal: Point,
    moves: Moves,
    algorithm: Algorithm,
}

impl Problem {
    fn grid(&self) -> Grid {
        let cell = |cell: &Option<u32>| cell.map_or("#".into(), |cost| cost.to_string());
        let row = |row: &Vec<_>| row.iter().map(cell).collect::<Vec<_>>().join(",");
        grid(&self.rows.iter().map(row).collect::<Vec<_>>().join("\n"))
    }

    fn options(&self) -> Options {
        Options {
            start: Some(self.start),
            goal: Some(self.goal),
            moves: Some(self.moves),
            ..using(self.algorithm)
        }
    }
}

/// Small grids, and some wide enough to be stored in strips.
fn problems() -> impl Strategy<Value = Problem> {
    let size = prop_oneof![8 => (2..12_u32, 1..12_u32), 1 => (1020..1060_u32, 1..4_u32)];
    let costs = prop_oneof![Just(1..10_u32), Just(1..2), Just(0..3), Just(0..1_000_001)];
    (size, costs, prop_oneof![Just(0.999), Just(0.75)]).prop_flat_map(
        |((width, height), costs, open)| {
            let rows = prop::collection::vec(
                prop::collection::vec(prop::option::weighted(open, costs), width as usize),
                height as usize,
            );
            let point = || (0..width, 0..height).prop_map(|(x, y)| at(x, y));
            let moves = prop_oneof![Just(Moves::Four), Just(Moves::Eight)];
            (rows, point(), point(), moves, prop::sample::select(&ALGORITHMS[..])).prop_map(
                |(mut rows, start, goal, moves, algorithm)| {
                    for end in [start, goal] {
                        rows[end.y as usize][end.x as usize].get_or_insert(1);
                    }
                    Problem { rows, start, goal, moves, algorithm }
                },
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn costs_distances_and_paths_agree_with_an_independent_dijkstra(problem in problems()) {
        let run = problem.grid().search(&problem.options()).unwrap();
        let truth = distances(&problem.rows, problem.start, problem.moves);
        prop_assert_eq!(run.cost().is_some(), truth.contains_key(&problem.goal));
        for step in (0..run.len()).map(|index| run.step(index).unwrap()).filter(|step| !step.backward) {
            prop_assert!(close(step.distance, truth[&step.place]));
        }
        let path = run.path();
        if let Some(cost) = run.cost() {
            prop_assert!(close(cost, truth[&problem.goal]));
            prop_assert_eq!((path[0], path[path.len() - 1]), (problem.start, problem.goal));
            let price = |pair: &[Point]| neighbours(&problem.rows, pair[0], problem.moves).into_iter().find(|(to, _)| *to == pair[1]).unwrap().1;
            prop_assert!(close(path.windows(2).map(price).sum(), cost));
            prop_assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
        } else {
            prop_assert!(path.is_empty());
        }
    }

    #[test]
    fn seeking_to_step_k_equals_k_calls_of_next(problem in problems()) {
        let (grid, options) = (problem.grid(), problem.options());
        let (run, mut steps) = (grid.search(&options).unwrap(), grid.steps(&options).unwrap());
        for index in 0..run.len() {
            prop_assert_eq!(steps.next(), run.step(index));
            prop_assert_eq!(steps.recorded().discovered(index), run.discovered(index));
        }
        prop_assert_eq!((steps.next(), run.step(run.len())), (None, None));
    }

    #[test]
    fn the_frontier_queue_and_history_match_a_step_by_step_replay(problem in problems()) {
        let run = problem.grid().search(&problem.options()).unwrap();
        let mut waiting = HashMap::from([((problem.start, false), 0.0)]);
        if problem.algorithm == Algorithm::Bidirectional {
            waiting.insert((problem.goal, true), 0.0);
        }
        let sizes: HashMap<_, _> = run.frontier_sizes().iter().copied().collect();
        for index in 0..run.len().min(150) {
            let head = run.queue_head(index, usize::MAX);
            prop_assert_eq!(&head.iter().map(|entry| ((entry.place, entry.backward), entry.distance)).collect::<HashMap<_, _>>(), &waiting);
            prop_assert_eq!(sizes.get(&index).copied().unwrap_or(waiting.len()), waiting.len());

            prop_assert_eq!(&run.queue_head(index, 3)[..], &head[..head.len().min(3)]);

            let explanation = run.explain(index).unwrap();
            let step = explanation.step;
            prop_assert_eq!((head[0].place, head[0].backward), (step.place, step.backward));
            prop_assert_eq!(waiting.remove(&(step.place, step.backward)), Some(step.distance));
            for offer in explanation.offers {
                let before = waiting.get(&(offer.place, step.backward)).copied();
                match offer.verdict {
                    Verdict::New | Verdict::Settled => prop_assert_eq!(before, None),
                    Verdict::Better => prop_assert!(offer.total < before.unwrap()),
                    Verdict::NoBetter => prop_assert!(offer.total >= before.unwrap()),
                    other => prop_assert!(false, "{other:?} in an exact search"),
                }
                if matches!(offer.verdict, Verdict::New | Verdict::Better) {
                    waiting.insert((offer.place, step.backward), offer.total);
                    let fronts = run.inspect_fronts(offer.place, index + 1).unwrap();
                    let cell = fronts.iter().find(|cell| cell.backward == step.backward).unwrap();
                    prop_assert_eq!((cell.distance, cell.parent), (Some(offer.total), Some(step.place)));
                    prop_assert!(cell.changes.iter().any(|change| change.taken == index + 1));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_tuned_spaces_take_the_same_steps_as_the_plain_search(
        (width, height) in prop_oneof![(1..90_u32, 1..90_u32), (1020..1100_u32, 1..40_u32)],
        seed: u32,
        is_level: bool,
        moves in prop_oneof![Just(Moves::Four), Just(Moves::Eight)],
        outlier in prop_oneof![2 => Just(3), 1 => Just(0), 1 => 10..=1_000_000_u32],
    ) {
        let mut cave = Grid::random(width, height, seed).unwrap();
        let cells = || (0..width * height).map(|index| at(index % width, index / width));
        let walls: Vec<_> = cells().filter(|&point| cave.cost(point) == Some(9)).collect();
        if is_level {
            cave = cave.with_cost(&cells().collect::<Vec<_>>(), Some(1)).unwrap();
        }
        let (start, goal) = (at(seed % width, seed / 7 % height), at(width - 1, height - 1));
        let outliers: Vec<_> = cells().filter(|&point| cave.cost(point) == Some(3)).collect();
        let cave = cave.with_cost(&outliers, Some(outlier)).unwrap();
        let cave = cave.with_cost(&walls, None).unwrap().with_cost(&[start, goal], Some(1)).unwrap();

        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let tuned = cave.search(&Options { start: Some(start), moves: Some(moves), ..using(algorithm) }).unwrap();
            let query: &Query<_> = tuned.query();
            let plain: Vec<_> = Search::new(query.clone()).collect();
            prop_assert_eq!(plain, (0..tuned.len()).map(|index| tuned.step(index).unwrap()).collect::<Vec<_>>());
        }
    }
}
