//! How a pasted shape was read: conventions, names, notes, and where one shape ends and the next begins.

use super::*;
use crate::scene::Keyword;

fn with(conventions: Conventions, text: &str) -> (String, Reader) {
    let mut reader = Reader::under(conventions);
    (reader.shape(text).unwrap().to_string(), reader)
}

fn reader_of(text: &str) -> Reader {
    with(Conventions::default(), text).1
}

#[test]
fn conventions_change_only_the_names_that_libraries_share() {
    let centres = Conventions { rects: Some(RectNumbers::CentreAndSize), ..Conventions::default() };
    let corners = Conventions { rects: Some(RectNumbers::TwoCorners), ..Conventions::default() };
    let diameters = Conventions { circles: Some(CircleNumber::Diameter), ..Conventions::default() };
    for (conventions, text, plain, is_in_doubt) in [
        (centres, "Rect(60, 45, 100, 50)", "rect 10 20 100 50", true),
        (corners, "Rect::new(10., 20., 110., 70.)", "rect 10 20 100 50", true),
        (diameters, "circle(1, 2, 6);", "circle 1 2 3", true),
        (diameters, "circle 1 2 6", "circle 1 2 6", false),
        (diameters, "Circle { x: 1, y: 2, r: 6 }", "circle 1 2 6", false),
        (centres, "INFO: rect 1 2 3 4 angle 5", "rect 1 2 3 4 angle 5", false),
        (corners, "pygame.Rect(1, 2, 3, 4)", "rect 1 2 3 4", false),
    ] {
        let (shape, reader) = with(conventions, text);
        assert_eq!(shape, plain, "{text}");
        assert_eq!(reader.readings.iter().any(|reading| reading.doubt != Doubt::None), is_in_doubt, "{text}");
    }
}

#[test]
fn only_a_type_of_whole_numbers_cuts_its_fractions_and_a_note_says_so() {
    let (shape, reader) = with(Conventions::default(), "pygame.Rect(1.9, -2.9, 3.5, 4)");
    assert_eq!(shape, "rect 1 -2 3 4");
    assert_eq!(reader.notes[0].english, "pygame's Rect holds whole numbers, so its fractions were cut off");
    assert_eq!(with(Conventions::default(), "FRect(1.9, 2, 3, 4)").0, "rect 1.9 2 3 4");
    assert!(reader_of("pygame.Rect(1.0, 2, 3, 4)").notes.is_empty());
}

#[test]
fn an_engine_settles_bare_calls_whole_numbers_and_y_but_not_another_librarys_name() {
    use crate::geometry::YAxis::{Down, Up};
    for (engine, text, plain, y_axis) in [
        ("android", "Rect(10.5, 20, 110, 70)", "rect 10 20 100 50", Down),
        ("android", "RectF(10.5, 20, 110, 70)", "rect 10.5 20 99.5 50", Down),
        ("bevy", "Rect::new(10.5, 20., 110., 70.)", "rect 10.5 20 99.5 50", Up),
        ("pygame", "Rect(10.5, 20, 110, 70)", "rect 10 20 110 70", Down),
        ("pygame", "rect 10.5 20 110 70", "rect 10.5 20 110 70", Down),
        ("pygame", "circle(1, 2, 6)", "circle 1 2 6", Down),
        ("pygame", "bevy::math::Rect::new(10.5, 20., 110., 70.)", "rect 10.5 20 99.5 50", Up),
        ("p5", "circle(1, 2, 6)", "circle 1 2 3", Down),
        ("p5", "rect(10, 20, 110, 70)", "rect 10 20 110 70", Down),
        ("gamemaker", "draw_rectangle(10, 20, 110, 70, 0)", "rect 10 20 100 50", Down),
        ("macroquad", "draw_rectangle(10., 20., 110., 70., shade)", "rect 10 20 110 70", Down),
        ("opencv", "Rect(Point(50, 50), Point(10, 10))", "rect 10 10 40 40", Down),
        ("opencv", "Rect(10, 10, 50, 50)", "rect 10 10 50 50", Down),
        ("monogame", "new Rectangle(new Point(10, 10), new Point(50, 50))", "rect 10 10 50 50", Down),
        ("win32", "Rect(10, 10, 50, 50)", "rect 10 10 40 40", Down),
        ("phaser", "Rectangle(10, 10, 50, 50)", "rect 10 10 50 50", Down),
        ("matter", "rect(10, 10, 50, 50)", "rect 10 10 50 50", Down),
        ("love", "Rect(10, 10, 50, 50)", "rect 10 10 50 50", Down),
        ("android", "Rect { x: 10, y: 20, w: 110, h: 70 }", "rect 10 20 110 70", Down),
        ("p5", "circle: 1, 2, 6", "circle 1 2 6", Down),
        ("android", "wall rect 10 20 110 70", "rect 10 20 110 70", Down),
    ] {
        let (shape, reader) = with(
            Conventions { engine: Some(Engine::from_word(engine).unwrap()), ..Conventions::default() },
            text,
        );
        assert_eq!((shape.as_str(), reader.y_axis()), (plain, Some(y_axis)), "{engine}: {text}");
        assert!(reader.readings.iter().all(|reading| reading.doubt == Doubt::None), "{engine}: {text}");
    }
}

