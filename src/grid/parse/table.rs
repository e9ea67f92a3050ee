//! The cells of a grid without a header: rows of digits, a matrix or a maze.

use super::outline::Outline;
use super::values::{Values, whole};
use super::words::*;
use super::{Alphabet, check_length, decimal, mark_end, seams};
use crate::error::{Cause, Error, LINE_ENDS, Result, quoted};
use crate::grid::{Format, Grid, MAX_COST, Moves, Point, WALL};

/// A `0`, `S` or `E` needs more than a terrain byte, so it is not listed.
const DIGITS: Alphabet = Alphabet::new(
    "0-9 #",
    &[
        (b'#', WALL),
        (b'1', 1),
        (b'2', 2),
        (b'3', 3),
        (b'4', 4),
        (b'5', 5),
        (b'6', 6),
        (b'7', 7),
        (b'8', 8),
        (b'9', 9),
    ],
);
const MAZE: Alphabet = Alphabet::new("# . S E", &[(b'#', WALL), (b'.', 1)]);

pub(super) fn read(outline: &Outline, walls: Option<&[i64]>) -> Result<Grid> {
    let &Outline { text, shape, ref rows, .. } = outline;
    let mut reader = Reader {
        outline,
        text,
        values: Values::new(shape.width, rows.len(), walls)?,
        is_maze: outline.settings.has_water.then_some(false),
        markers: [None; 2],
        terrain: Vec::new(),
        margin: None,
    };
    for (y, row) in (0..).zip(rows) {
        reader.choose_alphabet(row);
        let read =
            if shape.separated { reader.separated_row(y, row) } else { reader.packed_row(y, row) };
        read.map_err(|error| reader.blame(row, error))?;
    }
    let Reader { values, is_maze, markers: [start, goal], .. } = reader;
    Ok(match is_maze {
        Some(true) => Grid::between(values.cells, Format::Maze, start, goal),
        _ if outline.settings.has_water => {
            Grid::new(values.finish()?, Format::Map).with_moves(Moves::Four)
        }
        _ if shape.separated => Grid::new(values.finish()?, Format::Matrix),
        _ => Grid::new(values.finish()?, Format::Digits),
    })
}

struct Reader<'a> {
    outline: &'a Outline<'a>,
    text: &'a str,
    values: Values,
    /// Unknown while every row has been all walls.
    is_maze: Option<bool>,
    /// `S` and `E`.
    markers: [Option<Point>; 2],
    terrain: Vec<u8>,
    /// How many empty cells open the first row, as a spreadsheet's unused columns do.
    margin: Option<usize>,
}

