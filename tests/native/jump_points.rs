use crate::support::*;
use pathscope::search::{Query, Verdict, from_fn};
use pathscope::{Algorithm, Cause, Export, Grid, JumpCause, Moves, Options, Point};
use proptest::prelude::*;
use std::collections::HashMap;

fn map(rows: &[impl AsRef<str>]) -> Grid {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let (width, height) = (rows[0].len(), rows.len());
    grid(&format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", rows.join("\n")))
}

fn between(start: Point, goal: Point) -> Options {
    Options { start: Some(start), goal: Some(goal), ..using(Algorithm::Jps) }
}

#[derive(Clone, Debug)]
struct Problem {
    rows: Vec<String>,
    /// Several searches of one grid, since each inherits the memory of the last.
    ends: Vec<[Point; 2]>,
}

impl Problem {
    /// The cells of the same terrain as `start`.
    fn medium(&self, start: Point) -> Rows {
        let own = self.rows[start.y as usize].as_bytes()[start.x as usize];
        let row = |row: &String| row.bytes().map(|cell| (cell == own).then_some(1)).collect();
        self.rows.iter().map(row).collect()
    }
}

/// From bare to choked, with lakes, and with lines that span many words or are stored in strips.
fn problems() -> impl Strategy<Value = Problem> {
    let size = prop_oneof![
        6 => (1..14_u32, 1..14_u32),
        3 => (28..100_u32, 28..70_u32),
        1 => (1020..1060_u32, 1..6_u32),
        1 => (1..6_u32, 200..400_u32),
    ];
    let walls = prop::sample::select(&[0.0, 0.003, 0.03, 0.12, 0.3][..]);
    let water = prop::sample::select(&[0.0, 0.0, 0.1, 0.85][..]);
    (size, walls, water, any::<u64>()).prop_map(|((width, height), walls, water, seed)| {
        let mut random = oorandom::Rand32::new(seed);
        let mut cell = || match random.rand_float() {
            wall if wall < walls => b'@',
            _ if random.rand_float() < water => b'W',
            _ => b'.',
        };
        let mut rows: Vec<Vec<u8>> =
            (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
        let mut end = || {
            let point = at(random.rand_range(0..width), random.rand_range(0..height));
            let cell = &mut rows[point.y as usize][point.x as usize];
            *cell = if *cell == b'@' { b'.' } else { *cell };
            point
        };
        let ends = (0..4).map(|_| [end(), end()]).collect();
        Problem {
            rows: rows.into_iter().map(|row| String::from_utf8(row).unwrap()).collect(),
            ends,
        }
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn jumps_find_a_cheapest_path_and_give_its_every_cell(problem in problems()) {
        let grid = map(&problem.rows);
        for &[start, goal] in &problem.ends {
            let (run, rows) = (grid.search(&between(start, goal)).unwrap(), problem.medium(start));
            let dijkstra = grid.search(&Options { algorithm: None, ..between(start, goal) }).unwrap();
            prop_assert_eq!(run.whole_cost(), dijkstra.whole_cost());
            let truth = distances(&rows, start, Moves::Eight).get(&goal).copied();
            prop_assert_eq!(run.cost().is_some(), truth.is_some());
            let path = run.path();
            let Some(truth) = truth else {
                prop_assert!(path.is_empty());
                continue;
            };
            prop_assert_eq!((path[0], path[path.len() - 1]), (start, goal));
            let price = |pair: &[Point]| neighbours(&rows, pair[0], Moves::Eight).into_iter().find(|(to, _)| *to == pair[1]).unwrap().1;
            prop_assert!(close(run.cost().unwrap(), truth) && close(path.windows(2).map(price).sum(), truth));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_iterator_the_queue_and_the_explanations_tell_one_story(problem in problems()) {
        let (grid, [start, goal]) = (map(&problem.rows), problem.ends[0]);
        let mut steps = grid.steps(&between(start, goal)).unwrap();
        let run = grid.search(&between(start, goal)).unwrap();
        let mut waiting = HashMap::from([(start, (0.0, None))]);
        for index in 0..run.len() {
            prop_assert_eq!(steps.next(), run.step(index));
            prop_assert_eq!(steps.recorded().len(), index + 1);
            prop_assert_eq!(steps.recorded().discovered(index), run.discovered(index));

            let explanation = run.explain(index).unwrap();
            let step = explanation.step;
            prop_assert_eq!(run.queue_head(index, 1)[0].place, step.place);
            prop_assert_eq!(run.frontier(index).len(), waiting.len());
            prop_assert_eq!(waiting.remove(&step.place), Some((step.distance, step.parent)));
            for offer in explanation.offers {
                prop_assert!(!matches!(offer.verdict, Verdict::Reopened | Verdict::PassedOver));
                if matches!(offer.verdict, Verdict::New | Verdict::Better) {
                    waiting.insert(offer.place, (offer.total, Some(step.place)));
                }
            }
        }
        prop_assert_eq!(steps.next(), None);
    }
}

#[test]
fn steps_are_the_corners_at_which_a_path_may_turn() {
    let grid = map(&[".......", "...@...", "...@...", "...@..."]);
    let run = grid.search(&between(at(0, 3), at(6, 3))).unwrap();
    let steps: Vec<Point> = (0..run.len()).map(|index| run.step(index).unwrap().place).collect();
    assert_eq!(steps, [at(0, 3), at(2, 0), at(4, 0), at(6, 3)]);
    let found = run.explain(0).unwrap().offers;
    assert_eq!(found.iter().map(|offer| offer.place).collect::<Vec<_>>(), [at(2, 0)]);
    assert!(close(found[0].cost, 1.0 + 2.0 * std::f64::consts::SQRT_2));
    let path: String = run.export(Export::Path).collect();
    assert!(path.starts_with("x,y,cost,distance\n0,3,1,0\n1,2,1,1.41421356\n2,1,1,2.82842712\n"));
    assert_eq!(path.lines().count(), 1 + run.path().len());
}

#[test]
fn any_one_cost_will_do_and_the_start_may_be_paid() {
    let options =
        Options { moves: Some(Moves::Eight), count_start: Some(true), ..using(Algorithm::Jps) };
    for (text, cost) in [("777\n777", 7.0), ("500,500,500\n#,500,500", 500.0)] {
        let found = grid(text).route(&options).unwrap();
        assert!(close(found.cost.unwrap(), cost * (2.0 + std::f64::consts::SQRT_2)));
        assert!(found.is_exact && found.is_cheapest);
    }
}

#[test]
fn an_edited_grid_is_scanned_afresh() {
    let open = map(&["...", "...", "..."]);
    let cost = |grid: &Grid| grid.search(&using(Algorithm::Jps)).unwrap().cost();
    assert!(close(cost(&open).unwrap(), 2.0 * std::f64::consts::SQRT_2));
    assert_eq!(cost(&open.with_cost(&[at(1, 1)], None).unwrap()), Some(4.0));
    for end in [at(0, 0), at(2, 2)] {
        assert_eq!(cost(&open.with_cost(&[end], None).unwrap()), None);
    }
}

#[test]
fn elsewhere_the_refusal_says_why() {
    let refusal = |text, moves| {
        let options = Options { moves: Some(moves), ..using(Algorithm::Jps) };
        grid(text).search(&options).err().unwrap().cause
    };
    let uneven = |least, greatest| Cause::Jump(JumpCause::JumpsNeedOneCost { least, greatest });
    assert_eq!(refusal("22\n22", Moves::Four), Cause::Jump(JumpCause::JumpsNeedDiagonals));
    assert_eq!(refusal("29\n22", Moves::Eight), uneven(2, 9));
    assert_eq!(refusal("00\n00", Moves::Eight), uneven(0, 0));
    let on_graph = Query::new(from_fn(2, |_| [(1, 1)]), 0, 1, Algorithm::Jps).run();
    assert_eq!(on_graph.err().unwrap().cause, Cause::JumpsNeedGrid);
}
