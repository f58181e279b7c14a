//! The one way in which the lab changes.

use super::dialog::{Asker, Dialog, Purpose};
use super::effect::{Effect, Outcome};
use super::figure::{FigureMessage, TaskState};
use super::message::Message;
use super::milestones::Milestone;
use super::page::SidePanel;
use super::settings::{Setting, Why};
use super::state::{Lab, Notice};
use crate::lab::editor::{BasicCommand, Command, Input};
use crate::language::{Phrase, excerpt, phrase};
use crate::lessons::course::{Lesson, Opened, Page};
use crate::scene::LONGEST_FRAME;

impl Lab {
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        if let Err(trouble) = self.handle(message) {
            match &mut self.dialog {
                Some(Dialog::Path(prompt)) => prompt.trouble = Some(trouble),
                _ => self.notice = Some(Notice::Trouble(trouble)),
            }
        }
        self.pass_on_game_effects();
        self.refresh_figure();
        if !self.editor().is_busy() {
            self.keep_unsaved_work();
        }
        std::mem::take(&mut self.effects)
    }

    pub(super) fn handle(&mut self, message: Message) -> Result<(), Phrase> {
        let is_in_game = self.page == Page::Game;
        match message {
            Message::Key { key, stroke, modifiers, time } => self.key(key, stroke, modifiers, time)?,
            Message::Character(character) => self.character(character)?,
            Message::Canvas(input) => self.canvas(input),
            Message::Tick(time) => self.tick(time),
            Message::Figure(size @ FigureMessage::PageSize(_)) => self.figure_mut().update(size),

            Message::Edit(_)
            | Message::Figure(_)
            | Message::Caption(_)
            | Message::Name(_)
            | Message::VertexName(..)
            | Message::AddNote
            | Message::AddArrow
            | Message::NoteText(_)
            | Message::Paste
                if is_in_game => {}
            Message::ToggleExport | Message::Save | Message::SaveRevealed | Message::SaveAs if is_in_game => {
                return Err(phrase!(
                    "The game is not a scene. F12 saves a picture of it, and L opens its boxes in the lab."
                ));
            }
            Message::Edit(command) => self.edit(command)?,
            Message::Figure(FigureMessage::Edit(command)) => self.edit_basic(command),
            Message::Figure(message) => self.figure_mut().update(message),
            Message::Set(setting) => self.set(setting),
            Message::Caption(text) => self.editor_mut().type_caption(text)?,
            Message::Name(name) => self.editor_mut().type_name(&name)?,
            Message::AddNote => self.editor_mut().add_note()?,
            Message::AddArrow => self.editor_mut().add_arrow()?,
            Message::VertexName(index, name) => self.editor_mut().type_vertex_name(index, &name)?,
            Message::NoteText(text) => self.editor_mut().type_note(text)?,
            Message::EndGesture => self.editor_mut().finish_gesture(),
            Message::Game(action) => self.act_in_game(action),
            Message::Trial(action) => self.act_in_trial(action),
            Message::Replay(action) => self.act_in_replay(action),
            Message::SaveLog => self.ask_for_path(Purpose::Log),
            Message::ChooseProgram => self.ask_for_path(Purpose::Program),
            Message::WriteStarter(language) => self.ask_for_path(Purpose::Starter(language)),

            Message::Show(page) => self.keeping_the_answer_hidden(|lab| lab.show_built_in(page)),
            Message::Walk(way) => self.keeping_the_answer_hidden(|lab| lab.walk(way)),
            Message::ShowOwnScene(index) => self.keeping_the_answer_hidden(|lab| lab.show_own_scene(index)),
            Message::ShowTab(tab) => self.tab = tab,
            Message::ToggleHelp if self.dialog.is_some() => self.dialog = None,
            Message::ToggleHelp => self.open_dialog(Dialog::Help),
            Message::ToggleGallery if self.dialog.is_some() => self.dialog = None,
            Message::ToggleGallery => self.open_dialog(Dialog::Gallery),
            Message::ToggleExport => self.is_exporting = !self.is_exporting,
            // Those cover the panel, so then the user can only mean to see it.
            Message::ToggleWhy if matches!(self.side(), SidePanel::Export | SidePanel::Level) => {
                self.open_why()
            }
            Message::ToggleWhy => self.set(Setting::Why(self.settings.why.toggled())),
            Message::SwitchFocus => self.editor_mut().choose_the_selected_shape(),
            Message::Escape => self.escape(),
            Message::DismissNotice => self.notice = None,
            Message::ChooseForExport(choice) => self.choose_for_export(choice),

            Message::CopyText(text) => self.effects.push(Effect::CopyText(text)),
            Message::CopyCode(text) => {
                self.notice = Some(Notice::Done(phrase!("Copied the code")));
                self.effects.push(Effect::CopyText(text));
            }
            Message::CopyAndTell(text) => self.copy(text),
            Message::CopyPair => self.copy(self.scene().bodies.to_string()),
            Message::CopyScene => self.copy(self.scene().to_toml()),
            Message::CopyPicture => self.copy_picture(),
            Message::Paste => self.effects.push(Effect::ReadClipboard),
            Message::ReadPasteAs(choice) => self.read_paste_as(choice)?,
            Message::AskForEngine => self.open_dialog(Dialog::Engine),
            Message::ChooseEngine(engine) => self.choose_engine(engine)?,
            Message::ToggleLevel => {
                (self.is_showing_level, self.is_exporting) = (self.side() != SidePanel::Level, false)
            }
            Message::ChangeLevel(change) => self.change_level(change)?,
            Message::QuickSave => self.quick_save(),
            Message::Open => self.ask_for_path(Purpose::Open),
            Message::OpenFolder => self.ask_for_path(Purpose::OpenFolder),
            Message::Save => self.save(),
            Message::SaveRevealed => self.save_revealed(),
            Message::SaveAs => self.ask_for_path(Purpose::Save),
            Message::SavePicture => self.ask_for_path(Purpose::Export),
            Message::TypePath(text) => self.type_path(text),
            Message::EnterPath => self.enter_path()?,
            Message::ListUnsaved => self.list_unsaved(),
            Message::Reopen(index) => self.reopen(index),

            Message::Outcome(outcome) => self.take(outcome)?,
            Message::Quit => {
                self.editor_mut().finish_gesture();
                self.play.game.quit();
            }
        }
        Ok(())
    }

    fn take(&mut self, outcome: Outcome) -> Result<(), Phrase> {
        match outcome {
            Outcome::Done(news) => self.notice = Some(Notice::Done(news)),
            Outcome::Failed(trouble) => return Err(trouble),
            Outcome::Pasted(text) => self.paste(text)?,
            Outcome::FileChosen(path) => self.file_chosen(path),
            Outcome::ChoiceCancelled => self.choice_cancelled(),
            Outcome::SystemDialogShown => self.let_ask(Asker::System),
            Outcome::NoSystemDialog => self.let_ask(Asker::Lab),
            Outcome::Located(path, found) => self.located(path, found)?,
            Outcome::Opened { opened, warning } => self.file_opened(*opened, warning),
            Outcome::LevelOpened(level) => self.level_opened(*level),
            Outcome::FolderOpened(lesson, warning) => self.folder_opened(lesson, warning),
            Outcome::SceneSaved(path, scene) => self.scene_saved(path, *scene),
            Outcome::FileChanged(path) => return Err(self.file_changed(path)),
            Outcome::RiskToUnsaved(risk) => self.warn_of(risk),
            Outcome::Unsaved(unsaved) => self.unsaved = unsaved,
            Outcome::Scores(scores) => self.play.game.scores = scores,
            Outcome::StarterWritten(path) => {
                let shown = path.display();
                let news = phrase!("Wrote {shown}. Put your function in it, and save.", shown);
                self.start_trial(path.clone());
                self.notice = Some(Notice::Done(news));
            }
            Outcome::Program(news) => {
                if let Some(trial) = &mut self.trial {
                    trial.hear(*news);
                }
            }
            Outcome::LogFound(path) => self.log_found(path),
            Outcome::Log(news) => {
                self.replay.iter_mut().zip([news]).for_each(|(replay, news)| replay.hear(news))
            }
            Outcome::Placed(placing) => self.play.announce(placing),
        }
        Ok(())
    }

    pub(super) fn canvas(&mut self, input: Input) {
        if self.dialog.is_some() && input != Input::FocusLost {
            return;
        }
        match self.page {
            Page::Lesson(_) => self.figure_mut().update(FigureMessage::Input(input)),
            Page::Game => self.play.input(input),
        }
        if let Some(limit) = self.editor_mut().take_limit_met() {
            self.notice = Some(Notice::Trouble(limit));
        }
    }

    fn tick(&mut self, time: f64) {
        if self.page == Page::Game {
            self.play.advance((time - self.time).clamp(0.0, LONGEST_FRAME));
            self.game_task.observe(0, !self.play.game.world.misses.is_empty());
        } else {
            self.figure_mut().update(FigureMessage::Input(Input::Tick(time)));
        }
        if let Some(replay) = self.replay.as_mut().filter(|_| self.page == Page::Lesson(Lesson::YourGame)) {
            replay.advance((time - self.time).clamp(0.0, LONGEST_FRAME));
        }
        self.time = time;
        if self.task_state() == TaskState::Done {
            self.reach(Milestone::Task(self.page));
        }
    }

    pub(super) fn edit(&mut self, command: Command) -> Result<(), Phrase> {
        // A command may replace the scene in the middle of a gesture.
        self.keep_unsaved_work();
        // The news of a snap says whether the shapes touch, which would give a hidden answer away.
        let would_tell = command == Command::Snap && self.is_answer_hidden();
        let news = self.figure_mut().edit(|editor| editor.run(command))?;
        self.notice = news.filter(|_| !would_tell).map(Notice::Done);
        Ok(())
    }

    pub(super) fn edit_basic(&mut self, command: BasicCommand) {
        self.keep_unsaved_work();
        self.figure_mut().update(FigureMessage::Edit(command));
        self.notice = None;
    }

    /// Opens a scene in the lesson that suits it. Undo brings back what was there.
    pub(super) fn open(&mut self, opened: Opened) {
        self.dialog = None;
        self.show(Page::Lesson(opened.lesson()));
        self.edit(Command::Open(Box::new(opened))).ok();
    }

    pub(super) fn show(&mut self, page: Page) {
        self.dialog.take_if(|dialog| *dialog == Dialog::Gallery);
        self.canvas(Input::FocusLost);
        self.keep_unsaved_work();
        let was_showing = std::mem::replace(&mut self.page, page) == page;
        match page {
            Page::Lesson(lesson) => {
                self.play.game.pause();
                self.lesson = lesson;
                self.workspaces[lesson as usize].figure.enter(self.time, was_showing);
            }
            Page::Game => {
                self.is_exporting = false;
                self.effects.push(Effect::ReadScores);
            }
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.canvas(Input::FocusLost);
        self.dialog = Some(dialog);
    }

    pub(super) fn open_why(&mut self) {
        (self.is_exporting, self.is_showing_level) = (false, false);
        self.set(Setting::Why(Why::Open));
    }

    pub(super) fn reach(&mut self, milestone: Milestone) {
        if !self.milestones.has(milestone) {
            self.milestones.add(milestone);
            self.effects.push(Effect::KeepMilestone(milestone));
        }
    }

    fn escape(&mut self) {
        if self.dialog.take().is_none() {
            (self.is_exporting, self.is_showing_level) = (false, false);
            self.editor_mut().choose_nothing();
            self.play.game.pause();
        }
    }

    /// The change holds for this run even if it cannot be kept.
    pub(super) fn set(&mut self, setting: Setting) {
        self.named_language.take_if(|_| matches!(setting, Setting::Language(_)));
        self.figure_mut().update(FigureMessage::Set(setting));
        self.settings.apply(setting);
        self.effects.push(Effect::KeepSetting(setting));
    }

    fn copy(&mut self, text: String) {
        let shown = excerpt(&text);
        self.notice = Some(Notice::Done(phrase!("Copied: {shown}", shown)));
        self.effects.push(Effect::CopyText(text));
    }
}
