//! The normal of the obstacles' union, at the place where A arrives.
//!
//! Close to that place the free space is a wedge around the way back, with a wall on each side. Only
//! those two walls are surface. Whatever lies behind them, such as the seam of two tiles, is not.

use super::hand::Hand;
use crate::geometry::{ObstacleId, Product, Vec2, Vector};

/// A surface, as it is seen from the hit.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// It points out of the obstacle, and has any length.
    pub normal: Vector,
    /// A round surface's normal is approximate, and is kept to 18 digits.
    pub is_round: bool,
    pub obstacle: ObstacleId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The two walls are one surface.
    Flat,
    Hollow,
    /// A corner that sticks out, or a lone point.
    Sharp,
}

pub struct FreeWedge {
    back: Vector,
    /// The first that is met when turning from the way back: to the left, and to the right.
    walls: [Option<Wall>; 2],
}

impl FreeWedge {
    /// The wedge has no walls yet.
    pub fn around(back: Vector) -> Self {
        Self { back, walls: [None; 2] }
    }

    /// Keeps the wall if it is nearer to the way back than the one on that side.
    pub fn narrow(&mut self, hand: Hand, wall: Wall) {
        let is_nearer = self.walls[hand as usize].is_none_or(|known| {
            let [new, old] = [wall, known].map(|wall| hand.quarter_turn(wall.normal));
            let is_past_a_half_turn =
                |ray| !hand.is_turned(self.back, ray) && !self.back.points_the_same_way(ray);
            let order = is_past_a_half_turn(new).cmp(&is_past_a_half_turn(old));
            order
                .then(Product::ZERO.cmp(&hand.turn(new, old)))
                .then(wall.obstacle.cmp(&known.obstacle))
                .is_lt()
        });
        if is_nearer {
            self.walls[hand as usize] = Some(wall);
        }
    }

    pub fn form(&self) -> Form {
        let [Some(left), Some(right)] = self.walls else { return Form::Sharp };
        let is_round = left.is_round || right.is_round;
        if left.normal.points_the_same_way(right.normal)
            || is_round && (unit(left) - unit(right)).length() < 1e-12
        {
            return Form::Flat;
        }
        // Each wall runs at a right angle to its normal.
        let (to_left, to_right) = (left.normal.perpendicular(), -right.normal.perpendicular());
        let is_behind =
            |hand: Hand, ray| hand.is_turned(self.back, ray) || self.back.points_the_same_way(ray);
        let is_hollow = is_behind(Hand::Left, to_left)
            && is_behind(Hand::Right, to_right)
            && to_right.cross(to_left) >= Product::ZERO;
        if is_hollow { Form::Hollow } else { Form::Sharp }
    }

    /// Whether A arrives along one of the walls.
    pub fn is_slid_into(&self) -> bool {
        let mut sides = Hand::BOTH.into_iter().zip(self.walls);
        sides.any(|(hand, wall)| {
            wall.is_some_and(|wall| hand.quarter_turn(wall.normal).points_the_same_way(self.back))
        })
    }

    /// One wall that faces the move, to slide along or to bounce off.
    pub fn facing_wall(&self) -> Option<Wall> {
        let facing =
            self.walls.into_iter().flatten().filter(|wall| wall.normal.dot(self.back) > Product::ZERO);
        match self.form() {
            Form::Flat => {
                let obstacle = facing.clone().map(|wall| wall.obstacle).min()?;
                facing.min_by_key(|wall| wall.is_round).map(|wall| Wall { obstacle, ..wall })
            }
            Form::Hollow => facing.min_by_key(|wall| (wall.obstacle, wall.is_round)),
            // Either wall keeps A out of the corner, so it is the one that takes less from the move.
            // A tie goes to the one that is more like a floor.
            Form::Sharp => {
                let opposition = |wall: &Wall| (unit(*wall).dot(self.back.to_f64()), unit(*wall).x.abs());
                facing.reduce(|one, other| if opposition(&other) < opposition(&one) { other } else { one })
            }
        }
    }

    /// One unit normal for both walls. It never points the way that A goes.
    pub fn mean_normal(&self) -> Vec2 {
        let back = || self.back.to_f64().unit();
        match (self.form(), self.walls) {
            (Form::Flat, [Some(left), Some(right)]) => unit(if left.is_round { right } else { left }),
            (Form::Hollow, [Some(left), Some(right)]) => {
                // In a very narrow hollow the two normals cancel.
                let sum = unit(left) + unit(right);
                if sum.length() > 1e-6 { sum.unit() } else { back() }
            }
            // A sharp corner has a fan of normals, and takes the one nearest to the way back.
            _ => {
                let leans_back = |(hand, wall): (Hand, Option<Wall>)| {
                    wall.filter(|wall| {
                        hand.is_turned(wall.normal, self.back) && wall.normal.dot(self.back) >= Product::ZERO
                    })
                };
                Hand::BOTH.into_iter().zip(self.walls).find_map(leans_back).map_or_else(back, unit)
            }
        }
    }
}

fn unit(wall: Wall) -> Vec2 {
    wall.normal.to_f64().unit()
}
