//! Where each cell lives in a flat array.
//!
//! Every cell has eight neighbours in the array: a border of walls takes the place of bounds
//! tests. A narrow grid is stored row by row. A wide one is cut into vertical strips 16 cells
//! across, each stored row by row, so that a search's frontier, which touches every row, stays
//! within few cache lines and pages.

use super::Point;
use crate::search::{BLOCK, Node};

pub(crate) const STRIP: u32 = 16;

/// Up to this width the frontier fits the cache anyway, and plain rows are a little faster.
const WIDEST_PLAIN: u32 = 1024;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) struct Layout {
    pub width: u32,
    pub height: u32,
    /// From a cell to the one below.
    pub down: u32,
    /// The extra distance to the next cell across the edge of a strip; 0 for plain rows.
    hop: u32,
    origin: Node,
    pub len: usize,
}

impl Layout {
    pub fn new(width: u32, height: u32) -> Self {
        // Neighbouring rows share a border cell, and neighbouring strips share a border row.
        let (down, hop, origin, len) = if width <= WIDEST_PLAIN {
            (width + 1, 0, width + 2, (height + 2) * (width + 1) + 1)
        } else {
            let strip_len = (height + 1) * STRIP;
            (STRIP, strip_len - STRIP, strip_len + STRIP, (width / STRIP + 2) * strip_len + STRIP)
        };
        Self { width, height, down, hop, origin, len: len as usize }
    }

    pub fn is_striped(&self) -> bool {
        self.hop != 0
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        x < self.width && y < self.height
    }

    #[inline]
    pub fn node(&self, Point { x, y }: Point) -> Node {
        self.origin + y * self.down + x + x / STRIP * self.hop
    }

    #[inline]
    pub fn point(&self, node: Node) -> Point {
        let offset = node - self.origin;
        if self.is_striped() {
            let (strip, within) = (offset / (self.hop + STRIP), offset % (self.hop + STRIP));
            Point { x: strip * STRIP + within % STRIP, y: within / STRIP }
        } else {
            Point { x: offset % self.down, y: offset / self.down }
        }
    }

    /// What to add, wrapping, to reach the cells to the left, above, to the right and below.
    /// It depends only on `node % STRIP`.
    #[inline]
    pub fn offsets(&self, node: Node) -> [u32; 4] {
        let across = |edge| 1 + if node % STRIP == edge { self.hop } else { 0 };
        [across(0).wrapping_neg(), self.down.wrapping_neg(), across(STRIP - 1), self.down]
    }

    /// The cells to the left, above, to the right and below.
    #[inline]
    pub fn sides(&self, node: Node) -> [Node; 4] {
        self.offsets(node).map(|offset| node.wrapping_add(offset))
    }

    /// The greatest of `values` at the four sides of each node in a block, which starts at the
    /// edge of a strip if there are strips. `None` at either end of the array.
    #[inline]
    pub fn greatest_beside(&self, values: &[u32], first: Node) -> Option<[u32; BLOCK]> {
        let block =
            |offset| values.get(first.wrapping_add(offset) as usize..)?.first_chunk::<BLOCK>();
        let [left, above, right, below] = self.offsets(1).map(block);
        let (left, above, right, below) = (left?, above?, right?, below?);
        let mut greatest: [u32; BLOCK] =
            std::array::from_fn(|at| left[at].max(above[at]).max(right[at]).max(below[at]));
        if self.is_striped() {
            for edge in [0, STRIP - 1, STRIP, 2 * STRIP - 1] {
                let [left, _, right, _] =
                    self.sides(first + edge).map(|side| values.get(side as usize));
                let edge = edge as usize;
                greatest[edge] = *left?.max(right?).max(&above[edge]).max(&below[edge]);
            }
        }
        Some(greatest)
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    /// Copies a row of `array` out, 16 cells at a time. What follows its last cell is junk.
    pub fn read_row(&self, array: &[u8], y: u32, row: &mut [[u8; STRIP as usize]]) {
        for (x, target) in (0..).step_by(STRIP as usize).zip(row) {
            let cells = &array[self.node(Point { x, y }) as usize..];
            match cells.first_chunk() {
                Some(strip) => *target = *strip,
                None => target[..cells.len()].copy_from_slice(cells),
            }
        }
    }

    /// Copies a whole row into `array`.
    pub fn write_row(&self, array: &mut [u8], y: u32, row: &[u8]) {
        let mut at = self.node(Point { x: 0, y }) as usize;
        let mut rest = row;
        while self.is_striped()
            && let Some((strip, others)) = rest.split_first_chunk::<{ STRIP as usize }>()
        {
            array[at..][..strip.len()].copy_from_slice(strip);
            (at, rest) = (at + (STRIP + self.hop) as usize, others);
        }
        array[at..][..rest.len()].copy_from_slice(rest);
    }
}
