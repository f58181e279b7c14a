//! The real binary in a real window, on an X server of its own.
//!
//! These need Xvfb, xdotool and xclip: `cargo test --test window -- --ignored --test-threads 1`.
#![cfg(target_os = "linux")]

mod driver;
mod figures;
mod game;
mod image;
mod lessons;
mod panel;
mod replay;
mod tiles;
