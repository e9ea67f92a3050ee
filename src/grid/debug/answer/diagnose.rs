//! The suspects for a number, found one at a time.

use super::super::{DebugOptions, Part};
use super::solver::{Program, Solver};
use super::{Confirmation, Finding, FindingId};
use crate::error::Result;
use crate::grid::{Grid, Options, Point};
use serde::Serialize;

/// What is known of one answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct AnswerReport {
    /// The part that it is taken to be for.
    #[cfg_attr(feature = "bindings", tsify(type = "Part"))]
    pub part: Part,
    /// The number as it was read.
    pub answer: f64,
    /// The right answer; `None` if there is no path.
    pub right: Option<f64>,
    /// `correct` alone, or the suspects, or nothing.
    pub findings: Vec<Finding>,
    /// What the result on the probe shows, if one was given.
    pub confirmation: Option<Confirmation>,
}

/// A diagnosis in progress. Each item tries one mistake, in at most three searches: it is a finding,
/// or `None` if that gave another number.
pub struct Diagnosis {
    pub(in crate::grid::debug) solver: Solver,
    pub(super) answer: f64,
    pub(super) tiles: u32,
    pub(super) options: Options,
    untried: std::vec::IntoIter<Program>,
    /// The programs that give the answer, even those of which one mistake is enough.
    pub(super) matches: Vec<Program>,
    /// Those that have been yielded.
    pub(super) suspects: Vec<Program>,
}

impl Diagnosis {
    pub(in crate::grid::debug) fn new(
        solver: Solver,
        answer: f64,
        tiles: u32,
        options: &Options,
    ) -> Result<Self> {
        solver.grid.tiled(tiles)?.query(options, solver.grid.rules(options))?;
        let untried = solver.programs(tiles, options).into_iter();
        Ok(Self {
            solver,
            answer,
            tiles,
            options: *options,
            untried,
            matches: Vec::new(),
            suspects: Vec::new(),
        })
    }

    pub(super) fn finished(mut self) -> Self {
        self.by_ref().for_each(drop);
        self
    }

    /// The findings so far.
    pub(in crate::grid::debug) fn report(&mut self, part: Part) -> AnswerReport {
        let findings = self.suspects.iter().map(|program| program.id.into()).collect();
        let right = self.solver.right(self.tiles, &self.options);
        AnswerReport { part, answer: self.answer, right, findings, confirmation: None }
    }
}

impl Iterator for Diagnosis {
    type Item = Option<Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        let program @ Program { id, .. } = self.untried.next()?;
        if !self.solver.gives(program, self.answer, self.tiles, &self.options) {
            return Some(None);
        }
        if id == FindingId::Correct {
            // A mistake that happens to give the right answer is no evidence of that mistake.
            self.untried = Vec::new().into_iter();
        }
        self.matches.push(program);
        // Nor is there any of a second mistake that makes no difference.
        let is_new = self.suspects.iter().all(|known| !id.repeats(known.id));
        self.suspects.extend(is_new.then_some(program));
        Some(is_new.then(|| id.into()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untried.len()))
    }
}

impl Grid {
    /// The suspects: every known way to get `answer` from this grid tiled `tiles` times, where 1
    /// means not tiled. With no match the list is empty. A match may be chance, which
    /// [`confirm`](Self::confirm) rules out.
    ///
    /// ```
    /// # use pathscope::{FindingId, Grid, Options};
    /// let findings = Grid::parse("79\n11")?.diagnose(9.0, 1, &Options::default())?;
    /// assert_eq!(findings[0].id, FindingId::CountsStart);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn diagnose(&self, answer: f64, tiles: u32, options: &Options) -> Result<Vec<Finding>> {
        Ok(self.diagnosis(answer, tiles, options)?.flatten().collect())
    }

    /// [`diagnose`](Self::diagnose), one mistake at a time.
    pub fn diagnosis(&self, answer: f64, tiles: u32, options: &Options) -> Result<Diagnosis> {
        Diagnosis::new(Solver::new(self), answer, tiles, options)
    }

    /// The path that a program with this mistake takes; empty if it finds none.
    pub fn mistaken_path(&self, id: FindingId, tiles: u32, options: &Options) -> Vec<Point> {
        Solver::new(self).path(Program { id, form: 0 }, tiles, options)
    }

    /// The same for a suspect of a [report](Self::debug), in the form that gives its answer.
    pub(crate) fn suspect_path(
        &self,
        id: FindingId,
        report: &AnswerReport,
        options: &DebugOptions,
    ) -> Vec<Point> {
        let (mut solver, tiles, options) = options.problem(self, report.part);
        let mut forms = solver.programs(tiles, &options);
        forms.retain(|program| program.id == id);
        let is_only = forms.len() == 1;
        let fitting = forms
            .into_iter()
            .find(|&form| is_only || solver.gives(form, report.answer, tiles, &options));
        fitting.map_or_else(Vec::new, |program| solver.path(program, tiles, &options))
    }
}
