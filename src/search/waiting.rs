//! The head of the queue at any step, worked out from the record.

use super::{Algorithm, Cost, Graph, Node, Run};
use serde::Serialize;

/// A node waiting in the queue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Queued<P> {
    /// What is waiting.
    pub place: P,
    /// Its best distance so far.
    pub distance: f64,
    /// A*'s estimate of the rest; otherwise 0.
    pub estimate: f64,
    /// Whether it waits on the front from the goal.
    pub backward: bool,
}

/// What decides a waiting node's turn.
#[derive(Clone, Copy)]
struct Waiting {
    node: Node,
    key: Cost,
    offered_by: Option<u32>,
}

impl<G: Graph> Run<G> {
    /// The first `count` nodes of the queue, in the order in which it would give them up.
    pub fn queue_head(&self, taken: usize, count: usize) -> Vec<Queued<G::Place>> {
        self.head_of(&self.frontier_nodes(taken), taken, count)
    }

    pub(crate) fn head_of(
        &self,
        frontier: &[Node],
        taken: usize,
        count: usize,
    ) -> Vec<Queued<G::Place>> {
        let mut head: Vec<Waiting> = Vec::new();
        // A key only falls until its node settles, so one that settles too late needs no label.
        let least_key = |node| {
            self.len()
                .checked_sub(1)
                .map_or(0, |last| self.key_of(last.min(self.settled_at(node) as usize)))
        };
        for &node in frontier {
            if head.len() == count && head.last().is_none_or(|last| least_key(node) > last.key) {
                continue;
            }
            let Some(label) = self.label(node, taken) else { continue };
            let key = label.distance + self.query.estimate(node);
            let waiting = Waiting { node, key, offered_by: label.offered_by };
            if head.len() < count || head.last().is_some_and(|&last| self.precedes(waiting, last)) {
                head.insert(head.partition_point(|&other| self.precedes(other, waiting)), waiting);
                head.truncate(count);
            }
        }
        let describe = |Waiting { node, key, .. }| Queued {
            place: self.query.place(node),
            distance: self.query.distance(key - self.query.estimate(node)),
            estimate: self.query.distance(self.query.estimate(node)),
            backward: self.query.is_backward(node),
        };
        head.into_iter().map(describe).collect()
    }

    fn precedes(&self, a: Waiting, b: Waiting) -> bool {
        if a.key != b.key {
            return a.key < b.key;
        }
        let queued_earlier = match a.offered_by {
            _ if a.offered_by != b.offered_by => a.offered_by < b.offered_by,
            None => a.node < b.node,
            Some(step) => {
                let edges = self.edge_list(self.node_of(step as usize));
                let rank = |node| edges.iter().position(|&(next, _)| next == node);
                rank(a.node) < rank(b.node)
            }
        };
        queued_earlier != (self.query.algorithm == Algorithm::AStar)
    }
}
