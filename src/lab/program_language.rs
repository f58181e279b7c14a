//! The languages whose files the lab can run.

use std::path::Path;

use crate::language::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramLanguage {
    Python,
    JavaScript,
    Lua,
    Java,
    CSharp,
    Rust,
    C,
    Cpp,
}

const EXTENSIONS: [(&str, ProgramLanguage); 12] = [
    ("py", ProgramLanguage::Python),
    ("js", ProgramLanguage::JavaScript),
    ("mjs", ProgramLanguage::JavaScript),
    ("cjs", ProgramLanguage::JavaScript),
    ("lua", ProgramLanguage::Lua),
    ("java", ProgramLanguage::Java),
    ("cs", ProgramLanguage::CSharp),
    ("rs", ProgramLanguage::Rust),
    ("c", ProgramLanguage::C),
    ("cpp", ProgramLanguage::Cpp),
    ("cc", ProgramLanguage::Cpp),
    ("cxx", ProgramLanguage::Cpp),
];

impl ProgramLanguage {
    pub fn extensions() -> [&'static str; EXTENSIONS.len()] {
        EXTENSIONS.map(|(extension, _)| extension)
    }

    pub fn of_file(path: &Path) -> Result<Self, Phrase> {
        let extension = path.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("gd") {
            return Err(phrase!(
                "GDScript runs only inside Godot; to test the function, write it in Python, which is much alike"
            ));
        }
        let known = EXTENSIONS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        known.map(|(_, language)| language).ok_or_else(|| {
            let endings = Self::extensions().join(", .");
            phrase!(
                "the files that can be run are .{endings}; for any other, give `overlap-lab test` its command after --",
                endings
            )
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Lua => "Lua",
            Self::Java => "Java",
            Self::CSharp => "C#",
            Self::Rust => "Rust",
            Self::C => "C",
            Self::Cpp => "C++",
        }
    }
}
