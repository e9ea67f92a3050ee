//! What the page asks of a graph: what is where, the text after an edit, and the table.

use super::Network;
use super::scene::Site;
use crate::network::layout::apart;
use crate::network::{Edge, GraphEdit, TableFormat};
use crate::paint::Picked;
use crate::search::Node;
use crate::session::Attempt;
use serde::{Deserialize, Serialize};

/// Positions are in the world's units.
#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum NetworkRequest {
    /// The node or the edge that a pane's last picture has at a point.
    Pick {
        pane: usize,
        at: [f64; 2],
        reach: f64,
    },
    /// A node by its name or its degrees or, with a direction, the nearest one that way from it.
    Find {
        node: String,
        #[serde(default)]
        towards: Option<[f64; 2]>,
    },
    /// The graph as a list of edges, after an edit if there is one.
    Text {
        #[serde(default)]
        edit: Option<GraphEdit>,
    },
    /// Which ends the text has come to name since it was `earlier`.
    NewEnds {
        earlier: String,
    },
    Table {
        pane: usize,
        taken: usize,
        format: TableFormat,
        headings: [String; 2],
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PickedEdge {
    pub index: usize,
    pub edge: Edge<String>,
    /// Where its weight is.
    pub at: [f64; 2],
}

/// It has whichever was asked for and found.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NetworkReply {
    pub node: Option<Site>,
    pub edge: Option<PickedEdge>,
    pub text: Option<String>,
    /// Whether an edit's text is a new list, since the old one could not be changed in place.
    pub is_rewritten: bool,
    /// For the start, and for the goal.
    pub new_ends: Option<[bool; 2]>,
}

impl Network {
    pub(super) fn answer(&self, request: NetworkRequest) -> Attempt<NetworkReply> {
        let (plan, graph, mut reply) = (&*self.plan, self.graph(), NetworkReply::default());
        match request {
            NetworkRequest::Pick { pane, at, reach } => match self.pick(pane, at, reach) {
                Some(Picked::Node(node)) => reply.node = Some(Site::of(plan, node)),
                Some(Picked::Edge(index, at)) => {
                    let edge = graph.edges().nth(index).map(|edge| graph.named(edge));
                    reply.edge = edge.map(|edge| PickedEdge { index, edge, at });
                }
                None => {}
            },
            NetworkRequest::Find { node, towards } => {
                let from = graph.locate(&node)?;
                let next = towards.and_then(|direction| self.next_towards(from, direction));
                reply.node = Some(Site::of(plan, next.unwrap_or(from)));
            }
            NetworkRequest::NewEnds { earlier } => {
                reply.new_ends = Some(self.problem.input.new_ends(&earlier));
            }
            NetworkRequest::Text { edit: None } => reply.text = Some(graph.to_text()),
            NetworkRequest::Text { edit: Some(mut edit) } => {
                if let GraphEdit::MoveNode { to: at, .. } | GraphEdit::AddNode { at, .. } =
                    &mut edit
                {
                    *at = plan.to_sheet(*at);
                }
                let edited = plan.layout.edit(&edit)?;
                let revised = self.problem.input.revised(&edited);
                reply.is_rewritten = revised.is_none();
                reply.text = Some(revised.unwrap_or_else(|| edited.to_text()));
            }
            NetworkRequest::Table { pane, taken, format, headings } => {
                reply.text =
                    self.panes.get(pane).and_then(|pane| pane.run.table(taken)).map(|mut table| {
                        table.headings = headings;
                        table.to_text(format)
                    });
            }
        }
        Ok(reply)
    }

    fn pick(&self, pane: usize, at: [f64; 2], reach: f64) -> Option<Picked> {
        let plan = &*self.plan;
        if let Some(pane) = self.panes.get(pane).filter(|pane| pane.painter.is_figure()) {
            return pane.painter.pick(plan, at, reach);
        }
        let node = plan.layout.nearest(plan.to_sheet(at));
        let place = plan.to_world(plan.layout.positions()[node as usize]);
        (apart(place, at) < 3.0 * reach).then_some(Picked::Node(node))
    }

    /// The nearest node that way, with those off to one side counting as farther.
    fn next_towards(&self, from: Node, [across, down]: [f64; 2]) -> Option<Node> {
        let positions = self.plan.layout.positions();
        let origin = positions[from as usize];
        let ranked = (0..).zip(positions).filter_map(|(node, at)| {
            let [x, y] = [at[0] - origin[0], at[1] - origin[1]];
            let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
            (ahead > 0.0).then_some((node, ahead + 2.0 * aside))
        });
        Some(ranked.min_by(|one, other| one.1.total_cmp(&other.1))?.0)
    }
}
