//! Any text is refused, or read as a grid that reads back and on which the algorithms agree.
#![no_main]

use pathscope::{Algorithm, Grid, Options, Point};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(grid) = Grid::parse(text) else { return };
    let again = Grid::parse(&grid.to_text()).unwrap();
    let problem = |grid: &Grid| {
        let (width, cells) = (grid.width(), 0..grid.width() * grid.height());
        let costs: Vec<_> =
            cells.map(|at| grid.cost(Point { x: at % width, y: at / width })).collect();
        (width, costs, grid.start(), grid.goal(), grid.moves(), grid.check_tiling(1))
    };
    assert_eq!(problem(&again), problem(&grid));
    let cost =
        |algorithm| grid.search(&Options { algorithm, ..Options::default() }).unwrap().cost();
    assert_eq!(
        [cost(Some(Algorithm::AStar)), cost(Some(Algorithm::Bidirectional))],
        [cost(None); 2]
    );
});
