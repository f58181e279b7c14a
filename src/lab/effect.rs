//! What the lab asks of the world outside it, and what comes of that.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::chosen_level::ChosenLevel;
use super::dialog::Purpose;
use super::milestones::Milestone;
use super::own_lesson::OwnLesson;
use super::program_source::ProgramSource;
use super::replay_source::LogSource;
use super::settings::Setting;
use crate::diagnose::log::{News, Options};
use crate::diagnose::trial::{MoveQuestion, Report};
use crate::geometry::{Pair, Point};
use crate::jumper::{Cue, Placing, Scores};
use crate::language::Phrase;
use crate::lessons::course::{Lesson, Opened};
use crate::lessons::explain::Analysis;
use crate::lessons::listings::Exercise;
use crate::render::picture::Picture;
use crate::render::views::{Format, Moment, Scale, Style};
use crate::scene::{ProgramAnswer, ProgramMap, Scene};

#[derive(Clone, Debug)]
pub enum Effect {
    CopyText(String),
    CopyPicture(Shot),
    ReadClipboard,
    /// Shows the system's file dialog, if there is one.
    ChooseFile(Purpose, PathBuf),
    /// Finds out what is at a path, which may start with `~`.
    Locate(PathBuf),
    OpenFile(PathBuf),
    OpenFolder(PathBuf),
    SaveScene {
        path: PathBuf,
        scene: Box<Scene>,
        replace: Replace,
    },
    SavePicture(Shot, Destination),
    KeepUnsaved(UnsavedName, Box<Scene>),
    /// The scene has been saved, so no copy of it need be kept.
    ForgetUnsaved(UnsavedName, Box<Scene>),
    ListUnsaved,
    KeepSetting(Setting),
    KeepMilestone(Milestone),
    KeepScore(u32),
    ReadScores,
    Play(Cue),
    /// Tests the file, answers questions with it, and starts again whenever it is saved.
    WatchProgram(ProgramSource, Exercise),
    AskProgram(Pair),
    AskMove(MoveQuestion),
    StopProgram,
    WriteStarter(PathBuf, String),
    /// Reads a log off the window's thread, in place of the one before.
    FollowLog(LogSource, Box<Options>),
    StopLog,
    SaveLog(PathBuf, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done(Phrase),
    Failed(Phrase),
    Pasted(String),
    /// The system's dialog has asked about replacing the file already.
    FileChosen(PathBuf),
    ChoiceCancelled,
    SystemDialogShown,
    NoSystemDialog,
    Located(PathBuf, Found),
    Opened {
        opened: Box<Opened>,
        warning: Option<Phrase>,
    },
    LevelOpened(Box<ChosenLevel>),
    /// With a warning of any scene that could not be read.
    FolderOpened(OwnLesson, Option<Phrase>),
    SceneSaved(PathBuf, Box<Scene>),
    /// Nothing was written, since someone else has changed the file.
    FileChanged(PathBuf),
    /// Why the last edit could not be kept safely, or `None` if it was.
    RiskToUnsaved(Option<Phrase>),
    /// The newest first.
    Unsaved(Vec<Unsaved>),
    /// The table on disk, which another running copy may have changed.
    Scores(Scores),
    Placed(Placing),
    StarterWritten(PathBuf),
    Program(Box<ProgramNews>),
    /// The file that was to be opened is a game's log.
    LogFound(PathBuf),
    Log(LogNews),
}

/// From the log that is being read.
#[derive(Clone, Debug, PartialEq)]
pub enum LogNews {
    Read(Box<News>),
    /// With what became of a game that was run.
    Ended(Option<Phrase>),
    Failed(Phrase),
}

/// From the program that is being watched.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramNews {
    /// Its file has been saved, so all that it has said is void.
    Changed,
    Tried(usize),
    Tested(Report),
    CannotRun(Phrase),
    Answered(ProgramAnswer),
    /// With A's new corner.
    Moved(MoveQuestion, Point),
    NoAnswer(Phrase),
    Mapped(ProgramMap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Nothing,
    File,
    Folder,
    /// Nothing, but a snippet saved there would replace a file beside it.
    Neighbour,
}

/// What a save may overwrite.
#[derive(Clone, Debug, PartialEq)]
pub enum Replace {
    /// The user has agreed.
    Anything,
    Only(Box<Scene>),
}

/// Tells one edited scene from the others of this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnsavedName {
    pub lesson: Lesson,
    pub serial: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub scene: Scene,
    pub age: Duration,
}

/// All that it takes to make a picture of the canvas, on any thread.
#[derive(Clone, Debug)]
pub struct Shot {
    pub subject: ShotOf,
    pub scale: Scale,
    pub format: Format,
}

#[derive(Clone, Debug)]
pub enum ShotOf {
    Figure {
        scene: Box<Scene>,
        analysis: Arc<Analysis>,
        style: Style,
        moment: Moment,
    },
    Game(Picture),
    /// Frames of a log, for a GIF.
    Film(Vec<Scene>, Style),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    File(PathBuf),
    /// A name that is free, starting with this stem.
    NewName(String),
}
