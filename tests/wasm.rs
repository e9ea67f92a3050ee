//! The engine in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, JSON, Reflect};
use pathscope::wasm::{JsBoard, JsGrid};
use pathscope::{Grid, Options, Point, Search};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const CAVE: &str = include_str!("cases/grids/cave-100.txt");

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

#[wasm_bindgen_test]
fn both_parts_are_solved() {
    let grid = JsGrid::parse(&CAVE.into(), None).unwrap();
    assert_eq!(grid.search(None).unwrap().cost(), Some(557.0));
    assert_eq!(grid.tile(5.0).unwrap().search(None).unwrap().cost(), Some(2794.0));
}

/// The native tests compare the scalar kernel with the same plain search, so ties break alike.
#[wasm_bindgen_test]
fn the_simd_kernel_takes_the_same_steps_as_the_plain_search() {
    // All reach the kernel, which takes no grid under four cells across. The last three are in strips.
    let sizes = [(4, 4), (4, 60), (60, 4), (33, 47), (200, 90), (1100, 30), (1104, 4), (1025, 9)];
    let mut steps_among_walls = 0;
    for (seed, (width, height)) in (0..).zip(sizes.repeat(2)) {
        let cave = Grid::random(width, height, seed).unwrap();
        let start = Point { x: seed * 131 % width, y: seed % height };
        let cells = (0..width * height).map(|index| Point { x: index % width, y: index / width });
        let is_wall = |&cell: &Point| seed >= 8 && cell != start && cave.cost(cell) >= Some(8);
        let cave = cave.with_cost(&cells.filter(is_wall).collect::<Vec<_>>(), None).unwrap();
        let tuned = cave.search(&Options { start: Some(start), ..Options::default() }).unwrap();
        steps_among_walls += if seed >= 8 { tuned.len() } else { 0 };
        assert!(
            Search::new(tuned.query().clone())
                .eq((0..tuned.len()).filter_map(|index| tuned.step(index)))
        );
    }
    // Walls may shut a start in, but not in every case.
    assert!(steps_among_walls > 10_000, "{steps_among_walls}");
}

#[wasm_bindgen_test]
fn steps_follow_the_iterator_protocol() {
    let steps = Array::from(&JsGrid::parse(&"19\n11".into(), None).unwrap().steps(None).unwrap());
    assert_eq!(steps.length(), 3);
    assert_eq!(
        json(&steps.get(1)),
        r#"{"index":1,"x":0,"y":1,"distance":1,"parent":{"x":0,"y":0},"backward":false,"discovered":[{"x":1,"y":1,"distance":2}]}"#
    );
}

#[wasm_bindgen_test]
fn an_error_has_its_line_and_column() {
    let error = JsGrid::parse(&"12\n3x".into(), None).err().unwrap();
    assert_eq!(
        ["line", "column"].map(|name| Reflect::get(&error, &name.into()).unwrap().as_f64()),
        [Some(2.0); 2]
    );
}

#[wasm_bindgen_test]
fn the_example_hand_takes_24_steps() {
    let cards = JSON::parse(
        r#"["Львів", "lutsk", "Cherkasy", "Vinnitsa", "Poltavá", "Voznesensk", "Lozova"]"#,
    )
    .unwrap();
    assert_eq!(JsBoard::ukraine().tour(cards, None).unwrap().cost(), 24.0);
}
