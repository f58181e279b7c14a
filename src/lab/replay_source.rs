//! Where a game's log comes from.

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum LogSource {
    File(PathBuf),
    StandardInput,
    /// A game to run, with its arguments.
    Command(OsString, Vec<OsString>),
}
