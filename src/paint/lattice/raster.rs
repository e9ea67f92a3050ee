//! The pixels of a grid: its cells, the tree and the frontier.

use super::samples::Samples;
use super::tree::TreePixel;
use super::{Lattice, LatticeLook};
use crate::paint::{Palette, Rgb, Spot, Viewport, mix, pixel};

/// The left, top, right and bottom of a square of pixels.
pub(super) type Square = [i32; 4];

pub(super) fn square([x, y]: Spot, side: f64) -> Square {
    let (near, far) = (0.5 - side / 2.0, 0.5 + side / 2.0);
    [x + near, y + near, x + far, y + far].map(|edge| edge.floor() as i32)
}

pub(super) struct Raster<'a> {
    pixels: &'a mut [u32],
    view: Viewport,
}

impl<'a> Raster<'a> {
    pub fn new(pixels: &'a mut Vec<u32>, view: Viewport) -> Self {
        pixels.resize((view.width * view.height) as usize, 0);
        Self { pixels, view }
    }

    #[inline(never)]
    pub fn cells(&mut self, samples: &Samples, taken: usize, palette: &Palette) {
        let (Samples { across, down, .. }, width) = (samples, self.view.width as usize);
        let mut colors = vec![0; across.cells.len()];
        let mut done = 0;
        for (index, &row) in down.samples.iter().enumerate() {
            let start = (down.first + index) * width + across.first;
            let end = start + across.samples.len();
            self.pixels[done..start].fill(pixel(palette.background));
            done = end;
            if index > 0 && down.samples[index - 1] == row {
                self.pixels.copy_within(start - width..end - width, start);
            } else if colors.len() == across.samples.len() {
                samples.color_row(row as usize, taken as u32, &mut self.pixels[start..end]);
            } else {
                samples.color_row(row as usize, taken as u32, &mut colors);
                for (target, &sample) in self.pixels[start..end].iter_mut().zip(&across.samples) {
                    *target = colors[sample as usize];
                }
            }
        }
        self.pixels[done..].fill(pixel(palette.background));
    }

    /// Marks every frontier cell at least two pixels wide, so that it is a line at any zoom. A cell
    /// that one front has settled while it waits on the other gets only a dot in its corner.
    #[inline(never)]
    pub fn frontier(&mut self, lattice: Lattice, look: &LatticeLook, palette: &Palette) {
        let view = self.view;
        let outline = (view.scale / 30.0).clamp(view.ratio, 2.0 * view.ratio).round();
        let side = if view.cell_size() >= 9.0 {
            view.scale - 2.0 * outline
        } else {
            view.scale.max(2.0 * view.ratio)
        };
        let fold = lattice.fold;
        let mark = |&state| {
            let [x, y] = view.centre(lattice.cell(state));
            if fold.layers() > 1 && (fold.first_expansion(fold.site(state)) as usize) < look.taken {
                let inset = 0.34 * view.scale;
                (view.cell_size() >= 9.0).then(|| square([x + inset, y - inset], side * 0.18))
            } else {
                Some(square([x, y], side))
            }
        };
        let mut squares: Vec<Square> = look.open.iter().filter_map(mark).collect();
        squares.dedup();
        for (margin, color) in [(outline as i32, palette.casing), (0, palette.frontier)] {
            squares.iter().for_each(|&square| self.fill(square, margin, color));
        }
    }

    /// Draws the part of the shortest-path tree that exists by now.
    pub fn tree(&mut self, tree: &[TreePixel], taken: usize, palette: &Palette) {
        let color = mix(palette.path, palette.by_distance(0.5), 0.25);
        tree.iter()
            .filter(|piece| (piece.step as usize) < taken)
            .for_each(|piece| self.fill(piece.square, 0, color));
    }

    #[inline]
    pub fn fill(&mut self, [left, top, right, bottom]: Square, margin: i32, color: Rgb) {
        let clip = |from: i32, to: i32, limit: u32| {
            let [from, to] = [from.saturating_sub(margin), to.saturating_add(margin)]
                .map(|edge| edge.clamp(0, limit as i32) as usize);
            from..to
        };
        let columns = clip(left, right, self.view.width);
        for row in clip(top, bottom, self.view.height) {
            self.pixels[row * self.view.width as usize..][columns.clone()].fill(pixel(color));
        }
    }
}
