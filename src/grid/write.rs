//! A grid as text that [`Grid::parse`] reads back as the same problem: its cells, and then a
//! setting for each thing that they cannot say.

use super::parse::{may_have_labels, needs_walls};
use super::{Format, Grid, HIGHEST, Moves, Point, letter};
use std::fmt::Write;

const ENDS_PER_LINE: usize = 8;

impl Grid {
    /// The grid in the format that it came in or, if its costs no longer fit that, as numbers.
    /// Lines such as `start: 3, 4` follow where the cells alone would give another problem.
    ///
    /// ```
    /// # use pathscope::{Grid, Point};
    /// let maze = Grid::parse("S.\nE.")?.with_cost(&[Point { x: 1, y: 0 }], Some(5))?;
    /// assert_eq!(maze.to_text(), "15\n11\ngoal: 0, 1\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn to_text(&self) -> String {
        let format = self.written_format();
        let mut text = self.rows(format);
        let has_numbers = matches!(format, Format::Digits | Format::Matrix);
        let is_one_column = self.width() == 1 && self.cost_range().1 > 9;
        if format == Format::Matrix && (is_one_column || self.width() > 1 && may_have_labels(&text))
        {
            _ = writeln!(text, "width: {}", self.width());
        }
        if needs_walls(&self.cells) {
            text += "walls: []\n";
        }
        if has_numbers && self.has_water() {
            text += "water: W\n";
        }
        let corner = Point { x: self.width() - 1, y: self.height() - 1 };
        let implied = if has_numbers { [Point { x: 0, y: 0 }, corner] } else { self.open_ends() };
        let ends = [("start", self.starts(), 'S'), ("goal", self.goals(), 'E')];
        for ((name, ends, marker), implied) in ends.into_iter().zip(implied) {
            let pair = |Point { x, y }: &Point| format!("{x}, {y}");
            if let [end] = ends {
                let is_marked = format != Format::Map && self.symbol(*end, format) == Some(marker);
                if !is_marked && (*end != implied || format == Format::Heights) {
                    _ = writeln!(text, "{name}: {}", pair(end));
                }
                continue;
            }
            for line in ends.chunks(ENDS_PER_LINE) {
                _ = writeln!(
                    text,
                    "{name}s: {}",
                    line.iter().map(pair).collect::<Vec<_>>().join("; ")
                );
            }
        }
        match (self.moves, format == Format::Map) {
            (Moves::Eight, false) => text + "moves: eight\n",
            (Moves::Four, true) => text + "moves: four\n",
            _ => text,
        }
    }

    /// The grid's own format, or the nearest that can hold its costs.
    pub(super) fn written_format(&self) -> Format {
        match (self.format, self.cost_range()) {
            (Format::Heights, _) => Format::Heights,
            (_, (_, 10..)) => Format::Matrix,
            (Format::Maze | Format::Map, range) if range != (1, 1) => Format::Digits,
            (format, _) => format,
        }
    }

    fn rows(&self, format: Format) -> String {
        let (width, height) = (self.width(), self.height());
        let mut text = String::with_capacity(((width + 1) * height) as usize);
        if format == Format::Map {
            text += &format!("type octile\nheight {height}\nwidth {width}\nmap\n");
        }
        for point in self.cells.layout.points() {
            match self.symbol(point, format) {
                Some(symbol) => text.push(symbol),
                None => _ = write!(text, "{}", self.cells.cost(self.cells.layout.node(point))),
            }
            if point.x + 1 == width {
                text.push('\n');
            } else if format == Format::Matrix {
                text.push(',');
            }
        }
        text
    }

    /// A cell's character; `None` for a cost of several digits.
    #[inline(always)]
    fn symbol(&self, point: Point, format: Format) -> Option<char> {
        let node = self.cells.layout.node(point);
        Some(match (format, self.cells.is_wall(node)) {
            (Format::Map, true) => '@',
            (_, true) => '#',
            _ if self.cells.is_water(node) => 'W',
            (Format::Maze, _) if point == self.start => 'S',
            (Format::Maze, _) if point == self.goal => 'E',
            (Format::Map | Format::Maze, _) => '.',
            (Format::Heights, _) => match self.cells.cost(node) {
                1 if point == self.start => 'S',
                HIGHEST if point == self.goal => 'E',
                height => letter(height),
            },
            (Format::Digits | Format::Matrix, _) => char::from_digit(self.cells.cost(node), 10)?,
        })
    }
}
