//! What the collision checks see: hit boxes, the two height lines, and missed landings.

use super::game_view::{GameView, Overlay};
use super::lens::{Lens, PAGE};
use super::tags::Tags;
use crate::geometry::{Bounds, Point, Vec2};
use crate::jumper::{Speed, TickRate};
use crate::language::phrase;
use crate::overlap::overlaps;
use crate::render::picture::{Area, Picture, ring_edges, scan};

/// These are drawn behind the characters.
pub fn draw_height_lines(picture: &mut Picture, view: &GameView, lens: Lens, tags: &mut Tags) {
    if view.overlay == Overlay::Hidden {
        return;
    }
    let (world, colour) = (&view.game.world, view.theme.palette().muted);
    for (height, name) in [
        (world.greatest_height, phrase!("greatest height")),
        (world.game_over_height(), phrase!("game over: 7.5 below")),
    ] {
        let y = lens.to_page(Vec2::new(0.0, height.to_f64())).y;
        // Once the view has risen, the game-over line is at its bottom edge, so it is drawn just inside.
        if y < PAGE.y + 16.0 {
            let y = y.min(PAGE.y - 2.0);
            picture.dashes([[Vec2::new(0.0, y), Vec2::new(PAGE.x, y)]], colour.stroke(1.5));
            let fractions = [0.0, 1.0, 0.5, 0.3, 0.7, 0.4, 0.6];
            let beside =
                fractions.map(|fraction| [y - 12.0, y + 12.0].map(|y| Vec2::new(fraction * PAGE.x, y)));
            tags.draw(picture, name, beside.as_flattened(), colour);
        }
    }
}

pub fn draw(picture: &mut Picture, view: &GameView, lens: Lens, tags: &mut Tags) {
    let (world, palette) = (&view.game.world, view.theme.palette());
    if view.overlay == Overlay::HitBoxes {
        hit_boxes(picture, view, lens);
    }
    for (index, miss) in
        world.misses.iter().enumerate().filter(|(_, miss)| lens.shows(miss.platform.centre().to_f64()))
    {
        let [from, to] = [miss.from, miss.from.moved(miss.motion)].map(|bounds| lens.area(bounds));
        picture.dashes(
            ring_edges(&from.corners()).chain(ring_edges(&to.corners())),
            palette.warning.stroke(1.5),
        );
        picture.arrow([from.centre(), to.centre()], palette.warning.stroke(1.5));
        // Two misses of one platform would have their labels in the same place.
        if !world.misses[index + 1..].iter().any(|later| later.platform.y == miss.platform.y) {
            let above = Vec2::new(from.centre().x, from.min.y - 17.0);
            let rises = [0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 120.0];
            let near = rises.map(|rise| [0.0, -70.0, 70.0].map(|aside| above + Vec2::new(aside, -rise)));
            tags.draw(picture, miss.cause.description(), near.as_flattened(), palette.warning);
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
            bounds.centre().to_f64()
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
