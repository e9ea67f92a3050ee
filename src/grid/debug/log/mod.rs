//! A program's log as a search of a grid: which numbers mean what, and the first fault in words.

mod after;
mod columns;
mod commas;
mod example;
mod fault;
mod front;
mod judged;
mod lines;
mod reading;
mod record;
mod replay;
mod ruled;
mod sample;
mod statement;
mod transcript;
mod wording;
mod world;

pub use after::{AnswerCheck, OwnNumber, OwnNumberKind};
pub use fault::{Fault, LoggedMove, SeemingCost};
pub use reading::LogReading;
pub use record::LogSummary;
pub use replay::Replay;
pub use world::ExtraMove;
pub(super) use world::{Ends, Front};
