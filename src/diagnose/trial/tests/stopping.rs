use super::floats::{LE, rects};
use super::subjects::{floats, report_on_batches};
use crate::diagnose::trial::{FaultKind, Halt, Report, Run, Strictness};
use crate::geometry::Pair;
use crate::language::Phrase;
use crate::lessons::listings::CodeKind::Rect;

fn answer(pair: &Pair) -> bool {
    rects(&floats(&pair.a), &floats(&pair.b), LE)
}

fn width(pair: &Pair) -> f64 {
    floats(&pair.a)[2]
}

/// Its answers come out only when `buffer` of them have gathered.
fn halting_at_width(fatal: f64, halt: Halt, buffer: usize) -> Report {
    report_on_batches([Rect, Rect], |pairs| {
        let stop = pairs.iter().position(|pair| width(pair) == fatal);
        let answered = stop.map_or(pairs.len(), |stop| stop / buffer * buffer);
        let answers = pairs[..answered].iter().map(answer).collect();
        Run { answers, halt: stop.map(|_| halt.clone()), words: String::new() }
    })
}

#[test]
fn the_pair_that_stops_a_program_is_found_however_its_answers_are_buffered() {
    for buffer in [1, 100, usize::MAX] {
        for (halt, kind) in
            [(Halt::Crashed(Phrase::default()), FaultKind::Crash), (Halt::Silent, FaultKind::Timeout)]
        {
            let [fault] = &halting_at_width(7.0, halt, buffer).faults[..] else { panic!("not one fault") };
            assert_eq!((fault.kind, width(&fault.pair()), fault.got), (kind, 7.0, None));
        }
    }
}

#[test]
fn a_crash_on_a_zero_size_alone_is_a_warning() {
    let report = halting_at_width(0.0, Halt::Crashed(Phrase::default()), 1);
    assert!(report.passed(Strictness::Lenient));
    assert!(report.faults.iter().any(|fault| fault.kind == FaultKind::Degenerate && fault.got.is_none()));
}

#[test]
fn a_skipped_answer_does_not_make_the_later_ones_look_wrong() {
    let report = report_on_batches([Rect, Rect], |pairs| {
        let answers: Vec<_> = pairs.iter().filter(|pair| width(pair) != 7.0).map(answer).collect();
        Run { halt: (answers.len() < pairs.len()).then_some(Halt::Ended), answers, words: String::new() }
    });
    let [fault] = &report.faults[..] else { panic!("{report:?}") };
    assert_eq!((fault.kind, width(&fault.pair())), (FaultKind::Crash, 7.0));
}

#[test]
fn a_program_that_reads_one_line_is_asked_whether_it_reads_them_all() {
    let report = report_on_batches([Rect, Rect], |pairs| Run {
        answers: vec![answer(&pairs[0])],
        halt: (pairs.len() > 1).then_some(Halt::Ended),
        words: String::new(),
    });
    assert!(report.faults[0].sentence.english.contains("every line"), "{report:?}");
}
