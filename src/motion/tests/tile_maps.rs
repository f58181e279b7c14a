use proptest::prelude::*;

use super::known_hits::assert_known_hits;
use crate::geometry::{Cell, Number, Point, Rect, Segment, Shape, Tile, TileMap, Vector};
use crate::motion::{
    Contact, Effort, Hit, MinimumTranslation, Response, cast_ray, cells_met_along, contact, first_hit,
    minimum_translation, time_of_impact, travel,
};
use crate::overlap::overlaps;
use crate::testing::{bodies, grid_number, seeded, shape_of};

fn hit_of(text: &str) -> Option<Hit> {
    let bodies = bodies(text);
    first_hit(bodies.a(), &bodies, bodies.motion().unwrap(), Effort::Full)
}

#[test]
fn moves_hit_what_the_cases_say() {
    assert_known_hits(include_str!("../../../tests/cases/tiles.txt"), hit_of);
}

/// A platform whose face is y = 10, from x = 10 to 30.
const PLATFORM: &str = "tiles 0 0 10 10 .... .--. ....";

#[test]
fn a_one_way_cell_stops_only_what_comes_onto_its_face() {
    for (a, motion, time) in [
        ("rect 12 0 4 4", "0 12", Some(0.5)),
        ("rect 12 6 4 4", "3 5", Some(0.0)),
        ("circle 20 4 2", "0 8", Some(0.5)),
        ("point 20 0", "0 40", Some(0.25)),
        // Onto the face's end: a disc, and an arch whose legs go down on both sides.
        ("circle 7 0 5", "0 12", Some(0.5)),
        ("polygon 5 9 10 5 30 5 35 9 35 1 5 1", "0 10", Some(0.5)),
        // From below, from the side, from partly inside, along the face, and past its end.
        ("rect 12 24 4 4", "0 -24", None),
        ("rect 0 12 4 4", "30 0", None),
        ("rect 12 6.1 4 4", "0 5", None),
        ("rect 12 6 4 4", "9 0", None),
        ("rect 0 5 4 4", "12 12", None),
    ] {
        let hit = hit_of(&format!("{a} | {PLATFORM} | move {motion}"));
        assert_eq!(hit.map(|hit| hit.time), time, "{a}, moving {motion}");
        assert!(hit.is_none_or(|hit| hit.normal.is_some_and(|normal| (normal.x, normal.y) == (0.0, -1.0))));
    }
}

#[test]
fn with_a_negative_height_the_face_is_on_the_side_of_greater_y() {
    let time = |rest| {
        hit_of(&format!("rect 12 {rest}").replace('#', "| tiles 0 30 10 -10 .... .--. | move"))
            .map(|hit| hit.time)
    };
    assert_eq!([time("26 4 4 # 0 -12"), time("0 4 4 # 0 30")], [Some(0.5), None]);
}

#[test]
fn a_one_way_cell_counts_for_an_overlap_and_needs_no_way_out() {
    let inside = bodies(&format!("rect 12 12 4 4 | {PLATFORM}"));
    assert!(overlaps(inside.a(), inside.first_obstacle()));
    assert_eq!(minimum_translation(inside.a(), &inside, Effort::Full), MinimumTranslation::NotNeeded);
}

#[test]
fn every_response_lands_on_a_one_way_cell_and_jumps_up_through_it() {
    for response in [Response::Push, Response::Axes, Response::Slide] {
        let went = |a, motion| {
            let bodies = bodies(&format!("{a} | {PLATFORM} | move {motion}"));
            travel(bodies.a(), &bodies, bodies.motion().unwrap(), response, Effort::Full).total()
        };
        let way = |x, y| Vector::new(Number::whole(x), Number::whole(y));
        assert_eq!(went("rect 12 4 4 4", "2 5"), way(2, 2), "{response:?}");
        assert_eq!(went("rect 12 21 4 4", "2 -9"), way(2, -9), "{response:?}");
    }
}

/// Cells of either sign, on the same whole numbers as the shapes, so that they often touch.
fn solid_map() -> impl Strategy<Value = TileMap> {
    let side = || prop::sample::select(&[-3, -1, 1, 2, 3][..]).prop_map(Number::whole);
    let rows = prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.35), 1..7), 1..7);
    (grid_number(), grid_number(), side(), side(), rows).prop_map(|(x, y, width, height, rows)| {
        let tile = |&is_solid: &bool| if is_solid { Tile::Solid } else { Tile::Empty };
        let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(tile).collect()).collect();
        TileMap::new(Rect { corner: Point::new(x, y), size: Vector::new(width, height) }, &rows).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_map_answers_as_its_cells_do_when_given_as_rects(
        map in solid_map(),
        a in shape_of(grid_number()),
        (x, y) in (grid_number(), grid_number()),
    ) {
        let cells: Vec<Cell> = map.grid().all().cells().filter(|&cell| map.is_filled(cell)).collect();
        let rects: Vec<Shape> = cells.iter().map(|&cell| map.shape_of(cell)).collect();
        let (tiles, motion) = (Shape::Tiles(map.clone()), Vector::new(x + x, y + y));

        prop_assert_eq!(overlaps(&a, &tiles), rects.iter().any(|rect| overlaps(&a, rect)));
        let times = Vec::from_iter(rects.iter().map(|rect| time_of_impact(&a, rect, motion)));
        prop_assert_eq!(time_of_impact(&a, &tiles, motion), times.iter().flatten().min().copied());
        let met = cells.iter().zip(&times).filter_map(|(&cell, time)| time.map(|_| cell));
        prop_assert_eq!(cells_met_along(&a, &map, motion), Vec::from_iter(met));

        let distance = |b: &Shape| match contact(&a, b) {
            Contact::Apart { distance, .. } => distance,
            Contact::Nothing => f64::INFINITY,
            _ => 0.0,
        };
        let nearest = rects.iter().map(distance).fold(f64::INFINITY, f64::min);
        prop_assert!(distance(&tiles) == nearest || (distance(&tiles) - nearest).abs() < 1e-9);

        let of_a_cell = |hit: Hit| (hit.time, hit.normal, hit.side, hit.cell);
        let of_a_rect = |hit: Hit| (hit.time, hit.normal, hit.side, Some(cells[hit.obstacle]));
        prop_assert_eq!(
            first_hit(&a, &tiles, motion, Effort::Full).map(of_a_cell),
            first_hit(&a, &rects, motion, Effort::Full).map(of_a_rect)
        );
        let ray = Segment::new(a.bounds().low(), a.bounds().low().moved(motion));
        prop_assert_eq!(cast_ray(ray, &tiles).map(of_a_cell), cast_ray(ray, &rects).map(of_a_rect));

        prop_assert_eq!(minimum_translation(&a, &tiles, Effort::Full), minimum_translation(&a, &rects, Effort::Full));
        for response in [Response::Push, Response::Axes, Response::Slide, Response::Bounce, Response::Flip] {
            prop_assert_eq!(
                travel(&a, &tiles, motion, response, Effort::Full).total(),
                travel(&a, &rects, motion, response, Effort::Full).total(),
                "{:?}", response
            );
        }
    }
}
