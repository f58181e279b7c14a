//! The tabs, the canvas, the panel and the dialogs, laid out by egui.

mod bars;
mod canvas;
mod export;
mod field;
mod game;
mod help;
mod motion;
mod painter;
mod panel;
mod path;
mod shapes;
mod style;
mod widgets;

use egui::{Context, Pos2, RawInput, Rect, Ui, ViewportId, vec2};
use macroquad::miniquad::window;

use crate::desktop::actions::Action;
use crate::desktop::app::{Answer, App, Dialog, Mode, Side};
use crate::desktop::gpu::Frame;
use crate::geometry::Vec2;
use crate::language::{Language, Phrase};
use crate::picture::{Palette, Theme};
use field::Draft;
use painter::{Placement, colour};

pub use path::{PathDialog, Purpose};

/// In points. A smaller window shrinks everything instead of clipping it.
const SMALLEST_LAYOUT: egui::Vec2 = vec2(640.0, 420.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Canvas,
    Control,
    Text,
}

/// What the widgets leave for the next frame and for the router.
struct Memory {
    canvas: Rect,
    notice: Rect,
    placement: Placement,
    /// The height kept for the band below the figure.
    band_height: f64,
    draft: Option<Draft>,
    highlight: Option<usize>,
    /// The panel's first control should take the focus.
    focus_first: bool,
    /// It gets the focus after all else, since egui takes that from any widget that a click did not hit.
    clicked_field: Option<egui::Id>,
    actions: Vec<Action>,
}

/// One frame's pass over the widgets.
struct Pass<'a> {
    app: &'a mut App,
    answer: &'a Answer,
    memory: &'a mut Memory,
    language: Language,
    palette: &'static Palette,
}

pub struct Interface {
    context: Context,
    memory: Memory,
    theme: Option<Theme>,
}

impl Interface {
    pub fn new() -> Self {
        let context = Context::default();
        style::install(&context);
        let memory = Memory {
            canvas: Rect::NOTHING,
            notice: Rect::NOTHING,
            placement: Placement { origin: Pos2::ZERO, zoom: 1.0 },
            band_height: 0.0,
            draft: None,
            highlight: None,
            focus_first: false,
            clicked_field: None,
            actions: Vec::new(),
        };
        Self { context, memory, theme: None }
    }

    pub fn focus(&self) -> Focus {
        match self.context.memory(|memory| memory.focused()) {
            Some(id) if egui::TextEdit::load_state(&self.context, id).is_some() => Focus::Text,
            Some(_) => Focus::Control,
            None => Focus::Canvas,
        }
    }

    pub fn focus_canvas(&mut self) {
        self.context.memory_mut(|memory| memory.stop_text_input());
    }

    pub fn toggle_focus(&mut self, app: &mut App) {
        if app.side == Side::Nothing {
            app.side = Side::Panel;
        }
        self.memory.focus_first = self.focus() == Focus::Canvas;
        self.focus_canvas();
    }

    /// Backs out of the innermost thing that is open.
    pub fn escape(&mut self, app: &mut App) {
        if egui::Popup::is_any_open(&self.context) {
            return egui::Popup::close_all(&self.context);
        }
        if app.dialog.is_modal() {
            app.dialog = Dialog::None;
        } else if self.focus() != Focus::Text {
            app.close_export();
            if self.focus() == Focus::Canvas {
                app.play.game.pause();
            }
        }
        self.memory.draft = None;
        self.focus_canvas();
    }

    /// Performs an action once a number that is being typed has been taken in.
    pub fn after_the_panel(&mut self, action: Action) {
        self.focus_canvas();
        self.memory.actions.push(action);
    }

    pub fn to_points(&self, pixels: Pos2) -> Pos2 {
        pixels / self.context.pixels_per_point()
    }

    pub fn to_page(&self, at: Pos2) -> Vec2 {
        self.memory.placement.to_page(at)
    }

    pub fn is_on_canvas(&self, at: Pos2) -> bool {
        self.memory.canvas.contains(at) && !self.is_on_notice(at) && !egui::Popup::is_any_open(&self.context)
    }

    pub fn is_on_notice(&self, at: Pos2) -> bool {
        self.memory.notice.contains(at)
    }

    pub fn draw(&mut self, app: &mut App, answer: &Answer, events: Vec<egui::Event>, time: f64) -> Frame {
        let style = app.style();
        if self.theme.replace(style.theme) != Some(style.theme) {
            style::apply(&self.context, style.theme);
        }
        let pixels = egui::Vec2::from(window::screen_size()).max(vec2(16.0, 16.0));
        let pixels_per_point = (window::dpi_scale() * app.settings.text_size.factor())
            .min((pixels / SMALLEST_LAYOUT).min_elem().max(0.25));
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_point)),
            time: Some(time),
            events,
            ..Default::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(pixels_per_point);

        let mut pass = Pass {
            app,
            answer,
            memory: &mut self.memory,
            language: style.language,
            palette: style.theme.palette(),
        };
        let output = self.context.run_ui(input, |ui| pass.window(ui));
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                app.desktop.copy(text);
            }
        }
        let has_acted = !self.memory.actions.is_empty();
        self.memory.actions.drain(..).for_each(|action| app.perform(action));
        Frame {
            primitives: self.context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            background: colour(style.theme.palette().backdrop),
            cursor: output.platform_output.cursor_icon,
            wants_another: has_acted
                || output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() < 2),
        }
    }
}

impl Pass<'_> {
    fn window(&mut self, ui: &mut Ui) {
        self.memory.highlight = None;
        self.tabs(ui);
        self.hints(ui);
        match (self.app.side, self.app.mode) {
            (Side::Nothing, _) => {}
            (_, Mode::Game) => self.side_panel(ui, Self::game_panel),
            (Side::Panel, Mode::Lesson) => self.side_panel(ui, Self::panel),
            (Side::Export, Mode::Lesson) => self.side_panel(ui, Self::export_dialog),
        }
        match self.app.mode {
            Mode::Lesson => self.canvas(ui),
            Mode::Game => self.game_canvas(ui),
        }
        self.notice(ui);
        match self.app.dialog {
            Dialog::None => {}
            Dialog::Help => self.help(ui),
            Dialog::Path(_) => self.path_dialog(ui),
        }
        if self.app.dialog.is_modal() {
            self.memory.canvas = Rect::NOTHING;
        }
        self.forget_a_hidden_draft(ui);
        self.focus_ring(ui);
        if let Some(field) = self.memory.clicked_field.take() {
            ui.memory_mut(|memory| memory.request_focus(field));
        }
    }

    fn say(&self, english: &'static str, chinese: &'static str) -> String {
        Phrase::fixed(english, chinese).get(self.language).into()
    }

    fn act(&mut self, action: Action) {
        self.memory.actions.push(action);
    }
}
