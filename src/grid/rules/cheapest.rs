//! Every cell that lies on any cheapest path.
//!
//! One search gives each state's distance. An edge is tight if it accounts exactly for the distance
//! at its head, and the cheapest paths are those that follow tight edges back from the nearest goals.

use crate::error::Result;
use crate::grid::{Grid, GridGraph, Options, Point};
use crate::search::{Cost, Graph, Node, Query, Run};
use fixedbitset::FixedBitSet;

impl Grid {
    /// The cells that lie on any cheapest path, in reading order; none if there is no path. The
    /// algorithm makes no difference. A detour that costs nothing counts as part of a path.
    ///
    /// ```
    /// # use pathscope::{Grid, Options};
    /// assert_eq!(Grid::parse("119\n111")?.cheapest_cells(&Options::default())?.len(), 5);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn cheapest_cells(&self, options: &Options) -> Result<Vec<Point>> {
        let (layout, cells) = (&self.cells.layout, self.search_plainly(options)?.cheapest_sites());
        Ok(layout.points().filter(|&point| cells[layout.node(point) as usize]).collect())
    }

    pub(crate) fn search_plainly(&self, options: &Options) -> Result<Run<GridGraph>> {
        self.search(&Options { algorithm: None, weight: None, ..*options })
    }
}

impl Run<GridGraph> {
    /// A bit for each place in the grid's array. The run is a finished one, by Dijkstra.
    pub(crate) fn cheapest_sites(&self) -> FixedBitSet {
        let (query, graph) = (self.query(), self.graph());
        let mut sites = FixedBitSet::with_capacity(graph.grid.cells.layout.len);
        let Some(best) = self.whole_cost() else { return sites };
        let last = self.ties_with(best);
        let distance = |state| self.settled_cost(state).or(last[state as usize].then_some(best));
        let mut seen = FixedBitSet::with_capacity(graph.node_count());
        let mut waiting: Vec<Node> =
            query.goals().filter(|&goal| distance(goal).is_some()).collect();
        seen.extend(waiting.iter().map(|&goal| goal as usize));
        while let Some(state) = waiting.pop() {
            sites.insert(graph.cell(state) as usize);
            let own = distance(state);
            graph.edges_to(state, |source, cost| {
                if distance(source).map(|before| before + cost) == own {
                    sites.extend(
                        graph
                            .crossed(source, state)
                            .into_iter()
                            .map(|(cell, _)| graph.cell(cell) as usize),
                    );
                    waiting.extend((!seen.put(source as usize)).then_some(source));
                }
            });
        }
        sites
    }

    /// The states as far as the goal that the search stopped short of, since it had found that.
    fn ties_with(&self, best: Cost) -> FixedBitSet {
        let (trace, query): (_, &Query<GridGraph>) = (self.trace(), self.query());
        let is_tied = |&state: &Node| {
            trace.label(state, self.len()).is_some_and(|label| label.distance as Cost == best)
        };
        let mut waiting = trace.open_nodes(self.len());
        waiting.retain(is_tied);
        waiting.push(trace.expansion(self.len() - 1).0);
        let mut tied = FixedBitSet::with_capacity(query.node_count());
        while let Some(state) = waiting.pop() {
            if !tied.put(state as usize) {
                query.edges_from(state, |next, cost| waiting.extend((cost == 0).then_some(next)));
            }
        }
        tied
    }
}
