//! A trip as its reader sees it: by moves, or by the cities on the way.

use serde::{Deserialize, Serialize};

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
    /// An index into [`Board::cities`](super::Board::cities).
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
