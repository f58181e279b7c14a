//! The test cases: A on or near the floors, walls and corners of a level, in all four directions.

use super::question::MoveQuestion;
use super::shrink::{complexity, is_fair};
use crate::geometry::{Axis, Number, Point, Rect, Shape, Vector};
use crate::jumper::Random;
use crate::motion::{Effort, Response, travel};

pub struct Cases {
    random: Random,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The move is shorter than A's or any wall's thickness.
    Slow,
    Fast,
}

fn rect(x: i64, y: i64, width: i64, height: i64) -> Rect {
    Rect { corner: Point::new(Number::whole(x), Number::whole(y)), size: whole(width, height) }
}

fn whole(x: i64, y: i64) -> Vector {
    Vector::new(Number::whole(x), Number::whole(y))
}

impl Cases {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed) }
    }

    /// Small numbers near the origin, and then a game's tiles on its screen. The simplest come first.
    pub fn whole(&mut self, count: usize, pace: Pace) -> Vec<MoveQuestion> {
        let made = (0..count).map(|round| self.case([10, 10, 16, 32, 32, 64][round % 6], pace));
        in_order(made.collect(), pace)
    }

    /// Quarters, which a float holds exactly, so that rounding decides nothing.
    pub fn with_fractions(&mut self, count: usize) -> Vec<MoveQuestion> {
        let mut cases = Vec::new();
        for _ in 0..count {
            let mut case = self.case(32, Pace::Slow);
            let [x, y, across, along] = [(); 4].map(|()| Number::thousandths(250 * self.random.whole(-3, 3)));
            (case.a.corner, case.motion) =
                (case.a.corner.moved(Vector::new(x, y)), case.motion + Vector::new(across, along));
            cases.extend(case.has_fractions().then_some(case));
        }
        in_order(cases, Pace::Slow)
    }

    fn case(&mut self, tile: i64, pace: Pace) -> MoveQuestion {
        let width = self.random.whole(tile * 2 / 5, tile * 4 / 5);
        let height = [width, self.random.whole(tile * 2 / 5, tile * 4 / 5), tile * 3 / 2]
            [self.random.whole(0, 2) as usize];
        let longest = if pace == Pace::Fast { 4 * tile } else { width.min(height) * 2 / 3 };
        let mut case = match self.random.whole(0, 5) {
            0 | 1 => self.on_a_floor(tile, [width, height], longest),
            5 => self.over_two_faces(tile, [width, height], longest),
            2 | 3 => {
                let walls = self.room_of_tiles(tile);
                self.among(walls, tile, [width, height], longest)
            }
            _ => {
                let walls = (0..self.random.whole(1, 3)).map(|_| self.any_wall(tile, pace)).collect();
                self.among(walls, tile, [width, height], longest)
            }
        };
        // A game lists its walls in any order.
        let first = self.random.whole(0, case.walls.len() as i64 - 1);
        case.walls.rotate_left(first as usize);
        let corner_on_screen = if tile > 10 {
            whole(self.random.whole(-50, 1200), self.random.whole(-50, 700))
        } else {
            Vector::ZERO
        };
        let (flips, swaps) = ([(); 2].map(|()| self.random.chance(50)), self.random.chance(50));
        placed(&case, flips, swaps, corner_on_screen)
    }

    /// The floor's top is y = 0, with A above it. It has a seam, an end, a wall or its start just ahead of A.
    fn on_a_floor(&mut self, tile: i64, [width, height]: [i64; 2], longest: i64) -> MoveQuestion {
        let walls = match self.random.whole(0, 5) {
            0 => vec![rect(-4 * tile, 0, 8 * tile, tile)],
            1 => vec![rect(-tile, 0, tile, tile)],
            2 => vec![rect(-tile, 0, tile, tile), rect(0, 0, tile, tile), rect(0, -tile, tile, tile)],
            3 => vec![rect(0, 0, tile, tile)],
            _ => vec![rect(-tile, 0, tile, tile), rect(0, 0, tile, tile)],
        };
        let motion = whole(self.random.whole(0, longest), self.random.whole(-longest / 4, longest));
        let [back, up] = [(); 2].map(|()| self.random.whole(-longest, longest).max(0));
        let past = if self.random.chance(25) { self.random.whole(0, width) } else { 0 };
        MoveQuestion { a: rect(past - back - width, -up - height, width, height), walls, motion }
    }

    /// One move reaches both, so the nearer must win, whichever comes first in the list.
    fn over_two_faces(&mut self, tile: i64, [width, height]: [i64; 2], longest: i64) -> MoveQuestion {
        let lower = self.random.whole(1, (longest - 1).max(1));
        let motion = whole(self.random.whole(-1, 1), self.random.whole(lower + 1, longest.max(lower + 1)));
        let walls = vec![rect(-tile, 0, tile, tile), rect(0, lower, tile, tile)];
        MoveQuestion { a: rect(-width / 2, -height, width, height), walls, motion }
    }

    fn room_of_tiles(&mut self, tile: i64) -> Vec<Rect> {
        let cells = (0..16).map(|cell| rect(tile * (cell % 4 - 2), tile * (cell / 4 - 2), tile, tile));
        let walls: Vec<_> = cells.filter(|_| self.random.chance(30)).collect();
        if walls.is_empty() { vec![rect(0, 0, tile, tile)] } else { walls }
    }

    fn any_wall(&mut self, tile: i64, pace: Pace) -> Rect {
        let thinnest = if pace == Pace::Fast { 1 } else { tile / 2 };
        let (x, y) = (self.random.whole(-2 * tile, tile), self.random.whole(-2 * tile, tile));
        rect(x, y, self.random.whole(thinnest, tile), self.random.whole(tile, 4 * tile))
    }

    /// Most moves would meet nothing, so A is first brought up to a wall.
    fn among(
        &mut self,
        walls: Vec<Rect>,
        tile: i64,
        [width, height]: [i64; 2],
        longest: i64,
    ) -> MoveQuestion {
        let [x, y] = [(); 2].map(|()| self.random.whole(-tile * 3 / 2, tile));
        let [across, along] =
            [(); 2].map(|()| if self.random.chance(15) { 0 } else { self.random.whole(-longest, longest) });
        let mut case = MoveQuestion { a: rect(x, y, width, height), walls, motion: whole(across, along) };
        if is_fair(&case) {
            let approach = whole(
                across.signum() * self.random.whole(0, tile),
                along.signum() * self.random.whole(0, tile),
            );
            let way =
                travel(&Shape::Rect(case.a), &case.bodies(), approach, Response::Axes, Effort::Full).total();
            let [back_x, back_y] =
                [across, along].map(|part| part.signum() * self.random.whole(-part.abs(), part.abs()).max(0));
            case.a.corner = case.a.corner.moved(way - whole(back_x, back_y));
        }
        case
    }
}

/// Mirrored along either axis, perhaps with x and y swapped, and then moved.
fn placed(case: &MoveQuestion, flips: [bool; 2], swaps: bool, by: Vector) -> MoveQuestion {
    let turned = |way: Vector| {
        let [x, y] = [(Axis::X, flips[0]), (Axis::Y, flips[1])]
            .map(|(axis, flips)| if flips { -way.on(axis) } else { way.on(axis) });
        if swaps { Vector::new(y, x) } else { Vector::new(x, y) }
    };
    let moved = |rect: &Rect| {
        let corner = Point::default().moved(turned(Point::default().to(rect.corner)) + by);
        Rect::covering(Rect { corner, size: turned(rect.size) }.bounds())
    };
    MoveQuestion {
        a: moved(&case.a),
        walls: case.walls.iter().map(moved).collect(),
        motion: turned(case.motion),
    }
}

fn in_order(mut cases: Vec<MoveQuestion>, pace: Pace) -> Vec<MoveQuestion> {
    cases.retain(|case| is_fair(case) && case.is_fast() == (pace == Pace::Fast));
    cases.sort_by_cached_key(|case| (complexity(case), case.numbers()));
    cases.dedup();
    cases
}
