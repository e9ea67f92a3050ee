//! A search under rules as people write it: a state is a cell, a direction and the length of the
//! run so far, and a move is one cell. Our own search has fewer states, and so cannot make the slips
//! that such a program can, nor say what its lines should hold.

use super::FindingId::*;
use super::slip::{Slip, slipped};
use crate::bits::members;
use crate::error::Result;
use crate::grid::{Direction, Grid, GridGraph, Options, Point, RuleCause, Straight};
use crate::search::{Cost, Graph, NEVER, Node};
use fixedbitset::FixedBitSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// About a second of work, and 150 MB.
const MOST_STATES: u64 = 1 << 23;

pub(super) const UNREACHED: Cost = Cost::MAX;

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
    slip: Slip,
}

/// What a [`Walker`] finds, by state.
pub(super) struct Walked {
    pub distances: Vec<Cost>,
    parents: Vec<u32>,
    pub order: Vec<u32>,
    /// The first state taken at which a path may end.
    pub end: Option<u32>,
}

impl Walker {
    pub fn new(grid: &Grid, options: &Options, slip: Slip) -> Result<Self> {
        let options = slipped(options, slip).0;
        let walker = Self {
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

    pub fn point(&self, cell: Node) -> Point {
        self.graph.place(cell)
    }

    /// The limits on a run, which are 0 if there are none.
    pub fn runs(&self) -> Straight {
        let longest = self.grid().width().max(self.grid().height());
        self.options.straight.map_or(Straight { min: 0, max: 0 }, |runs| Straight {
            max: runs.max.min(longest),
            ..runs
        })
    }

    pub fn sites(&self) -> u32 {
        self.grid().cells.layout.len as u32
    }

    pub fn state_count(&self) -> u64 {
        let layers =
            if self.options.has_headings() { 4 * (u64::from(self.runs().max) + 1) } else { 1 };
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
        pose.run == 0 || pose.run >= self.runs().min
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
    pub fn moves(&self, from: Pose, visit: &mut dyn FnMut(Pose, Cost)) {
        let (graph, (slip, form), runs) = (&self.graph, self.slip, self.runs());
        let (neighbours, open) = graph.neighbours(from.cell, !self.is_backward);
        let (climb, cells) = (self.grid().climb(self.options.climb), &self.grid().cells);
        for side in members(open.into()) {
            let cell = neighbours.as_flattened()[side];
            let rise = (i64::from(cells.cost(cell)) - i64::from(cells.cost(from.cell)))
                * if self.is_backward { -1 } else { 1 };
            if climb.is_some_and(
                |climb| if slip == LimitsDescent { rise.abs() } else { rise } > climb.into(),
            ) {
                continue;
            }
            let cost = Cost::from(graph.price(if self.pays_on_exit { from.cell } else { cell }))
                * graph.length(side);
            if !self.options.has_headings() {
                visit(Pose { cell, ..from }, cost);
                continue;
            }
            let direction = Direction::ALL[side];
            let (turns, is_first) =
                (from.direction.turns_to(direction), from.run == 0 && self.is_start(from.cell));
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

    /// Dijkstra's algorithm, to every state or only as far as the first end.
    pub fn walk(&self, is_whole: bool) -> Walked {
        let (count, (slip, form)) = (self.state_count() as usize, self.slip);
        // What a program that leaves something out of its visited set knows a state by.
        let known_as = |state: u32| match slip {
            ForgetsDirection => state % self.sites(),
            ForgetsRun => state % (4 * self.sites()),
            _ => state,
        } as usize;
        // Such a program's answer depends on how it breaks ties, and on when it tests that set.
        let forgets = matches!(slip, ForgetsDirection | ForgetsRun);
        let (ties, tests_on_push) = if forgets { (form % 3, form >= 3) } else { (0, true) };
        let mut walked = Walked {
            distances: vec![UNREACHED; count],
            parents: vec![NEVER; count],
            order: Vec::new(),
            end: None,
        };
        let (mut offered, mut seen) = (vec![UNREACHED; count], FixedBitSet::with_capacity(count));
        let (mut open, mut pushes) = (BinaryHeap::new(), 0);
        let mut push = |open: &mut BinaryHeap<_>, pose: Pose, distance: Cost, parent: u32| {
            let state = self.state(pose);
            let best = &mut offered
                [if tests_on_push && parent != NEVER { known_as(state) } else { state as usize }];
            if distance < *best {
                let place = |first: fn(Point) -> (u32, u32)| first(self.point(pose.cell));
                let rank = match ties {
                    0 => (pushes, 0),
                    1 => place(|at| (at.y, at.x)),
                    _ => place(|at| (at.x, at.y)),
                };
                (*best, pushes) = (distance, pushes + 1);
                open.push(Reverse((distance, rank, state, parent)));
            }
        };
        let open_starts = self.starts.iter().filter(|&&cell| !self.grid().cells.is_wall(cell));
        open_starts
            .flat_map(|&cell| self.sources(cell))
            .for_each(|(pose, paid)| push(&mut open, pose, paid, NEVER));
        while let Some(Reverse((distance, _, state, parent))) = open.pop() {
            if seen.put(known_as(state)) && parent != NEVER {
                continue;
            }
            (walked.distances[state as usize], walked.parents[state as usize]) = (distance, parent);
            walked.order.push(state);
            let pose = self.pose(state);
            walked.end = walked.end.or(self.is_end(pose).then_some(state));
            if walked.end.is_some() && !is_whole {
                break;
            }
            self.moves(pose, &mut |next, cost| push(&mut open, next, distance + cost, state));
        }
        walked
    }

    pub fn measure(&self, cost: Cost) -> f64 {
        cost as f64 / self.graph.unit() as f64
    }

    /// The cells from a start to a state.
    pub fn route(&self, walked: &Walked, state: u32) -> Vec<Point> {
        let parent =
            |&state: &u32| Some(walked.parents[state as usize]).filter(|&parent| parent != NEVER);
        let states = std::iter::successors(Some(state), parent);
        let mut route: Vec<Point> = states.map(|state| self.point(self.pose(state).cell)).collect();
        route.reverse();
        route
    }
}

impl Walked {
    pub fn best(&self) -> Option<Cost> {
        self.end.map(|end| self.distances[end as usize])
    }
}
