//! A log under rules: turn costs, straight runs, climbs, barred directions or several ends.
//!
//! Every log is judged by cell, which needs nothing but each line's cell and distance. Only if that
//! finds a fault are directions and runs used to find the first wrong state. So a direction that is
//! misread can never cast blame on a right log.

mod example;
mod fault;
mod fields;
mod states;
mod trial;
mod world;

use super::LogReading;
use super::front::JudgedFront;
use super::record::Record;
use crate::error::Result;
use crate::grid::debug::other_rules::{FEWEST_STEPS, other_rules};
use crate::grid::debug::walker::Walker;
use crate::grid::{Grid, GridGraph, Heading, Options, Puzzle, RuleCause};
use crate::search::{Node, Run};
use crate::trace::Log;
use crate::trace::judge::{Judgement, Printout};
use fields::{Fields, longest_move, ways_in};
use rustc_hash::FxHashSet;
use states::SAMPLED;
use trial::Trial;
use world::{Detail, Line, Ruled};

impl Record {
    pub fn under_rules(printout: &Printout, grid: &Grid, options: &Options) -> Result<Self> {
        let mut trial =
            Trial::best(printout, &Walker::right(grid, options)?).ok_or(RuleCause::NotChecked)?;
        let judgement = trial.look_closer(printout);
        let Trial { fields, lines, truth, searches, .. } = &trial;
        let (walker, detail) = (&truth.walker, judgement.world.detail);
        let reading = LogReading {
            start_paid: walker.options.count_start == Some(true),
            from_goal: walker.is_backward,
            with_direction: detail != Detail::Cell,
            with_run: detail == Detail::Run,
            searches: *searches,
            ..LogReading::new(fields.place(), Some(fields.distance), lines.len(), printout)
        };
        let mut at_goal = (0..lines.len()).filter(|&line| walker.is_goal(lines[line].cell));
        let first_at_goal = at_goal.clone().next();
        let goal_line = at_goal.find(|&line| Some(lines[line].distance) == truth.best());
        let run = trial.transcribe(&judgement)?;
        let front = Box::new(JudgedFront {
            graph: walker.graph.clone(),
            rows: lines.iter().map(|line| line.row).collect(),
            implies_source: false,
            goal: walker.point(
                goal_line.or(first_at_goal).map_or(walker.goals[0], |line| lines[line].cell),
            ),
            goal_line,
            judgement,
        });
        let (fault, right) = (trial.fault(&front, printout), grid.search_plainly(options)?.cost());
        let order: Vec<_> = (0..lines.len()).map(|line| (0, line)).collect();
        Ok(Self::new(vec![front], &order, run, reading, fault, first_at_goal.is_some(), right))
    }
}

/// The puzzle that a log seems to be for, if without rules it is `wrong_from` some step. The log is
/// refused if it is right under that puzzle's rules.
pub(super) fn other_puzzle(
    printout: &Printout,
    grid: &Grid,
    wrong_from: usize,
) -> Result<Option<Puzzle>> {
    let mut likely = None;
    for (puzzle, walker) in other_rules(grid) {
        let Some(&fields) = Fields::choose(printout, &walker).first() else { continue };
        let mut lines = fields.lines(printout, &printout.rows, &walker);
        if lines.len() < FEWEST_STEPS {
            continue;
        }
        // A right search under these rules takes some cell twice, which is quick to see.
        let mut seen = FxHashSet::default();
        let repeats = !lines.iter().all(|line| seen.insert(line.cell));
        let trial = repeats.then(|| Trial::best(printout, &walker)).flatten();
        if trial
            .as_ref()
            .is_some_and(|trial| trial.judgement.is_flawless() && trial.lines.len() >= FEWEST_STEPS)
        {
            return Err(RuleCause::OtherRules { puzzle }.into());
        }
        let right_for = trial.and_then(|trial| trial.judgement.first_fault());
        lines.truncate(SAMPLED);
        if right_for >= Some(wrong_from + FEWEST_STEPS)
            || fields.read_directions(printout, &mut lines, &walker) != Detail::Cell
        {
            likely = Some(puzzle);
        }
    }
    Ok(likely)
}

impl Trial {
    /// Reads the lines' directions and runs, if they have any, and judges by those.
    fn look_closer(&mut self, printout: &Printout) -> Judgement<Ruled> {
        let detail = self.fields.read_states(printout, &mut self.lines, &self.truth);
        let (walker, sample) = (&self.truth.walker, &self.lines[..self.lines.len().min(SAMPLED)]);
        let explained = |reach| ways_in(sample, walker, reach).filter(|line| line.1 != 0).count();
        let takes_whole_runs = explained(longest_move(walker)) > explained(1);
        let reach = if takes_whole_runs { longest_move(walker) } else { 1 };
        let mut closer = self.truth.judge(&self.lines, detail, reach);
        match (self.judgement.first_fault(), closer.first_fault()) {
            (None, _) => {
                closer.errors.fill(0.0);
                closer.tentative = self.judgement.tentative;
                closer
            }
            // Each state is right, so what is wrong is that a cell lacks its best one.
            (Some(_), None) => self.truth.judge(&self.lines, Detail::Cell, reach),
            (Some(_), Some(_)) => closer,
        }
    }

    /// The log as a run. Its states have the headings that the log shows, and no others.
    fn transcribe(&self, judgement: &Judgement<Ruled>) -> Result<Run<GridGraph>> {
        let (walker, detail) = (&self.truth.walker, judgement.world.detail);
        let Options { start, goal, moves, straight, .. } = walker.options;
        let plain = Options { start, goal, moves, ..Options::default() };
        let shown = match detail {
            Detail::Cell => plain,
            Detail::Axis => Options { straight: Some(straight.unwrap_or_default()), ..plain },
            _ => Options { turn_cost: Some(0), ..plain },
        };
        let query = walker.grid().query(&shown, walker.grid().rules(&shown))?;
        let mut log =
            Log::transcript(query.node_count(), self.lines.iter().map(|line| line.distance));
        for (step, line) in self.lines.iter().enumerate() {
            let layer = line.heading(detail).map_or(0, |heading| heading as Node % 4);
            log.transcribe(
                line.cell + layer * walker.sites(),
                line.distance,
                judgement.parent(step),
            );
        }
        Ok(Run::of_transcript(query, log))
    }
}

impl Line {
    fn heading(&self, detail: Detail) -> Option<Heading> {
        let layer = self.direction.filter(|_| detail != Detail::Cell)? as usize;
        Some(Heading::ALL[if detail == Detail::Axis { 4 + layer % 2 } else { layer }])
    }
}
