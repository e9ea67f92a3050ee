//! A search under rules as people write it: a state is a cell, a direction and the length of the
//! run so far, and a move is one cell. Our own search has fewer states, and so cannot make the slips
//! that such a program can, nor say what its lines should hold.

use super::FindingId::*;
use super::slip::{Slip, slipped};
use crate::bits::members;
use crate::error::Result;
use crate::grid::{Direction, Grid, GridGraph, Options, Point, RuleCause, Straight};
use crate::search::{Cost, Graph, NEVER, Node, RadixQueue};
use fixedbitset::FixedBitSet;

/// About a second of work, and 150 MB.
const MOST_STATES: u64 = 1 << 23;

const UNREACHED: Cost = Cost::MAX;

/// Without turn costs or straight runs, only the cell counts.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub cell: Node,
    pub direction: Direction,
    /// 0 at a start.
    pub run: u32,
}

#[derive(Clone)]
pub(super) struct Walker {
    pub graph: GridGraph,
    pub options: Options,
    /// Sorted cells. They are swapped if it `is_backward`.
    pub starts: Vec<Node>,
    pub goals: Vec<Node>,
    pub is_backward: bool,
    /// Whether a move pays for the cell that it leaves.
    pub pays_on_exit: bool,
    /// The limits on a run, which are 0 if there are none.
    pub runs: Straight,
    climb: Option<u32>,
    slip: Slip,
}

/// How far a [`Walker`] goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// To the first state at which a path may end.
    End,
    /// To every state that is no farther.
    Distance(f64),
}

impl Until {
    pub const EXHAUSTED: Self = Self::Distance(f64::INFINITY);
}

/// What a [`Walker`] finds, by state.
pub(super) struct Walked {
    /// Final for the states in `order`.
    pub distances: Vec<Cost>,
    parents: Vec<u32>,
    pub order: Vec<u32>,
    /// The first state taken at which a path may end.
    pub end: Option<u32>,
}

impl Walker {
    pub fn new(grid: &Grid, options: &Options, slip: Slip) -> Result<Self> {
        let options = slipped(options, slip).0;
        let longest = grid.width().max(grid.height());
        let within_grid = |runs: Straight| Straight { max: runs.max.min(longest), ..runs };
        let walker = Self {
            runs: options.straight.map_or(Straight { min: 0, max: 0 }, within_grid),
            climb: grid.climb(options.climb),
            graph: grid.query(&options, grid.rules(&options))?.graph,
            starts: grid.end_cells(options.start, grid.starts())?,
            goals: grid.end_cells(options.goal, grid.goals())?,
            is_backward: false,
            pays_on_exit: false,
            options,
            slip,
        };
        if walker.state_count() > MOST_STATES {
            Err(RuleCause::TooLargeToCheck.into())
        } else {
            Ok(walker)
        }
    }

    /// The search of a program that makes no slip.
    pub fn right(grid: &Grid, options: &Options) -> Result<Self> {
        Self::new(grid, options, (Correct, 0))
    }

    /// The search from the goals. It is for rules without headings.
    pub fn reversed(self) -> Self {
        Self { starts: self.goals, goals: self.starts, is_backward: true, ..self }
    }

    pub fn grid(&self) -> &Grid {
        &self.graph.grid
    }

    pub fn point(&self, state: u32) -> Point {
        self.graph.place(state)
    }

    pub fn sites(&self) -> u32 {
        self.grid().cells.layout.len as u32
    }

    pub fn state_count(&self) -> u64 {
        let layers =
            if self.options.has_headings() { 4 * (u64::from(self.runs.max) + 1) } else { 1 };
        u64::from(self.sites()) * layers
    }

    pub fn state(&self, Pose { cell, direction, run }: Pose) -> u32 {
        cell + (4 * run + direction as u32) * self.sites()
    }

    pub fn pose(&self, state: u32) -> Pose {
        let layer = state / self.sites();
        Pose {
            cell: state % self.sites(),
            direction: Direction::ALL[layer as usize % 4],
            run: layer / 4,
        }
    }

    pub fn is_goal(&self, cell: Node) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    pub fn is_start(&self, cell: Node) -> bool {
        self.starts.binary_search(&cell).is_ok()
    }

    /// Whether a path may turn or end here.
    pub fn ends_run(&self, pose: Pose) -> bool {
        pose.run == 0 || pose.run >= self.runs.min
    }

    pub fn is_end(&self, pose: Pose) -> bool {
        (self.ends_run(pose) || self.slip.0 == ShortLastRun) && self.is_goal(pose.cell)
    }

    /// The states of a start, with their distance.
    pub fn sources(&self, cell: Node) -> impl Iterator<Item = (Pose, Cost)> {
        let paid = Cost::from(self.graph.price(cell)) * self.graph.unit();
        let paid = if self.options.count_start == Some(true) { paid } else { 0 };
        let only =
            if self.options.has_headings() { self.options.facing } else { Some(Direction::Left) };
        let directions =
            Direction::ALL.into_iter().filter(move |&way| only.is_none_or(|only| only == way));
        directions.map(move |direction| (Pose { cell, direction, run: 0 }, paid))
    }

