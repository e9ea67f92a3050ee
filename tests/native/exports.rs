use crate::support::*;
use pathscope::{Export, Grid, Moves, Options};
use serde_json::Value;
use std::collections::HashSet;

#[test]
fn a_posthoc_trace_is_json_whose_parents_come_first() {
    for algorithm in ALGORITHMS {
        let run = Grid::random(150, 140, 2).unwrap().search(&using(algorithm)).unwrap();
        assert!(run.export(Export::Posthoc).len() > 1);
        let trace: Value =
            serde_json::from_str(&run.export(Export::Posthoc).collect::<String>()).unwrap();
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
