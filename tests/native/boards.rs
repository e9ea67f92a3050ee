use pathscope::{Board, Cause, Chart, TourOptions};
use serde_json::{Value, json};

fn small_board() -> Value {
    json!({
        "version": 1,
        "cities": [{"name": "Isle"}, {"name": "Łódź"}, {"name": "A-1"}, {"name": "A1"}],
        "roads": [{"from": "Łódź", "to": "A-1", "steps": 2}, {"from": "A-1", "to": "A1", "steps": 1_000_000}],
    })
}

#[test]
fn names_are_found_as_people_type_them() {
    let board = Board::ukraine();
    let spellings = [
        ("Kyiv", &["KIEV", " київ ", "киі\u{308}в", "Kyïv"][..]),
        ("Odesa", &["Odessa"]),
        ("Kropyvnytskyi", &["Kirovohrad", "kirovograd"]),
        (
            "Kamianets-Podilskyi",
            &[
                "Кам'янець Подільський",
                "Камʼянець–Подільський",
                "камянець-подiльський",
                "Kam'ianets-Podil's'kyi",
            ],
        ),
        ("Bila Tserkva", &["bilatserkva", "Bila\u{a0}Tserkva", "Belaya Tserkov"]),
    ];
    for (name, typed) in spellings {
        for typed in typed {
            assert_eq!(board.cities()[board.find(typed).unwrap()].name, name, "{typed}");
        }
    }
}

#[test]
fn an_unknown_name_gets_a_suggestion_and_no_guess() {
    let refusal = |name| Board::ukraine().find(name).unwrap_err().to_string();
    assert_eq!(refusal("Poltva"), "There is no city called “Poltva”. Did you mean Poltava?");
    assert!(refusal("Лвів").ends_with("Did you mean Львів?"));
    let board = Board::parse(&small_board().to_string()).unwrap();
    assert_eq!((board.find("A1"), board.find("łodz")), (Ok(3), Ok(1)));
    assert!(matches!(board.find("a 1").unwrap_err().cause, Cause::AmbiguousCity { .. }));
}

#[test]
fn a_pasted_list_is_read_however_it_is_punctuated() {
    let board = Board::ukraine();
    let wanted = ["Lviv", "Bila Tserkva", "Kyiv"].map(|name| board.find(name).unwrap());
    for list in [
        "Lviv, Bila Tserkva, Kyiv, Kiev",
        "lviv bila tserkva kyiv",
        "1. Львів\r\n2. Біла Церква\r\n3. Київ",
        "['Lviv', 'Bila Tserkva', 'Kyiv']",
        "Львів, Біла Церква й Київ",
        "- Lviv -> Bila-Tserkva and Kyiv.",
    ] {
        assert_eq!(board.find_all(list).unwrap(), wanted, "{list}");
    }
    let error = board.find_all("Lviv\nKyiv Bila Tserkwa").unwrap_err().to_string();
    assert_eq!(
        error,
        "Line 2, column 6: There is no city called “Bila Tserkwa”. Did you mean Bila Tserkva?"
    );
}

#[test]
fn a_repeated_card_counts_once_and_an_unreachable_one_is_named() {
    let (board, options) =
        (Board::parse(&small_board().to_string()).unwrap(), TourOptions::default());
    let tour = board.tour(&["Łódź", "A1", "łodz"], &options).unwrap();
    assert_eq!((tour.cards().len(), tour.cost()), (2, 1_000_002.0));
    assert_eq!(
        board.tour(&["Isle", "Łódź", "A1"], &options).err().unwrap().cause,
        Cause::Unreachable { city: "Isle".into() }
    );
}

#[test]
fn a_region_is_the_same_however_it_is_typed() {
    let cities = json!([{"name": "a", "region": "Pink"}, {"name": "b", "region": "pink."}, {"name": "c", "region": "★"}, {"name": "d", "region": "☆"}]);
    let board =
        Board::parse(&json!({"version": 1, "cities": cities, "roads": []}).to_string()).unwrap();
    assert_eq!(board.regions(), ["Pink", "★", "☆"]);
}

