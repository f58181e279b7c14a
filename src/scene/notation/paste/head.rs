//! Tells whether a shape starts at an item, and of what type and name.

use super::field_names::{is_geometric, roles};
use super::tree::{Item, Value};
use super::types::Type;
use super::vectors::{only_gathers, unwrapped, vector};
use crate::geometry::Kind;
use crate::language::Phrase;
use crate::scene::notation::conventions::{Conventions, Meaning};
use crate::scene::notation::form::Role;
use crate::scene::notation::messages::{cannot_apply, lacking};
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words::{self, is_one_of};

/// This many fields ahead are enough to tell a shape from other numbers.
const FIELDS_LOOKED_AT: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `Rect(1, 2, 3, 4)`, `Rect r = {1, 2, 3, 4}` or `{x: 1, y: 2}`.
    Call,
    /// `playerRect = (1, 2, 3, 4)` or `rect [1, 2, 3, 4]`, which no library calls.
    List,
    /// `rect 1 2 3 4` or `rect: x=1 …`.
    Words,
    /// `x=1 y=2 r=3`.
    Fields,
}

pub struct Head<'a> {
    pub of_type: Type<'a>,
    pub spelling: Spelling,
    pub meaning: Meaning,
    /// As the text spells it: `self.floor`. It may be empty.
    pub variable: Vec<&'a str>,
    /// What is in its brackets, or the first of its words.
    pub inside: Vec<Item<'a>>,
    /// The count of the items that it takes up.
    pub length: usize,
}

pub fn numbers_needed(kind: Kind) -> usize {
    if kind == Kind::Polygon { 6 } else { kind.fields().len() }
}

/// Any kind but a point, which is as often a part of another shape.
fn names_a_shape(item: &Item) -> bool {
    let is_a_shape = |path: &[&str]| {
        Type::named(path).is_ok_and(|named| named.kind.is_some_and(|kind| kind != Kind::Point))
    };
    is_a_shape(item.value.path())
        || item.word().is_some_and(|word| roles(word).is_none() && is_a_shape(&[word]))
}

fn is_a_field(item: &Item) -> bool {
    item.word().is_some_and(is_geometric) && item.value.holds_a_number() && !names_a_shape(item)
}

fn has_fields(items: &[Item]) -> bool {
    let fields = || items.iter().filter(|item| is_a_field(item)).filter_map(Item::word);
    fields().count() > 1 || fields().any(|word| roles(word) == Some(&[Role::Vertices]))
}

fn is_a_list_of_points(items: &[Item]) -> bool {
    let items = unwrapped(items);
    items.len() > 2
        && items
            .iter()
            .all(|item| item.label.is_none() && item.value.holds_a_number() && vector(&item.value).is_ok())
}

/// egui's `[[10 20] - [110 70]]`.
fn is_a_span(items: &[Item]) -> bool {
    matches!(items, [low, dash, high] if dash.value == Value::Mark('-') && low.value.items().len() == 2 && high.value.items().len() == 2)
}

/// The shape that starts at `items[index]`, if one does.
pub fn head_at<'a>(
    items: &[Item<'a>],
    index: usize,
    conventions: Conventions,
) -> Result<Option<Head<'a>>, Phrase> {
    let (before, from) = items.split_at(index);
    let item = &from[0];

    let holds_another = !item.tokens.ends_with(&[Token::Mark('/'), Token::Mark('>')])
        && from
            .get(1)
            .is_some_and(|next| next.is_a_tag() && next.value.last_word() != item.value.last_word());
    // Tiled's `<object x="5" y="5">` moves what is in it.
    if item.is_a_tag()
        && holds_another
        && item.value.items().iter().any(|field| field.word().and_then(roles) == Some(&[Role::X]))
    {
        return Err(cannot_apply(item.value.last_word()));
    }
    let head = match &item.value {
        Value::Call(..) => call(from, conventions)?,
        Value::Path(_) => after_a_word(from, conventions)?,
        _ => None,
    };
    let head = match head {
        // In `line: Point(1, 2), Point(3, 4)` and in `centre: Point(1, 2), radius: 3` the point is only a part.
        Some(point) if point.of_type.kind == Some(Kind::Point) => {
            let goes_on = from.get(1).is_some_and(|next| {
                !next.starts_a_statement && next.value.holds_a_number() && !names_a_shape(next)
            });
            after_a_label(from, conventions)?.filter(|_| goes_on).or_else(|| fields(from)).or(Some(point))
        }
        Some(head) => Some(head),
        None => after_a_label(from, conventions)?.or_else(|| fields(from)).or_else(|| unknown_type(item)),
    };
    let Some(mut head) = head else { return Ok(None) };
    // In `Player at Rect(…)` and `Player rect: …` the name is one word further back.
    let before = match before {
        [earlier @ .., link] if link.label.is_none() && is_one_of(link.value.last_word(), &["at", "is"]) => {
            earlier
        }
        _ => before,
    };
    if let Some(last) = before.last().filter(|_| !item.follows_a_comma) {
        name_from_the_item_before(&mut head, last, item)?;
    }
    Ok(Some(head))
}

