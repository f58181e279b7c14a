//! Pairs as a game has them, in whole pixels. Each is tried deep, just in contact and just out of it.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::rings::{is_fair, without_straight_angles};
use super::shrink::moved;
use crate::geometry::{
    Capsule, Circle, Number, Pair, Point, Polygon, Rect, Segment, Shape, Vec2, Vector, convex_hull,
};
use crate::jumper::Random;
use crate::lessons::listings::CodeKind;
use crate::overlap::overlaps;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Bullet,
    Sprite,
    Tile,
    /// A thin wall, or a ray.
    Long,
    Room,
    /// If it is a polygon, it has many vertices.
    Terrain,
}

/// The roles of the two shapes, and how many such pairs are made in each order.
const ROLES: [([Role; 2], usize); 9] = [
    ([Role::Sprite, Role::Sprite], 110),
    ([Role::Sprite, Role::Bullet], 40),
    ([Role::Tile, Role::Tile], 30),
    ([Role::Long, Role::Bullet], 50),
    ([Role::Long, Role::Sprite], 40),
    ([Role::Long, Role::Long], 60),
    ([Role::Room, Role::Bullet], 30),
    ([Role::Room, Role::Sprite], 30),
    ([Role::Terrain, Role::Bullet], 30),
];

pub fn game_pairs(kinds: [CodeKind; 2], random: &mut Random) -> Vec<Pair> {
    let (mut maker, mut pairs) = (Maker { random }, Vec::new());
    for ([one, other], count) in ROLES {
        for _ in 0..count {
            pairs.extend(maker.near_contact(kinds, [one, other]));
            pairs.extend(maker.near_contact(kinds, [other, one]));
        }
    }
    pairs
}

struct Maker<'a> {
    random: &'a mut Random,
}

