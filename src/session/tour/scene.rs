//! What the page is told of a board and a solved hand.

use super::Hand;
use crate::session::Failure;
use crate::tour::{City, CostsFrom, Game, Move, Tour, Waypoint};
use serde::Serialize;

/// The chart of what tickets are worth goes at least this far.
const CHARTED_TICKETS: u32 = 4;

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TourScene {
    pub board: BoardFacts,
    pub standing: Option<GameStanding>,
    /// The best way to finish.
    pub solution: Option<Solution>,
    /// Why there is no solution.
    pub refusal: Option<Failure>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoardFacts {
    pub name: String,
    pub tickets: u32,
    pub cities: Vec<City>,
    pub regions: Vec<String>,
    /// The keys of its file that mean nothing here.
    pub unused: Vec<String>,
    pub hand_count: f64,
    pub size: [f64; 2],
    pub positions: Vec<[f64; 2]>,
}

/// How far a game has come.
#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameStanding {
    pub played: Vec<Move>,
    pub cards_left: Vec<usize>,
    pub neighbours: Vec<usize>,
}

impl GameStanding {
    fn of(game: &Game) -> Self {
        Self { played: game.moves(), cards_left: game.cards_left(), neighbours: game.neighbours() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Trip {
    pub cost: f64,
    pub moves: Vec<Move>,
}

impl Trip {
    fn of(tour: &Tour) -> Self {
        Self { cost: tour.cost(), moves: tour.moves() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    pub trip: Trip,
    /// The number of the leg that each move is part of, counted from the start of the game.
    pub legs: Vec<usize>,
    /// The cards to order, and the costs to them.
    pub cards: Vec<usize>,
    pub costs: Vec<CostsFrom>,
    pub by_tickets: Vec<Option<f64>>,
    /// The steps in each phase of the story.
    pub phases: [usize; 3],
    pub sizes: Vec<(usize, usize)>,
    pub shortcut: Option<Trip>,
    /// Whether the shortcut was asked for, and finds no trip although there is one.
    pub shortcut_fails: bool,
}

impl TourScene {
    pub(super) fn of(hand: &Hand) -> Self {
        let (board, chart) = (&hand.table.board, &hand.table.painter.borrow().chart);
        let tickets = hand.game.as_ref().map_or(0, Game::tickets);
        let solution = hand.solved.as_ref().map(|(tour, story)| Solution {
            trip: Trip::of(tour),
            legs: Waypoint::legs(&hand.cards, &hand.played(), story.trip()),
            cards: tour.cards().to_vec(),
            costs: story.costs(),
            by_tickets: tour.costs_by_tickets(tickets.max(CHARTED_TICKETS)),
            phases: story.phase_lengths(),
            sizes: story.frontier_sizes(),
            shortcut: hand.shortcut().map(|(tour, _)| Trip::of(tour)),
            shortcut_fails: matches!(hand.shortcut, Some(Err(_))),
        });
        let board = BoardFacts {
            name: board.name().into(),
            tickets: board.tickets(),
            cities: board.cities().to_vec(),
            regions: board.regions().to_vec(),
            unused: board.unused().to_vec(),
            hand_count: board.hand_count() as f64,
            size: chart.size,
            positions: chart.cities.clone(),
        };
        Self {
            board,
            standing: hand.game.as_ref().map(GameStanding::of),
            solution,
            refusal: hand.refusal.clone(),
        }
    }
}
