//! From pasted text to a grid.
//!
//! The text is cut into [`rows`] once. The [`outline`] then accounts for each: it is part of the
//! grid, a setting, or recorded as passed over. What remains must be cells, or it is refused.

mod heights;
mod labels;
mod lead;
mod line_numbers;
mod map;
mod outline;
mod passed;
mod rows;
mod seams;
mod settings;
mod shape;
mod table;
mod values;
mod words;

pub(super) use labels::may_have_labels;
pub(crate) use map::is_map;
pub use passed::{PassedOver, PassedOverKind};
pub(super) use rows::Rows;
pub use values::ReadOptions;
pub(super) use values::needs_walls;

use super::{Cells, Format, Grid, MAX_CELLS, Point, RuleCause};
use crate::classify::{FileKind, head, marked_kind};
use crate::error::{Cause, Error, LINE_ENDS, Result, offset, quoted};
use outline::Outline;

impl Grid {
    /// Reads rows of digits, a matrix of numbers, a text maze, letters as heights or a Moving AI map.
    ///
    /// Quotes, brackets, fences and margins are punctuation. Titles, labels and code are
    /// [passed over](Self::passed_over). Anything else that is not a cell is an error with its
    /// line and column.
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

    /// Reads a grid as [`parse`](Self::parse) does, and says which values are walls.
    ///
    /// ```
    /// # use pathscope::{Grid, ReadOptions};
    /// assert!(Grid::parse("010\n000").is_err());
    /// let maze = Grid::parse_with("010\n000", &ReadOptions { walls: Some(vec![1]) })?;
    /// assert_eq!(maze.to_text(), "1#1\n111\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse_with(text: &str, options: &ReadOptions) -> Result<Self> {
        match marked_kind(head(text)) {
            Some(FileKind::Scenarios) => Err(Cause::ScenarioFile.into()),
            Some(FileKind::Board) => Err(Cause::BoardFile.into()),
            Some(FileKind::Grid) => map::read(text),
            Some(FileKind::Image) => Err(RuleCause::ImageFile.into()),
            _ if text.trim_start_matches('\u{feff}').trim().is_empty() => Err(Cause::Empty.into()),

            _ => Self::parse_cells(text, options.walls.as_deref()),
        }
    }

    /// Rows of letters look like titles, so they are sought only in a text that has some, or no grid.
    fn parse_cells(text: &str, walls: Option<&[i64]>) -> Result<Self> {
        let plain = Self::parse_rows(text, walls, &|_, grid| grid);
        let has_title =
            |grid: &Self| grid.passed_over.iter().any(|part| part.kind == PassedOverKind::Title);
        match plain.as_ref().map_or(true, has_title).then(|| heights::masked(text)).flatten() {
            Some(masked) => Self::parse_rows(&masked, Some(&[]), &|outline, level| {
                heights::raise(text, outline, level)
            }),
            None => plain,
        }
    }

    /// `finish` may make other cells of those that were read.
    fn parse_rows(
        text: &str,
        walls: Option<&[i64]>,
        finish: &dyn Fn(&Outline, Result<Self>) -> Result<Self>,
    ) -> Result<Self> {
        /// Enough for the tallest grid with titles. A taller one is refused without being stored.
        const MOST_ROWS: usize = MAX_CELLS + 1000;
        let mut cutter = Rows::new(text);
        let rows: Vec<_> =
            cutter.by_ref().filter(|row| !seams::is_table_rule(row)).take(MOST_ROWS).collect();
        if rows.len() == MOST_ROWS {
            Cells::check_size(
                shape::Shape::of(rows[rows.len() / 2]).width as u64,
                (MOST_ROWS + cutter.by_ref().count()) as u64,
            )?;
        }
        let unclosed = cutter.unclosed();
        let outline = Outline::of(text, rows, cutter.passed, walls == Some(&[]))?;
        let grid =
            finish(&outline, table::read(&outline, walls.or(outline.settings.walls.as_deref())));
        // A faulty cell is the likelier cause of an odd seam, but another width or a title is not.
        if let Some((error, row)) = seams::check(text, &outline.rows, outline.shape) {
            let is_cell_fault = |fault: &Error| {
                !matches!(fault.cause, Cause::RowLength { .. } | Cause::AmbiguousWalls { .. })
                    && !shape::is_prose(row)
            };
            return Err(grid.err().filter(is_cell_fault).unwrap_or(error));
        }
        let grid = outline.settings.apply(text, grid?)?;
        match unclosed {
            Some(bracket) => Err(Cause::Unclosed.at(text, bracket)),
            None => Ok(Self { passed_over: outline.passed.list(text).into(), ..grid }),
        }
    }

    /// A maze or map. An end that is not marked is the first or last open cell.
    fn between(cells: Cells, format: Format, start: Option<Point>, goal: Option<Point>) -> Self {
        let grid = Self::new(cells, format);
        let [first, last] = grid.open_ends();
        Self { start: start.unwrap_or(first), goal: goal.unwrap_or(last), ..grid }
    }

    /// The first and last open cell, or the present ends if there is none.
    pub(super) fn open_ends(&self) -> [Point; 2] {
        let open = || self.cells.layout.points().filter(|&point| self.cells.get(point).is_some());
        [open().next().unwrap_or(self.start), open().next_back().unwrap_or(self.goal)]
    }
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let trim = |line| str::trim(str::trim_start_matches(line, '\u{feff}'));
    text.split(LINE_ENDS).map(trim).filter(|line| !line.is_empty())
}

/// A decimal number, and half a unit of its last digit.
pub(super) fn decimal(word: &str) -> Option<(f64, f64)> {
    let value = word.parse().ok().filter(|value: &f64| value.is_finite())?;
    let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(300));
    Some((value, 10f64.powi(i32::from(exponent.parse::<i8>().ok()?) - decimals as i32) / 2.0))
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

    const fn in_either_case(mut self) -> Self {
        let mut letter = b'A';
        while letter <= b'Z' {
            self.terrain[letter.to_ascii_lowercase() as usize] = self.terrain[letter as usize];
            letter += 1;
        }
        self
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

/// Records the `S` or `E` with which `rest`, a slice of `text`, begins. There may be one of each.
fn mark_end(ends: &mut [Option<Point>; 2], point: Point, text: &str, rest: &str) -> Result<()> {
    match ends[usize::from(rest.starts_with('E'))].replace(point) {
        Some(_) => Err(Cause::SecondMarker { found: quoted(&rest[..1]) }.at(text, rest)),
        None => Ok(()),
    }
}

/// Checks the length of a row that has one byte a cell.
fn check_length(text: &str, row: &str, expected: usize) -> Result<()> {
    let fault = || {
        Cause::RowLength { found: row.len(), expected }.at(text, &row[row.len().min(expected)..])
    };
    if row.len() == expected { Ok(()) } else { Err(fault()) }
}
