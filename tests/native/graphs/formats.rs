use super::*;
use crate::support::{case_path, cases_in};
use pathscope::{Export, FileKind, classify};

const GRAPHML: &str = r#"<?xml version="1.0"?><graphml><key id="d0" for="edge" attr.name="length"><default>1</default></key>
<key id="d1" for="edge" attr.name="name"/><graph edgedefault="directed"><node id="A"/><node id="&#66;"/>
<edge source="A" target="B"><data key="d0">4.5</data><data key="d1">High Street</data></edge><edge source="B" target="C"/></graph></graphml>"#;

#[test]
fn every_notation_gives_the_same_edges() {
    for text in [
        "A B 4.5\nB C",
        "\u{feff}```\r\nA\tB\t4.5\r\n\r\n# roads\r\nB\tC\t1 // short\r\n```",
        "A -> B 4.5\nB->C",
        "A → B: 4.5;\nC <- B (1)",
        "A --4.5--> B\nB -> C [weight=1]",
        "A;B;4,5\nB;C;1",
        "A B 4,5\nB C, 1",
        "A B {'weight': 4.5}\nB C {}",
        "(\"A\", \"B\", 45e-1),\n('B', 'C', 1),",
        "id,weight,target,source\n0,4.5,B,A\n1,1,C,B\n,,,",
        "| From | To | Cost |\n|---|---|---|\n| A | B | 4.5 |\n| B | C | 1 |",
        "AB 4.5\nBC = 1",
        "3 2\nA B 4.5\nB C 1",
        "  A B C\nA 0 4.5 0\nB 0 0 1\nC 0 0 0",
        ";A;B;C;\nA;0;4,5;0;\nB;0;0;1;\nC;0;0;0;",
        ",A,B,C\nA,0,4.5,inf\nB,-,0,1\nC,,,0",
        r#"{"A": {"B": 4.5}, "B": {"C": {"weight": 1}}, "C": {}}"#,
        "graph = {\n 'A': [('B', 4.5)],  # a road\n 'B': ['C'],\n}",
        "{'A': [(4.5, 'B')], 'B': [(1, 'C')]}",
        "[('A', 'B', 4.5), ('B', 'C')]",
        r#"{"directed": true, "nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B", "weight": 4.5}, {"source": "B", "target": "C"}]}"#,
        "/* roads */ digraph G { A -> B [label=\"4.5\"]; B:n -> { C } }",
        "strict digraph { edge [len=4.5, weight=9] A -> B; A -> B; {B} -> \"C\" [len=1] }",
        "Exercise 3\nA -> B 4.5\nB -> C",
        "Lecture 7: shortest paths\nA B 4.5\nB C 1",
        "Roads in 2026,,\nfrom,to,minutes\nA,B,4.5\nB,C,1",
        ",A,B,C\nC,0,0,0\nA,0,4.5,0\nB,0,0,1",
        "A B C\n0 4.5 0\n0 0 1\n0 0 0",
        "digraph { A -> B [label=\"4.5 km\", penwidth=3]; B -> C [label=\"1km\"] }",
        "A: B(4.5)\nB: C(1)\nC:",
        "Exercise 3\nA: (B, 4.5)\nB -> C (1);\nC: -",
        "digraph { A:out:n -> B [minutes=4.5]; subgraph x { B } -> C }",
        "strict digraph { A -> B [minutes=9]; B -> C; A -> B [minutes=4.5] }",
        "digraph { A -> B [len=4.5]; B -> C [lanes=2] }",
        "digraph { A -> B [label=\"4,5 km \"]; B -> C [label=\"\"] }",
        "digraph { A -> B [label=4.5]; B -> C [label=1, weight=100] }",
        "digraph { edge [len=2]; A -> B [label=4.5]; B -> C [label=1] }",
        "digraph { A, B [shape=box]; A -> B [label=4.5]; B -> C; A -> C [style=invis] }",
        "Node A: B(4.5)\nVertex B -> (node C, 1)\nC: None",
        "Exercise 3: Dijkstra (10)\nA -> B (4.5)\nB -> C (1)",
        &GRAPHML.replace("length", "time"),
        GRAPHML,
    ] {
        let read = graph(text);
        assert_eq!(listed(&read), "A>B 4.5, B>C 1", "{text}");
        assert_eq!(read.route(&GraphOptions::default()).unwrap().cost, Some(5.5), "{text}");
    }
}

