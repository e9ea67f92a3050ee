use crate::support::*;
use pathscope::{Export, Grid, Moves, Options};
use serde_json::Value;
use std::collections::HashSet;

#[test]
fn a_posthoc_trace_is_json_whose_parents_come_first() {
    for algorithm in ALGORITHMS {
        let run = Grid::random(150, 140, 2).unwrap().search(&using(algorithm)).unwrap();
        assert!(run.export(Export::Posthoc).len() > 1);
        let trace = posthoc(&run);
        assert_eq!(
            (trace["version"].as_str(), trace["views"]["main"][0]["$"].as_str()),
            (Some("1.4.0"), Some("rect"))
        );
        let (events, mut seen) = (trace["events"].as_array().unwrap(), HashSet::new());
        for event in events {
            assert!(event["pId"].is_null() || seen.contains(&event["pId"].as_u64().unwrap()));
            seen.insert(event["id"].as_u64().unwrap());
        }
        assert_eq!(events.iter().filter(|event| event["type"] == "expand").count(), run.len());
    }
}

#[test]
fn csv_holds_the_path_and_the_distances() {
    let run = grid("19\n92")
        .search(&Options { moves: Some(Moves::Eight), ..Options::default() })
        .unwrap();
    assert_eq!(
        run.export(Export::Path).collect::<String>(),
        "x,y,cost,distance\n0,0,1,0\n1,1,2,2.82842712\n"
    );
    assert_eq!(
        run.export(Export::Distances).collect::<String>(),
        "step,x,y,distance,from\n1,0,0,0,start\n2,1,1,2.82842712,start\n"
    );
}

#[test]
fn posthoc_can_follow_the_last_event_back_along_the_whole_path() {
    let maze = Grid::maze(9, 7, 3).unwrap();
    let walls = rows_of(&maze).concat().iter().filter(|cell| cell.is_none()).count() as u64;
    for algorithm in ALGORITHMS {
        let run = maze.search(&using(algorithm)).unwrap();
        let trace = posthoc(&run);
        let events = trace["events"].as_array().unwrap();
        let cell = |event: &Value| {
            at(event["x"].as_u64().unwrap() as u32, event["y"].as_u64().unwrap() as u32)
        };
        let of_type = |kind: &'static str| events.iter().filter(move |event| event["type"] == kind);
        assert!(events.iter().all(|event| event["id"].as_u64().unwrap() > 0));
        assert_eq!(of_type("destination").map(cell).collect::<Vec<_>>(), [maze.goal()]);
        assert_eq!(of_type("wall").map(|wall| wall["width"].as_u64().unwrap()).sum::<u64>(), walls);

        let parent = |&index: &usize| {
            events[..index].iter().rposition(|other| other["id"] == events[index]["pId"])
        };
        let mut path: Vec<_> = std::iter::successors(Some(events.len() - 1), parent)
            .map(|index| cell(&events[index]))
            .collect();
        path.reverse();
        let last = events.last().unwrap();
        assert_eq!(
            (path, last["type"].as_str(), last["g"].as_f64()),
            (run.path(), Some("solution"), run.cost())
        );
    }
}
