//! The main loop, and everything that touches the system. Only this module knows macroquad.

mod autosave;
mod clipboard;
mod events;
mod files;
mod gpu;
mod jobs;
mod main_loop;
mod session;
mod speaker;
mod startup;
#[cfg(target_os = "linux")]
mod waker;
mod watcher;

pub use files::open_folder;
pub use session::locale;
pub use startup::open;
