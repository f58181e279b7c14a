//! The words for what `geometry` and `motion` name and refuse. Those folders hold no prose.

use crate::geometry::{BadMap, BadNumbers, Bodies, Kind, OverLimit, Polygon, TileMap};
use crate::language::{Phrase, phrase};
use crate::motion::Response;

impl Kind {
    pub fn name(self) -> Phrase {
        match self {
            Self::Point => phrase!("point"),
            Self::Segment => phrase!("segment"),
            Self::Circle => phrase!("circle"),
            Self::Rect => phrase!("rect"),
            Self::Capsule => phrase!("capsule"),
            Self::Polygon => phrase!("polygon"),
            Self::Tiles => phrase!("tile map"),
        }
    }
}

impl Response {
    pub fn name(self) -> Phrase {
        match self {
            Self::Push => phrase!("push"),
            Self::Axes => phrase!("axes"),
            Self::Slide => phrase!("slide"),
            Self::Bounce => phrase!("bounce"),
            Self::Flip => phrase!("flip"),
        }
    }
}

impl From<BadNumbers> for Phrase {
    fn from(fault: BadNumbers) -> Self {
        match fault {
            BadNumbers::NegativeRadius(radius) => phrase!("the radius {radius} is negative", radius),
            BadNumbers::WrongCount(kind, found) => {
                phrase!(
                    "a {name} needs {needed} numbers, not {found}",
                    name = kind.name(),
                    needed = kind.fields().len(),
                    found
                )
            }
            BadNumbers::HalfAVertex(written) => {
                phrase!("a polygon needs an x and a y for each vertex, but has {written} numbers", written)
            }
            BadNumbers::TooFewOrManyVertices(count) => {
                let (fewest, most) = (Polygon::FEWEST_VERTICES, Polygon::MOST_VERTICES);
                phrase!("a polygon has {fewest} to {most} vertices, not {count}", fewest, most, count)
            }
        }
    }
}

impl From<BadMap> for Phrase {
    fn from(fault: BadMap) -> Self {
        match fault {
            BadMap::NoCells => phrase!("a tile map needs at least one row of cells"),
            BadMap::TooManyCells { columns, rows } => {
                phrase!(
                    "the map is {columns} by {rows} cells; the limit is {most} cells",
                    columns,
                    rows,
                    most = TileMap::MOST_CELLS
                )
            }
            BadMap::CellWithNoArea => phrase!("a cell's width and height cannot be zero"),
            BadMap::OutOfRange => {
                phrase!("the map is out of range: its width and height can be at most 1000000000")
            }
        }
    }
}

impl From<OverLimit> for Phrase {
    fn from(limit: OverLimit) -> Self {
        match limit {
            OverLimit::Obstacles(count) => {
                phrase!(
                    "there are {count} obstacles; the limit is {most}",
                    count,
                    most = Bodies::MOST_OBSTACLES
                )
            }
            OverLimit::Vertices(count) => {
                phrase!(
                    "the obstacles have {count} vertices in all; the limit is {most}",
                    count,
                    most = Bodies::MOST_VERTICES
                )
            }
            OverLimit::Cells(count) => {
                phrase!(
                    "the tile maps have {count} cells in all; the limit is {most}",
                    count,
                    most = TileMap::MOST_CELLS
                )
            }
            OverLimit::TileMapAsA => {
                phrase!("a tile map cannot be A; put it after the shape that is tested against it")
            }
            OverLimit::NameLength => {
                phrase!(
                    "the name is longer than the limit of {longest} characters",
                    longest = Bodies::LONGEST_NAME
                )
            }
        }
    }
}

/// Says which obstacle an error is about.
pub fn of_obstacle(number: usize, cause: Phrase) -> Phrase {
    phrase!("obstacle {number}: {cause}", number, cause)
}
