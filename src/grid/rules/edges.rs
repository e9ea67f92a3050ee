//! The edges of one state, as a list that lives on the stack unless it is long.

use crate::search::{Cost, Node};

/// Enough for runs of 4 to 10 cells both ways.
const FEW: usize = 14;

#[derive(Default)]
pub(crate) struct Edges {
    count: usize,
    few: [(Node, Cost); FEW],
    /// Empty, or else all of them.
    many: Vec<(Node, Cost)>,
}

impl Edges {
    #[inline]
    pub(super) fn push(&mut self, state: Node, cost: Cost) {
        match self.few.get_mut(self.count) {
            Some(slot) => *slot = (state, cost),
            None => self.spill(state, cost),
        }
        self.count += 1;
    }

    #[inline(never)]
    fn spill(&mut self, state: Node, cost: Cost) {
        if self.many.is_empty() {
            self.many = Vec::with_capacity(4 * FEW);
            self.many.extend_from_slice(&self.few);
        }
        self.many.push((state, cost));
    }

    #[inline]
    pub fn as_slice(&self) -> &[(Node, Cost)] {
        self.few.get(..self.count).unwrap_or(&self.many)
    }
}
