//! The methods of `Grid` that find the fault in a user's program.

use super::arguments::{self, number, value, whole};
use super::{JsGrid, JsResult, points_to_js, to_js};
use crate::{Diagnosis, FindingId, Options};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Part = 1 | 2;
export interface DiagnoseOptions extends Options { tiles?: number }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "DiagnoseOptions")]
    pub type DiagnoseOptions;
    #[wasm_bindgen(method, getter)]
    fn tiles(this: &DiagnoseOptions) -> Option<f64>;
}

fn tiles_and_options(options: Option<DiagnoseOptions>) -> JsResult<(u32, Options)> {
    let Some(options) = options else { return Ok((1, Options::default())) };
    let tiles = whole("tiles", options.tiles().unwrap_or(1.0))?;
    Ok((tiles, arguments::options(Some(options), &["tiles"])?))
}

#[wasm_bindgen(js_class = Grid)]
impl JsGrid {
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
        Ok(JsDiagnosis(self.0.diagnosis(number("answer", answer)?, tiles, &options)?))
    }

    /// The path that a program with this mistake takes.
    #[wasm_bindgen(js_name = mistakenPath, unchecked_return_type = "Point[]")]
    pub fn mistaken_path(
        &self,
        id: Ts<FindingId>,
        options: Option<DiagnoseOptions>,
    ) -> JsResult<JsValue> {
        let (tiles, options) = tiles_and_options(options)?;
        Ok(points_to_js(&self.0.mistaken_path(value("id", id)?, tiles, &options)))
    }

    /// Checks a pasted path or table of distances.
    #[wasm_bindgen(unchecked_return_type = "Check")]
    pub fn check(&self, work: &JsString, options: Option<Ts<Options>>) -> JsResult<JsValue> {
        Ok(to_js(&self.0.check(&arguments::text(work)?, &arguments::options(options, &[])?)?))
    }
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