#[test]
fn a_name_with_a_comma_is_typed_alone_or_in_a_list() {
    let cities = ["Washington, D.C.", "Paris, Texas", "Paris", "Texas", "In|Out"]
        .map(|name| json!({"name": name}));
    let board =
        Board::parse(&json!({"version": 1, "cities": cities, "roads": []}).to_string()).unwrap();
    let lists = [
        ("Washington, D.C.", &[0][..]),
        ("paris,texas", &[1]),
        ("Paris, washington, dc, Paris, Texas, in | out", &[2, 0, 1, 4]),
        ("['Paris, Texas', 'Paris', 'Texas']", &[1, 2, 3]),
        ("Paris; Texas", &[2, 3]),
        ("Paris,\nTexas", &[2, 3]),
    ];
    for (list, wanted) in lists {
        assert_eq!(board.find_all(list).unwrap(), wanted, "{list}");
    }
}

#[test]
fn keys_are_read_as_meant_or_listed_as_unused() {
    let file = json!({
        "Version": 1, "ticket": 2, "colour": "red", "city": "A",
        "CITIES": [{"Name": "A", "local_name": "А"}, {"name": "B", "pop": 3}, {"name": "C", "pop": 4}],
        "road": [{"From": "A", "To": "B", "step": 2}],
        "Trains": [{"from": "B", "to": "C"}],
    });
    let board = Board::parse(&format!("```json\n{file}\n```\n")).unwrap();
    assert_eq!((board.tickets(), board.roads()[0].steps, board.trains().len()), (2, 2, 1));
    assert_eq!(board.cities()[0].local_name.as_deref(), Some("А"));
    assert_eq!(board.unused(), ["CITIES[1].pop", "city", "colour"]);
    assert!(Board::ukraine().unused().is_empty());

    let mut twice = file;
    twice["tickets"] = json!(3);
    let message = Board::parse(&twice.to_string()).err().unwrap().to_string();
    assert_eq!(message, "ticket and tickets mean the same. Keep one of them.");
}

#[test]
fn a_faulty_board_names_the_entry() {
    let faults = [
        ("/version", json!(2), "This release reads boards with \"version\": 1."),
        ("/cities", json!({}), "cities must be a list."),
        ("/cities", json!([]), "A board has from 1 to 2,000 cities, and this one has 0."),
        ("/cities/1/name", json!(7), "cities[1].name must be text that is not empty."),
        ("/cities/1/name", json!("Isle"), "cities[1] repeats the name “Isle”."),
        (
            "/cities/0",
            json!({"name": "Isle", "lat": 3}),
            "cities[0].lon must be a number from -180 to 180.",
        ),
        ("/cities/0", json!("Isle"), "cities[0].name must be text that is not empty."),
        ("/roads", Value::Null, "roads must be a list."),
        (
            "/roads/1",
            json!({"from": "A1", "steps": 1}),
            "roads[1].to must be text that is not empty.",
        ),
        ("/roads/1/to", json!("B"), "roads[1].to is “B”, which is not among the cities."),
        ("/roads/0/steps", json!(1.5), "roads[0].steps must be a whole number from 0 to 1000000."),
    ];
    for (pointer, value, message) in faults {
        let mut file = small_board();
        *file.pointer_mut(pointer).unwrap() = value;
        assert_eq!(Board::parse(&file.to_string()).err().unwrap().to_string(), message);
    }
    let error = Board::parse("\u{feff}{\n\"назва\": ?}").err().unwrap();
    assert_eq!((error.line, error.column), (Some(2), Some(10)));
}

#[test]
fn a_board_without_coordinates_is_laid_out_by_its_roads() {
    let name = |index: usize| format!("c{}", index % 2000);
    let cities: Vec<_> = (0..2000).map(|index| json!({"name": name(index)})).collect();
    let neighbours = (0..2000).flat_map(|index| [(index, index + 1), (index, index + 50)]);
    let roads: Vec<_> = neighbours
        .filter(|&(from, to)| to < 2000 && (to % 50 != 0 || to == from + 50))
        .map(|(from, to)| json!({"from": name(from), "to": name(to), "steps": 3}))
        .collect();
    let board =
        Board::parse(&json!({"version": 1, "cities": cities, "roads": roads}).to_string()).unwrap();
    let places = Chart::of(&board, &[]).cities;
    let apart =
        |a: usize, b: usize| (places[a][0] - places[b][0]).hypot(places[a][1] - places[b][1]);
    assert!(board.roads().iter().all(|road| apart(road.from, road.to) < apart(0, 1999) / 15.0));
    assert!(apart(49, 1950) > apart(0, 1999) * 0.7);
}
