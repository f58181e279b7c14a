//! XML, and the messages for a damaged map.

use roxmltree::{Document, Node, ParsingOptions};

use crate::language::{Phrase, excerpt, phrase};

const DEEPEST: usize = 64;
const MOST_NODES: u32 = 2_500_000;

pub fn damaged(cause: impl ToString) -> Phrase {
    damaged_by(Phrase::verbatim(excerpt(&cause.to_string())))
}

pub fn damaged_by(cause: Phrase) -> Phrase {
    phrase!("the Tiled map is damaged: {cause}", cause)
}

pub fn parse(text: &str) -> Result<Document<'_>, Phrase> {
    // The parser calls itself for each level, and an entity may stand for any amount of text.
    if is_too_deep(text) {
        return Err(damaged_by(phrase!("its elements are nested more than {most} deep", most = DEEPEST)));
    }
    if text.contains("<!ENTITY") {
        return Err(damaged_by(phrase!("it defines XML entities, which Tiled never does")));
    }
    // Old maps name a DTD.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            damaged_by(phrase!("the file is cut short"))
        }
        roxmltree::Error::NodesLimitReached => phrase!(
            "the Tiled map has too many XML elements; in Map Properties, set Tile Layer Format to CSV"
        ),
        _ => damaged(error),
    })
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipping = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => skipping("-->"),
            [b'!', b'[', ..] => skipping("]]>"),
            [b'?', ..] => skipping("?>"),
            [b'!', ..] => tag,
            [b'/', ..] => {
                depth = depth.saturating_sub(1);
                tag
            }
            _ => {
                let end = end_of(tag);
                depth += usize::from(!tag[..end].ends_with('/'));
                &tag[end..]
            }
        };
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

/// The place of the first `>` that is not in quotes.
fn end_of(tag: &str) -> usize {
    let mut quote = None;
    let is_the_end = |byte: u8| {
        match quote {
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    };
    tag.bytes().position(is_the_end).unwrap_or(tag.len())
}

pub fn children<'a, 'text>(
    node: Node<'a, 'text>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

pub fn whole<T: std::str::FromStr>(node: Node, attribute: &str) -> Result<T, Phrase> {
    node.attribute(attribute).and_then(|value| value.trim().parse().ok()).ok_or_else(|| {
        let element = node.tag_name().name();
        damaged_by(phrase!("<{element}> needs a whole number for {attribute}", element, attribute))
    })
}

/// As in ` name="value"`.
pub fn attribute(name: &str, value: &str) -> String {
    format!(" {name}=\"{}\"", value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
}
