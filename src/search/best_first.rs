//! Best-first search on a binary heap, with lazy deletion.
//!
//! It takes the steps that the [relaxer](super::relax) takes, but reopens a node whose distance
//! improves after it was expanded. So its A* is right with any estimate that is never too high.

use super::{COST_LIMIT, Ending, Found, Graph, Journal, Length, Node, Query, Walk};
use crate::error::Cause;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) struct BestFirst {
    /// By key, and then by rank among ties.
    open: BinaryHeap<Reverse<(Length, u32, Node)>>,
    pushes: u32,
}

impl BestFirst {
    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        let mut search = Self { open: BinaryHeap::new(), pushes: 0 };
        query.sources().for_each(|(node, cost)| search.push(query, node, cost as Length));
        search
    }

    #[inline]
    fn push<G: Graph>(&mut self, query: &Query<G>, node: Node, distance: Length) {
        let rank = if query.algorithm.prefers_newest() { !self.pushes } else { self.pushes };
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
        let Some(Reverse((_, _, node))) = self.open.pop() else {
            return Ok(Some(Ending::Exhausted(None)));
        };
        let Some((distance, true)) = journal.label(node) else { return Ok(None) };
        journal.expand(node);
        if Some(node) == query.goal {
            return Ok(Some(Ending::Goal(Found { cost: distance, node })));
        }
        let mut overflows = false;
        query.try_edges_from(node, |next, cost| {
            let total = distance + cost as Length;
            if journal.label(next).is_none_or(|(known, _)| total < known) {
                overflows |= total >= COST_LIMIT as Length;
                journal.relax(next, total);
                self.push(query, next, total);
            }
        })?;
        if overflows { Err(Cause::Overflow) } else { Ok(None) }
    }
}
