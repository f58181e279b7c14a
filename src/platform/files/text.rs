//! Turns bytes into text. It is UTF-8 unless a byte-order mark says UTF-16, and it may have any line ending.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::language::{Phrase, on_line, phrase};
use crate::scene::notation::Reader;

/// Decoding leaves U+FFFD in place of bad bytes. UTF-16 with no byte-order mark leaves zeros.
const SIGNS_OF_BAD_TEXT: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

fn as_utf8<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

fn bad_text() -> Phrase {
    phrase!(
        "the text is not UTF-8, or UTF-16 with a byte-order mark; it may be in a legacy encoding such as GBK or Windows-1252, so save it as UTF-8"
    )
}

/// Decodes a whole file, and puts U+FFFD in place of bad bytes. Use it where they can do no harm.
pub fn decode_lossy(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    as_utf8(bytes).read_to_end(&mut utf8).expect("memory can be read");
    String::from_utf8(utf8).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// Decodes a whole small file, with `\n` after each line.
pub fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    // In good UTF-8, a U+FFFD is a character that someone wrote, perhaps in a shape's name.
    let signs: &[char] = if str::from_utf8(bytes).is_ok() { &['\0'] } else { &SIGNS_OF_BAD_TEXT };
    let text = decode_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| line.contains(signs)) {
        Some(index) => Err(on_line(index + 1, bad_text())),
        None => Ok(text.lines().flat_map(|line| [without_a_mark(line), "\n"]).collect()),
    }
}

/// Files that were joined into one have a byte-order mark at the start of each part.
fn without_a_mark(line: &str) -> &str {
    line.trim_start_matches('\u{FEFF}')
}

/// Reads a line at a time in constant memory. A bad line does not stop the ones after it.
pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    after_carriage_return: bool,
    skipping_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(1 << 16, as_utf8(source));
        Self { source, after_carriage_return: false, skipping_long_line: false }
    }

    /// Whether we may have to wait for the next line. If so, the caller should print the answers that it has.
    pub fn may_wait(&self) -> bool {
        // The first byte may be only the `\n` of the last line's `\r\n`.
        !self.source.buffer().iter().skip(1).any(is_a_line_ending)
    }

    /// Returns `None` at the end of the input.
    pub fn next_line(&mut self) -> io::Result<Option<Result<String, Phrase>>> {
        let is_too_long = |line: &[u8]| line.len() > Reader::LONGEST_LINE;
        let line = self.next_bytes()?;
        Ok(line
            .map(|(line, _)| if is_too_long(&line) { Err(Reader::line_too_long()) } else { checked(&line) }))
    }

    /// With `\n` if it has an end, and U+FFFD for bad bytes. One that is too long is cut, and is still too long.
    pub fn next_line_as_it_is(&mut self) -> io::Result<Option<String>> {
        Ok(self.next_bytes()?.map(|(line, is_unfinished)| {
            [without_a_mark(&String::from_utf8_lossy(&line)), if is_unfinished { "" } else { "\n" }].concat()
        }))
    }

    /// Also says whether the input ended within the line.
    fn next_bytes(&mut self) -> io::Result<Option<(Vec<u8>, bool)>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some((line, true)));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let length = buffer.iter().position(is_a_line_ending).unwrap_or(buffer.len());
            let has_ended = length < buffer.len();
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            line.extend_from_slice(&buffer[..length]);
            self.source.consume(length + usize::from(has_ended));
            if self.skipping_long_line {
                line.clear();
                self.skipping_long_line = !has_ended;
            } else if line.len() > Reader::LONGEST_LINE {
                // The line may be endless, so it is refused now and its rest is skipped afterwards.
                self.skipping_long_line = !has_ended;
                return Ok(Some((line, false)));
            } else if has_ended {
                return Ok(Some((line, false)));
            }
        }
    }
}

fn is_a_line_ending(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A search for one character at a time is several times faster than one for either.
fn checked(line: &[u8]) -> Result<String, Phrase> {
    let text =
        str::from_utf8(line).ok().filter(|text| SIGNS_OF_BAD_TEXT.iter().all(|&sign| !text.contains(sign)));
    text.map(|text| without_a_mark(text).into()).ok_or_else(bad_text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "a\n\n圆 上 😀\nb\n";

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    fn streamed(bytes: &[u8]) -> Vec<Result<String, Phrase>> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next_line().unwrap()).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for ending in ["\n", "\r\n", "\r"] {
            let plain = TEXT.replace('\n', ending);
            let marked = format!("\u{FEFF}{plain}");
            let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
            for bytes in [plain.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).as_deref(), Ok(TEXT), "{bytes:?}");
                assert!(streamed(bytes).iter().flatten().eq(TEXT.lines()), "{bytes:?}");
            }
        }
    }

    #[test]
    fn text_that_cannot_be_decoded_is_refused_with_its_line() {
        let gbk = b"a\r\nb\r\n\xbe\xd8\xd0\xce 1 2 3 4".to_vec();
        let cut_short = [utf16("\u{FEFF}a\nb", u16::to_le_bytes), vec![b'c']].concat();
        for (bytes, line) in [(gbk, 3), (cut_short, 2), (utf16("no mark", u16::to_le_bytes), 1)] {
            assert_eq!(decode(&bytes), Err(on_line(line, bad_text())));
            assert_eq!(streamed(&bytes)[line - 1], Err(bad_text()));
        }
        assert!(decode("name = '\u{FFFD}'".as_bytes()).is_ok());
    }

    #[test]
    fn a_long_line_is_refused_before_its_end_and_the_next_is_still_read() {
        assert!(Lines::new(io::repeat(b'x')).next_line().unwrap().unwrap().is_err());
        let text = format!("{}\r\nnext", "x".repeat(600_000));
        let mut lines = Lines::new(text.as_bytes());
        assert!(lines.next_line().unwrap().unwrap().is_err());
        assert_eq!(lines.next_line().unwrap(), Some(Ok("next".into())));
        assert_eq!(lines.next_line().unwrap(), None);
    }
}
