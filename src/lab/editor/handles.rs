//! Where the handles are, and which one the pointer is on.

use super::{Editor, Target, Tools};
use crate::geometry::{Circle, Number, Polygon, Shape, ShapeId, Vec2};
use crate::overlap::overlaps;
use crate::render::picture::{Camera, ring_edges};
use crate::render::views::{Handle, outer_handles};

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
            self.handles_of(of, &self.camera_on(of, camera))
                .into_iter()
                .map(move |(handle, at)| (Target { of, handle }, at))
        };
        let bodies = &self.document.scene.bodies;
        let tips = bodies.ids().filter_map(|of| {
            let tip = bodies.shape(of).bounds().centre().moved(bodies.motion_of(of)?);
            Some((Target { of, handle: Handle::Motion }, camera.to_page(tip)))
        });
        // Among many obstacles, only the selected one has handles: the others' would be a thicket.
        let others = bodies
            .ids()
            .filter(|&id| id != self.selected() && (id == ShapeId::A || bodies.has_one_obstacle()));
        let all = others.chain([self.selected()]).flat_map(of_shape).chain(tips);
        all.filter(|(target, _)| self.is_where_it_shows(target.of)).collect()
    }

    fn is_where_it_shows(&self, id: ShapeId) -> bool {
        id != ShapeId::A || !self.is_following()
    }

    fn handles_of(&self, id: ShapeId, camera: &Camera) -> Vec<(Handle, Vec2)> {
        let shape = self.shape(id);
        if let Shape::Tiles(map) = shape {
            // A drag on its cells paints them, so it is moved by its corner.
            let corner = (Handle::Body, camera.to_page(map.grid().first_cell.corner));
            return Vec::from_iter((self.chosen() == Some(id)).then_some(corner));
        }
        let core: Vec<_> = shape.core().into_iter().map(|point| camera.to_page(point)).collect();
        let (on_page, radius) = (camera.area(shape.bounds()), shape.radius().to_f64() * camera.scale);
        let numbered = |handle: fn(usize) -> Handle| {
            core.iter().enumerate().map(move |(index, &at)| (handle(index), at))
        };
        let mut handles: Vec<_> = match shape {
            Shape::Segment(_) => numbered(Handle::Vertex).collect(),
            _ if on_page.size().length() < SMALLEST_WITH_HANDLES => return Vec::new(),
            Shape::Point(_) | Shape::Tiles(_) => Vec::new(),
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
                let can_add = id == self.selected() && !is_crowded && core.len() < Polygon::MOST_VERTICES;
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
        if self.tools() == Tools::All && id == self.selected() {
            handles.extend(outer_handles(self.bodies(), id, camera));
        }
        handles
    }

    pub(super) fn target_at(&self, at: Vec2) -> Option<Target> {
        let distance = |&(_, handle_at): &(Target, Vec2)| (handle_at - at).length();
        // A small shape's handles reach less far, which leaves some of its body to hold.
        let scale = self.camera().scale;
        let reach = |target: &Target| match (target.handle, self.shape(target.of)) {
            (Handle::Motion | Handle::Turn | Handle::Tile(_), _) | (_, Shape::Segment(_)) => HANDLE_REACH,
            (_, shape) => (shape.bounds().size().length() * scale / 6.0).min(HANDLE_REACH),
        };
        let in_reach = self
            .handles()
            .into_iter()
            .rev()
            .filter(|handle| distance(handle) <= HANDLE_REACH && distance(handle) <= reach(&handle.0));
        let handle = in_reach.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        handle.map(|(target, _)| target).or_else(|| self.body_at(at)).or_else(|| self.cells_at(at))
    }

    /// The smaller shape wins, or one inside the other could never be picked.
    fn body_at(&self, at: Vec2) -> Option<Target> {
        let camera = self.camera();
        let fingertip = |id| Circle {
            centre: self.camera_on(id, camera).to_plane(at),
            radius: Number::nearest(BODY_REACH / camera.scale).within_limit(),
        };
        let bulk = |&id: &ShapeId| match self.shape(id) {
            Shape::Segment(_) => 0.0,
            shape => shape.bounds().size().x * shape.bounds().size().y,
        };
        let touched = [self.selected()]
            .into_iter()
            .chain(self.bodies().ids())
            .filter(|&id| self.is_where_it_shows(id) && !self.shape(id).is_a_tile_map())
            .filter(|&id| overlaps(self.shape(id), &Shape::Circle(fingertip(id))));
        let of = touched.min_by(|one, other| bulk(one).total_cmp(&bulk(other)))?;
        let camera = self.camera_on(of, camera);
        let is_on_the_rim = matches!(self.shape(of), Shape::Circle(circle) if {
            let radius = circle.radius.to_f64() * camera.scale;
            radius > SMALLEST_WITH_HANDLES && ((at - camera.to_page(circle.centre)).length() - radius).abs() <= BODY_REACH
        });
        Some(Target { of, handle: if is_on_the_rim { Handle::Radius } else { Handle::Body } })
    }
}
