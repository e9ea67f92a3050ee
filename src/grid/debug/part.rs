//! The puzzle's two parts, which differ in how often the grid is repeated.

use crate::error::Result;
use crate::grid::Grid;
use serde::{Deserialize, Serialize};

/// A part of the puzzle. It is serialised as 1 or 2.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Part {
    /// The grid as it is.
    #[default]
    One,
    /// The grid tiled five times across and down.
    Two,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// How many times the part repeats the grid, across and down.
    pub fn tiles(self) -> u32 {
        [1, 5][self.index()]
    }

    /// 0 or 1, for an array with an item for each part.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The part that this is not.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

impl From<Part> for u8 {
    fn from(part: Part) -> Self {
        part as Self + 1
    }
}

impl TryFrom<u8> for Part {
    type Error = &'static str;

    fn try_from(number: u8) -> std::result::Result<Self, Self::Error> {
        Self::BOTH.into_iter().find(|&part| u8::from(part) == number).ok_or("a part is 1 or 2")
    }
}

impl Grid {
    /// The grid that a part searches.
    ///
    /// ```
    /// # use pathscope::{Grid, Part};
    /// assert_eq!(Grid::parse("19\n11")?.for_part(Part::Two)?.width(), 10);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn for_part(&self, part: Part) -> Result<Self> {
        self.tiled(part.tiles())
    }

    /// [`tile`](Self::tile), except that any grid may be tiled once.
    pub(crate) fn tiled(&self, tiles: u32) -> Result<Self> {
        if tiles == 1 { Ok(self.clone()) } else { self.tile(tiles) }
    }
}
