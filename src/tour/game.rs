//! One player's game: the moves made so far, and the best way on from there.
//!
//! All that a game keeps is its trail of (city, tickets used). Where the player is, what they have
//! spent and which cards are left all follow from it, so taking a move back is dropping its end.

use super::legs::DistanceTable;
use super::ordering::UNREACHABLE;
use super::{Board, Method, Mode, Move, Stop, Terms, Tour, TourOptions, Waypoint};
use crate::error::{Cause, Error, Result};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// A move as a player makes it. A [`Move`] converts into one.
#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Play {
    /// The name of the city left.
    pub from: String,
    /// The name of the city reached.
    pub to: String,
    /// How.
    pub by: Mode,
}

impl From<Move> for Play {
    fn from(Move { from, to, by, .. }: Move) -> Self {
        Self { from, to, by }
    }
}

/// A hand being played.
#[derive(Clone)]
pub struct Game {
    board: Board,
    terms: Terms,
    cards: Vec<usize>,
    distances: Arc<DistanceTable>,
    /// Every city so far. It is empty until the first move.
    trail: Vec<Stop>,
    plan: OnceLock<Result<Tour>>,
}

impl Board {
    /// Begins a game with `cards`. Its plans are always exact, whatever the options' method.
    ///
    /// ```
    /// use pathscope::{Board, TourOptions};
    ///
    /// let options = TourOptions { start: Some("Lviv".into()), ..TourOptions::default() };
    /// let mut game = Board::ukraine().game(&["Lutsk", "Kovel"], &options)?;
    /// game.go("Lutsk")?;
    /// assert_eq!(game.cards_left().len(), 1);
    /// while let Some(next) = game.next_move()? {
    ///     game.play(&next.into())?;
    /// }
    /// assert_eq!(game.moves().len(), 2);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn game(&self, cards: &[impl AsRef<str>], options: &TourOptions) -> Result<Game> {
        let cards = self.hand(cards)?;
        let terms = Terms { method: Method::Exact, ..self.terms(options)? };
        let distances = self.distance_table(terms.objective, terms.tickets);
        let (trail, plan) = Default::default();
        Ok(Game { board: self.clone(), terms, cards, distances, trail, plan })
    }
}

impl Game {
    /// The board that the game is on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the player is; `None` while they may still start anywhere.
    pub fn city(&self) -> Option<usize> {
        self.trail.last().map(|stop| stop.city).or(self.terms.start)
    }

    /// The tickets in hand.
    pub fn tickets(&self) -> u32 {
        self.terms.tickets - self.trail.last().map_or(0, |stop| stop.tickets as u32)
    }

    /// The cards not yet ticked off. The first move ticks off the city that it leaves, too.
    pub fn cards_left(&self) -> Vec<usize> {
        let is_left = |&card: &usize| self.trail.iter().all(|stop| stop.city != card);
        self.cards.iter().copied().filter(is_left).collect()
    }

    /// The moves made so far.
    pub fn moves(&self) -> Vec<Move> {
        self.distances.moves(&self.board, &self.trail, self.terms.tickets)
    }

    /// Every city so far, and how it was reached.
    pub fn waypoints(&self) -> Vec<Waypoint> {
        self.distances.waypoints(&self.trail)
    }

    /// The best way to finish. It has no moves once the game is over.
    pub fn plan(&self) -> Result<Tour> {
        self.plan.get_or_init(|| self.plan_by(Method::Exact)).clone()
    }

    pub(crate) fn plan_by(&self, method: Method) -> Result<Tour> {
        let home = self.trail.first().map(|stop| stop.city).filter(|_| self.terms.round_trip);
        let terms =
            Terms { tickets: self.tickets(), start: self.city(), home, method, ..self.terms };
        let mut cards = self.cards_left();
        if cards.is_empty() {
            cards.extend(home.or(self.city()));
        }
        Tour::through(&self.board, cards, terms)
    }

    /// The plan's first move; `None` once the game is over.
    pub fn next_move(&self) -> Result<Option<Move>> {
        Ok(self.plan()?.moves().into_iter().next())
    }

