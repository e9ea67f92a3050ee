//! `Graph` and its layout. Nodes go by their names.

use super::arguments::{self, number, value, whole};
use super::run::route_to_js;
use super::{JsResult, iterate, to_js};
use crate::network::{Graph, GraphEdit, GraphOptions, GraphReadOptions, Layout};
use crate::search::Node;
use js_sys::{JsString, Reflect};
use run::{JsGraphRun, JsGraphSearch};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

mod replay;
mod run;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface GraphRoute extends Quality {
    /** `undefined` if there is no path, or the start reaches a negative cycle. */
    cost: number | undefined;
    path: string[];
    /** Present only if the start reaches one. */
    negativeCycle?: string[];
}";

#[derive(Deserialize)]
struct Degrees {
    lon: f64,
    lat: f64,
}

fn node_of(graph: &Graph, name: &JsString) -> JsResult<Node> {
    Ok(graph.node(&value::<String>("node", name)?)?)
}

fn names_to_js(graph: &Graph, nodes: impl IntoIterator<Item = Node>) -> JsValue {
    to_js(&nodes.into_iter().map(|node| graph.name(node).into_owned()).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = Graph)]
pub struct JsGraph(pub(super) Graph);

#[wasm_bindgen(js_class = Graph)]
impl JsGraph {
    /// Reads edges, a matrix, a dictionary, DOT, GraphML, DIMACS or GeoJSON. An error has `line` and `column`.
    pub fn parse(text: &JsString, options: Option<Ts<GraphReadOptions>>) -> JsResult<JsGraph> {
        Ok(Self(Graph::parse_with(&arguments::text(text)?, &arguments::options(options, &[])?)?))
    }

