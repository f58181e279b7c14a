use crate::diagnose::log::{Fault, Options, Reading};
use crate::geometry::{ShapeId, Vector, YAxis};
use crate::language::Language;
use crate::lessons::course::Lesson;
use crate::lessons::listings::Topic;
use crate::motion::{Effort, FlipFault, travel};
use crate::overlap::overlaps;

fn faults(log: &str) -> Vec<Fault> {
    let news = Reading::of_text(log, Options { y_axis: Some(YAxis::Down), ..Options::default() });
    assert_eq!(news.unreadable, []);
    assert!(!news.entries.is_empty());
    news.faults
}

/// Such as "snag 3-5, inside 9-12".
fn found(log: &str) -> String {
    let told =
        |fault: &Fault| format!("{} {}-{}", fault.kind.keyword(), fault.frames.start(), fault.frames.end());
    Vec::from_iter(faults(log).iter().map(told)).join(", ")
}

/// A is 10 by 10. Each frame is its corner, and then the rest of its line.
fn log(level: &str, frames: &str) -> String {
    let line = |frame: &str| {
        let (corner, rest) = frame.split_at(frame.find('|').unwrap_or(frame.len()));
        format!("player rect {corner} 10 10 {rest}\n")
    };
    format!("level {level}\n") + &String::from_iter(frames.split(';').map(line))
}

/// The same, with the same rest in every frame.
fn log_with(level: &str, corners: &str, rest: &str) -> String {
    log(level, &Vec::from_iter(corners.split(';').map(|corner| format!("{corner} | {rest}"))).join(";"))
}

const WALL: &str = "wall rect 100 -500 4 1000";
const BLOCK: &str = "block rect 100 0 100 100";
const TILES: &str = "tile rect 20 10 20 20 | tile rect 0 10 20 20";
const FAR: &str = "rock rect 900 900 5 5";

#[test]
fn a_step_through_a_wall_has_tunnelled() {
    assert_eq!(found(&log(WALL, "50 0; 80 0; 110 0; 140 0")), "tunnelled 2-2");
    assert_eq!(found(&log("tiles 100 -8 4 8 X X X X", "50 0; 80 0; 110 0; 140 0")), "tunnelled 2-2");
    assert_eq!(found(&log(WALL, "50 0; 80 0; 70 0; 40 0")), "");
}

#[test]
fn a_long_frame_is_judged_and_a_respawn_or_a_wrap_is_not() {
    assert_eq!(found(&log(WALL, "76 0; 80 0; 140 0; 144 0")), "tunnelled 2-2");
    assert_eq!(found(&log(BLOCK, "120 -10; 120 -10; 120 130; 120 139")), "tunnelled 2-2");
    assert_eq!(found(&log(WALL, "76 0; 80 0; 140 0; 140 1")), "");
    assert_eq!(found(&log(WALL, "296 0; 300 0; 0 0; 4 0")), "");
    // It leaves on the right, and is served to the left.
    assert_eq!(found(&log(WALL, "130 0; 160 0; 60 0; 30 0")), "");
}

#[test]
fn a_move_is_relative_to_the_obstacle() {
    let bullet = |places: [i32; 4]| places.map(|x| format!("0 0 | bullet rect {x} 4 2 2")).join(";");
    assert_eq!(found(&log(FAR, &bullet([50, 20, -10, -40]))), "tunnelled 2-2");
    assert_eq!(found(&log(FAR, &bullet([-50, -54, 300, 296]))), "");
    let abreast = [0, 30, 60, 90].map(|x| format!("{x} 0 | car rect {} 0 4 10", x + 12)).join(";");
    assert_eq!(found(&log(FAR, &abreast)), "");
}

#[test]
fn a_one_way_cell_stops_only_a_fall() {
    let platform = "tiles 0 100 20 4 ---";
    assert_eq!(found(&log(platform, "20 50; 20 80; 20 110; 20 140")), "tunnelled 2-2");
    assert_eq!(found(&log(platform, "20 140; 20 110; 20 80; 20 50")), "");
    assert_eq!(found(&log(platform, "20 90; 20 92; 20 94; 20 96; 20 98; 20 100; 20 102")), "");
}

