//! Work that is too slow for a frame: pictures, and the system's file dialog.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::system::System;
use crate::lab::{Outcome, ProgramLanguage, Purpose};
use crate::language::{Phrase, phrase};
use crate::platform::files::LEVEL_EXTENSIONS;

/// A system dialog that gives up sooner than this was never there; one that takes longer was cancelled.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Jobs {
    pictures: Vec<JoinHandle<Outcome>>,
    dialog: Option<JoinHandle<Outcome>>,
}

impl Jobs {
    pub fn start(&mut self, job: impl FnOnce() -> Result<Outcome, Phrase> + Send + 'static) {
        self.pictures.push(thread::spawn(|| job().unwrap_or_else(Outcome::Failed)));
    }

    pub fn choose_file(&mut self, purpose: Purpose, suggestion: PathBuf) {
        self.start_dialog(move || System::show_dialog(|dialog| ask(dialog, purpose, &suggestion)));
    }

    fn start_dialog(&mut self, show: impl FnOnce() -> Option<PathBuf> + Send + 'static) {
        self.dialog = Some(thread::spawn(move || {
            let opened = Instant::now();
            match show() {
                Some(path) => Outcome::FileChosen(path),
                None if opened.elapsed() > QUICKEST_CANCEL => Outcome::ChoiceCancelled,
                None => Outcome::NoSystemDialog,
            }
        }));
    }

    /// The lab no longer waits for the system's dialog, so its answer will be ignored.
    pub fn forget_dialog(&mut self) {
        self.dialog = None;
    }

    pub fn is_working(&self) -> bool {
        !self.pictures.is_empty() || self.dialog.is_some()
    }

    pub fn finished(&mut self) -> Vec<Outcome> {
        let failed = || Outcome::Failed(phrase!("the picture could not be made"));
        let pictures = self.pictures.extract_if(.., |job| job.is_finished());
        let answer = self
            .dialog
            .take_if(|dialog| dialog.is_finished())
            .map(|dialog| dialog.join().unwrap_or(Outcome::NoSystemDialog));
        pictures.map(|job| job.join().unwrap_or_else(|_| failed())).chain(answer).collect()
    }
}

impl Drop for Jobs {
    /// A picture that is being saved is finished, even if the window closes.
    fn drop(&mut self) {
        for job in self.pictures.drain(..) {
            job.join().ok();
        }
    }
}

/// It answers `None` both for Cancel and where there is no such dialog.
fn ask(dialog: rfd::FileDialog, purpose: Purpose, suggestion: &Path) -> Option<PathBuf> {
    let dialog = dialog.set_directory(suggestion.parent().unwrap_or(Path::new("")));
    if purpose == Purpose::Open {
        let endings = ["toml", "png", "svg", "log"].into_iter().chain(LEVEL_EXTENSIONS);
        let endings = Vec::from_iter(endings.flat_map(|ending| [ending.into(), ending.to_uppercase()]));
        // A level may be in a file of source code, or have any other name.
        return dialog.add_filter("Overlap Lab", &endings).add_filter("*", &["*"]).pick_file();
    }
    if purpose == Purpose::OpenFolder {
        return dialog.pick_folder();
    }
    if purpose == Purpose::Program {
        return dialog.add_filter("Code", &ProgramLanguage::extensions()).pick_file();
    }
    let name = suggestion.file_name().unwrap_or_default().display().to_string();
    let extension = suggestion.extension().unwrap_or_default().display().to_string();
    dialog.set_file_name(name).add_filter(&extension, &[&extension]).save_file()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcomes(jobs: &mut Jobs) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        while jobs.is_working() {
            outcomes.extend(jobs.finished());
            thread::yield_now();
        }
        outcomes
    }

    #[test]
    fn a_panic_in_a_picture_is_reported_and_one_in_the_dialog_brings_the_typed_path() {
        let mut jobs = Jobs::default();
        jobs.start(|| panic!("a fault in the painter"));
        assert!(
            matches!(&outcomes(&mut jobs)[..], [Outcome::Failed(why)] if why.english.contains("picture"))
        );
        jobs.start_dialog(|| panic!("a fault in the system's dialog"));
        assert_eq!(outcomes(&mut jobs), [Outcome::NoSystemDialog]);
    }

    /// Tests unwind whatever the profile says, so the test above cannot see this.
    #[test]
    fn the_program_is_built_to_outlive_a_panic_in_a_worker() {
        let manifest: toml_edit::DocumentMut = include_str!("../../../Cargo.toml").parse().unwrap();
        for name in ["dev", "release"] {
            let panic = manifest["profile"].get(name).and_then(|profile| profile.get("panic")?.as_str());
            assert_ne!(panic, Some("abort"), "{name}");
        }
    }
}
