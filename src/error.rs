//! Every way in which an input can be refused.

use serde::Serialize;
use std::fmt;

/// Why an input was refused. The page translates by the variant's kebab-case `code`.
#[derive(Clone, Debug, Eq, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum Cause {
    #[error("The input is empty. Paste rows of digits, a matrix, a maze or a map.")]
    Empty,
    #[error("The input has text but no grid. Paste rows of digits, a matrix, a maze or a map.")]
    NoGrid,
    #[error("{found} is not a cell. This grid's cells are {allowed}.")]
    BadCell { found: String, allowed: String },
    #[error("{found} is not a whole number from 0 to 1,000,000.")]
    BadNumber { found: String },
    #[error("{found} is negative, and a cost cannot be.")]
    Negative { found: String },
    #[error("A cell is missing here.")]
    MissingCell,
    #[error(
        "This row mixes separators, so a number may be split. Use one kind, and no digit groups or decimals."
    )]
    MixedSeparators,
    #[error("This row has a length of {found}, but the grid is {expected} wide.")]
    RowLength { found: usize, expected: usize },
    #[error(
        "A second grid, or other data, seems to start here. Keep one grid, with no gap between its rows."
    )]
    SecondGrid,
    #[error("This bracket is never closed, so the grid may be cut off.")]
    Unclosed,
    #[error(
        "These numbers count up, so they may be labels. If they are, remove them. If they are costs, add the line “width: {width}” below the grid."
    )]
    AmbiguousLabels { width: usize },
    #[error(
        "A grid of zeros and one other value can be read in several ways. Say which values are walls, with the option or a last line: {}.",
        wall_choices(readings)
    )]
    AmbiguousWalls { readings: Vec<Vec<i64>> },
    #[error("{found} seems to head numbers that are not costs. Remove that row or column.")]
    NotCosts { found: String },
    #[error("This line cannot be used. Write it once, in the form “{example}”.")]
    BadSetting { example: String },
    #[error(
        "Row {row}, column {column} (from 0) holds {found}, which is neither a wall nor a whole number from 0 to 1,000,000."
    )]
    BadValue { row: u32, column: u32, found: String },
    #[error("Row {row} (from 0) has a length of {found}, but the grid is {expected} wide.")]
    RaggedRow { row: u32, found: usize, expected: usize },
    #[error("The maze has a second {found}.")]
    SecondMarker { found: String },
    #[error("A grid of {width} x {height} is past the limit of 33,554,432 (2^25) cells.")]
    TooLarge { width: u32, height: u32 },
    #[error("A size must be a whole number of at least 1.")]
    BadSize,
    #[error("Tiling is defined only for costs from 1 to 9, with no walls.")]
    NotTileable,
    #[error("({x}, {y}) is outside the {width} x {height} grid.")]
    Outside { x: u32, y: u32, width: u32, height: u32 },
    #[error("({x}, {y}) is a wall, so a path cannot start or end there.")]
    Blocked { x: u32, y: u32 },
    #[error("Maps of type {found} are another format. Only “type octile” is read.")]
    MapType { found: String },
    #[error("A map's header is “type octile”, “height N”, “width N” and “map”, each on a line.")]
    MapHeader,
    #[error("The header says that the height is {expected}, but it is {found}.")]
    MapHeight { found: usize, expected: usize },
    #[error("This is a scenario file. Open it together with its map.")]
    ScenarioFile,
    #[error("This is a board for the tour, not a grid. Open it as a board.")]
    BoardFile,
    #[error("A scenario file starts with “version 1”.")]
    ScenarioVersion,
    #[error("A scenario is a bucket, map, width, height, start x and y, goal x and y, and length.")]
    ScenarioRow,
    #[error(
        "{found} is not part of a path. Paste coordinates, moves such as RRDD, or a table of distances."
    )]
    BadWork { found: String },
    #[error(
        "These numbers are neither pairs of coordinates nor a table of {width} x {height} distances."
    )]
    WorkShape { width: u32, height: u32 },
    #[error("The board is not valid JSON: {detail}.")]
    BoardJson { detail: String },
    #[error("This release reads boards with \"version\": 1.")]
    BoardVersion,
    #[error("{entry} and {other} mean the same. Keep one of them.")]
    RepeatedKey { entry: String, other: String },
    #[error("{entry} must be a list.")]
    ExpectedList { entry: String },
    #[error("{entry} must be text that is not empty.")]
    ExpectedText { entry: String },
    #[error("{entry} must be a whole number from {least} to {most}.")]
    ExpectedWhole { entry: String, least: u32, most: u32 },
    #[error("{entry} must be a number from -{most} to {most}.")]
    ExpectedDegrees { entry: String, most: u32 },
    #[error("A board has from 1 to 2,000 cities, and this one has {found}.")]
    CityCount { found: usize },
    #[error("{entry} repeats the name {found}.")]
    RepeatedCity { entry: String, found: String },
    #[error("{entry} is {found}, which is not among the cities.")]
    NoSuchEnd { entry: String, found: String },
    #[error("There is no city called {found}. Did you mean {suggestion}?")]
    UnknownCity { found: String, suggestion: String },
    #[error("{found} could be {first} or {second}. Type the name exactly.")]
    AmbiguousCity { found: String, first: String, second: String },
    #[error("A hand has from 1 to 16 cards, and this one has {found}.")]
    CardCount { found: usize },
    #[error("No trip reaches {city} as well as the other cards.")]
    Unreachable { city: String },
    #[error("No road, and no train that you have a ticket for, takes you from {from} to {to}.")]
    NoWay { from: String, to: String },
    #[error("Hands are dealt one card from each region, so the board needs from 1 to 16 regions.")]
    NoRegions,
    #[error("Node {node} is outside the graph, which has {count} nodes.")]
    BadNode { node: u32, count: usize },
    #[error("A distance is past the limit of 2^62 - 1.")]
    Overflow,
    #[error("The estimate falls by more than an edge's cost on the way to node {node}.")]
    InconsistentEstimate { node: u32 },
    #[error("A weight is a number from 0 to 1,000, and only A* takes one.")]
    BadEstimateWeight,
    #[error("Bidirectional search cannot follow a negative edge. Use Bellman-Ford.")]
    NegativeEdge,
    #[error(
        "This search revisits nodes too often to be recorded. Use a smaller graph or, if no edge is negative, Dijkstra."
    )]
    TooManyRevisits,
    #[error("Jump point search scans the rows and columns of a grid. On a graph, use A*.")]
    JumpsNeedGrid,
    #[error(transparent)]
    #[serde(untagged)]
    Graph(crate::network::GraphCause),
    #[error(transparent)]
    #[serde(untagged)]
    Jump(crate::grid::JumpCause),
    #[error(transparent)]
    #[serde(untagged)]
    Debug(crate::grid::DebugCause),
    #[error(transparent)]
    #[serde(untagged)]
    Rule(crate::grid::RuleCause),
}

