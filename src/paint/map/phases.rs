//! What each phase of a tour's story adds to the map.

use super::sheet::{Mark, Sheet};
use crate::paint::{Rgb, mix, number};
use crate::search::{Graph, Node, Run, Verdict};
use crate::tour::{Candidate, Mode, Moment, Network, Story, Waypoint};

/// Draws the phase's lines, and returns a mark for each city.
pub(super) fn draw(sheet: &Sheet, story: &Story, rival: &[Waypoint]) -> Vec<Mark> {
    let mut marks = vec![Mark::default(); sheet.spots.len()];
    match story.moment(sheet.look.taken) {
        Moment::Search { source, taken, .. } => {
            search(sheet, story.search_from(source), taken, &mut marks)
        }
        Moment::Order { candidate, best, .. } => order(sheet, candidate, best, &mut marks),
        Moment::Travel { moves } => travel(sheet, story, moves, rival, &mut marks),
    }
    marks
}

fn search(sheet: &Sheet, run: &Run<Network>, taken: usize, marks: &mut [Mark]) {
    let (palette, network) = (sheet.palette, &run.query.graph);
    let join = |from: Node, to: Node, color: Rgb, width| {
        let (from, to) = (network.place(from), network.place(to));
        sheet.link(from.city, to.city, network.link(from, to).by, color, width);
    };

    // A city shows the best of its states, however many tickets that takes.
    let mut best = vec![None; marks.len()];
    for node in 0..network.node_count() as Node {
        if let Some(label) = run.label(node, taken) {
            let (entry, rank) =
                (&mut best[network.place(node).city], (label.distance, run.settled_at(node), node));
            *entry = Some(entry.map_or(rank, |other| rank.min(other)));
        }
    }
    // The colours span the distances at which cities are first reached.
    let mut reached = vec![false; marks.len()];
    let is_first = |&step: &usize| {
        !std::mem::replace(&mut reached[network.place(run.node_of(step)).city], true)
    };
    let farthest =
        (0..run.len()).filter(is_first).fold(1, |_, step| run.key_of(step).max(1)) as f64;
    for (mark, (distance, step, node)) in
        marks.iter_mut().zip(&best).filter_map(|(mark, best)| Some((mark, (*best)?)))
    {
        let is_settled = (step as usize) < taken;
        let color = palette.by_distance(distance as f64 / farthest);
        let (color, ink) = if is_settled {
            (mix(color, palette.casing, 0.15), palette.path)
        } else {
            (palette.frontier, palette.casing)
        };
        mark.badge = Some((number(run.query.distance(distance)), color, ink));
        if let Some(parent) = run.parent(node, taken).filter(|_| sheet.look.tree && is_settled) {
            join(parent, node, palette.by_distance(0.6), 2.0);
        }
    }

    let selected = sheet
        .look
        .selected
        .and_then(|city| *best.get(city)?)
        .map(|(_, _, node)| (node, palette.accent));
    let current = taken.checked_sub(1).map(|step| (run.node_of(step), palette.ink));
    for (node, color) in current.into_iter().chain(selected) {
        run.route_to(node, taken).windows(2).for_each(|pair| join(pair[0], pair[1], color, 2.5));
    }
    if let Some(explanation) = taken.checked_sub(1).and_then(|step| run.explain(step)) {
        let from = explanation.step.place;
        // The cities in this step show its figures, which may be for other tickets than their best.
        marks[from.city].ring = Some(palette.current);
        marks[from.city].badge =
            Some((number(explanation.step.distance), palette.current, palette.casing));
        for offer in explanation
            .offers
            .iter()
            .filter(|offer| matches!(offer.verdict, Verdict::New | Verdict::Better))
        {
            join(network.node(from), network.node(offer.place), palette.current, 2.5);
            marks[offer.place.city].badge =
                Some((number(offer.total), palette.frontier, palette.casing));
            marks[offer.place.city].note = offer
                .previous
                .map(|previous| format!("{} → {}", number(previous), number(offer.total)));
        }
    }
}

fn order(sheet: &Sheet, candidate: Option<Candidate>, best: Option<Candidate>, marks: &mut [Mark]) {
    let palette = sheet.palette;
    for (route, color, width) in
        [(&best, mix(palette.accent, sheet.paper, 0.25), 7.0), (&candidate, palette.current, 2.5)]
    {
        let cities = route.as_ref().map_or(&[][..], |route| &route.cities);
        cities.windows(2).for_each(|pair| sheet.link(pair[0], pair[1], Mode::Road, color, width));
    }
    for (index, &city) in candidate.iter().flat_map(|route| route.cities.iter().enumerate()).rev() {
        marks[city].badge = Some(((index + 1).to_string(), palette.frontier, palette.casing));
    }
}

fn travel(sheet: &Sheet, story: &Story, moves: usize, rival: &[Waypoint], marks: &mut [Mark]) {
    let (palette, trip) = (sheet.palette, story.trip());
    let follow = |trip: &[Waypoint], color, width| {
        trip.windows(2).for_each(|pair| {
            sheet.link(pair[0].city, pair[1].city, pair[1].by.unwrap_or(Mode::Road), color, width)
        });
    };
    follow(&trip[moves..], mix(palette.accent, sheet.paper, 0.6), 3.0);
    follow(&trip[..=moves], palette.accent, 4.5);
    follow(rival, palette.rival, 2.0);

    let mut visited = 0;
    for stop in &trip[..=moves] {
        if sheet.look.cards.contains(&stop.city) && marks[stop.city].badge.is_none() {
            visited += 1;
            marks[stop.city].badge =
                Some((visited.to_string(), sheet.region_color(stop.city), palette.casing));
        }
    }
    if moves + 1 < trip.len() {
        marks[trip[moves].city].ring = Some(palette.current);
    }
}
