//! Distances with eight-way moves across open ground.

use crate::grid::Point;
use crate::search::Cost;

/// What moves cost on a grid of one cost.
#[derive(Clone, Copy)]
pub(crate) struct Octile {
    pub straight: Cost,
    pub diagonal: Cost,
}

impl Octile {
    #[inline(always)]
    pub fn cost(self, diagonals: u32, straights: u32) -> Cost {
        Cost::from(diagonals) * self.diagonal + Cost::from(straights) * self.straight
    }

    /// The cost across open ground.
    #[inline(always)]
    pub fn between(self, from: Point, to: Point) -> Cost {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        self.cost(across.min(down), across.abs_diff(down))
    }
}
