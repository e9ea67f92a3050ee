//! Paints a search of a grid: cells as pixels, and then lines and text over them.

mod digits;
mod raster;
mod samples;
mod trail;
mod tree;

use super::{Memo, Palette, Pen, Spot, Viewport};
use crate::grid::{Grid, Point};
use crate::search::Node;
use crate::trace::{Fold, Trace};
use raster::Raster;
use samples::Samples;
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

    fn site(&self, cell: Point) -> Node {
        self.grid.cells.layout.node(cell)
    }
}

/// What to show of a grid's search.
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
}

/// The caches for painting one trace.
pub(crate) struct LatticePainter {
    spine: Spine,
    samples: Memo<(Viewport, Palette), Samples>,
    tree: Memo<Viewport, Vec<TreePixel>>,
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
        Self { spine: Spine::of(trace), samples: Memo(None), tree: Memo(None), pixels: Vec::new() }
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
        let samples =
            self.samples.get((view, palette.clone()), || Samples::of(lattice, &view, palette));
        raster.cells(samples, taken, palette);
        if look.tree {
            raster.tree(self.tree.get(view, || tree::pixels(lattice, &view)), taken, palette);
        }
        raster.frontier(lattice, look, palette);
        pen.put(&self.pixels);
        rule_lines(pen, palette, grid, look.tiles);
        let on_path = self.paths(pen, palette, lattice, look);
        digits::write(pen, palette, lattice, taken, &on_path);
        markers(pen, palette, lattice, look);
    }

    /// Draws the paths, and returns the cells in view that they cross.
    fn paths(
        &self,
        pen: &Pen,
        palette: &Palette,
        lattice: Lattice,
        look: &LatticeLook,
    ) -> Vec<Point> {
        let (trace, taken, cell) = (lattice.trace, look.taken, pen.view.cell_size());
        let is_final = taken == trace.len();
        let follow =
            |route: Route| trail::trace(pen, route.len(), &|index| lattice.cell(route.node(index)));
        // Close up the path is a ribbon, wide enough to carry the digits.
        let width = if digits::are_shown(&pen.view) {
            (cell * 0.56).min(14.0 + cell * 0.16)
        } else {
            (cell * 0.4).max(if is_final { 3.0 } else { 1.75 })
        };
        // The other path goes underneath and is wider, so both show where they agree.
        let broad = if digits::are_shown(&pen.view) { width + 7.0 } else { width + 3.5 };
        let mut on_path = trail::trace(pen, look.rival.len(), &|index| look.rival[index]);
        pen.cased(palette.rival, palette.casing, broad);
        on_path.extend(follow(match taken.checked_sub(1) {
            _ if is_final => self.spine.path(look.reveal),
            Some(step) => self.spine.route(trace, trace.expansion(step).0, trace.parent_step(step)),
            None => self.spine.path(0.0),
        }));
        pen.cased(palette.path, palette.casing, width);
        let selected = look.selected.map(|cell| lattice.site(cell));
        for (state, label) in selected.into_iter().flat_map(|site| lattice.fold.labels(site, taken))
        {
            follow(self.spine.route(trace, state, label.offered_by));
            pen.cased(palette.selection, palette.casing, (cell * 0.14).clamp(2.0, 3.0));
        }
        on_path
    }
}

/// The borders of tiles and, close up, of cells.
fn rule_lines(pen: &Pen, palette: &Palette, grid: &Grid, tiles: u32) {
    const SMALLEST_RULED_CELL: f64 = 12.0;
    let view = pen.view;
    let [columns, rows] = view.visible(grid);
    let rule = |every: [u32; 2]| {
        let spot =
            |x: u32, y: u32| view.spot([x.into(), y.into()]).map(|pixel| pixel.round() - 0.5);
        pen.begin();
        for x in (columns.start.max(1).next_multiple_of(every[0])..columns.end)
            .step_by(every[0] as usize)
        {
            pen.line(&[spot(x, rows.start), spot(x, rows.end)]);
        }
        for y in (rows.start.max(1).next_multiple_of(every[1])..rows.end).step_by(every[1] as usize)
        {
            pen.line(&[spot(columns.start, y), spot(columns.end, y)]);
        }
    };
    if view.cell_size() >= SMALLEST_RULED_CELL {
        rule([1, 1]);
        pen.opacity(0.16).stroke(palette.casing, 1.0 / view.ratio);
    }
    if tiles > 1 {
        rule([grid.width() / tiles, grid.height() / tiles]);
        pen.opacity(0.55).stroke(palette.ink, 1.0);
    }
    pen.opacity(1.0);
}

fn markers(pen: &Pen, palette: &Palette, lattice: Lattice, look: &LatticeLook) {
    let (trace, view, cell) = (lattice.trace, pen.view, pen.view.cell_size());
    let (at, (start, goal)) = (|state| view.centre(lattice.cell(state)), trace.ends());
    // A ring for the start and a square for the goal; hollow when there is a digit inside.
    let (radius, weight) = ((cell * 0.42).max(5.0), (cell / 22.0).clamp(2.0, 4.0));
    pen.begin().circle(at(start), radius);
    if let Some(goal) = goal {
        pen.square(at(goal), radius * 0.95);
    }
    if !digits::are_shown(&view) {
        pen.fill(palette.casing);
    }
    pen.cased(palette.path, palette.casing, weight);
    let current = look.taken.checked_sub(1).map(|step| trace.expansion(step).0);
    if let Some(current) = current.filter(|&state| look.taken < trace.len() || Some(state) != goal)
    {
        pen.begin().square(at(current), (cell / 2.0).max(3.5));
        pen.cased(palette.current, palette.casing, weight);
    }
    for (point, color) in [(look.hovered, palette.path), (look.selected, palette.selection)] {
        if let Some(point) = point {
            pen.begin().square(view.centre(point), (cell / 2.0).max(5.0) + 1.0);
            pen.cased(color, palette.casing, weight);
        }
    }
}
