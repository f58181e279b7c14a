//! Everything that can happen to the lab.

use super::effect::Outcome;
use super::figure::FigureMessage;
use super::key::{Key, Modifiers, Stroke};
use super::page::Tab;
use super::settings::Setting;
use crate::jumper::{Speed, TickRate};
use crate::lab::editor::{BasicCommand, Command, Input};
use crate::language::Language;
use crate::lessons::course::{ListDirection, Page};
use crate::lessons::listings::Topic;
use crate::render::views::{Background, Format, Scale};
use crate::scene::level::Change;
use crate::scene::notation::{Convention, Engine};
use crate::scene::{CodeLanguage, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// `time` is when it was read, in seconds.
    Key {
        key: Key,
        stroke: Stroke,
        modifiers: Modifiers,
        time: f64,
    },
    Character(char),
    /// The pointer on the canvas, or the loss of the window's focus.
    Canvas(Input),
    /// All input up to this time has been sent.
    Tick(f64),
    Figure(FigureMessage),

    Edit(Command),
    Caption(String),
    /// Of the selected shape.
    Name(String),
    VertexName(usize, String),
    AddNote,
    AddArrow,
    /// Of the note that is being typed.
    NoteText(String),
    EndGesture,
    Game(GameAction),
    Trial(TrialAction),
    Replay(ReplayAction),
    SaveLog,
    ChooseProgram,
    WriteStarter(CodeLanguage),

    Show(Page),
    /// To the next preset, and on into the next lesson.
    Walk(ListDirection),
    /// By its place in the folder that is open.
    ShowOwnScene(usize),
    ShowTab(Tab),
    ToggleGallery,
    ToggleHelp,
    ToggleExport,
    ToggleWhy,
    /// Between the canvas and the controls.
    SwitchFocus,
    /// Backs out of the innermost thing that is open.
    Escape,
    DismissNotice,
    Set(Setting),
    ChooseForExport(ExportChoice),

    CopyText(String),
    CopyCode(String),
    CopyAndTell(String),
    CopyPair,
    CopyScene,
    CopyPicture,
    Paste,
    ReadPasteAs(Convention),
    AskForEngine,
    ChooseEngine(Option<Engine>),
    /// The panel that shows how a level was read.
    ToggleLevel,
    ChangeLevel(Change),
    QuickSave,
    Open,
    OpenFolder,
    Save,
    /// Saves, and makes a file that hides its answer show it.
    SaveRevealed,
    SaveAs,
    SavePicture,
    TypePath(String),
    EnterPath,
    ListUnsaved,
    /// By its place in the list.
    Reopen(usize),

    Outcome(Outcome),
    /// The window is closing.
    Quit,
}

impl From<FigureMessage> for Message {
    fn from(message: FigureMessage) -> Self {
        Self::Figure(message)
    }
}

impl From<BasicCommand> for Message {
    fn from(command: BasicCommand) -> Self {
        Self::Figure(FigureMessage::Edit(command))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// Presses the button that the keyboard is on, or goes on.
    Confirm,
    PlayOrPause,
    PreviousButton,
    NextButton,
    StepBack,
    StepForward,
    SetSpeed(Speed),
    NextSpeed,
    SetRate(TickRate),
    ToggleOverlay,
    ToggleAutopilot,
    TogglePauseOnMiss,
    ToggleSweep,
    /// Bob's box and that of the chosen thing, or else of the nearest.
    OpenInLab,
    /// Bob's box and this thing's.
    OpenThing(usize),
    OpenLastMiss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportChoice {
    Format(Format),
    Scale(Scale),
    Theme(Theme),
    Language(Language),
    Background(Background),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialAction {
    /// Takes the pair on the canvas to the lesson.
    Begin,
    StepFault(ListDirection),
    ShowFault(usize),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    PlayOrPause,
    Step(ListDirection),
    /// By its place in the log.
    GoTo(u64),
    /// To the newest frame, and on with the game if it is running.
    Follow,
    SetSpeed(f64),
    StepToAFault(ListDirection),
    /// Of the fault with this index.
    OpenStep(usize),
    /// A cure, or else the line to print.
    ShowCode(Option<Topic>),
}
