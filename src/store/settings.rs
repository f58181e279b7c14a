//! The user's choices.

use super::{Keys, Stored};
use crate::language::{Language, Phrase};
use crate::picture::Theme;
use crate::scene::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub theme: Theme,
    pub text_size: TextSize,
    pub sound: Sound,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Projector,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sound {
    #[default]
    On,
    Off,
}

impl Settings {
    pub fn language(&self) -> Language {
        self.language
            .or_else(|| sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)))
            .unwrap_or_default()
    }
}

impl TextSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.2,
            Self::Projector => 1.4,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Normal => Phrase::fixed("normal", "标准"),
            Self::Large => Phrase::fixed("large", "大"),
            Self::Projector => Phrase::fixed("projector", "投影"),
        }
    }
}

impl Keyword for TextSize {
    const CHOICES: &'static [Self] = &[Self::Normal, Self::Large, Self::Projector];

    fn word(self) -> &'static str {
        ["normal", "large", "projector"][self as usize]
    }
}

impl Keyword for Sound {
    const CHOICES: &'static [Self] = &[Self::On, Self::Off];

    fn word(self) -> &'static str {
        ["on", "off"][self as usize]
    }
}

impl Stored for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: u32 = 1;

    fn read(_: &str, keys: &Keys) -> Option<Self> {
        /// The outer `None` is a bad value; the inner one a key left out.
        fn choice<K: Keyword>(keys: &Keys, key: &str) -> Option<Option<K>> {
            keys.get(key).map_or(Some(None), |value| K::from_word(value.as_str()?).ok().map(Some))
        }
        keys.are_among(&["version", "lang", "theme", "text_size", "sound"]).then_some(Self {
            language: choice(keys, "lang")?,
            theme: choice(keys, "theme")?.unwrap_or_default(),
            text_size: choice(keys, "text_size")?.unwrap_or_default(),
            sound: choice(keys, "sound")?.unwrap_or_default(),
        })
    }

    fn written(&self) -> String {
        let choices = [
            ("lang", self.language.map(Keyword::word)),
            ("theme", Some(self.theme.word())),
            ("text_size", Some(self.text_size.word())),
            ("sound", Some(self.sound.word())),
        ];
        let lines: String =
            choices.into_iter().filter_map(|(key, word)| Some(format!("{key} = \"{}\"\n", word?))).collect();
        format!("version = {}\n{lines}", Self::VERSION)
    }
}
