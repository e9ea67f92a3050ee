//! A grid as text that [`Grid::parse`] reads back.

use super::{Format, Grid, Point, WATER};
use std::fmt::Write;

impl Grid {
    /// The grid in the format that it came in or, if its costs no longer fit that, as numbers.
    pub fn to_text(&self) -> String {
        let (width, height, (least, greatest)) = (self.width(), self.height(), self.cost_range());
        let format = match self.format {
            _ if greatest > 9 => Format::Matrix,
            Format::Maze | Format::Map if (least, greatest) != (1, 1) => Format::Digits,
            format => format,
        };
        let mut text = String::with_capacity(((width + 1) * height) as usize);
        if format == Format::Map {
            text += &format!("type octile\nheight {height}\nwidth {width}\nmap\n");
        }
        for point @ Point { x, .. } in self.cells.layout.points() {
            let node = self.cells.layout.node(point);
            match (format, self.cells.is_wall(node)) {
                (Format::Map, true) => text.push('@'),
                (_, true) => text.push('#'),
                (Format::Map, _) if self.cells.terrain[node as usize] == WATER => text.push('W'),
                (Format::Maze, _) if point == self.start => text.push('S'),
                (Format::Maze, _) if point == self.goal => text.push('E'),
                (Format::Map | Format::Maze, _) => text.push('.'),
                (Format::Digits, _) => text.push(char::from(b'0' + self.cells.cost(node) as u8)),
                (Format::Matrix, _) => _ = write!(text, "{}", self.cells.cost(node)),
            }
            if x + 1 == width {
                text.push('\n');
            } else if format == Format::Matrix {
                text.push(',');
            }
        }
        text
    }
}
