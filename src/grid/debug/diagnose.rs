//! Why an answer is wrong: the same search, run once under each common mistake.

use crate::error::Result;
use crate::grid::search::graph::{Diagonals, Rules};
use crate::grid::{Grid, GridGraph, Moves, Options, Point};
use crate::search::{Algorithm, Run};
use serde::{Deserialize, Serialize};

/// A way to arrive at a number.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`explanation` describes each")]
pub enum FindingId {
    Correct,
    OtherPart,
    RightDownOnly,
    CountsStart,
    ChargesExit,
    Diagonals,
    RowWrap,
    #[serde(rename = "wrap-mod-10")]
    WrapMod10,
    #[serde(rename = "wrap-mod-9")]
    WrapMod9,
    WrapToOne,
    NoWrap,
}

impl FindingId {
    const ALL: [Self; 11] = [
        Self::Correct,
        Self::OtherPart,
        Self::RightDownOnly,
        Self::CountsStart,
        Self::ChargesExit,
        Self::Diagonals,
        Self::RowWrap,
        Self::WrapMod10,
        Self::WrapMod9,
        Self::WrapToOne,
        Self::NoWrap,
    ];

    /// The cause in plain words.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Correct => "That is the right answer.",
            Self::OtherPart => "That is the right answer to the other part.",
            Self::RightDownOnly => {
                "Your search moves only right and down. The best path sometimes goes up or left, so try all four neighbours."
            }
            Self::CountsStart => {
                "Your total includes the start cell. It is never entered, so start from a distance of 0."
            }
            Self::ChargesExit => {
                "You pay for the cell that you leave. A move costs the digit of the cell that it enters."
            }
            Self::Diagonals => {
                "Your search moves diagonally. Only up, down, left and right are allowed."
            }
            Self::RowWrap => {
                "In a flat array, index + 1 at the end of a row lands on the next row. Check the column before moving sideways."
            }
            Self::WrapMod10 => {
                "Your tiles wrap with % 10, so 9 is followed by 0. It should be followed by 1: (value - 1) % 9 + 1."
            }
            Self::WrapMod9 => {
                "Your tiles wrap with % 9, which turns every 9 into 0. Use (value - 1) % 9 + 1."
            }
            Self::WrapToOne => {
                "Your tiles turn every value above 9 into 1. They should count on, so that 11 becomes 2: (value - 1) % 9 + 1."
            }
            Self::NoWrap => {
                "Your tiles never wrap, so costs climb past 9. After 9 comes 1: (value - 1) % 9 + 1."
            }
        }
    }

    /// The wrong way to bring a tile's raised cost back into range, if that is the mistake.
    fn wrap(self) -> Option<fn(u32) -> u32> {
        match self {
            Self::WrapMod10 => Some(|raised| raised % 10),
            Self::WrapMod9 => Some(|raised| raised % 9),
            Self::WrapToOne => Some(|raised| if raised > 9 { 1 } else { raised }),
            Self::NoWrap => Some(|raised| raised),
            _ => None,
        }
    }

    fn bend(self, rules: Rules) -> Rules {
        let four_way = Rules::of(Moves::Four);
        match self {
            Self::RightDownOnly => Rules { sides: 0b1100, ..four_way },
            Self::RowWrap => Rules { wraps_rows: true, ..four_way },
            Self::ChargesExit => Rules { pays_on_exit: true, ..rules },
            Self::Diagonals => Rules { diagonals: Diagonals::Flat, ..rules },
            _ => rules,
        }
    }
}

/// A way to arrive at the number in question.
#[derive(Clone, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Finding {
    /// Which way.
    pub id: FindingId,
    /// The cause in plain words.
    pub explanation: &'static str,
}

/// A diagnosis in progress. Each item is one search: a finding, or `None` if it gave another number.
pub struct Diagnosis {
    grid: Grid,
    answer: f64,
    tiles: u32,
    options: Options,
    untried: std::slice::Iter<'static, FindingId>,
}

impl Iterator for Diagnosis {
    type Item = Option<Finding>;

    fn next(&mut self) -> Option<Self::Item> {
        let id = *self.untried.next()?;
        let cost = self.grid.search_as(id, self.tiles, &self.options).and_then(|run| run.cost());
        // Lengths with diagonals are typed to a few decimals.
        let slack = |cost: f64| if cost.fract() == 0.0 { 0.0 } else { 0.005 };
        let matches = cost.is_some_and(|cost| (cost - self.answer).abs() <= slack(cost));
        if matches && id == FindingId::Correct {
            // A mistake that happens to give the right answer is no evidence of that mistake.
            self.untried = [].iter();
        }
        Some(matches.then(|| Finding { id, explanation: id.explanation() }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.untried.len()))
    }
}

impl Grid {
    /// Every known way to get `answer` from this grid tiled `tiles` times; 1 means not tiled.
    /// With no match the list is empty.
    ///
    /// ```
    /// # use pathscope::{FindingId, Grid, Options};
    /// let findings = Grid::parse("79\n11")?.diagnose(9.0, 1, &Options::default())?;
    /// assert_eq!(findings[0].id, FindingId::CountsStart);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn diagnose(&self, answer: f64, tiles: u32, options: &Options) -> Result<Vec<Finding>> {
        Ok(self.diagnosis(answer, tiles, options)?.flatten().collect())
    }

    /// [`diagnose`](Self::diagnose), one search at a time.
    pub fn diagnosis(&self, answer: f64, tiles: u32, options: &Options) -> Result<Diagnosis> {
        self.tiled(tiles)?.query(options, self.rules(options))?;
        Ok(Diagnosis {
            grid: self.clone(),
            answer,
            tiles,
            options: *options,
            untried: FindingId::ALL.iter(),
        })
    }

    /// The path that a program with this mistake takes; empty if it finds none.
    pub fn mistaken_path(&self, id: FindingId, tiles: u32, options: &Options) -> Vec<Point> {
        self.search_as(id, tiles, options).map_or_else(Vec::new, |run| run.path())
    }

    /// The search that `id` describes, unless it makes no sense for this grid.
    fn search_as(&self, id: FindingId, tiles: u32, options: &Options) -> Option<Run<GridGraph>> {
        let mut options = Options { algorithm: Some(Algorithm::Dijkstra), ..*options };
        let grid = match (id, id.wrap()) {
            (_, Some(_)) if tiles == 1 => return None,
            (_, Some(wrap)) => self.tile_with(tiles, wrap),
            (FindingId::OtherPart, _) => {
                (options.start, options.goal) = (None, None);
                self.tiled(if tiles == 1 { super::Part::Two.tiles() } else { 1 })
            }
            _ => self.tiled(tiles),
        };
        if id == FindingId::CountsStart {
            options.count_start = Some(true);
        }
        let query = grid.ok()?.query(&options, id.bend(self.rules(&options))).ok()?;
        Some(Self::begin(query).finish())
    }
}
