//! Routes as lines, at a cost that does not grow with a route of millions of cells.

use crate::grid::Point;
use crate::paint::Pen;
use crate::search::Node;
use crate::trace::Trace;

/// The final path or, if there is none, the route to the last step. Most long routes share most
/// of their length with it, so they are walked only until they join it.
pub(super) struct Spine {
    nodes: Vec<Node>,
    /// The steps that expand the first of `nodes`, each the parent of the next, and so rising.
    steps: Vec<u32>,
    is_path: bool,
}

/// A stretch of the spine, and then a branch in reverse.
pub(super) struct Route<'a> {
    stem: &'a [Node],
    branch: Vec<Node>,
}

impl Route<'_> {
    pub fn len(&self) -> usize {
        self.stem.len() + self.branch.len()
    }

    pub fn node(&self, index: usize) -> Node {
        self.stem.get(index).copied().unwrap_or_else(|| self.branch[self.len() - 1 - index])
    }
}

impl Spine {
    pub fn of(trace: &dyn Trace) -> Self {
        let found = trace.found();
        let tip = match found {
            Some(found) => trace.label(found.node, trace.len()).and_then(|label| label.offered_by),
            None => (trace.len() as u32).checked_sub(1),
        };
        let mut steps: Vec<u32> = trace.lineage(tip).collect();
        steps.reverse();
        let expanded = steps.iter().map(|&step| trace.expansion(step as usize).0);
        let rest = found.map(|found| found.node).into_iter();
        let nodes = expanded.chain(rest).chain(trace.beyond_meeting().map(|(node, _)| node));
        Self { nodes: nodes.collect(), steps, is_path: found.is_some() }
    }

    /// The first `share` of the final path.
    pub fn path(&self, share: f64) -> Route<'_> {
        let length = if self.is_path {
            (self.nodes.len() as f64 * share.min(1.0)).ceil() as usize
        } else {
            0
        };
        Route { stem: &self.nodes[..length], branch: Vec::new() }
    }

    /// The route to `node`, whose distance that step offered.
    pub fn route(&self, trace: &dyn Trace, node: Node, offered_by: Option<u32>) -> Route<'_> {
        let mut stem = self.steps.partition_point(|&step| Some(step) <= offered_by);
        let mut branch = vec![node];
        for step in trace.lineage(offered_by) {
            stem -= self.steps[..stem].iter().rev().take_while(|&&other| other > step).count();
            if self.steps[..stem].last() == Some(&step) {
                return Route { stem: &self.nodes[..stem], branch };
            }
            branch.push(trace.expansion(step as usize).0);
        }
        Route { stem: &[], branch }
    }
}

/// Begins a shape along `length` neighbouring cells. Returns the ones drawn that are in view.
pub(super) fn trace(pen: &Pen, length: usize, cell: &dyn Fn(usize) -> Point) -> Vec<Point> {
    /// Past this many corners a line is thinned further.
    const MOST_CORNERS: usize = 3000;
    let view = pen.view;
    let sample = |stride: usize| {
        let (mut corners, mut index, mut joined) = (Vec::new(), 0, false);
        while index < length && corners.len() <= MOST_CORNERS {
            let point = cell(index);
            corners.push((point, joined));
            // A move is one cell, so the line cannot be back in view any sooner than this.
            let away = (view.overshoot(view.centre(point)) / view.scale - 1.0) as usize;
            joined = away <= stride;
            index = if index + 1 == length {
                length
            } else {
                (index + stride.max(away)).min(length - 1)
            };
        }
        (corners.len() <= MOST_CORNERS).then_some((corners, stride))
    };
    // Cells smaller than a pixel make a path that winds too finely to see, or to be worth stroking.
    let finest = if view.cell_size() < 1.0 { (6.0 / view.cell_size()) as usize } else { 1 };
    let strides = std::iter::successors(Some(finest), |stride| Some(stride * 2));
    let (corners, stride) = strides.filter_map(sample).next().unwrap_or_default();

    pen.begin();
    let mut previous = Point { x: 0, y: 0 };
    for &(point, joined) in &corners {
        // A mistaken path may leap from the end of one row to the start of the next.
        pen.to(view.centre(point), joined && point.x.abs_diff(previous.x) as usize <= stride);
        previous = point;
    }
    corners
        .into_iter()
        .map(|(point, _)| point)
        .filter(|&point| view.overshoot(view.centre(point)) < view.scale)
        .collect()
}
