//! A contact or a fault in a few words.

use super::numbers::{amount, roughly};
use crate::geometry::Shape;
use crate::language::{Phrase, phrase};
use crate::lessons::methods::Fault;
use crate::motion::{Contact, shared_stretch};

pub fn describe_contact(a: &Shape, b: &Shape, contact: &Contact) -> Phrase {
    // For two segments the penetration depth says nothing about what they share, so it is not shown.
    let are_lines = || a.is_thin() && b.is_thin();
    match *contact {
        Contact::Overlapping { .. } if are_lines() => phrase!("crossing at one point"),
        Contact::Touching { .. }
            if are_lines()
                && let Some(stretch) = shared_stretch(a, b) =>
        {
            let length = amount(stretch.direction().to_f64().length());
            phrase!("sharing a stretch of {length}", length)
        }
        Contact::Apart { distance, .. } => {
            let distance = amount(distance);
            phrase!("apart by {distance}", distance)
        }
        Contact::Touching { .. } => phrase!("touching exactly"),
        Contact::Overlapping { depth, .. } => {
            let depth = amount(depth);
            phrase!("overlapping by {depth}", depth)
        }
        Contact::Nothing => phrase!("the map is empty"),
        Contact::Meeting if b.is_a_tile_map() => phrase!("overlapping"),
        Contact::Meeting => phrase!("meeting (not convex, so no depth)"),
    }
}

/// For a label between two shapes that are apart.
pub fn describe_gap(distance: f64) -> Phrase {
    phrase!("{distance} apart", distance = roughly(distance))
}

/// What a wrong method did, given that it answered `verdict`.
pub fn describe_fault(fault: Fault, verdict: bool) -> Phrase {
    let kind = match fault {
        Fault::Logic => phrase!("logic"),
        Fault::Convention => phrase!("touching convention"),
        Fault::Rounding => phrase!("rounding"),
    };
    let exact = !verdict;
    phrase!("Wrong: the exact verdict is {exact} ({kind})", exact, kind)
}
