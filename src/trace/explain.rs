//! Why a step happened and what it did.

use super::{Step, Trace};
use crate::search::{Ending, Node};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// What became of an offer to a neighbour.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The neighbour had not been reached before.
    New,
    /// It beat the neighbour's distance.
    Better,
    /// It did not beat the neighbour's distance.
    NoBetter,
    /// The neighbour's distance was already final.
    Settled,
}

/// One relaxed edge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Offer<P> {
    /// The neighbour.
    pub place: P,
    /// The edge's cost.
    pub cost: f64,
    /// The settled node's distance plus `cost`.
    pub total: f64,
    /// The neighbour's distance before this offer.
    pub previous: Option<f64>,
    /// What became of the offer.
    pub verdict: Verdict,
}

/// A step with its arithmetic.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation<P> {
    /// The step itself.
    #[cfg_attr(feature = "bindings", tsify(type = "Settled<P>"))]
    pub step: Step<P>,
    /// A*'s estimate of the rest; otherwise 0.
    pub estimate: f64,
    /// Whether it settled the goal, and so made no offers.
    pub reached_goal: bool,
    /// The edges it relaxed, in order.
    pub offers: Vec<Offer<P>>,
}

impl dyn Trace + '_ {
    /// Explains step `index`, with each node as `place` gives it.
    pub fn explain<P>(&self, index: usize, place: &dyn Fn(Node) -> P) -> Option<Explanation<P>> {
        let (node, distance) = (index < self.len()).then(|| self.expansion(index))?;
        // Of several edges to one node, each must beat those before it.
        let mut accepted = FxHashMap::default();
        let offers = self.relaxed(index).into_iter().map(|(next, cost)| {
            let (total, after) = (distance + cost, self.label(next, index + 1));
            let before = || self.label(next, index).map(|label| label.distance);
            let previous = accepted.get(&next).copied().or_else(before);
            let is_taken = after.is_some_and(|label| label.since as usize == index + 1);
            let verdict = match previous {
                None => Verdict::New,
                Some(previous) if is_taken && total < previous => Verdict::Better,
                Some(_) if after.is_some_and(|label| label.is_closed) => Verdict::Settled,
                Some(_) => Verdict::NoBetter,
            };
            if matches!(verdict, Verdict::New | Verdict::Better) {
                accepted.insert(next, total);
            }
            Offer {
                place: place(next),
                cost: self.measure(cost),
                total: self.measure(total),
                previous: previous.map(|previous| self.measure(previous)),
                verdict,
            }
        });
        Some(Explanation {
            offers: offers.collect(),
            step: Step::of(self, index, place),
            estimate: self.measure(self.estimate(node)),
            reached_goal: index + 1 == self.len() && matches!(self.ending(), Some(Ending::Goal(_))),
        })
    }
}
