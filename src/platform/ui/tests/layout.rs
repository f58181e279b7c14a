//! What shows where, at each size.

use super::*;

#[test]
fn pointing_at_a_line_of_code_moves_no_line() {
    let mut window = Window::on("rect-circle");
    window.bench.send(Message::ToggleWhy);
    window.bench.send(Message::ShowTab(crate::lab::Tab::Code));
    window.settle();
    let [clamp, compare] = ["clamp", "compare"].map(|tag| Id::unique(("code", tag)));
    let before = window.centre_of(compare);
    window.push(Event::Pointer(window.centre_of(clamp)));
    window.settle();
    assert_eq!(window.centre_of(compare), before);
}

#[test]
fn a_figure_stores_the_language_of_its_code_and_reopens_in_it() {
    use crate::scene::CodeLanguage::{Java, Rust};
    let mut bench = Bench::on("rect-circle");
    bench.send(Message::Set(Setting::Code(Rust)));
    assert_eq!(bench.lab.scene().code, None);
    bench.edit(Command::ToggleLayer(crate::scene::Layer::Code));
    bench.send(Message::CopyScene);
    assert!(bench.clipboard.contains("code = \"rust\"") && bench.clipboard.contains("version = 3"));

    let mut other = Bench::on("rects");
    other.send(Message::Set(Setting::Code(Java)));
    other.clipboard = bench.clipboard.clone();
    other.send(Message::Paste);
    assert_eq!(other.lab.figure().draw(), bench.lab.figure().draw());
    other.send(Message::Set(Setting::Code(Java)));
    assert_eq!(other.lab.scene().code, Some(Java));
}

#[test]
fn every_lesson_and_the_key_list_come_to_rest() {
    let mut window = Window::on("rect-circle");
    for character in "2345678?".chars() {
        window.push(Event::Character(character));
        window.settle();
    }
    assert!(window.bench.lab.dialog().is_some());
    window.tap(Key::Escape);
    window.settle();
    assert!(window.bench.lab.dialog().is_none());
}

#[test]
fn on_a_small_projector_every_picture_is_three_quarters_of_the_screen_wide() {
    let mut window = Window::on("circles");
    window.pixels = vec2(1024.0, 768.0);
    window.bench.send(Message::Set(Setting::TextSize(crate::lab::TextSize::Projector)));
    for language in Language::ALL {
        window.bench.send(Message::Set(Setting::Language(language)));
        for preset in crate::lessons::course::presets()
            .filter(|preset| !["your-code", "your-game"].contains(&preset.name))
        {
            let opened = Box::new(crate::lessons::course::Opened::of_preset(preset));
            window.bench.send(Message::Outcome(Outcome::Opened { opened, warning: None }));
            window.settle();
            let points = window.bench.lab.editor().camera().frame.size().x as f32
                * window.interface.memory.placement.zoom;
            assert!(
                points * window.interface.context.pixels_per_point() >= 768.0,
                "{}: {points}",
                preset.name
            );
        }
    }
}

#[test]
fn in_a_low_window_the_list_of_keys_turns_over() {
    let mut window = Window::on("rect-circle");
    window.pixels = vec2(800.0, 500.0);
    window.bench.send(Message::ToggleHelp);
    window.settle();
    for (key, sheet) in
        [(Key::Enter, 1), (Key::PageDown, 1), (Key::PageUp, 0), (Key::PageDown, 1), (Key::Escape, 0)]
    {
        window.tap(key);
        window.settle();
        assert_eq!(window.interface.memory.help_sheet, sheet, "{key:?}");
    }
    let before = window.pair();
    window.tap(Key::Right);
    assert_ne!(window.pair(), before);
}