#[test]
fn nothing_is_judged_across_a_gap() {
    let frames = [(0, 50), (1, 80), (7, 110), (8, 140)].map(|(n, x)| format!("frame {n} rect {x} 0 10 10\n"));
    assert_eq!(found(&format!("level {WALL}\n{}", frames.concat())), "");
}

#[test]
fn four_frames_in_are_inside_unless_the_game_knows_or_it_is_leaving() {
    let stay = "88 5; 93 5; 93 5; 93 5; 93 5; 93 5";
    assert_eq!(found(&log(BLOCK, stay)), "inside 1-5");
    assert_eq!(found(&log(BLOCK, "88 5; 93 5; 93 5; 93 5; 88 5")), "");
    assert_eq!(found(&log_with(BLOCK, stay, "hit true")), "");
    assert_eq!(found(&log(BLOCK, "88 5; 99 5; 97 5; 95 5; 93 5; 91 5")), "");
}

#[test]
fn a_skin_and_a_cut_fraction_are_not_in() {
    for (x, expected) in [("90.19", ""), ("90.21", "inside 0-3"), ("91", ""), ("92", "inside 0-3")] {
        assert_eq!(found(&log(BLOCK, &vec![format!("{x} 5"); 4].join(";"))), expected, "{x}");
    }
}

#[test]
fn a_box_may_stand_on_a_slope_by_the_middle_of_its_foot() {
    let slope = "polygon 0 100 100 0 100 100";
    assert_eq!(found(&log(slope, "45 40; 45 40; 45 40; 45 40")), "");
    assert_eq!(found(&log(slope, "45 38; 45 38; 45 38; 45 38")), "");
    assert_eq!(found(&log(slope, "45 44; 45 44; 45 44; 45 44")), "inside 0-3");
}

#[test]
fn a_point_on_a_floor_is_not_in_it() {
    let at = |y: i32| format!("level {BLOCK}\n{}", format!("point 150 {y}\n").repeat(4));
    assert_eq!([found(&at(0)), found(&at(30))], ["", "inside 0-3"]);
}

#[test]
fn turning_round_is_jitter_only_if_the_obstacle_does_it() {
    assert_eq!(found(&log(BLOCK, &["93 5; 97 5"; 6].join(";"))), "jitter 1-11");
    let shaking = ["90 5; 86 5"; 3].join(";");
    assert_eq!(found(&log_with(BLOCK, &shaking, "velocity 4 0")), "jitter 1-5");
    assert_eq!(found(&log(BLOCK, &["90 5 | velocity 4 0; 86 5 | velocity -4 0"; 3].join(";"))), "");
    assert_eq!(found(&log(BLOCK, &shaking)), "");
}

#[test]
fn standing_is_a_snag_only_at_a_seam_with_the_way_free() {
    let stand = "8 0; 9 0; 10 0; 10 0; 10 0; 10 0";
    assert_eq!(found(&log_with(TILES, stand, "velocity 60 5")), "snag 3-5");
    assert_eq!(found(&log_with("tiles 0 10 20 20 XX", stand, "velocity 60 5")), "snag 3-5");
    assert_eq!(found(&log_with(TILES, stand, "velocity 0 5")), "");
    assert_eq!(found(&log_with("floor rect 0 10 40 20", stand, "velocity 60 5")), "");
    assert_eq!(found(&log_with(&format!("{TILES} | wall rect 20 -10 20 20"), stand, "velocity 60 5")), "");
    // A pixel in every five frames.
    let slow = ["8 0", "9 0", "10 0", "11 0"].map(|corner| [corner; 5].join(";")).join(";");
    assert_eq!(found(&log_with(TILES, &slow, "velocity 0.2 0")), "");
}

#[test]
fn a_hit_may_be_a_frame_late_and_no_more() {
    let said = |hits: [bool; 4]| {
        let frames = (0..).zip(hits).map(|(frame, hit)| format!("{} 5 | hit {hit}", 88 + 5 * frame));
        found(&log(BLOCK, &Vec::from_iter(frames).join(";")))
    };
    assert_eq!(said([false; 4]), "missed 1-3");
    assert_eq!(said([false, false, false, true]), "missed 1-1");
    assert_eq!(said([false, false, true, true]), "");
    assert_eq!(said([false, true, false, false]), "");
}

