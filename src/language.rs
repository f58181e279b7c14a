//! The languages, and text that exists in all of them.

mod spacing;

use std::borrow::Cow;

pub use spacing::chinese;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    /// Reads `zh`, `zh-CN`, `zh_CN.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// One message in every language, so that the code which makes it need not know who reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub english: Cow<'static, str>,
    pub chinese: Cow<'static, str>,
}

impl Phrase {
    pub const fn fixed(english: &'static str, chinese: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), chinese: Cow::Borrowed(chinese) }
    }

    /// Text that is the same everywhere: a formula, a name, a user's words.
    pub fn verbatim(text: impl Into<Cow<'static, str>>) -> Self {
        let english = text.into();
        Self { chinese: english.clone(), english }
    }

    /// Both, each on a line of its own.
    pub fn above(self, next: Self) -> Self {
        let join = |upper: Cow<str>, lower: Cow<str>| format!("{upper}\n{lower}").into();
        Self { english: join(self.english, next.english), chinese: join(self.chinese, next.chinese) }
    }

    /// To stand as a sentence of its own.
    pub fn capitalised(mut self) -> Self {
        if let Some(initial) = self.english.to_mut().get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}

/// `phrase!("English {x}", "中文 {x}")` formats both. Names after the two strings are
/// phrases themselves, and appear in the matching language.
macro_rules! phrase {
    ($english:literal, $chinese:literal $(, $nested:ident)* $(,)?) => {
        $crate::language::Phrase {
            english: { $(let $nested = &*$nested.english;)* format!($english).into() },
            chinese: { $(let $nested = &*$nested.chinese;)* $crate::language::chinese(format_args!($chinese)).into() },
        }
    };
}
pub(crate) use phrase;

/// A user's text made fit for a one-line message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 72;
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

pub fn on_line(number: usize, cause: Phrase) -> Phrase {
    phrase!("line {number}: {cause}", "第 {number} 行：{cause}", cause)
}

/// The known word that `typed` most resembles.
pub fn nearest_word<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed = excerpt(typed).to_lowercase();
    let distance = |word: &&str| {
        let is_part = word.contains(&typed) || typed.contains(word) && word.len() > 2;
        (!is_part, strsim::damerau_levenshtein(&typed, word))
    };
    known.into_iter().min_by_key(distance).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_choose_a_language() {
        assert_eq!(Language::from_tag("zh_CN.UTF-8"), Some(Language::Chinese));
        assert_eq!(Language::from_tag("EN-gb"), Some(Language::English));
        assert_eq!(Language::from_tag("de_DE"), None);
    }

    #[test]
    fn a_nested_phrase_follows_the_language() {
        let shape = Phrase::fixed("circle", "圆");
        let sentence = phrase!("a {shape}", "一个{shape}", shape);
        assert_eq!(sentence, Phrase::fixed("a circle", "一个圆"));
    }
}
