//! The JavaScript bindings. They convert arguments and results, and hold no logic.
//!
//! Summaries cross by serde-wasm-bindgen. Steps and paths cross as typed arrays, which
//! `objects.js` turns into objects several times faster than one call per field could.

mod arguments;
mod canvas;
mod debug;
mod graph;
mod grid;
mod heap;
mod rules;
mod run;
mod session;
mod tour;

pub use grid::JsGrid;
pub use run::{JsRun, JsSearch};
pub use tour::{JsBoard, JsTour};

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type JsResult<T> = Result<T, JsValue>;

#[wasm_bindgen(module = "/src/wasm/objects.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeUtf8)]
    fn write_utf8(text: &js_sys::JsString, target: &mut [u8]) -> Option<usize>;
    #[wasm_bindgen(js_name = toNumbers, catch)]
    fn to_numbers(list: &JsValue) -> JsResult<Vec<f64>>;

    #[wasm_bindgen(js_name = toPoints)]
    fn to_points(coordinates: &[u32]) -> JsValue;
    #[wasm_bindgen(js_name = toPairs)]
    fn to_pairs(numbers: &[usize]) -> JsValue;
    #[wasm_bindgen(js_name = toSteps)]
    fn to_steps(fields: &[f64]) -> js_sys::Array;
    fn iterate(search: JsValue) -> JsValue;
}

/// Logs a panic with its stack, then throws it as an `Error` named `Panic`.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        let error = js_sys::Error::new(&info.to_string());
        error.set_name("Panic");
        wasm_bindgen::throw_val(error.into());
    }));
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_cause(&to_js(&error.cause));
        for (name, number) in [("line", error.line), ("column", error.column)] {
            if let Some(number) = number {
                _ = Reflect::set(&thrown, &name.into(), &(number as u32).into());
            }
        }
        thrown.into()
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("summaries are plain data")
}

fn points_to_js(points: &[crate::Point]) -> JsValue {
    to_points(&points.iter().flat_map(|point| [point.x, point.y]).collect::<Vec<_>>())
}

fn pairs_to_js(pairs: &[(usize, usize)]) -> JsValue {
    to_pairs(&pairs.iter().flat_map(|&pair| <[usize; 2]>::from(pair)).collect::<Vec<_>>())
}
