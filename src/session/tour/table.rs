//! A board laid out for play. It outlives each hand, and so do the legs that it has searched.

use super::TourProblem;
use crate::paint::BoardPainter;
use crate::session::{Attempt, Files};
use crate::tour::Board;
use serde::Deserialize;
use std::cell::RefCell;

#[derive(Default, Deserialize)]
struct Outline {
    land: Vec<Vec<[f64; 2]>>,
    borders: Vec<Vec<[f64; 2]>>,
}

pub(super) struct Table {
    pub board: Board,
    pub painter: RefCell<BoardPainter>,
}

impl Table {
    pub fn read(problem: &TourProblem, files: &Files) -> Attempt<Self> {
        let outline = problem.outline.as_ref().map(|source| source.text(files)).transpose()?;
        let Outline { land, borders } =
            outline.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        let board = match &problem.board {
            Some(source) => source.parse(files, Board::parse)?,
            None => Board::ukraine(),
        };
        let land_rings = land.len();
        let painter = BoardPainter::new(board.clone(), &[land, borders].concat(), land_rings);
        Ok(Self { board, painter: RefCell::new(painter) })
    }
}
