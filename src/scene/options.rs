//! A scene's choices of how its figure looks.

use super::Keyword;
use crate::language::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn name(self) -> Phrase {
        match self {
            Self::Light => phrase!("light"),
            Self::Dark => phrase!("dark"),
        }
    }
}

impl Keyword for Theme {
    const CHOICES: &'static [Self] = &[Self::Light, Self::Dark];

    fn word(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// Whether a figure tells if its shapes meet, or leaves that to be predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    #[default]
    Shown,
    Hidden,
}

impl Keyword for Answer {
    const CHOICES: &'static [Self] = &[Self::Shown, Self::Hidden];

    fn word(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
        }
    }
}

/// How much of the reasoning a figure shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Full,
    /// Only the shapes and what happens to them: no letters, no construction and no algebra.
    Plain,
}

impl Keyword for Look {
    const CHOICES: &'static [Self] = &[Self::Full, Self::Plain];

    fn word(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Plain => "plain",
        }
    }
}

/// Whether a figure shows the penetration depth and the minimum translation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    Shown,
    Hidden,
}

impl Keyword for Depth {
    const CHOICES: &'static [Self] = &[Self::Shown, Self::Hidden];

    fn word(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
        }
    }
}

/// How a move is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Animation {
    /// A leaves a ghost at each of a game's frames, and the verdict is the sweep's.
    #[default]
    Ghosts,
    /// A travels alone, with a verdict for each place.
    Pass,
}

impl Keyword for Animation {
    const CHOICES: &'static [Self] = &[Self::Ghosts, Self::Pass];

    fn word(self) -> &'static str {
        match self {
            Self::Ghosts => "ghosts",
            Self::Pass => "pass",
        }
    }
}
