//! The names that explanations use for the shapes and their parts.

use super::marks::Mark;
use super::numbers;
use crate::geometry::{Bodies, Body, Cell, Point, Segment, Shape, ShapeId, Which, YAxis};
use crate::language::{Phrase, on_one_line, phrase, strong};
use crate::scene::Depth;

/// In characters. A longer name would make its sentence hard to read.
const LONGEST_SHOWN: usize = 24;

/// A shape's name, shortened for a line of text, or `None` if it has no visible name.
pub fn shown_name(bodies: &Bodies, id: impl Into<ShapeId>) -> Option<String> {
    Some(shown_text(bodies.name(id)?)).filter(|name| !name.is_empty())
}

pub fn shown_vertex_name(body: &Body, index: usize) -> Option<String> {
    Some(shown_text(body.vertex_name(index)?)).filter(|name| !name.is_empty())
}

/// A user's text, cleaned up and shortened to fit in a line.
pub fn shown_text(text: &str) -> String {
    let name = on_one_line(text);
    if name.chars().count() > LONGEST_SHOWN {
        let start: String = name.chars().take(LONGEST_SHOWN - 1).collect();
        return format!("{}…", start.trim_end());
    }
    name
}

/// A shape's name, or else its letter. The obstacle that is explained is B, whatever its number.
pub fn called(bodies: &Bodies, id: impl Into<ShapeId>) -> Phrase {
    let id = id.into();
    match (shown_name(bodies, id), id) {
        (Some(name), _) => Phrase::verbatim(name),
        (None, ShapeId::A) => Phrase::verbatim("A"),
        (None, _)
            if bodies.has(id) && bodies.shape(id).is_a_tile_map() && bodies.tile_maps().count() == 1 =>
        {
            phrase!("the map")
        }
        (None, ShapeId::Obstacle(obstacle)) if are_obstacles_numbered(bodies) => {
            phrase!("obstacle {obstacle}", obstacle)
        }
        (None, _) => Phrase::verbatim("B"),
    }
}

/// The column comes first, as x does.
pub fn cell_called(Cell { row, column }: Cell) -> Phrase {
    phrase!("cell\u{A0}({column},\u{A0}{row})", column, row)
}

/// If A has a name, the letter B would mean nothing to a reader, so obstacles go by their numbers.
pub fn are_obstacles_numbered(bodies: &Bodies) -> bool {
    bodies.has_several_obstacles() && shown_name(bodies, ShapeId::A).is_some()
}

/// A sentence that may begin with a name. A plain word gets a capital; `x`, `iPad` and `my_ship` stay as typed.
pub fn as_sentence(sentence: Phrase) -> Phrase {
    let first = sentence.english.split(' ').next().unwrap_or_default();
    let is_plain_word = first.len() > 1 && first.bytes().all(|letter| letter.is_ascii_lowercase());
    if is_plain_word { sentence.capitalised() } else { sentence }
}

/// A pair of shapes, with what is needed to name them.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// Holds the user's names. `a` and `b` may replace its shapes, for example with their bounding boxes.
    pub bodies: &'a Bodies,
    /// The number of the obstacle that is B.
    pub obstacle: usize,
    pub a: &'a Shape,
    pub b: &'a Shape,
    /// The shape that comes first in the test's name, such as the rect in "rect and circle".
    pub first: Which,
    pub y_axis: YAxis,
    /// The separating axis to show, in place of the one that decides the verdict.
    pub axis: Option<usize>,
    /// Whether the words may mention the minimum translation.
    pub depth: Depth,
}

impl<'a> Names<'a> {
    pub fn following(bodies: &'a Bodies, obstacle: usize, y_axis: YAxis) -> Self {
        Self {
            bodies,
            obstacle,
            a: bodies.a(),
            b: bodies.shape(ShapeId::Obstacle(obstacle)),
            first: Which::A,
            y_axis,
            axis: None,
            depth: Depth::Shown,
        }
    }

    /// What a sentence calls a shape: its name, or else its letter.
    pub fn called(&self, which: Which) -> Phrase {
        called(self.bodies, self.id(which))
    }

    fn id(&self, which: Which) -> ShapeId {
        if which == Which::A { ShapeId::A } else { ShapeId::Obstacle(self.obstacle) }
    }

    /// The same, for A and then B.
    pub fn both_called(&self) -> [Phrase; 2] {
        Which::BOTH.map(|which| self.called(which))
    }

    /// What a sentence calls a vertex: the same as `name`, but a point shape uses the shape's name.
    pub fn vertex_called(&self, which: Which, point: Point) -> Phrase {
        if matches!(self.shape(which), Shape::Point(_)) {
            self.called(which)
        } else {
            self.name(which, point)
        }
    }

    pub fn shape(&self, which: Which) -> &Shape {
        if which == Which::A { self.a } else { self.b }
    }

    pub fn second(&self) -> Which {
        self.first.other()
    }

    /// A vertex's letter, to stand in a sentence or a formula.
    pub fn name(&self, which: Which, point: Point) -> Phrase {
        strong(self.letter(which, point))
    }

    /// The author's name for it, or else `A₂` for A's second vertex, the shape's letter for a point shape, and C for a centre.
    pub fn letter(&self, which: Which, point: Point) -> String {
        let body = self.bodies.body(self.id(which));
        let index_in =
            |shape: &Shape| shape.with_core(|core| core.iter().position(|&vertex| vertex == point));
        if let Some(name) = index_in(&body.shape).and_then(|index| shown_vertex_name(body, index)) {
            return name;
        }
        match (self.shape(which), self.shape(which.other())) {
            (Shape::Point(_), _) => which.to_string(),
            (Shape::Circle(_), Shape::Circle(_)) => format!("C{}", numbers::subscript(1 + which as usize)),
            (Shape::Circle(_), _) => "C".into(),
            (shape, _) => {
                let index = index_in(shape);
                format!("{which}{}", numbers::subscript(1 + index.unwrap_or(0)))
            }
        }
    }

    pub fn end_names(&self, which: Which, edge: Segment) -> [Phrase; 2] {
        edge.ends().map(|end| self.name(which, end))
    }

    /// A point is already labelled as a shape, but a named one still needs the formulas' letter.
    pub fn dot(&self, which: Which, at: Point) -> Mark {
        let has_its_letter =
            matches!(self.shape(which), Shape::Point(_)) && self.called(which).english == which.to_string();
        let label = if has_its_letter { String::new() } else { self.letter(which, at) };
        Mark::Dot { at, label }
    }

    /// The name of a rect's side as it shows on screen.
    pub fn rect_side(&self, side: RectSide) -> Phrase {
        match (side, self.y_axis) {
            (RectSide::LowX, _) => phrase!("left side"),
            (RectSide::HighX, _) => phrase!("right side"),
            (RectSide::LowY, YAxis::Up) | (RectSide::HighY, YAxis::Down) => phrase!("bottom"),
            (RectSide::HighY, YAxis::Up) | (RectSide::LowY, YAxis::Down) => phrase!("top"),
        }
    }

    /// The same, by its place in `Bounds::sides`.
    pub fn side_name(&self, index: usize) -> Phrase {
        self.rect_side(RectSide::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RectSide {
    LowY,
    HighX,
    HighY,
    LowX,
}

impl RectSide {
    /// In the order of `Bounds::sides`.
    pub const ALL: [Self; 4] = [Self::LowY, Self::HighX, Self::HighY, Self::LowX];
}
