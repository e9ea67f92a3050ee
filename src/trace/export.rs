//! A run as a file for other tools.

use super::{Trace, posthoc};
use serde::Deserialize;
use std::fmt::Write;

/// A kind of file.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// A Posthoc 1.4.0 search trace, to be saved as `.trace.json`.
    Posthoc,
    /// CSV with a row for each node of the path.
    Path,
    /// CSV with a row for each step.
    Distances,
}

const STEPS_PER_CHUNK: usize = 1 << 14;

impl dyn Trace + '_ {
    pub fn export_chunks(&self, kind: Export) -> usize {
        if kind == Export::Path { 1 } else { self.len().div_ceil(STEPS_PER_CHUNK) }
    }

    pub fn export_chunk(&self, kind: Export, chunk: usize) -> String {
        let steps = chunk * STEPS_PER_CHUNK..self.len().min((chunk + 1) * STEPS_PER_CHUNK);
        let mut text = String::new();
        match kind {
            Export::Path => self.write_path(&mut text),
            Export::Distances => steps.for_each(|step| self.write_distance(&mut text, step)),
            Export::Posthoc => steps.for_each(|step| posthoc::write_step(&mut text, self, step)),
        }
        text
    }

    fn write_path(&self, text: &mut String) {
        let sites = self.sites();
        let cost_column = sites.entry_cost(self.ends().0).map_or("", |_| ",cost");
        _ = writeln!(text, "{}{cost_column},distance", sites.columns());
        for (node, distance) in self.measured_path() {
            sites.write_name(text, node);
            if let Some(cost) = sites.entry_cost(node) {
                _ = write!(text, ",{cost}");
            }
            _ = writeln!(text, ",{}", self.number(self.measure(distance)));
        }
    }

    fn write_distance(&self, text: &mut String, step: usize) {
        if step == 0 {
            _ = writeln!(text, "step,{},distance,from", self.sites().columns());
        }
        let (node, distance) = self.expansion(step);
        let from = if self.is_backward(node) { "goal" } else { "start" };
        _ = write!(text, "{},", step + 1);
        self.sites().write_name(text, self.original(node));
        _ = writeln!(text, ",{},{from}", self.number(self.measure(distance)));
    }

    pub(super) fn number(&self, value: f64) -> Number {
        Number { value, is_decimal: self.sites().is_decimal() }
    }
}

/// Prints a distance to eight decimals, as the Moving AI benchmarks do, unless it is exact in fewer
/// or more.
pub(super) struct Number {
    value: f64,
    is_decimal: bool,
}

impl std::fmt::Display for Number {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.value as i64 {
            whole if whole as f64 == self.value => write!(formatter, "{whole}"),
            _ if self.is_decimal => write!(formatter, "{}", self.value),
            _ => write!(formatter, "{:.8}", self.value),
        }
    }
}
