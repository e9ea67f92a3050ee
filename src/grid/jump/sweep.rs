//! The scans that expand a jump point.
//!
//! Of the equally short ways across open ground, only the one that goes diagonally first is tried.
//! So a quadrant is swept by walking its diagonal, and scanning straight along both its sides from
//! each cell of that. A scan ends at a wall, at the goal, or just past a wall's corner, where a
//! shortest path may turn: a jump point. From there only the quadrant behind that corner is swept.

use super::bitmap::{BitMap, Stop};
use crate::bits::members;
use crate::grid::Point;

/// The way in which a straight scan goes.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    /// The heading with which a jump from `from` arrives at `to`.
    pub fn of_jump(from: Point, to: Point) -> Self {
        match from.x.abs_diff(to.x) > from.y.abs_diff(to.y) {
            true if to.x < from.x => Self::Left,
            true => Self::Right,
            false if to.y < from.y => Self::Up,
            false => Self::Down,
        }
    }
}

/// One straight scan of a sweep.
#[derive(Clone, Copy)]
pub(crate) struct Scan {
    /// The cell of the diagonal from which it sets out.
    pub from: Point,
    /// The last open cell that it reaches.
    pub to: Point,
    pub heading: Heading,
    /// The moves from the jump point to `from`, and from there to `to`.
    pub diagonals: u32,
    pub straights: u32,
    /// Whether `to` is a jump point or the goal, that no earlier scan of this expansion has found.
    pub finds: bool,
}

impl BitMap {
    /// Makes each scan from `point`. The start has no `heading`, and sweeps all four quadrants.
    #[inline(always)]
    pub fn expand(
        &self,
        point: Point,
        heading: Option<Heading>,
        goal: Point,
        mut visit: impl FnMut(Scan),
    ) {
        // Two quadrants share the scan between them. This has a bit for each heading not yet taken.
        let mut untried = 0b1111;
        for quadrant in members(heading.map_or(0b1111, |heading| self.forced(point, heading))) {
            let (untried, visit) = (&mut untried, &mut visit);
            match quadrant {
                0 => self.sweep::<-1, -1>(point, goal, untried, visit),
                1 => self.sweep::<1, -1>(point, goal, untried, visit),
                2 => self.sweep::<-1, 1>(point, goal, untried, visit),
                _ => self.sweep::<1, 1>(point, goal, untried, visit),
            }
        }
    }

    /// The quadrants, in reading order, that a wall has hidden from a scan until it reaches `point`.
    #[inline(always)]
    fn forced(&self, Point { x, y }: Point, heading: Heading) -> usize {
        /// For each heading, the quadrants towards the line before and the line after.
        const QUADRANTS: [[usize; 2]; 4] = [[1, 4], [2, 8], [1, 2], [4, 8]];
        let is_level = matches!(heading, Heading::Left | Heading::Right);
        let (lines, line, along) =
            if is_level { (self.rows(), y, x) } else { (self.columns(), x, y) };
        let behind = if matches!(heading, Heading::Left | Heading::Up) { 1 } else { -1 };
        let band = lines.band(line, along);
        let opens = |aside| usize::from(band.is_open(0, aside) & !band.is_open(behind, aside));
        let [before, after] = QUADRANTS[heading as usize];
        before * opens(-1) + after * opens(1)
    }

    #[inline(always)]
    fn sweep<const DX: i32, const DY: i32>(
        &self,
        mut from: Point,
        goal: Point,
        untried: &mut u8,
        visit: &mut impl FnMut(Scan),
    ) {
        let level = if DX < 0 { Heading::Left } else { Heading::Right };
        let upright = if DY < 0 { Heading::Up } else { Heading::Down };
        let (rows, columns, mut wanted) = (self.rows(), self.columns(), *untried);
        *untried &= !(1 << level as u8 | 1 << upright as u8);
        for diagonals in 0.. {
            let Point { x, y } = from;
            let scan = |heading, stop: Stop, [dx, dy]: [i32; 2]| {
                let straights = stop.length - u32::from(!stop.is_open);
                let moved =
                    |place: u32, sign: i32| place.wrapping_add_signed(sign * straights as i32);
                let to = Point { x: moved(x, dx), y: moved(y, dy) };
                let finds = stop.is_open & (wanted >> heading as u8 & 1 == 1);
                Scan { from, to, heading, diagonals, straights, finds }
            };
            let row = rows.band(y, x);
            let goes_on = row.allows_diagonal(DX, DY);
            let mut across = rows.scan(row, y, x, DX);
            if y == goal.y {
                across = across.or_goal(goal.x.wrapping_sub(x) as i32 * DX);
            }
            visit(scan(level, across, [DX, 0]));
            let mut down = columns.scan(columns.band(x, y), x, y, DY);
            if x == goal.x && y != goal.y {
                down = down.or_goal(goal.y.wrapping_sub(y) as i32 * DY);
            }
            visit(scan(upright, down, [0, DY]));
            if !goes_on {
                return;
            }
            from = Point { x: x.wrapping_add_signed(DX), y: y.wrapping_add_signed(DY) };
            wanted = u8::MAX;
        }
    }
}

impl Stop {
    /// The stop of a scan on whose line the goal is, `ahead` cells on.
    #[cold]
    fn or_goal(self, ahead: i32) -> Self {
        let is_passed = (0..self.length as i32).contains(&ahead);
        if is_passed { Self { length: ahead as u32, is_open: true } } else { self }
    }
}
