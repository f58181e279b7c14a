use super::*;
use crate::testing::chinese;

#[test]
fn locales_choose_a_language() {
    assert_eq!(Language::from_tag("zh_CN.UTF-8").map(Language::own_name), Some("中文"));
    assert_eq!(Language::from_tag("EN-gb"), Some(Language::ENGLISH));
    assert_eq!(Language::from_tag("tlh"), None);
}

#[test]
fn a_nested_phrase_follows_the_language() {
    let sentence = on_line(7, phrase!("circle"));
    assert_eq!([sentence.get(Language::ENGLISH), sentence.get(chinese())], ["line 7: circle", "第 7 行：圆"]);
}

#[test]
fn a_context_tells_two_meanings_apart() {
    assert_eq!(phrase!("normal").get(chinese()), "法线");
    assert_eq!(phrase!(context = "text size", "normal").get(chinese()), "标准");
}

#[test]
fn braces_in_a_users_text_are_no_placeholders() {
    assert_eq!(on_line(1, Phrase::verbatim("{number}")).english, "line 1: {number}");
}

#[test]
fn no_mark_of_text_direction_reaches_a_line() {
    let marks =
        "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}";
    let text = format!("a{marks}b");
    assert_eq!(
        [super::printable(&text), super::on_one_line(&text), super::excerpt("a\u{202E}b")],
        ["ab", "a b", "a b"]
    );
}
