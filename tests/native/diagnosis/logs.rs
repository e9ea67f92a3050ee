//! The forms in which logs come, and what is said of the answer beside one.

use super::programs::*;
use crate::support::*;
use pathscope::{
    AnswerCheck, DebugOptions, Export, Grid, MAX_LOG_LINES, Moves, Options, OwnNumberKind, Part,
    Replay, Report,
};

fn cave() -> Grid {
    Grid::random(13, 9, 5).unwrap().with_cost(&[at(12, 8)], Some(9)).unwrap()
}

fn cleared(grid: &Grid, text: &str) -> Replay {
    let replay =
        grid.replay(text, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(replay.fault, None, "{:?}\n{text}", replay.reading);
    replay
}

fn lines(log: &[Line], line: impl Fn(i64, i64, f64) -> String) -> String {
    log.iter().map(|&((x, y), distance)| line(x, y, distance) + "\n").collect()
}

fn debugged(text: &str, options: DebugOptions) -> (Part, Replay, Option<AnswerCheck>) {
    match cave().debug(text, &options) {
        Ok(Report::Log { part, replay, answer }) => (part, replay, answer),
        other => panic!("{other:?}"),
    }
}

#[test]
fn our_own_exports_are_right_logs() {
    for (grid, algorithm) in
        grids(0..2).flat_map(|grid| ALGORITHMS.map(|algorithm| (grid.clone(), algorithm)))
    {
        let run = grid.search(&using(algorithm)).unwrap();
        for kind in [Export::Distances, Export::Posthoc] {
            let replay = cleared(&grid, &run.export(kind).collect::<String>());
            assert_eq!(
                (replay.run().len(), replay.reaches_goal),
                (run.len(), true),
                "{algorithm:?} {kind:?}"
            );
            assert_eq!(replay.reading.bidirectional, algorithm == ALGORITHMS[2]);
            let (ours, theirs) =
                (run.step(run.len() - 1).unwrap(), replay.run().step(run.len() - 1).unwrap());
            assert!(ours.place == theirs.place && (ours.distance - theirs.distance).abs() < 1e-6);
        }
    }
}

#[test]
fn a_fault_on_the_front_from_the_goal_is_found() {
    let csv: String =
        cave().search(&using(ALGORITHMS[2])).unwrap().export(Export::Distances).collect();
    let mut rows: Vec<Vec<String>> =
        csv.lines().map(|line| line.split(',').map(String::from).collect()).collect();
    let wrong = (20..).find(|&row| rows[row][4] == "goal").unwrap();
    rows[wrong][3] += "0";
    let text: String = rows.iter().map(|row| row.join(",") + "\n").collect();
    assert_eq!(
        cave().replay(&text, &Options::default()).unwrap().fault.as_ref().unwrap().line,
        wrong + 1
    );
}

#[test]
fn a_posthoc_trace_may_be_old_scaled_or_cut_short() {
    let events = lines(&DIJKSTRA.run(&cave()).log, |x, y, g| {
        let (id, g) = (y * 13 + x, g / 1e5);
        format!(
            r#"{{"type":"generating","id":"n{id}","variables":{{"x":{x},"y":{y}}},"g":{g}}}, {{"id":"n{id}","type":"expanding"}},"#
        )
    });
    let replay = cleared(
        &cave(),
        &format!("{{\"views\":\"${{{{ exit(1) }}}}\",\n\"eventList\": [\n{events}{{\"type\":\"clo"),
    );
    assert_eq!((replay.run().cost(), replay.lines()[1]), (cost(&cave()), 4));
}

#[test]
fn other_ways_to_print_a_right_search_are_read() {
    let (cave, log) = (cave(), DIJKSTRA.run(&cave()).log);
    let reading = |text: String| {
        let replay = cleared(&cave, &text);
        assert_eq!((replay.reading.used, replay.run().cost()), (log.len(), cost(&cave)), "{text}");
        replay.reading.clone()
    };
    assert_eq!(reading(lines(&log, |x, y, d| format!("{} {d}", y * 13 + x))).y_field, None);
    assert!(
        reading(lines(&log, |x, y, d| format!("{x} {y} {}", d + (20 - x - y) as f64)))
            .estimate_included
    );
    assert_eq!(
        reading(lines(&log, |x, y, d| format!("f={} g={d} ({x},{y})", d + (20 - x - y) as f64)))
            .distance_field,
        Some(2)
    );
    assert!(reading(lines(&log, |x, y, d| format!("{y} {x} {d}")).replace('\n', "\r")).row_first);
    assert!(
        reading(lines(&log, |x, y, d| format!(
            "pop {x} {y} {d}\n  push {} {y} {}\n  push {x} {} {}",
            x + 1,
            d + 9.0,
            y + 1,
            d + 9.0
        )))
        .passed_over
            > log.len()
    );
    reading(
        cave.to_text()
            + &lines(&log, |x, y, d| {
                format!(
                    "({x}, {y}) {d} from {}",
                    if d == 0.0 { "None".into() } else { format!("({y}, 1)") }
                )
            }),
    );

    let from_goal = DIJKSTRA.run(&cave.with_ends(cave.goal(), cave.start()).unwrap()).log;
    assert!(cleared(&cave, &printed(&from_goal, 0)).reading.from_goal);
    let eight = cave.with_moves(Moves::Eight);
    let log = DIJKSTRA.run(&eight).log;
    for text in [
        lines(&log, |x, y, d| format!("{x} {y} {d:.0}")),
        lines(&log, |x, y, d| format!("{x};{y};{d:.2}").replace('.', ",")),
    ] {
        assert!(cleared(&eight, &text).reading.distance_field.is_some());
    }
    let dear = grid(
        &cave
            .to_text()
            .chars()
            .map(|digit| if digit == '\n' { "\n".into() } else { format!("{digit}1 ") })
            .collect::<String>()
            .replace("1 ", "17 "),
    );
    let grouped =
        |d: u64| if d < 1000 { d.to_string() } else { format!("{},{:03}", d / 1000, d % 1000) };
    let replay = cleared(
        &dear,
        &lines(&DIJKSTRA.run(&dear).log, |x, y, d| {
            format!("at ({x}, {y}) dist {}", grouped(d as u64))
        }),
    );
    assert_eq!(replay.run().cost(), cost(&dear));
}

#[test]
fn the_first_lines_of_a_queue_that_corrects_itself_are_tentative() {
    let cave = Grid::random(30, 30, 1).unwrap();
    let log =
        Program { queue: Queue::Fifo, visits: Visits::Requeues, stops_at_goal: false, ..DIJKSTRA }
            .run(&cave)
            .log;
    let tentative =
        (300..600).step_by(20).map(|lines| cleared(&cave, &printed(&log[..lines], 0)).tentative);
    assert!(tentative.sum::<usize>() > 0);
}

#[test]
fn a_log_goes_to_its_own_part() {
    let [small, large] =
        [cave(), cave().tile(5).unwrap()].map(|grid| printed(&DIJKSTRA.run(&grid).log, 0));
    let wrong =
        printed(&Program { queue: Queue::Fifo, ..DIJKSTRA }.run(&cave().tile(5).unwrap()).log, 0);
    for part in Part::BOTH {
        let options = DebugOptions { part, ..Default::default() };
        let found =
            |text: &str| (debugged(text, options).0, debugged(text, options).1.fault.is_some());
        assert_eq!([found(&small), found(&large)], [(Part::One, false), (Part::Two, false)]);
        assert_eq!(found(&format!("{small}{large}")), (part, false));
        assert_eq!(found(&format!("{small}Part 1 done\n{wrong}")), (Part::Two, true));
    }
    let error = cave().replay(&large, &Options::default()).unwrap_err();
    assert!(error.to_string().contains("outside the 13 x 9 grid") && error.line.is_some());
}

#[test]
fn a_wrong_answer_from_a_right_log_is_traced_to_its_own_number() {
    let Output { log, answer } =
        Program { visits: Visits::PrintsStale, stops_at_goal: false, ..DIJKSTRA }.run(&cave());
    let (text, right) = (printed(&log, 2), answer.unwrap());
    let stale = log.iter().rposition(|line| line.0 == (12, 8)).unwrap();
    let check =
        debugged(&format!("{text}Part 1: {}\ntook 12 ms\n", log[stale].1), DebugOptions::default())
            .2
            .unwrap();
    assert!(check.is_after_search && check.right == answer);
    assert_eq!((check.equals[0].kind, check.equals[0].line), (OwnNumberKind::StaleGoal, stale + 1));

    let typed = |answer| {
        debugged(&text, DebugOptions { answer: Some(answer), ..Default::default() }).2.unwrap()
    };
    assert!(typed(right).is_right && !typed(right).is_after_search);
    assert!(
        typed(right - f64::from(cave().cost(at(12, 8)).unwrap()))
            .equals
            .iter()
            .any(|own| own.kind == OwnNumberKind::BesideGoal)
    );
    assert!(!cleared(&cave(), &printed(&log[..20], 2)).check_answer(1.0).is_after_search);
}

#[test]
fn what_is_no_log_is_refused() {
    let refusal = |text: &str| cave().replay(text, &Options::default()).unwrap_err().to_string();
    let tail = printed(&DIJKSTRA.run(&cave()).log[40..], 0);
    for text in ["", "hello", "<html>404</html>", &tail] {
        assert!(refusal(text).starts_with("No log of a search from (0, 0)"), "{text}");
    }
    assert!(refusal(&"0 0 0\n".repeat(MAX_LOG_LINES + 1)).contains("limit of 4,000,000 lines"));
}
