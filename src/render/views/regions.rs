//! The `regions` layer: the Minkowski sum of A and B, and for a rect and a circle its nine regions.

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use crate::geometry::{Kind, Point, Product, Segment, ShapeId, Vec2};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::called;
use crate::motion::MinkowskiSum;
use crate::overlap::edges;
use crate::render::picture::{Face, Outline, Union, ring_edges};
use crate::scene::Layer;

const SHADE: f64 = 0.1;

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    if !figure.scene.layers().has(Layer::Regions) {
        return;
    }
    let (bodies, obstacle) = (&figure.scene.bodies, figure.analysis.obstacle);
    let Some(b) = &figure.analysis.deciding_shape(bodies) else { return };
    let sum = MinkowskiSum::of(bodies.a(), b, bodies.motion().map(|_| bodies.relative_motion(obstacle)));
    let rings = rings(sheet, &sum);
    let colour = sheet.palette.measure;
    sheet.picture.rings(rings.clone(), colour.faded(SHADE).fill());
    let kinds = [bodies.a().kind(), b.kind()];
    if kinds.contains(&Kind::Rect) && kinds.contains(&Kind::Circle) && bodies.motion().is_none() {
        draw_nine_regions(sheet, &sum, &rings[0]);
    }
    sheet.picture.rings(rings.clone(), colour.outline(1.5));
    sheet.labels.avoid(rings.iter().flat_map(|ring| ring_edges(ring)));
    sheet.dot(sum.centre, 3.5, colour);
    add_labels(sheet, &sum, &rings, [ShapeId::A, ShapeId::Obstacle(obstacle)].map(|id| called(bodies, id)));
}

fn rings(sheet: &Sheet, sum: &MinkowskiSum) -> Vec<Vec<Vec2>> {
    let (camera, reach) = (sheet.camera, sheet.reach());
    let outline = |piece: &[Point]| Outline::of(piece, sum.radius, &camera, reach).ring;
    if let [only] = &sum.pieces[..] {
        return vec![outline(only)];
    }
    let mut union = Union::within(reach);
    for inside in &sum.insides {
        union.add(sheet.ring_on_page(inside));
    }
    for piece in &sum.pieces {
        union.add_convex(&outline(piece));
    }
    union.rings()
}

/// The lines of the rect's sides cut the plane in nine. Which part of the rect is nearest depends only on
/// the region that the centre is in.
fn draw_nine_regions(sheet: &mut Sheet, sum: &MinkowskiSum, rounded: &[Vec2]) {
    let rect = &sum.pieces[0];
    if rect.len() != 4 {
        return;
    }
    let (camera, sides) = (sheet.camera, edges(rect).collect::<Vec<_>>());
    let lit = |ring: &[Vec2]| {
        let mut ring = ring.to_vec();
        for &side in &sides {
            let outward = camera.pixels(-side.direction().to_f64().perpendicular());
            let towards = if is_beyond(side, sum.centre) { outward } else { -outward };
            ring = part_towards(&ring, camera.to_page(side.start), towards);
        }
        ring
    };
    let (light, whole_region) = (sheet.palette.highlight, lit(&sheet.reach().corners()));
    sheet.picture.ring(whole_region, light.faded(0.16).fill());
    sheet.picture.ring(lit(rounded), light.faded(0.42).fill());
    let lines: Vec<_> = sides.iter().filter_map(|&side| camera.endless_line(side)).collect();
    sheet.picture.dashes(lines.clone(), sheet.palette.measure.faded(0.55).stroke(1.0));
    sheet.labels.avoid(lines);
}

/// The inside of an anticlockwise ring is to the left of each side.
fn is_beyond(side: Segment, point: Point) -> bool {
    side.direction().cross(side.start.to(point)) < Product::ZERO
}

/// The part of a convex ring on one side of a line through `on_line`: the side that `towards` points to.
fn part_towards(ring: &[Vec2], on_line: Vec2, towards: Vec2) -> Vec<Vec2> {
    let mut part = Vec::new();
    for [from, to] in ring_edges(ring) {
        let [at_from, at_to] = [from, to].map(|end| (end - on_line).dot(towards));
        if at_from >= 0.0 {
            part.push(from);
        }
        if (at_from >= 0.0) != (at_to >= 0.0) {
            part.push(from + (to - from) * (at_from / (at_from - at_to)));
        }
    }
    part
}

