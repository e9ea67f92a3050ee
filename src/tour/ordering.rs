//! The best order for the cards: Held and Karp's dynamic programme, with tickets.
//!
//! A state is a set of cards seen and the last of them. Its value is a short vector: the least
//! cost within 0 tickets, within 1, and so on. Taking a leg that spends `s` tickets shifts that
//! vector by `s` and adds the leg's fare, so each transition is a few vector additions and
//! minimums. The narrowest integer that holds the totals is used, to fit the most in a vector.

use super::{MAX_CARDS, MAX_TICKETS};
use crate::bits::members;
use crate::search::Cost;
use wide::{i16x8, i32x8};

pub(super) const LANES: usize = MAX_TICKETS as usize + 1;

/// Small enough that two of them add without overflow.
pub(super) const UNREACHABLE: Cost = i64::MAX as Cost / 2;

/// The least cost within each number of tickets.
pub(super) type Fares = [Cost; LANES];

/// A bit for each card.
pub(super) type Cards = usize;

/// The problem to be solved.
pub(super) struct Legs {
    pub tickets: usize,
    /// To each card, if it comes first.
    pub opening: Vec<Fares>,
    /// From each card, if it comes last.
    pub closing: Vec<Fares>,
    /// From card to card, row by row.
    pub between: Vec<Fares>,
}

/// Where a route ends, and what it has seen.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub seen: Cards,
    pub last: usize,
}

/// A card, and the tickets spent on the leg to it.
pub(super) type Visit = (usize, usize);

/// The value of a state's slot within a number of tickets.
type Table = Box<dyn Fn(usize, usize) -> Cost + Send + Sync>;

pub(super) struct Ordering {
    legs: Legs,
    table: Table,
}

/// The sets of `count` cards that can still grow, smallest first.
fn growing_sets(count: usize) -> impl Iterator<Item = Cards> {
    // Gosper's hack: the next larger number with as many bits set.
    let next = |&set: &Cards| {
        let carried = set + set.isolate_lowest_one();
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    (1..count).flat_map(move |size| {
        std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> count == 0)
    })
}

/// Fills the table with `WIDTH` lanes of `Lane`, in which `infinite` means unreachable.
/// `relax(best, values, fare)` is the least of `best` and `values + fare`, lane by lane.
fn fill<Lane, Vector, const WIDTH: usize>(
    legs: &Legs,
    infinite: Lane,
    relax: impl Fn(Vector, Vector, Lane) -> Vector,
) -> Table
where
    Vector: From<[Lane; WIDTH]> + Into<[Lane; WIDTH]>,
    Lane: Copy + Eq + TryFrom<Cost> + Into<i64> + Send + Sync + 'static,
{
    let count = legs.opening.len();
    let narrow = |fares: &Fares| -> [Lane; WIDTH] {
        std::array::from_fn(|lane| fares[lane].try_into().unwrap_or(infinite))
    };
    let between: Vec<_> = legs.between.iter().map(narrow).collect();
    let mut table = vec![[infinite; WIDTH]; count << count];
    for (card, fares) in legs.opening.iter().enumerate() {
        table[(count << card) + card] = narrow(fares);
    }

    // Each value behind a run of infinities, so that a shift is a load from further back.
    let mut padded = [[[infinite; WIDTH]; 2]; MAX_CARDS];
    for seen in growing_sets(count) {
        for last in members(seen) {
            padded[last][1] = table[seen * count + last];
        }
        for next in members(!seen & ((1 << count) - 1)) {
            let mut best = Vector::from([infinite; WIDTH]);
            for last in members(seen) {
                let (values, fares) = (padded[last].as_flattened(), &between[last * count + next]);
                for (spent, &fare) in fares.iter().enumerate().take(legs.tickets + 1) {
                    let shifted = values[WIDTH - spent..]
                        .first_chunk()
                        .expect("the padding is a whole vector");
                    best = relax(best, Vector::from(*shifted), fare);
                }
            }
            table[(seen | 1 << next) * count + next] = best.into();
        }
    }
    Box::new(move |slot, tickets| match table[slot][tickets] {
        value if value == infinite => UNREACHABLE,
        value => value.into() as Cost,
    })
}

impl Ordering {
    pub fn solve(legs: Legs) -> Self {
        let fares = legs.between.iter().chain(&legs.opening).flatten();
        let dearest =
            fares.map(|&fare| if fare == UNREACHABLE { 0 } else { fare }).max().unwrap_or(0);
        let fits = |infinite: i32| {
            legs.tickets < 8 && dearest * (legs.opening.len() as Cost) < infinite as Cost
        };
        let table = if fits((i16::MAX / 2).into()) {
            fill(&legs, i16::MAX / 2, |best: i16x8, values, fare| {
                best.min(values + i16x8::splat(fare))
            })
        } else if fits(i32::MAX / 2) {
            fill(&legs, i32::MAX / 2, |best: i32x8, values, fare| {
                best.min(values + i32x8::splat(fare))
            })
        } else {
            fill(&legs, UNREACHABLE as i64, |best: [i64; LANES], values, fare| {
                std::array::from_fn(|lane| best[lane].min(values[lane] + fare))
            })
        };
        Self { legs, table }
    }

