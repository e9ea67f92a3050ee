//! Rules beyond "pay for each cell entered": turns, straight runs, climbs and several ends.
//!
//! A rule that looks back at how a cell was entered makes that part of the search's state, so the
//! same exact algorithms serve. [`states`] gives the edges between such states, and a [`puzzle`] is
//! only a setting of the general [`Options`].

mod cause;
mod cheapest;
mod direction;
mod edges;
mod ends;
mod examples;
mod heights;
mod puzzle;
mod run;
mod states;

pub use cause::RuleCause;
pub use direction::{Direction, Directions, Heading, State};
pub(crate) use ends::{EndLists, Targets};
pub(crate) use heights::{HIGHEST, letter};
pub use puzzle::Puzzle;
pub(crate) use states::{Memory, States};

use super::{Grid, MAX_CELLS, MAX_COST, Moves, Options};
use crate::error::{Cause, Result};
use serde::{Deserialize, Serialize};

/// The most cells that all the runs in one direction may cross, which bounds a search's time.
const MOST_RUN_CELLS: u64 = 1 << 28;

/// How many cells a path goes between two turns. Such a path never reverses.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Straight {
    /// The least, which the last run must reach too. It is 1 unless given.
    pub min: u32,
    /// The most. There is no limit unless given.
    pub max: u32,
}

impl Default for Straight {
    fn default() -> Self {
        Self { min: 1, max: u32::MAX }
    }
}

impl Options {
    /// Whether a cell has several states, for the ways in which it can be entered.
    pub(crate) fn has_headings(&self) -> bool {
        self.turn_cost.is_some() || self.straight.is_some()
    }

    /// Whether it has a rule that says nothing of diagonals.
    pub(crate) fn needs_four_moves(&self) -> bool {
        self.has_headings() || self.without.is_some_and(|without| !without.is_empty())
    }
}

impl Grid {
    /// Whether a search has any rule that a plain grid lacks.
    pub(crate) fn is_ruled(&self, options: &Options) -> bool {
        options.needs_four_moves()
            || self.has_heights()
            || [(options.start, self.starts()), (options.goal, self.goals())]
                .iter()
                .any(|(given, own)| given.is_none() && own.len() > 1)
    }

    /// Refuses rules that do not fit each other, or this grid.
    pub(crate) fn check_rules(&self, options: &Options) -> Result<()> {
        let &Options { turn_cost, facing, straight, climb, .. } = options;
        let has_diagonals = options.moves.unwrap_or(self.moves()) == Moves::Eight;
        let cells = u64::from(self.width() * self.height());
        let longest_run = straight.map_or(0, |run| run.max.min(self.width().max(self.height())));
        let refusal = if turn_cost.is_some_and(|cost| cost > MAX_COST) {
            let entry = "turnCost".into();
            return Err(Cause::ExpectedWhole { entry, least: 0, most: MAX_COST }.into());
        } else if facing.is_some() && turn_cost.is_none() {
            RuleCause::FacingAlone
        } else if straight.is_some_and(|run| run.max < run.min.max(1)) {
            RuleCause::BadStraight
        } else if has_diagonals && options.needs_four_moves() {
            RuleCause::NeedsFourMoves
        } else if climb.is_some() && !self.has_heights() {
            RuleCause::NeedsHeights
        } else if cells * u64::from(Memory::of(options).layers()) > MAX_CELLS as u64 {
            RuleCause::TooManyStates
        } else if cells * u64::from(longest_run) > MOST_RUN_CELLS {
            RuleCause::RunsTooLong { most: (MOST_RUN_CELLS / cells) as u32 }
        } else {
            return Ok(());
        };
        Err(refusal.into())
    }
}
