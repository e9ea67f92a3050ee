use crate::support::*;
use pathfinding::prelude::dijkstra;
use pathscope::{Board, Cause, Mode, Objective, TourOptions};
use proptest::prelude::*;
use serde_json::json;

#[derive(Clone, Debug)]
struct Game {
    cities: usize,
    roads: Vec<(usize, usize, u32)>,
    trains: Vec<(usize, usize)>,
    cards: Vec<usize>,
    start: Option<usize>,
    tickets: u32,
    round_trip: bool,
    by_turns: bool,
}

fn games() -> impl Strategy<Value = Game> {
    (1..9_usize, prop_oneof![Just(4_u32), Just(200), Just(20_000), Just(1_000_001)]).prop_flat_map(
        |(cities, dearest)| {
            let city = || 0..cities;
            let lists = (
                prop::collection::vec((city(), city(), 0..dearest), 0..14),
                prop::collection::vec((city(), city()), 0..10),
                prop::collection::vec(city(), 1..7),
            );
            (lists, prop::option::of(city()), 0..9_u32, any::<(bool, bool)>()).prop_map(
                move |((roads, trains, cards), start, tickets, (round_trip, by_turns))| Game {
                    cities,
                    roads,
                    trains,
                    cards,
                    start,
                    tickets,
                    round_trip,
                    by_turns: by_turns && dearest <= 200,
                },
            )
        },
    )
}

fn name(city: usize) -> String {
    format!("c{city}")
}

impl Game {
    fn board(&self) -> Board {
        let cities: Vec<_> = (0..self.cities).map(|city| json!({"name": name(city)})).collect();
        let roads: Vec<_> = self
            .roads
            .iter()
            .map(|&(a, b, steps)| json!({"from": name(a), "to": name(b), "steps": steps}))
            .collect();
        let trains: Vec<_> =
            self.trains.iter().map(|&(a, b)| json!({"from": name(a), "to": name(b)})).collect();
        Board::parse(
            &json!({"version": 1, "cities": cities, "roads": roads, "trains": trains}).to_string(),
        )
        .unwrap()
    }

    fn price(&self, steps: u32) -> f64 {
        if !self.by_turns {
            return steps.into();
        }
        let next = |last_six: [f64; 6], _| {
            std::array::from_fn(|back| {
                if back == 0 {
                    1.0 + last_six.iter().sum::<f64>() / 6.0
                } else {
                    last_six[back - 1]
                }
            })
        };
        (0..steps).fold([0.0; 6], next)[0]
    }

    fn options(&self) -> TourOptions {
        TourOptions {
            tickets: Some(self.tickets),
            start: self.start.map(name),
            round_trip: Some(self.round_trip),
            objective: self.by_turns.then_some(Objective::Turns),
            method: None,
        }
    }

    fn brute_force(&self) -> Option<f64> {
        self.brute_force_to(None)
    }

    /// One Dijkstra over (city, tickets, cards seen) from each possible start. A round trip ends
    /// at `home`, or else where it starts.
    fn brute_force_to(&self, home: Option<usize>) -> Option<f64> {
        const SCALE: f64 = 1e9;
        let wanted = self.cards.iter().fold(0_u32, |set, card| set | 1 << card);
        let moves = |&(city, tickets, seen): &(usize, u32, u32)| {
            let roads =
                self.roads.iter().flat_map(|&(a, b, steps)| [(a, b, 0, steps), (b, a, 0, steps)]);
            let links = roads.chain(self.trains.iter().map(|&(a, b)| (a, b, 1, 1)));
            let usable =
                links.filter(|&(from, _, fare, _)| from == city && tickets + fare <= self.tickets);
            usable
                .map(|(_, to, fare, steps)| {
                    (
                        (to, tickets + fare, seen | 1 << to & wanted),
                        (self.price(steps) * SCALE) as u64,
                    )
                })
                .collect::<Vec<_>>()
        };
        let from = |start: usize| {
            let is_done = |&(city, _, seen): &(usize, u32, u32)| {
                seen == wanted && (!self.round_trip || city == home.unwrap_or(start))
            };
            Some(dijkstra(&(start, 0, 1 << start & wanted), moves, is_done)?.1)
        };
        let best = self
            .start
            .map_or(self.cards.clone(), |start| vec![start])
            .into_iter()
            .filter_map(from)
            .min()?;
        Some(best as f64 / SCALE)
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn tours_match_brute_force_and_are_legal_move_by_move(game in games()) {
        let options = game.options();
        let cards: Vec<_> = game.cards.iter().copied().map(name).collect();
        let result = game.board().tour(&cards, &options);
        let Some(best) = game.brute_force() else {
            let is_named = matches!(result.err().unwrap().cause, Cause::Unreachable { city } if cards.contains(&city));
            prop_assert!(is_named);
            return Ok(());
        };
        let tour = result.unwrap();
        prop_assert!((tour.cost() - best).abs() < 1e-4, "{} is not {best}", tour.cost());

        let moves = tour.moves();
        let first = options.start.clone().or(moves.first().map(|first| first.from.clone())).unwrap_or(cards[0].clone());
        let (mut visited, mut tickets, mut total) = (vec![first], game.tickets as i32, 0.0);
        for step in moves {
            prop_assert_eq!(Some(&step.from), visited.last());
            let joins = |a, b| (name(a), name(b)) == (step.from.clone(), step.to.clone());
            let exists = match step.by {
                Mode::Road => game.roads.iter().any(|&(a, b, steps)| (joins(a, b) || joins(b, a)) && steps == step.steps),
                Mode::Train => game.trains.iter().any(|&(a, b)| joins(a, b)) && step.steps == 1,
            };
            tickets -= i32::from(step.by == Mode::Train);
            total += game.price(step.steps);
            prop_assert!(exists && tickets >= 0 && tickets == step.tickets_left && (total - step.total).abs() < 1e-4);
            visited.push(step.to);
        }
        prop_assert!((total - best).abs() < 1e-4 && cards.iter().all(|card| visited.contains(card)));
        prop_assert!(!game.round_trip || visited.first() == visited.last());
    }

    #[test]
    fn after_any_detour_the_next_moves_finish_a_game_at_the_least_cost(game in games(), detour in 0..9_usize) {
        let cards: Vec<_> = game.cards.iter().copied().map(name).collect();
        let mut played = game.board().game(&cards, &game.options()).unwrap();
        let way = played.go(&name(detour)).unwrap_or_default();
        let index = |name: &str| name[1..].parse::<usize>().unwrap();
        let seen: Vec<_> = way.iter().flat_map(|step| [index(&step.from), index(&step.to)]).collect();
        let rest = Game {
            cards: game.cards.iter().copied().filter(|card| !seen.contains(card)).collect(),
            start: seen.last().copied().or(game.start),
            tickets: game.tickets - way.iter().filter(|step| step.by == Mode::Train).count() as u32,
            ..game
        };
        let Some(best) = rest.brute_force_to(seen.first().copied()) else {
            prop_assert!(played.next_move().is_err() && !played.is_over());
            return Ok(());
        };
        while let Some(next) = played.next_move().unwrap() {
            played.play(&next.into()).unwrap();
            prop_assert!(played.moves().len() < 100, "the plan goes round in circles");
        }
        let total = |moves: &[pathscope::Move]| moves.last().map_or(0.0, |last| last.total);
        prop_assert!((total(&played.moves()) - total(&way) - best).abs() < 1e-4);
    }
}
