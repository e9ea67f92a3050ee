//! A log under rules as a replay, and the slips that would print it.

use super::super::replay::Record;
use super::super::{Fault, LogReading, LogSummary, LoggedMove, Replay};
use super::Trial;
use super::lines::{Earlier, Line};
use super::truth::{Detail, Truth};
use crate::error::Result;
use crate::grid::debug::slip::forms;
use crate::grid::debug::walker::Walker;
use crate::grid::debug::{Finding, FindingId, MoveDirection};
use crate::grid::{FaultCause, GridGraph, Heading, Options, Point, cells_of_jump};
use crate::search::{Length, NEVER, Node, Run};
use crate::trace::Log;
use crate::trace::judge::Printout;
use rustc_hash::{FxHashMap, FxHashSet};

/// The slips that change which distances are true, likeliest first.
const SLIPS: [(FindingId, FaultCause); 9] = {
    use {FaultCause::*, FindingId::*};
    [
        (Reverses, IllegalMove),
        (LongRuns, IllegalMove),
        (TurnsEarly, IllegalMove),
        (WrongFacing, WrongCost),
        (TurnPaysMove, WrongCost),
        (ShortRuns, MissedMove),
        (LimitsDescent, MissedMove),
        (NeverUp, MissedMove),
        (NeverLeft, MissedMove),
    ]
};

/// What is known of the cells and lines of a log under rules.
pub(in crate::grid::debug::log) struct CellFacts {
    /// By cell: its least true distance, or NaN.
    pub distances: Vec<f64>,
    /// For each cell that is taken, the error of its first wrong line, or 0.
    pub errors: FxHashMap<Node, f32>,
    /// By line: its true distance, or NaN.
    pub expected: Vec<f64>,
    /// The lines that take a goal.
    pub at_goal: Vec<usize>,
}

impl Trial {
    pub(super) fn into_replay(self, printout: &Printout, right: Option<f64>) -> Result<Replay> {
        let (walker, fields, used) = (&self.truth.walker, self.fields, self.lines.len());
        let mut earlier = Earlier::default();
        let parent_of = |(index, line): (usize, &Line)| {
            let parent = earlier.parents(walker, line).next().map(|parent| parent.0);
            earlier.add(line, index);
            parent
        };
        let parents: Vec<_> = self.lines.iter().enumerate().map(parent_of).collect();
        let at_goal: Vec<_> =
            (0..used).filter(|&line| self.truth.is_goal(&self.lines[line])).collect();
        let reading = LogReading {
            x_field: fields.x + 1,
            y_field: Some(fields.y + 1),
            distance_field: Some(fields.distance + 1),
            row_first: fields.y < fields.x,
            from_one: fields.base == 1,
            start_paid: walker.options.count_start == Some(true),
            from_goal: walker.is_backward,
            with_direction: self.detail != Detail::Cell,
            with_run: self.detail == Detail::Run,
            scale: 1.0,
            posthoc: printout.is_posthoc,
            searches: self.searches,
            used,
            passed_over: printout.lines.saturating_sub(used),
            ..LogReading::default()
        };
        let fault = self.verdicts.first_fault().map(|step| self.fault(step, &parents, printout));
        let summary = LogSummary::new(
            fault,
            reading,
            &self.verdicts.errors,
            !at_goal.is_empty(),
            self.verdicts.tentative,
        );
        let run = self.transcribe(&parents)?.into();
        let mut errors = FxHashMap::default();
        for (line, &error) in self.lines.iter().zip(&self.verdicts.errors) {
            let known = errors.entry(line.cell).or_insert(error);
            *known = if *known == 0.0 { error } else { *known };
        }
        let nearest =
            self.truth.nearest(Detail::Cell).into_iter().take(walker.grid().cells.layout.len);
        let distances =
            nearest.map(|[state, _]| self.truth.distance(state).unwrap_or(f64::NAN)).collect();
        Ok(Replay(std::rc::Rc::new(Record {
            lines: self.lines.iter().map(|line| line.row.line).collect(),
            errors: self.verdicts.errors,
            cells: Some(CellFacts { distances, errors, expected: self.verdicts.expected, at_goal }),
            fronts: Vec::new(),
            explained: parents.iter().flatten().count(),
            summary,
            run,
            right,
        })))
    }

    fn heading(&self, line: &Line) -> Option<Heading> {
        let layer = line.direction.filter(|_| self.detail != Detail::Cell)? as usize;
        Some(Heading::ALL[if self.detail == Detail::Axis { 4 + layer % 2 } else { layer }])
    }

