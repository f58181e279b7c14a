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
    if let Some(digits) = tokens::thousands(text) {
        return phrase!(
            "{cause} (a comma separates numbers, so {digits} is two; decimals need a point, and thousands no comma)",
            "{cause}（逗号用来分隔数，所以 {digits} 是两个数；小数要用小数点，千位不要加逗号）",
            cause
        );
    }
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

pub fn lacking(word: &str) -> Phrase {
    let (is_a_ray, word) = (word.to_lowercase().starts_with("ray") || word == "射线", excerpt(word));
    if is_a_ray {
        return phrase!(
            "\"{word}\" has no end; write a long segment X1 Y1 X2 Y2 from its start",
            "“{word}”没有终点；请从它的起点写一条长线段 segment X1 Y1 X2 Y2"
        );
    }
    phrase!(
        "\"{word}\" is not a shape that can be read here; write it as a circle, a capsule or a polygon's vertices",
        "这里无法读取“{word}”这种图形；请改写成圆、胶囊或多边形的顶点"
    )
}

pub fn second_shape(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("one shape is wanted here, but \"{word}\" is another", "这里只要一个图形，但“{word}”是另一个")
}

pub fn cannot_apply(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!(
        "\"{word}\" would change the shape, and cannot be applied here",
        "“{word}”会改变图形，这里无法应用"
    )
}

pub fn not_a_number(word: &str) -> Phrase {
    if let Ok(mark) = word.parse::<char>()
        && !mark.is_alphanumeric()
    {
        return stray(mark);
    }
    let word = excerpt(word);
    phrase!("\"{word}\" stands where a number is needed", "“{word}”所在的位置需要一个数")
}

pub fn passed_over(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("\"{word}\" was passed over", "已略过“{word}”")
}

pub fn unnamed(word: &str) -> Phrase {
    let word = excerpt(word);
    phrase!("{word} has no field name", "{word} 没有字段名")
}
