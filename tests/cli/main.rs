//! The real binary, with no display.

mod check;
mod code;
mod jumper;
mod levels;
mod no_loss;
mod pages;
mod processes;
mod readings;
mod render;
mod replay;
mod sandbox;
mod test;
mod wildcards;

use sandbox::Sandbox;

#[test]
fn help_has_examples_and_the_version_is_the_packages() {
    let sandbox = Sandbox::new();
    assert!(sandbox.output(&["--help"]).contains("overlap-lab check \"rect 0.7 0 0.1 1\""));
    assert!(sandbox.output(&["check", "--help", "--lang", "zh"]).contains("示例"));
    assert_eq!(sandbox.output(&["--version"]).trim(), concat!("overlap-lab ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_listed_lesson_prints_as_a_scene_that_reads_back_the_same() {
    let sandbox = Sandbox::new();
    let listing = sandbox.output(&["lessons"]);
    assert!(listing.starts_with("rect-circle ") && listing.contains("\ntunnelling "));
    for name in listing.lines().filter_map(|line| line.split(' ').next()) {
        let scene = sandbox.output(&["scene", name]);
        sandbox.write("copy.toml", &scene);
        assert_eq!(sandbox.output(&["scene", "copy.toml"]), scene);
    }
}

#[test]
fn damaged_settings_get_a_warning_and_stop_nothing() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.settings.path().join("settings.toml"), "lang = zh").unwrap();
    let run = sandbox.run(&["check", "point 0 0 | point 0 0", "--lang", "en"]);
    assert!(run.succeeded && run.out == "true\n" && run.errors.contains("settings.toml is damaged"));
}

#[test]
fn a_mistyped_lesson_gets_the_nearest_name() {
    assert!(Sandbox::new().refusal(&["tuneling"]).contains("the nearest lesson is tunnelling"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_points_to_the_commands_that_need_none() {
    for arguments in [&[][..], &["segments"], &["jumper"]] {
        let message = Sandbox::new().refusal(arguments);
        assert!(message.contains("no display") && message.contains("replay --report"), "{message}");
    }
}
