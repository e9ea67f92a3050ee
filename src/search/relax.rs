//! Dijkstra's algorithm as the textbook has it: relax each edge, and queue the node when its
//! distance improves. A* is the same with an estimate in the key, and bidirectional search the same
//! on two copies of the graph.

use super::labels::Labels;
use super::radix::RadixQueue;
use super::{Batch, COST_LIMIT, Cost, Ending, Found, Graph, Length, Node, Query, Space};
use crate::error::Cause;

pub(crate) struct Relaxer {
    labels: Labels,
    queue: RadixQueue,
    batch: Vec<Node>,
    /// Begins with the nodes whose distance the last expansion improved, each with that distance.
    improved: Vec<(Node, Cost)>,
    meeting: Option<Found>,
}

impl Relaxer {
    pub fn new<G: Graph>(query: &Query<G>) -> Result<Self, Cause> {
        let mut labels = Labels::new(query.node_count());
        let improved = query.sources().filter(|&(node, cost)| labels.improve(node, cost)).collect();
        let queue = RadixQueue::default();
        let mut relaxer = Self { labels, queue, batch: Vec::new(), improved, meeting: None };
        relaxer.queue_improved(query, relaxer.improved.len())?;
        Ok(relaxer)
    }

    #[inline(always)]
    fn queue_improved<G: Graph>(&mut self, query: &Query<G>, count: usize) -> Result<(), Cause> {
        for &(node, distance) in &self.improved[..count] {
            if distance >= COST_LIMIT {
                return Err(Cause::Overflow);
            }
            let key = distance + query.estimate(node);
            if key < self.queue.key {
                return Err(Cause::InconsistentEstimate { node });
            }
            self.queue.push(key, node);
            if query.is_two_way()
                && let Some(rest) = self.labels.distance(query.twin(node))
                && let cost = (distance + rest.min(COST_LIMIT)) as Length
                && self.meeting.is_none_or(|best| cost < best.cost)
            {
                self.meeting = Some(Found { cost, node: query.original(node) });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_batch(&mut self, prefers_newest: bool) -> Option<()> {
        while self.batch.is_empty() {
            // The next node may be one that this node is about to queue.
            if prefers_newest {
                let node = self.queue.take_newest()?;
                self.batch.extend(self.labels.settle(node).then_some(node));
            } else {
                self.queue.take_least(|node| {
                    if self.labels.settle(node) {
                        self.batch.push(node);
                    }
                })?;
            }
        }
        Some(())
    }
}

/// The least cost from a query's start to its goal, by Dijkstra whatever its own algorithm is.
pub(crate) fn least_cost<G: Graph>(query: &Query<G>) -> Result<Option<Length>, Cause> {
    let (mut labels, mut queue) = (Labels::new(query.node_count()), RadixQueue::default());
    for (node, cost) in query.sources().filter(|&(node, cost)| labels.improve(node, cost)) {
        queue.push(cost, node);
    }
    while let Some(node) = queue.take_newest() {
        let distance = queue.key;
        if distance >= COST_LIMIT {
            return Err(Cause::Overflow);
        } else if query.is_goal(node) {
            return Ok(Some(distance as Length));
        } else if labels.settle(node) {
            query.try_edges_from(node, |next, cost| {
                if labels.improve(next, distance + cost) {
                    queue.push(distance + cost, next);
                }
            })?;
        }
    }
    Ok(None)
}

#[cold]
fn grow(improved: &mut Vec<(Node, Cost)>) {
    improved.resize(2 * improved.len() + 64, (0, 0));
}

impl<G: Graph> Space<G> for Relaxer {
    #[inline(always)]
    fn next_batch(&mut self, query: &Query<G>) -> Result<Batch<'_>, Ending> {
        let started = !self.batch.is_empty();
        self.batch.clear();
        if self.fill_batch(query.algorithm.prefers_newest()).is_none() {
            return Err(Ending::Exhausted(self.meeting));
        }
        let key = self.queue.key;
        // A path not yet seen leaves both fronts, so it costs at least twice the key. Stopping
        // where the fronts first touch would be too soon.
        if let Some(best) = self.meeting.filter(|best| started && 2 * key >= best.cost as Cost) {
            return Err(Ending::Met(best));
        }
        Ok(query.batch(key, &self.batch))
    }

    #[inline(always)]
    fn expand(&mut self, query: &Query<G>) -> Result<(), Cause> {
        let mut count = 0;
        for &node in &self.batch {
            let distance = self.labels.distance(node).unwrap_or_default();
            query.try_edges_from(
                node,
                #[inline(always)]
                |next, cost| {
                    if count == self.improved.len() {
                        grow(&mut self.improved);
                    }
                    // Writing every offer and keeping only the better ones takes no branch.
                    self.improved[count] = (next, distance + cost);
                    count += usize::from(self.labels.improve(next, distance + cost));
                },
            )?;
        }
        self.queue_improved(query, count)
    }
}
