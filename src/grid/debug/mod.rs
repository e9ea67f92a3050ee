//! Finding the fault in a user's own program, from what it printed.

mod check;
mod diagnose;
mod part;
mod work;

pub use check::{Check, Reading, Ruling};
pub use diagnose::{Diagnosis, Finding, FindingId};
pub use part::Part;
