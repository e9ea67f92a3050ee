//! The settle order, inverted.

use super::{BLOCK, Graph, Node, Query};

/// Each node's step with its bits flipped, so that zeroed memory means [`NEVER`](super::NEVER).
pub(crate) struct Settled(Vec<u32>);

impl Settled {
    pub(super) fn new(node_count: usize) -> Self {
        Self(vec![0; node_count])
    }

    pub(super) fn mark(&mut self, first_step: usize, nodes: &[Node]) {
        for (&node, step) in nodes.iter().zip(first_step as u32..) {
            self.0[node as usize] = !step;
        }
    }

    /// The step that settles `node`, or `NEVER`.
    #[inline]
    pub fn at(&self, node: Node) -> u32 {
        !self.0[node as usize]
    }

    /// For each node of the block from `first`, the first step that settles a neighbour. `None` if
    /// the graph has no quick way to tell, or the search starts in the block.
    #[inline]
    pub(super) fn earliest_sources<G: Graph>(
        &self,
        query: &Query<G>,
        first: Node,
    ) -> Option<[u32; BLOCK]> {
        if query.sources().any(|(source, _)| source.wrapping_sub(first) < BLOCK as Node) {
            return None;
        }
        let original = query.original(first);
        let copy = &self.0[(first - original) as usize..][..query.graph.node_count()];
        Some(query.graph.greatest_at_sources(copy, original)?.map(|flipped| !flipped))
    }
}
