//! What every [`Walk`](super::Walk) does with the node that it has chosen.

use super::algorithm::Improves;
use super::{COST_LIMIT, Ending, Found, Graph, Journal, Length, Node, Query};
use crate::error::Cause;

/// Takes `node` from the queue. If it is the goal, that ends the search.
#[inline]
pub(super) fn take<G: Graph>(
    query: &Query<G>,
    journal: &mut impl Journal,
    node: Node,
    distance: Length,
) -> Option<Ending> {
    journal.expand(node);
    query.is_goal(node).then_some(Ending::Goal(Found { cost: distance, node }))
}

/// The edges that a step looked at, and the labels that it wrote.
#[derive(Default)]
pub(super) struct Work {
    pub edges: usize,
    pub labels: usize,
}

/// Makes an offer along each edge out of `node`. For each that is accepted, `accepted` gets the
/// neighbour, its new distance, and whether it was in the queue already.
#[inline]
pub(super) fn relax_edges<G: Graph>(
    query: &Query<G>,
    journal: &mut impl Journal,
    improves: Improves,
    node: Node,
    distance: Length,
    mut accepted: impl FnMut(Node, Length, bool),
) -> Result<Work, Cause> {
    let (mut work, mut overflows) = (Work::default(), false);
    query.try_edges_from(node, |next, cost| {
        let (total, label) = (distance + query.length(cost), journal.label(next));
        work.edges += 1;
        let accepts = |(known, is_open)| match improves {
            _ if total >= known => false,
            // Of parallel edges, even a search that ignores costs follows the cheapest.
            Improves::Nothing => journal.is_fresh(next),
            Improves::Open => is_open,
            Improves::Everything => true,
        };
        if label.is_none_or(accepts) {
            overflows |= total.unsigned_abs() >= COST_LIMIT;
            work.labels += 1;
            journal.relax(next, total);
            accepted(next, total, label.is_some_and(|(_, is_open)| is_open));
        }
    })?;
    if overflows { Err(Cause::Overflow) } else { Ok(work) }
}

/// The work of expanding nodes for a second time or more, which the graph's size does not bound.
#[derive(Default)]
pub(super) struct Effort(Work);

impl Effort {
    /// About 100 MB of log, and a fraction of a second.
    const MOST: Work = Work { edges: 50_000_000, labels: 3_000_000 };

    #[inline]
    pub fn spend(&mut self, is_revisit: bool, work: Work) -> Result<(), Cause> {
        if is_revisit {
            self.0.edges += work.edges;
            self.0.labels += work.labels;
        }
        if self.0.edges > Self::MOST.edges || self.0.labels > Self::MOST.labels {
            return Err(Cause::TooManyRevisits);
        }
        Ok(())
    }
}

/// A first-in, first-out queue that knows where each round of it ends.
pub(super) struct Rounds {
    present: std::vec::IntoIter<Node>,
    pub next: Vec<Node>,
}

impl Rounds {
    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        let sources: Vec<Node> = query.sources().map(|(node, _)| node).collect();
        Self { present: sources.into_iter(), next: Vec::new() }
    }

    pub fn waiting(&self) -> impl Iterator<Item = Node> {
        self.present.as_slice().iter().chain(&self.next).copied()
    }

    /// The node that has waited longest, with its distance.
    #[inline]
    pub fn pop(&mut self, journal: &mut impl Journal) -> Option<(Node, Length)> {
        if self.present.len() == 0 && !self.next.is_empty() {
            self.present = std::mem::take(&mut self.next).into_iter();
            journal.begin_round();
        }
        let node = self.present.next()?;
        Some((node, journal.label(node)?.0))
    }
}
