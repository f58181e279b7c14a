//! The names that Java's tools need, which a homework's file name seldom gives.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::platform::files::decode_lossy;

const TYPES: [&str; 4] = ["class", "record", "enum", "interface"];

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').filter(|word| !word.is_empty())
}

/// The names and texts of the files beside `source` that it needs, and of those that they need.
pub fn helpers(source: &Path, text: &str) -> Vec<(String, String)> {
    let (mut found, mut unread) = (Vec::new(), vec![text.to_owned()]);
    let mut known = BTreeSet::from(["Main".to_owned()]);
    while let Some(text) = unread.pop() {
        let words = Vec::from_iter(words(&text));
        known.extend(words.windows(2).filter(|two| TYPES.contains(&two[0])).map(|two| two[1].to_owned()));
        for name in words
            .into_iter()
            .filter(|name| name.starts_with(char::is_uppercase) && known.insert((*name).into()))
        {
            let path = source.with_file_name(format!("{name}.java"));
            let helper =
                path.is_file().then(|| fs::read(&path).ok()).flatten().map(|bytes| decode_lossy(&bytes));
            // A file that reads the input is another student's program.
            if let Some(helper) = helper.filter(|helper| path != source && !helper.contains("System.in")) {
                unread.push(helper.clone());
                found.push((name.to_owned(), helper));
            }
        }
    }
    found
}

/// The public type outside all braces. `javac` wants the file named after it.
pub fn public_type(source: &str) -> Option<String> {
    let code = outermost_code(source);
    let mut from_public = words(&code).skip_while(|&word| word != "public");
    from_public.find(|word| TYPES.contains(word))?;
    from_public.next().map(String::from)
}

/// Without comments, literals, or anything in braces.
fn outermost_code(source: &str) -> String {
    let (mut code, mut depth, mut rest) = (String::new(), 0, source);
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        match character {
            '/' if rest.starts_with('/') => rest = rest.split_once('\n').map_or("", |(_, after)| after),
            '/' if rest.starts_with('*') => rest = rest.split_once("*/").map_or("", |(_, after)| after),
            '"' | '\'' => {
                let mut inside = rest.chars();
                while let Some(next) = inside.next().filter(|&next| next != character) {
                    if next == '\\' {
                        inside.next();
                    }
                }
                rest = inside.as_str();
            }
            '{' => depth += 1,
            '}' => depth -= 1,
            _ if depth == 0 => {
                code.push(character);
                continue;
            }
            _ => {}
        }
        code.push(' ');
    }
    code
}

/// The class to run. A pasted class may have a demo as its `main`, so one that reads the input comes first.
pub fn main_class(folder: &Path, public_type: &str) -> Option<String> {
    // A class file stores a name as a tag, the length, and the letters.
    let mentions = |bytes: &[u8], name: &[u8]| bytes.windows(name.len()).any(|part| part == name);
    let mains = classes(folder).into_iter().filter(|(_, bytes)| mentions(bytes, b"\x01\x00\x04main"));
    let rank = |(name, bytes): &(String, Vec<u8>)| {
        let short = name.rsplit('.').next();
        (!mentions(bytes, b"\x01\x00\x02in"), short != Some("Main"), short != Some(public_type), name.clone())
    };
    mains.min_by_key(rank).map(|(name, _)| name)
}

/// The full name and the bytes of each compiled class.
fn classes(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            found.extend(classes(&path).into_iter().map(|(inner, bytes)| (format!("{name}.{inner}"), bytes)));
        } else if let Ok(bytes) = fs::read(&path) {
            found.push((name.into(), bytes));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_type_is_found_past_comments_strings_and_inner_classes() {
        let source = r#"// public class No
            class Helper { public class Inner {} String s = "}\""; char c = '}'; }
            /* public class Nor */ public final class Yes{}"#;
        assert_eq!(public_type(source).as_deref(), Some("Yes"));
        assert_eq!(public_type("class Main { public static class Box {} }"), None);
    }
}
