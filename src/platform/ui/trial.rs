//! The controls and the report of the lesson in which the user's program answers.

use egui::{Label, RichText, Ui};

use super::controls::Controls;
use super::painter::colour;
use crate::diagnose::trial::{Fault, Report, Strictness};
use crate::lab::editor::BasicCommand;
use crate::lab::{Message, Progress, Trial, TrialAction};
use crate::language::{Phrase, phrase};
use crate::lessons::course::{Lesson, ListDirection};
use crate::lessons::explain::shown_text;
use crate::lessons::listings::Exercise;
use crate::scene::CodeLanguage;

impl Controls<'_> {
    /// In the bar under the canvas.
    pub(super) fn trial_controls(&mut self, ui: &mut Ui) {
        let trial = self.lab.trial();
        ui.horizontal_wrapped(|ui| {
            self.button(ui, phrase!("Choose a file…"), Message::ChooseProgram);
            self.menu(ui, &self.say(phrase!("Write a starter")), false, |controls, ui| {
                for language in CodeLanguage::with_starters() {
                    controls.menu_item(ui, language.name(), false, Message::WriteStarter(language));
                }
            });
            let has_faults = trial.is_some_and(|trial| trial.has_a_fault_besides(&self.lab.scene().bodies));
            let step = |way| has_faults.then_some(Message::Trial(TrialAction::StepFault(way)));
            self.button_if(ui, step(ListDirection::Previous), phrase!("‹ failure"));
            self.button_if(ui, step(ListDirection::Next), phrase!("failure ›"));
            self.button_if(ui, trial.map(|_| Message::Trial(TrialAction::Stop)), phrase!("Stop"));
        });
        let status = match trial.map(|trial| (shown_text(&trial.said().name), trial.is_watched())) {
            None => phrase!("Nothing runs until you choose a file."),
            Some((name, _))
                if self.lab.exercise() != Exercise::Move && self.lab.scene().program.is_none() =>
            {
                phrase!(
                    "{name} is asked only about two shapes that stand still, or a rect that moves among rects.",
                    name
                )
            }
            Some((name, true)) => phrase!("Watching {name}: save it, and it is tried again.", name),
            Some((name, false)) => phrase!("{name} answers. It is a command, so no file is watched.", name),
        };
        ui.add(Label::new(self.muted(status.get(self.language))).truncate());
    }

    /// In the place of the steps.
    pub(super) fn trial_panel(&mut self, ui: &mut Ui) {
        let Some(trial) = self.lab.trial() else { return self.invitation(ui) };
        match trial.progress() {
            Progress::Testing(cases) => self.sentence(ui, &phrase!("Testing: {cases} cases so far…", cases)),
            Progress::Failed(trouble) => return self.programs_words(ui, trouble),
            Progress::Tested(report) => self.report(ui, report),
        }
        if let Some(trouble) = trial.trouble() {
            self.programs_words(ui, trouble);
        }
        self.kinds_line(ui, trial);
        if trial.exercise() == Exercise::Move && self.lab.room().is_none() {
            self.button(
                ui,
                phrase!("Play with it"),
                BasicCommand::Preset(Lesson::room_for_a_program()).into(),
            );
        }
    }

    fn invitation(&mut self, ui: &mut Ui) {
        if let Some(name) = self.lab.scene().program.as_ref().map(|said| shown_text(&said.name)) {
            let text = phrase!("This figure keeps what {name} said. Choose the file to ask it again.", name);
            self.sentence(ui, &text);
        }
        self.sentence(ui, &phrase!("Put your own function on trial."));
        self.idea(ui);
        let write = phrase!("Write a starter, and paste your function into it.");
        let steps = match self.lab.exercise() {
            Exercise::Overlap([a, b]) => [
                phrase!(
                    "Give A and B the kinds that it takes. Now they are {a} and {b}.",
                    a = a.keyword(),
                    b = b.keyword()
                ),
                write,
                phrase!("Save the file. Its answers colour the shapes, and the map shows where it is wrong."),
            ],
            Exercise::Move => [
                write,
                phrase!("Save the file, and walk: your function moves the player."),
                phrase!("If it snags, mend it and save again. The game goes on with the new function."),
            ],
        };
        for (number, step) in (1..).zip(steps) {
            ui.label(format!("{number}.  {}", step.get(self.language)));
        }
        let warning = self.say(phrase!("The file runs with your rights: this is no sandbox."));
        ui.label(self.muted(warning));
    }

    pub(super) fn sentence(&self, ui: &mut Ui, text: &Phrase) {
        ui.label(self.bold(text.get(self.language)).size(15.0).line_height(Some(21.0)));
    }

    pub(super) fn programs_words(&self, ui: &mut Ui, trouble: &Phrase) {
        const LONGEST: usize = 1500;
        let text: String = trouble.get(self.language).chars().take(LONGEST).collect();
        ui.label(self.tinted(text, self.palette.warning).monospace().size(11.5));
    }

    fn report(&mut self, ui: &mut Ui, report: &Report) {
        self.sentence(ui, &report.summary());
        for (index, fault) in report.faults.iter().enumerate() {
            self.fault(ui, index, fault);
        }
        if let Some(touching) = report.touching.filter(|_| report.passed(Strictness::Lenient)) {
            ui.label(touching.sentence().get(self.language));
        }
    }

    fn fault(&mut self, ui: &mut Ui, index: usize, fault: &Fault) {
        let sentence = fault.sentence.get(self.language);
        let sentence = if fault.kind.is_failure() { self.bold(sentence) } else { RichText::new(sentence) };
        ui.label(sentence.color(colour(self.palette.warning)));
        // Several faults may have one cause.
        let earlier = self.lab.trial().map_or(&[][..], |trial| &trial.faults()[..index]);
        if let Some(hint) =
            fault.hint.as_ref().filter(|_| earlier.iter().all(|other| other.hint != fault.hint))
        {
            ui.label(hint.get(self.language));
        }
        self.card_frame().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                let kind = fault.kind.name();
                ui.label(phrase!("Smallest case ({kind})", kind).get(self.language));
                self.button(ui, phrase!("Show"), Message::Trial(TrialAction::ShowFault(index)));
            });
            ui.label(RichText::new(fault.bodies.to_string()).monospace());
            if !fault.words.is_empty() {
                self.programs_words(ui, &Phrase::verbatim(fault.words.clone()));
            }
        });
        ui.add_space(2.0);
    }

    fn kinds_line(&self, ui: &mut Ui, trial: &Trial) {
        let text = match trial.exercise() {
            Exercise::Overlap([a, b]) => {
                phrase!("It is given a {a} and then a {b}, like A and B.", a = a.keyword(), b = b.keyword())
            }
            Exercise::Move => {
                phrase!("It is given A, the walls and the move, and answers with A's new corner.")
            }
        };
        ui.label(self.muted(text.get(self.language)));
    }
}
