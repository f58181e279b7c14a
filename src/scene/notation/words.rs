//! The words that people and programs use for shapes and their parts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::conventions::Meaning;
use crate::geometry::Kind;

pub fn is_one_of(word: &str, names: &[&str]) -> bool {
    let letters = || word.bytes().filter(|&b| b != b'_').map(|b| b.to_ascii_lowercase());
    names.iter().any(|name| letters().eq(name.bytes()))
}

pub fn kind(word: &str) -> Option<Kind> {
    const NAMES: [(Kind, &str); 6] = [
        (Kind::Rect, "rect rect2 rect2d rectangle rectangle2d 矩形 长方形"),
        (Kind::Circle, "circle circle2d disc disk 圆 圆形"),
        (Kind::Segment, "segment segment2d seg line line2d linesegment 线段 线"),
        (Kind::Capsule, "capsule capsule2d 胶囊 胶囊体 胶囊形"),
        (Kind::Polygon, "polygon polygon2d poly triangle triangle2d 多边形 三角形"),
        (
            Kind::Point,
            "point point2 point2d point2f point2i pointf pos2 vec2 dvec2 ivec2 vector vector2 vector2d vector2f vector2i \
             gridpoint2 点 向量",
        ),
    ];
    static KINDS: LazyLock<BTreeMap<&str, Kind>> = LazyLock::new(|| {
        NAMES.iter().flat_map(|&(kind, names)| names.split(' ').map(move |name| (name, kind))).collect()
    });
    KINDS.get(letters(word).as_str()).copied()
}

/// Without letter case or underscores, center_x and centerX are one word.
pub fn letters(word: &str) -> String {
    word.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()).collect()
}

/// The kind that a type, a function or a variable names, in any letter case: `Rect`, `Rect1`, `playerRect`,
/// `draw_circle`, `玩家矩形`, `Vector3`. A point at the end of a name does not count, since it may be a part of something.
pub fn kind_of_type(word: &str) -> Option<Kind> {
    const ENDINGS: [&str; 14] = [
        "rect",
        "rectangle",
        "circle",
        "segment",
        "line",
        "capsule",
        "polygon",
        "triangle",
        "矩形",
        "长方形",
        "线段",
        "多边形",
        "三角形",
        "圆形",
    ];
    if is_one_of(word, &["vector3", "vec3", "point3"]) {
        return Some(Kind::Point);
    }
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_with = |ending: &&&str| {
        let start = stem.len().checked_sub(ending.len());
        start.is_some_and(|start| stem.as_bytes()[start..].eq_ignore_ascii_case(ending.as_bytes()))
    };
    let ending = ENDINGS
        .iter()
        .find(ends_with)
        .copied()
        .or((stem.ends_with('圆') || stem.ends_with("圆心")).then_some("圆"));
    kind(word).or_else(|| ending.filter(|_| !is_lacking(word)).and_then(kind))
}

/// `Rect1`, as people number the shapes of a question.
pub fn is_numbered(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    stem != word && kind(word).is_none() && kind(stem).is_some_and(|kind| kind != Kind::Point)
}

/// A vector may be a move. A point is always a shape.
pub fn meaning_of_type(word: &str) -> Meaning {
    let is_a_vector = word.to_ascii_lowercase().contains("vec") || word == "向量";
    if is_a_vector { Meaning::Vector } else { Meaning::Shape }
}

/// A shape that the lab does not have, anywhere in a name: `Ellipse2D`, `draw_arc`.
pub fn is_lacking(word: &str) -> bool {
    const PARTS: &str = "ellipse semicircle halfcircle quartercircle circlesegment circlesector roundrect rounded \
        rotatedrect relativerect bezier spline polyline multipolygon multiline multipoint regularpolygon 椭圆 半圆 射线";
    const WHOLE: &str = "arc arc2d drawarc fillarc createarc oval drawoval filloval createoval ray ray2 ray2d sector rrect \
        annulus trapezoid sphere 扇形";
    // Every word of a text is asked about, several times.
    static NAMES: LazyLock<[Vec<&str>; 2]> =
        LazyLock::new(|| [WHOLE, PARTS].map(|names| names.split(' ').collect()));
    let (letters, [whole, parts]) = (letters(word), &*NAMES);
    whole.contains(&letters.as_str())
        || parts.iter().any(|part| part.len() <= letters.len() && letters.contains(part))
}

/// A word that a log puts before a message, and so is no shape's name.
pub fn is_a_logs_own(word: &str) -> bool {
    const WORDS: [&str; 12] = [
        "trace", "debug", "info", "warn", "warning", "error", "fatal", "verbose", "log", "root", "main",
        "out",
    ];
    is_one_of(word, &WORDS)
}

pub fn is_triangle(word: &str) -> bool {
    is_one_of(word, &["triangle", "triangle2d", "三角形"])
}

pub fn is_move(word: &str) -> bool {
    is_one_of(word, &["move", "移动"])
}

pub fn is_moving(word: &str) -> bool {
    is_one_of(word, &["moving", "运动"])
}

pub fn is_velocity(word: &str) -> bool {
    is_one_of(word, &["vel", "velocity", "speed", "速度"])
}

pub fn is_angle(word: &str) -> bool {
    is_one_of(word, &["angle", "角度"])
}

pub fn is_at(word: &str) -> bool {
    is_one_of(word, &["at", "位于", "位置"])
}

/// Words for a box whose numbers mean different things in different libraries.
pub fn is_ambiguous_box(word: &str) -> bool {
    is_one_of(word, &["box", "aabb", "bbox", "bounds", "boundingbox", "square", "rectf", "hitbox"])
}

pub fn draws(word: &str) -> bool {
    letters(word).contains("draw")
}

/// Whether a vector of this name is more likely a move than a place.
pub fn suggests_a_move(name: &str) -> bool {
    const PARTS: [&str; 11] =
        ["vel", "speed", "mov", "motion", "delta", "step", "dir", "grav", "accel", "速度", "移动"];
    is_one_of(name, &["v", "d"]) || PARTS.iter().any(|part| letters(name).contains(part))
}
