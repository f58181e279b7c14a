//! A choice that is written as one word, in a scene file or after a flag.

use crate::geometry::YAxis;
use crate::language::{Language, Phrase, excerpt, nearest_word, phrase};
use crate::motion::Response;
use crate::scene::notation::{CircleNumber, Engine, RectNumbers};
use crate::scene::{CodeLanguage, Method};

/// The word may be typed in any letter case.
pub trait Keyword: Copy + PartialEq + 'static {
    const CHOICES: &'static [Self];

    fn word(self) -> &'static str;

    /// Other words that mean the same.
    fn other_words(self) -> &'static [&'static str] {
        &[]
    }

    fn from_word(typed: &str) -> Result<Self, Phrase> {
        let is_typed = |word: &&str| word.eq_ignore_ascii_case(typed.trim());
        let choices = || Self::CHOICES.iter().copied();
        choices()
            .find(|choice| is_typed(&choice.word()) || choice.other_words().iter().any(is_typed))
            .ok_or_else(|| unknown::<Self>(typed))
    }
}

fn unknown<K: Keyword>(typed: &str) -> Phrase {
    let words: Vec<_> = K::CHOICES.iter().map(|choice| choice.word()).collect();
    let (typed, nearest, all) = (excerpt(typed), nearest_word(typed, words.clone()), words.join(", "));
    phrase!("unknown value \"{typed}\"; the nearest is \"{nearest}\" (choices: {all})", typed, nearest, all)
}

impl Keyword for Engine {
    const CHOICES: &'static [Self] = Self::ALL;

    fn word(self) -> &'static str {
        self.0.keyword
    }
}

impl Keyword for RectNumbers {
    const CHOICES: &'static [Self] = &[Self::CornerAndSize, Self::TwoCorners, Self::CentreAndSize];

    fn word(self) -> &'static str {
        match self {
            Self::CornerAndSize => "xywh",
            Self::TwoCorners => "ltrb",
            Self::CentreAndSize => "centre",
        }
    }
}

impl Keyword for CircleNumber {
    const CHOICES: &'static [Self] = &[Self::Radius, Self::Diameter];

    fn word(self) -> &'static str {
        match self {
            Self::Radius => "radius",
            Self::Diameter => "diameter",
        }
    }
}

impl Keyword for Method {
    const CHOICES: &'static [Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.keyword()
    }
}

impl Keyword for Response {
    const CHOICES: &'static [Self] = &[Self::Push, Self::Axes, Self::Slide, Self::Bounce, Self::Flip];

    fn word(self) -> &'static str {
        match self {
            Self::Push => "push",
            Self::Axes => "axes",
            Self::Slide => "slide",
            Self::Bounce => "bounce",
            Self::Flip => "flip",
        }
    }
}

impl Keyword for CodeLanguage {
    const CHOICES: &'static [Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.keyword()
    }

    fn other_words(self) -> &'static [&'static str] {
        self.aliases()
    }
}

impl Keyword for Language {
    const CHOICES: &'static [Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.code()
    }

    fn from_word(typed: &str) -> Result<Self, Phrase> {
        Self::from_tag(typed).ok_or_else(|| unknown::<Self>(typed))
    }
}

impl Keyword for YAxis {
    const CHOICES: &'static [Self] = &[Self::Up, Self::Down];

    fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}
