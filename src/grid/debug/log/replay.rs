//! A program's log as a run like any other, with what is wrong with it.

use super::super::other_rules::refuse_other_rules;
use super::columns::Columns;
use super::judged::{Judged, JudgedFront};
use super::ruled::{CellFacts, is_right_under};
use super::transcript::{interleave, reaches_goal, transcribe};
use super::{Ends, Fault, LogReading, commas};
use crate::error::Result;
use crate::grid::{Grid, GridGraph, Options, Point};
use crate::search::{Node, Run};
use crate::trace::judge::{Printout, World};
use serde::Serialize;
use std::rc::Rc;

/// All that was found in a log, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogSummary {
    /// The first fault, if there is one.
    pub fault: Option<Fault>,
    /// How the log was read.
    pub reading: LogReading,
    /// The number of steps in its run.
    pub steps: usize,
    /// Whether the log takes the goal or, from both ends, its fronts meet.
    pub reaches_goal: bool,
    /// How many lines are wrong.
    pub wrong_lines: usize,
    /// How many cells are too far at the log's end, but might yet have been corrected.
    pub tentative: usize,
    /// How many lines are wrong in each of up to 512 equal stretches of the log.
    pub bins: Vec<u32>,
}

/// Another program's search, judged line by line. Its fields are those of its [`LogSummary`].
///
/// ```
/// # use pathscope::{FaultCause, Grid, Options};
/// let log = "pop 0,0 at 0\npop 0,1 at 1\npop 1,1 at 1";
/// let replay = Grid::parse("19\n11")?.replay(log, &Options::default())?;
/// let fault = replay.fault.as_ref().unwrap();
/// assert_eq!((fault.line, fault.found, fault.expected), (3, Some(1.0), Some(2.0)));
/// assert_eq!(fault.causes, [FaultCause::IllegalMove]);
/// assert_eq!(replay.run().len(), 3);
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone)]
pub struct Replay(pub(super) Rc<Record>);

pub(super) struct Record {
    pub summary: LogSummary,
    pub run: Rc<Run<GridGraph>>,
    /// Under rules there are none, and `cells` stands in for them.
    pub fronts: Vec<JudgedFront>,
    pub cells: Option<CellFacts>,
    pub lines: Vec<u32>,
    pub errors: Vec<f32>,
    pub explained: usize,
    /// The right answer, under the options given.
    pub right: Option<f64>,
}

impl LogSummary {
    pub(super) fn new(
        fault: Option<Fault>,
        reading: LogReading,
        errors: &[f32],
        reaches_goal: bool,
        tentative: usize,
    ) -> Self {
        let mut bins = vec![0; errors.len().min(512)];
        for step in (0..errors.len()).filter(|&step| errors[step] != 0.0) {
            let bin = step as u64 * bins.len() as u64 / errors.len() as u64;
            bins[bin as usize] += 1;
        }
        let wrong_lines = bins.iter().sum::<u32>() as usize;
        Self { fault, reading, steps: errors.len(), reaches_goal, wrong_lines, tentative, bins }
    }
}

impl Grid {
    /// Reads a program's log, with a line for each cell that it took from its queue, and judges it.
    pub fn replay(&self, log: &str, options: &Options) -> Result<Replay> {
        Replay::new(&Printout::scan(log)?, &Ends::new(self, options)?, options)
    }
}

impl Replay {
    pub(in crate::grid::debug) fn new(
        printout: &Printout,
        ends: &Ends,
        options: &Options,
    ) -> Result<Self> {
        if ends.grid.is_ruled(options) {
            return Self::under_rules(printout, ends, options);
        }
        let read = Self::read(printout, ends, options);
        let is_doubtful = |replay: &Self| replay.fault.is_some();
        if read.as_ref().map_or(true, is_doubtful) {
            refuse_other_rules(&ends.grid, &|walker| is_right_under(printout, walker))?;
        }
        let mut best = read?;
        let line = best
            .fault
            .as_ref()
            .filter(|_| !printout.is_posthoc)
            .map_or(String::new(), |fault| fault.text.clone());
        for text in commas::rewritings(printout.text, &line) {
            let other = Self::read(&Printout::scan(&text)?, ends, options).ok();
            best = other
                .filter(|other| {
                    other.0.explained > best.0.explained && other.reading.distance_field.is_some()
                })
                .unwrap_or(best);
        }
        Ok(best)
    }

