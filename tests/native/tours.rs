use crate::support::*;
use pathscope::{Board, Cause, Method, Mode, Moment, Play, Story, TourOptions};

const EXAMPLE: [&str; 7] =
    ["Lviv", "Lutsk", "Cherkasy", "Vinnytsia", "Poltava", "Voznesensk", "Lozova"];

#[test]
fn every_case_matches() {
    let board = Board::ukraine();
    for entry in expected("tours") {
        let cards: Vec<String> = serde_json::from_value(entry["cards"].clone()).unwrap();
        let tour =
            board.tour(&cards, &serde_json::from_value(entry["options"].clone()).unwrap()).unwrap();
        assert!(
            (tour.cost() - entry["cost"].as_f64().unwrap()).abs() < 0.001,
            "{entry}: {}",
            tour.cost()
        );
    }
}

#[test]
fn each_ticket_is_worth_what_it_should_be() {
    for tickets in [1, 4, 8] {
        let tour = Board::ukraine()
            .tour(&EXAMPLE, &TourOptions { tickets: Some(tickets), ..TourOptions::default() })
            .unwrap();
        assert_eq!(tour.costs_by_tickets(4), [37.0, 29.0, 27.0, 26.0, 24.0].map(Some));
    }
}

#[test]
fn all_hands_give_the_known_totals() {
    let costs = Board::ukraine().hand_costs(0..u64::MAX, &TourOptions::default()).unwrap();
    let (least, greatest) =
        (costs.iter().copied().fold(99.0, f64::min), costs.iter().copied().fold(0.0, f64::max));
    assert_eq!(
        (costs.len(), least, greatest, costs.iter().sum::<f64>()),
        (279_936, 9.0, 42.0, 7_049_921.0)
    );
}

#[test]
#[ignore = "takes half a minute even in a release build"]
fn preselect_over_all_hands_gives_the_known_counts() {
    let board = Board::ukraine();
    let preselect = TourOptions { method: Some(Method::Preselect), ..TourOptions::default() };
    let (mut optimal, mut longer, mut overspent) = (0, 0, 0);
    for number in 0..6_usize.pow(7) {
        let cards: Vec<_> = (0..7)
            .map(|region| {
                &board.cities()[6 * region + number / 6_usize.pow(region as u32) % 6].name
            })
            .collect();
        let shortcut = board.tour(&cards, &preselect).unwrap();
        if shortcut.moves().iter().filter(|step| step.by == Mode::Train).count() > 4 {
            overspent += 1;
        } else if shortcut.cost() > board.tour(&cards, &TourOptions::default()).unwrap().cost() {
            longer += 1;
        } else {
            optimal += 1;
        }
    }
    assert_eq!((optimal, longer, overspent), (11_437, 138_390, 130_109));
}

#[test]
fn preselect_can_spend_more_tickets_than_a_player_has() {
    let (board, options) = (
        Board::ukraine(),
        TourOptions { method: Some(Method::Preselect), ..TourOptions::default() },
    );
    let overspends = |seed| {
        let cards: Vec<_> =
            board.deal(seed).unwrap().iter().map(|&city| &board.cities()[city].name).collect();
        board.tour(&cards, &options).unwrap().moves().last().unwrap().tickets_left < 0
    };
    assert!((0..20).any(overspends));
}

#[test]
fn a_dealt_hand_has_one_card_from_each_region() {
    let board = Board::ukraine();
    let regions: Vec<_> =
        board.deal(5).unwrap().iter().map(|&city| board.cities()[city].region.unwrap()).collect();
    assert_eq!(regions, [0, 1, 2, 3, 4, 5, 6]);
    assert_ne!(board.deal(5), board.deal(6));
}

#[test]
fn the_story_runs_through_its_three_phases_to_the_answer() {
    let tour = Board::ukraine().tour(&EXAMPLE, &TourOptions::default()).unwrap();
    let story = Story::of(tour.clone());
    let [searching, ordering, travelling] = story.phase_lengths();
    assert_eq!([searching, ordering, travelling], [7 * 42 * 5, 7 * 64, tour.moves().len() + 1]);
    assert_eq!(
        story.moment(211),
        Moment::Search { source: tour.cards()[1], offset: 210, taken: 1 }
    );
    let Moment::Order { cards: 7, best: Some(best), .. } = story.moment(searching + ordering)
    else {
        panic!()
    };
    assert_eq!((best.cost, best.cities.len()), (24.0, 7));
    assert_eq!(
        story.moment(searching + ordering + travelling),
        Moment::Travel { moves: travelling - 1 }
    );
}

