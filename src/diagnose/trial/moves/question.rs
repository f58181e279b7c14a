//! A rect, the walls round it, and the move that it wants to make.

use crate::diagnose::trial::asking::TestCase;
use crate::diagnose::trial::tested_function::Question;
use crate::geometry::{Bodies, Number, Point, Rect, Shape, Vec2, Vector};
use crate::motion::{Effort, Response, travel};

#[derive(Clone, Debug, PartialEq)]
pub struct MoveQuestion {
    pub a: Rect,
    /// There is at least one.
    pub walls: Vec<Rect>,
    pub motion: Vector,
}

impl MoveQuestion {
    /// `None` unless all the shapes are rects, and A alone moves.
    pub fn of(bodies: &Bodies) -> Option<Self> {
        let rect = |shape: &Shape| matches!(shape, Shape::Rect(_)).then(|| Rect::covering(shape.bounds()));
        let motion = bodies.motion().filter(|_| !bodies.has_moving_obstacles())?;
        Some(Self {
            a: rect(bodies.a())?,
            walls: bodies.obstacles().map(rect).collect::<Option<_>>()?,
            motion,
        })
    }

    pub fn bodies(&self) -> Bodies {
        let mut bodies = Bodies::new(Shape::Rect(self.a), Shape::Rect(self.walls[0]));
        self.walls[1..].iter().for_each(|&wall| bodies.add_obstacle(Shape::Rect(wall)));
        bodies.moving(Some(self.motion))
    }

    /// Where a slide leaves A's corner. Other sound ways may end elsewhere.
    pub(super) fn end_of_a_slide(&self) -> Point {
        let slide = travel(&Shape::Rect(self.a), &self.bodies(), self.motion, Response::Slide, Effort::Full);
        self.a.corner.moved(slide.total())
    }

    /// Whether the move is as long as the shorter side of A or of any wall.
    pub(super) fn is_fast(&self) -> bool {
        let length = self.motion.length_squared();
        self.walls.iter().chain([&self.a]).any(|rect| length >= rect.size.x.min(rect.size.y).squared())
    }

    pub(super) fn has_fractions(&self) -> bool {
        self.numbers().into_iter().any(Number::has_a_fraction)
    }

    /// The move's, then A's, then each wall's.
    pub(super) fn numbers(&self) -> Vec<Number> {
        let of_a_rect = |rect: &Rect| [rect.corner.x, rect.corner.y, rect.size.x, rect.size.y];
        let rects = [&self.a].into_iter().chain(&self.walls).flat_map(of_a_rect);
        [self.motion.x, self.motion.y].into_iter().chain(rects).collect()
    }

    pub(super) fn of_numbers(numbers: &[Number]) -> Self {
        let rect = |&[x, y, width, height]: &[Number; 4]| Rect {
            corner: Point::new(x, y),
            size: Vector::new(width, height),
        };
        let rects = numbers[2..].as_chunks().0;
        Self {
            a: rect(&rects[0]),
            walls: rects[1..].iter().map(rect).collect(),
            motion: Vector::new(numbers[0], numbers[1]),
        }
    }

    /// The corner that a program has answered. `None` if it is no number, or beyond the range of one.
    pub fn corner_in(answer: Vec2) -> Option<Point> {
        let is_in_range = [answer.x, answer.y].iter().all(|value| value.abs() <= Number::LIMIT.to_f64());
        is_in_range.then(|| Point::default().moved(answer.nearest_vector()))
    }
}

impl Question for MoveQuestion {
    type Answer = Vec2;

    fn line(&self) -> String {
        self.bodies().to_string()
    }

    /// People print a tuple or a list as often as two numbers.
    fn answer_in(line: &str) -> Option<Vec2> {
        let words =
            line.trim_matches(['(', ')', '[', ']']).split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<f64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        if let [x, y] = numbers[..] { Some(Vec2::new(x, y)) } else { None }
    }
}

impl TestCase for MoveQuestion {
    type Question = Self;

    fn question(&self) -> &Self {
        self
    }
}
