//! Where a figure's words go. Weights choose first, along their links, and then each node's note takes
//! the side that covers least.

use super::{Disc, FEW_DISCS, Figure, MOST_LINKS};
use crate::paint::Spot;
use crate::paint::node_link::area::Area;
use crate::paint::node_link::graph::Subject;
use crate::paint::node_link::graph::discs::{Note, Room};

impl Figure {
    pub(super) fn place_labels(&mut self, subject: Subject) {
        let (pen, view, size) = (subject.pen, subject.view, self.type_size());
        let body =
            |disc: &Disc| Area { centre: disc.spot, half: [(disc.radius + 4.0) * view.ratio; 2] };
        let bodies: Vec<Area> = self.discs.iter().map(body).collect();
        let lines: Vec<Vec<Spot>> = (self.links.iter())
            .map(|link| link.curve.samples(7.0 * view.ratio).collect())
            .collect();
        let crossings = |area: &Area, own: usize| {
            let others = lines.iter().enumerate().filter(|&(other, _)| other != own);
            area.count_of(others.flat_map(|(_, line)| line.iter().copied()), view.ratio)
        };
        let (mut taken, rim) = (Vec::<Area>::new(), self.radius * view.ratio);
        pen.font(size, 500);
        // Among very many links, weights could not be told apart.
        for (own, link) in
            self.links.iter_mut().enumerate().filter(|_| lines.len() <= MOST_LINKS / 3)
        {
            let width = pen.measure(&subject.figure(link.edge.weight));
            let half = [width / 2.0 + 2.0 * view.ratio, 0.55 * size * view.ratio];
            let places = [0.5, 0.41, 0.59, 0.32, 0.68, 0.23, 0.77]
                .map(|share| Area { centre: link.curve.at(share), half });
            let is_off_discs =
                |area: &Area| area.count_of(bodies.iter().map(|body| body.centre), 0.9 * rim) == 0;
            let is_free = |area: &Area| !area.overlaps_any(&taken) && is_off_discs(area);
            // A short link has its weight beside it.
            let beside = Area { centre: places[0].centre, half: [0.0; 2] }.around(half, view.ratio);
            let on_link =
                places.into_iter().filter(is_free).min_by_key(|area| crossings(area, own));
            let is_clear = |area: &Area| is_free(area) && crossings(area, own) == 0;
            link.label = on_link.or_else(|| beside.into_iter().find(is_clear));
            // On a map, one that is longer than its street could be taken for another's.
            link.label.take_if(|_| subject.plan.is_map && link.curve.length() < 2.0 * half[0]);
            taken.extend(link.label);
        }
        // Every name gets a place before any note grows, so that a long note crowds out no name.
        let (weights, mut notes) = (taken, vec![None::<Area>; bodies.len()]);
        for room in [Room::Name, Room::Detail, Room::All].into_iter().filter(|_| self.has_names) {
            for (index, (disc, own)) in self.discs.iter_mut().zip(&bodies).enumerate() {
                let half = Note::of(subject, disc.node, subject.trace.len(), room).half(pen, size);
                let old = notes[index].take();
                let covered = |area: &Area| {
                    let others = bodies
                        .iter()
                        .filter(|other| *other != own)
                        .chain(&weights)
                        .chain(notes.iter().flatten());
                    others.filter(|other| area.overlaps(other)).count()
                        + usize::from(!area.is_in(&view))
                };
                let places = own.around(half, 2.0 * view.ratio);
                let best = places
                    .into_iter()
                    .min_by_key(|area| (covered(area), crossings(area, usize::MAX)));
                let is_needed =
                    room == Room::Name && bodies.len() <= FEW_DISCS && !subject.plan.is_map;
                let best = best.filter(|area| is_needed || covered(area) == 0);
                notes[index] = best.or(old);
                disc.note = best.map(|area| (area, room)).or(disc.note);
            }
        }
        self.areas = bodies.into_iter().chain(weights).chain(notes.into_iter().flatten()).collect();
    }
}
