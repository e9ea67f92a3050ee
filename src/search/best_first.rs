//! Best-first search on a binary heap, with lazy deletion.
//!
//! With the key g it is Dijkstra, with g + wh it is A*, and with h alone it is greedy. It takes the
//! steps that the [relaxer](super::relax) takes, but its keys may fall. So it also serves negative
//! edges and inflated estimates, and its A* is right with any estimate that is never too high.

use super::walk::{Effort, relax_edges, take};
use super::{Ending, Graph, Journal, Length, Node, Query, Walk};
use crate::error::Cause;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) struct BestFirst {
    /// By key, and then by rank among ties.
    open: BinaryHeap<Reverse<(Length, u32, Node)>>,
    pushes: u32,
    /// These win every tie, in this order.
    preferred: Vec<Node>,
    effort: Effort,
}

impl BestFirst {
    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        let mut search = Self {
            open: BinaryHeap::new(),
            pushes: 0,
            preferred: Vec::new(),
            effort: Effort::default(),
        };
        query.sources().for_each(|(node, cost)| search.push(query, node, cost as Length));
        search
    }

    pub fn preferring(self, nodes: &[Node]) -> Self {
        Self { pushes: self.pushes + nodes.len() as u32, preferred: nodes.to_vec(), ..self }
    }

    #[inline]
    fn push<G: Graph>(&mut self, query: &Query<G>, node: Node, distance: Length) {
        let rank = if query.algorithm.prefers_newest() { !self.pushes } else { self.pushes };
        let rank =
            self.preferred.iter().position(|&other| other == node).map_or(rank, |at| at as u32);
        self.open.push(Reverse((query.key(node, distance), rank, node)));
        self.pushes += 1;
    }
}

impl<G: Graph> Walk<G> for BestFirst {
    fn step(
        &mut self,
        query: &Query<G>,
        journal: &mut impl Journal,
    ) -> Result<Option<Ending>, Cause> {
        let Some(Reverse((key, _, node))) = self.open.pop() else {
            return Ok(Some(Ending::Exhausted(None)));
        };
        // Keys that are too great to tell apart would void the promise of a cheapest path.
        if key == Length::MAX && query.is_exact() {
            return Err(Cause::Overflow);
        }
        let Some((distance, true)) = journal.label(node) else { return Ok(None) };
        let is_revisit = journal.was_expanded(node);
        if let Some(ending) = take(query, journal, node, distance) {
            return Ok(Some(ending));
        }
        let work =
            relax_edges(query, journal, query.improves(), node, distance, |next, total, _| {
                self.push(query, next, total);
            })?;
        self.effort.spend(is_revisit, work)?;
        Ok(None)
    }
}
