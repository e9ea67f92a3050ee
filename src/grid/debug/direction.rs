//! The eight directions of a move.

use super::{Pair, pair_of};
use crate::grid::{Moves, Point};
use serde::Serialize;

/// Where a move goes.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum MoveDirection {
    Left,
    Up,
    Right,
    Down,
    UpLeft,
    UpRight,
    DownRight,
    DownLeft,
}

impl MoveDirection {
    pub(super) const ALL: [Self; 8] = [
        Self::Left,
        Self::Up,
        Self::Right,
        Self::Down,
        Self::UpLeft,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
    ];

    pub(super) fn allowed(moves: Moves) -> &'static [Self] {
        if moves == Moves::Four { &Self::ALL[..4] } else { &Self::ALL }
    }

    /// `None` unless the cells touch.
    pub(super) fn between(from: Point, to: Point) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.from(pair_of(from)) == pair_of(to))
    }

    /// The cell that this move leads to.
    pub(super) fn from(self, (x, y): Pair) -> Pair {
        let (across, down) =
            [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (1, -1), (1, 1), (-1, 1)][self as usize];
        (x + across, y + down)
    }

    pub(super) fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// How many times the move pays for a cell.
    pub(super) fn span(self) -> f64 {
        if self.is_diagonal() { std::f64::consts::SQRT_2 } else { 1.0 }
    }

    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(super) fn name(self) -> &'static str {
        ["left", "up", "right", "down", "up-left", "up-right", "down-right", "down-left"]
            [self as usize]
    }
}
