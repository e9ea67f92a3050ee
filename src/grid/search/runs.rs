//! Dial's algorithm for straight runs over costs from 1 to 9, as in the Crucible puzzle.
//!
//! A state makes an offer for every length of run, and whether one is taken cannot be predicted. So
//! a whole bucket first writes all its offers to a list, moving on only past those that improve a
//! distance, and just those are then dealt to the ring of buckets. The order of steps is exactly
//! that of the edge-by-edge space.

use super::graph::Rules;
use super::{GridGraph, Moves, WALL};
use crate::error::Cause;
use crate::grid::{Memory, Straight};
use crate::search::{Batch, Cost, Ending, Node, Query, Space};

/// With longer runs the ring would be mostly empty.
const LONGEST_RUN: u32 = 32;
const DEAREST_CELL: u32 = 9;

pub(super) struct Runs {
    straight: Straight,
    distances: Vec<u32>,
    /// A bucket for each distance, modulo a power of two that is more than any run costs.
    ring: Vec<Vec<Node>>,
    /// The distance of the batch.
    key: u32,
    batch: Vec<Node>,
    offers: Vec<(Node, u32)>,
}

impl Runs {
    /// The tuned space for a query by Dijkstra, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let (graph, states) = (&query.graph, query.graph.states.as_ref()?);
        let Memory::Axis(straight) = states.memory else { return None };
        let cells = &graph.grid.cells;
        let is_plain = graph.rules == Rules::of(Moves::Four)
            && (states.turn_cost, states.climb) == (0, None)
            && cells.weights.is_empty()
            && !cells.layout.is_striped()
            && !graph.grid.has_water();
        if !is_plain || straight.max > LONGEST_RUN {
            return None;
        }
        let buckets = (DEAREST_CELL * straight.max + 1).next_power_of_two() as usize;
        let mut ring = vec![Vec::new(); buckets];
        let mut distances = vec![u32::MAX; query.node_count()];
        for (state, cost) in query.sources() {
            distances[state as usize] = cost as u32;
            ring[cost as usize].push(state);
        }
        let straight = Straight { min: straight.min.max(1), ..straight };
        Some(Self { straight, distances, ring, key: 0, batch: Vec::new(), offers: Vec::new() })
    }

    /// Lists the batch's offers that improve a distance, and says how many they are.
    #[inline(never)]
    fn offer(&mut self, terrain: &[u8], down: usize) -> usize {
        let (Straight { min, max }, sites) = (self.straight, terrain.len());
        let room = 2 * max as usize * self.batch.len();
        self.offers.resize(self.offers.len().max(room), (0, 0));
        let (offers, mut count) = (&mut self.offers[..], 0);
        for &state in &self.batch {
            // After a run along a row comes one along a column, and the other way round.
            let (cell, layer, stride) = match (state as usize).checked_sub(sites) {
                None => (state as usize, sites, down),
                Some(cell) => (cell, 0, 1),
            };
            let distances = &mut self.distances[layer..][..sites];
            for stride in [stride.wrapping_neg(), stride] {
                let (mut at, mut total) = (cell, self.key);
                for length in 1..max + 1 {
                    at = at.wrapping_add(stride);
                    if terrain[at] == WALL {
                        break;
                    }
                    total += u32::from(terrain[at]);
                    if length >= min {
                        let known = distances[at];
                        offers[count] = ((layer + at) as Node, total);
                        count += usize::from(total < known);
                        distances[at] = known.min(total);
                    }
                }
            }
        }
        count
    }
}

impl Space<GridGraph> for Runs {
    fn next_batch(&mut self, query: &Query<GridGraph>) -> Result<Batch<'_>, Ending> {
        let buckets = self.ring.len();
        for key in (self.key..).take(buckets) {
            self.batch.clear();
            std::mem::swap(&mut self.batch, &mut self.ring[key as usize & (buckets - 1)]);
            // An entry is stale if its state has been improved since.
            let (states, mut fresh) = (&mut self.batch[..], 0);
            for at in 0..states.len() {
                states[fresh] = states[at];
                fresh += usize::from(self.distances[states[at] as usize] == key);
            }
            if fresh > 0 {
                self.key = key;
                self.batch.truncate(fresh);
                return Ok(query.batch(Cost::from(key), &self.batch));
            }
        }
        Err(Ending::Exhausted(None))
    }

    fn expand(&mut self, query: &Query<GridGraph>) -> Result<(), Cause> {
        let cells = &query.graph.grid.cells;
        let count = self.offer(&cells.terrain, cells.layout.down as usize);
        let last = self.ring.len() - 1;
        for &(state, total) in &self.offers[..count] {
            self.ring[total as usize & last].push(state);
        }
        Ok(())
    }
}
