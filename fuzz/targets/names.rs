//! Any list of names is refused, or names real cities.
#![no_main]

use pathscope::Board;
use std::sync::LazyLock;

static BOARD: LazyLock<Board> = LazyLock::new(Board::ukraine);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found = BOARD.find_all(text).unwrap_or_default().into_iter().chain(BOARD.find(text));
    assert!(found.max().is_none_or(|city| city < BOARD.cities().len()));
});
