//! A seeded input for each puzzle. Links store only the size and seed, so these must never change.

use super::{HIGHEST, Puzzle};
use crate::error::Result;
use crate::grid::{Cells, Format, Grid, Point};
use oorandom::Rand32;

impl Puzzle {
    /// A made-up input about `size` cells across, or as few more as both parts need to have a path.
    ///
    /// ```
    /// # use pathscope::Puzzle;
    /// let answers = Puzzle::HillClimb.example(60, 1)?.answers(Puzzle::HillClimb)?;
    /// assert!(answers[1] <= answers[0] && answers[1].is_some());
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn example(self, size: u32, seed: u32) -> Result<Grid> {
        match self {
            Self::Chiton | Self::PathSum => Grid::random(size, size, seed),
            Self::Crucible => city(size.max(5), seed),
            Self::HillClimb => hill(size.max(48), seed),
            Self::Reindeer => {
                let rooms = (size / 2).max(2);
                let maze = Grid::maze(rooms, rooms, seed)?;
                let far = 2 * rooms - 1;
                maze.with_ends(Point { x: 1, y: far }, Point { x: far, y: 1 })
            }
        }
    }
}

/// Digits that are dearer towards the middle, so that the best path goes round it.
fn city(size: u32, seed: u32) -> Result<Grid> {
    let mut cells = Cells::new(size.into(), size.into())?;
    let mut random = Rand32::new(seed.into());
    for point in cells.layout.points() {
        let [across, down] = [point.x, point.y].map(|at| u64::from((2 * at + 1).abs_diff(size)));
        let outward = 3 * (across * across + down * down) / u64::from(size * size);
        cells.set(point, Some((5 - outward.min(4) as u32) + random.rand_range(0..5)));
    }
    Ok(Grid::new(cells, Format::Digits))
}

/// A plain on the left, and a square hill whose terraces are cliffs but for one winding ramp.
fn hill(width: u32, seed: u32) -> Result<Grid> {
    let height = width * 2 / 3;
    let mut cells = Cells::new(width.into(), height.into())?;
    let mut random = Rand32::new(seed.into());
    let top = Point { x: width - height / 2 - 1, y: height / 2 };
    let ring = |Point { x, y }: Point| x.abs_diff(top.x).max(y.abs_diff(top.y));
    let foot = height / 2 - 2;
    for point in cells.layout.points() {
        let terrace = HIGHEST - (ring(point) * 5 / foot).min(5) * 5;
        let bump = [0, 0, 0, 0, 1, 2, 2][random.rand_range(0..7) as usize];
        cells.set(point, Some((terrace + bump).min(HIGHEST)));
    }
    // A spiral from the top, with arms three cells apart, and then a road to the left edge.
    let (mut ramp, mut at) = (vec![top], top);
    for (leg, (across, down)) in (2..).zip([(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().cycle()) {
        let is_last = across < 0 && ring(at) + 3 > foot;
        for _ in 0..if is_last { at.x } else { leg / 2 * 3 } {
            at = Point { x: at.x.wrapping_add_signed(across), y: at.y.wrapping_add_signed(down) };
            ramp.push(at);
        }
        if is_last {
            break;
        }
    }
    let slope = ramp.len() as u32 - (top.x - foot);
    for (from_top, &point) in (0..).zip(&ramp) {
        cells.set(point, Some(HIGHEST - (from_top * HIGHEST / slope).min(HIGHEST - 1)));
    }
    Grid::new(cells, Format::Heights).with_ends(at, top)
}