#[test]
fn hands_and_tickets_past_the_limits_are_refused() {
    let (board, plain) = (Board::ukraine(), TourOptions::default());
    let names: Vec<_> = board.cities().iter().map(|city| &city.name).collect();
    assert!(board.tour(&names[..16], &plain).is_ok());
    assert!(board.tour(&names[..17], &plain).err().unwrap().to_string().contains("1 to 16 cards"));
    assert!(board.tour(&names[..0], &plain).is_err());
    assert!(board.tour(&EXAMPLE, &TourOptions { tickets: Some(9), ..plain }).is_err());
}

fn from(city: &str, tickets: u32) -> TourOptions {
    TourOptions { start: Some(city.into()), tickets: Some(tickets), ..TourOptions::default() }
}

#[test]
fn a_game_is_played_to_its_end_and_taken_back_to_its_start() {
    let mut game = Board::ukraine().game(&EXAMPLE, &TourOptions::default()).unwrap();
    let planned = game.plan().unwrap().moves();
    while let Some(next) = game.next_move().unwrap() {
        game.go(&next.to).unwrap();
    }
    assert_eq!((game.moves(), game.tickets(), game.cards_left()), (planned, 0, vec![]));
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 11);
    assert_eq!((game.city(), game.tickets(), game.cards_left().len()), (None, 4, 7));
}

#[test]
fn going_elsewhere_spends_a_ticket_only_on_a_direct_train() {
    let modes = |to, tickets| {
        let mut game = Board::ukraine().game(&EXAMPLE, &from("Dnipro", tickets)).unwrap();
        game.go(to).unwrap().into_iter().map(|step| step.by).collect::<Vec<_>>()
    };
    assert_eq!(modes("Lviv", 1), [Mode::Train]);
    assert_eq!(modes("Lozova", 1), [Mode::Road]);
    assert_eq!(modes("Dnipro", 1), []);
    for far in [modes("Lviv", 0), modes("Drohobych", 4)] {
        assert!(far.len() > 2 && !far.contains(&Mode::Train));
    }
}

#[test]
fn a_move_that_the_player_cannot_make_is_refused() {
    let mut game = Board::ukraine().game(&EXAMPLE, &from("Dnipro", 0)).unwrap();
    let moves = [
        ("Dnipro", "Lviv", Mode::Train),
        ("Dnipro", "Lviv", Mode::Road),
        ("Kharkiv", "Lozova", Mode::Road),
    ];
    for (from, to, by) in moves {
        let refusal = game.play(&Play { from: from.into(), to: to.into(), by }).unwrap_err();
        assert!(matches!(refusal.cause, Cause::NoWay { .. }));
    }
    assert_eq!(game.moves(), []);
}

#[test]
fn each_step_of_the_ordering_takes_the_least_sum_from_the_table() {
    let round_trip = TourOptions { round_trip: Some(true), ..from("Kyiv", 2) };
    for options in [TourOptions::default(), round_trip] {
        let story = Story::of(Board::ukraine().tour(&EXAMPLE[..5], &options).unwrap());
        let ([searches, states, _], table) = (story.phase_lengths(), story.costs());
        let cards: Vec<_> = table[table.len() - 5..].iter().map(|row| row.city).collect();
        assert_eq!((story.choice(searches), story.choice(searches + states + 1)), (None, None));
        for taken in searches + 1..=searches + states {
            let choice = story.choice(taken).unwrap();
            let Moment::Order { candidate, .. } = story.moment(taken) else { panic!() };
            let costs = choice.legs.iter().map(|leg| leg.cost);
            assert_eq!(costs.sum::<f64>(), candidate.unwrap().cost);

            let legs: Vec<_> = choice.legs.iter().filter(|leg| cards.contains(&leg.to)).collect();
            let sums = choice.arrivals.iter().map(|arrival| arrival.before + arrival.leg.cost);
            assert_eq!(choice.arrivals.len(), choice.seen.len() - 1);
            let chosen: f64 = legs.iter().map(|leg| leg.cost).sum();
            assert!(sums.reduce(f64::min).is_none_or(|least| least == chosen));
            for leg in legs {
                let row = table.iter().find(|row| row.city == leg.from).unwrap();
                let column = cards.iter().position(|&card| card == leg.to).unwrap();
                assert_eq!(row.costs[column][leg.tickets], Some(leg.cost));
            }
        }
    }
}
