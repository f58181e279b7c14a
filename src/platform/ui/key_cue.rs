//! Small pictures of the keys to press. Each leaves once its keys have been used.

use egui::{Align2, FontId, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::beside::Side;
use super::controls::Controls;
use super::painter::colour;
use crate::geometry::ShapeId;
use crate::lab::{Milestone, SidePanel};
use crate::language::{Phrase, phrase};
use crate::lessons::course::Play;
use crate::render::picture::Face;

const KEY: Vec2 = vec2(24.0, 22.0);
const GAP: f32 = 3.0;
const MARGIN: f32 = 10.0;
const CAPTION_SIZE: f32 = 13.0;

/// Up, left, down and right, as they lie on the keyboard. A space leaves that key out.
struct Cluster {
    keys: [char; 4],
    caption: Phrase,
}

impl Controls<'_> {
    pub(super) fn key_cue(&mut self, ui: &Ui) {
        let (lab, editor) = (self.lab, self.lab.editor());
        if lab.side() == SidePanel::Export || lab.figure_state().is_playing_breakout() {
            return;
        }
        if let Some(room) = lab.room() {
            // A level fills the page, so the cue would go on hiding a part of it.
            if lab.figure_state().is_playing_in_a_map() && room.has_been_steered() {
                return;
            }
            let keys = [match room.play() {
                Play::FromAbove => Cluster { keys: ['↑', '←', '↓', '→'], caption: phrase!("walk") },
                _ => Cluster { keys: ['↑', '←', ' ', '→'], caption: phrase!("walk and jump") },
            }];
            let top = egui::pos2(self.memory.canvas.center().x, self.memory.placement.origin.y);
            return self.cue(ui, &keys, top + vec2(-self.size_of(&keys).x / 2.0, 18.0));
        }
        let is_wanted =
            lab.lesson().is_for_beginners() && editor.preset().is_some() && editor.chosen().is_none();
        // It would cover the construction.
        let is_wanted = is_wanted && lab.side() == SidePanel::Nothing;
        let clusters = [
            (Milestone::MovedByKeys, ['↑', '←', '↓', '→'], phrase!("move, or drag")),
            (
                Milestone::ResizedByKeys,
                ['W', 'A', 'S', 'D'].map(|place| self.key_labels.of(place)),
                phrase!("resize"),
            ),
        ];
        let unused = clusters.into_iter().filter(|(used, ..)| !lab.milestones().has(*used));
        let clusters = Vec::from_iter(unused.map(|(_, keys, caption)| Cluster { keys, caption }));
        if is_wanted && !clusters.is_empty() && !editor.is_busy() && editor.selected() == ShapeId::A {
            let sides = [Side::Above, Side::Below, Side::Left, Side::Right];
            // The space under it leaves the line to the other shape in view.
            let corner = self.place_beside(ShapeId::A, self.size_of(&clusters) + vec2(0.0, 46.0), sides);
            self.cue(ui, &clusters, corner);
        }
    }

    pub(super) fn steering_cue(&self, ui: &Ui, corner: Pos2) {
        self.cue(ui, &[Cluster { keys: [' ', '←', ' ', '→'], caption: phrase!("steer") }], corner);
    }

    fn width_of(&self, cluster: &Cluster) -> f32 {
        let caption = Face::Sans.at(CAPTION_SIZE.into()).width(cluster.caption.get(self.language));
        (3.0 * KEY.x + 2.0 * GAP).max(caption as f32)
    }

    fn size_of(&self, clusters: &[Cluster]) -> Vec2 {
        let width: f32 = clusters.iter().map(|cluster| self.width_of(cluster) + 2.0 * MARGIN).sum();
        let rows = if clusters.iter().all(|cluster| cluster.keys[0] == ' ') { 1.0 } else { 2.0 };
        vec2(width, rows * (KEY.y + GAP) + CAPTION_SIZE + 2.0 * MARGIN)
    }

    /// It is only paint, so the pointer goes through it.
    fn cue(&self, ui: &Ui, clusters: &[Cluster], corner: Pos2) {
        let (painter, card) = (ui.painter(), Rect::from_min_size(corner.round(), self.size_of(clusters)));
        let [ink, muted, border] = [self.palette.ink, self.palette.muted, self.palette.border].map(colour);
        painter.add(self.floating_frame(ui).inner_margin(0).paint(card));
        let mut left = card.left();
        for cluster in clusters {
            let width = self.width_of(cluster) + 2.0 * MARGIN;
            let foot = egui::pos2((left + width / 2.0).round(), card.bottom() - MARGIN + 3.0);
            let font = FontId::proportional(CAPTION_SIZE);
            painter.text(
                foot,
                Align2::CENTER_BOTTOM,
                cluster.caption.get(self.language),
                font.clone(),
                muted,
            );
            let down = foot - vec2(0.0, CAPTION_SIZE + GAP + 3.0 + KEY.y / 2.0);
            let places = [vec2(0.0, -1.0), vec2(-1.0, 0.0), Vec2::ZERO, vec2(1.0, 0.0)];
            for (label, place) in cluster.keys.into_iter().zip(places).filter(|&(label, _)| label != ' ') {
                let key = Rect::from_center_size(down + place * (KEY + vec2(GAP, GAP + 1.0)), KEY);
                painter.rect_filled(key.translate(vec2(0.0, 1.5)), 5.0, border);
                painter.rect(key, 5.0, colour(self.palette.paper), (1.0, border), StrokeKind::Inside);
                painter.text(key.center(), Align2::CENTER_CENTER, label, font.clone(), ink);
            }
            left += width;
        }
    }
}
