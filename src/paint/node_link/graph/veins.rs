//! A search's tree in flat arrays. A branch is as thick as the number of steps that descend from it,
//! so the main routes stand out as a leaf's veins do.

use crate::search::{NEVER, Node};
use crate::trace::Fold;

/// One step, and the edge by which it was reached.
#[derive(Clone, Copy)]
pub(super) struct Vein {
    pub node: Node,
    /// An earlier step, or [`NEVER`].
    pub parent: u32,
    /// The steps that descend from it.
    pub load: u32,
    /// Its distance as a share of the greatest, from 0 to 255.
    pub shade: u8,
}

pub(super) struct Veins {
    pub steps: Vec<Vein>,
    /// By node: the first step that expands it, or [`NEVER`], and its shade then.
    pub firsts: Vec<(u32, u8)>,
}

impl Veins {
    pub fn of(fold: Fold) -> Self {
        let trace = fold.trace;
        let per_length = f32::from(u8::MAX) / trace.farthest() as f32;
        let vein = |step| {
            let ((state, distance), parent) = (trace.expansion(step), trace.parent_step(step));
            let shade = (distance as f32 * per_length) as u8;
            Vein { node: fold.site(state), parent: parent.unwrap_or(NEVER), load: 0, shade }
        };
        let mut steps: Vec<Vein> = (0..trace.len()).map(vein).collect();
        let mut firsts = vec![(NEVER, 0); trace.node_count() / fold.layers() as usize];
        for step in (0..steps.len()).rev() {
            let Vein { node, parent, load, shade } = steps[step];
            firsts[node as usize] = (step as u32, shade);
            if let Some(parent) = steps.get_mut(parent as usize) {
                parent.load += load + 1;
            }
        }
        Self { steps, firsts }
    }

    /// The node of `step`, and then those of its ancestors.
    pub fn lineage(&self, step: u32) -> impl Iterator<Item = Node> {
        let vein = |step: u32| self.steps.get(step as usize);
        std::iter::successors(vein(step), move |child| vein(child.parent)).map(|vein| vein.node)
    }
}
