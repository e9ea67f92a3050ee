//! Distances in edges, whichever way those point. Layouts go by these rather than by weights, so
//! that changing a weight moves nothing.

use crate::network::Graph;
use crate::search::Node;

pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) fn neighbours(graph: &Graph, node: Node) -> impl Iterator<Item = Node> {
    graph.0.arcs.outgoing(node).iter().chain(graph.0.arcs.incoming(node)).map(|&(other, _)| other)
}

/// Fills in `hops` for the unreached nodes that `first` leads to, and lists those, nearest first.
pub(super) fn flood(graph: &Graph, first: Node, hops: &mut [u32]) -> Vec<Node> {
    let (mut order, mut taken) = (vec![first], 0);
    hops[first as usize] = 0;
    while let Some(&node) = order.get(taken) {
        taken += 1;
        for next in neighbours(graph, node) {
            if hops[next as usize] == UNREACHED {
                hops[next as usize] = hops[node as usize] + 1;
                order.push(next);
            }
        }
    }
    order
}
