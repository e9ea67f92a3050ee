//! A* over jump points: the offers that were accepted, and the best of them for each cell.

use super::bitmap::BitMap;
use super::calendar::Calendar;
use super::sweep::{Heading, Hit, Scan, room_for_hits};
use crate::grid::Point;
use crate::grid::search::Octile;
use crate::search::{Cost, NEVER};

/// A way to a jump point that was the best when it was found.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub distance: Cost,
    pub point: Point,
    /// The step that made it, or [`NEVER`].
    pub parent: u32,
    pub heading: Option<Heading>,
}

/// Offer 0, which a cell has until it is reached.
const NO_OFFER: Offer =
    Offer { distance: Cost::MAX, point: Point { x: 0, y: 0 }, parent: NEVER, heading: None };

/// It outlives a search, since making one would take longer than most searches do.
pub(super) struct OpenList {
    width: u32,
    /// Each cell's best offer, in reading order.
    best: Vec<u32>,
    /// Numbered as the queue numbers them.
    offers: Vec<Offer>,
    queue: Calendar,
    hits: Vec<Hit>,
}

impl OpenList {
    pub fn new(width: u32, height: u32) -> Self {
        let ((offers, queue), hits) = (Default::default(), room_for_hits(width, height));
        Self { width, best: vec![0; (width * height) as usize], offers, queue, hits }
    }

    /// Forgets the last search, in time that grows with it and not with the grid, and opens `start`.
    pub fn restart(&mut self, start: Point, distance: Cost, goal: Point, moves: Octile) {
        for offer in self.offers.drain(..) {
            self.best[index(self.width, offer.point)] = 0;
        }
        self.offers.push(NO_OFFER);
        self.queue.restart(distance + moves.between(start, goal), moves.straight);
        self.accept(Offer { distance, point: start, ..NO_OFFER }, goal, moves);
    }

    #[inline(always)]
    fn accept(&mut self, offer: Offer, goal: Point, moves: Octile) {
        self.best[index(self.width, offer.point)] = self.offers.len() as u32;
        self.offers.push(offer);
        self.queue.push(offer.distance + moves.between(offer.point, goal));
    }

    /// Takes the offer with the least key, passing over those that have been beaten.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Offer> {
        loop {
            let number = self.queue.pop()?;
            let offer = self.offers[number as usize];
            if self.best[index(self.width, offer.point)] == number {
                return Some(offer);
            }
        }
    }

    /// Scans from the jump point that `step` took, and queues those to which it finds a better way.
    #[inline(always)]
    pub fn expand(&mut self, map: &BitMap, taken: Offer, step: u32, goal: Point, moves: Octile) {
        let mut hits = std::mem::take(&mut self.hits);
        map.expand::<false>(
            taken.point,
            taken.heading,
            goal,
            &mut hits,
            #[inline(always)]
            |Scan { to, heading, diagonals, straights, .. }| {
                let distance = taken.distance + moves.cost(diagonals, straights);
                if distance < self.offers[self.best[index(self.width, to)] as usize].distance {
                    let offer = Offer { distance, point: to, parent: step, heading: Some(heading) };
                    self.accept(offer, goal, moves);
                }
            },
        );
        self.hits = hits;
    }
}

#[inline(always)]
fn index(width: u32, Point { x, y }: Point) -> usize {
    (y * width + x) as usize
}
