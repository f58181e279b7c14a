//! Zoom and pan. They set the scene's view, so a figure is framed as the canvas is.

use super::Editor;
use super::gesture::ZoomAnchor;
use crate::geometry::{Number, Point, ShapeId, Vec2};
use crate::motion::{Contact, contact};
use crate::render::picture::Camera;
use crate::scene::{Framing, fitted, view_of};

const ZOOM_PER_NOTCH: f64 = 1.25;
/// Within this many pixels, the wheel aims at the contact, because a hand cannot point exactly enough for a deep zoom.
const CONTACT_PULL: f64 = 10.0;

impl Editor {
    pub(super) fn frame(&mut self, framing: Framing) {
        match &mut self.play_view {
            Some(play) => play.view = view_of(framing),
            None => self.document.scene.view = Some(view_of(framing)),
        }
        self.revision += 1;
    }

    pub(super) fn fit(&mut self) {
        self.frame(fitted(self.document.scene.extent(), self.framing()));
    }

    pub(super) fn pan_from(&mut self, camera: &Camera, pixels: Vec2) {
        self.frame(Framing { centre: camera.to_plane(camera.frame.centre() - pixels), ..camera.framing });
    }

    /// Where the shapes touch or come closest.
    fn point_of_interest(&self) -> Option<Point> {
        let bodies = &self.document.scene.bodies;
        match contact(bodies.a(), bodies.shape(ShapeId::Obstacle(self.obstacle_at_hand()))) {
            Contact::Apart { on_a, on_b, .. } => Some(on_a.nearest_point().midpoint(on_b.nearest_point())),
            Contact::Touching { at } | Contact::Overlapping { deepest: at, .. } => Some(at.nearest_point()),
            Contact::Meeting | Contact::Nothing => None,
        }
    }

    pub(super) fn wheel(&mut self, pointer: Vec2, notches: f64) {
        if self.drag.is_some() {
            return;
        }
        self.history.end(&self.document);
        let camera = self.camera();
        let resting =
            self.zoom_anchor.filter(|anchor| anchor.pointer == pointer && anchor.framing == camera.framing);
        let pulled = || {
            self.point_of_interest()
                .filter(|&point| (camera.to_page(point) - pointer).length() <= CONTACT_PULL)
        };
        let point =
            resting.map(|anchor| anchor.point).or_else(pulled).unwrap_or_else(|| camera.to_plane(pointer));
        self.zoom_about(point, ZOOM_PER_NOTCH.powf(notches));
        self.zoom_anchor = Some(ZoomAnchor { pointer, point, framing: self.framing() });
    }

    /// With no pointer to aim by, zooms on the contact if that is in view.
    pub(super) fn zoom(&mut self, factor: f64) {
        let camera = self.camera();
        let in_view = self.point_of_interest().filter(|&point| camera.frame.contains(camera.to_page(point)));
        self.zoom_about(in_view.unwrap_or(camera.framing.centre), factor);
    }

    fn zoom_about(&mut self, point: Point, factor: f64) {
        let Framing { centre, size } = self.framing();
        // The figure keeps its height in whole pixels, so rounding cannot change its proportions.
        let proportion = (800.0 * size.y / size.x).round().max(1.0) / 800.0;
        let widest = (Number::LIMIT.to_f64() / proportion.max(1.0)).max(size.x);
        let width = (size.x / factor).clamp(Framing::NARROWEST.min(size.x), widest);
        if width != size.x {
            let to_centre = point.to(centre).to_f64() * (width / size.x);
            self.frame(Framing {
                centre: point.moved(to_centre.nearest_vector()).within_limit(),
                size: Vec2::new(width, width * proportion),
            });
        }
    }
}
