//! The crate beside `pathfinding` and `petgraph` on the same work, and its other features alone.
//! Ours records every step; the peers record nothing, and their graphs are built beforehand.

use criterion::Criterion;
use pathfinding::prelude::{astar, dijkstra, dijkstra_bidirectional, dijkstra_reach};
use pathscope::{Algorithm, Board, Export, Grid, Moves, Options, Point, TourOptions};
use petgraph::algo;
use petgraph::graph::{DiGraph, EdgeReference, NodeIndex};
use std::hint::black_box;
use std::time::Duration;

/// A straight and a diagonal move for the peers, whose costs must be whole.
const OCTILE: (u64, u64) = (408, 577);

/// A grid as a user of the peers would hold it: flat, with a border of walls.
struct Flat {
    costs: Vec<Option<u32>>,
    stride: u32,
    diagonals: bool,
    start: u32,
    goal: u32,
}

impl Flat {
    fn of(grid: &Grid, moves: Moves) -> Self {
        let stride = grid.width() + 2;
        let cost = |index: u32| {
            grid.cost(Point {
                x: (index % stride).checked_sub(1)?,
                y: (index / stride).checked_sub(1)?,
            })
        };
        let [start, goal] =
            [grid.start(), grid.goal()].map(|Point { x, y }| (y + 1) * stride + x + 1);
        Self {
            costs: (0..stride * (grid.height() + 2)).map(cost).collect(),
            stride,
            diagonals: moves == Moves::Eight,
            start,
            goal,
        }
    }

    fn edges(&self, from: u32) -> impl Iterator<Item = (u32, u64)> + use<'_> {
        let sides = [from - 1, from - self.stride, from + 1, from + self.stride];
        let cost = move |to: u32| self.costs[to as usize].map(u64::from);
        (0..if self.diagonals { 8 } else { 4 }).filter_map(move |index: usize| {
            let (one, other) = (sides[index % 4], sides[(index + 1) % 4]);
            if index < 4 {
                return Some((one, cost(one)? * OCTILE.0));
            }
            cost(one)
                .and(cost(other))
                .and(Some((one + other - from, cost(one + other - from)? * OCTILE.1)))
        })
    }

    fn estimate(&self, from: u32) -> u64 {
        let across = u64::from((from % self.stride).abs_diff(self.goal % self.stride));
        let down = u64::from((from / self.stride).abs_diff(self.goal / self.stride));
        let saved = if self.diagonals { 2 * OCTILE.0 - OCTILE.1 } else { 0 };
        (across + down) * OCTILE.0 - across.min(down) * saved
    }

    fn petgraph(&self) -> DiGraph<(), u64> {
        let open = (0..self.costs.len() as u32).filter(|&node| self.costs[node as usize].is_some());
        DiGraph::from_edges(
            open.flat_map(|from| self.edges(from).map(move |(to, cost)| (from, to, cost))),
        )
    }
}

/// One grid, as each solver wants it.
struct Problem {
    grid: Grid,
    flat: Flat,
    graph: DiGraph<(), u64>,
    moves: Moves,
    algorithm: Algorithm,
}

impl Problem {
    fn new(grid: Grid, moves: Moves, algorithm: Algorithm) -> Self {
        let flat = Flat::of(&grid, moves);
        Self { grid, graph: flat.petgraph(), flat, moves, algorithm }
    }

    fn pathscope(&self) -> f64 {
        let (moves, algorithm) = (Some(self.moves), Some(self.algorithm));
        self.grid
            .search(&Options { moves, algorithm, ..Options::default() })
            .unwrap()
            .cost()
            .unwrap()
    }

    fn pathfinding(&self) -> f64 {
        let flat @ Flat { start, goal, .. } = &self.flat;
        let (forwards, is_goal) = (|&node: &u32| flat.edges(node), |node: &u32| node == goal);
        let backwards = |&to: &u32| {
            let cost = u64::from(flat.costs[to as usize].unwrap()) * OCTILE.0;
            flat.edges(to).map(move |(from, _)| (from, cost))
        };
        let found = match self.algorithm {
            Algorithm::Dijkstra => dijkstra(start, forwards, is_goal),
            Algorithm::AStar => astar(start, forwards, |&node| flat.estimate(node), is_goal),
            Algorithm::Bidirectional => dijkstra_bidirectional(start, goal, forwards, backwards),
            _ => unreachable!("only the exact searches are measured"),
        };
        found.unwrap().1 as f64 / OCTILE.0 as f64
    }

