//! What the same text would mean to another library, and whether that changes the verdict.

use super::findings::Findings;
use super::numbers::amount;
use crate::geometry::{Bodies, Shape};
use crate::language::{Phrase, phrase};
use crate::motion::{Contact, contact};
use crate::overlap::overlaps;
use crate::scene::Method;
use crate::scene::notation::{CircleNumber, Convention, Doubt, Library, Reader, RectNumbers, Touch};

#[derive(Clone, Debug, PartialEq)]
pub struct OtherReading {
    pub convention: Convention,
    pub bodies: Bodies,
    /// As in "read as centres, these miss by 22".
    pub outcome: Phrase,
    pub changes_the_verdict: bool,
    /// A library reads the text so, and nothing says that it is not the one.
    pub is_as_likely: bool,
}

/// Two readings that are as likely as each other, with different verdicts.
pub type Dilemma = [OtherReading; 2];

/// `reader` has just made `bodies` of a text, and `read` reads that text again. A convention that
/// refuses the text, or that gives the same shapes, is no other reading.
pub fn other_readings(
    bodies: &Bodies,
    reader: &Reader,
    read: impl Fn(&mut Reader) -> Result<Bodies, Phrase>,
) -> Vec<OtherReading> {
    let other_reading = |convention: Convention| {
        let of_its_kind =
            || reader.readings.iter().filter(|reading| reading.shape.kind() == convention.kind());
        let has = |doubt| of_its_kind().any(|reading| reading.doubt == doubt);
        of_its_kind().find(|reading| reading.doubt != Doubt::None)?;
        // One program has one `Rect`, so one call that cannot be two corners speaks for all.
        let is_possible = convention != Convention::Rects(RectNumbers::TwoCorners) || !has(Doubt::NotCorners);
        let other = read(&mut Reader::under(reader.conventions.with(convention)))
            .ok()
            .filter(|other| other != bodies)?;
        let verdict = |bodies: &Bodies| Findings::of(bodies, Method::Exact).verdict();
        Some(OtherReading {
            changes_the_verdict: is_possible && verdict(&other) != verdict(bodies),
            is_as_likely: has(Doubt::Guess) && convention != Convention::Rects(RectNumbers::CentreAndSize),
            ..reading_of(convention, other)
        })
    };
    let all = Convention::RECTS.into_iter().chain(Convention::CIRCLES);
    all.filter(|&convention| !reader.conventions.has(convention)).filter_map(other_reading).collect()
}

/// No verdict may be given while there is one. The reading that `bodies` has comes first.
pub fn dilemma(bodies: &Bodies, others: &[OtherReading]) -> Option<Dilemma> {
    let rival = others.iter().find(|other| other.is_as_likely && other.changes_the_verdict)?;
    let usual = match rival.convention {
        Convention::Rects(_) => Convention::Rects(RectNumbers::default()),
        Convention::Circles(_) => Convention::Circles(CircleNumber::default()),
    };
    Some([reading_of(usual, bodies.clone()), rival.clone()])
}

fn reading_of(convention: Convention, bodies: Bodies) -> OtherReading {
    let reading = match convention {
        Convention::Rects(RectNumbers::CornerAndSize) => phrase!("read as a corner and a size"),
        Convention::Rects(RectNumbers::TwoCorners) => phrase!("read as two corners"),
        Convention::Rects(RectNumbers::CentreAndSize) => phrase!("read as centres"),
        Convention::Circles(CircleNumber::Radius) => phrase!("read as radii"),
        Convention::Circles(CircleNumber::Diameter) => phrase!("read as diameters"),
    };
    let outcome = outcome(&Findings::of(&bodies, Method::Exact));
    let outcome = phrase!("{reading}, {outcome}", reading, outcome);
    OtherReading { convention, bodies, outcome, changes_the_verdict: false, is_as_likely: true }
}

/// A note, if the shapes only touch and the library's own test says false of that.
pub fn strict_test(bodies: &Bodies, library: &Library) -> Option<Phrase> {
    if library.strict_tests.is_empty() || bodies.motion().is_some() {
        return None;
    }
    let test_of = |obstacle: &Shape| {
        let touch = match (bodies.a(), obstacle) {
            (a, b) if !matches!(contact(a, b), Contact::Touching { .. }) => return None,
            (Shape::Rect(_), Shape::Rect(_)) => Touch::Rects,
            (Shape::Circle(_), Shape::Circle(_)) => Touch::Circles,
            (Shape::Rect(_), Shape::Circle(_)) | (Shape::Circle(_), Shape::Rect(_)) => Touch::RectAndCircle,
            (Shape::Rect(rect), Shape::Point(point)) | (Shape::Point(point), Shape::Rect(rect))
                if point.x == rect.bounds().x.high || point.y == rect.bounds().y.high =>
            {
                Touch::PointOnAFarSide
            }
            _ => return None,
        };
        library.strict_tests.iter().find(|(strict, _)| *strict == touch).map(|&(_, test)| test)
    };
    let tests: Option<Vec<&str>> =
        bodies.obstacles().filter(|obstacle| overlaps(bodies.a(), obstacle)).map(test_of).collect();
    let (test, library) = (*tests?.first()?, library.name);
    Some(phrase!(
        "these only touch, which counts as true here, but {library}'s {test} says false",
        library,
        test
    ))
}

fn outcome(findings: &Findings) -> Phrase {
    match (findings.bodies.motion(), findings.verdict()) {
        (Some(_), true) => return phrase!("the move hits"),
        (Some(_), false) => return phrase!("the move misses"),
        (None, _) => {}
    }
    let either_has_area = !findings.bodies.a().is_thin() || !findings.b().is_thin();
    match findings.contact() {
        Contact::Apart { distance, .. } => {
            let distance = amount(distance);
            phrase!("these miss by {distance}", distance)
        }
        Contact::Touching { .. } if either_has_area => phrase!("these touch"),
        Contact::Overlapping { .. } if either_has_area => phrase!("these overlap"),
        _ => phrase!("these meet"),
    }
}
