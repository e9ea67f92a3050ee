//! What the page asks of a board and a game.

use super::Hand;
use crate::session::Attempt;
use crate::tour::Move;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TourRequest {
    /// The names of the cities in a list.
    FindCards(String),
    /// The names in a random hand, from a seed.
    Deal(u32),
    /// Each total among the hands numbered from the first to the second, with how many have it.
    CountHands(u32, u32),
    /// The ways to a city, likeliest first.
    WaysTo(String),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum TourReply {
    Cards(Vec<String>),
    Counts(Vec<(f64, u32)>),
    Ways(Vec<Vec<Move>>),
}

impl Hand {
    pub(super) fn answer(&self, request: TourRequest) -> Attempt<TourReply> {
        let board = &self.table.board;
        Ok(match request {
            TourRequest::FindCards(list) => {
                TourReply::Cards(board.names_of(&board.find_all(&list)?))
            }
            TourRequest::Deal(seed) => TourReply::Cards(board.names_of(&board.deal(seed)?)),
            TourRequest::WaysTo(city) => {
                let ways = self.game.as_ref().map(|game| game.ways_to(&city)).transpose()?;
                TourReply::Ways(ways.unwrap_or_default())
            }
            TourRequest::CountHands(from, to) => {
                let costs = board.hand_costs(from.into()..to.into(), &self.problem.options())?;
                TourReply::Counts(tally(&costs))
            }
        })
    }
}

/// Each different cost, from the least, with how often it comes.
fn tally(costs: &[f64]) -> Vec<(f64, u32)> {
    let mut counts: Vec<(f64, u32)> = Vec::new();
    for &cost in costs {
        match counts.binary_search_by(|known| known.0.total_cmp(&cost)) {
            Ok(at) => counts[at].1 += 1,
            Err(at) => counts.insert(at, (cost, 1)),
        }
    }
    counts
}
