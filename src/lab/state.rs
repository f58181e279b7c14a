//! Everything that the lab remembers, and what the panel and the canvas may read of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::chosen_level::ChosenLevel;
use super::dialog::Dialog;
use super::effect::{Effect, Unsaved};
use super::figure::{FigureState, Preferences, Room, TaskProgress};
use super::left_scenes::LeftScenes;
use super::milestones::Milestones;
use super::own_lesson::OwnLesson;
use super::page::{SidePanel, Tab};
use super::play::{GameOptions, Play};
use super::replay::Replay;
use super::settings::{Settings, Why};
use super::start::{FirstScreen, Start};
use super::trial::{Trial, example_of};
use super::workspace::Workspace;
use crate::lab::editor::{Command, Editor};
use crate::language::{Language, Phrase};
use crate::lessons::course::{Lesson, Opened, Page};
use crate::lessons::explain::Analysis;
use crate::render::views::{Background, Figure, Format, Moment, Scale, Style};
use crate::scene::{Look, Scene, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Done(Phrase),
    Trouble(Phrase),
    /// An offer to reopen the work of an earlier run.
    Unsaved,
}

/// The choices of the Export dialog. `None` is "as on the canvas".
#[derive(Clone, Copy)]
pub struct ExportOptions {
    pub format: Format,
    pub scale: Scale,
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub background: Background,
}

pub struct Lab {
    /// In the order of `Lesson::ALL`.
    pub(super) workspaces: Vec<Workspace>,
    pub(super) page: Page,
    /// The lesson that shows, or that the game was entered from.
    pub(super) lesson: Lesson,
    pub(super) own_lesson: Option<OwnLesson>,
    pub(super) left_scenes: LeftScenes,
    pub(super) game_task: TaskProgress,
    pub(super) milestones: Milestones,
    /// The answer was hidden by hand when the last scene was left.
    pub(super) is_predicting: bool,
    pub(super) play: Play,
    pub(super) trial: Option<Trial>,
    pub(super) replay: Option<Replay>,
    /// What the scene of the log's frame was made from: the replay's revision, the language, and whether it is being exported.
    pub(super) frame_shown: Option<(u64, Language, bool)>,
    pub(super) settings: Settings,
    /// It overrides scenes and settings until the user switches.
    pub(super) named_language: Option<Language>,
    pub(super) locale: Language,
    pub(super) notice: Option<Notice>,
    pub(super) dialog: Option<Dialog>,
    pub(super) is_exporting: bool,
    pub(super) is_showing_level: bool,
    pub(super) tab: Tab,
    pub(super) export: ExportOptions,
    pub(super) unsaved: Vec<Unsaved>,
    pub(super) risk_to_unsaved: Option<Phrase>,
    /// The lesson, and the revision of its scene, that was last checked for unsaved work.
    pub(super) last_checked: Option<(Lesson, u64)>,
    /// Where the last file was opened or saved.
    pub(super) folder: PathBuf,
    /// Every file that has been opened, so that no other scene is offered its name.
    pub(super) opened_files: Vec<PathBuf>,
    /// Of the last tick, in seconds.
    pub(super) time: f64,
    /// The last key moves a shape, so the character that it types must be ignored.
    pub(super) last_key_moves: bool,
    pub(super) effects: Vec<Effect>,
}

impl Lab {
    pub fn new(first_screen: FirstScreen, start: Start) -> Self {
        let mut workspaces = Vec::from(Lesson::ALL.map(FigureState::of_lesson).map(Workspace::of));
        let (mut lesson, mut page, mut game) = (Lesson::FIRST, Page::Game, GameOptions::default());
        let (mut folder, mut opened_files) = (start.folder, Vec::new());
        let (mut trial, mut effects) = (None, Vec::new());
        let (mut own_lesson, mut troubles) = (None, start.troubles);
        let (mut first, mut level, mut log) = (None, None, None);
        match first_screen {
            FirstScreen::Trial(source, exercise, fault) => {
                (lesson, page) = (Lesson::YourCode, Page::Lesson(Lesson::YourCode));
                let opened = fault.map_or_else(|| example_of(exercise), |fault| Opened::of(fault.scene()));
                workspaces[lesson as usize].figure.editor.run(Command::Open(Box::new(opened))).ok();
                trial = Some(Trial::start(source.within(&folder), exercise, &mut effects));
            }
            FirstScreen::Game(options) => game = options,
            FirstScreen::Replay(source, options) => log = Some((source, *options)),
            FirstScreen::Folder(folder, warning) => {
                first = folder.scenes.first().cloned().map(Box::new);
                opened_files.extend(folder.scenes.iter().filter_map(|opened| opened.file.clone()));
                troubles.extend(warning);
                own_lesson = Some(folder);
            }
            FirstScreen::Scene(opened) => first = Some(opened),
            FirstScreen::Level(mut chosen) => {
                chosen.opened.file = chosen.opened.file.map(|file| folder.join(file));
                (first, level) = (Some(Box::new(chosen.opened.clone())), Some(*chosen));
            }
        }
        if let Some(mut opened) = first {
            lesson = opened.lesson();
            page = Page::Lesson(lesson);
            opened.file = opened.file.map(|file| folder.join(file));
            if let Some(file) = &opened.file {
                folder = file.parent().map_or(folder, Into::into);
                opened_files.push(file.clone());
            }
            workspaces[lesson as usize].figure = FigureState::of(*opened);
        }
        let offer = (!start.unsaved.is_empty() && page != Page::Game).then_some(Notice::Unsaved);
        // A trial's report is in the panel.
        let why = if trial.is_some() { Why::Open } else { start.settings.why };
        let mut lab = Self {
            workspaces,
            page,
            lesson,
            own_lesson,
            left_scenes: LeftScenes::default(),
            game_task: TaskProgress::default(),
            milestones: start.milestones,
            is_predicting: false,
            play: Play::new(game, start.seed, start.scores),
            settings: Settings { why, ..start.settings },
            named_language: start.named_language,
            locale: start.locale,
            notice: troubles.into_iter().reduce(Phrase::above).map(Notice::Trouble).or(offer),
            dialog: None,
            trial,
            replay: None,
            frame_shown: None,
            is_exporting: false,
            is_showing_level: false,
            tab: Tab::Why,
            export: ExportOptions {
                format: Format::Png,
                scale: Scale::DOUBLE,
                theme: None,
                language: None,
                background: Background::Paper,
            },
            unsaved: start.unsaved,
            risk_to_unsaved: None,
            last_checked: None,
            folder,
            opened_files,
            time: 0.0,
            last_key_moves: false,
            effects,
        };
        if let Some(level) = level {
            lab.workspace_mut().set_level(level);
            lab.is_showing_level = true;
        }
        if let Some((source, options)) = log {
            lab.follow_log(source, options);
        }
        lab.refresh_figure();
        lab
    }

