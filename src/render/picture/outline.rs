//! The outline of a core with a radius, on the page, true to a fraction of a pixel at any zoom.
//!
//! A billion-unit circle at the deepest zoom is 10¹⁷ pixels wide, too large for a float's precision.
//! So the part near the view is built outwards from exact distances to the view's centre.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{Area, Camera, Paint, Picture, ring_edges};
use crate::geometry::{Number, Point, Product, Segment, Shape, Vec2};

/// How far a chord may stray from its arc, in pixels.
const TOLERANCE: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Cut to the area that was asked for. A lone point or a bare segment has fewer than three.
    pub ring: Vec<Vec2>,
    /// Set when the outline is a whole circle, which files should hold as one.
    circle: Option<(Vec2, f64)>,
}

impl Outline {
    /// A tile map's outline is the box round all its cells.
    pub fn of_shape(shape: &Shape, camera: &Camera, within: Area) -> Self {
        match shape {
            Shape::Tiles(map) => Self::of(&map.bounds().corners(), Number::ZERO, camera, within),
            _ => shape.with_core(|core| Self::of(core, shape.radius(), camera, within)),
        }
    }

    /// With a radius, a core of three or more points must be convex and anticlockwise.
    pub fn of(core: &[Point], radius: Number, camera: &Camera, within: Area) -> Self {
        let mut tracer = Tracer { camera, radius, within, ring: Vec::new() };
        let is_a_dot = core.iter().all(|&point| point == core[0]);
        let edge = |index: usize| Segment::new(core[index % core.len()], core[(index + 1) % core.len()]);
        if radius == Number::ZERO {
            if is_a_dot {
                let at = camera.to_page(core[0]);
                let ring = if within.contains(at) { vec![at] } else { Vec::new() };
                return Self { ring, circle: None };
            }
            if let &[start, end] = core {
                let ring = camera.line(Segment::new(start, end), within).map(Vec::from).unwrap_or_default();
                return Self { ring, circle: None };
            }
        }
        let (centre, pixels) = (camera.to_page(core[0]), radius.to_f64() * camera.scale);
        if is_a_dot && within.grown(-pixels).contains(centre) {
            let facing = camera.pixels(core[0].to(camera.framing.centre).to_f64().unit()).unit();
            return Self { ring: whole_circle(centre, facing * -pixels), circle: Some((centre, pixels)) };
        }
        if is_a_dot {
            tracer.arc(core[0], None);
        } else {
            for (index, &vertex) in core.iter().enumerate() {
                tracer.arc(vertex, Some([edge(index + core.len() - 1), edge(index)]));
                tracer.ring.extend(foot(edge(index), radius, camera));
            }
        }
        let mut ring = within.clip_ring(tracer.ring);
        ring.dedup();
        Self { ring, circle: None }
    }

    pub fn has_area(&self) -> bool {
        self.ring.len() > 2
    }

    /// By the even-odd rule.
    pub fn contains(&self, point: Vec2) -> bool {
        let is_to_the_right = |&[from, to]: &[Vec2; 2]| {
            (from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y)
        };
        ring_edges(&self.ring).filter(is_to_the_right).count() % 2 == 1
    }

    /// Lines get round ends, and whatever is smaller than a dot is drawn as one.
    pub fn draw(&self, picture: &mut Picture, paint: Paint) {
        let is_tiny = self.ring.iter().all(|&point| (point - self.ring[0]).length() < 2.0);
        match (&self.ring[..], self.circle, paint.stroke) {
            ([], ..) => {}
            ([at, ..], _, Some(stroke)) if is_tiny => {
                picture.circle(*at, 2.0 + stroke.width, stroke.colour.fill())
            }
            (_, Some((centre, radius)), _) => picture.circle(centre, radius, paint),
            _ => picture.ring(self.ring.clone(), paint),
        }
    }
}

impl Camera {
    /// The part of a segment that lies within an area of the page.
    pub fn line(&self, segment: Segment, within: Area) -> Option<[Vec2; 2]> {
        let [start, end] = segment.ends().map(|end| self.to_page(end));
        let Some(middle) = foot(segment, Number::ZERO, self) else { return within.clip_line([start, end]) };
        let halves = [within.clip_line([start, middle]), within.clip_line([middle, end])];
        Some([halves[0].or(halves[1])?[0], halves[1].or(halves[0])?[1]])
    }

    /// The part of the endless line through a segment that lies within the frame.
    pub fn endless_line(&self, segment: Segment) -> Option<[Vec2; 2]> {
        let reach = self.pixels(segment.direction().to_f64()).unit() * self.frame.size().length();
        let middle = (segment.start != segment.end).then(|| nearest_on_line(segment, Number::ZERO, self))?;
        self.frame.clip_line([middle - reach, middle + reach])
    }
}

/// A circle that is all in view needs no extra precision, so its radius is simply turned step by step.
fn whole_circle(centre: Vec2, mut spoke: Vec2) -> Vec<Vec2> {
    let mut sides = 4u32;
    while 2.0 * spoke.length() * (TAU / f64::from(4 * sides)).sin().powi(2) > TOLERANCE {
        sides *= 2;
    }
    let (sin, cos) = (-TAU / f64::from(sides)).sin_cos();
    let mut ring = Vec::with_capacity(sides as usize);
    for _ in 0..sides {
        ring.push(centre + spoke);
        spoke = spoke * cos + spoke.perpendicular() * sin;
    }
    ring
}

