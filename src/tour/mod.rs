//! The best route through a hand of cards in a travel board game.
//!
//! Tickets are limited over the whole trip, so the cheapest way from one card to the next is not
//! one number but one for each count of tickets. A search from each card over (city, tickets
//! used) gives those legs, and the board keeps them. Dynamic programming over (cards seen, last
//! card, tickets used) then finds the order, and how to share the tickets among the legs.

mod board;
mod board_file;
mod choice;
mod game;
mod hands;
mod layout;
mod legs;
mod moves;
mod names;
mod network;
mod options;
mod ordering;
mod preselect;
mod story;

pub use board::{Board, City, Road, Train};
pub use choice::{Arrival, Choice, CostsFrom, Leg};
pub use game::{Game, Play};
pub use layout::Chart;
pub use moves::{Mode, Move, Waypoint};
pub use network::{Network, Stop};
pub use options::{Method, Objective, TourOptions};
pub use story::{Candidate, Moment, Story};

use crate::error::{Cause, Result};
use crate::search::Cost;
use legs::DistanceTable;
use options::Terms;
use ordering::{Ordering, UNREACHABLE};
use std::sync::Arc;

/// The most cards in a hand.
pub const MAX_CARDS: usize = 16;

/// The most train tickets for a trip.
pub const MAX_TICKETS: u32 = 8;

/// A solved hand. A clone shares its memory.
#[derive(Clone)]
pub struct Tour {
    board: Board,
    terms: Terms,
    cards: Vec<usize>,
    /// The fixed first city: the start or, on a round trip, any card.
    anchor: Option<usize>,
    /// The fixed last city, on a round trip.
    home: Option<usize>,
    distances: Arc<DistanceTable>,
    ordering: Arc<Ordering>,
}

impl Board {
    /// The best route through `cards`, named as people type them. A repeated card counts once.
    ///
    /// Takes O(2ⁿ n² t) for n cards and t tickets, once the board has searched from each card.
    ///
    /// ```
    /// use pathscope::{Board, TourOptions};
    ///
    /// let tour = Board::ukraine().tour(&["Lviv", "Луцьк"], &TourOptions::default())?;
    /// assert_eq!(tour.cost(), 3.0);
    /// assert_eq!(tour.moves().len(), 1);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn tour(&self, cards: &[impl AsRef<str>], options: &TourOptions) -> Result<Tour> {
        Tour::through(self, self.hand(cards)?, self.terms(options)?)
    }
}

impl Tour {
    fn through(board: &Board, cards: Vec<usize>, terms: Terms) -> Result<Self> {
        let tour = Self::solve(board, cards, terms);
        let Some(card) = tour.ordering.card_left_out() else { return Ok(tour) };
        Err(Cause::Unreachable { city: board.name_of(tour.cards[card]) }.into())
    }

    fn solve(board: &Board, cards: Vec<usize>, terms: Terms) -> Self {
        let distances = match terms.method {
            Method::Exact => board.distance_table(terms.objective, terms.tickets),
            Method::Preselect => Arc::new(preselect::distance_table(board, &cards, terms)),
        };
        let anchor = terms.start.or(terms.round_trip.then_some(cards[0]));
        let home = terms.home.or(anchor).filter(|_| terms.round_trip);
        let free = [0; ordering::LANES];
        let ordering = Ordering::solve(ordering::Legs {
            tickets: distances.network.tickets(),
            opening: cards
                .iter()
                .map(|&to| anchor.map_or(free, |from| distances.leg(from, to)))
                .collect(),
            closing: cards
                .iter()
                .map(|&from| home.map_or(free, |to| distances.leg(from, to)))
                .collect(),
            between: (0..cards.len().pow(2))
                .map(|pair| distances.leg(cards[pair / cards.len()], cards[pair % cards.len()]))
                .collect(),
        });
        let (board, ordering) = (board.clone(), Arc::new(ordering));
        Self { board, terms, cards, anchor, home, distances, ordering }
    }

    /// A cost in steps or turns, unless there is no way.
    fn finite(&self, cost: Cost) -> Option<f64> {
        (cost < UNREACHABLE).then(|| self.distances.network.measure(cost))
    }

    /// The board that the tour is on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cards, as indexes into [`Board::cities`].
    pub fn cards(&self) -> &[usize] {
        &self.cards
    }

    /// The trip's steps or expected turns.
    pub fn cost(&self) -> f64 {
        match self.ordering.best(self.ordering.tickets()) {
            UNREACHABLE => f64::INFINITY,
            // Its search adds a trifle to each ride to break ties, so count the moves instead.
            _ if self.terms.method == Method::Preselect => {
                self.moves().last().map_or(0.0, |last| last.total)
            }
            best => self.distances.network.measure(best),
        }
    }

    /// The trip, move by move. Of the best trips, it is one that spends the fewest tickets.
    pub fn moves(&self) -> Vec<Move> {
        self.distances.moves(&self.board, &self.stops(), self.terms.tickets)
    }

    /// Every city on the trip in order, and how it is reached.
    pub fn waypoints(&self) -> Vec<Waypoint> {
        self.distances.waypoints(&self.stops())
    }

    /// Every city on the trip in order, with the tickets counted against it so far.
    fn stops(&self) -> Vec<Stop> {
        let (visits, closing_tickets) = self.ordering.best_order();
        let targets = visits.iter().map(|&(card, tickets)| (self.cards[card], tickets));
        let home = self.home.map(|city| (city, closing_tickets));
        let mut trip =
            vec![Stop { city: self.anchor.unwrap_or(self.cards[visits[0].0]), tickets: 0 }];
        for (to, tickets) in targets.chain(home) {
            let leg = self.distances.route(trip[trip.len() - 1], to, tickets);
            trip.extend(&leg[1..]);
        }
        trip
    }

    /// The least cost with no tickets, with one, and so on up to `most`; `None` where there is no trip.
    pub fn costs_by_tickets(&self, most: u32) -> Vec<Option<f64>> {
        let terms = Terms { tickets: most.min(MAX_TICKETS), method: Method::Exact, ..self.terms };
        let covers = self.terms.method == Method::Exact && self.terms.tickets >= terms.tickets;
        let other = (!covers).then(|| Self::solve(&self.board, self.cards.clone(), terms));
        let tour = other.as_ref().unwrap_or(self);
        let best = (0..=terms.tickets as usize).map(|tickets| tour.ordering.best(tickets));
        best.map(|cost| tour.finite(cost)).collect()
    }
}
