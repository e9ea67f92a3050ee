//! `GraphSearch` and `GraphRun`.

use super::{names_to_js, node_of};
use crate::network::{SearchedGraph, TableFormat};
use crate::search::{Export, Inspection, Node, Run, Search, Step};
use crate::trace::Fold;
use crate::wasm::arguments::{amount, number, step_index, value, whole};
use crate::wasm::run::shared_run_members;
use crate::wasm::{JsResult, to_js};
use js_sys::JsString;
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct GraphDiscovery {
    node: String,
    distance: f64,
}

#[derive(Serialize, Tsify)]
struct GraphStep {
    index: usize,
    node: String,
    /// From the start or, if `backward`, to the goal.
    distance: f64,
    parent: Option<String>,
    backward: bool,
    /// The neighbours that this step was the first to reach.
    discovered: Vec<GraphDiscovery>,
}

impl GraphStep {
    fn of(
        run: &Run<SearchedGraph>,
        Step { index, place, distance, parent, backward }: Step<Node>,
    ) -> Self {
        let discovery = |(node, distance)| GraphDiscovery { node: run.name(node), distance };
        let discovered = run.discovered(index).into_iter().map(discovery).collect();
        Self {
            index,
            node: run.name(place),
            distance,
            parent: parent.map(|node| run.name(node)),
            backward,
            discovered,
        }
    }
}

#[wasm_bindgen(js_name = GraphSearch)]
pub struct JsGraphSearch(pub(super) Search<SearchedGraph>);

#[wasm_bindgen(js_class = GraphSearch)]
impl JsGraphSearch {
    /// The next steps; fewer than `count` once the search ends.
    #[wasm_bindgen(unchecked_return_type = "GraphStep[]")]
    pub fn take(&mut self, count: f64) -> JsResult<JsValue> {
        let steps: Vec<_> = self.0.by_ref().take(whole("count", count)? as usize).collect();
        self.check()?;
        Ok(to_js(
            &steps
                .into_iter()
                .map(|step| GraphStep::of(self.0.recorded(), step))
                .collect::<Vec<_>>(),
        ))
    }

    /// Searches on until this many steps are recorded. Returns false if the search ended first.
    #[wasm_bindgen(js_name = recordUntil)]
    pub fn record_until(&mut self, steps: f64) -> JsResult<bool> {
        let goes_on = self.0.record_until(amount("steps", steps)?);
        self.check().map(|()| goes_on)
    }

    /// Runs to the end. This frees the search.
    pub fn finish(self) -> JsResult<JsGraphRun> {
        Ok(JsGraphRun(Rc::new(self.0.try_finish()?)))
    }

    fn check(&self) -> JsResult<()> {
        self.0.error().map_or(Ok(()), |error| Err(error.clone().into()))
    }
}

#[wasm_bindgen(js_name = GraphRun)]
pub struct JsGraphRun(pub(in crate::wasm) Rc<Run<SearchedGraph>>);

#[wasm_bindgen(js_class = GraphRun)]
impl JsGraphRun {
    /// The nodes round a cycle of negative cost, if the start reaches one. Then there is no `cost`.
    #[wasm_bindgen(getter, js_name = negativeCycle, unchecked_return_type = "string[] | undefined")]
    pub fn negative_cycle(&self) -> JsValue {
        self.0.negative_cycle().map_or(JsValue::UNDEFINED, |cycle| self.names(cycle))
    }

    /// The step that the iterator yields after `index` others.
    #[wasm_bindgen(unchecked_return_type = "GraphStep | undefined")]
    pub fn step(&self, index: f64) -> JsValue {
        let step = step_index(index).and_then(|index| self.0.step(index));
        to_js(&step.map(|step| GraphStep::of(&self.0, step)))
    }

    /// The path that was found from start to goal; empty if there is none.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn path(&self) -> JsValue {
        self.names(self.0.path())
    }

    /// The nodes that are in the queue after `taken` steps.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn frontier(&self, taken: f64) -> JsResult<JsValue> {
        Ok(self.names(self.0.frontier(amount("taken", taken)?)))
    }

    /// A step with its arithmetic.
    #[wasm_bindgen(unchecked_return_type = "Explanation<string> | undefined")]
    pub fn explain(&self, index: f64) -> JsValue {
        let explain = |index| self.0.trace().explain(index, &|node| self.0.name(node));
        to_js(&step_index(index).and_then(explain))
    }

    /// The first entries of the queue after `taken` steps, in the order in which they would pop.
    #[wasm_bindgen(js_name = queueHead, unchecked_return_type = "Queued<string>[]")]
    pub fn queue_head(&self, taken: f64, count: f64) -> JsResult<JsValue> {
        let (trace, taken, count) =
            (self.0.trace(), amount("taken", taken)?, amount("count", count)?);
        Ok(to_js(
            &trace.queue_head(&trace.open_nodes(taken), taken, count, &|node| self.0.name(node)),
        ))
    }

    /// A node after `taken` steps, with its history.
    #[wasm_bindgen(unchecked_return_type = "Inspection<string>")]
    pub fn inspect(&self, node: &JsString, taken: f64) -> JsResult<JsValue> {
        Ok(to_js(&Inspection::foremost(self.fronts(node, taken)?)))
    }

    /// The same, once for each front of a bidirectional search that ever reaches the node.
    #[wasm_bindgen(js_name = inspectFronts, unchecked_return_type = "Inspection<string>[]")]
    pub fn inspect_fronts(&self, node: &JsString, taken: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.fronts(node, taken)?))
    }

    /// The table up to `taken` steps; `undefined` past 100 nodes or 500 steps.
    #[wasm_bindgen(unchecked_return_type = "StepTable | undefined")]
    pub fn table(&self, taken: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.table(amount("taken", taken)?)))
    }

    /// The same table as text.
    #[wasm_bindgen(js_name = tableText)]
    pub fn table_text(&self, format: Ts<TableFormat>, taken: f64) -> JsResult<Option<String>> {
        let format = value("format", format)?;
        Ok(self.0.table(amount("taken", taken)?).map(|table| table.to_text(format)))
    }

    /// The answers to which node is taken after `taken` steps, and what each neighbour becomes.
    #[wasm_bindgen(unchecked_return_type = "Exercise | undefined")]
    pub fn exercise(&self, taken: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.exercise(amount("taken", taken)?)))
    }

    fn fronts(&self, node: &JsString, taken: f64) -> JsResult<Vec<Inspection<String>>> {
        let graph = self.0.graph().named();
        let (node, taken) = (node_of(graph, node)?, amount("taken", taken)?);
        Ok(Fold::new(self.0.trace(), graph.node_count())
            .inspect(node, taken, &|node| self.0.name(node)))
    }

    fn names(&self, nodes: Vec<Node>) -> JsValue {
        names_to_js(self.0.graph().named(), nodes)
    }
}

shared_run_members!(JsGraphRun, GraphRun);
