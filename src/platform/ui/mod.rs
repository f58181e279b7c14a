//! The window's controls, laid out by egui. They read the lab, and return messages.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | input in, messages and a frame out | `interface` | `router`, `memory`, `platform` |
//! | one frame's layout; read this first | `controls` | |
//! | the bars | `top_bar`, `scene_bar` | `main_menu` |
//! | the canvas | `canvas` | `heading`, `key_cue`, `notes`, `notice`, `painter` |
//! | the chosen shape | `shape_bar` | `shape_menu`, `tile_map`, `beside` |
//! | the side panel | `panel` | `why`, `code`, `paste`, `scenery`, `trial`, `export`, `level` |
//! | a game's log | `replay_bar`, `replay_panel` | |
//! | the other screens | `gallery`, `game` | `help`, `engine`, `path`, `unsaved` |
//! | small parts | `widgets` | `menu`, `field`, `style` |

mod beside;
mod canvas;
mod code;
mod controls;
mod engine;
mod export;
mod field;
mod gallery;
mod game;
mod heading;
mod help;
mod interface;
mod key_cue;
mod level;
mod main_menu;
mod memory;
mod menu;
mod notes;
mod notice;
mod painter;
mod panel;
mod paste;
mod path;
mod platform;
mod replay_bar;
mod replay_panel;
mod router;
mod scene_bar;
mod scenery;
mod shape_bar;
mod shape_menu;
mod style;
#[cfg(test)]
mod tests;
mod tile_map;
mod top_bar;
mod trial;
mod unsaved;
mod why;
mod widgets;

pub use interface::Interface;
pub use platform::{Event, Frame, Received, Screen, Stamped};
