//! A fault in plain words.

use super::asking::Stop;
use super::classes::{Case, Class, Truth};
use super::tested_function::{Halt, Patience};
use crate::geometry::{Pair, Shape};
use crate::language::{Phrase, phrase};
use crate::overlap::{edges, overlaps};

pub fn describe_wrong(case: &Case, got: bool) -> Phrase {
    let relation = relation(case);
    let wrong = phrase!("It says {got}, but {relation}.", got, relation);
    with_circumstance(wrong, case.class)
}

pub fn describe_mixed(counted: &Pair) -> Phrase {
    phrase!(
        "It says false for these shapes, which only touch, but true for {counted}, which also only touch.",
        counted
    )
}

pub fn describe_stop<Question>(stop: &Stop<Question>) -> Phrase {
    let what = describe_halt(&stop.halt);
    match stop.only_after {
        None => phrase!("On this case, {what}.", what),
        Some(1) => phrase!("After one answer, {what}. Does it read every line?", what),
        Some(count) => phrase!(
            "After {count} answers, {what}. This case was next, but is not the cause by itself.",
            count,
            what
        ),
    }
}

pub fn describe_halt(halt: &Halt) -> Phrase {
    let seconds = Patience::FULL_SECONDS;
    match halt {
        Halt::Crashed(status) => phrase!("the program crashed ({status})", status),
        Halt::Silent => phrase!("the program gave no answer within the limit of {seconds} s", seconds),
        Halt::OutOfTime => phrase!("the trial reached its time limit"),
        Halt::Ended => {
            phrase!(
                "the program ended with too few answers; each line that it reads needs a line with its answer"
            )
        }
    }
}

pub fn with_circumstance(sentence: Phrase, class: Class) -> Phrase {
    let circumstance = match class {
        Class::Ordinary => return sentence,
        Class::ZeroSize => phrase!("A size or length here is zero."),
        Class::NegativeSize => phrase!("A size here is negative, so the rect spans the other way."),
        Class::Close => {
            phrase!("The shapes almost touch, so rounding can decide.")
        }
        Class::Fractions => {
            phrase!("It is right on whole numbers, but loses fractions, as an int or a pygame.Rect does.")
        }
        Class::Huge => {
            phrase!("Numbers this large can lose digits or overflow.")
        }
    };
    phrase!("{sentence} {circumstance}", sentence, circumstance)
}

fn relation(case: &Case) -> Phrase {
    let Pair { a, b, .. } = &case.pair;
    match case.truth {
        Truth::Apart => phrase!("the shapes are apart"),
        Truth::Touching => {
            phrase!("the shapes touch exactly, and on whole numbers it answers that the other way")
        }
        Truth::Overlapping if is_inside(a, b) => {
            phrase!("the first shape lies inside the second")
        }
        Truth::Overlapping if is_inside(b, a) => {
            phrase!("the second shape lies inside the first")
        }
        Truth::Overlapping => phrase!("the shapes overlap"),
    }
}

/// Whether `inner` is completely inside `outer`, without touching its outline.
pub fn is_inside(inner: &Shape, outer: &Shape) -> bool {
    match outer {
        Shape::Rect(_) | Shape::Polygon(_) => {
            overlaps(&Shape::Point(inner.core()[0]), outer)
                && !edges(&outer.core()).any(|edge| overlaps(inner, &Shape::Segment(edge)))
        }
        Shape::Circle(circle) => {
            let space = circle.radius - inner.radius();
            let fits = |&point| circle.centre.to(point).length_squared() < space.squared();
            inner.radius() < circle.radius && inner.core().iter().all(fits)
        }
        _ => false,
    }
}
