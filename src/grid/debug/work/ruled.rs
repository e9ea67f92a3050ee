//! A path or a log under rules. A path is followed through the states that it passes.

use super::super::log::Ends;
use super::super::walker::{Pose, Walked, Walker};
use super::super::{FindingId, Pair, Replay, king_moves, pair_of};
use super::body::Body;
use super::kinds::best;
use super::{Check, Reading, Ruling, Work, WorkForm, cells, moves};
use crate::error::Result;
use crate::grid::{Options, RuleCause};
use crate::search::Cost;
use crate::trace::judge::Printout;
use fixedbitset::FixedBitSet;

pub(super) fn examine(printout: &Printout, ends: &Ends, options: &Options) -> Result<Work> {
    let body = Body::of(printout, ends.grid.width() > 1);
    let judge = || Walker::new(&ends.grid, options, (FindingId::Correct, 0)).map(PathJudge::new);
    if body.numbers.is_empty() {
        let (ways, judge) = (moves::read(printout.text, body.text, ends.moves)?, judge()?);
        let from = |start: Pair| {
            ways.iter().filter(|moves| !moves.is_empty()).map(move |moves| {
                let walk = |at: &mut Pair, direction: &super::super::MoveDirection| {
                    *at = direction.from(*at);
                    Some(*at)
                };
                [start].into_iter().chain(moves.iter().scan(start, walk)).collect::<Vec<_>>()
            })
        };
        let paths = judge.starts().flat_map(from);
        let checked = best(paths.filter_map(|cells| judge.path(Reading::Moves, &cells)));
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

struct PathJudge {
    walker: Walker,
    walked: Walked,
    on_a_best_path: FixedBitSet,
}

impl PathJudge {
    fn new(walker: Walker) -> Self {
        let walked = walker.walk(true);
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

    fn starts(&self) -> impl Iterator<Item = Pair> {
        self.walker.starts.iter().map(|&cell| pair_of(self.walker.point(cell)))
    }

    fn keeps_to_a_best_path(&self, (pose, total): (Pose, Cost)) -> bool {
        let state = self.walker.state(pose) as usize;
        self.on_a_best_path[state] && self.walked.distances[state] == total
    }

    /// A check for each way to read the pairs by which they lead from a start or back to one.
    fn cells(&self, pairs: &[Pair]) -> Vec<Check> {
        let mut checks = Vec::new();
        for form in 0..8 {
            let [is_reversed, is_turned, from_one] = [1, 2, 4].map(|bit| form & bit != 0);
            let base = i64::from(from_one);
            let turned = |&(a, b): &Pair| {
                if is_turned { (b - base, a - base) } else { (a - base, b - base) }
            };
            let mut cells: Vec<Pair> = pairs.iter().map(turned).collect();
            // A turn on the spot may have a line of its own.
            cells.dedup();
            if is_reversed {
                cells.reverse();
            }
            let reading = if is_turned { Reading::RowColumn } else { Reading::ColumnRow };
            let near = self.starts().filter(|&start| king_moves(start, cells[0]) <= 1);
            let paths =
                near.map(|start| [&[start], &cells[usize::from(cells[0] == start)..]].concat());
            let found = paths.filter_map(|cells| self.path(reading, &cells));
            checks.extend(found.map(|check| Check { from_one, is_reversed, ..check }));
        }
        checks
    }

    /// `cells` begin with a start.
    fn path(&self, reading: Reading, cells: &[Pair]) -> Option<Check> {
        let (walker, start) = (&self.walker, self.walker.grid().point_at(cells[0])?);
        let mut check = Check::new(reading, WorkForm::Path, start);
        let mut states: Vec<_> = walker.sources(walker.grid().node(start).ok()?).collect();
        let mut detour = None;
        check.path.push(start);
        for (number, &(x, y)) in (1..).zip(&cells[1..]) {
            let mut offers = Vec::new();
            for &(pose, total) in &states {
                walker.moves(pose, |next, cost| offers.push((next, total + cost)));
            }
            let better = offers.iter().find(|&&offer| self.keeps_to_a_best_path(offer));
            let better =
                better.map(|offer| walker.point(offer.0.cell)).filter(|_| detour.is_none());
            let made =
                offers.into_iter().filter(|offer| pair_of(walker.point(offer.0.cell)) == (x, y));
            let Some(next) = made.min_by_key(|offer| offer.1) else {
                let (ruling, right_for) =
                    (Ruling::IllegalMove { number, x, y }, detour.unwrap_or(number));
                return Some(Check {
                    ruling,
                    at: check.path[number - 1],
                    better,
                    right_for,
                    ..check
                });
            };
            states = vec![next];
            check.path.push(walker.point(next.0.cell));
            if detour.is_none() && !self.keeps_to_a_best_path(next) {
                (detour, check.better) = (Some(number), better);
            }
        }
        let (pose, total) = states[0];
        let (ruling, reaches_goal) = match (detour, walker.is_end(pose)) {
            (Some(number), _) => (
                Ruling::Detour { number, cost: walker.measure(total) },
                walker.goals.contains(&pose.cell),
            ),
            (None, true) => (Ruling::Right, true),
            (None, false) => (Ruling::StopsShort, false),
        };
        let right_for = detour.unwrap_or(cells.len() - 1);
        Some(Check { ruling, at: check.path[right_for], reaches_goal, right_for, ..check })
    }
}
