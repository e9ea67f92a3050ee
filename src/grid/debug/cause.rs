//! Why a program's output was refused: what it looks like, and what to paste instead.

use crate::error::{Cause, Error};
use crate::trace::judge::TooLong;
use serde::Serialize;

/// Why what a program printed cannot be judged.
#[derive(Clone, Debug, Eq, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum DebugCause {
    #[error("There is nothing to check. Paste an answer, a path, a table of distances or a log.")]
    NoOutput,
    #[error(
        "This is past the limit of 4,000,000 lines or 256 MB. The first lines of a log are enough to find most faults."
    )]
    LogTooLong,
    #[error(
        "No log of a search from ({x}, {y}) was found. Print a line for each cell that you take from the queue, with its column, row and distance, and paste from the first line."
    )]
    NoLog { x: u32, y: u32 },
    #[error(
        "The log takes ({x}, {y}), which is outside the {width} x {height} grid. It may be for another grid or part."
    )]
    LogOutside { x: i64, y: i64, width: u32, height: u32 },
    #[error("This looks like a path, but it neither begins nor ends at the start, ({x}, {y}).")]
    PathElsewhere { x: u32, y: u32 },
    #[error("This looks like the costs along a path. Paste its cells or its moves instead.")]
    CostsAlongPath,
    #[error("This looks like a table cut short by “...”. Print it whole, a row at a time.")]
    CutTable,
    #[error(
        "This looks like a table with a row missing or added: its height is {found}, and the grid's is {expected}."
    )]
    TableHeight { found: usize, expected: u32 },
    #[error(
        "This looks like a table, but this row has a length of {found}, and the grid is {expected} wide."
    )]
    TableWidth { found: usize, expected: u32 },
    #[error(
        "This has the grid's shape, but its numbers do not grow from the start or the goal as distances do."
    )]
    NotDistances,
    #[error(
        "This looks like the grid itself. Paste what your program found: its answer, path, distances or log."
    )]
    GridItself,
    #[error("No common mistake goes wrong on this grid, so there is no example for it.")]
    NoExample,
}

impl From<DebugCause> for Error {
    fn from(cause: DebugCause) -> Self {
        Cause::Debug(cause).into()
    }
}

impl From<TooLong> for Error {
    fn from(_: TooLong) -> Self {
        DebugCause::LogTooLong.into()
    }
}
