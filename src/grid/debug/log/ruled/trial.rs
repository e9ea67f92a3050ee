//! Which search a log under rules is of: from which end, how counted, and which of a text's searches.

use super::fields::Fields;
use super::world::{Detail, Line, Ruled, Truth};
use crate::grid::debug::walker::{Until, Walker};
use crate::grid::debug::{king_moves, pair_of};
use crate::trace::judge::{Judgement, Printout};
use std::rc::Rc;

/// One search of a log, under one reading, judged by cell.
pub(super) struct Trial {
    pub fields: Fields,
    pub lines: Vec<Line>,
    pub truth: Rc<Truth>,
    pub judgement: Judgement<Ruled>,
    pub searches: usize,
}

impl Trial {
    /// The first trial that clears the log or, if none does, the one that is right for longest.
    pub fn best(printout: &Printout, walker: &Walker) -> Option<Self> {
        // By whether the search goes backward, pays on exit and counts its start.
        let mut truths: [[[Option<Rc<Truth>>; 2]; 2]; 2] = Default::default();
        let mut best: Option<Self> = None;
        for fields in Fields::choose(printout, walker) {
            let all = fields.lines(printout, &printout.rows, walker);
            let searches = searches(&all, walker);
            let whole = (searches.len() > 1).then_some((&all[..], 1));
            let each = searches.iter().map(|&lines| (lines, searches.len()));
            for (lines, searches) in whole.into_iter().chain(each) {
                for variant in variants(walker, &lines[0]) {
                    let is_paid = variant.options.count_start == Some(true);
                    let [way, exit, start] =
                        [variant.is_backward, variant.pays_on_exit, is_paid].map(usize::from);
                    let truth = truths[way][exit][start]
                        .get_or_insert_with(|| Truth::new(variant, Until::EXHAUSTED))
                        .clone();
                    let judgement = truth.judge(lines, Detail::Cell, 0);
                    let trial = Self { fields, lines: lines.to_vec(), truth, judgement, searches };
                    if trial.judgement.is_flawless() {
                        return Some(trial);
                    }
                    best = best.filter(|best| best.merit() >= trial.merit()).or(Some(trial));
                }
            }
        }
        best
    }

    fn merit(&self) -> (usize, usize) {
        (self.judgement.first_fault().unwrap_or(usize::MAX), !self.judgement.wrong_lines())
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
            && line.is_free(walker)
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