    /// The log as a run. Its states have the headings that the log shows, and no others.
    fn transcribe(&self, parents: &[Option<u32>]) -> Result<Run<GridGraph>> {
        let walker = &self.truth.walker;
        let Options { start, goal, moves, straight, .. } = walker.options;
        let plain = Options { start, goal, moves, ..Options::default() };
        let shown = match self.detail {
            Detail::Cell => plain,
            Detail::Axis => Options { straight: Some(straight.unwrap_or_default()), ..plain },
            _ => Options { turn_cost: Some(0), ..plain },
        };
        let query = walker.grid().query(&shown, walker.grid().rules(&shown))?;
        let unit =
            if self.lines.iter().all(|line| line.distance.fract() == 0.0) { 1.0 } else { 1e6 };
        let mut log = Log::transcript(query.node_count(), unit as Length);
        for (line, &parent) in self.lines.iter().zip(parents) {
            let layer = self.heading(line).map_or(0, |heading| heading as Node % 4);
            let distance = (line.distance * unit).round().clamp(-1e18, 1e18) as Length;
            log.transcribe(line.cell + layer * walker.sites(), distance, parent);
        }
        Ok(Run::of_transcript(query, log))
    }

    fn fault(&self, step: usize, parents: &[Option<u32>], printout: &Printout) -> Fault {
        let (walker, line, state) =
            (&self.truth.walker, &self.lines[step], self.verdicts.states[step]);
        let steps = std::iter::successors(Some(step), |&step| Some(parents[step]? as usize));
        let corners: Vec<Point> = steps.map(|step| walker.point(self.lines[step].cell)).collect();
        let legs = corners.windows(2).flat_map(|leg| cells_of_jump(leg[0], leg[1]));
        let mut route: Vec<Point> = corners[..1].iter().copied().chain(legs).collect();
        route.reverse();
        let true_route =
            if state == NEVER { Vec::new() } else { walker.route(&self.truth.walked, state) };
        let true_move = true_route
            .last_chunk()
            .filter(|_| self.truth.distance(state) == Some(self.verdicts.expected[step]));
        let suspects = self.suspects();
        let mut causes: Vec<FaultCause> = suspects.iter().map(|suspect| suspect.1).collect();
        causes.dedup();
        let is_too_far = self.verdicts.is_never_too_low();
        causes.extend(
            (is_too_far && !self.truth.is_in_order(&self.lines)).then_some(FaultCause::OutOfOrder),
        );
        let fault = Fault {
            line: line.row.line as usize,
            x: corners[0].x,
            y: corners[0].y,
            heading: self.heading(line),
            run: line.run.filter(|_| self.detail == Detail::Run),
            found: Some(line.distance),
            expected: Some(self.verdicts.expected[step]).filter(|expected| !expected.is_nan()),
            suspects: suspects.into_iter().map(|suspect| Finding::from(suspect.0)).collect(),
            text: printout.line(line.row).trim().chars().take(200).collect(),
            true_move: true_move.map(|&[from, to]| LoggedMove {
                from,
                to,
                direction: MoveDirection::between(from, to),
                line: None,
            }),
            causes,
            step,
            route,
            true_route,
            ..Fault::default()
        };
        fault.explained(true)
    }

    /// The first slip under which the whole log is right, or else a state that is taken only once.
    fn suspects(&self) -> Vec<(FindingId, FaultCause)> {
        let own = &self.truth.walker;
        let is_too_far = self.verdicts.is_never_too_low();
        let fits = |slip| {
            let Ok(walker) = Walker::new(own.grid(), &own.options, slip) else { return false };
            let truth = Truth::of(if own.is_backward { walker.reversed() } else { walker });
            truth.judge(&self.lines, Detail::Cell).is_flawless()
        };
        let taken: Vec<_> = self.lines.iter().filter(|line| !own.is_start(line.cell)).collect();
        let is_once = |key: fn(&Line) -> (Node, Option<crate::Direction>)| {
            taken.iter().map(|line| key(line)).collect::<FxHashSet<_>>().len() == taken.len()
        };
        let forgotten = if is_once(|line| (line.cell, None)) {
            own.options.has_headings().then_some(FindingId::ForgetsDirection)
        } else {
            (self.detail == Detail::Run && is_once(|line| (line.cell, line.direction)))
                .then_some(FindingId::ForgetsRun)
        };
        // Fewer moves never make a line too low, and more never make one too high.
        let may_fit = |&(_, cause): &(_, FaultCause)| {
            cause == FaultCause::WrongCost || is_too_far == (cause == FaultCause::MissedMove)
        };
        let slip = SLIPS
            .into_iter()
            .filter(may_fit)
            .find(|&(id, _)| forms(id, own.grid(), &own.options).any(|form| fits((id, form))));
        slip.into_iter()
            .chain(forgotten.filter(|_| is_too_far).map(|id| (id, FaultCause::MissedMove)))
            .collect()
    }
}
