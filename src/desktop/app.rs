//! Everything that the window remembers from frame to frame.

use std::path::PathBuf;
use std::rc::Rc;

use super::autosave::Autosave;
use super::desktop::Desktop;
use super::play::Play;
use super::{GameOptions, Opening};
use crate::editor::{Command, Editor, Input, Tools};
use crate::explain::Analysis;
use crate::jumper::{Scores, TickRate};
use crate::language::{Language, Phrase};
use crate::picture::Theme;
use crate::scene::lessons::{self, ANY_PAIR, LESSONS};
use crate::scene::{Opened, Scene};
use crate::store::{Settings, Store};
use crate::ui::PathDialog;
use crate::views::{Background, Format, Moment, Scale, Style};

/// How long a move takes when played.
const PLAY_SECONDS: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Done(Phrase),
    Trouble(Phrase),
    /// An offer to reopen the scene of the last run.
    LastScene,
}

pub enum Dialog {
    None,
    Help,
    Path(PathDialog),
}

impl Dialog {
    pub fn is_modal(&self) -> bool {
        !matches!(self, Self::None)
    }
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

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Lesson,
    Game,
}

/// What the right-hand side shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Panel,
    Export,
    /// The canvas has the whole width, as for a projector.
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Playback {
    Paused(Moment),
    Playing(f64),
}

impl Playback {
    pub fn moment(self) -> Moment {
        match self {
            Self::Paused(moment) => moment,
            Self::Playing(share) => Moment::At(share),
        }
    }
}

/// A lesson keeps its edits while the app runs.
pub struct Workspace {
    pub editor: Editor,
    /// The scene file that it was opened from or saved to.
    pub path: Option<PathBuf>,
    /// The scene as it was when last seen, to notice edits by.
    seen: Scene,
}

/// A scene, and what `overlap` says about it.
pub struct Answer {
    pub scene: Scene,
    pub analysis: Analysis,
}

pub struct App {
    pub workspaces: Vec<Workspace>,
    /// The lesson that shows, or that the game was entered from.
    pub lesson: usize,
    pub mode: Mode,
    pub play: Play,
    pub settings: Settings,
    /// From `--lang`; it overrides scenes and settings until the user switches.
    pub named_language: Option<Language>,
    pub usual_language: Language,
    pub notice: Option<Notice>,
    pub dialog: Dialog,
    pub side: Side,
    pub export: ExportOptions,
    pub playback: Playback,
    pub last_scene: Option<Scene>,
    pub store: Store,
    pub desktop: Desktop,
    autosave: Autosave,
    answer: Option<Rc<Answer>>,
    time: f64,
}

impl App {
    pub fn new(opening: Opening, named_language: Option<Language>, store: Store) -> Self {
        let (settings, last_scene) = (store.load::<Settings>(), store.load::<Scene>());
        let workspaces = LESSONS.iter().enumerate().map(|(index, lesson)| {
            let editor =
                Editor::new(&lesson.presets[0], if index < ANY_PAIR { Tools::Basic } else { Tools::All });
            Workspace { seen: editor.scene(), editor, path: None }
        });
        let (opened, options) = match opening {
            Opening::Scene(opened) => {
                (Some(*opened), GameOptions { seed: None, rate: TickRate::USUAL, autopilot: None })
            }
            Opening::Game(options) => (None, options),
        };
        let scores = store.load::<Scores>();
        let offer = (last_scene.value.is_some() && opened.is_some()).then_some(Notice::LastScene);
        let mut app = Self {
            workspaces: workspaces.collect(),
            lesson: 0,
            mode: Mode::Game,
            play: Play::new(options, scores.value.unwrap_or_default()),
            answer: None,
            settings: settings.value.unwrap_or_default(),
            named_language,
            usual_language: settings.value.unwrap_or_default().language(),
            notice: settings.trouble.or(scores.trouble).or(last_scene.trouble).map(Notice::Trouble).or(offer),
            dialog: Dialog::None,
            side: Side::Panel,
            export: ExportOptions {
                format: Format::Png,
                scale: Scale::DOUBLE,
                theme: None,
                language: None,
                background: Background::Paper,
            },
            playback: Playback::Paused(Moment::Whole),
            last_scene: last_scene.value,
            autosave: Autosave::new(store.clone()),
            store,
            desktop: Desktop::default(),
            time: 0.0,
        };
        if let Some(opened) = opened {
            app.show(opened);
            app.editor_mut().forget_history();
        }
        app
    }

