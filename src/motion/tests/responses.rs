use proptest::prelude::*;

use crate::geometry::{Bodies, Circle, Number, Shape, ShapeId, Vec2, Vector};
use crate::motion::*;
use crate::motion::{Contact, Hit, HitSide, contact, time_of_impact};
use crate::overlap::overlaps;
use crate::testing::{any_shape, bodies, cases, extreme_number, grid_number, seeded, shape, shape_of};

fn hit_in(bodies: &Bodies) -> Option<Hit> {
    first_hit(bodies.a(), bodies, bodies.motion().unwrap(), Effort::Full)
}

fn went(bodies: &Bodies, response: Response) -> Vector {
    travel(bodies.a(), bodies, bodies.motion().unwrap(), response, Effort::Full).total()
}

fn went_in(text: &str, response: Response) -> String {
    let way = went(&bodies(text), response);
    format!("{} {}", way.x, way.y)
}

fn way_out_length(bodies: &Bodies) -> f64 {
    match minimum_translation(bodies.a(), bodies, Effort::Full) {
        MinimumTranslation::Found { exact, .. } => exact.length(),
        other => panic!("{bodies}: {other:?}"),
    }
}

#[test]
fn every_known_move_is_stopped_and_slides_as_it_should() {
    for case in cases(include_str!("../../../tests/cases/blocks.txt")) {
        let bodies = bodies(case.input);
        let hit = hit_in(&bodies);
        assert_eq!(hit.is_none(), case.answer == "free", "{bodies}");
        let Some(hit) = hit else { continue };
        for field in case.answer.split("; ") {
            let (name, expected) = field.split_once(' ').unwrap();
            let xy = |way: Vec2| vec![way.x, way.y];
            let found = match name {
                "time" => vec![hit.time],
                "obstacle" => vec![hit.obstacle as f64],
                "normal" => xy(hit.normal.unwrap()),
                "point" => xy(hit.point.to_f64()),
                "slide" => xy(went(&bodies, Response::Slide).to_f64()),
                unknown => panic!("{unknown}"),
            };
            for (found, expected) in found.into_iter().zip(expected.split(' ')) {
                assert!((found - expected.parse::<f64>().unwrap()).abs() < 1e-4, "{bodies}: {name} {found}");
            }
        }
    }
}

#[test]
fn every_answer_that_was_once_wrong_is_right() {
    for case in cases(include_str!("../../../tests/cases/wrong-answers.txt")) {
        let (bodies, (response, fields)) = (bodies(case.input), case.answer.split_once("; ").unwrap());
        let response = if response == "push" { Response::Push } else { Response::Slide };
        for field in fields.split("; ") {
            let (name, expected) = field.split_once(' ').unwrap();
            let xy = |way: Vec2| vec![way.x, way.y];
            let found = match (name, minimum_translation(bodies.a(), &bodies, Effort::Full)) {
                ("travel", _) => xy(went(&bodies, response).to_f64()),
                ("normal", _) => xy(hit_in(&bodies).unwrap().normal.unwrap()),
                ("time", _) => vec![hit_in(&bodies).unwrap().time],
                ("obstacle", _) => vec![hit_in(&bodies).unwrap().obstacle as f64],
                ("way_out", MinimumTranslation::Found { exact, .. }) => xy(exact),
                ("it", _) => {
                    let room = shape("polygon -4 6 0 0 0 -2 6 6");
                    assert!(overlaps(&bodies.a().moved(went(&bodies, response)), &room), "{bodies}");
                    continue;
                }
                other => panic!("{bodies}: {other:?}"),
            };
            for (found, expected) in found.into_iter().zip(expected.split(' ')) {
                assert!((found - expected.parse::<f64>().unwrap()).abs() < 1e-4, "{bodies}: {name} {found}");
            }
        }
    }
}

#[test]
fn every_known_way_out_has_its_length_even_within_a_frame() {
    for case in cases(include_str!("../../../tests/cases/ways-out.txt")) {
        let (bodies, expected) = (bodies(case.input), case.answer.strip_prefix("way_out ").unwrap());
        assert!((way_out_length(&bodies) - expected.parse::<f64>().unwrap()).abs() < 1e-4, "{bodies}");
        let [quick, full] = [Effort::WithinAFrame, Effort::Full]
            .map(|effort| minimum_translation(bodies.a(), &bodies, effort));
        assert_eq!(quick, full);
    }
}

