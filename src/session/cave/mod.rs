//! A grid: both parts' answers, and one or two searches of the part on show.

mod edit;
mod input;
mod scene;
mod solver;

pub use edit::{Edit, End};
pub(crate) use input::Input;
pub use input::{Generated, GridInput, GridSource};
pub use scene::{Answer, CaveScene, Variation};

use super::facts::Instant;
use super::{Attempt, Files, Frame, SearchFacts, Session, ShownSearch};
use crate::grid::{GridGraph, Moves, Part, Point};
use crate::paint::{LatticeLook, LatticePainter, Pen, Surface};
use crate::search::{Algorithm, Graph, Run};
use serde::{Deserialize, Serialize};
use solver::{Solver, Terms};
use std::rc::Rc;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CaveProblem {
    pub input: GridInput,
    /// The part to show, if the grid has it.
    pub part: Part,
    /// One, or two to show side by side.
    pub algorithms: Vec<Algorithm>,
    #[serde(default)]
    pub moves: Option<Moves>,
    pub count_start: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct CaveLook {
    pub selected: Option<Point>,
    pub hovered: Option<Point>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CaveFacts {
    /// One for each pane.
    pub searches: Vec<SearchFacts<Point>>,
    pub selected_cost: Option<u32>,
}

/// Each gets a text.
#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CaveRequest {
    /// The grid with its edits.
    Text,
    /// A grid of one row, cut into the square that it probably was.
    Square,
}

struct Pane {
    run: Rc<Run<GridGraph>>,
    painter: LatticePainter,
}

pub struct Cave {
    input: Input,
    solver: Solver,
    panes: Vec<Pane>,
}

impl Session for Cave {
    const KIND: &'static str = "cave";
    type Problem = CaveProblem;
    type Scene = CaveScene;
    type Look = CaveLook;
    type Facts = CaveFacts;
    type Request = CaveRequest;
    type Reply = String;

    fn open(problem: CaveProblem, files: &Files, previous: Option<&Self>) -> Attempt<Self> {
        let CaveProblem { input, part, algorithms, moves, count_start } = problem;
        let input = Input::open(input, files, previous.map(|previous| &previous.input))?;
        let terms = Part::BOTH.map(|part| Terms::of(&input.edited, part, moves, count_start));
        let solver =
            Solver::new(terms, part, algorithms, previous.map(|previous| &previous.solver));
        Ok(Self { input, solver, panes: Vec::new() })
    }

    fn work(&mut self) -> Attempt<Option<f64>> {
        if let Some(share) = self.solver.work()? {
            return Ok(Some(share));
        }
        // Each takes a slice of its own, since it builds the index for scrubbing.
        let Some(run) = self.solver.runs().nth(self.panes.len()) else { return Ok(None) };
        run.frontier_sizes();
        self.panes.push(Pane { painter: LatticePainter::new(run.trace()), run: run.clone() });
        Ok(Some(1.0))
    }

    fn scene(&self) -> CaveScene {
        CaveScene::of(self)
    }

    fn paint(&mut self, surface: &dyn Surface, frame: &Frame, look: &CaveLook) -> CaveFacts {
        let mut facts = CaveFacts { searches: Vec::new(), selected_cost: None };
        for (Pane { run, painter }, &view) in self.panes.iter_mut().zip(&frame.panes) {
            let (grid, trace, taken) = (run.grid(), run.trace(), frame.taken.min(run.len()));
            let [selected, hovered] = [look.selected, look.hovered]
                .map(|cell| cell.filter(|&cell| grid.node(cell).is_ok()));
            let open = &trace.open_nodes(taken);
            let Frame { reveal, tree, queue, .. } = *frame;
            let tiles = self.solver.part.tiles();
            let look =
                LatticeLook { taken, open, reveal, tiles, tree, selected, hovered, rival: &[] };
            painter.paint(&Pen::new(surface, view), &frame.palette, grid, trace, &look);

            facts.selected_cost = selected.and_then(|cell| grid.cost(cell));
            let selected = selected.and_then(|cell| grid.node(cell).ok());
            let now =
                Instant { taken, open, queue, site_count: run.graph().node_count(), selected };
            let search = ShownSearch { trace, offset: 0 };
            facts.searches.push(search.facts(&now, &|node| run.query().place(node)));
        }
        facts
    }

    fn search(&self, pane: usize, _taken: usize) -> Option<ShownSearch<'_>> {
        Some(ShownSearch { trace: self.panes.get(pane)?.run.trace(), offset: 0 })
    }

    fn ask(&self, request: CaveRequest) -> Attempt<String> {
        let grid = &self.input.edited.grid;
        let text = grid.to_text();
        Ok(match (request, scene::lost_side(grid)) {
            (CaveRequest::Square, Some(side)) => {
                let rows = text.as_bytes()[..grid.width() as usize].chunks(side as usize);
                rows.map(|row| String::from_utf8_lossy(row) + "\n").collect()
            }
            _ => text,
        })
    }
}
