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
mod names;
mod network;
mod ordering;
mod preselect;
mod story;

pub use board::{Board, City, Road, Train};
pub use choice::{Arrival, Choice, CostsFrom, Leg};
pub use game::{Game, Play};
pub use layout::Chart;
pub use network::{Network, Stop};
pub use story::{Candidate, Moment, Story};

use crate::error::{Cause, Result};
use legs::DistanceTable;
use ordering::{Ordering, UNREACHABLE};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most cards in a hand.
pub const MAX_CARDS: usize = 16;

/// The most train tickets for a trip.
pub const MAX_TICKETS: u32 = 8;

/// What a tour makes least.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// Steps on the board.
    #[default]
    Steps,
    /// Expected turns, with a six-sided die.
    Turns,
}

/// How a tour is found.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The best route within the tickets.
    #[default]
    Exact,
    /// The published shortcut. It may be longer, or spend more tickets than a player has.
    Preselect,
}

/// The terms of a tour.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TourOptions {
    /// From 0 to 8; the board's own number unless given.
    pub tickets: Option<u32>,
    /// The city to start from; the best of the cards unless given.
    pub start: Option<String>,
    /// Whether the trip ends where it began.
    pub round_trip: Option<bool>,
    /// Steps, unless given.
    pub objective: Option<Objective>,
    /// Exact, unless given.
    pub method: Option<Method>,
}

/// A way to travel.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Along a road, for its steps.
    Road,
    /// By train, for one step and one ticket.
    Train,
}

/// One move between neighbouring cities.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Move {
    /// The name of the city left.
    pub from: String,
    /// The name of the city reached.
    pub to: String,
    /// How.
    pub by: Mode,
    /// Its length in steps.
    pub steps: u32,
    /// The trip's cost so far, in the objective's terms.
    pub total: f64,
    /// The tickets in hand afterwards. Only the preselect method can go below zero.
    pub tickets_left: i32,
}

/// A city on a trip.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Waypoint {
    /// An index into [`Board::cities`].
    pub city: usize,
    /// How it is reached; `None` for the first.
    pub by: Option<Mode>,
}

impl Waypoint {
    /// For each move of `trip`, how many of `cards` are visited before it, counting `played`.
    /// So the moves from one card to the next share a number.
    pub(crate) fn legs(cards: &[usize], played: &[Self], trip: &[Self]) -> Vec<usize> {
        let mut left = cards.to_vec();
        let mut visit = |stop: &Self| {
            left.retain(|&card| card != stop.city);
            cards.len() - left.len()
        };
        played.iter().for_each(|stop| _ = visit(stop));
        trip.windows(2).map(|pair| visit(&pair[0])).collect()
    }
}

/// [`TourOptions`], checked against a board.
#[derive(Clone, Copy)]
struct Terms {
    tickets: u32,
    start: Option<usize>,
    round_trip: bool,
    /// Where a round trip ends, if the player has already left it.
    home: Option<usize>,
    objective: Objective,
    method: Method,
}

/// A solved hand. A clone shares its memory.
#[derive(Clone)]
pub struct Tour {
    board: Board,
    terms: Terms,
    cards: Vec<usize>,
    /// The fixed first city: the start or, on a round trip, any card.
    anchor: Option<usize>,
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

    fn hand(&self, cards: &[impl AsRef<str>]) -> Result<Vec<usize>> {
        let mut cities = Vec::new();
        for card in cards {
            let city = self.find(card.as_ref())?;
            if !cities.contains(&city) {
                cities.push(city);
            }
        }
        if !(1..=MAX_CARDS).contains(&cities.len()) {
            return Err(Cause::CardCount { found: cities.len() }.into());
        }
        Ok(cities)
    }

    fn terms(&self, options: &TourOptions) -> Result<Terms> {
        let tickets = options.tickets.unwrap_or(self.tickets());
        if tickets > MAX_TICKETS {
            return Err(Cause::ExpectedWhole {
                entry: "tickets".into(),
                least: 0,
                most: MAX_TICKETS,
            }
            .into());
        }
        Ok(Terms {
            tickets,
            start: options.start.as_deref().map(|name| self.find(name)).transpose()?,
            round_trip: options.round_trip.unwrap_or_default(),
            home: None,
            objective: options.objective.unwrap_or_default(),
            method: options.method.unwrap_or_default(),
        })
    }
}

impl Tour {
    fn through(board: &Board, cards: Vec<usize>, terms: Terms) -> Result<Self> {
        let tour = Self::solve(board, cards, terms);
        let Some(card) = tour.ordering.card_left_out() else { return Ok(tour) };
        Err(Cause::Unreachable { city: board.cities()[tour.cards[card]].name.clone() }.into())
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
        Self { board: board.clone(), terms, cards, anchor, distances, ordering: Arc::new(ordering) }
    }

    fn home(&self) -> Option<usize> {
        self.terms.home.or(self.anchor).filter(|_| self.terms.round_trip)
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
        let home = self.home().map(|city| (city, closing_tickets));
        let mut trip =
            vec![Stop { city: self.anchor.unwrap_or(self.cards[visits[0].0]), tickets: 0 }];
        for (to, tickets) in targets.chain(home) {
            let from = trip[trip.len() - 1];
            let leg = self.distances.route(from.city, to, tickets).into_iter().skip(1);
            trip.extend(leg.map(|stop| Stop { tickets: from.tickets + stop.tickets, ..stop }));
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
