//! Simpler pairs near a given one. They are asked in one batch, since a program is slow to start.

use super::classes::{SMALL, decimals, largest, numbers};
use super::rings::is_fair;
use crate::geometry::{Bounds, Number, Pair, Point, Polygon, Shape, Vector};
use crate::lessons::listings::CodeKind;

/// A lower value is easier to check by hand. The most important field comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    decimals: u32,
    /// Whether a number is beyond ±20. Small numbers matter more than few vertices.
    is_large: bool,
    count: usize,
    weight: i128,
}

pub fn complexity(pair: &Pair) -> Complexity {
    let numbers = numbers(pair);

    Complexity {
        decimals: decimals(pair),
        is_large: largest(pair) > Number::whole(SMALL),
        count: numbers.len(),
        weight: weight(&numbers),
    }
}

/// The sum of the absolute values, with negative numbers counted twice.
pub fn weight(numbers: &[Number]) -> i128 {
    numbers.iter().map(|number| i128::from(number.billionths().max(-2 * number.billionths()))).sum()
}

/// The pair with every number changed, if they still make shapes.
pub fn with_numbers(pair: &Pair, change: impl Fn(Number) -> Number) -> Option<Pair> {
    let changed = |shape: &Shape| {
        Shape::from_numbers(shape.kind(), &shape.numbers().into_iter().map(&change).collect::<Vec<_>>()).ok()
    };
    Some(Pair::new(changed(&pair.a)?, changed(&pair.b)?))
}

pub fn moved(pair: &Pair, by: Vector) -> Pair {
    Pair::new(pair.a.moved(by), pair.b.moved(by))
}

pub fn suits(pair: &Pair, kinds: [CodeKind; 2]) -> bool {
    [&pair.a, &pair.b].into_iter().zip(kinds).all(|(shape, kind)| match shape {
        Shape::Polygon(polygon) => is_fair(&polygon.vertices, kind),
        _ => true,
    })
}

/// The simplest first.
pub fn simpler_pairs(pair: &Pair, kinds: [CodeKind; 2]) -> Vec<Pair> {
    const MOST: usize = 400;
    let mut near = vec![pair.clone()];
    for step in [Number::ONE, Number::thousandths(500), Number::thousandths(100)] {
        for divisor in [1, 2, 3, 5, 10, 30, 100, 1000] {
            near.extend(with_numbers(pair, |number| number.times_ratio(1, divisor).rounded_to(step)));
        }
    }
    let (variants_of_a, variants_of_b) = (variants(&pair.a), variants(&pair.b));
    near.extend(variants_of_a.iter().map(|a| Pair::new(a.clone(), pair.b.clone())));
    near.extend(variants_of_b.iter().map(|b| Pair::new(pair.a.clone(), b.clone())));
    // Some faults survive only if both shapes change at once.
    let sparseness = if pair.a.vertex_count() + pair.b.vertex_count() > 16 { 200 } else { 8 };
    for (index, a) in variants_of_a.iter().enumerate() {
        let some_of_b = variants_of_b.iter().skip(index % sparseness).step_by(sparseness);
        near.extend(some_of_b.map(|b| Pair::new(a.clone(), b.clone())));
    }
    let at_origin: Vec<_> = near.iter().map(moved_to_origin).collect();
    near.extend(at_origin);

    let limit = complexity(pair);
    near.retain(|other| complexity(other) < limit && suits(other, kinds));
    near.sort_by_cached_key(complexity);
    near.dedup();
    // Sample the whole list evenly: big changes usually lose the fault, and small ones simplify little.
    let stride = near.len().div_ceil(MOST).max(1);
    near.into_iter().step_by(stride).collect()
}

fn moved_to_origin(pair: &Pair) -> Pair {
    let points = [pair.a.written_points(), pair.b.written_points()].concat();
    let low = Bounds::around(&points).low();
    moved(pair, low.to(Point::default()))
}

/// With one number nearer to zero, or one vertex fewer.
fn variants(shape: &Shape) -> Vec<Shape> {
    const MANY_VERTICES: usize = 10;
    if shape.vertex_count() > MANY_VERTICES {
        return with_fewer_vertices(&shape.core());
    }
    let (numbers, mut variants) = (shape.numbers(), Vec::new());
    for (index, &number) in numbers.iter().enumerate() {
        let step = Number::whole(number.billionths().signum());
        let half = number.times_ratio(1, 2).rounded_to(Number::ONE);
        let mut smaller = vec![Number::ZERO, half, number - step, number.rounded_to(Number::ONE)];
        smaller.sort();
        smaller.dedup();
        for smaller in smaller.into_iter().filter(|&smaller| smaller != number) {
            let mut changed = numbers.clone();
            changed[index] = smaller;
            variants.extend(Shape::from_numbers(shape.kind(), &changed).ok());
        }
    }
    if let Shape::Polygon(polygon) = shape
        && polygon.vertices.len() > Polygon::FEWEST_VERTICES
    {
        for index in 0..polygon.vertices.len() {
            let mut fewer = polygon.vertices.clone();
            fewer.remove(index);
            variants.push(Shape::Polygon(Polygon::new(fewer)));
        }
    }
    variants
}

/// Drops whole runs of vertices, since changing each number of a large ring would be slow.
fn with_fewer_vertices(ring: &[Point]) -> Vec<Shape> {
    let (count, mut rings) = (ring.len(), Vec::new());
    for dropped in [count * 3 / 4, count / 2, count / 4, count / 8, 1] {
        for first in (0..count).step_by(count.div_ceil(4)) {
            let kept = (0..count).filter(|index| (index + count - first) % count >= dropped);
            rings.push(Shape::Polygon(Polygon::new(kept.map(|index| ring[index]).collect())));
        }
    }
    rings
}
