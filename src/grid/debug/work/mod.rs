//! A program's path or table of distances, and the first place at which it goes wrong.
//!
//! Every reading of the text that mostly makes sense is judged, and the one that fits best is
//! reported. If none does, the refusal says what the text looks like.

mod body;
mod cells;
mod check;
mod course;
mod kinds;
mod looks;
mod moves;
mod path;
mod rows;
mod ruled;
mod table;

pub use check::{Check, Reading, Ruling, WorkForm};
pub(super) use kinds::{Work, examine};
pub(super) use moves::has_moves;
