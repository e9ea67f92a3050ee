//! The `.scen` format of the Moving AI benchmarks: searches with their published lengths.

use super::parse::{decimal, lines};
use super::{Grid, Moves, Options, Point};
use crate::classify::unfenced;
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
    /// Half a unit of the length's last digit at the file's precision, plus 1e-6, plus 2e-8 of the
    /// length.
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

/// Published lengths drop their trailing zeros, so `1` may mean 1.00000. A file has a fixed number
/// of decimals or of significant digits, and its other rows show how many.
fn set_tolerances(scenarios: &mut [Scenario]) {
    /// Half a unit of the second decimal. No published set has fewer.
    const COARSEST: f64 = 0.005;
    /// Half a unit of the sixth significant digit, as a share of the first digit's place.
    const SIX_DIGITS: f64 = 5.1e-6;
    /// Some sets were computed with a root 2 of 32 bits.
    const DRIFT: f64 = 2e-8;
    let first_place =
        |row: &Scenario| 10f64.powi(row.length.unwrap_or(0.0).max(1.0).log10() as i32);
    let by_decimals = scenarios.iter().map(|row| row.tolerance).fold(COARSEST, f64::min);
    let by_digits =
        scenarios.iter().map(|row| row.tolerance / first_place(row)).fold(1.0, f64::min);
    for row in scenarios {
        // A few short lengths do not show the file's precision.
        let rounding = if by_digits <= SIX_DIGITS {
            by_decimals.max(by_digits * first_place(row))
        } else {
            COARSEST
        };
        row.tolerance = rounding.min(row.tolerance) + 1e-6 + DRIFT * row.length.unwrap_or(0.0);
    }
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
        let mut lines = lines(unfenced(text));
        let header = lines.next().ok_or(Cause::Empty)?;
        if !matches!(
            header.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>()[..],
            ["version", "1" | "1.0"]
        ) {
            return Err(Cause::ScenarioVersion.at(text, header));
        }
        let row = |line| Self::parse_row(line).map_err(|field| Cause::ScenarioRow.at(text, field));
        let mut scenarios = lines.map(row).collect::<Result<Vec<_>>>()?;
        set_tolerances(&mut scenarios);
        Ok(scenarios)
    }

    /// Reads one row, or gives the field that is at fault. Its tolerance is only half a unit of
    /// the last digit written.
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
        Ok(Self { bucket, map, width, height, start, goal, length, tolerance: rounding })
    }

    /// The search that the row asks for.
    pub fn options(&self, algorithm: Algorithm) -> Options {
        Options {
            algorithm: Some(algorithm),
            start: Some(self.start),
            goal: Some(self.goal),
            moves: Some(Moves::Eight),
            ..Options::default()
        }
    }

    /// Searches `map` with eight-way moves, and compares the length. It uses jump point search
    /// where all cells cost the same, and A* elsewhere.
    pub fn run(&self, map: &Grid) -> Outcome {
        if (map.width(), map.height()) != (self.width, self.height) {
            return Outcome { cost: None, agreement: Agreement::OtherMap };
        }
        let algorithm = map.check_jumps(Moves::Eight).map_or(Algorithm::AStar, |()| Algorithm::Jps);
        let Ok(run) = map.search(&self.options(algorithm)) else {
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
