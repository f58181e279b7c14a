//! The words for a ray's or a move's hit: its obstacle, its side and its normal.

use super::explanation::Step;
use super::marks::Mark;
use super::names::{called, cell_called, shown_name};
use super::numbers::{about, components};
use super::terms::Term;
use crate::geometry::{Bodies, ObstacleId, ShapeId, Vec2, YAxis};
use crate::language::{Phrase, Quantity, phrase};
use crate::motion::{Hit, HitSide};
use crate::scene::Look;

/// The followed obstacle is called B, as on the canvas. Any other unnamed obstacle uses its number.
pub fn obstacle_called(bodies: &Bodies, ObstacleId { number, cell }: ObstacleId, followed: usize) -> Phrase {
    let id = ShapeId::Obstacle(number);
    let name = if number == followed || shown_name(bodies, id).is_some() {
        called(bodies, id)
    } else {
        phrase!("obstacle {obstacle}", obstacle = number)
    };
    match cell.map(cell_called) {
        Some(cell) if bodies.tile_maps().count() > 1 => phrase!("{cell} of {name}", cell, name),
        Some(cell) => cell,
        None => name,
    }
}

/// The same, but a plain figure has no letters and no numbers to call an obstacle by.
pub fn obstacle_on_the_canvas(bodies: &Bodies, id: ObstacleId, followed: usize, look: Look) -> Phrase {
    if look == Look::Plain && id.cell.is_none() && shown_name(bodies, ShapeId::Obstacle(id.number)).is_none()
    {
        phrase!("an obstacle")
    } else {
        obstacle_called(bodies, id, followed)
    }
}

pub fn hit_step(bodies: &Bodies, hit: Hit, followed: usize, y_axis: YAxis) -> Step {
    let (name, time, point) =
        (obstacle_called(bodies, hit.id(), followed), about(hit.time), components(hit.point.to_f64()));
    let title = match hit.side.map(|side| side_name(side, y_axis)) {
        Some(side) => phrase!("The first hit is on {side} of {name}", side, name),
        None => phrase!("The first hit is on {name}", name),
    };
    let formula = match hit.normal.map(normal_in_words) {
        Some(normal) => phrase!("t {time} at {point}, {normal}", time, point, normal),
        None => phrase!("t = 0 at {point}, where it starts", point),
    };
    Step::new(title, formula).pointing_at([dot_at(hit)]).using(normal_at(hit))
}

pub fn normal_in_words(normal: Vec2) -> Phrase {
    Quantity::Normal.mark(phrase!("normal\u{A0}{normal}", normal = components(normal)))
}

pub fn normal_at(hit: Hit) -> Option<Term> {
    Some(Term::normal(hit.point.nearest_point(), hit.normal?))
}

pub fn dot_at(hit: Hit) -> Mark {
    Mark::dot(hit.point.nearest_point(), "")
}

/// A hit calls the side with the greater y the top. Where y points down, that side is the bottom.
pub fn side_on_screen(side: HitSide, y_axis: YAxis) -> HitSide {
    match (side, y_axis) {
        (HitSide::Top, YAxis::Down) => HitSide::Bottom,
        (HitSide::Bottom, YAxis::Down) => HitSide::Top,
        _ => side,
    }
}

pub fn side_name(side: HitSide, y_axis: YAxis) -> Phrase {
    match side_on_screen(side, y_axis) {
        HitSide::Left => phrase!("the left side"),
        HitSide::Right => phrase!("the right side"),
        HitSide::Bottom => phrase!("the bottom"),
        HitSide::Top => phrase!("the top"),
        HitSide::Corner => phrase!("a corner"),
    }
}
