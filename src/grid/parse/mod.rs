//! From pasted text to a grid.

mod map;
mod passed;
mod rows;
mod table;
mod values;

pub use passed::{PassedOver, PassedOverKind};
pub(super) use rows::{Rows, words};
pub use values::ReadOptions;

use super::{Cells, Format, Grid, Point};
use crate::classify::{FileKind, classify};
use crate::error::{Cause, Error, LINE_ENDS, Result, quoted};

impl Grid {
    /// Reads rows of digits, a matrix of numbers, a text maze or a Moving AI map.
    ///
    /// Quotes, brackets, fences, margins and a title around the grid are passed over. Anything
    /// else that is not a cell is an error with its line and column.
    ///
    /// ```
    /// # use pathscope::Grid;
    /// assert_eq!(Grid::parse("[[1, 2, 3], [4, 5, 6]]")?.width(), 3);
    /// assert_eq!(Grid::parse("123\n4x6").unwrap_err().line, Some(2));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_with(text, &ReadOptions::default())
    }

    /// Reads a grid as [`parse`](Self::parse) does, saying which values are walls.
    pub fn parse_with(text: &str, options: &ReadOptions) -> Result<Self> {
        match classify(text) {
            FileKind::Scenarios => return Err(Cause::ScenarioFile.into()),
            FileKind::Board => return Err(Cause::BoardFile.into()),
            FileKind::Grid => {}
        }
        let mut opening =
            lines(text).take(3).map(|line| line.split_whitespace().take(3).collect::<Vec<_>>());
        let mut first = opening.next().ok_or(Cause::Empty)?;
        if first[0].starts_with("```") {
            first = opening.next().unwrap_or_default();
        }
        match first[..] {
            [word, _] if word.eq_ignore_ascii_case("type") => map::read(text),
            _ => table::read(text, options),
        }
    }

    /// A maze or map. An end that is not marked is the first or last open cell.
    fn between(cells: Cells, format: Format, start: Option<Point>, goal: Option<Point>) -> Self {
        let grid = Self::new(cells, format);
        let layout = grid.cells.layout;
        let open = || layout.points().filter(|&point| !grid.cells.is_wall(layout.node(point)));
        let start = start.or_else(|| open().next()).unwrap_or(grid.start);
        let goal = goal.or_else(|| open().next_back()).unwrap_or(grid.goal);
        Self { start, goal, ..grid }
    }
}

/// Where `part`, a slice of `text`, starts.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let trim = |line| str::trim(str::trim_start_matches(line, '\u{feff}'));
    text.split(LINE_ENDS).map(trim).filter(|line| !line.is_empty())
}

/// A decimal number, and half a unit of its last digit.
pub(super) fn decimal(word: &str) -> Option<(f64, f64)> {
    let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let unit = 10f64.powi(i32::from(exponent.parse::<i8>().ok()?) - decimals.len().min(300) as i32);
    // This parser is in the build already, and the standard one would add 12 KB.
    let number: serde_json::Number =
        if digits.ends_with('.') { whole } else { word }.parse().ok()?;
    Some((number.as_f64()?, unit / 2.0))
}

/// The terrain byte of each character in one format.
struct Alphabet {
    terrain: [u8; 256],
    /// The cells as a message lists them.
    allowed: &'static str,
}

impl Alphabet {
    /// Marks a byte that is no plain cell.
    const OTHER: u8 = u8::MAX;

    const fn new(allowed: &'static str, mut cells: &[(u8, u8)]) -> Self {
        let mut terrain = [Self::OTHER; 256];
        while let [(character, byte), rest @ ..] = cells {
            terrain[*character as usize] = *byte;
            cells = rest;
        }
        Self { terrain, allowed }
    }

    /// Translates `row` into `terrain`. Returns false if any byte is [`Self::OTHER`].
    fn translate(&self, row: &str, terrain: &mut Vec<u8>) -> bool {
        terrain.clear();
        terrain.extend(row.bytes().map(|byte| self.terrain[usize::from(byte)]));
        terrain.iter().fold(0, |bits, byte| bits | byte) != Self::OTHER
    }

    /// The error for the character with which `rest`, a slice of `text`, begins.
    fn refuse(&self, text: &str, rest: &str) -> Error {
        let character = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
        Cause::BadCell { found: quoted(character), allowed: self.allowed.into() }.at(text, rest)
    }
}

/// Checks the length of a row that has one byte a cell.
fn check_length(text: &str, row: &str, expected: usize) -> Result<()> {
    let fault = || {
        Cause::RowLength { found: row.len(), expected }.at(text, &row[row.len().min(expected)..])
    };
    if row.len() == expected { Ok(()) } else { Err(fault()) }
}
