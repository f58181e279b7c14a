//! What the window is showing.

use crate::scene::lessons::Lesson;
use crate::views::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Lesson(Lesson),
    Game,
}

impl Page {
    /// In the order of their number keys.
    pub fn numbered() -> impl Iterator<Item = Self> {
        Lesson::ALL
            .into_iter()
            .filter(|lesson| lesson.number().is_some())
            .map(Self::Lesson)
            .chain([Self::Game])
    }
}

/// What the right-hand side shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Panel,
    Export,
    /// The canvas has the whole width, as for a projector.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Paused(Moment),
    /// With the share of the move that has been played.
    Playing(f64),
}

impl Playback {
    /// How long a move takes when played.
    const SECONDS: f64 = 3.0;

    pub fn moment(self) -> Moment {
        match self {
            Self::Paused(moment) => moment,
            Self::Playing(share) => Moment::At(share),
        }
    }

    pub(super) fn toggled(self) -> Self {
        match self {
            Self::Playing(share) => Self::Paused(Moment::At(share)),
            Self::Paused(Moment::At(share)) => Self::Playing(share),
            Self::Paused(Moment::Whole) => Self::Playing(0.0),
        }
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        if let Self::Playing(share) = self {
            *share = (*share + seconds / Self::SECONDS) % 1.0;
        }
    }
}
