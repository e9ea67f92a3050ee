//! The shortest-path tree. Close up it is whole; from afar, the branches that lead to a lattice
//! of cells stand for it, as the rivers on a map stand for every stream.

use super::GridRun;
use super::raster::{Square, square};
use crate::grid::Point;
use crate::paint::{Viewport, between};
use crate::search::NEVER;
use fixedbitset::FixedBitSet;

/// The least spacing of the lattice, in CSS pixels.
const SPACING: f64 = 14.0;

/// Roughly the most links to draw.
const BUDGET: f64 = 60_000.0;

/// A piece of the line from a cell to its parent.
pub(super) struct Dab {
    pub square: Square,
    /// The step that settles the cell.
    pub step: u32,
}

/// The tree for one viewport. It serves every step.
pub(super) fn dabs(run: &GridRun, view: &Viewport) -> Vec<Dab> {
    let mut dabs: Vec<Dab> = Vec::new();
    let side = (view.scale / 12.0).clamp(1.0, 2.0 * view.ratio).round();
    let per_link = (view.scale / side).ceil();
    let [columns, rows] = view.visible(run);
    // Each lattice cell brings a branch about as long as the spacing.
    let spacing = (SPACING / view.cell_size())
        .max((columns.len() * rows.len()) as f64 / BUDGET)
        .ceil() as u32;
    let lattice = |cells: &std::ops::Range<u32>| {
        let spacing = spacing.min(cells.len() as u32).max(1);
        (cells.start.next_multiple_of(spacing)..cells.end).step_by(spacing as usize)
    };
    let mut seen = FixedBitSet::with_capacity(run.query.node_count());
    for seed in lattice(&rows).flat_map(|y| lattice(&columns).map(move |x| Point { x, y })) {
        let (mut node, mut child) = (run.first_reached(run.grid().cells.layout.node(seed)), seed);
        while run.settled_at(node) != NEVER
            && columns.contains(&child.x)
            && rows.contains(&child.y)
            && dabs.len() < 4 * BUDGET as usize
            && !seen.put(node as usize)
            && let Some(next) = run.parent(node, run.len())
        {
            let parent = run.query.place(next);
            for dab in 0..per_link as u32 {
                let square = square(
                    between(view.centre(child), view.centre(parent), f64::from(dab) / per_link),
                    side,
                );
                if dabs.last().is_none_or(|last| last.square != square) {
                    dabs.push(Dab { square, step: run.settled_at(node) });
                }
            }
            (node, child) = (next, parent);
        }
    }
    dabs
}