#[test]
fn sliding_grazing_leaving_and_arriving_are_no_hit_but_a_billionth_more_is() {
    let expected = [
        ("rect 0 1 1 1 | rect -9 0 99 1 | move 9 0", None),
        ("rect 0 1 1 1 | rect -9 0 99 1 | move 9 -0.000000001", Some(0.0)),
        ("circle -5 2 1 | circle 0 0 1 | move 10 0", None),
        ("circle 0 3 1 | rect -1 0 2 1 | move 0 -1", None),
        ("rect 0 5 2 2 | polygon -3 -9 0 -9 0 4 -3 4 | rect 2 -9 3 13 | move 0 -9", None),
        ("point -1 1 | rect 0 0 2 1 | move 4 0", None),
        ("point 0 0 | segment -1 0 1 0 | move 0 5", None),
        ("point -3 0 | segment -1 0 1 0 | move 9 0", None),
        ("segment 0 -1 0 1 | segment -1 0 1 0 | move 5 1", None),
        ("point 0 1 | segment -1 0 1 0 | move 0 -4", Some(0.25)),
        ("point 0 1 | segment -1 0 0 0 | segment 0 0 1 1 | move 0 -4", Some(0.25)),
        ("segment 0 1 1 1 | segment 0 0 1 0 | move 0 -4", Some(0.25)),
        ("rect 0 1 1 1 | point 0.5 0 | move 0 -4", Some(0.25)),
        ("rect 0 0 1 1 | segment -1 0 5 0 | move 0 -4", Some(0.0)),
    ];
    for (text, time) in expected {
        assert_eq!(hit_in(&bodies(text)).map(|hit| hit.time), time, "{text}");
    }
}

#[test]
fn a_seam_is_no_surface_even_for_a_point() {
    let floor = "rect 0 0 4 4 | rect 4 0 4 4";
    for a in [
        "point 4 6 | FLOOR | move 0 -4",
        "rect 0 6 2 2 | FLOOR | move 4 -4",
        "circle 2 7 1 | FLOOR | move 4 -4",
        "segment 4 6 4 9 | FLOOR | move 0 -4",
    ] {
        let hit = hit_in(&bodies(&a.replace("FLOOR", floor))).unwrap();
        assert_eq!(
            (hit.obstacle, hit.time, hit.normal, hit.side),
            (0, 0.5, Some(Vec2::new(0.0, 1.0)), Some(HitSide::Top)),
            "{a}"
        );
    }
    assert_eq!(way_out_length(&bodies(&format!("point 4 3 | {floor}"))), 1.0);
    let from_inside = hit_in(&bodies(&format!("point 4 3 | {floor} | move 0 9"))).unwrap();
    assert_eq!((from_inside.time, from_inside.normal), (0.0, Some(Vec2::new(0.0, 1.0))));
}

#[test]
fn what_is_slid_along_is_not_what_is_hit() {
    let hit = hit_in(&bodies("rect 0 4 2 2 | rect 0 0 4 4 | rect 4 4 4 4 | move 4 0")).unwrap();
    assert_eq!((hit.obstacle, hit.side, hit.point.to_f64()), (1, Some(HitSide::Left), Vec2::new(4.0, 5.0)));
    let corner = hit_in(&bodies("rect 0 0 1 1 | rect 2 2 1 1 | move 2 2")).unwrap();
    assert_eq!(corner.side, Some(HitSide::Corner));
}

#[test]
fn push_snags_on_a_seam_and_goes_through_a_thin_wall_and_the_others_do_not() {
    let seam = "rect 58 60 40 60 | rect 100 0 60 60 | rect 40 0 60 60 | move 5 -8";
    let wall = "rect 0 0 20 20 | rect 30 -50 4 100 | move 25 0";
    let all =
        |text| [Response::Push, Response::Axes, Response::Slide].map(|response| went_in(text, response));
    assert_eq!(all(seam), ["2 0", "5 0", "5 0"]);
    assert_eq!(all(wall), ["34 0", "10 0", "10 0"]);
}

#[test]
fn with_no_thickness_a_response_stops_a_billionth_short() {
    for motion in ["0 -1", "0 -5"] {
        for response in [Response::Axes, Response::Slide] {
            assert_eq!(
                went_in(&format!("point 0 1 | segment -9 0 9 0 | move {motion}"), response),
                "0 -0.999999999"
            );
        }
    }
}

