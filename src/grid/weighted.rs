//! The space for Dijkstra with four-way moves and any costs.
//!
//! As in a [cave](super::cave), a cell's first offer is its best, so no distance is stored or
//! compared and each cell is queued once. Only the queue differs, since keys may rise by any amount.

use super::{Cells, GridGraph, WALL};
use crate::search::{Batch, Cost, Node, Query, RadixQueue, Space};
use std::sync::Arc;

pub(super) struct Weighted {
    cells: Arc<Cells>,
    /// Each cell's terrain until it is discovered, and then a wall.
    undiscovered: Vec<u8>,
    goal: Option<Node>,
    queue: RadixQueue,
    batch: Vec<Node>,
}

impl Weighted {
    pub fn new(query: &Query<GridGraph>) -> Self {
        let cells = query.graph.grid.cells.clone();
        let mut undiscovered = cells.terrain.clone();
        undiscovered[query.start as usize] = WALL;
        let mut queue = RadixQueue::new();
        queue.push(query.start_cost, query.start);
        Self { cells, undiscovered, goal: query.goal, queue, batch: Vec::new() }
    }
}

impl Space for Weighted {
    #[inline(always)]
    fn next_batch(&mut self) -> Option<Batch<'_>> {
        self.queue.refill()?;
        self.batch.clear();
        std::mem::swap(&mut self.batch, &mut self.queue.due);
        Some(Batch::until(self.goal, self.queue.key, &self.batch))
    }

    #[inline(always)]
    fn expand(&mut self) {
        let (cells, undiscovered) = (&*self.cells, &mut self.undiscovered[..]);
        for &node in &self.batch {
            let (mut found, mut count) = ([0; 4], 0);
            for side in cells.layout.offsets(node).map(|offset| node.wrapping_add(offset)) {
                found[count % 4] = side;
                count +=
                    usize::from(std::mem::replace(&mut undiscovered[side as usize], WALL) != WALL);
            }
            for &side in &found[..count] {
                self.queue.push(self.queue.key + Cost::from(cells.cost(side)), side);
            }
        }
    }
}
