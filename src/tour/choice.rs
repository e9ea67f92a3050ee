//! What the ordering sees at one step: the table of costs between cards, and its choice from it.
//!
//! The best route through a set of cards to one of them extends the best route through the rest.
//! So there is an option for each card that could come just before, and the least total wins.

use super::Tour;
use super::legs::tickets_spent;
use super::ordering::{State, UNREACHABLE};
use crate::bits::members;
use serde::Serialize;

/// The cheapest way from one card to another with some number of tickets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Leg {
    /// An index into [`Board::cities`](super::Board::cities).
    pub from: usize,
    /// Likewise.
    pub to: usize,
    /// The tickets that it spends.
    pub tickets: usize,
    /// Its steps or expected turns.
    pub cost: f64,
}

/// One way to reach the last card of a set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Arrival {
    /// The least cost through the other cards to the leg's start, with the tickets that it leaves.
    pub before: f64,
    /// The last leg.
    pub leg: Leg,
}

/// One step of the ordering.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Choice {
    /// The cities in the set of cards.
    pub seen: Vec<usize>,
    /// The one that comes last.
    pub last: usize,
    /// The best arrival from each other card of the set, where there is one.
    pub arrivals: Vec<Arrival>,
    /// The legs of the route that wins, with any from a fixed start or back to it.
    pub legs: Vec<Leg>,
}

/// A row of the table of costs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct CostsFrom {
    /// An index into [`Board::cities`](super::Board::cities).
    pub city: usize,
    /// To each card, the least cost within each number of tickets; `None` where there is no way.
    pub costs: Vec<Vec<Option<f64>>>,
}

impl Tour {
    pub(super) fn costs_from(&self, city: usize) -> CostsFrom {
        let costs = self.cards.iter().map(|&to| {
            let fares = self.distances.leg(city, to);
            fares[..=self.ordering.tickets()].iter().map(|&fare| self.finite(fare)).collect()
        });
        CostsFrom { city, costs: costs.collect() }
    }

    fn leg(&self, from: usize, to: usize, budget: usize) -> Option<Leg> {
        let fares = self.distances.leg(from, to);
        let tickets = tickets_spent(&fares, budget);
        Some(Leg { from, to, tickets, cost: self.finite(fares[budget])? })
    }

    pub(super) fn choice(&self, state: State) -> Choice {
        let last = self.cards[state.last];
        let arrivals = self.ordering.arrivals(state).filter_map(|(card, before, spent)| {
            let leg = self.leg(self.cards[card], last, spent)?;
            Some(Arrival { before: self.finite(before)?, leg })
        });
        let visits = self.visits_to(state);
        let legs = visits.windows(2).filter_map(|pair| self.leg(pair[0].0, pair[1].0, pair[1].1));
        Choice {
            seen: members(state.seen).map(|card| self.cards[card]).collect(),
            last,
            arrivals: arrivals.collect(),
            legs: legs.collect(),
        }
    }

    /// The cities of a state's best route, each with the tickets for the leg to it; none if the
    /// state has no route.
    pub(super) fn visits_to(&self, state: State) -> Vec<(usize, usize)> {
        if self.ordering.cost_of(state) == UNREACHABLE {
            return Vec::new();
        }
        let cards = self.ordering.order_of(state).into_iter();
        let cards = cards.map(|(card, tickets)| (self.cards[card], tickets));
        let home = self.home.zip(self.ordering.closing_tickets(state));
        let mut visits: Vec<_> =
            self.anchor.map(|city| (city, 0)).into_iter().chain(cards).chain(home).collect();
        visits.dedup_by_key(|&mut (city, _)| city);
        visits
    }
}
