//! A grid: both parts' answers, and one or two searches of the part on show.

mod debug;
mod edit;
mod input;
mod obstacle;
mod pane;
mod scene;
mod solver;
mod terms;

pub use debug::{DebugFacts, DebugInput};
pub use edit::{Edit, End};
pub(crate) use input::Input;
pub use input::{Generated, GridInput, GridSource};
pub use scene::{Answer, CaveScene, Variation};
pub use terms::{OwnRules, RuleChoice, RuleFacts};

use super::{Attempt, Files, Frame, LogLine, SearchFacts, Session, ShownSearch};
use crate::grid::{Moves, Part, Point, State};
use crate::paint::{Pen, Surface};
use crate::search::Algorithm;
use debug::Debugger;
use fixedbitset::FixedBitSet;
use pane::{Cheapest, Pane};
use serde::{Deserialize, Serialize};
use solver::{Method, Solver};
use terms::Terms;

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
    /// What A* multiplies its estimate by.
    #[serde(default)]
    pub weight: Option<f64>,
    #[serde(default)]
    pub rules: Option<RuleChoice>,
    /// Whether to mark the cells on any cheapest path. Unless told, it does so if they are the answer.
    #[serde(default)]
    pub shows_cheapest: Option<bool>,
    /// What the user's own program printed.
    #[serde(default)]
    pub debug: Option<DebugInput>,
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
    pub searches: Vec<SearchFacts<State>>,
    pub selected_cost: Option<u32>,
    pub log_line: Option<LogLine>,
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
    /// A grid on which the suspects for a number all give different numbers.
    Probe,
}

pub struct Cave {
    input: Input,
    choice: Option<RuleChoice>,
    solver: Solver,
    shows_cheapest: Option<bool>,
    /// The cells on any cheapest path, if they are shown or counted.
    cheapest: Option<FixedBitSet>,
    debugger: Option<Debugger>,
    /// Whether the debugger has had its say, on which the part and the panes depend.
    is_judged: bool,
    panes: Vec<Pane>,
}

impl Cave {
    fn terms(&self) -> &Terms {
        &self.solver.terms[self.solver.part.index()]
    }

    fn shown_cheapest(&self) -> Option<Cheapest<'_>> {
        let is_shown = self.shows_cheapest.unwrap_or(self.terms().counts_cells());
        let is_always = self.shows_cheapest.is_some();
        self.cheapest.as_ref().filter(|_| is_shown).map(|cells| Cheapest { cells, is_always })
    }

    /// The debugger, if its report is about the part on show.
    fn shown_debugger(&self) -> Option<&Debugger> {
        self.debugger.as_ref().filter(|debugger| {
            debugger.report().is_some_and(|report| report.part() == self.solver.part)
        })
    }

    /// Shows the part that a printout is for and, beside a log, one search that is right.
    fn follow_report(&mut self) {
        let Some(debugger) = &self.debugger else { return };
        let Some(report) = debugger.report() else { return };
        let part = if debugger.input.leads { report.part() } else { self.solver.part };
        let mut methods = self.solver.methods();
        if let Some(replay) = debugger.replay().filter(|_| part == report.part()) {
            self.panes.push(Pane::of_log(replay, debugger.shows_costs()));
            methods = vec![(Algorithm::Dijkstra, None)];
        }
        self.solver = Solver::new(self.solver.terms.clone(), part, methods, Some(&self.solver));
    }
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
        let CaveProblem {
            input,
            part,
            algorithms,
            moves,
            count_start,
            weight,
            rules: choice,
            shows_cheapest,
            debug,
        } = problem;
        // Asked for first, so that a large grid is not read only to find that the log is missing.
        let old_debugger = previous.and_then(|previous| previous.debugger.as_ref());
        if let Some(printout) = debug.as_ref().and_then(|debug| debug.printout.as_ref())
            && old_debugger.is_none_or(|old| old.input.printout.as_ref() != Some(printout))
        {
            printout.text(files)?;
        }
        let input = Input::open(input, files, previous.map(|previous| &previous.input))?;
        let terms = Terms::both(&input.edited, choice, moves, count_start);
        terms[0].grid.check_rules(&terms[0].options)?;
        let debugger = debug
            .map(|debug| Debugger::open(debug, &terms, part, files, old_debugger))
            .transpose()?;
        let method =
            |algorithm| -> Method { (algorithm, weight.filter(|_| algorithm == Algorithm::AStar)) };
        let methods = algorithms.into_iter().map(method).collect();
        let solver = Solver::new(terms, part, methods, previous.map(|previous| &previous.solver));
        Ok(Self {
            input,
            choice,
            solver,
            shows_cheapest,
            cheapest: None,
            debugger,
            is_judged: false,
            panes: Vec::new(),
        })
    }

    fn work(&mut self) -> Attempt<Option<f64>> {
        if !self.is_judged {
            if let Some(share) = self.debugger.as_mut().and_then(Debugger::work) {
                return Ok(Some(share));
            }
            self.is_judged = true;
            self.follow_report();
        }
        if let Some(share) = self.solver.work()? {
            return Ok(Some(share));
        }
        if self.cheapest.is_none()
            && (self.shows_cheapest == Some(true) || self.solver.terms[1].counts_cells())
        {
            self.cheapest = Some(self.solver.cheapest_cells()?);
            return Ok(Some(1.0));
        }
        // Each takes a slice of its own, since it builds the index for scrubbing.
        let made = self.panes.iter().filter(|pane| pane.log.is_none()).count();
        let Some(run) = self.solver.runs().nth(made) else { return Ok(None) };
        self.panes.push(Pane::new(run));
        Ok(Some(1.0))
    }

    fn scene(&self) -> CaveScene {
        CaveScene::of(self)
    }

    fn paint(&mut self, surface: &dyn Surface, frame: &Frame, look: &CaveLook) -> CaveFacts {
        let mut panes = std::mem::take(&mut self.panes);
        let (debugger, tiles) = (self.shown_debugger(), self.terms().tiles());
        let replay = debugger.and_then(Debugger::replay);
        // A log's routes are those of its first fault, and so belong to that step alone.
        let is_at_fault = replay
            .map(|replay| replay.fault.as_ref().is_some_and(|fault| fault.step + 1 == frame.taken));
        let paint = |(pane, &view): (&mut Pane, _)| {
            let shown = debugger.filter(|_| {
                is_at_fault.is_none_or(|is_at_fault| is_at_fault && pane.log.is_some())
            });
            let routes =
                [0, 1].map(|index| shown.map_or(&[][..], |debugger| &debugger.routes[index]));
            pane.paint(&Pen::new(surface, view), frame, look, tiles, routes, self.shown_cheapest())
        };
        let facts = CaveFacts {
            searches: panes.iter_mut().zip(&frame.panes).map(paint).collect(),
            selected_cost: look.selected.and_then(|cell| panes.first()?.run.grid().cost(cell)),
            log_line: replay
                .and_then(|replay| LogLine::of(replay, frame.taken.min(replay.run().len()))),
        };
        self.panes = panes;
        facts
    }

    fn search(&self, pane: usize, _taken: usize) -> Option<ShownSearch<'_>> {
        Some(ShownSearch { trace: self.panes.get(pane)?.run.trace(), offset: 0 })
    }

    fn ask(&self, request: CaveRequest) -> Attempt<String> {
        if let (CaveRequest::Probe, Some(debugger)) = (&request, &self.debugger) {
            return Ok(debugger.probe()?);
        }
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
