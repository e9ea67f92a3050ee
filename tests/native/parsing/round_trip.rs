//! A grid's text gives the same problem, however the grid was made or edited.

use crate::support::*;
use pathscope::{Grid, Moves, Options, Point};
use proptest::prelude::*;

const WATER: &str = "type octile\nheight 2\nwidth 3\nmap\n.W.\n.W.\n";

/// Water shows in which neighbours a cell can reach.
fn problem(grid: &Grid) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells: Vec<_> =
        (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| at(x, y))).collect();
    let from = |start: Point| {
        let options = Options { start: Some(start), ..Options::default() };
        grid.search(&options).ok().map(|run| run.cost())
    };
    let costs: Vec<_> = cells.into_iter().map(from).collect();
    let tiled = grid.tile(2).ok().map(|tiled| rows_of(&tiled));
    (rows_of(grid), grid.start(), grid.goal(), grid.moves(), tiled, costs)
}

#[test]
fn an_untouched_grid_keeps_its_text() {
    for text in ["120\n3#4\n", "1,20\n#,4\n", "#S.\nE.#\n", WATER, "##\n##\n", "5\n6\n"] {
        assert_eq!(grid(text).to_text(), text);
    }
}

#[test]
fn a_line_says_what_the_cells_cannot() {
    let paint = |text, point, cost| grid(text).with_cost(&[point], cost).unwrap();
    let texts = [
        (paint("1\n2", at(0, 0), Some(30)), "30\n2\nwidth: 1\n"),
        (grid("01\n00"), "01\n00\nwalls: []\n"),
        (paint(WATER, at(0, 1), Some(5)), "1W1\n5W1\nwater: W\nmoves: eight\n"),
        (paint("E.\n.S", at(1, 0), Some(5)), "15\n11\nstart: 1, 1\ngoal: 0, 0\n"),
        (grid("S.E").with_ends(at(1, 0), at(1, 0)).unwrap(), ".S.\ngoal: 1, 0\n"),
        (grid("0,1,2\n5,5,50"), "0,1,2\n5,5,50\nwidth: 3\n"),
    ];
    for (grid, text) in texts {
        assert_eq!(grid.to_text(), text);
        for pasted in
            [text.into(), format!("```\n{text}```\nThanks for looking"), format!("{text:?}")]
        {
            assert_eq!(problem(&Grid::parse(&pasted).unwrap()), problem(&grid), "{pasted}");
        }
    }
}

#[test]
fn painting_replaces_only_the_cells_painted() {
    for brush in [0, 5, 500] {
        assert_eq!(cost(&grid(WATER).with_cost(&[at(0, 1)], Some(brush)).unwrap()), None);
        let bridged = grid(WATER).with_cost(&[at(1, 0)], Some(brush)).unwrap();
        assert_eq!(cost(&bridged), Some(f64::from(brush) + 2.0));
    }
    let restored = [500, 2]
        .iter()
        .fold(grid("12\n34"), |grid, &brush| grid.with_cost(&[at(1, 0)], Some(brush)).unwrap());
    assert_eq!(rows_of(&restored.tile(2).unwrap()), rows_of(&grid("12\n34").tile(2).unwrap()));
}

#[test]
fn a_tiled_grid_keeps_its_moves_and_ends_in_its_corners() {
    let moved = grid("123\n456").with_ends(at(1, 0), at(0, 1)).unwrap().with_moves(Moves::Eight);
    let tiled = moved.tile(5).unwrap();
    assert_eq!((tiled.start(), tiled.goal(), tiled.moves()), (at(0, 0), at(14, 9), Moves::Eight));
    assert!(moved.with_ends(at(0, 0), at(3, 0)).is_err());
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let kinds =
        ["[1-9]", "[0-3]", "[01]", "[.#]", "[.]", "#", "[..@W]", "[0-2],", "[0-2]|[1-9][0-9]{2},"];
    (1..5_usize, 1..5_usize, prop::sample::select(kinds.to_vec())).prop_flat_map(
        |(width, height, kind)| {
            let rows = prop::collection::vec(
                prop::collection::vec(kind.trim_end_matches(','), width),
                height,
            );
            rows.prop_map(move |rows| {
                let between = if kind.ends_with(',') { "," } else { "" };
                let rows = rows.iter().map(|row| row.join(between)).collect::<Vec<_>>().join("\n");
                grid(&match kind {
                    "[..@W]" => format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}"),
                    _ => format!("{rows}\nwidth: {width}"),
                })
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn every_grid_reads_back_as_the_same_problem(
        mut grid in any_grid(),
        strokes in prop::collection::vec((0..16_u32, prop::sample::select(&[None, Some(0), Some(1), Some(7), Some(1_000_000)][..])), 0..4),
        ends in prop::option::of((0..16_u32, 0..16_u32)),
        moves in prop::option::of(prop::sample::select(&[Moves::Four, Moves::Eight][..])),
    ) {
        let (width, height) = (grid.width(), grid.height());
        let cell = |index| at(index % width, index / width % height);
        for (index, cost) in strokes {
            grid = grid.with_cost(&[cell(index)], cost).unwrap();
        }
        if let Some((start, goal)) = ends {
            grid = grid.with_ends(cell(start), cell(goal)).unwrap();
        }
        let grid = grid.with_moves(moves.unwrap_or(grid.moves()));
        let text = grid.to_text();
        let again = Grid::parse(&text).unwrap_or_else(|error| panic!("{text}{error}"));
        prop_assert_eq!(problem(&again), problem(&grid), "{}", text);
        prop_assert_eq!(again.to_text().matches('W').count(), text.matches('W').count());
        prop_assert!(again.passed_over().is_empty());
    }
}
