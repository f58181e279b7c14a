//! The ways to call a function that suit the count and the names of its parameters.

use std::cmp::Reverse;

use super::caller::Function;
use super::names::Axis::{X, Y};
use super::names::{Meaning, family, kinds_in, meaning};
use crate::lessons::listings::{CodeKind, Exercise};

/// An argument: a field of assets/callers/fields.txt, or a whole shape in one of three forms.
#[derive(Clone, Copy)]
struct Slot {
    /// `a` is the first part of a question, and `b` the last.
    part: char,
    /// `None` for the move.
    kind: Option<CodeKind>,
    field: &'static str,
}

const WALLS: Slot = Slot { part: 'b', kind: None, field: "walls" };

/// The ways to pass one shape. The first two are the usual ones: whole, and as flat numbers.
fn forms(kind: Option<CodeKind>) -> &'static [&'static str] {
    match kind {
        None => &["whole", "dx dy"],
        Some(CodeKind::Point) => &["whole", "x y"],
        Some(CodeKind::Circle) => &["whole", "x y r", "center r", "nested"],
        Some(CodeKind::Rect) => {
            &["whole", "x y w h", "x y right bottom", "cx cy w h", "pos size", "pos w h", "nested"]
        }
        Some(CodeKind::Segment) => &["whole", "x1 y1 x2 y2", "start end", "nested"],
        Some(CodeKind::Capsule) => &["whole", "x1 y1 x2 y2 r", "start end r", "nested"],
        Some(CodeKind::Polygon | CodeKind::Convex) => &["whole", "numbers"],
    }
}

impl Slot {
    fn is_a_shape(self) -> bool {
        ["whole", "nested", "numbers"].contains(&self.field)
    }

    fn takes(self, meaning: Meaning) -> bool {
        let is_of_a_rect = self.kind == Some(CodeKind::Rect);
        match (self.field, meaning) {
            (_, Meaning::Shape(kind)) if self.is_a_shape() => self.kind.map(family) == Some(kind),
            (_, Meaning::LetterR) if self.is_a_shape() => is_of_a_rect,
            ("whole", Meaning::Position) => self.kind == Some(CodeKind::Point),
            ("whole", Meaning::Motion) => self.kind.is_none(),
            ("x" | "x1" | "x2", Meaning::Centre(X)) | ("y" | "y1" | "y2", Meaning::Centre(Y)) => {
                !is_of_a_rect
            }
            ("x" | "x1" | "x2" | "right", Meaning::Coordinate(X))
            | ("y" | "y1" | "y2" | "bottom", Meaning::Coordinate(Y))
            | ("right", Meaning::FarSide(X))
            | ("bottom", Meaning::FarSide(Y))
            | ("cx", Meaning::Centre(X))
            | ("cy", Meaning::Centre(Y))
            | ("w", Meaning::Length(X))
            | ("h", Meaning::Length(Y))
            | ("dx", Meaning::Step(X))
            | ("dy", Meaning::Step(Y))
            | ("r", Meaning::Radius | Meaning::LetterR)
            | ("center" | "pos" | "start" | "end", Meaning::Position | Meaning::Shape(CodeKind::Point))
            | ("size", Meaning::Size)
            | ("walls", Meaning::Walls) => true,
            _ => false,
        }
    }

    fn word(self) -> String {
        if self.field == WALLS.field { self.field.into() } else { format!("{}.{}", self.part, self.field) }
    }
}

struct Layout {
    slots: Vec<Slot>,
    /// Only then may a number go to a parameter whose name says nothing.
    is_usual: bool,
}

fn layouts(exercise: Exercise) -> Vec<Layout> {
    let [a, b] = match exercise {
        Exercise::Overlap(kinds) => kinds.map(Some),
        Exercise::Move => [Some(CodeKind::Rect), None],
    };
    let slots = |part, kind, form: &'static str| {
        Vec::from_iter(form.split(' ').map(|field| Slot { part, kind, field }))
    };
    let mut layouts = Vec::new();
    for (i, form_of_a) in forms(a).iter().enumerate() {
        for (j, form_of_b) in forms(b).iter().enumerate() {
            let (first, second) = (slots('a', a, form_of_a), slots('b', b, form_of_b));
            let is_usual = i == 1 && j == 1 || exercise == Exercise::Move && i <= 1;
            let orders = match exercise {
                Exercise::Move => vec![[first, second, vec![WALLS]].concat()],
                _ if a == b && i != j => Vec::new(),
                _ if a == b => vec![[first, second].concat()],
                _ => vec![[&first[..], &second].concat(), [second, first].concat()],
            };
            layouts.extend(orders.into_iter().map(|slots| Layout { slots, is_usual }));
        }
    }
    layouts
}

impl Layout {
    fn suits(&self, meanings: &[Option<Meaning>]) -> bool {
        self.slots.iter().zip(meanings).all(|(slot, meaning)| match meaning {
            Some(meaning) => slot.takes(*meaning),
            None => {
                self.is_usual
                    || slot.is_a_shape()
                    || ["start", "end", "center", "walls"].contains(&slot.field)
            }
        })
    }

