use crate::support::*;
use pathscope::{Algorithm, Cause, Grid, MAX_CELLS, Options};
use std::collections::{HashMap, HashSet};

#[test]
fn both_parts_of_every_case_match_with_every_algorithm() {
    for entry in expected("grids") {
        let part1 = grid(&case(entry["file"].as_str().unwrap()));
        for (part, grid) in [("part2", part1.tile(5).unwrap()), ("part1", part1)] {
            for algorithm in ALGORITHMS {
                assert_eq!(
                    grid.search(&using(algorithm)).unwrap().cost(),
                    entry[part].as_f64(),
                    "{entry} {part} {algorithm:?}"
                );
            }
        }
    }
}

#[test]
fn ten_steps_of_a_huge_grid_do_little_work() {
    let huge = Grid::random(3000, 3000, 1).unwrap();
    for algorithm in ALGORITHMS {
        let mut steps = huge.steps(&using(algorithm)).unwrap();
        assert_eq!(steps.by_ref().take(10).count(), 10);
        assert!((10..30).contains(&steps.recorded().len()));
    }
}

#[test]
fn ties_go_to_the_cell_queued_first_or_for_astar_last() {
    let order = |algorithm| {
        grid("11\n11").steps(&using(algorithm)).unwrap().map(|step| step.place).collect::<Vec<_>>()
    };
    assert_eq!(order(Algorithm::Dijkstra), [at(0, 0), at(1, 0), at(0, 1), at(1, 1)]);
    assert_eq!(order(Algorithm::AStar), [at(0, 0), at(0, 1), at(1, 1)]);
}

#[test]
fn astar_crosses_open_ground_without_a_wasted_step() {
    let open = grid(&("1".repeat(40) + "\n").repeat(30));
    assert_eq!(open.search(&using(Algorithm::AStar)).unwrap().len(), 69);
}

#[test]
fn count_start_adds_the_first_cell() {
    for algorithm in ALGORITHMS {
        let options = Options { count_start: Some(true), ..using(algorithm) };
        assert_eq!(grid("700,5\n20,300").search(&options).unwrap().cost(), Some(1005.0));
        assert_eq!(grid("75\n23").search(&options).unwrap().cost(), Some(12.0));
    }
}

#[test]
fn totals_past_32_bits_are_exact() {
    assert_eq!(cost(&grid(&"1000000 ".repeat(5001))), Some(5e9));
}

#[test]
fn tiling_follows_the_formula_across_layouts() {
    for (width, times) in [(3, 12), (17, 5), (150, 5), (600, 2)] {
        let small = Grid::random(width, 3, 9).unwrap();
        for (y, row) in (0..).zip(rows_of(&small.tile(times).unwrap())) {
            for (x, cell) in (0..).zip(row) {
                let digit = small.cost(at(x % width, y % 3)).unwrap();
                assert_eq!(cell, Some((digit + x / width + y / 3 - 1) % 9 + 1));
            }
        }
    }
}

#[test]
fn tiling_is_refused_where_it_is_not_defined() {
    for text in ["10\n11", "1,10", "1#\n11", "S.E"] {
        assert_eq!(grid(text).tile(5).unwrap_err().cause, Cause::NotTileable, "{text}");
    }
    assert_eq!(grid("12").tile(0).unwrap_err().cause, Cause::BadSize);
}

#[test]
fn sizes_past_the_limit_are_refused() {
    let errors = [
        grid("12\n34").tile(u32::MAX).unwrap_err(),
        Grid::random(1200, 1200, 1).unwrap().tile(5).unwrap_err(),
        Grid::random(MAX_CELLS as u32 + 1, 1, 1).unwrap_err(),
        Grid::parse("type octile\nheight 99999999999\nwidth 99999999999\nmap\n.").unwrap_err(),
        Grid::parse(&"1".repeat(MAX_CELLS + 1)).unwrap_err(),
    ];
    for error in errors {
        assert!(error.to_string().contains("33,554,432"), "{error}");
    }
}

