//! The algorithms, and all that sets one apart from another.

use serde::{Deserialize, Serialize};

/// The order in which nodes are settled. All three find a cheapest path.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// By distance from the start.
    #[default]
    Dijkstra,
    /// By distance from the start plus a lower bound on the rest.
    AStar,
    /// By distance from the start and, at the same pace, by distance to the goal.
    Bidirectional,
}

impl Algorithm {
    /// Whether the key holds an estimate of the rest.
    pub(crate) fn is_informed(self) -> bool {
        self == Self::AStar
    }

    /// Whether a second front sets out from the goal.
    pub(crate) fn is_two_way(self) -> bool {
        self == Self::Bidirectional
    }

    /// Whether a tie goes to the node that was queued last.
    pub(crate) fn prefers_newest(self) -> bool {
        self == Self::AStar
    }
}