fn add_labels(sheet: &mut Sheet, sum: &MinkowskiSum, rings: &[Vec<Vec2>], [a, b]: [Phrase; 2]) {
    let (language, colour) = (sheet.style.language, sheet.palette.measure);
    let label = |text: Phrase, anchor, towards| Label {
        text: text.get(language).into(),
        font: Face::Sans.at(13.0),
        colour,
        anchor,
        towards,
    };
    let mut title = phrase!("{a} grown by {b}", a, b);
    if sum.is_rough {
        title = phrase!("{title}, roughly", title);
    }
    // It goes at the top of the outline, on the side away from B.
    let centre = sheet.camera.to_page(sum.centre);
    let is_b_to_the_right = centre.x >= sheet.camera.to_page(sum.pieces[0][0]).x;
    let towards = Vec2::new(if is_b_to_the_right { -0.3 } else { 0.3 }, -1.0);

    if let Some(anchor) = sheet.furthest_in_view(rings.iter().flat_map(|ring| ring_edges(ring)), towards) {
        sheet.labels.add(label(title, anchor, towards));
    }
    sheet.labels.add(label(phrase!("{b}'s centre", b), centre, Vec2::new(0.0, -1.0)));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::geometry::{Bodies, Point, Vec2};
    use crate::language::Language;
    use crate::lessons::explain::Analysis;
    use crate::render::picture::{Colour, Item, ring_edges};
    use crate::render::views::{Figure, Style};
    use crate::scene::{Layers, Scene, Theme};
    use crate::testing::{any_shape, bodies, seeded, shape};

    fn scene_of(bodies: Bodies) -> Scene {
        Scene { show: Some(Layers::from_list("regions labels").unwrap()), ..Scene::of(bodies) }
    }

    /// Whether the first shade in this colour covers each place.
    fn shade(scene: &Scene, colour: Colour) -> impl Fn(Point) -> bool + use<> {
        let analysis = Analysis::of(scene);
        let figure = Figure::new(scene, &analysis, Style::new(Theme::Light, Language::ENGLISH));
        let rings = figure.draw().items.into_iter().find_map(|item| match item {
            Item::Rings { rings, paint } if paint.fill.is_some_and(|fill| fill.rgb == colour.rgb) => {
                Some(rings)
            }
            _ => None,
        });
        let (rings, camera) = (rings.unwrap_or_default(), figure.camera());
        move |place| {
            let at = camera.to_page(place);
            let is_crossed = |&[from, to]: &[Vec2; 2]| {
                (from.y > at.y) != (to.y > at.y)
                    && at.x < from.x + (at.y - from.y) * (to.x - from.x) / (to.y - from.y)
            };
            rings.iter().flat_map(|ring| ring_edges(ring)).filter(is_crossed).count() % 2 == 1
        }
    }

    fn place(x: i32, y: i32) -> Point {
        shape(&format!("point {x} {y}")).core()[0]
    }

    #[test]
    fn the_shade_covers_the_places_for_bs_centre_at_which_they_meet() {
        let shapes = [
            "point 400 240",
            "segment 350 200 460 290",
            "circle 400 240 45",
            "rect 340 200 120 60 angle 25",
            "capsule 350 260 450 220 20",
            "polygon 300 150 500 150 500 330 470 330 470 180 330 180 330 330 300 330",
            "polygon 400 320 350 170 480 260 320 260 450 170",
        ];
        for (a, b) in shapes.iter().flat_map(|a| shapes.map(|b| (shape(a), shape(b)))) {
            let is_shaded =
                shade(&scene_of(Bodies::new(a.clone(), b.clone())), Theme::Light.palette().measure);
            for place in (0..15).flat_map(|i| (0..13).map(move |j| place(180 + 31 * i, 57 + 29 * j))) {
                let meet = |place| crate::overlap::overlaps(&a, &b.moved(b.bounds().centre().to(place)));
                // On the outline itself, a pixel may go either way.
                let around = [(1., 1.), (1., -1.), (-1., 1.), (-1., -1.)];
                if around
                    .iter()
                    .all(|&(x, y)| meet(place.moved(Vec2::new(x, y).nearest_vector())) == meet(place))
                {
                    assert_eq!(is_shaded(place), meet(place), "{a} | {b} at {place:?}");
                }
            }
        }
    }

    #[test]
    fn just_the_region_that_holds_the_centre_is_lit_in_either_order() {
        let nine = || [250, 400, 550].into_iter().flat_map(|x| [150, 240, 330].map(|y| (x, y)));
        for (x, y) in nine() {
            let rect_first = format!("rect 300 200 200 80 | circle {x} {y} 30");
            let circle_first = format!("circle 400 240 30 | rect {} {} 200 80", x - 100, y - 40);
            for text in [rect_first, circle_first] {
                let is_lit = shade(&scene_of(bodies(&text)), Theme::Light.palette().highlight);
                let lit: Vec<_> = nine().filter(|&(x, y)| is_lit(place(x, y))).collect();
                assert_eq!(lit, [(x, y)], "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn every_outline_stays_near_the_page_for_any_pair(a in any_shape(), b in any_shape()) {
            let scene = scene_of(Bodies::new(a, b));
            let picture = Figure::new(&scene, &Analysis::of(&scene), Style::new(Theme::Dark, crate::testing::chinese())).draw();
            for item in &picture.items {
                if let Item::Rings { rings, .. } = item {
                    prop_assert!(rings.iter().flatten().all(|point| point.length() < 1e6));
                }
            }
        }
    }
}
