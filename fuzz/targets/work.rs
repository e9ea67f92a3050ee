//! Any pasted work is refused, or gets a ruling about a cell of the grid.
#![no_main]

use pathscope::{DebugOptions, Grid, Options, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for grid in ["12\n34", "1#1\n111", "1\n2", "Sb\naE"].map(|rows| Grid::parse(rows).unwrap()) {
        for puzzle in [None].into_iter().chain(Puzzle::ALL.map(Some)) {
            _ = grid.debug(text, &DebugOptions { puzzle, ..DebugOptions::default() });
        }
        if let Ok(check) = grid.check(text, &Options::default()) {
            assert!(grid.cost(check.at).is_some());
        }
    }
});
