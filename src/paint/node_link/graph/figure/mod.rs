//! A textbook's figure: where each disc, link, weight and note goes.
//!
//! All is placed once for a viewport, with room for whatever the search will write, so nothing
//! moves from step to step.
//!
//! A map is kept plainer. A street is one straight line, a node with no room for a disc is a dot, and
//! names wait until few nodes are in view.

mod bends;
mod labels;

use super::discs::{self, Room};
use super::{Picked, Subject, links};
use crate::network::Edge;
use crate::network::layout::apart;
use crate::paint::Spot;
use crate::paint::node_link::area::Area;
use crate::paint::node_link::curve::Curve;
use crate::search::Node;

const MOST_DISCS: usize = 160;
/// Most nodes of a map are only bends, so its lines say more.
const MOST_DISCS_ON_MAP: usize = 60;
const MOST_LINKS: usize = 800;

/// A graph of up to this many nodes is a figure however little room it has.
const ALWAYS_FIGURE: usize = 40;

/// Up to this many discs each get a name, whatever that covers.
const FEW_DISCS: usize = 15;

/// The least and the greatest radius of a disc, in CSS pixels.
const RADII: [f64; 2] = [9.5, 25.0];

/// The radius of a dot, in CSS pixels.
const DOT: f64 = 4.5;

pub(super) struct Disc {
    pub node: Node,
    pub spot: Spot,
    /// The figure's own, unless it is a dot.
    pub radius: f64,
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
    has_names: bool,
    /// In the order of their nodes.
    pub discs: Vec<Disc>,
    pub links: Vec<Link>,
    /// What the discs, the weights and the notes cover.
    pub areas: Vec<Area>,
}

impl Figure {
    /// `None` if the view is too crowded.
    pub fn of(subject: Subject) -> Option<Self> {
        let (graph, view) = (subject.plan.graph(), subject.view);
        let (tiles, margin) = (&subject.plan.tiles, RADII[1] * view.ratio);
        let most = if subject.plan.is_map { MOST_DISCS_ON_MAP } else { MOST_DISCS };
        let discs = tiles.near(view, margin).map(|node| Disc {
            node,
            spot: subject.spot(node),
            radius: 0.0,
            note: None,
        });
        let is_near = |disc: &Disc| view.overshoot(disc.spot) < margin;
        let mut discs: Vec<Disc> = discs.filter(is_near).take(most + 1).collect();
        discs.sort_unstable_by_key(|disc| disc.node);
        if discs.len() > most {
            return None;
        }
        let gaps = gaps(&discs, view.ratio);
        let radius = room(subject, &gaps);
        if radius < least_radius(subject) && graph.node_count() > ALWAYS_FIGURE {
            return None;
        }
        let (radius, edges) = (radius.clamp(RADII[0], RADII[1]), edges_in_view(subject)?);
        for (disc, gap) in discs.iter_mut().zip(gaps) {
            disc.radius = if subject.plan.is_map && gap < 2.0 * radius { DOT } else { radius };
        }
        let has_names = !subject.plan.is_map || discs.len() <= FEW_DISCS;
        let mut figure = Self { radius, has_names, discs, links: Vec::new(), areas: Vec::new() };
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

    fn disc_of(&self, node: Node) -> Option<&Disc> {
        Some(&self.discs[self.discs.binary_search_by_key(&node, |disc| disc.node).ok()?])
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

/// Each with its index, in the graph's order, unless they are too many.
fn edges_in_view(subject: Subject) -> Option<Vec<(usize, Edge)>> {
    let Subject { plan, view, .. } = subject;
    let crossing = |node| {
        let may_cross =
            move |edge: &&(Node, u32)| view.meets([node, edge.0].map(|end| subject.spot(end)), 0.0);
        plan.tiles.edges_of(node).iter().filter(may_cross).map(|edge| edge.1 as usize)
    };
    let mut indices: Vec<usize> =
        plan.tiles.near(view, 0.0).flat_map(crossing).take(MOST_LINKS + 1).collect();
    if indices.len() > MOST_LINKS {
        return None;
    }
    indices.sort_unstable();
    let (mut edges, mut passed) = (plan.graph().edges(), 0);
    let read = |index| Some((index, edges.nth(index - std::mem::replace(&mut passed, index + 1))?));
    indices.into_iter().map(read).collect()
}

/// How far each disc is from the nearest other, in CSS pixels.
fn gaps(discs: &[Disc], ratio: f64) -> Vec<f64> {
    let gap = |disc: &Disc| {
        let others = discs.iter().filter(|other| other.node != disc.node);
        others.map(|other| apart(disc.spot, other.spot) / ratio).fold(f64::MAX, f64::min)
    };
    discs.iter().map(gap).collect()
}

/// The radius, in CSS pixels, that leaves most discs room for what goes between them.
fn room(subject: Subject, gaps: &[f64]) -> f64 {
    let mean = gaps.iter().sum::<f64>() / gaps.len().max(1) as f64;
    // A map's discs have no names between them.
    let share = if subject.plan.is_map { 0.27 } else { 0.2 };
    (share * mean).min(0.3 * subject.pen.view.edge_length())
}

/// A map has no discs until its longest distance can be read in one.
fn least_radius(subject: Subject) -> f64 {
    const PER_DIGIT: f64 = 3.3;
    let digits = subject.figure(subject.trace.measure(subject.trace.farthest())).len();
    let wanted = if subject.plan.is_map { PER_DIGIT * digits as f64 } else { 0.0 };
    wanted.clamp(RADII[0], RADII[1])
}
