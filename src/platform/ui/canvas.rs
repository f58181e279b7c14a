//! The figure on its page, as large as the window allows, with the heading and the handles.

use egui::{CentralPanel, CursorIcon, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::controls::Controls;
use super::painter::{Placement, colour, paint};
use crate::geometry::Vec2;
use crate::lab::editor::Target;
use crate::lab::{FigureMessage, SidePanel};
use crate::language::phrase;
use crate::render::picture::{Area, Camera, Item, Picture};
use crate::render::views::{Background, Figure, Handle, Style, draw_grips, overflow};
use crate::scene::Look;

/// Below this the page is laid out narrower instead, so that its text stays readable.
const SMALLEST_ZOOM: f64 = 0.85;
const MARGIN: f32 = 10.0;
/// Of the heading, from the corner of the canvas or of the page.
const INSET: egui::Vec2 = vec2(22.0, 18.0);
/// The corner of the page that the heading may need.
const HEADING: Vec2 = Vec2::new(480.0, 70.0);
const NAME_HEIGHT: f64 = 28.0;

impl Controls<'_> {
    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        CentralPanel::no_frame().show(ui, |ui| {
            let (canvas, words_before) = (ui.max_rect(), std::mem::take(&mut self.memory.words));
            let mut space = canvas.shrink(MARGIN);
            self.choose_the_headings_place();
            if self.memory.is_heading_on_the_page {
                let page = self.figure(ui, space);
                let corner = page.min + INSET;
                let heading = self.heading_of_lesson(ui, corner, (canvas.right() - corner.x) * 0.72);
                self.memory.words.push(heading);
            } else if self.lab.side() == SidePanel::Export {
                self.figure(ui, space);
            } else {
                // It lines up with the page, if it fits there.
                let furthest = canvas.right() - INSET.x - self.memory.heading_size.x;
                let left = self.memory.placement.origin.x.min(furthest).max(canvas.left() + INSET.x);
                let corner = pos2(left, canvas.top() + INSET.y).round();
                let heading = self.heading_of_lesson(ui, corner, canvas.width() - 2.0 * INSET.x);
                self.memory.words.push(heading);
                // While a shape is held, a heading that changes height must not move it under the hand.
                if !self.lab.editor().is_busy() {
                    self.memory.heading_size = heading.size().ceil();
                }
                space.min.y += INSET.y + self.memory.heading_size.y;
                self.figure(ui, space);
            }
            self.key_cue(ui);
            self.floating_paste_card(ui);
            // The shape's numbers were placed before all this was known.
            if self.memory.words != words_before {
                ui.ctx().request_repaint();
            }
        });
    }

    /// A plain picture has the heading in its corner, if the scene came with no shape there.
    fn choose_the_headings_place(&mut self) {
        let (editor, bodies) = (self.lab.editor(), &self.lab.scene().bodies);
        let document = (self.lab.lesson(), editor.serial());
        let came_with_space = *self.memory.came_with_space.entry(document).or_insert_with(|| {
            let camera = Camera::new(editor.camera().framing, editor.camera().y_axis, Style::FIGURE_WIDTH);
            let handles = editor.handles().into_iter().filter(|(target, _)| target.handle == Handle::Turn);
            let handles = handles.map(|(_, at)| camera.to_page(editor.camera().to_plane(at)));
            let with_its_name = |id| if bodies.name(id).is_some() { NAME_HEIGHT } else { 0.0 };
            let corners =
                bodies.ids().map(|id| camera.area(bodies.shape(id).bounds()).grown(with_its_name(id)).min);
            // A response's path and its words may go anywhere.
            self.lab.scene().response.is_none()
                && corners.chain(handles).all(|corner| corner.x > HEADING.x || corner.y > HEADING.y)
        });
        // The page must not move under the hand, as it would when a hunt ends.
        if !editor.is_busy() {
            let is_plain = self.lab.scene().look() == Look::Plain && self.lab.side() == SidePanel::Nothing;
            self.memory.is_heading_on_the_page = is_plain && came_with_space;
        }
    }

    /// Chooses the page's width and its place, so that the whole figure fits.
    fn lay_out(&mut self, figure: &mut Figure, space: Rect, ui: &Ui) -> Placement {
        let [space_width, space_height] =
            [space.width(), space.height()].map(|side| f64::from(side.max(40.0)));
        let framing = figure.scene.framing().size;
        let proportion = framing.y / framing.x;
        // While a shape is held, a band that changes height must not move it under the hand.
        if !self.lab.editor().is_busy() {
            self.memory.band_height = figure.size().y - figure.camera().frame.size().y;
        }
        let band = self.memory.band_height;
        let zoom =
            (space_width / Style::FIGURE_WIDTH).min(space_height / (Style::FIGURE_WIDTH * proportion + band));
        let is_exact =
            zoom >= SMALLEST_ZOOM || self.lab.side() == SidePanel::Export || band > 0.0 && zoom > 0.6;
        let narrower = (space_width / SMALLEST_ZOOM)
            .min((space_height / SMALLEST_ZOOM - 1.5 * band) / proportion)
            .floor();
        let zoom = if is_exact || narrower < 200.0 {
            zoom
        } else {
            figure.style.width = narrower;
            SMALLEST_ZOOM
        };
        let height = figure.style.width * proportion
            + band * if figure.style.width < Style::FIGURE_WIDTH { 1.5 } else { 1.0 };
        let corner = space.center() - vec2(figure.style.width as f32, height as f32) * zoom as f32 / 2.0;
        Placement {
            origin: (corner * ui.pixels_per_point()).round() / ui.pixels_per_point(),
            zoom: zoom as f32,
        }
    }

    /// Returns where the page is.
    fn figure(&mut self, ui: &mut Ui, space: Rect) -> Rect {
        let pointed_marks = &std::mem::take(&mut self.memory.pointed_marks);
        let mut figure = Figure { highlight: self.memory.highlight, pointed_marks, ..self.lab.figure() };
        let placement = self.lay_out(&mut figure, space, ui);
        (self.memory.placement, self.memory.canvas) = (placement, ui.max_rect());
        if self.lab.editor().camera().frame.size().x != figure.style.width {
            self.send(FigureMessage::PageSize(figure.style.page()).into());
        }
        if placement.zoom < 0.02 {
            let text = self.say(phrase!("This view is too tall to show. Press F to fit the shapes."));
            ui.centered_and_justified(|ui| ui.label(self.muted(text)));
            return space;
        }

        let painter = ui.painter_at(ui.max_rect());
        let canvas =
            Area::between(placement.to_page(ui.max_rect().min), placement.to_page(ui.max_rect().max));
        let picture = figure.draw();
        let page = placement.rect(Area::sized(Vec2::default(), picture.size));
        paint(&painter, &overflow(&figure, canvas), placement);
        if figure.style.background == Background::Transparent {
            self.chequers(&painter.with_clip_rect(page), page, figure.style);
        }
        paint(&painter, &picture, placement);
        painter.rect_stroke(page, 0.0, Stroke::new(1.0, colour(self.palette.border)), StrokeKind::Outside);

        self.memory.words.extend(text_areas(&picture).map(|area| placement.rect(area)));

        let pointed_at = self.lab.figure_state().pointed_at();
        // A frame of a log is there to be looked at, and its shapes are often smaller than their handles.
        let is_for_editing = self.lab.side() != SidePanel::Export && self.lab.replay().is_none();
        if is_for_editing || pointed_at.is_some() {
            let state = self.lab.figure_state();
            paint(
                &painter,
                &draw_grips(&figure, &state.grips(), state.hovered_shape().as_ref(), canvas),
                placement,
            );
        }
        self.note_in_hand(ui, &figure, canvas);
        if let Some(target) = pointed_at {
            ui.ctx().set_cursor_icon(self.cursor_for(target));
        }
        page
    }

    /// It says what a drag would do, before the press.
    fn cursor_for(&self, Target { of, handle }: Target) -> CursorIcon {
        let (shape, camera) = (self.lab.scene().bodies.shape(of), self.lab.editor().camera());
        match handle {
            Handle::Body => CursorIcon::Move,
            Handle::Cells => CursorIcon::Crosshair,
            Handle::Radius => CursorIcon::ResizeHorizontal,
            Handle::Corner(index) => {
                let outward = camera.to_page(shape.core()[index]) - camera.to_page(shape.bounds().centre());
                if outward.x * outward.y > 0.0 { CursorIcon::ResizeNwSe } else { CursorIcon::ResizeNeSw }
            }
            _ => CursorIcon::PointingHand,
        }
    }

    fn chequers(&self, painter: &egui::Painter, page: Rect, style: Style) {
        const SIDE: f32 = 14.0;
        painter.rect_filled(page, 0.0, colour(style.theme.palette().paper));
        for row in 0..=(page.height() / SIDE) as u16 {
            for column in (row % 2..=(page.width() / SIDE) as u16).step_by(2) {
                let square =
                    Rect::from_min_size(page.min + vec2(column.into(), row.into()) * SIDE, vec2(SIDE, SIDE));
                painter.rect_filled(square, 0.0, colour(style.theme.palette().backdrop));
            }
        }
    }
}

fn text_areas(picture: &Picture) -> impl Iterator<Item = Area> {
    picture.items.iter().filter_map(|item| match item {
        Item::Text { text, at, font, .. } => {
            Some(Area::between(*at, *at + Vec2::new(font.width(text), -font.size)))
        }
        _ => None,
    })
}
