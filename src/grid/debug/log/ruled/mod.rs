//! A log under rules: turn costs, straight runs, climbs, barred directions or several ends.
//!
//! Every log is judged by cell, which needs nothing but each line's cell and distance. Only if that
//! finds a fault are directions and runs used to find the first wrong state. So a direction that is
//! misread can never cast blame on a right log.

mod example;
mod lines;
mod report;
mod truth;

pub(super) use report::CellFacts;

use super::super::other_rules::FEWEST_STEPS;
use super::super::walker::Walker;
use super::super::{king_moves, pair_of};
use super::{Ends, Replay};
use crate::error::Result;
use crate::grid::{Options, RuleCause};
use crate::trace::judge::Printout;
use lines::{Fields, Line};
use std::rc::Rc;
use truth::{Detail, Truth, Verdicts};

/// One search of a log, under one reading.
struct Trial {
    fields: Fields,
    lines: Vec<Line>,
    truth: Rc<Truth>,
    detail: Detail,
    verdicts: Verdicts,
    searches: usize,
}

impl Replay {
    pub(super) fn under_rules(printout: &Printout, ends: &Ends, options: &Options) -> Result<Self> {
        let walker = Walker::right(&ends.grid, options)?;
        let mut trial = Trial::best(printout, &walker).ok_or(RuleCause::NotChecked)?;
        trial.look_closer(printout);
        trial.into_replay(printout, ends.grid.search_plainly(options)?.cost())
    }
}

/// Whether a log is that of a right search under rules that give a cell several states.
pub(super) fn is_right_under(printout: &Printout, walker: Walker) -> bool {
    // Such a search takes some cell twice, which is quick to see.
    let repeats = |fields: &Fields| {
        let mut seen = rustc_hash::FxHashSet::default();
        !fields.lines(printout, &printout.rows, &walker).iter().all(|line| seen.insert(line.cell))
    };
    Fields::choose(printout, &walker).first().is_some_and(repeats)
        && Trial::best(printout, &walker)
            .is_some_and(|trial| trial.verdicts.is_flawless() && trial.lines.len() >= FEWEST_STEPS)
}

impl Trial {
    /// The first trial that clears the log or, if none does, the one that is right for longest.
    fn best(printout: &Printout, walker: &Walker) -> Option<Self> {
        let mut truths: Vec<Rc<Truth>> = Vec::new();
        let mut best: Option<Self> = None;
        for fields in Fields::choose(printout, walker) {
            let all = fields.lines(printout, &printout.rows, walker);
            let searches = searches(&all, walker);
            let whole = (searches.len() > 1).then_some(&all[..]);
            for (lines, count) in whole
                .map(|all| (all, 1))
                .into_iter()
                .chain(searches.iter().map(|&lines| (lines, searches.len())))
            {
                for variant in variants(walker, &lines[0]) {
                    let manner = |walker: &Walker| {
                        (walker.is_backward, walker.pays_on_exit, walker.options.count_start)
                    };
                    let known = truths
                        .iter()
                        .find(|truth| manner(&truth.walker) == manner(&variant))
                        .cloned();
                    let truth = known.unwrap_or_else(|| Rc::new(Truth::of(variant)));
                    truths.push(truth.clone());
                    let verdicts = truth.judge(lines, Detail::Cell);
                    let trial = Self {
                        fields,
                        lines: lines.to_vec(),
                        truth,
                        detail: Detail::Cell,
                        verdicts,
                        searches: count,
                    };
                    if trial.verdicts.is_flawless() {
                        return Some(trial);
                    }
                    best = best.filter(|best| best.merit() >= trial.merit()).or(Some(trial));
                }
            }
        }
        best
    }

    fn merit(&self) -> (usize, usize) {
        (
            self.verdicts.first_fault().unwrap_or(usize::MAX),
            usize::MAX - self.verdicts.wrong_lines(),
        )
    }

