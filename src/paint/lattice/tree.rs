//! The shortest-path tree. Close up it is whole; from afar, the branches that lead to evenly
//! spaced cells stand for it, as the rivers on a map stand for every stream.

use super::Lattice;
use super::raster::{Square, square};
use crate::grid::Point;
use crate::paint::{Spot, Viewport, between};
use crate::search::NEVER;
use fixedbitset::FixedBitSet;

/// The least spacing of those cells, in CSS pixels.
const SPACING: f64 = 14.0;

/// Roughly the most links to draw.
const BUDGET: f64 = 60_000.0;

/// A piece of the line from a cell to its parent.
pub(super) struct TreePixel {
    pub square: Square,
    /// The step that settles the cell.
    pub step: u32,
}

/// A tree's lines, as they are broken into pieces.
pub(super) struct Tracing {
    pub pixels: Vec<TreePixel>,
    pub pieces_per_move: f64,
    /// Of a piece, in device pixels.
    side: f64,
}

impl Tracing {
    pub fn new(view: &Viewport) -> Self {
        let side = (view.scale / 12.0).clamp(1.0, 2.0 * view.ratio).round();
        Self { pixels: Vec::new(), pieces_per_move: (view.scale / side).ceil(), side }
    }

    pub fn has_room(&self) -> bool {
        self.pixels.len() < 4 * BUDGET as usize
    }

    pub fn add(&mut self, spot: Spot, step: u32) {
        let square = square(spot, self.side);
        if self.pixels.last().is_none_or(|last| last.square != square) {
            self.pixels.push(TreePixel { square, step });
        }
    }
}

/// The tree for one viewport. It serves every step.
pub(super) fn pixels(lattice: Lattice, view: &Viewport) -> Vec<TreePixel> {
    let (trace, mut tracing) = (lattice.trace, Tracing::new(view));
    let [columns, rows] = view.visible(lattice.grid);
    // Each of them brings a branch about as long as the spacing.
    let spacing = (SPACING / view.cell_size())
        .max((columns.len() * rows.len()) as f64 / BUDGET)
        .ceil() as u32;
    let spaced = |cells: &std::ops::Range<u32>| {
        let spacing = spacing.min(cells.len() as u32).max(1);
        (cells.start.next_multiple_of(spacing)..cells.end).step_by(spacing as usize)
    };
    let mut seen = FixedBitSet::with_capacity(trace.len());
    for seed in spaced(&rows).flat_map(|y| spaced(&columns).map(move |x| Point { x, y })) {
        let (mut step, mut child) = (lattice.fold.first_expansion(lattice.site(seed)), seed);
        while step != NEVER
            && columns.contains(&child.x)
            && rows.contains(&child.y)
            && tracing.has_room()
            && !seen.put(step as usize)
            && let Some(parent_step) = trace.parent_step(step as usize)
        {
            let parent = lattice.cell(trace.expansion(parent_step as usize).0);
            // A straight run is one link.
            let pieces = tracing.pieces_per_move
                * f64::from(child.x.abs_diff(parent.x).max(child.y.abs_diff(parent.y)));
            for share in (0..pieces as u32).map(|piece| f64::from(piece) / pieces) {
                tracing.add(between(view.centre(child), view.centre(parent), share), step);
            }
            (step, child) = (parent_step, parent);
        }
    }
    tracing.pixels
}
