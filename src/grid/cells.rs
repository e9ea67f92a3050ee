//! A grid's contents: a byte a cell, and a full weight beside it only where a byte is not enough.

use super::layout::Layout;
use super::{MAX_CELLS, Point};
use crate::error::{Cause, Result};
use crate::search::Node;

/// The terrain byte of a wall, and of the border.
pub(crate) const WALL: u8 = 0;

/// The low bits of a terrain byte: its cost from 1 to 9 or, beside a weight, its shade.
pub(crate) const SHADE: u8 = 0x0f;

/// The terrain byte of water. Cells join only if their bits above [`SHADE`] agree.
pub(crate) const WATER: u8 = 0x11;

/// Whether a move from the open terrain `here` may enter `there`.
#[inline(always)]
pub(super) fn joins(here: u8, there: u8) -> bool {
    there.wrapping_sub(here & !SHADE | 1) < SHADE
}

/// [`Cells::cost`] for a loop that keeps the two arrays at hand.
#[inline(always)]
pub(super) fn cost_in(terrain: &[u8], weights: &[u32], node: Node) -> u32 {
    weights.get(node as usize).copied().unwrap_or_else(|| u32::from(terrain[node as usize] & SHADE))
}

/// What one pass over all the cells finds.
#[derive(Debug)]
pub(crate) struct Survey {
    /// The least and greatest cost of a cell that is not a wall.
    pub cost_range: (u32, u32),
    pub has_water: bool,
    /// How many cells are not walls.
    pub open: u32,
}

/// Few enough cells to count in a byte.
const SURVEYED_AT_ONCE: usize = 240;

/// The least shade less one, the greatest, all bits, and how many cells are open. A loop for each
/// becomes vector code, and a browser optimises a function only between calls.
#[inline(never)]
fn survey_piece(piece: &[u8]) -> [u8; 4] {
    [
        // Subtracting one sends walls to the top of the range.
        piece.iter().fold(u8::MAX, |least, byte| least.min((byte & SHADE).wrapping_sub(1))),
        piece.iter().fold(0, |greatest, byte| greatest.max(byte & SHADE)),
        piece.iter().fold(0, |bits, byte| bits | byte),
        piece.iter().map(|&byte| u8::from(byte != WALL)).sum(),
    ]
}

#[derive(Clone, Debug, Eq, PartialEq)]
pub(crate) struct Cells {
    pub layout: Layout,
    pub terrain: Vec<u8>,
    /// Empty while every cost is from 1 to 9.
    pub weights: Vec<u32>,
}

impl Cells {
    /// A grid of walls, or a refusal before anything is allocated.
    pub fn new(width: u64, height: u64) -> Result<Self> {
        Self::check_size(width, height)?;
        let layout = Layout::new(width as u32, height as u32);
        Ok(Self { layout, terrain: vec![WALL; layout.len], weights: Vec::new() })
    }

    pub fn check_size(width: u64, height: u64) -> Result<()> {
        match width.saturating_mul(height) {
            0 => Err(Cause::BadSize.into()),
            cells if cells <= MAX_CELLS as u64 => Ok(()),
            _ => {
                let [width, height] =
                    [width, height].map(|side| side.try_into().unwrap_or(u32::MAX));
                Err(Cause::TooLarge { width, height }.into())
            }
        }
    }

    /// Sets a row from its terrain bytes.
    pub fn set_row(&mut self, y: u32, terrain: &[u8]) {
        self.layout.write_row(&mut self.terrain, y, terrain);
        if !self.weights.is_empty() {
            for (x, &byte) in (0..).zip(terrain) {
                self.weights[self.layout.node(Point { x, y }) as usize] = u32::from(byte & SHADE);
            }
        }
    }

    /// Sets a cell's cost; `None` is a wall.
    #[inline]
    pub fn set(&mut self, point: Point, cost: Option<u32>) {
        let node = self.layout.node(point) as usize;
        self.terrain[node] = cost.map_or(WALL, |cost| cost.clamp(1, 9) as u8);
        if self.weights.is_empty() && cost.is_some_and(|cost| !(1..=9).contains(&cost)) {
            self.weights = self.terrain.iter().map(|&byte| u32::from(byte & SHADE)).collect();
        }
        if let Some(weight) = self.weights.get_mut(node) {
            *weight = cost.unwrap_or(0);
        }
    }

    pub fn set_water(&mut self, point: Point) {
        self.set(point, Some(1));
        self.terrain[self.layout.node(point) as usize] = WATER;
    }

    /// A cell's cost; `None` is a wall.
    #[inline]
    pub fn get(&self, point: Point) -> Option<u32> {
        let node = self.layout.node(point);
        (!self.is_wall(node)).then(|| self.cost(node))
    }

    pub fn is_water(&self, node: Node) -> bool {
        self.terrain[node as usize] == WATER
    }

    pub fn is_wall(&self, node: Node) -> bool {
        self.terrain[node as usize] == WALL
    }

    /// The cost of entering a cell that is not a wall.
    #[inline]
    pub fn cost(&self, node: Node) -> u32 {
        cost_in(&self.terrain, &self.weights, node)
    }

    pub fn survey(&self) -> Survey {
        let (mut least, mut greatest, mut bits, mut open) = (u8::MAX, 0, 0, 0);
        for piece in self.terrain.chunks(SURVEYED_AT_ONCE) {
            let [piece_least, piece_greatest, piece_bits, piece_open] = survey_piece(piece);
            (least, greatest) = (least.min(piece_least), greatest.max(piece_greatest));
            (bits, open) = (bits | piece_bits, open + u32::from(piece_open));
        }
        let (least, greatest) = if self.weights.is_empty() {
            (u32::from(least) + 1, u32::from(greatest))
        } else {
            let costs = self.weights.iter().zip(&self.terrain);
            costs.fold((u32::MAX, 0), |(least, greatest), (&cost, &byte)| {
                (least.min(if byte == WALL { u32::MAX } else { cost }), greatest.max(cost))
            })
        };
        Survey { cost_range: (least.min(greatest), greatest), has_water: bits > SHADE, open }
    }

    /// Spreads the weights over shades 1 to 9, so that the terrain can be painted from its bytes.
    /// Weights that the bytes can hold are moved into them.
    pub fn shade_weights(&mut self) {
        if self.weights.is_empty() {
            return;
        }
        let fits = |(&byte, weight)| byte == WALL || (1..=9).contains(weight);
        if self.terrain.iter().zip(&self.weights).all(fits) {
            for (byte, weight) in self.terrain.iter_mut().zip(std::mem::take(&mut self.weights)) {
                *byte = *byte & !SHADE | weight as u8;
            }
            return;
        }
        const FRACTION_BITS: u32 = 28;
        const HALF: u32 = 1 << (FRACTION_BITS - 1);
        let greatest = self.weights.iter().fold(9, |greatest, &weight| greatest.max(weight));
        let per_unit = (8 << FRACTION_BITS) / greatest;
        for (byte, &weight) in self.terrain.iter_mut().zip(&self.weights) {
            let shade = 1 + ((weight * per_unit + HALF) >> FRACTION_BITS) as u8;
            *byte = if matches!(*byte, WALL | WATER) { *byte } else { shade };
        }
    }
}
