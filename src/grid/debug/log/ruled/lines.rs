//! Which numbers of a log under rules are the cell and its distance, and what gives its direction.
//!
//! A reading is scored by how many lines an earlier line explains, by a turn or by any straight run.
//! Programs name directions in countless ways, so no name is assumed: a word or number means a
//! direction if the lines that have it are explained by moves in that direction.

use super::super::stands_for_infinity;
use crate::grid::Direction;
use crate::grid::debug::walker::Walker;
use crate::grid::debug::{king_moves, pair_of, whole};
use crate::search::Node;
use crate::trace::judge::{Printout, Row, Token, Tokens};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const SAMPLED: usize = 200;
const MOST_COLUMNS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub row: Row,
    pub cell: Node,
    pub distance: f64,
    pub direction: Option<Direction>,
    pub run: Option<u32>,
}

/// Places among the `count` numbers of a row.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub count: usize,
    pub x: usize,
    pub y: usize,
    pub distance: usize,
    pub base: i64,
}

impl Fields {
    /// The readings that explain most of the first lines, best first.
    pub fn choose(printout: &Printout, walker: &Walker) -> Vec<Self> {
        const MOST: usize = 4;
        let mut counts: Vec<_> =
            printout.statements(&printout.rows).iter().map(|row| row.columns().len()).collect();
        counts.sort_unstable();
        counts.dedup();
        let mut scored = Vec::new();
        for count in counts.into_iter().filter(|count| (3..=MOST_COLUMNS).contains(count)) {
            let own = printout.rows.iter().filter(|row| row.columns().len() == count);
            let rows: Vec<Row> = own.take(SAMPLED).copied().collect();
            for choice in 0..2 * count.pow(3) {
                let [x, y, distance] =
                    [1, count, count * count].map(|place| choice / place % count);
                let fields = Self { count, x, y, distance, base: (choice / count.pow(3)) as i64 };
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
        scored
            .into_iter()
            .take_while(|other| 5 * other.0 >= 4 * best)
            .take(MOST)
            .map(|other| other.1)
            .collect()
    }

    /// How many distinct lines are explained; `None` unless the log begins at an end, and most are.
    fn score(self, printout: &Printout, rows: &[Row], walker: &Walker) -> Option<usize> {
        let first = pair_of(walker.point(self.lines(printout, &rows[..1], walker).first()?.cell));
        let reach = u64::from(walker.runs().max.max(1));
        let mut ends = walker
            .starts
            .iter()
            .chain(walker.goals.iter().filter(|_| !walker.options.has_headings()));
        ends.find(|&&end| king_moves(first, pair_of(walker.point(end))) <= reach)?;
        let (mut earlier, mut explained, mut unexplained) = (Earlier::default(), 0, 0);
        let lines = self.lines(printout, rows, walker);
        for (index, line) in lines.iter().enumerate() {
            let is_explained = earlier.parents(walker, line).next().is_some();
            if earlier.add(line, index) {
                explained += usize::from(is_explained);
                let is_source = walker.is_start(line.cell)
                    && line.distance <= walker.graph.price(line.cell).into();
                unexplained += usize::from(!is_explained && !is_source);
            }
        }
        let is_all_starts = unexplained == 0 && earlier.0.len() > 2;
        (2 * lines.len() > rows.len() && (explained > unexplained || is_all_starts))
            .then_some(earlier.0.len() - unexplained)
    }

    /// The rows that name an open cell of the grid.
    pub fn lines(self, printout: &Printout, rows: &[Row], walker: &Walker) -> Vec<Line> {
        let line = |&row: &Row| {
            let values = Some(printout.values(row)).filter(|values| values.len() == self.count)?;
            let point = walker.grid().point_at((
                whole(values[self.x])? - self.base,
                whole(values[self.y])? - self.base,
            ))?;
            let (cell, distance) = (walker.grid().open_node(point).ok()?, values[self.distance]);
            let is_reached =
                distance.is_finite() && !(distance >= 1e9 - 1.0 && stands_for_infinity(distance));
            is_reached.then_some(Line { row, cell, distance, direction: None, run: None })
        };
        rows.iter().filter_map(line).collect()
    }

    pub fn others(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.count).filter(move |column| ![self.x, self.y, self.distance].contains(column))
    }

    /// Gives each line its direction, if the log has them. Says then whether it has only axes, for
    /// which left and up stand.
    pub fn read_directions(
        self,
        printout: &Printout,
        lines: &mut [Line],
        walker: &Walker,
    ) -> Option<bool> {
        let mut earlier = Earlier::default();
        let mut moves = Vec::new();
        for (index, line) in lines.iter().enumerate().take(10 * SAMPLED) {
            let mut ways = earlier.parents(walker, line).map(|parent| parent.1);
            let first = ways.next().flatten();
            moves.extend(first.filter(|_| ways.all(|way| way == first)).map(|way| (line.row, way)));
            drop(ways);
            earlier.add(line, index);
        }
        let pairs = self.others().zip(self.others().skip(1)).map(|(one, other)| Some([one, other]));
        let tags =
            [None].into_iter().chain(self.others().map(|column| Some([column; 2]))).chain(pairs);
        let tag_of = |columns: Option<[usize; 2]>, row| match columns {
            Some(columns) => FxBuildHasher
                .hash_one(columns.map(|column| (printout.values(row)[column] + 0.0).to_bits())),
            None => wording(printout.line(row)),
        };
        let meanings = |columns, are_axes: bool| {
            let mut votes = FxHashMap::<u64, [usize; 4]>::default();
            for &(row, way) in &moves {
                votes.entry(tag_of(columns, row)).or_default()
                    [way as usize % if are_axes { 2 } else { 4 }] += 1;
            }
            let agreed: usize = votes.values().filter_map(|votes| votes.iter().max()).sum();
            let winner = |votes: [usize; 4]| {
                Direction::ALL.into_iter().max_by_key(|&way| votes[way as usize])
            };
            let is_clear = (2..=if are_axes { 2 } else { 8 }).contains(&votes.len())
                && 100 * agreed >= 97 * moves.len();
            is_clear.then(|| {
                votes
                    .into_iter()
                    .map(|(tag, votes)| (tag, winner(votes)))
                    .collect::<FxHashMap<_, _>>()
            })
        };
        let mut trials = [false, true]
            .into_iter()
            .flat_map(|are_axes| tags.clone().map(move |columns| (columns, are_axes)));
        let (columns, are_axes, meanings) = trials.find_map(|(columns, are_axes)| {
            Some((columns, are_axes, meanings(columns, are_axes)?))
        })?;
        for line in lines {
            line.direction = meanings.get(&tag_of(columns, line.row)).copied().flatten();
        }
        Some(are_axes)
    }
}

/// A hash of all that a line has besides its numbers.
fn wording(line: &str) -> u64 {
    Tokens::new(line).fold(0, |hash, token| match token {
        Token::Word(word) => FxBuildHasher.hash_one((hash, word)),
        Token::Mark(mark) => FxBuildHasher.hash_one((hash, mark)),
        _ => hash,
    })
}

/// The first line with each cell and distance.
#[derive(Default)]
pub(super) struct Earlier(FxHashMap<(Node, i64), u32>);

impl Earlier {
    /// Says whether the line is the first of its kind.
    pub fn add(&mut self, line: &Line, index: usize) -> bool {
        *self.0.entry((line.cell, line.distance.round() as i64)).or_insert(index as u32)
            == index as u32
    }

