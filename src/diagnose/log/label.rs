//! Where the few words about a fault stand in a frame's figure.

use super::fault::Fault;
use crate::geometry::{Bodies, Shape, Vec2};
use crate::language::Language;
use crate::render::picture::{Area, Camera};
use crate::scene::Note;

/// On the page, where y points down. An earlier one is preferred.
const WAYS: [(f64, f64); 8] =
    [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
/// The space round the words, in pixels.
const MARGIN: f64 = 12.0;

/// Of the places round the fault, it takes the one where the words and their arrow cover least.
pub fn label(fault: &Fault, bodies: &Bodies, trail: &[Shape], camera: &Camera, language: Language) -> Note {
    let (words, tip) = (&fault.label.0, fault.label.1);
    let text = String::from_iter(words.get(language).chars().take(Note::LONGEST));
    let area = |shape: &Shape| camera.area(shape.bounds());
    // A small window has the same text on a page half as wide, so there is space for words twice as long.
    let reach = area(bodies.a()).size() * 0.5 + Vec2::new(Note::FONT.width(&text) + 20.0, 50.0);
    let note_towards = |(x, y): (f64, f64)| {
        let at = camera.to_plane(camera.to_page(tip) + Vec2::new(x * reach.x, y * reach.y)).within_limit();
        Note { text: text.clone(), at, to: Some(tip) }
    };
    let trail = Vec::from_iter(trail.iter().map(area));
    let bodies = Vec::from_iter(
        bodies.ids().map(|id| bodies.shape(id)).filter(|shape| !shape.is_a_tile_map()).map(area),
    );
    let cost = |note: &Note| {
        let Some(placed) = note.placed(camera) else { return usize::MAX };
        let is_covered = |area: &&Area| area.meets(placed.area.grown(MARGIN));
        let is_crossed = |area: &&Area| placed.arrow().is_some_and(|arrow| area.is_crossed_by(arrow));
        4 * trail.iter().chain(&bodies).filter(is_covered).count()
            + 2 * trail.iter().filter(is_crossed).count()
            + bodies.iter().filter(is_crossed).count()
    };
    WAYS.into_iter().map(note_towards).min_by_key(cost).unwrap_or_else(|| note_towards(WAYS[0]))
}

#[cfg(test)]
mod tests {
    use crate::diagnose::log::{Log, Options, Reading, View};
    use crate::geometry::{Segment, Shape};
    use crate::language::Language;
    use crate::overlap::overlaps;
    use crate::render::picture::Camera;

    #[test]
    fn no_place_of_the_trail_lies_under_a() {
        let line = |frame| format!("ball rect {} 0 10 10 | wall rect 0 90 99 9\n", 6 * frame);
        let mut log = Log::default();
        log.append(Reading::of_text(&String::from_iter((0..4).map(line)), Options::default()));
        let scene = log.scene_at(3, View::of_all(&log, 3).unwrap(), Language::ENGLISH).unwrap();
        let trail = Vec::from_iter(scene.scenery.iter().map(|place| place.shape.to_string()));
        assert_eq!(trail, ["rect 6 0 10 10", "rect 0 0 10 10"]);
    }

    #[test]
    fn from_whatever_side_a_ball_comes_the_label_keeps_off_its_trail() {
        for (dx, dy) in [(40, 0), (-40, 0), (40, 16), (40, -16), (-40, 16), (-40, -16), (40, 40), (-40, -40)]
        {
            // The ball's centre passes the origin halfway between frames 8 and 9.
            let line = |frame: i32| {
                let [x, y] = [dx, dy].map(|step| step * (2 * frame - 17) / 2 - 5);
                format!("ball rect {x} {y} 10 10 | wall rect -2 -60 4 120\n")
            };
            let mut log = Log::default();
            log.append(Reading::of_text(&String::from_iter((0..14).map(line)), Options::default()));
            let scene = log.scene_at(9, View::of_all(&log, 9).unwrap(), Language::ENGLISH).unwrap();
            let (note, camera) = (&scene.notes[0], Camera::new(scene.framing(), scene.y_axis(), 800.0));
            let (words, arrow) =
                (note.placed(&camera).unwrap().area, Segment::new(note.at, note.to.unwrap()));
            assert_eq!(scene.scenery.len(), 9);
            for place in &scene.scenery {
                assert!(!place.is_dashed && !words.meets(camera.area(place.shape.bounds())), "{dx} {dy}");
                assert!(!overlaps(&Shape::Segment(arrow), &place.shape), "{dx} {dy}");
            }
        }
    }
}
