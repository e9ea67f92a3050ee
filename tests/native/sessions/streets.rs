//! A street file is legible at any zoom, and a view of it misses nothing.

use super::*;
use pathscope::session::graph::{Network, NetworkLook};

const WHITE: Rgb = 0xffffff;

/// As long as OpenStreetMap's.
fn id(node: usize) -> String {
    (7_756_059_000 + node).to_string()
}

/// A square of crossings 10 apart. `street` writes the one between two of them.
fn town(side: usize, street: impl Fn(&str, &str) -> String) -> String {
    let place = |node| format!("{} x={} y={}\n", id(node), 10 * (node % side), 10 * (node / side));
    let pairs = (0..side * side).flat_map(|node| [(node, node + 1), (node, node + side)]);
    let pairs = pairs.filter(|&(from, to)| to < side * side && (to % side > 0 || from % side == 0));
    let streets = pairs.map(|(from, to)| street(&id(from), &id(to)));
    (0..side * side).map(place).chain(streets).collect()
}

fn two_way(from: &str, to: &str) -> String {
    format!("{from} -- {to} 72.445\n")
}

fn two_arcs(from: &str, to: &str) -> String {
    format!("{from} -> {to} 72.445\n{to} -> {from} 72.445\n")
}

fn open(text: &str) -> Network {
    solve(&json!({ "input": { "source": { "kind": "text", "text": text } } }), None).unwrap()
}

/// White on black, in a pane whose corner is this many pixels into the world.
fn view(
    network: &mut Network,
    taken: usize,
    scale: f64,
    corner: [u32; 2],
    size: [u32; 2],
) -> Recording {
    let (mut frame, picture) = (frame(taken, size, scale), Recording::default());
    let mut palette =
        json!({ "ramp": [WHITE], "wrong": [0, 0], "background": 0, "frontier": FRONTIER });
    let others = "ground rough wall water current path casing rival selection ink faint accent";
    others.split(' ').for_each(|name| palette[name] = WHITE.into());
    frame.palette = serde_json::from_value(palette).unwrap();
    [frame.panes[0].left, frame.panes[0].top] = corner.map(|pixels| -f64::from(pixels));
    network.paint(&picture, &frame, &NetworkLook::default());
    picture
}

fn whole(text: &str, taken: usize, width: f64) -> Recording {
    let mut network = open(text);
    let size = network.scene().size;
    let scale = width / size[0];
    view(&mut network, taken, scale, [0, 0], size.map(|side| (side * scale).round() as u32))
}

fn words(picture: &Recording) -> Vec<String> {
    picture.texts.borrow().iter().map(|(text, _)| text.clone()).collect()
}

fn names(picture: &Recording) -> Vec<String> {
    words(picture).iter().filter_map(|text| Some(text.strip_prefix('#')?.into())).collect()
}

#[test]
fn a_view_is_that_part_of_the_whole_wherever_it_was_panned_from() {
    let flights = [(0, 3599), (3540, 59), (1830, 5)].map(|(from, to)| two_way(&id(from), &id(to)));
    let mut network = open(&(town(60, two_way) + &flights.concat()));
    let all = view(&mut network, 2500, 0.1, [0, 0], [600, 600]).pixels.take();
    let corners = [
        [130, 370],
        [141, 370],
        [120, 333],
        [150, 320],
        [90, 390],
        [90, 391],
        [410, 380],
        [0, 500],
    ];
    for corner @ [left, top] in corners {
        let part = view(&mut network, 2500, 0.1, corner, [100, 100]).pixels.take();
        assert_eq!(part.len(), 100 * 100);
        for (at, pixel) in (0..).zip(part) {
            let wanted = all[((top + at / 100) * 600 + left + at % 100) as usize];
            assert!((pixel & 0xff).abs_diff(wanted & 0xff) < 8, "{at} of {corner:?}");
        }
    }
}

#[test]
fn a_street_is_one_line_even_if_it_is_written_as_two_arcs() {
    let [plain, arcs] = [town(20, two_way), town(20, two_arcs)];
    assert!(whole(&plain, 90, 300.0).pixels == whole(&arcs, 90, 300.0).pixels);
    let weights =
        |text: &str| words(&whole(text, 0, 900.0)).iter().filter(|it| *it == "72.4").count();
    assert_eq!(weights(&town(6, two_arcs)), 60);
    assert_eq!(
        weights(&town(6, |from, to| format!("{from} -> {to} 72.4\n{to} -> {from} 72.42\n"))),
        120
    );
}

#[test]
fn a_street_with_a_node_at_every_bend_is_no_fainter() {
    let point = |step: u32| format!("[{}, {}]", f64::from(step) / 1e4, f64::from(step % 2) / 1e6);
    let line = (0..3000).map(point).collect::<Vec<_>>().join(",");
    let text = format!(
        r#"{{"type": "MultiLineString", "coordinates": [[{line}], [[0, 0.2], [0.0001, 0.2]]]}}"#
    );
    let pixels = whole(&text, 1500, 500.0).pixels.take();
    let ahead: u32 = pixels.iter().skip(400).step_by(500).map(|pixel| pixel & 0xff).sum();
    assert!(ahead > 100, "{ahead}");
    assert!(pixels.iter().filter(|&&pixel| pixel == FRONTIER).count() > 12);
}

#[test]
fn a_map_names_what_the_words_speak_of_until_few_nodes_are_in_view() {
    let text = town(7, two_way);
    let named = names(&whole(&text, 2, 900.0));
    assert!([1, 7].iter().any(|&second| named == [0, second, 48].map(id)), "{named:?}");
    let close = view(&mut open(&text), 2, 2.5, [0, 0], [750, 750]);
    assert_eq!(names(&close).len(), 9);
}

#[test]
fn nodes_too_close_for_discs_are_dots() {
    let text = town(7, two_way) + "1 x=30.6 y=30\n7756059999 x=0 y=70\n";
    assert_eq!(words(&whole(&text, 0, 900.0)).iter().filter(|it| *it == "∞").count(), 48);
}

#[test]
fn a_map_has_no_discs_that_are_too_small_for_their_figures() {
    let has_discs = |weight: u32| {
        let text = town(7, |from, to| format!("{from} -- {to} {weight}\n"));
        words(&whole(&text, 0, 400.0)).contains(&"∞".into())
    };
    assert!(has_discs(7) && !has_discs(700_000));
}

#[test]
fn a_one_way_street_has_an_arrow_once_there_is_room() {
    let one_way = town(20, |from, to| format!("{from} -> {to} 72.445\n"));
    let ink = |text: &str, width| {
        whole(text, 0, width).pixels.take().iter().map(|pixel| pixel & 0xff).sum::<u32>()
    };
    assert_eq!(ink(&one_way, 200.0), ink(&town(20, two_way), 200.0));
    assert!(ink(&one_way, 700.0) > ink(&town(20, two_way), 700.0));
}
