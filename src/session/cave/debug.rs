//! What a user's program printed, judged against the grid, and what to draw of it.

use super::terms::Terms;
use crate::error::Result;
use crate::grid::{DebugOptions, Debugging, FaultCause, Part, Point, Replay, Report, Ruling};
use crate::session::{Attempt, Failure, Files, LogLine, Source};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DebugInput {
    /// Without one, it is the log of a faulty program on part 1, as an example.
    #[serde(default)]
    pub printout: Option<Source>,
    /// The answer that goes with a log.
    #[serde(default)]
    pub answer: Option<f64>,
    #[serde(default)]
    pub probe_result: Option<f64>,
    /// Whether to show the part that the printout is for, whichever was asked for.
    pub leads: bool,
    /// Which of the suspects to draw.
    #[serde(default)]
    pub suspect: Option<usize>,
    /// Whether to colour a log by the costs that it seems to use. It does so for a wrong cost, unless told.
    #[serde(default)]
    pub shows_costs: Option<bool>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DebugFacts {
    pub report: Option<Report>,
    pub refusal: Option<Failure>,
    /// The suspect whose route is drawn.
    pub drawn: Option<usize>,
    pub shows_costs: bool,
    /// The example's log, if it fits a text box.
    pub example: Option<String>,
}

pub(super) struct Debugger {
    pub input: DebugInput,
    terms: [Terms; 2],
    text: Attempt<Rc<str>>,
    options: DebugOptions,
    /// The work under way, and how many slices it had to begin with.
    running: Option<(Debugging, usize)>,
    outcome: Option<Attempt<Report>>,
    /// The user's route, and the right one or the move that they should have made.
    pub routes: [Vec<Point>; 2],
}

impl Debugger {
    pub fn open(
        input: DebugInput,
        terms: &[Terms; 2],
        part: Part,
        files: &Files,
        old: Option<&Self>,
    ) -> Attempt<Self> {
        let old = old.filter(|old| old.input.printout == input.printout);
        let text = match (
            &input.printout,
            old.filter(|old| input.printout.is_some() || old.terms == *terms),
        ) {
            (_, Some(old)) => old.text.clone(),
            (Some(source), None) => Ok(source.text(files)?.into()),
            (None, None) => {
                terms[0].grid.faulty_log(&terms[0].options).map(Rc::from).map_err(Failure::from)
            }
        };
        let (answer, probe_result) = (input.answer, input.probe_result);
        let old = old.filter(|old| old.terms == *terms);
        // A report stays with its part when the other is looked at.
        let part = old.map_or(if input.printout.is_some() { part } else { Part::One }, |old| {
            old.options.part
        });
        let same = old
            .filter(|old| (old.options.answer, old.options.probe_result) == (answer, probe_result));
        let [part1, part2] = terms.each_ref().map(|terms| terms.options);
        Ok(Self {
            options: DebugOptions {
                part1,
                part2,
                puzzle: terms[0].puzzle,
                part,
                answer,
                probe_result,
            },
            outcome: same.and_then(|old| old.outcome.clone()),
            terms: terms.clone(),
            running: None,
            routes: Default::default(),
            input,
            text,
        })
    }

    /// Gives the share that is done, or `None` once there is a report or a refusal.
    pub fn work(&mut self) -> Option<f64> {
        let remaining = |debugging: &Debugging| debugging.size_hint().1.unwrap_or(0);
        match (self.running.take(), &self.text) {
            _ if self.outcome.is_some() => {}
            (Some((mut debugging, total)), _) => {
                if debugging.next().is_some() {
                    let share = 1.0 - remaining(&debugging) as f64 / total.max(1) as f64;
                    self.running = Some((debugging, total));
                    return Some(share);
                }
                self.outcome = Some(debugging.finish().map_err(Failure::from));
            }
            (None, Ok(text)) => match self.terms[0].grid.debugging(text, &self.options) {
                Ok(debugging) => {
                    let total = remaining(&debugging);
                    self.running = Some((debugging, total));
                    return Some(0.0);
                }
                Err(error) => {
                    self.outcome = Some(Err(match &self.input.printout {
                        Some(source) => source.refusal(text, error),
                        None => error.into(),
                    }));
                }
            },
            (None, Err(refusal)) => self.outcome = Some(Err(refusal.clone())),
        }
        self.routes = self.report().map(|report| self.routes_of(report)).unwrap_or_default();
        None
    }

    pub fn report(&self) -> Option<&Report> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Report::Log { replay, .. } = self.report()? { Some(replay) } else { None }
    }

    /// The number that the report is about, with its findings.
    fn answer(&self) -> Option<&crate::grid::AnswerReport> {
        let Report::Answer { part, answers } = self.report()? else { return None };
        answers.iter().find(|answer| answer.part == *part)
    }

    fn drawn_suspect(&self) -> Option<usize> {
        let answer = self.answer()?;
        let confirmed = answer.confirmation.as_ref().map(|confirmation| &confirmation.causes);
        let stands = |&index: &usize| {
            let finding = &answer.findings[index];
            finding.id.is_mistake() && confirmed.is_none_or(|causes| causes.contains(finding))
        };
        let chosen = self.input.suspect.filter(|&index| index < answer.findings.len());
        chosen.into_iter().chain(0..answer.findings.len()).find(stands)
    }

    fn routes_of(&self, report: &Report) -> [Vec<Point>; 2] {
        let grid = &self.terms[0].grid;
        match report {
            Report::Answer { .. } => {
                let route = self.answer().zip(self.drawn_suspect()).map(|(answer, at)| {
                    grid.suspect_path(answer.findings[at].id, answer, &self.options)
                });
                [route.unwrap_or_default(), Vec::new()]
            }
            Report::Path { check, .. } | Report::Table { check, .. } => {
                let from = match check.ruling {
                    Ruling::Detour { number, .. } => check.path.get(number - 1).copied(),
                    _ => Some(check.at),
                };
                [
                    check.path.clone(),
                    from.zip(check.better).map(<[_; 2]>::from).into_iter().flatten().collect(),
                ]
            }
            Report::Log { replay, .. } => replay
                .fault
                .clone()
                .map(|fault| [fault.route, fault.true_route])
                .unwrap_or_default(),
        }
    }

    pub fn shows_costs(&self) -> bool {
        let fault = self.replay().and_then(|replay| replay.fault.as_ref());
        self.input
            .shows_costs
            .unwrap_or(fault.is_some_and(|fault| fault.causes.contains(&FaultCause::WrongCost)))
    }

    /// A grid on which the suspects and the right answer all differ.
    pub fn probe(&self) -> Result<String> {
        let Some(answer) = self.answer() else { return Ok(String::new()) };
        Ok(self.terms[0].grid.probe_for(answer, &self.options)?.to_text())
    }

    pub fn facts(&self, longest_text: usize) -> DebugFacts {
        let example = self
            .text
            .iter()
            .find(|text| self.input.printout.is_none() && text.len() <= longest_text);
        DebugFacts {
            report: self.report().cloned(),
            refusal: self.outcome.as_ref().and_then(|outcome| outcome.as_ref().err().cloned()),
            drawn: self.drawn_suspect(),
            shows_costs: self.shows_costs(),
            example: example.map(|text| text.to_string()),
        }
    }
}

impl LogLine {
    pub(super) fn of(replay: &Replay, taken: usize) -> Option<Self> {
        let step = replay.run().step(taken.checked_sub(1)?)?;
        let expected = replay.expected_at(step.index);
        Some(Self {
            line: replay.lines()[step.index],
            expected,
            is_wrong: replay.errors()[step.index] != 0.0,
        })
    }
}