    /// The lines that would give this one its distance, each with the direction of the move from
    /// it. A turn on the spot has none. No limit is kept but, roughly, that on a run's length.
    pub fn parents<'a>(
        &'a self,
        walker: &'a Walker,
        line: &Line,
    ) -> impl Iterator<Item = (u32, Option<Direction>)> + use<'a> {
        let (cells, turn) =
            (&walker.grid().cells, i64::from(walker.options.turn_cost.unwrap_or(0)));
        let (cell, distance, known) = (line.cell, line.distance.round() as i64, line.direction);
        let find = move |cell, rest: i64, fewest: i64| {
            let turns = fewest..if turn > 0 { 3 } else { 1 };
            turns.filter_map(move |turns| {
                self.0.get(&(cell, rest.saturating_sub(turns * turn))).copied()
            })
        };
        let reach = walker.options.straight.map_or(1, |_| walker.runs().max as usize + 1);
        let ways = Direction::ALL
            .into_iter()
            .filter(move |way| known.is_none_or(|known| known.axis() == way.axis()));
        let moved = ways.flat_map(move |way| {
            let back = move |&(at, rest): &(Node, i64)| {
                let before = cells.layout.sides(at)[way.opposite() as usize];
                (!cells.is_wall(before))
                    .then(|| (before, rest.saturating_sub(walker.graph.price(at).into())))
            };
            let run = std::iter::successors(Some((cell, distance)), back).skip(1).take(reach);
            run.flat_map(move |(at, rest)| find(at, rest, 0)).map(move |parent| (parent, Some(way)))
        });
        find(cell, distance, 1).map(|parent| (parent, None)).chain(moved)
    }
}
