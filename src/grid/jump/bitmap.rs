//! Where scans stop, as bits, so that a scan passes a word of cells at once.
//!
//! There is a plane for each heading, in which the lines that it follows are laid end to end with a
//! wall between them. So every scan runs towards higher places, and any move adds a constant to a
//! place. A cell has two bits: whether it is blocked, and whether it is just past a wall's corner.

use super::sweep::Heading;
use crate::grid::Point;
use crate::grid::cells::{Cells, joins};
use crate::grid::layout::STRIP;

/// The cells in a word of a plane, or in a word of one bit each.
const WORD: usize = 32;
const CELLS_PER_BYTE: u32 = 4;
const BLOCKED: u64 = 0b01;
const OWN_BITS: u64 = 0b11;

/// A cell in the plane of some heading.
pub(super) type Place = u32;

/// Where a straight scan stops: the place of that bit, counted from the scan's own cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Stop(u32);

impl Stop {
    pub fn at_open_cell(length: u32) -> Self {
        Self(2 * length + 1)
    }

    /// How many cells ahead.
    #[inline(always)]
    pub fn length(self) -> u32 {
        self.0 / 2
    }

    /// Whether that cell is a jump point. If not, it is blocked.
    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.0 % 2 == 1
    }
}

/// A cell and at least [`Self::AHEAD`] after it.
#[derive(Clone, Copy)]
pub(super) struct Window(u64);

impl Window {
    const AHEAD: u32 = WORD as u32 - CELLS_PER_BYTE;

    #[inline(always)]
    pub fn is_blocked(self, ahead: u32) -> bool {
        self.0 >> (2 * ahead) & BLOCKED != 0
    }
}

/// A plane's place for the cell (0, 0), and what a move right and a move down add to a place.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    origin: Place,
    right: i32,
    down: i32,
}

impl Axes {
    #[inline(always)]
    pub fn offset(self, dx: i32, dy: i32) -> i32 {
        dx * self.right + dy * self.down
    }

    #[inline(always)]
    pub fn place(self, Point { x, y }: Point) -> Place {
        self.origin.wrapping_add_signed(self.offset(x as i32, y as i32))
    }
}

/// The cells that one kind of terrain can reach: land, or water.
pub(super) struct BitMap {
    planes: Vec<u8>,
    /// By heading.
    axes: [Axes; 4],
}

impl BitMap {
    /// The cells that join `terrain`.
    pub fn of(cells: &Cells, terrain: u8) -> Self {
        let (width, height) = (cells.layout.width as usize, cells.layout.height as usize);
        let across = width.div_ceil(WORD);
        // Squares of 32 by 32 cells, in reading order.
        let mut squares = vec![[0; WORD]; across * height.div_ceil(WORD)];
        let mut row = vec![[0; STRIP as usize]; width.div_ceil(STRIP as usize)];
        for y in 0..height {
            cells.layout.read_row(&cells.terrain, y as u32, &mut row);
            let pieces = row.as_flattened()[..width].chunks(WORD);
            for (square, piece) in squares[y / WORD * across..].iter_mut().zip(pieces) {
                let open = piece.iter().map(|&there| u32::from(joins(terrain, there)));
                square[y % WORD] = open.rfold(0, |bits, bit| 2 * bits + bit);
            }
        }
        let rows = Lines::of(height, width, |y, at| squares[y / WORD * across + at][y % WORD]);
        squares.iter_mut().for_each(transpose);
        let columns = Lines::of(width, height, |x, at| squares[at * across + x / WORD][x % WORD]);

        let mut planes = Vec::new();
        let [left, right] = rows.add_planes(&mut planes);
        let turned = |axes: Axes| Axes { right: axes.down, down: axes.right, ..axes };
        let [up, down] = columns.add_planes(&mut planes).map(turned);
        Self { planes, axes: [left, right, up, down] }
    }

    #[inline(always)]
    pub fn axes(&self, heading: Heading) -> Axes {
        self.axes[heading as usize]
    }

