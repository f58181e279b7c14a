//! Messages in every language. The English is in the source, and each translation is a file in assets/translations.
//!
//! | file | holds |
//! |---|---|
//! | `phrase` | `Phrase`, and the macro `phrase!` that makes one |
//! | `emphasis` | the quantities that parts of a phrase stand for |
//! | `choice` | `Language`: English, or one of the translations |
//! | `catalogue` | the translations, as tables |
//! | `spacing` | the spaces round a name in a Chinese sentence |
//! | `wording` | excerpts, line numbers and "did you mean" |

pub mod catalogue;
mod choice;
mod emphasis;
mod phrase;
mod spacing;
#[cfg(test)]
mod tests;
mod wording;

pub use choice::Language;
pub use emphasis::{Emphasis, Quantity, Run};
pub use phrase::{Phrase, Template, Texts, Value, strong};
pub(crate) use phrase::{formula, phrase};
pub use wording::{excerpt, nearest_word, on_line, on_one_line, printable};
