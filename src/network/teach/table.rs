//! The table that courses ask for: a row for each step, and a column for each node.

use crate::network::SearchedGraph;
use crate::network::search::csv_field;
use crate::search::{Node, Run};
use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 500;

/// How to write a [`StepTable`].
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TableFormat {
    /// A cell is “4 (A)”, in bold where its node is taken.
    Markdown,
    /// Each node has two columns, for its distance and its parent.
    Csv,
    /// A `tabular` with the cells of Markdown.
    Latex,
}

/// One node after one step.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableCell {
    /// `None` if it has not been reached.
    pub distance: Option<f64>,
    /// The node that offered that distance.
    pub parent: Option<String>,
    /// Whether this step gave it that distance.
    pub is_new: bool,
    /// Whether this step took it from the queue.
    pub is_taken: bool,
    /// Whether it is out of the queue.
    pub is_closed: bool,
}

/// The state after one step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TableRow {
    /// The node that the step took. The first row is from before any step.
    pub node: Option<String>,
    /// One for each column.
    pub cells: Vec<TableCell>,
}

/// Every node's distance and parent, step by step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct StepTable {
    /// The headings of the first two columns, which hold a row's number and its node.
    pub headings: [String; 2],
    /// The nodes' names. A bidirectional search has each again, with a prime, for its other front.
    pub columns: Vec<String>,
    /// Row `n` is the state after `n` steps.
    pub rows: Vec<TableRow>,
}

impl Run<SearchedGraph> {
    /// The table up to `taken` steps, or `None` past 100 nodes or 500 steps.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions, TableFormat};
    ///
    /// let run = Graph::parse("A -> B 4")?.search(&GraphOptions::default())?;
    /// let text = run.table(1).unwrap().to_text(TableFormat::Markdown);
    /// assert!(text.ends_with("| 1 | A | **0** | 4 (A) |\n"));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn table(&self, taken: usize) -> Option<StepTable> {
        let (trace, taken) = (self.trace(), taken.min(self.len()));
        let states = 0..trace.node_count() as Node;
        let name = |node| self.name(node) + if trace.is_backward(node) { "′" } else { "" };
        let row = |taken: usize| {
            let current = taken.checked_sub(1).map(|step| trace.expansion(step).0);
            let cell = |node| {
                trace.label(node, taken).map_or_else(TableCell::default, |label| TableCell {
                    distance: Some(trace.measure(label.distance)),
                    parent: label.offered_by.map(|step| name(trace.expansion(step as usize).0)),
                    is_new: label.since as usize == taken,
                    is_taken: Some(node) == current,
                    is_closed: label.is_closed,
                })
            };
            TableRow { node: current.map(name), cells: states.clone().map(cell).collect() }
        };
        (self.is_for_class() && taken <= MOST_STEPS).then(|| StepTable {
            headings: ["Step", "Node"].map(String::from),
            columns: states.clone().map(name).collect(),
            rows: (0..=taken).map(row).collect(),
        })
    }
}

impl TableFormat {
    /// Keeps a user's text from being read as markup.
    fn escaped(self, text: &str) -> String {
        let mark = |mark: char| match (self, mark) {
            (_, '\n' | '\r') => " ".into(),
            (Self::Markdown, _) if "\\`*_[]<>|&~$".contains(mark) => format!("\\{mark}"),
            (Self::Latex, '\\') => "\\textbackslash{}".into(),
            (Self::Latex, '^' | '~') => format!("\\{mark}{{}}"),
            (Self::Latex, '<' | '>' | '|') => format!("${mark}$"),
            (Self::Latex, '′') => "$'$".into(),
            (Self::Latex, _) if "&%$#_{}".contains(mark) => format!("\\{mark}"),
            _ => mark.to_string(),
        };
        if self == Self::Csv { csv_field(text) } else { text.chars().map(mark).collect() }
    }

    fn cell(self, cell: &TableCell) -> String {
        let parent = cell.parent.as_deref().map(|name| self.escaped(name));
        let distance = match (self, cell.distance) {
            (Self::Markdown, None) => "∞".into(),
            (Self::Csv, None) => "inf".into(),
            (Self::Latex, None) => "$\\infty$".into(),
            (Self::Latex, Some(distance)) if distance < 0.0 => format!("$-${}", -distance),
            (_, Some(distance)) => distance.to_string(),
        };
        if self == Self::Csv {
            return format!("{distance},{}", parent.unwrap_or_default());
        }
        let text = distance + &parent.map(|name| format!(" ({name})")).unwrap_or_default();
        match self {
            _ if !cell.is_taken => text,
            Self::Latex => format!("\\textbf{{{text}}}"),
            _ => format!("**{text}**"),
        }
    }

    fn line(self, fields: Vec<String>) -> String {
        match self {
            Self::Markdown => format!("| {} |\n", fields.join(" | ")),
            Self::Csv => fields.join(",") + "\n",
            Self::Latex => fields.join(" & ") + " \\\\\n",
        }
    }
}

impl StepTable {
    /// The table as text to paste.
    pub fn to_text(&self, format: TableFormat) -> String {
        let column = |name: &String| match format {
            TableFormat::Csv => {
                ["d", "parent"].map(|part| csv_field(&format!("{part}({name})"))).join(",")
            }
            _ => format.escaped(name),
        };
        let headings = self.headings.iter().map(|heading| format.escaped(heading));
        let head = format.line(headings.chain(self.columns.iter().map(column)).collect());
        let row = |(step, row): (usize, &TableRow)| {
            let first = [step.to_string(), format.escaped(row.node.as_deref().unwrap_or_default())];
            format.line(
                first.into_iter().chain(row.cells.iter().map(|cell| format.cell(cell))).collect(),
            )
        };
        let (body, count): (String, _) =
            (self.rows.iter().enumerate().map(row).collect(), self.columns.len());
        match format {
            TableFormat::Markdown => format!("{head}|{}\n{body}", " --- |".repeat(count + 2)),
            TableFormat::Csv => head + &body,
            TableFormat::Latex => {
                let columns = "c".repeat(count);
                format!(
                    "\\begin{{tabular}}{{rl|{columns}}}\n{head}\\hline\n{body}\\end{{tabular}}\n"
                )
            }
        }
    }
}
