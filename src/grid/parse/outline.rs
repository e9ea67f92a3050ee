//! Accounts for every row of a text: it is part of the grid, a setting, or recorded as passed over.
//!
//! Only lines above and below the grid are passed over, and only if they could not be its rows.

use super::passed::{Passed, PassedOverKind::*};
use super::seams::is_whole;
use super::settings::Settings;
use super::shape::{Shape, is_prose};
use super::words::*;
use super::{labels, line_numbers};
use crate::error::{Cause, Result};
use crate::grid::MAX_COST;

pub(super) struct Outline<'a> {
    pub text: &'a str,
    /// The rows of cells, without their labels.
    pub rows: Vec<&'a str>,
    pub shape: Shape,
    /// A row that has the shape.
    pub model: &'a str,
    /// The title right above the grid.
    pub heading: Option<&'a str>,
    pub settings: Settings<'a>,
    pub passed: Passed<'a>,
}

impl<'a> Outline<'a> {
    /// With `all_are_costs`, numbers that merely look like labels are cells.
    pub fn of(
        text: &'a str,
        mut rows: Vec<&'a str>,
        passed: Passed<'a>,
        all_are_costs: bool,
    ) -> Result<Self> {
        let settings = take_settings(text, &mut rows)?;
        let (shape, model) = vote(text, &rows)?;
        let mut outline = Self { text, rows, shape, model, heading: None, settings, passed };
        outline.restore_line_ends()?;
        outline.trim()?;
        if line_numbers::strip(&mut outline) {
            outline.vote_again()?;
            outline.trim()?;
        }
        outline.strip_size_line();
        if outline.shape.separated && !outline.settings.has_water {
            let may_guess = !all_are_costs && outline.settings.width.is_none();
            labels::strip(&mut outline, may_guess)?;
        }
        if let Some(heading) = outline.heading {
            outline.passed.add(Title, heading);
        }
        if let Some(width) = outline.settings.width {
            outline.shape.width = width;
            outline.shape.separated |= width == 1;
        }
        Ok(outline)
    }

    pub fn vote_again(&mut self) -> Result<()> {
        (self.shape, self.model) = vote(self.text, &self.rows)?;
        Ok(())
    }

    /// Where every word is too long to be a cost, rows of digits were joined by spaces.
    fn restore_line_ends(&mut self) -> Result<()> {
        let is_row = |word: &str| {
            word.len() > MAX_COST.ilog10() as usize
                && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
        };
        let mut data = self.rows.iter().filter(|row| !is_prose(row));
        if !self.shape.separated || !data.all(|row| bare_words(row).all(is_row)) {
            return Ok(());
        }
        for row in std::mem::take(&mut self.rows) {
            if is_prose(row) { self.rows.push(row) } else { self.rows.extend(bare_words(row)) }
        }
        self.vote_again()
    }

    /// Passes over the lines above and below the grid.
    fn trim(&mut self) -> Result<()> {
        let shape = self.shape;
        let is_row = |row: &&str| !is_prompt(row, shape) && shape.could_be(row);
        let top = self.rows.iter().position(is_row).ok_or(Cause::NoGrid)?;
        let mut bottom = self.rows.iter().rposition(is_row).unwrap_or(top) + 1;
        // What follows the rows may still say how many there are.
        bottom -= usize::from(bottom > top + 1 && is_size_remark(self.rows[bottom - 1]));
        for line in self.rows.drain(..top).collect::<Vec<_>>() {
            if let Some(title) = self.heading.take() {
                self.passed.add(Title, title);
            }
            if is_prompt(line, shape) {
                self.passed.add(Code, line)
            } else {
                self.heading = Some(line)
            }
        }
        for line in self.rows.drain(bottom - top..) {
            let is_code = is_prompt(line, shape) || line.trim_start().starts_with(['.', ',']);
            let kind = if is_size_remark(line) {
                SizeLine
            } else if is_code {
                Code
            } else {
                Title
            };
            self.passed.add(kind, line);
        }
        Ok(())
    }

    /// Passes over a first line that is shaped unlike the rows and gives their size.
    fn strip_size_line(&mut self) {
        let [line, _, ..] = self.rows[..] else { return };
        let (width, height) = (self.shape.width, self.rows.len() - 1);
        let sides =
            line.split(" Matrix").next().unwrap_or(line).split(['x', '×']).flat_map(bare_words);
        let sides: Option<Vec<usize>> = sides.take(3).map(|side| side.parse().ok()).collect();
        let fits = sides.is_some_and(|sides| {
            sides == [height, width]
                || sides == [width, height]
                || sides == [width] && width == height
        });
        if fits
            && (!Shape::of(line).is_like(self.shape) || line.contains(['x', '×']))
            && self.settings.width.is_none()
        {
            self.passed.add(SizeLine, self.rows.remove(0));
        }
    }
}

fn vote<'a>(text: &str, rows: &[&'a str]) -> Result<(Shape, &'a str)> {
    Ok(Shape::vote(rows, |row| is_whole(text, row)).ok_or(Cause::NoGrid)?)
}

/// Takes the settings out of the words that close the text.
fn take_settings<'a>(text: &str, rows: &mut Vec<&'a str>) -> Result<Settings<'a>> {
    let (mut settings, mut others) = (Settings::default(), Vec::new());
    let Some(last_row) = rows.iter().rposition(|row| !is_prose(row)) else { return Ok(settings) };
    for line in rows.drain(last_row + 1..) {
        if !settings.take(text, line)? {
            others.push(line);
        }
    }
    rows.extend(others);
    Ok(settings)
}

/// Whether a line is the `[3 rows x 4 columns]` that pandas prints below a table.
fn is_size_remark(line: &str) -> bool {
    bare_words(line).skip(1).step_by(3).take(3).eq(["rows", "columns"])
}

/// Whether a line is a shell's prompt, with any command, and holds no row.
fn is_prompt(line: &str, shape: Shape) -> bool {
    let line = line.trim_start_matches('\u{feff}').trim();
    let first = line.split(' ').next().unwrap_or(line);
    let is_sign = matches!(first, "$" | "%" | "❯" | "➜" | "PS")
        || first.starts_with(char::is_lowercase) && first.contains('@')
        || first.get(1..3) == Some(":\\");
    let is_row = |word: &str| word.len() == shape.width && word.chars().all(is_cell);
    is_sign
        && (first == line || opens_with_letter(line))
        && !line.contains(QUOTES)
        && (shape.separated || shape.width < 4 || !bare_words(line).any(is_row))
}
