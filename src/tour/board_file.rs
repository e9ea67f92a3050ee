//! The board file, version 1. Each fault is reported under its entry's name, such as `roads[3].to`.

mod keys;
mod schema;

use super::board::Contents;
use super::names::fold;
use super::{City, Road, Train};
use crate::classify::unfenced;
use crate::error::{Cause, Error, Result, quoted};
use schema::{BOARD, MAX_LAT, MAX_LON, VERSION};
use serde_json::Value;
use std::collections::HashMap;

const MAX_CITIES: usize = 2000;
const DEFAULT_TICKETS: u32 = 4;

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn trimmed(text: &Value) -> Option<&str> {
    text.as_str().map(str::trim)
}

fn whole(number: &Value) -> Option<u32> {
    number.as_f64().map(|number| number as u32)
}

pub(super) fn read(text: &str) -> Result<Contents> {
    let json = unfenced(text);
    let value = serde_json::from_str(json).map_err(|error| syntax_error(text, json, &error))?;
    let (file, unused) = keys::respell(value)?;
    if file["version"].as_f64() != Some(VERSION.into()) {
        return Err(Cause::BoardVersion.into());
    }
    schema::check(&file, BOARD, "")?;
    let found = items(&file["cities"]).len();
    if !(1..=MAX_CITIES).contains(&found) {
        return Err(Cause::CityCount { found }.into());
    }

    let (mut cities, mut regions, mut by_name) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, entry) in items(&file["cities"]).iter().enumerate() {
        let city = read_city(entry, index, &mut regions)?;
        if by_name.insert(city.name.clone(), index).is_some() {
            let entry = format!("cities[{index}]");
            return Err(Cause::RepeatedCity { entry, found: quoted(&city.name) }.into());
        }
        cities.push(city);
    }

    let ends = |list: &str, index: usize| {
        let end = |key: &str| {
            let name = trimmed(&file[list][index][key]).unwrap_or_default();
            let entry = || format!("{list}[{index}].{key}");
            let unknown = || Cause::NoSuchEnd { entry: entry(), found: quoted(name) };
            by_name.get(name).copied().ok_or_else(unknown)
        };
        Ok::<_, Cause>((end("from")?, end("to")?))
    };
    let mut road_between = HashMap::new();
    let mut roads: Vec<Road> = Vec::new();
    for (index, entry) in items(&file["roads"]).iter().enumerate() {
        let ((from, to), steps) = (ends("roads", index)?, whole(&entry["steps"]).unwrap_or(0));
        if from != to {
            let known = *road_between.entry((from.min(to), from.max(to))).or_insert(roads.len());
            match roads.get_mut(known) {
                Some(road) => road.steps = road.steps.min(steps),
                None => roads.push(Road { from, to, steps }),
            }
        }
    }
    let mut trains = Vec::new();
    for index in 0..items(&file["trains"]).len() {
        let (from, to) = ends("trains", index)?;
        trains.extend((from != to).then_some(Train { from, to }));
    }

    let tickets = whole(&file["tickets"]).unwrap_or(DEFAULT_TICKETS);
    let name = file["name"].as_str().unwrap_or_default().into();
    let regions = regions.into_iter().map(|(_, name)| name).collect();
    Ok(Contents { name, tickets, cities, regions, roads, trains, unused })
}

/// `regions` holds the folded and the written name of each region so far.
fn read_city(entry: &Value, index: usize, regions: &mut Vec<(String, String)>) -> Result<City> {
    let text = |key: &str| trimmed(&entry[key]).map(String::from);
    // "Pink" and "pink." are one region, as they would be one city.
    let region = text("region").map(|name| {
        let key = Some(fold(&name)).filter(|key| !key.is_empty()).unwrap_or(name.clone());
        regions.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            regions.push((key, name));
            regions.len() - 1
        })
    });
    let missing =
        |key, most| Cause::ExpectedDegrees { entry: format!("cities[{index}].{key}"), most };
    let location = match (entry["lon"].as_f64(), entry["lat"].as_f64()) {
        (None, Some(_)) => return Err(missing("lon", MAX_LON).into()),
        (Some(_), None) => return Err(missing("lat", MAX_LAT).into()),
        (lon, lat) => lon.zip(lat),
    };
    let (name, local_name) = (text("name").unwrap_or_default(), text("localName"));
    Ok(City { name, local_name, region, location })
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
