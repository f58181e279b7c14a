//! A shape goes on to the end of its statement, or to the words that lead up to the next shape.

use super::field_names::{is_geometric, roles};
use super::head::{Head, Spelling, head_at, numbers_needed};
use super::labels::is_chained;
use super::tree::{Item, Value};
use crate::geometry::Kind;
use crate::language::{Phrase, phrase};
use crate::scene::notation::conventions::{Conventions, Meaning};
use crate::scene::notation::form::Role;
use crate::scene::notation::words::{self, is_one_of};

/// This many labels are enough to see that the next shape repeats them.
const LABELS_KEPT: usize = 64;
/// The largest polygon has 2,000 numbers.
pub const MOST_ITEMS: usize = 10_000;

/// What is known of a shape as its items go by.
struct SoFar<'h, 'a> {
    head: &'h Head<'a>,
    has_brackets: bool,
    numbers: usize,
    labels: Vec<&'a str>,
    /// The first word after a complete shape, such as `vs`.
    lead_up: Option<usize>,
}

/// The index of the first item after the shape whose head ends at `start`.
pub fn end_of_shape<'a>(
    items: &[Item<'a>],
    start: usize,
    head: &Head<'a>,
    conventions: Conventions,
) -> Result<usize, Phrase> {
    let has_brackets = matches!(head.spelling, Spelling::Call | Spelling::List);
    let mut shape = SoFar { head, has_brackets, numbers: 0, labels: Vec::new(), lead_up: None };
    head.inside.iter().for_each(|item| shape.add(item));
    for (index, item) in items.iter().enumerate().skip(start) {
        let is_a_time = items.get(index + 1).is_some_and(|next| next.value == Value::Mark(':'));
        let is_a_vertex = head.of_type.kind == Some(Kind::Polygon)
            && item.label.is_none()
            && items[index - 1].value.count_of_numbers() <= 2
            && item.value.holds_a_number();
        if item.starts_a_statement
            && !is_chained(&items[index..])
            && (is_a_time && item.label.is_none() || !shape.goes_on_in_a_new_statement(item, is_a_vertex))
        {
            return Ok(index);
        }
        let is_a_method = index > start && is_chained(&items[index - 1..]);
        let next = head_at(items, index, conventions)?.filter(|_| !is_a_method);
        if next.is_some_and(|next| !shape.includes(&next, item, is_a_vertex)) {
            let follows_a_mark =
                index > start && !item.starts_a_statement && matches!(items[index - 1].value, Value::Mark(_));
            return Ok(shape.lead_up.unwrap_or(index - usize::from(follows_a_mark)));
        }
        if shape.is_complete() && (is_a_time || !is_a_method && is_only_words(item)) {
            shape.lead_up.get_or_insert(index);
        }
        shape.add(item);
        if index - start > MOST_ITEMS {
            return Err(phrase!(
                "one shape has more than the limit of {MOST_ITEMS} words and numbers",
                MOST_ITEMS
            ));
        }
    }
    Ok(items.len())
}

impl<'a> SoFar<'_, 'a> {
    fn add(&mut self, item: &Item<'a>) {
        self.numbers += item.value.count_of_numbers();
        self.labels.extend(item.word().filter(|_| self.labels.len() < LABELS_KEPT));
    }

    fn is_complete(&self) -> bool {
        self.head.of_type.kind.is_none_or(|kind| self.numbers >= numbers_needed(kind))
    }

    fn goes_on_in_a_new_statement(&self, item: &Item, is_a_vertex: bool) -> bool {
        let is_its_own = item.target().split_last().is_some_and(|(_, owner)| owner == self.head.variable);
        match item.label {
            Some(label) if label.ends_a_path && is_its_own && !self.is_complete() => true,
            Some(label) if self.has_brackets => {
                !label.ends_a_path && matches!(role_of(item), Some(Role::Angle | Role::Scale | Role::Zero))
            }
            Some(label) => {
                !self.labels.contains(&label.word)
                    && item.value != Value::Nothing
                    && (self.head.spelling == Spelling::Fields || item.target().len() == 1)
            }
            None if matches!(item.value, Value::Path(_)) => false,
            None => !self.is_complete() || is_a_vertex && !self.has_brackets,
        }
    }

    /// Whether what could start a shape is only a part of this one, as the point is in `circle Point(1, 2) 3`.
    fn includes(&self, next: &Head, item: &Item, is_a_vertex: bool) -> bool {
        let (role, numbers) = (role_of(item), item.value.count_of_numbers());
        match (next.spelling, next.of_type.kind) {
            (Spelling::Words, _) => false,
            (Spelling::Fields, _) => {
                self.lead_up.is_none() && !(self.has_brackets && self.is_complete() && role == Some(Role::X))
            }
            (_, kind @ (Some(Kind::Point) | None)) if next.meaning != Meaning::Velocity && numbers <= 3 => {
                (kind.is_some() || numbers == 2)
                    && (!self.is_complete() || is_a_vertex || self.has_as_a_field(item))
            }
            (_, Some(Kind::Polygon)) if next.of_type.word.is_empty() => {
                !self.is_complete() || role == Some(Role::Vertices)
            }
            (_, None) => !self.is_complete(),
            (_, kind) => {
                !self.is_complete() && kind == self.head.of_type.kind && is_geometric(next.of_type.word)
            }
        }
    }

    /// After a call, `pos = Vector2(1, 2)` and `p = Vector2(1, 2)` are points of their own.
    fn has_as_a_field(&self, point: &Item) -> bool {
        let is_a_place = |role| matches!(role, Role::X | Role::CentreX | Role::X1 | Role::X2 | Role::Style);
        let is_a_letter = point.word().is_some_and(|word| word.len() == 1);
        role_of(point).is_some_and(|role| !self.has_brackets || !is_a_place(role) && !is_a_letter)
    }
}

fn role_of(item: &Item) -> Option<Role> {
    item.word().and_then(roles).map(|roles| roles[0])
}

fn is_only_words(item: &Item) -> bool {
    const UNITS: [&str; 8] = ["deg", "degree", "degrees", "rad", "radian", "radians", "度", "弧度"];
    match &item.value {
        Value::Path(path) => {
            item.label.is_none()
                && roles(path[0]).is_none()
                && !words::is_at(path[0])
                && !words::is_moving(path[0])
                && !is_one_of(path[0], &UNITS)
        }
        Value::Call(..) => item.label.is_none() && !item.value.holds_a_number(),
        value => *value == Value::Nothing && role_of(item).is_none(),
    }
}
