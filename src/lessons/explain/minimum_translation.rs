//! Describes the minimum translation when it is not just the penetration depth of one convex pair.

use super::explanation::Step;
use super::numbers::{amount, components};
use crate::geometry::{Bodies, Vector};
use crate::language::{Phrase, phrase};
use crate::motion::{Contact, Effort, MinimumTranslation};

/// A search that gives up has not proved that no translation exists, so the message never says so.
pub fn why_given_up(effort: Effort) -> Phrase {
    match effort {
        Effort::WithinAFrame => phrase!("the quick search gave up"),
        Effort::Full => phrase!("too many edges, or too tight a gap"),
    }
}

/// `None` if the contact with one obstacle already gives the answer.
pub fn describe_minimum_translation(
    bodies: &Bodies,
    contact: &Contact,
    minimum_translation: MinimumTranslation,
    effort: Effort,
) -> Option<Phrase> {
    let is_concave = matches!(contact, Contact::Meeting);
    match minimum_translation {
        _ if bodies.has_one_obstacle() && !is_concave => None,
        MinimumTranslation::NotNeeded => None,
        MinimumTranslation::GivenUp => {
            let cause = why_given_up(effort);
            Some(phrase!("way out unknown: {cause}", cause))
        }
        MinimumTranslation::Found { on_grid: Vector::ZERO, .. } => {
            // In a tile map, A may touch a wall while it overlaps a one-way cell.
            (is_concave && !bodies.has_a_tile_map()).then_some(phrase!("touching exactly"))
        }
        MinimumTranslation::Found { exact, .. } => {
            let length = amount(exact.length());
            Some(if bodies.has_one_obstacle() {
                phrase!("way out {length}", length)
            } else {
                phrase!("way out of them all {length}", length)
            })
        }
    }
}

pub fn minimum_translation_step(
    bodies: &Bodies,
    contact: &Contact,
    minimum_translation: MinimumTranslation,
    effort: Effort,
) -> Option<Step> {
    let mut formula = describe_minimum_translation(bodies, contact, minimum_translation, effort)?;
    if let MinimumTranslation::Found { exact, .. } = minimum_translation {
        let way = components(exact);
        formula = phrase!("{way}, {formula}", way, formula);
    }
    let title = match minimum_translation {
        MinimumTranslation::Found { on_grid: Vector::ZERO, .. } => {
            phrase!("No move is needed to get out")
        }
        _ => phrase!("The shortest move that ends the overlap"),
    };
    Some(Step::new(title, formula))
}
