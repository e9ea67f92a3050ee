//! The lines of one search, taken out of a printout that may hold several.

use super::super::{DebugCause, Pair, king_moves};
use super::Ends;
use super::columns::Columns;
use crate::error::{Cause, Result};
use crate::trace::judge::{Printout, Row, Taken, stands_for_infinity};
use std::ops::Range;

/// A log as it was printed.
pub(super) struct Lines {
    pub log: Vec<Taken>,
    /// The row of each line.
    pub rows: Vec<Row>,
    /// How many lines name a cell outside the grid.
    pub outside: usize,
    /// Whether any of those would be inside if a negative index counted from the far edge.
    pub has_negatives: bool,
}

impl Columns {
    fn cells<'a>(
        &'a self,
        printout: &'a Printout,
        rows: &'a [Row],
        ends: &'a Ends,
    ) -> impl Iterator<Item = (usize, Pair)> + Clone {
        let own = rows.iter().enumerate().filter(|&(_, &row)| self.has(printout, row));
        own.filter_map(|(index, &row)| Some((index, self.place.of(printout.values(row), ends)?)))
    }

    /// The rows of the search that best fits the grid, and the number of searches. A program that
    /// solves both parts prints two. One begins where the first two cells come again, unless it
    /// covers the same ground, as the rounds of one search do.
    pub fn search_in(&self, printout: &Printout, ends: &Ends) -> (Range<usize>, usize) {
        let cells = self.cells(printout, &printout.rows, ends);
        let opening: Vec<Pair> = cells.clone().take(2).map(|(_, cell)| cell).collect();
        let mut searches = vec![(0, (0, 0))];
        let mut cells = cells.enumerate().peekable();
        while let Some((number, (index, cell))) = cells.next() {
            if number > 2
                && cell == opening[0]
                && cells.peek().is_some_and(|next| next.1.1 == opening[1])
            {
                searches.push((index, cell));
            }
            let (_, extent) = searches.last_mut().expect("there is a first search");
            *extent = (extent.0.max(cell.0), extent.1.max(cell.1));
        }
        searches.dedup_by_key(|(_, extent)| *extent);
        let corner = (i64::from(ends.grid.width()) - 1, i64::from(ends.grid.height()) - 1);
        let misfit = |&search: &usize| {
            let (x, y) = searches[search].1;
            (x.max(y) > corner.0.max(corner.1) + 1, king_moves((x, y), corner))
        };
        let best = (0..searches.len()).min_by_key(misfit).unwrap_or(0);
        let end = searches.get(best + 1).map_or(printout.rows.len(), |next| next.0);
        (searches[best].0..end, searches.len())
    }

    /// The log in `rows`. If `wraps`, a negative index counts from the far edge.
    pub fn lines(
        &self,
        printout: &Printout,
        rows: &[Row],
        ends: &Ends,
        wraps: bool,
    ) -> Result<Lines> {
        let grid = &ends.grid;
        let (width, height) = (i64::from(grid.width()), i64::from(grid.height()));
        let longest = f64::from(grid.cost_range().1) * 4.0 * (width + height) as f64;
        let (log, kept) = (Vec::with_capacity(rows.len()), Vec::with_capacity(rows.len()));
        let mut lines = Lines { log, rows: kept, outside: 0, has_negatives: false };
        let (mut far, mut first_far) = (0, None);
        for (index, cell @ (x, y)) in self.cells(printout, rows, ends) {
            let is_negative =
                x.min(y) < 0 && (-width..width).contains(&x) && (-height..height).contains(&y);
            let meant = if wraps && is_negative {
                (x.rem_euclid(width), y.rem_euclid(height))
            } else {
                cell
            };
            let Some(point) = grid.point_at(meant) else {
                lines.outside += 1;
                lines.has_negatives |= is_negative;
                // Some programs test the bounds only once they have taken a cell.
                if !is_negative
                    && king_moves(cell, (x.clamp(0, width - 1), y.clamp(0, height - 1))) > 1
                {
                    (far, first_far) = (far + 1, first_far.or(Some((rows[index], cell))));
                }
                continue;
            };
            let node = grid.cells.layout.node(point);
            let distance = self
                .measure
                .map_or(f64::NAN, |measure| measure.of(printout.values(rows[index]), cell, ends));
            let is_unreached = match self.measure {
                Some(_) => {
                    !distance.is_finite()
                        || (distance > longest
                            && stands_for_infinity(distance)
                            && lines.log.last().is_none_or(|last| distance > 2.0 * last.distance))
                }
                None => grid.cells.is_wall(node),
            };
            let is_stray = lines.log.is_empty() && ends.away(cell) > 1;
            if !is_unreached && !is_stray {
                lines.log.push(Taken { node, distance });
                lines.rows.push(rows[index]);
            }
        }
        match first_far {
            Some((row, (x, y))) if far > 1 + lines.log.len() / 100 => {
                let cause =
                    DebugCause::LogOutside { x, y, width: grid.width(), height: grid.height() };
                Err(Cause::Debug(cause).at(printout.text, printout.line(row)))
            }
            _ if lines.log.is_empty() => Err(ends.no_log()),
            _ => Ok(lines),
        }
    }
}

impl Ends {
    pub(super) fn no_log(&self) -> crate::Error {
        DebugCause::NoLog { x: self.start.x, y: self.start.y }.into()
    }
}
