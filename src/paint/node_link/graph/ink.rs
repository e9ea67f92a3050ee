//! What the streets and a search's veins leave on each pixel of a view.

use super::Subject;
use super::brush::Brush;
use super::veins::Veins;
use crate::network::layout::apart;
use crate::paint::Spot;
use crate::search::{NEVER, Node};

/// About this many pixels' length of line is drawn. Past it, edges are left out evenly.
const MOST_INK: f64 = 12e6;

/// How far outside a view a line may be and still reach it, in CSS pixels.
const MARGIN: f64 = 6.0;

/// How many of a node's edges are looked through for the same street in the other direction.
const LOOK_BACK: usize = 6;

/// What the lines leave on a pixel. Shares are out of 255.
#[derive(Clone, Copy)]
pub(super) struct Deposit {
    pub step: u32,
    pub road: u8,
    pub lit: u8,
    pub shade: u8,
    /// How great a vein is there.
    pub trunk: u8,
}

/// The shade of a program's wrong lines. No distance has it.
pub(super) const WRONG: u8 = u8::MAX;

#[inline(always)]
fn add(total: &mut u8, share: f32) {
    *total = total.saturating_add((share * 255.0 + 0.5) as u8);
}

impl Deposit {
    #[inline(always)]
    fn light(&mut self, step: u32, shade: u8, share: f32) {
        add(&mut self.lit, share);
        if step < self.step {
            (self.step, self.shade) = (step, shade);
        }
    }
}

/// How the lines of a picture are drawn, whichever part of it they are in.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Nib {
    width: f32,
    /// One line in so many is drawn.
    stride: u32,
}

impl Nib {
    pub fn of(subject: Subject) -> Self {
        const SAMPLE: usize = 61;
        let Subject { pen, plan, view, .. } = subject;
        let pane = [view.width, view.height].map(f64::from);
        let sampled = plan
            .graph()
            .edges()
            .step_by(SAMPLE)
            .filter_map(|edge| ends(&subject, edge.from, edge.to));
        let total = SAMPLE as f64 * sampled.map(|(a, b)| apart(a, b).min(pane[0])).sum::<f64>();
        let stride = (total / MOST_INK) as u32 + 1;
        // However many lines there are, they leave some of the paper to be seen.
        let [across, down] = [0, 1].map(|axis| (plan.size[axis] * pen.view.scale).min(pane[axis]));
        let (crowded, block) =
            (1.2 * across * down * f64::from(stride) / total.max(1.0), subject.block());
        let width = (0.17 * block).min(0.55 + 0.03 * block).min(2.0) * view.ratio;
        Self { width: width.min(crowded) as f32, stride }
    }
}

/// Those of a line that may reach the view.
#[inline(always)]
fn ends(subject: &Subject, from: Node, to: Node) -> Option<(Spot, Spot)> {
    let (a, b) = (subject.spot(from), subject.spot(to));
    subject.view.meets([a, b], MARGIN * subject.view.ratio).then_some((a, b))
}

/// The two strokes of an arrowhead halfway along a street, if it is one-way and has the room.
fn arrow(subject: &Subject, one: Node, other: Node) -> Option<[(Spot, Spot); 2]> {
    let joins = |from, to| subject.plan.graph().has_arc(from, to);
    let ends = if joins(one, other) { [one, other] } else { [other, one] };
    let [from, to] = ends.map(|node| subject.spot(node));
    let (length, size) = (apart(from, to), 4.0 * subject.view.ratio);
    (length > 4.0 * size && !joins(ends[1], ends[0])).then(|| {
        let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length * size);
        let middle = [0, 1].map(|axis| f64::midpoint(from[axis], to[axis]));
        let tip = [middle[0] + 0.6 * x, middle[1] + 0.6 * y];
        [-1.0, 1.0].map(|side| (tip, [tip[0] - 1.3 * x - side * y, tip[1] - 1.3 * y + side * x]))
    })
}

pub(super) fn deposits(
    subject: Subject,
    veins: &Veins,
    Nib { width, stride }: Nib,
) -> Vec<Deposit> {
    let Subject { pen, plan, look, view, .. } = subject;
    let blank = Deposit { step: NEVER, road: 0, lit: 0, shade: 0, trunk: 0 };
    let mut deposits = vec![blank; (view.width * view.height) as usize];
    let (brush, length) = (Brush::new(&view), pen.view.edge_length());
    let shade = |step, shade: u8| if subject.is_wrong(step) { WRONG } else { shade.min(WRONG - 1) };
    let (dim, glow) = if look.tree { (0.4, 0.0) } else { (1.0, 0.4) };
    let is_drawn = |index: u32| stride == 1 || index.is_multiple_of(stride);
    // Nodes that have room to be told apart get a dot.
    let room = plan.size[0] * plan.size[1] * (pen.view.scale / view.ratio).powi(2);
    let has_dots = length > 14.0 && room > 40.0 * plan.graph().node_count() as f64;
    let radius = ((0.1 * length).min(3.5) * view.ratio) as f32;
    for node in plan.tiles.near(view, MARGIN * view.ratio) {
        let (first, edges) = (veins.first(node), plan.tiles.edges_of(node));
        for (rank, &(other, index)) in edges.iter().enumerate() {
            if !is_drawn(index)
                || edges[..rank].iter().rev().take(LOOK_BACK).any(|edge| edge.0 == other)
            {
                continue;
            }
            let Some((from, to)) = ends(&subject, node, other) else { continue };
            let (step, own) = first.max(veins.first(other));
            let own = shade(step, own);
            brush.line(from, to, width, |at, share| {
                add(&mut deposits[at].road, dim * share);
                if step != NEVER && glow > 0.0 {
                    deposits[at].light(step, own, glow * share);
                }
            });
            if has_dots && let Some(barbs) = arrow(&subject, node, other) {
                for (tip, tail) in barbs {
                    brush.line(tip, tail, 1.2 * view.ratio as f32, |at, share| {
                        add(&mut deposits[at].road, share);
                        deposits[at].light(step, own, share);
                    });
                }
            }
        }
        for &(parent, vein) in
            veins.leading_to(node).iter().filter(|it| it.0 != node && is_drawn(it.1.step))
        {
            let Some((from, to)) = ends(&subject, parent, node) else { continue };
            let (girth, own) = (f32::from(vein.girth) / 255.0, shade(vein.step, vein.shade));
            let width = 0.6 * width + view.ratio as f32 * girth * (2.3 + 2.0 * girth);
            brush.line(from, to, width, |at, share| {
                deposits[at].light(vein.step, own, share);
                deposits[at].trunk = deposits[at].trunk.max(vein.girth);
            });
        }
        if has_dots {
            brush.dot(subject.spot(node), radius, &mut |at, share| {
                add(&mut deposits[at].road, share);
                deposits[at].light(first.0, shade(first.0, first.1), share);
            });
        }
    }
    deposits
}
