//! `Board`, `Tour` and `Game`.

use super::arguments::{self, number, value, whole};
use super::{JsResult, to_js};
use crate::{Board, Game, Play, Tour, TourOptions};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = Board)]
pub struct JsBoard(pub(super) Board);

#[wasm_bindgen(js_class = Board)]
impl JsBoard {
    /// The board of the Ukrainian travel game.
    pub fn ukraine() -> JsBoard {
        Self(Board::ukraine())
    }

    /// Reads a board from JSON. An error names the faulty entry.
    pub fn parse(json: &JsString) -> JsResult<JsBoard> {
        Ok(Self(Board::parse(&arguments::text(json)?)?))
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn tickets(&self) -> u32 {
        self.0.tickets()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "City[]")]
    pub fn cities(&self) -> JsValue {
        to_js(&self.0.cities())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn regions(&self) -> JsValue {
        to_js(&self.0.regions())
    }

    /// The keys in the board's file that mean nothing here.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn unused(&self) -> JsValue {
        to_js(&self.0.unused())
    }

    /// The number of hands with one card from each region.
    #[wasm_bindgen(getter, js_name = handCount)]
    pub fn hand_count(&self) -> f64 {
        self.0.hand_count() as f64
    }

    /// The names of the cities in a pasted list.
    #[wasm_bindgen(js_name = findAll, unchecked_return_type = "string[]")]
    pub fn find_all(&self, list: &JsString) -> JsResult<JsValue> {
        Ok(names(&self.0, &self.0.find_all(&arguments::text(list)?)?))
    }

    /// A random hand with one card from each region.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn deal(&self, seed: f64) -> JsResult<JsValue> {
        Ok(names(&self.0, &self.0.deal(whole("seed", seed)?)?))
    }

    /// The best route through the cards.
    pub fn tour(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] cards: JsValue,
        options: Option<Ts<TourOptions>>,
    ) -> JsResult<JsTour> {
        Ok(JsTour(
            self.0
                .tour(&value::<Vec<String>>("cards", cards)?, &arguments::options(options, &[])?)?,
        ))
    }

    /// Begins a game with the cards.
    pub fn game(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] cards: JsValue,
        options: Option<Ts<TourOptions>>,
    ) -> JsResult<JsGame> {
        let cards: Vec<String> = value("cards", cards)?;
        Ok(JsGame(self.0.game(&cards, &arguments::options(options, &[])?)?))
    }

    /// The best cost of each hand from number `from` up to `to`; `Infinity` where there is no trip.
    #[wasm_bindgen(js_name = handCosts)]
    pub fn hand_costs(
        &self,
        from: f64,
        to: f64,
        options: Option<Ts<TourOptions>>,
    ) -> JsResult<Vec<f64>> {
        let hands = number("from", from)? as u64..number("to", to)? as u64;
        Ok(self.0.hand_costs(hands, &arguments::options(options, &[])?)?)
    }
}

fn names(board: &Board, cities: &[usize]) -> JsValue {
    to_js(&board.names_of(cities))
}

#[wasm_bindgen(js_name = Tour)]
pub struct JsTour(pub(super) Tour);

#[wasm_bindgen(js_class = Tour)]
impl JsTour {
    /// The trip's steps or expected turns.
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> f64 {
        self.0.cost()
    }

    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.0.moves())
    }

    /// The least cost with no tickets, with one, and so on up to `most`.
    #[wasm_bindgen(js_name = costsByTickets, unchecked_return_type = "(number | undefined)[]")]
    pub fn costs_by_tickets(&self, most: f64) -> JsResult<JsValue> {
        Ok(to_js(&self.0.costs_by_tickets(whole("most", most)?)))
    }
}

#[wasm_bindgen(js_name = Game)]
pub struct JsGame(Game);

#[wasm_bindgen(js_class = Game)]
impl JsGame {
    /// Where the player is; nothing while they may still start anywhere.
    #[wasm_bindgen(getter)]
    pub fn city(&self) -> Option<String> {
        self.0.city().map(|city| self.0.board().name_of(city))
    }

    /// The tickets in hand.
    #[wasm_bindgen(getter)]
    pub fn tickets(&self) -> u32 {
        self.0.tickets()
    }

    #[wasm_bindgen(getter, js_name = cardsLeft, unchecked_return_type = "string[]")]
    pub fn cards_left(&self) -> JsValue {
        names(self.0.board(), &self.0.cards_left())
    }

    /// The cities that are one move away.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn neighbours(&self) -> JsValue {
        names(self.0.board(), &self.0.neighbours())
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The moves made so far.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.0.moves())
    }

    /// The best way to finish.
    pub fn plan(&self) -> JsResult<JsTour> {
        Ok(JsTour(self.0.plan()?))
    }

    /// The plan's first move; nothing once the game is over.
    #[wasm_bindgen(js_name = nextMove, unchecked_return_type = "Move | undefined")]
    pub fn next_move(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.next_move()?))
    }

    /// Makes one move.
    pub fn play(&mut self, play: Ts<Play>) -> JsResult<()> {
        Ok(self.0.play(&value("move", play)?)?)
    }

    /// The ways by which the player may have reached a city, likeliest first.
    #[wasm_bindgen(js_name = waysTo, unchecked_return_type = "Move[][]")]
    pub fn ways_to(&self, city: &JsString) -> JsResult<JsValue> {
        Ok(to_js(&self.0.ways_to(&arguments::text(city)?)?))
    }

    /// Goes to a city by the likeliest way, and returns its moves.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn go(&mut self, city: &JsString) -> JsResult<JsValue> {
        Ok(to_js(&self.0.go(&arguments::text(city)?)?))
    }

    /// Takes back the last move, and returns it.
    #[wasm_bindgen(unchecked_return_type = "Move | undefined")]
    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo())
    }
}
