//! How a tour was found, as one timeline: the searches, the ordering, and the trip.
//!
//! Nothing is solved again. The steps are read from the searches' records and the ordering's table.

use super::ordering::{State, UNREACHABLE};
use super::{Choice, CostsFrom, Network, Stop, Tour, Waypoint};
use crate::search::{Graph, Inspection, Node, Run};
use crate::trace::Fold;
use serde::Serialize;

/// An order for some of the cards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Candidate {
    /// The cities in order, with a fixed start or return if the trip has one.
    pub cities: Vec<usize>,
    /// Its least cost within the tickets.
    pub cost: f64,
}

/// The state of the timeline after some number of steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "phase", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Moment {
    /// The search from `source`, which starts after `offset` steps, has `taken` steps of its own.
    Search { source: usize, offset: usize, taken: usize },
    /// The best route through a set of `cards` to one of them, and the best of that size so far.
    Order { cards: usize, candidate: Option<Candidate>, best: Option<Candidate> },
    /// The trip has made `moves` moves.
    Travel { moves: usize },
}

/// A [`Tour`] laid out as steps.
pub struct Story {
    tour: Tour,
    /// The cities that were searched from.
    sources: Vec<usize>,
    /// Each state of the ordering, with the index of the best state of its size up to then.
    states: Vec<(State, usize)>,
    trip: Vec<Waypoint>,
}

impl Story {
    /// Lays out a tour.
    pub fn of(tour: Tour) -> Self {
        let start = tour.anchor.filter(|city| !tour.cards.contains(city));
        let sources = start.into_iter().chain(tour.cards.iter().copied()).collect();
        let mut best = (0, UNREACHABLE, 0);
        let rank = |(index, state): (usize, State)| {
            let (size, cost) = (state.seen.count_ones(), tour.ordering.cost_of(state));
            if size > best.0 || cost < best.1 {
                best = (size, cost, index);
            }
            (state, best.2)
        };
        let states = tour.ordering.states().enumerate().map(rank).collect();
        Self { sources, states, trip: tour.waypoints(), tour }
    }

    /// The trip that the last phase travels.
    pub fn trip(&self) -> &[Waypoint] {
        &self.trip
    }

    /// The recorded search from one of the cards or from the start.
    pub fn search_from(&self, source: usize) -> &Run<Network> {
        self.tour.distances.run(source)
    }

    /// The number of steps in each phase. The trip's first step is arriving at its first city.
    pub fn phase_lengths(&self) -> [usize; 3] {
        [
            self.sources.iter().map(|&source| self.search_from(source).len()).sum(),
            self.states.len(),
            self.trip.len(),
        ]
    }

    /// Pairs of a step count and the frontier's size then, over all the searches.
    pub fn frontier_sizes(&self) -> Vec<(usize, usize)> {
        let (mut sizes, mut offset) = (Vec::new(), 0);
        for run in self.sources.iter().map(|&source| self.search_from(source)) {
            sizes.extend(run.frontier_sizes().iter().map(|&(taken, size)| (offset + taken, size)));
            offset += run.len();
        }
        sizes
    }

    /// The state after `taken` steps.
    pub fn moment(&self, taken: usize) -> Moment {
        let mut offset = 0;
        for &source in &self.sources {
            let length = self.search_from(source).len();
            if taken <= offset + length {
                return Moment::Search { source, offset, taken: taken - offset };
            }
            offset += length;
        }
        let index = taken - offset - 1;
        match self.states.get(index) {
            Some(&(state, best)) => Moment::Order {
                cards: state.seen.count_ones() as usize,
                candidate: self.candidate(state),
                best: self.candidate(self.states[best].0),
            },
            None => Moment::Travel { moves: (index - self.states.len()).min(self.trip.len() - 1) },
        }
    }

    fn candidate(&self, state: State) -> Option<Candidate> {
        let cost = self.tour.finite(self.tour.ordering.cost_of(state))?;
        let cities = self.tour.visits_to(state).into_iter().map(|(city, _)| city);
        Some(Candidate { cities: cities.collect(), cost })
    }

    /// What the searches found: the costs from the start and from each card, to each card.
    pub fn costs(&self) -> Vec<CostsFrom> {
        self.sources.iter().map(|&source| self.tour.costs_from(source)).collect()
    }

    /// What the ordering chooses after `taken` steps, if that is in its phase.
    pub fn choice(&self, taken: usize) -> Option<Choice> {
        let index = taken.checked_sub(self.phase_lengths()[0] + 1)?;
        Some(self.tour.choice(self.states.get(index)?.0))
    }
}

impl Run<Network> {
    /// A city after `taken` steps, once for each number of tickets with which it is ever reached.
    pub fn inspect(&self, city: usize, taken: usize) -> Vec<Inspection<Stop>> {
        let network = self.graph();
        if city >= network.city_count() {
            return Vec::new();
        }
        let fold = Fold::new(self, network.city_count());
        let mut states = fold.inspect(city as Node, taken, &|node| network.place(node));
        states.retain(|inspection| !inspection.changes.is_empty());
        states
    }
}
