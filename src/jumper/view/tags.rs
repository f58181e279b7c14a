//! Labels on a plain background, placed clear of the characters, the score and each other.

use super::game_view::GameView;
use super::lens::{Lens, PAGE};
use crate::geometry::{Bounds, Point, Vec2};
use crate::language::Phrase;
use crate::render::picture::{Area, Colour, Face, Font, Picture};

const FONT: Font = Face::Sans.at(12.0);
const PADDING: Vec2 = Vec2::new(10.0, 4.0);
/// The art reaches a little beyond a hit box.
const ART_MARGIN: f64 = 7.0;
/// The page, without the strip along the top that holds the score.
const SPACE: Area = Area { min: Vec2::new(3.0, 58.0), max: Vec2::new(PAGE.x - 3.0, PAGE.y) };

pub struct Tags<'a> {
    view: &'a GameView<'a>,
    taken: Vec<Area>,
}

impl<'a> Tags<'a> {
    pub fn among_the_characters(view: &'a GameView<'a>, lens: Lens) -> Self {
        let (before, world) = (view.game.between_ticks().0, &view.game.world);
        let mut taken = Vec::new();
        // Between two ticks, the art and its hit box are in different places.
        let mut take = |bounds: Bounds, earlier: Point, shift: f64| {
            let places = [view.eased_place(earlier, bounds.centre()), bounds.centre().to_f64()];
            for place in places.into_iter().filter(|&place| lens.shows(place)) {
                let centre = lens.to_page(place) + Vec2::new(shift, 0.0);
                taken.push(Area::centred(centre, lens.area(bounds).size()).grown(ART_MARGIN));
            }
        };
        for (earlier, thing) in before.things.iter().zip(&world.things).filter(|(_, thing)| thing.exists()) {
            take(thing.bounds(), earlier.centre, 0.0);
        }
        for wrapped in [-PAGE.x, 0.0, PAGE.x] {
            take(world.bob.bounds(), before.bob.centre, wrapped);
        }
        Self { view, taken }
    }

    /// Draws the label at the first of these centres that is free. If none is, it is left out.
    pub fn draw(&mut self, picture: &mut Picture, text: Phrase, centres: &[Vec2], colour: Colour) {
        let text = self.view.say(text);
        let size = FONT.extent(&text) + PADDING;
        let mut places = centres.iter().filter_map(|&centre| Area::centred(centre, size).pushed_into(SPACE));
        if let Some(area) = places.find(|&area| !self.taken.iter().any(|taken| taken.meets(area))) {
            picture.ring(area.rounded(4.0), self.view.theme.palette().paper.faded(0.85).fill());
            picture.centred_text(&text, area.centre(), FONT, colour);
            self.taken.push(area);
        }
    }
}
