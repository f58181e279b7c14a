use super::bench::Bench;
use crate::diagnose::trial::{Answer, Fault, FaultKind, MoveQuestion, Report};
use crate::geometry::{Number, Pair, Vector};
use crate::lab::editor::Command;
use crate::lab::*;
use crate::lessons::course::Opened;
use crate::lessons::listings::Exercise;
use crate::scene::notation::Reader;
use crate::scene::{AnswerAge, ProgramAnswer, ProgramMap, Scene};
use crate::testing::bodies;

fn by_boxes(pair: &Pair) -> bool {
    pair.a.bounds().meets(pair.b.bounds())
}

fn watching() -> Bench {
    let mut bench = Bench::on("your-code");
    bench.files.insert("/here/hit.py".into(), Scene::of(bodies("point 0 0 | point 0 0")));
    bench.send(Message::ChooseProgram);
    bench.enter_path("hit.py");
    bench
}

impl Bench {
    fn hear(&mut self, news: ProgramNews) {
        self.send(Message::Outcome(Outcome::Program(Box::new(news))));
    }

    /// As a program that tests bounding boxes would.
    fn answer_the_last_question(&mut self) {
        let Some(Effect::AskProgram(pair)) = self.other_effects.last().cloned() else {
            panic!("nothing was asked")
        };
        let map = ProgramMap::ask(&pair, |pairs| Ok(pairs.iter().map(by_boxes).collect())).unwrap();
        self.hear(ProgramNews::Mapped(map));
        self.hear(ProgramNews::Answered(ProgramAnswer { verdict: by_boxes(&pair), pair }));
    }

    fn standing(&self) -> AnswerAge {
        self.lab.analysis().program().unwrap().age
    }

    fn says(&self, words: &str) -> bool {
        self.lab.figure().draw().texts().any(|text| text.contains(words))
    }

    fn has_run_a_program(&self) -> bool {
        self.other_effects.iter().any(|effect| matches!(effect, Effect::WatchProgram(..)))
    }
}

#[test]
fn the_programs_answer_colours_the_shapes_and_an_old_one_is_never_shown_as_current() {
    let mut bench = watching();
    assert_eq!(bench.standing(), AnswerAge::Unanswered);
    bench.answer_the_last_question();
    // The corner (460, 300) is √(50² + 45²) = 67.27 from the centre.
    assert!(
        bench.lab.analysis().verdict()
            && bench.says("Wrong: they are apart by ≈ 7.268")
            && bench.says("fools hit.py")
    );
    bench.tap(Key::Tab);
    bench.tap(Key::Right);
    assert_eq!(bench.standing(), AnswerAge::Earlier(true));
    assert!(bench.says("no answer") && !bench.says("Wrong") && bench.lab.analysis().map().is_some());
    bench.tap(Key::Of('D'));
    assert!(bench.lab.analysis().map().is_none());
    bench.answer_the_last_question();
    bench.hear(ProgramNews::Changed);
    assert!(bench.standing() == AnswerAge::Unanswered && bench.lab.analysis().map().is_none());
}

#[test]
fn only_a_function_that_passes_gets_the_tick_and_one_failure_has_no_next() {
    let mut bench = watching();
    bench.wait(0.5);
    bench.answer_the_last_question();
    bench.wait(0.5);
    assert!(!bench.lab.invitation().is_done);
    let fault = Fault {
        kind: FaultKind::Logic,
        bodies: bodies("rect 1 1 1 1 | circle 0 0 1"),
        expected: Answer::Verdict(false),
        got: Some(Answer::Verdict(true)),
        sentence: Default::default(),
        hint: None,
        words: String::new(),
    };
    bench.hear(ProgramNews::Tested(Report { faults: vec![fault], ..Report::default() }));
    bench.wait(0.5);
    assert!(!bench.lab.invitation().is_done && bench.lab.invitation().words.english.contains("fails"));

    let can_step = |lab: &Lab| lab.trial().unwrap().has_a_fault_besides(&lab.scene().bodies);
    assert!(can_step(&bench.lab));
    bench.send(Message::Trial(TrialAction::ShowFault(0)));
    assert!(!can_step(&bench.lab));

    bench.answer_the_last_question();
    bench.hear(ProgramNews::Tested(Report::default()));
    bench.wait(0.5);
    assert!(bench.lab.invitation().is_done);
}

