//! A straight move: the area that a body sweeps, its ghost at each frame, and its place at first contact.

use std::collections::BTreeMap;

use super::figure::{Figure, Moment};
use super::shapes::hatch;
use super::sheet::Sheet;
use crate::geometry::{
    Bodies, Convexity, Number, Point, Product, Segment, Shape, ShapeId, Vec2, Vector, convex_hull,
};
use crate::language::{Quantity, phrase};
use crate::motion::meets_at;
use crate::overlap::{edges, overlaps};
use crate::render::picture::{Outline, ring_edges, scan};
use crate::scene::{Sample, Sweep};

/// Some ghosts are left out if all of them together would have more points than this.
const MOST_GHOST_POINTS: usize = 8_000;
/// Each piece of the swept area is a fill as tall as the move, so more than this are merged first.
const MOST_PIECES: usize = 24;

pub fn draw_swept_area(sheet: &mut Sheet, figure: &Figure) {
    let (bodies, mut pieces) = (&figure.scene.bodies, Vec::new());
    let movers = bodies.movers().map(|(id, motion)| (bodies.shape(id), motion));
    for (shape, motion) in movers.filter(|(shape, _)| !shape.is_a_tile_map()) {
        let outline = |piece: &Vec<Point>| Outline::of(piece, shape.radius(), &sheet.camera, sheet.reach());
        pieces.extend(swept_pieces(&shape.core(), motion).iter().map(outline));
    }
    // Opaque, so that overlapping pieces read as one area.
    let colour = sheet.palette.grid;
    if pieces.len() > MOST_PIECES {
        sheet.picture.lines(union_by_rows(pieces), colour.stroke(2.0));
    } else {
        for piece in pieces {
            piece.draw(&mut sheet.picture, colour.fill());
        }
    }
}

/// The stretches of each row of pixels that some piece covers. Gaps narrower than a pixel are closed.
fn union_by_rows(pieces: Vec<Outline>) -> Vec<[Vec2; 2]> {
    let mut rows: BTreeMap<i64, Vec<[Vec2; 2]>> = BTreeMap::new();
    for piece in pieces {
        scan::stretches(&[piece.ring], 1.0, |y, ends| {
            let [mut left, mut right] = ends.map(|end| Vec2::new(end.x, y));
            let row = rows.entry(y.floor() as i64).or_default();
            let first = row.partition_point(|[_, end]| end.x < left.x - 1.0);
            let after = row.partition_point(|[start, _]| start.x <= right.x + 1.0);
            for [start, end] in row.drain(first..after) {
                (left.x, right.x) = (left.x.min(start.x), right.x.max(end.x));
            }
            row.insert(first, [left, right]);
        });
    }
    rows.into_values().flatten().collect()
}

/// Rings whose union is all that the core passes over.
fn swept_pieces(core: &[Point], motion: Vector) -> Vec<Vec<Point>> {
    let moved = |points: &[Point]| points.iter().map(|point| point.moved(motion)).collect::<Vec<_>>();
    if Convexity::of(core) != Convexity::Concave {
        return vec![convex_hull(&[core, &moved(core)].concat())];
    }
    // A run of edges that all face one way sweeps a ring that does not cross itself.
    let faces_left = |edge: &Segment| edge.direction().cross(motion) > Product::ZERO;
    let edges: Vec<_> = edges(core).collect();
    let runs = edges.chunk_by(|one, next| faces_left(one) == faces_left(next)).map(|run| {
        let mut ring: Vec<_> = [run[0].start].into_iter().chain(run.iter().map(|edge| edge.end)).collect();
        ring.extend(moved(&ring).into_iter().rev());
        ring
    });
    runs.chain([core.to_vec()]).collect()
}

/// The path that A follows in a pass.
pub fn draw_track(sheet: &mut Sheet, track: &[Segment]) {
    for &leg in track {
        sheet.arrow(leg, sheet.palette.muted.faded(0.8).stroke(1.5));
    }
}

fn at_time(bodies: &Bodies, id: ShapeId, time: f64) -> Shape {
    bodies.shape(id).moved((bodies.motion_of(id).unwrap_or_default().to_f64() * time).nearest_vector())
}

/// Exactly, for A against any obstacle, or for one obstacle against A.
fn meets_in_a_frame(bodies: &Bodies, id: ShapeId, sample: &Sample) -> bool {
    match id {
        ShapeId::A => sample.hit,
        ShapeId::Obstacle(number) => {
            sample.hit
                && meets_at(bodies.a(), bodies.shape(id), bodies.relative_motion(number), sample.instant)
        }
    }
}

