//! Bellman-Ford with Moore's queue: each round relaxes the edges out of the nodes that have
//! improved since they were last taken, until none has.
//!
//! There are as many rounds as a cheapest path has edges, so on a road network of n nodes the steps
//! grow as n^1.5.
//!
//! A cycle among the parents is always a negative one, and one appears if the start reaches any.
//! Looking for it finds it long before the textbook's last round would.

use super::algorithm::Improves;
use super::walk::{Effort, Rounds, relax_edges};
use super::{Ending, Graph, Journal, Node, Query, Walk};
use crate::error::Cause;
use rustc_hash::FxHashMap;

/// Up to this many nodes, the search stops at the very step that closes a cycle.
const WATCHED_CLOSELY: usize = 128;

pub(crate) struct BellmanFord {
    queue: Rounds,
    /// Kept only if there is a negative edge.
    parents: FxHashMap<Node, Node>,
    /// The labels written since the parents were last searched for a cycle.
    unchecked: usize,
    effort: Effort,
}

impl BellmanFord {
    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        let (parents, unchecked, effort) = Default::default();
        Self { queue: Rounds::new(query), parents, unchecked, effort }
    }

    /// A cycle of parents, along its edges and from its least node. One of its edges is still to be
    /// relaxed, so one of its nodes is in the queue.
    fn cycle(&self) -> Option<Vec<Node>> {
        let mut climbed_from = FxHashMap::default();
        let ancestors =
            |node| std::iter::successors(Some(node), |at| self.parents.get(at).copied());
        let on_cycle = self.queue.waiting().find_map(|first| {
            let seen = |node: &Node| {
                let is_seen = climbed_from.contains_key(node);
                climbed_from.entry(*node).or_insert(first);
                is_seen
            };
            let met = ancestors(first).find(seen)?;
            (climbed_from[&met] == first).then_some(met)
        })?;
        let mut cycle: Vec<Node> =
            ancestors(on_cycle).skip(1).take_while(|&at| at != on_cycle).collect();
        cycle.push(on_cycle);
        cycle.reverse();
        let least = (0..cycle.len()).min_by_key(|&at| cycle[at])?;
        cycle.rotate_left(least);
        Some(cycle)
    }
}

impl<G: Graph> Walk<G> for BellmanFord {
    fn step(
        &mut self,
        query: &Query<G>,
        journal: &mut impl Journal,
    ) -> Result<Option<Ending>, Cause> {
        let Some((node, distance)) = self.queue.pop(journal) else {
            let found = query.nearest_goal(|node| Some(journal.label(node)?.0));
            return Ok(Some(Ending::Exhausted(found)));
        };
        let (is_revisit, may_cycle) = (journal.was_expanded(node), query.has_negative_edge());
        journal.expand(node);
        let work = relax_edges(
            query,
            journal,
            Improves::Everything,
            node,
            distance,
            |next, _, is_queued| {
                self.queue.next.extend((!is_queued).then_some(next));
                if may_cycle {
                    self.parents.insert(next, node);
                }
            },
        );
        self.unchecked += work.as_ref().map_or(0, |work| work.labels);
        let failure = work.and_then(|work| self.effort.spend(is_revisit, work)).err();
        let is_due = self.parents.len() <= WATCHED_CLOSELY || self.unchecked >= self.parents.len();
        if may_cycle && (is_due || failure.is_some()) {
            self.unchecked = 0;
            if let Some(cycle) = self.cycle() {
                journal.note_negative_cycle(cycle);
                return Ok(Some(Ending::NegativeCycle));
            }
        }
        failure.map_or(Ok(None), Err)
    }
}
