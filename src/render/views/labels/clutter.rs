//! What is on the page already, for text to keep clear of.

use crate::geometry::Vec2;
use crate::render::picture::Area;

/// Things that text should avoid covering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstruction {
    Line,
    /// Only the window shows handles, but a figure has the same layout everywhere.
    Handle,
    FaintLine,
}

impl Obstruction {
    /// The distance in pixels that a label would move to avoid it.
    fn cost(self) -> f64 {
        match self {
            Self::Line => 120.0,
            Self::Handle => 55.0,
            Self::FaintLine => 10.0,
        }
    }
}

/// Lines that were drawn together, and can be skipped together when their box is far away.
struct Lines {
    obstruction: Obstruction,
    lines: Vec<[Vec2; 2]>,
    bounds: Area,
}

impl Lines {
    fn cross(&self, area: Area) -> bool {
        self.bounds.meets(area) && self.lines.iter().any(|&line| area.is_crossed_by(line))
    }
}

#[derive(Default)]
pub struct Clutter {
    /// No text may cover these.
    pub taken: Vec<Area>,
    groups: Vec<Lines>,
}

impl Clutter {
    pub fn add(&mut self, obstruction: Obstruction, lines: Vec<[Vec2; 2]>) {
        if let Some(bounds) = Area::around(lines.as_flattened()) {
            self.groups.push(Lines { obstruction, lines, bounds });
        }
    }

    /// Just the part that matters within `area`, which is quicker to ask many times.
    pub fn within(&self, area: Area) -> Self {
        let taken = self.taken.iter().copied().filter(|taken| taken.meets(area)).collect();
        let mut near = Self { taken, groups: Vec::new() };
        for group in self.groups.iter().filter(|group| group.bounds.meets(area)) {
            let lines = group.lines.iter().copied().filter(|&[from, to]| Area::between(from, to).meets(area));
            near.add(group.obstruction, lines.collect());
        }
        near
    }

    pub fn is_taken(&self, area: Area) -> bool {
        self.taken.iter().any(|taken| taken.meets(area))
    }

    pub fn is_busy(&self, area: Area) -> bool {
        self.drawn_lines().any(|group| group.cross(area))
    }

    pub fn cost_of_covering(&self, area: Area) -> f64 {
        self.groups.iter().filter(|group| group.cross(area)).map(|group| group.obstruction.cost()).sum()
    }

    /// Whether a drawn line passes between two points.
    pub fn separates(&self, way: [Vec2; 2]) -> bool {
        let straddles = |[from, to]: [Vec2; 2], [one, other]: [Vec2; 2]| {
            (to - from).cross(one - from) * (to - from).cross(other - from) < 0.0
        };
        let mut lines = self.drawn_lines().flat_map(|group| &group.lines);
        lines.any(|&line| straddles(way, line) && straddles(line, way))
    }

    fn drawn_lines(&self) -> impl Iterator<Item = &Lines> {
        self.groups.iter().filter(|group| group.obstruction == Obstruction::Line)
    }
}
