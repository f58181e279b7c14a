//! A frame of the game as a picture.

mod cast;
mod overlay;
mod pen;
mod scenery;
mod screens;

use crate::geometry::{Bounds, Number, Point, Vec2};
use crate::jumper::{Game, VIEW_HEIGHT, WORLD_WIDTH};
use crate::language::{Language, Phrase};
use crate::picture::{Area, Picture, Theme};

/// Pixels to the unit.
const UNIT: f64 = 40.0;
pub const PAGE: Vec2 = Vec2::new(400.0, 600.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Hidden,
    HitBoxes,
}

#[derive(Clone)]
pub struct GameView<'a> {
    pub game: &'a Game,
    pub theme: Theme,
    pub language: Language,
    pub overlay: Overlay,
    /// The thing that would be sent to the lab.
    pub chosen: Option<usize>,
    /// What the menu's sound button says.
    pub sound_label: Phrase,
}

/// The stretch of the world that is on the page.
#[derive(Clone, Copy)]
struct Lens {
    bottom: f64,
}

impl Lens {
    /// For things that stay put on the screen.
    const FIXED: Self = Self { bottom: 0.0 };

    fn to_page(self, place: Vec2) -> Vec2 {
        Vec2::new(place.x * UNIT, PAGE.y - (place.y - self.bottom) * UNIT)
    }

    fn area(self, bounds: Bounds) -> Area {
        Area::between(self.to_page(measured(bounds.low())), self.to_page(measured(bounds.high())))
    }

    fn shows(self, place: Vec2) -> bool {
        (-2.0..VIEW_HEIGHT.to_f64() + 2.0).contains(&(place.y - self.bottom))
    }
}

fn measured(point: Point) -> Vec2 {
    Point::default().to(point).measured()
}

/// A place on the page in the view's own units.
pub fn in_view(on_page: Vec2) -> Point {
    Point::new(Number::nearest(on_page.x / UNIT), Number::nearest((PAGE.y - on_page.y) / UNIT))
}

impl GameView<'_> {
    /// A value between the last two ticks, so that motion is smooth on a faster display.
    fn eased(&self, before: f64, now: f64) -> f64 {
        before + (now - before) * self.game.between_ticks().1
    }

    fn eased_place(&self, before: Point, now: Point) -> Vec2 {
        let (mut before, now) = (measured(before), measured(now));
        // A wrap is a step off the edge, not a flight across the screen.
        if (now.x - before.x).abs() > WORLD_WIDTH.to_f64() / 2.0 {
            before.x += WORLD_WIDTH.to_f64().copysign(now.x - before.x);
        }
        Vec2::new(self.eased(before.x, now.x), self.eased(before.y, now.y))
    }

    fn say(&self, text: Phrase) -> String {
        text.get(self.language).into()
    }

    pub fn draw(&self) -> Picture {
        let (before, world) = (self.game.between_ticks().0, &self.game.world);
        let lens = Lens {
            bottom: self.eased(before.view_height().to_f64(), world.view_height().to_f64())
                - VIEW_HEIGHT.to_f64() / 2.0,
        };
        let seconds = self.eased(before.seconds, world.seconds);
        let mut picture = Picture::new(PAGE);
        picture.clip(Some(Area::sized(Vec2::default(), PAGE)));
        scenery::draw(&mut picture, self.theme, lens);
        if self.game.screen.shows_the_world() {
            // From the last kind to the first, so that springs and the castle stand behind platforms.
            for (earlier, thing) in
                before.things.iter().zip(&world.things).rev().filter(|(_, thing)| thing.exists())
            {
                let place = self.eased_place(earlier.centre, thing.centre);
                if lens.shows(place) {
                    cast::draw_thing(&mut picture, thing, lens.to_page(place), seconds);
                }
            }
            let bob = lens.to_page(self.eased_place(before.bob.centre, world.bob.centre));
            for wrapped in [-PAGE.x, 0.0, PAGE.x].map(|shift| bob + Vec2::new(shift, 0.0)) {
                if (-UNIT..PAGE.x + UNIT).contains(&wrapped.x) {
                    cast::draw_bob(&mut picture, &world.bob, wrapped, 1.0, seconds);
                }
            }
            overlay::draw(&mut picture, self, lens);
        }
        screens::draw(&mut picture, self);
        picture.clip(None);
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jumper::TickRate;
    use crate::picture::{Colour, Item};
    use crate::testing::running_game;

    fn drawn(game: &Game, overlay: Overlay) -> Picture {
        GameView {
            game,
            theme: Theme::Light,
            language: Language::English,
            overlay,
            chosen: None,
            sound_label: Phrase::default(),
        }
        .draw()
    }

    #[test]
    fn the_picture_moves_between_two_ticks() {
        let mut game = running_game();
        game.rate = TickRate::new(5).unwrap();
        (0..3).for_each(|_| game.advance(0.08));
        let (tick, before) = (game.world.tick, drawn(&game, Overlay::Hidden));
        game.advance(0.01);
        assert!(game.world.tick == tick && drawn(&game, Overlay::Hidden) != before);
    }

    #[test]
    fn hit_boxes_are_red_just_where_they_meet_bob() {
        let mut game = running_game();
        let red_boxes = |game: &Game, overlay| {
            let is_red = |item: &&Item| matches!(item, Item::Rings { paint, .. } if paint.stroke.is_some_and(|s| s.colour == Colour::hex(0xD92B2B)));
            drawn(game, overlay).items.iter().filter(is_red).count()
        };
        assert_eq!(red_boxes(&game, Overlay::HitBoxes), 0);
        game.world.things.truncate(3);
        game.world.bob.centre = game.world.things[1].centre;
        assert_eq!([red_boxes(&game, Overlay::HitBoxes), red_boxes(&game, Overlay::Hidden)], [2, 0]);
    }
}
