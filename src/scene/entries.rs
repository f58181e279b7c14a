//! The keys of a TOML table, each with its line, and their plain values.

use std::collections::BTreeMap;

use toml::de::{DeArray, DeTable, DeValue};

use super::{Keyword, Scene};
use crate::language::{Phrase, excerpt, nearest_word, on_line, phrase};
use crate::scene::notation::{Reader, has_comma_between_digits};

pub struct Entry<'a> {
    pub line: usize,
    pub value: &'a DeValue<'a>,
}

pub struct Entries<'a> {
    pub text: &'a str,
    pub by_key: BTreeMap<&'static str, Entry<'a>>,
}

pub fn at_key(line: usize, key: &str, cause: Phrase) -> Phrase {
    on_line(line, phrase!("{key}: {cause}", key, cause))
}

impl Entries<'_> {
    pub fn read<T>(
        &self,
        key: &str,
        convert: impl FnOnce(&DeValue) -> Result<T, Phrase>,
    ) -> Result<Option<T>, Phrase> {
        let Some(entry) = self.by_key.get(key) else { return Ok(None) };
        convert(entry.value).map(Some).map_err(|cause| at_key(entry.line, key, cause))
    }

    /// Visits each item of a list with its index. An error names the item's own line.
    pub fn each(
        &self,
        key: &str,
        mut visit: impl FnMut(usize, &DeValue) -> Result<(), Phrase>,
    ) -> Result<(), Phrase> {
        let Some(entry) = self.by_key.get(key) else { return Ok(()) };
        for (index, item) in
            list(entry.value).map_err(|cause| at_key(entry.line, key, cause))?.iter().enumerate()
        {
            visit(index, item.get_ref())
                .map_err(|cause| at_key(line_at(self.text, item.span().start), key, cause))?;
        }
        Ok(())
    }

    pub fn choice<K: Keyword>(&self, key: &str) -> Result<Option<K>, Phrase> {
        self.read(key, |value| K::from_word(string(value)?))
    }
}

pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

pub fn entries<'a>(
    text: &'a str,
    table: &'a DeTable<'a>,
    keys: &[&'static str],
) -> Result<Entries<'a>, Phrase> {
    let mut written: Vec<_> = table.iter().collect();
    // The version comes first: a newer file may well have keys that this program does not know.
    written.sort_by_key(|(key, _)| (!key.get_ref().eq_ignore_ascii_case("version"), key.span().start));
    let mut entries = Entries { text, by_key: BTreeMap::new() };
    for (key, value) in written {
        let (line, typed) = (line_at(text, key.span().start), excerpt(key.get_ref()));
        let Some(known) = keys.iter().copied().find(|known| known.eq_ignore_ascii_case(&typed)) else {
            let nearest = nearest_word(&typed, keys.iter().copied());
            let cause = phrase!("unknown key \"{typed}\"; the nearest is \"{nearest}\"", typed, nearest);
            return Err(on_line(line, cause));
        };
        if entries.by_key.insert(known, Entry { line, value: value.get_ref() }).is_some() {
            return Err(on_line(line, phrase!("the key {known} is given twice", known)));
        }
        entries.read("version", version)?;
    }
    Ok(entries)
}

pub fn not_toml(text: &str, error: &toml::de::Error) -> Phrase {
    let number = line_at(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(number - 1).unwrap_or_default();
    // What stands between straight quotes is the user's text, and cannot be the cause.
    let syntax: String = line.split('"').step_by(2).collect();
    let syntax = syntax.split('#').next().unwrap_or_default();
    let cause = if line.contains(['“', '”', '‘', '’'])
        && (syntax.contains(['“', '”', '‘', '’']) || line.matches('"').count() == 1)
    {
        phrase!("curly quotes; TOML needs straight ones (\")")
    } else if has_comma_between_digits(syntax) {
        phrase!("a comma between digits; decimals need a point, as in 0.5")
    } else if let Some(odd) = syntax.chars().find(|c| !c.is_ascii() && !c.is_alphanumeric()) {
        let code = format!("{:04X}", odd as u32);
        phrase!(
            "\"{odd}\" (U+{code}) is outside quotes, where TOML needs ASCII spaces and punctuation",
            odd,
            code
        )
    } else {
        let (message, line) = (excerpt(error.message()), excerpt(line));
        phrase!("this is not TOML ({message}): {line}", message, line)
    };
    on_line(number, cause)
}

pub fn string<'a>(value: &'a DeValue) -> Result<&'a str, Phrase> {
    value.as_str().ok_or(phrase!("expected text in quotes"))
}

pub fn boolean(value: &DeValue) -> Result<bool, Phrase> {
    value.as_bool().ok_or(phrase!("expected true or false"))
}

pub fn list<'a>(value: &'a DeValue) -> Result<&'a DeArray<'a>, Phrase> {
    value.as_array().ok_or(phrase!("expected a list in brackets, as in [\"…\", \"…\"]"))
}

/// The digits as written, so that no number passes through a float.
pub fn numerals(value: &DeValue) -> Result<String, Phrase> {
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(integer) if integer.radix() == 10 => Ok(integer.as_str().into()),
        DeValue::Float(float) => Ok(float.as_str().into()),
        DeValue::Array(items) => {
            Ok(items.iter().map(|item| numerals(item.get_ref())).collect::<Result<Vec<_>, _>>()?.join(" "))
        }
        _ => Err(phrase!("expected a decimal number")),
    }
}

pub fn whole(text: &str) -> Option<u32> {
    Reader::plain().number(text).ok()?.to_string().parse().ok()
}

pub fn version(value: &DeValue) -> Result<u32, Phrase> {
    let newest = Scene::VERSION;
    match whole(&numerals(value)?) {
        Some(version) if (1..=newest).contains(&version) => Ok(version),
        Some(version) if version > newest => Err(phrase!(
            "this scene is version {version}, newer than this program reads ({newest}); update Overlap Lab",
            version,
            newest
        )),
        _ => Err(phrase!("expected a whole number such as {newest}", newest)),
    }
}
