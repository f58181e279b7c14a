//! The lab, with what carries out its effects.

use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::autosave::Autosave;
use super::clipboard::Clipboard;
use super::files;
use super::follower::Follower;
use super::jobs::Jobs;
use super::speaker::Speaker;
use super::system::Family;
use super::watcher::Watcher;
use crate::jumper::Scores;
use crate::lab::{
    Dialog, Effect, FirstScreen, Lab, Message, Milestone, Milestones, Outcome, Settings, Start,
};
use crate::language::{Language, Phrase};
use crate::platform::store::Store;

pub struct Session {
    pub lab: Lab,
    pub clipboard: Clipboard,
    store: Store,
    autosave: Autosave,
    jobs: Jobs,
    speaker: Speaker,
    watcher: Option<Watcher>,
    follower: Option<Follower>,
    /// Asks for a frame, from any thread.
    pub wake_the_window: fn(),
}

pub fn locale() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}

impl Session {
    pub fn new(first_screen: FirstScreen, named_language: Option<Language>, store: Store) -> Self {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let run = format!("{}-{}", now.as_micros(), std::process::id());
        let (settings, scores) = (store.load::<Settings>(), store.load::<Scores>());
        let milestones = store.load::<Milestones>();
        let troubles = [settings.trouble, scores.trouble, milestones.trouble, store.adopt_last_scene(&run)];
        let start = Start {
            named_language,
            locale: locale(),
            settings: settings.value.unwrap_or_default(),
            scores: scores.value.unwrap_or_default(),
            milestones: milestones.value.unwrap_or_default(),
            unsaved: store.unsaved(),
            troubles: troubles.into_iter().flatten().collect(),
            folder: std::env::current_dir().unwrap_or_default(),
            seed: now.as_nanos() as u64,
        };
        Self {
            lab: Lab::new(first_screen, start),
            clipboard: Clipboard::default(),
            autosave: Autosave::new(store.clone(), run),
            store,
            jobs: Jobs::default(),
            speaker: Speaker::default(),
            watcher: None,
            follower: None,
            wake_the_window: || {},
        }
    }

    pub fn send(&mut self, message: Message) {
        for effect in self.lab.update(message) {
            let outcomes = self.carry_out(effect).unwrap_or_else(|trouble| vec![Outcome::Failed(trouble)]);
            for outcome in outcomes {
                self.send(Message::Outcome(outcome));
            }
        }
    }

