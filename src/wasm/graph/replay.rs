//! `GraphReplay`.

use super::run::JsGraphRun;
use super::{JsGraph, node_of};
use crate::network::{GraphOptions, GraphReplay};
use crate::wasm::arguments;
use crate::wasm::{JsResult, to_js};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_class = Graph)]
impl JsGraph {
    /// Judges a program's log, which has a line for each node that it took from its queue.
    pub fn replay(
        &self,
        log: &JsString,
        options: Option<Ts<GraphOptions>>,
    ) -> JsResult<JsGraphReplay> {
        Ok(JsGraphReplay(
            self.0.replay(&arguments::text(log)?, &arguments::options(options, &[])?)?,
        ))
    }
}

#[wasm_bindgen(js_name = GraphReplay)]
pub struct JsGraphReplay(GraphReplay);

#[wasm_bindgen(js_class = GraphReplay)]
impl JsGraphReplay {
    /// The first line that is wrong.
    #[wasm_bindgen(getter, unchecked_return_type = "GraphFault | undefined")]
    pub fn fault(&self) -> JsValue {
        to_js(&self.0.fault)
    }

    /// How the log was read, and all that was found in it.
    #[wasm_bindgen(getter, unchecked_return_type = "GraphLogSummary")]
    pub fn summary(&self) -> JsValue {
        to_js(&*self.0)
    }

    /// The program's search. Each line that was used is a step.
    pub fn run(&self) -> JsGraphRun {
        JsGraphRun(self.0.run().clone())
    }

    /// The line of the text, from 1, that each step comes from; 0 for a start that is not printed.
    pub fn lines(&self) -> Vec<u32> {
        self.0.lines().to_vec()
    }

    /// For each step, its distance less the true one if the line is wrong, and otherwise 0.
    pub fn errors(&self) -> Vec<f32> {
        self.0.errors().to_vec()
    }

    /// What a right program would give a node.
    #[wasm_bindgen(js_name = trueDistance)]
    pub fn true_distance(&self, node: &JsString) -> JsResult<Option<f64>> {
        let graph = self.0.run().graph().named();
        Ok(self.0.true_distance(node_of(graph, node)?))
    }
}