#[test]
fn a_shape_that_just_fits_a_corridor_goes_the_whole_way() {
    for (text, way) in [
        ("polygon 0 0 2 0 0 1 2 0 | segment -5 0 9 0 | segment -5 1 9 1", "3 0"),
        ("polygon 1 1 0 0 -3 -1 -1 -1 2 2 | rect 13 2 9 2 | rect 3 -5 8 4 | capsule 11 -2 15 -2 1", "13 0"),
        (
            "segment 27 31 12 -5 | capsule -16 63 -76 88 13 | capsule 56 33 -16 63 13 | capsule 115 -62 -5 -12 13",
            "-48 20",
        ),
    ] {
        assert_eq!(went_in(&format!("{text} | move {way}"), Response::Slide), way, "{text}");
    }
}

#[test]
fn from_a_start_inside_the_way_out_comes_first() {
    assert_eq!(went_in("rect 1 3 2 2 | rect 0 0 9 4 | move 3 -2", Response::Slide), "3 1");
}

#[test]
fn a_heavy_scene_is_given_up_and_not_guessed() {
    let gear = |x: f64| {
        let corner = |i: u32| {
            Vec2::new(if i.is_multiple_of(2) { 200.0 } else { 150.0 }, 0.0).turned(f64::from(i) * 0.006283)
        };
        (0..1000).map(corner).map(|at| format!(" {:.3} {:.3}", at.x + x, at.y)).collect::<String>()
    };
    let bodies = bodies(&format!("polygon{} | polygon{}", gear(0.0), gear(90.0)));
    assert_eq!(minimum_translation(bodies.a(), &bodies, Effort::WithinAFrame), MinimumTranslation::GivenUp);
}

#[test]
fn a_rect_a_circle_and_a_capsule_cross_a_hundred_flush_tiles_and_lose_nothing() {
    let floor: String =
        (0..100).map(|i| format!(" | rect {} 0.1 0.7 0.2", Number::thousandths(700 * i))).collect();
    for body in ["rect 0 0.3 0.35 0.9", "circle 0 0.63 0.33", "capsule 0 0.41 0 1 0.11"] {
        for (response, step) in [
            (Response::Slide, "0.35"),
            (Response::Axes, "0.35"),
            (Response::Slide, "0.333333333"),
            (Response::Slide, "69"),
        ] {
            let mut bodies = bodies(&format!("{body}{floor} | move {step} -0.17"));
            while bodies.a().bounds().x.high + bodies.motion().unwrap().x < Number::whole(70) {
                let way = went(&bodies, response);
                assert_eq!(way, Vector { y: Number::ZERO, ..bodies.motion().unwrap() }, "{}", bodies.a());
                *bodies.shape_mut(ShapeId::A) = bodies.a().moved(way);
            }
        }
    }
}

#[test]
fn a_body_pushed_into_a_wedge_for_a_thousand_moves_neither_jitters_nor_gets_through() {
    let wedges = [
        "segment -7 31 0.3 0 | segment 0.3 0 9 29",
        "rect -20 -3 20 40 angle 11 | polygon 0 -5 19 33 40 -5",
        "circle -9 0 9.1 | circle 9 1 9.1",
    ];
    for wedge in wedges {
        for body in ["circle 1 24 1.3", "rect 0 24 1.7 1.1 angle 20", "capsule 0 24 1 25 0.7", "point 1 24"] {
            for (response, motion) in
                [(Response::Slide, "0.13 -0.9"), (Response::Slide, "0 -7"), (Response::Axes, "-0.1 -0.9")]
            {
                let mut bodies = bodies(&format!("{body} | {wedge} | move {motion}"));
                for count in 0..1000 {
                    let way = went(&bodies, response);
                    *bodies.shape_mut(ShapeId::A) = bodies.a().moved(way);
                    assert!(count < 900 || way == Vector::ZERO, "{bodies}: {way:?}");
                    // The same question would get the same answer from here on.
                    if way == Vector::ZERO {
                        break;
                    }
                }
                assert!(bodies.a().bounds().y.low > Number::whole(-1), "{bodies}");
            }
        }
    }
}

/// An oracle that knows nothing of wedges: convex shapes have a depth, and a concave one is in
/// another if a speck that lies wholly in one meets the other.
pub fn is_clearly_in(a: &Shape, b: &Shape) -> bool {
    let holds_a_speck = |one: &Shape, other: &Shape| {
        one.core().into_iter().any(|vertex| {
            let specks = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
            let speck = |[x, y]: [i64; 2]| {
                Shape::Point(
                    vertex.moved(Vector::new(Number::from_billionths(x), Number::from_billionths(y))),
                )
            };
            specks.into_iter().all(|step| overlaps(&speck(step), other))
        })
    };
    match contact(a, b) {
        Contact::Overlapping { .. } => true,
        Contact::Meeting => holds_a_speck(a, b) || holds_a_speck(b, a),
        Contact::Apart { .. } | Contact::Touching { .. } | Contact::Nothing => false,
    }
}

