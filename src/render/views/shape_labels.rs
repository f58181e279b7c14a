//! Each shape's name or letter, placed where it cannot be mistaken for a neighbour's.

use std::f64::consts::FRAC_PI_4;

use super::figure::Figure;
use super::labels::Label;
use super::sheet::Sheet;
use crate::geometry::{Point, ShapeId, Vec2};
use crate::lessons::explain::shown_name;
use crate::render::picture::{Area, Face, Font, Outline, ring_edges};

const LETTER: Font = Face::Bold.at(17.0);
const NAME: Font = Face::Bold.at(15.0);
const SMALLEST_SIZE: f64 = 9.0;
/// Between a shape and its label.
const GAP: f64 = 8.0;
/// With more names than this, one that has no clear place is left out.
const CROWD: usize = 12;

pub struct Drawn {
    pub id: ShapeId,
    pub outline: Outline,
    /// `None` if it is off the page.
    pub bounds: Option<Area>,
}

/// A and the followed obstacle get a letter if they have no name, and the first choice of place.
pub fn add(sheet: &mut Sheet, figure: &Figure, drawn: &[Drawn]) {
    let (bodies, followed) = (&figure.scene.bodies, figure.analysis.followed());
    let is_told_of = |id| {
        (id == ShapeId::A || id == followed) && (figure.has_letters() || shown_name(bodies, id).is_some())
    };
    let mut labelled: Vec<_> =
        drawn.iter().filter(|shape| is_told_of(shape.id) || shown_name(bodies, shape.id).is_some()).collect();
    labelled.sort_by_key(|shape| (shape.id != followed, shape.id != ShapeId::A));
    let mut boxes: Vec<_> = drawn.iter().filter_map(|shape| shape.bounds).collect();
    boxes.extend(boxes_along_the_move(sheet, figure));
    for &&Drawn { id, ref outline, .. } in &labelled {
        let towards = away_from_the_other(figure, id);
        let Some(anchor) = furthest_visible(sheet, outline, towards) else { continue };
        let font =
            if figure.label_of(id).len() == 1 && shown_name(bodies, id).is_none() { LETTER } else { NAME };
        let colour = if bodies.shape(id).is_a_tile_map() {
            sheet.palette.muted
        } else {
            sheet.verdict_colour(figure.analysis.verdict_at(id))
        };
        let label = Label { text: figure.label_of(id), font, colour, anchor, towards };
        let is_among_tiles =
            bodies.has_several_obstacles() && (id != ShapeId::A || figure.analysis.journey().is_none());
        if is_among_tiles {
            let sides = on_free_sides(sheet, &label, outline, &boxes);
            if !sides.is_empty() {
                sheet.labels.add_one_of(sides);
                continue;
            }
            if let Some(label) = inside(sheet, &label, outline) {
                sheet.labels.add_centred(label);
                continue;
            }
        }
        if is_told_of(id) || labelled.len() <= CROWD {
            let mut choices =
                all_round(sheet, &label, outline, sheet.camera.to_page(centre_of_the_other(figure, id)));
            let doubt = |choice: &Label| {
                drawn.iter().filter(|other| other.id != id).map(|other| doubt_from(other, choice)).max()
            };
            let least = choices.iter().map(doubt).min();
            choices.retain(|choice| Some(doubt(choice)) == least);
            sheet.labels.add_one_of(choices);
        }
    }
}

/// The first choice, and then round the outline both ways. A segment's ends are left to their own names.
fn all_round(sheet: &Sheet, label: &Label, outline: &Outline, other_shape: Vec2) -> Vec<Label> {
    let mut choices = Vec::new();
    if let [one, other] = outline.ring[..] {
        let is_outer = (one - other_shape).length() >= (other - other_shape).length();
        let [outer, inner] = if is_outer { [one, other] } else { [other, one] };
        let across = (inner - outer).perpendicular();
        let upwards = if across.y > 0.0 { -across } else { across };
        for fraction in [0.2, 0.35, 0.8, 0.65, 0.5] {
            let anchor = outer + (inner - outer) * fraction;
            if sheet.camera.frame.contains(anchor) {
                choices.extend([upwards, -upwards].map(|towards| Label { anchor, towards, ..label.clone() }));
            }
        }
    }
    for eighths in [0.0, 2.0, -2.0, 1.0, -1.0, 4.0, 3.0, -3.0] {
        let towards = label.towards.turned(-label.towards.x * eighths * FRAC_PI_4);
        if let Some(anchor) = furthest_visible(sheet, outline, towards) {
            choices.push(Label { anchor, towards, ..label.clone() });
        }
    }
    choices
}

/// How easily a label could be mistaken for another shape's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    AsNearToIt,
    WithinIt,
}

