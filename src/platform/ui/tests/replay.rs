//! The bars above and under a game's log.

use super::*;

#[test]
fn the_lessons_log_has_no_stepper_and_only_one_count_of_its_frames() {
    let mut window = Window::on("your-game");
    window.click_text("Why?");
    assert!(window.shows("Your game · a short log") && !window.shows("1 of 1"));
    assert!(window.shows("1 fault in 60 frames") && window.shows("frame 0") && !window.shows("59"));
}

#[test]
fn next_fault_is_off_while_the_only_fault_is_shown() {
    let mut window = Window::on("your-game");
    assert!(window.is_enabled("Next fault"));
    window.click_text("Next fault");
    assert!(window.shows("frame 45") && !window.is_enabled("Next fault"));
    window.tap(Key::Right);
    window.settle();
    assert!(window.is_enabled("Next fault"));
}

#[test]
fn the_timeline_has_a_legend_and_names_what_is_under_the_pointer() {
    let mut window = Window::on("your-game");
    assert!(window.place_of("contact").right() < window.place_of("fault").left());
    // The track is nearly as wide as the window, and has 60 frames.
    for (frame, words) in [(45.5, "Frame 45 · tunnelled"), (10.5, "Frame 10 · contact"), (38.5, "Frame 38")]
    {
        window.push(Event::Pointer(Pos2::new(20.0 + 1160.0 * frame / 60.0, 720.0)));
        (0..20).for_each(|_| window.frame(0.1));
        window.place_of(words);
    }
}
