//! Writes that either happen whole or leave the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::cannot_write;
use crate::language::Phrase;

pub fn create_folder(folder: &Path) -> Result<(), Phrase> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
}

pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Phrase> {
    replace(path, fill).map_err(|error| cannot_write(path, &error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A link keeps pointing at its file, and the file keeps its permissions.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let draft = draft_in(path.parent().unwrap_or(Path::new("")), fill)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Writes `stem-001.extension`, or the first such name that is free. It never overwrites.
pub fn write_under_new_name(
    folder: &Path,
    stem: &str,
    extension: &str,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<PathBuf, Phrase> {
    let mut draft = draft_in(folder, fill).map_err(|error| cannot_write(folder, &error))?;
    let mut number = 0u64;
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number:03}.{extension}"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => draft = failure.file,
            Err(failure) => return Err(cannot_write(&path, &failure.error)),
        }
    }
}

fn draft_in(folder: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<NamedTempFile> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    // Created like any file: tempfile's own way would leave it readable by its owner alone.
    let draft =
        tempfile::Builder::new().prefix(".overlap-lab-").make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_named_and_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("figure.png");
        fs::write(&path, "old").unwrap();
        let fills_up =
            |out: &mut dyn Write| out.write_all(&[0; 100_000]).and(Err(io::ErrorKind::StorageFull.into()));
        assert!(write_atomically(&path, fills_up).unwrap_err().english.contains("the disk is full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_new_name_never_overwrites() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a-001.png"), "mine").unwrap();
        let path = write_under_new_name(folder.path(), "a", "png", |out| out.write_all(b"new")).unwrap();
        assert_eq!(path, folder.path().join("a-002.png"));
        assert_eq!(fs::read_to_string(folder.path().join("a-001.png")).unwrap(), "mine");
    }
}
