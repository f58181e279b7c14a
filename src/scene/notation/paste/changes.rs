//! Statements about a shape that has been made. One that moves or turns it is applied or refused.

use super::field_names::roles;
use super::labels::field_set_by;
use super::named::check_idle;
use super::shape::Stated;
use super::tree::{Item, Value};
use super::types::Type;
use super::vectors::{scalar, vector};
use crate::geometry::{Axis, Vector};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::digits;
use crate::scene::notation::form::Role;
use crate::scene::notation::messages::part_of_a_shape;
use crate::scene::notation::words::{self, is_one_of};

/// Whether a function or a method of this name leaves the shapes that it is given as they are.
pub fn only_reads(path: &[&str]) -> bool {
    const PARTS: &str = "collide collis overlap intersects hasintersection rectintersection intersectrect inrect contains print draw render graphics \
        blit tostring assert check existing";
    const WHOLE: [&str; 12] =
        ["add", "addbody", "append", "push", "log", "dbg", "str", "some", "ok", "if", "while", "hittest"];
    let has = |word: &&str| PARTS.split(' ').any(|part| words::letters(word).contains(part));
    let last = path.last().copied().unwrap_or_default();
    path.iter().any(has)
        || is_one_of(last, &WHOLE)
        || ["test", "intersect"].iter().any(|start| words::letters(last).starts_with(start))
            && path.len() != 1
}

pub fn draws(path: &[&str]) -> bool {
    path.iter().any(|word| words::draws(word))
}

/// What a statement does to a shape.
struct Change<'t, 'a> {
    /// The rest of the path after the shape's variable, or the function that the shape is given to.
    member: &'t [&'a str],
    /// `=`, the first sign of `+=`, or `(` for a call.
    sign: char,
    values: &'t [Item<'a>],
}

