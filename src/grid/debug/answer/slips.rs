//! The usual slips under rules, and the other puzzles, by name and in words.

use super::mistakes::FindingId::*;
use super::mistakes::Words;

pub(super) const SLIPS: [Words; 17] = [
    (
        ForgetsDirection,
        "forgets-direction",
        "leave the direction out of its visited set",
        "A cell that is entered from another side is another state, with other moves ahead of it.",
    ),
    (
        ForgetsRun,
        "forgets-run",
        "leave the length of the run out of its visited set",
        "A dearer arrival with a shorter run may still lead to the best path.",
    ),
    (Reverses, "reverses", "let the path reverse", "It may only go on, or turn left or right."),
    (
        ShortLastRun,
        "short-last-run",
        "stop at the goal before the last run is long enough",
        "The shortest run holds there too.",
    ),
    (
        TurnsEarly,
        "turns-early",
        "turn before a run is long enough",
        "Check the shortest run before each turn.",
    ),
    (
        LongRuns,
        "long-runs",
        "let a run be one cell too long",
        "Count the first cell after a turn as 1.",
    ),
    (
        ShortRuns,
        "short-runs",
        "end each run one cell too soon",
        "A run may be as long as the limit.",
    ),
    (
        WrongFacing,
        "wrong-facing",
        "set out facing the wrong way",
        "Start with the facing that the rules give or, if they give none, with every one.",
    ),
    (
        TurnPaysMove,
        "turn-pays-move",
        "let the cost of a turn cover the move after it",
        "That move is paid for too.",
    ),
    (
        LimitsDescent,
        "limits-descent",
        "limit the way down as it does the way up",
        "A move may go down any distance.",
    ),
    (
        OnePath,
        "one-path",
        "count the cells of only one cheapest path",
        "Keep every parent that ties, and walk back along them all.",
    ),
    (
        IgnoresRules,
        "ignores-rules",
        "ignore the rules on turns and directions",
        "That number is the cheapest path without them.",
    ),
    (
        ChitonRules,
        "chiton-rules",
        "",
        "That is a right answer to one part of the puzzle “Chiton”. Check which rules are in force.",
    ),
    (
        HillClimbRules,
        "hill-climb-rules",
        "",
        "That is a right answer to one part of the puzzle “Hill climb”. Check which rules are in force.",
    ),
    (
        CrucibleRules,
        "crucible-rules",
        "",
        "That is a right answer to one part of the puzzle “Crucible”. Check which rules are in force.",
    ),
    (
        ReindeerRules,
        "reindeer-rules",
        "",
        "That is a right answer to one part of the puzzle “Reindeer maze”. Check which rules are in force.",
    ),
    (
        PathSumRules,
        "path-sum-rules",
        "",
        "That is a right answer to one part of the puzzle “Path sum”. Check which rules are in force.",
    ),
];
