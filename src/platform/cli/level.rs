//! The flags that say how to read a level, and `--level`, which adds one to a command's own shapes.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::console::Console;
use super::flags::flag_value;
use crate::geometry::{Body, YAxis};
use crate::lab::ChosenLevel;
use crate::language::{Phrase, phrase};
use crate::lessons::course::Opened;
use crate::platform::files::{Content, open, shadow_warning, within};
use crate::scene::level::{Request, read_cell_size};
use crate::scene::notation::Reader;

pub const FLAGS: [&str; 4] = ["cell", "solid", "one-way", "layer"];

/// What `--level` gives.
pub struct Surroundings {
    /// At least one.
    pub obstacles: Vec<Body>,
    pub y_axis: YAxis,
}

pub fn request(matches: &ArgMatches) -> Result<Request, Phrase> {
    let all = |flag| Vec::from_iter(matches.get_many::<String>(flag).into_iter().flatten().cloned());
    let list = |flag| matches.contains_id(flag).then(|| all(flag).join(" "));
    Ok(Request {
        cell_size: flag_value(matches, "cell", read_cell_size)?,
        solid: list("solid"),
        one_way: list("one-way"),
        layers: all("layer"),
    })
}

/// For a command that has `Help::level_to_add`. It prints the notes on how the level was read.
pub fn surroundings(matches: &ArgMatches, console: &mut Console) -> Result<Option<Surroundings>, Phrase> {
    let Some(argument) = matches.get_one::<PathBuf>("level") else {
        return refuse_flags_for_a_level(matches).map(|()| None);
    };
    console.warn(shadow_warning(argument));
    let mut reader = Reader::default();
    let Opened { scene, is_a_level, .. } =
        settle(open(argument, &mut reader)?, argument, &request(matches)?, &mut reader)?;
    if !is_a_level {
        refuse_flags_for_a_level(matches)?;
    }
    console.warn(reader.rounding);
    reader.notes.into_iter().for_each(|note| console.note(within(argument, note)));
    let obstacles = scene.bodies.ids().skip(1).map(|id| scene.bodies.body(id).clone()).collect();
    Ok(Some(Surroundings { obstacles, y_axis: scene.y_axis() }))
}

/// The scene, with no guess. The reader takes the notes on a level.
pub fn settle(
    content: Content,
    path: &Path,
    request: &Request,
    reader: &mut Reader,
) -> Result<Opened, Phrase> {
    let level = match content {
        Content::Scene(opened) => return Ok(*opened),
        Content::Level(level) => level,
    };
    let chosen = request
        .settled(&level)
        .and_then(|choices| ChosenLevel::new(level.into(), choices, Some(path.into())));
    let ChosenLevel { level, choices, opened } = chosen.map_err(|cause| within(path, cause))?;
    reader.notes.extend(request.notes(&level, &choices));
    Ok(opened)
}

pub fn refuse_flags_for_a_level(matches: &ArgMatches) -> Result<(), Phrase> {
    match FLAGS.into_iter().find(|flag| matches.contains_id(flag)) {
        Some(flag) => Err(phrase!("--{flag} is for a level's file: rows of text, or a Tiled map", flag)),
        None => Ok(()),
    }
}
