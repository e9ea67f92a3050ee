//! Jump point search: the ground that its scans have swept, its jump points, and the scans of the
//! present step as rays.

use super::Lattice;
use super::raster::{Raster, Square, square};
use super::samples::Samples;
use super::tree::{Tracing, TreePixel};
use crate::grid::{Point, Scan, cells_of_jump};
use crate::paint::{Palette, Pen, Rgb, Viewport, between, mix, pixel};

/// The most jump points that are drawn. More would hide one another.
const BUDGET: usize = 60_000;

/// The least distance between two rays that find nothing, in CSS pixels.
const RAY_SPACING: f64 = 5.0;

/// What has passed over a cell: a bit for each heading, and above those the first step to do so.
#[derive(Clone, Copy)]
struct Passes(u32);

impl Passes {
    const HEADINGS: u32 = 4;

    fn first_step(self) -> Option<u32> {
        (self.0 != 0).then_some(self.0 >> Self::HEADINGS)
    }

    /// Returns false if a scan has passed with this heading before.
    fn add(&mut self, step: u32, heading: u8) -> bool {
        let before = self.0;
        self.0 |= 1 << heading | if before == 0 { step << Self::HEADINGS } else { 0 };
        self.0 != before
    }
}

/// A jump point that the search takes.
pub(super) struct Dot {
    square: Square,
    step: usize,
    color: Rgb,
}

impl Lattice<'_> {
    fn each_scan(&self, step: usize, visit: &mut dyn FnMut(Scan)) {
        let node = self.trace.expansion(step).0;
        let parent = self.trace.parent_step(step).map(|step| self.trace.expansion(step as usize).0);
        if let Some(goal) = self.trace.ends().1.filter(|&goal| goal != node) {
            self.grid.scan::<true>(node, parent, goal, visit);
        }
    }

    fn color_of_step(&self, step: usize, palette: &Palette) -> Rgb {
        palette.by_distance(self.trace.expansion(step).1 as f64 / self.trace.farthest() as f64)
    }
}

/// When each cell is first scanned, by node.
pub(super) struct Swept(Vec<Passes>);

impl Swept {
    pub fn of(lattice: Lattice) -> Self {
        let mut cells = vec![Passes(0); lattice.grid.cells.layout.len];
        for step in 0..lattice.trace.len() {
            lattice.each_scan(step, &mut |Scan { from, to, heading, .. }| {
                let mut pass =
                    |cell| cells[lattice.site(cell) as usize].add(step as u32, heading as u8);
                pass(from);
                // From where an earlier scan went the same way, this one covers nothing new.
                cells_of_jump(from, to).all(pass);
            });
        }
        Self(cells)
    }

    /// Tints each sampled cell from the step that first scans it.
    pub fn tint(&self, lattice: Lattice, mut samples: Samples, palette: &Palette) -> Samples {
        let Samples { across, down, steps, after, .. } = &mut samples;
        let mut last = None;
        for ((cell, step), after) in across.points(down).zip(steps).zip(after) {
            let Some(first) = self.0[lattice.site(cell) as usize].first_step() else { continue };
            // Neighbours are mostly swept by the same step.
            last.take_if(|(step, _)| *step != first);
            let tint = || mix(palette.ground, lattice.color_of_step(first as usize, palette), 0.38);
            (*step, *after) = *last.get_or_insert_with(|| (first, pixel(tint())));
        }
        samples
    }
}

/// The jump points in view, in the order in which they are taken.
pub(super) fn dots(lattice: Lattice, view: &Viewport, palette: &Palette) -> Vec<Dot> {
    let side = view.scale.max(3.0 * view.ratio);
    let spots = (0..lattice.trace.len())
        .map(|step| (step, view.centre(lattice.cell(lattice.trace.expansion(step).0))));
    let in_view: Vec<_> = spots.filter(|&(_, spot)| view.overshoot(spot) < side).collect();
    let dot = |&(step, spot)| Dot {
        square: square(spot, side),
        step,
        color: lattice.color_of_step(step, palette),
    };
    in_view.iter().step_by(in_view.len().div_ceil(BUDGET).max(1)).map(dot).collect()
}

impl Raster<'_> {
    pub fn jump_points(&mut self, dots: &[Dot], taken: usize) {
        for dot in dots.iter().take_while(|dot| dot.step < taken) {
            self.fill(dot.square, 0, dot.color);
        }
    }
}

/// The jumps by which the jump points in view were reached.
pub(super) fn tree(lattice: Lattice, view: &Viewport) -> Vec<TreePixel> {
    let (trace, mut tracing) = (lattice.trace, Tracing::new(view));
    let per_move = tracing.pieces_per_move;
    let at = |step| lattice.cell(trace.expansion(step).0);
    for step in 0..trace.len() {
        let Some(parent) = trace.parent_step(step).filter(|_| tracing.has_room()) else {
            continue;
        };
        let mut from = view.centre(at(parent as usize));
        for to in cells_of_jump(at(parent as usize), at(step)).map(|cell| view.centre(cell)) {
            let pieces = if view.overshoot(to) < view.scale { per_move as u32 } else { 0 };
            for share in (1..=pieces).map(|piece| f64::from(piece) / per_move) {
                tracing.add(between(from, to, share), step as u32);
            }
            from = to;
        }
    }
    tracing.pixels
}

/// Draws the scans of `step`: faintly those that end at a wall, and boldly each jump.
pub(super) fn rays(pen: &Pen, palette: &Palette, lattice: Lattice, step: usize) {
    let (view, origin) = (pen.view, lattice.cell(lattice.trace.expansion(step).0));
    let (spacing, mut jumps) = ((RAY_SPACING / view.cell_size()).ceil() as u32, Vec::new());
    pen.begin();
    lattice.each_scan(step, &mut |scan| {
        let (from, to) = (view.centre(scan.from), view.centre(scan.to));
        if scan.finds {
            jumps.push([view.centre(origin), from, to]);
        }
        if scan.diagonals % spacing == 0 {
            // The stretch of the diagonal since the last ray, and then this ray.
            let passed = f64::from(scan.diagonals.saturating_sub(spacing));
            let share = passed / f64::from(scan.diagonals.max(1));
            pen.line(&[between(view.centre(origin), from, share), from, to]);
        }
    });
    let width = (view.cell_size() / 14.0).clamp(1.0, 2.0);
    pen.opacity(0.45).stroke(palette.current, width).opacity(1.0).begin();
    jumps.iter().for_each(|jump| _ = pen.line(jump));
    pen.stroke(palette.current, 1.8 * width);
}

/// Every cell of a route through `count` jump points.
pub(super) fn every_cell(count: usize, jump_point: impl Fn(usize) -> Point) -> Vec<Point> {
    let jumps = (1..count).flat_map(|at| cells_of_jump(jump_point(at - 1), jump_point(at)));
    (0..count.min(1)).map(&jump_point).chain(jumps).collect()
}
