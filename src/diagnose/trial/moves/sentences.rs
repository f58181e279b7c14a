//! A mover's fault in plain words.

use super::judge::Flaw;
use super::question::MoveQuestion;
use crate::geometry::Vec2;
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{coordinates, measure};

pub fn describe_flaw(flaw: Flaw, question: &MoveQuestion, got: Vec2) -> Phrase {
    let Some(corner) = MoveQuestion::corner_in(got) else {
        return phrase!(
            "It answers {x} {y}, which is no place. Does it divide by zero?",
            x = got.x,
            y = got.y
        );
    };
    let (went, at) = (question.a.corner.to(corner), coordinates(corner));
    let what = match flaw {
        Flaw::Inside => phrase!("It leaves A at {at}, inside a wall.", at),
        Flaw::Tunnelled => phrase!("It leaves A at {at}, beyond a wall.", at),
        Flaw::Thrown => {
            let [distance, length] = [went, question.motion].map(|way| measure(way.to_f64().length()));
            phrase!(
                "It throws A to {at}, which is {distance} away, though the move is only {length} long.",
                at,
                distance,
                length
            )
        }
        Flaw::Snag(axis) => phrase!(
            "It leaves A at {at}: along {axis} it goes {went} of {wanted}, though nothing is in the way.",
            at,
            axis = axis.letter(),
            went = went.on(axis),
            wanted = question.motion.on(axis)
        ),
        Flaw::Fractions => phrase!("It leaves A at {at}, as if it had cut or rounded the fractions.", at),
    };
    let sound = phrase!("{what} A slide ends at {end}.", what, end = coordinates(question.end_of_a_slide()));
    if question.is_fast() {
        phrase!("{sound} The move is longer than A or a wall is thick.", sound)
    } else {
        sound
    }
}
