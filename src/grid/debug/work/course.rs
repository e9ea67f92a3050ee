//! The first move of a path that is illegal, or after which no cheapest path is possible.

use super::super::{Pair, pair_of};
use super::{Check, Reading, Ruling, WorkForm};
use crate::grid::Point;
use crate::search::{Cost, Node};

/// A state, and what a path has cost up to it.
pub(super) type Arrival = (Node, Cost);

/// The moves that some rules allow.
pub(super) trait Course {
    /// The states in which a path may set out from `start`.
    fn first_states(&self, start: Point) -> Vec<Arrival>;
    fn add_moves(&self, from: Arrival, offers: &mut Vec<Arrival>);
    fn cell_of(&self, state: Node) -> Point;
    fn is_at_goal(&self, state: Node) -> bool;
    /// At a goal, a run may still be too short.
    fn may_end(&self, state: Node) -> bool;
    fn length(&self, total: Cost) -> f64;
}

/// Follows `cells` from `start`. An arrival `is_best` if a cheapest path can go on from it.
pub(super) fn follow(
    course: &dyn Course,
    is_best: &dyn Fn(Arrival) -> bool,
    reading: Reading,
    start: Point,
    cells: &[Pair],
) -> Check {
    let mut check = Check::new(reading, WorkForm::Path, start);
    let (mut states, mut offers, mut detour) = (course.first_states(start), Vec::new(), None);
    check.path.push(start);
    for (number, &(x, y)) in (1..).zip(cells) {
        let has_choice = detour.is_none() && !course.may_end(states[0].0);
        offers.clear();
        states.drain(..).for_each(|from| course.add_moves(from, &mut offers));
        let better = offers.iter().find(|&&offer| has_choice && is_best(offer));
        let better = better.map(|offer| course.cell_of(offer.0));
        let made = offers.iter().filter(|offer| pair_of(course.cell_of(offer.0)) == (x, y));
        let Some(&next) = made.min_by_key(|offer| offer.1) else {
            let (ruling, at) = (Ruling::IllegalMove { number, x, y }, check.path[number - 1]);
            return Check { ruling, at, better, right_for: detour.unwrap_or(number), ..check };
        };
        states.push(next);
        check.path.push(course.cell_of(next.0));
        if detour.is_none() && !is_best(next) {
            (detour, check.better) = (Some(number), better);
        }
    }
    let (last, total) = states[0];
    let (ruling, reaches_goal) = match detour {
        Some(number) => {
            (Ruling::Detour { number, cost: course.length(total) }, course.is_at_goal(last))
        }
        None if course.may_end(last) => (Ruling::Right, true),
        None => (Ruling::StopsShort, false),
    };
    let right_for = detour.unwrap_or(cells.len());
    Check { ruling, at: check.path[right_for], reaches_goal, right_for, ..check }
}
