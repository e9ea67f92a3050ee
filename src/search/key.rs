//! The key that orders a query's open list, and what the query can promise about its answer.

use super::algorithm::{Hazards, Improves};
use super::{Algorithm, Cost, Graph, Length, Node, Query};
use crate::error::Cause;

/// How far a graph's estimate can be trusted.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(crate) enum Estimate {
    /// It falls by at most an edge's cost along that edge.
    Consistent,
    /// It is never too high.
    Admissible,
    Unchecked,
}

const GREATEST_WEIGHT: f64 = 1000.0;

/// A weighted key counts in thousandths, so that 1.5 times an estimate of 3 is 4.5.
const KEY_PARTS: Length = 1000;

/// A unit that is at least this fine needs no parts.
const FINE_UNIT: Cost = 1_000_000;

/// With a unit this fine, lengths fill their word. So a weighted key drops its lowest bits instead.
const CROWDED_UNIT: Cost = 1 << 40;
const SPARED_BITS: u32 = 10;

impl<G: Graph> Query<G> {
    /// Scales A*'s estimate by a weight from 0 to 1,000. Above 1 the search is usually shorter, and
    /// its path may cost up to that many times the least.
    ///
    /// ```
    /// use pathscope::search::{Algorithm, Query, from_fn};
    ///
    /// let roads = [vec![(1, 1), (2, 3)], vec![(2, 1)], vec![]];
    /// let graph = from_fn(3, |node| roads[node as usize].clone())
    ///     .with_estimate(|node, goal| (goal - node).into());
    /// let run = Query::new(graph, 0, 2, Algorithm::AStar).weighted(3.0).run()?;
    /// assert_eq!((run.cost(), run.best_cost()), (Some(3.0), Some(2.0)));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn weighted(mut self, weight: f64) -> Self {
        self.weight = weight;
        self
    }

    /// Refuses a weight or an algorithm that does not fit.
    pub(crate) fn check_algorithm(&self) -> Result<(), Cause> {
        let is_allowed =
            self.algorithm == Algorithm::AStar && (0.0..=GREATEST_WEIGHT).contains(&self.weight);
        if self.is_weighted() && !is_allowed {
            Err(Cause::BadEstimateWeight)
        } else if self.is_two_way() && self.has_negative_edge() {
            Err(Cause::NegativeEdge)
        } else if self.algorithm == Algorithm::Jps && self.jumps.is_none() {
            Err(Cause::JumpsNeedGrid)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn is_weighted(&self) -> bool {
        self.weight != 1.0
    }

    #[inline]
    pub(crate) fn has_negative_edge(&self) -> bool {
        self.bias > 0
    }

    /// The signed length of an edge that the graph gives as `cost`.
    #[inline]
    pub(crate) fn length(&self, cost: Cost) -> Length {
        cost as Length - self.bias as Length
    }

    #[inline]
    fn hazards(&self) -> Hazards {
        Hazards {
            has_negative_edge: self.has_negative_edge(),
            is_inflated: self.weight > 1.0,
            is_unchecked: self.trust == Estimate::Unchecked,
        }
    }

    #[inline]
    pub(crate) fn improves(&self) -> Improves {
        self.algorithm.improves(self.hazards())
    }

    pub(crate) fn reopens(&self) -> bool {
        self.improves() == Improves::Everything && !self.is_monotone()
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.algorithm.is_exact(self.hazards())
    }

    /// Whether keys never fall and each node settles once, as a radix queue and a derived trace need.
    pub(crate) fn is_monotone(&self) -> bool {
        let is_steady = self.trust == Estimate::Consistent && !self.is_weighted();
        self.is_exact() && self.algorithm.settles() && (is_steady || !self.algorithm.is_informed())
    }

    /// How many of a key make one of a length.
    #[inline]
    fn key_parts(&self) -> Length {
        if self.is_weighted() && self.graph.unit() < FINE_UNIT { KEY_PARTS } else { 1 }
    }

    #[inline]
    fn key_shift(&self) -> u32 {
        if self.weight > 1.0 && self.graph.unit() >= CROWDED_UNIT { SPARED_BITS } else { 0 }
    }

    /// What the open list is ordered by, unless the algorithm goes in rounds.
    #[inline]
    pub(crate) fn key(&self, node: Node, distance: Length) -> Length {
        let so_far = if self.algorithm.counts_distance() { distance } else { 0 };
        let rest = self.estimate(node) as Length;
        if !self.is_weighted() {
            return so_far.saturating_add(rest);
        }
        let (parts, shift) = (self.key_parts(), self.key_shift());
        let (so_far, rest) = (so_far >> shift, rest >> shift);
        let rest = (rest as f64 * self.weight * parts as f64).round() as Length;
        so_far.saturating_mul(parts).saturating_add(rest)
    }

    /// A key as users see it.
    pub(crate) fn measure_key(&self, key: Length) -> f64 {
        super::measure(key, self.graph.unit() as Length * self.key_parts())
            * f64::from(1 << self.key_shift())
    }
}
