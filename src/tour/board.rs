//! Cities, roads and trains.

use super::legs::DistanceTable;
use super::names::Names;
use super::network::Network;
use super::{MAX_TICKETS, Objective};
use crate::error::Result;
use serde::Serialize;
use std::sync::{Arc, OnceLock};

/// A place on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct City {
    /// The name by which routes refer to it.
    pub name: String,
    /// Its name in the local language.
    pub local_name: Option<String>,
    /// An index into [`Board::regions`].
    pub region: Option<usize>,
    /// Longitude and latitude, in degrees.
    pub location: Option<(f64, f64)>,
}

/// A two-way road between two indexes into [`Board::cities`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Road {
    /// One end.
    pub from: usize,
    /// The other.
    pub to: usize,
    /// Its length.
    pub steps: u32,
}

/// A one-way train between two indexes into [`Board::cities`].
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Train {
    /// Where it leaves from.
    pub from: usize,
    /// Where it arrives.
    pub to: usize,
}

/// What a board file says.
pub(super) struct Contents {
    pub name: String,
    pub tickets: u32,
    pub cities: Vec<City>,
    pub regions: Vec<String>,
    pub roads: Vec<Road>,
    pub trains: Vec<Train>,
    pub unused: Vec<String>,
}

struct Shared {
    contents: Contents,
    names: Names,
    /// By objective and number of tickets.
    distance_tables: [[OnceLock<Arc<DistanceTable>>; MAX_TICKETS as usize + 1]; 2],
}

/// A game board. It remembers the legs that it has searched, and a clone shares that memory.
#[derive(Clone)]
pub struct Board(Arc<Shared>);

impl Board {
    /// The board of the Ukrainian travel game: 42 cities, 64 roads and 42 trains.
    pub fn ukraine() -> Self {
        Self::parse(include_str!("ukraine.json")).expect("the built-in board is valid")
    }

    /// Reads a board from JSON. An error names the faulty entry.
    pub fn parse(json: &str) -> Result<Self> {
        let contents = super::board_file::read(json)?;
        Ok(Self(Arc::new(Shared {
            names: Names::of(&contents.cities),
            contents,
            distance_tables: Default::default(),
        })))
    }

    /// The board's own name, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.contents.name
    }

    /// The tickets that a player has for a trip.
    pub fn tickets(&self) -> u32 {
        self.0.contents.tickets
    }

    /// The cities, in the file's order.
    pub fn cities(&self) -> &[City] {
        &self.0.contents.cities
    }

    /// The regions' names, in order of first mention.
    pub fn regions(&self) -> &[String] {
        &self.0.contents.regions
    }

    /// The roads. Of several between the same two cities, only the shortest is kept.
    pub fn roads(&self) -> &[Road] {
        &self.0.contents.roads
    }

    /// The trains.
    pub fn trains(&self) -> &[Train] {
        &self.0.contents.trains
    }

    /// The paths of the file's keys that mean nothing here, such as `cities[3].pop`: the first
    /// use of each name, up to 20.
    pub fn unused(&self) -> &[String] {
        &self.0.contents.unused
    }

    /// The index of the city with this name, in Latin or local letters and in any case.
    /// Apostrophes, hyphens, spaces and accents do not matter, and common older spellings work.
    pub fn find(&self, name: &str) -> Result<usize> {
        Ok(self.0.names.find(name, self.cities())?)
    }

    /// The cities in a pasted list, each once, however the list is punctuated.
    pub fn find_all(&self, list: &str) -> Result<Vec<usize>> {
        self.0.names.find_all(list, self.cities())
    }

    pub(crate) fn name_of(&self, city: usize) -> String {
        self.cities()[city].name.clone()
    }

    pub(crate) fn names_of(&self, cities: &[usize]) -> Vec<String> {
        cities.iter().map(|&city| self.name_of(city)).collect()
    }

    pub(super) fn distance_table(&self, objective: Objective, tickets: u32) -> Arc<DistanceTable> {
        let build = || Arc::new(DistanceTable::new(Network::ticketed(self, objective, tickets)));
        self.0.distance_tables[objective as usize][tickets as usize].get_or_init(build).clone()
    }
}
