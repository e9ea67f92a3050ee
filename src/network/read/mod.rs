//! Reading a graph. The opening of a text decides its format, and each format fills a [`Reader`].

mod counts;
mod dictionary;
mod dimacs;
mod dot;
mod edge;
mod fields;
mod geojson;
mod graphml;
mod lines;
mod lists;
mod literal;
mod matrix;
mod reader;
mod remarks;
mod revise;
mod table;
mod titles;
mod weights;

pub(super) use remarks::is_keyword;

use super::{Graph, GraphCause};
use crate::classify::unfenced;
use crate::error::{Cause, Result};
use crate::grid::Grid;
use reader::Reader;
use serde::{Deserialize, Serialize};

/// What a graph's text may leave out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct GraphReadOptions {
    /// Whether edges are one-way, where the text does not say.
    pub directed: Option<bool>,
    /// The attribute or column that holds the weights. With an empty name, none does.
    pub weight: Option<String>,
    /// The text of the `.co` file that goes with a DIMACS `.gr` file.
    pub coordinates: Option<String>,
}

/// The kind of text that a graph was read from.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GraphFormat {
    /// An edge on each line, with or without a header or counts.
    #[default]
    Edges,
    /// An adjacency matrix.
    Matrix,
    /// A dictionary or list in JSON or Python, or a line of neighbours for each node.
    Dictionary,
    /// Graphviz's language.
    Dot,
    /// GraphML.
    GraphMl,
    /// The format of the 9th DIMACS challenge.
    Dimacs,
    /// Lines in GeoJSON.
    GeoJson,
    /// None: it is a [generated city](Graph::city).
    City,
}

/// What a part of the text was taken for.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OmissionKind {
    /// A line of words above the edges.
    Title,
    /// The names of a table's columns.
    Header,
    /// The numbers of nodes and edges, which were right.
    Counts,
    /// A part of a program, such as `graph =`.
    Code,
    /// A column or attribute that is neither a weight, a direction nor a position.
    Attribute,
    /// An edge that is not drawn, and so only shapes the drawing. The text is its style.
    Invisible,
    /// A kind of GeoJSON geometry that is not a line.
    Geometry,
    /// Decimal places that did not fit. The text is how many the weights were rounded to.
    Decimals,
}

/// A part of a graph's text that was passed over.
#[derive(Clone, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Omission {
    /// What it was taken for.
    pub kind: OmissionKind,
    /// The line on which it first comes, from 1, if that is known.
    pub line: Option<usize>,
    /// Its text, cut short.
    pub text: String,
}

/// How a graph was read.
#[derive(Default)]
pub(super) struct Source {
    pub format: GraphFormat,
    pub needs_direction: bool,
    pub omissions: Vec<Omission>,
    pub weights: weights::Weights,
}

fn format_of(body: &str) -> GraphFormat {
    if body.starts_with('<') {
        GraphFormat::GraphMl
    } else if dot::opens(body) {
        GraphFormat::Dot
    } else if dimacs::opens(body) {
        GraphFormat::Dimacs
    } else if geojson::opens(body) {
        GraphFormat::GeoJson
    } else if literal::start(body).is_some() {
        GraphFormat::Dictionary
    } else {
        GraphFormat::Edges
    }
}

/// Whether the opening of a text names a graph's format, or reads as a graph and not as a grid.
pub(crate) fn looks_like_graph(head: &str) -> bool {
    // The head may stop in the middle of a line, or of a dictionary.
    let readings = [head, head.rsplit_once('\n').map_or(head, |(lines, _)| lines)];
    let options =
        GraphReadOptions { directed: Some(true), weight: Some(String::new()), coordinates: None };
    let is_graph = |text: &&str| match Graph::parse_with(text, &options) {
        Ok(graph) => graph.edges().len() > 0,
        Err(error) => {
            error.cause == Cause::Graph(GraphCause::NamesNotUtf8)
                || (matches!(error.cause, Cause::Graph(GraphCause::GraphCutOff { .. }))
                    && head.split_once('{').is_some_and(|(_, inside)| inside.contains(':')))
        }
    };
    let is_grid = |text: &&str| {
        Grid::parse(text).err().is_none_or(|error| {
            matches!(error.cause, Cause::AmbiguousWalls { .. } | Cause::AmbiguousLabels { .. })
        })
    };
    match format_of(head) {
        GraphFormat::GraphMl => head.contains("<graphml"),
        // A list with no names in it is more likely rows of cells.
        GraphFormat::Dictionary if !head.contains(['{', '"', '\'']) => false,
        GraphFormat::Edges | GraphFormat::Dictionary => {
            lines::has_marks(head) && readings.iter().any(is_graph) && !readings.iter().any(is_grid)
        }
        _ => true,
    }
}

impl Graph {
    /// Reads a list of edges, an adjacency matrix or dictionary, DOT, GraphML, DIMACS or GeoJSON.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_with(text, &GraphReadOptions::default())
    }

    /// The same, with what the text leaves out.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphReadOptions};
    ///
    /// assert!(Graph::parse("A B 4").is_err());
    /// let two_way = GraphReadOptions { directed: Some(false), ..Default::default() };
    /// assert_eq!(Graph::parse_with("A B 4", &two_way)?.node_count(), 2);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse_with(text: &str, options: &GraphReadOptions) -> Result<Self> {
        let body = unfenced(text).trim_end_matches(['\u{1a}', '\0']);
        let mut reader = Reader::new(text, format_of(body), options);
        match reader.source.format {
            GraphFormat::GraphMl => graphml::read(&mut reader, body),
            GraphFormat::Dot => dot::read(&mut reader, body),
            GraphFormat::Dimacs => dimacs::read(&mut reader, body, options.coordinates.as_deref()),
            GraphFormat::GeoJson => geojson::read(&mut reader, body),
            GraphFormat::Dictionary => dictionary::read(&mut reader, body),
            _ => lines::read(&mut reader, body),
        }?;
        if options.coordinates.is_some() && reader.source.format != GraphFormat::Dimacs {
            return Err(GraphCause::CoordinatesAlone.into());
        }
        match reader.source.weights.missed(options.weight.as_deref())? {
            None => reader.finish(),
            weight => Self::parse_with(text, &GraphReadOptions { weight, ..options.clone() }),
        }
    }
}
