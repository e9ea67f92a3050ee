//! The largest region of open cells, by flood fill.

use crate::grid::{Cells, Point, WALL};
use std::collections::VecDeque;

/// Its first and last cell in reading order. `None` if every cell is a wall.
pub(super) fn ends_of_largest(cells: &Cells) -> Option<[Point; 2]> {
    let (layout, mut unseen) = (&cells.layout, cells.terrain.clone());
    let (mut largest, mut waiting) = (None, VecDeque::new());
    for first in layout.points() {
        let (mut size, mut last) = (0, first);
        let mut reach = |cell: u32, waiting: &mut VecDeque<u32>| {
            if std::mem::replace(&mut unseen[cell as usize], WALL) != WALL {
                waiting.push_back(cell);
            }
        };
        reach(layout.node(first), &mut waiting);
        while let Some(cell) = waiting.pop_front() {
            size += 1;
            last = std::cmp::max_by_key(last, layout.point(cell), |point| (point.y, point.x));
            layout.sides(cell).into_iter().for_each(|side| reach(side, &mut waiting));
        }
        if size > largest.map_or(0, |(most, _)| most) {
            largest = Some((size, [first, last]));
        }
    }
    largest.map(|(_, ends)| ends)
}
