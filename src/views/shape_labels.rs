//! Each shape's name or letter, where it cannot be taken for a neighbour's.

use super::figure::Figure;
use super::labels::{Label, area_around};
use super::sheet::Sheet;
use crate::explain::{called, shown_name};
use crate::geometry::{ShapeId, Vec2};
use crate::picture::{Area, Face, Font, Outline, ring_edges};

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
}

/// A and the followed obstacle always get a label, and the first choice of place. The rest need a name.
pub fn add(sheet: &mut Sheet, figure: &Figure, drawn: &[Drawn]) {
    let (pair, followed) = (&figure.scene.pair, ShapeId::Obstacle(figure.analysis.obstacle));
    let is_told_of = |id| id == ShapeId::A || id == followed;
    let mut labelled: Vec<_> =
        drawn.iter().filter(|shape| is_told_of(shape.id) || shown_name(pair, shape.id).is_some()).collect();
    labelled.sort_by_key(|shape| (shape.id != followed, shape.id != ShapeId::A));
    let mut boxes: Vec<_> = drawn.iter().filter_map(|shape| area_around(&shape.outline.ring)).collect();
    boxes.extend(boxes_along_the_move(sheet, figure));
    for &&Drawn { id, ref outline } in &labelled {
        let towards = away_from_the_other(figure, id);
        let Some(anchor) = furthest_visible(sheet, outline, towards) else { continue };
        let font = if shown_name(pair, id).is_some() { NAME } else { LETTER };
        let colour = sheet.verdict_colour(figure.analysis.verdict_at(id));
        let label = Label { text: called(pair, id), font, colour, anchor, towards };
        // Straight above a player is where the window puts its handle for turning.
        if pair.more.is_empty() || id == ShapeId::A && figure.analysis.journey.is_some() {
            sheet.labels.add(label);
        } else if let Some(label) = on_a_free_side(sheet, &label, outline, &boxes) {
            sheet.labels.add(label);
        } else if let Some(label) = inside(sheet, &label, outline) {
            sheet.labels.add_centred(label);
        } else if is_told_of(id) || labelled.len() <= CROWD {
            sheet.labels.add(label);
        }
    }
}

/// A label among A's ghosts would be read as theirs.
fn boxes_along_the_move(sheet: &Sheet, figure: &Figure) -> Vec<Area> {
    const STOPS: u32 = 24;
    let Some(sweep) = &figure.analysis.sweep else { return Vec::new() };
    let start = figure.scene.pair.a.bounds();
    let box_at = |share: f64| {
        let bounds = start.moved(match &figure.analysis.journey {
            Some(journey) => journey.place_at(share),
            None => (sweep.motion.measured() * share).nearest_vector(),
        });
        Area::between(sheet.camera.to_page(bounds.low()), sheet.camera.to_page(bounds.high()))
    };
    (1..=STOPS)
        .map(|stop| f64::from(stop) / f64::from(STOPS))
        .chain(sweep.first_contact)
        .map(box_at)
        .collect()
}

/// Up, and to the side that faces away from the shape that it is tested against.
fn away_from_the_other(figure: &Figure, id: ShapeId) -> Vec2 {
    let other = if id == ShapeId::A { ShapeId::Obstacle(figure.analysis.obstacle) } else { ShapeId::A };
    let [own, other] = [id, other].map(|id| figure.scene.pair.shape(id).bounds().centre().x);
    let is_left = if own == other { id == ShapeId::A } else { own < other };
    Vec2::new(if is_left { -1.0 } else { 1.0 }, -1.0)
}

fn furthest_visible(sheet: &Sheet, outline: &Outline, towards: Vec2) -> Option<Vec2> {
    let inner = sheet.camera.frame.grown(-26.0);
    let visible = ring_edges(&outline.ring).filter_map(|edge| inner.clip_line(edge)).flatten();
    let near_the_edge = || outline.ring.iter().copied().find(|&point| sheet.camera.frame.contains(point));
    visible.max_by(|one, other| one.dot(towards).total_cmp(&other.dot(towards))).or_else(near_the_edge)
}

/// Straight above, below or beside the shape, since a corner is shared with the next tile.
fn on_a_free_side(sheet: &Sheet, label: &Label, outline: &Outline, boxes: &[Area]) -> Option<Label> {
    let (size, outward) = (label.font.extent(&label.text), label.towards.x);
    for towards in [(0.0, -1.0), (0.0, 1.0), (outward, 0.0), (-outward, 0.0)].map(|(x, y)| Vec2::new(x, y)) {
        let anchor = middle_of_side(outline, towards)?;
        let centre = anchor + towards * (GAP + size.dot(towards).abs() / 2.0);
        let area = Area::centred(centre, size);
        if sheet.camera.frame.grown(-2.0).holds(area) && !boxes.iter().any(|other| other.meets(area)) {
            return Some(Label { anchor, towards, ..label.clone() });
        }
    }
    None
}

/// The point that lies furthest in a direction, or the middle of an edge that does.
fn middle_of_side(outline: &Outline, towards: Vec2) -> Option<Vec2> {
    let furthest = outline.ring.iter().map(|point| point.dot(towards)).reduce(f64::max)?;
    let mut side = outline.ring.iter().filter(|point| point.dot(towards) > furthest - 0.01);
    let first = side.next()?;
    Some(first.midpoint(*side.next_back().unwrap_or(first)))
}

/// For a tile with neighbours all round. The text shrinks to fit.
fn inside(sheet: &Sheet, label: &Label, outline: &Outline) -> Option<Label> {
    let (room, size) = (area_around(&outline.ring)?.grown(-3.0), label.font.extent(&label.text));
    let shrink = (room.size().x / size.x).min(room.size().y / size.y).min(1.0);
    let font = Font { size: label.font.size * shrink, ..label.font };
    let area = Area::centred(room.centre(), size * shrink);
    let is_crossed = || ring_edges(&outline.ring).any(|edge| area.clip_line(edge).is_some());
    let fits = font.size >= SMALLEST_SIZE && sheet.camera.frame.holds(area) && !is_crossed();
    fits.then(|| Label { font, anchor: room.centre(), ..label.clone() })
}
