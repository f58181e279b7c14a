//! What a page may ask of a figure. A request is a line of words; a scene follows on the next lines.

use super::layout::Space;
use crate::geometry::{Vec2, read_float};
use crate::lab::Stroke;
use crate::lab::editor::Pace;
use crate::language::Language;
use crate::scene::{CodeLanguage, Keyword, Theme};

/// What stands round the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Figure,
    /// With the presets, the task, the steps and the code.
    Lesson,
    /// With no buttons or handles, since the page lets no input through.
    Inert,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

/// What the figure follows of the page that it is in.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub space: Space,
    pub theme: Theme,
    pub language: Language,
    pub motion: Motion,
}

/// Places are in the page's pixels, from the corner of the canvas, and times in seconds.
#[derive(Clone, Copy, Debug)]
pub enum Request<'a> {
    Open(Setting, Language, &'a str),
    Close,
    Code(CodeLanguage),
    Surround(Surroundings),
    /// Answered with the view.
    Frame(f64),
    /// Answered with the pair and the verdict.
    Read,
    /// Answered with whether it took hold of anything within `reach`.
    Press {
        at: Vec2,
        reach: f64,
        may_paint: bool,
    },
    Point(Vec2),
    Release(Vec2),
    Leave,
    Blur,
    /// Answered with whether the key is the figure's. It has its code, and what it types.
    Key {
        stroke: Stroke,
        pace: Pace,
        time: f64,
        code: &'a str,
        typed: &'a str,
    },
    /// A button's action.
    Act(&'a str),
}

impl<'a> Request<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
        let place = |x, y| Some(Vec2::new(read_float(x)?, read_float(y)?));
        let language = |tag| Language::from_tag(tag).unwrap_or_default();
        Some(match line.split(' ').collect::<Vec<_>>()[..] {
            ["open", "figure", tag] => Self::Open(Setting::Figure, language(tag), rest),
            ["open", "lesson", tag] => Self::Open(Setting::Lesson, language(tag), rest),
            ["open", "inert", tag] => Self::Open(Setting::Inert, language(tag), rest),
            ["close"] => Self::Close,
            ["code"] => Self::Code(CodeLanguage::from_word(rest).ok()?),
            ["surround", width, height, theme, tag, motion] => Self::Surround(Surroundings {
                space: Space {
                    width: read_float(width)?,
                    height: read_float(height).filter(|&height| height > 0.0),
                },
                theme: Theme::from_word(theme).ok()?,
                language: language(tag),
                motion: if motion == "reduce" { Motion::Reduced } else { Motion::Full },
            }),
            ["frame", time] => Self::Frame(read_float(time)?),
            ["read"] => Self::Read,
            ["press", x, y, reach, may_paint] => Self::Press {
                at: place(x, y)?,
                reach: read_float(reach)?,
                may_paint: may_paint.parse().ok()?,
            },
            ["point", x, y] => Self::Point(place(x, y)?),
            ["release", x, y] => Self::Release(place(x, y)?),
            ["leave"] => Self::Leave,
            ["blur"] => Self::Blur,
            [event @ ("keydown" | "keyrepeat" | "keyup"), shift, time, code] => Self::Key {
                stroke: match event {
                    "keydown" => Stroke::Down,
                    "keyrepeat" => Stroke::Repeat,
                    _ => Stroke::Up,
                },
                pace: if shift.parse().ok()? { Pace::Fast } else { Pace::Normal },
                time: read_float(time)?,
                code,
                typed: rest,
            },
            ["act"] => Self::Act(rest),
            _ => return None,
        })
    }
}
