//! Picks the recipe for a scene with a ray, a move or a tile map.

use super::line::Trace;
use super::{moves, recipes, tiles};
use crate::geometry::{Bodies, Segment, Shape, ShapeId, TileMap};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::analysis::Analysis;
use crate::lessons::explain::journey::Journey;
use crate::lessons::listings::Topic;
use crate::motion::{Effort, Ending, LegKind, Response, ResponseRule, Travel, cast_ray, travel};
use crate::overlap::overlaps;

/// A trace and perhaps a remark on it, or else why the function does not answer for the scene.
type Answer = Result<(Trace, Option<Phrase>), Phrase>;

/// `None` if the scene is about a pair's test.
pub fn recipe_for(bodies: &Bodies, analysis: &Analysis) -> Option<(Topic, Answer)> {
    let followed = bodies.shape(analysis.followed());
    if let Some(cast) = analysis.ray() {
        return Some(match followed.tile_map() {
            Some(map) => (Topic::RayTiles, ray_tiles(&bodies.against(analysis.obstacle), cast.ray, map)),
            None => (Topic::RayRect, Ok((recipes::ray_rect(cast.ray, cast.slabs.as_ref()?), None))),
        });
    }
    let journey = analysis.journey();
    Some(match (journey.map(|journey| (journey, journey.rule.response)), followed.tile_map()) {
        (Some((journey, Response::Push)), _) => (Topic::PushOut, push_out(bodies, analysis, journey)),
        (Some((journey, Response::Bounce | Response::Flip)), _) => {
            (Topic::Bounce, bounce(bodies, analysis, journey))
        }
        (_, Some(map)) => (Topic::MoveInTiles, move_in_tiles(bodies, analysis, map)),
        (Some((_, Response::Axes)), None) => {
            (Topic::MoveInTiles, Err(phrase!("This goes one axis at a time too, but in a tile map.")))
        }
        (Some((journey, Response::Slide)), None) => (Topic::Slide, slide(bodies, analysis, journey)),
        (None, None) => {
            analysis.sweep()?;
            (Topic::Sweep, sweep(bodies, analysis.obstacle))
        }
    })
}

fn is_a_rect(shape: &Shape) -> bool {
    matches!(shape, Shape::Rect(_))
}

fn starts_inside(travel: &Travel) -> bool {
    travel.ending == Ending::Stuck
        || travel.legs.first().is_some_and(|leg| leg.kind == LegKind::MinimumTranslation)
}

fn needs_rects() -> Phrase {
    phrase!("This function takes only rectangles.")
}

fn needs_a_start_outside() -> Phrase {
    phrase!("This function needs a start outside the walls.")
}

fn of_the_first_round() -> Phrase {
    phrase!("The numbers are those of the loop's first round.")
}

fn cell_size(map: &TileMap) -> Result<f64, Phrase> {
    tiles::cell_size(map).ok_or(phrase!("This function takes a map of square cells from (0, 0)."))
}

fn sweep(bodies: &Bodies, obstacle: usize) -> Answer {
    let id = ShapeId::Obstacle(obstacle);
    let (a, b) = (bodies.a(), bodies.shape(id));
    if overlaps(a, b) {
        return Err(phrase!("This function needs shapes that start apart."));
    }
    let remark = bodies.motion_of(id).map(|_| phrase!("Here (dx, dy) is A's move minus B's."));
    Ok((moves::sweep(a, b, bodies.relative_motion(obstacle)), remark))
}

fn slide(bodies: &Bodies, analysis: &Analysis, journey: &Journey) -> Answer {
    if !is_a_rect(bodies.a()) || !bodies.obstacles().all(is_a_rect) {
        return Err(needs_rects());
    }
    let trace =
        recipes::slide(bodies, &journey.travel, analysis.obstacle).ok_or_else(needs_a_start_outside)?;
    Ok((trace, Some(of_the_first_round())))
}

/// Against the obstacle that pushes first, or else the followed one.
fn push_out(bodies: &Bodies, analysis: &Analysis, journey: &Journey) -> Answer {
    let pusher = journey.travel.legs.iter().find_map(|leg| match leg.kind {
        LegKind::PushedOut(id) => Some(id),
        _ => None,
    });
    let b = match (pusher, bodies.shape(ShapeId::Obstacle(pusher.map_or(analysis.obstacle, |id| id.number))))
    {
        (Some(id), Shape::Tiles(map)) => id.cell.map(|cell| map.shape_of(cell)),
        (None, Shape::Tiles(_)) => analysis.deciding_shape(bodies).map(|cell| cell.into_owned()),
        (_, shape) => Some(shape.clone()),
    };
    let b = b.filter(|b| is_a_rect(b) && is_a_rect(bodies.a())).ok_or_else(needs_rects)?;
    let moved = bodies.a().bounds().moved(bodies.motion().unwrap_or_default());
    let remark = phrase!("The numbers are those of the first push, after the whole move.");
    Ok((moves::push_out(moved, b.bounds()), Some(remark)))
}

fn bounce(bodies: &Bodies, analysis: &Analysis, journey: &Journey) -> Answer {
    let (Shape::Circle(ball), true) = (bodies.a(), bodies.obstacles().all(is_a_rect)) else {
        return Err(phrase!(
            "This function takes a ball among rectangles. Any other surface turns the move in the same way."
        ));
    };
    let motion = bodies.motion().unwrap_or_default();
    let (bounced, remark) = if journey.rule.response == Response::Flip {
        let rule = ResponseRule { response: Response::Bounce, ..journey.rule };
        let remark =
            phrase!("This is the correct bounce, not the flip. The numbers are those of its first round.");
        (&travel(bodies.a(), bodies, motion, rule, analysis.effort), remark)
    } else {
        (&journey.travel, of_the_first_round())
    };
    if starts_inside(bounced) {
        return Err(needs_a_start_outside());
    }
    let hit = bounced.legs.first().and_then(|leg| leg.hit());
    Ok((moves::bounce(ball.centre, motion, hit, journey.rule.restitution.to_f64()), Some(remark)))
}

fn move_in_tiles(bodies: &Bodies, analysis: &Analysis, map: &TileMap) -> Answer {
    let (size, start) = (cell_size(map)?, bodies.a().bounds());
    let Some(motion) = bodies.motion() else {
        let remark = phrase!(
            "With no move, this finds the cells under A's box. Those that it only touches are left out."
        );
        return Ok((tiles::move_in_tiles(start, None, size), Some(remark)));
    };
    if !is_a_rect(bodies.a()) {
        return Err(needs_rects());
    }
    let alone = bodies.against(analysis.obstacle);
    let by_axes = travel(bodies.a(), &alone, motion, Response::Axes, Effort::WithinAFrame);
    if starts_inside(&by_axes) {
        return Err(needs_a_start_outside());
    }
    let is_as_drawn = analysis.journey().is_some_and(|journey| journey.travel.total() == by_axes.total());
    let remark = (!is_as_drawn)
        .then_some(phrase!("This goes along x and then along y in the map alone, so it may end elsewhere."));
    Ok((tiles::move_in_tiles(start, Some(by_axes.total()), size), remark))
}

fn ray_tiles(alone: &Bodies, ray: Segment, map: &TileMap) -> Answer {
    let trace = tiles::ray_tiles(ray, cast_ray(ray, alone), cell_size(map)?).ok_or(phrase!(
        "The ray meets a cell's corner, or starts on its edge. There this function may differ."
    ))?;
    Ok((trace, None))
}
