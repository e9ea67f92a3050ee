//! Distances in edges, whichever way those point. Layouts go by these rather than by weights, so
//! that changing a weight moves nothing.

use crate::network::{Adjacency, Graph};
use crate::search::Node;

pub(super) const UNREACHED: u32 = u32::MAX;

/// A graph without its weights and directions, which stays in the cache from one flood to the next.
pub(super) struct Neighbours(Adjacency<()>);

impl Neighbours {
    pub fn new(graph: &Graph) -> Self {
        Self::joining(graph.node_count(), graph.edges().map(|edge| (edge.from, edge.to)))
    }

    pub fn joining(nodes: usize, edges: impl Iterator<Item = (Node, Node)> + Clone) -> Self {
        Self(Adjacency::new(nodes, edges.flat_map(|(from, to)| [(from, to, ()), (to, from, ())])))
    }

    pub fn of(&self, node: Node) -> impl Iterator<Item = Node> {
        self.0.outgoing(node).iter().map(|&(other, ())| other)
    }

    /// Fills in `hops` for the unreached nodes that `first` leads to, and lists those, nearest first.
    pub fn flood(&self, first: Node, hops: &mut [u32]) -> Vec<Node> {
        let (mut order, mut taken) = (vec![first], 0);
        hops[first as usize] = 0;
        while let Some(&node) = order.get(taken) {
            taken += 1;
            for next in self.of(node) {
                if hops[next as usize] == UNREACHED {
                    hops[next as usize] = hops[node as usize] + 1;
                    order.push(next);
                }
            }
        }
        order
    }
}
