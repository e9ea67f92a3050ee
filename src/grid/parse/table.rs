//! Grids without a header: rows of digits, matrices and mazes.
//!
//! The first rows vote on the grid's shape, so that a faulty first row is blamed and not all the
//! others. Text above or below the grid is passed over only if it could not be one of its rows.

use super::rows::{Rows, opens_with_letter, words};
use super::{Alphabet, check_length, decimal};
use crate::error::{Cause, Error, Result, quoted};
use crate::grid::{Cells, Format, Grid, MAX_COST, Point, WALL};

const VOTERS: usize = 9;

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

fn is_maze_floor(character: char) -> bool {
    matches!(character, '.' | 'S' | 'E')
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || character == '#' || is_maze_floor(character)
}

/// Whether a row reads as words or as a ruled line.
fn is_prose(row: &str) -> bool {
    let letters = || words(row).flat_map(|(_, word)| word.chars());
    let is_text = |character: &char| character.is_alphabetic() && !is_cell(*character);
    if !opens_with_letter(row) {
        return letters().all(|character| "-=:_~*".contains(character));
    }
    let has_word = words(row).any(|(_, word)| word.chars().filter(is_text).nth(1).is_some());
    has_word || !letters().any(is_cell)
}

/// Whether a row's words are all too long to be costs, as when rows of digits are joined by spaces.
fn has_lost_line_ends(row: &str) -> bool {
    words(row).all(|(_, word)| {
        word.bytes().all(|byte| (b'1'..=b'9').contains(&byte))
            && word.len() > MAX_COST.ilog10() as usize
    })
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    width: usize,
    /// Each word is a cell. Otherwise a row is one word, and each character is a cell.
    separated: bool,
}

impl Shape {
    fn of(row: &str) -> Self {
        match words(row).count() {
            1 => Self {
                width: words(row).map(|(_, word)| word.chars().count()).sum(),
                separated: false,
            },
            width => Self { width, separated: true },
        }
    }

    /// The commonest shape among the first rows; the earliest if there is a tie.
    fn vote(rows: Rows) -> Option<Self> {
        let shapes: Vec<Self> =
            rows.filter(|row| !is_prose(row)).take(VOTERS).map(Self::of).collect();
        let votes = |shape: &&Self| shapes.iter().filter(|other| other == shape).count();
        shapes.iter().rev().max_by_key(votes).copied()
    }

    /// Whether `row` holds a stretch as wide as the grid in which at least half are cells.
    fn fits_in(self, row: &str) -> bool {
        let has_stretch = |valid: Vec<bool>| {
            let mut count = 0;
            (0..valid.len()).any(|end| {
                count += usize::from(valid[end]);
                count -= usize::from(end >= self.width && valid[end - self.width]);
                end + 1 >= self.width && 2 * count >= self.width
            })
        };
        if self.separated {
            has_stretch(words(row).map(|(_, word)| word.chars().all(is_cell)).collect())
        } else {
            words(row).any(|(_, word)| has_stretch(word.chars().map(is_cell).collect()))
        }
    }
}

pub(super) fn read(text: &str, options: &super::ReadOptions) -> Result<Grid> {
    let mut rows = Rows::new(text);
    let mut shape = Shape::vote(rows.clone()).ok_or(Cause::NoGrid)?;
    if shape.separated && rows.clone().filter(|row| !is_prose(row)).all(has_lost_line_ends) {
        rows.by_word = true;
        shape = Shape::vote(rows.clone()).ok_or(Cause::NoGrid)?;
    }
    let mut data = rows.clone().enumerate().filter(|(_, row)| !is_prose(row) || shape.fits_in(row));
    let (first, _) = data.next().ok_or(Cause::NoGrid)?;
    let height = data.last().map_or(first, |(last, _)| last) - first + 1;

    let cells = Cells::new(shape.width as u64, height as u64)?;
    let mut reader = Reader {
        text,
        cells,
        is_maze: None,
        markers: [None; 2],
        terrain: Vec::new(),
        margin: None,
    };
    for (y, row) in (0..).zip(rows.skip(first).take(height)) {
        reader.choose_alphabet(row);
        if shape.separated { reader.separated_row(y, row)? } else { reader.packed_row(y, row)? }
    }
    let Reader { cells, is_maze, markers: [start, goal], .. } = reader;
    let mut values = super::values::Values::new(
        1,
        1,
        options.walls.as_deref().filter(|_| is_maze != Some(true)),
    )?;
    values.cells = cells;
    let cells = values.finish()?;
    Ok(match is_maze {
        Some(true) => Grid::between(cells, Format::Maze, start, goal),
        _ => Grid::new(cells, if shape.separated { Format::Matrix } else { Format::Digits }),
    })
}

