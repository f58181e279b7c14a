//! Where a user's program comes from.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramSource {
    File(PathBuf),
    /// The function of this name in the file.
    Function(PathBuf, String),
    /// With its arguments.
    Command(OsString, Vec<OsString>),
}

impl ProgramSource {
    /// Only a file can be watched for changes.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Function(path, _) => Some(path),
            Self::Command(..) => None,
        }
    }

    pub(super) fn within(self, folder: &Path) -> Self {
        match self {
            Self::File(path) => Self::File(folder.join(path)),
            Self::Function(path, name) => Self::Function(folder.join(path), name),
            command => command,
        }
    }

    /// As the user typed it.
    pub fn typed(&self) -> String {
        match self {
            Self::File(path) | Self::Function(path, _) => path.to_string_lossy().into(),
            Self::Command(program, arguments) => [std::slice::from_ref(program), arguments]
                .concat()
                .join(" ".as_ref())
                .to_string_lossy()
                .into(),
        }
    }

    /// The base name of the file. In a command it is that of the last word that looks like a file, as in `ruby hit.rb`.
    pub fn short_name(&self) -> String {
        let path = match self {
            Self::File(path) | Self::Function(path, _) => path.as_path(),
            Self::Command(program, arguments) => {
                let is_a_file = |word: &&Path| {
                    word.extension().is_some_and(|end| end.to_string_lossy().chars().all(char::is_alphabetic))
                };
                arguments.iter().map(Path::new).rfind(is_a_file).unwrap_or(Path::new(program))
            }
        };
        path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