impl<'a> Head<'a> {
    fn new(of_type: Type<'a>, spelling: Spelling, item: &Item<'a>, inside: &[Item<'a>]) -> Self {
        let is_a_file = item.label.is_some_and(|label| label.ends_a_path && label.mark == ':');
        let is_a_name = item.word().is_some_and(|word| !is_a_file && !words::is_a_logs_own(word));
        let is_a_velocity = item.word().is_some_and(words::is_velocity);
        let meaning = match of_type.kind {
            Some(Kind::Point) if words::is_move(of_type.word) => Meaning::Move,
            Some(Kind::Point) if is_a_velocity => Meaning::Velocity,
            Some(Kind::Point) => words::meaning_of_type(of_type.word),
            _ => Meaning::Shape,
        };
        let variable = if is_a_name { item.target() } else { Vec::new() };
        Self { of_type, spelling, meaning, variable, inside: inside.to_vec(), length: 1 }
    }
}

fn type_of<'a>(path: &[&'a str], call: &Item, conventions: Conventions) -> Result<Type<'a>, Phrase> {
    if let [word] = path
        && words::is_move(word)
    {
        return Ok(Type { word, kind: Some(Kind::Point), ..Type::default() });
    }
    let brace: &[&str] = if call.bracket() == Some('{') { &["{"] } else { &[] };
    Type::of(&[brace, path].concat(), call.value.items(), conventions)
}

/// `Rect(1, 2, 3, 4)`.
fn call<'a>(from: &[Item<'a>], conventions: Conventions) -> Result<Option<Head<'a>>, Phrase> {
    let (item, inside) = (&from[0], from[0].value.items());
    let is_a_heading = from.get(1).is_some_and(|next| next.value == Value::Mark(':'));

    if !item.value.holds_a_number()
        && !item.is_a_tag()
        && (is_a_heading || inside.is_empty() && !item.is_assigned())
    {
        return Ok(None);
    }
    let mut of_type = type_of(item.value.path(), item, conventions)?;
    match of_type.kind {
        None => return Ok(None),
        Some(Kind::Point) if !item.value.holds_a_number() && inside.is_empty() => return Ok(None),
        // C#'s `new Vector2[] { … }`.
        Some(Kind::Point) if is_a_list_of_points(inside) => {
            of_type = Type { kind: Some(Kind::Polygon), ..Type::default() }
        }
        Some(_) => {}
    }
    let spelling = if item.bracket() == Some('[') { Spelling::List } else { Spelling::Call };
    let mut head = Head::new(of_type, spelling, item, inside);
    if head.variable.is_empty() && of_type.form.is_none() && words::is_numbered(of_type.word) {
        head.variable = vec![of_type.word];
    }
    Ok(Some(head))
}

