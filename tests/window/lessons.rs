use crate::driver::{Lab, to, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn holding_up_and_then_d_turns_the_first_lesson_red_and_true() {
    let lab = Lab::open(&[]);
    wait_until("blue and false", || lab.shows(false));
    assert_eq!(lab.copied_pair(), "rect 10 10 100 50 | circle 400 240 100");
    lab.xdotool("keydown Up sleep 2.4 keyup Up keydown d");
    wait_until("red and true", || lab.shows(true));
    lab.xdotool("keyup d");
    assert_eq!(lab.run(&["check", &lab.copied_pair()]), "true\n");
    lab.xdotool("key r");
    wait_until("blue again", || lab.shows(false));
}

#[test]
#[ignore = "needs Xvfb"]
fn dragging_an_end_across_the_other_segment_turns_it_red_with_no_jump() {
    let lab = Lab::open(&["segments"]);
    lab.xdotool(&format!("{} mousedown 1 {} {} mouseup 1", to(503, 202), to(400, 250), to(333, 352)));
    wait_until("red and true", || lab.shows(true));
    assert_eq!(lab.copied_pair(), "segment 300 100 330 350 | segment 300 200 400 300");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_on_nothing_draws_segment_a_anew_and_survives_leaving_the_window() {
    let lab = Lab::open(&["segments"]);
    let out_and_back = format!("mousemove 500 850 sleep 0.3 {} sleep 0.3", to(600, 60));
    lab.xdotool(&format!("{} mousedown 1 {out_and_back} {} mouseup 1", to(100, 400), to(650, 300)));
    assert_eq!(lab.copied_pair(), "segment 100 400 650 300 | segment 300 200 400 300");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_tap_is_lost_and_each_lesson_keeps_its_edits() {
    let lab = Lab::open(&[]);
    lab.xdotool("key --delay 0 Right Right Right Right w Tab Down 4");
    assert_eq!(lab.copied_pair(), "rect 150 120 200 140 | rect 420 200 220 160");
    lab.xdotool("key 1");
    assert_eq!(lab.copied_pair(), "rect 16 10 100 51.5 | circle 400 238.5 100");
    lab.xdotool("key ctrl+z ctrl+z ctrl+y");
    assert_eq!(lab.copied_pair(), "rect 16 10 100 51.5 | circle 400 240 100");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_logs_shapes_are_pasted_and_snap_into_touch() {
    let lab = Lab::open(&[]);
    lab.set_clipboard("new Rectangle(100f, 200f, 50f, 80f);\r\nCircle { x: 400.5, y: 240, radius: 100 }");
    lab.xdotool("key ctrl+v t");
    wait_until("red and true", || lab.shows(true));
    assert_eq!(lab.copied_pair(), "rect 250.5 200 50 80 | circle 400.5 240 100");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_comes_to_rest_after_input_and_the_key_list_comes_and_goes() {
    let lab = Lab::open(&[]);
    let plain = lab.at_rest();
    lab.xdotool("key question");
    assert!(lab.at_rest() != plain);
    lab.xdotool("key Escape");
    assert!(lab.at_rest() == plain);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_was_covered_is_drawn_again() {
    let lab = Lab::open(&[]);
    let plain = lab.at_rest();
    lab.xdotool("mousemove 1300 800 search --name Overlap.Lab windowunmap --sync %1 windowmap --sync %1");
    wait_until("the same picture", || lab.screenshot() == plain);
}