    fn read(printout: &Printout, ends: &Ends, options: &Options) -> Result<Self> {
        let mut readings = Columns::choose(printout, &printout.rows, ends);
        let (range, searches) =
            readings.first().ok_or_else(|| ends.no_log())?.search_in(printout, ends);
        let rows = &printout.rows[range];
        if searches > 1 {
            readings = Columns::choose(printout, rows, ends);
        }
        let judged = Judged::best(printout, rows, ends, &readings)?;
        let reading = LogReading::of(&judged, printout, searches);
        let (explained, fronts) = (judged.explained(), judged.fronts);

        let order = interleave(&fronts);
        let lines = order.iter().map(|&(front, line)| fronts[front].rows[line].line).collect();
        let errors: Vec<f32> =
            order.iter().map(|&(front, line)| fronts[front].judgement.errors[line]).collect();
        let fault = errors.iter().position(|&error| error != 0.0);
        let fault =
            fault.map(|step| Fault::new(&fronts[order[step].0], order[step].1, step, printout));
        let tentative = fronts.iter().map(|front| front.judgement.tentative).sum();
        let summary = LogSummary::new(fault, reading, &errors, reaches_goal(&fronts), tentative);
        let truth = ends.forward(options.count_start == Some(true));
        let (run, right) =
            (Rc::new(transcribe(&fronts, &order)), truth.true_distance(truth.target()));
        Ok(Self(Rc::new(Record {
            summary,
            run,
            fronts,
            cells: None,
            lines,
            errors,
            explained,
            right,
        })))
    }

    /// The program's search. Each line that was used is a step.
    pub fn run(&self) -> &Rc<Run<GridGraph>> {
        &self.0.run
    }

    /// The line of the text, from 1, that each step comes from.
    pub fn lines(&self) -> &[u32] {
        &self.0.lines
    }

    /// For each step, its distance less the true one if the line is wrong, and otherwise 0. It is
    /// minus infinity where no legal route leads to the cell.
    pub fn errors(&self) -> &[f32] {
        &self.0.errors
    }

    /// What a right program would give a cell, counted as this log counts. From both ends, it is
    /// the distance from the start.
    pub fn true_distance(&self, point: Point) -> Option<f64> {
        let node = self.node(point)?;
        match &self.0.cells {
            Some(cells) => {
                Some(cells.distances[node as usize]).filter(|distance| !distance.is_nan())
            }
            None => self.0.fronts[0].judgement.world.true_distance(node),
        }
    }

    /// The true distance of what a step takes.
    pub(crate) fn expected_at(&self, step: usize) -> Option<f64> {
        match &self.0.cells {
            Some(cells) => cells.expected.get(step).copied().filter(|distance| !distance.is_nan()),
            None => self
                .true_distance(self.run().step(step)?.place)
                .filter(|_| !self.reading.bidirectional),
        }
    }

    /// The error of the line that gives a cell its least distance; `None` if it is never taken.
    pub fn error_at(&self, point: Point) -> Option<f32> {
        match &self.0.cells {
            Some(cells) => cells.errors.get(&self.node(point)?).copied(),
            None => self.least_line(point).map(|(front, line)| front.judgement.errors[line]),
        }
    }

    /// What the program seems to pay to enter a cell; `None` where the log does not show it.
    pub fn seeming_cost(&self, point: Point) -> Option<f64> {
        self.least_line(point).and_then(|(front, line)| front.seeming_cost(line))
    }

    /// Whether the lines are a table printed cell by cell, or could be.
    pub(in crate::grid::debug) fn is_in_reading_order(&self) -> bool {
        let judgement = &self.0.fronts[0].judgement;
        let points = judgement.log.iter().map(|line| judgement.world.point(line.node));
        points.clone().is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x))
            || points.is_sorted_by(|a, b| (a.x, a.y) < (b.x, b.y))
    }

    fn node(&self, point: Point) -> Option<Node> {
        self.run().grid().node(point).ok()
    }

    fn least_line(&self, point: Point) -> Option<(&JudgedFront, usize)> {
        let node = self.node(point)?;
        self.0.fronts.iter().find_map(|front| Some((front, front.judgement.least_step(node)?)))
    }
}

impl std::ops::Deref for Replay {
    type Target = LogSummary;

    fn deref(&self) -> &LogSummary {
        &self.0.summary
    }
}

impl Serialize for Replay {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        self.0.summary.serialize(serializer)
    }
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.summary.fmt(formatter)
    }
}
