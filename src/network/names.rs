//! The names of a graph's nodes, in the order in which they were first used.

use crate::search::Node;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// The first `numbered` nodes are called 1, 2 and so on, and take no memory.
#[derive(Clone, Default)]
pub(super) struct Names {
    numbered: Node,
    list: Vec<Arc<str>>,
    nodes: FxHashMap<Arc<str>, Node>,
}

/// The same letter can be typed as one character or as two.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect::<String>().into() }
}

impl Names {
    pub fn numbered(count: usize) -> Self {
        Self { numbered: count as Node, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.numbered as usize + self.list.len()
    }

    pub fn name(&self, node: Node) -> Cow<'_, str> {
        match node.checked_sub(self.numbered) {
            Some(index) => Cow::Borrowed(&self.list[index as usize]),
            None => (node + 1).to_string().into(),
        }
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let is_numbered = |number: &Node| *number <= self.numbered && !name.starts_with(['0', '+']);
        let numbered = name.parse().ok().filter(is_numbered).map(|number| number - 1);
        numbered.or_else(|| self.nodes.get(&*composed(name)).copied())
    }

    /// The node of this name, which is added if it is new.
    pub fn add(&mut self, name: &str) -> Node {
        self.find(name).unwrap_or_else(|| {
            let (name, node) = (Arc::<str>::from(composed(name)), self.len() as Node);
            self.list.push(name.clone());
            self.nodes.insert(name, node);
            node
        })
    }
}
