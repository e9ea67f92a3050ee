//! Paints a search of a grid: cells as pixels, and then lines and text over them.

mod digits;
mod ends;
mod raster;
mod rulers;
mod samples;
mod scans;
mod trail;
mod tree;

use super::{Memo, Palette, Pen, Rgb, Spot, Viewport};
use crate::grid::{Grid, GridGraph, Heading, Point};
use crate::search::{Algorithm, Ending, Graph, Node};
use crate::trace::{Fold, Trace};
use ends::Ends;
use fixedbitset::FixedBitSet;
use raster::Raster;
use samples::Samples;
use scans::{Dot, Swept};
use std::ops::Range;
use trail::{Route, Spine};
use tree::TreePixel;

/// A trace, and the grid that it is of.
#[derive(Clone, Copy)]
struct Lattice<'a> {
    grid: &'a Grid,
    trace: &'a dyn Trace,
    fold: Fold<'a>,
}

impl Lattice<'_> {
    /// The cell that a state is on.
    fn cell(&self, state: Node) -> Point {
        self.grid.cells.layout.point(self.fold.site(state))
    }

    fn has_jumps(&self) -> bool {
        self.trace.algorithm() == Algorithm::Jps
    }

    /// Whether an edge is a whole straight run.
    fn has_runs(&self, look: &LatticeLook) -> bool {
        matches!(look.heading(self.trace.ends().0), Some(Heading::Horizontal | Heading::Vertical))
    }

    fn site(&self, cell: Point) -> Node {
        self.grid.cells.layout.node(cell)
    }
}

/// What to show of a grid's search.
#[derive(Default)]
pub(crate) struct LatticeLook<'a> {
    pub taken: usize,
    /// The states that are open then.
    pub open: &'a [Node],
    /// How much of the final path has drawn itself, from 0 to 1.
    pub reveal: f64,
    /// How many tiles across and down to mark the borders of.
    pub tiles: u32,
    pub tree: bool,
    pub selected: Option<Point>,
    pub hovered: Option<Point>,
    /// Another path to show against the search's own.
    pub rival: &'a [Point],
    /// The way that the other path should have gone.
    pub better: &'a [Point],
    /// For the trace of a user's program. It must be the same at every call.
    pub marking: Option<Marking<'a>>,
    /// The cells to mark as lying on a cheapest path. Whenever given, they must be the same.
    pub cheapest: Option<&'a FixedBitSet>,
    /// The trace's graph, if its states may have headings.
    pub graph: Option<&'a GridGraph>,
}

impl LatticeLook<'_> {
    fn heading(&self, state: Node) -> Option<Heading> {
        let graph = self.graph?;
        graph.state(state % graph.node_count() as Node).heading
    }
}

/// What is wrong with each cell of a trace.
#[derive(Clone, Copy)]
pub(crate) struct Marking<'a> {
    /// 0 for a cell that is right, and up to 1.
    pub wrongness: &'a dyn Fn(Point) -> f32,
    /// The cost that the trace seems to give it, if that is to be written.
    pub cost: &'a dyn Fn(Point) -> Option<f64>,
}

/// The caches for painting one trace.
pub(crate) struct LatticePainter {
    spine: Spine,
    ends: Memo<(), Ends>,
    samples: Memo<(Viewport, Palette, bool), Samples>,
    tree: Memo<Viewport, Vec<TreePixel>>,
    swept: Memo<(), Swept>,
    dots: Memo<(Viewport, Palette), Vec<Dot>>,
    pixels: Vec<u32>,
}

impl Viewport {
    fn centre(&self, Point { x, y }: Point) -> Spot {
        self.spot([f64::from(x) + 0.5, f64::from(y) + 0.5])
    }

    /// The side of a cell in CSS pixels.
    fn cell_size(&self) -> f64 {
        self.scale / self.ratio
    }

    /// The columns and the rows that are in view.
    fn visible(&self, grid: &Grid) -> [Range<u32>; 2] {
        let range = |offset: f64, pixels: u32, cells: u32| {
            ((-offset / self.scale) as u32).min(cells)
                ..(((f64::from(pixels) - offset) / self.scale).ceil() as u32).min(cells)
        };
        [range(self.left, self.width, grid.width()), range(self.top, self.height, grid.height())]
    }
}

impl LatticePainter {
    pub fn new(trace: &dyn Trace) -> Self {
        Self {
            spine: Spine::of(trace),
            ends: Memo(None),
            samples: Memo(None),
            tree: Memo(None),
            swept: Memo(None),
            dots: Memo(None),
            pixels: Vec::new(),
        }
    }

