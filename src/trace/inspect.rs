//! One node's state and history.

use super::{Label, Trace};
use crate::search::{NEVER, Node};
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
    /// The estimate of the rest, before any weight; 0 if the algorithm has none.
    pub estimate: f64,
    /// Its [key](super::Queued::key) with that distance, such as A*'s f.
    pub key: Option<f64>,
    /// The place that offered that distance.
    pub parent: Option<P>,
    /// Whether this is the node as the front from the goal sees it.
    pub backward: bool,
    /// Its discovery and then each improvement, over the whole run.
    pub changes: Vec<Change>,
    /// The number of steps taken once it has been expanded with its last distance, if it ever is.
    pub settled_after: Option<usize>,
}

impl<P> Inspection<P> {
    /// Of one place's states, the first to settle or, if none does, the first to be reached.
    pub(crate) fn foremost(states: Vec<Self>) -> Self {
        let order = |state: &Self| {
            let reached = state.changes.first().map(|change| change.taken);
            [state.settled_after, reached].map(|taken| taken.unwrap_or(usize::MAX))
        };
        states.into_iter().min_by_key(order).expect("a place has a state")
    }
}

/// A history is cut to this many changes, the latest ones.
const MOST_CHANGES: usize = 1000;

impl dyn Trace + '_ {
    /// One node after `taken` steps, with each node as `place` gives it.
    pub fn inspect<P>(&self, node: Node, taken: usize, place: &dyn Fn(Node) -> P) -> Inspection<P> {
        let before = |label: &Label| self.label(node, (label.since as usize).checked_sub(1)?);
        let labels = std::iter::successors(self.label(node, self.len()), before);
        let change = |label: Label| Change {
            taken: label.since as usize,
            distance: self.measure(label.distance),
        };
        let mut changes: Vec<Change> = labels.take(MOST_CHANGES).map(change).collect();
        changes.reverse();
        let (label, settled_at) = (self.label(node, taken), self.settling(node));
        let parent_step = label.and_then(|label| label.offered_by);
        Inspection {
            place: place(node),
            distance: label.map(|label| self.measure(label.distance)),
            estimate: self.measure(self.estimate(node)),
            key: label.map(|label| self.shown_key(node, label.distance, taken)),
            parent: parent_step.map(|step| place(self.expansion(step as usize).0)),
            backward: self.is_backward(node),
            changes,
            settled_after: (settled_at != NEVER).then(|| settled_at as usize + 1),
        }
    }
}
