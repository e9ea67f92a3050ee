//! Which numbers of a log under rules are the cell and its distance.
//!
//! A reading is scored by how many lines an earlier line explains, by a turn or by any straight run.

use super::super::columns::Place;
use super::world::{Line, approaches};
use crate::grid::debug::walker::Walker;
use crate::grid::debug::{king_moves, pair_of, whole};
use crate::search::Node;
use crate::trace::judge::{Printout, Row, stands_for_infinity};
use rustc_hash::FxHashSet;

const SAMPLED: usize = 200;
const MOST_COLUMNS: usize = 9;

/// Places among the numbers of a row like the `model`.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    model: Row,
    x: usize,
    y: usize,
    pub distance: usize,
    base: i64,
}

impl Fields {
    /// The readings that explain most of the first lines, best first.
    pub fn choose(printout: &Printout, walker: &Walker) -> Vec<Self> {
        const MOST: usize = 4;
        let models = printout.statements(&printout.rows);
        let is_common = |&count: &usize| models.iter().any(|row| row.columns().len() == count);
        let mut scored = Vec::new();
        for count in (3..=MOST_COLUMNS).filter(is_common) {
            let own = printout.rows.iter().filter(|row| row.columns().len() == count);
            let rows: Vec<Row> = own.take(SAMPLED).copied().collect();
            for choice in 0..2 * count.pow(3) {
                let [x, y, distance] =
                    [1, count, count * count].map(|place| choice / place % count);
                let fields =
                    Self { model: rows[0], x, y, distance, base: (choice / count.pow(3)) as i64 };
                if x != y && x != distance && y != distance {
                    scored
                        .extend(fields.score(printout, &rows, walker).map(|score| (score, fields)));
                }
            }
        }
        scored.sort_by_key(|&(score, fields)| {
            (!score, fields.x.abs_diff(fields.y), fields.x > fields.y)
        });
        let best = scored.first().map_or(0, |best| best.0);
        let rivals = scored.into_iter().take_while(|other| 5 * other.0 >= 4 * best);
        rivals.take(MOST).map(|other| other.1).collect()
    }

    /// How many distinct lines are explained; `None` unless the log begins at an end, and most are.
    fn score(self, printout: &Printout, rows: &[Row], walker: &Walker) -> Option<usize> {
        let first = pair_of(walker.point(self.lines(printout, &rows[..1], walker).first()?.cell));
        let reach = walker.runs.max.max(1).into();
        let goals = walker.goals.iter().filter(|_| !walker.options.has_headings());
        let mut ends = walker.starts.iter().chain(goals);
        ends.find(|&&end| king_moves(first, pair_of(walker.point(end))) <= reach)?;
        let lines = self.lines(printout, rows, walker);
        let (mut distinct, mut explained, mut unexplained) = (0, 0, 0);
        for (line, ways) in ways_in(&lines, walker, longest_move(walker)) {
            distinct += 1;
            explained += usize::from(ways != 0);
            unexplained +=
                usize::from(ways == 0 && !(walker.is_start(line.cell) && line.is_free(walker)));
        }
        let is_all_starts = unexplained == 0 && distinct > 2;
        (2 * lines.len() > rows.len() && (explained > unexplained || is_all_starts))
            .then_some(distinct - unexplained)
    }

    /// The rows that name an open cell of the grid.
    pub fn lines(self, printout: &Printout, rows: &[Row], walker: &Walker) -> Vec<Line> {
        let needed = self.x.max(self.y).max(self.distance) + 1;
        let line = |&row: &Row| {
            let is_own = row.columns().len() == self.model.columns().len()
                || printout.is_like(row, self.model, needed);
            let values = is_own.then(|| printout.values(row))?;
            let at = (whole(values[self.x])? - self.base, whole(values[self.y])? - self.base);
            let cell = walker.grid().open_node(walker.grid().point_at(at)?).ok()?;
            let distance = values[self.distance];
            let is_reached =
                distance.is_finite() && !(distance >= 1e9 - 1.0 && stands_for_infinity(distance));
            is_reached.then_some(Line { row, cell, distance, direction: None, run: None })
        };
        rows.iter().filter_map(line).collect()
    }

    pub fn place(self) -> Place {
        Place { x: self.x, y: Some(self.y), base: self.base }
    }

    pub fn others(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.model.columns().len())
            .filter(move |column| ![self.x, self.y, self.distance].contains(column))
    }
}

/// The most cells between a line and its parent: a whole run, even one that is a cell too long.
pub(super) fn longest_move(walker: &Walker) -> u32 {
    walker.runs.max + 1
}

/// Each line that is the first with its cell and distance. It comes with a bit for the direction of
/// each move, of up to `reach` cells, by which an earlier line explains it, and a fifth for a turn.
pub(super) fn ways_in<'a>(
    lines: &'a [Line],
    walker: &'a Walker,
    reach: u32,
) -> impl Iterator<Item = (&'a Line, u8)> {
    let mut earlier = FxHashSet::<(Node, i64)>::default();
    lines.iter().filter_map(move |line| {
        let (key, mut ways) = (|cell, cost: f64| (cell, (line.distance - cost).round() as i64), 0);
        approaches(
            walker,
            line.cell,
            reach,
            |_| true,
            |approach| {
                let bit = 1 << approach.way.map_or(4, |way| way as u8);
                if ways & bit == 0 && earlier.contains(&key(approach.from, approach.cost)) {
                    ways |= bit;
                }
            },
        );
        earlier.insert(key(line.cell, 0.0)).then_some((line, ways))
    })
}
