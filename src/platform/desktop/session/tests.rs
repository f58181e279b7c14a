//! Effects on a real disk. None of these opens a window or a system dialog.

use std::fs;
use std::path::Path;

use super::*;
use crate::geometry::{ShapeId, Vec2};
use crate::lab::ProgramSource;
use crate::lab::editor::{Command, Field, Input};
use crate::lab::{Destination, FigureMessage, Key, Notice, Progress, Setting, Stroke};
use crate::lessons::course;
use crate::lessons::course::Opened;
use crate::lessons::listings::{CodeKind, Exercise};
use crate::platform::files::open_file;
use crate::render::export::Export;
use crate::render::views::{Format, Moment, Scale};
use crate::scene::AnswerAge;
use crate::scene::notation::Reader;

fn start_on(opened: Opened, folder: &Path) -> Session {
    Session::new(FirstScreen::Scene(Box::new(opened)), None, Store::at(folder))
}

fn start(folder: &Path) -> Session {
    start_on(Opened::of_preset(course::named("rect-circle").unwrap()), folder)
}

impl Session {
    fn type_x(&mut self, x: &str) {
        self.send(Message::Edit(Command::Type(Field::Shape(ShapeId::A, 0), x.into())));
    }

    fn unsaved_xs(&mut self) -> Vec<String> {
        self.send(Message::ListUnsaved);
        let mut xs: Vec<_> = self
            .lab
            .unsaved()
            .iter()
            .map(|unsaved| unsaved.scene.bodies.a().numbers()[0].to_string())
            .collect();
        xs.sort();
        xs
    }
}

#[test]
fn work_and_the_language_outlive_the_window_and_a_run_that_only_looks() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start(folder.path());
    first.type_x("77");
    first.send(Message::Set(Setting::Language(crate::testing::chinese())));
    drop(first);
    start(folder.path()).send(Message::Canvas(Input::Wheel { at: Vec2::new(9.0, 9.0), notches: 1.0 }));
    assert!(!folder.path().join("last-scene.toml").exists());

    let mut third = start(folder.path());
    assert_eq!(
        (third.lab.notice(), third.lab.style().language),
        (Some(&Notice::Unsaved), crate::testing::chinese())
    );
    third.send(Message::Reopen(0));
    assert_eq!(third.lab.scene().bodies.to_string(), "rect 77 10 100 50 | circle 400 240 100");
}

#[test]
fn two_running_copies_and_two_lessons_all_keep_their_work() {
    let folder = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (start(folder.path()), start(folder.path()));
    one.type_x("1");
    other.type_x("2");
    one.send(Message::Character('2'));
    one.type_x("3");
    drop((one, other));
    assert_eq!(start(folder.path()).unsaved_xs(), ["1", "2", "3"]);
}

#[test]
fn an_old_last_scene_is_adopted_once_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../../tests/formats/scene-1.toml");
    fs::write(folder.path().join("last-scene.toml"), sample).unwrap();
    start(folder.path()).type_x("5");
    assert!(!folder.path().join("last-scene.toml").exists());
    let later = start(folder.path());
    assert_eq!(later.lab.unsaved().len(), 2);
    assert!(
        later
            .lab
            .unsaved()
            .iter()
            .any(|unsaved| unsaved.scene.to_toml() == sample.replace("version = 1", "version = 3"))
    );
}

#[test]
fn saving_keeps_a_files_comments_and_order_and_drops_its_unsaved_copy() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let text =
        "# For the post.\nversion = 3\nb = \"circle 400 240 100\"  # the ball\na = \"rect 10 10 100 50\"\n";
    fs::write(&path, text).unwrap();
    let mut session =
        start_on(open_file(&path, &mut Reader::default()).unwrap(), &folder.path().join("settings"));
    for x in ["11", "12"] {
        session.type_x(x);
        session.send(Message::Save);
        assert_eq!(fs::read_to_string(&path).unwrap(), text.replace("rect 10", &format!("rect {x}")));
    }
    drop(session);
    assert_eq!(start(&folder.path().join("settings")).lab.notice(), None);
}

/// A program in Rust, since `cargo test` may count on no other toolchain.
fn answering(verdict: bool) -> String {
    format!("fn main() {{ for _ in std::io::stdin().lines() {{ println!(\"{verdict}\"); }} }}")
}

#[test]
fn a_watched_program_answers_is_mapped_and_tested_and_runs_again_when_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.rs");
    fs::write(&path, answering(true)).unwrap();
    let exercise = Exercise::Overlap([CodeKind::Rect, CodeKind::Circle]);
    let first_screen = FirstScreen::Trial(ProgramSource::File(path.clone()), exercise, None);
    let mut session = Session::new(first_screen, None, Store::at(folder.path()));
    session.send(Message::Tick(0.0));
    // The limit only ends a test that has failed.
    let mut wait_until = |holds: &dyn Fn(&Lab) -> bool| {
        for _ in 0..6000 {
            session.poll(false);
            if holds(&session.lab) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        panic!("never happened: {:?}", session.lab.trial().unwrap().progress());
    };
    let has_said = |lab: &Lab, verdict| {
        let (analysis, has_faults) = (lab.analysis(), !lab.trial().unwrap().faults().is_empty());
        analysis.program().unwrap().age == AnswerAge::Current(verdict)
            && analysis.map().is_some()
            && has_faults
    };
    wait_until(&|lab| has_said(lab, true) && lab.analysis().map().unwrap().misses.is_empty());
    fs::write(&path, answering(false)).unwrap();
    wait_until(&|lab| has_said(lab, false) && lab.analysis().map().unwrap().missed_fraction == Some(1.0));
    fs::write(&path, "fn main() { oops }").unwrap();
    wait_until(
        &|lab| matches!(lab.trial().unwrap().progress(), Progress::Failed(words) if words.english.contains("oops")),
    );
}

