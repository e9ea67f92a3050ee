//! Every way in which rules, heights or an image can be refused.

use crate::error::{Cause, Error};
use serde::Serialize;

/// Why rules, heights or an image were refused. The page translates by the kebab-case `code`.
#[derive(Clone, Debug, Eq, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum RuleCause {
    #[error("A facing matters only where turns have a cost. Give a turn cost too.")]
    FacingAlone,
    #[error("The longest straight run must be at least 1, and no less than the shortest.")]
    BadStraight,
    #[error(
        "Turn costs, straight runs and barred directions are for four-way moves. Set moves to “four”."
    )]
    NeedsFourMoves,
    #[error("A climb is for a grid of heights: letters from a to z, with S and E.")]
    NeedsHeights,
    #[error("These rules are for a grid of costs, such as rows of digits.")]
    NeedsCosts,
    #[error("These rules are for a maze, in which every move costs 1.")]
    NeedsMaze,
    #[error(
        "This grid is too large for these rules. The limit is 16,777,216 cells with straight runs, and otherwise 8,388,608 with turn costs."
    )]
    TooManyStates,
    #[error("On a grid this large, a straight run may have at most {most} cells.")]
    RunsTooLong { most: u32 },
    #[error("Jump point search needs one start, one goal and no other rules. Use A*.")]
    JumpsNeedPlainRules,
    #[error(
        "Under these rules an answer, a path or a log can be checked, and none was found. In a log, print each state that you take from the queue, with its column, row and distance, and paste from the first line."
    )]
    NotChecked,
    #[error(
        "Under these rules, this grid is too large for a path or a log to be checked. Try a smaller one."
    )]
    TooLargeToCheck,
    #[error("This is right under other rules. Choose “{}” to check it.", puzzle.name())]
    OtherRules { puzzle: super::Puzzle },
    #[error("Only a puzzle has a second part.")]
    NoSecondPart,
    #[error("A list of starts or goals cannot be empty.")]
    NoEnds,
    #[error(
        "These letters look like heights, but they have no {marker}. Mark the start with S and the goal with E."
    )]
    MissingMarker { marker: char },
    #[error("This is an image, not text. Open it as a file, or pass its pixels.")]
    ImageFile,
    #[error(
        "This is not a PGM image, which opens with P2 or P5, a width, a height and its greatest value."
    )]
    BadGreymap,
    #[error("The image should have {expected} pixels, but it has {found}.")]
    PixelCount { found: usize, expected: usize },
    #[error("Pixel {index} (from 0) is not a whole number from 0 to {most}.")]
    BadPixel { index: usize, most: u32 },
    #[error(
        "An image has 1, 3 or 4 bytes for each pixel, but these are {bytes} bytes for {pixels} pixels."
    )]
    PixelBytes { bytes: usize, pixels: usize },
    #[error("Where shades are costs there are no walls, so there is no threshold.")]
    ThresholdWithCosts,
}

impl From<RuleCause> for Error {
    fn from(cause: RuleCause) -> Self {
        Cause::Rule(cause).into()
    }
}
