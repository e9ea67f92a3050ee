//! The crate beside `pathfinding` and `petgraph` on the same work, and its other features alone.
//! Ours records every step; the peers record nothing, and their graphs are built beforehand.

use criterion::Criterion;
use pathfinding::prelude::{astar, dijkstra, dijkstra_bidirectional, dijkstra_reach};
use pathscope::{Algorithm, Board, Export, Grid, Moves, Options, Point, TourOptions};
use petgraph::graph::{DiGraph, NodeIndex};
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

fn race(criterion: &mut Criterion, name: &str, grid: &Grid, moves: Moves, algorithm: Algorithm) {
    let options = Options { moves: Some(moves), algorithm: Some(algorithm), ..Options::default() };
    let flat = Flat::of(grid, moves);
    let (graph, is_goal) = (flat.petgraph(), |node: &u32| *node == flat.goal);
    let [start, goal] = [flat.start, flat.goal].map(|node| NodeIndex::new(node as usize));
    let backwards = |&to: &u32| {
        let cost = u64::from(flat.costs[to as usize].unwrap()) * OCTILE.0;
        flat.edges(to).map(move |(from, _)| (from, cost))
    };
    let ours = || grid.search(&options).unwrap().cost().unwrap();
    let with_pathfinding = || match algorithm {
        Algorithm::Dijkstra => dijkstra(&flat.start, |&node| flat.edges(node), is_goal),
        Algorithm::AStar => {
            astar(&flat.start, |&node| flat.edges(node), |&node| flat.estimate(node), is_goal)
        }
        Algorithm::Bidirectional => {
            dijkstra_bidirectional(&flat.start, &flat.goal, |&node| flat.edges(node), backwards)
        }
    };
    let with_petgraph = || match algorithm {
        Algorithm::Dijkstra => {
            petgraph::algo::dijkstra(&graph, start, Some(goal), |edge| *edge.weight())
                .get(&goal)
                .copied()
        }
        Algorithm::AStar => {
            let estimate = |node: NodeIndex| flat.estimate(node.index() as u32);
            petgraph::algo::astar(
                &graph,
                start,
                |node| node == goal,
                |edge| *edge.weight(),
                estimate,
            )
            .map(|found| found.0)
        }
        Algorithm::Bidirectional => {
            petgraph::algo::bidirectional_dijkstra(&graph, start, goal, |edge| *edge.weight())
        }
    };
    for cost in [with_pathfinding().unwrap().1, with_petgraph().unwrap()] {
        assert!(
            (cost as f64 / OCTILE.0 as f64 / ours() - 1.0).abs() < 1e-4,
            "{name}: the solvers disagree"
        );
    }

    let mut group = criterion.benchmark_group(name);
    group.bench_function("pathscope", |bench| bench.iter(ours));
    group.bench_function("pathfinding", |bench| bench.iter(with_pathfinding));
    group.bench_function("petgraph", |bench| bench.iter(with_petgraph));
}

fn weighted(side: u32) -> Grid {
    let mut random = oorandom::Rand32::new(3);
    let mut row = || {
        (0..side).map(|_| random.rand_range(1..1_000_001).to_string()).collect::<Vec<_>>().join(",")
    };
    Grid::parse(&(0..side).map(|_| row()).collect::<Vec<_>>().join("\n")).unwrap()
}

/// Open ground with square blocks on it, like a street map.
fn town(side: u32) -> Grid {
    let blocks = Grid::random(side / 8, side / 8, 5).unwrap();
    let cell = |x: u32, y: u32| {
        if (x % 8).min(y % 8) > 0 && blocks.cost(Point { x: x / 8, y: y / 8 }) > Some(5) {
            '#'
        } else {
            '.'
        }
    };
    Grid::parse(
        &(0..side)
            .flat_map(|y| (0..side).map(move |x| cell(x, y)).chain(['\n']))
            .collect::<String>(),
    )
    .unwrap()
}

fn searches(criterion: &mut Criterion) {
    use Algorithm::*;
    let cave = Grid::random(100, 100, 21).unwrap().tile(5).unwrap();
    let races = [
        ("dijkstra 10", Grid::random(10, 10, 1).unwrap(), Moves::Four, Dijkstra),
        ("dijkstra 500", cave.clone(), Moves::Four, Dijkstra),
        ("astar 30", Grid::random(30, 30, 1).unwrap(), Moves::Four, AStar),
        ("astar 500", cave.clone(), Moves::Four, AStar),
        ("bidirectional 500", cave.clone(), Moves::Four, Bidirectional),
        ("weights 80", weighted(80), Moves::Four, Dijkstra),
        ("weights 500", weighted(500), Moves::Four, Dijkstra),
        ("maze 601", Grid::maze(300, 300, 2).unwrap(), Moves::Four, Dijkstra),
        ("octile dijkstra 1024", town(1024), Moves::Eight, Dijkstra),
        ("octile astar 64", town(64), Moves::Eight, AStar),
        ("octile astar 1024", town(1024), Moves::Eight, AStar),
    ];
    for (name, grid, moves, algorithm) in races {
        race(criterion, name, &grid, moves, algorithm);
    }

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
        (Grid::random(2000, 2000, 1).unwrap().to_text(), weighted(500).to_text());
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
