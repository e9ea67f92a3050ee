//! What a program prints under rules: with one of their usual slips, or under another puzzle's.

use super::super::Part;
use super::super::slip::{forms, slipped};
use super::super::walker::{Until, Walker};
use super::mistakes::FindingId::{self, *};
use super::solver::{Program, Solver};
use crate::grid::{Options, Point, Puzzle};

/// On a larger grid, other puzzles' answers are not worth the wait.
const MOST_CELLS: u32 = 1 << 18;

const OTHER_RULES: [(FindingId, Puzzle); 5] = [
    (ChitonRules, Puzzle::Chiton),
    (HillClimbRules, Puzzle::HillClimb),
    (CrucibleRules, Puzzle::Crucible),
    (ReindeerRules, Puzzle::Reindeer),
    (PathSumRules, Puzzle::PathSum),
];

impl FindingId {
    /// The puzzle under whose rules a number with this finding is right.
    pub fn puzzle(self) -> Option<Puzzle> {
        OTHER_RULES.iter().find(|rules| rules.0 == self).map(|rules| rules.1)
    }
}

impl Solver {
    /// Whether a program is run here, and not as one on a plain grid.
    pub(super) fn is_ruled(&self, program: Program, options: &Options) -> bool {
        self.posed.is_some() || self.grid.is_ruled(options) || program.id.puzzle().is_some()
    }

    /// Each part of each other puzzle that the grid suits.
    pub(super) fn other_puzzles(&self, options: &Options) -> impl Iterator<Item = Program> {
        let own = self
            .posed
            .map(|posed| posed.0)
            .or((!self.grid.is_ruled(options)).then_some(Puzzle::Chiton));
        let is_small = self.grid.width() * self.grid.height() <= MOST_CELLS;
        let suits = move |&(_, puzzle): &(_, Puzzle)| {
            is_small && Some(puzzle) != own && puzzle.check(&self.grid).is_ok()
        };
        OTHER_RULES
            .into_iter()
            .filter(suits)
            .flat_map(|(id, _)| [0, 1].map(|form| Program { id, form }))
    }

    pub(super) fn ruled_programs(&self, options: &Options) -> Vec<Program> {
        let counts_cells = self.counts_cells();
        let forms_of = |id| match id {
            Correct => 0..1,
            OtherPart => 0..self.posed.is_some().into(),
            OnePath => 0..counts_cells.into(),
            CountsStart | OmitsStart if counts_cells => 0..0,
            IgnoresRules => 0..options.needs_four_moves().into(),
            _ => forms(id, &self.grid, options),
        };
        FindingId::all().flat_map(|id| forms_of(id).map(move |form| Program { id, form })).collect()
    }

    /// More moves never cost more, and a path that keeps the rules never costs less.
    pub(super) fn may_print(
        &mut self,
        id: FindingId,
        answer: f64,
        tiles: u32,
        options: &Options,
    ) -> bool {
        let is_lower = match id {
            _ if self.counts_cells() => return true,
            Reverses | ShortLastRun | TurnsEarly | LongRuns => true,
            ForgetsDirection | ForgetsRun | ShortRuns | RightDownOnly | NeverUp | NeverLeft => {
                false
            }
            WrongFacing if options.turn_cost.is_none() => false,
            _ => return true,
        };
        let right = self.right(tiles, options).unwrap_or(f64::INFINITY);
        if is_lower { answer <= right } else { answer >= right }
    }

    fn counts_cells(&self) -> bool {
        self.posed.is_some_and(|(puzzle, part)| puzzle.counts_cells(part))
    }

    /// What the program prints, and its path.
    pub(super) fn run_ruled(
        &self,
        Program { id, form }: Program,
        tiles: u32,
        options: &Options,
    ) -> Option<(f64, Vec<Point>)> {
        let other =
            self.posed.filter(|_| id == OtherPart).map(|(puzzle, part)| (puzzle, part.other()));
        let other = other.or(id.puzzle().map(|puzzle| (puzzle, Part::BOTH[usize::from(form) % 2])));
        let posed = other.or(self.posed);
        let grid = posed
            .map_or_else(|| self.grid.tiled(tiles), |(puzzle, part)| puzzle.grid(&self.grid, part))
            .ok()?;
        let (searched, is_enough) = match (id, other) {
            (_, Some((puzzle, part))) => (puzzle.options(part), true),
            (OnePath, _) => slipped(options, (Correct, 0)),
            (IgnoresRules, _) => (
                Options {
                    start: options.start,
                    goal: options.goal,
                    moves: options.moves,
                    count_start: options.count_start,
                    climb: options.climb,
                    ..Options::default()
                },
                true,
            ),
            _ => slipped(options, (id, form)),
        };
        let counts_cells = posed.is_some_and(|(puzzle, part)| puzzle.counts_cells(part));
        if !is_enough {
            let walker = Walker::new(&grid, options, (id, form)).ok().filter(|_| !counts_cells)?;
            let walked = walker.walk(Until::End);
            return Some((walker.measure(walked.best()?), walker.route(&walked, walked.end?)));
        }
        let run = grid.search(&searched).ok()?;
        let (cost, path) = (run.cost()?, run.path());
        Some(match id {
            OnePath => (path.len() as f64, path),
            _ if counts_cells => (run.cheapest_sites().count_ones(..) as f64, path),
            _ => (cost, path),
        })
    }
}