    /// Opens a scene in the lesson that suits it. Undo brings back what was there.
    pub fn show(&mut self, opened: Opened) {
        self.show_tab(lessons::home_of(&opened.scene));
        let workspace = &mut self.workspaces[self.lesson];
        workspace
            .editor
            .run(opened.preset.map_or(Command::Open(Box::new(opened.scene)), Command::Preset))
            .ok();
        (workspace.seen, workspace.path) = (workspace.editor.scene(), opened.scene_file);
    }

    pub fn show_tab(&mut self, index: usize) {
        self.input(Input::FocusLost);
        self.keep_any_edit();
        self.playback = Playback::Paused(Moment::Whole);
        if index < LESSONS.len() {
            self.play.game.pause();
            (self.mode, self.lesson) = (Mode::Lesson, index);
        } else {
            self.mode = Mode::Game;
            self.close_export();
            self.play.game.scores = self.store.peek().value.unwrap_or(self.play.game.scores);
        }
    }

    pub fn close_export(&mut self) {
        if self.side == Side::Export {
            self.side = Side::Panel;
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.workspaces[self.lesson].editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.workspaces[self.lesson].editor
    }

    pub fn is_dragging(&self) -> bool {
        self.editor().is_dragging() || self.play.is_steered_by_mouse()
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Pace(_) => self.workspaces.iter_mut().for_each(|workspace| workspace.editor.handle(input)),
            _ if self.mode == Mode::Game => self.play.input(input),
            _ => self.editor_mut().handle(input),
        }
    }

    /// The theme and language of the window.
    pub fn style(&self) -> Style {
        let scene = self.editor().scene();
        Style::new(
            scene.theme.unwrap_or(self.settings.theme),
            self.named_language.or(scene.language).unwrap_or(self.usual_language),
        )
    }

    /// The style of the canvas and of what is saved from it, which the Export dialog can override.
    pub fn figure_style(&self) -> Style {
        let (usual, options) = (self.style(), self.export);
        match self.side {
            Side::Panel | Side::Nothing => usual,
            Side::Export => Style {
                background: if options.format == Format::Gif {
                    Background::Paper
                } else {
                    options.background
                },
                ..Style::new(options.theme.unwrap_or(usual.theme), options.language.unwrap_or(usual.language))
            },
        }
    }

    /// Lets time pass: for held keys, playback, and work in the background.
    pub fn advance(&mut self, time: f64) {
        // The window may have slept for any length of time.
        let elapsed = (time - std::mem::replace(&mut self.time, time)).min(0.1);
        self.input(Input::Tick(time));
        if self.mode == Mode::Game {
            self.advance_game(elapsed);
        }
        if let Playback::Playing(share) = &mut self.playback {
            *share = (*share + elapsed / PLAY_SECONDS) % 1.0;
        }
        if !self.editor().is_busy() {
            self.keep_any_edit();
        }
        if let Some(notice) = self.desktop.poll().or_else(|| self.autosave.trouble().map(Notice::Trouble)) {
            self.notice = Some(notice);
        }
    }

    fn keep_any_edit(&mut self) {
        let workspace = &mut self.workspaces[self.lesson];
        let scene = workspace.editor.scene();
        // Browsing the presets is no edit, and must not displace the user's own work.
        if scene != workspace.seen && workspace.editor.preset().is_none_or(|preset| preset.scene() != scene) {
            self.autosave.keep(scene.clone());
        }
        workspace.seen = scene;
    }

    /// While the game shows, the lesson behind it is not asked about again.
    pub fn ask(&mut self) -> Rc<Answer> {
        let scene = self.editor().scene();
        self.answer.take_if(|answer| self.mode == Mode::Lesson || answer.scene != scene);
        self.answer.get_or_insert_with(|| Rc::new(Answer { analysis: Analysis::of(&scene), scene })).clone()
    }

    /// Whether the next frame would differ from the one drawn for `answer`, even with no input.
    pub fn is_moving(&self, answer: &Answer) -> bool {
        let is_playing = match self.mode {
            Mode::Lesson => matches!(self.playback, Playback::Playing(_)) && answer.analysis.sweep.is_some(),
            Mode::Game => self.play.game.is_moving() || !self.play.game.effects.is_empty(),
        };
        is_playing
            || self.editor().has_keys_held()
            || self.desktop.is_working()
            || self.editor().scene() != answer.scene
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.keep_any_edit();
        self.play.game.quit();
        self.carry_out_effects();
    }
}
