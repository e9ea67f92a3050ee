//! The costs that the kernel may trust.

use crate::grid::{Cells, WALL};
use crate::search::{Node, SHORT_RISE};

pub(super) const DEAREST: u8 = SHORT_RISE as u8;

/// Each cell's cost until it is discovered, and then zero.
///
/// Invariants, which the kernel's unchecked reads rest on: no byte is above [`DEAREST`], and a cell
/// whose byte is not zero has all eight of its neighbours within the array. Bytes only ever go to zero.
pub(super) struct DigitCosts(Vec<u8>);

impl DigitCosts {
    /// `None` unless every cost is from 1 to 9, and the border is all wall.
    pub fn of(cells: &Cells) -> Option<Self> {
        let layout = &cells.layout;
        let dearest = cells.terrain.iter().fold(0, |dearest, &cost| cost.max(dearest));
        // No neighbour is further from its cell than the first cell is from the array's start, or
        // than the last cell is from its end. A strip has a last cell of its own, but no later one.
        let first = layout.node(crate::Point { x: 0, y: 0 }) as usize;
        let last = layout.node(crate::Point { x: layout.width - 1, y: layout.height - 1 }) as usize;
        let margins = [&cells.terrain[..first], &cells.terrain[last + 1..]];
        let is_walled =
            margins.iter().all(|bytes| bytes.iter().fold(WALL, |all, byte| all | byte) == WALL);
        (cells.weights.is_empty() && dearest <= DEAREST && is_walled)
            .then(|| Self(cells.terrain.clone()))
    }

    pub fn is_undiscovered(&self, node: Node) -> bool {
        self.0[node as usize] != WALL
    }

    /// Discovers a cell, and returns its cost, or zero if it was discovered already.
    pub fn take(&mut self, node: Node) -> u8 {
        std::mem::replace(&mut self.0[node as usize], WALL)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The bytes, for a caller that writes nothing but zeros.
    pub fn erasable(&mut self) -> (*mut u8, usize) {
        (self.0.as_mut_ptr(), self.0.len())
    }
}
