//! The test cases. Random pairs would seldom touch or line up, so most come from very small grids.

use std::collections::HashSet;

use super::classes::{Case, Class, SMALL, Truth, decimals, degeneracy, largest, numbers};
use super::game_cases::game_pairs;
use super::ints::may_overflow;
use super::rings::is_fair;
use super::shrink::{complexity, moved, with_numbers};
use crate::geometry::{
    Capsule, Circle, Number, Pair, Point, Polygon, Rect, Segment, Shape, Vector, convex_hull,
};
use crate::jumper::Random;
use crate::lessons::listings::CodeKind;
use crate::overlap::overlaps;

pub struct Cases {
    kinds: [CodeKind; 2],
    random: Random,
}

/// The whole numbers within `reach` of a centre.
#[derive(Clone, Copy)]
struct Patch {
    centre: Point,
    reach: i64,
}

impl Cases {
    pub fn new(kinds: [CodeKind; 2], seed: u64) -> Self {
        Self { kinds, random: Random::new(seed) }
    }

    /// Ordinary shapes with small whole numbers.
    pub fn small(&mut self) -> Vec<Case> {
        let mut pairs = Vec::new();
        // Patches of different sizes put one shape inside the other.
        for reaches in [[1, 1], [2, 2], [2, 2], [3, 3], [5, 5], [9, 9], [1, 5], [5, 1], [2, 10], [10, 2]] {
            pairs.extend((0..280).map(|_| self.pair(reaches)));
        }
        pairs.extend((0..400).map(|_| self.near_miss()));
        pairs.extend((0..400).map(|_| self.in_line()));
        pairs.retain(|pair| largest(pair) <= Number::whole(SMALL));
        self.cases(pairs, |case| case.class == Class::Ordinary)
    }

    /// Ordinary shapes in whole pixels. Those that could overflow an int come last, as they may stop a program.
    pub fn of_a_game(&mut self) -> Vec<Case> {
        const HALF_A_PIXEL: f64 = 0.5;
        let mut pairs = game_pairs(self.kinds, &mut self.random);
        for reach in [60, 400, 3000] {
            pairs.extend((0..80).map(|_| self.pair([reach, reach])));
        }
        let mut cases =
            self.cases(pairs, |case| case.class == Class::Ordinary && case.margin >= HALF_A_PIXEL);
        cases.sort_by_cached_key(|case| may_overflow(&case.pair));
        cases
    }

    /// Ordinary shapes with fractions: small ones, and some of a game's in larger units.
    pub fn with_fractions(&mut self, game: &[Case]) -> Vec<Case> {
        let mut pairs = Vec::new();
        for (reach, divisor) in [(3, 2), (6, 2), (8, 10), (40, 10), (400, 100)] {
            for _ in 0..120 {
                let pair = self.pair([reach, reach]);
                pairs.extend(with_numbers(&pair, |number| number.times_ratio(1, divisor)));
            }
        }
        for (case, divisor) in game.iter().step_by(5).zip([4, 10, 20].into_iter().cycle()) {
            pairs.extend(with_numbers(&case.pair, |number| number.times_ratio(1, divisor)));
        }
        pairs.retain(|pair| decimals(pair) > 0);
        self.cases(pairs, |case| case.class == Class::Ordinary && case.truth != Truth::Touching)
    }

    /// Shapes with a zero or a negative size; `class` says which.
    pub fn degenerate(&mut self, class: Class) -> Vec<Case> {
        let mut pairs = Vec::new();
        for round in 0..400 {
            let mut pair = self.pair([2 + round % 3; 2]);
            let which = self.between(0, 4);
            if which <= 2 {
                pair.a = self.spoiled(&pair.a, class);
            }
            if which >= 2 {
                pair.b = self.spoiled(&pair.b, class);
            }
            if degeneracy(&pair.a).or(degeneracy(&pair.b)) == Some(class) {
                pairs.push(pair);
            }
        }
        self.cases(pairs, |case| case.truth != Truth::Touching)
    }

    /// Touching shapes with decimals that floats cannot hold, and clear cases with huge numbers.
    pub fn delicate(&mut self, small: &[Case]) -> Vec<Case> {
        let mut pairs = Vec::new();
        for case in small.iter().filter(|case| case.truth == Truth::Touching).take(120) {
            let tenths = self.between(1, 9);
            let Some(mut pair) = with_numbers(&case.pair, |number| number.times_ratio(tenths, 10)) else {
                continue;
            };
            pairs.push(pair.clone());
            let [x, y] = [(); 2].map(|()| Number::from_billionths(1000 * self.between(-1, 1)));
            pair.a = pair.a.moved(Vector::new(x, y));
            pairs.push(pair);
        }
        for case in small.iter().filter(|case| case.truth != Truth::Touching).step_by(25) {
            pairs.extend(with_numbers(&case.pair, |number| number.times_ratio(100_000, 1)));
            pairs.push(moved(&case.pair, Vector::new(Number::whole(1_000_000), Number::whole(1_000_000))));
        }
        self.cases(pairs, |case| matches!(case.class, Class::Close | Class::Huge))
    }