#[test]
fn names_and_directions_are_read_as_meant() {
    for (text, expected) in [
        ("A -- B: 4\nA-C 2\nC - D -1", "A-B 4, A-C 2, C-D -1"),
        (
            "New York -> Кам'янець 4\nNew York,St. Louis,2",
            "New York>Кам'янець 4, New York>St. Louis 2",
        ),
        ("undirected\nu v 3", "u-v 3"),
        ("4\n2\n0 1 0.35\n1 2 0.1", "0>1 0.35, 1>2 0.1"),
        ("1 2\n2 3\n3 4", "1>2 1, 2>3 1, 3>4 1"),
        ("3 2\n1 2\n2 3", "1>2 1, 2>3 1"),
        ("graph { rankdir = LR; Київ -- {Львів Одеса} [weight=2] }", "Київ-Львів 2, Київ-Одеса 2"),
        (
            "0 4 0 8\n4 0 2 0\n0 2 0 1\n8 0 1 0",
            "0>1 4, 0>3 8, 1>0 4, 1>2 2, 2>1 2, 2>3 1, 3>0 8, 3>2 1",
        ),
        ("[[0, 4, 0], [4, 0, 2], [0, 2, 0]]", "0>1 4, 1>0 4, 1>2 2, 2>1 2"),
        ("4\n0 1 0 0\n0 0 2 0\n0 0 0 3\n0 0 0 0", "0>1 1, 1>2 2, 2>3 3"),
        ("- 1 2 3\n1 0 7 0\n2 0 0 5\n3 0 0 9", "1>2 7, 2>3 5, 3>3 9"),
        ("Ann,Bob,4\nEve,Max", "Ann>Bob 4, Eve>Max 1"),
        ("Ann Bob 4\nEve Max 2\nMax Zoe", "Ann>Bob 4, Eve>Max 2, Max>Zoe 1"),
        ("Kyiv Lviv\nLviv Uman 3", "Kyiv>Lviv 1, Lviv>Uman 3"),
        ("A: B(4), C(2)\nC: B(1,5) D(-1)", "A>B 4, A>C 2, C>B 1.5, C>D -1"),
        ("1 -> 2 (4), 3 (2)\n2 -> 3 (7)", "1>2 4, 1>3 2, 2>3 7"),
        (
            "Kyiv: Bila Tserkva (80); \"Halle (Saale)\" (9)\nA: B(1)",
            "Kyiv>Bila Tserkva 80, Kyiv>Halle (Saale) 9, A>B 1",
        ),
        ("A -> Halle (Saale) (4)", "A>Halle (Saale) 4"),
        ("digraph { A -> B [lanes=2]; B -> C [len=7] }", "A>B 1, B>C 7"),
        (
            "digraph { A -> B [name=66]; B -> C [name=High]; C -> D [name=Low] }",
            "A>B 1, B>C 1, C>D 1",
        ),
        ("digraph { A -> B, C; B -> C [constraint=0] }", "A>B 1, A>C 1, B>C 1"),
        ("Start: A(4), B(2)\nA: Goal(1)\nGoal: -", "Start>A 4, Start>B 2, A>Goal 1"),
        ("10 Downing Street -> St. Paul 4", "10 Downing Street>St. Paul 4"),
        ("c roads\np sp 3 2\na 1 2 7\na 2 2 0", "1>2 7, 2>2 0"),
    ] {
        assert_eq!(listed(&graph(text)), expected);
    }
    assert_eq!(listed(&Graph::parse("{'A': {'B': 2}, 'B': {'A': 2}}").unwrap()), "A-B 2");
    assert_eq!(listed(&Graph::parse("A: B(2), C(3)\nB: A(2)\nC: A(3)").unwrap()), "A-B 2, A-C 3");
    assert_eq!(graph("4\n2\n0 1 0.35\n1 2 0.1").node_count(), 4);
    assert_eq!(graph(GRAPHML).passed_over()[0].text, "name");
}

