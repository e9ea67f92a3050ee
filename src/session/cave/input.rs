//! The grid that a source gives, with the user's edits on it.

use super::edit::{Edit, Edited};
use crate::classify::{FileKind, classify};
use crate::error::{Cause, Error, Result};
use crate::grid::{Grid, Image, ImageOptions, Puzzle, ReadOptions};
use crate::session::{Attempt, Files, Source};
use serde::Deserialize;
use std::rc::Rc;

/// A grid that is made from a seed. Links hold only this, so what it gives must never change.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Generated {
    Random { size: u32, seed: u32 },
    Maze { size: u32, seed: u32 },
    Example { puzzle: Puzzle, size: u32, seed: u32 },
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum GridSource {
    Generated(Generated),
    Given(Source),
}

/// All that decides the cells and their ends.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GridInput {
    pub source: GridSource,
    /// The user's answer to which values are walls. It counts only for a grid that asks that.
    #[serde(default)]
    pub walls: Option<Vec<i64>>,
    /// How to read the source, if it is an image.
    #[serde(default)]
    pub image: Option<ImageOptions>,
    pub edits: Vec<Edit>,
}

/// A source, read.
pub(crate) struct Unedited {
    pub grid: Grid,
    /// The values that were taken for walls, if the grid is ambiguous.
    pub walls: Option<Vec<i64>>,
    /// Kept so that it need not be read again while its threshold is dragged.
    image: Option<Rc<Image>>,
    pub threshold: Option<u8>,
}

pub(crate) struct Input {
    pub given: GridInput,
    pub unedited: Rc<Unedited>,
    pub edited: Edited,
    /// Before the last edit, which is the one that grows while a stroke goes on.
    before_last: Edited,
}

impl Input {
    pub fn open(given: GridInput, files: &Files, previous: Option<&Self>) -> Attempt<Self> {
        let previous = previous.filter(|old| old.given.source == given.source);
        let image = previous.and_then(|old| old.unedited.image.clone());
        let previous =
            previous.filter(|old| old.given.walls == given.walls && old.given.image == given.image);
        let unedited = match (previous, image) {
            (Some(previous), _) => previous.unedited.clone(),
            (None, Some(image)) => Rc::new(Unedited::of_image(image, &given)?),
            (None, None) => Rc::new(read(&given, files)?),
        };
        if let Some(previous) = previous.filter(|old| old.given.edits == given.edits) {
            let (edited, before_last) = (previous.edited.clone(), previous.before_last.clone());
            return Ok(Self { given, unedited, edited, before_last });
        }
        let (done, mut edited) = previous
            .and_then(|previous| previous.start_for(&given.edits))
            .unwrap_or_else(|| (0, Edited::of(&unedited.grid)));
        let mut before_last = edited.clone();
        for edit in &given.edits[done..] {
            let next = edited.with(edit)?;
            before_last = std::mem::replace(&mut edited, next);
        }
        Ok(Self { given, unedited, edited, before_last })
    }

    /// How many of `edits`, short of the last, this input has made already, and the result of those.
    fn start_for(&self, edits: &[Edit]) -> Option<(usize, Edited)> {
        let (own, but_last) = (&self.given.edits[..], edits.split_last()?.1);
        let known = [(own, &self.edited), (own.split_last()?.1, &self.before_last)];
        let (made, edited) = known.into_iter().find(|(made, _)| but_last.starts_with(made))?;
        Some((made.len(), edited.clone()))
    }

    pub fn name(&self) -> Option<&str> {
        if let GridSource::Given(source) = &self.given.source { source.name() } else { None }
    }
}

impl Unedited {
    fn of(grid: Grid, walls: Option<Vec<i64>>) -> Self {
        Self { grid, walls, image: None, threshold: None }
    }

    fn of_image(image: Rc<Image>, given: &GridInput) -> Result<Self> {
        let options = given.image.unwrap_or_default();
        let (grid, threshold) = (image.to_grid(&options)?, Some(image.threshold(&options)));
        Ok(Self { grid, walls: None, image: Some(image), threshold })
    }
}

fn read(given: &GridInput, files: &Files) -> Attempt<Unedited> {
    let grid = match given.source {
        GridSource::Generated(Generated::Random { size, seed }) => Grid::random(size, size, seed)?,
        GridSource::Generated(Generated::Maze { size, seed }) => {
            Grid::maze(size, (f64::from(size) * 0.7).ceil() as u32, seed)?
        }
        GridSource::Generated(Generated::Example { puzzle, size, seed }) => {
            puzzle.example(size, seed)?
        }
        GridSource::Given(ref source) if classify(source.text(files)?) == FileKind::Image => {
            // The page passes a binary file as a character for each byte.
            let characters = source.text(files)?.trim_start_matches('\u{feff}').chars();
            let image = Image::from_pgm(&characters.map(|byte| byte as u8).collect::<Vec<_>>())?;
            return Ok(Unedited::of_image(image.into(), given)?);
        }
        GridSource::Given(ref source) => {
            return source.parse(files, |text| parse(text, &given.walls));
        }
    };
    Ok(Unedited::of(grid, None))
}

fn parse(text: &str, walls: &Option<Vec<i64>>) -> Result<Unedited> {
    match Grid::parse(text) {
        Err(Error { cause: Cause::AmbiguousWalls { readings }, .. })
            if walls.as_ref().is_some_and(|walls| readings.contains(walls)) =>
        {
            let grid = Grid::parse_with(text, &ReadOptions { walls: walls.clone() })?;
            Ok(Unedited::of(grid, walls.clone()))
        }
        grid => Ok(Unedited::of(grid?, None)),
    }
}