fn doubt_from(shape: &Drawn, label: &Label) -> Doubt {
    let around = label.area_at(GAP, label.towards).grown(GAP);
    if !shape.bounds.is_some_and(|bounds| bounds.meets(around)) {
        Doubt::None
    } else if shape.outline.contains(around.centre()) {
        Doubt::WithinIt
    } else if ring_edges(&shape.outline.ring).any(|edge| around.is_crossed_by(edge)) {
        Doubt::AsNearToIt
    } else {
        Doubt::None
    }
}

/// A label among A's ghosts would be read as theirs.
fn boxes_along_the_move(sheet: &Sheet, figure: &Figure) -> Vec<Area> {
    const STOPS: u32 = 24;
    let Some(sweep) = figure.analysis.sweep() else { return Vec::new() };
    let start = figure.scene.bodies.a().bounds();
    let box_at = |fraction: f64| {
        let bounds = start.moved(match figure.analysis.journey() {
            Some(journey) => journey.place_at(fraction),
            None => (sweep.motion.to_f64() * fraction).nearest_vector(),
        });
        sheet.camera.area(bounds)
    };
    (1..=STOPS)
        .map(|stop| f64::from(stop) / f64::from(STOPS))
        .chain(sweep.first_contact)
        .map(box_at)
        .collect()
}

fn centre_of_the_other(figure: &Figure, id: ShapeId) -> Point {
    let other = if id == ShapeId::A { figure.analysis.followed() } else { ShapeId::A };
    figure.scene.bodies.shape(other).bounds().centre()
}

/// Up, and to the side that faces away from the shape that it is tested against.
fn away_from_the_other(figure: &Figure, id: ShapeId) -> Vec2 {
    let (own, other) = (figure.scene.bodies.shape(id).bounds().centre().x, centre_of_the_other(figure, id).x);
    let is_left = if own == other { id == ShapeId::A } else { own < other };
    Vec2::new(if is_left { -1.0 } else { 1.0 }, -1.0)
}

fn furthest_visible(sheet: &Sheet, outline: &Outline, towards: Vec2) -> Option<Vec2> {
    let near_the_edge = || outline.ring.iter().copied().find(|&point| sheet.camera.frame.contains(point));
    sheet.furthest_in_view(ring_edges(&outline.ring), towards).or_else(near_the_edge)
}

/// Straight above, below or beside the shape, since a corner is shared with the next tile.
fn on_free_sides(sheet: &Sheet, label: &Label, outline: &Outline, boxes: &[Area]) -> Vec<Label> {
    let (size, outward, mut choices) = (label.font.extent(&label.text), label.towards.x, Vec::new());
    for towards in [(0.0, -1.0), (0.0, 1.0), (outward, 0.0), (-outward, 0.0)].map(|(x, y)| Vec2::new(x, y)) {
        let Some([first, last]) = side_facing(outline, towards) else { continue };
        let (middle, along) = (first.midpoint(last), towards.perpendicular());
        // It is off centre, to leave space for the handle that adds a tile.
        let aside = size.dot(along).abs() / 2.0 + 12.0;
        for shift in [0.0, -aside, aside] {
            let choice = Label { anchor: middle + along * shift, towards, ..label.clone() };
            let area = choice.area_at(GAP, towards);
            if 2.0 * shift.abs() <= (last - first).length()
                && sheet.camera.frame.grown(-3.0).holds(area)
                && !boxes.iter().any(|other| other.meets(area))
            {
                choices.push(choice);
            }
        }
    }
    choices
}

/// The ends of the edge that lies furthest in a direction, or twice the point that does.
fn side_facing(outline: &Outline, towards: Vec2) -> Option<[Vec2; 2]> {
    let furthest = outline.ring.iter().map(|point| point.dot(towards)).reduce(f64::max)?;
    let mut side = outline.ring.iter().filter(|point| point.dot(towards) > furthest - 0.01);
    let first = side.next()?;
    Some([*first, *side.next_back().unwrap_or(first)])
}

/// For a tile with neighbours all round. The text shrinks to fit.
fn inside(sheet: &Sheet, label: &Label, outline: &Outline) -> Option<Label> {
    let (space, size) = (Area::around(&outline.ring)?.grown(-3.0), label.font.extent(&label.text));
    let shrink = (space.size().x / size.x).min(space.size().y / size.y).min(1.0);
    let font = Font { size: label.font.size * shrink, ..label.font };
    let area = Area::centred(space.centre(), size * shrink);
    let is_crossed = || ring_edges(&outline.ring).any(|edge| area.clip_line(edge).is_some());
    let fits = font.size >= SMALLEST_SIZE && sheet.camera.frame.holds(area) && !is_crossed();
    fits.then(|| Label { font, anchor: space.centre(), ..label.clone() })
}
