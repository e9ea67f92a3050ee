//! Grids of cells with a cost to enter each: Chiton caves, matrices, mazes and Moving AI maps.

mod cave;
mod cells;
mod check;
mod diagnose;
mod export;
mod generate;
mod graph;
mod lanes;
mod layout;
mod offers;
mod parse;
mod scenario;
mod tile;
mod work;
mod write;

#[cfg(target_arch = "wasm32")]
pub(crate) use cells::SHADE;
pub(crate) use cells::{Cells, WALL, WATER};
pub use check::{Check, Reading, Ruling};
pub use diagnose::{Diagnosis, Finding, FindingId};
pub use export::Export;
pub use graph::GridGraph;
pub use scenario::{Agreement, Outcome, Scenario};

use crate::error::{Cause, Result};
use crate::search::{Algorithm, Inspection, Node, Query, RadixQueue, Run, Search};
use cave::Cave;
use cells::Survey;
use graph::{Diagonals, Rules};
use lanes::Lanes;
use offers::FirstOffers;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 25;

/// The greatest cost of a cell or a road.
pub const MAX_COST: u32 = 1_000_000;

/// A cell, counted from the top left.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    /// The column, from 0.
    pub x: u32,
    /// The row, from 0.
    pub y: u32,
}

/// How a grid's text was read.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// One digit a cell.
    Digits,
    /// Whole numbers with separators.
    Matrix,
    /// `#`, `.`, `S` and `E`.
    Maze,
    /// A Moving AI `.map`.
    Map,
}

/// Which cells are neighbours.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Moves {
    /// Left, up, right and down, tried in that order.
    Four,
    /// Then the diagonals too. One costs √2 times the cell entered, and cannot cut a corner.
    Eight,
}

/// What to search for. Anything left out comes from the grid.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Dijkstra, unless given.
    pub algorithm: Option<Algorithm>,
    /// Where the path starts.
    pub start: Option<Point>,
    /// Where it ends.
    pub goal: Option<Point>,
    /// Whether the start cell's cost is paid too. It is not, unless given.
    pub count_start: Option<bool>,
    /// Eight for a Moving AI map and otherwise four, unless given.
    pub moves: Option<Moves>,
}

/// A rectangle of cells. It never changes, and a clone shares its memory.
///
/// ```
/// use pathscope::{Grid, Options};
///
/// let grid = Grid::parse("119\n919\n911")?;
/// assert_eq!(grid.search(&Options::default())?.cost(), Some(4.0));
/// assert_eq!(grid.tile(5)?.width(), 15);
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    pub(crate) cells: Arc<Cells>,
    format: Format,
    start: Point,
    goal: Point,
    survey: Arc<OnceLock<Survey>>,
}

impl Grid {
    /// A grid with its ends in opposite corners.
    fn new(mut cells: Cells, format: Format) -> Self {
        cells.shade_weights();
        let goal = Point { x: cells.layout.width - 1, y: cells.layout.height - 1 };
        let (start, survey) = (Point { x: 0, y: 0 }, Arc::default());
        Self { cells: Arc::new(cells), format, start, goal, survey }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.cells.layout.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.cells.layout.height
    }

    /// How the grid's text was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The default start: the top left, or in a maze or map `S` or else the first open cell.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The default goal: the bottom right, or in a maze or map `E` or else the last open cell.
    pub fn goal(&self) -> Point {
        self.goal
    }

    /// The default moves.
    pub fn moves(&self) -> Moves {
        if self.format == Format::Map { Moves::Eight } else { Moves::Four }
    }

    /// The cost of entering a cell; `None` for a wall or a point outside the grid.
    pub fn cost(&self, point: Point) -> Option<u32> {
        self.open_node(point).ok().map(|node| self.cells.cost(node))
    }

    /// The least and greatest cost of a cell.
    pub fn cost_range(&self) -> (u32, u32) {
        self.survey().cost_range
    }

