//! Lays out a level from a seed.

use super::random::Random;
use super::things::{Kind, Thing};
use crate::geometry::{Number, Point, Vector};

/// From a platform's centre to its spring's.
pub const SPRING_OFFSET: Vector = Vector::new(Number::ZERO, Number::thousandths(400));

/// Sorted into the order of the checks, and by height within each kind.
pub fn generate(random: &mut Random) -> Vec<Thing> {
    let mut things = Vec::new();
    let mut y = Number::thousandths(250);
    while y < Number::whole(295) {
        let centre = Point::new(random.between(1000, 9000), y);
        let is_moving = random.chance(20);
        things.push(Thing {
            speed: Number::whole(if is_moving { 2 } else { 0 }),
            ..Thing::still(Kind::Platform, centre)
        });
        if !is_moving && random.chance(10) {
            things.push(Thing::still(Kind::Spring, centre.moved(SPRING_OFFSET)));
        }
        if y > Number::whole(100) && random.chance(20) {
            let offset = Vector::new(random.between(0, 1000), random.between(600, 2600));
            things.push(Thing {
                speed: Number::whole(3),
                ..Thing::still(Kind::Squirrel, centre.moved(offset))
            });
        }
        if random.chance(40) {
            let offset = Vector::new(random.between(0, 1000), random.between(800, 3800));
            things.push(Thing::still(Kind::Coin, centre.moved(offset)));
        }
        y = y + random.between(2861, 4542);
    }
    things.push(Thing::still(Kind::Castle, Point::new(Number::whole(5), y)));
    things.sort_by_key(|thing| thing.kind as u8);
    things
}
