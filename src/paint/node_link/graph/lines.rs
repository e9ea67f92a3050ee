//! What is drawn over the streets: routes, the ends and the present step.

use super::Subject;
use super::veins::Veins;
use crate::network::layout::apart;
use crate::paint::Spot;
use crate::search::{NEVER, Node};

/// Past this many corners a line is thinned further.
const MOST_CORNERS: usize = 3000;

/// Begins a shape along `nodes`, without the corners that are too close or too far to see.
fn trace(subject: Subject, nodes: &mut dyn Iterator<Item = Node>) {
    let (view, mut corners) = (subject.view, Vec::<Spot>::new());
    let mut spots = nodes.map(|node| subject.spot(node)).peekable();
    while let Some(spot) = spots.next() {
        let least = (0.5 * view.overshoot(spot)).max(2.0 * view.ratio);
        if spots.peek().is_none() || corners.last().is_none_or(|&last| apart(last, spot) > least) {
            corners.push(spot);
        }
    }
    let thinned = corners.iter().step_by(corners.len() / MOST_CORNERS + 1).chain(corners.last());
    subject.pen.begin().line(&thinned.copied().collect::<Vec<_>>());
}

pub(super) fn draw(subject: Subject, veins: &Veins, path: &[Node]) {
    let Subject { pen, palette, trace: search, fold, look, .. } = subject;
    let follow = |nodes: &mut dyn Iterator<Item = Node>, color, width| {
        trace(subject, nodes);
        pen.cased(color, palette.casing, width);
    };
    follow(&mut look.rival.iter().copied(), palette.rival, 6.0);
    follow(&mut path.iter().copied(), palette.path, 3.0);
    let step = look.taken.checked_sub(1).filter(|_| look.taken < search.len());
    follow(&mut veins.lineage(step.map_or(NEVER, |step| step as u32)), palette.path, 1.75);
    if let Some((state, label)) = look.selected.and_then(|node| fold.leader(node, look.taken)) {
        let ancestors = veins.lineage(label.offered_by.unwrap_or(NEVER));
        follow(&mut [fold.site(state)].into_iter().chain(ancestors), palette.selection, 2.5);
    }

    let (start, goal) = search.ends();
    pen.begin().circle(subject.spot(start), 6.0);
    goal.into_iter().for_each(|goal| _ = pen.square(subject.spot(goal), 5.5));
    pen.fill(palette.casing).cased(palette.path, palette.casing, 2.0);
    let current = step.map(|step| fold.site(search.expansion(step).0));
    let rings = [
        (look.hovered, palette.path),
        (look.selected, palette.selection),
        (current, palette.current),
    ];
    let cycle = look.rival.first().filter(|&first| look.rival.last() == Some(first)).copied();
    for (node, color) in rings.into_iter().chain([(cycle, palette.rival)]) {
        if let Some(node) = node {
            pen.begin().circle(subject.spot(node), 10.0).cased(color, palette.casing, 2.5);
        }
    }
}
