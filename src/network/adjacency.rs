//! Nodes and edges in flat arrays: compressed sparse rows.
//!
//! A node's edges lie side by side, in the order in which they were given, since that order decides
//! a search's ties. The edges into each node are sorted out only when something asks for them.

use crate::search::Node;
use std::sync::OnceLock;

/// Node `n` has `arcs[first[n]..first[n + 1]]`.
struct Rows<E> {
    first: Vec<u32>,
    arcs: Vec<(Node, E)>,
}

impl<E: Copy> Rows<E> {
    /// A stable counting sort by the first node of each edge.
    fn of(node_count: usize, edges: impl Iterator<Item = (Node, Node, E)> + Clone) -> Self {
        // Each count goes two places on, so that filling a row leaves its end in the right place.
        let mut first = vec![0_u32; node_count + 2];
        edges.clone().for_each(|(from, ..)| first[from as usize + 2] += 1);
        (1..first.len()).for_each(|node| first[node] += first[node - 1]);
        let total = first[node_count + 1] as usize;
        let mut arcs = edges.clone().next().map_or(Vec::new(), |edge| vec![(0, edge.2); total]);
        edges.for_each(|(from, to, data)| {
            let next = &mut first[from as usize + 1];
            arcs[*next as usize] = (to, data);
            *next += 1;
        });
        first.pop();
        Self { first, arcs }
    }

    #[inline(always)]
    fn row(&self, node: Node) -> &[(Node, E)] {
        &self.arcs[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }
}

/// One-way edges that each carry an `E`.
pub(crate) struct Adjacency<E> {
    outgoing: Rows<E>,
    incoming: OnceLock<Rows<E>>,
}

impl<E: Copy> Adjacency<E> {
    pub fn new(node_count: usize, edges: impl Iterator<Item = (Node, Node, E)> + Clone) -> Self {
        Self { outgoing: Rows::of(node_count, edges), incoming: OnceLock::new() }
    }

    #[inline]
    pub fn node_count(&self) -> usize {
        self.outgoing.first.len() - 1
    }

    /// The edges out of `node`, each with its target.
    #[inline(always)]
    pub fn outgoing(&self, node: Node) -> &[(Node, E)] {
        self.outgoing.row(node)
    }

    /// The edges into `node`, each with its source.
    #[inline]
    pub fn incoming(&self, node: Node) -> &[(Node, E)] {
        let reversed = || self.edges().map(|(from, to, data)| (to, from, data));
        self.incoming.get_or_init(|| Rows::of(self.node_count(), reversed())).row(node)
    }

    /// Every edge, by source.
    pub fn edges(&self) -> impl Iterator<Item = (Node, Node, E)> + Clone {
        (0..self.node_count() as Node)
            .flat_map(|from| self.outgoing(from).iter().map(move |&(to, data)| (from, to, data)))
    }
}
