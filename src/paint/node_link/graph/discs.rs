//! The nodes of a figure at one step. A disc holds what the queue goes by, and beside it are the
//! name, the figures that it has had before, struck out, and what its figure is made of.

use super::Subject;
use super::figure::{Disc, Figure};
use crate::paint::node_link::area::Area;
use crate::paint::node_link::badge::{Badge, pill};
use crate::paint::{Pen, mix};
use crate::search::{Algorithm, Node};
use crate::trace::Label;

const LONGEST_NAME: usize = 20;
const MOST_STRUCK: usize = 3;

/// The height of a line, in sizes of type.
const LEADING: f64 = 1.15;

/// How much of a note there is room for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Room {
    Name,
    Detail,
    All,
}

pub(super) struct Note {
    name: String,
    /// Oldest first.
    struck: Vec<String>,
    detail: String,
}

/// A* shows its f and greedy search its h, since they choose by those. The others show the distance.
fn shown(subject: Subject, state: Node, label: Label) -> String {
    let trace = subject.trace;
    subject.figure(match trace.algorithm().is_informed() {
        true => trace.measure_key(trace.key(state, label.distance)),
        false => trace.measure(label.distance),
    })
}

fn name(subject: Subject, node: Node) -> String {
    let full = subject.plan.graph().name(node);
    let mut name: String = full.chars().take(LONGEST_NAME).collect();
    name.extend((name.len() < full.len()).then_some('…'));
    // A bare number among streets would be read as a length.
    if subject.plan.is_map && name.starts_with(|first: char| first.is_ascii_digit()) {
        name.insert(0, '#');
    }
    name
}

impl Note {
    pub fn of(subject: Subject, node: Node, taken: usize, room: Room) -> Self {
        let Subject { trace, fold, .. } = subject;
        let (name, leader) = (name(subject, node), fold.leader(node, taken));

        let before = |&(state, label): &(Node, Label)| {
            Some((state, trace.label(state, (label.since as usize).checked_sub(1)?)?))
        };
        let earlier = std::iter::successors(leader, before).skip(1).take(if room == Room::All {
            MOST_STRUCK
        } else {
            0
        });
        let mut struck: Vec<String> =
            earlier.map(|(state, label)| shown(subject, state, label)).collect();
        struck.reverse();

        let length = |length| subject.figure(trace.measure(length));
        let estimate = length(trace.estimate(node));
        let detail = match (trace.algorithm(), leader) {
            _ if room == Room::Name => String::new(),
            (Algorithm::Greedy, Some((_, label))) => format!("g = {}", length(label.distance)),
            (Algorithm::AStar, Some((_, label))) if trace.weight() != 1.0 => {
                format!(
                    "{} + {} × {estimate}",
                    length(label.distance),
                    subject.figure(trace.weight())
                )
            }
            (Algorithm::AStar, Some((_, label))) => {
                format!("{} + {estimate}", length(label.distance))
            }
            (algorithm, None) if algorithm.is_informed() => format!("h = {estimate}"),
            // Where two fronts have met: the distances from the start and to the goal.
            _ => match &fold.labels(node, taken).collect::<Vec<_>>()[..] {
                [(_, from), (_, to)] => {
                    format!("{} | {}", length(from.distance), length(to.distance))
                }
                _ => String::new(),
            },
        };
        Self { name, struck, detail }
    }

    /// The words of the first line, each with the width that it takes.
    fn words(&self, pen: &Pen, size: f64) -> Vec<(&str, f64)> {
        pen.font(size, 650);
        let words = [&self.name].into_iter().chain(&self.struck);
        words.map(|word| (word.as_str(), pen.measure(word) + 0.4 * size * pen.view.ratio)).collect()
    }

    /// Half the width and the height that it takes.
    pub fn half(&self, pen: &Pen, size: f64) -> [f64; 2] {
        let first: f64 = self.words(pen, size).iter().map(|word| word.1).sum();
        let lines = if self.detail.is_empty() { 1.0 } else { 2.0 };
        [
            first.max(0.85 * pen.measure(&self.detail)) / 2.0,
            lines * LEADING * size * pen.view.ratio / 2.0,
        ]
    }

