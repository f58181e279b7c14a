//! What a lab is made from.

use std::path::PathBuf;

use super::chosen_level::ChosenLevel;
use super::effect::Unsaved;
use super::milestones::Milestones;
use super::own_lesson::OwnLesson;
use super::play::GameOptions;
use super::program_source::ProgramSource;
use super::replay_source::LogSource;
use super::settings::Settings;
use crate::diagnose::log::Options;
use crate::diagnose::trial::Fault;
use crate::jumper::Scores;
use crate::language::{Language, Phrase};
use crate::lessons::course::Opened;
use crate::lessons::listings::Exercise;

/// What the window shows first.
#[derive(Clone)]
pub enum FirstScreen {
    Scene(Box<Opened>),
    Level(Box<ChosenLevel>),
    /// With a warning of any scene that could not be read.
    Folder(OwnLesson, Option<Phrase>),
    Game(GameOptions),
    Replay(LogSource, Box<Options>),
    /// From `test --open`: the program that is to answer, and the fault to begin with.
    Trial(ProgramSource, Exercise, Option<Box<Fault>>),
}

/// What the lab is told about the world when it starts.
#[derive(Default)]
pub struct Start {
    /// From `--lang`.
    pub named_language: Option<Language>,
    pub locale: Language,
    pub settings: Settings,
    pub scores: Scores,
    pub milestones: Milestones,
    pub unsaved: Vec<Unsaved>,
    /// What went wrong in reading those.
    pub troubles: Vec<Phrase>,
    /// Where files are suggested to go at first.
    pub folder: PathBuf,
    /// For a game whose seed is not given.
    pub seed: u64,
}