/// Equality without a call to `memcmp`, which is slow for a byte or two.
fn same(one: &str, other: &str) -> bool {
    one.bytes().eq(other.bytes())
}

struct Reader<'a> {
    text: &'a str,
    cells: Cells,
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

    fn packed_row(&mut self, y: u32, row: &str) -> Result<()> {
        let width = self.cells.layout.width as usize;
        let mut words = words(row);
        let word = words.next().map_or(row, |(_, word)| word);
        let is_plain = self.alphabet().translate(word, &mut self.terrain);
        if word.len() == width {
            self.cells.set_row(y, &self.terrain);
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
            (b'.', Some(true)) => Some(1),
            (marker @ (b'S' | b'E'), Some(true)) => {
                if self.markers[usize::from(marker == b'E')].replace(point).is_some() {
                    return Err(
                        Cause::SecondMarker { found: quoted(&rest[..1]) }.at(self.text, rest)
                    );
                }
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
        if self.cells.layout.contains(point) {
            self.cells.set(point, cost);
        }
    }

    fn separated_row(&mut self, y: u32, row: &str) -> Result<()> {
        let expected = self.cells.layout.width as usize;
        let (mut found, mut separator, mut length_fault) = (0, None, row);
        for (gap, word) in words(row) {
            if found == 0 {
                let margin = gap.matches([',', ';']).count();
                if *self.margin.get_or_insert(margin) != margin {
                    return Err(Cause::MissingCell.at(self.text, gap));
                }
            } else if separator.is_none_or(|first| !same(first, gap)) {
                self.check_gap(gap, separator.get_or_insert(gap))?;
            }
            let point = Point { x: found as u32, y };
            if word == "#" || self.is_maze == Some(true) && word.len() == 1 {
                self.character(point, word)?;
            } else if self.is_maze == Some(true) {
                return Err(Cause::BadCell { found: quoted(word), allowed: MAZE.allowed.into() }
                    .at(self.text, word));
            } else {
                self.set(point, Some(self.number(word)?));
            }
            found += 1;
            if found <= expected + 1 {
                length_fault = if found > expected { word } else { &word[word.len()..] };
            }
        }
        if found == expected {
            Ok(())
        } else {
            Err(Cause::RowLength { found, expected }.at(self.text, length_fault))
        }
    }

    /// Cells are separated alike throughout a row, give or take spaces. Otherwise `1,5;2,5` and
    /// `1 000,2 000` would be read as four cells.
    fn check_gap(&self, gap: &str, first: &str) -> Result<()> {
        let marks = |gap: &'_ str| gap.replace(char::is_whitespace, "");
        let delimiters = if marks(gap).is_empty() { &['\t'][..] } else { &[',', ';', '|'] };
        match gap.match_indices(delimiters).nth(1) {
            Some((second, _)) => Err(Cause::MissingCell.at(self.text, &gap[second..])),
            None if marks(gap) != marks(first) => Err(Cause::MixedSeparators.at(self.text, gap)),
            None => Ok(()),
        }
    }

    fn number(&self, word: &str) -> std::result::Result<u32, Error> {
        // Floats print whole numbers as `4.`, `4.0` or `4.000e+00`, but `4.000` may mean thousands.
        let is_grouped = || word.rsplit_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
        let whole = || {
            decimal(word)
                .filter(|(value, _)| f64::from(*value as u32) == *value && !is_grouped())
                .map(|(value, _)| value as u32)
        };
        word.parse().ok().or_else(whole).filter(|&cost| cost <= MAX_COST).ok_or_else(|| {
            let found = quoted(word);
            let is_negative = word
                .strip_prefix(['-', '−'])
                .is_some_and(|rest| rest.starts_with(char::is_numeric));
            if is_negative { Cause::Negative { found } } else { Cause::BadNumber { found } }
                .at(self.text, word)
        })
    }
}
