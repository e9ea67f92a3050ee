//! One node's state and history, worked out from the record.

use super::{Graph, NEVER, Node, Run};
use serde::Serialize;

/// A node's distance being set or improved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Change {
    /// The number of steps taken once it has happened.
    pub taken: usize,
    /// The new distance.
    pub distance: f64,
}

/// One node as it stands after some number of steps, and its whole history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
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

impl<G: Graph> Run<G> {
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
