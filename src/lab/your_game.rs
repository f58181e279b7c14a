//! The lesson in which a game's log is replayed. Each frame is handed to the editor as a scene.

use std::path::PathBuf;

use super::effect::{Effect, ShotOf};
use super::message::ReplayAction;
use super::milestones::Milestone;
use super::page::Tab;
use super::replay::Replay;
use super::replay_source::LogSource;
use super::state::{Lab, Notice};
use crate::diagnose::log::{Options, View, caption};
use crate::language::{Language, phrase};
use crate::lessons::course::{Lesson, Opened, Page};
use crate::scene::Scene;
use crate::scene::notation::Conventions;

pub(super) const PAGE: Page = Page::Lesson(Lesson::YourGame);
/// What a picture of a frame is called.
const STEM: &str = "replay";

impl Lab {
    /// `None` unless its lesson is showing.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|_| self.page == PAGE)
    }

    /// Only the user's own choice may lead here, since a command is run.
    pub(super) fn follow_log(&mut self, source: LogSource, options: Options) {
        self.begin_replay(Replay::of(Some(source.clone()), options.clone()));
        self.effects.push(Effect::FollowLog(source, Box::new(options)));
    }

    pub(super) fn log_found(&mut self, path: PathBuf) {
        self.follow_log(LogSource::File(path), self.options_for_a_log());
    }

    pub(super) fn paste_log(&mut self, text: &str) {
        self.begin_replay(Replay::of_text(text, self.options_for_a_log()));
        self.effects.push(Effect::StopLog);
    }

    fn options_for_a_log(&self) -> Options {
        Options {
            conventions: Conventions { engine: self.settings.engine, ..Conventions::default() },
            ..Options::default()
        }
    }

    fn begin_replay(&mut self, replay: Replay) {
        (self.replay, self.frame_shown, self.dialog, self.tab) = (Some(replay), None, None, Tab::Why);
        self.show(PAGE);
        self.open_why();
    }

    pub(super) fn act_in_replay(&mut self, action: ReplayAction) {
        let Some(replay) = self.replay.as_mut().filter(|_| self.page == PAGE) else { return };
        match action {
            ReplayAction::PlayOrPause => replay.play_or_pause(),
            ReplayAction::Step(way) => replay.step(way),
            ReplayAction::GoTo(place) => replay.go_to(place),
            ReplayAction::Follow => replay.follow(),
            ReplayAction::SetSpeed(speed) => replay.speed = speed,
            ReplayAction::StepToAFault(way) => {
                replay.step_to_a_fault(way);
                self.tab = Tab::Why;
                self.open_why();
            }
            ReplayAction::ShowCode(cure) => {
                (replay.cure, self.tab) = (cure, Tab::Code);
                self.open_why();
            }
            ReplayAction::OpenStep(index) => {
                if let Some(fault) = replay.log.faults().get(index) {
                    let step = Opened::of(fault.step.clone());
                    self.open(step);
                    self.notice =
                        Some(Notice::Done(phrase!("The log is still there, under Lessons → Your game.")));
                }
            }
        }
    }

    pub(super) fn save_log(&mut self, path: PathBuf) {
        self.dialog = None;
        self.effects.extend(self.replay.as_ref().map(|replay| Effect::SaveLog(path, replay.log.text())));
    }

    /// Puts the present frame on the canvas, if it is not there yet.
    pub(super) fn show_the_frame(&mut self) {
        if self.page != PAGE {
            return;
        }
        let (language, is_exporting) = (self.figure_style().language, self.is_exporting);
        let replay = self.replay.get_or_insert_with(Replay::of_the_lesson);
        let (wanted, editor) =
            ((replay.revision, language, is_exporting), &self.workspaces[self.lesson as usize].figure.editor);
        // Choosing the preset brings back the lesson's still picture, which is only for the gallery.
        let is_the_still =
            editor.origin().is_some_and(|origin| origin.preset.is_some() && origin.stem != STEM);
        if self.frame_shown == Some(wanted) && !is_the_still || editor.is_dragging() {
            return;
        }
        let users_view =
            editor.scene().view.map(View).filter(|_| self.frame_shown.is_some() && !is_the_still);
        let Some(scene) = frame_of(replay, users_view, language, is_exporting) else { return };
        let has_found_a_fault = replay.fault().is_some() && !replay.is_playing();
        let preset = replay.is_the_lessons_own.then(|| Lesson::YourGame.first_preset());
        self.keep_unsaved_work();
        self.editor_mut().show_frame(Opened { stem: STEM.into(), preset, ..Opened::of(scene) });
        self.frame_shown = Some(wanted);
        if has_found_a_fault {
            self.reach(Milestone::Task(PAGE));
        }
    }

    /// The frames round the present fault, or else round the present frame.
    pub(super) fn film_of_the_log(&self) -> Option<ShotOf> {
        let (replay, style) = (self.replay()?, self.figure_style());
        let places =
            replay.log.places_round(replay.fault().map_or(replay.place(), |fault| *fault.places.start()));
        Some(ShotOf::Film(replay.log.film(places, View(self.scene().view?), style.language), style))
    }
}

/// The view is the lab's to choose, until the user zooms or pans. Then it only scrolls to keep A in sight.
fn frame_of(
    replay: &mut Replay,
    shown: Option<View>,
    language: Language,
    is_exporting: bool,
) -> Option<Scene> {
    let (log, place) = (&replay.log, replay.place());
    let a = log.frame(place)?.a.shape.bounds();
    let view = match shown {
        Some(view) if shown != replay.view => view.showing(a),
        Some(view) if view.holds(a) => view,
        _ => *replay.view.insert(View::of_all(log, place)?),
    };
    let caption = replay.fault().filter(|_| is_exporting).map(|fault| caption(fault).get(language).into());
    Some(Scene { caption, ..replay.log.scene_at(place, view, language)? })
}