fn wall_choices(readings: &[Vec<i64>]) -> String {
    let choice = |walls: &Vec<i64>| {
        format!("walls: {walls:?}{}", if walls.is_empty() { " if all are costs" } else { "" })
    };
    readings.iter().map(choice).collect::<Vec<_>>().join(", or ")
}

/// A refusal, with its place in the text where it has one.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The column in characters, from 1.
    pub column: Option<usize>,
}

/// The result of anything that reads an input.
pub type Result<T> = std::result::Result<T, Error>;

/// The characters that end a line.
pub(crate) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Where `part`, a slice of `text`, starts.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    text.substr_range(part).expect("it is a slice of the text").start
}

/// How many lines end in `text`.
pub(crate) fn line_ends(text: &str) -> usize {
    text.matches(LINE_ENDS).count() - text.matches("\r\n").count()
}

impl Cause {
    /// Places the cause at the start of `part`, which is a slice of `text`.
    pub(crate) fn at(self, text: &str, part: &str) -> Error {
        let before = &text[..offset(text, part)];
        let line = 1 + line_ends(before);
        let on_line = before.rsplit(LINE_ENDS).next().unwrap_or_default();
        let column = 1 + on_line.trim_start_matches('\u{feff}').chars().count();
        Error { cause: self, line: Some(line), column: Some(column) }
    }
}

/// A user's text as a message shows it: in quotes, cut short, and named if it is invisible.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from("“");
    for character in text.chars().take(LONGEST) {
        if character.is_control()
            || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        {
            shown += &format!("U+{:04X}", character as u32);
        } else {
            shown.push(character);
        }
    }
    shown + if text.chars().nth(LONGEST).is_some() { "…”" } else { "”" }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, column: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(formatter, "Line {line}, column {column}: ")?;
        }
        self.cause.fmt(formatter)
    }
}

impl std::error::Error for Error {}
