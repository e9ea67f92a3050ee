//! From numbers to cells, for text and arrays alike: which values are walls, and which are costs.

use crate::error::{Cause, Error, Result, quoted};
use crate::grid::{Cells, Format, Grid, MAX_COST, Point};
use serde::Deserialize;

/// How a grid's numbers are read.
#[derive(Clone, Debug, Default, Deserialize, Eq, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// The values that block. If the only cost left is 0, a move costs 1. An empty list says that
    /// every value is a cost. A grid of zeros and one other value is refused without this.
    pub walls: Option<Vec<i64>>,
}

/// What an occupancy grid holds for a cell that has not been seen.
const UNKNOWN: i64 = -1;

impl Grid {
    /// A grid from rows of numbers.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, ReadOptions};
    /// let maze = Grid::from_rows([[0, 1], [0, 0]], &ReadOptions { walls: Some(vec![1]) })?;
    /// assert_eq!(maze.search(&Options::default())?.cost(), Some(2.0));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn from_rows<T: Copy + Into<f64>>(
        rows: impl IntoIterator<Item: AsRef<[T]>>,
        options: &ReadOptions,
    ) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        Self::from_slices(rows.iter().map(AsRef::as_ref), width, options)
    }

    /// A grid from numbers that run row by row.
    ///
    /// ```
    /// # use pathscope::{Grid, ReadOptions};
    /// assert_eq!(Grid::from_values(&[1_u8, 2, 3, 4, 5, 6], 3, &ReadOptions::default())?.height(), 2);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn from_values<T: Copy + Into<f64>>(
        values: &[T],
        width: u32,
        options: &ReadOptions,
    ) -> Result<Self> {
        Self::from_slices(values.chunks(width.max(1) as usize), width as usize, options)
    }

    fn from_slices<'a, T: Copy + Into<f64> + 'a>(
        rows: impl ExactSizeIterator<Item = &'a [T]>,
        width: usize,
        options: &ReadOptions,
    ) -> Result<Self> {
        let mut values = Values::new(width, rows.len(), options.walls.as_deref())?;
        for (y, row) in (0..).zip(rows) {
            if row.len() != width {
                return Err(Cause::RaggedRow { row: y, found: row.len(), expected: width }.into());
            }
            for (x, &value) in (0..).zip(row) {
                let value: f64 = value.into();
                let refusal = || {
                    Cause::BadValue { row: y, column: x, found: quoted(&value.to_string()) }.into()
                };
                values.set(Point { x, y }, whole(value).ok_or_else(refusal)?, refusal);
            }
        }
        Ok(Self::new(values.finish()?, Format::Matrix))
    }
}

pub(super) fn whole(value: f64) -> Option<i64> {
    Some(value as i64).filter(|&whole| whole as f64 == value)
}

/// Cells that are being filled.
pub(super) struct Values {
    pub cells: Cells,
    /// Sorted.
    walls: Option<Vec<i64>>,
    /// The first few distinct values that can be no cost and are not listed as walls.
    strays: Vec<i64>,
    stray_count: usize,
    /// The refusal of the first stray. It waits, since the grid may turn out to be ambiguous.
    refusal: Option<Error>,
}

impl Values {
    pub fn new(width: usize, height: usize, walls: Option<&[i64]>) -> Result<Self> {
        let mut walls = walls.map(<[i64]>::to_vec);
        walls.iter_mut().for_each(|walls| walls.sort_unstable());
        let cells = Cells::new(width as u64, height as u64)?;
        Ok(Self { cells, walls, strays: Vec::new(), stray_count: 0, refusal: None })
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point, value: i64, refusal: impl FnOnce() -> Error) {
        if (0..=MAX_COST.into()).contains(&value) {
            self.cells.set(point, Some(value as u32));
        } else if self.walls.as_ref().is_none_or(|walls| walls.binary_search(&value).is_err()) {
            self.refusal.get_or_insert_with(refusal);
            self.stray_count += 1;
            if self.strays.len() < 3 && !self.strays.contains(&value) {
                self.strays.push(value);
            }
        }
    }

    pub fn finish(self) -> Result<Cells> {
        let Self { mut cells, walls, strays, stray_count, refusal } = self;
        if walls.is_none()
            && let Some(readings) = wall_readings(&cells, strays, stray_count)
        {
            return Err(Cause::AmbiguousWalls { readings }.into());
        }
        if let Some(walls) = walls.filter(|walls| !walls.is_empty()) {
            block(&mut cells, &walls);
        }
        refusal.map_or(Ok(cells), Err)
    }
}

fn block(cells: &mut Cells, walls: &[i64]) {
    let mut has_cost = false;
    for point in cells.layout.points() {
        match cells.get(point) {
            _ if cells.is_water(cells.layout.node(point)) => has_cost = true,
            Some(cost) if walls.binary_search(&cost.into()).is_ok() => cells.set(point, None),
            cost => has_cost |= cost.is_some_and(|cost| cost > 0),
        }
    }
    if !has_cost {
        for point in cells.layout.points() {
            cells.set(point, cells.get(point).map(|_| 1));
        }
    }
}

/// Whether the cells' text would be refused for want of `walls`.
pub(in crate::grid) fn needs_walls(cells: &Cells) -> bool {
    wall_readings(cells, Vec::new(), 0).is_some()
}

/// For a grid of zeros and one other value, the lists of walls that make it readable.
/// `others` starts as the values that are no cost, which `stray_count` cells hold as walls.
fn wall_readings(cells: &Cells, mut others: Vec<i64>, stray_count: usize) -> Option<Vec<Vec<i64>>> {
    // Only a grid with weights can hold a zero.
    cells.weights.first()?;
    let unknown: Vec<i64> = others.extract_if(.., |&mut value| value == UNKNOWN).collect();
    let (mut has_zero, mut wall_count) = (false, 0);
    for point in cells.layout.points() {
        match cells.get(point).map(i64::from) {
            None => wall_count += 1,
            Some(0) => has_zero = true,
            Some(cost) if !others.contains(&cost) => others.push(cost),
            Some(_) => {}
        }
        // A grid that has `#` has said what its walls are.
        if others.len() > 1 || wall_count > stray_count {
            return None;
        }
    }
    let with_unknown = |walls: &[i64]| [walls, &unknown].concat();
    match others[..] {
        _ if !has_zero => None,
        [] => (!unknown.is_empty()).then(|| vec![unknown]),
        [other] if !(0..=MAX_COST.into()).contains(&other) => Some(vec![with_unknown(&[other])]),
        [other, ..] => {
            let walls = if zero_looks_like_wall(cells) { [0, other] } else { [other, 0] };
            Some([&walls[..1], &walls[1..], &[]].map(with_unknown).into())
        }
    }
}

/// Whether both ends hold the other value, and not because it runs along the top as a border does.
fn zero_looks_like_wall(cells: &Cells) -> bool {
    let (right, bottom) = (cells.layout.width - 1, cells.layout.height - 1);
    let is_zero = |x, y| cells.get(Point { x, y }) == Some(0);
    !is_zero(0, 0) && !is_zero(right, bottom) && (0..=right).any(|x| is_zero(x, 0))
}