    /// Reads the lines' directions and runs, if they have any, and judges by those.
    fn look_closer(&mut self, printout: &Printout) {
        const SAMPLED: usize = 40;
        let (truth, walker) = (&self.truth, &self.truth.walker);
        let are_axes = walker
            .options
            .has_headings()
            .then(|| self.fields.read_directions(printout, &mut self.lines, walker));
        let Some(are_axes) = are_axes.flatten() else { return };
        let most = walker.runs().max;
        // A run may be counted from 1 or from 0, or by what is left of it.
        let countings = self.fields.others().flat_map(|column| {
            [(0.0, 1.0), (1.0, 1.0), (most.into(), -1.0)].map(|counting| (column, counting))
        });
        let with_run = |line: &Line, (column, (base, sign)): (usize, (f64, f64))| {
            let run = base + sign * printout.values(line.row)[column];
            Line { run: (1.0..=most.into()).contains(&run).then_some(run as u32), ..*line }
        };
        let sample = &self.lines[..self.lines.len().min(SAMPLED)];
        let exact =
            |&counting: &_| truth.exact_runs(sample.iter().map(|line| with_run(line, counting)));
        let counting = countings
            .max_by_key(exact)
            .filter(|counting| !are_axes && 5 * exact(counting) > 3 * sample.len());
        self.detail = match counting {
            Some(counting) => {
                self.lines = self.lines.iter().map(|line| with_run(line, counting)).collect();
                Detail::Run
            }
            None if are_axes => Detail::Axis,
            None => Detail::Direction,
        };
        match self.verdicts.first_fault().map(|_| truth.judge(&self.lines, self.detail)) {
            Some(closer) if closer.first_fault().is_some() => self.verdicts = closer,
            // Each state is right, so what is wrong is that a cell lacks its best one.
            Some(_) => self.detail = Detail::Cell,
            None => {}
        }
    }
}

/// The searches that a log may be of, given its first line: from either end, with that paid or not.
fn variants(walker: &Walker, first: &Line) -> Vec<Walker> {
    let away = |ends: &[u32]| {
        ends.iter()
            .map(|&end| king_moves(pair_of(walker.point(end)), pair_of(walker.point(first.cell))))
            .min()
    };
    let is_backward = !walker.options.has_headings() && away(&walker.goals) < away(&walker.starts);
    let mut own = if is_backward { walker.clone().reversed() } else { walker.clone() };
    let is_paid = own.options.count_start == Some(true);
    let mut variants = Vec::new();
    for (count_start, pays_on_exit) in [(is_paid, false), (!is_paid, false), (false, true)] {
        (own.options.count_start, own.pays_on_exit) = (Some(count_start), pays_on_exit);
        // A log that gives its start nothing has not paid for it.
        let may_fit = !(count_start && first.distance == 0.0 && own.graph.price(first.cell) > 0)
            && (is_backward || !pays_on_exit);
        variants.extend(may_fit.then(|| own.clone()));
    }
    variants
}

/// A program that solves both parts prints two searches. One begins where the log is back at an end
/// for next to nothing, after it has been at both.
fn searches<'a>(lines: &'a [Line], walker: &Walker) -> Vec<&'a [Line]> {
    const MOST: usize = 4;
    let (mut searches, mut first, mut has_been) = (Vec::new(), 0, [false; 2]);
    for (index, line) in lines.iter().enumerate() {
        let is_at = [walker.is_start(line.cell), walker.is_goal(line.cell)];
        let is_anew = is_at != [false; 2]
            && line.distance <= walker.graph.price(line.cell).into()
            && lines[index.saturating_sub(1)].distance > line.distance;
        if is_anew && has_been == [true; 2] && searches.len() + 1 < MOST {
            searches.push(&lines[std::mem::replace(&mut first, index)..index]);
            has_been = [false; 2];
        }
        has_been = [0, 1].map(|end| has_been[end] || is_at[end]);
    }
    searches.push(&lines[first..]);
    searches
}
