//! What a path says about its file.

use std::fs;
use std::path::Path;

use crate::lab::ProgramLanguage;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// In a language that the lab can run.
pub fn is_source_code(path: &Path) -> bool {
    ProgramLanguage::of_file(path).is_ok()
}

/// By its name, as with the `._a.toml` that macOS leaves beside `a.toml`, or by Windows' mark.
pub fn is_hidden(path: &Path) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
        if fs::metadata(path).is_ok_and(|file| file.file_attributes() & FILE_ATTRIBUTE_HIDDEN != 0) {
            return true;
        }
    }
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The same for every path that leads to one file.
#[derive(PartialEq, Eq, Hash)]
pub struct FileIdentity {
    #[cfg(unix)]
    device_and_inode: [u64; 2],
    /// It tells hard links apart. That loses nothing, since a write replaces only its own name.
    #[cfg(not(unix))]
    real_path: std::path::PathBuf,
}

impl FileIdentity {
    /// `None` if nothing is there.
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        let file = fs::metadata(path).ok()?;
        Some(Self { device_and_inode: [file.dev(), file.ino()] })
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path) -> Option<Self> {
        Some(Self { real_path: fs::canonicalize(path).ok()? })
    }
}
