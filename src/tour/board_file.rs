//! The board file, version 1. Each fault is reported under its entry's name, such as `roads[3].to`.

use super::board::Contents;
use super::names::fold;
use super::{City, MAX_TICKETS, Road, Train};
use crate::error::{Cause, Error, Result, quoted};
use crate::grid::MAX_COST;
use serde_json::Value;
use std::collections::HashMap;

const MAX_CITIES: usize = 2000;
const DEFAULT_TICKETS: u32 = 4;

/// A value with the path that leads to it.
struct Entry<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Entry<'a> {
    fn field(&self, name: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { value: &self.value[name], path: format!("{}{dot}{name}", self.path) }
    }

    fn optional(&self, name: &str) -> Option<Self> {
        (!self.value[name].is_null()).then(|| self.field(name))
    }

    fn list(self) -> Result<Vec<Self>> {
        let Some(items) = self.value.as_array() else {
            return Err(Cause::ExpectedList { entry: self.path }.into());
        };
        let entry = |(index, value)| Self { value, path: format!("{}[{index}]", self.path) };
        Ok(items.iter().enumerate().map(entry).collect())
    }

    fn text(&self) -> Result<&'a str> {
        let text = self.value.as_str().map(str::trim).filter(|text| !text.is_empty());
        text.ok_or_else(|| Cause::ExpectedText { entry: self.path.clone() }.into())
    }

    fn whole(self, most: u32) -> Result<u32> {
        let fits = |number: &f64| number.fract() == 0.0 && (0.0..=f64::from(most)).contains(number);
        let number = self.value.as_f64().filter(fits);
        Ok(number.ok_or(Cause::ExpectedWhole { entry: self.path, least: 0, most })? as u32)
    }

    fn degrees(self, most: u32) -> Result<f64> {
        let number = self.value.as_f64().filter(|degrees| degrees.abs() <= f64::from(most));
        Ok(number.ok_or(Cause::ExpectedDegrees { entry: self.path, most })?)
    }
}

pub(super) fn read(json: &str) -> Result<Contents> {
    let json = json.trim_start_matches('\u{feff}');
    let value: Value = serde_json::from_str(json).map_err(|error| syntax_error(json, &error))?;
    let file = Entry { value: &value, path: String::new() };
    if value["version"].as_f64() != Some(1.0) {
        return Err(Cause::BoardVersion.into());
    }

    let entries = file.field("cities").list()?;
    if !(1..=MAX_CITIES).contains(&entries.len()) {
        return Err(Cause::CityCount { found: entries.len() }.into());
    }
    let (mut cities, mut regions, mut by_name) = (Vec::new(), Vec::new(), HashMap::new());
    for entry in entries {
        let city = read_city(&entry, &mut regions)?;
        if by_name.insert(city.name.clone(), cities.len()).is_some() {
            return Err(Cause::RepeatedCity { entry: entry.path, found: quoted(&city.name) }.into());
        }
        cities.push(city);
    }

    let end = |entry: Entry| -> Result<usize> {
        let name = entry.text()?;
        by_name
            .get(name)
            .copied()
            .ok_or_else(|| Cause::NoSuchEnd { entry: entry.path, found: quoted(name) }.into())
    };
    let ends = |entry: &Entry| Ok::<_, Error>((end(entry.field("from"))?, end(entry.field("to"))?));
    // For each ordered pair of cities, one more than the index of its road.
    let mut road_between = vec![0_u32; cities.len().pow(2)];
    let mut roads: Vec<Road> = Vec::new();
    for entry in file.field("roads").list()? {
        let ((from, to), steps) = (ends(&entry)?, entry.field("steps").whole(MAX_COST)?);
        let known = &mut road_between[from.min(to) * cities.len() + from.max(to)];
        if let Some(road) = known.checked_sub(1).map(|index| &mut roads[index as usize]) {
            road.steps = road.steps.min(steps);
        } else if from != to {
            roads.push(Road { from, to, steps });
            *known = roads.len() as u32;
        }
    }
    let mut trains = Vec::new();
    for entry in file.optional("trains").map_or(Ok(Vec::new()), Entry::list)? {
        let (from, to) = ends(&entry)?;
        trains.extend((from != to).then_some(Train { from, to }));
    }

    let tickets =
        file.optional("tickets").map_or(Ok(DEFAULT_TICKETS), |entry| entry.whole(MAX_TICKETS))?;
    let name = value["name"].as_str().unwrap_or_default().into();
    let regions = regions.into_iter().map(|(_, name)| name).collect();
    Ok(Contents { name, tickets, cities, regions, roads, trains, unused: Vec::new() })
}

/// `regions` holds the folded and the written name of each region so far.
fn read_city(entry: &Entry, regions: &mut Vec<(String, String)>) -> Result<City> {
    let optional_text =
        |name| entry.optional(name).map(|entry| entry.text().map(String::from)).transpose();
    let name = entry.field("name").text()?.into();
    // "Pink" and "pink." are one region, as they would be one city.
    let region = optional_text("region")?.map(|name| {
        let key = Some(fold(&name)).filter(|key| !key.is_empty()).unwrap_or(name.clone());
        regions.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            regions.push((key, name));
            regions.len() - 1
        })
    });
    let location = match entry.optional("lon").or(entry.optional("lat")) {
        Some(_) => Some((entry.field("lon").degrees(180)?, entry.field("lat").degrees(90)?)),
        None => None,
    };
    Ok(City { name, local_name: optional_text("localName")?, region, location })
}

fn syntax_error(json: &str, error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let detail = message.split(" at line").next().unwrap_or_default().into();
    // The library counts columns in bytes.
    let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json);
    let at = line.char_indices().map(|(at, _)| at).take_while(|&at| at < error.column()).last();
    Cause::BoardJson { detail }.at(json, &line[at.unwrap_or(0)..])
}
