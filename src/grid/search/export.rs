//! A run as a file for other tools.

use super::{GridGraph, Point};
use crate::search::{Run, Verdict};
use serde::Deserialize;
use std::fmt::Write;

/// A kind of file.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// A Posthoc 1.4.0 search trace, to be saved as `.trace.json`.
    Posthoc,
    /// CSV with a row for each cell of the path.
    Path,
    /// CSV with a row for each step.
    Distances,
}

/// Draws each event as its cell, in a colour for its type.
const POSTHOC_HEAD: &str = r##"{"version":"1.4.0",
"views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ $.color }}"}]},
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},
"events":[
"##;

const STEPS_PER_CHUNK: usize = 1 << 14;

impl Run<GridGraph> {
    /// The file in pieces, so that a large one need not be held whole.
    ///
    /// ```
    /// # use pathscope::{Export, Grid, Options};
    /// let run = Grid::parse("12")?.search(&Options::default())?;
    /// assert_eq!(run.export(Export::Path).collect::<String>(), "x,y,cost,distance\n0,0,1,0\n1,0,2,2\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn export(&self, kind: Export) -> impl ExactSizeIterator<Item = String> {
        (0..self.export_chunks(kind)).map(move |chunk| self.export_chunk(kind, chunk))
    }

    pub(crate) fn export_chunks(&self, kind: Export) -> usize {
        if kind == Export::Path { 1 } else { self.len().div_ceil(STEPS_PER_CHUNK) }
    }

    pub(crate) fn export_chunk(&self, kind: Export, chunk: usize) -> String {
        let steps = chunk * STEPS_PER_CHUNK..self.len().min((chunk + 1) * STEPS_PER_CHUNK);
        let mut text = String::new();
        match kind {
            Export::Path => self.write_path(&mut text),
            Export::Distances => steps.for_each(|index| self.write_distance(&mut text, index)),
            Export::Posthoc => steps.for_each(|index| self.write_events(&mut text, index)),
        }
        text
    }

    fn write_path(&self, text: &mut String) {
        *text += "x,y,cost,distance\n";
        let (mut distance, mut previous) = (self.query.start_cost, None);
        for node in self.path_nodes() {
            if let Some(previous) = previous.replace(node) {
                self.query.edges_from(previous, |next, cost| {
                    distance += if next == node { cost } else { 0 }
                });
            }
            let (Point { x, y }, cost) = (self.query.place(node), self.grid().cells.cost(node));
            _ = writeln!(text, "{x},{y},{cost},{}", Number(self.query.distance(distance)));
        }
    }

    fn write_distance(&self, text: &mut String, index: usize) {
        if index == 0 {
            *text += "step,x,y,distance,from\n";
        }
        let node = self.node_of(index);
        let (Point { x, y }, distance) =
            (self.query.place(node), self.query.distance(self.distance_of(index)));
        let from = if self.query.is_backward(node) { "goal" } else { "start" };
        _ = writeln!(text, "{},{x},{y},{},{from}", index + 1, Number(distance));
    }

    fn write_events(&self, text: &mut String, index: usize) {
        let Some(explanation) = self.explain(index) else { return };
        let (step, grid) = (explanation.step, self.grid());
        let mut event = |kind: &str,
                         color: &str,
                         place: Point,
                         parent: Option<Point>,
                         distance: f64| {
            let is_first = index == 0 && kind == "source";
            // The two fronts of a bidirectional search are separate trees.
            let id = |Point { x, y }| {
                y * grid.width() + x + u32::from(step.backward) * grid.width() * grid.height()
            };
            let parent = parent.map_or("null".into(), |parent| id(parent).to_string());
            let estimate = self.query.distance(self.query.estimate(grid.cells.layout.node(place)));
            let (id, Point { x, y }, g, f) =
                (id(place), place, Number(distance), Number(distance + estimate));
            *text += if is_first { POSTHOC_HEAD } else { ",\n" };
            _ = write!(
                text,
                r#"{{"type":"{kind}","id":{id},"pId":{parent},"x":{x},"y":{y},"g":{g},"f":{f},"color":"{color}"}}"#
            );
        };
        if index == 0 {
            event("source", "#ffffff", step.place, None, step.distance);
        }
        event("expand", "#ff5c7a", step.place, step.parent, step.distance);
        for offer in explanation.offers {
            match offer.verdict {
                Verdict::New => {
                    event("generate", "#ffc933", offer.place, Some(step.place), offer.total)
                }
                Verdict::Better => {
                    event("update", "#ffc933", offer.place, Some(step.place), offer.total)
                }
                Verdict::NoBetter | Verdict::Settled => {}
            }
        }
        let is_goal = explanation.reached_goal;
        let (kind, color) = if is_goal { ("solution", "#ffffff") } else { ("close", "#2a788e") };
        event(kind, color, step.place, step.parent, step.distance);
        if index + 1 == self.len() {
            *text += "\n]}\n";
        }
    }
}

/// Prints a distance to eight decimals, as the Moving AI benchmarks do, or whole if it is whole.
struct Number(f64);

impl std::fmt::Display for Number {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        const SCALE: u64 = 100_000_000;
        let fraction = (self.0.fract() * SCALE as f64).round() as u64;
        match (self.0 as u64 + fraction / SCALE, fraction % SCALE) {
            (whole, 0) => write!(formatter, "{whole}"),
            (whole, fraction) => write!(formatter, "{whole}.{fraction:08}"),
        }
    }
}
