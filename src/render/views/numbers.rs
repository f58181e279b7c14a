//! The names of vertices, and the `numbers` layer: each shape's position, size and move, with all their decimals.

use super::figure::Figure;
use super::labels::Label;
use super::pass;
use super::sheet::Sheet;
use crate::geometry::{Number, Point, Rect, Shape, Vec2, Vector};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{coordinates, shown_vertex_name};
use crate::motion::{Response, ResponseRule};
use crate::render::picture::{Face, Font};
use crate::scene::Scene;

const NAME: Font = Face::Bold.at(14.0);
const NUMBERS: Font = Face::Sans.at(14.0);
/// No page has space for more.
const MOST_LABELS: usize = 80;

pub fn name_vertices(sheet: &mut Sheet, figure: &Figure) {
    let bodies = figure.scene.bodies.ids().map(|id| figure.scene.bodies.body(id));
    for body in bodies.filter(|body| !body.vertex_names.is_empty()) {
        let named = body.shape.core().into_iter().enumerate();
        for (at, text) in
            named.filter_map(|(index, at)| Some((at, shown_vertex_name(body, index)?))).take(MOST_LABELS)
        {
            sheet.dot(at, 4.0, sheet.palette.ink);
            let towards = outward(sheet, &body.shape, at, Vec2::new(0.0, -1.0));
            sheet.labels.add(Label {
                text,
                font: NAME,
                colour: sheet.palette.ink,
                anchor: sheet.camera.to_page(at),
                towards,
            });
        }
    }
}

pub fn draw(sheet: &mut Sheet, figure: &Figure, with_its_moves: &Scene) {
    let mut labels = Vec::new();
    for arrow in pass::track(with_its_moves, None) {
        let text = words_for_a_move(arrow.direction(), with_its_moves).get(sheet.style.language).into();
        if let Some([from, to]) = sheet.camera.line(arrow, sheet.camera.frame) {
            labels.push((text, from + (to - from) * 0.75, Vec2::new(0.0, -1.0)));
        }
    }
    for shape in figure.scene.bodies.shapes() {
        if labels.len() >= MOST_LABELS {
            break;
        }
        let (points, size) = given(shape);
        for at in points.into_iter().take(MOST_LABELS) {
            sheet.dot(at, 3.0, sheet.palette.ink);
            labels.push((
                coordinates(at),
                sheet.camera.to_page(at),
                outward(sheet, shape, at, Vec2::new(0.0, 1.0)),
            ));
        }
        let area = sheet.box_of(shape);
        let top = Vec2::new(area.centre().x, area.min.y);
        let anchor = if sheet.camera.frame.contains(top)
            && !matches!(shape, Shape::Capsule(_) | Shape::TurnedRect(_))
        {
            top
        } else {
            sheet.camera.frame.clip_line([area.min, area.max]).map_or(top, |[from, to]| from.midpoint(to))
        };
        labels.extend(size.map(|text| (text, anchor, Vec2::new(0.0, -1.0))));
    }
    for (text, anchor, towards) in labels {
        sheet.labels.add(Label { text, font: NUMBERS, colour: sheet.palette.ink, anchor, towards });
    }
}

fn words_for_a_move(motion: Vector, scene: &Scene) -> Phrase {
    let motion = phrase!("move {by}", by = coordinates(Point::default().moved(motion)));
    let Some(ResponseRule { response, restitution, frames }) = scene.response_rule() else { return motion };
    let how = match response {
        Response::Bounce => phrase!("{name}, e = {restitution}", name = response.name(), restitution),
        Response::Flip => phrase!("{name} in {frames} frames", name = response.name(), frames),
        _ => response.name(),
    };
    phrase!("{first}; {next}", first = motion, next = how)
}

/// The points that fix a shape, and the words for its size. A turned rect has left its corner, so its centre stands for it.
fn given(shape: &Shape) -> (Vec<Point>, Option<String>) {
    if let Shape::Tiles(map) = shape {
        let Rect { corner, size } = map.grid().first_cell;
        return (vec![corner], Some(format!("□ {} × {}", size.x, size.y)));
    }
    let Some(rect) = shape.unturned_rect() else {
        let is_round = matches!(shape, Shape::Circle(_) | Shape::Capsule(_));
        return (shape.core(), is_round.then(|| format!("r = {}", shape.radius())));
    };
    let (bounds, size) = (rect.bounds(), format!("{} × {}", rect.size.x.abs(), rect.size.y.abs()));
    match shape.angle() {
        Number::ZERO => (vec![bounds.low()], Some(size)),
        angle => (vec![bounds.centre()], Some(format!("{size}, {angle}°"))),
    }
}

fn outward(sheet: &Sheet, shape: &Shape, at: Point, from_the_centre: Vec2) -> Vec2 {
    let way = sheet.camera.to_page(at) - sheet.box_of(shape).centre();
    if way.length() < 1.0 { from_the_centre } else { way }
}
