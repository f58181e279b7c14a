//! The listings of assets/code, without the tags that tie their lines to an explanation's steps.

use super::folder::Folder;
use super::topic::Topic;
use crate::language::{Phrase, phrase};
use crate::scene::CodeLanguage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The whole file, helpers included.
    pub text: String,
    /// The main function alone, indented with spaces.
    pub lines: Vec<Line>,
    /// How many lines of the file come before it.
    pub start: usize,
    /// How many other functions the file has.
    pub(super) helpers: usize,
}

impl Listing {
    /// What to say where only the main function shows.
    pub fn about_helpers(&self) -> Option<Phrase> {
        match self.helpers {
            0 => None,
            1 => Some(phrase!("It uses one helper. Copy takes both.")),
            2 => Some(phrase!("It uses two helpers. Copy takes all three.")),
            count => Some(phrase!("It uses {count} helpers. Copy takes them all.", count)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// What the line does, such as `clamp`. A topic has the same tags in every language.
    pub tag: Option<&'static str>,
}

pub fn listing(topic: Topic, language: CodeLanguage) -> Listing {
    let file: Vec<Line> = source(topic, language).lines().map(|line| untagged(line, language)).collect();
    let text = file.iter().map(|line| format!("{}\n", line.text)).collect();

    let functions = file.split(|line| line.text.is_empty()).filter(|lines| is_a_function(lines, language));
    let helpers = functions.count().saturating_sub(1);

    // The main function is the one with the tags. It lies between its comment and the next empty line
    // or end of a class. Helpers may come before it, as C++ and Lua need.
    let first_tag = file.iter().position(|line| line.tag.is_some()).unwrap_or(0);
    let paragraph = file[..first_tag].iter().rposition(|line| line.text.is_empty()).unwrap_or(0);
    let is_comment = |line: &Line| line.text.trim_start().starts_with(language.comment());
    let length = file.len();
    let mut lines: Vec<Line> = file
        .into_iter()
        .skip(paragraph)
        .skip_while(|line| !is_comment(line))
        .skip_while(is_comment)
        .map(|line| Line { text: line.text.replace('\t', "    "), ..line })
        .collect();
    let start = length - lines.len();
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let margin = lines.first().map_or(0, indent);
    let end = lines.iter().position(|line| line.text.is_empty() || indent(line) < margin);
    lines.truncate(end.unwrap_or(lines.len()));
    for line in &mut lines {
        line.text.drain(..margin);
    }
    Listing { text, lines, start, helpers }
}

/// Each function is a paragraph of its own. Imports, constants, types and constructors return nothing.
fn is_a_function(paragraph: &[Line], language: CodeLanguage) -> bool {
    let code = || {
        paragraph
            .iter()
            .map(|line| line.text.trim_start())
            .filter(|text| !text.starts_with(language.comment()))
    };
    code().any(|text| text.contains("return") || text.contains("=>") || text.contains("fn "))
}

fn untagged(line: &'static str, language: CodeLanguage) -> Line {
    match line.split_once(&format!("{} @", language.comment())) {
        Some((code, tag)) => Line { text: code.trim_end().into(), tag: Some(tag) },
        None => Line { text: line.into(), tag: None },
    }
}

/// A test makes sure that every folder has a file for every topic.
fn source(topic: Topic, language: CodeLanguage) -> &'static str {
    let wanted = topic.keywords().replace([' ', '-'], "_");
    Folder::of(language).listings.iter().find(|(name, _)| *name == wanted).map_or("", |(_, text)| text)
}
