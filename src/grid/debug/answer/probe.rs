//! A second grid, on which the right answer and all the suspects give numbers far apart.
//!
//! Of several candidates, made from fixed seeds, the one that parts the numbers best is used.

use super::solver::{Program, Solver};
use super::{AnswerReport, Diagnosis, Finding, FindingId, is_same_answer};
use crate::error::Result;
use crate::grid::{DebugOptions, Grid, Options};
use serde::Serialize;

/// What a program's result on the probe shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Confirmation {
    /// The program's result.
    pub result: f64,
    /// The right answer on the probe.
    pub right: Option<f64>,
    /// The suspects that give both numbers. With none, they are all cleared.
    pub causes: Vec<Finding>,
}

impl Grid {
    /// A grid of the same size on which the right answer and the suspects for `answer` give different
    /// numbers. It is the same each time, and is to be tiled as this one is.
    pub fn probe(&self, answer: f64, tiles: u32, options: &Options) -> Result<Self> {
        Ok(self.diagnosis(answer, tiles, options)?.finished().probe()?.grid)
    }

    /// The [`probe`](Self::probe) for an answer in a [report](Self::debug).
    pub(crate) fn probe_for(&self, report: &AnswerReport, options: &DebugOptions) -> Result<Self> {
        let (solver, tiles, options) = options.problem(self, report.part);
        Ok(Diagnosis::new(solver, report.answer, tiles, &options)?.finished().probe()?.grid)
    }

    /// The suspects for `answer` that also give `result` on its [`probe`](Self::probe).
    ///
    /// ```
    /// # use pathscope::{FindingId, Grid, Options};
    /// let (cave, options) = (Grid::random(20, 20, 1)?, Options::default());
    /// let program = |grid: &Grid| Ok::<_, pathscope::Error>(grid.route(&Options { count_start: Some(true), ..options })?.cost.unwrap());
    /// let answer = program(&cave)?;
    /// let result = program(&cave.probe(answer, 1, &options)?)?;
    /// assert_eq!(cave.confirm(answer, result, 1, &options)?.causes[0].id, FindingId::CountsStart);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn confirm(
        &self,
        answer: f64,
        result: f64,
        tiles: u32,
        options: &Options,
    ) -> Result<Confirmation> {
        self.diagnosis(answer, tiles, options)?.finished().confirm(result)
    }
}

/// Less the suspects that agree, less the lesser flaws, and how far apart the numbers are.
type Merit = (i32, i32, f64);

impl Diagnosis {
    /// The best probe, with its searches.
    fn probe(&mut self) -> Result<Solver> {
        /// How many cells the candidates have together, as a rule.
        const BUDGET: u64 = 2_000_000;
        let (grid, tiles, options) = (self.solver.grid.clone(), self.tiles, self.options);
        let cells = u64::from(grid.width() * tiles) * u64::from(grid.height() * tiles);
        let ends = [options.start.unwrap_or(grid.start), options.goal.unwrap_or(grid.goal)];
        let mut best: Option<(Merit, Solver)> = None;
        let enough =
            (BUDGET / (cells * if options.has_headings() { 40 } else { 1 })).clamp(2, 24) as u32;
        for seed in 0..10 * enough {
            // More are tried only while two suspects still agree.
            if seed >= enough && (cells > BUDGET || matches!(best, Some(((0, ..), _)))) {
                break;
            }
            let mut solver = self.solver.on(&grid.candidate(seed, ends)?);
            let merit = self.merit(&mut solver);
            if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, solver));
            }
        }
        Ok(best.expect("there are candidates").1)
    }

    /// The greater, the better `probe` tells the suspects from each other and from unknown mistakes.
    fn merit(&mut self, probe: &mut Solver) -> Merit {
        /// Numbers that differ by this much are far enough apart.
        const FAR: f64 = 100.0;
        let (tiles, options) = (self.tiles, self.options);
        let Some(right) = probe.right(tiles, &options) else { return (i32::MIN, 0, 0.0) };
        let error = self.solver.right(tiles, &options).map(|right| self.answer - right);
        let hidden = self.matches.iter().filter(|program| !self.suspects.contains(program));
        let (mut numbers, mut clashes, mut lesser_clashes, mut spread) = (vec![right], 0, 0, 0.0);
        for (index, &program) in
            self.suspects.iter().chain(hidden).enumerate().filter(|(_, program)| {
                **program != Program::RIGHT && program.id != FindingId::PathSumRules
            })
        {
            let number = probe.answer(program, tiles, &options);
            let gap = numbers
                .iter()
                .fold(FAR, |gap, other| gap.min((number.unwrap_or(right) - other).abs()));
            if index < self.suspects.len() {
                clashes += i32::from(gap < 0.01);
                spread += gap.sqrt();
                // Any program that is always out by this much would fit as well.
                lesser_clashes += 2 * i32::from(number.map(|number| number - right) == error);
            } else {
                lesser_clashes += i32::from(gap < 0.01);
            }
            numbers.extend(number);
        }
        (-clashes, -lesser_clashes, spread)
    }

    /// What `result` on the probe shows, once every mistake has been tried.
    pub(in crate::grid::debug) fn confirm(&mut self, result: f64) -> Result<Confirmation> {
        let (mut probe, tiles, options) = (self.probe()?, self.tiles, self.options);
        let right = probe.right(tiles, &options);
        let is_right = right.is_some_and(|right| is_same_answer(result, right));
        let mut causes: Vec<Finding> = Vec::new();
        for &program @ Program { id, .. } in &self.matches {
            let is_new = causes.iter().all(|known| !id.repeats(known.id));
            // Project Euler 81 is two mistakes over again, and no probe can part it from them.
            let is_twin = id == FindingId::PathSumRules && !causes.is_empty();
            if is_new
                && !is_twin
                && !(is_right && id.is_mistake())
                && probe.gives(program, result, tiles, &options)
            {
                causes.push(id.into());
            }
        }
        Ok(Confirmation { result, right, causes })
    }
}
