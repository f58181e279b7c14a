//! Writes that either happen whole or leave the old file as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::cannot_write;
use crate::language::{Phrase, phrase};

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

/// It never overwrites.
pub fn write_new(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Phrase> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let draft = draft_in(folder, fill).map_err(|error| cannot_write(path, &error))?;
    draft.persist_noclobber(path).map(drop).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => {
            let path = path.display();
            phrase!("{path} exists already, and is left as it is; choose another name", path)
        }
        _ => cannot_write(path, &failure.error),
    })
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

/// The file is filled while it has no name, so that an interrupted program leaves nothing behind.
fn draft_in(folder: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<NamedTempFile> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut out = BufWriter::new(tempfile::tempfile_in(folder)?);
    fill(&mut out)?;
    let nameless = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    let mut drafts = tempfile::Builder::new();
    drafts.prefix(".overlap-lab-");
    #[cfg(target_os = "linux")]
    if let Ok(draft) = drafts.make_in(folder, |path| link_to(path, &nameless)) {
        return Ok(draft);
    }
    // Created like any file: tempfile's own way would leave it readable by its owner alone.
    let mut draft = drafts.make_in(folder, |path| File::create_new(path))?;
    (&nameless).rewind()?;
    io::copy(&mut &nameless, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Most Linux disks can name a file without the time that a copy takes.
#[cfg(target_os = "linux")]
fn link_to(path: &Path, nameless: &File) -> io::Result<File> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    let file = nameless.try_clone()?;
    file.sync_all()?;
    linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, path, AtFlags::SYMLINK_FOLLOW)?;
    Ok(file)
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
    fn a_new_file_has_the_permissions_of_any_other() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["ours", "usual"].map(|name| folder.path().join(name));
        write_atomically(&ours, |out| out.write_all(b"new")).unwrap();
        fs::write(&usual, "new").unwrap();
        assert_eq!(fs::metadata(ours).unwrap().permissions(), fs::metadata(usual).unwrap().permissions());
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
