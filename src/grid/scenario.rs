//! The `.scen` format of the Moving AI benchmarks: searches with their published lengths.

use super::parse::{decimal, lines};
use super::{Grid, Moves, Options, Point};
use crate::error::{Cause, Result};
use crate::search::Algorithm;
use serde::{Deserialize, Serialize};

/// One row of a scenario file.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Scenario {
    /// The group of scenarios of like length that this one is in.
    pub bucket: u32,
    /// The map's file name, without its folders, which are often stale.
    pub map: String,
    /// The map's width.
    pub width: u32,
    /// The map's height.
    pub height: u32,
    /// Where the path starts.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// The published length; `None` if the goal is published as unreachable.
    pub length: Option<f64>,
    /// Half a unit of the length's last digit, plus 1e-6.
    pub tolerance: f64,
}

/// How a search compares with its scenario.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    /// The lengths agree, or both say that there is no path.
    Matches,
    /// They do not.
    Differs,
    /// An end is on a wall or off the map, so nothing was searched.
    Blocked,
    /// The scenario is for a map of another size, so nothing was searched.
    OtherMap,
}

/// The result of running a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Outcome {
    /// The length found.
    pub cost: Option<f64>,
    /// How that compares with the published length.
    pub agreement: Agreement,
}

impl Scenario {
    /// Reads every row of a scenario file.
    ///
    /// ```
    /// # use pathscope::{Agreement, Grid, Scenario};
    /// let map = Grid::parse("type octile\nheight 2\nwidth 2\nmap\n..\n..")?;
    /// let scenarios = Scenario::parse_all("version 1\n0 maps/a.map 2 2 0 0 1 1 1.41421")?;
    /// assert_eq!(scenarios[0].run(&map).agreement, Agreement::Matches);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let mut lines = lines(text);
        let header = lines.next().ok_or(Cause::Empty)?;
        if !matches!(
            header.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..],
            ["version", "1" | "1.0"]
        ) {
            return Err(Cause::ScenarioVersion.at(text, header));
        }
        lines
            .map(|line| Self::parse_row(line).map_err(|field| Cause::ScenarioRow.at(text, field)))
            .collect()
    }

    /// Reads one row, or gives the field that is at fault.
    fn parse_row(line: &str) -> std::result::Result<Self, &str> {
        let fields: Vec<&str> = line.split_whitespace().collect();
        // The map's path may hold spaces.
        let [bucket, ref path @ .., width, height, start_x, start_y, goal_x, goal_y, length] =
            fields[..]
        else {
            return Err(line);
        };
        fn whole(field: &str) -> std::result::Result<u32, &str> {
            field.parse().map_err(|_| field)
        }
        let map = path
            .join(" ")
            .rsplit(['/', '\\'])
            .next()
            .filter(|name| !name.is_empty())
            .ok_or(line)?
            .into();
        let (bucket, width, height) = (whole(bucket)?, whole(width)?, whole(height)?);
        let start = Point { x: whole(start_x)?, y: whole(start_y)? };
        let goal = Point { x: whole(goal_x)?, y: whole(goal_y)? };

        let (value, rounding) = decimal(length).filter(|(value, _)| *value >= 0.0).ok_or(length)?;
        let length = (value > 0.0 || start == goal).then_some(value);
        Ok(Self { bucket, map, width, height, start, goal, length, tolerance: rounding + 1e-6 })
    }

    /// Searches `map` with A* and eight-way moves, and compares the length.
    pub fn run(&self, map: &Grid) -> Outcome {
        if (map.width(), map.height()) != (self.width, self.height) {
            return Outcome { cost: None, agreement: Agreement::OtherMap };
        }
        let options = Options {
            algorithm: Some(Algorithm::AStar),
            start: Some(self.start),
            goal: Some(self.goal),
            moves: Some(Moves::Eight),
            count_start: None,
        };
        let Ok(run) = map.search(&options) else {
            return Outcome { cost: None, agreement: Agreement::Blocked };
        };
        let matches = match (run.cost(), self.length) {
            (Some(cost), Some(length)) => (cost - length).abs() <= self.tolerance,
            (cost, length) => cost == length,
        };
        Outcome {
            cost: run.cost(),
            agreement: if matches { Agreement::Matches } else { Agreement::Differs },
        }
    }
}
