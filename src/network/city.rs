//! A made-up city: avenues and ring roads, a river with few bridges, parks, and districts that each
//! have their own grid of streets.
//!
//! The districts are the Voronoi cells of random seeds. Each is flooded from its seed over its own
//! turned lattice, and a street that reaches the border joins whatever lies across it.

use super::decimal::Decimal;
use super::draft::{Draft, Link, Way};
use super::hops::{Neighbours, UNREACHED};
use super::layout::{Position, apart};
use super::names::Names;
use super::read::Source;
use super::{Graph, GraphFormat};
use crate::search::Node;
use oorandom::Rand32;
use rustc_hash::FxHashMap;
use std::f64::consts::TAU;

/// Lengths are in metres, and speeds in metres a second.
const RADIUS: f64 = 12_600.0;
const STREET_SPEED: f64 = 7.0;
const AVENUE_SPEED: f64 = 15.0;
/// Points closer than this are one crossing. Roads step by less than 1.4 times it, so no two cross
/// without meeting.
const SNAP: f64 = 30.0;
const ROAD_STEP: f64 = 40.0;
const BUCKET: f64 = 80.0;

struct Planner {
    random: Rand32,
    phases: [f64; 4],
    parks: Vec<(Position, f64)>,
    places: Vec<Position>,
    buckets: FxHashMap<[i32; 2], Vec<Node>>,
    links: Vec<Link>,
}

fn polar(radius: f64, angle: f64) -> Position {
    [1.2 * radius * angle.cos(), 0.85 * radius * angle.sin()]
}

fn bucket(at: Position) -> [i32; 2] {
    at.map(|coordinate| (coordinate / BUCKET).floor() as i32)
}

impl Planner {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.rand_float())
    }

    fn anywhere(&mut self) -> Position {
        polar(RADIUS * self.between(0.0, 1.0).powf(0.6), self.between(0.0, TAU))
    }

    /// The middle of the river at `x`.
    fn river(&self, x: f64) -> f64 {
        0.25 * x - 900.0
            + 1300.0 * (x / 2900.0 + self.phases[0]).sin()
            + 450.0 * (x / 1100.0 + self.phases[1]).sin()
    }

    /// The city's ragged outline.
    fn edge(&self, angle: f64) -> f64 {
        let waves =
            [(3.0, 0.08), (7.0, 0.05), (17.0, 0.025), (41.0, 0.012)].into_iter().zip(self.phases);
        RADIUS
            * (0.9
                + waves
                    .map(|((count, size), phase)| size * (count * angle + phase).sin())
                    .sum::<f64>())
    }

    fn is_built_on(&self, at @ [x, y]: Position) -> bool {
        let unsquashed = [x / 1.2, y / 0.85];
        let swell = 1.0 + 0.25 * (x / 170.0).sin() * (y / 210.0).cos();
        apart(unsquashed, [0.0; 2]) < self.edge(unsquashed[1].atan2(unsquashed[0]))
            && (y - self.river(x)).abs() > 260.0
            && self.parks.iter().all(|&(centre, radius)| apart(at, centre) > radius * swell)
    }

    fn nearest(&self, at: Position, within: f64) -> Option<Node> {
        let [low, high] =
            [-within, within].map(|reach| bucket(at.map(|coordinate| coordinate + reach)));
        let buckets = (low[0]..=high[0])
            .flat_map(|x| (low[1]..=high[1]).filter_map(move |y| self.buckets.get(&[x, y])));
        let distances =
            buckets.flatten().map(|&node| (node, apart(self.places[node as usize], at)));
        distances
            .filter(|found| found.1 < within)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|found| found.0)
    }

    fn crossing(&mut self, at: Position) -> Node {
        self.nearest(at, SNAP).unwrap_or_else(|| {
            let node = self.places.len() as Node;
            self.places.push(at.map(f64::round));
            self.buckets.entry(bucket(at)).or_default().push(node);
            node
        })
    }

    fn join(&mut self, from: Node, to: Node, speed: f64) {
        let tenths =
            (10.0 * apart(self.places[from as usize], self.places[to as usize]) / speed).ceil();
        let (from, to, weight) = (from.min(to), from.max(to), Decimal::new(tenths as i128, 1));
        self.links.extend((from != to).then_some(Link { from, to, weight, way: Way::Two }));
    }

    /// A fast road along `curve`, from 0 to 1.
    fn avenue(&mut self, curve: impl Fn(&Self, f64) -> Position) {
        const SAMPLES: u32 = 16_000;
        let mut last: Option<(Node, Position)> = None;
        for sample in 0..=SAMPLES {
            let at = curve(self, f64::from(sample) / f64::from(SAMPLES));
            if sample == SAMPLES
                || last.is_none_or(|(_, before)| apart(before, at) >= ROAD_STEP - 4.0)
            {
                let node = self.crossing(at);
                if let Some((before, _)) = last.replace((node, at)) {
                    self.join(before, node, AVENUE_SPEED);
                }
            }
        }
    }

    fn district(&mut self, seeds: &[Position], own: Position) {
        let block = 42.0 + 26.0 * apart(own, [0.0; 2]) / RADIUS;
        let (block, (sine, cosine)) =
            ([block, block * self.between(1.0, 1.5)], self.between(0.0, TAU).sin_cos());
        let (bend, kept) = (self.between(-30.0, 70.0).max(0.0), self.between(0.72, 0.98));
        let rivals: Vec<Position> =
            seeds.iter().copied().filter(|&seed| apart(seed, own) < RADIUS / 2.0).collect();
        let place = |cell: [i32; 2]| {
            let [u, v] = [0, 1].map(|axis| f64::from(cell[axis]) * block[axis]);
            let [u, v] = [u + bend * (v / 260.0).sin(), v + bend * (u / 310.0).sin()];
            [own[0] + u * cosine - v * sine, own[1] + u * sine + v * cosine]
        };
        let (mut cells, mut waiting) = (FxHashMap::default(), vec![([0, 0], None)]);
        while let Some((cell @ [x, y], from)) = waiting.pop() {
            let at = place(cell);
            let is_new = !cells.contains_key(&cell);
            let node = *cells.entry(cell).or_insert_with(|| {
                let is_own = apart(at, own) < RADIUS / 3.0
                    && rivals.iter().all(|&seed| apart(at, seed) >= apart(at, own));
                let node = self.is_built_on(at).then(|| {
                    if is_own { Some(self.crossing(at)) } else { self.nearest(at, block[1]) }
                });
                (node.flatten(), is_own)
            });
            if let (Some(from), (Some(node), _)) = (from, node)
                && self.between(0.0, 1.0) < kept
            {
                self.join(from, node, STREET_SPEED);
            }
            if let (true, (node, true)) = (is_new, node) {
                let sides = [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]];
                waiting.extend(
                    sides
                        .into_iter()
                        .filter(|side| !cells.contains_key(side))
                        .map(|side| (side, node)),
                );
            }
        }
    }

    fn plan(&mut self) {
        const AVENUES: u32 = 11;
        for index in 0..AVENUES {
            let (angle, phase) = (
                TAU * (f64::from(index) + self.between(-0.25, 0.25)) / f64::from(AVENUES),
                self.between(0.0, TAU),
            );
            self.avenue(|city, along| {
                polar(along * city.edge(angle) * 1.06, angle + 0.08 * (6.0 * along + phase).sin())
            });
        }
        for share in [0.13, 0.33, 0.56, 0.8] {
            let phase = self.between(0.0, TAU);
            let swell = move |angle: f64| {
                1.0 + 0.05 * (3.0 * angle + phase).sin() + 0.02 * (8.0 * angle - phase).sin()
            };
            self.avenue(|_, along| polar(share * RADIUS * 0.92 * swell(TAU * along), TAU * along));
        }
        for bank in [-250.0, 250.0] {
            let x = |along: f64| RADIUS * (1.9 * along - 0.95);
            self.avenue(|city, along| [x(along), city.river(x(along)) + bank]);
        }
        self.parks = (0..26).map(|_| (self.anywhere(), self.between(160.0, 560.0))).collect();
        let seeds: Vec<Position> = (0..170).map(|_| self.anywhere()).collect();
        seeds.iter().for_each(|&seed| self.district(&seeds, seed));
        self.links.sort_by_key(|link| (link.from, link.to, link.weight.in_units(1)));
        self.links.dedup_by_key(|link| (link.from, link.to));
    }
}

