//! The methods of `Grid` that find the fault in a user's program.

use super::arguments::{self, number, type_error, value, whole};
use super::rules::search_options;
use super::{JsGrid, JsResult, JsRun, points_to_js, to_js};
use crate::{DebugOptions, Debugging, Diagnosis, FindingId, Grid, Options, Point, Replay, Report};
use js_sys::{JsString, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Part = 1 | 2;

export type SingleFindingId =
    | "correct" | "other-part" | "part-one-from-tiled"
    | "right-down-only" | "never-up" | "never-left" | "greedy-walk" | "diagonals" | "row-wrap"
    | "no-diagonals" | "flat-diagonals"
    | "counts-start" | "omits-start" | "charges-exit" | "omits-goal"
    | "wrap-mod-10" | "wrap-mod-9" | "wrap-to-one" | "no-wrap"
    | "forgets-direction" | "forgets-run" | "reverses" | "short-last-run" | "turns-early"
    | "long-runs" | "short-runs" | "wrong-facing" | "turn-pays-move" | "limits-descent"
    | "one-path" | "ignores-rules" | "chiton-rules" | "hill-climb-rules" | "crucible-rules"
    | "reindeer-rules" | "path-sum-rules";

export interface DiagnoseOptions extends Options { tiles?: number }

/** A `Report` in which a log comes with its `Replay`, which is to be freed. */
export type DebugReport =
    | Exclude<Report, { kind: "log" }>
    | (Omit<Extract<Report, { kind: "log" }>, "replay"> & { replay: Replay });"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "DiagnoseOptions")]
    pub type DiagnoseOptions;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &DiagnoseOptions) -> Option<f64>;
}

impl JsGrid {
    /// The grid with any lists of ends, how often it is tiled, and the other options.
    fn problem(&self, options: Option<DiagnoseOptions>) -> JsResult<(Grid, u32, Options)> {
        let tiles =
            whole("tiles", options.as_ref().and_then(DiagnoseOptions::tiles).unwrap_or(1.0))?;
        let (grid, options) = search_options(&self.0, options, &["tiles"])?;
        if tiles > 1 && (grid.starts(), grid.goals()) != (self.0.starts(), self.0.goals()) {
            return Err(type_error("For a list of ends on a tiled grid, call grid.tile() first."));
        }
        Ok((grid, tiles, options))
    }
}

#[wasm_bindgen(js_class = Grid)]
impl JsGrid {
    /// The suspects: every known way to get `answer` from this grid; empty if there is none.
    #[wasm_bindgen(unchecked_return_type = "Finding[]")]
    pub fn diagnose(&self, answer: f64, options: Option<DiagnoseOptions>) -> JsResult<JsValue> {
        Ok(to_js(&self.diagnosis(answer, options)?.0.flatten().collect::<Vec<_>>()))
    }

    /// `diagnose`, to be run one mistake at a time.
    pub fn diagnosis(
        &self,
        answer: f64,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsDiagnosis> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(JsDiagnosis(grid.diagnosis(number("answer", answer)?, tiles, &options)?))
    }

    /// The path that a program with this mistake takes.
    #[wasm_bindgen(js_name = mistakenPath, unchecked_return_type = "Point[]")]
    pub fn mistaken_path(
        &self,
        id: Ts<FindingId>,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsValue> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(points_to_js(&grid.mistaken_path(value("id", id)?, tiles, &options)))
    }

    /// Checks a pasted path or table of distances.
    #[wasm_bindgen(unchecked_return_type = "Check")]
    pub fn check(&self, work: &JsString, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        let (grid, options) = search_options(&self.0, options, &[])?;
        Ok(to_js(&grid.check(&arguments::text(work)?, &options)?))
    }

    /// A grid of the same size on which the suspects for `answer` give different numbers.
    pub fn probe(&self, answer: f64, options: Option<DiagnoseOptions>) -> JsResult<JsGrid> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(Self(grid.probe(number("answer", answer)?, tiles, &options)?))
    }

    /// The suspects for `answer` that also give `result` on its probe.
    #[wasm_bindgen(unchecked_return_type = "Confirmation")]
    pub fn confirm(
        &self,
        answer: f64,
        result: f64,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsValue> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(to_js(&grid.confirm(
            number("answer", answer)?,
            number("result", result)?,
            tiles,
            &options,
        )?))
    }

    /// Reads a program's log and finds its first fault.
    pub fn replay(&self, log: &JsString, options: Option<DiagnoseOptions>) -> JsResult<JsReplay> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(JsReplay(grid.tiled(tiles)?.replay(&arguments::text(log)?, &options)?))
    }

    /// The log of a program with a common mistake that shows on this grid.
    #[wasm_bindgen(js_name = faultyLog)]
    pub fn faulty_log(&self, options: Option<DiagnoseOptions>) -> JsResult<String> {
        let (grid, tiles, options) = self.problem(options)?;
        Ok(grid.tiled(tiles)?.faulty_log(&options)?)
    }

    /// Reads an answer, a path, a table or a log, for either part, and judges it.
    #[wasm_bindgen(unchecked_return_type = "DebugReport")]
    pub fn debug(&self, text: &JsString, options: Option<Ts<DebugOptions>>) -> JsResult<JsValue> {
        self.debugging(text, options)?.finish()
    }

    /// `debug`, with the diagnosis of a number left to be run in slices.
    pub fn debugging(
        &self,
        text: &JsString,
        options: Option<Ts<DebugOptions>>,
    ) -> JsResult<JsDebugging> {
        let given = options.map(JsValue::from);
        for part in given
            .iter()
            .filter(|given| given.is_object())
            .flat_map(|given| ["part1", "part2"].map(|key| Reflect::get(given, &key.into())))
        {
            arguments::options::<Options>(Some(part?).filter(|part| !part.is_undefined()), &[])?;
        }
        Ok(JsDebugging(
            self.0.debugging(&arguments::text(text)?, &arguments::options(given, &[])?)?,
        ))
    }
}

