//! Nothing leaves a closed room. The rule that judges it uses whole numbers and nothing of the kernel.

use proptest::prelude::*;

use crate::geometry::{Number, Point, Shape, Vector};
use crate::motion::{Effort, Ending, Response, ResponseRule, travel};
use crate::overlap::overlaps;
use crate::testing::{seeded, shape, shape_of};

type Corner = [i64; 2];

#[derive(Clone, Debug)]
struct Room {
    /// All of it is covered by the walls.
    outline: Vec<Corner>,
    walls: Vec<Shape>,
}

impl Room {
    /// By the winding number. The outline itself counts as inside.
    fn holds(&self, point: Point) -> bool {
        let [x, y] = [point.x, point.y].map(i128::from);
        let mut winding = 0;
        for (index, corner) in self.outline.iter().enumerate() {
            let [[x1, y1], [x2, y2]] = [corner, &self.outline[(index + 1) % self.outline.len()]]
                .map(|&[cx, cy]| [i128::from(cx) * 1_000_000_000 - x, i128::from(cy) * 1_000_000_000 - y]);
            let cross = x1 * y2 - y1 * x2;
            if cross == 0 && x1 * x2 + y1 * y2 <= 0 {
                return true;
            }
            winding += i32::from(y1 <= 0 && y2 > 0 && cross > 0) - i32::from(y1 > 0 && y2 <= 0 && cross < 0);
        }
        winding != 0
    }
}

