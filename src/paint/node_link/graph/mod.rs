//! Paints a search of a graph, by level of detail: as a textbook's [figure] where the nodes in view
//! are few, and otherwise as [streets].

mod brush;
mod discs;
mod figure;
mod ink;
mod lines;
mod links;
mod plan;
mod streets;
mod tiles;
mod veins;

pub(crate) use plan::Plan;

use crate::network::Position;
use crate::paint::{Memo, Palette, Pen, Spot, Viewport, localized, number};
use crate::search::Node;
use crate::trace::{Fold, Trace};
use figure::Figure;
use ink::Nib;
use streets::Streets;
use veins::Veins;

/// What to show of a graph's search.
#[derive(Default)]
pub(crate) struct GraphLook<'a> {
    pub taken: usize,
    /// The states that are open then.
    pub open: &'a [Node],
    /// How much of the final path has drawn itself, from 0 to 1.
    pub reveal: f64,
    /// Whether to play down the edges that are not in the tree.
    pub tree: bool,
    pub selected: Option<Node>,
    pub hovered: Option<Node>,
    pub selected_edge: Option<usize>,
    /// A node that is being moved, and where it is in the world.
    pub dragged: Option<(Node, Position)>,
    /// Nodes, and edges by their ends, whose estimates are at fault.
    pub too_high: &'a [Node],
    pub inconsistent: &'a [[Node; 2]],
    /// A negative cycle, or a path that is cheaper than the search's own.
    pub rival: &'a [Node],
    /// Whether the search has no path to show, though it may think so.
    pub hides_path: bool,
    /// By step, for a program's log: what is not 0 is wrong.
    pub errors: &'a [f32],
    pub decimal_comma: bool,
}

/// A cycle as a path that ends where it begins.
pub(crate) fn closed(mut cycle: Vec<Node>) -> Vec<Node> {
    cycle.extend(cycle.first().copied());
    cycle
}

/// All that one picture is of.
#[derive(Clone, Copy)]
struct Subject<'a> {
    pen: &'a Pen<'a>,
    palette: &'a Palette,
    plan: &'a Plan,
    trace: &'a dyn Trace,
    fold: Fold<'a>,
    look: &'a GraphLook<'a>,
    /// The viewport in the layout's own units.
    view: Viewport,
}

impl Subject<'_> {
    #[inline]
    fn spot(&self, node: Node) -> Spot {
        match self.look.dragged {
            Some((dragged, at)) if dragged == node => self.view.spot(self.plan.to_sheet(at)),
            _ => self.view.spot(self.plan.layout.positions()[node as usize]),
        }
    }

    /// The usual distance from one street to the next, in CSS pixels.
    fn block(&self) -> f64 {
        self.plan.block * self.pen.view.scale / self.view.ratio
    }

    /// A length as a label: in full, unless it has many digits.
    fn figure(&self, value: f64) -> String {
        let full = value.to_string();
        let text = match value.abs() {
            1.0..100.0 if self.plan.is_map => number((10.0 * value).round() / 10.0),
            _ if full.len() <= 6 - usize::from(self.plan.is_map) => full,
            100.0.. => number(value.round()),
            1.0.. => number(value),
            _ => format!("{value:.4}"),
        };
        localized(text.replace('-', "−"), self.look.decimal_comma)
    }

    fn is_wrong(&self, step: u32) -> bool {
        self.look.errors.get(step as usize).is_some_and(|&error| error != 0.0)
    }

    /// As much of the final path as has drawn itself.
    fn revealed<'a>(&self, path: &'a [Node]) -> &'a [Node] {
        let is_due = self.look.taken == self.trace.len() && !self.look.hides_path;
        let share = if is_due { self.look.reveal.min(1.0) } else { 0.0 };
        &path[..(path.len() as f64 * share).ceil() as usize]
    }
}

type FigureKey = (Viewport, Option<(Node, Position)>, bool);

/// The caches for painting one trace.
pub(crate) struct GraphPainter {
    path: Vec<Node>,
    veins: Veins,
    figure: Memo<FigureKey, Option<Figure>>,
    nib: Memo<Viewport, Nib>,
    streets: Streets,
    pixels: Vec<u32>,
}

impl GraphPainter {
    pub fn new(plan: &Plan, trace: &dyn Trace) -> Self {
        let veins = Veins::of(Fold::new(trace, plan.graph().node_count()));
        let (streets, pixels) = Default::default();
        Self { path: trace.path(), veins, figure: Memo(None), nib: Memo(None), streets, pixels }
    }

    /// `plan` and `trace` are those that the painter was made for.
    pub fn paint(
        &mut self,
        pen: &Pen,
        palette: &Palette,
        plan: &Plan,
        trace: &dyn Trace,
        look: &GraphLook,
    ) {
        let (fold, view) = (Fold::new(trace, plan.graph().node_count()), plan.aim(pen.view));
        let subject = Subject { pen, palette, plan, trace, fold, look, view };
        let key = (view, look.dragged, look.decimal_comma);
        if let Some(figure) = self.figure.get(key, || Figure::of(subject)) {
            return figure.draw(subject, subject.revealed(&self.path));
        }
        let view = Viewport { left: view.left.round(), top: view.top.round(), ..view };
        let subject = Subject { view, ..subject };
        self.streets.aim(subject, &self.veins, *self.nib.get(view, || Nib::of(subject)));
        self.streets.draw(subject, &mut self.pixels);
        lines::draw(subject, &self.veins, subject.revealed(&self.path));
    }

    /// Whether the last picture was a figure.
    pub fn is_figure(&self) -> bool {
        matches!(self.figure.0, Some((_, Some(_))))
    }

    /// What the last picture has within `reach` of a point of the world, if it was a figure: a node,
    /// or else an edge with the place of its weight.
    pub fn pick(&self, plan: &Plan, at: Position, reach: f64) -> Option<Picked> {
        let ((view, ..), figure) = self.figure.0.as_ref()?;
        let scale = view.scale / plan.unit;
        let spot = view.spot(plan.to_sheet(at));
        Some(match figure.as_ref()?.pick(spot, reach * scale, view.ratio)? {
            Picked::Edge(edge, label) => {
                Picked::Edge(edge, [0, 1].map(|axis| at[axis] + (label[axis] - spot[axis]) / scale))
            }
            node => node,
        })
    }
}

pub(crate) enum Picked {
    Node(Node),
    Edge(usize, Position),
}
