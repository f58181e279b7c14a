//! As much of any programming language as it takes to find the rows of a level.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Open(char),
    Close,
    /// Without its quotes, and with its escapes as they were written.
    Text(&'a str),
    /// A name or a number.
    Word(&'a str),
    Comma,
    Equals,
    Colon,
    Plus,
    Times,
    Other,
}

/// How a string may start and end, and whether it may run over several lines. Longer marks come first.
const QUOTES: [(&str, &str, bool); 9] = [
    ("\"\"\"", "\"\"\"", true),
    ("'''", "'''", true),
    ("`", "`", true),
    ("r#\"", "\"#", true),
    ("@\"", "\"", true),
    ("\"", "\"", false),
    ("'", "'", false),
    ("“", "”", false),
    ("‘", "’", false),
];

/// Each token with the line that it starts on. Comments are left out.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let (token, length) = next_in(rest);
            let start = line;
            line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
            rest = &rest[length..];
            if let Some(token) = token {
                return Some((start, token));
            }
        }
        None
    })
}

/// Also gives its length in bytes.
fn next_in(text: &str) -> (Option<Token<'_>>, usize) {
    let first = text.chars().next().unwrap_or_default();
    let until = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    let is_of_a_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
    if first.is_whitespace() {
        return (None, first.len_utf8());
    }
    if !first.is_ascii_digit()
        && first != ','
        && let Some((contents, length)) = string_at(text)
    {
        return (Some(Token::Text(contents)), length);
    }
    let token = match first {
        '#' => return (None, until("\n")),
        '/' | '-' if text[1..].starts_with(first) => return (None, until("\n")),
        '/' if text.starts_with("/*") => return (None, until("*/")),
        '[' | '{' | '(' => Token::Open(first),
        ']' | '}' | ')' => Token::Close,
        ',' | '，' => Token::Comma,
        '=' => Token::Equals,
        ':' if text.starts_with("::") => return (Some(Token::Other), 2),
        ':' => Token::Colon,
        '+' => Token::Plus,
        '*' => Token::Times,
        _ if is_of_a_word(first) || matches!(first, '-' | '−') => {
            let after = &text[first.len_utf8()..];
            let length = text.len() - after.trim_start_matches(is_of_a_word).len();
            return (Some(Token::Word(&text[..length])), length);
        }
        _ => Token::Other,
    };
    (Some(token), first.len_utf8())
}

fn string_at(text: &str) -> Option<(&str, usize)> {
    // Lua's long string starts as a list of lists does, but a list has commas.
    if let Some(inside) = text.strip_prefix("[[\n") {
        let contents = &inside[..inside.find([',', '[', ']'])?];
        return inside[contents.len()..]
            .starts_with("]]")
            .then(|| (&text[2..contents.len() + 3], contents.len() + 5));
    }
    let &(open, close, is_long) = QUOTES.iter().find(|(open, ..)| text.starts_with(open))?;
    let (inside, mut is_escaped) = (&text[open.len()..], false);
    // Rust goes on to the next line after a backslash, and then needs no more of them.
    let is_long = is_long || inside.starts_with("\\\n") || open == "\"" && inside.starts_with('\n');
    for (at, letter) in inside.char_indices() {
        if !is_escaped && inside[at..].starts_with(close) {
            return Some((&inside[..at], open.len() + at + close.len()));
        } else if letter == '\n' && !is_escaped && !is_long {
            return Some((&inside[..at], open.len() + at));
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    Some((inside, text.len()))
}

/// A backslash before any other character is a cell, as it is in Python.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        match (letter, letters.clone().next()) {
            ('\\', Some(next @ ('n' | 'r' | '\n' | '\\' | '"' | '\''))) => {
                letters.next();
                match next {
                    'n' => plain.push('\n'),
                    'r' => {}
                    '\n' if plain.ends_with('\n') => {
                        letters = letters.as_str().trim_start_matches(' ').chars()
                    }
                    '\n' => {}
                    _ => plain.push(next),
                }
            }
            _ => plain.push(letter),
        }
    }
    plain
}
