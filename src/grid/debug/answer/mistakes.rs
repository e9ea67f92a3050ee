//! The mistakes that people make, by name and in words.

use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// A way to arrive at a number. It is serialised as its kebab-case name, and a pair as two names
/// joined by `+`.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(
    feature = "bindings",
    derive(tsify::Tsify),
    tsify(type = "SingleFindingId | `${SingleFindingId}+${SingleFindingId}`")
)]
#[serde(into = "String", try_from = "String")]
#[expect(missing_docs, reason = "`explanation` describes each")]
pub enum FindingId {
    Correct,
    OtherPart,
    RightDownOnly,
    CountsStart,
    ChargesExit,
    Diagonals,
    RowWrap,
    WrapMod10,
    WrapMod9,
    WrapToOne,
    NoWrap,
    NeverUp,
    NeverLeft,
    GreedyWalk,
    NoDiagonals,
    FlatDiagonals,
    OmitsGoal,
    OmitsStart,
    PartOneFromTiled,
    ForgetsDirection,
    ForgetsRun,
    Reverses,
    ShortLastRun,
    TurnsEarly,
    LongRuns,
    ShortRuns,
    WrongFacing,
    TurnPaysMove,
    LimitsDescent,
    OnePath,
    IgnoresRules,
    ChitonRules,
    HillClimbRules,
    CrucibleRules,
    ReindeerRules,
    PathSumRules,
    /// A mistake of moves together with one of counting or tiling.
    Both(MistakePair),
}

/// The two mistakes of [`FindingId::Both`], which [`FindingId::mistakes`] gives.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct MistakePair(u8, u8);

use FindingId::*;

pub(super) const OF_MOVES: [FindingId; 8] =
    [RightDownOnly, NeverUp, NeverLeft, GreedyWalk, Diagonals, RowWrap, NoDiagonals, FlatDiagonals];

/// Mistakes of counting, and then of tiling.
pub(super) const OF_COSTS: [FindingId; 8] =
    [CountsStart, OmitsStart, ChargesExit, OmitsGoal, WrapMod10, WrapMod9, WrapToOne, NoWrap];

/// Each id with its name and, for a mistake, what the program may do and what it should.
pub(super) type Words = (FindingId, &'static str, &'static str, &'static str);

fn words() -> impl Iterator<Item = &'static Words> {
    WORDS.iter().chain(&super::slips::SLIPS)
}

const WORDS: [Words; 19] = [
    (Correct, "correct", "", "That is the right answer."),
    (OtherPart, "other-part", "", "That is the right answer to the other part."),
    (
        RightDownOnly,
        "right-down-only",
        "move only right and down",
        "A plain first-in, first-out queue, or a heap ordered by position, can give the same number. The best path sometimes goes up or left, so try all four neighbours, and always take the least distance first.",
    ),
    (Diagonals, "diagonals", "move diagonally", "Only up, down, left and right are allowed."),
    (
        RowWrap,
        "row-wrap",
        "run from the end of one row into the next",
        "In a flat array, index + 1 does that. Check the column before moving sideways.",
    ),
    (
        NoDiagonals,
        "no-diagonals",
        "never move diagonally",
        "These rules allow all eight neighbours.",
    ),
    (
        FlatDiagonals,
        "flat-diagonals",
        "treat a diagonal like any other move",
        "It costs √2 times as much, and cannot cut a corner.",
    ),
    (
        CountsStart,
        "counts-start",
        "pay for the start cell",
        "It is never entered, so start from a distance of 0.",
    ),
    (OmitsStart, "omits-start", "leave out the start cell", "These rules pay for it too."),
    (
        ChargesExit,
        "charges-exit",
        "pay for the cell that it leaves, or for the start but not the goal",
        "A move costs the digit of the cell that it enters.",
    ),
    (
        WrapMod10,
        "wrap-mod-10",
        "wrap its tiles with % 10, so that 9 is followed by 0",
        "It should be followed by 1: (value - 1) % 9 + 1.",
    ),
    (
        WrapMod9,
        "wrap-mod-9",
        "wrap its tiles with % 9, which turns every 9 into 0",
        "Use (value - 1) % 9 + 1.",
    ),
    (
        WrapToOne,
        "wrap-to-one",
        "turn every value above 9 into 1",
        "Tiles should count on, so that 11 becomes 2: (value - 1) % 9 + 1.",
    ),
    (
        NoWrap,
        "no-wrap",
        "let the costs of its tiles climb past 9",
        "After 9 comes 1: (value - 1) % 9 + 1.",
    ),
    (NeverUp, "never-up", "never move up", "Check that all four neighbours are tried."),
    (NeverLeft, "never-left", "never move left", "Check that all four neighbours are tried."),
    (
        GreedyWalk,
        "greedy-walk",
        "walk greedily, to the cheaper of right and down",
        "A cheap move can lead into dear ones, so keep every cell reached in a queue.",
    ),
    (OmitsGoal, "omits-goal", "leave out the goal cell", "It is entered, so it is paid for."),
    (
        PartOneFromTiled,
        "part-one-from-tiled",
        "read part 1 off the tiled grid",
        "A path there can cut through other tiles, so search the first grid alone.",
    ),
];