fn has_thickness(shape: &Shape) -> bool {
    !shape.is_thin()
}

fn scene_of(
    shape: impl Strategy<Value = Shape>,
    number: fn() -> BoxedStrategy<Number>,
) -> impl Strategy<Value = Bodies> {
    (prop::collection::vec(shape, 2..5), number(), number()).prop_map(|(mut shapes, x, y)| {
        let mut bodies = Bodies::new(shapes.remove(0), shapes.remove(0)).moving(Some(Vector::new(x, y)));
        shapes.into_iter().for_each(|shape| bodies.add_obstacle(shape));
        bodies
    })
}

/// Small shapes spread over a grid, so that most start apart and many touch exactly.
fn small_scene() -> impl Strategy<Value = Bodies> {
    let small = (-2..=2i64).prop_map(Number::whole);
    let placed = (shape_of(small), grid_number(), grid_number())
        .prop_map(|(shape, x, y)| shape.moved(Vector::new(x, y)));
    scene_of(placed, || (-12..=12i64).prop_map(Number::whole).boxed())
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn a_move_hits_just_when_some_moment_of_it_is_inside(bodies in small_scene()) {
        let motion = bodies.motion().unwrap();
        let at = |time: f64| bodies.a().moved((motion.to_f64() * time).nearest_vector());
        let depth = |a: &Shape| bodies.obstacles().filter(|b| has_thickness(a) || has_thickness(b))
            .map(|b| if let Contact::Overlapping { depth, .. } = contact(a, b) { depth } else { 0.0 }).fold(0.0, f64::max);
        let hit = hit_in(&bodies);
        let clear_until = hit.map_or(1.0, |hit| hit.time);
        for step in (0..=40).filter(|_| clear_until > 0.0) {
            prop_assert!(depth(&at(clear_until * f64::from(step) / 40.0)) < 1e-8, "{bodies}");
        }
        if let Some(hit) = hit {
            let obstacle = bodies.obstacles().nth(hit.obstacle).unwrap();
            prop_assert!(time_of_impact(bodies.a(), obstacle, motion).is_some_and(|time| time.to_f64() <= hit.time), "{bodies}");
            if hit.time > 0.0 {
                let speck = Shape::Circle(Circle { centre: hit.point.nearest_point(), radius: Number::from_billionths(9) });
                prop_assert!(overlaps(&speck, obstacle) && overlaps(&speck, &at(hit.time)), "{bodies}");
                prop_assert!(hit.normal.unwrap().dot(motion.to_f64()) < 0.0, "{bodies}");
            }
            if has_thickness(bodies.a()) && bodies.a().is_convex() && bodies.obstacles().all(Shape::is_convex) {
                prop_assert!(depth(&at(hit.time + 1e-4)) > 1e-8 || depth(bodies.a()) > 0.0, "{bodies}");
            }
        }
    }

    #[test]
    fn axes_and_slide_never_end_inside_or_go_further_than_asked(bodies in small_scene(), slides: bool) {
        let (motion, response) = (bodies.motion().unwrap(), if slides { Response::Slide } else { Response::Axes });
        let travel = travel(bodies.a(), &bodies, motion, response, Effort::Full);
        prop_assume!(travel.ending != Ending::Stuck);
        let end = bodies.a().moved(travel.total());
        for obstacle in bodies.obstacles().filter(|b| has_thickness(&end) || has_thickness(b)) {
            prop_assert!(!is_clearly_in(&end, obstacle), "{bodies}: {travel:?}");
        }
        let out = travel.legs.iter().find(|leg| leg.kind == LegKind::MinimumTranslation).map_or(Vector::ZERO, |leg| leg.went);
        prop_assert!((travel.total() - out).length_squared() <= motion.length_squared(), "{bodies}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn responses_hold_up_across_the_range(bodies in scene_of(any_shape(), || extreme_number().boxed())) {
        for response in [Response::Push, Response::Axes, Response::Slide] {
            let travel = travel(bodies.a(), &bodies, bodies.motion().unwrap(), response, Effort::WithinAFrame);
            let end = bodies.a().moved(travel.total());
            if response != Response::Push && travel.ending != Ending::Stuck && has_thickness(&end) {
                prop_assert!(bodies.obstacles().all(|b| !matches!(contact(&end, b), Contact::Overlapping { .. })), "{bodies}");
            }
        }
        prop_assert!(hit_in(&bodies).is_none_or(|hit| (0.0..=1.0).contains(&hit.time)));
    }
}