    /// A made-up city of about 100,000 crossings. Its weights are seconds.
    pub fn city(seed: f64) -> JsResult<JsGraph> {
        Ok(Self(Graph::city(whole("seed", seed)?)))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "GraphFormat")]
    pub fn format(&self) -> JsValue {
        to_js(&self.0.format())
    }

    #[wasm_bindgen(getter, js_name = nodeCount)]
    pub fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[wasm_bindgen(getter, js_name = edgeCount)]
    pub fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    #[wasm_bindgen(getter)]
    pub fn start(&self) -> String {
        self.0.name(self.0.start()).into()
    }

    #[wasm_bindgen(getter)]
    pub fn goal(&self) -> String {
        self.0.name(self.0.goal()).into()
    }

    #[wasm_bindgen(getter, js_name = hasNegativeEdge)]
    pub fn has_negative_edge(&self) -> bool {
        self.0.has_negative_edge()
    }

    /// Whether the text left the direction of some edge to the option `directed`.
    #[wasm_bindgen(getter, js_name = needsDirection)]
    pub fn needs_direction(&self) -> bool {
        self.0.needs_direction()
    }

    /// Whether coordinates are longitudes and latitudes.
    #[wasm_bindgen(getter, js_name = isInDegrees)]
    pub fn is_in_degrees(&self) -> bool {
        self.0.is_in_degrees()
    }

    /// The attribute or column that the weights come from, if they have a name.
    #[wasm_bindgen(getter, js_name = weightName)]
    pub fn weight_name(&self) -> Option<String> {
        self.0.weight_name().map(Into::into)
    }

    /// The attributes or columns that the option `weight` could name.
    #[wasm_bindgen(getter, js_name = weightChoices, unchecked_return_type = "string[]")]
    pub fn weight_choices(&self) -> JsValue {
        to_js(&self.0.weight_choices())
    }

    /// The parts of the text that play no part in a search.
    #[wasm_bindgen(getter, js_name = passedOver, unchecked_return_type = "Omission[]")]
    pub fn passed_over(&self) -> JsValue {
        to_js(&self.0.passed_over())
    }

    /// The names, in the order in which the text first uses them.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn nodes(&self) -> JsValue {
        names_to_js(&self.0, self.0.nodes())
    }

    #[wasm_bindgen(unchecked_return_type = "Edge<string>[]")]
    pub fn edges(&self) -> JsValue {
        to_js(&self.0.edges().map(|edge| self.0.named(edge)).collect::<Vec<_>>())
    }

    /// What the text gives a node: x and y, or longitude and latitude.
    #[wasm_bindgen(unchecked_return_type = "[number, number] | undefined")]
    pub fn coordinates(&self, node: &JsString) -> JsResult<JsValue> {
        Ok(to_js(&self.0.coordinates(node_of(&self.0, node)?)))
    }

    /// The name of the node that is nearest to a place on Earth.
    pub fn nearest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "{ lon: number; lat: number }")] place: JsValue,
    ) -> JsResult<String> {
        let Degrees { lon, lat } = value("place", place)?;
        Ok(self.0.name(self.0.nearest(lon, lat)?).into())
    }

    /// A list of edges that `Graph.parse` reads back.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// The same as a change to the list that it was edited from, whose comments stay.
    #[wasm_bindgen(js_name = toTextOver)]
    pub fn to_text_over(
        &self,
        original: &JsString,
        options: Option<Ts<GraphReadOptions>>,
    ) -> JsResult<Option<String>> {
        Ok(self.0.to_text_over(&arguments::text(original)?, &arguments::options(options, &[])?))
    }

    /// The search as a lazy iterator.
    #[wasm_bindgen(unchecked_return_type = "Generator<GraphStep, void>")]
    pub fn steps(&self, options: Option<Ts<GraphOptions>>) -> JsResult<JsValue> {
        Ok(iterate(self.begin(options)?.into()))
    }

    /// The search, to be run in slices.
    pub fn begin(&self, options: Option<Ts<GraphOptions>>) -> JsResult<JsGraphSearch> {
        Ok(JsGraphSearch(self.0.steps(&arguments::options(options, &[])?)?))
    }

    /// The whole search, with every step recorded.
    pub fn search(&self, options: Option<Ts<GraphOptions>>) -> JsResult<JsGraphRun> {
        self.begin(options)?.finish()
    }

    /// A path and its cost, as plain values with nothing to free.
    #[wasm_bindgen(unchecked_return_type = "GraphRoute")]
    pub fn route(&self, options: Option<Ts<GraphOptions>>) -> JsResult<JsValue> {
        let found = self.0.route(&arguments::options(options, &[])?)?;
        let route = route_to_js(&found, &to_js(&found.path))?;
        if let Some(cycle) = &found.negative_cycle {
            Reflect::set(&route, &"negativeCycle".into(), &to_js(cycle))?;
        }
        Ok(route)
    }

    /// Where the estimates that A* would use with these options are too high or inconsistent.
    #[wasm_bindgen(js_name = checkEstimates, unchecked_return_type = "EstimateReport")]
    pub fn check_estimates(&self, options: Option<Ts<GraphOptions>>) -> JsResult<JsValue> {
        Ok(to_js(&self.0.check_estimates(&arguments::options(options, &[])?)?))
    }

    /// A position for every node.
    pub fn layout(&self) -> JsLayout {
        JsLayout(self.0.layout(None))
    }
}

#[wasm_bindgen(js_name = Layout)]
pub struct JsLayout(Layout);

#[wasm_bindgen(js_class = Layout)]
impl JsLayout {
    /// The x and y of each node in turn, with y pointing down.
    pub fn positions(&self) -> Vec<f64> {
        self.0.positions().as_flattened().to_vec()
    }

    /// The name of the node that is nearest to a point.
    pub fn nearest(&self, x: f64, y: f64) -> JsResult<String> {
        Ok(self.0.graph().name(self.0.nearest([number("x", x)?, number("y", y)?])).into())
    }

    /// The layout of another graph, whose nodes stay near where this has those of their names.
    pub fn follow(&self, graph: &JsGraph) -> JsLayout {
        Self(graph.0.layout(Some(&self.0)))
    }

    /// The graph with one change.
    pub fn edit(&self, edit: Ts<GraphEdit>) -> JsResult<JsGraph> {
        Ok(JsGraph(self.0.edit(&value("edit", edit)?)?))
    }
}
