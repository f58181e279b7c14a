//! What the table of libraries can say of a call.

use crate::geometry::Kind;
use crate::language::{Phrase, phrase};

/// What one argument or field means. An x and its y may come as two numbers or as one vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A rect's corner, a circle's centre, or where a polygon's local vertices are put.
    X,
    Y,
    CentreX,
    CentreY,
    Width,
    Height,
    HalfWidth,
    HalfHeight,
    /// A square's width and height.
    Side,
    Left,
    /// The edge at the rect's own y: its top on a screen.
    Top,
    Right,
    Bottom,
    Radius,
    Diameter,
    /// A segment's ends, or two opposite corners in any order.
    X1,
    Y1,
    X2,
    Y2,
    /// One list of vertices, or all the arguments that are left.
    Vertices,
    /// Three vertices, as six numbers or three vectors.
    Triangle,
    /// A list of every x, and one of every y.
    Xs,
    Ys,
    /// How many of the vertices are used.
    Count,
    Angle,
    /// The point of the shape that is put at its position, and that it turns about.
    OriginX,
    OriginY,
    /// Changes the shape unless it is zero: a z, a skew, rounded corners.
    Zero,
    /// Changes the shape unless it is one.
    Scale,
    /// Cannot change the shape: a surface, a colour, a line's thickness.
    Style,
    /// An arc's first and last angles, and its direction. They must make a whole circle.
    WholeTurn,
    /// An object of named fields.
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Degrees,
    Radians,
    /// As in Phaser: `angle` is in degrees, and `rotation` in radians.
    ByName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pivot {
    Centre,
    /// Its x and y. An origin is a length from the corner.
    Position,
    /// Its x and y. An origin is a fraction of the size, and a half unless it is given.
    FractionalOrigin,
    /// The centroid of a polygon, which is also the point that is put at its position.
    Centroid,
}

/// What must be true of a call's arguments, where libraries share its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// LÖVE's `"fill"` or `"line"` comes first.
    StartsWithAMode,
    /// A variable comes first, and then the numbers.
    StartsWithAVariable,
    StartsWithADeviceContext,
    StartsWithARect2,
    EndsWithASize,
    EndsWithAColour,
    EndsWithTrueOrFalse,
    EndsWithAPaint,
    /// After its first point comes another, and not a size.
    HasTwoPoints,
    /// After a picture come two pairs of numbers.
    DrawsBetweenTwoPoints,
    IsOfVector3s,
}

/// One way in which a library takes or prints a shape.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Separated by spaces. `bevy.Rect` names any path that has `bevy` in it and ends in `Rect`, `Rect::new` or
    /// `Rect.set`, in any letter case. A path also has `<` in it if it is printed in angle brackets, `<>` if it is a
    /// tag, and `{` if its numbers are in braces.
    pub names: &'static str,
    pub kind: Kind,
    /// Empty if libraries differ, so that the user's choice decides.
    pub takes: &'static [Role],
    /// The arguments that may follow.
    pub further: &'static [Role],
    pub clue: Option<Clue>,
    pub turn: Option<(Unit, Pivot)>,
    pub quirks: &'static [Quirk],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// It cuts fractions off, toward zero.
    Whole,
    /// Its `width` is the thickness of the outline.
    Outlined,
    /// Only the capitals tell its name from a bare one.
    InCapitals,
    /// A concave polygon becomes its convex hull.
    Convex,
    /// It reaches one past its second corner, which no rect here can stand for without surprise.
    PastItsCorner,
    /// Its position is for a box round its vertices, or they are worked out, so it is refused.
    Unreadable,
    /// A coordinate that is left out is zero.
    Svg,
}

impl Form {
    pub const fn new(names: &'static str, kind: Kind, takes: &'static [Role]) -> Self {
        Self { names, kind, takes, further: &[], clue: None, turn: None, quirks: &[] }
    }

    pub const fn then(self, further: &'static [Role]) -> Self {
        Self { further, ..self }
    }

    pub const fn when(self, clue: Clue) -> Self {
        Self { clue: Some(clue), ..self }
    }

    pub const fn turning(self, unit: Unit, pivot: Pivot) -> Self {
        Self { turn: Some((unit, pivot)), ..self }
    }

    pub const fn with(self, quirks: &'static [Quirk]) -> Self {
        Self { quirks, ..self }
    }

    pub const fn whole(self) -> Self {
        self.with(&[Quirk::Whole])
    }

    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }
}

/// A few words for what the numbers were taken to be.
pub fn layout(kind: Kind, has: impl Fn(Role) -> bool) -> Phrase {
    match kind {
        Kind::Tiles => kind.name(),
        Kind::Point => phrase!("an x and a y"),
        Kind::Segment => phrase!("two ends"),
        Kind::Capsule => phrase!("two ends and a radius"),
        Kind::Circle if has(Role::Diameter) => phrase!("a centre and a diameter"),
        Kind::Circle => phrase!("a centre and a radius"),
        Kind::Polygon if has(Role::X) || has(Role::CentreX) => {
            phrase!("a position and local vertices")
        }
        Kind::Polygon if has(Role::Xs) => phrase!("every x, then every y"),
        Kind::Polygon => phrase!("vertices"),
        Kind::Rect if has(Role::HalfWidth) => phrase!("a centre and a half size"),
        Kind::Rect if !has(Role::Width) && !has(Role::Side) => phrase!("two corners"),
        Kind::Rect if has(Role::CentreX) && !has(Role::X) => phrase!("a centre and a size"),
        Kind::Rect => phrase!("a corner and a size"),
    }
}
