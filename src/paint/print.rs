//! A run at one step as an SVG on white, for a program that has no page to take colours from.

use super::{
    GraphLook, GraphPainter, LatticeLook, LatticePainter, Palette, Pen, Plan, Svg, Viewport, closed,
};
use crate::grid::GridGraph;
use crate::network::SearchedGraph;
use crate::search::Run;

impl Palette {
    fn for_print() -> Self {
        Self {
            cheapest: 0xc92fae,
            background: 0xffffff,
            ground: 0xf6f7fb,
            rough: 0xbcc5d8,
            wall: 0x3a4357,
            water: 0xa9d3f5,
            ramp: vec![0x6431b5, 0x2a74c9, 0x17a884],
            frontier: 0xffc933,
            current: 0xff4d7e,
            path: 0xffffff,
            casing: 0x000000,
            rival: 0xff7043,
            wrong: [0xe0582c, 0x8f0d2a],
            selection: 0x7df3ff,
            ink: 0x000000,
            faint: 0x555555,
            accent: 0x2d55dd,
        }
    }
}

fn print(size: [f64; 2], scale: f64, paint: &mut dyn FnMut(&Pen, &Palette)) -> Option<String> {
    let [width, height] = size.map(|side| (side * scale).ceil() as u32);
    let view = Viewport { x: 0, y: 0, width, height, ratio: 1.0, scale, left: 0.0, top: 0.0 };
    let svg = Svg::default();
    paint(&Pen::new(&svg, view), &Palette::for_print());
    svg.finish(width, height)
}

impl Run<GridGraph> {
    /// The picture after `taken` steps, or `None` if the grid is more than 40 cells across or down.
    ///
    /// ```
    /// # use pathscope::{Grid, Options};
    /// let run = Grid::parse("19\n11")?.search(&Options::default())?;
    /// assert!(run.to_svg(2).unwrap().starts_with("<svg"));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn to_svg(&self, taken: usize) -> Option<String> {
        const MOST_CELLS: u32 = 40;
        const CELL: f64 = 64.0;
        let (grid, trace, taken) = (self.grid(), self.trace(), taken.min(self.len()));
        let size = Some([grid.width(), grid.height()])
            .filter(|size| size[0].max(size[1]) <= MOST_CELLS)?;
        let open = &trace.open_nodes(taken);
        let look = LatticeLook { taken, open, reveal: 1.0, tiles: 1, ..LatticeLook::default() };
        print(size.map(f64::from), CELL, &mut |pen, palette| {
            LatticePainter::new(trace).paint(pen, palette, grid, trace, &look);
        })
    }
}

impl Run<SearchedGraph> {
    /// The picture after `taken` steps, or `None` if the graph is too large for a figure.
    ///
    /// ```
    /// # use pathscope::network::{Graph, GraphOptions};
    /// let run = Graph::parse("A -> B 4")?.search(&GraphOptions::default())?;
    /// assert!(run.to_svg(0).unwrap().contains(">∞</text>"));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn to_svg(&self, taken: usize) -> Option<String> {
        const MOST_NODES: usize = 100;
        const LONGEST_SIDE: f64 = 2400.0;
        let graph = Some(self.graph().named()).filter(|graph| graph.node_count() <= MOST_NODES)?;
        let (plan, trace, taken) =
            (Plan::new(graph.layout(None), None), self.trace(), taken.min(self.len()));
        let cycle =
            closed(self.negative_cycle().filter(|_| taken == self.len()).unwrap_or_default());
        let (open, hides_path) = (&trace.open_nodes(taken), !cycle.is_empty());
        let look = GraphLook {
            taken,
            open,
            reveal: 1.0,
            rival: &cycle,
            hides_path,
            ..GraphLook::default()
        };
        let scale = (LONGEST_SIDE / plan.size[0].max(plan.size[1])).min(1.8);
        print(plan.size, scale, &mut |pen, palette| {
            GraphPainter::new(&plan, trace).paint(pen, palette, &plan, trace, &look);
        })
    }
}
