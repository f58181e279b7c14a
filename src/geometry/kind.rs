//! The kinds of shape, and how each is named and written.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Point,
    Segment,
    Circle,
    Rect,
    Capsule,
    Polygon,
    Tiles,
}

impl Kind {
    /// The kinds that are made from numbers alone. A tile map also needs its rows, and can only be an obstacle.
    pub const ALL: [Self; 6] =
        [Self::Point, Self::Segment, Self::Circle, Self::Rect, Self::Capsule, Self::Polygon];

    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Segment => "segment",
            Self::Circle => "circle",
            Self::Rect => "rect",
            Self::Capsule => "capsule",
            Self::Polygon => "polygon",
            Self::Tiles => "tiles",
        }
    }

    /// The names of the numbers in written order; a polygon repeats its two.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Point | Self::Polygon => &["x", "y"],
            Self::Segment => &["x1", "y1", "x2", "y2"],
            Self::Circle => &["x", "y", "r"],
            Self::Rect | Self::Tiles => &["x", "y", "w", "h"],
            Self::Capsule => &["x1", "y1", "x2", "y2", "r"],
        }
    }

    /// The plain form, as messages show it.
    pub fn form(self) -> String {
        match self {
            Self::Polygon => "polygon X1 Y1 X2 Y2 X3 Y3 …".into(),
            Self::Tiles => "tiles X Y W H ROW ROW …".into(),
            _ => format!("{} {}", self.keyword(), self.fields().join(" ").to_ascii_uppercase()),
        }
    }
}
