//! Lines below a grid, such as `start: 3, 4`, for what its cells cannot say.

use super::words::{CLOSERS, OPENERS, bare_words, is_filler};
use crate::error::{Cause, Result};
use crate::grid::{Grid, Moves, Point};

const EXAMPLES: [&str; 8] = [
    "start: 3, 4",
    "goal: 3, 4",
    "starts: 3, 4; 5, 6",
    "goals: 3, 4; 5, 6",
    "moves: eight",
    "walls: [1]",
    "water: W",
    "width: 4",
];

/// An end, with the line that gives it.
type End<'a> = Option<(Point, &'a str)>;

#[derive(Default)]
pub(super) struct Settings<'a> {
    start: End<'a>,
    goal: End<'a>,
    /// Several starts and several goals, which may take many lines.
    lists: [Vec<(Point, &'a str)>; 2],
    moves: Option<Moves>,
    pub walls: Option<Vec<i64>>,
    /// `W` is a cell of water.
    pub has_water: bool,
    /// Each row has this many cells, and none of them is a label.
    pub width: Option<usize>,
}

/// For a line that has a setting's name: an example of that setting, and the line's value.
pub(super) fn split(line: &str) -> Option<(&'static str, &str)> {
    let line = line.trim_start_matches(is_filler);
    EXAMPLES.into_iter().find_map(|example| {
        let (name, value) = line.split_at_checked(example.find(' ')?)?;
        example[..name.len()].eq_ignore_ascii_case(name).then_some((example, value))
    })
}

fn numbers<T: std::str::FromStr>(value: &str) -> Option<Vec<T>> {
    bare_words(value).map(|word| word.parse().ok()).collect()
}

fn point(value: &str) -> Option<Point> {
    let [x, y] = numbers(value)?[..] else { return None };
    Some(Point { x, y })
}

/// Fills a slot that is still empty.
fn once<T>(slot: &mut Option<T>, value: Option<T>) -> Option<()> {
    slot.replace(value?).is_none().then_some(())
}

impl<'a> Settings<'a> {
    /// Takes in `line`, a slice of `text`, and says whether it was a setting.
    /// Words such as `goal: get out` are not one, but a line with a number in it is meant as one.
    pub fn take(&mut self, text: &str, line: &'a str) -> Result<bool> {
        let Some((example, value)) = split(line) else { return Ok(false) };
        let value =
            value.trim_matches(is_filler).trim_start_matches(OPENERS).trim_end_matches(CLOSERS);
        let end = || Some((point(value)?, line));
        let taken = match (&example[..example.find(':').unwrap_or(0)], &*value.to_ascii_lowercase())
        {
            ("start", _) => once(&mut self.start, end()),
            ("goal", _) => once(&mut self.goal, end()),
            (name @ ("starts" | "goals"), _) => {
                value.split(';').map(point).collect::<Option<Vec<_>>>().map(|points| {
                    self.lists[usize::from(name == "goals")]
                        .extend(points.into_iter().map(|point| (point, line)));
                })
            }
            ("moves", "four" | "4") => once(&mut self.moves, Some(Moves::Four)),
            ("moves", "eight" | "8") => once(&mut self.moves, Some(Moves::Eight)),
            ("walls", _) => once(&mut self.walls, numbers(value)),
            ("water", "w") => (!std::mem::replace(&mut self.has_water, true)).then_some(()),
            ("width", _) => once(&mut self.width, value.parse().ok().filter(|&width| width > 0)),
            _ => None,
        };
        let is_meant = value.contains(char::is_numeric) || matches!(value, "four" | "eight");
        if taken.is_none() && is_meant {
            return Err(Cause::BadSetting { example: example.into() }.at(text, line.trim_start()));
        }
        Ok(taken.is_some())
    }

    /// Whether a line gives a start (0) or a goal (1).
    pub fn has_end(&self, end: usize) -> bool {
        [self.start, self.goal][end].is_some() || !self.lists[end].is_empty()
    }

    /// A map's header and cells leave only its ends and moves to be said.
    pub fn suit_map(&self) -> bool {
        self.walls.is_none() && self.width.is_none()
    }

    pub fn apply(&self, text: &str, grid: Grid) -> Result<Grid> {
        let mut grid = Grid { moves: self.moves.unwrap_or(grid.moves), ..grid };
        for (end, (one, list)) in [self.start, self.goal].iter().zip(&self.lists).enumerate() {
            let inside = |&(point, line): &(Point, &str)| {
                grid.node(point).map(|_| point).map_err(|error| error.cause.at(text, line))
            };
            let points = one.iter().chain(list).map(inside).collect::<Result<_>>()?;
            grid = grid.with_list(end, points);
        }
        Ok(grid)
    }
}
