//! The shapes.

use std::fmt;

use super::{
    Axis, BadNumbers, Bounds, Convexity, Kind, Number, Point, Rect, Rotation, Segment, TileMap, Vector,
    Winding,
};

/// A filled shape that includes its boundary.
///
/// Its numbers lie within ±1,000,000,000 and keep 9 decimals. Make one by parsing the
/// notation, or with a constructor such as [`Shape::rect`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// `point X Y`
    Point(Point),
    /// `segment X1 Y1 X2 Y2`
    Segment(Segment),
    /// `circle X Y R`
    Circle(Circle),
    /// `rect X Y W H`
    Rect(Rect),
    /// `capsule X1 Y1 X2 Y2 R`
    Capsule(Capsule),
    /// `polygon X1 Y1 X2 Y2 X3 Y3 …`
    Polygon(Polygon),
    /// `rect X Y W H angle A`
    TurnedRect(Box<TurnedRect>),
    /// `tiles X Y W H ROW ROW …`
    Tiles(TileMap),
}

/// Everything within a radius of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub(crate) centre: Point,
    pub(crate) radius: Number,
}

/// A rect turned about its centre.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnedRect {
    pub(crate) rect: Rect,
    /// In degrees, and never zero.
    pub(crate) angle: Number,
    /// Anticlockwise, and rounded once. The verdict is exact for these.
    pub(crate) corners: [Point; 4],
    /// Rounding can flatten or dent a rect that is only billionths thick.
    convexity: Convexity,
}

/// Everything within a radius of a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capsule {
    pub(crate) spine: Segment,
    pub(crate) radius: Number,
}

/// A ring of 3 to 1,000 vertices, filled by the even-odd rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polygon {
    pub(crate) vertices: Vec<Point>,
    bounds: Bounds,
    convexity: Convexity,
}

impl Segment {
    #[inline]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::between(self.start, self.end)
    }
}

impl Circle {
    #[inline]
    pub(crate) fn dot(centre: Point) -> Self {
        Self { centre, radius: Number::ZERO }
    }
}

impl Rect {
    /// The shape that it is when turned about its centre, anticlockwise with y up.
    pub(crate) fn at_angle(self, degrees: Number) -> Shape {
        if degrees == Number::ZERO {
            return Shape::Rect(self);
        }
        let (rotation, bounds) = (Rotation::by_degrees(degrees), self.bounds());
        let corners =
            bounds.corners().map(|corner| rotation.turn_about_middle(corner, bounds.low(), bounds.high()));
        Shape::TurnedRect(Box::new(TurnedRect {
            rect: self,
            angle: degrees,
            corners,
            convexity: Convexity::of(&corners),
        }))
    }
}

impl Polygon {
    pub(crate) const FEWEST_VERTICES: usize = 3;
    pub(crate) const MOST_VERTICES: usize = 1000;

    pub(crate) fn new(vertices: Vec<Point>) -> Self {
        Self { bounds: Bounds::around(&vertices), convexity: Convexity::of(&vertices), vertices }
    }

    fn from_numbers(numbers: &[Number]) -> Result<Self, BadNumbers> {
        if numbers.len() % 2 == 1 {
            return Err(BadNumbers::HalfAVertex(numbers.len()));
        }
        if !(Self::FEWEST_VERTICES..=Self::MOST_VERTICES).contains(&(numbers.len() / 2)) {
            return Err(BadNumbers::TooFewOrManyVertices(numbers.len() / 2));
        }
        Ok(Self::new(numbers.chunks(2).map(|xy| Point::new(xy[0], xy[1])).collect()))
    }
}

impl Shape {
    /// Builds a shape from its numbers in written order.
    pub(crate) fn from_numbers(kind: Kind, numbers: &[Number]) -> Result<Self, BadNumbers> {
        let segment = |x1, y1, x2, y2| Segment::new(Point::new(x1, y1), Point::new(x2, y2));
        Ok(match (kind, numbers) {
            (Kind::Circle, &[_, _, radius]) | (Kind::Capsule, &[_, _, _, _, radius])
                if radius < Number::ZERO =>
            {
                return Err(BadNumbers::NegativeRadius(radius));
            }
            (Kind::Point, &[x, y]) => Self::Point(Point::new(x, y)),
            (Kind::Segment, &[x1, y1, x2, y2]) => Self::Segment(segment(x1, y1, x2, y2)),
            (Kind::Circle, &[x, y, radius]) => Self::Circle(Circle { centre: Point::new(x, y), radius }),
            (Kind::Rect, &[x, y, w, h]) => {
                Self::Rect(Rect { corner: Point::new(x, y), size: Vector::new(w, h) })
            }
            (Kind::Capsule, &[x1, y1, x2, y2, radius]) => {
                Self::Capsule(Capsule { spine: segment(x1, y1, x2, y2), radius })
            }
            (Kind::Polygon, _) => Self::Polygon(Polygon::from_numbers(numbers)?),
            _ => return Err(BadNumbers::WrongCount(kind, numbers.len())),
        })
    }

