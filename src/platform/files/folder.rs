//! The scenes or the programs in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::messages::{cannot_read, within};
use super::paths::{has_extension, is_hidden, is_source_code};
use crate::language::{Phrase, phrase};

fn files_in(folder: &Path, is_wanted: fn(&Path) -> bool, none: Phrase) -> Result<Vec<PathBuf>, Phrase> {
    let entries = fs::read_dir(folder).map_err(|error| cannot_read(folder, &error))?;
    let mut files: Vec<_> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_wanted(path) && !is_hidden(path))
        .collect();
    files.sort();
    if files.is_empty() { Err(within(folder, none)) } else { Ok(files) }
}

/// Returns at least one file, in the order of their names.
pub fn scene_files_in(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    files_in(folder, |path| has_extension(path, "toml"), phrase!("the folder holds no .toml scene"))
}

/// Returns at least one file. The folders within are left alone, since they may hold libraries that nobody meant to run.
pub fn programs_in(folder: &Path) -> Result<Vec<PathBuf>, Phrase> {
    let none = phrase!(
        "the folder holds no file that can be run; for those in folders within it, write a pattern such as homework/*/*.py"
    );
    let mut files = files_in(folder, |path| is_source_code(path) && !path.is_dir(), none)?;
    sort_as_people_do(&mut files);
    Ok(files)
}

/// As a file manager sorts them: 2 comes before 10, and letter case does not count.
pub fn sort_as_people_do(files: &mut [PathBuf]) {
    files.sort_by_cached_key(|file| {
        let name: Vec<char> =
            file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().chars().collect();
        let runs =
            name.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()).map(String::from_iter);
        let padded = |run: String| {
            if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }
        };
        runs.map(padded).collect::<String>()
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_count_by_their_value() {
        let mut files =
            ["10-end.toml", "b.toml", "2-side.toml", "C.toml", "01.toml", "b 9.toml"].map(PathBuf::from);
        sort_as_people_do(&mut files);
        assert_eq!(
            files,
            ["01.toml", "2-side.toml", "10-end.toml", "b.toml", "b 9.toml", "C.toml"].map(PathBuf::from)
        );
    }
}
