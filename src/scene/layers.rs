//! The layers of a figure, and the set of them that a scene shows.

use super::Keyword;
use crate::language::{Phrase, phrase};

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