    fn has_water(&self) -> bool {
        self.format == Format::Map && self.survey().has_water
    }

    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| self.cells.survey())
    }

    /// A copy in which `points` have the given cost, or are walls if that is `None`.
    pub fn with_cost(&self, points: &[Point], cost: Option<u32>) -> Result<Self> {
        if cost.is_some_and(|cost| cost > MAX_COST) {
            return Err(
                Cause::ExpectedWhole { entry: "cost".into(), least: 0, most: MAX_COST }.into()
            );
        }
        let mut cells = Cells::clone(&self.cells);
        for &point in points {
            self.node(point)?;
            cells.set(point, cost);
        }
        Ok(Self { start: self.start, goal: self.goal, ..Self::new(cells, self.format) })
    }

    /// Starts a lazy search. A given start or goal must be an open cell of the grid.
    pub fn steps(&self, options: &Options) -> Result<Search<GridGraph>> {
        Ok(Self::begin(self.query(options, self.rules(options))?))
    }

    /// Runs a search to its end, recording every step.
    pub fn search(&self, options: &Options) -> Result<Run<GridGraph>> {
        Ok(self.steps(options)?.finish())
    }

    fn rules(&self, options: &Options) -> Rules {
        Rules::of(options.moves.unwrap_or(self.moves()))
    }

    fn query(&self, options: &Options, rules: Rules) -> Result<Query<GridGraph>> {
        let end = |given: Option<Point>, default| {
            given.map_or(self.node(default), |point| self.open_node(point))
        };
        let (start, goal) = (end(options.start, self.start)?, end(options.goal, self.goal)?);
        let algorithm = options.algorithm.unwrap_or_default();
        let graph = GridGraph::new(self, rules, algorithm);
        let start_cost =
            if options.count_start == Some(true) { graph.entry_cost(start) } else { 0 };
        let mut query = Query::new(graph, start, goal, algorithm);
        if self.cells.is_wall(start) {
            // Even a goal in the same cell is out of reach.
            query = Query::everything(query.graph, start);
        }
        query.start_cost = start_cost;
        Ok(query)
    }

    /// Starts the fastest space that applies. All take the same steps.
    fn begin(query: Query<GridGraph>) -> Search<GridGraph> {
        let (grid, rules) = (&query.graph.grid, query.graph.rules);
        let cells = (grid.width() * grid.height()) as usize;
        if query.algorithm != Algorithm::Dijkstra
            || rules.pays_on_exit
            || grid.cells.is_wall(query.start)
        {
            Search::new(query)
        } else if let Some(cave) = Cave::new(&query) {
            Search::in_space(cave, query, cells)
        } else if rules.diagonals == Diagonals::Octile && grid.cost_range() == (1, 1) {
            Search::in_space(FirstOffers::<Lanes>::new(&query), query, cells)
        } else {
            Search::in_space(FirstOffers::<RadixQueue>::new(&query), query, cells)
        }
    }

    pub(crate) fn node(&self, point @ Point { x, y }: Point) -> Result<Node> {
        let layout = &self.cells.layout;
        let outside = Cause::Outside { x, y, width: layout.width, height: layout.height };
        if layout.contains(point) { Ok(layout.node(point)) } else { Err(outside.into()) }
    }

    fn open_node(&self, point @ Point { x, y }: Point) -> Result<Node> {
        let node = self.node(point)?;
        if self.cells.is_wall(node) { Err(Cause::Blocked { x, y }.into()) } else { Ok(node) }
    }
}

impl Run<GridGraph> {
    /// The grid that was searched.
    pub fn grid(&self) -> &Grid {
        &self.query.graph.grid
    }

    /// One cell after `taken` steps, with its history.
    pub fn inspect(&self, point: Point, taken: usize) -> Result<Inspection<Point>> {
        Ok(self.inspect_node(self.first_reached(self.grid().node(point)?), taken))
    }
}
