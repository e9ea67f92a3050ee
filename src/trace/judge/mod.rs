//! Reading the log of another program, and finding its first fault.
//!
//! A log has a line for each node that the program took from its queue, with its distance. The
//! *first fault* is the first line whose distance is below the true one, or is the least that the log
//! ever gives that node and is not the true one. So ties, stale entries, estimates and a queue that
//! corrects itself are all right.
//!
//! A line is *explained* if an earlier line's node, by one legal move, offers exactly its distance.
//! Which lines are explained, and by which moves, gives the cause.

mod causes;
mod fronts;
mod history;
mod judgement;
mod order;
mod posthoc;
mod printout;
mod tentative;
mod tokens;
mod tolerance;
mod world;

pub(crate) use causes::Causes;
pub use causes::FaultCause;
pub(crate) use fronts::is_backward;
pub(crate) use judgement::Judgement;
pub use printout::MAX_LOG_LINES;
pub(crate) use printout::{Printout, Row, TooLong, speaks_of_queueing};
pub(crate) use tokens::{Token, Tokens};
pub(crate) use tolerance::{Tolerance, stands_for_infinity};
pub(crate) use world::{ESTIMATES, ExactWorld, World};

use crate::search::Node;

/// A line of a log.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub node: Node,
    /// NaN if the log has no distances.
    pub distance: f64,
}
