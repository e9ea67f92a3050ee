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
    /// It beat the distance of a neighbour that had left the queue, and so put it back.
    Reopened,
    /// It beat the neighbour's distance, but the algorithm does not take such an offer.
    PassedOver,
}

impl Verdict {
    /// Whether the offer became the node's label.
    pub(crate) fn is_accepted(self) -> bool {
        matches!(self, Self::New | Self::Better | Self::Reopened)
    }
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
    /// The estimate of the rest, before any weight; 0 if the algorithm has none.
    pub estimate: f64,
    /// The [key](super::Queued::key) for which it was chosen.
    pub key: f64,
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
            let (before, earlier) = (self.label(next, index), accepted.get(&next).copied());
            let previous = earlier.or(before.map(|label| label.distance));
            let had_left = next == node || before.is_some_and(|label| label.is_closed);
            let is_taken = after.is_some_and(|label| label.since as usize == index + 1);
            let verdict = match previous {
                None => Verdict::New,
                Some(previous) if total < previous => match is_taken {
                    true if had_left && earlier.is_none() => Verdict::Reopened,
                    true => Verdict::Better,
                    false => Verdict::PassedOver,
                },
                Some(_) if self.algorithm().settles() && self.settling(next) as usize <= index => {
                    Verdict::Settled
                }
                Some(_) => Verdict::NoBetter,
            };
            if verdict.is_accepted() {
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
            key: self.shown_key(node, distance, index),
            reached_goal: index + 1 == self.len() && matches!(self.ending(), Some(Ending::Goal(_))),
        })
    }
}
