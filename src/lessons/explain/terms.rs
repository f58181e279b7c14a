//! The words that a beginner may not know, each with its meaning and with marks that show it in the scene.

use std::ops::Range;

use super::marks::{Mark, along};
use crate::geometry::{Circle, Point, Segment, Shape, Vec2, YAxis};
use crate::language::{Language, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Concept {
    Clamp,
    CrossProduct,
    Normal,
    Projection,
    Core,
    BroadPhase,
}

impl Concept {
    pub fn name(self) -> Phrase {
        match self {
            Self::Clamp => phrase!("clamp"),
            Self::CrossProduct => phrase!("cross product"),
            Self::Normal => phrase!("normal"),
            Self::Projection => phrase!("projection"),
            Self::Core => phrase!("core"),
            Self::BroadPhase => phrase!("broad phase"),
        }
    }

    /// The bytes of the word, with its ending.
    pub fn place_in(self, text: &str, language: Language) -> Option<Range<usize>> {
        let name = self.name();
        // A step may use the verb, "project".
        let word = name.get(language).trim_end_matches("ion");
        let start = text.to_ascii_lowercase().find(word)?;
        let ending = text[start + word.len()..].bytes().take_while(u8::is_ascii_lowercase).count();
        Some(start..start + word.len() + ending)
    }
}

#[derive(Clone, Debug)]
pub struct Term {
    pub concept: Concept,
    /// One or two sentences, which hold the concept's name.
    pub definition: Phrase,
    /// Drawn while the term is pointed at.
    pub marks: Vec<Mark>,
}

impl Term {
    /// The centre's moves along x and then y, into the rect.
    pub(super) fn clamp(centre: Point, nearest: Point, ranges: [Mark; 2]) -> Self {
        let elbow = Point::new(nearest.x, centre.y);
        let mut marks = Vec::from(ranges);
        for (from, to) in [(centre, elbow), (elbow, nearest)] {
            if from != to {
                marks.push(Mark::Arrow(Segment::new(from, to)));
            }
        }
        marks.push(Mark::dot(nearest, ""));
        let definition = phrase!(
            "To clamp a number is to keep it in a range. One that is outside moves to the nearer end."
        );
        Self { concept: Concept::Clamp, definition, marks }
    }

    /// The cross product's sign, on either side of a line.
    pub(super) fn cross_product_as_side(line: Segment, y_axis: YAxis) -> Self {
        let (middle, aside) = (along(line, 0.5), line.direction().to_f64() * 0.2);
        let to_positive = aside.perpendicular().nearest_vector();
        let marks = vec![
            Mark::PositiveSide(line),
            Mark::Extension(line),
            Mark::Arrow(line),
            Mark::note(middle.moved(to_positive), phrase!("positive")),
            Mark::note(middle.moved(-to_positive), phrase!("negative")),
        ];
        let (left, right) = (phrase!("left"), phrase!("right"));
        let (positive, negative) = if y_axis == YAxis::Up { (left, right) } else { (right, left) };
        let definition = phrase!(
            "The cross product u×v is u.x·v.y − u.y·v.x. Looking along u, it is positive if v points {positive}, negative if {negative}, and 0 if they are in line.",
            positive,
            negative
        );
        Self { concept: Concept::CrossProduct, definition, marks }
    }

    /// The cross product's size, as the parallelogram on a base that reaches up to a point.
    pub(super) fn cross_product_as_area(base: Segment, point: Point) -> Self {
        let corners = [base.start, base.end, point.moved(base.direction()), point];
        let definition = phrase!(
            "The cross product u×v is u.x·v.y − u.y·v.x. Its size is the area that u and v span, so dividing by u's length leaves the height."
        );
        let marks = vec![
            Mark::Parallelogram(corners),
            Mark::Arrow(base),
            Mark::Arrow(Segment::new(base.start, point)),
        ];
        Self { concept: Concept::CrossProduct, definition, marks }
    }

    pub(super) fn normal(at: Point, direction: Vec2) -> Self {
        let definition =
            phrase!("A normal is the direction straight out of a surface. It tells a floor from a wall.");
        Self { concept: Concept::Normal, definition, marks: vec![Mark::Normal { at, direction }] }
    }

    pub(super) fn normal_of_edge(edge: Segment, outwards: Vec2) -> Self {
        let definition = phrase!("An edge's normal is the direction straight out of it, at a right angle.");
        let marks = vec![Mark::Edge(edge), Mark::Normal { at: along(edge, 0.5), direction: outwards }];
        Self { concept: Concept::Normal, definition, marks }
    }

    pub(super) fn projection_of_point(point: Point, line: Segment) -> Self {
        let (way, direction) = (line.start.to(point), line.direction());
        let foot = along(line, way.dot(direction).to_f64() / direction.length_squared().to_f64());
        let definition = phrase!(
            "A point's projection is where it lands when dropped straight onto a line. The dot product u·v = u.x·v.x + u.y·v.y finds it."
        );
        let marks = vec![Mark::Extension(line), Mark::Arrow(Segment::new(point, foot)), Mark::dot(foot, "")];
        Self { concept: Concept::Projection, definition, marks }
    }

    pub(super) fn projection_of_shapes(drop_lines: Mark) -> Self {
        let definition = phrase!(
            "A shape's projection is its shadow on a line. Drop each vertex straight onto the line, and keep the outermost two."
        );
        Self { concept: Concept::Projection, definition, marks: vec![drop_lines] }
    }

    pub(super) fn broad_phase(marks: Vec<Mark>) -> Self {
        let definition = phrase!(
            "The broad phase picks, cheaply, the few obstacles that are near. Only those get the exact test, which is the narrow phase."
        );
        Self { concept: Concept::BroadPhase, definition, marks }
    }

    pub(super) fn core(shapes: &[&Shape]) -> Self {
        let mut marks = Vec::new();
        for shape in shapes {
            let (core, at) = match **shape {
                Shape::Circle(Circle { centre, .. }) => (Mark::dot(centre, ""), centre),
                Shape::Capsule(capsule) => {
                    (Mark::line(capsule.spine.start, capsule.spine.end), along(capsule.spine, 0.5))
                }
                _ => continue,
            };
            marks.extend([core, Mark::note(at, Concept::Core.name())]);
        }
        let definition = phrase!(
            "A shape's core is what is left without its radius: a circle's centre, or a capsule's middle line. Other shapes are their own."
        );
        Self { concept: Concept::Core, definition, marks }
    }
}

#[cfg(test)]
mod tests;
