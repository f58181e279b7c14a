//! A running process. It ends, with all that it started, when it is dropped or the lab dies.
//!
//! `unix` does this with a process group, and `windows` with a job object.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{Running, duplicate, line_buffered_pipe};
#[cfg(windows)]
pub use windows::{Running, duplicate, line_buffered_pipe};
