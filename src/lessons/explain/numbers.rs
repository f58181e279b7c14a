//! Numbers as explanations show them.

use crate::geometry::{Decimal, Interval, Number, Point, Vec2, read_float};

/// An exact value with more decimals than this is shown rounded.
const SHORT: u32 = 4;

fn shown(value: Decimal, places: u32) -> String {
    let rounded = value.rounded(places);
    if rounded.trimmed() == value.trimmed() { rounded.to_string() } else { format!("≈{rounded}") }
}

/// Two values, with as many decimals as it takes for a reader to see which is greater.
/// Equal values are shown with all their digits, so that a tie never comes from rounding.
pub fn exactly_told_apart(left: impl Into<Decimal>, right: impl Into<Decimal>) -> [String; 2] {
    let (left, right) = (left.into(), right.into());
    let tells_apart = |&places: &u32| left.rounded(places) != right.rounded(places);
    let places = (SHORT..left.places).find(tells_apart).unwrap_or(left.places);
    [shown(left, places), shown(right, places)]
}

/// A value whose sign matters: it shows as zero only if it is.
pub fn signed(value: impl Into<Decimal>) -> String {
    let value = value.into();
    shown(
        value,
        (SHORT..value.places).find(|&places| value.rounded(places).digits != 0).unwrap_or(value.places),
    )
}

/// `= value`, or `≈ value` if it is shown rounded.
pub fn equals(value: impl Into<Decimal>) -> String {
    let value = signed(value);
    value.strip_prefix('≈').map_or_else(|| format!("= {value}"), |rounded| format!("≈ {rounded}"))
}

/// For a label on the canvas, where nine decimals would run over the drawing.
pub fn brief(value: Number) -> String {
    let (exact, rounded) = (value.to_string(), format!("≈ {}", measure(value.to_f64())));
    if rounded.chars().count() < exact.len() { rounded } else { exact }
}

pub fn coordinates(point: Point) -> String {
    format!("({},\u{A0}{})", point.x, point.y)
}

pub fn components(xy: Vec2) -> String {
    format!("({},\u{A0}{})", measure(xy.x), measure(xy.y))
}

pub fn interval(interval: Interval) -> String {
    format!("[{},\u{A0}{}]", interval.low, interval.high)
}

/// Four significant digits, or all the digits before the decimal point if there are more.
pub fn measure(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        return format!("{}", value + 0.0);
    }
    let magnitude = value.abs().log10().floor() as i32;
    if magnitude < -9 {
        return format!("{value:.3e}");
    }
    let text = format!("{value:.*}", (3 - magnitude).max(0) as usize);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// A whole number from 10 up, and two significant digits below that, so that only zero shows as zero.
pub fn roughly(value: f64) -> String {
    let rounded = if value.abs() >= 10.0 { format!("{value:.0}") } else { format!("{value:.1e}") };
    measure(read_float(&rounded).unwrap_or(value))
}

/// Whether the printed digits give the exact value, apart from a float's own rounding error.
fn is_exact(printed: &str, value: f64) -> bool {
    const BILLIONTH: f64 = 1e-9;
    // Beyond this a float skips billionths, so the value may itself be rounded.
    const LARGEST: f64 = BILLIONTH / f64::EPSILON;
    let noise = (8.0 * f64::EPSILON * value.abs()).min(BILLIONTH / 4.0);
    value.abs() < LARGEST && read_float(printed).is_some_and(|read| (read - value).abs() <= noise)
}

/// `=` if `measure` prints all of these values without rounding, or else `≈`.
pub fn relation(values: &[f64]) -> char {
    if values.iter().all(|&value| is_exact(&measure(value), value)) { '=' } else { '≈' }
}

/// `= value` for a measure that four digits hold, or else `≈ value`.
pub fn about(value: f64) -> String {
    format!("{} {}", relation(&[value]), measure(value))
}

/// The same to follow a word, where `=` would be out of place: `60`, or `≈ 60.21`.
pub fn amount(value: f64) -> String {
    about(value).trim_start_matches("= ").into()
}

/// Two measures, in full if four digits would make them look equal.
pub fn told_apart(left: f64, right: f64) -> [String; 2] {
    if left != right && measure(left) == measure(right) {
        [left.to_string(), right.to_string()]
    } else {
        [left, right].map(measure)
    }
}

/// Keeps a few words on one line, so that a formula wraps between its parts.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{A0}")
}

pub fn percent(fraction: f64) -> String {
    match 100.0 * fraction {
        0.0 => "0%".into(),
        small if small < 0.05 => "< 0.1%".into(),
        all if all >= 99.95 => "100%".into(),
        some => format!("{some:.1}%"),
    }
}

pub fn subscript(number: usize) -> String {
    let lowered = |digit: u8| char::from_u32('₀' as u32 + u32::from(digit - b'0'));
    number.to_string().bytes().filter_map(lowered).collect()
}
