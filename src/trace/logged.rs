//! The logged form of a trace: every label that any node ever has, in one flat array.
//!
//! Labels are in the order in which they were given, and each points back to its node's last one.
//! A step is the label that it expands. A label's parent is a step, and always an earlier one, so a
//! route ends even where the search is wrong or goes round a cycle.

use super::spans::{EMPTY, Span, SpanIndex};
use super::{Label, Sample, Turn, count_interval};
use crate::search::{BLOCK, Graph, Journal, Length, NEVER, Node, Query};
use std::sync::OnceLock;

const PAGE: usize = 1024;

/// The greatest length in a transcript. It leaves room to add two.
const LONGEST: f64 = (1_u64 << 61) as f64;

/// No label: the one before a node's first.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    distance: Length,
    node: Node,
    /// A step, or [`NEVER`].
    offered_by: u32,
    /// The least `taken` at which the node has this label.
    since: u32,
    /// The step that expands or replaces it, or [`NEVER`].
    until: u32,
    previous: u32,
}

/// A node's latest label, and the step that first expands it.
#[derive(Clone, Copy)]
struct History {
    latest: u32,
    first_expansion: u32,
}

const UNREACHED: History = History { latest: NONE, first_expansion: NEVER };

struct Index {
    spans: SpanIndex,
    counts: Vec<(usize, usize)>,
}

pub(crate) struct Log {
    entries: Vec<Entry>,
    /// The entry that each step expands.
    steps: Vec<u32>,
    /// By node, in pages made on first use so that a short search of a large graph is cheap.
    histories: Vec<Option<Box<[History; PAGE]>>>,
    farthest: Length,
    /// Set if this is a transcript of another program, whose distances have a unit of their own.
    pub(super) transcript_unit: Option<Length>,
    /// The first step of each round but the first, if the search goes in rounds.
    rounds: Vec<u32>,
    pub(super) negative_cycle: Vec<Node>,
    index: OnceLock<Index>,
}

impl Log {
    /// A log in which `sources` are open, each with its distance.
    pub fn new(node_count: usize, sources: impl IntoIterator<Item = (Node, Length)>) -> Self {
        let histories = vec![None; node_count.div_ceil(PAGE)];
        let (entries, steps, rounds, negative_cycle, index) = Default::default();
        let mut log = Self {
            entries,
            steps,
            histories,
            farthest: 0,
            transcript_unit: None,
            rounds,
            negative_cycle,
            index,
        };
        sources.into_iter().for_each(|(node, distance)| log.open(node, distance, NEVER));
        log
    }

    /// A log in which the sources of `query` are open.
    pub fn of<G: Graph>(query: &Query<G>) -> Self {
        Self::new(query.node_count(), query.sources().map(|(node, cost)| (node, cost as Length)))
    }

    /// A log for [`transcribe`](Self::transcribe), in a unit that suits these `distances`.
    pub fn transcript(node_count: usize, distances: impl Iterator<Item = f64> + Clone) -> Self {
        let decimals = if distances.clone().all(|distance| distance.fract() == 0.0) {
            0
        } else if distances.into_iter().all(|distance| distance.abs() * 1e8 < LONGEST) {
            8
        } else {
            6
        };
        Self { transcript_unit: Some(Length::pow(10, decimals)), ..Self::new(node_count, []) }
    }

    /// Adds a step of a program that tells only what it expands. `parent` is an earlier step.
    /// A node keeps the least distance that it has been given, so a stale entry changes no label.
    pub fn transcribe(&mut self, node: Node, distance: f64, parent: Option<usize>) {
        let unit = self.transcript_unit.unwrap_or(1) as f64;
        let distance = (distance * unit).round().clamp(-LONGEST, LONGEST) as Length;
        let (step, id) = (self.len() as u32, self.entries.len() as u32);
        let (previous, offered_by) =
            (self.history(node).latest, parent.map_or(NEVER, |step| step as u32));
        if self.entries.get(previous as usize).is_none_or(|known| distance < known.distance) {
            self.history_mut(node).latest = id;
        }
        self.entries.push(Entry {
            distance,
            node,
            offered_by,
            since: step + 1,
            until: step,
            previous,
        });
        self.take_step(id);
    }

    #[inline]
    fn take_step(&mut self, id: u32) {
        let (step, Entry { node, distance, .. }) = (self.len() as u32, self.entries[id as usize]);
        let history = self.history_mut(node);
        history.first_expansion = history.first_expansion.min(step);
        self.entries[id as usize].until = step;
        self.farthest = self.farthest.max(distance);
        self.steps.push(id);
        self.index.take();
    }

    /// Gives `node` a label as of the steps taken so far.
    #[inline]
    fn open(&mut self, node: Node, distance: Length, offered_by: u32) {
        let (since, id) = (self.len() as u32, self.entries.len() as u32);
        let previous = std::mem::replace(&mut self.history_mut(node).latest, id);
        if let Some(replaced) = self.entries.get_mut(previous as usize) {
            replaced.until = replaced.until.min(since.saturating_sub(1));
        }
        self.entries.push(Entry { distance, node, offered_by, since, until: NEVER, previous });
    }

    #[inline]
    fn history(&self, node: Node) -> History {
        let page = self.histories.get(node as usize / PAGE).and_then(Option::as_ref);
        page.map_or(UNREACHED, |page| page[node as usize % PAGE])
    }

