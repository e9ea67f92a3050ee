//! The two questions about a step: which node is taken, and what each neighbour becomes.

use crate::network::SearchedGraph;
use crate::search::{Offer, Run, Verdict};
use serde::Serialize;

/// How good an answer a node is to “Which is taken next?”
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Its key is the least in the queue, alone or in a tie.
    Right,
    /// It is in the queue, with a greater key.
    Later,
    /// It has no distance yet.
    Unreached,
    /// It has left the queue.
    Gone,
}

/// A node as an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Choice {
    /// Its name.
    pub node: String,
    /// Its [key](crate::search::Queued::key), if it is in the queue.
    pub key: Option<f64>,
    /// Whether it is right, or why not.
    pub mark: Mark,
}

/// What a neighbour becomes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Update {
    /// The cheapest offer that it gets.
    pub offer: Offer<String>,
    /// Its distance after the step.
    pub distance: f64,
}

/// The answers for one step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Exercise {
    /// Every node.
    pub choices: Vec<Choice>,
    /// The one of the right choices that this run takes.
    pub node: String,
    /// Its distance.
    pub distance: f64,
    /// Each of its neighbours that is not settled.
    pub updates: Vec<Update>,
}

impl Run<SearchedGraph> {
    /// The answers for the step that follows `taken` others. There are none at the end, for a
    /// bidirectional search, or for a graph of more than 100 nodes.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions, Mark};
    ///
    /// let run = Graph::parse("S -> A 1\nS -> B 1\nB -> T 2")?.search(&GraphOptions::default())?;
    /// let marks: Vec<Mark> = run.exercise(1).unwrap().choices.iter().map(|it| it.mark).collect();
    /// assert_eq!(marks, [Mark::Gone, Mark::Right, Mark::Right, Mark::Unreached]);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn exercise(&self, taken: usize) -> Option<Exercise> {
        let trace = (self.is_for_class() && !self.query().is_two_way()).then(|| self.trace())?;
        let explanation = trace.explain(taken, &|node| self.name(node))?;
        let choice = |node| {
            let label = trace.label(node, taken);
            let waiting = label.filter(|label| !label.is_closed);
            let key = waiting.map(|label| trace.shown_key(node, label.distance, taken));
            let mark = match (label, key) {
                (None, _) => Mark::Unreached,
                (_, None) => Mark::Gone,
                (_, Some(key)) if key == explanation.key => Mark::Right,
                _ => Mark::Later,
            };
            Choice { node: self.name(node), key, mark }
        };
        let choices = self.graph().named().nodes().map(choice).collect();

        let mut updates: Vec<Update> = Vec::new();
        let offers = explanation.offers.into_iter().zip(trace.relaxed(taken));
        for (mut offer, (next, _)) in offers.filter(|(offer, _)| offer.verdict != Verdict::Settled)
        {
            let distance = trace.measure(trace.label(next, taken + 1)?.distance);
            match updates.iter_mut().find(|update| update.offer.place == offer.place) {
                Some(first) if offer.total < first.offer.total => {
                    offer.previous = first.offer.previous;
                    offer.verdict =
                        if offer.previous.is_none() { Verdict::New } else { offer.verdict };
                    first.offer = offer;
                }
                Some(_) => {}
                None => updates.push(Update { offer, distance }),
            }
        }
        Some(Exercise {
            choices,
            node: explanation.step.place,
            distance: explanation.step.distance,
            updates,
        })
    }
}
