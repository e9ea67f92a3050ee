//! `Grid`, its diagnoses and its scenarios.

use super::{
    JsResult, JsRun, JsSearch, from_js, iterate, or_default, points_to_js, text_of, to_js, whole,
    whole_up_to,
};
use crate::{Diagnosis, FindingId, Grid, MAX_COST, Options, Point, Scenario};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface DiagnoseOptions extends Options { tiles?: number }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "DiagnoseOptions")]
    pub type DiagnoseOptions;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &DiagnoseOptions) -> Option<f64>;
}

fn tiles_and_options(options: Option<DiagnoseOptions>) -> JsResult<(u32, Options)> {
    let Some(options) = options else { return Ok((1, Options::default())) };
    Ok((whole("tiles", options.tiles().unwrap_or(1.0))?, from_js(options.into())?))
}

#[wasm_bindgen(js_name = Grid)]
pub struct JsGrid(Grid);

#[wasm_bindgen(js_class = Grid)]
impl JsGrid {
    /// Reads digits, a matrix, a maze or a Moving AI map. An error has `line` and `column`.
    pub fn parse(text: &JsString) -> JsResult<JsGrid> {
        Ok(Self(Grid::parse(&text_of(text)?)?))
    }

    /// A cave of random digits from 1 to 9.
    pub fn random(width: f64, height: f64, seed: f64) -> JsResult<JsGrid> {
        Ok(Self(Grid::random(
            whole("width", width)?,
            whole("height", height)?,
            whole("seed", seed)?,
        )?))
    }

    /// A maze of rooms, with some loops.
    pub fn maze(columns: f64, rows: f64, seed: f64) -> JsResult<JsGrid> {
        Ok(Self(Grid::maze(
            whole("columns", columns)?,
            whole("rows", rows)?,
            whole("seed", seed)?,
        )?))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Format")]
    pub fn format(&self) -> JsValue {
        to_js(&self.0.format())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Moves")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.0.moves())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Point")]
    pub fn start(&self) -> JsValue {
        to_js(&self.0.start())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Point")]
    pub fn goal(&self) -> JsValue {
        to_js(&self.0.goal())
    }

    /// The least and greatest cost of a cell.
    #[wasm_bindgen(getter, js_name = costRange, unchecked_return_type = "[number, number]")]
    pub fn cost_range(&self) -> JsValue {
        to_js(&self.0.cost_range())
    }

    /// The cost of entering a cell; `undefined` for a wall or outside the grid.
    pub fn cost(&self, point: Ts<Point>) -> JsResult<Option<u32>> {
        Ok(self.0.cost(from_js(point.into())?))
    }

    /// The grid repeated as in part 2 of the puzzle.
    pub fn tile(&self, times: f64) -> JsResult<JsGrid> {
        Ok(Self(self.0.tile(whole("times", times)?)?))
    }

    /// A copy in which these cells have the given cost or, without one, are walls.
    #[wasm_bindgen(js_name = withCost)]
    pub fn with_cost(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point[]")] points: JsValue,
        cost: Option<f64>,
    ) -> JsResult<JsGrid> {
        let cost = cost.map(|cost| whole_up_to(MAX_COST, "cost", cost)).transpose()?;
        Ok(Self(self.0.with_cost(&from_js::<Vec<Point>>(points)?, cost)?))
    }

    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// The search as a lazy iterator.
    #[wasm_bindgen(unchecked_return_type = "Generator<Step, void>")]
    pub fn steps(&self, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        Ok(iterate(self.begin(options)?.into()))
    }

    /// The search, to be run in slices.
    pub fn begin(&self, options: Option<Ts<Options>>) -> JsResult<JsSearch> {
        Ok(JsSearch(self.0.steps(&or_default(options)?)?))
    }

    /// The whole search, with every step recorded.
    pub fn search(&self, options: Option<Ts<Options>>) -> JsResult<JsRun> {
        Ok(self.begin(options)?.finish())
    }

    /// Every known way to get `answer` from this grid; empty if there is none.
    #[wasm_bindgen(unchecked_return_type = "Finding[]")]
    pub fn diagnose(&self, answer: f64, options: Option<DiagnoseOptions>) -> JsResult<JsValue> {
        Ok(to_js(&self.diagnosis(answer, options)?.0.flatten().collect::<Vec<_>>()))
    }

    /// `diagnose`, to be run one search at a time.
    pub fn diagnosis(
        &self,
        answer: f64,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsDiagnosis> {
        let (tiles, options) = tiles_and_options(options)?;
        Ok(JsDiagnosis(self.0.diagnosis(answer, tiles, &options)?))
    }

    /// The path that a program with this mistake takes.
    #[wasm_bindgen(js_name = mistakenPath, unchecked_return_type = "Point[]")]
    pub fn mistaken_path(
        &self,
        id: Ts<FindingId>,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsValue> {
        let (tiles, options) = tiles_and_options(options)?;
        Ok(points_to_js(&self.0.mistaken_path(from_js(id.into())?, tiles, &options)))
    }

    /// Checks a pasted path or table of distances.
    #[wasm_bindgen(unchecked_return_type = "Check")]
    pub fn check(&self, work: &str, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        Ok(to_js(&self.0.check(work, &or_default(options)?)?))
    }

    /// Searches this map as a scenario asks, and compares the length.
    #[wasm_bindgen(js_name = runScenario, unchecked_return_type = "Outcome")]
    pub fn run_scenario(&self, scenario: Ts<Scenario>) -> JsResult<JsValue> {
        Ok(to_js(&from_js::<Scenario>(scenario.into())?.run(&self.0)))
    }
}

/// Reads a Moving AI `.scen` file.
#[wasm_bindgen(js_name = parseScenarios, unchecked_return_type = "Scenario[]")]
pub fn parse_scenarios(text: &str) -> JsResult<JsValue> {
    Ok(to_js(&Scenario::parse_all(text)?))
}

#[wasm_bindgen(js_name = Diagnosis)]
pub struct JsDiagnosis(Diagnosis);

#[wasm_bindgen(js_class = Diagnosis)]
impl JsDiagnosis {
    /// The most searches that are still to run.
    #[wasm_bindgen(getter)]
    pub fn remaining(&self) -> usize {
        self.0.size_hint().1.unwrap_or(0)
    }

    /// Runs one search, and gives its finding if it matches.
    #[wasm_bindgen(js_name = tryNext, unchecked_return_type = "Finding | undefined")]
    pub fn try_next(&mut self) -> JsValue {
        to_js(&self.0.next().flatten())
    }
}
