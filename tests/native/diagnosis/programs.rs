//! Solvers as people write them, right and wrong. They share no code with the crate.

use crate::support::{Rows, rows_of};
use pathscope::{Grid, Moves};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::f64::consts::SQRT_2;

pub type Cell = (i64, i64);
pub type Line = (Cell, f64);

/// What the queue is ordered by.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    /// Distance, and then age.
    Heap,
    NewestOnTies,
    PositionOnTies,
    Position,
    Fifo,
    Stack,
    OwnCost,
    /// The distance as text, as JavaScript's `sort()` has it.
    Text,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visits {
    /// Queues what improves, and skips what is done.
    Once,
    /// Queues every neighbour that is not done, and prints before it skips.
    PrintsStale,
    /// Takes a cell again whenever it improves.
    Requeues,
    /// Keeps the first distance that a cell is offered.
    FirstOffer,
}

#[derive(Clone, Copy)]
pub struct Program {
    pub queue: Queue,
    pub visits: Visits,
    /// The estimate, from the columns and rows still to go.
    pub estimate: fn(f64, f64) -> f64,
    pub stops_at_goal: bool,
    pub prints_on_push: bool,
    pub pays_start: bool,
    /// Where a move from a cell leads in a grid of some size, if the program makes it.
    pub step: fn(Cell, Cell, Cell) -> Option<Cell>,
    /// What a move from one cell to another costs.
    pub cost: fn(&Rows, Cell, Cell) -> Option<f64>,
    pub adds_diagonals: bool,
    pub cuts_corners: bool,
}

pub fn cell(rows: &Rows, (x, y): Cell) -> Option<f64> {
    (*rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?).map(f64::from)
}

pub fn moved(from: Cell, by: Cell) -> Cell {
    (from.0 + by.0, from.1 + by.1)
}

pub const DIJKSTRA: Program = Program {
    queue: Queue::Heap,
    visits: Visits::Once,
    estimate: |_, _| 0.0,
    stops_at_goal: true,
    prints_on_push: false,
    pays_start: false,
    step: |from, by, _| Some(moved(from, by)),
    cost: |rows, _, to| cell(rows, to),
    adds_diagonals: false,
    cuts_corners: false,
};

pub const NEVER_UP: Program =
    Program { step: |from, by, _| (by != (0, -1)).then(|| moved(from, by)), ..DIJKSTRA };

pub const PAYS_ON_EXIT: Program =
    Program { cost: |rows, from, to| cell(rows, to).and(cell(rows, from)), ..DIJKSTRA };

pub struct Output {
    pub log: Vec<Line>,
    pub answer: Option<f64>,
}

impl Program {
    pub fn run(&self, grid: &Grid) -> Output {
        let (rows, size) = (rows_of(grid), (grid.width().into(), grid.height().into()));
        let [start, goal] =
            [grid.start(), grid.goal()].map(|end| (i64::from(end.x), i64::from(end.y)));
        let first = if self.pays_start { cell(&rows, start).unwrap() } else { 0.0 };
        let (mut best, mut done) = (HashMap::from([(start, first)]), HashSet::new());
        let (mut entries, mut queue) =
            (vec![(start, first)], BinaryHeap::from([Reverse(((0, 0), 0))]));
        let mut log = Vec::new();
        while let Some(Reverse((_, entry))) = queue.pop() {
            let (here, queued) = entries[entry];
            let distance = if self.visits == Visits::Once { best[&here] } else { queued };
            let is_stale = if self.visits == Visits::Requeues {
                distance > best[&here]
            } else {
                !done.insert(here)
            };
            if !self.prints_on_push && (!is_stale || self.visits == Visits::PrintsStale) {
                log.push((here, distance));
            }
            if is_stale {
                continue;
            }
            if here == goal && self.stops_at_goal {
                break;
            }
            for (next, cost) in self.moves(grid, &rows, here, size) {
                let (total, known) = (distance + cost, best.get(&next).copied());
                let is_better = known.is_none_or(|known| total < known - 1e-9);
                let is_queued = match self.visits {
                    Visits::Once => is_better && !done.contains(&next),
                    Visits::PrintsStale => !done.contains(&next),
                    Visits::Requeues => is_better,
                    Visits::FirstOffer => known.is_none(),
                };
                if is_queued {
                    best.insert(next, total.min(known.unwrap_or(total)));
                    let rest = (self.estimate)(
                        (goal.0 - next.0).abs() as f64,
                        (goal.1 - next.1).abs() as f64,
                    );
                    queue.push(Reverse((
                        self.key(next, total + rest, cost, entries.len() as i64),
                        entries.len(),
                    )));
                    entries.push((next, total));
                }
            }
        }
        Output {
            log: if self.prints_on_push { entries.split_off(1) } else { log },
            answer: best.get(&goal).copied(),
        }
    }

