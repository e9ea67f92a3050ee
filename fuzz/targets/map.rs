//! Whatever follows a map's first line is refused or can be searched.
#![no_main]

use pathscope::{Grid, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for header in ["type octile\n", "type octile\nheight 2\nwidth 3\nmap\n"] {
        if let Ok(map) = Grid::parse(&format!("{header}{text}")) {
            let run = map.search(&Options::default()).unwrap();
            assert_eq!(run.cost().is_none(), run.path().is_empty());
        }
    }
});
