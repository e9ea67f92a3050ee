//! A search's tree in flat arrays. A branch is as thick as the number of steps that descend from it,
//! so the main routes stand out as a leaf's veins do.

use crate::network::Adjacency;
use crate::search::{NEVER, Node};
use crate::trace::Fold;

/// A step, as the edge by which it was reached.
#[derive(Clone, Copy)]
pub(super) struct Vein {
    pub step: u32,
    /// Its distance as a share of the greatest, from 0 to 255.
    pub shade: u8,
    /// The fourth root of the share of all steps that descend from it, from 0 to 255.
    pub girth: u8,
}

pub(super) struct Veins {
    /// By step: its node, and its parent's step or [`NEVER`].
    steps: Vec<(Node, u32)>,
    by_node: Adjacency<Vein>,
}

impl Veins {
    pub fn of(fold: Fold) -> Self {
        const FULL: f32 = u8::MAX as f32;
        let (trace, count) = (fold.trace, fold.trace.len());
        let per_length = FULL / trace.farthest() as f32;
        let read = |step| {
            let ((state, distance), parent) = (trace.expansion(step), trace.parent_step(step));
            ((fold.site(state), parent.unwrap_or(NEVER)), (distance as f32 * per_length) as u8)
        };
        let (steps, shades): (Vec<(Node, u32)>, Vec<u8>) = (0..count).map(read).unzip();
        let mut loads = vec![0_u32; count];
        for (step, &(_, parent)) in steps.iter().enumerate().rev().filter(|it| it.1.1 != NEVER) {
            loads[parent as usize] += loads[step] + 1;
        }
        let veins = steps.iter().enumerate().map(|(step, &(node, parent))| {
            let girth = ((loads[step] as f32 / count as f32).sqrt().sqrt() * FULL) as u8;
            let from = steps.get(parent as usize).map_or(node, |parent| parent.0);
            (node, from, Vein { step: step as u32, shade: shades[step], girth })
        });
        let by_node = Adjacency::new(trace.node_count() / fold.layers() as usize, veins);
        Self { steps, by_node }
    }

    /// The steps that expand a node, in order, each with its parent's node or else its own.
    #[inline]
    pub fn leading_to(&self, node: Node) -> &[(Node, Vein)] {
        self.by_node.outgoing(node)
    }

    /// The first step that expands a node, or [`NEVER`], and its shade then.
    #[inline]
    pub fn first(&self, node: Node) -> (u32, u8) {
        self.leading_to(node).first().map_or((NEVER, 0), |(_, vein)| (vein.step, vein.shade))
    }

    /// The node of `step`, and then those of its ancestors.
    pub fn lineage(&self, step: u32) -> impl Iterator<Item = Node> {
        let at = |step: u32| self.steps.get(step as usize);
        std::iter::successors(at(step), move |child| at(child.1)).map(|&(node, _)| node)
    }
}
