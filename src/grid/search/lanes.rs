//! The queues in which [`FirstOffers`](super::offers::FirstOffers) can keep its offers.

use crate::search::{Cost, Node, RadixQueue};
use std::collections::VecDeque;

pub(super) trait Offers: Default + Send {
    fn push(&mut self, key: Cost, node: Node, is_diagonal: bool);

    /// Removes the offers with the least key, oldest first, and returns that key.
    fn take_least(&mut self, take: impl FnMut(Node)) -> Option<Cost>;
}

impl Offers for RadixQueue {
    #[inline(always)]
    fn push(&mut self, key: Cost, node: Node, _: bool) {
        self.push(key, node);
    }

    #[inline(always)]
    fn take_least(&mut self, take: impl FnMut(Node)) -> Option<Cost> {
        self.take_least(take)
    }
}

/// For a map on which all cells cost the same. Straight offers are then made in order of key, and
/// so are diagonal ones, so two plain lines need no sorting.
#[derive(Default)]
pub(super) struct Lanes([VecDeque<(Cost, Node)>; 2]);

impl Offers for Lanes {
    #[inline(always)]
    fn push(&mut self, key: Cost, node: Node, is_diagonal: bool) {
        // The diagonal lane is first: of two equal offers, the longer move was made earlier.
        self.0[usize::from(!is_diagonal)].push_back((key, node));
    }

    #[inline(always)]
    fn take_least(&mut self, mut take: impl FnMut(Node)) -> Option<Cost> {
        let heads = self.0.each_ref().map(|lane| lane.front().map_or(Cost::MAX, |offer| offer.0));
        let least = Some(heads[0].min(heads[1])).filter(|&key| key != Cost::MAX)?;
        for lane in &mut self.0 {
            while let Some(&(_, node)) = lane.front().filter(|offer| offer.0 == least) {
                lane.pop_front();
                take(node);
            }
        }
        Some(least)
    }
}