/// The point nearest to the view's centre on the line `radius` to the right of `edge`.
fn nearest_on_line(edge: Segment, radius: Number, camera: &Camera) -> Vec2 {
    let along = edge.direction();
    let (cross, length) = (edge.start.to(camera.framing.centre).cross(along), along.to_f64().length());
    let to_the_right = if cross > Product::ZERO {
        (cross * cross).excess_over(radius.squared() * along.length_squared())
            / (cross.to_f64() + radius.to_f64() * length)
            / length
    } else {
        cross.to_f64() / length - radius.to_f64()
    };
    camera.frame.centre() + camera.pixels(along.to_f64().unit().perpendicular() * to_the_right)
}

/// An extra, precise point for an edge whose ends are too far off to be placed well.
fn foot(edge: Segment, radius: Number, camera: &Camera) -> Option<Vec2> {
    let size = edge.direction().to_f64().length() + radius.to_f64();
    let is_needed = size * camera.scale > 1e8 && {
        let dot = edge.direction().dot(edge.start.to(camera.framing.centre));
        Product::ZERO < dot && dot < edge.direction().length_squared()
    };
    is_needed.then(|| nearest_on_line(edge, radius, camera))
}

struct Tracer<'a> {
    camera: &'a Camera,
    radius: Number,
    within: Area,
    ring: Vec<Vec2>,
}

impl Tracer<'_> {
    /// The arc round `centre` from one edge's side to the next one's, or a whole circle.
    fn arc(&mut self, centre: Point, between: Option<[Segment; 2]>) {
        if self.radius == Number::ZERO {
            return self.ring.push(self.camera.to_page(centre));
        }
        // Angles are measured from the direction of the view, where the arc must be most precise.
        let to_view = centre.to(self.camera.framing.centre);
        let (facing, radius, camera) = (to_view.to_f64().unit(), self.radius.to_f64(), self.camera);
        let beyond = (to_view.length_squared() - self.radius.squared()).to_f64()
            / (to_view.to_f64().length() + radius);
        let at = |angle: f64| {
            let back = beyond + 2.0 * radius * (angle / 2.0).sin().powi(2);
            camera.frame.centre()
                + camera.pixels(facing.perpendicular() * (radius * angle.sin()) - facing * back)
        };
        let [from, to] = between.map_or([-PI, PI], |edges| {
            let [before, after] = edges.map(|edge| -edge.direction().to_f64().perpendicular());
            let start = facing.cross(before).atan2(facing.dot(before));
            let start = if start >= FRAC_PI_2 { start - TAU } else { start };
            [start, start + before.cross(after).atan2(before.dot(after)).abs()]
        });
        self.ring.push(at(from));
        self.subdivide(&at, from, to);
        if between.is_none() {
            self.ring.pop();
        }
    }

    fn subdivide(&mut self, at: &impl Fn(f64) -> Vec2, from: f64, to: f64) {
        let bulge = 2.0 * self.radius.to_f64() * self.camera.scale * ((to - from) / 4.0).sin().powi(2);
        let (end, middle) = (at(to), from.midpoint(to));
        let may_show = || Area::between(self.ring[self.ring.len() - 1], end).grown(bulge).meets(self.within);
        if to - from > FRAC_PI_2 || bulge > TOLERANCE && may_show() && from < middle && middle < to {
            self.subdivide(at, from, middle);
            self.subdivide(at, middle, to);
        } else {
            self.ring.push(end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::YAxis;
    use crate::scene::Framing;
    use crate::testing::shape;

    fn outline(text: &str, centre: &str, width: f64) -> Outline {
        let framing = Framing { centre: shape(centre).core()[0], size: Vec2::new(width, width) };
        let (shape, camera) = (shape(text), Camera::new(framing, YAxis::Up, 800.0));
        Outline::of(&shape.core(), shape.radius(), &camera, camera.frame)
    }

    #[test]
    fn a_circle_is_true_to_a_fraction_of_a_pixel() {
        for [from, to] in ring_edges(&outline("circle 0 0 300", "point 0 0", 800.0).ring) {
            assert!(((from.midpoint(to) - Vec2::new(400.0, 400.0)).length() - 300.0).abs() < 0.05);
        }
    }

    #[test]
    fn huge_shapes_pass_through_the_right_pixel_at_the_deepest_zoom() {
        // Each boundary runs through (600000000, 800000000), which is 100 pixels left of the centre.
        let shapes = [
            "circle 0 0 1000000000",
            "capsule -4 3 4 -3 1000000000",
            "segment -1000000000 -800000000 700000000 900000000",
        ];
        for text in shapes {
            let ring = outline(text, "point 600000000.000001 800000000", Framing::NARROWEST).ring;
            let miss = |[from, to]: [Vec2; 2]| (to - from).unit().cross(Vec2::new(300.0, 400.0) - from).abs();
            assert!(
                ring_edges(&ring).map(miss).any(|miss| miss < 0.05) && ring.len() < 200,
                "{text}: {ring:?}"
            );
        }
    }
}
