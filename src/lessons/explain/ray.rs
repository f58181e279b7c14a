//! A ray cast: how one obstacle is tested, and what is hit first.

use super::comparisons::Asked;
use super::explanation::{Explanation, Reply, Step};
use super::hit_words::{dot_at, hit_step, obstacle_called, obstacle_on_the_canvas};
use super::marks::Mark;
use super::names::{are_obstacles_numbered, called};
use super::numbers::{about, coordinates, percent};
use super::radii;
use super::slabs::slab_steps;
use super::terms::Term;
use crate::geometry::{Bodies, ObstacleId, Segment, Shape, ShapeId, YAxis};
use crate::language::{Phrase, Quantity, phrase};
use crate::motion::slab::{self, Slabs};
use crate::motion::{Contact, Hit, cast_ray, contact};
use crate::overlap::{edges, overlaps, segment_segment};
use crate::scene::Look;

/// A segment with one of these names runs from a guard to a player.
const SIGHT: [&str; 2] = ["sight", "视线"];

/// Everything that the text and the canvas show about a ray.
#[derive(Clone, Debug)]
pub struct RayCast {
    pub ray: Segment,
    pub hit: Option<Hit>,
    pub is_sight_line: bool,
    /// The slabs of the followed obstacle, if it is an axis-aligned rect.
    pub slabs: Option<Slabs>,
    /// For the readout.
    pub summary: Phrase,
}

impl RayCast {
    pub fn of(bodies: &Bodies, ray: Segment, hit: Option<Hit>, followed: usize, look: Look) -> Self {
        let slabs = match bodies.shape(ShapeId::Obstacle(followed)) {
            Shape::Rect(rect) => Some(slab::test(ray, rect.bounds())),
            _ => None,
        };
        let is_sight_line = bodies.name(ShapeId::A).is_some_and(|name| SIGHT.contains(&name));
        let summary = summary(|obstacle| obstacle_on_the_canvas(bodies, obstacle, followed, look), hit);
        Self { ray, hit, is_sight_line, slabs, summary }
    }

    pub fn explain(&self, bodies: &Bodies, followed: usize, y_axis: YAxis) -> Explanation {
        let (shape, name) =
            (bodies.shape(ShapeId::Obstacle(followed)), called(bodies, ShapeId::Obstacle(followed)));
        let mut steps = match (&self.slabs, shape) {
            (Some(slabs), _) => slab_steps(self.ray, slabs),
            (None, Shape::Point(_) | Shape::Circle(_) | Shape::Capsule(_)) => {
                round_steps(self.ray, shape, &name)
            }
            // The broad phase tells how the ray gets to its cell.
            (None, Shape::Tiles(_)) => Vec::new(),
            (None, _) => edge_steps(self.ray, shape, &name),
        };
        steps.push(match self.hit {
            Some(hit) => hit_step(bodies, hit, followed, y_axis),
            None => Step::new(phrase!("The first hit"), phrase!("none, from its start to its end"))
                .pointing_at([Mark::line(self.ray.start, self.ray.end)]),
        });
        let mut sentence = self.sentence(bodies, followed);
        if self.hit.is_none_or(|hit| hit.obstacle != followed) && bodies.has_several_obstacles() {
            sentence = phrase!("{sentence} The steps test {name}.", sentence, name);
        }
        if !self.is_sight_line
            && bodies.has_several_obstacles()
            && !are_obstacles_numbered(bodies)
            && bodies.name(ShapeId::Obstacle(followed)).is_none()
        {
            sentence = phrase!("Here {name} is obstacle {followed}. {sentence}", name, followed, sentence);
        }
        Explanation { verdict: overlaps(bodies.a(), shape), sentence, steps }
    }

    fn sentence(&self, bodies: &Bodies, followed: usize) -> Phrase {
        let Some(hit) = self.hit else {
            return if self.is_sight_line {
                phrase!("Nothing is in the way, so the guard sees the player.")
            } else {
                phrase!("The ray reaches its end and hits nothing.")
            };
        };
        let (name, fraction) = (obstacle_called(bodies, hit.id(), followed), percent(hit.time));
        match (hit.normal, self.is_sight_line) {
            (None, true) => phrase!("The guard stands in {name}, and sees nothing.", name),
            (None, false) => phrase!("The ray starts in {name}.", name),
            (Some(_), true) => phrase!("The guard cannot see the player: {name} is in the way.", name),
            (Some(_), false) => {
                phrase!("The ray first hits {name}, at {fraction} of its length.", name, fraction)
            }
        }
    }
}

