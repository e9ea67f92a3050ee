//! Changing a small graph by hand.

use super::decimal::Decimal;
use super::draft::{Draft, Link, Way, is_on_earth, is_on_sheet};
use super::layout::{Layout, Position};
use super::read::Source;
use super::search::checked_estimate;
use super::{Graph, GraphCause};
use crate::error::{Result, quoted};
use crate::search::Node;
use serde::Deserialize;

const EDITABLE_NODES: usize = 1000;
const EDITABLE_EDGES: usize = 5000;

/// One change. Nodes go by name, edges by their index in [`Graph::edges`], and positions are those
/// of a [`Layout`].
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names of the variants and their fields say it all")]
pub enum GraphEdit {
    MoveNode {
        node: String,
        to: [f64; 2],
    },
    /// Without a name it takes the first free one of A to Z, A1 to Z1, and so on.
    AddNode {
        #[serde(default)]
        name: Option<String>,
        at: [f64; 2],
    },
    /// Its edges go with it.
    RemoveNode {
        node: String,
    },
    AddEdge {
        from: String,
        to: String,
        weight: f64,
        directed: bool,
    },
    RemoveEdge {
        edge: usize,
    },
    SetWeight {
        edge: usize,
        weight: f64,
    },
    SetEstimate {
        node: String,
        #[serde(default)]
        estimate: Option<f64>,
    },
    SetEnds {
        start: String,
        goal: String,
    },
}

fn decimal(weight: f64) -> Result<Decimal> {
    Decimal::of(weight).ok_or_else(|| GraphCause::BadWeight { found: weight.to_string() }.into())
}

impl Graph {
    /// Whether it is small enough to [edit](Layout::edit): up to 1,000 nodes and 5,000 edges.
    pub fn is_editable(&self) -> bool {
        self.node_count() <= EDITABLE_NODES && self.edges().len() <= EDITABLE_EDGES
    }

    fn edge(&self, index: usize) -> Result<usize> {
        if index < self.edges().len() {
            Ok(index)
        } else {
            Err(GraphCause::UnknownEdge { index }.into())
        }
    }

    fn free_name(&self) -> String {
        let suffixes =
            [String::new()].into_iter().chain((1..).map(|number: u32| number.to_string()));
        let mut names =
            suffixes.flat_map(|suffix| ('A'..='Z').map(move |letter| format!("{letter}{suffix}")));
        names.find(|name| self.node(name).is_err()).unwrap_or_default()
    }
}

impl Layout {
    /// The graph with one change. Its [text](Graph::to_text) is the new source. Moving or adding a
    /// node gives every node coordinates, so that the text keeps the picture. The ends stay put.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphEdit};
    ///
    /// let layout = Graph::parse("A -> B 4")?.layout(None);
    /// let edited = layout.edit(&GraphEdit::SetWeight { edge: 0, weight: 2.5 })?;
    /// assert_eq!(edited.to_text(), "A -> B 2.5\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn edit(&self, edit: &GraphEdit) -> Result<Graph> {
        let graph = self.graph();
        if !graph.is_editable() {
            return Err(
                GraphCause::NotEditable { nodes: EDITABLE_NODES, edges: EDITABLE_EDGES }.into()
            );
        }
        let mut draft =
            Draft { start: Some(graph.start()), goal: Some(graph.goal()), ..graph.0.draft.clone() };
        match edit {
            GraphEdit::MoveNode { node, to } => self.place(&mut draft, graph.node(node)?, *to)?,
            GraphEdit::AddNode { name, at } => {
                let name = name.clone().unwrap_or_else(|| graph.free_name());
                if name.is_empty() {
                    return Err(GraphCause::EmptyName.into());
                } else if graph.node(&name).is_ok() {
                    return Err(GraphCause::GivenTwice { found: quoted(&name) }.into());
                }
                let node = draft.node(&name)?;
                self.place(&mut draft, node, *at)?;
            }
            GraphEdit::RemoveNode { node } => draft = draft.without(graph.node(node)?)?,
            GraphEdit::AddEdge { from, to, weight, directed } => {
                draft.link(
                    graph.node(from)?,
                    graph.node(to)?,
                    decimal(*weight)?,
                    Way::of(*directed),
                )?;
            }
            GraphEdit::RemoveEdge { edge } => _ = draft.links.remove(graph.edge(*edge)?),
            GraphEdit::SetWeight { edge, weight } => {
                draft.links[graph.edge(*edge)?].weight = decimal(*weight)?
            }
            GraphEdit::SetEstimate { node, estimate } => {
                let estimate =
                    estimate.map(|estimate| checked_estimate(node, Decimal::of(estimate)));
                draft.estimates.set(graph.node(node)?, estimate.transpose()?);
            }
            GraphEdit::SetEnds { start, goal } => {
                (draft.start, draft.goal) = (Some(graph.node(start)?), Some(graph.node(goal)?));
            }
        }
        Graph::new(draft, Source::default())
    }

    /// Puts `moved` at a point, and fixes every node that has no coordinates where it is drawn.
    fn place(&self, draft: &mut Draft, moved: Node, at: Position) -> Result<()> {
        let (graph, frame) = (self.graph(), self.graph().frame());
        let loose = graph.nodes().filter(|&node| graph.coordinates(node).is_none());
        // To about a hundredth of an edge, so that the text stays short.
        let digits = 10_f64.powf((2.0 - self.spacing().log10()).round().clamp(0.0, 12.0));
        for (node, at) in
            loose.map(|node| (node, self.positions()[node as usize])).chain([(moved, at)])
        {
            let position =
                frame.to_given(at).map(|coordinate| (coordinate * digits).round() / digits + 0.0);
            if !is_on_sheet(position) || (draft.is_in_degrees && !is_on_earth(position)) {
                return Err(GraphCause::BadPosition {
                    found: format!("({}, {})", position[0], position[1]),
                }
                .into());
            }
            draft.positions.set(node, Some(position));
        }
        Ok(())
    }
}

impl Draft {
    fn without(&self, gone: Node) -> Result<Self> {
        if self.names.len() == 1 {
            return Err(GraphCause::LastNode.into());
        }
        let renumbered = |node: Node| (node != gone).then(|| node - Node::from(node > gone));
        let (start, goal) = (self.start.and_then(renumbered), self.goal.and_then(renumbered));
        let mut rest = Self { start, goal, ..Self::default() };
        for node in (0..self.names.len() as Node).filter(|&node| node != gone) {
            let kept = rest.node(&self.names.name(node))?;
            rest.positions.set(kept, self.positions.get(node));
            rest.estimates.set(kept, self.estimates.get(node));
        }
        rest.is_in_degrees = self.is_in_degrees && !rest.positions.is_empty();
        let kept = |link: &Link| {
            Some(Link { from: renumbered(link.from)?, to: renumbered(link.to)?, ..*link })
        };
        rest.links = self.links.iter().filter_map(kept).collect();
        Ok(rest)
    }
}
