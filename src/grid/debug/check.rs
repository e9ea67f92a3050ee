//! Finds the first place at which a user's own path or distances go wrong.

use super::work::{self, Entry, Pair, Work};
use crate::error::Result;
use crate::grid::{Grid, GridGraph, Options, Point};
use crate::search::{Algorithm, Cost, Graph, Node, Run};
use crate::trace::Trace;
use fixedbitset::FixedBitSet;
use serde::Serialize;

/// How the pasted work was read.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    /// Moves from the start.
    Moves,
    /// Coordinates, column first.
    ColumnRow,
    /// Coordinates, row first.
    RowColumn,
    /// A table of distances.
    Distances,
}

/// What is wrong with the work, if anything. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Ruling {
    /// A cheapest path, or a table in which every distance is right.
    Right,
    /// Move `number` leaves the grid, enters a wall or goes to a cell that is no neighbour.
    IllegalMove { number: usize, x: i64, y: i64 },
    /// After move `number` no cheapest path is possible. The whole path costs `cost`.
    Detour { number: usize, cost: f64 },
    /// The path is as good as any so far, but does not reach the goal.
    StopsShort,
    /// The earliest-settled cell whose distance is wrong; `None` is "not reached".
    WrongDistance { found: Option<f64>, expected: Option<f64> },
}

/// The result of checking a user's work.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Check {
    /// How the work was read.
    pub reading: Reading,
    /// What was found.
    pub ruling: Ruling,
    /// The cell to look at: the fault or, for an illegal move, the cell before it.
    pub at: Point,
    /// The user's path, as far as it is legal.
    pub path: Vec<Point>,
    /// How far the work goes before anything is wrong.
    #[serde(skip)]
    right_for: usize,
}

impl Check {
    /// How well the reading fits: a legal path is likelier meant than an illegal one.
    fn plausibility(&self) -> (u8, usize, usize) {
        let (rank, legal_for) = match self.ruling {
            Ruling::Right => (4, 0),
            Ruling::StopsShort => (3, 0),
            Ruling::Detour { .. } => (2, 0),
            Ruling::WrongDistance { .. } => (1, 0),
            Ruling::IllegalMove { number, .. } => (0, number),
        };
        (rank, legal_for, self.right_for)
    }
}

impl Grid {
    /// Checks a pasted path or table of distances.
    ///
    /// Coordinates may be in either order, run in either direction, count from 0 or 1 and leave
    /// out the start. The reading that fits best is the one reported.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Ruling};
    /// let check = Grid::parse("19\n11")?.check("RD", &Options::default())?;
    /// assert_eq!(check.ruling, Ruling::Detour { number: 1, cost: 10.0 });
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn check(&self, work: &str, options: &Options) -> Result<Check> {
        let readings = work::read(work, self.width(), self.height())?;
        let judge = Judge::new(self, options)?;
        let mut checks = Vec::new();
        for work in readings {
            match work {
                Work::Moves(moves) => {
                    let cells =
                        moves.iter().scan(judge.pair(judge.run.query().start), |at, step| {
                            *at = (at.0 + step.0, at.1 + step.1);
                            Some(*at)
                        });
                    checks.push(judge.path(Reading::Moves, &cells.collect::<Vec<_>>()));
                }
                Work::Cells(pairs) => {
                    let swapped = pairs.iter().map(|&(row, column)| (column, row)).collect();
                    checks.push(judge.path(Reading::ColumnRow, &judge.after_start(pairs)));
                    checks.push(judge.path(Reading::RowColumn, &judge.after_start(swapped)));
                }
                Work::Table(table) => checks.push(judge.table(&table)),
            }
        }
        Ok(checks.into_iter().rev().max_by_key(Check::plausibility).expect("work has a reading"))
    }
}

/// The truth to check against.
struct Judge {
    /// Dijkstra from the start to everywhere.
    run: Run<GridGraph>,
    goal: Node,
    on_a_best_path: FixedBitSet,
}

impl Judge {
    fn new(grid: &Grid, options: &Options) -> Result<Self> {
        let dijkstra = Options { algorithm: Some(Algorithm::Dijkstra), ..*options };
        let mut query = grid.query(&dijkstra, grid.rules(options))?;
        let goal = query.goal.take().unwrap_or(grid.node(grid.goal)?);
        let run = Grid::begin(query).finish();

        // Walk back from the goal along every edge that some cheapest path uses.
        let mut on_a_best_path = FixedBitSet::with_capacity(run.query().node_count());
        let mut pending = vec![goal];
        while let Some(node) = pending.pop() {
            if let Some(distance) =
                run.settled_cost(node).filter(|_| !on_a_best_path.put(node as usize))
            {
                run.query().edges_to(node, |source, cost| {
                    if run.settled_cost(source).is_some_and(|before| before + cost == distance) {
                        pending.push(source);
                    }
                });
            }
        }
        Ok(Self { run, goal, on_a_best_path })
    }

