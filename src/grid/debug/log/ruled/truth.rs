//! What the lines of a log under rules should hold.
//!
//! Right programs differ in their states. Some take the middle of a run and some only its end; some
//! turn on the spot and some as they move. So each line has a least distance that any could print,
//! and a greatest that the best line for its state may have.

use super::lines::Line;
use crate::grid::Direction;
use crate::grid::debug::walker::{Pose, UNREACHED, Walked, Walker};
use crate::search::NEVER;

/// How much of its state a line shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Cell,
    Axis,
    Direction,
    Run,
}

pub(super) struct Truth {
    pub walker: Walker,
    pub walked: Walked,
}

/// A log's lines, against a [`Truth`].
pub(super) struct Verdicts {
    /// As [`Replay::errors`](crate::Replay::errors).
    pub errors: Vec<f32>,
    /// By line: the state that gives it its true distance, or [`NEVER`].
    pub states: Vec<u32>,
    /// By line: that distance, or NaN.
    pub expected: Vec<f64>,
    pub tentative: usize,
}

impl Verdicts {
    pub fn first_fault(&self) -> Option<usize> {
        self.errors.iter().position(|&error| error != 0.0)
    }

    /// Whether every line is right, with none that had to be forgiven.
    pub fn is_flawless(&self) -> bool {
        self.first_fault().is_none() && self.tentative == 0
    }

    pub fn is_never_too_low(&self) -> bool {
        self.errors.iter().all(|&error| error >= 0.0)
    }

    pub fn wrong_lines(&self) -> usize {
        self.errors.iter().filter(|&&error| error != 0.0).count()
    }
}

impl Truth {
    pub fn of(walker: Walker) -> Self {
        Self { walked: walker.walk(true), walker }
    }

    pub fn distance(&self, state: u32) -> Option<f64> {
        let cost = self.walked.distances.get(state as usize).filter(|&&cost| cost != UNREACHED);
        cost.map(|&cost| self.walker.measure(cost))
    }

    pub fn best(&self) -> Option<f64> {
        self.distance(self.walked.end?)
    }

    pub fn is_goal(&self, line: &Line) -> bool {
        self.walker.is_goal(line.cell)
    }

    fn key(&self, Pose { cell, direction, run }: Pose, detail: Detail) -> usize {
        let direction = match detail {
            Detail::Cell => Direction::Left,
            Detail::Axis => Direction::ALL[direction.axis() as usize],
            _ => direction,
        };
        self.walker.state(Pose {
            cell,
            direction,
            run: if detail == Detail::Run { run } else { 0 },
        }) as usize
    }

    /// `None` for a line that does not show so much, as that of a start may not.
    fn key_of(&self, line: &Line, detail: Detail) -> Option<usize> {
        let direction = line.direction.or((detail == Detail::Cell).then_some(Direction::Left))?;
        let run = line.run.or((detail != Detail::Run).then_some(0))?;
        Some(self.key(Pose { cell: line.cell, direction, run }, detail))
    }

    /// For each key, its nearest state, and its nearest at which a run may end.
    pub fn nearest(&self, detail: Detail) -> Vec<[u32; 2]> {
        let sites = self.walker.grid().cells.layout.len;
        let count = if detail == Detail::Run { usize::MAX } else { 4 * sites };
        let mut nearest = vec![[NEVER; 2]; count.min(self.walked.distances.len())];
        for &state in self.walked.order.iter().rev() {
            let pose = self.walker.pose(state);
            let [any, whole] = &mut nearest[self.key(pose, detail)];
            *any = state;
            *whole =
                if detail == Detail::Run || self.walker.ends_run(pose) { state } else { *whole };
        }
        nearest
    }

    /// How many of these lines give their state exactly its distance.
    pub fn exact_runs(&self, lines: impl Iterator<Item = Line>) -> usize {
        let is_exact = |line: &Line| {
            self.key_of(line, Detail::Run).and_then(|state| self.distance(state as u32))
                == Some(line.distance)
        };
        lines.filter(is_exact).count()
    }

