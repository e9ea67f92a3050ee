//! The algorithms, and all that sets one apart from another.

use serde::{Deserialize, Serialize};

/// The order in which nodes are taken from the queue.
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
    /// Breadth-first: by the number of edges from the start. It may miss the cheapest path.
    Bfs,
    /// Greedy best-first: by the estimate of the rest alone. It may miss the cheapest path.
    Greedy,
    /// In rounds, each of which takes the nodes that the last one improved. Edges may be negative.
    #[serde(rename = "bellman-ford")]
    BellmanFord,
    /// Jump point search: A* over only the cells at which a path may turn. It needs a grid of one
    /// cost and eight-way moves. Its path is cheapest, but a step off that path may have a longer
    /// distance than the least.
    Jps,
}

/// Which nodes accept an offer that beats their distance.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(crate) enum Improves {
    /// None: a node keeps the parent that reached it first.
    Nothing,
    /// Those that are still in the queue.
    Open,
    /// All, and one that has left the queue goes back in.
    Everything,
}

/// What a problem has that may break an algorithm's promise.
#[derive(Clone, Copy)]
pub(crate) struct Hazards {
    pub has_negative_edge: bool,
    /// The estimate is scaled up.
    pub is_inflated: bool,
    /// The estimate is someone's own, and may be too high.
    pub is_unchecked: bool,
}

impl Algorithm {
    /// Whether the key holds an estimate of the rest.
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::Jps)
    }

    /// Whether the key holds the distance so far.
    pub(crate) fn counts_distance(self) -> bool {
        self != Self::Greedy
    }

    /// Whether the queue is first in, first out, so that a node's key is its round.
    pub(crate) fn goes_in_rounds(self) -> bool {
        matches!(self, Self::Bfs | Self::BellmanFord)
    }

    /// Whether a second front sets out from the goal.
    pub(crate) fn is_two_way(self) -> bool {
        self == Self::Bidirectional
    }

    /// Whether a tie goes to the node that was queued last.
    pub(crate) fn prefers_newest(self) -> bool {
        self.is_informed()
    }

    /// Whether the search treats a node's distance as final once it has taken that node.
    pub(crate) fn settles(self) -> bool {
        self != Self::BellmanFord
    }

    pub(crate) fn improves(self, hazards: Hazards) -> Improves {
        match self {
            Self::Bfs | Self::Greedy => Improves::Nothing,
            Self::BellmanFord => Improves::Everything,
            Self::AStar if !hazards.is_inflated && !hazards.has_negative_edge => {
                Improves::Everything
            }
            _ => Improves::Open,
        }
    }

    /// Whether whatever it finds is sure to be cheapest.
    pub(crate) fn is_exact(self, hazards: Hazards) -> bool {
        match self {
            Self::Bfs | Self::Greedy => false,
            Self::BellmanFord | Self::Jps => true,
            Self::Dijkstra | Self::Bidirectional => !hazards.has_negative_edge,
            Self::AStar => {
                !(hazards.has_negative_edge || hazards.is_inflated || hazards.is_unchecked)
            }
        }
    }
}
