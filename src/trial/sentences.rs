//! A fault in plain words.

use super::asking::Stop;
use super::standing::{Case, Class, Truth};
use super::subject::{Halt, Patience};
use crate::geometry::{Pair, Shape};
use crate::language::{Phrase, phrase};
use crate::overlap::{edges, overlaps};

pub fn describe_wrong(case: &Case, got: bool) -> Phrase {
    let relation = relation(case);
    let wrong = phrase!("It says {got}, but {relation}.", "它回答 {got}，但{relation}。", relation);
    with_circumstance(wrong, case.class)
}

pub fn describe_mixed(counted: &Pair) -> Phrase {
    phrase!(
        "It says false for these shapes, which only touch, but true for {counted}, which also only touch.",
        "这两个图形只是接触，它回答 false；{counted} 也只是接触，它却回答 true。"
    )
}

pub fn describe_stop(stop: &Stop) -> Phrase {
    let what = describe_halt(&stop.halt);
    let sentence = match stop.only_after {
        None => phrase!("On this pair, {what}.", "遇到这个图形对时，{what}。", what),
        Some(1) => phrase!(
            "After one answer, {what}. Does it read every line?",
            "给出一个回答之后，{what}。它读了每一行吗？",
            what
        ),
        Some(count) => phrase!(
            "After {count} answers, {what}. This pair was next, but is not the cause by itself.",
            "给出 {count} 个回答之后，{what}。下一个是这个图形对，但它本身不是原因。",
            what
        ),
    };
    with_circumstance(sentence, stop.case.class)
}

pub fn describe_halt(halt: &Halt) -> Phrase {
    let seconds = Patience::FULL_SECONDS;
    match halt {
        Halt::Crashed(status) => phrase!("the program crashed ({status})", "程序崩溃了（{status}）", status),
        Halt::Silent => phrase!(
            "the program gave no answer within the limit of {seconds} s",
            "程序在 {seconds} 秒的时限内没有回答"
        ),
        Halt::Ended => Phrase::fixed(
            "the program ended with too few answers; each pair needs a line with true or false",
            "程序结束了，但回答太少；每个图形对都需要一行 true 或 false",
        ),
    }
}

fn with_circumstance(sentence: Phrase, class: Class) -> Phrase {
    let circumstance = match class {
        Class::Ordinary => return sentence,
        Class::ZeroSize => Phrase::fixed("A size or length here is zero.", "这里有一个尺寸或长度为零。"),
        Class::NegativeSize => Phrase::fixed(
            "A size here is negative, so the rect spans the other way.",
            "这里有一个尺寸是负数，矩形朝反方向延伸。",
        ),
        Class::Close => {
            Phrase::fixed("So near to touching, rounding can decide.", "如此接近接触时，舍入误差会左右结果。")
        }
        Class::Huge => {
            Phrase::fixed("Numbers this large can lose digits or overflow.", "这么大的数可能丢失精度或溢出。")
        }
    };
    phrase!("{sentence} {circumstance}", "{sentence}{circumstance}", sentence, circumstance)
}

fn relation(case: &Case) -> Phrase {
    let Pair { a, b, .. } = &case.pair;
    match case.truth {
        Truth::Apart => Phrase::fixed("the shapes are apart", "两个图形是分开的"),
        Truth::Touching => Phrase::fixed(
            "the shapes touch exactly, and on whole numbers it answers that the other way",
            "两个图形恰好接触，而在整数上它对接触的回答相反",
        ),
        Truth::Overlapping if is_inside(a, b) => {
            Phrase::fixed("the first shape lies inside the second", "第一个图形在第二个里面")
        }
        Truth::Overlapping if is_inside(b, a) => {
            Phrase::fixed("the second shape lies inside the first", "第二个图形在第一个里面")
        }
        Truth::Overlapping => Phrase::fixed("the shapes overlap", "两个图形是重叠的"),
    }
}

/// Wholly, and clear of the outline.
pub fn is_inside(inner: &Shape, outer: &Shape) -> bool {
    match outer {
        Shape::Rect(_) | Shape::Polygon(_) => {
            overlaps(&Shape::Point(inner.core()[0]), outer)
                && !edges(&outer.core()).any(|edge| overlaps(inner, &Shape::Segment(edge)))
        }
        Shape::Circle(circle) => {
            let room = circle.radius - inner.radius();
            let fits = |&point| circle.centre.to(point).length_squared() < room.squared();
            inner.radius() < circle.radius && inner.core().iter().all(fits)
        }
        _ => false,
    }
}
