//! Any text is refused, or read as a grid that reads back and on which the algorithms agree.
#![no_main]

use pathscope::{Algorithm, Grid, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(grid) = Grid::parse(text) else { return };
    let again = Grid::parse(&grid.to_text()).unwrap();
    assert_eq!((again.width(), again.height()), (grid.width(), grid.height()));
    let cost =
        |algorithm| grid.search(&Options { algorithm, ..Options::default() }).unwrap().cost();
    assert_eq!(
        [cost(Some(Algorithm::AStar)), cost(Some(Algorithm::Bidirectional))],
        [cost(None); 2]
    );
});
