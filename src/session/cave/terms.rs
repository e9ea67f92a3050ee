//! The rules in force: a puzzle's, the user's own, or the grid's usual ones.

use super::edit::Edited;
use crate::error::{Error, Result};
use crate::grid::{
    Direction, Directions, Grid, Moves, Options, Part, Point, Puzzle, RuleCause, Straight,
};
use crate::session::Failure;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The fields of [`Options`] that puzzles set. The page stores these and sends them back, so they
/// must not bring the ends or the algorithm with them.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct OwnRules {
    pub turn_cost: Option<u32>,
    pub facing: Option<Direction>,
    pub straight: Option<Straight>,
    pub climb: Option<u32>,
    #[cfg_attr(feature = "bindings", tsify(type = "Direction[]"))]
    pub without: Option<Directions>,
}

impl OwnRules {
    fn of(Options { turn_cost, facing, straight, climb, without, .. }: Options) -> Self {
        Self { turn_cost, facing, straight, climb, without }
    }

    fn options(self) -> Options {
        let Self { turn_cost, facing, straight, climb, without } = self;
        Options { turn_cost, facing, straight, climb, without, ..Options::default() }
    }
}

/// What the user has chosen. Without either, the grid decides.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum RuleChoice {
    Puzzle(Puzzle),
    Own(OwnRules),
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleFacts {
    /// Without one there is a single answer.
    pub puzzle: Option<Puzzle>,
    /// The puzzles that suit the grid.
    pub offered: Vec<Puzzle>,
    /// Why the puzzle that was chosen does not, after an edit.
    pub misfit: Option<Failure>,
    /// Those of the part on show.
    pub settings: OwnRules,
    /// How many starts and goals it has.
    pub ends: [usize; 2],
    /// Whether it repeats the input.
    pub is_tiled: bool,
}

/// All that decides one part's answer.
#[derive(Clone)]
pub(super) struct Terms {
    /// With the part's ends, and not tiled.
    pub grid: Grid,
    pub puzzle: Option<Puzzle>,
    pub part: Part,
    /// With the ends of a tiled part, where they have been moved.
    pub options: Options,
    /// Whether the user, and not the puzzle, has the start counted.
    pub count_start: bool,
}

impl PartialEq for Terms {
    fn eq(&self, other: &Self) -> bool {
        let (own, others) = (&self.grid, &other.grid);
        let has_same_ends = (own.starts(), own.goals()) == (others.starts(), others.goals());
        Arc::ptr_eq(&own.cells, &others.cells)
            && (self.puzzle, self.part, self.options) == (other.puzzle, other.part, other.options)
            && (self.tiles() > 1 || has_same_ends)
    }
}

impl RuleChoice {
    fn misfit(self, grid: &Grid) -> Option<Error> {
        if let Self::Puzzle(puzzle) = self { puzzle.check(grid).err() } else { None }
    }
}

impl Terms {
    pub fn both(
        edited: &Edited,
        choice: Option<RuleChoice>,
        moves: Option<Moves>,
        count_start: bool,
    ) -> [Self; 2] {
        let grid = &edited.grid;
        let (puzzle, own) = match choice.filter(|choice| choice.misfit(grid).is_none()) {
            Some(RuleChoice::Puzzle(puzzle)) => (Some(puzzle), OwnRules::default()),
            Some(RuleChoice::Own(own)) => (None, own),
            None => (Puzzle::usual_for(grid), OwnRules::default()),
        };
        Part::BOTH.map(|part| {
            let mut options = puzzle.map_or(own.options(), |puzzle| puzzle.options(part));
            options.moves =
                moves.or(Some(if options.needs_four_moves() { Moves::Four } else { grid.moves() }));
            options.count_start = options.count_start.or(Some(count_start));
            if puzzle.is_some_and(|puzzle| puzzle.tiles(part) > 1) {
                [options.start, options.goal] = edited.tiled_ends;
            }
            let grid = puzzle.map_or_else(|| grid.clone(), |puzzle| puzzle.with_ends(grid, part));
            Self { grid, puzzle, part, options, count_start }
        })
    }

    pub fn tiles(&self) -> u32 {
        self.puzzle.map_or(1, |puzzle| puzzle.tiles(self.part))
    }

    pub fn moves(&self) -> Moves {
        self.options.moves.unwrap_or(self.grid.moves())
    }

    /// Whether the answer is the number of cells on any cheapest path.
    pub fn counts_cells(&self) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.counts_cells(self.part))
    }

    /// Says why there is no such part, without making its grid.
    pub fn check(&self) -> Result<()> {
        match self.puzzle {
            None if self.part == Part::Two => Err(RuleCause::NoSecondPart.into()),
            _ if self.tiles() > 1 => self.grid.check_tiling(self.tiles()),
            _ => Ok(()),
        }
    }

    /// The grid that is searched.
    pub fn searched(&self) -> Result<Grid> {
        self.grid.tiled(self.tiles())
    }

    pub fn size(&self) -> [u32; 2] {
        [self.grid.width(), self.grid.height()].map(|side| side * self.tiles())
    }

    pub fn corners(&self) -> [Point; 2] {
        let [width, height] = self.size();
        [Point { x: 0, y: 0 }, Point { x: width - 1, y: height - 1 }]
    }

    /// The first start and the first goal.
    pub fn actual_ends(&self) -> [Point; 2] {
        let [start, goal] =
            if self.tiles() > 1 { self.corners() } else { [self.grid.start(), self.grid.goal()] };
        [self.options.start.unwrap_or(start), self.options.goal.unwrap_or(goal)]
    }

    pub fn facts(&self, choice: Option<RuleChoice>) -> RuleFacts {
        let (grid, is_tiled) = (&self.grid, self.tiles() > 1);
        RuleFacts {
            puzzle: self.puzzle,
            offered: Puzzle::ALL.into_iter().filter(|puzzle| puzzle.check(grid).is_ok()).collect(),
            misfit: choice.and_then(|choice| choice.misfit(grid)).map(Failure::from),
            settings: OwnRules {
                climb: grid.climb(self.options.climb),
                ..OwnRules::of(self.options)
            },
            ends: if is_tiled { [1; 2] } else { [grid.starts().len(), grid.goals().len()] },
            is_tiled,
        }
    }
}
