//! The parts that the refusals share.

use super::tokens;
use crate::language::{Phrase, excerpt, phrase};

pub fn stray(mark: char) -> Phrase {
    match mark {
        '“' | '”' | '‘' | '’' => phrase!(
            "it has a curly quote {mark}; remove it or use a straight one",
            "含有弯引号 {mark}；请删除或改用直引号"
        ),
        _ => {
            let mark = mark.escape_debug();
            phrase!("\"{mark}\" does not belong here", "这里不应出现“{mark}”")
        }
    }
}

pub fn with_comma_hint(cause: Phrase, text: &str) -> Phrase {
    if !tokens::has_comma_between_digits(text) {
        return cause;
    }
    phrase!(
        "{cause} (a comma separates numbers; decimals need a point, as in 1.5)",
        "{cause}（逗号用来分隔数；小数要用小数点，如 1.5）",
        cause
    )
}

pub fn expecting(cause: Phrase, form: &str) -> Phrase {
    phrase!("{cause}; expected {form}", "{cause}；应写成 {form}", cause)
}

pub fn unreadable(text: &str, cause: Phrase) -> Phrase {
    let text = excerpt(text);
    phrase!("cannot read \"{text}\": {cause}", "无法读取“{text}”：{cause}", cause)
}
