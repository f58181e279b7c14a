//! One shape as the text states it, and the account of how it was read.

use super::arguments;
use super::assembly::{self, Assembly};
use super::choice::choose_form;
use super::head::{Head, Spelling};
use super::labels::arguments_of;
use super::tree::Item;
use super::turning::within_range;
use super::types::{Type, library_shown_by};
use crate::geometry::{Bodies, Kind, Number, Vector};
use crate::language::{Phrase, excerpt, phrase};
use crate::scene::notation::conventions::{Conventions, Doubt, Meaning, Part, Reading, Refusal};
use crate::scene::notation::form::Role::*;
use crate::scene::notation::form::{self, Form, Quirk, Unit};
use crate::scene::notation::library::Library;
use crate::scene::notation::messages::{cannot_apply, expecting, passed_over};
use crate::scene::notation::plain;
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words::{self, is_one_of};

/// More unknown fields than this are not listed.
const MOST_NOTES: usize = 12;

pub struct Stated<'a> {
    pub variable: Vec<&'a str>,
    /// The `g` of `g.drawRect(…)`.
    pub drawn_by: Option<&'a str>,
    of_type: Type<'a>,
    meaning: Meaning,
    /// `None` if its fields alone must say what it is.
    form: Option<Form>,
    library: Option<&'static Library>,
    doubt: Doubt,
    items: Vec<Item<'a>>,
    /// The plain form's own `angle A` and `at X Y`, which may follow any shape.
    clauses: Vec<Token<'a>>,
    is_plain: bool,
    /// By the statements that came after it.
    shift: Vector,
    line: usize,
}