    /// Returns the outcomes that are known at once. The others come through `poll`.
    fn carry_out(&mut self, effect: Effect) -> Result<Vec<Outcome>, Phrase> {
        let mut outcomes = Vec::new();
        match effect {
            Effect::CopyText(text) => self.clipboard.copy(text),
            Effect::CopyPicture(shot) => self.jobs.start(self.clipboard.picture_job(shot)?),
            Effect::ReadClipboard => outcomes.push(Outcome::Pasted(self.clipboard.text()?)),
            Effect::ChooseFile(purpose, suggestion) => {
                self.jobs.choose_file(purpose, suggestion);
                outcomes
                    .extend(Family::THIS.always_has_a_file_dialog().then_some(Outcome::SystemDialogShown));
            }
            Effect::Locate(path) => outcomes.push(files::locate(&path)),
            Effect::OpenFile(path) => outcomes.push(files::open(&path)?),
            Effect::OpenFolder(path) => {
                let (lesson, warning) = files::open_folder(&path)?;
                outcomes.push(Outcome::FolderOpened(lesson, warning));
            }
            Effect::SaveScene { path, scene, replace } => {
                outcomes.push(files::save_scene(path, &scene, &replace)?)
            }
            Effect::SavePicture(shot, destination) => {
                self.jobs.start(|| files::save_picture(shot, destination))
            }
            Effect::KeepUnsaved(name, scene) => self.autosave.keep(name, *scene),
            Effect::ForgetUnsaved(name, scene) => self.autosave.forget(name, *scene),
            Effect::ListUnsaved => {
                self.autosave.wait();
                outcomes.push(Outcome::Unsaved(self.store.unsaved()));
            }
            Effect::KeepSetting(setting) => {
                let kept = self.store.update(|stored: Option<Settings>| {
                    let mut settings = stored.unwrap_or_default();
                    settings.apply(setting);
                    settings
                });
                outcomes.extend(kept.trouble.map(Outcome::Failed));
            }
            Effect::KeepMilestone(milestone) => {
                let kept = self.store.update(|stored: Option<Milestones>| {
                    let mut milestones = stored.unwrap_or_default();
                    milestones.add(milestone);
                    milestones
                });
                // A cue that comes back is no loss.
                let is_a_tick = matches!(milestone, Milestone::Task(_));
                outcomes.extend(kept.trouble.filter(|_| is_a_tick).map(Outcome::Failed));
            }
            Effect::KeepScore(score) => {
                let kept = self.store.update(|stored: Option<Scores>| {
                    let mut scores = stored.unwrap_or_default();
                    outcomes.push(Outcome::Placed(scores.enter(score)));
                    scores
                });
                outcomes.extend(kept.value.map(Outcome::Scores));
                outcomes.extend(kept.trouble.map(Outcome::Failed));
            }
            Effect::ReadScores => outcomes.extend(self.store.peek().value.map(Outcome::Scores)),
            Effect::WatchProgram(source, exercise) => {
                self.watcher = Some(Watcher::start(source, exercise, self.wake_the_window))
            }
            Effect::AskProgram(question) => {
                if let Some(watcher) = &self.watcher {
                    watcher.ask(question);
                }
            }
            Effect::AskMove(question) => {
                if let Some(watcher) = &self.watcher {
                    watcher.ask_for_a_move(question);
                }
            }
            Effect::FollowLog(source, options) => {
                self.follower = Some(Follower::start(source, *options, self.wake_the_window))
            }
            Effect::StopLog => self.follower = None,
            Effect::SaveLog(path, text) => self.jobs.start(move || files::save_log(&path, &text)),
            Effect::StopProgram => self.watcher = None,
            Effect::WriteStarter(path, text) => outcomes.push(files::write_starter(path, &text)?),
            Effect::Play(cue) => self.speaker.play(cue),
        }
        Ok(outcomes)
    }

    /// A file opens as a scene or a log, and never runs. A folder, or several files, open as a lesson.
    pub fn open_dropped(&mut self, paths: Vec<PathBuf>) {
        let as_a_lesson = |(lesson, warning)| Outcome::FolderOpened(lesson, warning);
        let outcome = match &paths[..] {
            [] => return,
            [folder] if folder.is_dir() => files::open_folder(folder).map(as_a_lesson),
            [file] => files::open(file),
            [first, ..] => {
                files::open_as_lesson(first.parent().unwrap_or(first), paths.clone()).map(as_a_lesson)
            }
        };
        self.send(Message::Outcome(outcome.unwrap_or_else(Outcome::Failed)));
    }

    /// Returns when all work is on disk and no program runs.
    pub fn close(&mut self) {
        self.send(Message::Quit);
        (self.watcher, self.follower) = (None, None);
        self.jobs = Jobs::default();
        self.autosave.wait();
    }

    /// Tells the lab what has ended in the background.
    pub fn poll(&mut self, is_copy_key_down: bool) {
        if !matches!(self.lab.dialog(), Some(Dialog::Path(_))) {
            self.jobs.forget_dialog();
        }
        // macroquad's own UI blanks the clipboard on every frame that Ctrl+C or Ctrl+X is down.
        let not_copied = if is_copy_key_down { None } else { self.clipboard.flush().err() };
        let troubles = not_copied.map(Outcome::Failed).into_iter().chain(self.autosave.news());
        let news = self.watcher.as_ref().map(Watcher::news).unwrap_or_default();
        let news = news.into_iter().map(|news| Outcome::Program(Box::new(news)));
        let frames = self.follower.as_ref().map(Follower::news).unwrap_or_default();
        for outcome in
            news.chain(frames.into_iter().map(Outcome::Log)).chain(troubles).chain(self.jobs.finished())
        {
            self.send(Message::Outcome(outcome));
        }
    }

    pub fn is_working(&self) -> bool {
        self.jobs.is_working() || self.autosave.is_working() || self.clipboard.is_waiting()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}

#[cfg(test)]
mod tests;
