//! Decides whether a moving vertex is stopped by edges that it only grazes.
//!
//! A vertex can pass whatever lies on its left by keeping to the right, and the other way round. It can
//! change sides only where it touches nothing. So it is stopped when one unbroken touch has something
//! on both sides. That one rule covers a corner, a seam, two solids that share a point, and a thin wall.

use super::fraction::Fraction;
use super::hand::Hand;
use super::neighbourhood::Neighbourhood;
use super::touch::{Approach, Graze, Touch, TouchKind, Touches};
use crate::geometry::{Number, Obstacle, Product, Shape, Vector, Which};
use crate::overlap::edges;
use crate::overlap::segment_segment::Side;

/// For each vertex, the grazes at the moment when it is first stopped.
pub fn blocking_grazes<'a>(
    a: &Shape,
    motion: Vector,
    obstacles: &[Obstacle],
    mut grazes: Touches<'a>,
) -> Touches<'a> {
    // A vertex with a radius is wide enough to go into one of the two sides, which is found as a hit.
    grazes.retain(|(obstacle, touch)| owner(a, obstacle, touch.approach).radius() == Number::ZERO);
    let vertex = |(obstacle, touch): &(&Obstacle, Touch)| {
        ((touch.approach.vertex_of == Which::B).then_some(obstacle.id), touch.approach.path.start)
    };
    grazes.sort_by_key(|graze| (vertex(graze), graze.1.time));
    let mut blocking = Vec::new();
    for of_one_vertex in grazes.chunk_by(|one, other| vertex(one) == vertex(other)) {
        if let Some(time) = time_stopped(a, motion, obstacles, of_one_vertex) {
            blocking.extend(of_one_vertex.iter().filter(|(_, touch)| touch.time == time));
        }
    }
    blocking
}

/// The grazes are one vertex's, in the order of time.
fn time_stopped(
    a: &Shape,
    motion: Vector,
    obstacles: &[Obstacle],
    grazes: &[(&Obstacle, Touch)],
) -> Option<Fraction> {
    let (obstacle, first) = grazes[0];
    let start = first.approach.path.start;
    // The vertex cannot keep to the left of anything if its own shape sticks out to its right.
    let own_shape = owner(a, obstacle, first.approach);
    let is_always_closed = Hand::BOTH.map(|hand| sticks_out(own_shape, first.approach, hand.other()));
    let (mut is_closed, mut touch_ends) = ([false, false], Product::ZERO);
    if first.time == Fraction::START {
        // At the start, what lies behind the vertex may be no obstacle, so the place needs a closer look.
        let neighbourhood = Neighbourhood::at(a, start, obstacles, start);
        is_closed = Hand::BOTH.map(|hand| neighbourhood.is_blocked_beside(motion, hand));
        if is_closed == [true, true] {
            return Some(Fraction::START);
        }
    }
    for &(obstacle, touch) in grazes {
        let TouchKind::Grazes(graze) = touch.kind else { continue };
        if graze.until == Product::ZERO {
            continue;
        }
        if graze.from > touch_ends {
            is_closed = [false, false];
        }
        touch_ends = touch_ends.max(graze.until);
        let grazed = if touch.approach.vertex_of == Which::A { &obstacle.shape } else { a };
        for hand in Hand::BOTH {
            is_closed[hand as usize] |=
                is_always_closed[hand as usize] || lies_on(hand, grazed, touch.approach, graze);
        }
        if is_closed == [true, true] {
            return Some(touch.time);
        }
    }
    None
}

/// The shape that the vertex belongs to.
fn owner<'a>(a: &'a Shape, obstacle: &'a Obstacle, approach: Approach) -> &'a Shape {
    if approach.vertex_of == Which::A { a } else { &obstacle.shape }
}

fn lies_on(hand: Hand, grazed: &Shape, approach: Approach, graze: Graze) -> bool {
    match graze.side {
        Side::Left => hand == Hand::Left,
        Side::Right => hand == Hand::Right,
        Side::On => grazed
            .with_core(|core| hand.is_filled(core, graze.at, approach.path.direction(), Fraction::START)),
    }
}

/// Whether the vertex's own shape lies on this side of its path, close to the vertex.
fn sticks_out(shape: &Shape, approach: Approach, hand: Hand) -> bool {
    let (vertex, motion) = (approach.path.start, approach.path.direction());
    shape.with_core(|core| {
        let mut ends = edges(core).map(|edge| edge.ends()).filter(|ends| ends.contains(&vertex)).flatten();
        ends.any(|end| hand.is_turned(motion, vertex.to(end)))
            || hand.is_filled(core, vertex, motion, Fraction::START)
    })
}
