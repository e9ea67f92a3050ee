//! A* with eight-way moves on a grid of one cost, which passes over the offers that cannot win.
//!
//! A cell's parent has already made a better offer to every neighbour that the two share. So each
//! entry of the queue remembers its last move, and about half of a cell's edges are never tried.
//! The steps are exactly those of the edge-by-edge space.

use super::GridGraph;
use super::graph::{Rules, is_diagonal};
use crate::bits::members;
use crate::error::Cause;
use crate::grid::{Moves, Point};
use crate::search::{
    Algorithm, Batch, Cost, Ending, Graph, Labels, Node, Query, RadixQueue, Space,
};

/// An entry of the queue is a cell, with its last move from this bit up.
const MOVE_SHIFT: u32 = 28;
const NO_MOVE: usize = 8;

/// The four sides and then the four corners, as [`GridGraph::neighbours`] has them.
const MOVES: [(i32, i32); 8] =
    [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (1, 1), (-1, 1)];

pub(super) struct LevelAStar {
    labels: Labels,
    queue: RadixQueue,
    goal: Point,
    taken: [Node; 1],
    last_move: usize,
}

/// The directions among `open` that lead neither to the parent nor to a neighbour of the parent.
const fn worth_trying(last_move: usize, open: u8) -> u8 {
    const fn side(index: usize) -> u8 {
        1 << (index % 4)
    }
    const fn corner(index: usize) -> u8 {
        side(index) << 4
    }
    let back = last_move + 2;
    if last_move == NO_MOVE {
        open
    } else if is_diagonal(last_move) {
        open & !(corner(back) | side(back) | side(back + 1))
    } else {
        // The parent reaches a cell beside this one only if it can cut across to it.
        let before = if open & corner(back + 3) != 0 { side(back + 3) } else { 0 };
        let after = if open & corner(back) != 0 { side(back + 1) } else { 0 };
        open & !(side(back) | corner(back) | corner(back + 3) | before | after)
    }
}

/// By last move, and then by the set of open directions.
static WORTH_TRYING: [[u8; 256]; NO_MOVE + 1] = {
    let (mut table, mut at) = ([[0; 256]; NO_MOVE + 1], 0);
    while at < 256 * table.len() {
        table[at / 256][at % 256] = worth_trying(at / 256, at as u8);
        at += 1;
    }
    table
};

impl LevelAStar {
    /// The tuned space for a query, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let graph = &query.graph;
        let applies = query.algorithm == Algorithm::AStar
            && query.is_monotone()
            && graph.rules == Rules::of(Moves::Eight)
            && graph.states.is_none()
            && query.many.is_none()
            && matches!(graph.grid.cost_range(), (least @ 1.., greatest) if least == greatest);
        let goal = graph.place(query.goal.filter(|_| applies)?);
        let (mut labels, mut queue) = (Labels::new(query.node_count()), RadixQueue::default());
        labels.improve(query.start, query.start_cost);
        let key = query.start_cost + query.estimate(query.start);
        queue.push(key, query.start | (NO_MOVE as Node) << MOVE_SHIFT);
        Some(Self { labels, queue, goal, taken: [query.start], last_move: NO_MOVE })
    }
}

impl Space<GridGraph> for LevelAStar {
    #[inline(always)]
    fn next_batch(&mut self, query: &Query<GridGraph>) -> Result<Batch<'_>, Ending> {
        loop {
            let entry = self.queue.take_newest().ok_or(Ending::Exhausted(None))?;
            (self.taken, self.last_move) =
                ([entry % (1 << MOVE_SHIFT)], (entry >> MOVE_SHIFT) as usize);
            if self.labels.settle(self.taken[0]) {
                return Ok(Batch::until(query.goal, self.queue.key, &self.taken));
            }
        }
    }

    #[inline(always)]
    fn expand(&mut self, query: &Query<GridGraph>) -> Result<(), Cause> {
        let (graph, [node]) = (&query.graph, self.taken);
        let (here, moves) = (graph.grid.cells.layout.point(node), graph.octile());
        let rest = |at: Point| moves.between(at, self.goal);
        let distance = self.queue.key - rest(here);
        let (neighbours, open) = graph.neighbours(node, true);
        let offer = |direction: usize| -> (Node, Cost) {
            (
                neighbours.as_flattened()[direction % 8],
                distance + if is_diagonal(direction) { moves.diagonal } else { moves.straight },
            )
        };
        // Gathering the better offers as a set takes no branch for each edge.
        let mut improved = 0;
        for direction in members(WORTH_TRYING[self.last_move][usize::from(open)].into()) {
            let (next, total) = offer(direction);
            improved |= usize::from(self.labels.improve(next, total)) << direction;
        }
        for direction in members(improved) {
            let ((next, total), (dx, dy)) = (offer(direction), MOVES[direction % 8]);
            let there =
                Point { x: here.x.wrapping_add_signed(dx), y: here.y.wrapping_add_signed(dy) };
            self.queue.push(total + rest(there), next | (direction as Node) << MOVE_SHIFT);
        }
        Ok(())
    }
}
