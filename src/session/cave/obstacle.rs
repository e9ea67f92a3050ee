//! Why A* or a bidirectional search saves little over Dijkstra on a grid.

use super::terms::Terms;
use crate::grid::GridGraph;
use crate::search::{Algorithm, Run};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Obstacle {
    /// A* must assume the `least` cost of a cell, where the best path pays a `mean`.
    WeakEstimate { least: u32, mean: f64 },
    /// Two fronts from opposite corners cover most of the grid before they meet.
    FarCorners,
}

impl Obstacle {
    pub(super) fn of(runs: &[&Run<GridGraph>], terms: &Terms) -> Option<Self> {
        /// A saving below this is worth explaining.
        const SLIGHT: f64 = 0.25;
        let by = |algorithm| runs.iter().find(|run| run.trace().algorithm() == algorithm);
        let plain = by(Algorithm::Dijkstra).filter(|_| !terms.grid.is_ruled(&terms.options))?;
        let saves_little =
            |run: &&&Run<_>| (run.len() as f64) > (1.0 - SLIGHT) * plain.len() as f64;
        if let Some(astar) = by(Algorithm::AStar).filter(|run| run.is_exact()).filter(saves_little)
        {
            let (trace, (least, greatest)) = (astar.trace(), astar.grid().cost_range());
            let estimate = trace.measure(trace.estimate(trace.ends().0));
            let mean = f64::from(least) * astar.cost()? / estimate;
            return (least < greatest && estimate > 0.0 && mean > f64::from(least))
                .then_some(Self::WeakEstimate { least, mean });
        }
        by(Algorithm::Bidirectional).filter(saves_little)?;
        let ([start, goal], [width, height]) = (terms.actual_ends(), terms.size());
        let spans = |apart: u32, side: u32| 4 * (apart + 1) >= 3 * side;
        let are_far =
            spans(start.x.abs_diff(goal.x), width) && spans(start.y.abs_diff(goal.y), height);
        are_far.then_some(Self::FarCorners)
    }
}
