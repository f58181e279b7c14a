//! Walks the tree once. It takes each shape that it comes to, and passes over only what cannot be or change one.

use super::changes::{self, draws, only_reads};
use super::extent::{MOST_ITEMS, end_of_shape};
use super::field_names::{is_geometric, names_a_colour, roles};
use super::head::{Head, Spelling, head_at};
use super::named::changes_what_follows;
use super::no_kind::no_kind;
use super::shape::Stated;
use super::surroundings::{hidden_change, sets_the_stage, starts_a_node};
use super::tree::{self, Item, TAG, Value};
use super::vectors::only_gathers;
use crate::geometry::{Bodies, Kind};
use crate::language::{Phrase, phrase};
use crate::scene::notation::conventions::{Conventions, Meaning, Part, Refusal};
use crate::scene::notation::form::Role;
use crate::scene::notation::messages::{cannot_apply, part_of_a_shape, passed_over};
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words::{self, is_one_of};

pub fn find_all(tokens: &[Token], conventions: Conventions) -> Result<Vec<Part>, Refusal> {
    let items = tree::parse(tokens).map_err(|cause| (1, cause))?;
    let mut finder = Finder { conventions, ..Finder::default() };
    finder.scan(&items, Place::Top).map_err(|cause| (finder.line, cause))?;
    let mut parts = finder.found.iter().map(Stated::finish).collect::<Result<Vec<Part>, _>>()?;
    if parts.len() > 2 && parts.iter().all(|part| part.meaning == Meaning::Vector) {
        let cause =
            phrase!("these vectors could be points, or centres and sizes; say which shapes they make");
        return Err((parts[0].line, cause));
    }
    if let Some((line, word)) = finder.loose_radius
        && parts.iter().any(|part| part.shape.kind() == Kind::Point)
    {
        return Err((line, part_of_a_shape(word)));
    }
    let Some(last) = parts.last_mut() else {
        let first = items.iter().position(|item| item.value.holds_a_number()).unwrap_or(0);
        return Err((
            items.get(first).map_or(1, |item| item.line),
            no_kind(&statement_around(&items, first)),
        ));
    };
    last.notes.extend(finder.loose_fields.iter().filter_map(Item::word).take(4).map(passed_over));
    Ok(parts)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    InBrackets,
    /// In an `if`, a `print` or the like, whose numbers are no shape's.
    InAnAside,
}

#[derive(Default)]
struct Finder<'a> {
    conventions: Conventions,
    found: Vec<Stated<'a>>,
    /// Fields that stood in no shape. The next shape takes an angle or a scale, and a note names the others.
    loose_fields: Vec<Item<'a>>,
    /// The count of the items that were no part of a shape.
    passed_over: usize,
    /// The variables that hold several shapes.
    lists: Vec<&'a str>,
    /// A radius that stood in no shape. It may belong to a point.
    loose_radius: Option<(usize, &'a str)>,
    /// After an `if` or a loop, a statement may not run, or may run many times.
    has_branched: bool,
    /// Of the item that is being looked at, and of the outermost statement that holds it.
    line: usize,
    statement_line: usize,
}

