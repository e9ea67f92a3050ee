//! Seeded caves and mazes. Links store only the size and seed, so the output must never change.

use super::{Cells, Format, Grid, Point};
use crate::error::Result;
use oorandom::Rand32;

impl Grid {
    /// A cave of evenly random digits from 1 to 9.
    #[inline(never)]
    pub fn random(width: u32, height: u32, seed: u32) -> Result<Self> {
        let mut cells = Cells::new(width.into(), height.into())?;
        let mut random = Rand32::new(seed.into());
        let mut row = vec![0; width as usize];
        for y in 0..height {
            row.fill_with(|| random.rand_range(1..10) as u8);
            cells.set_row(y, &row);
        }
        Ok(Self::new(cells, Format::Digits))
    }

    /// A maze of `columns` by `rows` rooms with some loops, from its left side to its right.
    pub fn maze(columns: u32, rows: u32, seed: u32) -> Result<Self> {
        /// The chance of opening a wall into a room that has been reached already.
        const LOOPS: f32 = 0.3;
        Cells::check_size(columns.into(), rows.into())?;
        let mut cells = Cells::new(u64::from(2 * columns + 1), u64::from(2 * rows + 1))?;
        let mut random = Rand32::new(seed.into());
        let room = |column, row| Point { x: 2 * column + 1, y: 2 * row + 1 };
        let mut doors = vec![(room(0, 0), room(0, 0))];
        while let Some((from, to @ Point { x, y })) = doors.pop() {
            let is_new = cells.is_wall(cells.layout.node(to));
            if is_new || random.rand_float() < LOOPS {
                cells.set(Point { x: (from.x + x) / 2, y: (from.y + y) / 2 }, Some(1));
            }
            if is_new {
                cells.set(to, Some(1));
                let mut sides =
                    [(x + 2, y), (x, y + 2), (x.wrapping_sub(2), y), (x, y.wrapping_sub(2))];
                sides.rotate_left(random.rand_range(0..4) as usize);
                let unseen = |next: &Point| {
                    cells.layout.contains(*next) && cells.is_wall(cells.layout.node(*next))
                };
                doors.extend(
                    sides
                        .map(|(x, y)| Point { x, y })
                        .into_iter()
                        .filter(unseen)
                        .map(|next| (to, next)),
                );
            }
        }
        let (start, goal) =
            (room(columns / 4, rows / 2), room(columns - 1 - columns / 8, rows / 2));
        Ok(Self { start, goal, ..Self::new(cells, Format::Maze) })
    }
}
