//! Under a game's log: the buttons that play it, and the timeline with its contacts and faults.

use egui::{Align, Color32, FontId, Label, Layout, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::controls::Controls;
use super::painter::colour;
use crate::diagnose::log::Log;
use crate::lab::{Message, Replay, ReplayAction, SPEEDS};
use crate::language::{Phrase, phrase};
use crate::lessons::course::ListDirection::{Next, Previous};

/// In points. The marks of the timeline are this wide, and each stands for all the frames under it.
const MARK_WIDTH: f32 = 2.0;

impl Controls<'_> {
    pub(super) fn replay_controls(&mut self, ui: &mut Ui, replay: &Replay) {
        let (places, act) = (replay.log.places(), Message::Replay);
        ui.horizontal(|ui| {
            self.play_or_pause(ui, replay.is_playing(), act(ReplayAction::PlayOrPause));
            for (symbol, way, is_possible) in
                [("‹", Previous, replay.place() > places.start), ("›", Next, replay.place() + 1 < places.end)]
            {
                self.button_if(
                    ui,
                    is_possible.then_some(act(ReplayAction::Step(way))),
                    Phrase::verbatim(symbol),
                );
            }
            self.menu(ui, &format!("{}×", replay.speed), false, |controls, ui| {
                for speed in SPEEDS {
                    controls.menu_item(
                        ui,
                        &format!("{speed}×"),
                        speed == replay.speed,
                        act(ReplayAction::SetSpeed(speed)),
                    );
                }
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.button_if(
                    ui,
                    replay.has_another_fault().then_some(act(ReplayAction::StepToAFault(Next))),
                    phrase!("Next fault"),
                );
                if replay.is_live() {
                    self.button(ui, phrase!("Live"), act(ReplayAction::Follow));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if let Some(entry) = replay.log.entry(replay.place()) {
                        let frame = self.say(phrase!("frame {number}", number = entry.number));
                        ui.add(Label::new(frame).truncate());
                    }
                    self.legend(ui, replay);
                });
            });
        });
        self.timeline(ui, replay);
    }

    fn contact_colour(&self) -> Color32 {
        colour(self.palette.verdict(true).faded(0.35))
    }

    /// Names the kinds of mark that the timeline has, at the right of the space that is left, if they fit there.
    fn legend(&self, ui: &mut Ui, replay: &Replay) {
        const SWATCH: Vec2 = vec2(12.0, 8.0);
        let (log, space) = (&replay.log, ui.available_rect_before_wrap());
        let kinds = [
            (!log.faults().is_empty(), phrase!(context = "a mark", "fault"), colour(self.palette.warning)),
            (
                log.has_a_contact_among(log.places()),
                phrase!(context = "a mark", "contact"),
                self.contact_colour(),
            ),
        ];
        let (mut right, ink) = (space.right() - 8.0, colour(self.palette.muted));
        for (_, name, tint) in kinds.into_iter().filter(|&(is_marked, ..)| is_marked) {
            let name = ui.painter().layout_no_wrap(self.say(name), FontId::proportional(12.5), ink);
            let corner = pos2(right - name.size().x, space.center().y - name.size().y / 2.0);
            let swatch = Rect::from_center_size(pos2(corner.x - SWATCH.x, space.center().y), SWATCH);
            if swatch.left() < space.left() {
                return;
            }
            ui.painter().rect_filled(swatch, 3.0, tint);
            ui.painter().galley(corner, name, ink);
            right = swatch.left() - 12.0;
        }
    }

    fn timeline(&mut self, ui: &mut Ui, replay: &Replay) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK | Sense::DRAG);
        let (track, places, palette) = (rect.shrink2(vec2(4.0, 8.0)), replay.log.places(), self.palette);
        ui.painter().rect_filled(track, 3.0, colour(palette.border));
        if places.is_empty() {
            return;
        }
        let count = (places.end - places.start) as f64;
        let place_at = |x: f32| {
            places.start + (f64::from((x - track.left()) / track.width()).clamp(0.0, 1.0) * count) as u64
        };
        let lefts =
            (0..(track.width() / MARK_WIDTH) as usize).map(|index| track.left() + MARK_WIDTH * index as f32);
        let marks =
            lefts.map(|left| (left, place_at(left)..place_at(left + MARK_WIDTH).max(place_at(left) + 1)));
        for (left, _) in marks.clone().filter(|(_, frames)| replay.log.has_a_contact_among(frames.clone())) {
            let mark = Rect::from_x_y_ranges(left..=left + MARK_WIDTH, track.y_range());
            ui.painter().rect_filled(mark, 0.0, self.contact_colour());
        }
        for (left, _) in marks.filter(|(_, frames)| replay.log.fault_among(frames.clone()).is_some()) {
            let mark =
                Rect::from_center_size(pos2(left + MARK_WIDTH / 2.0, track.center().y), vec2(6.0, 14.0));
            ui.painter().rect_filled(mark, 3.0, colour(palette.warning));
        }
        let now =
            track.left() + track.width() * (((replay.place() - places.start) as f64 + 0.5) / count) as f32;
        ui.painter().vline(now, rect.y_range(), (2.0, colour(palette.ink)));
        // One frame among thousands is too narrow to hit, so the pointer means a fault if it is near one.
        let place_meant = |x: f32| {
            let near = replay.log.fault_among(place_at(x - 3.0)..place_at(x + 3.0) + 1);
            let fault = near.map(|index| &replay.log.faults()[index].places).filter(|_| !response.dragged());
            let place = place_at(x).min(places.end - 1);
            fault.map_or(place, |fault| place.clamp(*fault.start(), *fault.end()))
        };
        if let Some(pointer) = response.interact_pointer_pos() {
            self.send(Message::Replay(ReplayAction::GoTo(place_meant(pointer.x))));
        }
        if let Some(words) =
            response.hover_pos().and_then(|pointer| what_is_at(&replay.log, place_meant(pointer.x)))
        {
            response.on_hover_text_at_pointer(self.say(words));
        }
    }
}

fn what_is_at(log: &Log, place: u64) -> Option<Phrase> {
    let entry = log.entry(place)?;
    Some(match log.fault_at(place) {
        Some(index) => log.faults()[index].title(),
        None if entry.is_in_contact => phrase!(
            "Frame {first} · {kind}",
            first = entry.number,
            kind = phrase!(context = "a mark", "contact")
        ),
        None => phrase!("Frame {number}", number = entry.number),
    })
}