/// `rect x=1 …`, or a type and then a variable: `SDL_Rect wall = {1, 2, 3, 4}`.
fn after_a_word<'a>(from: &[Item<'a>], conventions: Conventions) -> Result<Option<Head<'a>>, Phrase> {
    let [item, next, ..] = from else { return Ok(None) };
    let has_numbers = from[1..]
        .iter()
        .take(4)
        .take_while(|item| !names_a_shape(item))
        .any(|item| item.value.holds_a_number());
    let is_a_declaration =
        matches!(next.value, Value::Call(..)) && !next.starts_a_statement && !next.follows_a_comma;
    // In `Ray hit: segment 1 2 3 4` the first word is no type.
    let of_type = match type_of(
        item.value.path(),
        next,
        if is_a_declaration { conventions } else { Conventions::default() },
    ) {
        Err(_)
            if !has_numbers
                || matches!(next.value, Value::Numeral(_) | Value::Nothing)
                    && next.word().is_some_and(|word| roles(word).is_none()) =>
        {
            return Ok(None);
        }
        of_type => of_type?,
    };
    let Some(kind) = of_type.kind else { return Ok(None) };
    // `SDL_Rect a;` with its fields in the statements that follow.
    if let (Value::Path(variable), Some(field)) = (&next.value, from.get(2))
        && next.label.is_none()
        && field.target().split_last().is_some_and(|(_, owner)| owner == variable)
    {
        let head = Head::new(of_type, Spelling::Call, item, &[]);
        return Ok(Some(Head { variable: variable.clone(), length: 2, ..head }));
    }
    let own = Type::named(next.value.path()).unwrap_or_default();
    let is_whole = next.value.count_of_numbers() >= numbers_needed(kind)
        && next.word().and_then(roles) != Some(&[Role::Vertices]);
    if is_a_declaration && is_whole {
        let is_of_that_type =
            own.word.is_empty() || own.kind == Some(kind) && own.form.is_none() && of_type.form.is_some();
        let variable = match next.label {
            Some(_) if is_of_that_type => next.target(),
            None if own.kind.is_none() && next.value.path().len() == 1 && !is_one_of(own.word, &["z"]) => {
                vec![own.word]
            }
            _ if own.kind.is_some() && !(kind == Kind::Polygon && own.kind == Some(Kind::Point)) => {
                return Ok(None);
            }
            _ => Vec::new(),
        };
        if !variable.is_empty() {
            return Ok(Some(Head {
                variable,
                length: 2,
                ..Head::new(of_type, Spelling::Call, next, next.value.items())
            }));
        }
    }
    // A name that only ends in a kind, such as `outline`, needs numbers right after it.
    let is_only_a_hint = of_type.form.is_none()
        && words::kind(of_type.word).is_none()
        && of_type.word.is_ascii()
        && kind != Kind::Point;
    let is_followed = if is_only_a_hint { is_given_numbers(&from[1..]) } else { has_numbers };
    Ok(is_followed.then(|| Head::new(of_type, Spelling::Words, item, &[])))
}

fn is_given_numbers(items: &[Item]) -> bool {
    let own = items
        .iter()
        .take(4)
        .take_while(|item| !names_a_shape(item) && !matches!(item.value, Value::Mark(':') | Value::Path(_)));
    own.map(|item| item.value.count_of_numbers()).sum::<usize>() >= 3
}

/// `rect: 1, 2, 3, 4` is `rect 1, 2, 3, 4`, and `playerRect = (1, 2, 3, 4)` is a rect too.
fn after_a_label<'a>(from: &[Item<'a>], conventions: Conventions) -> Result<Option<Head<'a>>, Phrase> {
    let item = &from[0];
    let Some(word) = item.word() else { return Ok(None) };
    let first = item.called(None, item.value.clone());
    let ahead = Vec::from_iter(
        [first]
            .into_iter()
            .chain(from[1..].iter().take(4).cloned())
            .filter(|item| item.label.is_some() || item.value != Value::Nothing),
    );
    if !ahead.iter().take_while(|item| !names_a_shape(item)).any(|item| item.value.holds_a_number()) {
        return Ok(None);
    }
    let is_a_group = matches!(&item.value, Value::Call(path, _) if path.is_empty());
    let is_a_velocity = is_a_group && words::is_velocity(word) && vector(&item.value).is_ok();
    let mut of_type = match type_of(
        &[if is_a_velocity { "vector" } else { word }],
        item,
        if is_a_group { conventions } else { Conventions::default() },
    ) {
        Err(_) if !is_a_group && !is_given_numbers(&ahead) => return Ok(None),
        of_type => of_type?,
    };
    let is_its_kind = words::kind(word).is_some()
        || words::is_move(word)
        || of_type.form.is_some() && roles(word).is_none();
    if of_type.kind.is_none()
        || !is_its_kind && !is_a_velocity && (of_type.kind == Some(Kind::Point) || !is_given_numbers(&ahead))
    {
        return Ok(None);
    }
    let inside =
        if is_a_group { item.value.items() } else { &ahead[..usize::from(item.value != Value::Nothing)] };
    // A variable's name is only a hint, and fields outrank it.
    if !is_its_kind && !is_a_velocity && has_fields(if is_a_group { inside } else { &ahead }) {
        of_type = Type::default();
    }
    let head = Head::new(of_type, if is_a_group { Spelling::List } else { Spelling::Words }, item, inside);
    Ok(Some(if is_its_kind { Head { variable: Vec::new(), ..head } } else { head }))
}

