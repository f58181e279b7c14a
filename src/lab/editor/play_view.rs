//! The view that follows A while a tile map is played in. It is no part of the scene, so playing is no edit.

use super::Editor;
use super::gesture::PlayView;
use crate::geometry::{Bounds, Interval, Number, Rect, Vec2, Vector};
use crate::scene::{Framing, Scene, framing_of, view_of};

/// A view that is wider than this many cells is too far out to play in.
const MOST_CELLS_ACROSS: f64 = 50.0;
const USUAL_CELLS_ACROSS: f64 = 32.0;

impl Editor {
    /// Gives the view for a scene that has A where the player is. It is `None` if the scene has no map.
    pub fn follow(&mut self, scene: &Scene, may_scroll: bool) -> Option<Rect> {
        let cell = scene.bodies.tile_maps().next()?.1.grid().first_cell.size.x.abs();
        let a = scene.bodies.a().bounds();
        let level =
            scene.bodies.obstacles().fold(a.grown(cell), |all, obstacle| all.union(obstacle.bounds()));
        let (mut view, mut followed) = match self.play_view {
            Some(PlayView { view, followed, .. }) => (view, followed),
            None => (view_of(near_enough(self.document.framing(), cell, a, level)), None),
        };
        if may_scroll && followed.replace((a, view.size)) != Some((a, view.size)) {
            let (shown, centre) = (view.bounds(), a.centre());
            let way = Vector::new(scroll(shown.x, centre.x, level.x), scroll(shown.y, centre.y, level.y));
            view.corner = view.corner.moved(way).within_limit();
        }
        self.play_view = Some(PlayView { view, y_axis: scene.y_axis(), followed });
        Some(view)
    }

    pub fn stop_following(&mut self) {
        self.play_view = None;
    }

    /// A is then shown where the player is, and not where the document has it.
    pub fn is_following(&self) -> bool {
        self.play_view.is_some()
    }

    /// What the canvas shows.
    pub(super) fn framing(&self) -> Framing {
        self.play_view.map_or_else(|| self.document.framing(), |play| framing_of(play.view))
    }
}

fn near_enough(framing: Framing, cell: Number, a: Bounds, level: Bounds) -> Framing {
    // A has to fit, even if it is many cells wide.
    let cell = cell.to_f64().max(a.size().length() / 6.0);
    if framing.size.x <= MOST_CELLS_ACROSS * cell {
        return framing;
    }
    let width = (USUAL_CELLS_ACROSS * cell).max(Framing::NARROWEST);
    Framing { centre: level.centre(), size: Vec2::new(width, width * framing.size.y / framing.size.x) }
}

/// Keeps A in the middle third of the view, but shows as much of the level as it can.
fn scroll(view: Interval, a: Number, level: Interval) -> Number {
    let third = view.length().times_ratio(1, 3);
    let wanted = a - a.clamp(view.low + third, view.high - third);
    let to_the_ends = Interval::between(level.low - view.low, level.high - view.high);
    wanted.clamp(to_the_ends.low, to_the_ends.high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_that_has_followed_a_fall_comes_back_to_the_level() {
        let between = |low, high| Interval::between(Number::whole(low), Number::whole(high));
        assert_eq!(scroll(between(200, 800), Number::whole(450), between(0, 480)), Number::whole(-200));
        assert_eq!(scroll(between(-60, 540), Number::whole(240), between(0, 480)), Number::ZERO);
    }
}
