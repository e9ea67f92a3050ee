//! The head of the queue at any step.

use super::{Label, Trace, Turn};
use crate::search::{Length, Node};
use serde::Serialize;

/// A node waiting in the queue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Queued<P> {
    /// What is waiting.
    pub place: P,
    /// Its best distance so far.
    pub distance: f64,
    /// The estimate of the rest, before any weight; 0 if the algorithm has none.
    pub estimate: f64,
    /// What the queue is ordered by: the distance, plus A*'s weighted estimate; the estimate alone
    /// in greedy search; and the round, from 0, in breadth-first search and Bellman-Ford.
    pub key: f64,
    /// Whether it waits on the front from the goal.
    pub backward: bool,
}

/// What decides a waiting node's turn.
#[derive(Clone, Copy)]
struct Waiting {
    node: Node,
    key: Length,
    label: Label,
    turn: Option<Turn>,
}

impl dyn Trace + '_ {
    /// The first `count` of the nodes that are `open` after `taken` steps, in the queue's order.
    pub fn queue_head<P>(
        &self,
        open: &[Node],
        taken: usize,
        count: usize,
        place: &dyn Fn(Node) -> P,
    ) -> Vec<Queued<P>> {
        let describe = |Waiting { node, label, .. }| Queued {
            place: place(node),
            distance: self.measure(label.distance),
            estimate: self.measure(self.estimate(node)),
            key: self.shown_key(node, label.distance, taken),
            backward: self.is_backward(node),
        };
        self.first_waiting(open, taken, count).into_iter().map(describe).collect()
    }

    /// What the queue orders `node` by after `taken` steps, when it has `distance`.
    pub fn shown_key(&self, node: Node, distance: Length, taken: usize) -> f64 {
        let key = || self.measure_key(self.key(node, distance));
        self.turn(node, taken).map_or_else(key, |turn| turn.round.into())
    }

    fn first_waiting(&self, open: &[Node], taken: usize, count: usize) -> Vec<Waiting> {
        let mut head: Vec<Waiting> = Vec::new();
        for &node in open {
            if head.len() == count && head.last().is_none_or(|last| self.least_key(node) > last.key)
            {
                continue;
            }
            let Some(label) = self.label(node, taken) else { continue };
            let (key, turn) = (self.key(node, label.distance), self.turn(node, taken));
            let waiting = Waiting { node, key, label, turn };
            if head.len() < count || head.last().is_some_and(|&last| self.precedes(waiting, last)) {
                head.insert(head.partition_point(|&other| self.precedes(other, waiting)), waiting);
                head.truncate(count);
            }
        }
        head
    }

    fn precedes(&self, a: Waiting, b: Waiting) -> bool {
        if a.turn != b.turn {
            return a.turn < b.turn;
        }
        if a.key != b.key {
            return a.key < b.key;
        }
        let queued_earlier = match a.label.offered_by {
            step if step != b.label.offered_by => step < b.label.offered_by,
            None => a.node < b.node,
            Some(step) => {
                let ((_, base), edges) =
                    (self.expansion(step as usize), self.relaxed(step as usize));
                let rank = |Waiting { node, label, .. }| {
                    edges.iter().position(|&edge| edge == (node, label.distance - base))
                };
                rank(a) < rank(b)
            }
        };
        queued_earlier != self.algorithm().prefers_newest()
    }
}