    pub fn judge(&self, lines: &[Line], detail: Detail) -> Verdicts {
        let (nearest, best) = (self.nearest(detail), self.best().unwrap_or(f64::INFINITY));
        let slack = if self.walker.measure(1) == 1.0 { 0.0 } else { 0.01 };
        let turn = self.walker.options.turn_cost.filter(|_| detail != Detail::Cell);
        let mut least = vec![NEVER; nearest.len()];
        for (index, line) in (0..).zip(lines) {
            if let Some(key) = self.key_of(line, detail) {
                let is_less = lines
                    .get(least[key] as usize)
                    .is_none_or(|known| line.distance < known.distance);
                least[key] = if is_less { index } else { least[key] };
            }
        }
        let mut verdicts =
            Verdicts { errors: Vec::new(), states: Vec::new(), expected: Vec::new(), tentative: 0 };
        for (index, line) in (0..).zip(lines) {
            // Programs differ in what they say of a start.
            let is_start = detail != Detail::Cell && self.walker.is_start(line.cell);
            let key = self.key_of(line, detail).filter(|_| !is_start);
            let [any, whole] = key.map_or([NEVER; 2], |key| nearest[key]);
            let turned = |from: Direction| {
                let key = self.key(
                    Pose { cell: line.cell, direction: from, run: line.run.unwrap_or(0) },
                    detail,
                );
                Some(
                    self.distance(nearest[key][0])?
                        + f64::from(turn? * from.turns_to(line.direction?)),
                )
            };
            let low = Direction::ALL
                .into_iter()
                .filter_map(turned)
                .chain(self.distance(any))
                .reduce(f64::min);
            // A program may stop at the goal, and so never find what is truly beyond it.
            let counts = |&high: &f64| {
                key.is_some_and(|key| least[key] == index) && (high < best || self.is_goal(line))
            };
            let (error, state) = match (low, self.distance(whole).filter(counts)) {
                _ if key.is_none() => (0.0, NEVER),
                (None, _) => (f64::NEG_INFINITY, NEVER),
                (Some(low), _) if line.distance < low - slack => (line.distance - low, any),
                (_, Some(high)) if line.distance > high + slack => (line.distance - high, whole),
                _ => (0.0, any),
            };
            verdicts.errors.push(error as f32);
            verdicts.states.push(state);
            let expected = if error == 0.0 {
                self.distance(whole).filter(|&high| line.distance > high).or(Some(line.distance))
            } else {
                Some(line.distance - error)
            };
            verdicts
                .expected
                .push(expected.filter(|expected| expected.is_finite()).unwrap_or(f64::NAN));
        }
        self.forgive_tentative(lines, &mut verdicts);
        verdicts
    }

    /// A log of what is queued, or of a queue that corrects itself, is out of order, and ends with
    /// some states too far. That is no fault unless the goal is among them.
    fn forgive_tentative(&self, lines: &[Line], verdicts: &mut Verdicts) {
        let at_goal = lines.iter().filter(|line| self.is_goal(line)).map(|line| line.distance);
        let is_right_at_goal =
            at_goal.reduce(f64::min).is_none_or(|least| Some(least) <= self.best());
        if is_right_at_goal && verdicts.is_never_too_low() && !self.is_in_order(lines) {
            verdicts.tentative = verdicts.wrong_lines();
            verdicts.errors.fill(0.0);
        }
    }

    /// Whether the lines rise in distance, or in that plus the moves to the goal over open ground.
    pub fn is_in_order(&self, lines: &[Line]) -> bool {
        let goal = self.walker.point(self.walker.goals[0]);
        let away = |line: &Line| {
            let at = self.walker.point(line.cell);
            f64::from(at.x.abs_diff(goal.x) + at.y.abs_diff(goal.y))
        };
        [0.0, 1.0]
            .into_iter()
            .any(|share| lines.iter().map(|line| line.distance + share * away(line)).is_sorted())
    }
}
