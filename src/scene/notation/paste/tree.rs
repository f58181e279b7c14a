//! Tokens to a small tree of calls, groups, named fields and numbers.

use crate::language::{Phrase, phrase};
use crate::scene::notation::tokens::Token;
use crate::scene::notation::words::is_one_of;

const DEEPEST_NESTING: usize = 32;

/// These are put in a path, so that the table can ask for them.
const PRINTED: &str = "<";
pub const TAG: &str = "<>";

#[derive(Clone, Debug, PartialEq)]
pub struct Item<'a> {
    pub label: Option<Label<'a>>,
    pub value: Value<'a>,
    pub follows_a_comma: bool,
    /// It follows a line break or a semicolon.
    pub starts_a_statement: bool,
    /// Counted from 1.
    pub line: usize,
    /// Those that it was made from, its label's too.
    pub tokens: &'a [Token<'a>],
}

/// The `x` of `x: 1`, `"x": 1` or `this.x = 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label<'a> {
    pub word: &'a str,
    /// `:` or `=`.
    pub mark: char,
    pub ends_a_path: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Numeral(&'a str),
    /// `RED`, `Color.Red`.
    Path(Vec<&'a str>),
    /// Brackets of any sort, and the path before them. A group has no path.
    Call(Vec<&'a str>, Vec<Item<'a>>),
    Quoted(Vec<Item<'a>>),
    Mark(char),
    /// After a label that another label follows.
    Nothing,
}

impl<'a> Item<'a> {
    /// The same item under another label, or under none.
    pub fn called(&self, word: Option<&'a str>, value: Value<'a>) -> Self {
        Self { label: word.map(|word| Label { word, mark: ':', ends_a_path: false }), value, ..*self }
    }

    pub fn word(&self) -> Option<&'a str> {
        self.label.map(|label| label.word)
    }

    pub fn has_label(&self, names: &[&str]) -> bool {
        self.word().is_some_and(|word| is_one_of(word, names))
    }

    pub fn is_assigned(&self) -> bool {
        self.label.is_some_and(|label| label.mark == '=')
    }

    /// As in SVG or XML.
    pub fn is_a_tag(&self) -> bool {
        self.value.path().first() == Some(&TAG)
    }

    /// The whole path of its label: `a.position.x` in `a.position.x = 5`.
    pub fn target(&self) -> Vec<&'a str> {
        let is_of_the_label =
            |token: &&Token| self.label.is_some() && !matches!(token, Token::Mark(':' | '='));
        let word = |token: &Token<'a>| if let Token::Word(word) = *token { Some(word) } else { None };
        self.tokens.iter().take_while(is_of_the_label).filter_map(word).collect()
    }

    /// The bracket that its value ends with.
    pub fn bracket(&self) -> Option<char> {
        let mut depth = 0;
        self.tokens.iter().rev().find_map(|token| {
            depth += i32::from(*token == Token::Close) - i32::from(matches!(token, Token::Open(_)));
            if let (Token::Open(bracket), 0) = (*token, depth) { Some(bracket) } else { None }
        })
    }
}

impl<'a> Value<'a> {
    pub fn items(&self) -> &[Item<'a>] {
        match self {
            Self::Call(_, items) | Self::Quoted(items) => items,
            _ => &[],
        }
    }

    pub fn path(&self) -> &[&'a str] {
        match self {
            Self::Path(path) | Self::Call(path, _) => path,
            _ => &[],
        }
    }

    pub fn holds_a_number(&self) -> bool {
        matches!(self, Self::Numeral(_)) || self.items().iter().any(|item| item.value.holds_a_number())
    }

    pub fn count_of_numbers(&self) -> usize {
        let inside: usize = self.items().iter().map(|item| item.value.count_of_numbers()).sum();
        inside + usize::from(matches!(self, Self::Numeral(_)))
    }

    pub fn last_word(&self) -> &'a str {
        self.path().last().copied().unwrap_or_default()
    }

    pub fn group(items: Vec<Item<'a>>) -> Self {
        Self::Call(Vec::new(), items)
    }

    /// How a message names it.
    pub fn word(&self) -> String {
        match self {
            Self::Numeral(text) => (*text).into(),
            Self::Mark(mark) => mark.to_string(),
            Self::Path(path) | Self::Call(path, _) if !path.is_empty() => {
                path.join(".").trim_start_matches(['<', '>', '.']).into()
            }
            _ => format!("({}…)", self.items().first().map(|item| item.value.word()).unwrap_or_default()),
        }
    }
}