impl Maker<'_> {
    fn near_contact(&mut self, kinds: [CodeKind; 2], roles: [Role; 2]) -> [Pair; 3] {
        let (tile, angle) = (16 << self.random.whole(0, 2), self.angle());
        let is_alongside = roles == [Role::Long; 2] && self.random.chance(50);
        let other_angle = if is_alongside { angle + self.between(-0.015, 0.015) } else { self.angle() };
        let (a, b) =
            (self.shape(kinds[0], roles[0], tile, angle), self.shape(kinds[1], roles[1], tile, other_angle));

        // A starts on B, and leaves it along `way`.
        let way = direction(self.angle());
        let start = match self.random.whole(0, 2) {
            0 => furthest(&b, way) - furthest(&a, -way),
            1 if roles == [Role::Tile; 2] => Vec2::new(0.0, 0.0),
            _ => self.point_on(&b) - self.point_on(&a),
        };
        let a_at = |distance: f64| a.moved(whole(start + way * distance));
        let (mut within, mut beyond) = (0.0, a.bounds().size().length() + b.bounds().size().length());
        while beyond - within > 0.5 {
            let middle = f64::midpoint(within, beyond);
            *(if overlaps(&a_at(middle), &b) { &mut within } else { &mut beyond }) = middle;
        }
        let margin = [1.0, 1.0, 2.0, 4.0][self.random.whole(0, 3) as usize];
        let mut place = Vec2::new(self.between(-100.0, 1900.0), self.between(-100.0, 1100.0));
        if roles[1] == Role::Tile {
            place = Vec2::new(self.random.whole(0, 30) as f64, self.random.whole(0, 16) as f64) * tile as f64;
        }
        [0.0, within - margin, beyond + margin]
            .map(|distance| moved(&Pair::new(a_at(distance), b.clone()), whole(place)))
    }

    fn shape(&mut self, kind: CodeKind, role: Role, tile: i64, angle: f64) -> Shape {
        let [length, width] = match role {
            Role::Bullet => [(4, 10), (4, 10)],
            Role::Sprite => [(12, 128), (12, 96)],
            Role::Tile => [(tile, tile); 2],
            Role::Long if self.random.chance(30) => [(600, 1200), (1, 2)],
            Role::Long => [(150, 1200), (2, 20)],
            Role::Room => [(200, 900), (200, 700)],
            Role::Terrain => [(700, 1200), (700, 1000)],
        }
        .map(|(least, most)| self.random.whole(least, most) as f64);
        let spine = Segment::new(Point::default(), pixel(direction(angle) * length));
        let radius = Number::whole((width as i64 / 2).max(2));
        match kind {
            CodeKind::Point => Shape::Point(spine.start),
            CodeKind::Segment => Shape::Segment(spine),
            CodeKind::Circle => Shape::Circle(Circle { centre: spine.start, radius }),
            CodeKind::Capsule => Shape::Capsule(Capsule { spine, radius }),
            CodeKind::Rect => {
                let size =
                    if self.random.chance(50) { Vec2::new(length, width) } else { Vec2::new(width, length) };
                Shape::Rect(Rect { corner: spine.start, size: whole(size) })
            }
            CodeKind::Polygon | CodeKind::Convex => {
                let mut ring = match role {
                    Role::Tile => Rect { corner: spine.start, size: whole(Vec2::new(length, width)) }
                        .bounds()
                        .corners()
                        .to_vec(),
                    _ => self.ring(kind, role, Vec2::new(length, width + 2.0) * 0.5, angle),
                };
                let first = self.random.whole(0, ring.len() as i64 - 1);
                ring.rotate_left(first as usize);
                if self.random.chance(50) {
                    ring.reverse();
                }
                Shape::Polygon(Polygon::new(ring))
            }
        }
    }

    /// Vertices round an ellipse. A polygon that may be concave has some of them pulled inwards.
    fn ring(&mut self, kind: CodeKind, role: Role, radii: Vec2, angle: f64) -> Vec<Point> {
        loop {
            let count = match role {
                Role::Terrain => [20, 40, 80, 180, 180][self.random.whole(0, 4) as usize],
                Role::Room => self.random.whole(3, 20),
                Role::Sprite => self.random.whole(3, 10),
                _ => self.random.whole(3, 5),
            };
            let mut ring = Vec::new();
            for index in 0..count {
                let towards = direction((index as f64 + self.between(0.0, 0.7)) * TAU / count as f64);
                let is_dent = kind == CodeKind::Polygon && self.random.chance(35);
                let reach = if is_dent { self.between(0.3, 0.9) } else { 1.0 };
                ring.push(pixel(Vec2::new(towards.x * radii.x, towards.y * radii.y).turned(angle) * reach));
            }
            // Among many vertices, rounding nearly always puts three in a line.
            ring = if kind == CodeKind::Convex { convex_hull(&ring) } else { without_straight_angles(&ring) };
            if is_fair(&ring, kind) {
                return ring;
            }
        }
    }

    /// A place on an edge of the shape's core, or between that edge and the middle.
    fn point_on(&mut self, shape: &Shape) -> Vec2 {
        let core = shape.core();
        let index = self.random.whole(0, core.len() as i64 - 1) as usize;
        let [from, to] = [index, (index + 1) % core.len()].map(|index| core[index].to_f64());
        let on_edge = from + (to - from) * self.between(0.0, 1.0);
        on_edge + (shape.bounds().centre().to_f64() - on_edge) * self.between(-1.0, 1.0).max(0.0)
    }

    /// Games have many things that lie along an axis.
    fn angle(&mut self) -> f64 {
        if self.random.chance(30) {
            FRAC_PI_2 * self.random.whole(0, 3) as f64
        } else {
            self.between(0.0, TAU)
        }
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.random.whole(0, 1_000_000) as f64 / 1e6
    }
}

fn direction(angle: f64) -> Vec2 {
    Vec2::new(1.0, 0.0).turned(angle)
}

fn whole(vector: Vec2) -> Vector {
    Vector::new(Number::whole(vector.x.round() as i64), Number::whole(vector.y.round() as i64))
}

fn pixel(place: Vec2) -> Point {
    Point::default().moved(whole(place))
}

/// The corner of the shape's core that lies furthest along `way`.
fn furthest(shape: &Shape, way: Vec2) -> Vec2 {
    let corners = shape.core().into_iter().map(Point::to_f64);
    corners.max_by(|one, other| one.dot(way).total_cmp(&other.dot(way))).unwrap_or(Vec2::new(0.0, 0.0))
}
