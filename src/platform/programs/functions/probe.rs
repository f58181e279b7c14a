//! Tries a call on two easy questions, to see whether the function understands what it is given.

use std::sync::atomic::AtomicBool;

use super::caller::Caller;
use crate::diagnose::trial::{MoveQuestion, Question};
use crate::geometry::{Pair, Vec2};
use crate::language::{Phrase, phrase};
use crate::lessons::listings::{CodeKind, Exercise};
use crate::platform::programs::conversation::{FULL_PATIENCE, Limits, converse};
use crate::platform::programs::launch::Launch;

/// A move in the open, and a landing.
const MOVES: [&str; 2] = [
    "rect 100 200 20 30 | rect 0 400 500 40 | move 3 4",
    "rect 100 368 20 30 | rect 0 400 500 40 | move 0 5",
];
const START: Vec2 = Vec2::new(100.0, 200.0);
const STEP: Vec2 = Vec2::new(3.0, 4.0);

#[derive(Clone, Debug, PartialEq)]
pub enum Probed {
    Right,
    /// It answers wrongly, or too slowly. The trial will say more.
    Doubtful,
    /// It runs, but gives no answer of the kind that is needed.
    OtherJob(Phrase),
    Fails(Phrase),
}

/// Shapes that overlap, and then shapes that are far apart.
fn questions(exercise: Exercise) -> [String; 2] {
    let Exercise::Overlap([a, b]) = exercise else { return MOVES.map(String::from) };
    // Each of these covers the point 120 230. The second of a pair crosses the first.
    let shape = |kind, is_second: bool, shift: i32| {
        let numbers: &[i32] = match (kind, is_second) {
            (CodeKind::Point, _) => &[120, 230],
            (CodeKind::Segment | CodeKind::Capsule, false) => &[80, 210, 160, 250],
            (CodeKind::Segment | CodeKind::Capsule, true) => &[100, 270, 140, 190],
            (CodeKind::Circle, false) => &[118, 227],
            (CodeKind::Circle, true) => &[124, 233],
            (CodeKind::Rect, false) => &[100, 215],
            (CodeKind::Rect, true) => &[110, 220],
            (CodeKind::Polygon | CodeKind::Convex, false) => &[100, 210, 150, 220, 115, 260],
            (CodeKind::Polygon | CodeKind::Convex, true) => &[105, 205, 155, 225, 110, 255],
        };
        let size = match kind {
            CodeKind::Circle | CodeKind::Capsule => " 15",
            CodeKind::Rect => " 40 30",
            _ => "",
        };
        let numbers = String::from_iter(numbers.iter().map(|number| format!(" {}", number + shift)));
        format!("{}{numbers}{size}", kind.shape_kind().keyword())
    };
    [0, 500].map(|shift| format!("{} | {}", shape(a, false, 0), shape(b, true, shift)))
}

/// One for each call.
pub fn probe(
    caller: &Caller,
    calls: &[String],
    exercise: Exercise,
    stop: &AtomicBool,
) -> Result<Vec<Probed>, Phrase> {
    let lines =
        calls.iter().flat_map(|call| questions(exercise).map(|question| format!("{call}: {question}")));
    let heard = caller.ask("probe", &Vec::from_iter(lines), stop)?;
    let mut replies = heard.answers.as_chunks().0.iter();
    Ok(calls.iter().map(|_| replies.next().map_or(Probed::Doubtful, |both| judge(both, exercise))).collect())
}

fn judge(replies: &[String; 2], exercise: Exercise) -> Probed {
    let lack = replies.iter().find_map(|reply| Some(reply.split_once("lacks ")?.1));
    let [first, second] =
        replies.each_ref().map(|reply| reply.split("lacks ").next().unwrap_or_default().trim());
    let corner = MoveQuestion::answer_in(first);
    let is_at = |place: Vec2| corner.is_some_and(|corner| (corner - place).length() < 0.5);
    let is_right = match exercise {
        Exercise::Move => is_at(START + STEP) && !second.is_empty(),
        Exercise::Overlap(_) => {
            ["true", "something"].contains(&first) && ["false", "nothing"].contains(&second)
        }
    };
    let error = first.strip_prefix("error ").filter(|_| second.starts_with("error "));
    match (lack.or(error), exercise) {
        _ if is_right => Probed::Right,
        (Some(cause), _) => Probed::Fails(Phrase::verbatim(cause.to_owned())),
        (None, Exercise::Move) if first == "nothing" || is_at(START) || is_at(STEP) => {
            Probed::OtherJob(phrase!("it neither returns the new corner nor moves the player"))
        }
        (None, Exercise::Overlap(_)) if first == second && ["nothing", "something"].contains(&first) => {
            Probed::OtherJob(phrase!("it does not return true or false"))
        }
        _ => Probed::Doubtful,
    }
}

/// Whether the file has a loop after all, perhaps in a module that it imports.
pub fn answers_by_itself(program: &Launch, exercise: Exercise, stop: &AtomicBool) -> bool {
    let answer_in = |line: &str| {
        (Pair::answer_in(line).is_some() || MoveQuestion::answer_in(line).is_some()).then_some(())
    };
    // A demo prints the same whatever it is asked.
    [1, 2].into_iter().all(|count| {
        converse(program, &questions(exercise)[..count], answer_in, Limits::patience(FULL_PATIENCE), stop)
            .is_ok_and(|heard| heard.answers.len() == count)
    })
}