    fn petgraph(&self) -> f64 {
        let Self { flat, graph, .. } = self;
        let [start, goal] = [flat.start, flat.goal].map(|node| NodeIndex::new(node as usize));
        let weight = |edge: EdgeReference<u64>| *edge.weight();
        let estimate = |node: NodeIndex| flat.estimate(node.index() as u32);
        let cost = match self.algorithm {
            Algorithm::Dijkstra => algo::dijkstra(graph, start, Some(goal), weight)[&goal],
            Algorithm::AStar => {
                algo::astar(graph, start, |node| node == goal, weight, estimate).unwrap().0
            }
            _ => algo::bidirectional_dijkstra(graph, start, goal, weight).unwrap(),
        };
        cost as f64 / OCTILE.0 as f64
    }
}

/// Times each solver over all of `problems`.
fn race(criterion: &mut Criterion, name: &str, problems: &[Problem]) {
    let mut group = criterion.benchmark_group(name);
    for (solver, solve) in [
        ("pathscope", Problem::pathscope as fn(&Problem) -> f64),
        ("pathfinding", Problem::pathfinding),
        ("petgraph", Problem::petgraph),
    ] {
        let agrees = |problem: &Problem| (solve(problem) / problem.pathscope() - 1.0).abs() < 1e-4;
        assert!(problems.iter().all(agrees), "{name}: {solver} disagrees");
        group
            .bench_function(solver, |bench| bench.iter(|| problems.iter().map(solve).sum::<f64>()));
    }
}

fn digits(side: u32, seed: u32) -> Grid {
    Grid::random(side, side, seed).unwrap()
}

fn part_two(side: u32, seed: u32) -> Grid {
    digits(side / 5, seed).tile(5).unwrap()
}

fn maze(side: u32, seed: u32) -> Grid {
    Grid::maze(side / 2, side / 2, seed).unwrap()
}

fn weighted(side: u32, seed: u32) -> Grid {
    let mut random = oorandom::Rand32::new(seed.into());
    let mut row = || {
        (0..side).map(|_| random.rand_range(1..1_000_001).to_string()).collect::<Vec<_>>().join(",")
    };
    Grid::parse(&(0..side).map(|_| row()).collect::<Vec<_>>().join("\n")).unwrap()
}

/// Open ground with square blocks on it, like a street map.
fn town(side: u32, seed: u32) -> Grid {
    let blocks = digits(side / 8, seed);
    let cell = |x: u32, y: u32| {
        let is_built = blocks.cost(Point { x: x / 8, y: y / 8 }) > Some(5);
        if is_built && (x % 8).min(y % 8) > 0 { '#' } else { '.' }
    };
    let row = |y| (0..side).map(move |x| cell(x, y)).chain(['\n']);
    Grid::parse(&(0..side).flat_map(row).collect::<String>()).unwrap()
}

fn searches(criterion: &mut Criterion) {
    use Algorithm::*;
    /// The processor would learn every branch of one small search that is repeated.
    const SMALL_GRIDS: u32 = 32;
    for (name, make, [small, large], moves, algorithm) in [
        ("dijkstra", part_two as fn(u32, u32) -> Grid, [10, 500], Moves::Four, Dijkstra),
        ("astar", part_two, [30, 500], Moves::Four, AStar),
        ("bidirectional", part_two, [30, 500], Moves::Four, Bidirectional),
        ("weights", weighted, [80, 500], Moves::Four, Dijkstra),
        ("maze", maze, [41, 601], Moves::Four, Dijkstra),
        ("octile dijkstra", town, [64, 1024], Moves::Eight, Dijkstra),
        ("octile astar", town, [64, 1024], Moves::Eight, AStar),
    ] {
        for (side, count) in [(small, SMALL_GRIDS), (large, 1)] {
            let problem = |seed| Problem::new(make(side, seed), moves, algorithm);
            let problems: Vec<_> = (1..=count).map(problem).collect();
            let many = if count > 1 { format!(", {count} grids") } else { String::new() };
            race(criterion, &format!("{name} {side}{many}"), &problems);
        }
    }

    let cave = part_two(500, 21);
    let flat = Flat::of(&cave, Moves::Four);
    let mut group = criterion.benchmark_group("iterator 500");
    group.bench_function("pathscope", |bench| {
        bench.iter(|| cave.steps(&Options::default()).unwrap().map(black_box).count())
    });
    group.bench_function("pathfinding", |bench| {
        bench.iter(|| dijkstra_reach(&flat.start, |&node| flat.edges(node)).map(black_box).count())
    });
}

