use super::bench::Bench;
use crate::diagnose::log::{Log, Options, Reading};
use crate::lab::*;
use crate::lessons::course::{Lesson, Page, SHORT_LOG};
use crate::lessons::listings::Topic;
use crate::render::views::Format;

fn place(bench: &Bench) -> u64 {
    bench.lab.replay().unwrap().place()
}

fn corner_of_a(bench: &Bench) -> String {
    bench.lab.scene().bodies.a().to_string()
}

fn falling(frames: std::ops::Range<u64>) -> String {
    frames
        .map(|frame| format!("frame {frame} ball circle 50 {} 5 | floor rect 0 9000 100 9\n", 2 * frame))
        .collect()
}

#[test]
fn the_lessons_log_is_played_and_stepped_and_one_key_finds_its_fault() {
    let mut bench = Bench::on("your-game");
    assert_eq!((place(&bench), corner_of_a(&bench).as_str()), (0, "rect 64 42 18 18"));
    bench.tap(Key::Right);
    assert_eq!(corner_of_a(&bench), "rect 68 42 18 18");
    bench.tap(Key::Space);
    bench.wait(1.0);
    assert!((14..=17).contains(&place(&bench)) && !bench.lab.invitation().is_done);
    bench.tap(Key::Of('N'));
    // The ledge is from 336 to 342. The player's lower edge was at 332, and now its upper edge is at 348.
    assert_eq!((place(&bench), corner_of_a(&bench).as_str()), (45, "rect 274 348 18 18"));
    assert!(bench.lab.invitation().is_done && bench.kept.is_empty());

    bench.send(Message::Replay(ReplayAction::OpenStep(0)));
    assert_eq!(bench.lab.lesson(), Lesson::Tunnelling);
    bench.send(Message::Show(Page::Lesson(Lesson::YourGame)));
    assert_eq!(place(&bench), 45);
    bench.send(Message::Replay(ReplayAction::ShowCode(Some(Topic::Slide))));
    assert_eq!((bench.lab.tab(), bench.lab.replay().unwrap().cure), (Tab::Code, Some(Topic::Slide)));
}

#[test]
fn a_pasted_log_opens_at_its_first_fault_and_exports_its_frames_as_a_film() {
    let mut bench = Bench::on("rects");
    bench.send(Message::Outcome(Outcome::Pasted(SHORT_LOG.into())));
    assert_eq!((bench.lab.lesson(), place(&bench)), (Lesson::YourGame, 45));
    bench.send(Message::ToggleExport);
    assert!(bench.lab.scene().caption.as_ref().unwrap().starts_with("Frame 45 · tunnelled"));
    let Some(ShotOf::Film(scenes, _)) = bench.lab.film_of_the_log() else { panic!("there is no film") };
    assert_eq!(scenes.len(), 29);
    assert!(bench.lab.figure().pixels(bench.lab.export_scale(), Format::Png).is_ok());
}

#[test]
fn a_running_game_is_followed_until_it_is_paused_and_is_still_read_then() {
    let mut bench = Bench::on("rects");
    bench.lab.follow_log(LogSource::Command("game".into(), Vec::new()), Options::default());
    let mut reading = Reading::new(Options::default());
    let mut print = |bench: &mut Bench, frames| {
        falling(frames).split_inclusive('\n').for_each(|line| reading.take(line));
        bench.send(Message::Outcome(Outcome::Log(LogNews::Read(Box::new(reading.news())))));
    };
    print(&mut bench, 0..10);
    assert_eq!(corner_of_a(&bench), "circle 50 18 5");
    bench.tap(Key::Space);
    print(&mut bench, 10..900);
    assert_eq!((place(&bench), bench.lab.replay().unwrap().log.places()), (9, 0..900));
    bench.tap(Key::Of('L'));
    print(&mut bench, 900..901);
    assert!(place(&bench) == 900 && bench.lab.scene().framing().holds(bench.lab.scene().bodies.a().bounds()));

    bench.send(Message::Outcome(Outcome::Log(LogNews::Ended(None))));
    bench.send(Message::SaveLog);
    bench.enter_path("crash");
    let saved = |effect: &Effect| matches!(effect, Effect::SaveLog(path, text) if path.ends_with("crash.log") && *text == falling(0..901));
    assert!(bench.other_effects.iter().any(saved));
}

#[test]
fn a_frame_that_was_edited_is_kept_when_the_log_goes_on() {
    let mut bench = Bench::on("your-game");
    bench.hold(Key::Of('D'), 0.2);
    bench.tap(Key::Right);
    assert_eq!((corner_of_a(&bench).as_str(), bench.kept.len()), ("rect 68 42 18 18", 1));
}

#[test]
fn past_the_limit_the_oldest_frames_go_and_the_level_is_still_saved() {
    let level = "level wall rect 0 50 9 9\n";
    let mut news =
        Reading::of_text(&format!("{level}frame 0 point 1 1\nframe 1 point 2 1\n"), Options::default());
    news.entries[1].body_count = 200;
    news.entries.extend(vec![news.entries[1].clone(); 14_999]);
    let mut log = Log::default();
    log.append(news);
    assert_eq!(log.places(), 1..15_001);
    assert!(log.text().starts_with(&format!("{level}frame 1 point 2 1\n")) && log.frame(0).is_none());
}