    /// For names such as `x1, y1, x2, y2, r1, r2`: each takes the first slot left that suits it.
    fn reordered(mut self, meanings: &[Option<Meaning>]) -> Option<Vec<Slot>> {
        let mut take = |meaning: Option<Meaning>| {
            let suits = |slot: &Slot| meaning.map_or(slot.is_a_shape(), |meaning| slot.takes(meaning));
            self.slots.iter().position(suits).map(|at| self.slots.remove(at))
        };
        meanings.iter().map(|&meaning| take(meaning)).collect()
    }
}

/// Each is a task for the caller. The likeliest comes first.
pub fn calls(function: &Function, exercise: Exercise) -> Vec<String> {
    let meanings =
        Vec::from_iter(function.parameters.iter().map(|name| meaning(name, exercise == Exercise::Move)));
    let counts = function.required..=meanings.len();
    let (suited, others): (Vec<_>, Vec<_>) = layouts(exercise)
        .into_iter()
        .filter(|layout| counts.contains(&layout.slots.len()))
        .partition(|layout| layout.suits(&meanings));
    let mut found = Vec::from_iter(suited.into_iter().map(|layout| layout.slots));
    // With two different kinds, nothing would say whose x comes first.
    if found.is_empty() && !matches!(exercise, Exercise::Overlap([a, b]) if a != b) {
        found.extend(others.into_iter().filter_map(|layout| {
            let count = layout.slots.len();
            layout.reordered(&meanings[..count])
        }));
    }
    let first_named = kinds_in(function.short_name()).first().copied();
    found.sort_by_key(|slots| Reverse(first_named.is_some() && slots[0].kind.map(family) == first_named));
    let mut calls = Vec::new();
    for slots in found {
        let words = Vec::from_iter(slots.into_iter().map(Slot::word)).join(" ");
        let readings: &[_] = match exercise {
            Exercise::Overlap(_) => &["verdict"],
            _ if words.contains("a.whole") || words.contains("a.pos") => &["corner", "changed"],
            _ => &["corner"],
        };
        calls.extend(readings.iter().map(|reading| format!("{} {reading} {words}", function.name)));
    }
    calls
}

#[cfg(test)]
mod tests {
    use super::*;
    use CodeKind::{Circle, Point, Polygon, Rect, Segment};

    fn likeliest(exercise: Exercise, name: &str, parameters: &str) -> String {
        let function = Function::read(&format!("function {name} | {parameters} | ")).unwrap();
        let call = calls(&function, exercise).into_iter().next().unwrap_or_default();
        call.splitn(3, ' ').nth(2).unwrap_or("none").into()
    }

    #[test]
    fn the_count_and_the_names_of_the_parameters_decide_what_is_passed() {
        for (kinds, parameters, passed) in [
            ([Rect, Rect], "r1 r2", "a.whole b.whole"),
            ([Rect, Rect], "a b margin=", "a.whole b.whole"),
            ([Rect, Rect], "a b c d e f g i", "a.x a.y a.w a.h b.x b.y b.w b.h"),
            (
                [Rect, Rect],
                "ax1 ay1 ax2 ay2 bx1 by1 bx2 by2",
                "a.x a.y a.right a.bottom b.x b.y b.right b.bottom",
            ),
            ([Rect, Rect], "x1 y1 half_w1 half_h1 x2 y2 half_w2 half_h2", "none"),
            ([Rect, Circle], "cx cy r rx ry rw rh", "b.x b.y b.r a.x a.y a.w a.h"),
            ([Rect, Circle], "ball box", "b.whole a.whole"),
            ([Rect, Circle], "center radius rect", "b.center b.r a.whole"),
            ([Rect, Circle], "value low high", "none"),
            ([Circle, Circle], "x1 y1 x2 y2 r1 r2", "a.x a.y b.x b.y a.r b.r"),
            ([Segment, Segment], "p1 p2 q1 q2", "a.start a.end b.start b.end"),
            ([Segment, Segment], "ax ay bx by cx cy dx dy", "a.x1 a.y1 a.x2 a.y2 b.x1 b.y1 b.x2 b.y2"),
            ([Polygon, Point], "mouseX mouseY vs", "b.x b.y a.whole"),
        ] {
            assert_eq!(likeliest(Exercise::Overlap(kinds), "hit", parameters), passed, "{parameters}");
        }
        assert_eq!(likeliest(Exercise::Overlap([Rect, Circle]), "circleHitsRect", "a b"), "b.whole a.whole");
    }

    #[test]
    fn a_mover_may_take_its_arguments_in_any_order_that_their_names_show() {
        for (parameters, passed) in [
            ("x y w h dx dy walls", "a.x a.y a.w a.h b.dx b.dy walls"),
            ("x y vel_x vel_y width height tiles", "a.x a.y b.dx b.dy a.w a.h walls"),
            ("hero platforms vx vy", "a.whole walls b.dx b.dy"),
            ("rect movement tiles", "a.whole b.whole walls"),
            ("player walls", "none"),
        ] {
            assert_eq!(likeliest(Exercise::Move, "move", parameters), passed, "{parameters}");
        }
    }
}
