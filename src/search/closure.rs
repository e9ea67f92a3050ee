//! A graph that is only a closure from a node to its edges.

use super::{Cost, Graph, Node};
use std::sync::OnceLock;

/// The graph that [`from_fn`] makes. Its places are its nodes.
pub struct FromFn<Edges, Estimate = fn(Node, Node) -> Cost> {
    node_count: usize,
    edges: Edges,
    estimate: Estimate,
    /// Every edge as (target, source, cost), in that order. Only bidirectional search asks.
    reversed: OnceLock<Vec<(Node, Node, Cost)>>,
}

/// A graph of the nodes below `node_count`, in which `edges(node)` gives each neighbour with the
/// cost of going there. The closure may borrow, and must give the same edges every time.
///
/// ```
/// use pathscope::search::{Algorithm, Query, from_fn};
///
/// // Reach 10 from 1, by adding one for a cost of 1 or doubling for a cost of 2.
/// let moves = |n| [(n + 1, 1), (2 * n, 2)].into_iter().filter(|&(next, _)| next <= 10);
/// let run = Query::new(from_fn(11, moves), 1, 10, Algorithm::Bidirectional).run()?;
/// assert_eq!(run.whole_cost(), Some(6));
/// # Ok::<(), pathscope::Error>(())
/// ```
pub fn from_fn<Edges, List>(node_count: usize, edges: Edges) -> FromFn<Edges>
where
    Edges: Fn(Node) -> List,
    List: IntoIterator<Item = (Node, Cost)>,
{
    FromFn { node_count, edges, estimate: |_, _| 0, reversed: OnceLock::new() }
}

impl<Edges> FromFn<Edges> {
    /// Gives A* an `estimate(node, goal)`, which must never be above the true distance.
    ///
    /// ```
    /// use pathscope::search::{Algorithm, Query, from_fn};
    ///
    /// let ring = from_fn(100, |n| [((n + 1) % 100, 1), ((n + 99) % 100, 1)]);
    /// let ring = ring.with_estimate(|n, goal| n.abs_diff(goal).min(100 - n.abs_diff(goal)).into());
    /// assert_eq!(Query::new(ring, 0, 30, Algorithm::AStar).run()?.len(), 31);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn with_estimate<Estimate>(self, estimate: Estimate) -> FromFn<Edges, Estimate>
    where
        Estimate: Fn(Node, Node) -> Cost,
    {
        FromFn { node_count: self.node_count, edges: self.edges, estimate, reversed: self.reversed }
    }
}

impl<Edges, List, Estimate> Graph for FromFn<Edges, Estimate>
where
    Edges: Fn(Node) -> List,
    List: IntoIterator<Item = (Node, Cost)>,
    Estimate: Fn(Node, Node) -> Cost,
{
    type Place = Node;
    const HAS_REVERSE_EDGES: bool = false;

    fn node_count(&self) -> usize {
        self.node_count
    }

    fn place(&self, node: Node) -> Node {
        node
    }

    #[inline]
    fn edges_from(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        (self.edges)(node).into_iter().for_each(|(next, cost)| visit(next, cost));
    }

    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        let reversed = self.reversed.get_or_init(|| {
            let mut edges = Vec::new();
            for source in 0..self.node_count as Node {
                self.edges_from(source, |target, cost| edges.push((target, source, cost)));
            }
            edges.sort_unstable();
            edges
        });
        let from_first = &reversed[reversed.partition_point(|edge| edge.0 < node)..];
        for &(_, source, cost) in from_first.iter().take_while(|edge| edge.0 == node) {
            visit(source, cost);
        }
    }

    fn lower_bound(&self, from: Node, to: Node) -> Cost {
        (self.estimate)(from, to)
    }
}
