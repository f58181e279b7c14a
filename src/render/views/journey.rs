//! A response: the path, A's ghost at each turn, the normals, and where A ends.

use super::figure::Figure;
use super::sheet::Sheet;
use super::{pass, reflection, sweep};
use crate::geometry::{Segment, Shape, Vec2, Vector};
use crate::language::{Phrase, Quantity, phrase};
use crate::lessons::explain::{Journey, WrongSide};
use crate::motion::{Leg, LegKind, MOST_BOUNCES, Response};
use crate::overlap::overlaps;
use crate::render::picture::{Colour, ring_edges};
use crate::scene::Layer;

/// In pixels. A shorter move, such as one tick of a game, has no space for words or ghosts.
const SHORTEST_LABELLED: f64 = 30.0;

pub fn draw(sheet: &mut Sheet, figure: &Figure) {
    let Some(journey) = figure.analysis.journey() else { return };
    if !journey.is_known() {
        // Only the move that was asked for is drawn.
        return sweep::draw_track(sheet, &pass::track(figure.scene, None));
    }
    let (bodies, legs) = (&figure.scene.bodies, &journey.travel.legs);
    let fraction = figure.moment.time();
    let has_space =
        sheet.camera.pixels(bodies.motion().unwrap_or_default().to_f64()).length() >= SHORTEST_LABELLED;
    let done = &legs[..journey.legs_done_at(fraction)];
    if has_space {
        // A ghost after each push in a series would be clutter; the arrows show the path.
        let turns = done
            .iter()
            .filter(|leg| !matches!(leg.kind, LegKind::PushedOut(_) | LegKind::Frame { flips: 0 }));
        for leg in turns
            .filter(|leg| ![Vector::ZERO, journey.travel.total()].contains(&leg.end()))
            .take(MOST_BOUNCES)
        {
            let is_a_flip = matches!(leg.kind, LegKind::Frame { .. });
            sheet.dashed(
                &bodies.a().moved(leg.end()),
                if is_a_flip { sheet.palette.warning } else { sheet.palette.muted },
            );
        }
    }
    if fraction < 1.0 {
        let moving = bodies.a().moved(journey.place_at(fraction));
        sheet.solid(&moving, bodies.obstacles().any(|obstacle| overlaps(&moving, obstacle)));
    } else {
        draw_ends(sheet, bodies.a(), journey, has_space);
        if let Some(wrong) = &journey.wrong_side {
            draw_wrong_side(sheet, wrong);
        }
    }
    // The move's handle would otherwise stand by itself.
    if journey.rule.response == Response::Flip && has_space && figure.scene.layers().has(Layer::Construction)
    {
        let wanted = bodies.motion().unwrap_or_default();
        draw_rest_of_leg(sheet, bodies.a(), &Leg { wanted, ..legs[0] });
    }
    let is_a_rally = journey.travel.is_a_rally();
    if let Some(turn) = journey.reflection.as_ref().filter(|_| !is_a_rally && !done.is_empty()) {
        reflection::draw(sheet, figure, turn);
    }
    for (index, leg) in legs.iter().enumerate() {
        // After a bounce nothing is dropped, so only the move that was asked for is continued.
        if journey.rule.response != Response::Bounce || index == 0 && !is_a_rally {
            draw_rest_of_leg(sheet, bodies.a(), leg);
        }
        draw_leg(sheet, bodies.a(), leg);
        if index >= done.len() {
            continue;
        }
        if let Some(hit) = leg.hit()
            && !is_a_rally
        {
            sheet.normal(hit);
        }
        // One label for each place, and one for a series of pushes.
        let is_repeat =
            index > 0 && (leg.went == Vector::ZERO || journey.rule.response == Response::Push && index > 1);
        let is_named_as_an_end = journey.rule.response == Response::Axes
            && journey.cure.is_some()
            && leg.end() == journey.travel.total();
        if let Some(event) = &journey.events[index]
            && has_space
            && !is_repeat
            && !is_named_as_an_end
        {
            label_leg(sheet, bodies.a(), leg, event);
        }
    }
}

fn draw_rest_of_leg(sheet: &mut Sheet, a: &Shape, leg: &Leg) {
    let start = a.bounds().centre().moved(leg.from);
    if leg.went != leg.wanted {
        let rest =
            sheet.camera.line(Segment::new(start.moved(leg.went), start.moved(leg.wanted)), sheet.reach());
        sheet.picture.dashes(rest, sheet.palette.muted.stroke(1.3));
        sheet.labels.avoid(rest);
    }
}

