//! The cells under the pane's pixels, each with the step that settles it and its two colours.
//!
//! Sampling a large grid touches memory all over it, so that is done once per viewport. A seek
//! then only chooses between the two colours, at a cost that does not depend on the grid's size.

use super::{Lattice, Marking};
use crate::grid::{Point, SHADE, WALL, WATER};
use crate::paint::{Palette, Rgb, Viewport, mix, pixel};
use crate::search::Node;
use crate::trace::Sample;
use fixedbitset::FixedBitSet;

const BANDS: usize = 128;
const TERRAINS: usize = 32;

/// Sampling goes down this many columns at a time, which follows a wide grid's strips.
const COLUMNS_AT_ONCE: usize = 32;

/// The cells under one axis of the pane.
pub(super) struct Axis {
    /// The first pixel that is on the grid.
    pub first: usize,
    /// The distinct cells sampled.
    pub cells: Vec<u32>,
    /// For each pixel from `first`, an index into `cells`.
    pub samples: Vec<u32>,
}

impl Axis {
    fn new(pixels: u32, offset: f64, scale: f64, cell_count: u32) -> Self {
        let start = offset.round();
        // A grid thinner than a pixel still gets one.
        let end = (offset + f64::from(cell_count) * scale).round().max(start + 1.0);
        let first = (start as u32).min(pixels);
        let (mut cells, mut samples) = (Vec::new(), Vec::new());
        for pixel in first..(end as u32).min(pixels) {
            let cell = (((f64::from(pixel) + 0.5 - offset) / scale) as u32).min(cell_count - 1);
            cells.extend((cells.last() != Some(&cell)).then_some(cell));
            samples.push(cells.len() as u32 - 1);
        }
        Self { first: first as usize, cells, samples }
    }

    /// The cells sampled across this axis and down another, row by row.
    pub fn points(&self, down: &Self) -> impl Iterator<Item = Point> {
        down.cells.iter().flat_map(|&y| self.cells.iter().map(move |&x| Point { x, y }))
    }
}

/// The colour of each terrain before it settles, and after by band of distance.
fn color_tables(
    palette: &Palette,
    view: &Viewport,
    has_heights: bool,
) -> ([u32; TERRAINS], Vec<[u32; TERRAINS]>) {
    // Where cells are smaller than pixels, full relief would be only noise.
    let relief = (view.cell_size() / 3.0).clamp(0.35, 1.0);
    let roughness =
        |terrain: usize| f64::from((terrain as u8 & SHADE).clamp(1, 9) - 1) / 8.0 * relief;
    // Ground that waits should not draw the eye, until its digits can be read.
    let calm = (view.cell_size() / 22.0).clamp(0.4, 1.0);
    let before = std::array::from_fn(|terrain| match terrain as u8 {
        WALL => pixel(palette.wall),
        WATER => pixel(palette.water),
        // The shape of a hill is the whole problem.
        _ if has_heights => pixel(mix(palette.ground, palette.faint, 0.6 * roughness(terrain))),
        _ => pixel(mix(palette.ground, palette.rough, calm * roughness(terrain))),
    });
    let band_colors = |band| {
        let settled = palette.by_distance(band as f64 / (BANDS - 1) as f64);
        std::array::from_fn(|terrain| {
            pixel(mix(settled, palette.casing, 0.42 * roughness(terrain)))
        })
    };
    (before, (0..BANDS).map(band_colors).collect())
}

pub(super) struct Samples {
    pub across: Axis,
    pub down: Axis,
    /// These three run row by row over `across.cells` and `down.cells`.
    pub steps: Vec<u32>,
    before: Vec<u32>,
    pub after: Vec<u32>,
}

impl Samples {
    #[inline(never)]
    pub fn of(
        lattice: Lattice,
        view: &Viewport,
        palette: &Palette,
        marking: Option<Marking>,
    ) -> Self {
        let cells = &*lattice.grid.cells;
        let across = Axis::new(view.width, view.left, view.scale, cells.layout.width);
        let down = Axis::new(view.height, view.top, view.scale, cells.layout.height);
        let (plain, by_band) = color_tables(palette, view, lattice.grid.has_heights());

        let tops: Vec<Node> =
            across.cells.iter().map(|&x| cells.layout.node(Point { x, y: 0 })).collect();
        let [mut steps, mut before, mut after] =
            [(); 3].map(|()| vec![0; tops.len() * down.cells.len()]);
        for (block, columns) in tops.chunks(COLUMNS_AT_ONCE).enumerate() {
            let samples = &mut [Sample::default(); COLUMNS_AT_ONCE][..columns.len()];
            for (row, &y) in down.cells.iter().enumerate() {
                let (first, offset) =
                    (row * tops.len() + block * COLUMNS_AT_ONCE, y * cells.layout.down);
                lattice.fold.sample(columns, offset, samples);
                for ((at, top), sample) in (first..).zip(columns).zip(&*samples) {
                    let terrain = usize::from(cells.terrain[(top + offset) as usize]) % TERRAINS;
                    let band = usize::from(sample.shade) * BANDS / 256;
                    (steps[at], before[at], after[at]) =
                        (sample.step, plain[terrain], by_band[band][terrain]);
                }
            }
        }
        if let Some(marking) = marking {
            let points = across.points(&down);
            for (color, wrongness) in after.iter_mut().zip(points.map(marking.wrongness)) {
                if wrongness > 0.0 {
                    *color = pixel(mix(palette.wrong[0], palette.wrong[1], wrongness.into()));
                }
            }
        }
        Self { across, down, steps, before, after }
    }

    /// Gives some cells one colour at every step.
    pub fn mark(&mut self, lattice: Lattice, cells: &FixedBitSet, color: Rgb) {
        let points = self.across.points(&self.down);
        for (at, _) in points.enumerate().filter(|&(_, point)| cells[lattice.site(point) as usize])
        {
            (self.before[at], self.after[at]) = (pixel(color), pixel(color));
        }
    }

    /// Writes the colours of one row of samples after `taken` steps.
    pub fn color_row(&self, row: usize, taken: u32, colors: &mut [u32]) {
        let width = self.across.cells.len();
        let [steps, before, after] =
            [&self.steps, &self.before, &self.after].map(|all| &all[row * width..][..width]);
        for (color, ((&step, &before), &after)) in
            colors.iter_mut().zip(steps.iter().zip(before).zip(after))
        {
            *color = if step < taken { after } else { before };
        }
    }
}