    fn key(&self, (x, y): Cell, priority: f64, cost: f64, age: i64) -> (i64, i64) {
        let scaled = (priority * 1e7).round() as i64;
        match self.queue {
            Queue::Heap => (scaled, age),
            Queue::NewestOnTies => (scaled, -age),
            Queue::PositionOnTies => (scaled, (x << 20) + y),
            Queue::Position => (y, x),
            Queue::Fifo => (age, 0),
            Queue::Stack => (-age, 0),
            Queue::OwnCost => (cost as i64, age),
            Queue::Text => (format!("{:0<9}", priority as i64).parse().unwrap(), scaled),
        }
    }

    fn moves(&self, grid: &Grid, rows: &Rows, from: Cell, size: Cell) -> Vec<Line> {
        let is_eight_way = grid.moves() == Moves::Eight;
        let all = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let ways = all.into_iter().take(if is_eight_way || self.adds_diagonals { 8 } else { 4 });
        let lines = ways.filter_map(|by| {
            let is_octile = is_eight_way && by.0 * by.1 != 0;
            if is_octile && !self.cuts_corners {
                cell(rows, moved(from, (by.0, 0))).and(cell(rows, moved(from, (0, by.1))))?;
            }
            let to = (self.step)(from, by, size)?;
            Some((to, (self.cost)(rows, from, to)? * if is_octile { SQRT_2 } else { 1.0 }))
        });
        lines.collect()
    }
}

/// A way to print a line, from its number, column, row and distance.
type Style = fn(usize, i64, i64, f64) -> String;

pub const STYLES: [Style; 12] = [
    |_, x, y, d| format!("{x} {y} {d}"),
    |_, x, y, d| format!("({d}, ({y}, {x}))"),
    |_, x, y, d| format!("pop x={x} y={y} dist={d:.3}"),
    |n, x, y, d| format!("#{} {y}/{x} {d} heap={}", n + 1, 3 + n % 5),
    |_, x, y, d| {
        format!("State {{ cost: Reverse({d}), position: Point {{ row: {y}, col: {x} }} }}")
    },
    |_, x, y, d| format!("{},{},{d}", x + 1, y + 1),
    |_, x, y, d| format!("{x}\t{d}\t{y}"),
    |n, x, y, d| {
        format!(
            "[12:03:{:02}.{:03}] \u{1b}[32mvisit\u{1b}[0m [{x} {y}] -> {d}",
            n / 1000 % 60,
            n % 1000
        )
    },
    |_, x, y, d| format!("(np.int64({y}), np.int64({x})) {}", -d),
    |n, x, y, d| {
        format!(
            "{}взято ({x}; {y}), відстань {d}",
            if n % 7 == 3 { "queue size 12\n\n" } else { "" }
        )
    },
    |n, x, y, d| format!("{} {x} {y} {d}", ["Up", "Left", "Down", "Right", "Down"][n % 5]),
    |_, x, y, d| format!(r#"{{"x":{y},"y":{x},"g":{}}}"#, d as f32),
];

pub fn printed(log: &[Line], style: usize) -> String {
    let lines = log.iter().enumerate().map(|(number, &((x, y), distance))| {
        STYLES[style % STYLES.len()](number, x, y, distance) + "\n"
    });
    lines.collect()
}

/// Caves of both parts, and mazes, with four moves and with eight.
pub fn grids(seeds: std::ops::Range<u32>) -> impl Iterator<Item = Grid> {
    let kinds = |seed| {
        let cave = Grid::random(14 + seed % 9, 14 + seed % 4, seed).unwrap();
        [
            cave,
            Grid::random(5 + seed % 2, 5, seed).unwrap().tile(5).unwrap(),
            Grid::maze(9, 8, seed).unwrap(),
        ]
    };
    seeds.flat_map(kinds).flat_map(|grid| [grid.with_moves(Moves::Eight), grid])
}
