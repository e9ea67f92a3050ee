//! One search on the canvas: ours, or a program's own from its log.

use super::CaveLook;
use crate::grid::{GridGraph, Point, Replay, State};
use crate::paint::{LatticeLook, LatticePainter, Marking, Pen};
use crate::search::Run;
use crate::session::facts::Instant;
use crate::session::{Frame, SearchFacts, ShownSearch};
use fixedbitset::FixedBitSet;
use std::rc::Rc;

/// The cells on any cheapest path.
#[derive(Clone, Copy)]
pub(super) struct Cheapest<'a> {
    pub cells: &'a FixedBitSet,
    /// Otherwise they appear once the search has ended.
    pub is_always: bool,
}

pub(super) struct Pane {
    pub run: Rc<Run<GridGraph>>,
    pub log: Option<LogMarks>,
    painter: LatticePainter,
}

/// How a log's cells are coloured.
pub(super) struct LogMarks {
    pub replay: Replay,
    shows_costs: bool,
    greatest_error: f32,
}

impl LogMarks {
    /// From 0 for a cell that is right, up to 1. Even the least error stands out.
    fn wrongness(&self, cell: Point) -> f32 {
        let (replay, grid) = (&self.replay, self.replay.run().grid());
        let (error, greatest) = if self.shows_costs {
            let costs = replay.seeming_cost(cell).zip(grid.cost(cell));
            let error = costs.map_or(0.0, |(seeming, cost)| seeming - f64::from(cost));
            (if error.abs() < 0.01 { 0.0 } else { error as f32 }, grid.cost_range().1 as f32)
        } else {
            (replay.error_at(cell).unwrap_or(0.0), self.greatest_error)
        };
        if error == 0.0 { 0.0 } else { (error.abs() / greatest).clamp(0.01, 1.0) }
    }
}

impl Pane {
    /// Builds the index for scrubbing.
    pub fn new(run: &Rc<Run<GridGraph>>) -> Self {
        run.frontier_sizes();
        Self { painter: LatticePainter::new(run.trace()), run: run.clone(), log: None }
    }

    pub fn of_log(replay: &Replay, shows_costs: bool) -> Self {
        let errors =
            replay.errors().iter().map(|error| error.abs()).filter(|error| error.is_finite());
        let greatest_error = errors.fold(f32::MIN_POSITIVE, f32::max);
        let log = Some(LogMarks { replay: replay.clone(), shows_costs, greatest_error });
        Self { log, ..Self::new(replay.run()) }
    }

    /// `routes` are the user's, and the one that they should have taken.
    pub fn paint(
        &mut self,
        pen: &Pen,
        frame: &Frame,
        look: &CaveLook,
        tiles: u32,
        routes: [&[Point]; 2],
        cheapest: Option<Cheapest>,
    ) -> SearchFacts<State> {
        let Self { run, log, painter } = self;
        let (grid, trace, taken) = (run.grid(), run.trace(), frame.taken.min(run.len()));
        let [selected, hovered] =
            [look.selected, look.hovered].map(|cell| cell.filter(|&cell| grid.node(cell).is_ok()));
        let &Frame { reveal, tree, queue, .. } = frame;
        let open = &trace.open_nodes(taken);
        let wrongness = |cell| log.as_ref().map_or(0.0, |log| log.wrongness(cell));
        let cost = |cell| log.as_ref().filter(|log| log.shows_costs)?.replay.seeming_cost(cell);
        let marking = log.is_some().then_some(Marking { wrongness: &wrongness, cost: &cost });
        let [rival, better] = routes;
        let look = LatticeLook {
            taken,
            open,
            reveal,
            tiles,
            tree,
            selected,
            hovered,
            rival,
            better,
            marking,
            cheapest: cheapest
                .filter(|cheapest| log.is_none() && (cheapest.is_always || taken == run.len()))
                .map(|cheapest| cheapest.cells),
            graph: Some(run.graph()),
        };
        painter.paint(pen, &frame.palette, grid, trace, &look);

        let selected = selected.and_then(|cell| grid.node(cell).ok());
        let now = Instant { taken, open, queue, site_count: grid.cells.layout.len, selected };
        ShownSearch { trace, offset: 0 }.facts(&now, &|node| run.state(node))
    }
}
