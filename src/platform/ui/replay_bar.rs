//! Under a game's log: the buttons that play it, and the timeline with its contacts and faults.

use egui::{Align, Layout, Rect, Sense, Ui, pos2, vec2};

use super::controls::Controls;
use super::painter::colour;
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
                let has_faults = !replay.log.faults().is_empty();
                self.button_if(
                    ui,
                    has_faults.then_some(act(ReplayAction::StepToAFault(Next))),
                    phrase!("Next fault"),
                );
                if replay.is_live() {
                    self.button(ui, phrase!("Live"), act(ReplayAction::Follow));
                }
                let number = |place| replay.log.entry(place).map(|entry| entry.number);
                if let Some((now, last)) = number(replay.place()).zip(number(places.end.saturating_sub(1))) {
                    let text = self.muted(self.say(phrase!("frame {now} of {last}", now, last)));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(egui::Label::new(text).truncate())
                    });
                }
            });
        });
        self.timeline(ui, replay);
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
            ui.painter().rect_filled(mark, 0.0, colour(palette.verdict(true).faded(0.35)));
        }
        for (left, _) in marks.filter(|(_, frames)| replay.log.fault_among(frames.clone()).is_some()) {
            let mark =
                Rect::from_center_size(pos2(left + MARK_WIDTH / 2.0, track.center().y), vec2(6.0, 14.0));
            ui.painter().rect_filled(mark, 3.0, colour(palette.warning));
        }
        let now =
            track.left() + track.width() * (((replay.place() - places.start) as f64 + 0.5) / count) as f32;
        ui.painter().vline(now, rect.y_range(), (2.0, colour(palette.ink)));
        if let Some(pointer) = response.interact_pointer_pos() {
            // One frame among thousands is too narrow to hit, so a click near a fault goes to it.
            let near = replay.log.fault_among(place_at(pointer.x - 3.0)..place_at(pointer.x + 3.0) + 1);
            let fault = near.map(|index| &replay.log.faults()[index].places).filter(|_| !response.dragged());
            let place = fault
                .map_or(place_at(pointer.x), |fault| place_at(pointer.x).clamp(*fault.start(), *fault.end()));
            self.send(Message::Replay(ReplayAction::GoTo(place)));
        }
        response.on_hover_text(self.say(phrase!("Red marks a contact, and orange a fault.")));
    }
}