fn summary(name_of: impl Fn(ObstacleId) -> Phrase, hit: Option<Hit>) -> Phrase {
    let Some(hit) = hit else { return phrase!("nothing is in the way") };
    let (name, fraction) = (name_of(hit.id()), percent(hit.time));
    match hit.normal {
        Some(_) => {
            phrase!("blocked by {name} at {fraction} of the way", name, fraction)
        }
        None => phrase!("starts in {name}", name),
    }
}

fn start_step(ray: Segment, shape: &Shape, name: &Phrase) -> Step {
    let title = phrase!("Does the ray start in {name}?", name);
    let start = coordinates(ray.start);
    let is_yes = overlaps(&Shape::Point(ray.start), shape);
    Step::question(title, Reply { is_yes, reason: phrase!("it starts at {start}", start) })
        .pointing_at([Mark::dot(ray.start, "")])
}

/// A point is a circle of radius zero, and a circle a capsule of length zero.
fn round_steps(ray: Segment, shape: &Shape, name: &Phrase) -> Vec<Step> {
    let start = start_step(ray, shape, name);
    if start.is_answered_yes() {
        return vec![start];
    }
    let spine = shape.with_core(|core| Segment::new(core[0], core[core.len() - 1]));
    let (core, mark) = if spine.start == spine.end {
        let is_point = matches!(shape, Shape::Point(_));
        (
            if is_point {
                phrase!(context = "the one that is meant", "point")
            } else {
                phrase!(context = "of a circle", "centre")
            },
            Mark::dot(spine.start, ""),
        )
    } else {
        (phrase!("core"), Mark::guide(spine.start, spine.end))
    };
    let (distance, way) = match contact(&Shape::Segment(ray), &Shape::Segment(spine)) {
        Contact::Apart { distance, on_a, on_b } => {
            (distance, Some(Mark::guide(on_a.nearest_point(), on_b.nearest_point())))
        }
        _ => (0.0, None),
    };
    let (r, is_within) = (Quantity::Radius.mark("r"), overlaps(&Shape::Segment(ray), shape));
    let title = phrase!("Does it pass within {r} of the {core}?", r, core);
    let (distance, sign, radius) = Asked::AtMost.of_measures(distance, shape.radius().to_f64(), is_within);
    let radius = Quantity::Radius.mark(format!("r\u{A0}{radius}"));
    let passes =
        Step::new(title, phrase!("distance\u{A0}{distance}\u{A0}{sign} {radius}", distance, sign, radius))
            .using((spine.start != spine.end).then(|| Term::core(&[shape])))
            .answered(Reply::either(
                is_within,
                phrase!("it comes near enough"),
                phrase!("it stays too far away"),
            ))
            .drawing(radii::line(shape, ray.start.to(spine.start).to_f64(), "r"))
            .drawing([mark])
            .drawing(way);
    let solved = cast_ray(ray, shape).map(|hit| {
        let time = about(hit.time);
        let title = phrase!("Where is it first exactly {r} from the {core}?", r, core);
        let formula = phrase!("at t {time} of its length", time);
        Step::new(title, formula).pointing_at([dot_at(hit)])
    });
    [start, passes].into_iter().chain(solved).collect()
}

fn edge_steps(ray: Segment, shape: &Shape, name: &Phrase) -> Vec<Step> {
    let start = start_step(ray, shape, name);
    if start.is_answered_yes() {
        return vec![start];
    }
    let all: Vec<_> = edges(&shape.core()).collect();
    let met: Vec<_> = all.iter().copied().filter(|&edge| segment_segment::test(ray, edge).holds()).collect();
    let (count, total) = (met.len(), all.len());
    let reply = Reply { is_yes: count > 0, reason: phrase!("{count} of {total} edges", count, total) };
    let crossing = Step::question(phrase!("Does it meet any edge?"), reply)
        .drawing(met.into_iter().take(12).map(Mark::Edge))
        .pointing_at([Mark::line(ray.start, ray.end)]);
    let least = cast_ray(ray, shape).map(|hit| {
        let title = phrase!("Keep the edge that it reaches first");
        let time = about(hit.time);
        Step::new(title, phrase!("at t {time} of its length", time)).pointing_at([dot_at(hit)])
    });
    [start, crossing].into_iter().chain(least).collect()
}