    /// `trace` is the one that the painter was made for.
    pub fn paint(
        &mut self,
        pen: &Pen,
        palette: &Palette,
        grid: &Grid,
        trace: &dyn Trace,
        look: &LatticeLook,
    ) {
        let lattice = Lattice { grid, trace, fold: Fold::new(trace, grid.cells.layout.len) };
        let (view, taken) = (pen.view, look.taken);
        let mut raster = Raster::new(&mut self.pixels, view);
        let samples = self.samples.get((view, palette.clone(), look.cheapest.is_some()), || {
            let samples = Samples::of(lattice, &view, palette, look.marking);
            let mut samples = match lattice.has_jumps() {
                true => self.swept.get((), || Swept::of(lattice)).tint(lattice, samples, palette),
                false => samples,
            };
            look.cheapest
                .into_iter()
                .for_each(|cells| samples.mark(lattice, cells, palette.cheapest));
            samples
        });
        raster.cells(samples, taken, palette);
        if lattice.has_jumps() {
            let dots = || scans::dots(lattice, &view, palette);
            raster.jump_points(self.dots.get((view, palette.clone()), dots), taken);
        }
        if look.tree {
            let pixels = if lattice.has_jumps() { scans::tree } else { tree::pixels };
            raster.tree(self.tree.get(view, || pixels(lattice, &view)), taken, palette);
        }
        raster.frontier(lattice, look, palette);
        pen.put(&self.pixels);
        rulers::lines(pen, palette, grid, look.tiles);
        if lattice.has_jumps() && taken > 0 {
            scans::rays(pen, palette, lattice, taken - 1);
        }
        let beads = self.paths(pen, palette, lattice, look);
        self.ends.get((), || Ends::of(lattice)).draw(pen, palette);
        markers(pen, palette, lattice, look);
        digits::write(pen, palette, lattice, look, &beads);
        rulers::labels(pen, palette, grid);
    }

    /// Draws the routes, and returns the cells in view that they cross, each with its route's colour.
    fn paths(
        &self,
        pen: &Pen,
        palette: &Palette,
        lattice: Lattice,
        look: &LatticeLook,
    ) -> Vec<(Point, Rgb)> {
        let (trace, taken, cell) = (lattice.trace, look.taken, pen.view.cell_size());
        let is_final = taken == trace.len();
        let mut beads = Vec::new();
        let mut draw = |length, cell: &dyn Fn(usize) -> Point, color, width| {
            beads.extend(trail::trace(pen, length, cell).into_iter().map(|cell| (cell, color)));
            pen.cased(color, palette.casing, width);
        };
        let width = if digits::are_shown(&pen.view) {
            (cell * 0.1).clamp(4.0, 8.0)
        } else {
            (cell * 0.4).max(if is_final { 3.0 } else { 1.75 })
        };
        // The rival goes underneath and is wider, so that both show where they agree.
        draw(look.rival.len(), &|index| look.rival[index], palette.rival, width + 5.0);
        let mut follow = |route: Route, color, width| {
            let cell = |index| lattice.cell(route.node(index));
            if lattice.has_jumps() || lattice.has_runs(look) {
                let cells = scans::every_cell(route.len(), cell);
                draw(cells.len(), &|index| cells[index], color, width);
            } else {
                draw(route.len(), &cell, color, width);
            }
        };
        let own = match taken.checked_sub(1) {
            _ if is_final => self.spine.path(look.reveal),
            Some(step) => self.spine.route(trace, trace.expansion(step).0, trace.parent_step(step)),
            None => self.spine.path(0.0),
        };
        match look.marking {
            None => follow(own, palette.path, width),
            Some(_) if look.rival.is_empty() => follow(own, palette.rival, width),
            Some(_) => {}
        }
        let selected = look.selected.map(|cell| lattice.site(cell));
        for (state, label) in selected.into_iter().flat_map(|site| lattice.fold.labels(site, taken))
        {
            follow(
                self.spine.route(trace, state, label.offered_by),
                palette.selection,
                width.min(3.0),
            );
        }
        draw(look.better.len(), &|index| look.better[index], palette.selection, width + 1.0);
        beads
    }
}

fn markers(pen: &Pen, palette: &Palette, lattice: Lattice, look: &LatticeLook) {
    let (trace, view, cell) = (lattice.trace, pen.view, pen.view.cell_size());
    let at = |state| view.centre(lattice.cell(state));
    let weight = ends::weight(&view);
    for (point, color) in [(look.hovered, palette.path), (look.selected, palette.selection)] {
        if let Some(point) = point {
            pen.begin().square(view.centre(point), (cell / 2.0).max(5.0) + 1.0);
            pen.cased(color, palette.casing, weight);
        }
    }
    let current = look.taken.checked_sub(1).map(|step| trace.expansion(step).0);
    let is_at_goal = look.taken == trace.len() && matches!(trace.ending(), Some(Ending::Goal(_)));
    if let Some(current) = current.filter(|_| !is_at_goal) {
        // A small cell gets a ring too, or it would be lost in the frontier.
        pen.begin().square(at(current), (cell / 2.0 - 1.0).max(2.5));
        if cell < 16.0 {
            pen.fill(palette.current).circle(at(current), 13.0);
        }
        pen.cased(palette.current, palette.casing, weight + 0.5);
    }
}
