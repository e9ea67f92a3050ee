use crate::support::*;
use pathscope::{Agreement, Grid, Moves, Options, Scenario};

fn map(rows: &[&str]) -> Grid {
    grid(&format!(
        "type octile\r\nheight {}\r\nwidth {}\r\nmap\r\n{}\r\n",
        rows.len(),
        rows[0].len(),
        rows.join("\r\n")
    ))
}

#[test]
fn a_diagonal_needs_both_cells_beside_it() {
    assert!(close(cost(&map(&[".G", "S."])).unwrap(), std::f64::consts::SQRT_2));
    assert_eq!(cost(&map(&[".T", ".."])), Some(2.0));
    assert_eq!(cost(&map(&[".O", "@."])), None);
}

#[test]
fn water_joins_only_water() {
    for moves in [Moves::Four, Moves::Eight] {
        let cost = |rows| {
            map(rows).search(&Options { moves: Some(moves), ..Options::default() }).unwrap().cost()
        };
        assert_eq!(
            (cost(&[".W."]), cost(&["WWW"]), cost(&["W.", "WW"])),
            (None, Some(2.0), Some(2.0))
        );
    }
}

#[test]
fn diagonal_costs_do_not_drift() {
    let open = map(&[".".repeat(1500).as_str(); 1500]);
    let length = open.search(&using(pathscope::Algorithm::AStar)).unwrap().cost().unwrap();
    assert!((length - 1499.0 * std::f64::consts::SQRT_2).abs() < 1e-11);
}

#[test]
fn a_faulty_map_is_refused_at_its_place() {
    let faults = [
        (
            "type octile-corner\nheight 1\nwidth 1\nmap\n.",
            "Line 1, column 1: Maps of type “octile-corner”",
        ),
        ("type octile\nheight 0\nwidth 1\nmap\n", "Line 2, column 1: A map's header"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.x", "Line 6, column 2: “x” is not a cell"),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n.",
            "Line 6, column 2: This row has a length of 1",
        ),
        (
            "type octile\nheight 2\nwidth 2\nmap\n..\n",
            "Line 5, column 3: The header says that the height is 2, but it is 1",
        ),
        (
            "type octile\nheight 1\nwidth 2\nmap\n..\n..",
            "Line 6, column 1: The header says that the height is 1, but it is 2",
        ),
    ];
    for (text, message) in faults {
        let error = Grid::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn each_scenario_row_gets_its_own_verdict() {
    let text = "version 1.0\n\n0\tmy maps/a b.map\t4\t2\t0\t0\t1\t1\t1.41\n0 a.map 4 2 0 0 1 1 1.4143\n\
                0 a.map 4 2 0 0 3 0 0\n0 a.map 4 2 2 0 0 0 2\n0 b.map 9 9 0 0 1 1 1.41\n0 a.map 4 2 1 1 1 1 0\n";
    let scenarios = Scenario::parse_all(text).unwrap();
    assert_eq!(scenarios[0].map, "a b.map");
    let verdicts: Vec<_> =
        scenarios.iter().map(|row| row.run(&map(&["..@.", "..@."])).agreement).collect();
    use Agreement::*;
    assert_eq!(verdicts, [Matches, Differs, Matches, Blocked, OtherMap, Matches]);
    let error = Scenario::parse_all("version 1\n0 a.map 4 2 0 x 1 1 2").unwrap_err();
    assert_eq!((error.line, error.column), (Some(2), Some(15)));
}

#[test]
fn a_length_is_as_precise_as_its_file() {
    let matches = |lengths: &[&str], found: f64| {
        let rows: String =
            lengths.iter().map(|length| format!("0 a.map 4 2 0 0 1 1 {length}\n")).collect();
        let row = &Scenario::parse_all(&format!("```\nversion 1\n{rows}```")).unwrap()[0];
        (found - row.length.unwrap()).abs() <= row.tolerance
    };
    assert!(!matches(&["1"], 1.414) && !matches(&["1", "3.41421"], 1.00002));
    assert!(matches(&["291.764", "3.41421"], 291.764502) && !matches(&["291.764"], 291.7646));
    assert!(matches(&["291", "3.41421"], 291.0004) && !matches(&["291", "3.41421"], 291.001));
    assert!(matches(&["3.4", "1234.57"], 3.404) && !matches(&["3.4", "1234.57"], 3.414));
    assert!(matches(&["1414.21353817"], 1414.21356237) && !matches(&["2.00000000"], 2.00001));
}

#[test]
fn cells_are_read_in_either_case() {
    assert_eq!(map(&["gst", "ow."]).to_text(), map(&["..@", "@W."]).to_text());
}

#[test]
fn a_map_is_known_by_its_opening_however_large_it_is() {
    for (cell, width) in [("@", 530), ("T", 512), (".@", 32), ("@", 5000)] {
        let text = map(&[cell.repeat(width).as_str(); 100]).to_text();
        assert_eq!(pathscope::classify(&text), pathscope::FileKind::Grid, "{cell} {width}");
    }
}

/// The benchmark files are not ours to ship, so this reads them from the folder named.
#[test]
#[ignore = "set MOVING_AI to a folder of .map and .map.scen files"]
fn published_lengths_match() {
    const MOST_ROWS: usize = 500;
    let files = std::fs::read_dir(std::env::var("MOVING_AI").unwrap())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "scen")) {
        let map = grid(&std::fs::read_to_string(file.with_extension("")).unwrap());
        let scenarios = Scenario::parse_all(&std::fs::read_to_string(&file).unwrap()).unwrap();
        for scenario in scenarios.iter().step_by(scenarios.len().div_ceil(MOST_ROWS)) {
            let outcome = scenario.run(&map);
            assert_eq!(outcome.agreement, Agreement::Matches, "{scenario:?}");
            let astar = map.search(&scenario.options(pathscope::Algorithm::AStar)).unwrap();
            assert_eq!(astar.cost(), outcome.cost, "{scenario:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