#[test]
fn a_refusal_names_its_cause_and_line() {
    for (text, code, line) in [
        ("", "no-graph", None),
        ("A B 4", "ambiguous-direction", None),
        ("1163\n1381\n2136", "grid-text", None),
        ("A B 4\nB C x", "bad-weight", Some(2)),
        ("A -> B 1,000", "bad-weight", Some(1)),
        ("A -> B 4\nB -> C 4 5", "bad-edge", Some(2)),
        ("A: B 4, C 2", "bad-neighbours", Some(1)),
        ("A: B(4), C(2)\nB: C(1), D", "bad-neighbours", Some(2)),
        ("A: B(4), C(2)\nB: C(1,000)", "bad-weight", Some(2)),
        (
            "digraph { A -> B [minutes=3]\nB -> C [minutes=x]\nC -> D [minutes=1] }",
            "bad-weight",
            Some(2),
        ),
        ("digraph { A -> B [minutes=3]\nB -> C [price=1] }", "ambiguous-weight", None),
        ("digraph { A -> B [minutes=4]; B -> C [label=7, minutes=1] }", "ambiguous-weight", None),
        ("digraph { A -> B [len=3]\nB -> C [label=1] }", "ambiguous-weight", None),
        ("digraph { A -> B [label=400]\nA -> C [label=\"1,200\"] }", "bad-weight", Some(2)),
        ("digraph { A -> B [label=4]\nA -> C [label=<<b>12</b>>] }", "bad-weight", Some(2)),
        ("4 3\n1 2 5\n2 3 5\n3 4 5\n1 4", "bad-edge", Some(5)),
        ("4 3\n1\n1 2 5\n2 4 5\n2 3 50", "bad-edge", Some(2)),
        ("A;B;1.500\nB;C;2,5", "thousands-point", Some(1)),
        ("A -> B 4 km", "bad-edge", Some(1)),
        ("A -> B (4 km)", "bad-edge", Some(1)),
        ("A -> B weight 4", "bad-edge", Some(1)),
        ("A -> B w=4", "bad-edge", Some(1)),
        ("A -> B(4) -> C(2)", "bad-edge", Some(1)),
        ("A --(4)--> B", "bad-edge", Some(1)),
        ("1. A -> B 4", "bad-edge", Some(1)),
        ("A:B,C\nB:C,D", "bad-neighbours", Some(1)),
        ("Edges: A-B (4), A-C (9)", "bad-edge", Some(1)),
        ("digraph {\nA -- B }", "graph-syntax", Some(2)),
        ("digraph { A -> B }\ndigraph { C }", "graph-syntax", Some(2)),
        ("digraph {\nA -> B [len=", "graph-cut-off", Some(2)),
        (&format!("graph {}", "{".repeat(100_000)), "graph-syntax", Some(1)),
        ("A ->", "bad-edge", Some(1)),
        ("0 1 5\n1 0 5\n1 2 0", "ambiguous-matrix", Some(1)),
        ("0 1 2 3\n1 0 4 0\n2 4 0 1\n3 0 1 0", "ambiguous-matrix", Some(1)),
        ("5 4 1 8\n4 3 2 1\n1 2 7 1\n8 1 1 6", "grid-text", None),
        ("from,to,minutes\nA,B,n/a\nB,C,5", "bad-weight", Some(2)),
        (",A,B,C\na,0,1,2\nb,1,0,3\nc,2,3,0", "matrix-row", Some(2)),
        ("From,To,Minutes,Price\nA,B,215,49", "ambiguous-weight", None),
        ("digraph {\nA -> B [label=\"1 km\"]\nB -> C [label=\"500 m\"] }", "bad-weight", Some(3)),
        ("A -> B 1\nB -> \u{fffd}\u{fffd} 2", "names-not-utf8", Some(2)),
        ("A -> B 1e17", "heavy-weights", None),
        ("4 3\n1 2 5\n2 3 1", "edge-count", Some(1)),
        ("A -> B\nstart: C", "unknown-node", Some(2)),
        ("A -> B\nA x=1", "bad-position", Some(2)),
        (" A B C\nA 0 1 2\nB 1 0 3\nC 1 2", "matrix-row", Some(4)),
        (" A B\nA 0 -1\nB 2 0", "ambiguous-minus-one", Some(2)),
        ("{'A': {'B': 1},\n'B': {", "graph-cut-off", Some(2)),
        ("digraph {\nA -> ;\n}", "graph-syntax", Some(2)),
        (&GRAPHML[..GRAPHML.len() - 10], "graph-cut-off", Some(3)),
        ("p sp 2 1\na 1 3 1", "node-count", Some(2)),
        ("p sp 2 2\na 1 2 1", "edge-count", Some(1)),
        ("p sp 2000001 1", "graph-too-large", None),
        ("p aux sp co 1\nv 1 0 0", "coordinates-alone", None),
        (
            r#"{"type": "LineString", "coordinates": [[500000, 0], [1, 1]]}"#,
            "bad-position",
            Some(1),
        ),
        (&"[".repeat(100_000), "graph-syntax", Some(1)),
    ] {
        let error = Graph::parse(text).err().unwrap_or_else(|| panic!("{text} was read"));
        let found = serde_json::to_value(&error.cause).unwrap();
        assert_eq!((found["code"].as_str().unwrap(), error.line), (code, line), "{text}");
    }
}