#[wasm_bindgen(js_name = Diagnosis)]
pub struct JsDiagnosis(Diagnosis);

#[wasm_bindgen(js_class = Diagnosis)]
impl JsDiagnosis {
    /// The most mistakes that are still to try.
    #[wasm_bindgen(getter)]
    pub fn remaining(&self) -> usize {
        self.0.size_hint().1.unwrap_or(0)
    }

    /// Tries one mistake, and gives its finding if it matches.
    #[wasm_bindgen(js_name = tryNext, unchecked_return_type = "Finding | undefined")]
    pub fn try_next(&mut self) -> JsValue {
        to_js(&self.0.next().flatten())
    }
}

#[wasm_bindgen(js_name = Debugging)]
pub struct JsDebugging(Debugging);

#[wasm_bindgen(js_class = Debugging)]
impl JsDebugging {
    /// The most slices that are still to run.
    #[wasm_bindgen(getter)]
    pub fn remaining(&self) -> usize {
        self.0.size_hint().1.unwrap_or(0)
    }

    /// Runs one slice. Returns false once there are no more.
    pub fn advance(&mut self) -> bool {
        self.0.next().is_some()
    }

    /// Runs to the end. This frees the object.
    #[wasm_bindgen(unchecked_return_type = "DebugReport")]
    pub fn finish(self) -> JsResult<JsValue> {
        let report = self.0.finish()?;
        let object = to_js(&report);
        if let Report::Log { replay, .. } = report {
            Reflect::set(&object, &"replay".into(), &JsReplay(replay).into())?;
        }
        Ok(object)
    }
}

#[wasm_bindgen(js_name = Replay)]
pub struct JsReplay(Replay);

#[wasm_bindgen(js_class = Replay)]
impl JsReplay {
    /// The first line that is wrong.
    #[wasm_bindgen(getter, unchecked_return_type = "Fault | undefined")]
    pub fn fault(&self) -> JsValue {
        to_js(&self.0.fault)
    }

    /// How the log was read.
    #[wasm_bindgen(getter, unchecked_return_type = "LogReading")]
    pub fn reading(&self) -> JsValue {
        to_js(&self.0.reading)
    }

    /// All that was found, as plain data.
    #[wasm_bindgen(getter, unchecked_return_type = "LogSummary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0)
    }

    #[wasm_bindgen(getter, js_name = reachesGoal)]
    pub fn reaches_goal(&self) -> bool {
        self.0.reaches_goal
    }

    /// The program's search, to be freed like any other.
    pub fn run(&self) -> JsRun {
        JsRun(self.0.run().clone())
    }

    /// The line of the text that each step comes from.
    pub fn lines(&self) -> Vec<u32> {
        self.0.lines().into()
    }

    /// For each step, its distance less the true one if the line is wrong, and otherwise 0.
    pub fn errors(&self) -> Vec<f32> {
        self.0.errors().into()
    }

    /// What a right program would give a cell, counted as this log counts.
    #[wasm_bindgen(js_name = trueDistance)]
    pub fn true_distance(&self, point: Ts<Point>) -> JsResult<Option<f64>> {
        Ok(self.0.true_distance(value("point", point)?))
    }

    /// The error of the line that gives a cell its least distance.
    #[wasm_bindgen(js_name = errorAt)]
    pub fn error_at(&self, point: Ts<Point>) -> JsResult<Option<f32>> {
        Ok(self.0.error_at(value("point", point)?))
    }

    /// What the program seems to pay to enter a cell.
    #[wasm_bindgen(js_name = seemingCost)]
    pub fn seeming_cost(&self, point: Ts<Point>) -> JsResult<Option<f64>> {
        Ok(self.0.seeming_cost(value("point", point)?))
    }

    /// Compares the answer that the program printed with the right one, and with its own log.
    #[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "AnswerCheck")]
    pub fn check_answer(&self, answer: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.check_answer(number("answer", answer)?)))
    }

    /// The same for the goal's distance, if no line is wrong and yet that is not the right answer.
    #[wasm_bindgen(js_name = checkGoal, unchecked_return_type = "AnswerCheck | undefined")]
    pub fn check_goal(&self) -> JsValue {
        to_js(&self.0.check_goal())
    }
}