fn meets_between_frames(bodies: &Bodies, id: ShapeId, time: f64) -> bool {
    let a = at_time(bodies, ShapeId::A, time);
    let mut others = bodies.ids().skip(1).filter(|&other| id == ShapeId::A || other == id);
    others.any(|other| overlaps(&a, &at_time(bodies, other, time)))
}

/// An obstacle's ghosts are dashed, to tell them from A's.
fn draw_ghosts_of(
    sheet: &mut Sheet,
    bodies: &Bodies,
    (id, motion): (ShapeId, Vector),
    sweep: &Sweep,
    now: f64,
) {
    let shape = bodies.shape(id);
    let centre = shape.bounds().centre();
    sheet.arrow(Segment::new(centre, centre.moved(motion)), sheet.palette.muted.stroke(1.5));
    // Ghosts of a whole map would hide everything else.
    if shape.is_a_tile_map() {
        return;
    }

    let points_of = |shape: &Shape| shape.vertex_count() + if shape.radius() > Number::ZERO { 40 } else { 0 };
    let points: usize = bodies.movers().map(|(id, _)| points_of(bodies.shape(id))).sum();
    let stride = (sweep.samples.len() * points).div_ceil(MOST_GHOST_POINTS).max(1);
    let first_hit = sweep.samples.iter().position(|sample| sample.hit);
    let crowding = (12.0 / sweep.samples.len() as f64).sqrt().clamp(0.3, 1.0);
    let is_uncrowded = crowding > 0.6 && sweep.samples.len() * points < MOST_GHOST_POINTS / 2;
    for (index, sample) in sweep.samples.iter().enumerate().take_while(|(_, sample)| sample.time <= now) {
        if sample.time > 0.0 && (index % stride == 0 || Some(index) == first_hit) {
            let (outline, meets) = (
                sheet.outline(&shape.moved(sample.instant.travelled(motion))),
                meets_in_a_frame(bodies, id, sample),
            );
            let colour = sheet.palette.verdict(meets);
            if meets && (is_uncrowded || Some(index) == first_hit) {
                hatch(&mut sheet.picture, &outline, colour);
            }
            if id == ShapeId::A || outline.ring.len() < 2 {
                outline.draw(&mut sheet.picture, colour.faded(0.85 * crowding).outline(1.5));
            } else {
                sheet.picture.dashes(ring_edges(&outline.ring), colour.faded(0.85 * crowding).stroke(1.5));
            }
            sheet.labels.avoid(ring_edges(&outline.ring));
        }
    }
}

pub fn draw_ghosts(sheet: &mut Sheet, figure: &Figure) {
    let Some(sweep) = figure.analysis.sweep() else { return };
    let (bodies, palette) = (&figure.scene.bodies, sheet.palette);
    let now = figure.moment.time();
    for mover in bodies.movers() {
        draw_ghosts_of(sheet, bodies, mover, sweep, now);
    }
    if let Some(time) = sweep.first_contact.filter(|&time| time > 0.0 && time <= now) {
        let first = ShapeId::Obstacle(sweep.first_obstacle);
        if bodies.motion_of(first).is_some() {
            sheet.solid(&at_time(bodies, first, time), true);
        }
        draw_first_contact(sheet, &at_time(bodies, ShapeId::A, time));
    }
    if let Some((hit, text)) = figure.analysis.straight_move().and_then(|straight| straight.hit.as_ref())
        && hit.time <= now
        && let Some([from, tip]) = sheet.normal(*hit)
    {
        sheet.remark(
            text,
            tip,
            (tip - from).unit() + Vec2::new(0.0, 1.5),
            palette.quantity(Quantity::Normal),
        );
    }
    if let Moment::At(time) = figure.moment {
        let sample = sweep.samples.iter().find(|sample| sample.time == time);
        for (id, motion) in bodies.movers() {
            match sample {
                Some(sample) => sheet.solid(
                    &bodies.shape(id).moved(sample.instant.travelled(motion)),
                    meets_in_a_frame(bodies, id, sample),
                ),
                None => sheet.solid(&at_time(bodies, id, time), meets_between_frames(bodies, id, time)),
            };
        }
    }
}

fn draw_first_contact(sheet: &mut Sheet, placed: &Shape) {
    let (outline, colour) = (sheet.solid(placed, true), sheet.palette.verdict(true));
    sheet.labels.avoid(ring_edges(&outline.ring));
    if let Some(&anchor) = outline.ring.iter().min_by(|one, other| one.y.total_cmp(&other.y)) {
        sheet.remark(&phrase!("first contact"), anchor, Vec2::new(-1.0, -1.5), colour);
    }
}
