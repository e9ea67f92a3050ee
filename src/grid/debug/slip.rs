//! Which slips a program can make under given rules, and the options that it then follows.

use super::FindingId::{self, *};
use crate::grid::{Direction, Directions, Grid, Options};

/// A mistake, and which of its forms.
pub(super) type Slip = (FindingId, u8);

/// The forms of a slip that make sense under these rules.
pub(super) fn forms(id: FindingId, grid: &Grid, options: &Options) -> std::ops::Range<u8> {
    let (runs, turn_cost) = (options.straight, options.turn_cost.unwrap_or(0));
    let is_four_way = options.moves.unwrap_or(grid.moves()) == crate::Moves::Four;
    0..match id {
        ForgetsDirection if options.has_headings() => 6,
        ForgetsRun if runs.is_some() => 6,
        WrongFacing if options.has_headings() => 5,
        Reverses | LongRuns => runs.is_some().into(),
        ShortRuns => runs.is_some_and(|runs| runs.max > runs.min.max(1)).into(),
        ShortLastRun | TurnsEarly => runs.is_some_and(|runs| runs.min > 1).into(),
        TurnPaysMove => (turn_cost > 0 && grid.cost_range() == (1, 1)).into(),
        LimitsDescent => grid.has_heights().into(),
        RightDownOnly | NeverUp | NeverLeft => is_four_way.into(),
        CountsStart => (options.count_start != Some(true)).into(),
        OmitsStart => (options.count_start == Some(true)).into(),
        _ => 0,
    }
}

/// The options of a program with this slip, and whether they say all that is wrong with it.
pub(super) fn slipped(options: &Options, (id, form): Slip) -> (Options, bool) {
    let mut options = Options { algorithm: None, weight: None, ..*options };
    let barred = options.without.unwrap_or_default().0;
    let bar = |more: Directions| Some(Directions(barred | more.0));
    match (id, &mut options.straight) {
        (LongRuns, Some(runs)) => runs.max = runs.max.saturating_add(1),
        (ShortRuns, Some(runs)) => runs.max -= 1,
        (TurnsEarly, Some(runs)) => runs.min = 1,
        (WrongFacing, _) if options.turn_cost.is_some() => {
            options.facing = Direction::ALL.get(usize::from(form)).copied()
        }
        (TurnPaysMove, _) => options.turn_cost = options.turn_cost.map(|cost| cost - 1),
        (RightDownOnly, _) => options.without = bar([Direction::Up, Direction::Left].into()),
        (NeverUp, _) => options.without = bar([Direction::Up].into()),
        (NeverLeft, _) => options.without = bar([Direction::Left].into()),
        (CountsStart | OmitsStart, _) => options.count_start = Some(id == CountsStart),
        _ => return (options, id == Correct),
    }
    (options, true)
}
