//! Fixtures, and a plain solver that shares no code with the crate.

use pathfinding::prelude::dijkstra_all;
use pathscope::search::{Cost, Graph, Node};
use pathscope::{Algorithm, Export, Grid, Moves, Options, Point, Run};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::HashMap;
use std::path::PathBuf;

pub const ALGORITHMS: [Algorithm; 3] =
    [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Bidirectional];

pub fn case_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "cases", name].iter().collect()
}

pub fn case(name: &str) -> String {
    std::fs::read_to_string(case_path(name)).unwrap()
}

/// The names of the files in a folder of cases, in order. There is at least one.
pub fn cases_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(case_path(folder)).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert!(!names.is_empty(), "{folder}");
    names.sort();
    names
}

pub fn expected(key: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(&case("expected.json")).unwrap();
    all[key].as_array().filter(|entries| !entries.is_empty()).expect(key).clone()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

pub fn at(x: u32, y: u32) -> Point {
    Point { x, y }
}

/// Every value is a cost, even among zeros and ones.
pub fn grid(text: &str) -> Grid {
    let costs = pathscope::ReadOptions { walls: Some(Vec::new()) };
    Grid::parse_with(text, &costs).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn using(algorithm: Algorithm) -> Options {
    Options { algorithm: Some(algorithm), ..Options::default() }
}

pub fn cost(grid: &Grid) -> Option<f64> {
    grid.search(&Options::default()).unwrap().cost()
}

/// The sum of the cells that a path enters.
pub fn path_cost(grid: &Grid, path: &[Point]) -> f64 {
    path[1..].iter().map(|&point| f64::from(grid.cost(point).unwrap())).sum()
}

pub fn posthoc(run: &Run<impl Graph>) -> Value {
    serde_json::from_str(&run.export(Export::Posthoc).collect::<String>()).unwrap()
}

/// Rows of costs; `None` is a wall.
pub type Rows = Vec<Vec<Option<u32>>>;

pub fn rows_of(grid: &Grid) -> Rows {
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| grid.cost(at(x, y))).collect()).collect()
}

pub fn neighbours(rows: &Rows, from: Point, moves: Moves) -> Vec<(Point, f64)> {
    let cell = |dx, dy| {
        let point = at(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
        Some((point, f64::from((*rows.get(point.y as usize)?.get(point.x as usize)?)?)))
    };
    let mut found: Vec<_> = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        .into_iter()
        .filter_map(|(dx, dy)| cell(dx, dy))
        .collect();
    for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        if moves == Moves::Eight && cell(dx, 0).is_some() && cell(0, dy).is_some() {
            found
                .extend(cell(dx, dy).map(|(point, cost)| (point, cost * std::f64::consts::SQRT_2)));
        }
    }
    found
}

/// The distance of every reachable cell, by the `pathfinding` crate.
pub fn distances(rows: &Rows, start: Point, moves: Moves) -> HashMap<Point, f64> {
    const SCALE: f64 = 1e12;
    let edges = |&from: &Point| {
        neighbours(rows, from, moves).into_iter().map(|(to, cost)| (to, (cost * SCALE) as u128))
    };
    let reached = dijkstra_all(&start, edges)
        .into_iter()
        .map(|(point, (_, cost))| (point, cost as f64 / SCALE));
    reached.chain([(start, 0.0)]).collect()
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(1.0)
}

/// The edges from each node.
pub type Lists = Vec<Vec<(Node, Cost)>>;

/// Neither `Clone` nor `'static`. With edges both ways, its runs take the derived form.
pub struct BothWays<'a> {
    from: &'a Lists,
    to: Lists,
}

impl<'a> BothWays<'a> {
    pub fn new(lists: &'a Lists) -> Self {
        let mut reversed = vec![Vec::new(); lists.len()];
        for (from, edges) in (0..).zip(lists) {
            for &(to, cost) in edges.iter().filter(|edge| (edge.0 as usize) < lists.len()) {
                reversed[to as usize].push((from, cost));
            }
        }
        Self { from: lists, to: reversed }
    }
}

impl Graph for BothWays<'_> {
    type Place = Node;

    fn node_count(&self) -> usize {
        self.from.len()
    }

    fn place(&self, node: Node) -> Node {
        node
    }

    fn edges_from(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        self.from[node as usize].iter().for_each(|&(to, cost)| visit(to, cost));
    }

    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        self.to[node as usize].iter().for_each(|&(from, cost)| visit(from, cost));
    }
}
