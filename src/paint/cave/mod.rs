//! Paints a search of a grid: cells as pixels, and then lines and text over them.

mod digits;
mod raster;
mod samples;
mod trail;
mod tree;

use super::pen::Pen;
use super::{Memo, Palette, Spot, Viewport};
use crate::grid::{GridGraph, Point};
use crate::search::{Queued, Run};
use raster::Raster;
use samples::Samples;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;
use trail::Spine;
use tree::Dab;
use tsify::Tsify;
use web_sys::OffscreenCanvasRenderingContext2d as Context;

type GridRun = Run<GridGraph>;

/// What to show of a grid's search.
#[derive(Deserialize, Tsify)]
pub struct CaveLook {
    taken: usize,
    /// How much of the final path has drawn itself, from 0 to 1.
    reveal: f64,
    /// How many tiles across and down to mark the borders of.
    tiles: u32,
    tree: bool,
    /// How many entries of the queue to report.
    queue: usize,
    #[tsify(optional)]
    selected: Option<Point>,
    #[tsify(optional)]
    hovered: Option<Point>,
}

/// What painting learned on the way.
#[derive(Serialize, Tsify)]
pub struct CaveFacts {
    settled: usize,
    frontier: usize,
    queue: Vec<Queued<Point>>,
}

pub struct CavePainter {
    run: Rc<GridRun>,
    spine: Spine,
    samples: Memo<(Viewport, Palette), Samples>,
    tree: Memo<Viewport, Vec<Dab>>,
    /// Another path to show against the search's own.
    pub rival: Vec<Point>,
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
    fn visible(&self, run: &GridRun) -> [Range<u32>; 2] {
        let range = |offset: f64, pixels: u32, cells: u32| {
            ((-offset / self.scale) as u32).min(cells)
                ..(((f64::from(pixels) - offset) / self.scale).ceil() as u32).min(cells)
        };
        [
            range(self.left, self.width, run.grid().width()),
            range(self.top, self.height, run.grid().height()),
        ]
    }
}

impl CavePainter {
    pub fn new(run: Rc<GridRun>) -> Self {
        Self {
            spine: Spine::of(&run),
            run,
            samples: Memo(None),
            tree: Memo(None),
            rival: Vec::new(),
            pixels: Vec::new(),
        }
    }

    pub fn paint(
        &mut self,
        context: &Context,
        view: Viewport,
        palette: &Palette,
        look: &CaveLook,
    ) -> CaveFacts {
        let run = &*self.run;
        let taken = look.taken.min(run.len());
        let frontier = run.frontier_nodes(taken);

        let mut raster = Raster::new(&mut self.pixels, view);
        raster.cells(
            self.samples.get((view, palette.clone()), || Samples::of(run, &view, palette)),
            taken,
            palette,
        );
        if look.tree {
            raster.tree(self.tree.get(view, || tree::dabs(run, &view)), taken, palette);
        }
        raster.frontier(run, &frontier, palette);
        let pen = Pen::new(context, view);
        pen.put(&self.pixels);

        self.rule_lines(&pen, palette, look.tiles);
        let on_path = self.paths(&pen, palette, look, taken);
        digits::write(&pen, palette, run, taken, &on_path);
        self.markers(&pen, palette, look, taken);

        CaveFacts {
            settled: taken,
            frontier: frontier.len(),
            queue: if look.queue > 0 {
                run.head_of(&frontier, taken, look.queue)
            } else {
                Vec::new()
            },
        }
    }

    /// The borders of tiles and, close up, of cells.
    fn rule_lines(&self, pen: &Pen, palette: &Palette, tiles: u32) {
        const SMALLEST_RULED_CELL: f64 = 12.0;
        let (view, grid) = (pen.view, self.run.grid());
        let [columns, rows] = view.visible(&self.run);
        let rule = |every: [u32; 2]| {
            let spot =
                |x: u32, y: u32| view.spot([x.into(), y.into()]).map(|pixel| pixel.round() - 0.5);
            pen.begin();
            for x in (columns.start.max(1).next_multiple_of(every[0])..columns.end)
                .step_by(every[0] as usize)
            {
                pen.line(&[spot(x, rows.start), spot(x, rows.end)]);
            }
            for y in
                (rows.start.max(1).next_multiple_of(every[1])..rows.end).step_by(every[1] as usize)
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

    /// Draws the paths, and returns the cells in view that they cross.
    fn paths(&self, pen: &Pen, palette: &Palette, look: &CaveLook, taken: usize) -> Vec<Point> {
        let (run, cell) = (&*self.run, pen.view.cell_size());
        let is_final = taken == run.len();
        // Close up the path is a ribbon, wide enough to carry the digits.
        let width = if digits::are_shown(&pen.view) {
            (cell * 0.56).min(14.0 + cell * 0.16)
        } else {
            (cell * 0.4).max(if is_final { 3.0 } else { 1.75 })
        };

        // The other path goes underneath and is wider, so both show where they agree.
        let broad = if digits::are_shown(&pen.view) { width + 7.0 } else { width + 3.5 };
        let mut on_path = trail::trace(pen, self.rival.len(), &|index| self.rival[index]);
        pen.cased(palette.rival, palette.casing, broad);

        let route = if is_final {
            self.spine.path(look.reveal)
        } else {
            self.spine.route_of_step(run, taken)
        };
        on_path.extend(trail::trace(pen, route.len(), &|index| run.query.place(route.node(index))));
        pen.cased(palette.path, palette.casing, width);

        if let Some(node) = look.selected.and_then(|point| run.grid().node(point).ok()) {
            let route = self.spine.route(run, run.first_reached(node), taken);
            trail::trace(pen, route.len(), &|index| run.query.place(route.node(index)));
            pen.cased(palette.selection, palette.casing, (cell * 0.14).clamp(2.0, 3.0));
        }
        on_path
    }

    fn markers(&self, pen: &Pen, palette: &Palette, look: &CaveLook, taken: usize) {
        let (run, view) = (&*self.run, pen.view);
        let cell = view.cell_size();
        let at = |node| view.centre(run.query.place(node));
        // A ring for the start and a square for the goal; hollow when there is a digit inside.
        let (radius, weight) = ((cell * 0.42).max(5.0), (cell / 22.0).clamp(2.0, 4.0));
        pen.begin().circle(at(run.query.start), radius);
        if let Some(goal) = run.query.goal {
            pen.square(at(goal), radius * 0.95);
        }
        if !digits::are_shown(&view) {
            pen.fill(palette.casing);
        }
        pen.cased(palette.path, palette.casing, weight);

        if (1..run.len()).contains(&taken) {
            pen.begin().square(at(run.node_of(taken - 1)), (cell / 2.0).max(3.5)).cased(
                palette.current,
                palette.casing,
                weight,
            );
        }
        for (point, color) in [(look.hovered, palette.path), (look.selected, palette.selection)] {
            if let Some(point) = point {
                pen.begin().square(view.centre(point), (cell / 2.0).max(5.0) + 1.0).cased(
                    color,
                    palette.casing,
                    weight,
                );
            }
        }
    }
}
