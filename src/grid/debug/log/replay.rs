//! A program's log as a run like any other, with what is wrong with it.

use super::columns::Columns;
use super::judged::{Judged, JudgedFront};
use super::{Ends, Fault, commas};
use crate::error::Result;
use crate::grid::{Grid, GridGraph, Options, Point};
use crate::search::{Algorithm, Graph, Length, Node, Query, Run};
use crate::trace::Log;
use crate::trace::judge::{Printout, World};
use serde::Serialize;
use std::rc::Rc;

/// How a log was read. A field is a number's place among those of its line, from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogReading {
    /// The field that holds the column.
    pub x_field: usize,
    /// The field that holds the row. Without one, `x_field` is an index into the rows end to end.
    pub y_field: Option<usize>,
    /// The field that holds the distance. Without one, the log is judged by its order.
    pub distance_field: Option<usize>,
    /// Whether the row comes before the column.
    pub row_first: bool,
    /// Whether columns and rows count from 1.
    pub from_one: bool,
    /// Whether labels such as `x` and `row` agree with this reading.
    pub labelled: bool,
    /// Whether every distance includes the cost of the cell that the search sets out from.
    pub start_paid: bool,
    /// Whether that cell is not printed. It is then added as the first step.
    pub start_implied: bool,
    /// Whether the search sets out from the goal alone.
    pub from_goal: bool,
    /// Whether it sets out from both ends.
    pub bidirectional: bool,
    /// Whether the lines had to be read as printed on queueing a cell, not on taking it.
    pub on_push: bool,
    /// Whether the numbers are A*'s priorities, from which the estimate was taken away.
    pub estimate_included: bool,
    /// What is printed for a distance of 1.
    pub scale: f64,
    /// Whether the text is a Posthoc trace. Then the counts of lines are counts of events.
    pub posthoc: bool,
    /// How many searches the text holds. The one that fits the grid is used.
    pub searches: usize,
    /// How many lines were used.
    pub used: usize,
    /// How many others are not blank.
    pub passed_over: usize,
    /// How many of those name a cell outside the grid.
    pub outside: usize,
}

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
pub struct Replay(Rc<Record>);

struct Record {
    summary: LogSummary,
    run: Rc<Run<GridGraph>>,
    fronts: Vec<JudgedFront>,
    lines: Vec<u32>,
    errors: Vec<f32>,
    explained: usize,
    /// The right answer, under the options given.
    right: Option<f64>,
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
        let mut best = Self::read(printout, ends, options)?;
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
        let mut bins = vec![0; errors.len().min(512)];
        for step in (0..errors.len()).filter(|&step| errors[step] != 0.0) {
            let bin = step as u64 * bins.len() as u64 / errors.len() as u64;
            bins[bin as usize] += 1;
        }
        let summary = LogSummary {
            fault: fault
                .map(|step| Fault::new(&fronts[order[step].0], order[step].1, step, printout)),
            reading,
            steps: order.len(),
            reaches_goal: reaches_goal(&fronts),
            wrong_lines: bins.iter().sum::<u32>() as usize,
            tentative: fronts.iter().map(|front| front.judgement.tentative).sum(),
            bins,
        };
        let truth = ends.forward(if options.count_start == Some(true) {
            ends.cost(ends.start)
        } else {
            0.0
        });
        let (run, right) =
            (Rc::new(transcribe(&fronts, &order)), truth.true_distance(truth.target()));
        Ok(Self(Rc::new(Record { summary, run, fronts, lines, errors, explained, right })))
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

    /// The error of the line that gives a cell its least distance; `None` if it is never taken.
    pub fn error_at(&self, point: Point) -> Option<f32> {
        self.least_line(point).map(|(front, line)| front.judgement.errors[line])
    }

    /// What the program seems to pay to enter a cell; `None` where the log does not show it.
    pub fn seeming_cost(&self, point: Point) -> Option<f64> {
        self.least_line(point).and_then(|(front, line)| front.seeming_cost(line))
    }

