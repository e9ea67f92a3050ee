//! What the lines of a log say of direction and of the length of a run.
//!
//! Programs name directions in countless ways, so no name is assumed: a word or number means a
//! direction if the lines that have it are explained by moves in that direction.

use super::fields::{Fields, longest_move, ways_in};
use super::world::{Detail, Line, Truth};
use crate::grid::Direction;
use crate::grid::debug::walker::{Pose, Walker};
use crate::trace::judge::{Printout, Row, Token, Tokens};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

/// How many of the first lines show what all mean.
pub(super) const SAMPLED: usize = 2000;

impl Fields {
    /// Gives each line its direction and its run, as far as the log shows them.
    pub fn read_states(self, printout: &Printout, lines: &mut [Line], truth: &Truth) -> Detail {
        match self.read_directions(printout, lines, &truth.walker) {
            Detail::Direction => self.read_runs(printout, lines, truth),
            detail => detail,
        }
    }

    /// If the log has only axes, left and up stand for them.
    pub fn read_directions(
        self,
        printout: &Printout,
        lines: &mut [Line],
        walker: &Walker,
    ) -> Detail {
        if !walker.options.has_headings() {
            return Detail::Cell;
        }
        let sure = |(line, ways): (&Line, u8)| {
            Some((line.row, Direction::ALL.into_iter().find(|&way| ways == 1 << way as u8)?))
        };
        let sample = &lines[..lines.len().min(SAMPLED)];
        let moves: Vec<_> =
            ways_in(sample, walker, longest_move(walker)).filter_map(sure).collect();
        let pairs = self.others().zip(self.others().skip(1)).map(|(one, other)| Some([one, other]));
        let tags =
            [None].into_iter().chain(self.others().map(|column| Some([column; 2]))).chain(pairs);
        for (detail, ways, most_tags) in [(Detail::Direction, 4, 8), (Detail::Axis, 2, 2)] {
            let poll = |columns| {
                let mut votes = FxHashMap::<u64, [usize; 4]>::default();
                for &(row, way) in &moves {
                    votes.entry(tag(printout, row, columns)).or_default()[way as usize % ways] += 1;
                }
                let agreed: usize = votes.values().filter_map(|votes| votes.iter().max()).sum();
                let is_clear =
                    (2..=most_tags).contains(&votes.len()) && 100 * agreed >= 97 * moves.len();
                is_clear.then_some((agreed, columns, votes))
            };
            // Half of a pair is enough for most moves, so a tie goes to the pair, which comes later.
            let Some((_, columns, votes)) = tags.clone().filter_map(poll).max_by_key(|poll| poll.0)
            else {
                continue;
            };
            let winner = |votes: &[usize; 4]| {
                Direction::ALL.into_iter().max_by_key(|&way| votes[way as usize])
            };
            for line in lines {
                line.direction = votes.get(&tag(printout, line.row, columns)).and_then(winner);
            }
            return detail;
        }
        Detail::Cell
    }

    /// A column is the run if, by it, most of the first lines give their state its distance.
    fn read_runs(self, printout: &Printout, lines: &mut [Line], truth: &Truth) -> Detail {
        const TRIED: usize = 40;
        let most = f64::from(truth.walker.runs.max);
        // A run may be counted from 1 or from 0, or by what is left of it.
        let countings = self.others().flat_map(|column| {
            [(0.0, 1.0), (1.0, 1.0), (most, -1.0)].map(|(base, sign)| (column, base, sign))
        });
        let run_of = |line: &Line, (column, base, sign): (usize, f64, f64)| {
            let run = base + sign * printout.values(line.row).get(column)?;
            (1.0..=most).contains(&run).then_some(run as u32)
        };
        let sample = &lines[..lines.len().min(TRIED)];
        let exact = |&counting: &_| {
            let distance = |line: &Line| {
                let (direction, run) = (line.direction?, run_of(line, counting)?);
                truth.distance(truth.walker.state(Pose { cell: line.cell, direction, run }))
            };
            sample.iter().filter(|line| distance(line) == Some(line.distance)).count()
        };
        let best = countings.max_by_key(exact).filter(|best| 5 * exact(best) > 3 * sample.len());
        let Some(counting) = best else { return Detail::Direction };
        lines.iter_mut().for_each(|line| line.run = run_of(line, counting));
        Detail::Run
    }
}

/// A hash of two columns of a row or, without them, of all that it has besides its numbers.
fn tag(printout: &Printout, row: Row, columns: Option<[usize; 2]>) -> u64 {
    if let Some(columns) = columns {
        let bits = columns
            .map(|column| printout.values(row).get(column).map(|value| (value + 0.0).to_bits()));
        return FxBuildHasher.hash_one(bits);
    }
    Tokens::new(printout.line(row)).fold(0, |hash, token| match token {
        Token::Word(word) => FxBuildHasher.hash_one((hash, word)),
        Token::Mark(mark) => FxBuildHasher.hash_one((hash, mark)),
        _ => hash,
    })
}