impl<'a> Stated<'a> {
    /// `own` are the items of the head, `after` the rest of the shape's, and `earlier` any fields that came before it.
    pub fn new(
        head: Head<'a>,
        own: &[Item<'a>],
        after: &[Item<'a>],
        earlier: Vec<Item<'a>>,
        line: usize,
        conventions: Conventions,
    ) -> Result<Self, Phrase> {
        let Head { of_type, spelling, meaning, variable, inside, .. } = head;
        let tokens_of =
            |items: &[Item<'a>]| Vec::from_iter(items.iter().flat_map(|item| item.tokens).copied());
        let starts_a_clause = |item: &Item| {
            let word = item.word().unwrap_or(item.value.last_word());
            (spelling != Spelling::Fields || words::is_moving(word))
                && plain::starts_a_clause(of_type.kind.unwrap_or(Kind::Rect), word)
        };
        let (after, clauses) = after.split_at(after.iter().position(starts_a_clause).unwrap_or(after.len()));
        let tokens = [tokens_of(own), tokens_of(after)].concat();
        let plain = plain::read(&tokens).transpose()?;

        let mut items = arguments_of(of_type, spelling, &own[0], inside, after)?;
        items.extend(earlier.into_iter().map(|field| Item { follows_a_comma: true, ..field }));
        // A library that the text shows outranks the engine, which outranks a call that many libraries share.
        let shown = of_type
            .library
            .filter(|library| !library.keyword.is_empty())
            .or_else(|| library_shown_by(&own.iter().chain(after).fold(Vec::new(), with_its_comma)));
        let settling = shown.or(conventions.engine.map(|engine| engine.0));
        let (form, doubt) = choose_form(of_type, spelling, &mut items, &tokens, settling, conventions);
        let stated = Self {
            variable,
            drawn_by: own[0].value.path().split_last().and_then(|(_, owners)| owners.first().copied()),
            of_type,
            meaning,
            form,
            library: settling.or(of_type.library),
            doubt,
            items,
            clauses: tokens_of(clauses),
            is_plain: plain.is_some(),
            shift: Vector::ZERO,
            line,
        };
        stated.read().map(|_| stated)
    }

    pub fn is_a_point(&self) -> bool {
        self.of_type.kind == Some(Kind::Point)
    }

    pub fn add_field(&mut self, field: Item<'a>) -> Result<(), Phrase> {
        self.items.push(field);
        self.read().map(drop)
    }

    /// In matter.js and SAT.js, setting the field `angle` does not turn the vertices.
    pub fn turns_by_assignment(&self) -> bool {
        self.form.and_then(|form| form.turn).is_none_or(|(unit, _)| unit == Unit::ByName)
    }

    /// Returns whether it could be done. Libraries differ on what a fraction does to whole numbers.
    pub fn shift_by(&mut self, by: Vector) -> bool {
        let has_fractions = by.x.has_a_fraction() || by.y.has_a_fraction();
        self.shift = self.shift + by;
        let is_in_range = self.shift.x.abs().max(self.shift.y.abs()) <= Number::LIMIT;
        is_in_range
            && self.of_type.kind != Some(Kind::Segment)
            && !(has_fractions && self.form.is_some_and(|form| form.has(Quirk::Whole)))
    }

    pub fn finish(&self) -> Result<Part, Refusal> {
        self.read().map_err(|cause| (self.line, cause))
    }

    /// `player.rect` is the player. `self.rect` could be anything's.
    fn name(&self) -> Option<&'a str> {
        let is_any_shape = |word| words::kind(word).is_some() || words::is_ambiguous_box(word);
        match self.variable[..] {
            [.., owner, last] if is_any_shape(last) => {
                Some(owner).filter(|owner| !is_one_of(owner, &["self", "this"]))
            }
            _ => self.variable.last().copied(),
        }
    }

    fn read(&self) -> Result<Part, Phrase> {
        let (form, word) = (self.form.as_ref(), self.of_type.word);
        if form.is_some_and(|form| form.has(Quirk::PastItsCorner)) {
            return Err(phrase!(
                "a {word} of two points reaches one past the second; write its corner and size",
                word
            ));
        }
        let with_the_form = |cause| match (form, self.of_type.form) {
            (Some(form), None) => expecting(
                cause,
                &if self.meaning == Meaning::Move { "move DX DY".into() } else { form.kind.form() },
            ),
            _ => cause,
        };
        let mut given = arguments::read(&self.items, form).map_err(with_the_form)?;
        if form.is_some_and(|form| form.takes.starts_with(&[CentreX, CentreY])) {
            if let Some(second) = given.entry(X).or(given.entry(Y)).filter(|_| given.has(CentreX)) {
                return Err(cannot_apply(second.word));
            }
            given.recast([X, Y], [CentreX, CentreY]);
        }
        // With no other position, an origin is the corner, as in a CGRect.
        if ![X, CentreX, Left, X1, Vertices].into_iter().any(|role| given.has(role)) {
            given.recast([OriginX, OriginY], [X, Y]);
        }
        for &role in form.filter(|form| form.has(Quirk::Svg)).map_or(&[][..], |form| form.takes) {
            let other_name = if role == X { CentreX } else { CentreY };
            if matches!(role, X | Y | X1 | Y1 | X2 | Y2) && !given.has(role) && !given.has(other_name) {
                given.put(role, "0", word)?;
            }
        }
        let kind = form.map(|form| form.kind).or(given.kind).unwrap_or_else(|| assembly::kind_of(&given));
        given.unknown.truncate(MOST_NOTES);
        let mut rounding = None;
        let mut assembly = Assembly {
            given: &given,
            form,
            was_cut: false,
            became_convex: false,
            rounding: &mut rounding,
            used: Vec::new(),
        };
        let shape = assembly.shape(kind).map_err(|cause| match excerpt(&given.unknown.join(", ")) {
            words if words.is_empty() => cause,
            words => phrase!("{cause} (not known: {words})", cause, words),
        })?;
        plain::check_a_triangle(word, shape.numbers().len())?;

        let library =
            self.of_type.library.filter(|library| !library.keyword.is_empty()).map(|library| library.name);
        let mut notes = Vec::from_iter(given.unknown.iter().map(|word| passed_over(word)));
        if let (true, Some(library)) = (assembly.was_cut, library) {
            notes.push(phrase!(
                "{library}'s {word} holds whole numbers, so its fractions were cut off",
                library,
                word
            ));
        }
        if let (true, Some(library)) = (assembly.became_convex, library) {
            notes.push(phrase!(
                "{library} takes the convex hull of concave vertices, unless poly-decomp is loaded",
                library
            ));
        }
        let (shape, motion) = plain::placed(shape, &self.clauses, &mut rounding)?;
        let shape = within_range(shape.moved(self.shift))?;
        let layout = form::layout(kind, |role| given.has(role));
        let how = match library {
            Some(library) => phrase!("{library}: {layout}", library, layout),
            None if self.items.iter().all(|item| item.label.is_some()) => {
                phrase!("named fields: {layout}", layout)
            }
            None => layout,
        };
        let (name, longest) = (self.name().or(given.name), Bodies::LONGEST_NAME);
        if name.as_ref().is_some_and(|name| name.chars().count() > longest) {
            notes.push(phrase!("the name was cut to the limit of {longest} characters", longest));
        }
        let name = name.map(|name| name.chars().take(longest).collect());
        let reading = Reading { shape: shape.clone(), name, how, doubt: self.doubt, library: self.library };
        let reading = Some(reading).filter(|reading| !self.is_plain || reading.name.is_some());
        Ok(Part { shape, meaning: self.meaning, motion, reading, notes, rounding, line: self.line })
    }
}

fn with_its_comma<'a>(mut tokens: Vec<Token<'a>>, item: &Item<'a>) -> Vec<Token<'a>> {
    tokens.extend(item.follows_a_comma.then_some(Token::Mark(',')));
    tokens.extend(item.tokens.iter().filter(|token| **token != Token::LineBreak));
    tokens
}
