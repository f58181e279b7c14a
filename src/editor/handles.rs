//! Where the handles are, and which one the pointer is on.

use super::{Editor, Handle, Target, Tools, reshape};
use crate::geometry::{Circle, Number, Polygon, Shape, Vec2, Which};
use crate::overlap::overlaps;
use crate::picture::{Area, Camera, ring_edges};

/// In pixels.
const HANDLE_REACH: f64 = 9.0;
const BODY_REACH: f64 = 5.0;
/// A shape smaller than this would be all handles, so it only moves.
const SMALLEST_WITH_HANDLES: f64 = 16.0;
/// With more vertices than this in view, only those near the pointer get handles.
const MOST_VERTEX_HANDLES: usize = 60;

impl Editor {
    /// Each handle with its place on the page, the selected shape's last.
    pub fn handles(&self) -> Vec<(Target, Vec2)> {
        let camera = self.camera();
        let of_shape = |of| {
            self.handles_of(of, &camera).into_iter().map(move |(handle, at)| (Target { of, handle }, at))
        };
        let pair = &self.document.scene.pair;
        let tip = pair.motion.map(|motion| {
            (
                Target { of: Which::A, handle: Handle::Motion },
                camera.to_page(pair.a.bounds().centre().moved(motion)),
            )
        });
        of_shape(self.selected.other()).chain(of_shape(self.selected)).chain(tip).collect()
    }

    fn handles_of(&self, which: Which, camera: &Camera) -> Vec<(Handle, Vec2)> {
        let shape = self.shape(which);
        let core: Vec<_> = shape.core().into_iter().map(|point| camera.to_page(point)).collect();
        let (bounds, radius) = (shape.bounds(), shape.radius().to_f64() * camera.scale);
        let on_page = Area::between(camera.to_page(bounds.low()), camera.to_page(bounds.high()));
        let numbered = |handle: fn(usize) -> Handle| {
            core.iter().enumerate().map(move |(index, &at)| (handle(index), at))
        };
        let mut handles: Vec<_> = match shape {
            Shape::Segment(_) => numbered(Handle::Vertex).collect(),
            _ if on_page.size().length() < SMALLEST_WITH_HANDLES => return Vec::new(),
            Shape::Point(_) => Vec::new(),
            Shape::Circle(_) => vec![(Handle::Radius, core[0] + Vec2::new(radius, 0.0))],
            Shape::Rect(_) | Shape::TurnedRect(_) => numbered(Handle::Corner).collect(),
            Shape::Capsule(_) => {
                let side = core[0].midpoint(core[1]) + (core[1] - core[0]).unit().perpendicular() * radius;
                numbered(Handle::Vertex).chain([(Handle::Radius, side)]).collect()
            }
            Shape::Polygon(_) => {
                let is_crowded =
                    core.iter().filter(|&&at| camera.frame.contains(at)).count() > MOST_VERTEX_HANDLES;
                let long_edges =
                    ring_edges(&core).enumerate().filter(|(_, [from, to])| (*to - *from).length() > 44.0);
                let can_add = which == self.selected && !is_crowded && core.len() < Polygon::MOST_VERTICES;
                let middles = long_edges
                    .filter(|_| can_add)
                    .map(|(index, [from, to])| (Handle::NewVertex(index), from.midpoint(to)));
                let is_near =
                    |at: Vec2| self.hover.is_some_and(|hover| (hover - at).length() < HANDLE_REACH / 2.0);
                numbered(Handle::Vertex)
                    .filter(|&(_, at)| !is_crowded || is_near(at))
                    .chain(middles)
                    .collect()
            }
        };
        if self.tools == Tools::All && which == self.selected && reshape::can_turn(shape) {
            handles.push((Handle::Turn, turning_handle(shape, on_page, camera)));
        }
        handles
    }

    pub(super) fn target_at(&self, at: Vec2) -> Option<Target> {
        let distance = |&(_, handle_at): &(Target, Vec2)| (handle_at - at).length();
        // A small shape's handles reach less far, which leaves some of its body to hold.
        let reaches = Which::BOTH.map(|which| match self.shape(which) {
            Shape::Segment(_) => HANDLE_REACH,
            shape => (shape.bounds().size().length() * self.camera().scale / 6.0).min(HANDLE_REACH),
        });
        let reach = |target: &Target| {
            if matches!(target.handle, Handle::Motion | Handle::Turn) {
                HANDLE_REACH
            } else {
                reaches[target.of as usize]
            }
        };
        let in_reach = self.handles().into_iter().rev().filter(|handle| distance(handle) <= reach(&handle.0));
        let handle = in_reach.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        handle.map(|(target, _)| target).or_else(|| self.body_at(at))
    }

    /// The smaller shape wins, or one inside the other could never be picked.
    fn body_at(&self, at: Vec2) -> Option<Target> {
        let camera = self.camera();
        let fingertip = Circle {
            centre: camera.to_plane(at),
            radius: Number::nearest(BODY_REACH / camera.scale).within_limit(),
        };
        let bulk = |&which: &Which| match self.shape(which) {
            Shape::Segment(_) => 0.0,
            shape => shape.bounds().size().x * shape.bounds().size().y,
        };
        let touched = [self.selected, self.selected.other()]
            .into_iter()
            .filter(|&which| overlaps(self.shape(which), &Shape::Circle(fingertip)));
        let of = touched.min_by(|one, other| bulk(one).total_cmp(&bulk(other)))?;
        let is_on_the_rim = matches!(self.shape(of), Shape::Circle(circle) if {
            let radius = circle.radius.to_f64() * camera.scale;
            radius > SMALLEST_WITH_HANDLES && ((at - camera.to_page(circle.centre)).length() - radius).abs() <= BODY_REACH
        });
        Some(Target { of, handle: if is_on_the_rim { Handle::Radius } else { Handle::Body } })
    }
}

/// Above the shape. A rect's turns with it.
fn turning_handle(shape: &Shape, on_page: Area, camera: &Camera) -> Vec2 {
    const CLEARANCE: f64 = 24.0;
    let Some(rect) = shape.unturned_rect() else {
        return Vec2::new(on_page.centre().x, on_page.min.y - CLEARANCE);
    };
    let up = camera.pixels(camera.units(Vec2::new(0.0, -1.0)).turned(shape.angle().to_f64().to_radians()));
    on_page.centre() + up * (rect.size.y.abs().to_f64() * camera.scale / 2.0 + CLEARANCE)
}