/// A star round the origin, often concave, with a wall on the outside of each edge.
fn star_room() -> impl Strategy<Value = Room> {
    const DIRECTIONS: [Corner; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    // Half of the rooms have walls of one sort.
    let sorts = prop_oneof![(0..7usize).prop_map(|sort| [sort; 8]), prop::array::uniform8(0..7usize)];
    (prop::array::uniform8(2..=7i64), sorts).prop_map(|(lengths, sorts)| {
        let outline: Vec<Corner> =
            (0..8).map(|index| DIRECTIONS[index].map(|part| part * lengths[index])).collect();
        let wall = |index: usize| {
            let ([x1, y1], [x2, y2]) = (outline[index], outline[(index + 1) % 8]);
            let [far_x1, far_y1, far_x2, far_y2, tip_x, tip_y] =
                [2 * x1, 2 * y1, 2 * x2, 2 * y2, x1 + x2, y1 + y2];
            let edge = format!("{x1} {y1} {x2} {y2}");
            shape(&match sorts[index] {
                0 => format!("segment {edge}"),
                1 => format!("capsule {edge} 0.5"),
                // These are flush with their neighbours, touch them only at corners, or overlap them.
                2 => format!("polygon {edge} {far_x2} {far_y2} {far_x1} {far_y1}"),
                3 => format!("polygon {edge} {tip_x} {tip_y}"),
                4 => {
                    format!("polygon {edge} {} {} {} {}", far_x2 - y2, far_y2 + x2, far_x1 + y1, far_y1 - x1)
                }
                // These have no area, and the last has a spike.
                5 => format!("polygon {edge} {x2} {y2}"),
                _ => format!("polygon {edge} {far_x2} {far_y2} {x2} {y2}"),
            })
        };
        Room { walls: (0..8).map(wall).collect(), outline }
    })
}

/// A ring of cells, 4 units wide. What is in each touches its neighbours, often at one point only.
fn fenced_room() -> impl Strategy<Value = Room> {
    let outline: Vec<Corner> = [[-2, -2], [-1, -2], [0, -2], [1, -2], [1, -1], [2, -1], [2, 0], [2, 1]]
        .into_iter()
        .chain([[2, 2], [1, 2], [0, 2], [-1, 2], [-1, 1], [-2, 1], [-2, 0], [-2, -1]])
        .map(|cell: Corner| cell.map(|index| 4 * index))
        .collect();
    let sorts = prop_oneof![(0..6usize).prop_map(|sort| [sort; 16]), prop::array::uniform16(0..6usize)];
    sorts.prop_map(move |sorts| {
        let cell = |(&[x, y], sort): (&Corner, usize)| {
            let parts: &[&str] = match sort {
                0 => &["rect -2 -2 4 4"],
                1 => &["circle 0 0 2"],
                2 => &["polygon 2 0 0 2 -2 0 0 -2"],
                3 => &["segment -2 0 2 0", "segment 0 -2 0 2"],
                4 => &["capsule -1 0 1 0 1", "capsule 0 -1 0 1 1"],
                _ => &["capsule -1 0 1 0 2"],
            };
            parts.iter().map(move |part| shape(part).moved(whole([x, y])))
        };
        Room { walls: outline.iter().zip(sorts).flat_map(cell).collect(), outline: outline.clone() }
    })
}

fn whole([x, y]: Corner) -> Vector {
    Vector::new(Number::whole(x), Number::whole(y))
}

/// Points and segments are the ones that fit through a gap of no width, so they come often.
fn small_shape() -> impl Strategy<Value = Shape> {
    let half = || (-2..=2i64).prop_map(|halves| Number::thousandths(500 * halves));
    let segment = (-1..=1, -1..=1).prop_map(|(x, y)| shape(&format!("segment 0 0 {x} {y}")));
    prop_oneof![Just(shape("point 0 0")), segment, shape_of(half())]
}

/// A move on whole numbers, or one that is aimed at a whole-numbered place and goes on past it.
#[derive(Clone, Copy, Debug)]
enum Move {
    By(Corner),
    Through(Corner, i64),
}

fn any_move() -> impl Strategy<Value = Move> {
    let place = || prop::array::uniform2(-8..=8i64);
    let straight =
        (-1..=1i64, -1..=1i64, 1..=12i64).prop_map(|(x, y, length)| Move::By([x * length, y * length]));
    prop_oneof![
        straight,
        place().prop_map(Move::By),
        (place(), 1..=3i64).prop_map(|(at, times)| Move::Through(at, times))
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_shape_leaves_a_closed_room(
        room in prop_oneof![star_room(), fenced_room()],
        a in small_shape(),
        start in prop::array::uniform2(-3..=3i64),
        moves in prop::collection::vec(any_move(), 6),
        response in prop::sample::select(vec![Response::Slide, Response::Axes, Response::Bounce]),
        halves in 0..=2i64,
    ) {
        let is_clear = |a: &Shape| room.holds(a.core()[0]) && !room.walls.iter().any(|wall| overlaps(a, wall));
        let Some(mut a) = [a.moved(whole(start)), a].into_iter().find(is_clear) else { return Ok(()) };
        for step in moves {
            let motion = match step {
                Move::By(way) => whole(way),
                Move::Through(place, times) => {
                    let way = a.core()[0].to(Point::default().moved(whole(place)));
                    way.times_ratio(times, 1)
                }
            };
            let rule = ResponseRule { restitution: Number::thousandths(500 * halves), ..response.into() };
            let travel = travel(&a, &room.walls, motion, rule, Effort::Full);
            prop_assert_ne!(travel.ending, Ending::Stuck);
            for leg in &travel.legs {
                let vertices = a.moved(leg.from + leg.went).core();
                let walls: Vec<_> = room.walls.iter().map(Shape::to_string).collect();
                prop_assert!(vertices.into_iter().all(|vertex| room.holds(vertex)), "{a} | {} | {motion:?}", walls.join(" | "));
            }
            a = a.moved(travel.total());
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_ball_stays_in_a_closed_room_for_ten_thousand_moves_and_keeps_its_speed(
        room in prop_oneof![star_room(), fenced_room()],
        first in prop::sample::select(vec![[1, 0], [1, 1], [2, -1], [-3, 2]]),
    ) {
        let (mut ball, mut velocity) = (shape("circle 0 0 0.25"), whole(first));
        for _ in 0..10_000 {
            let travel = travel(&ball, &room.walls, velocity, Response::Bounce, Effort::Full);
            (ball, velocity) = (ball.moved(travel.total()), travel.velocity.unwrap());
            prop_assert!(room.holds(ball.core()[0]));
        }
        prop_assert!((velocity.to_f64().length() - whole(first).to_f64().length()).abs() < 1e-6);
    }
}
