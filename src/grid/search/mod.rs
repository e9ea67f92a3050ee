//! Searching a grid: its moves, and the fastest way to take each kind of search's steps.

mod dial;
pub(super) mod graph;
mod lanes;
mod level;
mod octile;
mod offers;
mod runs;
mod sites;

pub use graph::GridGraph;
pub(super) use octile::Octile;

use super::{
    Direction, Directions, Grid, Moves, Point, RuleCause, States, Straight, Targets, WALL, jump,
};
use crate::error::Result;
use crate::network::GraphCause;
use crate::search::{
    Algorithm, Cost, Graph, Inspection, Node, Query, RadixQueue, Route, Run, Search,
};
use crate::trace::Fold;
use dial::Dial;
use graph::{Diagonals, Rules};
use lanes::Lanes;
use level::LevelAStar;
use offers::FirstOffers;
use runs::Runs;
use serde::Deserialize;
use std::sync::Arc;

/// What to search for. Anything left out comes from the grid.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Dijkstra, unless given.
    pub algorithm: Option<Algorithm>,
    /// What A* multiplies its estimate by, from 0 to 1,000. Above 1 it may miss the cheapest path.
    pub weight: Option<f64>,
    /// Where the path starts. In Rust, several starts are given by `Grid::with_starts`.
    #[cfg_attr(feature = "bindings", tsify(type = "Point | Point[]"))]
    pub start: Option<Point>,
    /// Where it ends.
    #[cfg_attr(feature = "bindings", tsify(type = "Point | Point[]"))]
    pub goal: Option<Point>,
    /// Whether the start cell's cost is paid too. It is not, unless given.
    pub count_start: Option<bool>,
    /// Eight for a Moving AI map and otherwise four, unless given.
    pub moves: Option<Moves>,
    /// What each quarter turn costs. Any facing is free at the goal.
    pub turn_cost: Option<u32>,
    /// The way in which the path faces at the start, if turns have a cost. Any is free, unless given.
    pub facing: Option<Direction>,
    /// The least and the most cells between two turns.
    pub straight: Option<Straight>,
    /// How far up one move may go, on a grid of heights. It is 1, unless given.
    pub climb: Option<u32>,
    /// The directions in which a path may not move.
    #[cfg_attr(feature = "bindings", tsify(type = "Direction[]"))]
    pub without: Option<Directions>,
}

impl Grid {
    /// Starts a lazy search. A given start or goal must be an open cell of the grid.
    pub fn steps(&self, options: &Options) -> Result<Search<GridGraph>> {
        match options.algorithm {
            Some(Algorithm::BellmanFord) => return Err(GraphCause::GraphsOnly.into()),
            Some(Algorithm::Jps) if self.is_ruled(options) => {
                return Err(RuleCause::JumpsNeedPlainRules.into());
            }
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
        let sides = Rules::ALL_SIDES & !options.without.unwrap_or_default().0;
        Rules { sides, ..Rules::of(options.moves.unwrap_or(self.moves())) }
    }

    pub(super) fn query(&self, options: &Options, rules: Rules) -> Result<Query<GridGraph>> {
        self.check_rules(options)?;
        let starts = self.end_cells(options.start, self.starts())?;
        let goals = self.end_cells(options.goal, self.goals())?;
        let algorithm = options.algorithm.unwrap_or_default();
        let mut graph = GridGraph::new(self, rules, algorithm, States::of(self, options, &starts));
        if goals.len() > 1 {
            let points = goals.iter().map(|&goal| graph.place(goal));
            graph.targets = Some(Arc::new(Targets::of(points)));
        }
        let sites = self.cells.layout.len as Node;
        let layers = 0..graph.node_count() as Node / sites;
        let paid = |cell| match options.count_start {
            Some(true) => Cost::from(graph.price(cell)) * graph.unit(),
            _ => 0,
        };
        let (mut sources, mut ends) = (Vec::new(), Vec::new());
        for layer in layers {
            if graph.states.as_ref().is_none_or(|states| states.starts_in(layer)) {
                sources.extend(starts.iter().map(|&cell| (cell + layer * sites, paid(cell))));
            }
            ends.extend(goals.iter().map(|cell| cell + layer * sites));
        }
        let mut query = Query::new(graph, sources[0].0, ends[0], algorithm);
        query.set_ends(sources, ends);
        if self.cells.is_wall(starts[0]) {
            // Even a goal in the same cell is out of reach.
            query.goal = None;
            query.algorithm = if algorithm.is_two_way() { Algorithm::Dijkstra } else { algorithm };
        }
        query.block_edges = query.many.is_none().then_some(GridGraph::greatest_at_sources);
        query.jumps = (algorithm == Algorithm::Jps).then_some(GridGraph::jumps_from as _);
        query.passes_over =
            if algorithm == Algorithm::Jps { GridGraph::jumped_over } else { GridGraph::crossed };
        query.sites = |graph| graph;
        Ok(query)
    }

    /// Starts the fastest space that applies. All of Dijkstra's take the same steps.
    pub(super) fn begin(query: Query<GridGraph>) -> Search<GridGraph> {
        let (grid, rules) = (&query.graph.grid, query.graph.rules);
        let cells = (grid.width() * grid.height()) as usize;
        if query.algorithm == Algorithm::Jps {
            jump::begin(query)
        } else if let Some(level) = LevelAStar::new(&query) {
            Search::in_space(level, query, cells)
        } else if query.algorithm != Algorithm::Dijkstra
            || rules.pays_on_exit
            || grid.cells.is_wall(query.graph.cell(query.start))
        {
            Search::expecting(cells, query)
        } else if let Some(runs) = Runs::new(&query) {
            Search::in_space(runs, query, 2 * cells)
        } else if query.graph.states.is_some() {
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

    /// The same, once for each front, and each heading, with which the search ever reaches the cell.
    pub fn inspect_fronts(&self, point: Point, taken: usize) -> Result<Vec<Inspection<Point>>> {
        let fold = Fold::new(self, self.grid().cells.layout.len);
        Ok(fold.inspect(self.grid().node(point)?, taken, &|node| self.query().place(node)))
    }
}
