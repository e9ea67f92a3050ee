//! Which rows of a printout are the log, and which of their numbers are the cell and its distance.
//!
//! Every way to read each common print statement is tried on its first rows, and scored by how many
//! of them it explains. Labels settle all but a clear case.

use super::super::{Pair, pair_of, whole};
use super::Ends;
use super::statement::Statement;
use super::world::open_distance;
use crate::trace::judge::{Printout, Row};

/// Where a row has its cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub x: usize,
    /// `None` if `x` is an index into the rows laid end to end.
    pub y: Option<usize>,
    /// What the first column and row are called.
    pub base: i64,
}

impl Place {
    #[inline]
    pub fn of(self, values: &[f64], ends: &Ends) -> Option<Pair> {
        let (x, width) = (whole(values[self.x])? - self.base, i64::from(ends.grid.width()));
        Some(match self.y {
            Some(y) => (x, whole(values[y])? - self.base),
            None => (x.rem_euclid(width), x.div_euclid(width)),
        })
    }
}

/// Where a row has its distance.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Measure {
    pub column: usize,
    /// What is printed for a distance of 1.
    pub scale: f64,
    /// What is added for each move that the goal is away, if a priority is printed.
    pub estimate: f64,
}

impl Measure {
    #[inline]
    pub fn of(self, values: &[f64], cell: Pair, ends: &Ends) -> f64 {
        let printed = values[self.column];
        if self.scale == 1.0 && self.estimate == 0.0 {
            return printed;
        }
        let rest = self.estimate * open_distance(cell, pair_of(ends.goal), ends.moves);
        ((printed / self.scale - rest) * 1e6).round() / 1e6 + 0.0
    }
}

/// One way to read a log.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// A row of the print statement.
    pub model: Row,
    /// Whether any row with as many numbers belongs, since the statement's words vary.
    pub ignores_words: bool,
    pub place: Place,
    pub measure: Option<Measure>,
    pub is_labelled: bool,
    /// How much of the log it explains.
    pub score: f64,
    /// What labels and custom add to that.
    pub liking: f64,
}

impl Columns {
    #[inline]
    pub fn has(&self, printout: &Printout, row: Row) -> bool {
        if self.ignores_words {
            return row.columns().len() == self.model.columns().len();
        }
        let last = self.place.x.max(self.place.y.unwrap_or(0));
        printout.is_like(
            row,
            self.model,
            1 + last.max(self.measure.map_or(0, |measure| measure.column)),
        )
    }

    /// The best readings of `rows`: the best first, and then any that the first rows cannot tell
    /// from it.
    pub fn choose(printout: &Printout, rows: &[Row], ends: &Ends) -> Vec<Self> {
        const MOST: usize = 3;
        let models = printout.statements(rows);
        let loose = models.first().filter(|_| models.len() > 1).map(|&model| (model, true));
        let mut readings = Vec::new();
        for (model, ignores_words) in models.iter().map(|&model| (model, false)).chain(loose) {
            Statement::new(printout, rows, ends, model, ignores_words).readings(&mut readings);
        }
        let mut best: Vec<Self> = Vec::new();
        while let Some(next) = (0..readings.len())
            .rev()
            .max_by(|&a, &b| readings[a].rank().total_cmp(&readings[b].rank()))
        {
            let next = readings.remove(next);
            if best.len() < MOST && best.first().is_none_or(|first| first.is_rival_of(&next)) {
                best.push(next);
            }
        }
        best
    }

    fn rank(&self) -> f64 {
        self.score + self.liking
    }

    fn is_rival_of(&self, other: &Self) -> bool {
        const CLOSE: f64 = 0.03;
        other.score >= self.score - CLOSE
            && (self.model.at, self.ignores_words, self.measure.is_some())
                == (other.model.at, other.ignores_words, other.measure.is_some())
    }
}