#[test]
fn any_numeric_attribute_can_be_the_weight() {
    for text in [
        "id,From,To,Minutes,Cost,Road\n7,A,B,215,49,E40",
        "A B {'id': 7, 'Minutes': 215, 'Cost': 49, 'Road': 'E40'}",
        "digraph { A -> B [id=7, Minutes=215, Cost=49, Road=E40] }",
    ] {
        let by = |weight: &str| {
            let (directed, weight) = (Some(true), Some(weight.into()));
            Graph::parse_with(text, &GraphReadOptions { directed, weight, coordinates: None })
        };
        let usual = graph(text);
        assert_eq!((listed(&usual).as_str(), usual.weight_name()), ("A>B 49", Some("Cost")));
        assert_eq!(usual.weight_choices(), ["Minutes", "Cost"]);
        assert_eq!(["Minutes", ""].map(|name| listed(&by(name).unwrap())), ["A>B 215", "A>B 1"]);
        assert!(by("Miles").is_err_and(|error| error.to_string().contains("Miles")));
    }
}

#[test]
fn streets_join_at_shared_points_and_keep_their_direction() {
    let line = |oneway, points| {
        format!(
            r#"{{"type":"Feature","properties":{{"oneway":{oneway}}},"geometry":{{"type":"LineString","coordinates":{points}}}}}"#
        )
    };
    let features = [
        line("null", "[[0,0],[0,1]]"),
        line("\"-1\"", "[[0,2],[0,1.0,35]]"),
        line("true", "[[0,2],[0,3]]"),
    ];
    let streets =
        graph(&format!(r#"{{"type":"FeatureCollection","features":[{}]}}"#, features.join(",")));
    assert_eq!(listed(&streets), "1-2 111195.08, 2>3 111195.08, 3>4 111195.08");
    assert_eq!(streets.name(streets.nearest(0.2, 1.9).unwrap()), "3");
}

#[test]
fn dimacs_coordinates_come_apart_or_joined() {
    let (arcs, places) = (
        "p sp 2 1\na 1 2 9\n",
        "c places\np aux sp co 2\nv 1 -73530767 41085396\nv 2 -73530538 41086098\n",
    );
    let apart = Graph::parse_with(
        arcs,
        &GraphReadOptions { coordinates: Some(places.into()), ..Default::default() },
    );
    for roads in [apart.unwrap(), graph(&[arcs, places].concat()), graph(&[places, arcs].concat())]
    {
        assert_eq!(
            (roads.coordinates(0), roads.nearest(-73.5, 41.1)),
            (Some([-73.530767, 41.085396]), Ok(1))
        );
    }
}

#[test]
fn names_stay_text_in_exports() {
    let run = graph(r#""=1+1" -> "a,\"b\"" 1.14"#).search(&GraphOptions::default()).unwrap();
    assert_eq!(
        run.export(Export::Path).collect::<String>(),
        "node,distance\n\"'=1+1\",0\n\"a,\"\"b\"\"\",1.14\n"
    );
    assert_eq!(crate::support::posthoc(&run)["events"][1]["name"], "a,\"b\"");
}

#[test]
fn a_graph_is_told_from_a_grid() {
    for text in [
        "A -> B 4",
        "A B 4\nB C 1",
        "1 -> 2 5\n2 -> 3 1",
        "{'A': {'B': 4",
        "digraph {",
        "p sp 2 1\na 1 2 9",
        GRAPHML,
    ] {
        assert_eq!(classify(text), FileKind::Graph, "{text}");
    }
    for folder in ["forms", "grids", "misread", "refused"] {
        for name in cases_in(folder) {
            let path = case_path(folder).join(name);
            assert_eq!(
                classify(&String::from_utf8_lossy(&std::fs::read(&path).unwrap())),
                FileKind::Grid,
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_street_file_opens_on_its_largest_part_and_exports_its_places() {
    let streets = graph(
        r#"{"type": "Feature", "properties": {"length": 5}, "geometry": {"type": "MultiLineString",
        "coordinates": [[[9, 9], [9, 8]], [[0, 0], [0, 1], [0.5, 1]], [[7, 7], [7, 8]]]}}"#,
    );
    assert_eq!([streets.start(), streets.goal()].map(|end| streets.name(end)), ["3", "5"]);
    assert_eq!(streets.passed_over()[0].text, "length");
    let path: String =
        streets.search(&GraphOptions::default()).unwrap().export(Export::Path).collect();
    assert!(
        path.starts_with("node,lon,lat,distance\n3,0,0,0\n4,0,1,111195.08\n5,0.5,1,"),
        "{path}"
    );
}