impl<'a> Finder<'a> {
    fn scan(&mut self, items: &[Item<'a>], outer: Place) -> Result<(), Phrase> {
        let (mut index, mut place) = (0, outer);
        while let Some(item) = items.get(index) {
            self.line = item.line;
            if item.starts_a_statement {
                place = self.place_of_statement(item, outer);
            }
            if outer == Place::Top {
                self.statement_line = item.line;
            }
            let may_be_a_shape =
                place != Place::InAnAside || self.found.len() < 2 && item.value != Value::Nothing;
            let may_not_run = self.has_branched || outer != Place::Top;
            if let Some(length) = changes::apply(&items[index..], &mut self.found, may_not_run)? {
                index += length;
            } else if let Some(word) = hidden_change(&items[index..], &self.found, &self.lists) {
                return Err(cannot_apply(word));
            } else if sets_the_stage(item) {
                index += 1;
            } else if may_be_a_shape && let Some(head) = self.head_at(items, index, place)? {
                index = self.take(items, index, head)?;
            } else {
                self.pass_over(items, index, place)?;
                index += 1;
            }
        }
        Ok(())
    }

    fn head_at(&self, items: &[Item<'a>], index: usize, place: Place) -> Result<Option<Head<'a>>, Phrase> {
        let is_idle = place == Place::InAnAside
            && matches!(items[index].value, Value::Call(..))
            && !items[index].value.holds_a_number();
        if is_idle { Ok(None) } else { head_at(items, index, self.conventions) }
    }

    fn place_of_statement(&mut self, first: &Item, outer: Place) -> Place {
        let starts_with = |keywords: &[&str]| {
            let is_the_label = first.word().is_some_and(|word| word == "else" && keywords.contains(&word));
            is_the_label
                || first.label.is_none() && first.value.path().iter().any(|word| is_one_of(word, keywords))
        };
        let branches =
            starts_with(&["if", "elif", "elseif", "else", "while", "for", "foreach", "switch", "match"]);
        self.has_branched |= branches || starts_with(&["def", "function"]);
        let asides = [
            "assert",
            "asserteq",
            "asserttrue",
            "assertfalse",
            "print",
            "println",
            "printf",
            "console",
            "import",
            "using",
        ];
        if branches || starts_with(&asides) { Place::InAnAside } else { outer }
    }

    /// Returns the index of the first item after the shape.
    fn take(&mut self, items: &[Item<'a>], index: usize, head: Head<'a>) -> Result<usize, Phrase> {
        refuse_a_sum(&items[..index], &head)?;
        let start = index + head.length;
        let end = end_of_shape(items, start, &head, self.conventions)?;
        // In `x=1 y=2 Rect(…)` the first two are a log's own fields.
        let is_a_prefix = head.spelling == Spelling::Fields
            && items[index..end].iter().all(|item| {
                matches!(item.word().and_then(roles), None | Some([Role::X | Role::Y | Role::Style]))
            })
            && items.get(end).is_some_and(|next| !next.starts_a_statement && !next.follows_a_comma);
        if is_a_prefix {
            self.loose_fields.extend_from_slice(&items[index..end]);
            return Ok(end);
        }
        let turning = Vec::from_iter(self.loose_fields.extract_if(.., |item| {
            !item.word().is_some_and(is_geometric)
                && item.word().and_then(roles).is_some_and(|roles| roles != [Role::Style])
        }));
        let stated = Stated::new(
            head,
            &items[index..start],
            &items[start..end],
            turning,
            self.statement_line,
            self.conventions,
        )?;
        self.found.push(stated);
        // One more part may be the move.
        Bodies::check_obstacle_count(self.found.len().saturating_sub(2))?;
        Ok(end)
    }

    fn pass_over(&mut self, items: &[Item<'a>], index: usize, place: Place) -> Result<(), Phrase> {
        self.passed_over += 1;
        if self.passed_over > MOST_ITEMS {
            return Err(phrase!(
                "more than the limit of {MOST_ITEMS} words and numbers belong to no shape",
                MOST_ITEMS
            ));
        }
        let item = &items[index];
        let (path, word, inside) = (item.value.path(), item.value.last_word(), item.value.items());
        let is_a_call = matches!(item.value, Value::Call(..));
        if let Some(word) = item
            .word()
            .filter(|_| matches!(item.value, Value::Quoted(_)))
            .into_iter()
            .chain(is_a_call.then_some(word))
            .find(|word| changes_what_follows(word))
        {
            return Err(cannot_apply(word));
        }
        if starts_a_node(item) {
            return Err(cannot_apply("node"));
        }
        if let Some(word) = item.word().filter(|word| words::letters(word).ends_with("radius")) {
            self.loose_radius = Some((item.line, word));
        }
        let is_a_colour = item
            .word()
            .into_iter()
            .chain([word])
            .any(|word| names_a_colour(word) || roles(word) == Some(&[Role::Style]));
        if is_a_colour {
            return Ok(());
        }
        if item.word().is_some_and(|word| roles(word).is_some())
            && item.value.holds_a_number()
            && place != Place::InAnAside
        {
            self.loose_fields.extend((self.loose_fields.len() < 64).then(|| item.clone()));
        }
        let has_bare_numbers =
            inside.iter().any(|item| matches!(item.value, Value::Numeral(_)) && item.label.is_none());
        let holds_shapes = path.is_empty()
            || path[0] == TAG
            || (only_gathers(path) || only_reads(path) && !draws(path)) && !has_bare_numbers;
        if place == Place::InAnAside || holds_shapes && !inside.is_empty() {
            let (before, inner) =
                (self.found.len(), if place == Place::Top { Place::InBrackets } else { place });
            self.scan(inside, inner)?;
            self.lists.extend(item.word().filter(|_| self.found.len() > before));
            // In `{pos: …, hitbox: {…}}` the shape lies where the other field says.
            let placing = inside
                .iter()
                .filter(|item| item.value.count_of_numbers() <= 3)
                .filter_map(Item::word)
                .find(|word| word.len() > 1 && is_geometric(word) || is_one_of(word, &["x", "y"]));
            return match placing {
                Some(word) if self.found.len() > before && place != Place::InAnAside => {
                    Err(cannot_apply(word))
                }
                _ if place != Place::InAnAside && is_a_list_of_numbers(inside) && path.is_empty() => {
                    Err(no_kind(&statement_around(items, index)))
                }
                _ => Ok(()),
            };
        }
        if looks_like_a_shape(&items[index..], place) {
            Err(no_kind(&statement_around(items, index)))
        } else {
            Ok(())
        }
    }
}

fn is_a_list_of_numbers(items: &[Item]) -> bool {
    items.len() > 2
        && items.iter().all(|item| matches!(item.value, Value::Numeral(_)) && item.label.is_none())
}

/// Among other shapes, one that is mistyped or unknown must not be dropped in silence.
fn looks_like_a_shape(from: &[Item], place: Place) -> bool {
    let (item, is_a_numeral) = (&from[0], |item: &&Item| matches!(item.value, Value::Numeral(_)));
    match &item.value {
        Value::Call(..) if is_one_of(item.value.last_word(), &["lineto"]) => true,
        Value::Call(_, inside) => {
            item.value.count_of_numbers() > 2 && !inside.iter().any(|item| item.value == Value::Mark(':'))
        }
        Value::Path(_) => {
            let word = words::letters(item.value.last_word());
            let is_near = |kind: Kind| {
                word.len() > 3
                    && strsim::damerau_levenshtein(&word, kind.keyword()) <= (word.len() / 3).min(2)
            };
            from.get(1).is_some_and(|next| is_a_numeral(&next))
                && from.get(2).is_some_and(|next| next.value.holds_a_number())
                && word.len() < 12
                && Kind::ALL.into_iter().any(is_near)
        }
        // Three numbers that end a statement, or a part of one.
        Value::Numeral(_) if place == Place::Top => {
            from[1..]
                .iter()
                .take(2)
                .filter(|next| is_a_numeral(next) && !next.starts_a_statement && next.label.is_none())
                .count()
                == 2
                && from.get(3).is_none_or(|next| {
                    next.starts_a_statement || next.follows_a_comma && !is_a_numeral(&next)
                })
        }
        _ => false,
    }
}

/// In `2 * Vector2(3, 4)` the vector is a part of a sum. A dash after words is only a log's.
fn refuse_a_sum(before: &[Item], head: &Head) -> Result<(), Phrase> {
    let Some((Item { value: Value::Mark(mark), label, .. }, earlier)) = before.split_last() else {
        return Ok(());
    };
    let is_a_minus = label.is_some_and(|label| label.mark == '=')
        || earlier.last().is_none_or(|term| matches!(&term.value, Value::Call(path, _) if !path.is_empty()));
    let is_an_operator = matches!(mark, '*' | '+') || *mark == '-' && is_a_minus;
    if is_an_operator && head.meaning == Meaning::Vector {
        Err(cannot_apply(&mark.to_string()))
    } else {
        Ok(())
    }
}

/// The tokens of the statement that holds an item, from which a message picks the word to blame.
fn statement_around<'a>(items: &[Item<'a>], index: usize) -> Vec<Token<'a>> {
    let is_a_call =
        items.get(index).is_some_and(|item| matches!(&item.value, Value::Call(path, _) if !path.is_empty()));
    let start = if is_a_call {
        index
    } else {
        items.iter().take(index + 1).rposition(|item| item.starts_a_statement).unwrap_or(0)
    };
    let own = items
        .iter()
        .enumerate()
        .skip(start)
        .take_while(|&(at, item)| at == start || !item.starts_a_statement);
    own.flat_map(|(_, item)| item.tokens).copied().collect()
}