#[test]
fn every_damaged_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let stems = ["settings", "scores", "last-scene"];
    for stem in stems {
        fs::write(folder.path().join(format!("{stem}.toml")), "= broken").unwrap();
    }
    let session = start(folder.path());
    let Some(Notice::Trouble(trouble)) = session.lab.notice() else { panic!("there is no notice") };
    for name in stems.map(|stem| format!("{stem}-damaged-001.toml")) {
        assert!(trouble.english.contains(&name) && folder.path().join(&name).exists(), "{name}");
    }
}

#[test]
fn a_saved_picture_is_the_rendered_one_unless_the_move_is_paused_and_reopens() {
    let folder = tempfile::tempdir().unwrap();
    let opened = Opened::of_preset(course::named("tunnelling").unwrap());
    let mut session = start_on(opened.clone(), folder.path());
    session.send(Message::ToggleWhy);
    let (path, mut rendered) = (folder.path().join("new/figure.png"), Vec::new());
    let export = Export::of_scene(opened.scene.clone(), session.lab.style(), Scale::DOUBLE, Format::Png);
    export.unwrap().write(&mut rendered).unwrap();
    for (moment, is_as_rendered) in [(Moment::Whole, true), (Moment::At(0.51), false)] {
        session.send(FigureMessage::ShowMoment(moment).into());
        let Some(Effect::SavePicture(shot, _)) = session.lab.update(Message::QuickSave).pop() else {
            panic!()
        };
        files::save_picture(shot, Destination::File(path.clone())).unwrap();
        assert_eq!(fs::read(&path).unwrap() == rendered, is_as_rendered);
        assert!(
            matches!(files::open(&path), Ok(Outcome::Opened { opened: again, .. }) if again.scene == opened.scene)
        );
    }
}

#[test]
fn a_drop_opens_a_scene_or_a_lesson_and_never_runs_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join("week").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    };
    let scene = |x| format!("a = \"point {x} 0\"\nb = \"point 0 0\"");
    let (tenth, second) = (write("10.toml", &scene(10)), write("2.toml", &scene(2)));
    let (program, _) = (write("hit.py", "print(True)"), write("5.toml", "a = 1"));
    let mut session = start(folder.path());
    let mut drop = |paths: &[&Path]| {
        session.open_dropped(paths.iter().map(PathBuf::from).collect());
        let trouble = match session.lab.notice() {
            Some(Notice::Trouble(trouble)) => trouble.english.to_string(),
            _ => String::new(),
        };
        assert!(session.watcher.is_none());
        (format!("{}: {}", session.lab.title().english, session.lab.scene().bodies.a()), trouble)
    };
    assert_eq!(drop(&[&tenth]), ("10.toml: point 10 0".into(), String::new()));
    assert!(drop(&[&program]).1.contains("hit.py"));
    assert_eq!(drop(&[&tenth, &second]), ("week: point 2 0".into(), String::new()));
    let (shown, trouble) = drop(&[&folder.path().join("week")]);
    assert!(shown == "week: point 2 0" && trouble.contains("5.toml"), "{shown} {trouble}");
}

/// Nothing can be made below a file, whoever runs the tests.
fn unwritable_store(folder: &Path) -> Store {
    fs::write(folder.join("file"), "").unwrap();
    Store::at(&folder.join("file/settings"))
}

/// Edits, and then polls only for as long as the main loop would stay awake.
fn edited_with(store: Store) -> Session {
    let opened = Opened::of_preset(course::named("rect-circle").unwrap());
    let mut session = Session::new(FirstScreen::Scene(Box::new(opened)), None, store);
    session.type_x("77");
    while session.is_working() {
        session.poll(false);
    }
    session
}

#[test]
fn with_unwritable_settings_a_warning_outlasts_the_keys_and_the_edits_outlive_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let store = unwritable_store(folder.path()).with_spare_in(folder.path());
    let mut session = edited_with(store.clone());
    assert!(
        matches!(session.lab.notice(), Some(Notice::Trouble(why)) if why.english.contains("kept only in"))
    );
    session.send(Message::Key {
        key: Key::Up,
        stroke: Stroke::Down,
        modifiers: Default::default(),
        time: 0.0,
    });
    assert!(session.lab.notice().is_none() && session.lab.risk_to_unsaved().is_some());
    drop(session);
    let pairs: Vec<_> = store.unsaved().iter().map(|unsaved| unsaved.scene.bodies.a().to_string()).collect();
    assert_eq!(pairs, ["rect 77 11.5 100 50"]);
    store.forget_unsaved("saved", &store.unsaved()[0].scene);
    assert_eq!(store.unsaved(), []);
}

#[test]
fn with_nowhere_to_write_the_warning_says_so_until_an_edit_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = edited_with(unwritable_store(folder.path()));
    assert!(session.lab.risk_to_unsaved().unwrap().english.contains("will be lost"));
    fs::remove_file(folder.path().join("file")).unwrap();
    session.type_x("78");
    session.autosave.wait();
    session.poll(false);
    assert_eq!(session.lab.risk_to_unsaved(), None);
}
