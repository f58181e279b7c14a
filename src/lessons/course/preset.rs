//! A preset: a built-in scene, with a title and perhaps a remark.

use std::sync::OnceLock;

use crate::language::Phrase;
use crate::scene::Scene;
use crate::scene::notation::Reader;

/// Makes a preset from the scene file of that name, which lies beside the file that calls this.
/// A title may be followed by a test of the scene, and the remark to show while that test holds.
macro_rules! preset {
    ($name:literal, $title:expr) => {
        preset!(@ $name, $title, None)
    };
    ($name:literal, $title:expr, $is_true_of:path, $remark:expr) => {
        preset!(@ $name, $title, Some(super::preset::Remark { text: $remark, is_true_of: $is_true_of }))
    };
    (@ $name:literal, $title:expr, $remark:expr) => {
        super::preset::Preset {
            name: $name,
            title: $title,
            role: super::preset::Role::Figure,
            is_the_cover: false,
            remark: $remark,
            source: include_str!(concat!($name, ".toml")),
            parsed: {
                static PARSED: std::sync::OnceLock<crate::scene::Scene> = std::sync::OnceLock::new();
                &PARSED
            },
        }
    };
}

pub(super) use preset;

#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub title: Phrase,
    pub role: Role,
    /// It is the lesson's picture in the gallery.
    pub(super) is_the_cover: bool,
    pub(super) remark: Option<Remark>,
    pub(super) source: &'static str,
    pub(super) parsed: &'static OnceLock<Scene>,
}

/// What the learner does with a preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// They drag its shapes and read the explanation.
    Figure,
    /// They look for a bug. The map and the remark stay hidden until they find it.
    Hunt,
    /// They play in it with the keys.
    Room(Play),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// A walks and jumps.
    Platformer,
    /// A walks in any direction, with no gravity.
    FromAbove,
    /// A is a ball, and B a paddle.
    Breakout,
}

impl Role {
    pub fn play(self) -> Option<Play> {
        if let Self::Room(play) = self { Some(play) } else { None }
    }
}

/// What to learn from a preset.
#[derive(Debug)]
pub(super) struct Remark {
    pub text: Phrase,
    pub is_true_of: fn(&Scene) -> bool,
}

impl Preset {
    pub(super) const fn with_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub(super) const fn on_the_cover(mut self) -> Self {
        self.is_the_cover = true;
        self
    }

    pub fn scene(&self) -> Scene {
        let parse =
            || Scene::from_toml(self.source, &mut Reader::plain()).expect("a preset's scene is valid");
        self.parsed.get_or_init(parse).clone()
    }

    pub fn has_a_remark(&self) -> bool {
        self.remark.is_some()
    }

    /// The preset's remark, for as long as it is true of `scene`, which may have been edited.
    pub fn remark_for(&self, scene: &Scene) -> Option<&Phrase> {
        let remark = self.remark.as_ref()?;
        (remark.is_true_of)(scene).then_some(&remark.text)
    }
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