    /// The rect that fills a box.
    pub(crate) fn covering(bounds: Bounds) -> Self {
        Self::Rect(Rect::covering(bounds))
    }

    /// The numbers in written order, without the angle.
    pub(crate) fn numbers(&self) -> Vec<Number> {
        let mut numbers: Vec<_> = self.written_points().iter().flat_map(|p| [p.x, p.y]).collect();
        match self {
            Self::Circle(_) | Self::Capsule(_) => numbers.push(self.radius()),
            Self::Rect(rect) => numbers.extend([rect.size.x, rect.size.y]),
            Self::TurnedRect(turned) => numbers.extend([turned.rect.size.x, turned.rect.size.y]),
            Self::Tiles(map) => numbers.extend([Axis::X, Axis::Y].map(|axis| map.grid().cell_size(axis))),
            Self::Point(_) | Self::Segment(_) | Self::Polygon(_) => {}
        }
        numbers
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Point(_) => Kind::Point,
            Self::Segment(_) => Kind::Segment,
            Self::Circle(_) => Kind::Circle,
            Self::Rect(_) | Self::TurnedRect(_) => Kind::Rect,
            Self::Capsule(_) => Kind::Capsule,
            Self::Polygon(_) => Kind::Polygon,
            Self::Tiles(_) => Kind::Tiles,
        }
    }

    pub(crate) fn tile_map(&self) -> Option<&TileMap> {
        if let Self::Tiles(map) = self { Some(map) } else { None }
    }

    pub(crate) fn is_a_tile_map(&self) -> bool {
        self.tile_map().is_some()
    }

    /// The count of its core's points. A tile map has no core.
    pub(crate) fn vertex_count(&self) -> usize {
        if self.is_a_tile_map() { 0 } else { self.with_core(<[_]>::len) }
    }

    #[inline]
    pub(crate) fn radius(&self) -> Number {
        match self {
            Self::Circle(Circle { radius, .. }) | Self::Capsule(Capsule { radius, .. }) => *radius,
            _ => Number::ZERO,
        }
    }

    /// Lends the vertices of the shape's core: one point, a segment's two, or a ring.
    /// The shape is everything within [`Self::radius`] of that core.
    ///
    /// A tile map has no core: ask for its cells. It lends its bounding box, and panics under `cargo test`.
    #[inline]
    pub(crate) fn with_core<R>(&self, use_core: impl FnOnce(&[Point]) -> R) -> R {
        let (ends, corners);
        use_core(match self {
            Self::Point(point) | Self::Circle(Circle { centre: point, .. }) => std::slice::from_ref(point),
            Self::Segment(spine) | Self::Capsule(Capsule { spine, .. }) => {
                ends = spine.ends();
                &ends
            }
            Self::Rect(rect) => {
                corners = rect.bounds().corners();
                &corners
            }
            Self::Polygon(polygon) => &polygon.vertices,
            Self::TurnedRect(turned) => &turned.corners,
            Self::Tiles(map) => {
                if cfg!(test) {
                    panic!("a tile map was taken for its box");
                }
                corners = map.bounds().corners();
                &corners
            }
        })
    }

    /// A plain or turned rect, as it is before it is turned.
    pub(crate) fn unturned_rect(&self) -> Option<Rect> {
        match self {
            Self::Rect(rect) => Some(*rect),
            Self::TurnedRect(turned) => Some(turned.rect),
            _ => None,
        }
    }

    /// In degrees. Only a rect keeps one: any other shape is turned by moving its points.
    pub(crate) fn angle(&self) -> Number {
        if let Self::TurnedRect(turned) = self { turned.angle } else { Number::ZERO }
    }

    pub(crate) fn core(&self) -> Vec<Point> {
        self.with_core(<[Point]>::to_vec)
    }

    #[inline(always)]
    pub(crate) fn bounds(&self) -> Bounds {
        match self {
            Self::Point(point) => Bounds::at(*point),
            Self::Segment(segment) => segment.bounds(),
            Self::Circle(circle) => Bounds::at(circle.centre).grown(circle.radius),
            Self::Rect(rect) => rect.bounds(),
            Self::Capsule(capsule) => capsule.spine.bounds().grown(capsule.radius),
            Self::Polygon(polygon) => polygon.bounds,
            Self::TurnedRect(turned) => Bounds::around(&turned.corners),
            Self::Tiles(map) => map.bounds(),
        }
    }

    /// The convexity of a rect's or a polygon's outline.
    #[inline]
    pub(crate) fn convexity(&self) -> Option<Convexity> {
        match self {
            Self::Rect(Rect { size, .. }) if size.x == Number::ZERO || size.y == Number::ZERO => {
                Some(Convexity::Collapsed)
            }
            Self::Rect(_) => Some(Convexity::Convex(Winding::Anticlockwise)),
            Self::Polygon(polygon) => Some(polygon.convexity),
            Self::TurnedRect(turned) => Some(turned.convexity),
            Self::Tiles(_) => Some(Convexity::Concave),
            Self::Point(_) | Self::Segment(_) | Self::Circle(_) | Self::Capsule(_) => None,
        }
    }

    pub(crate) fn is_convex(&self) -> bool {
        self.convexity() != Some(Convexity::Concave)
    }

    #[inline]
    pub(crate) fn is_convex_with_an_area(&self) -> bool {
        self.radius() > Number::ZERO || matches!(self.convexity(), Some(Convexity::Convex(_)))
    }

    /// Whether it is a point or a segment, or has collapsed to one.
    pub(crate) fn is_thin(&self) -> bool {
        self.is_convex() && !self.is_convex_with_an_area()
    }

    /// The points that are written in the notation. Only these must be within the limit.
    pub(crate) fn written_points(&self) -> Vec<Point> {
        match self {
            Self::Rect(rect) => vec![rect.corner],
            Self::TurnedRect(turned) => vec![turned.rect.corner],
            Self::Tiles(map) => vec![map.grid().first_cell.corner],
            _ => self.core(),
        }
    }

    /// The shape with each written point replaced.
    pub(crate) fn map_points(&self, change: impl Fn(Point) -> Point) -> Self {
        let both = |segment: &Segment| Segment::new(change(segment.start), change(segment.end));
        match self {
            Self::Point(point) => Self::Point(change(*point)),
            Self::Segment(segment) => Self::Segment(both(segment)),
            Self::Circle(circle) => Self::Circle(Circle { centre: change(circle.centre), ..*circle }),
            Self::Rect(rect) => Self::Rect(Rect { corner: change(rect.corner), ..*rect }),
            Self::TurnedRect(turned) => {
                Rect { corner: change(turned.rect.corner), ..turned.rect }.at_angle(turned.angle)
            }
            Self::Capsule(capsule) => Self::Capsule(Capsule { spine: both(&capsule.spine), ..*capsule }),
            Self::Polygon(polygon) => {
                Self::Polygon(Polygon::new(polygon.vertices.iter().map(|&v| change(v)).collect()))
            }
            Self::Tiles(map) => Self::Tiles(map.with_corner(change(map.grid().first_cell.corner))),
        }
    }

    pub(crate) fn moved(&self, by: Vector) -> Self {
        self.map_points(|point| point.moved(by))
    }

    /// The move that turns this shape into the other, if they differ in nothing else.
    pub(crate) fn way_to(&self, other: &Self) -> Option<Vector> {
        Some(self.written_points()[0].to(other.written_points()[0])).filter(|&way| self.moved(way) == *other)
    }

    /// As much of a move as keeps every written number within the limit.
    pub(crate) fn move_within_limit(&self, by: Vector) -> Vector {
        let written = Bounds::around(&self.written_points());
        let limit = Number::LIMIT;
        Vector::new(
            by.x.clamp(-limit - written.x.low, limit - written.x.high),
            by.y.clamp(-limit - written.y.low, limit - written.y.high),
        )
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Tiles(map) = self {
            return map.fmt(out);
        }
        out.write_str(self.kind().keyword())?;
        for number in self.numbers() {
            write!(out, " {number}")?;
        }
        if let Self::TurnedRect(turned) = self {
            write!(out, " angle {}", turned.angle)?;
        }
        Ok(())
    }
}