    /// Tells the figure what it needs to know of the rest of the window.
    pub(super) fn refresh_figure(&mut self) {
        let mut preferences = self.preferences();
        if self.is_exporting {
            preferences.forced_language = self.export.language.or(self.named_language);
        }
        self.figure_mut().preferences = preferences;
        self.show_the_frame();
        self.figure_mut().refresh();
        self.consult_program();
    }

    fn preferences(&self) -> Preferences {
        let settings = Settings { language: self.settings.language.or(Some(self.locale)), ..self.settings };
        let look = if settings.why == Why::Open { Look::Full } else { Look::Plain };
        // A frame of a log has no working to show.
        let look = Some(look).filter(|_| self.lesson != Lesson::YourGame);
        Preferences { settings, forced_language: self.named_language, look }
    }

    /// Of the lesson that shows.
    pub fn figure_state(&self) -> &FigureState {
        &self.workspace().figure
    }

    pub(super) fn figure_mut(&mut self) -> &mut FigureState {
        &mut self.workspace_mut().figure
    }

    pub fn scene(&self) -> &Scene {
        self.figure_state().scene()
    }

    pub fn analysis(&self) -> &Arc<Analysis> {
        self.figure_state().analysis()
    }

    /// The scene as the canvas shows it.
    pub fn figure(&self) -> Figure<'_> {
        let figure = self.figure_state().figure();
        let moment = if self.is_exporting { Moment::Whole } else { figure.moment };
        Figure { moment, style: self.figure_style(), ..figure }
    }

    pub fn editor(&self) -> &Editor {
        &self.figure_state().editor
    }

    pub(super) fn editor_mut(&mut self) -> &mut Editor {
        &mut self.figure_mut().editor
    }

    pub(super) fn workspace(&self) -> &Workspace {
        &self.workspaces[self.lesson as usize]
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        &mut self.workspaces[self.lesson as usize]
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn own_lesson(&self) -> Option<&OwnLesson> {
        self.own_lesson.as_ref()
    }

    /// `None` unless one of its scenes is showing.
    pub fn place_in_own_lesson(&self) -> Option<usize> {
        let lesson = self.own_lesson().filter(|_| self.page != Page::Game)?;
        // "Save as" may have made it another of the lesson's scenes, or a file outside it.
        let by_source = lesson.place_of(self.workspace().source_path()?);
        by_source.or_else(|| lesson.place_of(self.editor().origin()?.file.as_deref()?))
    }

    /// The level that the document came from.
    pub fn level(&self) -> Option<&ChosenLevel> {
        self.workspace().level().filter(|_| self.page != Page::Game)
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }

    pub fn room(&self) -> Option<&Room> {
        self.figure_state().room().filter(|_| self.page != Page::Game)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn milestones(&self) -> &Milestones {
        &self.milestones
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn side(&self) -> SidePanel {
        match self.settings.why {
            _ if self.is_exporting => SidePanel::Export,
            _ if self.is_showing_level && self.level().is_some() => SidePanel::Level,
            Why::Open => SidePanel::Why,
            Why::Closed => SidePanel::Nothing,
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn export_options(&self) -> ExportOptions {
        self.export
    }

    /// The newest first.
    pub fn unsaved(&self) -> &[Unsaved] {
        &self.unsaved
    }

    /// Why edits are not being kept safely, if they are not.
    pub fn risk_to_unsaved(&self) -> Option<&Phrase> {
        self.risk_to_unsaved.as_ref()
    }

    /// The theme and language of the window.
    pub fn style(&self) -> Style {
        self.preferences().style_of(self.scene())
    }

    /// The style of the canvas and of what is saved from it, which the Export dialog can override.
    pub fn figure_style(&self) -> Style {
        let (usual, options) = (self.style(), self.export);
        match self.side() {
            SidePanel::Why | SidePanel::Level | SidePanel::Nothing => usual,
            SidePanel::Export => Style {
                background: if options.format == Format::Gif {
                    Background::Paper
                } else {
                    options.background
                },
                ..Style::new(options.theme.unwrap_or(usual.theme), options.language.unwrap_or(usual.language))
            },
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.editor().is_dragging() || self.play.is_steered_by_mouse()
    }

    /// Whether time alone would change the next frame.
    pub fn is_moving(&self) -> bool {
        let is_replaying = self.replay().is_some_and(Replay::is_moving);
        if self.page == Page::Game {
            self.play.game.is_moving()
        } else {
            self.figure_state().is_moving() || is_replaying
        }
    }
}
