//! The links of a figure at one step: the plain ones, the tree, the step's offers and the path.

use super::Subject;
use super::figure::{Figure, Link};
use crate::network::layout::apart;
use crate::paint::node_link::area::Area;
use crate::paint::node_link::badge::pill;
use crate::paint::node_link::curve::Curve;
use crate::paint::{Rgb, between, mix};
use crate::search::{Node, Verdict};

/// How a link is drawn. Those of a higher layer go on top.
#[derive(Clone, Copy)]
struct Style {
    layer: u8,
    color: Rgb,
    /// In widths of a plain link.
    width: f64,
    is_cased: bool,
}

pub(super) fn is_same_length(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

impl Figure {
    /// The indices of the links that lead from one node to another, cheapest first.
    fn links_between(&self, from: Node, to: Node) -> Vec<usize> {
        let leads = |Link { edge, .. }: &Link| {
            (edge.from, edge.to) == (from, to)
                || (!edge.directed && (edge.to, edge.from) == (from, to))
        };
        let (mut found, weight) = (Vec::new(), |index: usize| self.links[index].edge.weight);
        for index in (0..self.links.len()).filter(|&index| leads(&self.links[index])) {
            found.insert(found.partition_point(|&other| weight(other) <= weight(index)), index);
        }
        found
    }
}

pub(super) fn draw(subject: Subject, figure: &Figure, path: &[Node]) {
    let Subject { pen, palette, trace, fold, look, .. } = subject;
    let plain = mix(palette.faint, palette.background, if look.tree { 0.85 } else { 0.3 });
    let mut styles =
        vec![Style { layer: 0, color: plain, width: 1.0, is_cased: false }; figure.links.len()];
    let mut paint = |[from, to]: [Node; 2], layer, color, width| {
        if let Some(&index) = figure.links_between(from, to).first() {
            styles[index] = Style { layer, color, width, is_cased: color == palette.path };
        }
    };
    // The front from the goal goes against the edges.
    let ends = |parent: Node, state: Node| match trace.is_backward(state) {
        true => [fold.site(state), fold.site(parent)],
        false => [fold.site(parent), fold.site(state)],
    };
    for (state, label) in figure.discs.iter().flat_map(|disc| fold.labels(disc.node, look.taken)) {
        let Some(step) = label.offered_by else { continue };
        let share = label.distance as f64 / trace.farthest() as f64;
        let color = if label.is_closed {
            palette.by_distance(share)
        } else {
            mix(palette.frontier, palette.rival, 0.2)
        };
        paint(ends(trace.expansion(step as usize).0, state), 1, color, 2.6);
    }
    if let Some((state, _)) = look.selected.and_then(|node| fold.leader(node, look.taken)) {
        let route = trace.route(state, look.taken);
        route.windows(2).for_each(|pair| paint(ends(pair[0], pair[1]), 2, palette.accent, 3.0));
    }
    look.rival.windows(2).for_each(|pair| paint([pair[0], pair[1]], 4, palette.rival, 3.6));
    path.windows(2).for_each(|pair| paint([pair[0], pair[1]], 5, palette.path, 3.2));

    let mut sums = vec![None; figure.links.len()];
    let step = look.taken.checked_sub(1).filter(|_| path.is_empty() && look.rival.is_empty());
    if let Some(explanation) = step.and_then(|step| trace.explain(step, &|state| state)) {
        for offer in explanation.offers.iter().filter(|offer| offer.verdict != Verdict::Settled) {
            let [from, to] = ends(explanation.step.place, offer.place);
            let is_its = |&index: &usize| {
                sums[index].is_none() && is_same_length(figure.links[index].edge.weight, offer.cost)
            };
            let Some(index) = figure.links_between(from, to).into_iter().find(is_its) else {
                continue;
            };
            let is_taken = offer.verdict.is_accepted();
            let width = if is_taken { 2.6 } else { styles[index].width.max(1.2) };
            styles[index] = Style { layer: 3, color: palette.current, width, is_cased: false };
            let [distance, cost, total] =
                [explanation.step.distance, offer.cost.abs(), offer.total]
                    .map(|value| subject.figure(value));
            let sum =
                format!("{distance}{}{cost}={total}", if offer.cost < 0.0 { '−' } else { '+' });
            sums[index] = Some((sum, is_taken));
        }
    }

    let unit = (figure.radius / 14.0).clamp(1.0, 1.6);
    for &[from, to] in look.inconsistent {
        for &index in figure.links_between(from, to).iter().take(1) {
            figure.links[index]
                .curve
                .trace(pen)
                .stroke(mix(palette.rival, palette.background, 0.55), 9.0 * unit);
        }
    }
    for link in figure.links.iter().filter(|link| Some(link.index) == look.selected_edge) {
        link.curve.trace(pen).stroke(mix(palette.accent, palette.background, 0.5), 9.0 * unit);
    }
    for layer in 0..=5 {
        for (link, style) in
            figure.links.iter().zip(&styles).filter(|(_, style)| style.layer == layer)
        {
            stroke(subject, link, Style { width: style.width * unit, ..*style }, unit);
        }
    }
    for ((link, style), sum) in figure.links.iter().zip(&styles).zip(sums) {
        label(subject, figure, link, style.layer > 0, sum);
    }
}

fn stroke(subject: Subject, link: &Link, Style { color, width, is_cased, .. }: Style, unit: f64) {
    let Subject { pen, palette, view, .. } = subject;
    let (mut curve, size) = (link.curve, 4.2 * unit + 0.8 * width);
    if link.edge.directed {
        // The line stops inside its arrowhead, whose tip is just off the rim.
        let Curve([_, control, end]) = &mut curve;
        let gap = (1.1 * size + 2.0) * view.ratio;
        *end = between(*end, *control, (gap / apart(*end, *control)).min(0.9));
    }
    let outlines = [(is_cased, palette.casing, 3.6), (true, color, 0.0)];
    for (_, color, extra) in outlines.into_iter().filter(|outline| outline.0) {
        curve.trace(pen).stroke(color, width + extra);
        if link.edge.directed {
            curve.arrow(pen, 1.0, size).fill(color).stroke(color, 0.5 + extra);
        }
    }
}

/// The weight or, where the step makes an offer and there is room, its sum.
fn label(
    subject: Subject,
    figure: &Figure,
    link: &Link,
    is_marked: bool,
    sum: Option<(String, bool)>,
) {
    let Subject { pen, palette, view, .. } = subject;
    let (Some(area), size) = (link.label, figure.type_size()) else { return };
    let (height, weight) = (1.3 * size, subject.figure(link.edge.weight));
    let Some((sum, is_taken)) = sum else {
        let color = if link.edge.weight < 0.0 {
            mix(palette.rival, palette.ink, 0.25)
        } else if is_marked {
            palette.ink
        } else {
            palette.faint
        };
        pill(pen, area, height).stroke(palette.background, height);
        pen.font(size, if is_marked { 650 } else { 500 }).ink(color).text(&weight, area.centre);
        return;
    };
    pen.font(size, 650);
    let around = |text: &str| Area {
        half: [pen.measure(text) / 2.0 + 0.4 * size * view.ratio, area.half[1]],
        ..area
    };
    let is_roomy =
        figure.areas.iter().all(|other| *other == area || !other.overlaps(&around(&sum)));
    let text = if is_roomy { sum } else { weight };
    let area = around(&text);
    let (ground, ink) = if is_taken {
        (palette.current, palette.casing)
    } else {
        (palette.background, palette.ink)
    };
    pill(pen, area, height).stroke(palette.current, height + 3.0).stroke(ground, height);
    pen.ink(ink).text(&text, area.centre);
}