impl FindingId {
    /// Every id, with those of one mistake first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pairs = (0..OF_MOVES.len() as u8).flat_map(|moves| {
            (0..OF_COSTS.len() as u8).map(move |costs| Both(MistakePair(moves, costs)))
        });
        words().map(|words| words.0).chain(pairs)
    }

    /// The id itself or, for a pair, its mistake of moves and then the other.
    pub fn mistakes(self) -> Vec<Self> {
        match self {
            Both(MistakePair(moves, costs)) => {
                vec![OF_MOVES[usize::from(moves)], OF_COSTS[usize::from(costs)]]
            }
            _ => vec![self],
        }
    }

    /// Whether it is a fault of the program, as a right answer to another part or puzzle is not.
    pub fn is_mistake(self) -> bool {
        !matches!(self, Correct | OtherPart) && self.puzzle().is_none()
    }

    /// Whether it says no more than `known`, which is itself or one of its pair.
    pub(super) fn repeats(self, known: Self) -> bool {
        self == known || self.mistakes().contains(&known)
    }

    /// The suspicion in plain words.
    pub fn explanation(self) -> &'static str {
        static ALL: OnceLock<Vec<String>> = OnceLock::new();
        let all = ALL.get_or_init(|| Self::all().map(Self::sentences).collect());
        &all[Self::all().position(|id| id == self).expect("every id is listed")]
    }

    fn sentences(self) -> String {
        let advice = self.joined(|words| words.3, " ");
        if self.is_mistake() {
            format!("Your program may {}. {advice}", self.joined(|words| words.2, ", and also "))
        } else {
            advice
        }
    }

    fn joined(self, field: fn(&Words) -> &'static str, between: &str) -> String {
        let words =
            self.mistakes().into_iter().filter_map(|id| words().find(|words| words.0 == id));
        words.map(field).collect::<Vec<_>>().join(between)
    }
}

impl From<FindingId> for String {
    fn from(id: FindingId) -> Self {
        id.joined(|words| words.1, "+")
    }
}

impl TryFrom<String> for FindingId {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names = || words().map(|words| words.1).collect::<Vec<_>>().join(", ");
        Self::all()
            .find(|&id| String::from(id) == name)
            .ok_or_else(|| format!("unknown variant `{name}`, expected one of {}", names()))
    }
}

/// A way to arrive at the number in question. A mistake is a suspect until a probe confirms it.
#[derive(Clone, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Finding {
    /// Which way.
    pub id: FindingId,
    /// The suspicion in plain words.
    pub explanation: &'static str,
}

impl From<FindingId> for Finding {
    fn from(id: FindingId) -> Self {
        Self { id, explanation: id.explanation() }
    }
}
