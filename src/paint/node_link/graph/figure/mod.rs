//! A textbook's figure: where each disc, link, weight and note goes.
//!
//! All is placed once for a viewport, with room for whatever the search will write, so nothing
//! moves from step to step. Weights choose first, along their links, and then each node's note takes
//! the side that covers least.

use super::discs::{self, Note, Room};
use super::{Picked, Subject, links};
use crate::network::Edge;
use crate::network::layout::apart;
use crate::paint::node_link::area::Area;
use crate::paint::node_link::curve::Curve;
use crate::paint::{Spot, between};
use crate::search::Node;
use rustc_hash::FxHashMap;

const MOST_DISCS: usize = 160;
const MOST_LINKS: usize = 800;

/// A graph of up to this many nodes is a figure however little room it has.
const ALWAYS_FIGURE: usize = 40;

/// Up to this many discs each get a name, whatever that covers.
const FEW_DISCS: usize = 15;

/// The least and the greatest radius of a disc, in CSS pixels.
const RADII: [f64; 2] = [9.5, 25.0];

pub(super) struct Disc {
    pub node: Node,
    pub spot: Spot,
    pub note: Option<(Area, Room)>,
}

pub(super) struct Link {
    /// Among the graph's edges.
    pub index: usize,
    pub edge: Edge,
    /// From rim to rim.
    pub curve: Curve,
    pub label: Option<Area>,
}

pub(super) struct Figure {
    /// Of a disc, in CSS pixels. Lines and type are sized by it.
    pub radius: f64,
    pub discs: Vec<Disc>,
    pub links: Vec<Link>,
    /// What the discs, the weights and the notes cover.
    pub areas: Vec<Area>,
}

impl Figure {
    /// `None` if the view is too crowded.
    pub fn of(subject: Subject) -> Option<Self> {
        let (graph, view) = (subject.plan.graph(), subject.view);
        let discs = graph.nodes().map(|node| Disc { node, spot: subject.spot(node), note: None });
        let is_near = |disc: &Disc| view.overshoot(disc.spot) < RADII[1] * view.ratio;
        let discs: Vec<Disc> = discs.filter(is_near).take(MOST_DISCS + 1).collect();
        let radius = (discs.len() <= MOST_DISCS).then(|| room(subject, &discs))?;
        if radius < RADII[0] && graph.node_count() > ALWAYS_FIGURE {
            return None;
        }
        let pane = [view.width, view.height].map(|side| f64::from(side) / 2.0);
        let may_cross = |(_, edge): &(usize, Edge)| {
            let (from, to) = (subject.spot(edge.from), subject.spot(edge.to));
            let half = [0, 1].map(|axis| (from[axis] - to[axis]).abs() / 2.0);
            Area { centre: between(from, to, 0.5), half }
                .overlaps(&Area { centre: pane, half: pane })
        };
        let edges: Vec<_> =
            graph.edges().enumerate().filter(may_cross).take(MOST_LINKS + 1).collect();
        if edges.len() > MOST_LINKS {
            return None;
        }
        let mut figure = Self {
            radius: radius.clamp(RADII[0], RADII[1]),
            discs,
            links: Vec::new(),
            areas: Vec::new(),
        };
        figure.lay_links(subject, edges);
        figure.place_labels(subject);
        Some(figure)
    }

    /// The size of type for weights and names, in CSS pixels.
    pub fn type_size(&self) -> f64 {
        (self.radius * 0.46 + 5.2).round()
    }

    pub fn draw(&self, subject: Subject, path: &[Node]) {
        subject.pen.clear(subject.palette.background);
        links::draw(subject, self, path);
        discs::draw(subject, self);
    }

