//! A piece of text round the picture, which may be a button.

use serde_json::Value;

use super::drawing::css;
use super::json::object;
use crate::lab::FigureMessage;
use crate::language::{Phrase, Run};
use crate::render::picture::Colour;
use crate::render::views::Style;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Send(FigureMessage),
    /// Acts as the key with this code, for as long as the button is held.
    Hold(&'static str),
    /// Lights that step's marks, or lets them go.
    Pin(usize),
    Show(Tab),
    /// Lets the figure grow until its text has its full size.
    Enlarge,
    /// The page makes the panel tall enough for all that is in it.
    ShowAll,
    /// The page puts this text on the clipboard.
    Copy(String),
}

/// Of a lesson's panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Why,
    Code,
}

/// Text in pieces, each with its own weight and colour.
#[derive(Clone, Debug, Default)]
pub struct Words(Vec<Piece>);

#[derive(Clone, Debug)]
struct Piece {
    text: String,
    colour: Option<Colour>,
    is_bold: bool,
}

impl Words {
    pub fn of(phrase: &Phrase, style: Style) -> Self {
        let piece = |run: Run| Piece {
            text: run.text.into(),
            colour: run.emphasis.and_then(|emphasis| style.theme.palette().emphasis(emphasis)),
            is_bold: run.emphasis.is_some(),
        };
        Self(phrase.runs(style.language).into_iter().map(piece).collect())
    }

    pub fn coloured(pieces: Vec<(&str, Colour)>) -> Self {
        let piece = |(text, colour): (&str, Colour)| Piece {
            text: text.into(),
            colour: Some(colour),
            is_bold: false,
        };
        Self(pieces.into_iter().map(piece).collect())
    }

    fn to_json(&self) -> Value {
        let to_json = |piece: &Piece| {
            let weight = piece.is_bold.then_some("600");
            Value::Array(vec![piece.text.as_str().into(), piece.colour.map(css).into(), weight.into()])
        };
        self.0.iter().map(to_json).collect()
    }
}

impl<T: Into<String>> From<T> for Words {
    fn from(text: T) -> Self {
        Self(Vec::from_iter(Some(text.into()).filter(|text| !text.is_empty()).map(|text| Piece {
            text,
            colour: None,
            is_bold: false,
        })))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Its class in the style sheet.
    pub kind: &'static str,
    pub text: Words,
    /// Set apart from the text, as a step's numbers are.
    pub detail: Words,
    /// The Yes or No of a step or a line of code, below its numbers.
    pub answer: Words,
    pub action: Option<Action>,
    /// For a button that stays down.
    pub is_chosen: Option<bool>,
}

impl Block {
    pub fn text(kind: &'static str, text: impl Into<Words>) -> Self {
        Self { kind, text: text.into(), ..Self::default() }
    }

    pub fn acting(kind: &'static str, text: impl Into<Words>, action: Action) -> Self {
        Self { action: Some(action), ..Self::text(kind, text) }
    }

    pub fn button(text: impl Into<Words>, message: FigureMessage) -> Self {
        Self::acting("button", text, Action::Send(message))
    }

    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    pub fn with_detail(self, detail: impl Into<Words>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// `id` is what the page sends back when it is pressed.
    pub fn to_json(&self, id: String) -> Value {
        let (action, key, copied) = match &self.action {
            Some(Action::Hold(code)) => (None, Some(*code), None),
            Some(Action::Copy(text)) => (None, None, Some(text.as_str())),
            Some(_) => (Some(id), None, None),
            None => (None, None, None),
        };
        object! {
            "kind": self.kind,
            "words": Value::Array(vec![self.text.to_json(), self.detail.to_json(), self.answer.to_json()]),
            "action": action, "key": key, "copy": copied, "chosen": self.is_chosen,
        }
    }
}
