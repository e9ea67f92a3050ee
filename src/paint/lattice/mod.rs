//! Paints a search of a grid: cells as pixels, and then lines and text over them.

mod digits;
mod ends;
mod overlay;
mod raster;
mod rulers;
mod samples;
mod scans;
mod trail;
mod tree;

use super::{Memo, Palette, Pen, Spot, Viewport};
use crate::grid::{Grid, GridGraph, Heading, Point};
use crate::search::{Algorithm, Graph, Node};
use crate::trace::{Fold, Trace};
use ends::Ends;
use fixedbitset::FixedBitSet;
use raster::Raster;
use samples::Samples;
use scans::{Dot, Swept};
use std::ops::Range;
use trail::Spine;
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
            if let Some(cells) = look.cheapest {
                samples.mark(lattice, cells, palette.cheapest);
            }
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
        let beads = overlay::routes(&self.spine, pen, palette, lattice, look);
        self.ends.get((), || Ends::of(lattice)).draw(pen, palette);
        overlay::markers(pen, palette, lattice, look);
        digits::write(pen, palette, lattice, look, &beads);
        rulers::labels(pen, palette, grid);
    }
}
