//! The first fault of a log under rules, and the slips that would print the log.

use super::super::front::JudgedFront;
use super::super::{Fault, LoggedMove};
use super::trial::Trial;
use super::world::{Detail, Line, Ruled, Truth};
use crate::grid::debug::slip::forms;
use crate::grid::debug::walker::{Until, Walker};
use crate::grid::debug::{Finding, FindingId};
use crate::grid::{Direction, FaultCause};
use crate::search::Node;
use crate::trace::judge::{Judgement, Printout};
use rustc_hash::FxHashSet;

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

impl Trial {
    pub fn fault(&self, front: &JudgedFront<Ruled>, printout: &Printout) -> Option<Fault> {
        let (judgement, truth) = (&front.judgement, &self.truth);
        let step = judgement.first_fault()?;
        let (fault, line) = (JudgedFront::bare_fault(front, step, printout), &self.lines[step]);
        let state =
            judgement.world.true_state(judgement.log[step].node, judgement.errors[step] > 0.0);
        let distance = truth.distance(state);
        let true_route =
            distance.map_or_else(Vec::new, |_| truth.walker.route(&truth.walked, state));
        let true_move = true_route.last_chunk().filter(|_| distance == fault.expected);
        let suspects = self.suspects(judgement);
        let mut causes: Vec<FaultCause> = suspects.iter().map(|suspect| suspect.1).collect();
        causes.dedup();
        let is_out_of_order = judgement.is_only_too_far() && !judgement.is_in_order();
        causes.extend(is_out_of_order.then_some(FaultCause::OutOfOrder));
        Some(Fault {
            heading: line.heading(judgement.world.detail),
            run: line.run.filter(|_| judgement.world.detail == Detail::Run),
            suspects: suspects.into_iter().map(|suspect| Finding::from(suspect.0)).collect(),
            true_move: true_move.map(|&[from, to]| LoggedMove::new(from, to, None)),
            causes,
            true_route,
            ..fault
        })
    }

    /// The first slip under which the whole log is right, or else a state that is taken only once.
    fn suspects(&self, judgement: &Judgement<Ruled>) -> Vec<(FindingId, FaultCause)> {
        let (own, is_too_far) = (&self.truth.walker, judgement.is_only_too_far());
        let taken = self.lines.iter().filter(|line| !own.is_start(line.cell));
        let is_once = |key: fn(&Line) -> (Node, Option<Direction>)| {
            let mut seen = FxHashSet::default();
            taken.clone().all(|line| seen.insert(key(line)))
        };
        let forgotten = if is_once(|line| (line.cell, None)) {
            own.options.has_headings().then_some(FindingId::ForgetsDirection)
        } else {
            (judgement.world.detail == Detail::Run && is_once(|line| (line.cell, line.direction)))
                .then_some(FindingId::ForgetsRun)
        };
        // Fewer moves never make a line too low, and more never make one too high.
        let may_fit = |&(_, cause): &(_, FaultCause)| {
            cause == FaultCause::WrongCost || is_too_far == (cause == FaultCause::MissedMove)
        };
        let fits = |&(id, _): &(FindingId, _)| {
            let walker = |form| Walker::new(own.grid(), &own.options, (id, form)).ok();
            let mut walkers = forms(id, own.grid(), &own.options).filter_map(walker);
            walkers.any(|walker| {
                self.is_right_for(if own.is_backward { walker.reversed() } else { walker })
            })
        };
        let forgotten = forgotten.filter(|_| is_too_far).map(|id| (id, FaultCause::MissedMove));
        SLIPS.into_iter().filter(may_fit).find(fits).into_iter().chain(forgotten).collect()
    }

    /// Most slips fail by the first fault, so they are tried only that far to begin with.
    fn is_right_for(&self, walker: Walker) -> bool {
        /// Covers the rounding of a printed distance.
        const MARGIN: f64 = 1.0;
        let first_wrong = self.judgement.first_fault().map(|step| self.lines[step].distance);
        first_wrong.into_iter().chain([f64::INFINITY]).all(|limit| {
            let lines: Vec<Line> =
                self.lines.iter().filter(|line| line.distance <= limit).copied().collect();
            let truth = Truth::new(walker.clone(), Until::Distance(limit + MARGIN));
            truth.judge(&lines, Detail::Cell, 0).is_flawless()
        })
    }
}
