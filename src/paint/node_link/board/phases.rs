//! What each phase of a tour's story adds to the map.

use super::cities::Mark;
use super::sheet::Sheet;
use super::strokes::{self, Strokes};
use super::tags::Callout;
use super::{BoardLook, states};
use crate::paint::node_link::badge::Badge;
use crate::paint::{Spot, mix};
use crate::tour::{Choice, Mode, Moment, Story, Waypoint};

/// What a phase leaves for the cities and their names.
pub(super) struct Overlay {
    /// One for each city.
    pub marks: Vec<Mark>,
    /// Points on the lines that names should keep off.
    pub lines: Vec<Spot>,
}

/// The cities that the picture is about, unless it is about them all.
pub(super) fn focus(look: &BoardLook, story: &Story, moment: &Moment) -> Option<Vec<usize>> {
    let cities = |trip: &[Waypoint]| trip.iter().map(|stop| stop.city).collect::<Vec<_>>();
    match moment {
        Moment::Search { .. } => None,
        Moment::Order { .. } => Some(Vec::new()),
        Moment::Travel { .. } if story.trip().len() > 1 => Some(cities(story.trip())),
        Moment::Travel { .. } => (!look.played.is_empty()).then(|| cities(look.played)),
    }
}

/// Draws the phase's lines.
pub(super) fn draw(
    sheet: &Sheet,
    moment: Option<(&Story, Moment)>,
    strokes: &mut Strokes,
) -> Overlay {
    let look = sheet.look;
    let mut overlay =
        Overlay { marks: vec![Mark::default(); sheet.spots.len()], lines: Vec::new() };
    for stop in look.played.iter().filter(|stop| look.cards.contains(&stop.city)) {
        overlay.marks[stop.city].is_done = true;
    }
    match moment {
        Some((story, Moment::Search { source, taken, .. })) => {
            states::draw(sheet, story.search_from(source), taken, &mut overlay.marks);
        }
        Some((story, Moment::Order { .. })) => {
            story.choice(look.taken).inspect(|choice| order(sheet, choice, &mut overlay.marks));
        }
        Some((story, Moment::Travel { moves })) => {
            travel(sheet, story, moves, strokes, &mut overlay);
            pawns(sheet, &mut overlay.marks);
        }
        None => {
            for &city in look.offered.unwrap_or_default() {
                overlay.marks[city].ring = Some(sheet.palette.accent);
            }
            pawns(sheet, &mut overlay.marks);
        }
    }
    overlay
}

/// A card's place in the order, in the colour of the leg that reaches it.
fn numbered(sheet: &Sheet, leg: usize) -> Option<Badge> {
    Some(Badge {
        text: (leg + 1).to_string(),
        color: sheet.leg_color(leg),
        ink: sheet.palette.background,
    })
}

/// The route that wins this step, from card to card as the table has it.
fn order(sheet: &Sheet, choice: &Choice, marks: &mut [Mark]) {
    let first = choice.legs.first().map_or(choice.last, |leg| leg.from);
    marks[first].badge = numbered(sheet, 0);
    let by = |tickets| Some(if tickets > 0 { Mode::Train } else { Mode::Road });
    let stops = choice.legs.iter().map(|leg| Waypoint { city: leg.to, by: by(leg.tickets) });
    let route: Vec<_> = [Waypoint { city: first, by: None }].into_iter().chain(stops).collect();
    let strokes = strokes::lay_out(sheet.chart, &route);
    for ((number, leg), stroke) in (1..).zip(&choice.legs).zip(strokes) {
        stroke.draw(sheet, sheet.leg_color(number), 4.0);
        if leg.to != first {
            marks[leg.to].badge = numbered(sheet, number);
        }
    }
    marks[choice.last].ring = Some(sheet.palette.current);
}

fn travel(
    sheet: &Sheet,
    story: &Story,
    moves: usize,
    strokes: &mut Strokes,
    overlay: &mut Overlay,
) {
    let (look, palette, marks) = (sheet.look, sheet.palette, &mut overlay.marks);
    let follow = |trip: &[Waypoint], color, width| {
        trip.windows(2).for_each(|pair| {
            sheet.link(pair[0].city, pair[1].city, pair[1].by.unwrap_or(Mode::Road), color, width)
        });
    };
    // Once the game is over, the picture is of the trip that was made.
    let is_over = story.trip().len() == 1 && !look.played.is_empty();
    let (played, trip, moves) = match is_over {
        true => (&[][..], look.played, look.played.len() - 1),
        false => (look.played, story.trip(), moves),
    };
    follow(played, mix(palette.faint, sheet.paper, 0.3), 2.0);

    let legs = Waypoint::legs(look.cards, played, trip);
    // Laid out with the moves already made, so that making one moves no other line.
    let whole = [played, &trip[usize::from(!played.is_empty())..]].concat();
    let strokes = strokes.get(whole.clone(), || strokes::lay_out(sheet.chart, &whole));
    let strokes = &strokes[whole.len() - trip.len()..];
    // The earlier of two lines is on top, so the next move is never hidden.
    for (index, (stroke, &leg)) in strokes.iter().zip(&legs).enumerate().rev() {
        let is_next = index == 0 && !played.is_empty();
        let (fade, width) = match (index < moves, is_next) {
            (false, _) => (0.65, 3.0),
            (true, false) => (0.0, 4.6),
            (true, true) => (0.0, 7.0),
        };
        stroke.draw(sheet, mix(sheet.leg_color(leg), sheet.paper, fade), width);
        let spacing = 6.0 * sheet.pen.view.ratio / sheet.pen.view.scale;
        let spots = stroke.curve.samples(spacing).map(|at| sheet.pen.view.spot(at));
        overlay.lines.extend(spots.filter(|&spot| sheet.pen.view.overshoot(spot) < 0.0));
    }
    follow(look.rival, palette.rival, 2.0);

    for (stop, leg) in trip[..=moves].iter().zip([0].into_iter().chain(legs)) {
        let mark = &mut marks[stop.city];
        if look.cards.contains(&stop.city) && mark.badge.is_none() && (is_over || !mark.is_done) {
            (mark.badge, mark.is_done) = (numbered(sheet, leg), false);
        }
    }
    if moves + 1 < trip.len() {
        marks[trip[moves].city].ring = Some(palette.current);
    }
}

fn pawns(sheet: &Sheet, marks: &mut [Mark]) {
    let palette = sheet.palette;
    for pawn in sheet.look.pawns {
        let color = if pawn.is_current { palette.ink } else { palette.faint };
        let callout =
            Callout { text: pawn.label.clone(), tickets: 0, color, ink: palette.background };
        if let Some(mark) = marks.get_mut(pawn.city) {
            mark.callouts.push(callout);
        }
    }
}
