//! Which questions are fair, and simpler ones near a given one.

use super::question::MoveQuestion;
use crate::diagnose::trial::shrink::weight;
use crate::geometry::{Axis, Bounds, Number, Point, Rect, Vector};

/// A skin of one pixel would be too large a part of a smaller A.
const SMALLEST_SIDE: Number = Number::whole(4);
/// A function with a skin needs this much space between two walls.
const LEAST_PLAY: Number = Number::whole(2);

/// A lower value is easier to check by hand: whole numbers, then few walls that do not overlap, then small numbers.
pub fn complexity(question: &MoveQuestion) -> (bool, usize, bool, i128) {
    let insides = Vec::from_iter(question.walls.iter().map(|wall| wall.bounds().grown(-Number::SMALLEST)));
    let do_walls_overlap =
        (1..insides.len()).any(|index| insides[..index].iter().any(|other| other.meets(insides[index])));

    (question.has_fractions(), question.walls.len(), do_walls_overlap, weight(&question.numbers()))
}

/// A starts outside the walls or touching them, and comes to no tight gap along an axis that it moves on.
pub fn is_fair(question: &MoveQuestion) -> bool {
    let MoveQuestion { a, walls, motion } = question;
    let reach = a.bounds().swept(*motion).grown(LEAST_PLAY);
    let near = || walls.iter().map(|wall| wall.bounds()).filter(|wall| wall.meets(reach));
    let is_wedged = |axis: Axis| {
        let is_tight = |gap: Number| (Number::ZERO..LEAST_PLAY).contains(&(gap - a.size.on(axis)));
        near().any(|one| near().any(|other| is_tight(one.high().to(other.low()).on(axis))))
    };
    a.size.x.min(a.size.y) >= SMALLEST_SIDE
        && walls.iter().all(|wall| wall.size.x.min(wall.size.y) > Number::ZERO)
        && !near().any(|wall| wall.meets(a.bounds().grown(-Number::SMALLEST)))
        && [Axis::X, Axis::Y].into_iter().all(|axis| motion.on(axis) == Number::ZERO || !is_wedged(axis))
}

/// The simplest first. They are asked in one batch, since a program is slow to start.
pub fn simpler_questions(question: &MoveQuestion) -> Vec<MoveQuestion> {
    let mut near = vec![question.clone()];
    for index in (0..question.walls.len()).filter(|_| question.walls.len() > 1) {
        let mut fewer = question.clone();
        let wall = fewer.walls.remove(index);
        near.extend([fewer, MoveQuestion { walls: vec![wall], ..question.clone() }]);
    }
    let in_reach = question.a.bounds().swept(question.motion).grown(LEAST_PLAY);
    let walls: Vec<_> = question.walls.iter().copied().filter(|wall| wall.bounds().meets(in_reach)).collect();
    near.extend((!walls.is_empty()).then(|| MoveQuestion { walls, ..question.clone() }));
    near.extend([2, 3, 4, 8].map(|divisor| scaled_down(question, divisor)));
    let numbers = question.numbers();
    for (index, &number) in numbers.iter().enumerate() {
        let step = Number::whole(number.billionths().signum());
        for smaller in [Number::ZERO, number.times_ratio(1, 2).rounded_to(Number::ONE), number - step] {
            let mut changed = numbers.clone();
            changed[index] = smaller;
            near.push(MoveQuestion::of_numbers(&changed));
        }
    }
    near.extend(Vec::from_iter(near.iter().map(at_the_origin)));
    let limit = complexity(question);
    near.retain(|other| complexity(other) < limit && is_fair(other));
    near.sort_by_cached_key(complexity);
    near.dedup();
    near
}

/// The edges are rounded, and not the sizes, so that what was flush stays flush.
fn scaled_down(question: &MoveQuestion, divisor: i64) -> MoveQuestion {
    let way = |way: Vector| way.times_ratio(1, divisor).rounded_to(Number::ONE);
    let point = |point| Point::default().moved(way(Point::default().to(point)));
    let rect = |rect: &Rect| {
        Rect::covering(Bounds::between(point(rect.bounds().low()), point(rect.bounds().high())))
    };
    MoveQuestion {
        a: rect(&question.a),
        walls: question.walls.iter().map(rect).collect(),
        motion: way(question.motion),
    }
}

fn at_the_origin(question: &MoveQuestion) -> MoveQuestion {
    let all = question.walls.iter().fold(question.a.bounds(), |all, wall| all.union(wall.bounds()));
    let moved = |rect: &Rect| Rect {
        corner: rect.corner.moved(all.low().to(Point::default()).rounded_to(Number::ONE)),
        ..*rect
    };
    MoveQuestion { a: moved(&question.a), walls: question.walls.iter().map(moved).collect(), ..*question }
}
