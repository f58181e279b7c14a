//! The few words that go with the verdict, in the readout and in the alt text of a plain figure.

use super::figure::Figure;
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{called, describe_contact, describe_journey, frames_verdict, sweep_verdict};
use crate::motion::Contact;
use crate::scene::Depth;

pub struct Detail {
    pub words: Phrase,
    /// If the words are a verdict of their own, as those of a move's frames are.
    pub verdict: Option<bool>,
}

pub fn details(figure: &Figure) -> Vec<Detail> {
    let (analysis, look) = (figure.analysis, figure.scene.look());
    let remark = |words| Detail { words, verdict: None };
    match (analysis.journey(), analysis.sweep(), analysis.ray()) {
        (Some(journey), ..) => vec![remark(describe_journey(journey))],
        (_, Some(sweep), _) => vec![
            Detail {
                words: frames_verdict(sweep, analysis.hit(), look),
                verdict: Some(sweep.first_hit().is_some()),
            },
            Detail {
                words: sweep_verdict(&figure.scene.bodies, sweep, analysis.hit(), look),
                verdict: Some(analysis.verdict()),
            },
        ],
        (.., Some(cast)) => vec![remark(cast.summary.clone())],
        _ => Vec::from_iter(contact(figure).map(remark)),
    }
}

/// With several obstacles, it names the one that the contact is with.
fn contact(figure: &Figure) -> Option<Phrase> {
    let (bodies, analysis) = (&figure.scene.bodies, figure.analysis);
    let id = analysis.followed();
    let (a, b) = (bodies.a(), bodies.shape(id));
    if figure.scene.depth() == Depth::Shown && !figure.is_plain() {
        let translation = analysis.minimum_translation_in_words(bodies);
        if translation.is_some() {
            return translation;
        }
    } else {
        let is_a_depth = match analysis.contact {
            Contact::Overlapping { .. } => !(a.is_thin() && b.is_thin()),
            Contact::Meeting => true,
            Contact::Apart { .. } | Contact::Touching { .. } | Contact::Nothing => false,
        };
        // A may touch or miss this obstacle, and yet be deep in another.
        let meets_another = analysis.meets.iter().any(|&number| number != analysis.obstacle);
        if is_a_depth || meets_another && figure.is_plain() {
            return None;
        }
    }
    let words = describe_contact(a, b, &analysis.contact);
    if figure.is_plain() {
        return Some(words);
    }
    let words = analysis.explanation.projection().and_then(|shown| shown.summary.clone()).unwrap_or(words);
    Some(if bodies.has_one_obstacle() {
        words
    } else {
        phrase!("{b}: {gap}", b = called(bodies, id), gap = words)
    })
}
