//! Gives each argument and field of a call its role.

use super::field_names;
use super::form::{Form, Role};
use super::given::{Given, Step};
use super::messages::{cannot_apply, not_a_number, second_shape};
use super::subject::Type;
use super::tree::{Item, Value};
use super::vectors::{self, is_exactly, scalar, vector};
use super::words::{self, is_one_of};
use crate::geometry::{Kind, Number};
use crate::language::{Phrase, excerpt, phrase};

/// Arguments by their position first, and then fields by their names.
pub fn read<'a>(items: &[Item<'a>], form: Option<&Form>) -> Result<Given<'a>, Phrase> {
    let mut given = Given::default();
    let (positional, named) = items.split_at(items.iter().take_while(|item| item.label.is_none()).count());
    match (form, positional) {
        (_, []) => {}
        (Some(form), _) => by_position(&mut given, positional, form, !named.is_empty())?,
        (None, [first, ..]) => return Err(unnamed(&first.value)),
    }
    by_name(&mut given, named, form)?;
    Ok(given)
}

fn unnamed(value: &Value) -> Phrase {
    let word = excerpt(&value.word());
    phrase!("{word} has no field name", "{word} 没有字段名")
}

fn starts_a_vector(role: Role) -> bool {
    use Role::*;
    matches!(role, X | CentreX | Width | HalfWidth | Left | Right | X1 | X2 | OriginX)
}

fn by_position<'a>(
    given: &mut Given<'a>,
    mut items: &[Item<'a>],
    form: &Form,
    has_fields: bool,
) -> Result<(), Phrase> {
    let all = [form.takes, form.further].concat();
    let mut roles = &all[..];
    while let [item, rest @ ..] = items {
        let value = &item.value;
        let (mut roles_used, mut rest) = (1, rest);
        match (roles, scalar(value)) {
            // What follows a mark is more of the same argument, as in `"#" + shade`.
            (_, _) if matches!(value, Value::Mark(_)) && roles.first() != Some(&Role::Style) => {
                return Err(not_a_number(&value.word()));
            }
            ([], _) if value.holds_a_number() && !is_a_colour(value) => {
                let word = excerpt(&value.word());
                return Err(phrase!("\"{word}\" is one argument too many", "“{word}”是多余的参数"));
            }
            ([], _) => {
                given.unknown.extend((!is_a_colour(value)).then(|| value.word()));
                roles_used = 0;
            }
            ([Role::Style, ..], _) => {
                rest = &rest[rest.iter().take_while(|item| !item.follows_a_comma).count()..]
            }
            ([Role::Options, ..], _) if matches!(value, Value::Path(_)) => given.unknown.push(value.word()),
            ([Role::Options, ..], None) => by_name(given, value.items(), Some(form))?,
            ([role @ (Role::Zero | Role::Scale | Role::Options), ..], _) => {
                check_idle(*role, value, &value.word())?
            }
            ([Role::Xs, ..], None) => given.xs = vectors::scalars(std::slice::from_ref(item))?,
            ([Role::Ys, ..], None) => given.ys = vectors::scalars(std::slice::from_ref(item))?,
            ([role @ (Role::Vertices | Role::Triangle), ..], first) => {
                let is_one_list = first.is_none() && vector(value).is_err() && !form.further.is_empty();
                let count = match role {
                    Role::Triangle => items.len().min(if first.is_some() { 6 } else { 3 }),
                    _ if is_one_list => 1,
                    _ => items.len(),
                };
                (given.vertices, rest) = (vectors::vertices(&items[..count])?, &items[count..]);
            }
            // Qt prints a size as `100x50`.
            ([Role::Width, Role::Height, ..], Some(size))
                if size.contains('x') && !size.starts_with("0x") && !size.ends_with("px") =>
            {
                let (width, height) = size.split_once('x').unwrap_or_default();
                given.put(Role::Width, width, width)?;
                given.put(Role::Height, height, height)?;
                roles_used = 2;
            }
            ([role, ..], Some(numeral)) => given.put(*role, numeral, numeral)?,
            // A whole rect as one argument.
            ([Role::X, Role::Y, Role::Width, Role::Height, ..], None) if is_a_whole_rect(value)? => {
                let inner = Form::new("", "", Kind::Rect, &[Role::X, Role::Y, Role::Width, Role::Height]);
                given.entries.extend(read(value.items(), Some(&inner))?.entries);
                roles_used = 4;
            }
            // C's `(Vector2){ … }`.
            (_, None) if is_a_cast(value, rest) => roles_used = 0,
            ([x, y, ..], None)
                if starts_a_vector(*x) && !matches!(value, Value::Path(path) if path.len() == 1) =>
            {
                let [first, second] = vector(value)?;
                given.put(*x, first, first)?;
                given.put(*y, second, second)?;
                roles_used = 2;
            }
            _ => return Err(not_a_number(&value.word())),
        }
        (items, roles) = (rest, &roles[roles_used..]);
    }
    if roles.len() > form.further.len() && !has_fields {
        let (needed, found) = (form.takes.len(), all.len() - roles.len());
        return Err(phrase!(
            "it needs {needed} values, not {found}",
            "需要 {needed} 个值，而不是 {found} 个"
        ));
    }
    Ok(())
}

