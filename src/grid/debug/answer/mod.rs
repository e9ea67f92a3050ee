//! Why an answer may be wrong: the same search, run under each common mistake.
//!
//! A mistake that gives the same number is only a suspect, since among some dozens one often does
//! by chance. A second number, from a grid made to tell them apart, confirms or clears it.

mod candidates;
mod diagnose;
mod mistakes;
mod probe;
mod ruled;
mod slips;
mod solver;
mod text;

pub use diagnose::{AnswerReport, Diagnosis};
pub use mistakes::{Finding, FindingId, MistakePair};
pub use probe::Confirmation;
pub(super) use solver::Solver;
pub(super) use text::{Answer, answer_in, readings};

/// Lengths with diagonals are typed to a few decimals.
pub(super) fn is_same_answer(typed: f64, cost: f64) -> bool {
    (cost - typed).abs() <= if cost.fract() == 0.0 { 0.0 } else { 0.005 }
}
