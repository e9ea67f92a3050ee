//! One entry for whatever a program printed: it decides what the text is, and which part it is for.

use super::answer::{self, Answer, Solver};
use super::fit::{miss, placings};

use super::work;
use super::{AnswerCheck, AnswerReport, Check, Diagnosis, Part, Replay};
use crate::error::Result;
use crate::grid::{Grid, Options, Puzzle};
use crate::trace::judge::Printout;
use serde::{Deserialize, Serialize};

/// What is known beside the text.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct DebugOptions {
    /// The rules and ends of part 1.
    pub part1: Options,
    /// Those of part 2, with its ends on the tiled grid.
    pub part2: Options,
    /// The puzzle whose parts these are, if it is not Chiton. It sets any part's options that are left out.
    pub puzzle: Option<Puzzle>,
    /// The part to choose when the text fits both.
    #[cfg_attr(feature = "bindings", tsify(type = "Part"))]
    pub part: Part,
    /// The answer that the program printed, to go with a log. One in the text serves otherwise.
    pub answer: Option<f64>,
    /// What the program gives on the probe for the answer that the report is about.
    pub probe_result: Option<f64>,
}

impl DebugOptions {
    /// The rules and ends of a part.
    pub fn of(&self, part: Part) -> &Options {
        [&self.part1, &self.part2][part.index()]
    }

    pub(super) fn posed(&self) -> Option<Puzzle> {
        self.puzzle.filter(|&puzzle| puzzle != Puzzle::Chiton)
    }

    /// A part of `grid`: its solver, how often it is tiled, and its options.
    pub(super) fn problem(&self, grid: &Grid, part: Part) -> (Solver, u32, Options) {
        let (mut solver, given) = (Solver::new(grid), *self.of(part));
        solver.posed = self.posed().map(|puzzle| (puzzle, part));
        match self.posed() {
            Some(puzzle) if given == Options::default() => (solver, 1, puzzle.options(part)),
            Some(_) => (solver, 1, given),
            None => (solver, part.tiles(), given),
        }
    }
}

/// What a text turned out to be, and what was found in it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Report {
    /// One answer, or one for each part. `part` is that of the first with a suspect, or else of the
    /// first that is wrong.
    Answer { part: Part, answers: Vec<AnswerReport> },
    /// A path.
    Path { part: Part, check: Check },
    /// A table or dictionary of distances.
    Table { part: Part, check: Check },
    /// A log, and the program's answer beside it if that is known.
    Log {
        part: Part,
        #[cfg_attr(feature = "bindings", tsify(type = "LogSummary"))]
        replay: Replay,
        answer: Option<AnswerCheck>,
    },
}

impl Report {
    /// The part that the text is for.
    pub fn part(&self) -> Part {
        let (Self::Answer { part, .. }
        | Self::Path { part, .. }
        | Self::Table { part, .. }
        | Self::Log { part, .. }) = self;
        *part
    }
}

/// [`Grid::debug`] in progress. Each item is a slice of the work, of at most a few searches.
pub struct Debugging {
    options: DebugOptions,
    diagnoses: Vec<(Part, Diagnosis)>,
    /// Whether they are one number tried for each part, so that the first to find anything is used.
    is_either: bool,
    at: usize,
    /// What was found in a path, a table or a log.
    report: Option<Report>,
}

impl Iterator for Debugging {
    type Item = ();

    fn next(&mut self) -> Option<()> {
        let (_, diagnosis) = self.diagnoses.get_mut(self.at)?;
        match diagnosis.next() {
            Some(Some(_)) if self.is_either => {
                (self.diagnoses, self.at) = (vec![self.diagnoses.swap_remove(self.at)], 0)
            }
            Some(_) => {}
            None => {
                let solver = diagnosis.solver.clone();
                self.at += 1;
                let (_, next) = self.diagnoses.get_mut(self.at)?;
                if solver.posed.is_none() {
                    next.solver = solver;
                }
            }
        }
        Some(())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let waiting = self.diagnoses.iter().skip(self.at);
        (0, Some(waiting.map(|(_, diagnosis)| 1 + diagnosis.size_hint().1.unwrap_or(0)).sum()))
    }
}

