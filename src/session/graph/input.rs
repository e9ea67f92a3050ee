//! A graph's source, read and laid out.

use crate::error::Cause;
use crate::network::{Graph, GraphCause, GraphReadOptions};
use crate::paint::Plan;
use crate::session::{Attempt, Files, Source};
use serde::Deserialize;
use std::rc::Rc;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphInput {
    /// Without one, it is the generated city.
    #[serde(default)]
    pub source: Option<Source>,
    /// The `.co` file that goes with a `.gr` file.
    #[serde(default)]
    pub coordinates: Option<Source>,
    #[serde(default)]
    pub directed: Option<bool>,
    #[serde(default)]
    pub weight: Option<String>,
    /// Whether this is the last graph with a change, so that its nodes should stay where they were.
    #[serde(default)]
    pub revises: bool,
}

const CITY_SEED: u32 = 1;

impl GraphInput {
    fn options(&self) -> GraphReadOptions {
        GraphReadOptions { directed: self.directed, weight: self.weight.clone(), coordinates: None }
    }

    /// This text with the changes that make it `edited`, if it can be changed in place.
    pub(super) fn revised(&self, edited: &Graph) -> Option<String> {
        let Some(Source::Text { text, .. }) = &self.source else { return None };
        edited.to_text_over(text, &self.options())
    }

    /// Whether this text names a start, and a goal, that `earlier` did not.
    pub(super) fn new_ends(&self, earlier: &str) -> [bool; 2] {
        let Some(Source::Text { text, .. }) = &self.source else { return [false; 2] };
        let (before, now) = (self.named_ends(earlier), self.named_ends(text));
        [0, 1].map(|end| now[end].is_some() && now[end] != before[end])
    }

    /// A graph has ends whether or not its text names them. Those that it names cannot be named again.
    fn named_ends(&self, text: &str) -> [Option<String>; 2] {
        let read = |text: &str| Graph::parse_with(text, &self.options());
        let Ok(graph) = read(text) else { return [None, None] };
        [("start", graph.start()), ("goal", graph.goal())].map(|(end, node)| {
            let refusal = read(&format!("{text}\n{end}: again")).err()?;
            matches!(refusal.cause, Cause::Graph(GraphCause::GivenTwice { .. }))
                .then(|| graph.name(node).into())
        })
    }

    pub(super) fn open(&self, files: &Files, old: Option<(&Self, &Rc<Plan>)>) -> Attempt<Rc<Plan>> {
        if let Some((_, plan)) = old.filter(|(input, _)| *input == self) {
            return Ok(plan.clone());
        }
        let coordinates = self.coordinates.as_ref().map(|source| source.text(files)).transpose()?;
        let options =
            GraphReadOptions { coordinates: coordinates.map(String::from), ..self.options() };
        let graph = match &self.source {
            Some(source) => source.parse(files, |text| Graph::parse_with(text, &options))?,
            None => Graph::city(CITY_SEED),
        };
        let old = old.filter(|_| self.revises).map(|(_, plan)| &**plan);
        Ok(Rc::new(Plan::new(graph.layout(old.map(|plan| &plan.layout)), old)))
    }
}
