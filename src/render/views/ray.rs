//! A ray: solid up to its hit and dashed after it, with the hit and the normal.

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use super::slabs;
use crate::geometry::{Point, Segment, ShapeId, Vec2};
use crate::language::{Phrase, Quantity, phrase};
use crate::lessons::explain::{about, shown_name};
use crate::motion::Hit;
use crate::motion::slab::Slabs;
use crate::render::picture::{Area, Colour, Face, Font};
use crate::scene::Layer;

const PERSON: Font = Face::Bold.at(15.0);
pub const TOKEN_RADIUS: f64 = 14.0;
const NORMAL_LENGTH: f64 = 46.0;

fn shown_slabs(figure: &Figure) -> Option<Slabs> {
    figure.analysis.ray()?.slabs.filter(|_| figure.scene.draws(Layer::Construction))
}

pub fn draw_under_the_shapes(sheet: &mut Sheet, figure: &Figure) {
    if let Some(slabs) = shown_slabs(figure) {
        slabs::draw_bands(sheet, &slabs);
    }
}

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let Some(cast) = figure.analysis.ray() else { return };
    let (ray, colour) = (cast.ray, sheet.palette.verdict(cast.hit.is_some()));
    let stop = cast.hit.map_or(ray.end, |hit| hit.point.nearest_point());
    let [travelled, rest] = [Segment::new(ray.start, stop), Segment::new(stop, ray.end)]
        .map(|part| sheet.camera.line(part, sheet.reach()));
    sheet.picture.lines(travelled, colour.stroke(2.5));
    sheet.picture.dashes(rest, colour.faded(0.55).stroke(1.5));
    sheet.labels.avoid(travelled.into_iter().chain(rest));
    if let Some(slabs) = shown_slabs(figure) {
        slabs::draw_crossings(sheet, ray, &slabs);
        slabs::draw_chart(sheet, figure, &slabs);
    }

    let heading = sheet.camera.pixels(ray.direction().to_f64()).unit();
    if cast.is_sight_line {
        draw_guard(sheet, ray.start, heading);
        draw_player(sheet, ray.end, heading, cast.hit);
    } else {
        draw_ends(sheet, ray, heading, colour);
        if figure.has_letters() || shown_name(&figure.scene.bodies, ShapeId::A).is_some() {
            let text = figure.label_of(ShapeId::A);
            let anchor = travelled.or(rest).map_or(sheet.camera.to_page(ray.start), |[from, _]| from);
            sheet.labels.add(Label { text, font: Face::Bold.at(17.0), colour, anchor, towards: -heading });
        }
    }
    match cast.hit {
        Some(hit) if figure.scene.draws(Layer::Construction) => draw_hit(sheet, hit, heading),
        Some(hit) if figure.is_plain() => draw_point_of(sheet, hit),
        _ => {}
    }
}

/// Whether the guard or the player is centred on this point of the page.
pub fn is_on_a_person(figure: &Figure, at: Vec2) -> bool {
    let Some(cast) = figure.analysis.ray().filter(|cast| cast.is_sight_line) else { return false };
    cast.ray.ends().iter().any(|&end| (figure.camera().to_page(end) - at).length() < 0.5)
}

fn draw_ends(sheet: &mut Sheet, ray: Segment, heading: Vec2, colour: Colour) {
    if let Some(start) = sheet.on_page(ray.start) {
        sheet.picture.circle(start, 4.5, colour.fill());
    }
    if let Some(end) = sheet.on_page(ray.end).filter(|_| ray.start != ray.end) {
        sheet.picture.arrow([end - heading * 12.0, end], colour.stroke(2.5));
    }
}

/// A disc for a person to be drawn in, with a name on the side that `away` points to.
fn token(sheet: &mut Sheet, at: Vec2, name: &Phrase, away: Vec2, colour: Colour) {
    sheet.picture.circle(at, TOKEN_RADIUS, colour.outline(1.6).on(sheet.palette.paper));
    sheet.labels.reserve(Area::centred(at, Vec2::new(2.0, 2.0) * TOKEN_RADIUS));
    let towards = Vec2::new(0.0, if away.y > 0.0 { 1.0 } else { -1.0 });
    let text = name.get(sheet.style.language).into();
    sheet.labels.add(Label {
        text,
        font: PERSON,
        colour,
        anchor: at + towards * (TOKEN_RADIUS - 4.0),
        towards,
    });
}

/// An eye that looks along the ray.
fn draw_guard(sheet: &mut Sheet, point: Point, heading: Vec2) {
    let Some(at) = sheet.on_page(point) else { return };
    let ink = sheet.palette.ink;
    token(sheet, at, &phrase!("guard"), -heading, ink);
    let lid = |step: i32| {
        let across = f64::from(step) / 6.0;
        Vec2::new(10.5 * across, 6.5 * (1.0 - across * across))
    };
    let eye: Vec<_> = (-6..6).map(|step| at + lid(step)).chain((-6..6).map(|step| at - lid(step))).collect();
    sheet.picture.ring(eye, ink.outline(1.5));
    sheet.picture.circle(at + heading * 2.0, 3.6, ink.fill());
}

/// A head and shoulders, faint when hidden.
fn draw_player(sheet: &mut Sheet, point: Point, heading: Vec2, hit: Option<Hit>) {
    let Some(at) = sheet.on_page(point) else { return };
    let colour = if hit.is_some() { sheet.palette.muted } else { sheet.palette.ink };
    token(sheet, at, &phrase!("player"), heading, colour);
    let arc = (0..=10).map(|step| Vec2::new(7.5, 0.0).turned(-std::f64::consts::PI * f64::from(step) / 10.0));
    sheet.picture.ring(Vec::from_iter(arc.map(|offset| at + Vec2::new(0.0, 8.5) + offset)), colour.fill());
    sheet.picture.circle(at + Vec2::new(0.0, -4.5), 4.2, colour.fill());
}

fn draw_point_of(sheet: &mut Sheet, hit: Hit) {
    let Some(at) = sheet.on_page(hit.point.nearest_point()) else { return };
    sheet.picture.circle(at, 5.0, sheet.palette.paper.outline(1.5).on(sheet.palette.ink));
    sheet.labels.reserve(Area::centred(at, Vec2::new(10.0, 10.0)));
}

fn draw_hit(sheet: &mut Sheet, hit: Hit, heading: Vec2) {
    let (Some(at), Some(normal)) = (sheet.on_page(hit.point.nearest_point()), hit.normal) else { return };
    let palette = sheet.palette;
    let outwards = sheet.camera.pixels(normal).unit();
    let tip = at + outwards * NORMAL_LENGTH;
    sheet.picture.arrow([at, tip], palette.quantity(Quantity::Normal).stroke(2.2));
    sheet.labels.avoid([[at, tip]]);
    draw_point_of(sheet, hit);

    // The two labels go on opposite sides of the ray.
    let across = heading.perpendicular();
    let normals_side = if across.dot(outwards) < 0.0 { -across } else { across };
    let time = about(hit.time);
    sheet.remark(&phrase!("hit, t {time}", time), at, outwards - normals_side, palette.ink);
    sheet.remark(&phrase!("normal"), tip, outwards + normals_side * 0.6, palette.quantity(Quantity::Normal));
}