impl Debugging {
    /// Does what work is left, and gives the report.
    pub fn finish(mut self) -> Result<Report> {
        self.by_ref().for_each(drop);
        if let Some(report) = self.report {
            return Ok(report);
        }
        let mut answers: Vec<_> =
            self.diagnoses.iter_mut().map(|(part, diagnosis)| diagnosis.report(*part)).collect();
        if self.is_either && answers.len() > 1 {
            let misses = [0, 1].map(|index| miss(answers[index].answer, answers[index].right));
            let nearest = usize::from(misses[1] < misses[0]);
            (answers, self.diagnoses) =
                (vec![answers.swap_remove(nearest)], vec![self.diagnoses.swap_remove(nearest)]);
        }
        let urgency = |&index: &usize| {
            let AnswerReport { findings, .. } = &answers[index];
            (
                findings.iter().all(|finding| !finding.id.is_mistake()),
                findings.iter().any(|finding| finding.id == super::FindingId::Correct),
            )
        };
        let main = (0..answers.len()).min_by_key(urgency).expect("there is an answer");
        if let Some(result) = self.options.probe_result {
            answers[main].confirmation = Some(self.diagnoses[main].1.confirm(result)?);
        }
        Ok(Report::Answer { part: answers[main].part, answers })
    }
}

impl Grid {
    /// Reads an answer, a path, a table or a log, for either part of the puzzle, and judges it.
    /// This grid is that of part 1.
    ///
    /// ```
    /// # use pathscope::{DebugOptions, FindingId, Grid, Part, Report};
    /// let report = Grid::parse("79\n11")?.debug("Part 1: 9", &DebugOptions::default())?;
    /// let Report::Answer { part: Part::One, answers } = report else { panic!() };
    /// assert_eq!(answers[0].findings[0].id, FindingId::CountsStart);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn debug(&self, text: &str, options: &DebugOptions) -> Result<Report> {
        self.debugging(text, options)?.finish()
    }

    /// [`debug`](Self::debug), with the diagnosis of a number left to be run in slices.
    pub fn debugging(&self, text: &str, options: &DebugOptions) -> Result<Debugging> {
        let (printout, readings) = (Printout::scan(text)?, answer::readings(text));
        options.posed().map(|puzzle| puzzle.check(self)).transpose()?;
        let is_chiton =
            || !self.is_ruled(&options.part1) && self.check_tiling(Part::Two.tiles()).is_ok();
        let has_part_two = options.posed().is_some() || is_chiton();
        let parts =
            if has_part_two { vec![options.part, options.part.other()] } else { vec![Part::One] };
        let mut debugging = Debugging {
            options: *options,
            diagnoses: Vec::new(),
            is_either: false,
            at: 0,
            report: None,
        };
        if readings.is_empty() || work::has_moves(&printout) {
            debugging.report = Some(self.report_on_work(&printout, &parts, options)?);
            return Ok(debugging);
        }

        let mut solver = Solver::new(self);
        let mut miss_in = |part: Part, number| {
            let (own, tiles, options) = options.problem(self, part);
            solver.posed = own.posed;
            miss(number, solver.right(tiles, &options))
        };
        let placed = readings.iter().flat_map(|reading| placings(reading, &parts));
        let worst = |placing: Vec<(Part, f64)>| {
            placing.iter().fold(1.0, |worst, &(part, number)| miss_in(part, number).max(worst))
        };
        let misses: Vec<f64> = placed.clone().map(worst).collect();
        let (_, mut chosen) = misses
            .iter()
            .zip(placed)
            .min_by(|a, b| a.0.total_cmp(b.0))
            .expect("a reading has a placing");
        if let ([(nearest, number)], [Answer { part: None, .. }, ..]) =
            (&chosen[..], &readings[0][..])
        {
            // The part on show goes first, unless the number is nothing like its answer.
            const NEAR: f64 = 2.0;
            let is_near = miss_in(parts[0], *number) <= NEAR && miss_in(*nearest, *number) > 1.0;
            let first = if is_near { parts[0] } else { *nearest };
            chosen = [first, first.other()]
                .into_iter()
                .filter(|part| parts.contains(part))
                .map(|part| (part, *number))
                .collect();
            debugging.is_either = true;
        }
        for (part, number) in chosen {
            let (own, tiles, options) = options.problem(self, part);
            solver.posed = own.posed;
            debugging
                .diagnoses
                .push((part, Diagnosis::new(solver.clone(), number, tiles, &options)?));
        }
        Ok(debugging)
    }
}