fn draw_leg(sheet: &mut Sheet, a: &Shape, leg: &Leg) {
    let (start, palette) = (a.bounds().centre().moved(leg.from), sheet.palette);
    let end = start.moved(leg.went);
    if leg.went != Vector::ZERO {
        let is_a_push = matches!(leg.kind, LegKind::MinimumTranslation | LegKind::PushedOut(_));
        let colour = if is_a_push { palette.quantity(Quantity::MinimumTranslation) } else { palette.ink };
        sheet.arrow(Segment::new(start, end), colour.stroke(2.0));
    }
}

fn label_leg(sheet: &mut Sheet, a: &Shape, leg: &Leg, event: &Phrase) {
    let place = sheet.box_of(&a.moved(leg.end()));
    if let Some(hit) = leg.hit() {
        // Above the ghost, and leaning away from the surface.
        let lean = hit.normal.map_or(0.0, |normal| sheet.camera.pixels(normal).unit().x);
        sheet.remark(
            event,
            Vec2::new(place.centre().x, place.min.y),
            Vec2::new(lean, -2.0),
            sheet.palette.ink,
        );
    } else if let LegKind::Frame { .. } = leg.kind {
        sheet.remark(
            event,
            Vec2::new(place.centre().x, place.min.y),
            Vec2::new(-1.0, -1.5),
            sheet.palette.warning,
        );
    } else {
        // The label goes beside its arrow, where it cannot be mistaken for a shape's name.
        let way = sheet.camera.pixels(leg.went.to_f64());
        sheet.remark(
            event,
            place.centre() - way * 0.5,
            Vec2::new(0.0, 1.0),
            sheet.palette.quantity(Quantity::MinimumTranslation),
        );
    }
}

/// Where the correct response would end somewhere else, both ends are shown and named.
fn draw_ends(sheet: &mut Sheet, a: &Shape, journey: &Journey, has_space: bool) {
    let (end, palette) = (a.moved(journey.travel.total()), sheet.palette);
    let Some((cure, cured)) = &journey.cure else {
        return draw_end(sheet, &end, palette.quantity(Quantity::Travel));
    };
    let other = a.moved(cured.total());
    sheet.dashed(&other, palette.measure);
    // Unlike a slide's, a bounce's path cannot be guessed from its end.
    for leg in cured.legs.iter().skip(1).filter(|_| *cure == Response::Bounce) {
        let start = a.bounds().centre().moved(leg.from);
        sheet.arrow(Segment::new(start, start.moved(leg.went)), palette.measure.stroke(1.6));
    }
    draw_end(sheet, &end, palette.warning);
    if !has_space {
        return;
    }
    let outward = if sheet.box_of(&end).centre().x < sheet.box_of(&other).centre().x { -1.0 } else { 1.0 };
    for (shape, response, side, colour) in
        [(&end, journey.rule.response, outward, palette.warning), (&other, *cure, -outward, palette.measure)]
    {
        let (place, word) = (sheet.box_of(shape), response.name());
        let text = phrase!("{word} ends here", word);
        let (middle, half) = (place.centre(), place.size() * 0.5);
        let label = |anchor: Vec2, down| {
            let anchor = middle + Vec2::new(side * anchor.x * half.x, anchor.y * half.y);
            sheet.remark_label(&text, anchor, Vec2::new(side, down), colour)
        };
        let (above, below) = (label(Vec2::new(0.5, -1.0), -2.0), label(Vec2::new(0.5, 1.0), 2.0));
        let beside = label(Vec2::new(1.0, 0.0), -0.8);
        sheet.labels.add_one_of(vec![above, beside, below]);
    }
}

fn draw_end(sheet: &mut Sheet, shape: &Shape, colour: Colour) {
    let outline = sheet.outline(shape);
    if outline.has_area() {
        outline.draw(&mut sheet.picture, colour.faded(0.1).fill());
    }
    outline.draw(&mut sheet.picture, colour.outline(2.2));
    sheet.labels.avoid(ring_edges(&outline.ring));
}

fn draw_wrong_side(sheet: &mut Sheet, wrong: &WrongSide) {
    let colour = sheet.palette.warning;
    let [side, centres] = [wrong.side, wrong.centres].map(|line| sheet.camera.line(line, sheet.reach()));
    sheet.picture.dashes(centres, colour.stroke(1.6));
    sheet.picture.lines(side, colour.stroke(6.0));
    sheet.labels.avoid(centres);
    if let Some([from, to]) = side {
        let middle = from.midpoint(to);
        sheet.remark(&wrong.text, middle, middle - sheet.camera.to_page(wrong.centres.start), colour);
    }
}
