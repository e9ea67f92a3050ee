//! Any pasted work is refused, or gets a ruling about a cell of the grid.
#![no_main]

use pathscope::{DebugOptions, Grid, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for grid in ["12\n34", "1#1\n111", "1\n2"].map(|rows| Grid::parse(rows).unwrap()) {
        _ = grid.debug(text, &DebugOptions::default());
        if let Ok(check) = grid.check(text, &Options::default()) {
            assert!(grid.cost(check.at).is_some());
        }
    }
});
