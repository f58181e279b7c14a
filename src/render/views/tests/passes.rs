use crate::geometry::{Number, Point, Vec2};
use crate::language::Language;
use crate::lessons::explain::Analysis;
use crate::motion::Response;
use crate::render::picture::Item;
use crate::render::views::shown::Shown;
use crate::render::views::{Figure, Moment, Style};
use crate::scene::{Animation, Answer, Layer, Scene, Theme};
use crate::testing::bodies;

/// The rect's right side reaches the circle at x = 200, and its left side leaves it at x = 500.
const THROUGH: &str = "rect 20 200 100 80 | circle 400 240 100 | move 640 0";

fn passing(text: &str) -> Scene {
    Scene { animation: Some(Animation::Pass), ..Scene::of(bodies(text)) }
}

fn at_each_stop<T>(scene: &Scene, look: impl Fn(Figure) -> T) -> Vec<T> {
    let analysis = Analysis::of(scene);
    let figure = Figure::new(scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
    figure.moments_of_stops().map(|moment| look(Figure { moment, ..figure })).collect()
}

fn corner_of_a(figure: Figure) -> Point {
    Shown::of(&figure).figure().scene.bodies.a().bounds().low()
}

#[test]
fn each_stop_has_the_verdict_and_the_construction_of_its_own_place() {
    let stops = at_each_stop(&passing(THROUGH), |figure| (corner_of_a(figure).x.to_f64(), figure.draw()));
    assert_eq!([stops[0].0, stops[48].0], [20.0, 660.0]);
    for (x, picture) in stops {
        let meets = (200.0..=500.0).contains(&x);
        let shows = |word: &str| picture.texts().any(|text| text == word);
        assert_eq!([shows("true"), shows("false"), shows("first contact")], [meets, !meets, false], "{x}");
        assert!(picture.texts().any(|text| text.contains('C')), "{x}");
    }
}

#[test]
fn a_stops_at_short_numbers_and_never_twice_at_one_place() {
    for (text, grain) in [
        ("circle 20 20 9 | point 0 0 | move 700 333", Number::ONE),
        ("circle 20 20 9 | point 0 0 | move 1 0", Number::thousandths(10)),
        ("circle 0 0 0.001 | point 0 0 | move 0.007 0.003", Number::from_billionths(10_000)),
    ] {
        let places = at_each_stop(&passing(text), corner_of_a);
        assert!(places.windows(2).all(|two| two[0].x < two[1].x), "{text}");
        assert!(places.iter().all(|at| [at.x, at.y] == [at.x, at.y].map(|n| n.rounded_to(grain))), "{text}");
    }
}

#[test]
fn the_view_the_size_the_readout_and_the_code_stay_where_they_are() {
    let mut scene = passing("rect -900 200 100 80 | circle 400 240 100 | move 2000 0");
    scene.show = Some(scene.layers().toggled(Layer::Explanation).toggled(Layer::Code));
    let mut stops = at_each_stop(&scene, |figure| {
        let picture = figure.draw();
        assert_eq!(figure.size(), picture.size);
        assert_eq!(Shown::of(&figure).figure().camera(), figure.camera());
        let end_of = |words: &[&str]| {
            picture.items.iter().find_map(|item| match item {
                Item::Text { text, at, font, .. } if words.contains(&text.as_str()) => {
                    Some(Vec2::new((at.x + font.width(text)).round(), at.y))
                }
                _ => None,
            })
        };
        [picture.size, end_of(&["true", "false"]).unwrap(), end_of(&["def"]).unwrap()]
    });
    stops.dedup();
    assert_eq!(stops.len(), 1, "{stops:?}");
}

#[test]
fn a_still_of_a_pass_is_its_start() {
    let scene = passing(THROUGH);
    let same =
        at_each_stop(&scene, |figure| figure.draw() == Figure { moment: Moment::Whole, ..figure }.draw());
    assert!(same[0] && !same[1..].contains(&true));
}

#[test]
fn a_pass_with_a_response_lands_and_stays_on_the_floor() {
    let scene = passing("rect 100 200.5 40 60 | rect 0 0 800 100.25 | move 500 -300");
    let places = at_each_stop(&Scene { response: Some(Response::Slide), ..scene }, corner_of_a);
    let floor = Number::thousandths(100_250);
    assert!(places.iter().all(|at| at.y >= floor) && places[24..].iter().all(|at| at.y == floor));
    assert!((places[48].x.to_f64() - 600.0).abs() < 1e-6);
}

#[test]
fn a_named_segment_does_not_turn_into_a_ray() {
    let mut scene = passing("segment 100 200 100 280 | circle 400 240 100 | move 600 0");
    scene.bodies.set_name(crate::geometry::ShapeId::A, "blade").unwrap();
    let mut verdicts = at_each_stop(&scene, |figure| {
        let shown = Shown::of(&figure);
        assert!(shown.figure().analysis.ray().is_none());
        shown.figure().analysis.verdict()
    });
    verdicts.dedup();
    assert_eq!(verdicts, [false, true, false]);
}

#[test]
fn a_pass_beyond_the_largest_numbers_stops_at_them() {
    let scene = passing("circle 900000000 0 5 | rect 999999999 -9 1 20 | move 1000000000 0");
    let places = at_each_stop(&scene, |figure| (figure.draw().size, corner_of_a(figure).x).1);
    assert_eq!(places[48], Number::whole(999_999_995));
}

/// A's place, and the obstacles that it meets there, at each red stop.
fn red_stops(scene: &Scene) -> Vec<(String, Vec<usize>)> {
    let stops = at_each_stop(scene, |figure| {
        let shown = Shown::of(&figure);
        (shown.figure().scene.bodies.a().to_string(), shown.figure().analysis.meets.clone())
    });
    stops.into_iter().filter(|(_, meets)| !meets.is_empty()).collect()
}

#[test]
fn a_stop_lands_on_each_contact() {
    let cases: [(&str, &[&str]); 6] = [
        ("circle 100 240 3 | rect 405 140 2 200 | move 600 0", &["circle 402 240 3"]),
        ("circle 100 240 3 | circle 405.3 250 7 | move 600 0", &["circle 405.3 240 3"]),
        ("point 0 0 | point 1.234567891 0 | move 600 0", &["point 1.234567891 0"]),
        ("point 0 0 | point 600 0 | move 600 0", &["point 600 0"]),
        (
            "point 0 0 | segment 303 -1 303 1 | segment 302 -1 302 1 | segment 599 -1 599 1 | move 600 0",
            &["point 302 0", "point 303 0", "point 599 0"],
        ),
        (
            "point 0 0 | polygon 103 -9 104 -9 104 8 403 8 403 -9 404 -9 404 9 103 9 | move 600 0",
            &["point 103 0", "point 403 0"],
        ),
    ];
    for (text, expected) in cases {
        let places: Vec<_> = red_stops(&passing(text)).into_iter().map(|(place, _)| place).collect();
        assert_eq!(places, expected, "{text}");
    }
}

#[test]
fn a_contact_at_no_short_place_is_still_red() {
    for text in [
        "circle 100 240 1 | circle 405 241 1 | move 600 0",
        "point 0 0 | segment 100 -500 100 500 | move 700 333",
        "point 0 0 | rect 100 -500 0.000001 1000 angle 10 | move 700 333",
        "point 0 0 | segment 123456789.123 -9 123456789.123 9 | move 900000000 0",
    ] {
        assert_eq!(red_stops(&passing(text)).len(), 1, "{text}");
    }
}

#[test]
fn each_of_more_walls_than_steps_gets_a_stop() {
    let walls: String = (1..=70).map(|wall| format!(" | rect {}.3 -1 0.1 2", 7 * wall)).collect();
    let met: Vec<_> = red_stops(&passing(&format!("point 0 0{walls} | move 500 0")));
    assert!(met.into_iter().flat_map(|(_, meets)| meets).eq(0..70));
}

#[test]
fn a_response_is_red_where_it_hits() {
    for response in [Response::Push, Response::Axes, Response::Slide] {
        let scene = passing("circle 100 240 3 | rect 405 140 2 200 angle 17 | move 600 0");
        assert!(!red_stops(&Scene { response: Some(response), ..scene }).is_empty(), "{response:?}");
    }
}

#[test]
fn a_hidden_answer_makes_no_stop_at_a_contact() {
    let places = |wall| {
        let scene = passing(&format!("circle 100 240 3 | rect 405 {wall} 2 200 | move 600 0"));
        at_each_stop(&Scene { answer: Some(Answer::Hidden), ..scene }, corner_of_a)
    };
    assert_eq!(places(140), places(250));
}
