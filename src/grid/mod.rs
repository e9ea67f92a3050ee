//! Grids of cells with a cost to enter each: Chiton caves, matrices, mazes and Moving AI maps.

mod cells;
mod debug;
mod generate;
mod image;
mod jump;
mod layout;
mod parse;
mod rules;
mod scenario;
mod search;
mod tile;
mod write;

pub(crate) use cells::{Cells, SHADE, WALL, WATER};
pub use debug::*;
pub use image::{Image, ImageOptions};
pub use jump::JumpCause;
pub(crate) use jump::{Scan, cells_of_jump};
pub(crate) use parse::is_map;
pub use parse::{PassedOver, PassedOverKind, ReadOptions};
pub use rules::*;
pub use scenario::{Agreement, Outcome, Scenario};
pub use search::*;

use crate::error::{Cause, Result};
use crate::search::Node;
use cells::Survey;
use jump::JumpCache;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 1 << 25;

/// The greatest cost of a cell or a road.
pub const MAX_COST: u32 = 1_000_000;

/// A cell, counted from the top left.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Point {
    /// The column, from 0.
    pub x: u32,
    /// The row, from 0.
    pub y: u32,
}

/// How a grid's text was read.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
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
    /// Letters from `a` to `z`, with `S` and `E`. A move costs 1, and a cell holds its height.
    Heights,
}

/// Which cells are neighbours.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Moves {
    /// Left, up, right and down, tried in that order.
    Four,
    /// Then the diagonals too. One costs √2 times the cell entered, and cannot cut a corner.
    Eight,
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
    end_lists: EndLists,
    moves: Moves,
    passed_over: Arc<[PassedOver]>,
    survey: Arc<OnceLock<Survey>>,
    jumps: Arc<JumpCache>,
}

impl Grid {
    /// A grid with its ends in opposite corners.
    fn new(mut cells: Cells, format: Format) -> Self {
        cells.shade_weights();
        let goal = Point { x: cells.layout.width - 1, y: cells.layout.height - 1 };
        let (start, survey) = (Point { x: 0, y: 0 }, Arc::default());
        let moves = if format == Format::Map { Moves::Eight } else { Moves::Four };
        let (end_lists, passed_over, jumps) = Default::default();
        Self {
            cells: Arc::new(cells),
            format,
            start,
            goal,
            end_lists,
            moves,
            passed_over,
            survey,
            jumps,
        }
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
        self.moves
    }

    /// The titles, labels and code that stood around the grid in its text; a few of each kind.
    ///
    /// ```
    /// # use pathscope::{Grid, PassedOverKind};
    /// let grid = Grid::parse("a,b\n1,2")?;
    /// assert_eq!(grid.passed_over()[0].kind, PassedOverKind::ColumnLabels);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// The same cells with another default start and goal. An end on a wall has no path.
    ///
    /// ```
    /// # use pathscope::{Grid, Point};
    /// let maze = Grid::parse("S..E")?.with_ends(Point { x: 2, y: 0 }, Point { x: 0, y: 0 })?;
    /// assert_eq!(maze.to_text(), "E.S.\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn with_ends(&self, start: Point, goal: Point) -> Result<Self> {
        self.node(start).and(self.node(goal))?;
        Ok(Self { start, goal, end_lists: EndLists::default(), ..self.clone() })
    }

    /// The same cells with other default moves.
    pub fn with_moves(&self, moves: Moves) -> Self {
        Self { moves, ..self.clone() }
    }

    /// The cost of entering a cell or, among heights, its height from 1 for `a` to 26 for `z`. It is
    /// `None` for a wall or a point outside the grid.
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
        cost.map(|cost| self.check_value(cost)).transpose()?;
        let mut cells = Cells::clone(&self.cells);
        for &point in points {
            self.node(point)?;
            cells.set(point, cost);
        }
        cells.shade_weights();
        let (survey, jumps) = Default::default();
        Ok(Self { cells: Arc::new(cells), survey, jumps, ..self.clone() })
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
