//! What a function's name and parameters say about its job.

use super::caller::Function;
use super::names::words;
use crate::lessons::listings::Exercise;

/// A function whose name starts with one of these neither answers nor moves anything.
const SHOWING: [&str; 9] = ["draw", "render", "paint", "show", "print", "log", "debug", "demo", "assert"];
/// These run a game.
const RUNNING: [&str; 8] = ["update", "main", "run", "loop", "tick", "animate", "play", "on"];
/// These act on a collision.
const MOVING: [&str; 8] = ["move", "slide", "step", "resolve", "handle", "bounce", "push", "separate"];
/// The starts of words such as `collides`, `collision` and `overlapping`.
const MEETING: [&str; 7] = ["colli", "overlap", "intersect", "hit", "touch", "contain", "inside"];

/// `suits` says whether its parameters suit the exercise.
pub fn has_another_job(function: &Function, exercise: Exercise, suits: bool) -> bool {
    let name = words(function.short_name());
    let starts_with = |verbs: &[&str]| name.first().is_some_and(|word| verbs.contains(&word.as_str()));
    let runs_a_game = starts_with(&RUNNING) || name.last().is_some_and(|word| word == "loop");
    let takes_nothing = function.parameters.iter().all(|name| name == "self" || name == "this");
    let checks_an_answer = function.parameters.iter().any(|name| name == "expected");
    takes_nothing
        || checks_an_answer
        || starts_with(&SHOWING)
        || match exercise {
            Exercise::Overlap(_) => runs_a_game || starts_with(&MOVING),
            // `update(player, dx, dy, walls)` may well be the move.
            Exercise::Move => runs_a_game && !suits,
        }
}

pub fn is_named_as_an_answer(function: &Function, exercise: Exercise) -> bool {
    let stems: &[_] = if exercise == Exercise::Move { &MOVING } else { &MEETING };
    words(function.short_name()).iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::listings::CodeKind::Rect;

    #[test]
    fn only_a_clear_sign_shows_another_job() {
        let pair = Exercise::Overlap([Rect, Rect]);
        for (exercise, function, suits, expected) in [
            (pair, "collides | a b", true, false),
            (pair, "f | a b", true, false),
            (pair, "testCollision | a b", true, false),
            (pair, "can_move | a b", true, false),
            (pair, "collides | a b margin", false, false),
            (pair, "update | a b", true, true),
            (pair, "Player.drawHitbox | this screen", true, true),
            (pair, "handle_collision | a b", true, true),
            (pair, "gameLoop | time", false, true),
            (pair, "Tests.test_apart | self", false, true),
            (pair, "check | a b expected", false, true),
            (Exercise::Move, "update | player dx dy walls", true, false),
            (Exercise::Move, "move | player walls", false, false),
            (Exercise::Move, "update | dt", false, true),
            (Exercise::Move, "draw | player dx dy walls", true, true),
        ] {
            let read = Function::read(&format!("function {function} | ")).unwrap();
            assert_eq!(has_another_job(&read, exercise, suits), expected, "{function}");
        }
    }
}
