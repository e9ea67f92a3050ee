//! Random grids that may serve as a probe.
//!
//! In one kind, about half the cells are cheap, which is near the threshold at which they join up,
//! so the best path winds in every direction. In the other, a cheap road makes long loops up and to
//! the left.

use crate::error::Result;
use crate::grid::{Cells, Format, Grid, HIGHEST, Point};
use oorandom::Rand32;
use std::sync::Arc;

impl Grid {
    /// A random grid of this one's size, format and ends.
    pub(super) fn candidate(&self, seed: u32, ends: [Point; 2]) -> Result<Self> {
        if self.has_heights() {
            return self.roughened(seed, ends);
        }
        let (width, height) = (self.width(), self.height());
        let mut cells = Cells::new(width.into(), height.into())?;
        let mut random = Rand32::new(seed.into());
        let has_costs = matches!(self.format, Format::Digits | Format::Matrix);
        let has_road = has_costs && seed.is_multiple_of(2);
        let cheap = if has_road { 0.15 } else { 0.5 + 0.03 * (seed / 2 % 4) as f32 };
        for point @ Point { x, y } in self.cells.layout.points() {
            let chance = random.rand_float();
            // A maze's reader may rely on its border.
            let is_border = x == 0 || y == 0 || x + 1 == width || y + 1 == height;
            let cost = match has_costs {
                true if chance < cheap => Some(1 + u32::from(chance < 0.06)),
                true => Some(random.rand_range(7..10)),
                false if is_border => self.cost(point).map(|_| 1),
                false => (chance < cheap + 0.15).then_some(1),
            };
            cells.set(point, cost);
        }
        for point in road(width, height, &mut random).into_iter().filter(|_| has_road) {
            cells.set(point, Some(random.rand_range(1..3)));
        }
        // The start, the goal and their difference each count for something else.
        let costs = if has_costs { [9 - seed / 4 % 2, 3 + seed % 3] } else { [1, 1] };
        for (Point { x, y }, cost) in ends.into_iter().zip(costs) {
            cells.set(Point { x: x % width, y: y % height }, Some(cost));
        }
        Ok(Self {
            cells: Arc::new(cells),
            survey: Arc::default(),
            passed_over: Arc::default(),
            ..self.clone()
        })
    }

    /// A probe among heights: these, with a pit or a pillar here and there.
    fn roughened(&self, seed: u32, ends: [Point; 2]) -> Result<Self> {
        let mut random = Rand32::new(seed.into());
        let share = 0.02 + 0.03 * (seed % 4) as f32;
        [2, HIGHEST].into_iter().try_fold(self.clone(), |grid, height| {
            let is_chosen = |point: &Point| random.rand_float() < share && !ends.contains(point);
            grid.with_cost(
                &self.cells.layout.points().filter(is_chosen).collect::<Vec<_>>(),
                Some(height),
            )
        })
    }
}

/// From corner to corner, with a loop up and a loop to the left.
fn road(width: u32, height: u32, random: &mut Rand32) -> Vec<Point> {
    let mut near =
        |share: f32, side: u32| ((share + 0.1 * random.rand_float()) * (side - 1) as f32) as u32;
    let (first, second) =
        ((near(0.25, width), near(0.25, height)), (near(0.55, width), near(0.6, height)));
    let (right, bottom) = (width - 1, height - 1);
    let turns = [
        (0, 0),
        (0, first.1),
        first,
        (first.0, 0),
        (right, 0),
        (right, second.1),
        second,
        (second.0, bottom),
        (right, bottom),
    ];
    let between = |a: u32, b: u32| a.min(b)..=a.max(b);
    let legs = turns.windows(2).flat_map(|leg| {
        between(leg[0].0, leg[1].0)
            .flat_map(move |x| between(leg[0].1, leg[1].1).map(move |y| Point { x, y }))
    });
    legs.collect()
}
