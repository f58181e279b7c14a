//! Beside a game's log: its faults, the lines that it printed, and the code to take away.

use egui::{Label, RichText, Sense, Ui};

use super::controls::Controls;
use super::painter::colour;
use crate::diagnose::log::{Fault, Log, tally};
use crate::lab::{Feed, LogSource, Message, Replay, ReplayAction};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::CodeFit;
use crate::lessons::listings::{line_to_print, listing};
use crate::platform::programs::printable;

const MOST_FAULTS_LISTED: usize = 6;
const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;

impl Controls<'_> {
    pub(super) fn replay_panel(&mut self, ui: &mut Ui, replay: &Replay) {
        let log = &replay.log;
        self.sentence(ui, &summary(replay));
        match &replay.feed {
            Feed::Failed(trouble) => self.programs_words(ui, trouble),
            Feed::Ended(Some(how)) => drop(ui.label(self.muted(how.get(self.language)))),
            Feed::Ended(None) | Feed::Open => {}
        }
        self.what_was_left_out(ui, log);
        let present = log.fault_at(replay.place());
        let passed = log.faults().partition_point(|fault| *fault.places.start() <= replay.place());
        let first = present
            .unwrap_or(passed)
            .saturating_sub(1)
            .min(log.faults().len().saturating_sub(MOST_FAULTS_LISTED));
        for (index, fault) in log.faults().iter().enumerate().skip(first).take(MOST_FAULTS_LISTED) {
            if Some(index) == present {
                self.fault_in_full(ui, index, fault);
            } else {
                self.fault_in_brief(ui, fault);
            }
        }
        self.printed_lines(ui, replay);
        if log.places().is_empty() {
            ui.label(self.say(phrase!("Have the game print a line like this in each frame:")));
            self.code_to_print(ui);
        } else if replay.is_the_lessons_own {
            ui.add_space(6.0);
            self.idea(ui);
        } else if !matches!(replay.source, Some(LogSource::File(_))) {
            self.button(ui, phrase!("Save the log…"), Message::SaveLog);
        }
    }

    fn what_was_left_out(&mut self, ui: &mut Ui, log: &Log) {
        let (count, older) = (log.unreadable_count, log.places().start);
        let unreadable =
            (count > 0).then(|| phrase!("Lines that look like frames and could not be read: {count}", count));
        let dropped = (older > 0).then(|| phrase!("The oldest {older} frames are no longer kept.", older));
        for words in unreadable.into_iter().chain(log.unreadable.iter().cloned()).chain(dropped) {
            ui.label(self.tinted(words.get(self.language), self.palette.warning));
        }
    }

    fn fault_title(&self, fault: &Fault) -> RichText {
        self.bold(fault.title().get(self.language)).color(colour(self.palette.warning))
    }

    fn fault_in_full(&mut self, ui: &mut Ui, index: usize, fault: &Fault) {
        self.card_frame().fill(colour(self.palette.warning.faded(0.1))).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(self.fault_title(fault));
            for words in [&fault.what, &fault.cause, &fault.cure] {
                ui.label(self.paragraph(words));
            }
            ui.horizontal_wrapped(|ui| {
                self.button(ui, phrase!("Open this step"), Message::Replay(ReplayAction::OpenStep(index)));
                self.button(
                    ui,
                    phrase!("Get the code"),
                    Message::Replay(ReplayAction::ShowCode(Some(fault.code))),
                );
            });
        });
    }

    fn fault_in_brief(&mut self, ui: &mut Ui, fault: &Fault) {
        let title = ui.add(Label::new(self.fault_title(fault)).sense(Sense::click()));
        if title.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            self.send(Message::Replay(ReplayAction::GoTo(*fault.places.start())));
        }
        ui.add(Label::new(self.muted(fault.what.get(self.language))).truncate());
    }

    /// The frame's own line, and the others since the frame before. The newest frame also has those after it.
    fn printed_lines(&mut self, ui: &mut Ui, replay: &Replay) {
        let (log, entry) = (&replay.log, replay.log.entry(replay.place()));
        let after = log.last_words.lines().filter(|_| replay.place() + 1 >= log.places().end);
        let all = Vec::from_iter(
            entry.into_iter().flat_map(|entry| entry.before.lines().chain([&*entry.text])).chain(after),
        );
        if all.is_empty() {
            return;
        }
        ui.add_space(6.0);
        ui.label(self.muted(self.say(phrase!("The game printed"))));
        let shortened = |line: &&str| String::from_iter(printable(line).chars().take(LONGEST_LINE));
        let lines = Vec::from_iter(all[all.len().saturating_sub(MOST_LINES)..].iter().map(shortened));
        ui.label(RichText::new(lines.join("\n")).monospace().size(11.5));
    }

    pub(super) fn replay_code(&mut self, ui: &mut Ui, replay: &Replay) {
        let Some(topic) = replay.cure else {
            self.sentence(ui, &phrase!("Print one line in each frame."));
            self.code_to_print(ui);
            ui.label(
                self.say(phrase!(
                    "Then run the game through the lab, or open, drop or paste what it printed:"
                )),
            );
            ui.label(RichText::new("overlap-lab replay -- python game.py").monospace());
            return;
        };
        let listing = listing(topic, self.lab.figure_state().code_language());
        self.sentence(ui, &topic.title());
        ui.horizontal_wrapped(|ui| {
            self.language_and_copy(ui, &listing.text);
            self.button(ui, phrase!("The line to print"), Message::Replay(ReplayAction::ShowCode(None)));
        });
        self.listing(ui, &listing, &CodeFit::without_numbers(topic));
    }

    fn code_to_print(&mut self, ui: &mut Ui) {
        let text = line_to_print(self.lab.figure_state().code_language());
        ui.horizontal_wrapped(|ui| self.language_and_copy(ui, text));
        self.card(ui, |ui| drop(ui.label(RichText::new(text.trim_end()).monospace().size(11.5))));
    }
}

fn summary(replay: &Replay) -> Phrase {
    let so_far = tally(replay.log.fault_count(), replay.log.places().end);
    match (replay.log.places().end, &replay.feed) {
        (0, Feed::Open) => phrase!("Waiting for the first frame…"),
        (0, _) => phrase!("There is no frame in it."),
        (_, Feed::Open) => phrase!("{so_far}, so far", so_far),
        _ => so_far,
    }
}