    /// Visits the moves from a state. To reverse never pays but at a start, so only a slip does.
    #[inline]
    pub fn moves(&self, from: Pose, mut visit: impl FnMut(Pose, Cost)) {
        let (graph, (slip, form), runs) = (&self.graph, self.slip, self.runs);
        let (neighbours, open) = graph.neighbours(from.cell, !self.is_backward);
        let is_first = from.run == 0 && self.is_start(from.cell);
        for side in members(open.into()) {
            let cell = neighbours.as_flattened()[side];
            if self.climb.is_some_and(|climb| self.rise(from.cell, cell) > climb.into()) {
                continue;
            }
            let cost = Cost::from(graph.price(if self.pays_on_exit { from.cell } else { cell }))
                * graph.length(side);
            if !self.options.has_headings() {
                visit(Pose { cell, ..from }, cost);
                continue;
            }
            let direction = Direction::ALL[side];
            let turns = from.direction.turns_to(direction);
            let run = if turns == 0 { from.run + 1 } else { 1 };
            let is_legal = match turns {
                _ if is_first => {
                    slip != WrongFacing
                        || self.options.turn_cost.is_some()
                        || side == usize::from(form)
                }
                0 => runs.max == 0 || run <= runs.max,
                _ => self.ends_run(from) && (turns == 1 || slip == Reverses),
            };
            if is_legal {
                let turning = Cost::from(turns) * Cost::from(self.options.turn_cost.unwrap_or(0));
                visit(Pose { cell, direction, run: run.min(runs.max) }, cost + turning);
            }
        }
    }

    /// How steep the program takes a move to be.
    fn rise(&self, from: Node, to: Node) -> i64 {
        let cells = &self.grid().cells;
        let rise = i64::from(cells.cost(to)) - i64::from(cells.cost(from));
        match self.slip.0 {
            LimitsDescent => rise.abs(),
            _ if self.is_backward => -rise,
            _ => rise,
        }
    }

    /// Dijkstra's algorithm.
    pub fn walk(&self, until: Until) -> Walked {
        let (count, (slip, form)) = (self.state_count() as usize, self.slip);
        // A program that leaves something out of its visited set knows several states as one.
        let known = match slip {
            ForgetsDirection => self.sites(),
            ForgetsRun => 4 * self.sites(),
            _ => count as u32,
        };
        let known_as = |state: u32| if state < known { state } else { state % known } as usize;
        // Its answer depends on how it breaks ties, and on when it tests that set.
        let forgets = matches!(slip, ForgetsDirection | ForgetsRun);
        let (ties, tests_on_push) = if forgets { (form % 3, form >= 3) } else { (0, false) };
        let mut offered = vec![UNREACHED; if tests_on_push { known as usize } else { 0 }];

        let (mut distances, mut parents) = (vec![UNREACHED; count], vec![NEVER; count]);
        let (mut open, mut seen) = (RadixQueue::default(), FixedBitSet::with_capacity(count));
        let open_starts = self.starts.iter().filter(|&&cell| !self.grid().cells.is_wall(cell));
        for (pose, paid) in open_starts.flat_map(|&cell| self.sources(cell)) {
            let state = self.state(pose);
            distances[state as usize] = paid;
            offered.get_mut(known_as(state)).into_iter().for_each(|best| *best = paid);
            open.push(paid, state);
        }
        let (mut order, mut end, mut tied) = (Vec::new(), None, Vec::new());
        'walk: while let Some(distance) = open.take_least(|state| tied.push(state))
            && !matches!(until, Until::Distance(limit) if self.measure(distance) > limit)
        {
            if ties > 0 {
                tied.sort_by_cached_key(|&state| {
                    let Point { x, y } = self.point(state);
                    (if ties == 1 { (y, x) } else { (x, y) }, state)
                });
            }
            for state in tied.drain(..) {
                if seen.put(known_as(state)) && parents[state as usize] != NEVER {
                    continue;
                }
                order.push(state);
                let pose = self.pose(state);
                end = end.or_else(|| self.is_end(pose).then_some(state));
                if end.is_some() && until == Until::End {
                    break 'walk;
                } else if until == Until::End && !forgets && pose.run > 0 && self.ends_run(pose) {
                    // A longer run that comes no sooner can do nothing that this one cannot.
                    let longer = (pose.run + 1..=self.runs.max).map(|run| Pose { run, ..pose });
                    seen.extend(longer.map(|pose| self.state(pose) as usize));
                }
                self.moves(pose, |next, cost| {
                    let (next, total) = (self.state(next), distance + cost);
                    let best = if tests_on_push {
                        &mut offered[known_as(next)]
                    } else {
                        &mut distances[next as usize]
                    };
                    if total < *best {
                        *best = total;
                        (distances[next as usize], parents[next as usize]) = (total, state);
                        open.push(total, next);
                    }
                });
            }
        }
        Walked { distances, parents, order, end }
    }

    pub fn measure(&self, cost: Cost) -> f64 {
        cost as f64 / self.graph.unit() as f64
    }

    /// `None` if the walk never reached the state.
    pub fn distance(&self, walked: &Walked, state: u32) -> Option<f64> {
        let cost = walked.distances.get(state as usize).filter(|&&cost| cost != UNREACHED);
        cost.map(|&cost| self.measure(cost))
    }

    /// The cells from a start to a state.
    pub fn route(&self, walked: &Walked, state: u32) -> Vec<Point> {
        let parent =
            |&state: &u32| Some(walked.parents[state as usize]).filter(|&parent| parent != NEVER);
        let states = std::iter::successors(Some(state), parent);
        let mut route: Vec<Point> = states.map(|state| self.point(state)).collect();
        route.reverse();
        route
    }
}

impl Walked {
    pub fn best(&self) -> Option<Cost> {
        self.end.map(|end| self.distances[end as usize])
    }
}