    pub(super) fn fronts(&self) -> &[JudgedFront] {
        &self.0.fronts
    }

    pub(super) fn right_answer(&self) -> Option<f64> {
        self.0.right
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

impl LogReading {
    fn of(
        Judged { columns, fronts, outside }: &Judged,
        printout: &Printout,
        searches: usize,
    ) -> Self {
        let (Columns { place, measure, .. }, first) = (columns, &fronts[0].judgement);
        let used =
            fronts.iter().map(|front| front.rows.len() - usize::from(front.implies_source)).sum();
        Self {
            x_field: place.x + 1,
            y_field: place.y.map(|y| y + 1),
            distance_field: measure.map(|measure| measure.column + 1),
            row_first: place.y.is_some_and(|y| y < place.x),
            from_one: place.base == 1,
            labelled: columns.is_labelled,
            start_paid: first.world.source_distance() != 0.0,
            start_implied: fronts[0].implies_source,
            from_goal: first.world.is_backward,
            bidirectional: fronts.len() > 1,
            on_push: first.is_on_push,
            estimate_included: measure.is_some_and(|measure| measure.estimate != 0.0),
            scale: measure.map_or(1.0, |measure| measure.scale),
            posthoc: printout.is_posthoc,
            searches,
            used,
            passed_over: printout.lines - used,
            outside: *outside,
        }
    }
}

/// Each step as a front and a line of it, in the order of the text.
fn interleave(fronts: &[JudgedFront]) -> Vec<(usize, usize)> {
    let mut next = vec![0; fronts.len()];
    let take = || {
        let waiting = fronts.iter().zip(&next).enumerate();
        let (_, front) = waiting
            .filter_map(|(index, (front, &line))| Some((front.rows.get(line)?.at, index)))
            .min()?;
        next[front] += 1;
        Some((front, next[front] - 1))
    };
    std::iter::from_fn(take).collect()
}

fn reaches_goal(fronts: &[JudgedFront]) -> bool {
    let first = &fronts[0].judgement;
    let Some(second) = fronts.get(1) else {
        return first.least_step(first.world.target()).is_some();
    };
    second.judgement.log.iter().any(|line| {
        let mut meets = false;
        // The cell at which they meet may be taken by neither.
        first.world.edges_to(line.node, |between, _| {
            first.world.edges_to(between, |source, _| {
                meets |= first.least_step(source).or(first.least_step(between)).is_some()
            });
        });
        meets
    })
}

fn transcribe(fronts: &[JudgedFront], order: &[(usize, usize)]) -> Run<GridGraph> {
    /// Leaves room to add two distances.
    const LONGEST: f64 = (1u64 << 61) as f64;
    let world = &fronts[0].judgement.world;
    let (truth, is_two_way) = (world.truth().query(), fronts.len() > 1);
    let algorithm = if is_two_way { Algorithm::Bidirectional } else { Algorithm::Dijkstra };
    let mut query = Query::new(truth.graph.clone(), world.source(), world.target(), algorithm);
    query.sites = truth.sites;
    query.start_cost = world.source_distance() as u64 * truth.graph.unit();

    let is_whole = fronts
        .iter()
        .flat_map(|front| &front.judgement.log)
        .all(|line| line.distance.fract() == 0.0);
    let unit = if is_whole { 1.0 } else { 1e8 };
    let mut log = Log::transcript(query.node_count(), unit as Length);
    let mut steps = vec![Vec::new(); fronts.len()];
    for (step, &(front, line)) in (0..).zip(order) {
        let judgement = &fronts[front].judgement;
        let taken = judgement.log[line];
        let node = if front == 1 { query.twin(taken.node) } else { taken.node };
        let distance = (taken.distance * unit).round().clamp(-LONGEST, LONGEST) as Length;
        log.transcribe(node, distance, judgement.parent(line).map(|parent| steps[front][parent]));
        steps[front].push(step);
    }
    Run::of_transcript(query, log)
}
