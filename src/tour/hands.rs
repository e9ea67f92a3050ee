//! The legal hands of a board: one card from each region.

use super::{Board, MAX_CARDS, Tour, TourOptions};
use crate::error::{Cause, Result};
use oorandom::Rand32;
use std::ops::Range;

impl Board {
    /// The cities of each region.
    fn suits(&self) -> Result<Vec<Vec<usize>>> {
        if !(1..=MAX_CARDS).contains(&self.regions().len()) {
            return Err(Cause::NoRegions.into());
        }
        let mut suits = vec![Vec::new(); self.regions().len()];
        for (index, city) in self.cities().iter().enumerate() {
            city.region.inspect(|&region| suits[region].push(index));
        }
        Ok(suits)
    }

    /// The number of legal hands, up to `u64::MAX`; 0 if the board's regions allow none.
    pub fn hand_count(&self) -> u64 {
        self.suits().map_or(0, |suits| {
            suits.iter().fold(1, |count, suit| count.saturating_mul(suit.len() as u64))
        })
    }

    /// A random legal hand, as indexes into [`Board::cities`].
    pub fn deal(&self, seed: u32) -> Result<Vec<usize>> {
        let mut random = Rand32::new(seed.into());
        Ok(self
            .suits()?
            .iter()
            .map(|suit| suit[random.rand_range(0..suit.len() as u32) as usize])
            .collect())
    }

    /// The best cost of each hand numbered in `hands`; infinite where there is no trip.
    /// Separate ranges can be solved on separate threads.
    pub fn hand_costs(&self, hands: Range<u64>, options: &TourOptions) -> Result<Vec<f64>> {
        let (suits, terms) = (self.suits()?, self.terms(options)?);
        let solve = |mut number: u64| {
            let mut draw = |suit: &Vec<usize>| {
                let card = suit[(number % suit.len() as u64) as usize];
                number /= suit.len() as u64;
                card
            };
            Tour::solve(self, suits.iter().map(&mut draw).collect(), terms).cost()
        };
        Ok((hands.start..hands.end.min(self.hand_count())).map(solve).collect())
    }
}
