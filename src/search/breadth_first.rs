//! Breadth-first search: nodes leave the queue in the order in which they were reached, and keep
//! their first parent. Its path has the fewest edges, whatever they cost.

use super::walk::{Rounds, relax_edges, take};
use super::{Ending, Graph, Journal, Query, Walk};
use crate::error::Cause;

pub(crate) struct BreadthFirst(Rounds);

impl BreadthFirst {
    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        Self(Rounds::new(query))
    }
}

impl<G: Graph> Walk<G> for BreadthFirst {
    fn step(
        &mut self,
        query: &Query<G>,
        journal: &mut impl Journal,
    ) -> Result<Option<Ending>, Cause> {
        let Some((node, distance)) = self.0.pop(journal) else {
            return Ok(Some(Ending::Exhausted(None)));
        };
        if let Some(ending) = take(query, journal, node, distance) {
            return Ok(Some(ending));
        }
        relax_edges(query, journal, query.improves(), node, distance, |next, _, is_queued| {
            self.0.next.extend((!is_queued).then_some(next));
        })?;
        Ok(None)
    }
}