fn tours(criterion: &mut Criterion) {
    let (board, options) = (Board::ukraine(), TourOptions::default());
    let hands: Vec<Vec<usize>> = (0..8).map(|seed| board.deal(seed).unwrap()).collect();
    let names = |hand: &[usize]| {
        hand.iter().map(|&city| board.cities()[city].name.as_str()).collect::<Vec<_>>()
    };
    let mut links = vec![Vec::new(); board.cities().len()];
    for road in board.roads() {
        links[road.from].push((road.to as u8, 0, road.steps));
        links[road.to].push((road.from as u8, 0, road.steps));
    }
    board.trains().iter().for_each(|train| links[train.from].push((train.to as u8, 1_u8, 1)));

    // The state is (city, tickets, cards seen). A city past the last stands for "not set off yet".
    let brute_force = |hand: &Vec<usize>| {
        let mut bits = vec![0_u8; links.len()];
        hand.iter().enumerate().for_each(|(card, &city)| bits[city] = 1 << card);
        let (bits, openings): (_, Vec<_>) =
            (&bits, hand.iter().map(|&city| (city as u8, 0, 0)).collect());
        let moves = |&(city, used, seen): &(u8, u8, u8)| {
            let usable = links
                .get(usize::from(city))
                .unwrap_or(&openings)
                .iter()
                .filter(move |link| used + link.1 <= 4);
            usable.map(move |&(to, fare, steps)| {
                ((to, used + fare, seen | bits[usize::from(to)]), steps)
            })
        };
        f64::from(dijkstra(&(u8::MAX, 0, 0), moves, |state| state.2 == 0x7f).unwrap().1)
    };
    let ours = |hand: &Vec<usize>| board.tour(&names(hand), &options).unwrap().cost();
    assert!(hands.iter().all(|hand| ours(hand) == brute_force(hand)));

    let mut group = criterion.benchmark_group("eight hands of 7");
    group.bench_function("pathscope", |bench| bench.iter(|| hands.iter().map(ours).sum::<f64>()));
    group.bench_function("pathfinding", |bench| {
        bench.iter(|| hands.iter().map(brute_force).sum::<f64>())
    });
    group.finish();
    let sixteen = (0..32).step_by(2).collect();
    criterion
        .benchmark_group("hand of 16")
        .bench_function("pathscope", |bench| bench.iter(|| ours(&sixteen)));
}

fn features(criterion: &mut Criterion) {
    let (input, options) = (Grid::random(100, 100, 21).unwrap(), Options::default());
    let (digits, matrix) =
        (Grid::random(2000, 2000, 1).unwrap().to_text(), weighted(500, 3).to_text());
    let run = input.tile(5).unwrap().search(&options).unwrap();
    let tasks: [(&str, &dyn Fn() -> usize); 5] = [
        ("parse digits 2000", &|| Grid::parse(&digits).unwrap().width() as usize),
        ("parse matrix 500", &|| Grid::parse(&matrix).unwrap().width() as usize),
        ("tile 100", &|| input.tile(5).unwrap().width() as usize),
        ("diagnose part 2", &|| input.diagnose(1.0, 5, &options).unwrap().len()),
        ("distances as csv 500", &|| run.export(Export::Distances).map(|chunk| chunk.len()).sum()),
    ];
    for (name, task) in tasks {
        criterion.benchmark_group(name).bench_function("pathscope", |bench| bench.iter(task));
    }
}

fn main() {
    let brief = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
    let mut criterion = brief.measurement_time(Duration::from_millis(800)).configure_from_args();
    for section in [searches, tours, features] {
        section(&mut criterion);
    }
}
