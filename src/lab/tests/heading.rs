use super::bench::Bench;
use crate::lab::editor::{BasicCommand, Command};
use crate::lab::figure::TaskState;
use crate::lab::*;
use crate::lessons::course::Lesson;
use crate::lessons::course::presets;
use crate::scene::{Look, Method};

/// The title, the question, and the line under it with its link.
fn heading(bench: &mut Bench) -> [String; 3] {
    bench.wait(0.05);
    let Invitation { is_done, words, link } = bench.lab.invitation();
    let link = link.map_or(String::new(), |link| format!("[{}]", link.label.english));
    let line = format!("{}{}{link}", if is_done { "✓ " } else { "" }, words.english);
    [bench.lab.title().english.to_string(), bench.lab.question().english.clone().into(), line]
}

const FREE_PLAY: &str = "Drag a shape to see when the answer changes.";

#[test]
fn the_heading_follows_a_paste_and_its_undo() {
    let mut bench = Bench::on("rect-circle");
    let first = ["Rectangle and circle", "Do they overlap?", "Move the rectangle into the circle."];
    for (pasted, title, question) in [
        ("rect 0 0 50 50 | rect 90 90 50 50", "Rectangles", "Do they overlap?"),
        ("rect 0 0 5 5 | circle 50 2 9 | move 90 0", "Tunnelling", "Do they meet on the way?"),
        ("point 1 1 | rect 5 5 9 9 | rect 20 5 9 9", "Rectangles", "Does it overlap any of them?"),
    ] {
        assert_eq!(heading(&mut bench), first);
        bench.edit(Command::Paste(pasted.into(), Default::default()));
        assert_eq!(heading(&mut bench), [title, question, FREE_PLAY]);
        bench.edit(Command::Undo);
    }
    bench.open_file("mine.toml", "rect 1 2 30 40 | circle 99 99 20");
    assert_eq!(heading(&mut bench), ["mine.toml", "Do they overlap?", FREE_PLAY]);
}

#[test]
fn shapes_of_other_kinds_earn_no_tick() {
    let mut bench = Bench::on("rect-circle");
    bench.edit(Command::Paste("rect 0 0 100 100 | rect 300 300 100 100".into(), Default::default()));
    bench.wait(0.05);
    bench.drag([50.0, 50.0], [330.0, 330.0]);
    bench.wait(0.05);
    assert!(bench.lab.analysis().verdict() && bench.lab.task_state() == TaskState::Open);
}

#[test]
fn each_finished_task_offers_the_next() {
    let mut bench = Bench::on("rect-circle");
    bench.wait(0.05);
    let near_miss = "✓ Next: Miss with a corner, by less than 10.";
    for (from, to, expected) in [
        ([60.0, 35.0], [300.0, 200.0], near_miss),
        // 5 from the circle, but with a side.
        ([300.0, 200.0], [245.0, 240.0], near_miss),
        // The corner is at (337, 156): 63 and 84 from the centre, so 105 away.
        ([245.0, 240.0], [287.0, 131.0], "✓ Next: Resize the rectangle until it holds the whole circle."),
        ([337.0, 156.0], [520.0, 360.0], "✓ [Next: Segments]"),
    ] {
        bench.drag(from, to);
        bench.wait(0.05);
        assert_eq!(heading(&mut bench)[2], expected, "{}", bench.pair());
    }
    let kept = bench.other_effects.iter().filter(|effect| matches!(effect, Effect::KeepMilestone(_)));
    assert_eq!(kept.count(), 1);
}

#[test]
fn every_lesson_shows_its_task_where_it_can_be_done_and_leads_there_from_elsewhere() {
    for preset in presets() {
        let mut bench = Bench::on(preset.name);
        let (line, lesson) = (heading(&mut bench)[2].clone(), bench.lab.lesson());
        let task = bench.lab.page().tasks()[0].text.english.to_string();
        if preset == lesson.preset_of_tasks() {
            assert!(line.starts_with(&task), "{}: {line}", preset.name);
        } else if bench.lab.figure_state().is_playing_breakout() {
            assert!(line.contains("serve"), "{line}");
        } else if bench.lab.figure_state().is_playing_in_a_map() {
            assert!(line.starts_with("Try each response"), "{line}");
        } else if preset == Lesson::room_for_a_program() {
            assert!(line.contains("your own function moves the player"), "{line}");
        } else {
            assert!(line == task || line.ends_with("[Go to the task]"), "{}: {line}", preset.name);
        }
    }
}

#[test]
fn a_saved_picture_has_the_look_of_the_page_and_a_file_keeps_its_own() {
    let look_of_f12 = |bench: &mut Bench| {
        bench.tap(Key::Function(12));
        let Some(Effect::SavePicture(Shot { subject: ShotOf::Figure { scene, .. }, .. }, _)) =
            bench.other_effects.pop()
        else {
            panic!("no picture was saved");
        };
        assert_eq!(*scene, *bench.lab.figure().scene);
        scene.look()
    };
    let mut bench = Bench::on("rect-circle");
    for expected in [Look::Plain, Look::Full] {
        assert_eq!(look_of_f12(&mut bench), expected);
        bench.send(Message::ToggleWhy);
    }
    bench.open_file("mine.toml", "rect 1 2 30 40 | circle 99 99 20");
    assert_eq!((bench.lab.side(), look_of_f12(&mut bench)), (SidePanel::Nothing, Look::Full));
}

#[test]
fn a_slow_drag_into_a_side_ends_the_hunt_past_the_exact_touch_and_a_reset_begins_it_again() {
    let mut bench = Bench::on("find-the-bug-hunt");
    let hunt = heading(&mut bench);
    for _ in 0..2 {
        for [from, to] in [[[130.0, 240.0], [210.0, 240.0]], [[210.0, 240.0], [210.0, 160.0]]] {
            bench.drag(from, to);
            assert_eq!((heading(&mut bench), bench.lab.analysis().fault().is_some()), (hunt.clone(), true));
        }
        bench.drag([210.0, 160.0], [211.0, 160.0]);
        assert!(heading(&mut bench)[2].starts_with('✓') && bench.lab.analysis().map().is_some());
        bench.edit_basic(BasicCommand::Reset);
        assert_eq!((heading(&mut bench), bench.lab.analysis().map().is_some()), (hunt.clone(), false));
    }
}

#[test]
fn a_turned_rect_is_judged_exactly_so_nothing_speaks_of_a_bug() {
    let mut bench = Bench::on("find-the-bug-hunt");
    bench.tap(Key::Of('['));
    assert_eq!(bench.lab.scene().method(), Method::Exact);
    assert!(
        heading(&mut bench)[2].starts_with(FREE_PLAY)
            && bench.lab.figure_state().in_place_of_the_steps().is_none()
    );
}

#[test]
fn hiding_the_answer_stops_a_move_that_is_playing() {
    let mut bench = Bench::on("tunnelling");
    bench.tap(Key::Space);
    bench.wait(0.5);
    assert!(bench.lab.is_moving());
    bench.tap(Key::Of('H'));
    assert!(!bench.lab.is_moving());
}
