//! Held keys: one step on the press, then, after a pause, a step each 1/60 s at any frame rate.

use super::gesture::{Gesture, Held};
use super::{Control, Editor, reshape};
use crate::geometry::{Bounds, Interval, Number, Shape, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::scene::view_of;

const PAUSE: f64 = 0.150;
const STEPS_PER_SECOND: f64 = 60.0;
/// A window that has stalled does not fling the shape.
const MOST_STEPS_AT_ONCE: i64 = 60;

impl Editor {
    /// Says why, if this key can do nothing to the selected shape.
    pub fn accepts(&self, control: Control) -> Result<(), Phrase> {
        let moves = matches!(control, Control::Left | Control::Right | Control::Up | Control::Down);
        if !moves && self.shape(self.selected()).is_a_tile_map() && !self.is_following() {
            return Err(phrase!("A tile map does not turn, and is resized by its numbers"));
        }
        Ok(())
    }

    pub(super) fn key_down(&mut self, control: Control, time: f64) {
        if self.drag.is_some() || self.keys.held.iter().any(|held| held.control == control) {
            return;
        }
        if !self.keys.any_held() {
            self.finish_gesture();
        }
        self.keys.held.push(Held { control, since: time, repeats: 0 });
        self.step(control, 1);
    }

    pub(super) fn key_up(&mut self, control: Control, time: f64) {
        if !self.keys.any_held() {
            return;
        }
        self.repeat_keys(time);
        self.keys.held.retain(|held| held.control != control);
        if !self.keys.any_held() {
            self.finish_gesture();
        }
    }

    pub(super) fn repeat_keys(&mut self, time: f64) {
        for index in 0..self.keys.held.len() {
            let held = &mut self.keys.held[index];
            let due = (((time - held.since - PAUSE) * STEPS_PER_SECOND + 1e-9) as i64).max(held.repeats);
            let (control, count) = (held.control, due - std::mem::replace(&mut held.repeats, due));
            if count > 0 {
                self.step(control, count.min(MOST_STEPS_AT_ONCE));
            }
        }
    }

    fn step(&mut self, control: Control, count: i64) {
        let (tenths, grid_step) = (self.keys.pace.tenths() * count, self.camera().grid_step());
        let length = grid_step.times_ratio(tenths, 10).max(Number::SMALLEST).min(Number::LIMIT);
        let [across, along] = [Vector::new(length, Number::ZERO), Vector::new(Number::ZERO, length)];
        // Up is up on the screen, whichever way y points.
        let (up, left_turn) = match self.document.scene.y_axis() {
            YAxis::Up => (along, tenths as f64 / 10.0),
            YAxis::Down => (-along, -tenths as f64 / 10.0),
        };
        if let Some(index) = self.selected_note() {
            match control {
                Control::Left => return self.move_note(index, -across),
                Control::Right => return self.move_note(index, across),
                Control::Up => return self.move_note(index, up),
                Control::Down => return self.move_note(index, -up),
                _ => self.note_focus = None,
            }
        }
        let view = view_of(self.document.framing()).bounds();
        let original = self.shape(self.selected()).clone();
        let gesture = self.keys.gesture.get_or_insert(Gesture {
            original,
            shift: Vector::ZERO,
            growth: Vector::ZERO,
            degrees: 0.0,
        });
        let taller = if matches!(gesture.original, Shape::Circle(_)) { across } else { along };
        match control {
            Control::Left => gesture.shift = gesture.shift - across,
            Control::Right => gesture.shift = gesture.shift + across,
            Control::Up => gesture.shift = gesture.shift + up,
            Control::Down => gesture.shift = gesture.shift - up,
            Control::Narrower => gesture.growth = gesture.growth - across,
            Control::Wider => gesture.growth = gesture.growth + across,
            Control::Shorter => gesture.growth = gesture.growth - taller,
            Control::Taller => gesture.growth = gesture.growth + taller,
            Control::TurnLeft => gesture.degrees += left_turn,
            Control::TurnRight => gesture.degrees -= left_turn,
        }
        gesture.growth = reshape::allowed_growth(&gesture.original, gesture.growth, grid_step);
        let Some(reshaped) =
            reshape::turned(&reshape::grown(&gesture.original, gesture.growth), gesture.degrees)
        else {
            return;
        };
        gesture.shift = reshaped.move_within_limit(within_view(gesture.shift, reshaped.bounds(), view));
        let shape = reshaped.moved(gesture.shift);
        self.put(self.selected(), shape);
    }
}

/// Shortens a move so that the shape stays in sight: its centre, if that is in view, or else some part of it.
fn within_view(shift: Vector, shape: Bounds, view: Bounds) -> Vector {
    let on_axis = |shift: Number, shape: Interval, centre: Number, view: Interval| {
        let (low, high) = if view.low <= centre && centre <= view.high {
            (centre, centre)
        } else {
            (shape.low, shape.high)
        };
        // A shape that is out of sight may come nearer, but go no further.
        shift.clamp((view.low - high).min(Number::ZERO), (view.high - low).max(Number::ZERO))
    };
    let centre = shape.centre();
    Vector::new(on_axis(shift.x, shape.x, centre.x, view.x), on_axis(shift.y, shape.y, centre.y, view.y))
}
