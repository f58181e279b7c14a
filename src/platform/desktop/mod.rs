//! The window, and everything that it asks of the system. Only this module knows macroquad.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | opening the window | `startup` | `system`, `icon` |
//! | an error, when there is no terminal | `error_box` | |
//! | each frame: read the input, update the lab, draw it | `main_loop` | `input`, `gpu` |
//! | carrying out the lab's effects | `session` | `files`, `clipboard`, `speaker` |
//! | slow work, on other threads | `jobs`, `autosave`, `watcher`, `follower` | |

mod autosave;
mod clipboard;
mod error_box;
mod files;
mod follower;
mod gpu;
mod icon;
mod input;
mod jobs;
mod main_loop;
mod session;
mod speaker;
mod startup;
mod system;
mod watcher;

pub use error_box::show_error_box;
pub use files::{guess_at, open_folder};
pub use session::locale;
pub use startup::open;
pub use system::System;
