//! Numbers as explanations show them.

use crate::geometry::{Decimal, Interval, Number, Point, Vec2};

/// An exact value with more decimals than this is shown rounded.
const SHORT: u32 = 4;

fn shown(value: Decimal, places: u32) -> String {
    let rounded = value.rounded(places);
    if rounded.trimmed() == value.trimmed() { rounded.to_string() } else { format!("≈{rounded}") }
}

/// `left ≤ right`, with as many decimals as it takes for a reader to reach the same answer.
/// Equal values are shown whole, so that a tie is never just a rounding.
pub fn at_most(left: impl Into<Decimal>, right: impl Into<Decimal>) -> String {
    let (left, right) = (left.into(), right.into());
    let tells_apart = |&places: &u32| left.rounded(places) != right.rounded(places);
    let places = (SHORT..left.places).find(tells_apart).unwrap_or(left.places);
    format!("{}\u{A0}≤ {}", shown(left, places), shown(right, places))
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

/// Four significant digits, or all the whole ones.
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

/// `= value` for a measure that four digits hold, or else `≈ value`.
pub fn about(value: f64) -> String {
    let text = measure(value);
    format!("{} {text}", if text.parse() == Ok(value) { '=' } else { '≈' })
}

/// `left ≤ right` for two measures, in full if four digits would make them look equal.
pub fn measures_at_most(left: f64, right: f64) -> String {
    if left != right && measure(left) == measure(right) {
        format!("{left}\u{A0}≤ {right}")
    } else {
        format!("{}\u{A0}≤ {}", measure(left), measure(right))
    }
}

pub fn percent(share: f64) -> String {
    match 100.0 * share {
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
