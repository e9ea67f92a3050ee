//! A program's log as a run like any other, with what is wrong with it.

use super::front::JudgedFront;
use super::record::{LogSummary, Record};
use super::ruled::other_puzzle;
use super::{Ends, Fault};
use crate::error::Result;
use crate::grid::{Grid, GridGraph, Options, Point};
use crate::search::{Node, Run};
use crate::trace::judge::Printout;
use serde::Serialize;
use std::rc::Rc;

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
        let (mut record, other_puzzle) = if ends.grid.is_ruled(options) {
            (Record::under_rules(printout, &ends.grid, options)?, None)
        } else {
            let record = Record::plain(printout, ends, options);
            let wrong_from = match &record {
                Ok(record) => record.summary.fault.as_ref().map(|fault| fault.step),
                Err(_) => Some(0),
            };
            let other = wrong_from.map(|step| other_puzzle(printout, &ends.grid, step));
            let other = other.transpose()?.flatten();
            (record?, other)
        };
        let LogSummary { fault, reading, .. } = &mut record.summary;
        *fault = fault.take().map(|fault| {
            Fault { other_puzzle, ..fault }.explained(reading.distance_field.is_some())
        });
        Ok(Self(Rc::new(record)))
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
        self.0.fronts[0].judgement.world.true_distance(self.node(point)?)
    }

    /// The true distance of what a step takes.
    pub(crate) fn expected_at(&self, step: usize) -> Option<f64> {
        let [front] = &self.0.fronts[..] else { return None };
        front.judgement.world.expected(*front.judgement.log.get(step)?)
    }

    /// The error of the line that gives a cell its least distance; `None` if it is never taken.
    /// Under rules, it is that of any state of the cell that is wrong.
    pub fn error_at(&self, point: Point) -> Option<f32> {
        let (front, cell) = self.front_with(point)?;
        let errors = front.least_lines(cell).map(|line| front.judgement.errors[line]);
        errors.reduce(|known, error| if known == 0.0 { error } else { known })
    }

    /// What the program seems to pay to enter a cell; `None` where the log does not show it.
    pub fn seeming_cost(&self, point: Point) -> Option<f64> {
        let (front, cell) = self.front_with(point)?;
        front.seeming_cost(front.least_lines(cell).next()?)
    }

    /// Whether the lines are a table printed cell by cell, or could be.
    pub(in crate::grid::debug) fn is_in_reading_order(&self) -> bool {
        let front = &self.0.fronts[0];
        let points = (0..front.rows.len()).map(|line| front.point(line));
        points.clone().is_sorted_by(|a, b| (a.y, a.x) < (b.y, b.x))
            || points.is_sorted_by(|a, b| (a.x, a.y) < (b.x, b.y))
    }

    fn node(&self, point: Point) -> Option<Node> {
        self.run().grid().node(point).ok()
    }

    /// The first front that takes a cell.
    fn front_with(&self, point: Point) -> Option<(&JudgedFront, Node)> {
        let cell = self.node(point)?;
        let front = self.0.fronts.iter().find(|front| front.least_lines(cell).next().is_some())?;
        Some((front, cell))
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
