//! Writing an edited graph over the list that it came from, so that the author's comments, order and
//! notation stay. A line is kept if it still holds, and is otherwise written afresh or dropped.

use super::edge::read_edge;
use super::fields::{lines, uncommented, unquoted};
use super::reader::Reader;
use super::remarks::Remark;
use super::{GraphFormat, GraphReadOptions, OmissionKind as Kind};
use crate::network::Graph;
use crate::network::draft::{Draft, Link};
use crate::search::Node;
use rustc_hash::FxHashSet;

struct Revision<'a> {
    draft: &'a Draft,
    options: &'a GraphReadOptions,
    /// What the text says of edges that have no arrow.
    directed: Option<bool>,
    /// The edges that no line has accounted for yet.
    links: &'a [Link],
    described: FxHashSet<Node>,
    has_end: [bool; 2],
}

impl Graph {
    /// The graph as a change to `original`, a list of edges that was read with `options`. It is
    /// `None` if that text is in another format, or has a header or counts.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphEdit};
    ///
    /// let text = "# Ferries\nA -> B: 4  # slow\nB -> C: 1\n";
    /// let layout = Graph::parse(text)?.layout(None);
    /// let edited = layout.edit(&GraphEdit::SetWeight { edge: 0, weight: 3.0 })?;
    /// let revised = edited.to_text_over(text, &Default::default());
    /// assert_eq!(revised.unwrap(), "# Ferries\nA -> B 3  # slow\nB -> C: 1\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn to_text_over(&self, original: &str, options: &GraphReadOptions) -> Option<String> {
        let (before, draft) = (Self::parse_with(original, options).ok()?, &self.0.draft);
        let parts = || before.passed_over().iter().filter(|part| part.kind != Kind::Decimals);
        if before.format() != GraphFormat::Edges || parts().any(|part| part.kind != Kind::Title) {
            return None;
        }
        let (described, has_end) = Default::default();
        let directed = lines(original).find_map(|line| match Remark::of(line)? {
            Remark::Directed(directed) => Some(directed),
            _ => None,
        });
        let (directed, links) = (directed.or(options.directed), &draft.links[..]);
        let mut revision = Revision { draft, options, directed, links, described, has_end };
        let (mut lines, mut after_edges) = (Vec::new(), 0);
        for (index, line) in original.trim_end().lines().enumerate() {
            let (said, waiting) = (uncommented(line), revision.links.len());
            let new = if said.is_empty() {
                None
            } else if parts().any(|title| title.line == Some(index + 1)) {
                // Only the lines below it show that it is no edge, and they may change.
                Some(format!("# {said}"))
            } else {
                revision.in_place_of(said)?
            };
            let revised = new.map(|new| line.replacen(said, &new, 1).trim_start().to_owned());
            match revised {
                Some(revised) => lines.extend(Some(revised).filter(|line| !line.is_empty())),
                None => lines.push(line.to_owned()),
            }
            after_edges = if revision.links.len() < waiting { lines.len() } else { after_edges };
        }
        let at = if after_edges == 0 { lines.len() } else { after_edges };
        lines.splice(at..at, revision.links.iter().map(|link| draft.edge_line(link)));

        let linked: FxHashSet<Node> =
            draft.links.iter().flat_map(|link| [link.from, link.to]).collect();
        let others = self.nodes().filter(|node| !revision.described.contains(node));
        let others: Vec<_> =
            others.filter_map(|node| draft.node_line(node, !linked.contains(&node))).collect();
        if revision.described.is_empty() && !others.is_empty() {
            lines.push(String::new());
        }
        lines.extend(others);

        // Nodes may now be named in another order, which moves the default ends.
        let after = Self::parse_with(&lines.join("\n"), options).ok()?;
        let ends =
            |graph: &Self| [graph.start(), graph.goal()].map(|end| graph.name(end).into_owned());
        let moved =
            (0..2).filter(|&end| !revision.has_end[end] && ends(self)[end] != ends(&after)[end]);
        lines.extend(moved.map(|end| draft.end_line(end)));
        (after.edges().len() == self.edges().len()).then(|| lines.join("\n") + "\n")
    }
}

impl Revision<'_> {
    /// What a line must now say, or `Some(None)` if it may stay. It is `None` if the line cannot be read.
    fn in_place_of(&mut self, said: &str) -> Option<Option<String>> {
        let draft = self.draft;
        Some(match Remark::of(said) {
            Some(Remark::Directed(_)) => None,
            Some(Remark::End(end, name)) => {
                self.has_end[end] = true;
                let node = <[Node; 2]>::from(draft.ends())[end];
                (draft.names.name(node) != unquoted(name)).then(|| draft.end_line(end))
            }
            Some(Remark::Node(name, _)) => {
                let node = draft.names.find(&unquoted(name));
                let node = node.filter(|&node| self.described.insert(node));
                Some(node.and_then(|node| draft.node_line(node, true)).unwrap_or_default())
            }
            None => {
                let mut reader = Reader::new(said, GraphFormat::Edges, self.options);
                read_edge(&mut reader, said).ok()?;
                self.edges_in_place_of(&reader.draft)
            }
        })
    }

    fn edges_in_place_of(&mut self, old: &Draft) -> Option<String> {
        let (draft, mut kept) = (self.draft, Vec::new());
        let mut holds = (0..old.names.len() as Node)
            .all(|node| draft.names.find(&old.names.name(node)).is_some());
        for was in &old.links {
            let is_it = |link: &&Link| {
                [link.from, link.to].map(|end| draft.names.name(end))
                    == [was.from, was.to].map(|end| old.names.name(end))
                    && Some(link.way) == was.way.or(self.directed)
            };
            let link = self.links.first().filter(is_it);
            self.links = &self.links[usize::from(link.is_some())..];
            holds &= link.is_some_and(|link| link.weight.value() == was.weight.value());
            kept.extend(link.map(|link| draft.edge_line(link)));
        }
        (!holds).then(|| kept.join("\n"))
    }
}
