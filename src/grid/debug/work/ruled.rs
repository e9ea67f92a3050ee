//! A path or a log under rules. A path is followed through the states that it passes.

use super::super::log::Ends;
use super::super::other_rules::{FEWEST_STEPS, other_rules};
use super::super::walker::{Until, Walked, Walker};
use super::super::{Pair, Replay, king_moves, pair_of};
use super::body::Body;
use super::course::{Arrival, Course, follow};
use super::kinds::best;
use super::{Check, Reading, Ruling, Work, cells, moves};
use crate::error::Result;
use crate::grid::{Grid, Moves, Options, Point, RuleCause};
use crate::search::{Cost, Node};
use crate::trace::judge::Printout;
use fixedbitset::FixedBitSet;

pub(super) fn examine(printout: &Printout, ends: &Ends, options: &Options) -> Result<Work> {
    let body = Body::of(printout, ends.grid.width() > 1);
    let judge = || Walker::right(&ends.grid, options).map(PathJudge::new);
    if body.numbers.is_empty() {
        let (ways, judge) = (moves::read(printout.text, body.text, ends.moves)?, judge()?);
        let trials = judge.starts().flat_map(|start| ways.iter().map(move |way| (start, way)));
        let checked =
            best(trials.map(|(start, way)| {
                judge.path(Reading::Moves, start, &moves::entered(start, way))
            }));
        return checked.map(Work::Checked).ok_or(RuleCause::NotChecked.into());
    }
    let walks = cells::walks(&body, ends.moves);
    let judge = (!walks.is_empty()).then(judge).transpose()?;
    match judge.and_then(|judge| best(walks.iter().flat_map(|walk| judge.cells(walk)))) {
        Some(check) if check.ruling == Ruling::Right => Ok(Work::Checked(check)),
        check => Replay::new(printout, ends, options)
            .map(Work::Replayed)
            .or_else(|refusal| check.map(Work::Checked).ok_or(refusal)),
    }
}

impl Grid {
    /// Refuses a detour on a plain grid that is a cheapest path under another puzzle's rules.
    pub(in crate::grid::debug) fn refuse_path_of_other_rules(
        &self,
        check: &Check,
        options: &Options,
    ) -> Result<()> {
        let is_plain =
            !self.is_ruled(options) && options.moves.unwrap_or(self.moves()) == Moves::Four;
        let is_long_detour =
            matches!(check.ruling, Ruling::Detour { .. }) && check.path.len() >= FEWEST_STEPS;
        if !is_plain || !is_long_detour || check.path[0] != self.start {
            return Ok(());
        }
        let cells: Vec<Pair> = check.path[1..].iter().copied().map(pair_of).collect();
        let is_right = |check: Check| check.ruling == Ruling::Right;
        for (puzzle, walker) in other_rules(self) {
            // Most paths break the rules, which takes no search to see.
            if is_right(follow(&walker, &|_| true, check.reading, self.start, &cells))
                && is_right(PathJudge::new(walker).path(check.reading, self.start, &cells))
            {
                return Err(RuleCause::OtherRules { puzzle }.into());
            }
        }
        Ok(())
    }
}

struct PathJudge {
    walker: Walker,
    walked: Walked,
    on_a_best_path: FixedBitSet,
}

impl PathJudge {
    fn new(walker: Walker) -> Self {
        let walked = walker.walk(Until::EXHAUSTED);
        let mut on_a_best_path = FixedBitSet::with_capacity(walked.distances.len());
        // One pass back is enough unless moves are free, since those may lead to an earlier state.
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, on_a_best_path.count_ones(..)) != count {
            for &state in walked.order.iter().rev() {
                let (pose, distance) = (walker.pose(state), walked.distances[state as usize]);
                let mut is_on = walker.is_end(pose) && Some(distance) == walked.best();
                walker.moves(pose, |next, cost| {
                    let next = walker.state(next) as usize;
                    is_on |= on_a_best_path[next] && walked.distances[next] == distance + cost;
                });
                on_a_best_path.set(state as usize, is_on);
            }
        }
        Self { walker, walked, on_a_best_path }
    }

    fn starts(&self) -> impl Iterator<Item = Point> {
        self.walker.starts.iter().map(|&cell| self.walker.point(cell))
    }

    /// A check for each way to read the pairs by which they lead from a start or back to one.
    fn cells(&self, pairs: &[Pair]) -> Vec<Check> {
        let mut checks = Vec::new();
        for form in 0..8 {
            let [is_reversed, is_turned, from_one] = [1, 2, 4].map(|bit| form & bit != 0);
            let reading = if is_turned { Reading::RowColumn } else { Reading::ColumnRow };
            let mut cells = cells::as_read(pairs, reading, from_one.into());
            // A turn on the spot may have a line of its own.
            cells.dedup();
            if is_reversed {
                cells.reverse();
            }
            for start in self.starts().filter(|&start| king_moves(pair_of(start), cells[0]) <= 1) {
                let entered = &cells[usize::from(cells[0] == pair_of(start))..];
                checks.push(Check { from_one, is_reversed, ..self.path(reading, start, entered) });
            }
        }
        checks
    }

    fn path(&self, reading: Reading, start: Point, cells: &[Pair]) -> Check {
        let is_best = |(state, total): Arrival| {
            self.on_a_best_path[state as usize] && self.walked.distances[state as usize] == total
        };
        follow(&self.walker, &is_best, reading, start, cells)
    }
}

impl Course for Walker {
    fn first_states(&self, start: Point) -> Vec<Arrival> {
        let sources = self.sources(self.grid().cells.layout.node(start));
        sources.map(|(pose, paid)| (self.state(pose), paid)).collect()
    }

    fn add_moves(&self, (state, total): Arrival, offers: &mut Vec<Arrival>) {
        self.moves(self.pose(state), |next, cost| offers.push((self.state(next), total + cost)));
    }

    fn cell_of(&self, state: Node) -> Point {
        self.point(state)
    }

    fn is_at_goal(&self, state: Node) -> bool {
        self.is_goal(self.pose(state).cell)
    }

    fn may_end(&self, state: Node) -> bool {
        self.is_end(self.pose(state))
    }

    fn length(&self, total: Cost) -> f64 {
        self.measure(total)
    }
}
