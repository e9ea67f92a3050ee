//! The open cells as bits, by rows and by columns, so that a scan passes a word of cells at once.
//!
//! A word holds 64 cells of one line: a core of 32, and a margin of 16 on either side that repeats
//! its neighbours. So a scan from anywhere in the core sees at least 16 cells ahead in one word.
//! The words of neighbouring lines lie side by side, and all that is off the grid is blocked.

use crate::grid::cells::{Cells, joins};
use crate::grid::layout::STRIP;

const CORE: u32 = 32;
const MARGIN: u32 = 16;
const LAST_BIT: u32 = u64::BITS - 1;

/// The rows of a grid, or its columns.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    words: &'a [u64],
    /// From a word to the next one along its line: the number of lines, and a blocked one each side.
    stride: usize,
}

/// Where a straight scan stops.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// How many cells ahead.
    pub length: u32,
    /// Whether that cell is a jump point. If not, it is blocked.
    pub is_open: bool,
}

/// The three by three cells around one, and more along its line.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// The line before, the cell's own, and the line after.
    words: [u64; 3],
    /// The cell's place in the middle word.
    bit: u32,
}

impl Band {
    /// Whether the cell `ahead` along the line and `aside` across it is open. Both are -1, 0 or 1.
    #[inline(always)]
    pub fn is_open(self, ahead: i32, aside: i32) -> bool {
        self.words[(1 + aside) as usize] >> self.bit.wrapping_add_signed(ahead) & 1 == 1
    }

    /// Whether the square of four cells from this one to that corner is open.
    #[inline(always)]
    pub fn allows_diagonal(self, ahead: i32, aside: i32) -> bool {
        let both = self.words[1] & self.words[(1 + aside) as usize];
        both >> self.bit.wrapping_add_signed(ahead.min(0)) & 0b11 == 0b11
    }

    /// The first stop after the cell, if the words reach that far.
    #[inline(always)]
    fn stop(self, ahead: i32) -> Option<Stop> {
        let [before, own, after] = self.words;
        let behind = |word: u64| if ahead > 0 { word << 1 } else { word >> 1 };
        // A side that opens just past a wall is a forced neighbour.
        let stops = !own | before & !behind(before) | after & !behind(after);
        let rest = if ahead > 0 { stops >> self.bit >> 1 } else { stops << (64 - self.bit) };
        let length = 1 + if ahead > 0 { rest.trailing_zeros() } else { rest.leading_zeros() };
        let bit = || self.bit.wrapping_add_signed(ahead * length as i32);
        (rest != 0).then(|| Stop { length, is_open: own >> bit() & 1 == 1 })
    }
}

impl Lines<'_> {
    #[inline(always)]
    pub fn band(&self, line: u32, along: u32) -> Band {
        self.band_in(line, along / CORE, along % CORE + MARGIN)
    }

    #[inline(always)]
    fn band_in(&self, line: u32, index: u32, bit: u32) -> Band {
        let first = index as usize * self.stride + line as usize;
        let words = &self.words[first..first + 3];
        Band { words: [words[0], words[1], words[2]], bit }
    }

    /// Scans from a cell whose `band` this is, towards higher places if `ahead` is 1, or lower if -1.
    #[inline(always)]
    pub fn scan(&self, mut band: Band, line: u32, along: u32, ahead: i32) -> Stop {
        let (mut index, mut passed) = (along / CORE, 0);
        loop {
            if let Some(stop) = band.stop(ahead) {
                return Stop { length: passed + stop.length, ..stop };
            }
            // The word's last cell is open, so there is another word, with that cell in its core.
            passed += if ahead > 0 { LAST_BIT - band.bit } else { band.bit };
            index = index.wrapping_add_signed(ahead);
            band = self.band_in(line, index, if ahead > 0 { LAST_BIT - CORE } else { CORE });
        }
    }
}

/// The cells that one kind of terrain can reach: land, or water.
pub(super) struct BitMap {
    rows: Vec<u64>,
    columns: Vec<u64>,
    width: usize,
    height: usize,
}

impl BitMap {
    /// The cells that join `terrain`.
    pub fn of(cells: &Cells, terrain: u8) -> Self {
        let (width, height, side) = (cells.layout.width, cells.layout.height, CORE as usize);
        let across = width.div_ceil(CORE) as usize;
        // Squares of 32 by 32 cells, in reading order.
        let mut squares = vec![[0; CORE as usize]; across * height.div_ceil(CORE) as usize];
        let mut row = vec![[0; STRIP as usize]; width.div_ceil(STRIP) as usize];
        for y in 0..height as usize {
            cells.layout.read_row(&cells.terrain, y as u32, &mut row);
            let pieces = row.as_flattened()[..width as usize].chunks(side);
            for (square, piece) in squares[y / side * across..].iter_mut().zip(pieces) {
                let open = piece.iter().map(|&there| u32::from(joins(terrain, there)));
                square[y % side] = open.rfold(0, |bits, bit| 2 * bits + bit);
            }
        }
        let rows = pack(height, width, |y, at| squares[y / side * across + at][y % side]);
        squares.iter_mut().for_each(transpose);
        let columns = pack(width, height, |x, at| squares[at * across + x / side][x % side]);
        Self { rows, columns, width: width as usize, height: height as usize }
    }

    #[inline(always)]
    pub fn rows(&self) -> Lines<'_> {
        Lines { words: &self.rows, stride: self.height + 2 }
    }

    #[inline(always)]
    pub fn columns(&self) -> Lines<'_> {
        Lines { words: &self.columns, stride: self.width + 2 }
    }
}

/// The words of `count` lines. `cores(line, index)` gives the cells from `index * CORE` on.
fn pack(count: u32, length: u32, cores: impl Fn(usize, usize) -> u32) -> Vec<u64> {
    let per_line = length.div_ceil(CORE) as usize;
    let core = |line, index| if index < per_line { cores(line, index).into() } else { 0 };
    let mut words = Vec::with_capacity((count as usize + 2) * per_line);
    for index in 0..per_line {
        let word = |line| -> u64 {
            core(line, index.wrapping_sub(1)) >> MARGIN
                | core(line, index) << MARGIN
                | core(line, index + 1) << (MARGIN + CORE)
        };
        words.extend([0].into_iter().chain((0..count as usize).map(word)).chain([0]));
    }
    words
}

/// Mirrors a square of bits in its diagonal, by swapping its corners, then theirs, and so on.
fn transpose(square: &mut [u32; CORE as usize]) {
    for half in [16, 8, 4, 2, 1] {
        let low_halves = u32::MAX / ((1 << half) + 1);
        for top in (0..square.len()).filter(|row| row & half == 0) {
            let differences = (square[top] >> half ^ square[top + half]) & low_halves;
            square[top] ^= differences << half;
            square[top + half] ^= differences;
        }
    }
}
