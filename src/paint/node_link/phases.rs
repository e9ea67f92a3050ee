//! What each phase of a tour's story adds to the map.

use super::sheet::{Mark, Sheet};
use super::states;
use crate::paint::mix;
use crate::tour::{Candidate, Mode, Moment, Story, Waypoint};

/// Draws the phase's lines, and returns a mark for each city.
pub(super) fn draw(sheet: &Sheet, story: &Story) -> Vec<Mark> {
    let mut marks = vec![Mark::default(); sheet.spots.len()];
    match story.moment(sheet.look.taken) {
        Moment::Search { source, taken, .. } => {
            states::draw(sheet, story.search_from(source), taken, &mut marks)
        }
        Moment::Order { candidate, best, .. } => order(sheet, candidate, best, &mut marks),
        Moment::Travel { moves } => travel(sheet, story, moves, &mut marks),
    }
    marks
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

fn travel(sheet: &Sheet, story: &Story, moves: usize, marks: &mut [Mark]) {
    let (palette, trip) = (sheet.palette, story.trip());
    let follow = |trip: &[Waypoint], color, width| {
        trip.windows(2).for_each(|pair| {
            sheet.link(pair[0].city, pair[1].city, pair[1].by.unwrap_or(Mode::Road), color, width)
        });
    };
    follow(&trip[moves..], mix(palette.accent, sheet.paper, 0.6), 3.0);
    follow(&trip[..=moves], palette.accent, 4.5);
    follow(sheet.look.rival, palette.rival, 2.0);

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
