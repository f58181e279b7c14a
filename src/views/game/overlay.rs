//! What the collision checks see: hit boxes, the two height lines, and missed landings.

use super::lens::{Lens, PAGE, measured};
use super::view::{GameView, Overlay};
use crate::geometry::{Bounds, Number, Point, Vec2};
use crate::jumper::{Speed, TickRate};
use crate::language::Phrase;
use crate::overlap::overlaps;
use crate::picture::{Area, Colour, Face, Font, Picture, ring_edges, scan};

const LABEL: Font = Face::Sans.at(12.0);

/// These go behind the cast.
pub fn draw_height_lines(picture: &mut Picture, view: &GameView, lens: Lens) {
    let world = &view.game.world;
    if view.overlay == Overlay::HitBoxes {
        height_line(picture, view, lens, world.greatest_height, Phrase::fixed("greatest height", "最高高度"));
        height_line(
            picture,
            view,
            lens,
            world.game_over_height(),
            Phrase::fixed("game over: 7.5 below", "游戏结束线：低 7.5"),
        );
    }
}

pub fn draw(picture: &mut Picture, view: &GameView, lens: Lens) {
    let (world, palette) = (&view.game.world, view.theme.palette());
    if view.overlay == Overlay::HitBoxes {
        hit_boxes(picture, view, lens);
    }
    for (index, miss) in
        world.misses.iter().enumerate().filter(|(_, miss)| lens.shows(measured(miss.platform.centre())))
    {
        let [from, to] = [miss.from, miss.from.moved(miss.motion)].map(|bounds| lens.area(bounds));
        picture.dashes(
            ring_edges(&from.corners()).chain(ring_edges(&to.corners())),
            palette.warning.stroke(1.5),
        );
        picture.arrow([from.centre(), to.centre()], palette.warning.stroke(1.5));
        // Two misses of one platform would put their words in one place.
        if !world.misses[index + 1..].iter().any(|later| later.platform.y == miss.platform.y) {
            let above = Vec2::new(from.centre().x, from.min.y - 12.0);
            tag(picture, view, &view.say(miss.cause.description()), above, palette.warning);
        }
    }
    if let Some(thing) = view.chosen.and_then(|index| world.things.get(index)).filter(|thing| thing.exists())
    {
        picture.ring(lens.area(thing.bounds()).grown(5.0).rounded(5.0), palette.highlight.outline(3.0));
    }
}

fn hit_boxes(picture: &mut Picture, view: &GameView, lens: Lens) {
    let (game, before) = (view.game, view.game.between_ticks().0);
    // When ticks are slow enough to see, boxes jump from tick to tick, as the checks see them.
    let follows_the_art = game.rate >= TickRate::USUAL && game.speed == Speed::Full;
    let mut draw_box = |bounds: Bounds, earlier: Point, verdict: bool| {
        let place = if follows_the_art {
            view.eased_place(earlier, bounds.centre())
        } else {
            measured(bounds.centre())
        };
        let (corners, colour) = (
            Area::centred(lens.to_page(place), lens.area(bounds).size()).corners(),
            view.theme.palette().verdict(verdict),
        );
        if lens.shows(place) {
            if verdict {
                picture.lines(scan::hatching(&corners, 6.0), colour.faded(0.5).stroke(1.0));
            }
            picture.ring(corners, colour.outline(2.0));
        }
    };
    let (bob, mut meets_any) = (game.world.bob.hit_box(), false);
    for (earlier, thing) in before.things.iter().zip(&game.world.things).filter(|(_, thing)| thing.exists()) {
        let verdict = overlaps(&bob, &thing.hit_box());
        meets_any |= verdict;
        draw_box(thing.bounds(), earlier.centre, verdict);
    }
    draw_box(game.world.bob.bounds(), before.bob.centre, meets_any);
}

fn height_line(picture: &mut Picture, view: &GameView, lens: Lens, height: Number, name: Phrase) {
    let y = lens.to_page(Vec2::new(0.0, height.to_f64())).y;
    // Once the view has risen, the game-over line is its very bottom; it is drawn just inside.
    if y < PAGE.y + 16.0 {
        let (y, name, colour) = (y.min(PAGE.y - 2.0), view.say(name), view.theme.palette().muted);
        picture.dashes([[Vec2::new(0.0, y), Vec2::new(PAGE.x, y)]], colour.stroke(1.5));
        tag(picture, view, &name, clear_place(view, lens, tag_size(&name), y), colour);
    }
}

/// The first place beside the line at `y` where a tag is clear of Bob and every thing.
fn clear_place(view: &GameView, lens: Lens, size: Vec2, y: f64) -> Vec2 {
    let world = &view.game.world;
    let things = world.things.iter().filter(|thing| thing.exists()).map(|thing| thing.bounds());
    let taken: Vec<Area> =
        things.chain([world.bob.bounds()]).map(|bounds| lens.area(bounds).grown(6.0)).collect();
    let is_clear = |place: &Vec2| {
        let tag = Area::centred(*place, size);
        let covers = |area: &Area| {
            tag.min.x < area.max.x
                && area.min.x < tag.max.x
                && tag.min.y < area.max.y
                && area.min.y < tag.max.y
        };
        tag.max.y <= PAGE.y && !taken.iter().any(covers)
    };
    let left = size.x / 2.0 + 3.0;
    let places = [left, PAGE.x - left, PAGE.x / 2.0].map(|x| [y - 12.0, y + 12.0].map(|y| Vec2::new(x, y)));
    places.into_iter().flatten().find(is_clear).unwrap_or(places[0][0])
}

fn tag_size(text: &str) -> Vec2 {
    LABEL.extent(text) + Vec2::new(10.0, 4.0)
}

/// Words on a patch of paper, kept on the page.
fn tag(picture: &mut Picture, view: &GameView, text: &str, near: Vec2, colour: Colour) {
    let size = tag_size(text);
    let centre = Vec2::new(near.x.max(size.x / 2.0 + 3.0).min(PAGE.x - size.x / 2.0 - 3.0), near.y);
    picture.ring(Area::centred(centre, size).rounded(4.0), view.theme.palette().paper.faded(0.85).fill());
    picture.centred_text(text, centre, LABEL, colour);
}
