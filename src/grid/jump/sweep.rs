//! The scans that expand a jump point.
//!
//! Of the equally short ways across open ground, only the one that goes diagonally first is tried.
//! So a quadrant is swept by walking its diagonal, and scanning straight along both its sides from
//! each cell of that. A scan ends at a wall, at the goal, or just past a wall's corner, where a
//! shortest path may turn: a jump point. From there only the quadrant behind that corner is swept.

use super::bitmap::{BitMap, Place, Stop};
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
    /// Whether `to` is a jump point or the goal. Two quadrants may both find the same one.
    pub finds: bool,
}

/// A scan in short: twice its number of diagonal moves, plus one if it is upright, and its stop.
#[derive(Clone, Copy, Default)]
pub(super) struct Hit {
    scan: u32,
    stop: Stop,
}

/// A place in the plane of one heading, and what a move along a sweep's diagonal adds to it.
#[derive(Clone, Copy)]
struct Track {
    place: Place,
    step: i32,
}

impl Track {
    #[inline(always)]
    fn after(self, diagonals: u32) -> Self {
        Self { place: self.place.wrapping_add_signed(self.step * diagonals as i32), ..self }
    }
}

impl BitMap {
    /// Visits the scans from `point` that find anything or, with `ALL`, every one. The start has no
    /// `heading`, and sweeps all four quadrants. `hits` is [room](room_for_hits) to work in.
    #[inline(always)]
    pub fn expand<const ALL: bool>(
        &self,
        point: Point,
        heading: Option<Heading>,
        goal: Point,
        hits: &mut [Hit],
        mut visit: impl FnMut(Scan),
    ) {
        use Heading::*;
        for quadrant in members(heading.map_or(0b1111, |heading| self.forced(point, heading))) {
            let (dx, level) = if quadrant & 1 == 0 { (-1, Left) } else { (1, Right) };
            let (dy, upright) = if quadrant & 2 == 0 { (-1, Up) } else { (1, Down) };
            let [rows, columns] = [level, upright].map(|heading| {
                let axes = self.axes(heading);
                Track { place: axes.place(point), step: axes.offset(dx, dy) }
            });
            let (mut count, length) = self.sweep::<ALL>(rows, columns, hits);
            let to_goal = [
                goal.x.wrapping_sub(point.x) as i32 * dx,
                goal.y.wrapping_sub(point.y) as i32 * dy,
            ];
            if (to_goal[0].min(to_goal[1]) as u32) < length {
                count =
                    self.add_goal([rows, columns], to_goal.map(|away| away as u32), hits, count);
            }
            for &Hit { scan, stop } in &hits[..count] {
                let (diagonals, is_upright, finds) =
                    (scan / 2, scan % 2 == 1, !ALL || stop.is_open());
                let straights = stop.length() - u32::from(!finds);
                let at = |across: u32, down: u32| Point {
                    x: point.x.wrapping_add_signed(dx * (diagonals + across) as i32),
                    y: point.y.wrapping_add_signed(dy * (diagonals + down) as i32),
                };
                let down = straights * u32::from(is_upright);
                let (from, to) = (at(0, 0), at(straights - down, down));
                let heading = if is_upright { upright } else { level };
                visit(Scan { from, to, heading, diagonals, straights, finds });
            }
        }
    }

    /// The quadrants, in reading order, that a wall has hidden from a scan until it reaches `point`.
    #[inline(always)]
    fn forced(&self, point: Point, heading: Heading) -> usize {
        /// For each heading, the quadrants towards the line before and the line after.
        const QUADRANTS: [[usize; 2]; 4] = [[1, 4], [2, 8], [1, 2], [4, 8]];
        let (axes, is_level) = (self.axes(heading), heading as u8 <= Heading::Right as u8);
        let (behind, aside) =
            (axes.place(point) - 1, axes.offset((!is_level).into(), is_level.into()));
        let opens = |aside| {
            let window = self.window(behind.wrapping_add_signed(aside));
            usize::from(window.is_blocked(0) & !window.is_blocked(1))
        };
        let [before, after] = QUADRANTS[heading as usize];
        before * opens(-aside) + after * opens(aside)
    }

    /// Walks a diagonal. Returns how many hits it has written, and how many cells it has.
    ///
    /// Out of line, the loop keeps all that it needs in registers. Writing every scan and moving on
    /// only past those that are wanted takes no branch.
    #[inline(never)]
    fn sweep<const ALL: bool>(
        &self,
        mut row: Track,
        mut column: Track,
        hits: &mut [Hit],
    ) -> (usize, u32) {
        let (mut count, mut scan) = (0, 0);
        loop {
            let (across, down) = (self.window(row.place), self.window(column.place));
            if across.is_blocked(0) {
                break;
            }
            for (window, track) in [(across, row), (down, column)] {
                let stop = self.scan(window, track.place);
                hits[count] = Hit { scan, stop };
                (count, scan) = (count + usize::from(ALL || stop.is_open()), scan + 1);
            }
            if across.is_blocked(1) | down.is_blocked(1) {
                break;
            }
            (row, column) = (row.after(1), column.after(1));
        }
        (count, scan / 2)
    }

    /// Stops the scan on whose line the goal is at the goal, if it gets that far. Returns the new count.
    #[cold]
    fn add_goal(
        &self,
        tracks: [Track; 2],
        away: [u32; 2],
        hits: &mut [Hit],
        count: usize,
    ) -> usize {
        let (diagonals, side) = (away[0].min(away[1]), usize::from(away[0] < away[1]));
        let (place, length) = (tracks[side].after(diagonals).place, away[side] - diagonals);
        if length >= self.scan(self.window(place), place).length() {
            return count;
        }
        let scan = 2 * diagonals + side as u32;
        let at = hits[..count].iter().position(|hit| hit.scan == scan).unwrap_or(count);
        hits[at] = Hit { scan, stop: Stop::at_open_cell(length) };
        count.max(at + 1)
    }
}

/// Two for each cell of the longest diagonal, and one for the goal.
pub(super) fn room_for_hits(width: u32, height: u32) -> Vec<Hit> {
    vec![Hit::default(); 2 * width.min(height) as usize + 1]
}