fn is_a_cast(value: &Value, rest: &[Item]) -> bool {
    matches!(value.items(), [Item { value: Value::Path(_), .. }])
        && rest.first().is_some_and(|next| !next.follows_a_comma)
}

fn is_a_whole_rect(value: &Value) -> Result<bool, Phrase> {
    let of_type = Type::of(value.path())?;
    let is_corner_and_size = of_type.forms.iter().all(|form| form.takes[0] == Role::X);
    let has_four =
        value.items().len() == 4 || value.items().first().is_some_and(|first| first.value.items().len() == 2);
    Ok(has_four && (value.path().is_empty() || of_type.kind == Some(Kind::Rect) && is_corner_and_size))
}

fn is_a_colour(value: &Value) -> bool {
    let is_a_colours_word = |word: &&str| {
        is_one_of(
            word,
            &[
                "color", "colors", "colour", "color32", "rgb", "rgba", "red", "green", "blue", "white",
                "black",
            ],
        )
    };
    value.path().iter().any(is_a_colours_word)
}

/// Refuses a skew that is not zero, a scale that is not one, and the like.
fn check_idle(role: Role, value: &Value, word: &str) -> Result<(), Phrase> {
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

fn by_name<'a>(given: &mut Given<'a>, items: &[Item<'a>], form: Option<&Form>) -> Result<(), Phrase> {
    let has = |name| items.iter().any(|item| item.label.is_some_and(|label| is_one_of(label.word, &[name])));
    // A triangle's corners are numbered, as a segment's ends are.
    let corner = |name| {
        let field = items.iter().find(|item| item.label.is_some_and(|label| label.word == name))?;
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
    // pygame's drawing functions call a line's thickness its width.
    let is_drawn = form.is_some_and(|form| form.takes[0] == Role::Style);
    let is_a_colour_too = has("g") && has("b");
    // matter.js marks its vertices, and has already moved them to the body's position.
    let mut parts = items.iter().flat_map(|item| item.value.items()).flat_map(|vertex| vertex.value.items());
    let is_in_place = parts.any(|part| part.label.is_some_and(|label| label.word == "isInternal"));
    for field in items.chunk_by(|_, next| next.label.is_none() && !next.follows_a_comma) {
        let (value, tail) = (&field[0].value, &field[1..]);
        let Some(word) = field[0].label.map(|label| label.word) else {
            // A console cuts a long object short.
            if matches!(value, Value::Mark('…' | '.')) {
                given.unknown.push("…".into());
                continue;
            }
            return Err(unnamed(value));
        };
        let roles = match word.to_lowercase().as_str() {
            _ if is_a_triangle && CORNERS.contains(&word) => continue,
            // Passing over a further corner would leave a segment.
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
            "width" if is_drawn => Some(&[Role::Style][..]),
            "transform" if form.is_some_and(|form| form.library == "SVG") => {
                given.steps =
                    value.items().iter().map(|step| transform(&step.value)).collect::<Result<_, _>>()?;
                continue;
            }
            _ => field_names::roles(word),
        };
        if let Some(extra) =
            tail.iter().find(|item| roles != Some(&[Role::Style]) || item.value.holds_a_number())
        {
            let is_a_sum = matches!(extra.value, Value::Mark(_));
            return Err(if is_a_sum { not_a_number(&extra.value.word()) } else { unnamed(&extra.value) });
        }
        match roles {
            Some(roles) => field_value(given, roles, value, word)?,
            None => unknown_field(given, value, word, form)?,
        }
    }
    Ok(())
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
                given.kind = Type::of(text.as_slice())?.kind.or(given.kind);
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
            let [first, second] = vector(value)?;
            given.put(*x, first, word)?;
            given.put(*y, second, word)?;
        }
        ([_, _], Some(_)) => {
            let word = excerpt(word);
            return Err(phrase!("\"{word}\" needs 2 numbers", "“{word}”需要 2 个数"));
        }
        _ => return Err(not_a_number(&format!("{word}: {}", value.word()))),
    }
    Ok(())
}

/// Passed over by name, unless it may turn the shape or holds one.
fn unknown_field<'a>(
    given: &mut Given<'a>,
    value: &Value<'a>,
    word: &str,
    form: Option<&Form>,
) -> Result<(), Phrase> {
    let lower = word.to_lowercase();
    if ["angle", "rotat", "skew", "origin", "pivot", "anchor"].iter().any(|part| lower.contains(part)) {
        return check_idle(Role::Zero, value, word);
    }
    if lower.contains("scale") {
        return check_idle(Role::Scale, value, word);
    }
    let kind = if matches!(value, Value::Call(..)) { Type::of(value.path())?.kind } else { None };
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
            || item.label.is_some_and(|label| is_one_of(label.word, &["radius"]))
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

fn transform<'a>(step: &Value<'a>) -> Result<Step<'a>, Phrase> {
    Ok(match (step.path(), &vectors::scalars(step.items())?[..]) {
        (["translate"], &[x]) => Step::Translate([x, "0"]),
        (["translate"], &[x, y]) => Step::Translate([x, y]),
        (["rotate"], &[degrees]) => Step::Rotate { degrees, about: ["0"; 2] },
        (["rotate"], &[degrees, x, y]) => Step::Rotate { degrees, about: [x, y] },
        _ => return Err(cannot_apply(&format!("transform: {}", step.word()))),
    })
}
