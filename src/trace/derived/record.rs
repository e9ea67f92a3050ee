//! All that a search writes down: the settle order, and the key of each run of steps.

use crate::search::{Cost, Entry, Node};

const WORD: usize = u32::BITS as usize;
const PIECE: usize = 16;

/// Which of 32 consecutive steps bring a new key.
#[derive(Clone, Copy)]
struct KeyChanges {
    steps: u32,
    /// How many keys came before these steps.
    keys_before: u32,
}

/// 4.25 bytes a step and 8 bytes a distinct key.
pub(super) struct Record {
    pub order: Vec<Node>,
    keys: Vec<Cost>,
    changes: Vec<KeyChanges>,
}

impl Record {
    pub fn with_capacity(steps: usize) -> Self {
        let changes = Vec::with_capacity(steps.div_ceil(WORD));
        Self {
            order: Vec::with_capacity(steps),
            keys: Vec::with_capacity(steps.min(1 << 12)),
            changes,
        }
    }

    /// Trims the record if most of its room is unused. A small one is not worth moving.
    pub fn shrink(&mut self) {
        if self.order.capacity() > 2 * self.order.len() + WORD * WORD {
            // Copies, since trimming in place would leave each run in the middle of a large hole.
            (self.order, self.keys, self.changes) =
                (self.order.clone(), self.keys.clone(), self.changes.clone());
        }
    }

    /// Appends steps. Keys never fall, and `nodes` is not empty.
    #[inline(always)]
    pub fn push(&mut self, key: Cost, nodes: &[Node]) {
        let first = self.order.len();
        if self.keys.last() != Some(&key) {
            self.cover(first + 1);
            self.changes[first / WORD].steps |= 1 << (first % WORD);
            self.keys.push(key);
        }
        match (nodes, nodes.last_chunk::<PIECE>()) {
            // Most batches of a weighted search are single nodes.
            (&[node], _) => self.order.push(node),
            // WebAssembly calls out to its host for a copy of unknown length, but not for pieces.
            (_, Some(last)) => {
                nodes
                    .as_chunks::<PIECE>()
                    .0
                    .iter()
                    .for_each(|piece| self.order.extend_from_slice(piece));
                self.order.truncate(first + nodes.len() - PIECE);
                self.order.extend_from_slice(last);
            }
            _ => self.order.extend_from_slice(nodes),
        }
        self.cover(self.order.len());
    }

    /// Appends steps that each have their own key, without a branch on whether it is new.
    #[inline(never)]
    pub fn push_entries(&mut self, mut entries: &[Entry]) {
        let (mut known, mut last) =
            (self.keys.len(), self.keys.last().copied().unwrap_or(Cost::MAX));
        while !entries.is_empty() {
            let first = self.order.len();
            let (piece, rest) = entries.split_at(entries.len().min(WORD - first % WORD));
            self.cover(first + 1);
            self.order.extend(piece.iter().map(|entry| entry.node));
            self.keys.resize(known + piece.len(), 0);
            let (keys, mut steps) = (&mut self.keys[..], 0);
            for (step, entry) in (first % WORD..).zip(piece) {
                let is_new = entry.key != std::mem::replace(&mut last, entry.key);
                keys[known] = last;
                (known, steps) = (known + usize::from(is_new), steps | u32::from(is_new) << step);
            }
            self.keys.truncate(known);
            self.changes[first / WORD].steps |= steps;
            entries = rest;
        }
    }

    #[inline(always)]
    fn cover(&mut self, steps: usize) {
        while self.changes.len() * WORD < steps {
            self.changes.push(KeyChanges { steps: 0, keys_before: self.keys.len() as u32 });
        }
    }

    /// The key with which `step` left the queue, in O(1).
    #[inline]
    pub fn key(&self, step: usize) -> Cost {
        let word = self.changes[step / WORD];
        let changes_so_far = (word.steps << (WORD - 1 - step % WORD)).count_ones();
        self.keys[(word.keys_before + changes_so_far - 1) as usize]
    }
}
