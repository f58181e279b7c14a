//! One message in every language, so that the code which makes it need not know who reads it.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::catalogue::Translations;
use super::choice::Language;
use super::emphasis::{Emphasis, Quantity, Run};
use super::spacing::Sentence;

/// Phrases are passed round and copied all the time, so one is only a pointer to its texts.
#[derive(Clone, Debug, Eq)]
pub enum Phrase {
    Fixed(&'static Texts),
    Made(Arc<Texts>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Texts {
    pub english: Cow<'static, str>,
    translated: Translated,
    /// Those of one language are in order, and do not overlap.
    spans: Vec<Span>,
}

/// An emphasised part of the text in one language. The text itself stays plain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    language: Language,
    bytes: Range<usize>,
    emphasis: Emphasis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Translated {
    /// A formula, a name or a user's words are the same in every language.
    NotAtAll,
    Fixed(Translations<&'static str>),
    Filled(Translations<String>),
}

/// `phrase!("hits {side} of {name}", side, name)` is a message with its translations.
///
/// Each placeholder is named after the text, and may be a `Phrase` itself. `name = value` works too.
/// English that has two meanings starts with a context, as in `phrase!(context = "text size", "normal")`.
macro_rules! phrase {
    ($(context = $context:literal,)? $english:literal $(,)?) => {
        $crate::language::Phrase::Fixed(const {
            &$crate::language::Texts::fixed(
                $english,
                $crate::language::catalogue::translations($english, concat!($($context)?)),
            )
        })
    };
    ($(context = $context:literal,)? $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        // This makes the compiler check that the names and the placeholders agree.
        let _ = || format!(concat!($english), $($name = ""),+);
        $crate::language::Phrase::filled(
            const {
                &$crate::language::Template {
                    english: $english,
                    translations: $crate::language::catalogue::translations($english, concat!($($context)?)),
                    names: concat!($(stringify!($name), " "),+),
                }
            },
            &[$(&$crate::language::phrase!(@value $name $($value)?)),+],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use phrase;

/// Like `phrase!`, for text that needs no translation. Unlike `format!`, it keeps its values' emphasis.
macro_rules! formula {
    ($text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let _ = || format!(concat!($text), $($name = ""),+);
        $crate::language::Phrase::filled(
            &$crate::language::Template {
                english: $text,
                translations: [$text; _],
                names: concat!($(stringify!($name), " "),+),
            },
            &[$(&$crate::language::phrase!(@value $name $($value)?)),+],
        )
    }};
}
pub(crate) use formula;

/// A message with placeholders. For `phrase!`.
pub struct Template {
    pub english: &'static str,
    pub translations: Translations<&'static str>,
    /// The placeholders in the order of their values, with spaces between them.
    pub names: &'static str,
}

/// What can fill a placeholder.
pub trait Value {
    fn text(&self, language: Language) -> Cow<'_, str>;

    fn spans(&self) -> &[Span] {
        &[]
    }
}

impl<T: Display> Value for T {
    fn text(&self, _: Language) -> Cow<'_, str> {
        self.to_string().into()
    }
}

impl Value for Phrase {
    fn spans(&self) -> &[Span] {
        &self.spans
    }

    fn text(&self, language: Language) -> Cow<'_, str> {
        self.get(language).into()
    }
}

impl Value for &Phrase {
    fn spans(&self) -> &[Span] {
        &self.spans
    }

    fn text(&self, language: Language) -> Cow<'_, str> {
        self.get(language).into()
    }
}

impl Texts {
    /// For `phrase!`.
    pub const fn fixed(english: &'static str, translations: Translations<&'static str>) -> Self {
        Self {
            english: Cow::Borrowed(english),
            translated: Translated::Fixed(translations),
            spans: Vec::new(),
        }
    }

    fn in_each_language(text: &mut dyn FnMut(Language) -> String) -> Self {
        let translated = Translated::Filled(std::array::from_fn(|index| text(Language(Some(index)))));
        Self { english: text(Language::ENGLISH).into(), translated, spans: Vec::new() }
    }

    pub fn get(&self, language: Language) -> &str {
        match (language.0, &self.translated) {
            (None, _) | (_, Translated::NotAtAll) => &self.english,
            (Some(index), Translated::Fixed(all)) => all[index],
            (Some(index), Translated::Filled(all)) => &all[index],
        }
    }
}

impl Deref for Phrase {
    type Target = Texts;

    fn deref(&self) -> &Texts {
        match self {
            Self::Fixed(texts) => texts,
            Self::Made(texts) => texts,
        }
    }
}

impl Phrase {
    fn made(texts: Texts) -> Self {
        Self::Made(Arc::new(texts))
    }

    /// For `phrase!`.
    pub fn filled(template: &Template, values: &[&dyn Value]) -> Self {
        let mut spans = Vec::new();
        let texts = Texts::in_each_language(&mut |language| {
            let mut sentence = Sentence::default();
            let mut rest = language.0.map_or(template.english, |index| template.translations[index]);
            while let Some((before, after)) = rest.split_once('{')
                && let Some((name, after)) = after.split_once('}')
            {
                sentence.push(before);
                let value = template.names.split(' ').zip(values).find(|(known, _)| *known == name);
                let value = value.map_or(&name as &dyn Value, |(_, value)| *value);
                let text = value.text(language);
                sentence.push(&text);
                let start = sentence.length().saturating_sub(text.len());
                for span in value.spans().iter().filter(|span| span.language == language) {
                    spans.push(Span { bytes: start + span.bytes.start..start + span.bytes.end, ..*span });
                }
                rest = after;
            }
            sentence.push(rest);
            sentence.into_text()
        });
        Self::made(Texts { spans, ..texts })
    }

    /// Text that is the same everywhere: a formula, a name, a user's words.
    pub fn verbatim(text: impl Into<Cow<'static, str>>) -> Self {
        Self::made(Texts { english: text.into(), translated: Translated::NotAtAll, spans: Vec::new() })
    }

    /// Both, each on a line of its own.
    pub fn above(self, next: Self) -> Self {
        formula!("{first}\n{next}", first = self, next)
    }

    /// To stand as a sentence of its own. A translation is written with its own capitals.
    pub fn capitalised(self) -> Self {
        let mut texts = Texts::in_each_language(&mut |language| self.get(language).into());
        if let Some(initial) = texts.english.to_mut().get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        Self::made(Texts { spans: self.spans.clone(), ..texts })
    }

    /// All of `words` with one emphasis, which stays with them in any phrase that they are filled into.
    pub fn emphasised(words: &dyn Value, emphasis: Emphasis) -> Self {
        let texts = Texts::in_each_language(&mut |language| words.text(language).into());
        let whole = |language| Span { language, bytes: 0..texts.get(language).len(), emphasis };
        Self::made(Texts { spans: Language::ALL.map(whole).into(), ..texts })
    }

    /// The whole text, cut where its emphasis changes.
    pub fn runs(&self, language: Language) -> Vec<Run<'_>> {
        let (text, mut runs, mut end) = (self.get(language), Vec::new(), 0);
        for span in self.spans.iter().filter(|span| span.language == language) {
            // Chinese spacing may have dropped a space at the edge of a span, which is then left plain.
            if let Some((before, within)) = text.get(end..span.bytes.start).zip(text.get(span.bytes.clone()))
            {
                runs.push(Run { text: before, emphasis: None });
                runs.push(Run { text: within, emphasis: Some(span.emphasis) });
                end = span.bytes.end;
            }
        }
        runs.push(Run { text: &text[end..], emphasis: None });
        runs.retain(|run| !run.text.is_empty());
        runs
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty()
    }
}

impl Quantity {
    /// Marks a name or a value as this quantity's.
    pub fn mark(self, words: impl Value) -> Phrase {
        Phrase::emphasised(&words, Emphasis::Quantity(self))
    }
}

pub fn strong(words: impl Value) -> Phrase {
    Phrase::emphasised(&words, Emphasis::Strong)
}

impl Default for Phrase {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        Language::ALL.into_iter().all(|language| self.get(language) == other.get(language))
    }
}

impl Language {
    pub fn own_name(self) -> &'static str {
        static NAME: Phrase = phrase!(context = "the name of the language of this file", "English");
        NAME.get(self)
    }
}
