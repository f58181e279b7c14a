//! The screens and their buttons. Places are in the view's 10 × 15 units, y up.

use super::scores::Placing;
use super::things::box_around;
use crate::geometry::{Bounds, Number, Point, Shape};
use crate::overlap::overlaps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    HighScores,
    Ready,
    Running,
    Paused,
    LevelEnd,
    GameOver(Placing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Play,
    HighScores,
    Sound,
    Back,
    Pause,
    Resume,
    Quit,
    Again,
    Menu,
}

impl Screen {
    pub fn buttons(self) -> &'static [Button] {
        match self {
            Self::Menu => &[Button::Play, Button::HighScores, Button::Sound],
            Self::HighScores => &[Button::Back],
            Self::Running => &[Button::Pause],
            Self::Paused => &[Button::Resume, Button::Quit],
            Self::GameOver(_) => &[Button::Again, Button::Menu],
            Self::Ready | Self::LevelEnd => &[],
        }
    }

    /// A button is a point-in-rect test.
    pub fn button_at(self, pointer: Point) -> Option<Button> {
        self.buttons()
            .iter()
            .copied()
            .find(|button| overlaps(&Shape::Point(pointer), &Shape::covering(button.bounds())))
    }

    pub fn shows_the_world(self) -> bool {
        !matches!(self, Self::Menu | Self::HighScores)
    }
}

impl Button {
    pub fn bounds(self) -> Bounds {
        // The pause screen's buttons are at the top, so that they do not hide the paused game.
        let ([x, y], size) = match self {
            Self::Play => ([5000, 6600], [5600, 1200]),
            Self::HighScores => ([5000, 5100], [5600, 1200]),
            Self::Sound => ([5000, 3600], [5600, 1200]),
            Self::Back => ([5000, 3000], [5600, 1200]),
            Self::Pause => ([9250, 14_250], [1000, 1000]),
            Self::Resume => ([8450, 14_250], [2600, 1000]),
            Self::Quit => ([5950, 14_250], [2000, 1000]),
            Self::Again => ([3150, 9500], [3400, 1000]),
            Self::Menu => ([6850, 9500], [3400, 1000]),
        };
        box_around(Point::new(Number::thousandths(x), Number::thousandths(y)), size)
    }
}
