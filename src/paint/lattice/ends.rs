//! A ring for each start and a square for each goal.

use super::{Lattice, digits};
use crate::grid::Point;
use crate::paint::{Palette, Pen, Viewport};

/// More than this many would hide the search, so they are drawn no larger than their cells.
const FEW: usize = 8;

/// From afar, no more than this many are drawn.
const MOST: usize = 3000;

/// The cells of the starts, and those of the goals.
pub(super) struct Ends([Vec<Point>; 2]);

/// The width of a marker's line.
pub(super) fn weight(view: &Viewport) -> f64 {
    (view.cell_size() / 26.0).clamp(2.0, 3.0)
}

impl Ends {
    pub fn of(lattice: Lattice) -> Self {
        let width = lattice.grid.width();
        Self(lattice.trace.all_ends().map(|states| {
            let cells = states.into_iter().map(|state| lattice.cell(state));
            let mut indices: Vec<u32> = cells.map(|Point { x, y }| y * width + x).collect();
            indices.sort_unstable();
            indices.dedup();
            indices.into_iter().map(|index| Point { x: index % width, y: index / width }).collect()
        }))
    }

    /// Round a cost, or in the corner beside a distance.
    pub fn draw(&self, pen: &Pen, palette: &Palette) {
        let (view, cell) = (pen.view, pen.view.cell_size());
        let (shift, radius) = match digits::have_distances(&view) {
            true => (0.33 * view.scale, (cell * 0.09).clamp(5.0, 9.0)),
            false => (0.0, (cell * 0.42).max(5.0)),
        };
        for (cells, is_goal) in self.0.iter().zip([false, true]) {
            let is_dot = cells.len() > FEW && !digits::are_shown(&view);
            let radius = if is_dot { (cell * 0.16).max(1.0) } else { radius };
            let spots = cells.iter().map(|&cell| view.centre(cell).map(|at| at + shift));
            let spots: Vec<_> = spots.filter(|&spot| view.overshoot(spot) < view.scale).collect();
            pen.begin();
            for &spot in spots.iter().step_by(spots.len() / MOST + 1) {
                if is_goal {
                    pen.square(spot, radius * 0.95)
                } else {
                    pen.circle(spot, radius)
                };
            }
            if !digits::are_shown(&view) || shift > 0.0 {
                pen.fill(palette.casing);
            }
            if !is_dot {
                pen.cased(palette.path, palette.casing, weight(&view));
            }
        }
    }
}