impl Reader<'_> {
    fn choose_alphabet(&mut self, row: &str) {
        if self.is_maze.is_none() {
            let (floors, digits) =
                (row.matches(is_maze_floor).count(), row.matches(char::is_numeric).count());
            self.is_maze = (floors + digits > 0).then_some(floors > digits);
        }
    }

    fn alphabet(&self) -> &'static Alphabet {
        if self.is_maze == Some(true) { &MAZE } else { &DIGITS }
    }

    #[inline(never)]
    fn packed_row(&mut self, y: u32, row: &str) -> Result<()> {
        let width = self.values.cells.layout.width as usize;
        let mut words = words(row);
        let word = words.next().map_or(row, |(_, word)| word);
        let is_plain = self.alphabet().translate(word, &mut self.terrain);
        if word.len() == width {
            self.values.cells.set_row(y, &self.terrain);
        }
        if !is_plain {
            self.other_characters(y, word)?;
        }
        match words.next() {
            Some((gap, _)) => Err(self.alphabet().refuse(self.text, gap)),
            None => check_length(self.text, word, width),
        }
    }

    /// Reads the cells that the alphabet left. A longer character is refused at its first byte.
    fn other_characters(&mut self, y: u32, word: &str) -> Result<()> {
        for x in 0..word.len() {
            if self.terrain[x] == Alphabet::OTHER {
                self.character(Point { x: x as u32, y }, &word[x..])?;
            }
        }
        Ok(())
    }

    /// Reads the cell with which `rest` begins.
    fn character(&mut self, point: Point, rest: &str) -> Result<()> {
        let cost = match (rest.as_bytes()[0], self.is_maze) {
            (b'#', _) => None,
            (b'W', _) if self.outline.settings.has_water => {
                if self.values.cells.layout.contains(point) {
                    self.values.cells.set_water(point);
                }
                return Ok(());
            }
            (b'.', Some(true)) => Some(1),
            (b'S' | b'E', Some(true)) => {
                mark_end(&mut self.markers, point, self.text, rest)?;
                Some(1)
            }
            (digit @ b'0'..=b'9', Some(false)) => Some(u32::from(digit - b'0')),
            _ => return Err(self.alphabet().refuse(self.text, rest)),
        };
        self.set(point, cost);
        Ok(())
    }

    /// A row that is too long is refused once it has been counted.
    #[inline(always)]
    fn set(&mut self, point: Point, cost: Option<u32>) {
        if self.values.cells.layout.contains(point) {
            self.values.cells.set(point, cost);
        }
    }

    /// A row that a bracket or a margin has cut short is refused at that mark.
    #[cold]
    fn blame(&self, row: &str, error: Error) -> Error {
        let is_short = matches!(error.cause, Cause::RowLength { found, expected } if found < expected)
            || error.cause == Cause::MissingCell;
        let stray = seams::stray_mark(self.text, row, self.outline.model);
        stray.filter(|_| is_short).map_or(error, |mark| self.alphabet().refuse(self.text, mark))
    }

    #[inline(never)]
    fn separated_row(&mut self, y: u32, row: &str) -> Result<()> {
        let expected = self.values.cells.layout.width as usize;
        let (mut found, mut separator, mut last_word) = (0, None, row);
        // The `000` of `1 000` or `1,000`.
        let mut digit_group = None;
        for (gap, word) in words(row) {
            if found == 0 {
                self.check_margin(gap)?;
            } else if separator.is_none_or(|previous| !same(previous, gap)) {
                self.check_gap(gap, separator.replace(gap).unwrap_or(gap))?;
            }
            let point = Point { x: found as u32, y };
            if matches!(word, "#" | "W") || self.is_maze == Some(true) && word.len() == 1 {
                self.character(point, word)?;
            } else if self.is_maze == Some(true) {
                return Err(Cause::BadCell { found: quoted(word), allowed: MAZE.allowed.into() }
                    .at(self.text, word));
            } else {
                match word.parse() {
                    Ok(cost @ 0..=MAX_COST) if word.len() != 3 || cost > 99 => {
                        self.set(point, Some(cost))
                    }
                    Ok(_) if word.len() == 3 && found > 0 && last_word.len() < 3 => {
                        digit_group = digit_group.or(Some(word))
                    }
                    _ => self.other_number(point, word)?,
                }
            }
            found += 1;
            if found <= expected + 1 {
                last_word = word;
            }
        }
        let place = if found > expected { last_word } else { &last_word[last_word.len()..] };
        if let Some(group) = digit_group {
            Err(Cause::MixedSeparators.at(self.text, group))
        } else if found == expected {
            Ok(())
        } else {
            Err(Cause::RowLength { found, expected }.at(self.text, place))
        }
    }

    /// Every row opens with as many empty cells as the first. Otherwise its cells would shift.
    fn check_margin(&mut self, gap: &str) -> Result<()> {
        let delimiter = self.outline.shape.delimiter;
        let is_delimiter = |&mark: &char| matches!(mark, ',' | ';') || Some(mark) == delimiter;
        let margin = gap.chars().filter(is_delimiter).count();
        let is_even = *self.margin.get_or_insert(margin) == margin;
        if is_even { Ok(()) } else { Err(Cause::MissingCell.at(self.text, gap)) }
    }

    /// Cells are separated alike throughout a row, give or take spaces. Otherwise `1,5;2,5` and
    /// `1 000,2 000` would be read as four cells.
    fn check_gap(&self, gap: &str, previous: &str) -> Result<()> {
        if let Some(stray) = gap.find(MARGINS).filter(|_| !gap.contains(LINE_ENDS)) {
            return Err(self.alphabet().refuse(self.text, &gap[stray..]));
        }
        let delimiters = if gap.trim().is_empty() { &['\t'][..] } else { &[',', ';', '|'] };
        match gap.match_indices(delimiters).nth(1) {
            Some((second, _)) => Err(Cause::MissingCell.at(self.text, &gap[second..])),
            None if marks(gap).ne(marks(previous)) => {
                Err(Cause::MixedSeparators.at(self.text, gap))
            }
            None => Ok(()),
        }
    }

    /// Reads a number that is not a plain cost.
    fn other_number(&mut self, point: Point, word: &str) -> Result<()> {
        let text = self.text;
        let refusal = || {
            let found = quoted(word);
            let is_negative = word
                .strip_prefix(['-', '−'])
                .is_some_and(|rest| rest.starts_with(char::is_numeric));
            if is_negative { Cause::Negative { found } } else { Cause::BadNumber { found } }
                .at(text, word)
        };
        // Floats print whole numbers as `4.`, `4.0` or `4.000e+00`, but `4.000` may mean thousands.
        let is_grouped = word.rsplit_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
        let value = decimal(word).and_then(|(value, _)| whole(value)).filter(|_| !is_grouped);
        let value = value.ok_or_else(refusal)?;
        if self.values.cells.layout.contains(point) {
            self.values.set(point, value, refusal);
        }
        Ok(())
    }
}
