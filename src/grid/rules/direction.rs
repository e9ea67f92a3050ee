//! The four directions, and a cell together with the way in which it was entered.

use crate::grid::Point;
use serde::{Deserialize, Serialize};

/// A way to face or to move.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// Clockwise, in the order in which moves are tried.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The direction that is two quarter turns away.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// 0 along a row, and 1 along a column.
    pub(crate) fn axis(self) -> u32 {
        self as u32 % 2
    }

    /// The fewest quarter turns from this direction to `other`.
    pub(crate) fn turns_to(self, other: Self) -> u32 {
        [0, 1, 2, 1][(4 + other as usize - self as usize) % 4]
    }
}

/// A set of directions. It is serialised as a list.
///
/// ```
/// # use pathscope::{Direction, Grid, Options};
/// let without = Some([Direction::Up, Direction::Left].into());
/// let route = Grid::parse("S.#\n#..\n.E.")?.route(&Options { without, ..Options::default() })?;
/// assert_eq!(route.cost, Some(3.0));
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[serde(from = "Vec<Direction>", into = "Vec<Direction>")]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// Whether `direction` is in the set.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// Whether the set has no direction.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, in the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl From<Vec<Direction>> for Directions {
    fn from(list: Vec<Direction>) -> Self {
        Self(list.into_iter().fold(0, |set, direction| set | 1 << direction as u8))
    }
}

impl<const N: usize> From<[Direction; N]> for Directions {
    fn from(list: [Direction; N]) -> Self {
        list.to_vec().into()
    }
}

impl From<Directions> for Vec<Direction> {
    fn from(set: Directions) -> Self {
        set.iter().collect()
    }
}

/// How a cell was entered, as far as the rules care: a direction where turns have a cost, and only
/// an axis where straight runs are limited.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Heading {
    Left,
    Up,
    Right,
    Down,
    Horizontal,
    Vertical,
}

impl Heading {
    /// The headings of states that have a direction, and then of those that have an axis.
    pub(crate) const ALL: [Self; 6] =
        [Self::Left, Self::Up, Self::Right, Self::Down, Self::Horizontal, Self::Vertical];

    /// Its arrow, as text and never as an emoji.
    pub(crate) fn arrow(self) -> &'static str {
        ["←", "↑", "→", "↓", "↔\u{fe0e}", "↕\u{fe0e}"][self as usize]
    }

    /// Its name in an exported file.
    pub(crate) fn name(self) -> &'static str {
        ["left", "up", "right", "down", "horizontal", "vertical"][self as usize]
    }
}

/// What a search of a grid settles: a cell and, if the rules care, how it was entered.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct State {
    /// The column, from 0.
    pub x: u32,
    /// The row, from 0.
    pub y: u32,
    /// `None` unless there is a turn cost or a limit on straight runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "bindings", tsify(optional))]
    pub heading: Option<Heading>,
}

impl State {
    /// The cell alone.
    pub fn point(self) -> Point {
        Point { x: self.x, y: self.y }
    }
}