    fn pair(&self, node: Node) -> Pair {
        let Point { x, y } = self.run.query().place(node);
        (x.into(), y.into())
    }

    /// The cells that follow the start, whichever way the program listed them.
    fn after_start(&self, mut cells: Vec<Pair>) -> Vec<Pair> {
        let (start, goal) = (self.pair(self.run.query().start), self.pair(self.goal));
        let ends = [cells[0], cells[cells.len() - 1]];
        let from_one = ends.map(|(x, y)| (x - 1, y - 1));
        if from_one == [start, goal] || from_one == [goal, start] {
            cells.iter_mut().for_each(|(x, y)| (*x, *y) = (*x - 1, *y - 1));
        }
        if cells[0] != start && (cells[0] == goal || cells[cells.len() - 1] == start) {
            cells.reverse();
        }
        cells.split_off(usize::from(cells[0] == start))
    }

    fn path(&self, reading: Reading, cells: &[Pair]) -> Check {
        let query = self.run.query();
        let (mut node, mut total, mut detour) = (query.start, query.start_cost, None);
        let mut path = vec![query.place(node)];
        for (number, &(x, y)) in (1..).zip(cells) {
            let mut edge = None;
            query.edges_from(node, |next, cost| {
                edge = edge.or((self.pair(next) == (x, y)).then_some((next, cost)))
            });
            let Some((next, cost)) = edge else {
                let (ruling, right_for) =
                    (Ruling::IllegalMove { number, x, y }, detour.unwrap_or(number));
                return Check { reading, ruling, at: query.place(node), path, right_for };
            };
            (node, total) = (next, total.saturating_add(cost));
            path.push(query.place(node));
            if !self.on_a_best_path[node as usize] || self.run.settled_cost(node) != Some(total) {
                detour = detour.or(Some(number));
            }
        }
        let (ruling, at) = match detour {
            Some(number) => {
                (Ruling::Detour { number, cost: query.measure_cost(total) }, path[number])
            }
            None if node == self.goal => (Ruling::Right, query.place(node)),
            None => (Ruling::StopsShort, query.place(node)),
        };
        Check { reading, ruling, at, path, right_for: detour.unwrap_or(cells.len()) }
    }

    fn table(&self, table: &[Entry]) -> Check {
        let (run, grid) = (&self.run, self.run.grid());
        let layout = grid.cells.layout;
        let unreached = layout.points().map(|point| layout.node(point));
        let unreached =
            unreached.filter(|&node| !grid.cells.is_wall(node) && run.settled_cost(node).is_none());
        let fault =
            (0..run.len()).map(|step| run.expansion(step).0).chain(unreached).find_map(|node| {
                let at = run.query().place(node);
                let entry = table[(at.y * layout.width + at.x) as usize];
                let expected =
                    run.settled_cost(node).map(|distance| run.query().measure_cost(distance));
                (!self.accepts(node, entry))
                    .then_some((Ruling::WrongDistance { found: entry.value, expected }, at))
            });
        let (ruling, at) = fault.unwrap_or((Ruling::Right, run.query().place(self.goal)));
        let right_for = run.first_expansion(layout.node(at)) as usize;
        Check { reading: Reading::Distances, ruling, at, path: Vec::new(), right_for }
    }

    fn accepts(&self, node: Node, entry: Entry) -> bool {
        /// Programs write "not reached" as a run of nines or as the greatest integer.
        const STANDS_FOR_INFINITY: f64 = 9999.0;
        let (run, query) = (&self.run, self.run.query());
        let rounding = if query.graph.unit() == 1 { 0.0 } else { entry.rounding + 1e-6 };
        let shows = |cost: Cost| {
            entry.value.is_some_and(|value| (value - query.measure_cost(cost)).abs() <= rounding)
        };
        let distance = run.settled_cost(node);
        if distance.is_some_and(shows) {
            return true;
        }
        // A search that stops at the goal leaves farther cells unreached or with a passing offer.
        let may_be_unsettled = match (distance, run.settled_cost(self.goal)) {
            (Some(distance), Some(best)) => distance >= best && node != self.goal,
            (distance, _) => distance.is_none(),
        };
        let floor = STANDS_FOR_INFINITY.max(2.0 * query.measure_cost(distance.unwrap_or(0)));
        let mut is_plausible = entry.value.is_none_or(|value| value >= floor);
        query.edges_to(node, |source, cost| {
            is_plausible |= run.settled_cost(source).is_some_and(|before| shows(before + cost))
        });
        may_be_unsettled && is_plausible
    }
}