#[test]
fn no_text_leaves_the_window_or_lies_on_other_text_in_any_preset() {
    for (pixels, language) in [
        (vec2(1200.0, 740.0), Language::ENGLISH),
        (vec2(800.0, 500.0), Language::ENGLISH),
        (vec2(800.0, 500.0), crate::testing::chinese()),
    ] {
        let mut window = Window::on("circles");
        window.pixels = pixels;
        window.bench.send(Message::Set(Setting::Language(language)));
        for preset in crate::lessons::course::presets() {
            let opened = Box::new(crate::lessons::course::Opened::of_preset(preset));
            window.bench.send(Message::Outcome(Outcome::Opened { opened, warning: None }));
            window.settle();
            let texts = Vec::from_iter(window.lines().into_iter().filter(|(text, _)| !text.is_empty()));
            for (index, (text, rect)) in texts.iter().enumerate() {
                assert!(
                    Rect::from_min_size(Pos2::ZERO, pixels).contains_rect(*rect),
                    "{}: {text}",
                    preset.name
                );
                // The box of a line is taller than its letters.
                let letters = rect.shrink2(vec2(1.0, 4.0));
                let other = texts[..index]
                    .iter()
                    .find(|(_, other)| other.shrink2(vec2(1.0, 4.0)).intersects(letters));
                assert_eq!(other, None, "{} at {pixels}: {text}", preset.name);
            }
        }
    }
}

#[test]
fn a_long_notice_stays_within_the_canvas() {
    let mut window = Window::on("tunnelling");
    window.pixels = vec2(800.0, 500.0);
    let trouble = crate::language::Phrase::verbatim("a long story ".repeat(30));
    window.bench.send(Message::Outcome(Outcome::Failed(trouble)));
    window.settle();
    let (_, notice) = window.texts().into_iter().find(|(text, _)| text.contains("story")).unwrap();
    assert!(notice.height() > 40.0 && window.interface.memory.canvas.contains_rect(notice));
}

#[test]
fn at_the_usual_size_the_last_step_of_every_preset_is_in_view_in_either_language() {
    let mut window = Window::on("circles");
    window.bench.send(Message::ToggleWhy);
    for language in Language::ALL {
        window.bench.send(Message::Set(Setting::Language(language)));
        for preset in crate::lessons::course::presets() {
            let opened = Box::new(crate::lessons::course::Opened::of_preset(preset));
            window.bench.send(Message::Outcome(Outcome::Opened { opened, warning: None }));
            window.frame(0.0);
            window.frame(0.0);
            let lab = &window.bench.lab;
            if lab.figure_state().in_place_of_the_steps().is_none()
                && !["your-code", "your-game"].contains(&preset.name)
            {
                let last = Id::unique(("why", memory::Row::Step(lab.analysis().explanation.steps.len() - 1)));
                let foot = window.interface.context.read_response(last).unwrap().rect.bottom();
                assert!(foot <= 740.0, "{}: {foot}", preset.name);
            }
        }
    }
}

#[test]
fn in_a_small_window_a_presets_name_is_cut_short_and_its_count_is_not() {
    let mut window = Window::on("tiles");
    window.pixels = vec2(800.0, 600.0);
    window.settle();
    assert!(window.lines().iter().any(|(line, _)| line.starts_with("· 1 of ") && line.ends_with('▾')));
}

#[test]
fn a_maps_bar_covers_none_of_its_cells_in_a_small_window() {
    let cases = Language::ALL.into_iter().flat_map(|language| [(language, false), (language, true)]);
    for (language, has_the_panel) in cases {
        let (mut window, map) = (Window::on("tiles"), ShapeId::Obstacle(0));
        window.pixels = vec2(800.0, 600.0);
        window.bench.send(Message::Set(Setting::Language(language)));
        window.bench.edit(Command::Select(map));
        if has_the_panel {
            window.chord(CTRL, Key::Of('B'));
        }
        window.settle();
        let lab = &window.bench.lab;
        let cells = lab.editor().camera().area(lab.scene().bodies.shape(map).bounds());
        let cells = window.interface.memory.placement.rect(cells);
        let bar =
            window.interface.context.memory(|memory| memory.area_rect(Id::unique("shape bar"))).unwrap();
        assert!(!bar.intersects(cells), "{bar:?} covers {cells:?}");
    }
}

#[test]
fn a_maps_bar_does_not_stay_under_the_click_that_brought_it() {
    for y in [200.0, 240.0, 420.0] {
        let mut window = Window::on("tiles");
        window.pixels = vec2(800.0, 600.0);
        window.settle();
        let click = egui::pos2(400.0, y);
        window.click_at(click);
        window.settle();
        let bar =
            window.interface.context.memory(|memory| memory.area_rect(Id::unique("shape bar"))).unwrap();
        assert!(!bar.contains(click), "{bar:?} covers {click:?}");
    }
}
