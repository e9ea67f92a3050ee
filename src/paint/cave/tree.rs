//! The shortest-path tree. Close up it is whole; from afar, the branches that lead to a lattice
//! of cells stand for it, as the rivers on a map stand for every stream.

use super::GridRun;
use crate::grid::Point;
use crate::paint::Viewport;
use crate::search::NEVER;
use fixedbitset::FixedBitSet;

/// The least spacing of the lattice, in CSS pixels.
const SPACING: f64 = 14.0;

/// Roughly the most links to draw.
const BUDGET: f64 = 60_000.0;

pub(super) struct Link {
    pub child: Point,
    pub parent: Point,
    /// The step that settles the child.
    pub step: u32,
}

/// The links for one viewport. They serve every step.
#[derive(Default)]
pub(super) struct Tree {
    view: Option<Viewport>,
    links: Vec<Link>,
}

impl Tree {
    pub fn links(&mut self, run: &GridRun, view: &Viewport) -> &[Link] {
        if self.view.replace(*view) == Some(*view) {
            return &self.links;
        }
        self.links.clear();
        let [columns, rows] = view.visible(run);
        // Each lattice cell brings a branch about as long as the spacing.
        let spacing = (SPACING / view.cell_size())
            .max((columns.len() * rows.len()) as f64 / BUDGET)
            .ceil() as u32;
        let lattice = |cells: &std::ops::Range<u32>| {
            let spacing = spacing.min(cells.len() as u32).max(1);
            (cells.start.next_multiple_of(spacing)..cells.end).step_by(spacing as usize)
        };
        let mut seen = FixedBitSet::with_capacity(run.query.node_count());
        for seed in lattice(&rows).flat_map(|y| lattice(&columns).map(move |x| Point { x, y })) {
            let (mut node, mut child) =
                (run.first_reached(run.grid().cells.layout.node(seed)), seed);
            while run.settled_at(node) != NEVER
                && columns.contains(&child.x)
                && rows.contains(&child.y)
                && self.links.len() < 4 * BUDGET as usize
                && !seen.put(node as usize)
                && let Some(next) = run.parent(node, run.len())
            {
                let parent = run.query.place(next);
                self.links.push(Link { child, parent, step: run.settled_at(node) });
                (node, child) = (next, parent);
            }
        }
        &self.links
    }
}
