//! A search over (city, tickets) on a map that has only cities.
//!
//! A city's disc shows its nearest state, and the row of dots under it shows them all. Each state that the
//! present step speaks of gets a callout, with the very figures of the explanation.

use super::cities::Mark;
use super::sheet::Sheet;
use super::tags::Callout;
use crate::paint::Rgb;
use crate::paint::node_link::badge::Badge;
use crate::search::{Graph, Node, Run, Verdict};
use crate::tour::Network;
use crate::trace::{Fold, Label};

pub(super) fn draw(sheet: &Sheet, run: &Run<Network>, taken: usize, marks: &mut [Mark]) {
    let (palette, network, trace) = (sheet.palette, run.graph(), run.trace());
    let fold = Fold::new(trace, marks.len());
    let join = |from: Node, to: Node, color: Rgb, width| {
        let (from, to) = (network.place(from), network.place(to));
        sheet.link(from.city, to.city, network.link(from, to).by, color, width);
    };
    // The colours span the distances at which cities are first reached.
    let nearest = |city| fold.leader(city, trace.len()).map(|(_, label)| label.distance);
    let farthest = (0..marks.len() as Node).filter_map(nearest).fold(1, Ord::max) as f64;
    let colors = |label: Label| palette.of_state(label.is_closed, label.distance as f64 / farthest);
    for (city, mark) in (0..).zip(marks.iter_mut()) {
        let Some((state, label)) = fold.leader(city, taken) else { continue };
        let (color, ink) = colors(label);
        mark.badge = Some(Badge { text: sheet.figure(trace.measure(label.distance)), color, ink });
        let pip = |state| trace.label(state, taken).map(|label| colors(label).0);
        mark.pips = fold.states(city).map(pip).collect();
        if let Some(step) = label.offered_by.filter(|_| sheet.look.tree && label.is_closed) {
            join(trace.expansion(step as usize).0, state, palette.by_distance(0.6), 2.0);
        }
    }

    let selected = sheet.look.selected.and_then(|city| fold.leader(city as Node, taken));
    let current = taken.checked_sub(1).map(|step| (trace.expansion(step).0, palette.ink));
    for (state, color) in
        current.into_iter().chain(selected.map(|(state, _)| (state, palette.accent)))
    {
        trace.route(state, taken).windows(2).for_each(|pair| join(pair[0], pair[1], color, 2.5));
    }

    let Some(explanation) =
        taken.checked_sub(1).and_then(|step| trace.explain(step, &|state| state))
    else {
        return;
    };
    let number = |value| sheet.figure(value);
    let from = explanation.step.place;
    marks[fold.site(from) as usize].ring = Some(palette.current);
    let mut call_out = |state, text, (color, ink)| {
        let callout = Callout { text, tickets: fold.layer(state), color, ink };
        marks[fold.site(state) as usize].callouts.push(callout);
    };
    call_out(from, number(explanation.step.distance), (palette.current, palette.casing));
    for offer in explanation.offers {
        let (total, previous) = (number(offer.total), number(offer.previous.unwrap_or_default()));
        let text = match offer.verdict {
            Verdict::New => total,
            Verdict::Better => format!("{previous} → {total}"),
            Verdict::NoBetter => previous,
            _ => continue,
        };
        if offer.verdict != Verdict::NoBetter {
            join(from, offer.place, palette.current, 2.5);
        }
        call_out(offer.place, text, (palette.frontier, palette.casing));
    }
}
