//! What a tour is asked for: the cards and the options, and both as checked against a board.

use super::{Board, MAX_CARDS, MAX_TICKETS};
use crate::error::{Cause, Result};
use serde::{Deserialize, Serialize};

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

/// [`TourOptions`], checked against a board.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub tickets: u32,
    pub start: Option<usize>,
    pub round_trip: bool,
    /// Where a round trip ends, if the player has already left it.
    pub home: Option<usize>,
    pub objective: Objective,
    pub method: Method,
}

impl Board {
    pub(super) fn hand(&self, cards: &[impl AsRef<str>]) -> Result<Vec<usize>> {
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

    pub(super) fn terms(&self, options: &TourOptions) -> Result<Terms> {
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
