//! A log under one reading, split into its fronts and judged.

use super::super::{king_moves, pair_of};
use super::columns::Columns;
use super::front::JudgedFront;
use super::lines::Lines;
use super::{Ends, Front};
use crate::error::Result;
use crate::grid::{ExtraMove, Moves};
use crate::trace::judge::{
    Causes, ExactWorld, Judgement, Printout, Row, Taken, Tolerance, World, is_backward,
};

pub(super) struct Judged {
    pub columns: Columns,
    /// One, or the forward and then the backward.
    pub fronts: Vec<JudgedFront<Front>>,
    /// Those of each front.
    pub causes: Vec<Causes<ExtraMove>>,
    pub outside: usize,
}

impl Judged {
    /// The log under the first reading that clears it or, if none does, the one that explains most.
    pub fn best(
        printout: &Printout,
        rows: &[Row],
        ends: &Ends,
        readings: &[Columns],
    ) -> Result<Self> {
        let mut best: Result<Self> = Err(ends.no_log());
        for (index, &columns) in readings.iter().enumerate() {
            match (Self::read(printout, rows, ends, columns), &best) {
                (Ok(judged), _) if judged.is_clean() && judged.outside == 0 => return Ok(judged),
                (Ok(judged), Ok(other)) if !judged.is_likelier_than(other) => {}
                (Err(_), _) if index > 0 => {}
                (judged, _) => best = judged,
            }
        }
        best
    }

    fn read(printout: &Printout, rows: &[Row], ends: &Ends, columns: Columns) -> Result<Self> {
        let lines = |wraps| columns.lines(printout, rows, ends, wraps);
        let plain = lines(false)?;
        if plain.has_negatives {
            let wrapped = Self::new(ends, columns, lines(true)?, None);
            if wrapped.causes[0].extra == Some(ExtraMove::EdgeWrap) {
                return Ok(wrapped);
            }
        }
        let is_rounded =
            ends.moves == Moves::Eight && plain.log.iter().all(|line| line.distance.fract() == 0.0);
        let judged = Self::new(ends, columns, plain, None);
        if is_rounded && !judged.is_clean() {
            let rounded = Self::new(ends, columns, lines(false)?, Some(Tolerance::WHOLE));
            return Ok(if rounded.is_clean() { rounded } else { judged });
        }
        Ok(judged)
    }

    fn new(ends: &Ends, columns: Columns, lines: Lines, tolerance: Option<Tolerance>) -> Self {
        let Lines { log, rows, outside, .. } = lines;
        let distances = log.iter().map(|line| line.distance);
        let tolerance = tolerance.unwrap_or_else(|| ends.tolerance(distances));
        let mut worlds = fronts_of(ends, &log, tolerance);
        let mut fronts = if let [forward, backward] = &worlds[..] {
            let sides = is_backward([forward, backward], &log, tolerance);
            let fronts = worlds.into_iter().filter_map(|world| {
                let own = (0..log.len()).filter(|&line| sides[line] == world.is_backward);
                let (log, rows): (Vec<_>, _) = own.map(|line| (log[line], rows[line])).unzip();
                (!log.is_empty()).then(|| JudgedFront::new(world, log, rows, tolerance))
            });
            fronts.collect()
        } else {
            vec![JudgedFront::new(worlds.remove(0), log, rows, tolerance)]
        };
        let causes = fronts.iter_mut().map(|front| front.judgement.find_causes()).collect();
        Self { columns, fronts, causes, outside }
    }

    fn is_clean(&self) -> bool {
        self.fronts.iter().all(|front| front.judgement.first_fault().is_none())
    }

    pub fn explained(&self) -> usize {
        self.fronts.iter().map(|front| front.judgement.explained()).sum()
    }

    /// Whether it explains more lines than chance would or, without distances, is right for longer.
    fn is_likelier_than(&self, other: &Self) -> bool {
        let right_for =
            |judged: &Self| judged.fronts[0].judgement.first_fault().unwrap_or(usize::MAX);
        match self.columns.measure {
            Some(_) => self.explained() > other.explained() + other.explained() / 10,
            None => (self.explained(), right_for(self)) > (other.explained(), right_for(other)),
        }
    }
}

impl JudgedFront<Front> {
    fn new(world: Front, mut log: Vec<Taken>, mut rows: Vec<Row>, tolerance: Tolerance) -> Self {
        let implies_source = log[0].node != world.source();
        if implies_source {
            let distance = if log[0].distance.is_nan() { f64::NAN } else { world.source_distance };
            log.insert(0, Taken { node: world.source(), distance });
            rows.insert(0, rows[0]);
        }
        let (graph, target) = (world.truth().graph().clone(), world.target());
        let judgement = Judgement::new(world, log, tolerance).forgiving();
        let (goal, goal_line) = (judgement.world.point(target), judgement.least_step(target));
        Self { graph, rows, implies_source, goal, goal_line, judgement }
    }
}

/// The searches that a log holds: from the start, from the goal, or both.
fn fronts_of(ends: &Ends, log: &[Taken], tolerance: Tolerance) -> Vec<Front> {
    const SAMPLED: usize = 64;
    let layout = &ends.grid.cells.layout;
    let sample = &log[..log.len().min(SAMPLED)];
    let best_of = |fronts: Vec<Front>| {
        let matches = |front: &Front| {
            let is_true = |line: &&Taken| {
                front
                    .true_distance(line.node)
                    .is_some_and(|truth| tolerance.same(line.distance, truth))
            };
            let begins_right =
                sample.iter().find(|line| line.node == front.source()).filter(is_true).is_some();
            (begins_right, sample.iter().filter(is_true).count())
        };
        fronts.into_iter().rev().max_by_key(matches).expect("an end has a search")
    };
    let (forward, backward) = (|| best_of(ends.forwards()), || best_of(ends.backwards()));

    let away = |end, line: &Taken| king_moves(pair_of(end), pair_of(layout.point(line.node)));
    let has_start = away(ends.start, &log[0]) <= away(ends.goal, &log[0]);
    // The other end is a source too if it is taken for nothing, before any cell beside it.
    let other = if has_start { ends.goal } else { ends.start };
    let is_source = |line: &&Taken| {
        away(other, line) == 0 && (line.distance.is_nan() || line.distance <= ends.cost(other))
    };
    let is_two_way =
        sample.iter().take(8).find(|line| away(other, line) <= 1).filter(is_source).is_some();
    match (has_start, is_two_way && ends.start != ends.goal) {
        (_, true) => vec![forward(), backward()],
        (true, false) => vec![forward()],
        (false, false) => vec![backward()],
    }
}
