//! Chooses what a call's numbers mean, and says how sure that is.

use super::field_names::is_geometric;
use super::head::Spelling;
use super::tree::{Item, Value};
use super::types::{Type, has_two_points};
use super::vectors;
use crate::geometry::Kind;
use crate::scene::notation::conventions::{CircleNumber, Conventions, Doubt, RectNumbers};
use crate::scene::notation::digits;
use crate::scene::notation::form::Role::{self, *};
use crate::scene::notation::form::{Clue, Form};
use crate::scene::notation::library::Library;
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words::{self, is_one_of};

/// The table's form for the name, or else what such a name usually takes.
pub fn choose_form(
    of_type: Type,
    spelling: Spelling,
    items: &mut Vec<Item>,
    tokens: &[Token],
    library: Option<&Library>,
    conventions: Conventions,
) -> (Option<Form>, Doubt) {
    let base = |kind| of_type.form.copied().unwrap_or(Form::new("", kind, &[]));
    // `(10, 20) -> (110, 70)` and `10, 20 - 110, 70` run from one corner or end to the other.
    let middle = items.iter().take_while(|item| item.label.is_none()).count() / 2;
    let is_a_span =
        middle > 0 && items.get(middle).is_some_and(|dash| matches!(dash.value, Value::Mark('-' | '→')));
    if is_a_span && matches!(of_type.kind, None | Some(Kind::Rect | Kind::Segment)) {
        items.remove(middle);
        return (
            Some(Form { takes: &[X1, Y1, X2, Y2], ..base(of_type.kind.unwrap_or(Kind::Rect)) }),
            Doubt::None,
        );
    }
    let Some(kind) = of_type.kind else { return (None, Doubt::None) };
    if !base(kind).takes.is_empty() {
        return (Some(base(kind)), Doubt::None);
    }
    let names_its_parts = items.iter().any(|item| {
        item.value.word().to_lowercase().contains("size") || item.word().is_some_and(is_geometric)
    });
    let is_open = matches!(spelling, Spelling::Call | Spelling::List)
        && !names_its_parts
        && matches!(kind, Kind::Rect | Kind::Circle);
    let takes_corners = |library: &&Library| {
        library.has_corner_rects
            || has_two_points(items) && library.forms.iter().any(|form| form.clue == Some(Clue::HasTwoPoints))
    };
    let of_the_library = library.filter(takes_corners).map(|_| RectNumbers::TwoCorners);
    let rects = conventions.rects.or(of_the_library).filter(|_| is_open).unwrap_or_default();
    let takes = usual_roles(kind, items, rects, conventions.circles.filter(|_| is_open).unwrap_or_default());
    let further: &[Role] = match takes {
        [Xs, Ys] => &[Count],
        [X, Y] if of_type.word.ends_with('3') => &[Zero],
        _ => base(kind).further,
    };
    let doubt = match library {
        _ if !is_open => Doubt::None,
        _ if conventions.has_a_choice_for(kind) => Doubt::Open,
        Some(_) => Doubt::None,
        None if spelling == Spelling::Call => doubt_about(of_type, items, tokens),
        None => Doubt::Open,
    };
    (Some(Form { takes, further, ..base(kind) }), doubt)
}

/// Android's, Bevy's and kurbo's `Rect` take two corners, and so does OpenCV's of two points. p5's `circle`, which is
/// a function and never a type, takes a diameter.
fn doubt_about(of_type: Type, items: &[Item], tokens: &[Token]) -> Doubt {
    let is_a_type = tokens.iter().any(|token| {
        matches!(token, Token::Open('{'))
            || matches!(token, Token::Word(word) if is_one_of(word, &["new", "set"]))
    });
    if of_type.kind == Some(Kind::Circle) {
        let has_three_numbers = items.iter().take(3).all(|item| vectors::scalar(&item.value).is_some());
        return if is_one_of(of_type.word, &["circle"]) && !is_a_type && has_three_numbers {
            Doubt::Guess
        } else {
            Doubt::Open
        };
    }
    let is_shared =
        is_one_of(of_type.word, &["rect"]) || of_type.form.is_some() || words::draws(of_type.word);
    let numerals = match items {
        [first, second, ..] if has_two_points(items) => [first, second]
            .map(|item| vectors::vector(&item.value).ok())
            .into_iter()
            .flatten()
            .flatten()
            .collect(),
        _ if is_shared => Vec::from_iter(items.iter().map_while(|item| vectors::scalar(&item.value))),
        _ => Vec::new(),
    };
    let numbers =
        Vec::from_iter(numerals.into_iter().map_while(|numeral| digits::read_rounded(numeral).ok()));
    match numbers[..] {
        [x1, y1, x2, y2, ..] if x2 > x1 && y2 > y1 => Doubt::Guess,
        [_, _, _, _, ..] => Doubt::NotCorners,
        _ => Doubt::Open,
    }
}

fn usual_roles(kind: Kind, items: &[Item], rects: RectNumbers, circles: CircleNumber) -> &'static [Role] {
    let is_a_list = |index: usize| {
        let list = items.get(index).map_or(&[][..], |item| item.value.items());
        // WKT's `(0 0, 10 0, …)` has a comma after every other number, where a list of every x has one after each.
        list.len() > 2
            && list[1..].iter().all(|item| item.follows_a_comma == list[1].follows_a_comma)
            && list.iter().all(|item| item.label.is_none() && vectors::scalar(&item.value).is_some())
    };
    let has_two_lists =
        is_a_list(0) && is_a_list(1) && items.get(2).is_none_or(|count| count.value.items().is_empty());
    let has_a_position = items.first().is_some_and(|first| vectors::vector(&first.value).is_ok())
        && items.get(1).is_some_and(|second| vectors::is_a_list_of_vectors(&second.value));
    match (kind, rects, circles) {
        (Kind::Point, ..) => &[X, Y],
        (Kind::Segment, ..) => &[X1, Y1, X2, Y2],
        (Kind::Capsule, ..) => &[X1, Y1, X2, Y2, Radius],
        (Kind::Circle, _, CircleNumber::Radius) => &[X, Y, Radius],
        (Kind::Circle, _, CircleNumber::Diameter) => &[X, Y, Diameter],
        (Kind::Rect, RectNumbers::CornerAndSize, _) | (Kind::Tiles, ..) => &[X, Y, Width, Height],
        (Kind::Rect, RectNumbers::TwoCorners, _) => &[X1, Y1, X2, Y2],
        (Kind::Rect, RectNumbers::CentreAndSize, _) => &[CentreX, CentreY, Width, Height],
        (Kind::Polygon, ..) if has_two_lists => &[Xs, Ys],
        (Kind::Polygon, ..) if has_a_position => &[X, Y, Vertices],
        (Kind::Polygon, ..) => &[Vertices],
    }
}
