//! The widgets and the router, driven by raw events as the main loop drives them, with no display.

use egui::epaint::ClippedShape;
use egui::{Id, PointerButton, Pos2, Rect, vec2};

mod first_screen;
mod layout;
mod pointer_and_keys;
mod replay;
mod typing;

use super::*;
use crate::geometry::ShapeId;
use crate::lab::editor::{Command, Field};
use crate::lab::tests::bench::{Bench, CTRL};
use crate::lab::{Key, KeyLabels, Message, Modifiers, Outcome, Setting, Stroke};
use crate::language::Language;

struct Window {
    bench: Bench,
    interface: Interface,
    events: Vec<Stamped>,
    pixels: egui::Vec2,
    key_labels: KeyLabels,
    /// Of the last frame.
    shapes: Vec<ClippedShape>,
}

impl Window {
    fn on(preset: &str) -> Self {
        let (bench, interface) = (Bench::on(preset), Interface::new());
        let mut window = Self {
            bench,
            interface,
            events: Vec::new(),
            pixels: vec2(1200.0, 740.0),
            key_labels: KeyLabels::AMERICAN,
            shapes: Vec::new(),
        };
        window.settle();
        window
    }

    fn frame(&mut self, seconds: f64) {
        let bench = &mut self.bench;
        bench.time += seconds;
        let events = self.events.drain(..).map(|stamped| Stamped { time: bench.time, ..stamped }).collect();
        self.interface.receive(Received { events, time: bench.time, key_labels: self.key_labels });
        while let Some(message) = self.interface.next_message(&bench.lab, || Some(bench.clipboard.clone())) {
            bench.send(message);
        }
        let screen = Screen { pixels: self.pixels, dpi_scale: 1.0 };
        let mut output = self.interface.lay_out(&bench.lab, bench.lab.analysis(), screen);
        output.textures_delta.clear();
        self.shapes = output.shapes;
    }

    /// Fails if the window never comes to rest.
    fn settle(&mut self) {
        for _ in 0..200 {
            self.frame(0.016);
            if !self.interface.is_unsettled() && !self.bench.lab.is_moving() {
                return;
            }
        }
        panic!("the window never rests");
    }

    fn push(&mut self, event: Event) {
        self.events.push(Stamped { event, modifiers: Modifiers::default(), time: 0.0 });
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        let strokes = [Stroke::Down, Stroke::Up];
        self.events.extend(strokes.map(|stroke| Stamped {
            event: Event::Key(key, stroke),
            modifiers,
            time: 0.0,
        }));
    }

    fn tap(&mut self, key: Key) {
        self.chord(Modifiers::default(), key);
    }

    fn write(&mut self, text: &str) {
        for character in text.chars() {
            self.tap(Key::Of(character.to_ascii_uppercase()));
            self.push(Event::Character(character));
        }
    }

    /// Shows A's numbers, as a click on it would.
    fn choose_a(&mut self) {
        self.bench.edit(Command::Select(ShapeId::A));
        self.settle();
    }

    fn click_x_of_a(&mut self) {
        self.choose_a();
        self.click(x_of_a());
    }

    fn click_name(&mut self) {
        self.choose_a();
        self.click_text_at("⋯", 1);
        self.click(Id::unique("name"));
    }

    /// Each piece of text that shows, with its place, in the order in which it is painted.
    fn texts(&self) -> Vec<(String, Rect)> {
        let text = |clipped: &ClippedShape| match &clipped.shape {
            egui::Shape::Text(text) => {
                Some((text.galley.text().to_string(), text.galley.rect.translate(text.pos.to_vec2())))
            }
            _ => None,
        };
        self.shapes.iter().filter_map(text).collect()
    }

    /// Each line of a text apart, since a link may stand beside the short last line of another text.
    fn lines(&self) -> Vec<(String, Rect)> {
        let mut lines = Vec::new();
        for clipped in &self.shapes {
            if let egui::Shape::Text(text) = &clipped.shape {
                let rows = text.galley.rows.iter();
                lines.extend(rows.map(|row| (row.text(), row.rect().translate(text.pos.to_vec2()))));
            }
        }
        lines
    }

    fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    fn place_of(&self, words: &str) -> Rect {
        self.texts()
            .into_iter()
            .find(|(text, _)| text == words)
            .unwrap_or_else(|| panic!("{words} does not show"))
            .1
    }

    /// Of the button with these words.
    fn is_enabled(&self, words: &str) -> bool {
        let at = self.place_of(words).center();
        self.interface.context.viewport(|viewport| {
            let mut widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.any(|widget| widget.enabled && widget.sense.senses_click() && widget.rect.contains(at))
        })
    }

    fn click_text(&mut self, words: &str) {
        self.click_text_at(words, 0);
    }

    fn click_text_at(&mut self, words: &str, skipped: usize) {
        let found = self.texts().into_iter().filter(|(text, _)| text.contains(words)).nth(skipped);
        self.click_at(found.unwrap_or_else(|| panic!("{words} does not show")).1.center());
    }

    fn centre_of(&self, widget: Id) -> Pos2 {
        self.interface.context.read_response(widget).unwrap().rect.center()
    }

    fn click(&mut self, widget: Id) {
        self.click_at(self.centre_of(widget));
    }

    /// `at` is in points.
    fn click_at(&mut self, at: Pos2) {
        let (at, button) = (at * self.interface.context.pixels_per_point(), PointerButton::Primary);
        for event in [Event::Pointer(at), Event::Press(button, at), Event::Release(button, at)] {
            self.push(event);
        }
        self.settle();
    }

    fn pair(&mut self) -> String {
        self.settle();
        self.bench.pair()
    }

    /// With no frame for the input that came last. Returns the scene that is kept as unsaved work.
    fn close(mut self) -> Option<crate::scene::Scene> {
        self.interface.receive(Received {
            events: self.events,
            time: self.bench.time,
            key_labels: crate::lab::KeyLabels::AMERICAN,
        });
        while let Some(message) = self.interface.next_last_message(&self.bench.lab, || None) {
            self.bench.send(message);
        }
        self.bench.send(Message::Quit);
        self.bench.kept.pop().map(|(_, scene)| scene)
    }

    fn focus_caption(&mut self) {
        self.chord(CTRL, Key::Of('E'));
        self.settle();
        self.click(Id::unique("caption"));
    }
}

fn x_of_a() -> Id {
    Id::unique(Field::Shape(ShapeId::A, 0))
}
