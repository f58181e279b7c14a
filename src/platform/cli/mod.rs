//! The command line. `run` reads the arguments, and hands them to the file of one command.
//!
//! | job | start in | helped by |
//! |---|---|---|
//! | the commands and flags, with their help | `arguments` | `flags` |
//! | the verdict for a pair, or for a file of pairs | `check` | `json`, `remarks` |
//! | a game's level, for any command | `level` | |
//! | pictures and web pages | `render` | `destination` |
//! | a collision test in the user's language | `code` | |
//! | a trial of the user's program | `test` | `marks` |
//! | the faults in a game's log | `replay` | |
//! | the game, and the list of lessons | `jumper`, `lessons` | |
//! | results, warnings and the exit status | `console` | |
//!
//! With no command, the window opens.

mod arguments;
mod check;
mod code;
mod console;
mod destination;
mod flags;
mod json;
mod jumper;
mod lessons;
mod level;
mod marks;
mod remarks;
mod render;
mod replay;
mod test;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;

use crate::diagnose::log::Options;
use crate::lab::{FirstScreen, LogSource, Settings};
use crate::language::{Language, Phrase, phrase};
use crate::lessons::course::Opened;
use crate::lessons::course::{Lesson, named};
use crate::platform::desktop::{self, System};
use crate::platform::files::{Content, holds_a_log, shadow_warning};
use crate::platform::store::Store;
use crate::scene::notation::Reader;
use console::{Console, Failure};
use flags::chosen;

/// Runs the `overlap-lab` program with this process's arguments.
///
/// Call it from the main thread, and only once: it may open the window.
pub fn run() -> ExitCode {
    let settings = Store::of_user().peek::<Settings>();
    let mut console =
        Console::new(settings.value.and_then(|settings| settings.language).unwrap_or_else(desktop::locale));
    // A script that runs a command must never have to wait for a message box.
    if System::has_no_terminal() && arguments::are_for_the_window() {
        System::do_without_a_terminal();
        console.shows_errors_in_a_box = true;
    }
    let matches = arguments::read(console.language).unwrap_or_else(|answer| console.exit_with(&answer));
    let outcome = chosen::<Language>(&matches, "lang").map_err(Failure::from).and_then(|language| {
        console.language = language.unwrap_or(console.language);
        console.warn(settings.trouble);
        dispatch(&matches, language, &mut console)
    });
    console.finish(outcome)
}

/// `language` is the one named on the command line, which overrides a scene's own.
fn dispatch(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    if let (Some(stray), Some(command)) = (matches.get_one::<PathBuf>("scene"), matches.subcommand_name()) {
        let stray = stray.display();
        return Err(phrase!("put the command first: overlap-lab {command} {stray}", command, stray).into());
    }
    let early_flag = ["engine", "rects", "circles", "y-axis"]
        .into_iter()
        .chain(level::FLAGS)
        .find(|flag| matches.contains_id(flag));
    if let (Some(flag), Some(command)) = (early_flag, matches.subcommand_name()) {
        let stray = format!("--{flag} …");
        return Err(phrase!("put the command first: overlap-lab {command} {stray}", command, stray).into());
    }
    match matches.subcommand() {
        Some(("check", matches)) => check::run(matches, console),
        Some(("code", matches)) => code::run(matches, console),
        Some(("render", matches)) => render::run(matches, language, console),
        Some(("replay", matches)) => replay::run(matches, language, console),
        Some(("scene", matches)) => {
            let (content, path) = scene_argument(matches, console)?;
            let mut reader = Reader::default();
            let opened = level::settle(content, &path, &level::request(matches)?, &mut reader)?;
            reader.notes.into_iter().for_each(|note| console.note(note));
            let scene = opened.scene.with_y_axis(chosen(matches, "y-axis")?);
            Ok(console.out.write_all(scene.to_toml().as_bytes())?)
        }
        Some(("test", matches)) => test::run(matches, language, console),
        Some(("jumper", matches)) => jumper::run(matches, language, console),
        Some(("lessons", matches)) => lessons::run(matches, console),
        _ => Ok(desktop::open(first_screen(matches, console)?, language)?),
    }
}

fn first_screen(matches: &ArgMatches, console: &mut Console) -> Result<FirstScreen, Phrase> {
    let is_a_folder = |typed: &&PathBuf| typed.is_dir() && named(&typed.to_string_lossy()).is_none();
    let y_axis = chosen(matches, "y-axis")?;
    let turn = |opened: &mut Opened| opened.scene = opened.scene.clone().with_y_axis(y_axis);
    if let Some(folder) = matches.get_one::<PathBuf>("scene").filter(is_a_folder) {
        level::refuse_flags_for_a_level(matches)?;
        let (mut lesson, warning) = desktop::open_folder(folder)?;
        lesson.scenes.iter_mut().for_each(turn);
        return Ok(FirstScreen::Folder(lesson, warning));
    }
    let is_a_log = |typed: &&PathBuf| named(&typed.to_string_lossy()).is_none() && holds_a_log(typed);
    if let Some(log) = matches.get_one::<PathBuf>("scene").filter(is_a_log) {
        level::refuse_flags_for_a_level(matches)?;
        let options = Options { conventions: remarks::conventions(matches)?, y_axis, ..Options::default() };
        return Ok(FirstScreen::Replay(LogSource::File(log.clone()), Box::new(options)));
    }
    Ok(match scene_argument(matches, console)? {
        (Content::Scene(mut opened), _) => {
            turn(&mut opened);
            FirstScreen::Scene(opened)
        }
        (Content::Level(level), path) => {
            let mut chosen = desktop::guess_at(level, &path, &level::request(matches)?)?;
            turn(&mut chosen.opened);
            FirstScreen::Level(Box::new(chosen))
        }
    })
}

fn scene_argument(matches: &ArgMatches, console: &mut Console) -> Result<(Content, PathBuf), Phrase> {
    let argument = match matches.get_one::<PathBuf>("scene") {
        Some(typed) => {
            console.warn(shadow_warning(typed));
            typed.clone()
        }
        None => Lesson::FIRST.first_preset().name.into(),
    };
    let mut reader = Reader::under(remarks::conventions(matches)?);
    let content = remarks::open_with_no_guess(&argument, &mut reader)?;
    if let Content::Scene(_) = content {
        level::refuse_flags_for_a_level(matches)?;
    }
    console.warn(reader.rounding);
    reader.notes.into_iter().for_each(|note| console.note(note));
    Ok((content, argument))
}
