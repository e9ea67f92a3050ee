//! Finding the fault in a user's own program, from what it printed: its [`answer`], its [`work`]
//! (a path or a table of distances) or its [`log`]. [`report`] decides which a text is.

mod answer;
mod cause;
mod direction;
mod fit;
mod log;
mod other_rules;
mod part;
mod report;
mod slip;
mod walker;
mod work;

pub use crate::trace::judge::{FaultCause, MAX_LOG_LINES};
pub use answer::{AnswerReport, Confirmation, Diagnosis, Finding, FindingId, MistakePair};
pub use cause::DebugCause;
pub use direction::MoveDirection;
pub use log::{
    AnswerCheck, ExtraMove, Fault, LogReading, LogSummary, LoggedMove, OwnNumber, OwnNumberKind,
    Replay, SeemingCost,
};
pub use part::Part;
pub use report::{DebugOptions, Debugging, Report};
pub use work::{Check, Reading, Ruling, WorkForm};

/// A column and row, or a move. It may lie outside the grid.
type Pair = (i64, i64);

fn pair_of(point: super::Point) -> Pair {
    (point.x.into(), point.y.into())
}

/// How many moves a king takes from one cell to the other.
fn king_moves(from: Pair, to: Pair) -> u64 {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}

/// A number that can be a coordinate.
#[inline]
fn whole(number: f64) -> Option<i64> {
    (f64::from(number as i32) == number).then_some(number as i64)
}

impl super::Grid {
    /// `None` outside the grid.
    #[inline]
    fn point_at(&self, (x, y): Pair) -> Option<super::Point> {
        let point = super::Point { x: x.try_into().ok()?, y: y.try_into().ok()? };
        self.cells.layout.contains(point).then_some(point)
    }

    fn cost_at(&self, pair: Pair) -> Option<f64> {
        self.cells.get(self.point_at(pair)?).map(f64::from)
    }
}
