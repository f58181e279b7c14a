//! The code round the shapes. Some of it is sure to leave them alone. Some may change one by a route that is not followed.

use super::field_names::roles;
use super::labels::field_set_by;
use super::shape::Stated;
use super::tree::{Item, Value};
use crate::scene::notation::form::Role;
use crate::scene::notation::words::is_one_of;

/// A window, a picture or a text has numbers too.
pub fn sets_the_stage(item: &Item) -> bool {
    const CALLS: [&str; 11] = [
        "canvas",
        "createcanvas",
        "initwindow",
        "setmode",
        "zeros",
        "svg",
        "clearrect",
        "drawtext",
        "filltext",
        "puttext",
        "viewport",
    ];
    let is_a_config = item.has_label(&["config"]);
    matches!(item.value, Value::Call(..)) && (is_a_config || is_one_of(item.value.last_word(), &CALLS))
}

/// The word to blame, if the statement that starts here reaches a shape by a subscript, an alias or the thing that drew it.
/// `lists` are the variables that hold several shapes.
pub fn hidden_change<'a>(from: &[Item<'a>], found: &[Stated], lists: &[&str]) -> Option<&'a str> {
    let (item, target) = (&from[0], from[0].target());
    let path = item.value.path();
    let is_a_shape = |path: &[&str]| !path.is_empty() && found.iter().any(|stated| stated.variable == path);
    if item.is_assigned() && matches!(item.value, Value::Path(_)) && is_a_shape(path) {
        return item.word();
    }
    let is_a_subscript = item.starts_a_statement && item.label.is_none() && item.bracket() == Some('[');
    if is_a_subscript && (is_a_shape(path) || lists.contains(&item.value.last_word())) {
        return Some(item.value.last_word());
    }
    let [owner, member, ..] = *(if target.len() > 1 { &target[..] } else { path }) else { return None };
    let places = |role: &Role| {
        matches!(role, Role::X | Role::Y | Role::Angle | Role::OriginX | Role::Scale | Role::Zero)
    };
    let moves = roles(field_set_by(member)).is_some_and(|roles| places(&roles[0])) || member == "coords";
    (moves && found.iter().any(|stated| stated.drawn_by == Some(owner))).then_some(member)
}

/// Godot's `[node name="Wall" …]`, whose shape is placed by its `position` and by its parents.
pub fn starts_a_node(item: &Item) -> bool {
    item.bracket() == Some('[')
        && item.value.items().first().is_some_and(|first| first.value == Value::Path(vec!["node"]))
}