/// `Center: (60, 45), Extents: (50, 25)`, with no brackets round the whole.
fn fields<'a>(from: &[Item<'a>]) -> Option<Head<'a>> {
    if !is_a_field(&from[0]) {
        return None;
    }
    let is_of_the_run =
        |item: &&Item| item.label.is_some() && item.value != Value::Nothing && !names_a_shape(item);
    let run = &from[..from.iter().take(FIELDS_LOOKED_AT).take_while(is_of_the_run).count()];
    let has = |wanted: &[Role]| {
        run.iter().filter_map(|item| roles(item.word()?)).any(|roles| wanted.contains(&roles[0]))
    };
    let has_a_size = has(&[Role::Width, Role::HalfWidth, Role::Right, Role::Radius, Role::Diameter]);
    let has_a_place = has(&[Role::X, Role::CentreX, Role::Left, Role::X1, Role::Vertices]);
    let has_a_point = run.iter().any(|item| words::kind_of_type(item.value.last_word()).is_some());
    // `size = Vector2(20, 40)` is no point. It is a rect that lacks its place.
    let is_a_size = has_a_point
        && from[0].word().is_some_and(|word| {
            word.len() > 1 && matches!(roles(word), Some([Role::Width | Role::HalfWidth, _]))
        });
    let is_a_shape = has_fields(run) && has_a_place && (has_a_size || !has_a_point) || is_a_size;
    let owner = from[0]
        .target()
        .into_iter()
        .rev()
        .skip(1)
        .take(1)
        .filter(|owner| !is_one_of(owner, &["self", "this"]));
    is_a_shape.then(|| Head {
        variable: owner.collect(),
        ..Head::new(Type::default(), Spelling::Fields, &from[0], &from[..1])
    })
}

/// Brackets whose contents say what they are: `Ball(x=1, y=2, r=3)`, or a list of points.
fn unknown_type<'a>(item: &Item<'a>) -> Option<Head<'a>> {
    let Value::Call(path, inside) = &item.value else { return None };
    let is_a_polygon = only_gathers(path) && is_a_list_of_points(inside);
    let of_type = Type { kind: is_a_polygon.then_some(Kind::Polygon), ..Type::default() };
    (is_a_polygon || has_fields(inside) || is_a_span(inside))
        .then(|| Head::new(of_type, Spelling::Call, item, inside))
}

/// `player Rect(…)`, `ball: x=1 …`, and `wall: Rect = …`, where the label is the type.
fn name_from_the_item_before<'a>(
    head: &mut Head<'a>,
    before: &Item<'a>,
    item: &Item<'a>,
) -> Result<(), Phrase> {
    const NO_NAMES: [&str; 22] = [
        "vs", "and", "with", "or", "a", "an", "the", "is", "of", "at", "in", "to", "new", "let", "var",
        "const", "return", "if", "assert", "print", "和", "与",
    ];
    let is_a_name = |word: &&str| {
        !words::is_a_logs_own(word) && !is_one_of(word, &NO_NAMES) && words::kind(word).is_none()
    };
    match (&before.value, before.label) {
        (Value::Path(path), None)
            if !item.starts_a_statement
                && item.label.is_some_and(|label| label.mark == ':' && words::kind(label.word).is_some())
                && path.iter().all(is_a_name) =>
        {
            head.variable = path.clone();
        }
        (Value::Path(path), _)
            if path.len() == 1
                && !item.starts_a_statement
                && (item.label.is_none() || head.spelling == Spelling::Fields) =>
        {
            // In `rounded rect` the word is no name.
            let both = format!("{} {}", path[0], head.of_type.word);
            if words::is_lacking(&both.replace(' ', "")) && !words::is_lacking(path[0])
                || is_one_of(path[0], &["rounded"])
            {
                return Err(lacking(&both));
            }
            if head.variable.is_empty() && (is_a_name(&path[0]) || path[0] == "A") {
                head.variable = path.clone();
            }
        }
        (Value::Nothing, Some(label)) if !label.ends_a_path && is_a_name(&label.word) => {
            let is_a_type = item
                .label
                .is_some_and(|label| label.mark == '=' && label.word.starts_with(char::is_uppercase));
            if head.variable.is_empty() || is_a_type {
                head.variable = vec![label.word];
            }
        }
        _ => {}
    }
    Ok(())
}
