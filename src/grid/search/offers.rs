//! Dijkstra on any grid that charges for entering a cell, without storing a distance.
//!
//! Cells settle in order of distance, so a cell's first straight offer beats every later offer,
//! and its first diagonal one beats every later diagonal one. Only those two are queued, and
//! whichever comes up second is dropped. The steps are exactly those of the edge-by-edge space.

use super::graph::{is_diagonal, set_of};
use super::lanes::Offers;
use super::{GridGraph, WALL};
use crate::bits::members;
use crate::error::Cause;
use crate::search::{Batch, Cost, Ending, Node, Query, Space};

/// What has happened to a cell. Each stage makes the offers of those before it pointless.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Unreached,
    OfferedDiagonally,
    OfferedStraight,
    /// Walls start here.
    Settled,
}

pub(super) struct FirstOffers<Q> {
    stages: Vec<Stage>,
    queue: Q,
    /// The distance of the batch.
    key: Cost,
    batch: Vec<Node>,
}

impl<Q: Offers> FirstOffers<Q> {
    pub fn new(query: &Query<GridGraph>) -> Self {
        let (graph, mut queue) = (&query.graph, Q::default());
        query.sources().for_each(|(start, cost)| queue.push(cost, start, false));
        let stage = |&terrain| if terrain == WALL { Stage::Settled } else { Stage::Unreached };
        let stages = graph.grid.cells.terrain.iter().map(stage).collect();
        Self { stages, queue, key: 0, batch: Vec::new() }
    }
}

impl<Q: Offers> Space<GridGraph> for FirstOffers<Q> {
    #[inline(always)]
    fn next_batch(&mut self, query: &Query<GridGraph>) -> Result<Batch<'_>, Ending> {
        self.batch.clear();
        while self.batch.is_empty() {
            self.key = self
                .queue
                .take_least(|node| {
                    let before = std::mem::replace(&mut self.stages[node as usize], Stage::Settled);
                    if before != Stage::Settled {
                        self.batch.push(node);
                    }
                })
                .ok_or(Ending::Exhausted(None))?;
        }
        Ok(query.batch(self.key, &self.batch))
    }

    #[inline(always)]
    fn expand(&mut self, query: &Query<GridGraph>) -> Result<(), Cause> {
        let (graph, stages) = (&query.graph, &mut self.stages[..]);
        for &node in &self.batch {
            let short_of =
                |stage, cells: [Node; 4]| set_of(cells.map(|cell| stages[cell as usize] < stage));
            let sides = graph.grid.cells.layout.sides(node);
            let (neighbours, wanted) = if graph.only_walls_block {
                ([sides; 2], short_of(Stage::OfferedStraight, sides))
            } else {
                let (neighbours @ [sides, corners], open) = graph.neighbours(node, true);
                let fresh = short_of(Stage::OfferedDiagonally, corners) << 4;
                (neighbours, open & (fresh | short_of(Stage::OfferedStraight, sides)))
            };
            for direction in members(wanted.into()) {
                let next = neighbours.as_flattened()[direction];
                stages[next as usize] = if is_diagonal(direction) {
                    Stage::OfferedDiagonally
                } else {
                    Stage::OfferedStraight
                };
                let key = self.key + graph.move_cost(next, direction);
                self.queue.push(key, next, is_diagonal(direction));
            }
        }
        Ok(())
    }
}
