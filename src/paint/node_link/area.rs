//! Boxes for labels, and the places around a node that one may take.

use crate::paint::{Spot, Viewport};

const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;
const SIDES: [Spot; 8] = [
    [1.0, 0.0],
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, 0.0],
    [DIAGONAL, -DIAGONAL],
    [DIAGONAL, DIAGONAL],
    [-DIAGONAL, -DIAGONAL],
    [-DIAGONAL, DIAGONAL],
];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Area {
    pub centre: Spot,
    pub half: [f64; 2],
}

impl Area {
    pub fn is_in(&self, view: &Viewport) -> bool {
        let corner = |sign: f64| [0, 1].map(|axis| self.centre[axis] + sign * self.half[axis]);
        view.overshoot(corner(-1.0)).max(view.overshoot(corner(1.0))) <= 0.0
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis]
        })
    }

    pub fn overlaps_any(&self, others: &[Self]) -> bool {
        others.iter().any(|other| self.overlaps(other))
    }

    pub fn count_of(&self, spots: impl IntoIterator<Item = Spot>, gap: f64) -> usize {
        spots.into_iter().filter(|&centre| self.overlaps(&Self { centre, half: [gap; 2] })).count()
    }

    /// A box of size `half` on each side of this one, `gap` away, from the most wanted side.
    pub fn around(&self, half: [f64; 2], gap: f64) -> [Self; 8] {
        SIDES.map(|side| {
            let push = |axis: usize| {
                side[axis] * (self.half[axis] + gap) + (side[axis] * 1.5).trunc() * half[axis]
            };
            Self { centre: [0, 1].map(|axis| self.centre[axis] + push(axis)), half }
        })
    }
}
