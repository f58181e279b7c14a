//! Shapes that are drawn behind the bodies, and never tested.

use super::Keyword;
use crate::geometry::{Bodies, Shape};
use crate::language::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    pub shape: Shape,
    pub colour: SceneryColour,
    pub is_dashed: bool,
}

/// Red and blue are not among them, since those give the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SceneryColour {
    #[default]
    Grey,
    Amber,
    Green,
    Violet,
    Pink,
}

impl Scenery {
    /// It has the same limits as the obstacles.
    pub fn check_limits(all: &[Self]) -> Result<(), Phrase> {
        if all.iter().any(|piece| piece.shape.is_a_tile_map()) {
            return Err(phrase!("a tile map cannot be scenery"));
        }
        let vertices: usize = all.iter().map(|piece| piece.shape.vertex_count()).sum();
        let (most, most_vertices) = (Bodies::MOST_OBSTACLES, Bodies::MOST_VERTICES);
        if all.len() > most || vertices > most_vertices {
            return Err(phrase!(
                "the limit for scenery is {most} shapes, with {most_vertices} vertices in all",
                most,
                most_vertices
            ));
        }
        Ok(())
    }
}

impl SceneryColour {
    pub fn name(self) -> Phrase {
        match self {
            Self::Grey => phrase!("grey"),
            Self::Amber => phrase!("amber"),
            Self::Green => phrase!("green"),
            Self::Violet => phrase!("violet"),
            Self::Pink => phrase!("pink"),
        }
    }
}

impl Keyword for SceneryColour {
    const CHOICES: &'static [Self] = &[Self::Grey, Self::Amber, Self::Green, Self::Violet, Self::Pink];

    fn word(self) -> &'static str {
        match self {
            Self::Grey => "grey",
            Self::Amber => "amber",
            Self::Green => "green",
            Self::Violet => "violet",
            Self::Pink => "pink",
        }
    }
}