/// Brackets that do not match are accepted, since a log's prefix may hold anything.
pub fn parse<'a>(tokens: &'a [Token<'a>]) -> Result<Vec<Item<'a>>, Phrase> {
    Parser { rest: tokens, line: 1 }.items(0, None)
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a [Token<'a>],
    line: usize,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        let token = self.rest.split_off_first().copied();
        self.line += usize::from(token == Some(Token::LineBreak));
        token
    }

    fn skip(&mut self, token: Token) -> bool {
        self.rest.first() == Some(&token) && self.next().is_some()
    }

    /// Up to the token that ends them, which is taken too.
    fn items(&mut self, depth: usize, end: Option<Token>) -> Result<Vec<Item<'a>>, Phrase> {
        if depth > DEEPEST_NESTING {
            return Err(phrase!(
                "its brackets are nested deeper than the limit of {DEEPEST_NESTING}",
                DEEPEST_NESTING
            ));
        }
        let (mut items, mut follows_a_comma, mut starts_a_statement) = (Vec::new(), false, true);
        while !end.is_some_and(|end| self.skip(end))
            && let Some(&token) = self.rest.first()
        {
            match token {
                Token::Mark(',') => follows_a_comma = true,
                Token::Mark(';') => (follows_a_comma, starts_a_statement) = (true, true),
                Token::LineBreak => starts_a_statement = true,
                Token::Mark('/') if end == Some(Token::Mark('>')) => {}
                Token::Close | Token::Mark('`' | '&') => {}
                _ => {
                    let (start, label) = (self.rest, self.label());
                    while label.is_some() && self.skip(Token::LineBreak) {}
                    let line = self.line;
                    let is_empty = label.is_some()
                        && (matches!(self.rest, [] | [Token::Close | Token::Mark(',' | ';'), ..]) || {
                            *self
                        }
                        .label()
                        .is_some());
                    let value = if is_empty {
                        Value::Nothing
                    } else {
                        self.value(depth, depth > 0 || label.is_some())?
                    };
                    let tokens = &start[..start.len() - self.rest.len()];
                    items.push(Item { label, value, follows_a_comma, starts_a_statement, line, tokens });
                    (follows_a_comma, starts_a_statement) = (false, false);
                    continue;
                }
            }
            self.next();
        }
        Ok(items)
    }

    fn label(&mut self) -> Option<Label<'a>> {
        use Token::{Mark, Word};
        let mut ahead = *self;
        let path = match *self.rest {
            [Mark('"' | '\''), Word(word), Mark('"' | '\''), ref rest @ ..]
            | [Mark('.'), Word(word), ref rest @ ..] => {
                ahead.rest = rest;
                vec![word]
            }
            // An attribute such as stroke-width is no width.
            [Word(word), Mark('-'), Word(_), ref rest @ ..] => {
                ahead.rest = rest;
                vec![word]
            }
            _ => ahead.path(),
        };
        let (word, Mark(mark @ (':' | '='))) = (*path.last()?, ahead.next()?) else { return None };
        // `:=` assigns, and `==` compares.
        if ahead.skip(Mark('=')) && mark == '=' {
            return None;
        }
        self.rest = ahead.rest;
        Some(Label { word, mark, ends_a_path: path.len() > 1 })
    }

    /// Words joined by `.`, `::` or Java's `$`, without any `new` in front.
    fn path(&mut self) -> Vec<&'a str> {
        use Token::{Close, Mark, Open, Word};
        let mut path = Vec::new();
        if matches!(self.rest, [Word(word), Word(_), ..] if word.eq_ignore_ascii_case("new")) {
            self.next();
        }
        while let [Word(word), rest @ ..] = self.rest {
            path.push(*word);
            self.rest = match rest {
                [Mark('<'), Word(_), Mark('>'), rest @ ..]
                | [Mark(':'), Mark(':'), Mark('<'), Word(_), Mark('>'), rest @ ..] => rest,
                [Open('['), Close, Open(_), ..] => &rest[2..],
                [Mark('!'), Open(_), ..] => &rest[1..],
                _ => rest,
            };
            match self.rest {
                [Mark('.' | '$'), Word(_), ..] => self.rest = &self.rest[1..],
                [Mark(':'), Mark(':'), Word(_), ..] => self.rest = &self.rest[2..],
                _ => break,
            }
        }
        path
    }

    fn value(&mut self, depth: usize, may_be_quoted: bool) -> Result<Value<'a>, Phrase> {
        use Token::{Close, Mark, Open, Word};
        let path = match *self.rest {
            // C's `(Vector2){ … }` is a call by another spelling.
            [Open('('), Word(word), Close, Open('{'), ..] => {
                self.rest = &self.rest[3..];
                vec![word]
            }
            [Mark('<'), Word(word), Open('('), ..] => {
                self.rest = &self.rest[3..];
                let inside = self.items(depth + 1, Some(Close))?;
                self.skip(Mark('>'));
                return Ok(Value::Call(vec![PRINTED, word], inside));
            }
            [Mark('<'), Word(word), Word(_) | Token::LineBreak | Mark('/'), ..] => {
                self.rest = &self.rest[2..];
                return Ok(Value::Call(vec![TAG, word], self.items(depth + 1, Some(Mark('>')))?));
            }
            [Mark('<'), Mark('/'), Word(_), Mark('>'), ..] => {
                self.rest = &self.rest[4..];
                return Ok(Value::Mark('>'));
            }
            _ => self.path(),
        };
        if let [Open(_), rest @ ..] = self.rest {
            self.rest = rest;
            return Ok(Value::Call(path, self.items(depth + 1, Some(Close))?));
        }
        if !path.is_empty() {
            return Ok(Value::Path(path));
        }
        Ok(match self.next() {
            Some(Token::Numeral(text)) => Value::Numeral(text),
            Some(quote @ Token::Mark('"' | '\'')) if may_be_quoted && self.rest.contains(&quote) => {
                let inside = self.rest.split(|token| *token == quote).next().unwrap_or_default();
                let mut quoted = Parser { rest: inside, ..*self };
                let items = quoted.items(depth + 1, None)?;
                (self.rest, self.line) = (&self.rest[inside.len() + 1..], quoted.line);
                if let [Token::Numeral(text)] = inside { Value::Numeral(text) } else { Value::Quoted(items) }
            }
            Some(Token::Mark('-')) if self.rest.first() == Some(&Token::Mark('>')) => {
                self.next();
                Value::Mark('→')
            }
            Some(Token::Mark(mark)) => Value::Mark(mark),
            _ => Value::Nothing,
        })
    }
}
