//! Where a board's cities are drawn.

use super::{Board, Network, Objective};
use crate::network::layout::{Projection, Spring, bounds, spread_out};
use crate::search::{Query, Search};
use crate::trace::Trace;

/// The longer side of a chart.
const SIDE: f64 = 1000.0;

/// A board on a flat sheet, with y pointing down.
pub struct Chart {
    /// Where each city is.
    pub cities: Vec<[f64; 2]>,
    /// The lines that were given as a backdrop, or none if the cities do not lie among them.
    pub backdrop: Vec<Vec<[f64; 2]>>,
    /// The sheet's width and height.
    pub size: [f64; 2],
}

impl Chart {
    /// Projects the cities if all have coordinates, and otherwise spaces them by their roads.
    /// `backdrop` is in degrees of longitude and latitude.
    pub fn of(board: &Board, backdrop: &[Vec<[f64; 2]>]) -> Self {
        let located: Option<Vec<[f64; 2]>> =
            board.cities().iter().map(|city| city.location.map(Into::into)).collect();
        let mut backdrop = backdrop.to_vec();
        let (low, high) = bounds(backdrop.iter().flatten());
        let inside =
            |at: &[f64; 2]| (0..2).all(|axis| (low[axis]..=high[axis]).contains(&at[axis]));
        if !located.as_ref().is_some_and(|cities| cities.iter().all(inside)) {
            backdrop.clear();
        }
        let mut cities = match located {
            Some(mut cities) => {
                let projection = Projection::around(cities.iter());
                let places = cities.iter_mut().chain(backdrop.iter_mut().flatten());
                places.for_each(|at| *at = projection.to_sheet(*at));
                cities
            }
            None => space_by_roads(board),
        };

        let (low, high) = bounds(cities.iter().chain(backdrop.iter().flatten()));
        let extent = [high[0] - low[0], high[1] - low[1]];
        let scale = SIDE / extent[0].max(extent[1]).max(f64::EPSILON);
        // Without a backdrop the outermost cities need room for their labels.
        let margin = if backdrop.is_empty() { SIDE / 10.0 } else { 0.0 };
        for at in cities.iter_mut().chain(backdrop.iter_mut().flatten()) {
            *at = [0, 1].map(|axis| (at[axis] - low[axis]) * scale + margin);
        }
        Self { cities, backdrop, size: extent.map(|side| side * scale + 2.0 * margin) }
    }
}

/// Spaces cities so that their distances on the sheet follow their distances by road.
fn space_by_roads(board: &Board) -> Vec<[f64; 2]> {
    const PIVOTS: usize = 48;
    let count = board.cities().len();
    let network = Network::ticketed(board, Objective::Steps, 0);
    let mean_road = (board.roads().iter().map(|road| f64::from(road.steps)).sum::<f64>()
        / board.roads().len() as f64)
        .max(1.0);
    // The constant keeps apart the ends of very short roads.
    let length = |steps: f64| 0.5 + steps / mean_road;

    let mut pairs: Vec<Spring> =
        board.roads().iter().map(|road| (road.from, road.to, length(road.steps.into()))).collect();
    let mut longest = 1.0_f64;
    for pivot in (0..count).step_by(count.div_ceil(PIVOTS)) {
        let run = Search::new(Query::everything(network.clone(), pivot as u32)).finish();
        let apart = length(run.farthest() as f64).max((count as f64).sqrt() / 2.0);
        longest = longest.max(apart);
        let distance =
            |city| run.settled_cost(city as u32).map_or(apart, |steps| length(steps as f64));
        pairs.extend(
            (0..count).filter(|&city| city != pivot).map(|city| (pivot, city, distance(city))),
        );
    }
    spread_out(count, &pairs, longest, 1)
}
