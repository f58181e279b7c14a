//! Gives each named field its role.

use super::field_names;
use super::given::{Given, Transform};
use super::tree::{Item, Value};
use super::types::Type;
use super::vectors::{self, is_exactly, scalar, vector_for};
use crate::geometry::{Kind, Number};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::form::{Form, Quirk, Role, Unit};
use crate::scene::notation::messages::{cannot_apply, not_a_number, second_shape, unnamed};
use crate::scene::notation::words::{self, is_one_of};

/// Refuses a skew that is not zero, a scale that is not one, and the like.
pub fn check_idle(role: Role, value: &Value, word: &str) -> Result<(), Phrase> {
    fn is_idle(value: &Value, idle: Number) -> bool {
        match value {
            Value::Numeral(text) => is_exactly(text, idle),
            Value::Path(path) => {
                is_one_of(path[path.len() - 1], &["null", "none", "nil", "undefined", "false"])
            }
            Value::Call(_, items) => items.iter().all(|item| is_idle(&item.value, idle)),
            _ => false,
        }
    }
    let idle = if role == Role::Scale { Number::ONE } else { Number::ZERO };
    if is_idle(value, idle) { Ok(()) } else { Err(cannot_apply(word)) }
}

pub fn by_name<'a>(given: &mut Given<'a>, items: &[Item<'a>], form: Option<&Form>) -> Result<(), Phrase> {
    let has = |name| items.iter().any(|item| item.has_label(&[name]));
    // A triangle's corners are numbered, as a segment's ends are.
    let corner = |name| {
        let field = items.iter().find(|item| item.has_label(&[name]))?;
        scalar(&field.value)
    };
    const CORNERS: [&str; 6] = ["x1", "y1", "x2", "y2", "x3", "y3"];
    let corners = CORNERS.into_iter().map(corner).collect::<Option<Vec<_>>>();
    let is_a_triangle = corners.is_some() && !has("x0") && !has("x4");
    if is_a_triangle {
        given.vertices = corners.unwrap_or_default();
    }
    let counts_from_zero = has("x0") || has("p0");
    let has_ends = form.is_some_and(|form| matches!(form.kind, Kind::Segment | Kind::Capsule));
    let is_outlined = form.is_some_and(|form| form.has(Quirk::Outlined));
    let is_a_colour_too = has("g") && has("b");
    // matter.js marks its vertices, and has already moved them to the body's position.
    let mut parts = items.iter().flat_map(|item| item.value.items()).flat_map(|vertex| vertex.value.items());
    let is_in_place = parts.any(|part| part.has_label(&["isinternal"]));
    for field in items.chunk_by(|_, next| next.label.is_none() && !next.follows_a_comma) {
        let (value, tail) = (&field[0].value, &field[1..]);
        let Some(word) = field[0].label.map(|label| label.word) else {
            // A console cuts a long object short.
            if matches!(value, Value::Mark('…' | '.')) {
                given.unknown.push("…".into());
                continue;
            }
            return Err(unnamed(&value.word()));
        };
        let roles = match word.to_lowercase().as_str() {
            _ if is_a_triangle && is_one_of(word, &CORNERS) => continue,
            // Skipping a third corner would turn a triangle into a segment.
            "x3" | "p3" => return Err(cannot_apply(word)),
            "x0" => Some(&[Role::X1][..]),
            "y0" => Some(&[Role::Y1][..]),
            "x1" if counts_from_zero => Some(&[Role::X2][..]),
            "y1" if counts_from_zero => Some(&[Role::Y2][..]),
            "p0" => Some(&[Role::X1, Role::Y1][..]),
            "p1" if counts_from_zero => Some(&[Role::X2, Role::Y2][..]),
            "a" if has_ends => Some(&[Role::X1, Role::Y1][..]),
            "b" if has_ends => Some(&[Role::X2, Role::Y2][..]),
            "r" | "g" | "b" | "a" if is_a_colour_too => Some(&[Role::Style][..]),
            "position" if is_in_place && form.is_none() => Some(&[Role::Style][..]),
            "width" if is_outlined => Some(&[Role::Style][..]),
            "style" if value.items().iter().filter_map(Item::word).any(changes_what_follows) => {
                return Err(cannot_apply("transform"));
            }
            "transform" if form.is_some_and(|form| form.has(Quirk::Svg)) => {
                given.steps =
                    value.items().iter().map(|step| transform(&step.value)).collect::<Result<_, _>>()?;
                continue;
            }
            _ => field_names::roles(word),
        };
        if roles == Some(&[Role::Angle])
            && takes_radians(form, word)
            && let Some(degrees) = vectors::fraction_of_pi(field)
        {
            given.degrees = Some(degrees);
            given.put(Role::Angle, "0", word)?;
            continue;
        }
        if let Some(extra) =
            tail.iter().find(|item| roles != Some(&[Role::Style]) || item.value.holds_a_number())
        {
            let is_a_sum = matches!(extra.value, Value::Mark(_));
            return Err(if is_a_sum {
                not_a_number(&extra.value.word())
            } else {
                unnamed(&extra.value.word())
            });
        }
        match roles {
            Some(roles) => field_value(given, roles, value, word)?,
            // C's `Rect a = {…}, b = {…}`.
            None if field[0].is_assigned()
                && field[0].bracket() == Some('{')
                && value.count_of_numbers() > 2 =>
            {
                return Err(second_shape(word));
            }
            None => unknown_field(given, value, word, form)?,
        }
    }
    Ok(())
}

