//! The `.map` format of the Moving AI benchmarks.

use super::settings::Settings;
use super::{Alphabet, check_length, lines};
use crate::error::{Cause, Result, quoted};
use crate::grid::{Cells, Format, Grid, WALL, WATER};

const TERRAIN: Alphabet = Alphabet::new(
    ". G S @ O T W",
    &[(b'.', 1), (b'G', 1), (b'S', 1), (b'@', WALL), (b'O', WALL), (b'T', WALL), (b'W', WATER)],
)
.in_either_case();

/// Whether a text opens with `type` and one more word.
pub(crate) fn is_map(text: &str) -> bool {
    text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("type"))
        && text[4..].starts_with([' ', '\t'])
        && lines(text).next().is_some_and(|line| line.split_whitespace().count() == 2)
}

pub(super) fn read(text: &str) -> Result<Grid> {
    let end = &text[text.trim_end().len()..];
    let mut lines = lines(text).filter(|line| !line.starts_with('`') && !line.starts_with("~~~"));
    let (mut width, mut height) = (None, None);
    let (width, height): (u64, u64) = loop {
        let line = lines.next().unwrap_or(end);
        let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let size = value.trim().parse().ok().filter(|&size| size > 0);
        match (name.to_ascii_lowercase().as_str(), width.zip(height)) {
            ("type", _) if value.trim().eq_ignore_ascii_case("octile") => {}
            ("type", _) => {
                return Err(Cause::MapType { found: quoted(value.trim()) }.at(text, line));
            }
            ("width", _) if size.is_some() => width = size,
            ("height", _) if size.is_some() => height = size,
            ("map", Some(size)) => break size,
            _ => return Err(Cause::MapHeader.at(text, line)),
        }
    };

    let mut cells = Cells::new(width, height)?;
    let wrong_height =
        |found, line| Cause::MapHeight { found, expected: height as usize }.at(text, line);
    let mut terrain = Vec::new();
    for y in 0..height as u32 {
        let row = lines.next().ok_or_else(|| wrong_height(y as usize, end))?;
        if !TERRAIN.translate(row, &mut terrain) {
            let known = terrain.iter().take_while(|&&byte| byte != Alphabet::OTHER).count();
            return Err(TERRAIN.refuse(text, &row[known..]));
        }
        check_length(text, row, width as usize)?;
        cells.set_row(y, &terrain);
    }
    let mut settings = Settings::default();
    while let Some(line) = lines.next() {
        if !settings.take(text, line)? || !settings.suit_map() {
            return Err(wrong_height(height as usize + 1 + lines.count(), line));
        }
    }
    settings.apply(text, Grid::between(cells, Format::Map, None, None))
}
