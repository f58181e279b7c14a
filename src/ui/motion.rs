//! The panel's controls for A's move.

use egui::{Id, Slider, Ui};

use super::Pass;
use super::field::Field;
use crate::desktop::actions::Action;
use crate::desktop::app::Playback;
use crate::geometry::{Axis, Number, Vector};
use crate::notation::Reader;
use crate::scene::{Sampling, Scene};
use crate::views::Moment;

impl Pass<'_> {
    pub(super) fn motion(&mut self, ui: &mut Ui) {
        let scene = &self.answer.scene;
        let (row, grid_step) = (Id::unique("move"), self.app.editor().camera().grid_step());
        self.heading(ui, "MOVE", "移动");
        ui.horizontal_wrapped(|ui| {
            if self.tick_box(ui, &self.say("A moves", "A 在移动"), scene.pair.motion.is_some()) {
                let across = Vector::new(
                    Number::nearest(scene.framing().size.x / 2.0).rounded_to(grid_step).within_limit(),
                    Number::ZERO,
                );
                self.app.editor_mut().change(|scene| scene.pair.motion = scene.pair.motion.xor(Some(across)));
            }
            let Some(motion) = scene.pair.motion else { return };
            for (label, axis, value) in [("dx", Axis::X, motion.x), ("dy", Axis::Y, motion.y)] {
                let set = |scene: &mut Scene, value| {
                    scene.pair.motion = Some(if axis == Axis::X {
                        Vector { x: value, ..motion }
                    } else {
                        Vector { y: value, ..motion }
                    });
                    Ok(())
                };
                self.field(
                    ui,
                    Field { row, label, value, rate: grid_step.to_f64(), step: grid_step, set: &set },
                );
            }
        });
        if scene.pair.motion.is_some() {
            self.sampling(ui, row, scene.sampling());
            self.refusal(ui, row);
            self.playback(ui);
        }
    }

    fn sampling(&mut self, ui: &mut Ui, row: Id, Sampling { frames, phase }: Sampling) {
        let set_frames = |scene: &mut Scene, value: Number| {
            Scene::read_frames(&value.to_string()).map(|frames| scene.frames = Some(frames))
        };
        let set_phase = |scene: &mut Scene, value: Number| {
            Scene::read_phase(&value.to_string(), &mut Reader::default())
                .map(|phase| scene.phase = Some(phase))
        };
        let (frames_label, phase_label) = (self.say("frames", "帧数"), self.say("phase", "相位"));
        let frames = Field {
            row,
            label: &frames_label,
            value: Number::whole(frames.into()),
            rate: 0.1,
            step: Number::ONE,
            set: &set_frames,
        };
        let phase = Field {
            row,
            label: &phase_label,
            value: phase,
            rate: 0.005,
            step: Number::thousandths(10),
            set: &set_phase,
        };
        for (field, range) in [(frames, 1.0..=60.0), (phase, 0.0..=1.0)] {
            ui.horizontal(|ui| {
                let (mut value, step, set) = (field.value.to_f64(), field.step, field.set);
                let left = ui.cursor().left();
                ui.add_space((46.0 - super::bars::text_width(field.label)).max(0.0));
                self.field(ui, field);
                ui.add_space((left + 104.0 - ui.cursor().left()).max(0.0));
                let slider = slider(ui, Slider::new(&mut value, range).step_by(step.to_f64()));
                if slider.changed() {
                    self.app
                        .editor_mut()
                        .adjust(|scene| drop(set(scene, Number::nearest(value).rounded_to(step))));
                }
                if slider.drag_stopped() || slider.changed() && !slider.is_pointer_button_down_on() {
                    self.app.editor_mut().finish_gesture();
                }
            });
        }
    }

    fn playback(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let is_playing = matches!(self.app.playback, Playback::Playing(_));
            let label = if is_playing { self.say("Pause", "暂停") } else { self.say("Play", "播放") };
            if ui.add(self.chip(label, is_playing).min_size([62.0, 0.0].into())).clicked() {
                self.act(Action::PlayOrPause);
            }
            if ui.button("■").on_hover_text(self.say("Show the whole move", "显示整个移动过程")).clicked()
            {
                self.app.playback = Playback::Paused(Moment::Whole);
            }
            let mut share = if let Moment::At(share) = self.app.playback.moment() { share } else { 1.0 };
            ui.label(self.muted(format!("t {share:.2}")).monospace());
            if slider(ui, Slider::new(&mut share, 0.0..=1.0)).changed() {
                self.app.playback = Playback::Paused(Moment::At(share));
            }
        });
    }
}

/// Fills the rest of its row.
pub fn slider(ui: &mut Ui, slider: Slider) -> egui::Response {
    ui.spacing_mut().slider_width = (ui.available_width() - 6.0).max(30.0);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.add(
        slider
            .show_value(false)
            .clamping(egui::SliderClamping::Edits)
            .handle_shape(egui::style::HandleShape::Circle),
    )
}