#[test]
fn an_end_on_a_wall_is_an_error_if_given_and_otherwise_no_path() {
    let on_wall = Options { goal: Some(at(1, 0)), ..Options::default() };
    assert_eq!(grid("1#1").search(&on_wall).err().unwrap().cause, Cause::Blocked { x: 1, y: 0 });
    for text in ["#11", "11#", "#"] {
        for algorithm in ALGORITHMS {
            assert_eq!(grid(text).search(&using(algorithm)).unwrap().cost(), None, "{text}");
        }
    }
}

#[test]
fn generated_grids_never_change_because_links_hold_only_their_seeds() {
    assert_eq!(Grid::random(8, 2, 15).unwrap().to_text(), "38225256\n87822967\n");
    assert_eq!(
        Grid::maze(4, 2, 15).unwrap().to_text(),
        "#########\n#...#...#\n###.###.#\n#..S...E#\n#########\n"
    );
}

#[test]
fn an_edited_grid_reads_back_from_its_text() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.W.\n.W.";
    for (text, cost) in [
        ("123\n456", None),
        ("123\n456", Some(0)),
        ("123\n456", Some(77)),
        ("S..\n..E", None),
        ("S..\n..E", Some(5)),
        (map, None),
    ] {
        let edited = grid(text).with_cost(&[at(1, 1)], cost).unwrap();
        assert_eq!(edited.cost(at(1, 1)), cost);
        assert_eq!(rows_of(&grid(&edited.to_text())), rows_of(&edited));
    }
}

#[test]
fn running_to_a_distance_stops_at_the_first_step_that_has_it() {
    let options = Options { moves: Some(pathscope::Moves::Eight), ..Options::default() };
    let run = grid(&"1111\n".repeat(4)).search(&options).unwrap();
    assert_eq!(run.steps_to_distance(3.0), Some(10));
    assert_eq!(run.steps_to_distance(2.0 * std::f64::consts::SQRT_2), Some(9));
    for step in (0..run.len()).map(|index| run.step(index).unwrap()) {
        assert!(run.steps_to_distance(step.distance).unwrap() <= step.index + 1);
    }
}

#[test]
fn a_long_run_has_the_frontier_that_its_steps_leave() {
    let cave = Grid::random(210, 200, 4).unwrap();
    for (grid, goal) in
        [(cave.clone(), at(190, 180)), (Grid::maze(150, 150, 2).unwrap(), at(299, 299))]
    {
        let run = grid.search(&Options { goal: Some(goal), ..Options::default() }).unwrap();
        let sizes: HashMap<_, _> = run.frontier_sizes().iter().copied().collect();
        assert!(run.len() > 1 << 15 && (200..=513).contains(&sizes.len()), "{}", sizes.len());
        assert!(sizes.contains_key(&0) && sizes.contains_key(&run.len()));
        let mut open = HashSet::from([grid.start()]);
        for taken in 0..=run.len() {
            assert_eq!(sizes.get(&taken).unwrap_or(&open.len()), &open.len());
            if taken % 97 == 0 || taken + 3 > run.len() {
                let frontier = run.frontier(taken);
                assert_eq!(
                    (frontier.len(), HashSet::from_iter(frontier)),
                    (open.len(), open.clone())
                );
            }
            open.extend(run.discovered(taken).into_iter().map(|(place, _)| place));
            run.step(taken).inspect(|step| _ = open.remove(&step.place));
        }
    }
}

#[test]
fn a_short_run_on_a_large_grid_answers_as_it_would_on_a_small_one() {
    let large = Grid::random(1500, 300, 4).unwrap();
    let corner: Vec<Vec<u32>> =
        (0..40).map(|y| (0..40).map(|x| large.cost(at(x, y)).unwrap()).collect()).collect();
    let small = Grid::from_rows(corner, &Default::default()).unwrap();
    for algorithm in ALGORITHMS {
        let options = Options { start: Some(at(3, 2)), goal: Some(at(7, 8)), ..using(algorithm) };
        let [large, small] = [&large, &small].map(|grid| grid.search(&options).unwrap());
        assert_eq!(
            (large.route(), large.frontier_sizes()),
            (small.route(), small.frontier_sizes())
        );
        for step in 0..small.len() {
            assert_eq!(large.explain(step), small.explain(step));
            assert_eq!(large.queue_head(step, 999), small.queue_head(step, 999));
        }
    }
}
