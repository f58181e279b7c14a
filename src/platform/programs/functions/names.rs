//! What the name of a parameter or a function says about the shapes that it takes.

use crate::lessons::listings::CodeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Coordinate(Axis),
    Centre(Axis),
    /// Right or bottom.
    FarSide(Axis),
    Length(Axis),
    Step(Axis),
    Radius,
    /// `r` may be a radius or a rect.
    LetterR,
    Position,
    Size,
    Motion,
    Walls,
    Shape(CodeKind),
    /// Something that the lab never passes, such as half a width.
    Other,
}

const MOTIONS: [&str; 12] = [
    "d",
    "v",
    "vel",
    "velocity",
    "speed",
    "move",
    "movement",
    "motion",
    "delta",
    "step",
    "change",
    "displacement",
];
const CENTRES: [&str; 3] = ["c", "center", "centre"];
const WALLS: [&str; 9] =
    ["walls", "obstacles", "tiles", "platforms", "solids", "blocks", "rects", "colliders", "boxes"];

/// `rectA_x1` has the words rect, a and x.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(" ".chars().chain(name.chars())) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// A convex polygon goes by the same words as any other.
pub fn family(kind: CodeKind) -> CodeKind {
    if kind == CodeKind::Convex { CodeKind::Polygon } else { kind }
}

fn kind_named(word: &str) -> Option<CodeKind> {
    Some(match word {
        "point" | "pt" => CodeKind::Point,
        "segment" | "segments" | "seg" | "line" | "lines" => CodeKind::Segment,
        "circle" | "circles" | "circ" | "ball" => CodeKind::Circle,
        "rect" | "rects" | "rectangle" | "rectangles" | "box" | "boxes" | "aabb" => CodeKind::Rect,
        "capsule" | "capsules" => CodeKind::Capsule,
        "polygon" | "polygons" | "poly" | "convex" | "vertices" | "verts" => CodeKind::Polygon,
        _ => return None,
    })
}

/// In the order in which the name has them.
pub fn kinds_in(name: &str) -> Vec<CodeKind> {
    words(name).iter().filter_map(|word| kind_named(word)).collect()
}

/// The rest of a word such as `ax`, `xa` or `posx`, if it has this letter at one end.
fn beside(word: &str, letter: char) -> Option<&str> {
    let is_known = |rest: &&str| {
        rest.len() <= 1
            || ["pos", "min", "max"].contains(rest)
            || MOTIONS.contains(rest)
            || CENTRES.contains(rest)
    };
    word.strip_suffix(letter).filter(is_known).or(word.strip_prefix(letter).filter(is_known))
}

/// In a move `dx` is a step. Elsewhere it is the x of a point D.
pub fn meaning(name: &str, is_a_move: bool) -> Option<Meaning> {
    let words = words(name);
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let with_letter = |letter| words.iter().find_map(|word| beside(word, letter));
    if has(&["half", "hw", "hh", "angle", "dt"]) {
        return Some(Meaning::Other);
    }
    for (axis, letter, near, far) in [(Axis::X, 'x', "left", "right"), (Axis::Y, 'y', "top", "bottom")] {
        match with_letter(letter) {
            Some(rest) if is_a_move && (MOTIONS.contains(&rest) || has(&MOTIONS)) => {
                return Some(Meaning::Step(axis));
            }
            Some(rest) if CENTRES.contains(&rest) || has(&CENTRES) => return Some(Meaning::Centre(axis)),
            Some(_) => return Some(Meaning::Coordinate(axis)),
            None if has(&[near]) => return Some(Meaning::Coordinate(axis)),
            None if has(&[far]) => return Some(Meaning::FarSide(axis)),
            None => {}
        }
    }
    Some(match () {
        _ if has(&["width"]) || with_letter('w').is_some() => Meaning::Length(Axis::X),
        _ if has(&["height"]) || with_letter('h').is_some() => Meaning::Length(Axis::Y),
        _ if has(&["radius", "rad"]) => Meaning::Radius,
        _ if has(&["size"]) => Meaning::Size,
        _ if has(&["pos", "position", "center", "centre", "start", "end"]) => Meaning::Position,
        _ if is_a_move && has(&WALLS) => Meaning::Walls,
        _ if is_a_move && has(&MOTIONS) => Meaning::Motion,
        _ if is_a_move && has(&["player", "self", "body", "entity"]) => Meaning::Shape(CodeKind::Rect),
        _ => match kinds_in(name).first() {
            Some(&kind) if !has(&["r"]) => Meaning::Shape(kind),
            _ => return with_letter('r').map(|_| Meaning::LetterR),
        },
    })
}