#[test]
fn a_hit_is_a_phantom_only_if_nothing_was_within_a_step() {
    assert_eq!(found(&log(BLOCK, "50 5 | hit false; 55 5 | hit true; 60 5 | hit false")), "phantom 1-1");
    assert_eq!(found(&log(BLOCK, "80 5 | hit false; 87 5 | hit true; 80 5 | hit false")), "");
    let broken = "50 5 | brick rect 62 0 20 20 | hit false; 55 5 | hit true; 50 5 | hit false";
    assert_eq!(found(&log(FAR, broken)), "");
    let late =
        "50 5 | brick rect 62 0 20 20 | hit false; 55 5 | hit false; 60 5 | hit true; 65 5 | hit false";
    assert_eq!(found(&log(FAR, late)), "");
    let respawn = "0 300 | hit false; 2 300 | hit false; 0 400 | hit true; 2 400 | hit false";
    assert_eq!(found(&log(BLOCK, respawn)), "");
    // To the block and back in one long frame.
    assert_eq!(
        found(&log(BLOCK, "60 5 | hit false; 70 5 | hit false; 68 5 | hit true; 58 5 | hit false")),
        ""
    );
}

#[test]
fn a_fall_is_told_with_its_numbers() {
    let frames = [26, 70, 114, 158].map(|y| format!("player rect 50 {y} 16 22\n")).concat();
    let fault = &faults(&format!("level ledge rect 0 100 200 7\n{frames}"))[0];
    assert_eq!(
        [&fault.what, &fault.cure].map(|words| words.get(Language::default())),
        [
            "The player fell 44 in one frame. It is 22 tall and the ledge is 7 thick, so no frame saw them meet.",
            "Cure: sweep the move, or keep each step under 29."
        ]
    );
    assert_eq!((fault.obstacle.as_str(), fault.label.1.y.to_f64()), ("ledge", 100.0));
}

macro_rules! sample {
    ($name:literal) => {
        faults(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/logs/", $name, ".txt")))
    };
}

#[test]
fn a_body_that_sticks_gets_code_that_takes_its_shape() {
    let code_for = |shape: fn(i32) -> String| {
        let frames = [0, 4, 8, 12, 8, 12, 8, 12, 8, 12].map(|y| format!("ball {}\n", shape(y))).concat();
        let faults = faults(&format!("level paddle rect 0 20 100 40\n{frames}"));
        assert_eq!(faults[0].kind.keyword(), "jitter");
        faults[0].code
    };
    assert_eq!(code_for(|y| format!("rect 40 {y} 16 16")), Topic::PushOut);
    assert_eq!(code_for(|y| format!("circle 48 {} 8", y + 8)), Topic::Bounce);
}

#[test]
fn each_sample_log_has_the_fault_that_it_is_named_for_and_a_scene_that_shows_it() {
    assert_eq!(sample!("sound"), []);
    let only = |faults: Vec<Fault>, name: &str, lesson| {
        let [fault] = &faults[..] else { panic!("{name}: {faults:?}") };
        assert_eq!(format!("{}-at-{}", fault.kind.keyword(), fault.frames.start()), name);
        assert_eq!(Lesson::home_of(&fault.step), lesson);
        assert!(fault.step.bodies.name(ShapeId::A) == Some("player"));
        fault.step.clone()
    };
    let journey = |scene: &crate::scene::Scene| {
        let (bodies, rule) = (&scene.bodies, scene.response_rule().unwrap());
        travel(bodies.a(), bodies, bodies.motion().unwrap(), rule, Effort::Full)
    };

    let fall = only(sample!("tunnelled-at-23"), "tunnelled-at-23", Lesson::Tunnelling);
    assert_eq!(fall.bodies.to_string(), "rect 100 698 12 12 | rect 0 734 640 6 | move 0 52");
    let stuck = only(sample!("jitter-at-10"), "jitter-at-10", Lesson::Bounce);
    assert_eq!(FlipFault::among(&journey(&stuck).legs), Some(FlipFault::Sticks));
    let snag = only(sample!("snag-at-3"), "snag-at-3", Lesson::Response);
    assert_eq!(journey(&snag).total(), Vector::ZERO);
    let phantom = only(sample!("phantom-at-65"), "phantom-at-65", Lesson::Rects);
    assert!(!overlaps(phantom.bodies.a(), phantom.bodies.first_obstacle()));
}