    /// Keeps to the side of `area` that is nearest to the disc.
    fn draw(&self, subject: Subject, disc: &Disc, area: Area, size: f64, is_fresh: bool) {
        let Subject { pen, palette, view, look, .. } = subject;
        let side = |axis: usize| {
            ((area.centre[axis] - disc.spot[axis]) / view.ratio).round().clamp(-1.0, 1.0)
        };
        let middle =
            |axis: usize, half: f64| area.centre[axis] - side(axis) * (area.half[axis] - half);
        let (line, own) = (LEADING * size * view.ratio, self.half(pen, size));
        let (words, y) = (self.words(pen, size), middle(1, own[1]) - own[1] + line / 2.0);
        let half = words.iter().map(|word| word.1).sum::<f64>() / 2.0;
        let mut x = middle(0, half) - half;
        for (index, &(word, width)) in words.iter().enumerate() {
            let is_latest = is_fresh && index + 1 == words.len();
            let is_bold = index == 0 && !subject.plan.is_map;
            let color = if is_bold {
                palette.ink
            } else if is_latest && index > 0 {
                palette.current
            } else {
                palette.faint
            };
            let spot = [x + width / 2.0, y];
            pen.font(size, if is_bold { 650 } else { 450 });
            pen.ink(color).halo(word, spot, palette.background).text(word, spot);
            if index > 0 {
                let slash =
                    [[x + 0.06 * line, y + 0.3 * line], [x + width - 0.06 * line, y - 0.36 * line]];
                pen.begin().line(&slash).stroke(color, size / 15.0);
            }
            x += width;
        }
        if !self.detail.is_empty() {
            let is_high = look.too_high.contains(&disc.node);
            pen.font(0.85 * size, if is_high { 700 } else { 500 });
            let spot = [middle(0, pen.measure(&self.detail) / 2.0 + 0.17 * line), y + line];
            pen.ink(if is_high { mix(palette.rival, palette.ink, 0.2) } else { palette.faint });
            pen.halo(&self.detail, spot, palette.background).text(&self.detail, spot);
        }
    }
}

pub(super) fn draw(subject: Subject, figure: &Figure) {
    let Subject { pen, palette, trace, fold, look, .. } = subject;
    let (start, goal) = trace.ends();
    let (weight, gap) = ((figure.radius / 10.0).clamp(1.3, 2.2), (figure.radius / 5.5).max(3.0));
    let step = look.taken.checked_sub(1).filter(|_| look.taken < trace.len());
    let current = step.map(|step| fold.site(trace.expansion(step).0));
    for disc @ &Disc { node, spot, radius, note } in &figure.discs {
        let leader = fold.leader(node, look.taken);
        let is_wrong = |label: Label| subject.is_wrong(label.since.wrapping_sub(1));
        let (color, ink) = match leader {
            None => (mix(palette.ground, palette.background, 0.3), palette.faint),
            Some((_, label)) if is_wrong(label) => (palette.rival, palette.casing),
            Some(_) if Some(node) == current => (palette.current, palette.casing),
            Some((_, label)) => {
                palette.of_state(label.is_closed, label.distance as f64 / trace.farthest() as f64)
            }
        };
        if look.too_high.contains(&node) {
            pen.begin().circle(spot, radius + 1.6 * gap).fill(mix(
                palette.rival,
                palette.background,
                0.45,
            ));
        }
        if node == start {
            pen.begin().circle(spot, radius + gap).stroke(palette.ink, weight);
        }
        if Some(node) == goal {
            pen.begin().square(spot, radius + 0.6 * gap).stroke(palette.ink, weight);
        }
        if [look.selected, look.hovered].contains(&Some(node)) {
            pen.begin().circle(spot, radius + gap).cased(
                palette.accent,
                palette.background,
                1.6 * weight,
            );
        }
        let text = leader.map_or("∞".into(), |(state, label)| shown(subject, state, label));
        let text = if radius < figure.radius { String::new() } else { text };
        let rim = if leader.is_some() { mix(color, palette.casing, 0.35) } else { palette.faint };
        Badge { text, color, ink }.disc(
            pen,
            spot,
            radius,
            (0.5 + 7.0 / radius).min(1.2),
            (rim, 0.6 * weight),
        );
        if let Some((area, room)) = note {
            let is_fresh = leader.is_some_and(|(_, label)| label.since as usize == look.taken);
            Note::of(subject, node, look.taken, room).draw(
                subject,
                disc,
                area,
                figure.type_size(),
                is_fresh,
            );
        }
    }
    let spoken_of = [Some(start), goal, current, look.selected, look.hovered];
    let is_tagged = |disc: &&Disc| disc.note.is_none() && spoken_of.contains(&Some(disc.node));
    let mut covered = figure.areas.clone();
    for disc in figure.discs.iter().filter(is_tagged) {
        covered.extend(tag(subject, disc, figure.type_size(), &covered));
    }
}

/// Names a node that the words speak of and that has no note, on the side that covers least.
fn tag(subject: Subject, disc: &Disc, size: f64, covered: &[Area]) -> Option<Area> {
    let Subject { pen, palette, view, .. } = subject;
    let (text, height) = (name(subject, disc.node), 1.5 * size);
    let half = [
        pen.font(size, 650).measure(&text) / 2.0 + 0.5 * size * view.ratio,
        height * view.ratio / 2.0,
    ];
    let body = Area { centre: disc.spot, half: [(disc.radius + 6.0) * view.ratio; 2] };
    let cost = |area: &Area| {
        (!area.is_in(&view), covered.iter().filter(|other| area.overlaps(other)).count())
    };
    let area = body.around(half, 0.0).into_iter().min_by_key(cost)?;
    pill(pen, area, height).stroke(palette.ink, height);
    pen.ink(palette.background).text(&text, area.centre);
    Some(area)
}