impl Graph {
    /// A made-up city of about 100,000 crossings, the same for the same seed. Its coordinates are
    /// metres and its weights are seconds, so a search runs ahead along the avenues.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions};
    ///
    /// assert!(Graph::city(1).route(&GraphOptions::default())?.cost.is_some());
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn city(seed: u32) -> Self {
        let mut random = Rand32::new(seed.into());
        let phases = [(); 4].map(|()| TAU * f64::from(random.rand_float()));
        let (parks, places, buckets, links) = Default::default();
        let mut city = Planner { random, phases, parks, places, buckets, links };
        city.plan();
        let count = city.places.len();
        let streets =
            Neighbours::joining(count, city.links.iter().map(|link| (link.from, link.to)));
        // Only what the centre reaches is kept, numbered outwards from there.
        let order = streets.flood(0, &mut vec![UNREACHED; count]);
        let (mut draft, mut numbers) = (Draft::default(), vec![None; count]);
        for (number, &node) in (0..).zip(&order) {
            numbers[node as usize] = Some(number);
            draft.positions.set(number, Some(city.places[node as usize]));
        }
        let kept = |link: &Link| {
            Some(Link {
                from: numbers[link.from as usize]?,
                to: numbers[link.to as usize]?,
                ..*link
            })
        };
        (draft.links, draft.names) =
            (city.links.iter().filter_map(kept).collect(), Names::numbered(order.len()));
        let near = |at| {
            (0..)
                .zip(draft.positions.values())
                .min_by(|a, b| apart(a.1, at).total_cmp(&apart(b.1, at)))
                .map(|found| found.0)
        };
        (draft.start, draft.goal) =
            (near(polar(0.3 * RADIUS, 2.6)), near(polar(0.8 * RADIUS, -0.45)));
        Self::new(draft, Source { format: GraphFormat::City, ..Source::default() })
            .expect("a city has light edges")
    }
}