/// If a statement about a known shape starts here, applies it and returns the count of its items.
pub fn apply<'a>(
    from: &[Item<'a>],
    found: &mut [Stated<'a>],
    has_branched: bool,
) -> Result<Option<usize>, Phrase> {
    let item = &from[0];
    if found.iter().all(|stated| stated.variable.is_empty()) {
        return Ok(None);
    }
    let (target, path) = (item.target(), item.value.path());
    let owner = |path: &[&str]| {
        found.iter().rposition(|stated| !stated.variable.is_empty() && path.starts_with(&stated.variable))
    };
    let member_of = |index: usize, path: &[&'a str]| path[found[index].variable.len()..].to_vec();
    let statement = || &from[..1 + from[1..].iter().take_while(|next| !next.starts_a_statement).count()];
    let assigned = owner(&target).filter(|_| item.is_assigned());
    let arguments = item.value.items();
    let (index, member, sign, values) = match (&item.value, &from[1..]) {
        _ if let Some(index) = assigned.filter(|&index| target != found[index].variable) => {
            (index, member_of(index, &target), '=', statement())
        }
        (
            Value::Path(_),
            [
                Item { value: Value::Mark(sign @ ('+' | '-' | '*' | '/')), .. },
                Item { value: Value::Mark('=' | '+' | '-'), .. },
                ..,
            ],
        ) if let Some(index) = owner(path) => {
            (index, member_of(index, path), *sign, statement().get(3..).unwrap_or_default())
        }
        (Value::Call(..), _)
            if let Some(index) = owner(path).filter(|&index| path != found[index].variable) =>
        {
            let member = member_of(index, path);
            // A vector's `add` and Android's `intersect` change their owner.
            let name = words::letters(item.value.last_word());
            let asks = only_reads(&member) && name != "add"
                || ["get", "is", "has"].iter().any(|start| name.starts_with(start));
            if asks && assigned.is_none() {
                return Ok(arguments.iter().all(|item| item.value.count_of_numbers() < 3).then_some(1));
            }
            // pygame's `move` gives a new rect, so it counts only when that is assigned back.
            let is_a_move = if assigned == Some(index) {
                name == "move"
            } else {
                name == "moveip" && item.label.is_none()
            };
            let is_alone = statement().len() == 1 && (is_a_move || item.label.is_none() && name != "move");
            (
                index,
                if is_a_move { vec!["move_ip"] } else { member },
                if is_alone { '(' } else { '?' },
                arguments,
            )
        }
        (Value::Call(..), _)
            if let Some(index) =
                arguments.iter().filter(|item| matches!(item.value, Value::Path(_))).find_map(|item| {
                    owner(item.value.path()).filter(|&index| item.value.path() == found[index].variable)
                }) =>
        {
            let makes_a_shape =
                Type::named(path).is_ok_and(|named| named.kind.is_some()) && !only_reads(path);
            if path.is_empty() || makes_a_shape {
                return Ok(None);
            }
            let has_a_number = arguments.iter().any(|item| scalar(&item.value).is_some());
            let names_a_circle = words::letters(item.value.last_word()).contains("circle");
            if found[index].is_a_point() && (has_a_number || names_a_circle && draws(path)) {
                return Err(part_of_a_shape(item.value.last_word()));
            }
            let turns_it = Type::named(path)
                .is_ok_and(|named| named.form.is_some_and(|form| form.takes.contains(&Role::Angle)));
            if only_reads(path) && assigned.is_none() && !turns_it {
                let holds_another = arguments.iter().any(|item| {
                    item.value.count_of_numbers() > 3
                        || !item.value.path().is_empty() && item.value.count_of_numbers() > 2
                });
                return Ok((!holds_another || draws(path)).then_some(1));
            }
            // matter.js's `Body.setAngle(wall, 0.5)`.
            let is_first = arguments[0].value.path() == found[index].variable && assigned.is_none();
            (index, vec![item.value.last_word()], if is_first { '(' } else { '?' }, &arguments[1..])
        }
        (Value::Path(_), _)
            if let Some(index) = assigned.filter(|_| words::kind(item.value.last_word()).is_none()) =>
        {
            (index, Vec::new(), '?', &[][..])
        }
        _ => return Ok(None),
    };
    let change = Change { member: &member, sign, values };
    let spelt = || {
        excerpt(&if sign == '=' || member.is_empty() && item.label.is_some() {
            target.join(".")
        } else {
            path.join(".")
        })
    };
    if !change.can_matter()? {
        return Ok(Some(if sign == '(' { 1 } else { statement().len() }));
    }
    if has_branched {
        return Err(phrase!(
            "\"{statement}\" changes a shape, but may not run; paste the shape as it is at that moment",
            statement = spelt()
        ));
    }
    if !change.apply_to(&mut found[index], item)? {
        return Err(phrase!(
            "\"{statement}\" changes a shape, and cannot be applied here; put the change in the shape's own numbers",
            statement = spelt()
        ));
    }
    Ok(Some(statement().len()))
}

impl<'a> Change<'_, 'a> {
    fn field(&self) -> &'a str {
        self.member.first().map_or("", |&word| if self.sign == '(' { field_set_by(word) } else { word })
    }

    /// Whether it can change the shape. A colour, a velocity, or a scale that is set to one cannot.
    fn can_matter(&self) -> Result<bool, Phrase> {
        let is_set = self.sign == '='
            || self.sign == '(' && self.member.first().is_some_and(|&word| word != self.field());
        let is_idle = |role| self.values.iter().all(|item| check_idle(role, &item.value, "").is_ok());
        Ok(match roles(self.field()) {
            Some([Role::Style]) => false,
            Some(&[Role::Scale]) if is_set => !is_idle(Role::Scale),
            _ => true,
        })
    }

    /// Returns whether it could be applied.
    fn apply_to(&self, stated: &mut Stated<'a>, item: &Item<'a>) -> Result<bool, Phrase> {
        let number = digits::read_rounded;
        let is_a_setter = self.sign == '(' && self.member != [self.field()];
        match (self.member, self.sign, roles(self.field()), self.values) {
            (["move_ip"], '(', _, values) => {
                let whole =
                    if let [only] = values { only.value.clone() } else { Value::group(values.to_vec()) };
                let Ok([x, y]) = vector(&whole) else { return Ok(false) };
                Ok(stated.shift_by(Vector::new(number(x)?, number(y)?)))
            }
            ([_], '+' | '-', Some(&[axis @ (Role::X | Role::Y)]), [by])
                if let Some(by) = scalar(&by.value) =>
            {
                let by = if self.sign == '+' { number(by)? } else { -number(by)? };
                Ok(stated.shift_by(Vector::along(if axis == Role::X { Axis::X } else { Axis::Y }, by)))
            }
            ([_], _, Some([Role::Angle | Role::OriginX | Role::OriginY, ..]), values)
                if is_a_setter || self.sign == '=' && stated.turns_by_assignment() =>
            {
                let values =
                    Vec::from_iter(values.iter().map(|value| value.called(None, value.value.clone())));
                stated.add_field(Item {
                    follows_a_comma: true,
                    ..item.called(Some(self.field()), Value::group(values))
                })?;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