    /// No duplicates, and the simplest first, so the first case that stops a program needs no shrinking.
    fn cases(&self, mut pairs: Vec<Pair>, wanted: impl Fn(&Case) -> bool) -> Vec<Case> {
        let mut seen = HashSet::new();
        pairs.retain(|pair| seen.insert(numbers(pair)));
        pairs.sort_by_cached_key(complexity);
        pairs.into_iter().map(Case::of).filter(wanted).collect()
    }

    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.random.whole(low, high)
    }

    fn vector(&mut self, reach: i64) -> Vector {
        Vector::new(Number::whole(self.between(-reach, reach)), Number::whole(self.between(-reach, reach)))
    }

    fn point(&mut self, patch: Patch) -> Point {
        patch.centre.moved(self.vector(patch.reach))
    }

    fn pair(&mut self, reaches: [i64; 2]) -> Pair {
        let reach = reaches[0].max(reaches[1]);
        let centre = self.point(Patch { centre: Point::default(), reach });
        let spread = self.between(0, reach);
        let beside = self.point(Patch { centre, reach: spread });
        let a = self.shape(self.kinds[0], Patch { centre, reach: reaches[0] });
        Pair::new(a, self.shape(self.kinds[1], Patch { centre: beside, reach: reaches[1] }))
    }

    /// Shapes that are apart although their bounding boxes meet, if these kinds allow that.
    fn near_miss(&mut self) -> Pair {
        let mut pair = self.pair([6, 6]);
        for _ in 0..6 {
            if pair.a.bounds().meets(pair.b.bounds()) && !overlaps(&pair.a, &pair.b) {
                break;
            }
            pair = self.pair([6, 6]);
        }
        pair
    }

    /// With all points and ends on one line.
    fn in_line(&mut self) -> Pair {
        let pair = self.pair([3, 3]);
        let (start, step) = (pair.b.core()[0], self.vector(2));
        let [a, b] = [pair.a, pair.b].map(|shape| {
            let [first, second] = [(); 2].map(|()| {
                let count = self.between(-3, 3);
                start.moved(step.times_ratio(count, 1))
            });
            match shape {
                Shape::Segment(_) => Shape::Segment(Segment::new(first, second)),
                Shape::Capsule(capsule) => {
                    Shape::Capsule(Capsule { spine: Segment::new(first, second), ..capsule })
                }
                Shape::Point(_) | Shape::Circle(_) => shape.map_points(|_| first),
                _ => shape,
            }
        });
        Pair::new(a, b)
    }

    fn shape(&mut self, kind: CodeKind, patch: Patch) -> Shape {
        let segment = Segment::new(self.point(patch), self.point(patch));
        let radius = Number::whole(self.between(1, patch.reach));
        match kind {
            CodeKind::Point => Shape::Point(segment.start),
            CodeKind::Segment => Shape::Segment(segment),
            CodeKind::Circle => Shape::Circle(Circle { centre: segment.start, radius }),
            CodeKind::Capsule => Shape::Capsule(Capsule { spine: segment, radius }),
            CodeKind::Rect => {
                let [width, height] = [(); 2].map(|()| Number::whole(self.between(1, 2 * patch.reach)));
                Shape::Rect(Rect { corner: segment.bounds().low(), size: Vector::new(width, height) })
            }
            CodeKind::Polygon | CodeKind::Convex => Shape::Polygon(Polygon::new(self.ring(kind, patch))),
        }
    }

    fn ring(&mut self, kind: CodeKind, patch: Patch) -> Vec<Point> {
        loop {
            let mut ring: Vec<_> = (0..self.between(3, 8)).map(|_| self.point(patch)).collect();
            if kind == CodeKind::Convex {
                ring = convex_hull(&ring);
            } else if self.between(0, 1) == 0 {
                // Sorted by angle round the centre, the points usually make a ring that does not cross itself.
                let angle = |point: &Point| {
                    let towards = patch.centre.to(*point).to_f64();
                    libm::atan2(towards.y, towards.x)
                };
                ring.sort_by(|one, other| angle(one).total_cmp(&angle(other)));
            }
            if is_fair(&ring, kind) {
                let first = self.between(0, ring.len() as i64 - 1);
                ring.rotate_left(first as usize);
                if self.between(0, 1) == 0 {
                    ring.reverse();
                }
                return ring;
            }
        }
    }

    fn spoiled(&mut self, shape: &Shape, class: Class) -> Shape {
        let which = self.between(0, 2);
        match (shape, class) {
            (Shape::Rect(rect), _) => {
                let spoil = |size: Number| if class == Class::ZeroSize { Number::ZERO } else { -size };
                let width = if which <= 1 { spoil(rect.size.x) } else { rect.size.x };
                let height = if which >= 1 { spoil(rect.size.y) } else { rect.size.y };
                Shape::Rect(Rect { size: Vector::new(width, height), ..*rect })
            }
            (Shape::Circle(circle), Class::ZeroSize) => Shape::Circle(Circle::dot(circle.centre)),
            (Shape::Capsule(capsule), Class::ZeroSize) if which == 0 => {
                Shape::Capsule(Capsule { radius: Number::ZERO, ..*capsule })
            }
            (Shape::Segment(spine) | Shape::Capsule(Capsule { spine, .. }), Class::ZeroSize) => {
                shape.map_points(|_| spine.start)
            }
            _ => shape.clone(),
        }
    }
}