#[test]
fn a_figure_keeps_the_name_and_the_map_and_reopening_or_pasting_it_runs_nothing() {
    let mut bench = watching();
    bench.answer_the_last_question();
    let text = bench.lab.scene().to_toml();
    assert!(text.contains("version = 3") && text.contains("program = \"hit.py\"") && !text.contains("/here"));
    let scene = Scene::from_toml(&text, &mut Reader::default()).unwrap();
    let mut reopened = Bench::new(FirstScreen::Scene(Box::new(Opened::of(scene))));
    assert!(reopened.lab.figure().draw() == bench.lab.figure().draw());
    reopened.edit(Command::Paste(text, Default::default()));
    reopened.tap(Key::Up);
    assert!(bench.has_run_a_program() && !reopened.has_run_a_program());
}

#[test]
fn a_stored_answer_with_a_part_missing_is_refused_by_name() {
    let text = "a = \"point 0 0\"\nb = \"point 1 1\"\nprogram = \"x.py\"\nprogram_verdict = true";
    let message = Scene::from_toml(text, &mut Reader::default()).unwrap_err().english.clone();
    assert!(message.starts_with("line 4") && message.contains("program_pair"), "{message}");
}

#[test]
fn only_a_file_that_exists_in_a_known_language_is_run() {
    let mut bench = Bench::on("your-code");
    bench.open_file("scene.toml", "point 0 0 | point 1 1");
    for (name, cause) in [("missing.py", "no file"), ("scene.toml", "files that can be run")] {
        bench.send(Message::ChooseProgram);
        bench.enter_path(name);
        assert!(bench.trouble().contains(cause) && !bench.has_run_a_program());
    }
}

#[test]
fn a_starter_never_replaces_a_file_without_a_warning() {
    let mut bench = watching();
    bench.send(Message::WriteStarter(crate::scene::CodeLanguage::Python));
    assert!(bench.prompt().unwrap().suggestion.ends_with("rect_circle.py"));
    bench.enter_path("hit");
    assert!(bench.trouble().contains("hit.py exists"));
    assert!(!bench.other_effects.iter().any(|effect| matches!(effect, Effect::WriteStarter(..))));
}

/// Plays 60 ticks with → held. `mover` answers each question, and gives how far A goes along x.
fn walk_with(bench: &mut Bench, mover: fn(&MoveQuestion) -> Number) -> f64 {
    bench.stroke(Key::Right, Stroke::Down, Modifiers::default());
    for _ in 0..60 {
        let asked = bench.other_effects.iter().rev().find_map(|effect| match effect {
            Effect::AskMove(question) => Some(question.clone()),
            _ => None,
        });
        let question = asked.expect("a move was asked for");
        let corner = question.a.corner.moved(Vector::new(mover(&question), Number::ZERO));
        bench.hear(ProgramNews::Moved(question, corner));
        bench.wait(0.05);
    }
    bench.lab.scene().bodies.a().bounds().x.low.to_f64()
}

#[test]
fn a_users_function_moves_the_player_and_a_saved_fix_ends_its_snag() {
    let mut bench = Bench::on("your-code-move");
    bench.files.insert("/here/move.py".into(), Scene::of(bodies("point 0 0 | point 0 0")));
    bench.send(Message::ChooseProgram);
    bench.enter_path("move.py");
    assert!(matches!(
        bench.other_effects[..],
        [.., Effect::WatchProgram(_, Exercise::Move), Effect::AskMove(_)]
    ));
    // A is 36 wide, and the first seam is at x = 160.
    let stops_at_the_seam =
        |question: &MoveQuestion| question.motion.x.min(Number::whole(124) - question.a.corner.x);
    assert_eq!(walk_with(&mut bench, stops_at_the_seam), 124.0);
    assert!(bench.lab.invitation().words.english.starts_with("Snagged! Your function"));

    bench.hear(ProgramNews::Changed);
    bench.wait(0.5);
    assert_eq!(bench.lab.scene().bodies.a().bounds().x.low.to_f64(), 124.0, "nothing moves with no answer");
    assert!(walk_with(&mut bench, |question| question.motion.x) > 300.0);
    assert!(!bench.lab.invitation().words.english.contains("Snagged"));
}
