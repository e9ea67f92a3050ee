//! `Grid` and its scenarios.

use super::arguments::{self, type_error, value, whole, whole_up_to};
use super::rules::search_options;
use super::{JsResult, JsRun, JsSearch, iterate, points_to_js, to_js, to_numbers};
use crate::{Grid, MAX_COST, Moves, Options, Point, ReadOptions, Scenario, classify};
use js_sys::{Array, JsString, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface FromOptions extends ReadOptions {
    /** How many values make a row of a flat array. */
    width?: number;
}

export interface Route {
    /** `undefined` if there is no path. */
    cost: number | undefined;
    path: Point[];
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "FromOptions")]
    pub type FromOptions;

    #[wasm_bindgen(method, getter)]
    fn width(this: &FromOptions) -> Option<f64>;
}

#[wasm_bindgen(js_name = Grid)]
pub struct JsGrid(pub(super) Grid);

#[wasm_bindgen(js_class = Grid)]
impl JsGrid {
    /// Reads digits, a matrix, a maze, letters as heights or a Moving AI map. An error has `line` and `column`.
    pub fn parse(text: &JsString, options: Option<Ts<ReadOptions>>) -> JsResult<JsGrid> {
        Ok(Self(Grid::parse_with(&arguments::text(text)?, &arguments::options(options, &[])?)?))
    }

    /// A grid of an array of rows or, with a `width`, of a flat or typed array.
    #[wasm_bindgen(js_name = from)]
    pub fn from_array(
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number> | readonly ArrayLike<number>[]")]
        values: JsValue,
        options: Option<FromOptions>,
    ) -> JsResult<JsGrid> {
        let reading = arguments::options(options.clone(), &["width"])?;
        let width = options.and_then(|options| options.width());
        let width = width.map(|width| whole("width", width)).transpose()?;
        let rows = values.dyn_ref::<Array>().filter(|rows| rows.get(0).as_f64().is_none());
        let grid = match (rows.filter(|rows| width.is_none() || rows.get(0).is_object()), width) {
            (Some(rows), None) => {
                let rows = rows.iter().map(|row| to_numbers(&row));
                Grid::from_rows(rows.collect::<JsResult<Vec<_>>>()?, &reading)
            }
            (None, Some(width)) => match values.dyn_ref::<Uint8Array>() {
                Some(bytes) => Grid::from_values(&bytes.to_vec(), width, &reading),
                None => Grid::from_values(&to_numbers(&values)?, width, &reading),
            },
            _ => return Err(type_error("Pass an array of rows, or a flat array with a width.")),
        };
        Ok(Self(grid?))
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

    /// The titles, labels and code that stood around the grid in its text.
    #[wasm_bindgen(getter, js_name = passedOver, unchecked_return_type = "PassedOver[]")]
    pub fn passed_over(&self) -> JsValue {
        to_js(&self.0.passed_over())
    }

    /// The least and greatest cost of a cell.
    #[wasm_bindgen(getter, js_name = costRange, unchecked_return_type = "[number, number]")]
    pub fn cost_range(&self) -> JsValue {
        to_js(&self.0.cost_range())
    }

    /// The cost of entering a cell; `undefined` for a wall or outside the grid.
    pub fn cost(&self, point: Ts<Point>) -> JsResult<Option<u32>> {
        Ok(self.0.cost(value("point", point)?))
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
        Ok(Self(self.0.with_cost(&value::<Vec<Point>>("points", points)?, cost)?))
    }

    /// The same cells with another default start and goal.
    #[wasm_bindgen(js_name = withEnds)]
    pub fn with_ends(&self, start: Ts<Point>, goal: Ts<Point>) -> JsResult<JsGrid> {
        Ok(Self(self.0.with_ends(value("start", start)?, value("goal", goal)?)?))
    }

    /// The same cells with other default moves.
    #[wasm_bindgen(js_name = withMoves)]
    pub fn with_moves(&self, moves: Ts<Moves>) -> JsResult<JsGrid> {
        Ok(Self(self.0.with_moves(value("moves", moves)?)))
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
        let (grid, options) = search_options(&self.0, options, &[])?;
        Ok(JsSearch(grid.steps(&options)?))
    }

    /// The whole search, with every step recorded.
    pub fn search(&self, options: Option<Ts<Options>>) -> JsResult<JsRun> {
        Ok(self.begin(options)?.finish())
    }

    /// A cheapest path and its cost, as plain values with nothing to free.
    #[wasm_bindgen(unchecked_return_type = "Route")]
    pub fn route(&self, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        let (grid, options) = search_options(&self.0, options, &[])?;
        let found = grid.route(&options)?;
        super::run::route_to_js(&found, &points_to_js(&found.path))
    }

    /// Searches this map as a scenario asks, and compares the length.
    #[wasm_bindgen(js_name = runScenario, unchecked_return_type = "Outcome")]
    pub fn run_scenario(&self, scenario: Ts<Scenario>) -> JsResult<JsValue> {
        Ok(to_js(&value::<Scenario>("scenario", scenario)?.run(&self.0)))
    }
}

/// Reads a Moving AI `.scen` file.
#[wasm_bindgen(js_name = parseScenarios, unchecked_return_type = "Scenario[]")]
pub fn parse_scenarios(text: &JsString) -> JsResult<JsValue> {
    Ok(to_js(&Scenario::parse_all(&arguments::text(text)?)?))
}

/// Says which reader a text is for. The first 4 KB of a file are enough.
#[wasm_bindgen(js_name = classify, unchecked_return_type = "FileKind")]
pub fn classify_text(text: &JsString) -> JsResult<JsValue> {
    Ok(to_js(&classify(&arguments::text(text)?)))
}