    pub fn tickets(&self) -> usize {
        self.legs.tickets
    }

    fn count(&self) -> usize {
        self.legs.opening.len()
    }

    fn all(&self) -> Cards {
        (1 << self.count()) - 1
    }

    /// Every state, in the order in which the table was filled.
    pub fn states(&self) -> impl Iterator<Item = State> {
        let grown = move |seen: Cards| {
            members(!seen & self.all()).map(move |last| State { seen: seen | 1 << last, last })
        };
        [0].into_iter().chain(growing_sets(self.count())).flat_map(grown)
    }

    fn value(&self, State { seen, last }: State, tickets: usize) -> Cost {
        (self.table)(seen * self.count() + last, tickets)
    }

    /// The least cost of a trip that ends with `state` and its closing leg, and that leg's tickets.
    fn closed(&self, state: State, tickets: usize) -> (Cost, usize) {
        let total =
            |spent| self.value(state, tickets - spent) + self.legs.closing[state.last][spent];
        (0..=tickets)
            .map(|spent| (total(spent).min(UNREACHABLE), spent))
            .min()
            .unwrap_or((UNREACHABLE, 0))
    }

    /// A state's least cost with all the tickets; once every card is seen, with the closing leg.
    pub fn cost_of(&self, state: State) -> Cost {
        if state.seen == self.all() {
            self.closed(state, self.tickets()).0
        } else {
            self.value(state, self.tickets())
        }
    }

    /// The least cost of visiting `seen` and closing the trip, the last card, and the closing leg's tickets.
    fn ending(&self, seen: Cards, tickets: usize) -> (Cost, usize, usize) {
        let endings = members(seen).map(|last| (self.closed(State { seen, last }, tickets), last));
        endings.map(|((cost, spent), last)| (cost, last, spent)).min().unwrap_or((0, 0, 0))
    }

    pub fn best(&self, tickets: usize) -> Cost {
        self.ending(self.all(), tickets).0
    }

    /// The best order with the fewest tickets, and the tickets of its closing leg.
    pub fn best_order(&self) -> (Vec<Visit>, usize) {
        let least = self.best(self.tickets());
        let tickets =
            (0..self.tickets()).take_while(|&tickets| self.best(tickets) != least).count();
        let (_, last, spent) = self.ending(self.all(), tickets);
        (self.order_to(State { seen: self.all(), last }, tickets - spent), spent)
    }

    /// The order that gives a state its [`cost_of`](Self::cost_of), which must be finite.
    pub fn order_of(&self, state: State) -> Vec<Visit> {
        self.order_to(state, self.tickets_to(state))
    }

    /// The tickets for the closing leg, once every card is seen.
    pub fn closing_tickets(&self, state: State) -> Option<usize> {
        (state.seen == self.all()).then(|| self.closed(state, self.tickets()).1)
    }

    fn tickets_to(&self, state: State) -> usize {
        self.tickets() - self.closing_tickets(state).unwrap_or(0)
    }

    /// Each card that may come just before a state's last, with the cost up to it and the
    /// tickets for the leg from it that give the least total.
    pub fn arrivals(&self, state: State) -> impl Iterator<Item = (usize, Cost, usize)> {
        let (seen, tickets) = (state.seen ^ 1 << state.last, self.tickets_to(state));
        members(seen).filter_map(move |last| {
            let before = |spent| self.value(State { seen, last }, tickets - spent);
            let fares = &self.legs.between[last * self.count() + state.last];
            let spent = (0..=tickets).min_by_key(|&spent| before(spent) + fares[spent])?;
            Some((last, before(spent), spent))
        })
    }

    fn order_to(&self, state: State, tickets: usize) -> Vec<Visit> {
        let (seen, value) = (state.seen ^ 1 << state.last, self.value(state, tickets));
        let mut arrivals = members(seen)
            .flat_map(|last| (0..=tickets).map(move |spent| (State { seen, last }, spent)));
        let arrival = arrivals.find(|&(before, spent)| {
            self.value(before, tickets - spent)
                + self.legs.between[before.last * self.count() + state.last][spent]
                == value
        });
        let mut order =
            arrival.map_or_else(Vec::new, |(before, spent)| self.order_to(before, tickets - spent));
        order.push((state.last, arrival.map_or(tickets, |(_, spent)| spent)));
        order
    }

    /// If there is no trip, a card that the largest possible trip leaves out.
    pub fn card_left_out(&self) -> Option<usize> {
        let is_possible = |&seen: &Cards| self.ending(seen, self.tickets()).0 != UNREACHABLE;
        if is_possible(&self.all()) {
            return None;
        }
        let largest =
            (0..self.all()).rev().filter(is_possible).max_by_key(|seen| seen.count_ones())?;
        members(!largest).next()
    }
}