/// p5's `rectMode(CENTER)`, a canvas's `translate(5, 5)`, or the `transform` of an SVG group.
pub fn changes_what_follows(word: &str) -> bool {
    is_one_of(
        word,
        &[
            "rectmode",
            "ellipsemode",
            "translate",
            "rotate",
            "scale",
            "transform",
            "settransform",
            "container",
        ],
    )
}

fn takes_radians(form: Option<&Form>, word: &str) -> bool {
    match form.and_then(|form| form.turn) {
        Some((Unit::ByName, _)) => !is_one_of(word, &["angle"]),
        turn => matches!(turn, Some((Unit::Radians, _))),
    }
}

fn field_value<'a>(
    given: &mut Given<'a>,
    roles: &[Role],
    value: &Value<'a>,
    word: &'a str,
) -> Result<(), Phrase> {
    match (roles, scalar(value)) {
        ([Role::Style], _) => {
            let text = value.items().first().map_or(value, |first| &first.value).path().last().copied();
            if is_one_of(word, &["name", "id", "label"]) && value.items().len() < 2 {
                given.name = given.name.or(text);
            } else if is_one_of(word, &["type", "kind", "shape"]) {
                given.kind = Type::named(text.as_slice())?.kind.or(given.kind);
                if matches!(value, Value::Call(..)) && value.holds_a_number() {
                    return Err(second_shape(word));
                }
            }
        }
        ([role @ (Role::Zero | Role::Scale)], _) => check_idle(*role, value, word)?,
        ([Role::Vertices], None) => given.vertices = vectors::vertices(value.items())?,
        ([Role::Xs], None) => given.xs = vectors::scalars(value.items())?,
        ([Role::Ys], None) => given.ys = vectors::scalars(value.items())?,
        ([role], Some(numeral)) => given.put(*role, numeral, word)?,
        ([Role::OriginX, _], Some(both)) => {
            given.put(Role::OriginX, both, word)?;
            given.put(Role::OriginY, both, word)?;
        }
        ([x, y], None) => {
            let [first, second] = vector_for(*x, value)?;
            given.put(*x, first, word)?;
            given.put(*y, second, word)?;
        }
        ([_, _], Some(_)) => {
            let word = excerpt(word);
            return Err(phrase!("\"{word}\" needs 2 numbers", word));
        }
        _ => return Err(not_a_number(&format!("{word}: {}", value.word()))),
    }
    Ok(())
}

/// The field is skipped and its name is noted, unless it may turn the shape or it holds a shape.
fn unknown_field<'a>(
    given: &mut Given<'a>,
    value: &Value<'a>,
    word: &str,
    form: Option<&Form>,
) -> Result<(), Phrase> {
    let lower = word.to_lowercase();
    // Tiled marks an oval with `"ellipse": true`.
    if ["angle", "rotat", "skew", "origin", "pivot", "anchor"].iter().any(|part| lower.contains(part))
        && words::kind_of_type(word).is_none()
        || words::is_lacking(word)
    {
        return check_idle(Role::Zero, value, word);
    }
    if lower.contains("scale") {
        return check_idle(Role::Scale, value, word);
    }
    let kind = if matches!(value, Value::Call(..)) { Type::named(value.path())?.kind } else { None };
    // Bevy's `BoundingCircle { center, circle: Circle { radius } }`.
    if let [only] = value.items()
        && kind == Some(Kind::Circle)
        && only.label.is_some()
    {
        return by_name(given, value.items(), form);
    }
    let is_a_size = |item: &Item| {
        let roles = item.label.and_then(|label| field_names::roles(label.word));
        matches!(roles, Some([Role::Width | Role::HalfWidth | Role::Right | Role::Vertices, ..]))
            || item.has_label(&["radius"])
    };
    let names_a_shape = words::kind_of_type(word).or(kind).is_some_and(|kind| kind != Kind::Point);
    if value.holds_a_number()
        && !value.items().is_empty()
        && (names_a_shape || value.items().iter().any(is_a_size))
    {
        return Err(second_shape(word));
    }
    given.unknown.push(word.into());
    Ok(())
}

fn transform<'a>(step: &Value<'a>) -> Result<Transform<'a>, Phrase> {
    Ok(match (words::letters(step.last_word()).as_str(), &vectors::scalars(step.items())?[..]) {
        ("translate", &[x]) => Transform::Translate([x, "0"]),
        ("translate", &[x, y]) => Transform::Translate([x, y]),
        ("rotate", &[degrees]) => Transform::Rotate { degrees, about: ["0"; 2] },
        ("rotate", &[degrees, x, y]) => Transform::Rotate { degrees, about: [x, y] },
        _ => return Err(cannot_apply(&format!("transform: {}", step.word()))),
    })
}
