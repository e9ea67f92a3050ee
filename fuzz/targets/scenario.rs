//! Any scenario file is refused or can be run.
#![no_main]

use pathscope::{Grid, Scenario};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let map = Grid::parse("S.#\n..E").unwrap();
    for scenario in Scenario::parse_all(&format!("version 1\n{text}")).unwrap_or_default() {
        assert!(
            scenario.tolerance.is_finite() && scenario.run(&map).cost.is_none_or(|cost| cost < 5.0)
        );
    }
});