    #[inline]
    fn history_mut(&mut self, node: Node) -> &mut History {
        let page = &mut self.histories[node as usize / PAGE];
        &mut page.get_or_insert_with(|| Box::new([UNREACHED; PAGE]))[node as usize % PAGE]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    #[inline]
    pub fn expansion(&self, step: usize) -> (Node, Length) {
        let entry = &self.entries[self.steps[step] as usize];
        (entry.node, entry.distance)
    }

    pub fn parent_step(&self, step: usize) -> Option<u32> {
        Some(self.entries[self.steps[step] as usize].offered_by).filter(|&step| step != NEVER)
    }

    pub fn label(&self, node: Node, taken: usize) -> Option<Label> {
        let taken = taken.min(self.len()) as u32;
        let Entry { distance, offered_by, since, until, .. } =
            self.entries[self.entry_at(node, taken)? as usize];
        let offered_by = (offered_by != NEVER).then_some(offered_by);
        Some(Label { distance, offered_by, since, is_closed: until < taken })
    }

    fn entry_at(&self, node: Node, taken: u32) -> Option<u32> {
        let mut id = self.history(node).latest;
        while self.entries.get(id as usize)?.since > taken {
            id = self.entries[id as usize].previous;
        }
        Some(id)
    }

    /// The step that expands an entry, if one does.
    fn expansion_of(&self, id: u32) -> Option<u32> {
        Some(self.entries[id as usize].until)
            .filter(|&step| self.steps.get(step as usize) == Some(&id))
    }

    /// The step that expands the last label of `node`, or `NEVER`.
    pub fn last_expansion(&self, node: Node) -> u32 {
        self.entry_at(node, NEVER).and_then(|id| self.expansion_of(id)).unwrap_or(NEVER)
    }

    /// A node's place in a first-in, first-out queue, which it keeps if it improves while it waits.
    pub fn turn(&self, node: Node, taken: usize) -> Option<Turn> {
        let mut id = self.entry_at(node, taken.min(self.len()) as u32)?;
        while let previous = self.entries[id as usize].previous
            && previous != NONE
            && self.expansion_of(previous).is_none()
        {
            id = previous;
        }
        let round = match self.entries[id as usize].offered_by {
            NEVER => 0,
            step => 1 + self.rounds.partition_point(|&first| first <= step) as u32,
        };
        Some(Turn { round, arrival: id })
    }

    pub fn first_expansion(&self, node: Node) -> u32 {
        self.history(node).first_expansion
    }

    pub fn farthest(&self) -> Length {
        self.farthest
    }

    pub fn each_discovered(&self, step: usize, mut visit: impl FnMut(Node, Length)) {
        let first = self.entries.partition_point(|entry| entry.since as usize <= step);
        let made =
            self.entries[first..].iter().take_while(|entry| entry.since as usize == step + 1);
        for entry in made.filter(|entry| entry.previous == NONE && entry.until as usize != step) {
            visit(entry.node, entry.distance);
        }
    }

    pub fn open_nodes(&self, taken: u32) -> Vec<Node> {
        let open = self.index().spans.open(taken, |first| self.spans_from(first));
        open.into_iter().map(|id| self.entries[id as usize].node).collect()
    }

    pub fn open_counts(&self) -> &[(usize, usize)] {
        &self.index().counts
    }

    fn spans_from(&self, first: u32) -> [Span; BLOCK] {
        std::array::from_fn(|at| match self.entries.get(first as usize + at) {
            Some(entry) if entry.since <= entry.until => (entry.since, entry.until),
            _ => EMPTY,
        })
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let firsts = (0..self.entries.len() as u32).step_by(BLOCK);
            let spans = SpanIndex::of(self.len(), firsts, |first| self.spans_from(first));
            let (interval, mut closings) =
                (count_interval(self.len()), vec![0; spans.opened.len()]);
            for entry in
                self.entries.iter().filter(|entry| (entry.since..NEVER).contains(&entry.until))
            {
                closings[(entry.until as usize + 1).div_ceil(interval)] += 1;
            }
            let mut closed = 0;
            let counts = spans.opened.iter().zip(closings).map(|(&(taken, opened), closings)| {
                closed += closings;
                (taken, opened - closed)
            });
            Index { counts: counts.collect(), spans }
        })
    }

    pub fn sample<'a>(&self, per_length: f32, nodes: impl Iterator<Item = (Node, &'a mut Sample)>) {
        for (node, sample) in nodes {
            let step = self.first_expansion(node);
            if step < sample.step {
                let (_, distance) = self.expansion(step as usize);
                *sample = Sample { step, shade: (distance as f32 * per_length) as u8 };
            }
        }
    }
}

impl Journal for Log {
    #[inline]
    fn label(&self, node: Node) -> Option<(Length, bool)> {
        let entry = self.entries.get(self.history(node).latest as usize)?;
        Some((entry.distance, entry.until == NEVER))
    }

    #[inline]
    fn expand(&mut self, node: Node) {
        self.take_step(self.history(node).latest);
    }

    #[inline]
    fn relax(&mut self, node: Node, distance: Length) {
        self.open(node, distance, self.len() as u32 - 1);
    }

    #[inline]
    fn is_fresh(&self, node: Node) -> bool {
        let latest = self.entries.get(self.history(node).latest as usize);
        latest.is_some_and(|entry| entry.since as usize == self.len())
    }

    #[inline]
    fn was_expanded(&self, node: Node) -> bool {
        self.first_expansion(node) != NEVER
    }

    fn begin_round(&mut self) {
        self.rounds.push(self.len() as u32);
    }

    fn note_negative_cycle(&mut self, cycle: Vec<Node>) {
        self.negative_cycle = cycle;
    }
}
