//! The board file, version 1. Each fault is reported under its entry's name, such as `roads[3].to`.

mod keys;

use super::board::Contents;
use super::names::fold;
use super::{City, MAX_TICKETS, Road, Train};
use crate::classify::unfenced;
use crate::error::{Cause, Error, Result, quoted};
use crate::grid::MAX_COST;
use serde::Deserialize;
use serde::de::{Deserializer, Error as _};
use serde_json::Value;
use std::collections::HashMap;

const MAX_CITIES: usize = 2000;
const DEFAULT_TICKETS: u32 = 4;
const MAX_LAT: u32 = 90;
const MAX_LON: u32 = 180;

#[derive(Deserialize)]
struct File {
    name: Value,
    tickets: Option<Whole<MAX_TICKETS>>,
    cities: Vec<CityEntry>,
    roads: Vec<RoadEntry>,
    trains: Option<Vec<TrainEntry>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct CityEntry {
    name: Text,
    local_name: Option<Text>,
    region: Option<Text>,
    lat: Option<Degrees<MAX_LAT>>,
    lon: Option<Degrees<MAX_LON>>,
}

#[derive(Deserialize)]
struct RoadEntry {
    from: Text,
    to: Text,
    steps: Whole<MAX_COST>,
}

#[derive(Deserialize)]
struct TrainEntry {
    from: Text,
    to: Text,
}

#[derive(Deserialize)]
struct Text(#[serde(deserialize_with = "text")] String);

#[derive(Deserialize)]
struct Whole<const MOST: u32>(#[serde(deserialize_with = "whole::<_, MOST>")] u32);

#[derive(Deserialize)]
struct Degrees<const MOST: u32>(#[serde(deserialize_with = "degrees::<_, MOST>")] f64);

/// The refusal needs no words of its own, since [`expected`] finds them by the entry's path.
fn checked<'de, D: Deserializer<'de>, Raw: Deserialize<'de>, T>(
    input: D,
    check: impl FnOnce(Raw) -> Option<T>,
) -> std::result::Result<T, D::Error> {
    check(Raw::deserialize(input)?).ok_or_else(|| D::Error::custom("out of range"))
}

fn text<'de, D: Deserializer<'de>>(input: D) -> std::result::Result<String, D::Error> {
    checked(input, |text: String| (!text.trim().is_empty()).then(|| text.trim().into()))
}

fn whole<'de, D: Deserializer<'de>, const MOST: u32>(
    input: D,
) -> std::result::Result<u32, D::Error> {
    checked(input, |number: f64| {
        Some(number as u32).filter(|&whole| f64::from(whole) == number && whole <= MOST)
    })
}

fn degrees<'de, D: Deserializer<'de>, const MOST: u32>(
    input: D,
) -> std::result::Result<f64, D::Error> {
    checked(input, |number: f64| (number.abs() <= MOST.into()).then_some(number))
}

/// What the entry at a path should have held.
fn expected(entry: String) -> Cause {
    match entry.rsplit('.').next().unwrap_or_default() {
        "cities" | "roads" | "trains" => Cause::ExpectedList { entry },
        "tickets" => Cause::ExpectedWhole { entry, least: 0, most: MAX_TICKETS },
        "steps" => Cause::ExpectedWhole { entry, least: 0, most: MAX_COST },
        "lat" => Cause::ExpectedDegrees { entry, most: MAX_LAT },
        "lon" => Cause::ExpectedDegrees { entry, most: MAX_LON },
        _ => Cause::ExpectedText { entry },
    }
}

pub(super) fn read(text: &str) -> Result<Contents> {
    let json = unfenced(text);
    let value = serde_json::from_str(json).map_err(|error| syntax_error(text, json, &error))?;
    let (value, unused) = keys::respell(value)?;
    if value["version"].as_f64() != Some(1.0) {
        return Err(Cause::BoardVersion.into());
    }
    let file: File = serde_path_to_error::deserialize(value)
        .map_err(|error| expected(error.path().to_string()))?;
    if !(1..=MAX_CITIES).contains(&file.cities.len()) {
        return Err(Cause::CityCount { found: file.cities.len() }.into());
    }

    let (mut cities, mut regions, mut by_name) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, entry) in file.cities.into_iter().enumerate() {
        let city = entry.into_city(index, &mut regions)?;
        if by_name.insert(city.name.clone(), index).is_some() {
            let entry = format!("cities[{index}]");
            return Err(Cause::RepeatedCity { entry, found: quoted(&city.name) }.into());
        }
        cities.push(city);
    }

    let ends = |list: &str, index: usize, from: Text, to: Text| {
        let end = |key, Text(name)| {
            let unknown = || Cause::NoSuchEnd {
                entry: format!("{list}[{index}].{key}"),
                found: quoted(&name),
            };
            by_name.get(&name).copied().ok_or_else(unknown)
        };
        Ok::<_, Cause>((end("from", from)?, end("to", to)?))
    };
    let mut road_between = HashMap::new();
    let mut roads: Vec<Road> = Vec::new();
    for (index, RoadEntry { from, to, steps: Whole(steps) }) in file.roads.into_iter().enumerate() {
        let (from, to) = ends("roads", index, from, to)?;
        if from != to {
            let known = *road_between.entry((from.min(to), from.max(to))).or_insert(roads.len());
            match roads.get_mut(known) {
                Some(road) => road.steps = road.steps.min(steps),
                None => roads.push(Road { from, to, steps }),
            }
        }
    }
    let mut trains = Vec::new();
    for (index, TrainEntry { from, to }) in file.trains.into_iter().flatten().enumerate() {
        let (from, to) = ends("trains", index, from, to)?;
        trains.extend((from != to).then_some(Train { from, to }));
    }

    let tickets = file.tickets.map_or(DEFAULT_TICKETS, |Whole(tickets)| tickets);
    let name = file.name.as_str().unwrap_or_default().into();
    let regions = regions.into_iter().map(|(_, name)| name).collect();
    Ok(Contents { name, tickets, cities, regions, roads, trains, unused })
}

impl CityEntry {
    /// `regions` holds the folded and the written name of each region so far.
    fn into_city(self, index: usize, regions: &mut Vec<(String, String)>) -> Result<City> {
        // "Pink" and "pink." are one region, as they would be one city.
        let region = self.region.map(|Text(name)| {
            let key = Some(fold(&name)).filter(|key| !key.is_empty()).unwrap_or(name.clone());
            regions.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
                regions.push((key, name));
                regions.len() - 1
            })
        });
        let location = match (self.lon, self.lat) {
            (Some(Degrees(lon)), Some(Degrees(lat))) => Some((lon, lat)),
            (None, None) => None,
            (None, _) => return Err(expected(format!("cities[{index}].lon")).into()),
            (_, None) => return Err(expected(format!("cities[{index}].lat")).into()),
        };
        Ok(City {
            name: self.name.0,
            local_name: self.local_name.map(|Text(name)| name),
            region,
            location,
        })
    }
}

/// `json` is a slice of `text`.
fn syntax_error(text: &str, json: &str, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let detail = message.split(" at line").next().unwrap_or_default().into();
    // The library counts columns in bytes.
    let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json);
    let at = line.char_indices().map(|(at, _)| at).take_while(|&at| at < error.column()).last();
    Cause::BoardJson { detail }.at(text, &line[at.unwrap_or(0)..])
}
