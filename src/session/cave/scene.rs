//! What the page is told of a solved grid.

use super::obstacle::Obstacle;
use super::pane::Pane;
use super::terms::{RuleFacts, Terms};
use super::{Cave, DebugFacts, GridSource, Input};
use crate::grid::{Format, Grid, GridGraph, HIGHEST, MAX_COST, Moves, Part, PassedOver, Point};
use crate::search::{Algorithm, Run};
use crate::session::Failure;
use serde::Serialize;

/// Longer text than this makes a text box slow.
const LONGEST_TEXT: usize = 100_000;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CaveScene {
    pub input: InputFacts,
    pub answers: [Answer; 2],
    pub rules: RuleFacts,
    /// The least cost in the part on show.
    pub cost: Option<f64>,
    /// How many cells are marked as lying on a cheapest path, if any are to be.
    pub cheapest_cells: Option<usize>,
    /// Each way in which the answers are not those of the input as it stands.
    pub variations: Vec<Variation>,
    pub part: Part,
    pub size: [u32; 2],
    pub start: Point,
    pub goal: Point,
    pub moves: Moves,
    /// The least and greatest cost that can be painted, and whether a wall can.
    pub brushes: (u32, u32, bool),
    pub runs: Vec<RunFacts>,
    /// Why the better of two searches saves little, if that is known.
    pub obstacle: Option<Obstacle>,
    /// Why A* is shown in place of jump point search, if it is.
    pub stand_in: Option<Failure>,
    pub debug: Option<DebugFacts>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct InputFacts {
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub passed_over: Vec<PassedOver>,
    /// Whether the grid is no longer, or never was, the source's text.
    pub is_rewritten: bool,
    /// Its text then, if that fits the text box.
    pub text: Option<String>,
    /// For one long row, the side of the square that it may have been.
    pub lost_side: Option<u32>,
    /// For an image, the shade below which a pixel is a wall.
    pub threshold: Option<u8>,
}

/// A part's cost, which is missing if there is no path, or why the part is not defined.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Answer {
    pub cost: Option<f64>,
    pub refusal: Option<Failure>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Variation {
    Walls { values: Vec<i64> },
    Painted,
    Ends { part: Part, start: Point, goal: Point },
    Moves { moves: Moves },
    CountsStart,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunFacts {
    pub algorithm: Algorithm,
    /// Whether it is the user's own program.
    pub is_log: bool,
    /// What its path costs, if that is more than the cheapest does.
    pub dearer_cost: Option<f64>,
    pub length: usize,
    /// Pairs of a step and the frontier's size then.
    pub sizes: Vec<(usize, usize)>,
}

impl CaveScene {
    pub(super) fn of(cave: &Cave) -> Self {
        let (solver, input) = (&cave.solver, &cave.input);
        let (part, terms) = (solver.part, &solver.terms[solver.part.index()]);
        let runs: Vec<&Run<GridGraph>> =
            cave.panes.iter().filter(|pane| pane.log.is_none()).map(|pane| &*pane.run).collect();
        let count = cave.cheapest.as_ref().map(|cells| cells.count_ones(..));
        let answer = |part: Part| match solver.cost(part) {
            Ok(Some(_)) if solver.terms[part.index()].counts_cells() => {
                Answer { cost: count.map(|count| count as f64), refusal: None }
            }
            Ok(cost) => Answer { cost, refusal: None },
            Err(error) => Answer { cost: None, refusal: Some(error.into()) },
        };
        let describe = |Pane { run, log, .. }: &Pane| RunFacts {
            is_log: log.is_some(),
            dearer_cost: run
                .cost()
                .filter(|_| log.is_none() && Ok(run.cost()) != solver.cost(part)),
            algorithm: run.trace().algorithm(),
            length: run.len(),
            sizes: run.frontier_sizes().to_vec(),
        };
        let [start, goal] = terms.actual_ends();
        let answers = Part::BOTH.map(answer);
        let parts =
            solver.terms.iter().zip(&answers).filter(|(_, answer)| answer.refusal.is_none());
        Self {
            input: InputFacts::of(input),
            variations: variations(input, parts.map(|(terms, _)| terms).collect()),
            answers,
            rules: terms.facts(cave.choice),
            cost: solver.cost(part).ok().flatten(),
            cheapest_cells: cave.shown_cheapest().and(count),
            part,
            size: terms.size(),
            start,
            goal,
            moves: terms.moves(),
            brushes: match (terms.tiles(), terms.grid.format()) {
                (2.., _) => (1, 9, false),
                (_, Format::Heights) => (1, HIGHEST, true),
                (_, Format::Matrix) => (0, MAX_COST, true),
                _ => (1, 9, true),
            },
            debug: cave.debugger.as_ref().map(|debugger| debugger.facts(LONGEST_TEXT)),
            runs: cave.panes.iter().map(describe).collect(),
            obstacle: Obstacle::of(&runs, terms),
            stand_in: solver.stand_in().map(Failure::from),
        }
    }
}

fn variations(input: &Input, parts: Vec<&Terms>) -> Vec<Variation> {
    let (unedited, mut found) = (&input.unedited.grid, Vec::new());
    let has_costs = matches!(unedited.format(), Format::Digits | Format::Matrix);
    found.extend(input.unedited.walls.clone().map(|values| Variation::Walls { values }));
    found.extend(input.edited.is_painted.then_some(Variation::Painted));
    // A part that is not tiled has the ends of part 1, or those that its puzzle gives it.
    let has_own_ends = |terms: &&&Terms| {
        terms.tiles() > 1
            || terms.part == Part::One && terms.grid.starts().len() + terms.grid.goals().len() == 2
    };
    for terms in parts.iter().filter(has_own_ends) {
        let usual = if has_costs { terms.corners() } else { [unedited.start(), unedited.goal()] };
        let ends @ [start, goal] = terms.actual_ends();
        found.extend((ends != usual).then_some(Variation::Ends { part: terms.part, start, goal }));
    }
    if let Some(terms) = parts.first() {
        let (moves, count_start) = (terms.moves(), terms.count_start);
        let usual = if unedited.format() == Format::Map { Moves::Eight } else { Moves::Four };
        found.extend((moves != usual).then_some(Variation::Moves { moves }));
        found.extend(count_start.then_some(Variation::CountsStart));
    }
    found
}

impl InputFacts {
    fn of(input: &Input) -> Self {
        let (unedited, grid) = (&input.unedited.grid, &input.edited.grid);
        let is_rewritten = matches!(input.given.source, GridSource::Generated(_))
            || input.unedited.threshold.is_some()
            || input.edited.is_painted
            || (grid.starts(), grid.goals()) != (unedited.starts(), unedited.goals());
        let may_fit = (grid.width() * grid.height()) as usize <= LONGEST_TEXT;
        let text = (is_rewritten && may_fit).then(|| grid.to_text());
        Self {
            width: grid.width(),
            height: grid.height(),
            format: grid.format(),
            passed_over: if is_rewritten { Vec::new() } else { grid.passed_over().to_vec() },
            is_rewritten,
            text: text.filter(|text| text.len() <= LONGEST_TEXT),
            lost_side: lost_side(grid),
            threshold: input.unedited.threshold,
        }
    }
}

/// One long row is a grid in its own right, but if its length is a square it is likelier a mishap.
pub(super) fn lost_side(grid: &Grid) -> Option<u32> {
    const LEAST_SIDE: u32 = 10;
    let side = grid.width().isqrt();
    let is_row = grid.format() == Format::Digits && grid.height() == 1;
    (is_row && side >= LEAST_SIDE && side * side == grid.width()).then_some(side)
}
