//! Searching a grid: its moves, and the fastest way to take each kind of search's steps.

mod dial;
pub(super) mod graph;
mod lanes;
mod offers;
mod sites;

pub use graph::GridGraph;

use super::{Grid, Moves, Point, WALL, jump};
use crate::error::Result;
use crate::network::GraphCause;
use crate::search::{Algorithm, Graph, Inspection, Query, RadixQueue, Route, Run, Search};
use crate::trace::Fold;
use dial::Dial;
use graph::{Diagonals, Rules};
use lanes::Lanes;
use offers::FirstOffers;
use serde::Deserialize;

/// What to search for. Anything left out comes from the grid.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Dijkstra, unless given.
    pub algorithm: Option<Algorithm>,
    /// What A* multiplies its estimate by, from 0 to 1,000. Above 1 it may miss the cheapest path.
    pub weight: Option<f64>,
    /// Where the path starts.
    pub start: Option<Point>,
    /// Where it ends.
    pub goal: Option<Point>,
    /// Whether the start cell's cost is paid too. It is not, unless given.
    pub count_start: Option<bool>,
    /// Eight for a Moving AI map and otherwise four, unless given.
    pub moves: Option<Moves>,
}

impl Grid {
    /// Starts a lazy search. A given start or goal must be an open cell of the grid.
    pub fn steps(&self, options: &Options) -> Result<Search<GridGraph>> {
        match options.algorithm {
            Some(Algorithm::BellmanFord) => return Err(GraphCause::GraphsOnly.into()),
            Some(Algorithm::Jps) => self.check_jumps(options.moves.unwrap_or(self.moves()))?,
            _ => {}
        }
        let query =
            self.query(options, self.rules(options))?.weighted(options.weight.unwrap_or(1.0));
        query.check_algorithm()?;
        Ok(Self::begin(query))
    }

    /// Runs a search to its end, recording every step.
    pub fn search(&self, options: &Options) -> Result<Run<GridGraph>> {
        self.steps(options)?.try_finish()
    }

    /// A path and its cost, without keeping the steps.
    ///
    /// ```
    /// # use pathscope::{Grid, Options};
    /// let route = Grid::parse("19\n11")?.route(&Options::default())?;
    /// assert_eq!((route.cost, route.path.len()), (Some(2.0), 3));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn route(&self, options: &Options) -> Result<Route<Point>> {
        Ok(self.search(options)?.route())
    }

    pub(super) fn rules(&self, options: &Options) -> Rules {
        Rules::of(options.moves.unwrap_or(self.moves()))
    }

    pub(super) fn query(&self, options: &Options, rules: Rules) -> Result<Query<GridGraph>> {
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
            query.goal = None;
            query.algorithm = if algorithm.is_two_way() { Algorithm::Dijkstra } else { algorithm };
        }
        query.start_cost = start_cost;
        query.block_edges = Some(GridGraph::greatest_at_sources);
        query.jumps = (algorithm == Algorithm::Jps).then_some(jump::JUMPS);
        query.sites = |graph| graph;
        Ok(query)
    }

    /// Starts the fastest space that applies. All of Dijkstra's take the same steps.
    pub(super) fn begin(query: Query<GridGraph>) -> Search<GridGraph> {
        let (grid, rules) = (&query.graph.grid, query.graph.rules);
        let cells = (grid.width() * grid.height()) as usize;
        if query.algorithm == Algorithm::Jps {
            jump::begin(query)
        } else if query.algorithm != Algorithm::Dijkstra
            || rules.pays_on_exit
            || grid.cells.is_wall(query.start)
        {
            Search::new(query)
        } else if let Some(dial) = Dial::new(&query) {
            Search::in_space(dial, query, cells)
        } else if rules.diagonals == Diagonals::Octile && grid.cost_range() == (1, 1) {
            Search::in_space(FirstOffers::<Lanes>::new(&query), query, cells)
        } else {
            Search::in_space(FirstOffers::<RadixQueue>::new(&query), query, cells)
        }
    }
}

impl Run<GridGraph> {
    /// The grid that was searched.
    pub fn grid(&self) -> &Grid {
        &self.graph().grid
    }

    /// One cell after `taken` steps, with its history. In a bidirectional search it is the cell as
    /// the first front to settle it sees it or, if neither does, the first to reach it.
    pub fn inspect(&self, point: Point, taken: usize) -> Result<Inspection<Point>> {
        Ok(Inspection::foremost(self.inspect_fronts(point, taken)?))
    }

    /// The same, once for each front that ever reaches the cell.
    pub fn inspect_fronts(&self, point: Point, taken: usize) -> Result<Vec<Inspection<Point>>> {
        let fold = Fold::new(self, self.graph().node_count());
        Ok(fold.inspect(self.grid().node(point)?, taken, &|node| self.query().place(node)))
    }
}