    /// Links between the same two nodes fan out, and a lone one goes round any disc in its way.
    fn lay_links(&mut self, subject: Subject, edges: Vec<(usize, Edge)>) {
        let (pen, rim) = (subject.pen, self.radius * subject.view.ratio);
        let pair = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
        let mut bundles = FxHashMap::<(Node, Node), [f64; 2]>::default();
        edges.iter().for_each(|(_, edge)| bundles.entry(pair(edge)).or_default()[0] += 1.0);
        for &(index, edge) in &edges {
            let [count, laid] = bundles.entry(pair(&edge)).or_default();
            let (count, rank) = (*count, std::mem::replace(laid, *laid + 1.0));
            let (from, to) = (subject.spot(edge.from), subject.spot(edge.to));
            let curve = if edge.from == edge.to {
                let angle = away(subject, edge.from, &edges) + 1.3 * rank;
                let at =
                    |radii: f64, turn: f64| pen.towards(from, radii * self.radius, angle + turn);
                Curve([at(1.0, -0.75), at(4.6, 0.0), at(1.0, 0.75)])
            } else {
                let turn = if edge.from < edge.to { 1.0 } else { -1.0 };
                let spread = (3.2 * rim / apart(from, to)).clamp(0.2, 0.6) * (3.0 / count).min(1.0);
                let is_clear = |bend: &f64| {
                    let mut others =
                        self.discs.iter().filter(|disc| disc.spot != from && disc.spot != to);
                    let samples: Vec<Spot> =
                        Curve::new(from, to, *bend).samples(rim / 2.0).collect();
                    others.all(|disc| samples.iter().all(|&at| apart(at, disc.spot) > 1.2 * rim))
                };
                let bend = match count > 1.0 {
                    true => turn * spread * (rank - (count - 1.0) / 2.0),
                    false => {
                        [0.0, 0.16, -0.16, 0.32, -0.32].into_iter().find(is_clear).unwrap_or(0.0)
                    }
                };
                let control = Curve::new(from, to, bend).0[1];
                let on_rim = |end| between(end, control, (rim / apart(end, control)).min(0.9));
                Curve([on_rim(from), control, on_rim(to)])
            };
            self.links.push(Link { index, edge, curve, label: None });
        }
    }

    fn place_labels(&mut self, subject: Subject) {
        let (pen, view, size) = (subject.pen, subject.view, self.type_size());
        let body =
            |disc: &Disc| Area { centre: disc.spot, half: [(self.radius + 4.0) * view.ratio; 2] };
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
            link.label = on_link.or_else(|| {
                beside.into_iter().find(|area| is_free(area) && crossings(area, own) == 0)
            });
            taken.extend(link.label);
        }
        // Every name gets a place before any note grows, so that a long note crowds out no name.
        let (weights, mut notes) = (taken, vec![None::<Area>; bodies.len()]);
        for room in [Room::Name, Room::Detail, Room::All] {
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
                let is_needed = room == Room::Name && bodies.len() <= FEW_DISCS;
                let best = best.filter(|area| is_needed || covered(area) == 0);
                notes[index] = best.or(old);
                disc.note = best.map(|area| (area, room)).or(disc.note);
            }
        }
        self.areas = bodies.into_iter().chain(weights).chain(notes.into_iter().flatten()).collect();
    }

    pub fn pick(&self, spot: Spot, reach: f64, ratio: f64) -> Option<Picked> {
        let discs = self.discs.iter().map(|disc| (apart(disc.spot, spot), disc.node));
        let nearest = discs.min_by(|one, other| one.0.total_cmp(&other.0));
        if let Some((_, node)) = nearest.filter(|found| found.0 < reach.max(self.radius * ratio)) {
            return Some(Picked::Node(node));
        }
        let away = |link: &Link| {
            link.curve.samples(reach / 2.0).map(|at| apart(at, spot)).fold(f64::MAX, f64::min)
        };
        let links = self.links.iter().map(|link| (away(link), link));
        let (_, link) = links.filter(|found| found.0 < reach).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Picked::Edge(link.index, link.label.map_or(link.curve.at(0.5), |label| label.centre)))
    }
}

/// The radius, in CSS pixels, that leaves most discs room for what goes between them.
fn room(subject: Subject, discs: &[Disc]) -> f64 {
    let gap = |disc: &Disc| {
        let others = discs.iter().filter(|other| other.node != disc.node);
        others.map(|other| apart(disc.spot, other.spot)).fold(f64::MAX, f64::min)
    };
    let mean = discs.iter().map(gap).sum::<f64>() / discs.len().max(1) as f64;
    (0.2 * mean / subject.view.ratio).min(0.3 * subject.pen.view.edge_length())
}

/// The angle at a node that points away from its neighbours.
fn away(subject: Subject, node: Node, edges: &[(usize, Edge)]) -> f64 {
    let (here, mut sum) = (subject.spot(node), [0.0, -0.01]);
    for (_, edge) in edges.iter().filter(|(_, edge)| (edge.from == node) != (edge.to == node)) {
        let there = subject.spot(edge.from + edge.to - node);
        sum =
            [0, 1].map(|axis| sum[axis] + (here[axis] - there[axis]) / apart(here, there).max(1.0));
    }
    sum[1].atan2(sum[0])
}
