//! The figures of one page, by the numbers that its script gives them.

use serde_json::Value;

use super::json::object;
use super::live::LiveFigure;
use super::request::Request;
use crate::language::phrase;

/// A page has few, and a map would add more to its script than this list.
#[derive(Default)]
pub struct Figures(Vec<(u32, LiveFigure)>);

impl Figures {
    /// A scene that is refused is answered with the reason, and leaves no figure.
    pub fn answer(&mut self, figure: u32, request: &str) -> Value {
        match Request::read(request) {
            Some(Request::Open(setting, language, text)) => {
                self.close(figure);
                match LiveFigure::open(text, setting) {
                    Ok(opened) => self.0.push((figure, opened)),
                    Err(cause) => {
                        let refusal = phrase!("This figure cannot be shown live: {cause}", cause);
                        return object! { "refusal": refusal.get(language) };
                    }
                }
            }
            Some(Request::Close) => self.close(figure),
            Some(request) => {
                let found = self.0.iter_mut().find(|(number, _)| *number == figure);
                return found.map_or(Value::Null, |(_, live)| live.answer(request));
            }
            None => {}
        }
        Value::Null
    }

    fn close(&mut self, figure: u32) {
        self.0.retain(|(number, _)| *number != figure);
    }
}
