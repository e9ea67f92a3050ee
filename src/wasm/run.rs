//! `Search` and `Run`.

mod members;

pub(super) use members::shared_run_members;

use super::arguments::{amount, number, step_index, value, whole};
use super::{JsResult, points_to_js, to_js, to_steps};
use crate::search::Inspection;
use crate::{Export, GridGraph, Point, Route, Run, Search, Step};
use js_sys::{Object, Reflect};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Step extends State {
    index: number;
    /** From the start or, if `backward`, to the goal. */
    distance: number;
    parent: Point | undefined;
    backward: boolean;
    /** The neighbours that this step was the first to reach. */
    discovered: (Point & { distance: number })[];
}

/** A route has these only if its algorithm may miss the cheapest path. */
export interface Quality {
    isCheapest?: boolean;
    bestCost?: number;
}

export interface Route extends Quality {}";

/// `{ cost, path }` and, unless the algorithm was exact, how that compares with the best.
pub(super) fn route_to_js<P>(found: &Route<P>, path: &JsValue) -> JsResult<JsValue> {
    let (cost, best) = (found.cost.into(), found.best_cost.into());
    let members = [
        ("cost", &cost),
        ("path", path),
        ("isCheapest", &found.is_cheapest.into()),
        ("bestCost", &best),
    ];
    let route = Object::new();
    for (name, value) in &members[..if found.is_exact { 2 } else { members.len() }] {
        Reflect::set(&route, &(*name).into(), value)?;
    }
    Ok(route.into())
}

/// Appends a step in the form that `toSteps` reads.
fn write_step(fields: &mut Vec<f64>, run: &Run<GridGraph>, step: Step<Point>) {
    let [parent_x, parent_y] =
        step.parent.map_or([-1.0; 2], |parent| [parent.x, parent.y].map(f64::from));
    let [x, y] = [step.place.x, step.place.y].map(f64::from);
    let heading = run.graph().states.as_ref().and_then(|_| run.state_at(step.index)?.heading);
    fields.extend([
        step.index as f64,
        x,
        y,
        step.distance,
        parent_x,
        parent_y,
        step.backward.into(),
        heading.map_or(-1.0, |heading| (heading as u8).into()),
        0.0,
    ]);
    let count = fields.len() - 1;
    run.each_discovered(step.index, |Point { x, y }, distance| {
        fields.extend([x.into(), y.into(), distance]);
        fields[count] += 1.0;
    });
}

#[wasm_bindgen(js_name = Search)]
pub struct JsSearch(pub(super) Search<GridGraph>);

#[wasm_bindgen(js_class = Search)]
impl JsSearch {
    /// The next steps; fewer than `count` once the search ends.
    #[wasm_bindgen(unchecked_return_type = "Step[]")]
    pub fn take(&mut self, count: f64) -> JsResult<JsValue> {
        let mut fields = Vec::new();
        for _ in 0..whole("count", count)? {
            let Some(step) = self.0.next() else { break };
            write_step(&mut fields, self.0.recorded(), step);
        }
        Ok(to_steps(&fields).into())
    }

    /// Searches on until this many steps are recorded. Returns false if the search ended first.
    #[wasm_bindgen(js_name = recordUntil)]
    pub fn record_until(&mut self, steps: f64) -> JsResult<bool> {
        Ok(self.0.record_until(amount("steps", steps)?))
    }

    /// Runs to the end. This frees the search.
    pub fn finish(self) -> JsRun {
        JsRun(Rc::new(self.0.finish()))
    }
}

#[wasm_bindgen(js_name = Run)]
pub struct JsRun(pub(super) Rc<Run<GridGraph>>);

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    /// The step that the iterator yields after `index` others.
    #[wasm_bindgen(unchecked_return_type = "Step | undefined")]
    pub fn step(&self, index: f64) -> JsValue {
        let mut fields = Vec::new();
        if let Some(step) = step_index(index).and_then(|index| self.0.step(index)) {
            write_step(&mut fields, &self.0, step);
        }
        to_steps(&fields).get(0)
    }

    /// The path that was found from start to goal; empty if there is none.
    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn path(&self) -> JsValue {
        points_to_js(&self.0.path())
    }

    /// The cells that are discovered but not settled after `taken` steps.
    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn frontier(&self, taken: f64) -> JsResult<JsValue> {
        Ok(points_to_js(&self.0.frontier(amount("taken", taken)?)))
    }

    /// A step with its arithmetic.
    #[wasm_bindgen(unchecked_return_type = "Explanation<State> | undefined")]
    pub fn explain(&self, index: f64) -> JsValue {
        to_js(&step_index(index).and_then(|index| self.0.explain_state(index)))
    }

    /// The first entries of the queue after `taken` steps, in the order in which they would pop.
    #[wasm_bindgen(js_name = queueHead, unchecked_return_type = "Queued<State>[]")]
    pub fn queue_head(&self, taken: f64, count: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.queued_states(amount("taken", taken)?, amount("count", count)?)))
    }

    /// A cell after `taken` steps, with its history.
    #[wasm_bindgen(unchecked_return_type = "Inspection<State>")]
    pub fn inspect(&self, point: Ts<Point>, taken: f64) -> JsResult<JsValue> {
        let states = self.0.inspect_states(value("point", point)?, amount("taken", taken)?)?;
        Ok(to_js(&Inspection::foremost(states)))
    }

    /// The same, once for each front, and each heading, with which the search ever reaches the cell.
    #[wasm_bindgen(js_name = inspectFronts, unchecked_return_type = "Inspection<State>[]")]
    pub fn inspect_fronts(&self, point: Ts<Point>, taken: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.inspect_states(value("point", point)?, amount("taken", taken)?)?))
    }
}

shared_run_members!(JsRun, Run);
