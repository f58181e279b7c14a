//! The scene's choices, and the words for them.

use crate::geometry::YAxis;
use crate::language::{Language, Phrase, excerpt, nearest_word, phrase};
use crate::motion::Response;
use crate::scene::notation::{CircleNumber, Engine, RectNumbers};
use crate::scene::{CodeLanguage, Method};

/// A choice that is written as one word, in any letter case.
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

impl Keyword for YAxis {
    const CHOICES: &'static [Self] = &[Self::Up, Self::Down];

    fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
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

/// Whether a figure shows the penetration depth and the way out.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Grid,
    Labels,
    Construction,
    Readout,
    Explanation,
    Map,
    Regions,
    Code,
    Numbers,
}

impl Keyword for Layer {
    const CHOICES: &'static [Self] = &[
        Self::Grid,
        Self::Labels,
        Self::Numbers,
        Self::Construction,
        Self::Readout,
        Self::Explanation,
        Self::Map,
        Self::Regions,
        Self::Code,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Labels => "labels",
            Self::Construction => "construction",
            Self::Readout => "readout",
            Self::Explanation => "explanation",
            Self::Map => "map",
            Self::Regions => "regions",
            Self::Code => "code",
            Self::Numbers => "numbers",
        }
    }
}

impl Layer {
    pub fn name(self) -> Phrase {
        match self {
            Self::Grid => phrase!("grid"),
            Self::Labels => phrase!("labels"),
            Self::Construction => phrase!("construction"),
            Self::Readout => phrase!("readout"),
            Self::Explanation => phrase!("explanation"),
            Self::Map => phrase!("map"),
            Self::Regions => phrase!("regions"),
            Self::Code => phrase!("code"),
            Self::Numbers => phrase!("numbers"),
        }
    }
}

/// The set of layers that show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layers(u16);

impl Layers {
    pub fn has(self, layer: Layer) -> bool {
        self.0 & 1 << layer as u8 != 0
    }

    pub fn toggled(self, layer: Layer) -> Self {
        Self(self.0 ^ 1 << layer as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Layer> {
        Layer::CHOICES.iter().copied().filter(move |&layer| self.has(layer))
    }

    /// Reads `grid, labels` or `grid labels`.
    pub fn from_list(text: &str) -> Result<Self, Phrase> {
        text.split([',', ' ']).filter(|word| !word.is_empty()).map(Layer::from_word).collect()
    }
}

impl FromIterator<Layer> for Layers {
    fn from_iter<I: IntoIterator<Item = Layer>>(layers: I) -> Self {
        Self(layers.into_iter().fold(0, |bits, layer| bits | 1 << layer as u8))
    }
}

impl Default for Layers {
    fn default() -> Self {
        Self::from_iter([Layer::Grid, Layer::Labels, Layer::Construction, Layer::Readout])
    }
}