    #[inline(always)]
    pub fn window(&self, place: Place) -> Window {
        let first = (place / CELLS_PER_BYTE) as usize;
        let bytes = self.planes[first..first + size_of::<u64>()].try_into().expect("a word");
        Window(u64::from_le_bytes(bytes) >> (2 * (place % CELLS_PER_BYTE)))
    }

    /// Scans on from `place`, whose window this is.
    #[inline(always)]
    pub fn scan(&self, Window(cells): Window, place: Place) -> Stop {
        let (mut stops, mut passed) = (cells & !OWN_BITS, 0);
        while stops == 0 {
            passed += Window::AHEAD;
            stops = self.window(place + passed).0;
        }
        Stop(2 * passed + stops.trailing_zeros())
    }
}

/// The rows of a grid, or its columns, end to end, with a bit for each open cell.
struct Lines {
    words: Vec<u32>,
    /// From a cell to the one beside it in the next line.
    stride: usize,
    /// The first cell's bit. All before it is blocked, and as much after the last.
    first: usize,
}

impl Lines {
    /// `cells(line, index)` gives the bits from `index * WORD` on.
    fn of(count: usize, length: usize, cells: impl Fn(usize, usize) -> u32) -> Self {
        let (stride, first) = (length + 1, length + 1 + 2 * WORD);
        let mut words = vec![0; (count * stride + 2 * first).div_ceil(WORD)];
        for line in 0..count {
            for index in 0..length.div_ceil(WORD) {
                let at = first + line * stride + index * WORD;
                let bits = u64::from(cells(line, index)) << (at % WORD);
                words[at / WORD] |= bits as u32;
                words[at / WORD + 1] |= (bits >> WORD) as u32;
            }
        }
        Self { words, stride, first }
    }

    /// Adds the planes for scanning backwards and forwards. Their axes are as if the lines were rows.
    fn add_planes(mut self, planes: &mut Vec<u8>) -> [Axes; 2] {
        [-1, 1].map(|sign| {
            self.words.reverse();
            self.words.iter_mut().for_each(|word| *word = word.reverse_bits());
            self.first = self.words.len() * WORD - 1 - self.first;
            let origin = planes.len() as Place * CELLS_PER_BYTE + self.first as Place;
            planes.extend((0..self.words.len()).flat_map(|word| self.stops(word).to_le_bytes()));
            Axes { origin, right: sign, down: sign * self.stride as i32 }
        })
    }

    /// A word of the plane.
    fn stops(&self, index: usize) -> u64 {
        let (own, at) = (self.words[index], index * WORD);
        // A side that opens just past a wall is a forced neighbour.
        let opens = |beside: usize| self.bits_from(beside) & !self.bits_from(beside - 1);
        let corners = if own == 0 { 0 } else { opens(at - self.stride) | opens(at + self.stride) };
        spread(!own) | spread(own & corners) << 1
    }

    fn bits_from(&self, at: usize) -> u32 {
        let [low, high] = [0, 1].map(|next| u64::from(self.words[at / WORD + next]));
        ((high << WORD | low) >> (at % WORD)) as u32
    }
}

/// Moves each bit to twice its place.
fn spread(bits: u32) -> u64 {
    let halve = |word: u64, half: u32| (word | word << half) & (u64::MAX / ((1 << half) + 1));
    [16, 8, 4, 2, 1].into_iter().fold(bits.into(), halve)
}

/// Mirrors a square of bits in its diagonal, by swapping its corners, then theirs, and so on.
fn transpose(square: &mut [u32; WORD]) {
    for half in [16, 8, 4, 2, 1] {
        let low_halves = u32::MAX / ((1 << half) + 1);
        for top in (0..square.len()).filter(|row| row & half == 0) {
            let differences = (square[top] >> half ^ square[top + half]) & low_halves;
            square[top] ^= differences << half;
            square[top + half] ^= differences;
        }
    }
}