#[test]
fn the_plain_form_leaves_no_reading_and_any_other_leaves_one() {
    for text in ["rect 1 2 3 4", "RECT 1, 2, 3, 4", "polygon 0 0 4 0 0 3 at 1 2 angle 90"] {
        assert_eq!(reader_of(text).readings, [], "{text}");
    }
    let readings = reader_of("Bodies.rectangle(60, 45, 100, 50)").readings;
    assert_eq!(readings.len(), 1);
    assert_eq!(readings[0].how.english, "matter.js: a centre and a size");
}

#[test]
fn a_variable_is_a_name_and_a_logs_level_or_file_is_not() {
    for (text, name) in [
        ("Rectangle player = { 10, 20, 100, 50 };", Some("player")),
        ("let wall: Rect = Rect::new(1., 2., 3., 4.);", Some("wall")),
        ("12:00:01 [DEBUG] ball: Circle(1, 2, 3)", Some("ball")),
        ("self.floor = pygame.Rect(1, 2, 3, 4)", Some("floor")),
        ("<circle id=\"coin\" r=\"3\"/>", Some("coin")),
        ("Rect1(0, 0, 10, 10)", Some("Rect1")),
        ("INFO:root:Rect(1, 2, 3, 4)", None),
        ("game.js: Circle(1, 2, 3)", None),
        ("game.js:12 {x: 1, y: 2, r: 3}", None),
    ] {
        assert_eq!(reader_of(text).readings[0].name.as_deref(), name, "{text}");
    }
}

#[test]
fn an_unknown_field_and_digits_like_thousands_get_a_note() {
    let notes = |text| reader_of(text).notes.into_iter().map(|note| note.english.clone()).collect::<Vec<_>>();
    assert_eq!(notes("{x: 1, y: 2, r: 3, hp: 9, color: 'red', vx: 1}"), ["\"hp\" was passed over"]);
    assert!(notes("circle 1,000 5")[0].starts_with("1,000 was read as two numbers"));
    assert!(notes("Rect(1,250, 30, 40)")[0].starts_with("1,250 "));
    assert!(notes("Rect(10,100,200,300)").is_empty());
}

#[test]
fn shapes_part_at_a_tab_or_a_comma_and_each_is_read_once() {
    for text in [
        "Rect1(0, 0, 10, 10), Rect2(0, 11, 10, 10), Circle(1, 2, 3)",
        "Rect(0, 0, 10, 10)\tRect(0, 11, 10, 10)\tCircle(1, 2, 3)",
        "rect x=0 y=0 w=10 h=10, rect x=0 y=11 w=10 h=10, circle x=1 y=2 r=3",
        "{x:0,y:0,w:10,h:10} {x:0,y:11,w:10,h:10} {x:1,y:2,r:3}",
        "[{x:0,y:0,w:10,h:10}, {x:0,y:11,w:10,h:10}, {x:1,y:2,r:3}]",
        "{x:0,y:0,w:10,h:10} | {x:0,y:11,w:10,h:10} | {x:1,y:2,r:3}",
        r#"<rect width="10" height="10"/><rect y="11" width="10" height="10"/><circle cx="1" cy="2" r="3"/>"#,
    ] {
        let mut reader = Reader::default();
        let bodies = reader.pair(text).map(|bodies| bodies.to_string());
        assert_eq!(bodies.as_deref(), Ok("rect 0 0 10 10 | rect 0 11 10 10 | circle 1 2 3"), "{text}");
        assert_eq!(reader.readings.len(), 3, "{text}");
    }
    let plain = Reader::default().pair("rect 1 2 3 4\tcircle 5 6 7, point 8 9").unwrap();
    assert_eq!(plain.to_string(), "rect 1 2 3 4 | circle 5 6 7 | point 8 9");
}

#[test]
fn a_bad_shape_beside_a_good_one_is_blamed_and_not_a_missing_bar() {
    for text in ["Ellipse(1, 2, 3, 4), Rect(1, 2, 3, 4)", "Rect(1, 2, 3, 4), Ellipse(1, 2, 3, 4)"] {
        let message = Reader::default().pair(text).unwrap_err().english.clone();
        assert!(message.contains("\"Ellipse\" is not"), "{message}");
    }
}

#[test]
fn the_hash_of_a_colour_starts_no_comment() {
    for line in [r##"<circle r="3" fill="#f00"/>"##, "{x: 1, y: 2, r: 3, color: #ff0000}"] {
        assert_eq!(Reader::uncommented(&format!("{line} #bad one")), line);
        assert!(Reader::default().shape(line).is_ok(), "{line}");
    }
}

#[test]
fn brackets_nest_at_most_32_deep() {
    let nested = |depth| format!("point {}1, 2{}", "(".repeat(depth), ")".repeat(depth));
    assert!(Reader::default().shape(&nested(32)).is_ok());
    for depth in [33, 100_000] {
        assert!(Reader::default().shape(&nested(depth)).unwrap_err().english.contains("limit of 32"));
    }
}
