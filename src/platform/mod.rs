//! All that touches the world outside: the window, the terminal, files, other programs and web pages.
//!
//! | folder | holds |
//! |---|---|
//! | `desktop` | the main loop; it carries out the lab's effects, and alone knows macroquad |
//! | `ui` | the window's controls, in egui |
//! | `cli` | the command line |
//! | `web` | the live figure in a page |
//! | `course` | all the lessons as one page |
//! | `programs` | runs a user's program with their own toolchain |
//! | `logs` | follows a game's log from a file, a pipe or the running game |
//! | `store` | settings, scores and unsaved scenes on disk |
//! | `files` | opens scenes, saves pictures, and writes so that nothing is lost |

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod course;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod logs;
#[cfg(not(target_arch = "wasm32"))]
pub mod programs;
#[cfg(not(target_arch = "wasm32"))]
pub mod store;
#[cfg(not(target_arch = "wasm32"))]
pub mod ui;
#[cfg(any(target_arch = "wasm32", test))]
mod web;
