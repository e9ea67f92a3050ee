//! Any board file is refused, or can be laid out and toured.
#![no_main]

use pathscope::{Board, Chart, Story, TourOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(board) = Board::parse(text) else { return };
    assert!(
        Chart::of(&board, &[]).cities.as_flattened().iter().all(|position| position.is_finite())
    );
    let cards: Vec<_> = board.cities().iter().take(4).map(|city| &city.name).collect();
    if let Ok(tour) = board.tour(&cards, &TourOptions::default()) {
        assert_eq!(tour.moves().len() + 1, Story::of(tour).phase_lengths()[2]);
    }
});
