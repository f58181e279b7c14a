//! The programming languages. Each is a folder of assets/code, from which the build makes `CodeLanguage`.

use std::path::Path;

struct Description {
    keyword: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    /// The usual one comes first.
    extensions: &'static [&'static str],
    comment: &'static str,
    has_starter: bool,
}

include!(concat!(env!("OUT_DIR"), "/code_languages.rs"));

#[allow(clippy::derivable_impls, reason = "the enum is generated")]
impl Default for CodeLanguage {
    fn default() -> Self {
        Self::Python
    }
}

impl CodeLanguage {
    fn description(self) -> &'static Description {
        &DESCRIPTIONS[self as usize]
    }

    pub fn keyword(self) -> &'static str {
        self.description().keyword
    }

    /// The other words that people type for it, such as `js`.
    pub fn aliases(self) -> &'static [&'static str] {
        self.description().aliases
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    pub fn extension(self) -> &'static str {
        self.description().extensions[0]
    }

    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        self.description().comment
    }

    /// Whether we can write a whole program in it, for `test` to run. The others have only listings.
    pub fn has_starter(self) -> bool {
        self.description().has_starter
    }

    pub fn with_starters() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|language| language.has_starter())
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|language| {
            language.description().extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }
}