    /// Whether every card is visited and, on a round trip, the player is back at the first city.
    pub fn is_over(&self) -> bool {
        self.next_move() == Ok(None)
    }

    /// Makes one move: spends its ticket if it is a train, and ticks off the city's card.
    pub fn play(&mut self, play: &Play) -> Result<()> {
        let (from, to) = (self.board.find(&play.from)?, self.board.find(&play.to)?);
        let here = self.stop_at(self.city().unwrap_or(from));
        let there = self.step(here, to, play.by).filter(|_| here.city == from);
        let there = there.ok_or_else(|| self.no_way(here.city, to))?;
        self.trail.extend(self.trail.is_empty().then_some(here));
        self.trail.push(there);
        self.plan.take();
        Ok(())
    }

    /// The ways by which the player may have reached `city`, likeliest first; none if they are
    /// there. The plan's own move comes first, then a direct road, then a direct train, and then
    /// the shortest way for each number of tickets, from none upwards.
    pub fn ways_to(&self, city: &str) -> Result<Vec<Vec<Move>>> {
        let (here, to) = (self.here()?, self.board.find(city)?);
        if here.city == to {
            return Ok(Vec::new());
        }
        let planned = self.plan().ok().and_then(|plan| plan.waypoints().get(1).copied());
        let planned = planned.filter(|next| next.city == to).and_then(|next| next.by);
        let direct = planned.into_iter().chain([Mode::Road, Mode::Train]);
        let direct = direct.filter_map(|by| Some(vec![here, self.step(here, to, by)?]));
        let fares = self.distances.leg(here.city, to);
        let budgets = (0..=self.tickets() as usize).filter(|&spent| fares[spent] != UNREACHABLE);
        let shortest = budgets.map(|budget| self.distances.route(here, to, budget));
        let mut ways = Vec::new();
        for stops in direct.chain(shortest) {
            let way = self.distances.moves(&self.board, &stops, self.tickets());
            ways.extend((!ways.contains(&way)).then_some(way));
        }
        if ways.is_empty() { Err(self.no_way(here.city, to)) } else { Ok(ways) }
    }

    /// Goes to `city` by the first of [`ways_to`](Self::ways_to), and returns those moves.
    pub fn go(&mut self, city: &str) -> Result<Vec<Move>> {
        let way = self.ways_to(city)?.into_iter().next().unwrap_or_default();
        way.iter().try_for_each(|step| self.play(&step.clone().into()))?;
        Ok(way)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves().pop()?;
        self.trail.pop();
        if self.trail.len() == 1 {
            self.trail.clear();
        }
        self.plan.take();
        Some(last)
    }

    /// The cities that are one move away.
    pub fn neighbours(&self) -> Vec<usize> {
        let Ok(here) = self.here() else { return Vec::new() };
        let is_near = |&city: &usize| {
            [Mode::Road, Mode::Train].into_iter().any(|by| self.step(here, city, by).is_some())
        };
        (0..self.board.cities().len()).filter(|&city| city != here.city).filter(is_near).collect()
    }

    /// Where the next move leaves from. A player who may start anywhere starts where the plan does.
    fn here(&self) -> Result<Stop> {
        let planned = || self.plan().map(|plan| plan.waypoints()[0].city);
        Ok(self.stop_at(self.city().map_or_else(planned, Ok)?))
    }

    fn stop_at(&self, city: usize) -> Stop {
        Stop { city, tickets: (self.terms.tickets - self.tickets()) as usize }
    }

    /// Where one move leads, if the board has it and the player can pay.
    fn step(&self, from: Stop, city: usize, by: Mode) -> Option<Stop> {
        let to = Stop { city, tickets: from.tickets + usize::from(by == Mode::Train) };
        let can_pay = to.tickets <= self.terms.tickets as usize;
        self.distances.network.find_link(from, to).filter(|_| can_pay).map(|_| to)
    }

    fn no_way(&self, from: usize, to: usize) -> Error {
        let [from, to] = [from, to].map(|city| self.board.name_of(city));
        Cause::NoWay { from, to }.into()
    }
}
