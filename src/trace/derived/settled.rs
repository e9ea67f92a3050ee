//! The settle order, inverted: an array for a search that covers its graph, and a hash table for
//! one that does not, so that a short run holds little memory however large the graph.

use crate::search::{BLOCK, Graph, NEVER, Node, Query};
use crate::trace::STEPS_PER_CALL;
use rustc_hash::FxHashMap;

/// The array is used once it has at most this many entries for each step.
const NODES_PER_STEP: usize = 64;

/// Just one of the two is filled.
#[derive(Default)]
pub(in crate::trace) struct Settled {
    /// Each node's step with its bits flipped, so that zeroed memory means [`NEVER`].
    dense: Vec<u32>,
    sparse: FxHashMap<Node, u32>,
}

#[inline(never)]
fn invert(dense: &mut [u32], nodes: &[Node], first: u32) {
    // In groups, since the loop's own work would otherwise be half of it.
    let (groups, rest) = nodes.as_chunks::<8>();
    let mut flipped = !first;
    let mut write = |&node: &Node| {
        dense[node as usize] = flipped;
        flipped -= 1;
    };
    groups.iter().for_each(|group| group.iter().for_each(&mut write));
    rest.iter().for_each(write);
}

impl Settled {
    pub(super) fn of(node_count: usize, order: &[Node]) -> Self {
        let mut settled = Self::default();
        settled.catch_up(node_count, order, 0);
        settled
    }

    /// Takes in the steps of `order` from `first` on.
    pub(super) fn catch_up(&mut self, node_count: usize, order: &[Node], mut first: usize) {
        if self.is_sparse() && order.len() >= node_count / NODES_PER_STEP {
            (*self, first) = (Self { dense: vec![0; node_count], ..Self::default() }, 0);
        }
        if self.is_sparse() {
            self.sparse.extend(order[first..].iter().copied().zip(first as u32..));
        } else {
            let firsts = (first as u32..).step_by(STEPS_PER_CALL);
            let pieces = order[first..].chunks(STEPS_PER_CALL).zip(firsts);
            pieces.for_each(|(nodes, first)| invert(&mut self.dense, nodes, first));
        }
    }

    pub(super) fn is_sparse(&self) -> bool {
        self.dense.is_empty()
    }

    /// The step that settles `node`, or `NEVER`.
    #[inline(always)]
    pub fn at(&self, node: Node) -> u32 {
        self.dense.get(node as usize).map_or_else(|| self.look_up(node), |flipped| !flipped)
    }

    #[inline(never)]
    fn look_up(&self, node: Node) -> u32 {
        self.sparse.get(&node).copied().unwrap_or(NEVER)
    }

    /// The steps that settle the block from `first`, if the array holds all of it.
    #[inline]
    pub(super) fn block(&self, first: Node) -> Option<[u32; BLOCK]> {
        Some(self.dense.get(first as usize..)?.first_chunk()?.map(|flipped| !flipped))
    }

    /// For each node of the block from `first`, the first step that settles a neighbour. `None` if
    /// the graph has no quick way to tell, or the search starts in the block.
    #[inline]
    pub(super) fn earliest_sources<G: Graph>(
        &self,
        query: &Query<G>,
        first: Node,
    ) -> Option<[u32; BLOCK]> {
        let block_edges = query.block_edges?;
        if query.sources().any(|(source, _)| source.wrapping_sub(first) < BLOCK as Node) {
            return None;
        }
        let original = query.original(first);
        let copy =
            self.dense.get((first - original) as usize..)?.get(..query.graph.node_count())?;
        Some(block_edges(&query.graph, copy, original)?.map(|flipped| !flipped))
    }
}
