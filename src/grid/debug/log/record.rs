//! What is kept of a judged log.

use super::columns::Columns;
use super::front::JudgedFront;
use super::judged::Judged;
use super::transcript::{interleave, reaches_goal, transcribe};
use super::{Ends, Fault, LogReading, commas};
use crate::error::Result;
use crate::grid::{GridGraph, Options};
use crate::search::Run;
use crate::trace::judge::{ExactWorld, Printout, World};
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

pub(super) struct Record {
    pub summary: LogSummary,
    pub run: Rc<Run<GridGraph>>,
    pub fronts: Vec<Box<JudgedFront>>,
    pub lines: Vec<u32>,
    pub errors: Vec<f32>,
    /// The right answer, under the options given.
    pub right: Option<f64>,
}

impl Record {
    /// `order` has the front and the line of each step of `run`.
    pub fn new(
        fronts: Vec<Box<JudgedFront>>,
        order: &[(usize, usize)],
        run: Run<GridGraph>,
        reading: LogReading,
        fault: Option<Fault>,
        reaches_goal: bool,
        right: Option<f64>,
    ) -> Self {
        let lines = order.iter().map(|&(front, line)| fronts[front].rows[line].line).collect();
        let errors: Vec<f32> =
            order.iter().map(|&(front, line)| fronts[front].judgement.errors[line]).collect();
        let (steps, mut bins) = (errors.len(), vec![0; errors.len().min(512)]);
        for step in (0..steps).filter(|&step| errors[step] != 0.0) {
            let bin = step as u64 * bins.len() as u64 / steps as u64;
            bins[bin as usize] += 1;
        }
        let wrong_lines = bins.iter().sum::<u32>() as usize;
        let tentative = fronts.iter().map(|front| front.judgement.tentative).sum();
        let summary =
            LogSummary { fault, reading, steps, reaches_goal, wrong_lines, tentative, bins };
        Self { summary, run: Rc::new(run), fronts, lines, errors, right }
    }

    fn explained(&self) -> usize {
        self.fronts.iter().map(|front| front.judgement.explained()).sum()
    }

    /// Judges a log on a grid without rules, in which a distance may have a comma.
    pub fn plain(printout: &Printout, ends: &Ends, options: &Options) -> Result<Self> {
        let mut best = Self::read(printout, ends, options)?;
        let fault = best.summary.fault.as_ref().filter(|_| !printout.is_posthoc);
        let line = fault.map_or(String::new(), |fault| fault.text.clone());
        for text in commas::rewritings(printout.text, &line) {
            let other = Self::read(&Printout::scan(&text)?, ends, options).ok();
            let is_better = |other: &Self| {
                other.explained() > best.explained()
                    && other.summary.reading.distance_field.is_some()
            };
            best = other.filter(is_better).unwrap_or(best);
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
        let Judged { fronts, causes, .. } = judged;

        let order = interleave(&fronts);
        let fault = order.iter().enumerate().find_map(|(step, &(front, line))| {
            (fronts[front].judgement.errors[line] != 0.0)
                .then(|| Fault { step, ..fronts[front].fault(line, &causes[front], printout) })
        });
        let (run, reaches_goal) = (transcribe(&fronts, &order), reaches_goal(&fronts));
        let truth = ends.forward(options.count_start == Some(true));
        let right = truth.true_distance(truth.target());
        let fronts = fronts.into_iter().map(|front| Box::new(front) as _).collect();
        Ok(Self::new(fronts, &order, run, reading, fault, reaches_goal, right))
    }
}
