//! Why a step happened and what it did, worked out from the record.

use super::{Algorithm, Cost, Graph, NEVER, Node, Run, Step};
use serde::Serialize;

/// What became of an offer to a neighbour.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The neighbour had not been reached before.
    New,
    /// It beat the neighbour's distance.
    Better,
    /// It did not beat the neighbour's distance.
    NoBetter,
    /// The neighbour's distance was already final.
    Settled,
}

/// One relaxed edge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Offer<P> {
    /// The neighbour.
    pub place: P,
    /// The edge's cost.
    pub cost: f64,
    /// The settled node's distance plus `cost`.
    pub total: f64,
    /// The neighbour's distance before this offer.
    pub previous: Option<f64>,
    /// What became of the offer.
    pub verdict: Verdict,
}

/// A node waiting in the queue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// A step with its arithmetic.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation<P> {
    /// The step itself.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Settled<P>"))]
    pub step: Step<P>,
    /// A*'s estimate of the rest; otherwise 0.
    pub estimate: f64,
    /// Whether it settled the goal, and so made no offers.
    pub reached_goal: bool,
    /// The edges it relaxed, in order.
    pub offers: Vec<Offer<P>>,
}

/// A node's distance being set or improved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Change {
    /// The number of steps taken once it has happened.
    pub taken: usize,
    /// The new distance.
    pub distance: f64,
}

/// One node as it stands after some number of steps, and its whole history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection<P> {
    /// The node's place.
    pub place: P,
    /// Its best distance so far, if it has been discovered.
    pub distance: Option<f64>,
    /// A*'s estimate of the rest; otherwise 0.
    pub estimate: f64,
    /// The place that offered that distance.
    pub parent: Option<P>,
    /// Whether this is the node as the front from the goal sees it.
    pub backward: bool,
    /// Its discovery and then each improvement, over the whole run.
    pub changes: Vec<Change>,
    /// The number of steps taken once it has settled, if it ever does.
    pub settled_after: Option<usize>,
}

/// What decides a waiting node's turn.
#[derive(Clone, Copy)]
struct Waiting {
    node: Node,
    key: Cost,
    offered_by: Option<u32>,
}

impl<G: Graph> Run<G> {
    /// Explains step `index`.
    pub fn explain(&self, index: usize) -> Option<Explanation<G::Place>> {
        let step = self.step(index)?;
        let (node, distance) = (self.node_of(index), self.distance_of(index));
        let reached_goal = index as u32 >= self.expanded;
        let edges = if reached_goal { Vec::new() } else { self.edge_list(node) };
        let offers = edges.iter().map(|&(next, cost)| {
            let previous = self.label(next, index).map(|label| label.distance);
            let verdict = match previous {
                _ if self.settled_at(next) <= index as u32 => Verdict::Settled,
                None => Verdict::New,
                Some(previous) if distance + cost < previous => Verdict::Better,
                Some(_) => Verdict::NoBetter,
            };
            Offer {
                place: self.query.place(next),
                cost: self.query.distance(cost),
                total: self.query.distance(distance + cost),
                previous: previous.map(|previous| self.query.distance(previous)),
                verdict,
            }
        });
        let estimate = self.query.distance(self.query.estimate(node));
        Some(Explanation { step, estimate, reached_goal, offers: offers.collect() })
    }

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

    fn edge_list(&self, node: Node) -> Vec<(Node, Cost)> {
        let mut edges = Vec::new();
        self.query.edges_from(node, |next, cost| edges.push((next, cost)));
        edges
    }

    /// Of a node and its twin, the one that a front reaches first.
    pub(crate) fn first_reached(&self, node: Node) -> Node {
        let twin = self.query.twin(node);
        let sooner = self.query.is_two_way() && self.queued_after(twin) < self.queued_after(node);
        if sooner { twin } else { node }
    }

    pub(crate) fn inspect_node(&self, node: Node, taken: usize) -> Inspection<G::Place> {
        // Each label was the best until the step that offered the next, so walk back through them.
        let mut changes = Vec::new();
        let mut label = self.label(node, self.len());
        while let Some(current) = label {
            let taken = current.offered_by.map_or(0, |step| step as usize + 1);
            changes.insert(0, Change { taken, distance: self.query.distance(current.distance) });
            label = current.offered_by.and_then(|step| self.label(node, step as usize));
        }
        let settled_at = self.settled_at(node);
        Inspection {
            place: self.query.place(node),
            distance: self.label(node, taken).map(|label| self.query.distance(label.distance)),
            estimate: self.query.distance(self.query.estimate(node)),
            parent: self.parent(node, taken).map(|parent| self.query.place(parent)),
            backward: self.query.is_backward(node),
            changes,
            settled_after: (settled_at != NEVER).then(|| settled_at as usize + 1),
        }
    }
}
