//! The mistakes that people make in a mover. Each hint first says what was seen, and then its likely cause.

use super::judge::{Flaw, SLACK};
use super::question::MoveQuestion;
use crate::diagnose::trial::report::FaultKind;
use crate::geometry::{Number, Rect, Shape, Vec2, Vector};
use crate::language::{Phrase, phrase};
use crate::motion::{Contact, contact};

#[derive(Clone)]
pub struct Judged {
    pub question: MoveQuestion,
    pub got: Vec2,
    pub flaws: Vec<Flaw>,
}

impl Judged {
    pub fn kinds(&self) -> impl Iterator<Item = FaultKind> {
        self.flaws.iter().map(|flaw| flaw.kind_in(&self.question))
    }

    fn went(&self) -> Vec2 {
        self.got - self.question.a.corner.to_f64()
    }

    fn wanted(&self) -> Vec2 {
        self.question.motion.to_f64()
    }

    /// How many walls A goes into, if it makes this part of its move.
    fn walls_entered(&self, way: Vector) -> usize {
        let moved = self.question.a.bounds().moved(way).grown(-Number::SMALLEST);
        self.question.walls.iter().filter(|wall| wall.bounds().meets(moved)).count()
    }

    fn only_touches_a_wall(&self) -> bool {
        let reach = self.question.a.bounds().swept(self.question.motion);
        let meets_a_wall = |area| self.question.walls.iter().any(|wall| wall.bounds().meets(area));
        meets_a_wall(reach) && !meets_a_wall(reach.grown(-Number::SMALLEST))
    }

    /// With one wall: whether it makes the whole move, and is then pushed out by the penetration depth.
    fn takes_the_shortest_way_out(&self) -> bool {
        let [wall] = self.question.walls[..] else { return true };
        let moved = Shape::Rect(self.question.a).moved(self.question.motion);
        let depth = if let Contact::Overlapping { depth, .. } = contact(&moved, &Shape::Rect(wall)) {
            depth
        } else {
            0.0
        };
        ((self.went() - self.wanted()).length() - depth).abs() < 0.1
    }

    fn is_diagonal(&self) -> bool {
        self.wanted().x != 0.0 && self.wanted().y != 0.0
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn snags(&self) -> bool {
        matches!(self.flaws[..], [Flaw::Snag(_)])
    }
}

enum Evidence {
    /// It holds for every answer.
    All(fn(&Judged) -> bool),
    /// It holds for every wrong answer.
    Wrong(fn(&Judged) -> bool),
    /// It holds for many wrong answers.
    ManyWrong(fn(&Judged) -> bool),
}

/// The simplest explanation comes first.
#[rustfmt::skip]
const MISTAKES: &[(Evidence, Phrase)] = &[
    (Evidence::All(|one| one.went() == one.wanted()), phrase!("It always makes the whole move, and never looks at the walls.")),
    (Evidence::All(|one| one.went() == Vec2::default()), phrase!("It never moves A at all.")),
    (Evidence::All(|one| one.got.length() < one.wanted().length() + 2.0),
        phrase!("It answers with how far A goes. Here the answer is where A's corner ends.")),
    (Evidence::All(|one| [one.wanted(), Vec2::default()].contains(&one.went())),
        phrase!("It gives up the whole move if that ends in a wall. Move along x and stop at the wall's face; then do the same along y.")),
    (Evidence::All(|one| [0.0, one.wanted().x].contains(&one.went().x) && [0.0, one.wanted().y].contains(&one.went().y)),
        phrase!("It takes back a blocked axis, so A stops short of the wall. Put A against the wall's face.")),
    (Evidence::All(|one| one.went().cross(one.wanted()).abs() <= SLACK.to_f64() * one.wanted().length()),
        phrase!("It stops dead at the first hit. Keep the part of the move that runs along the surface, and go on with that.")),
    (Evidence::All(Judged::takes_the_shortest_way_out),
        phrase!("It makes the whole move, and pushes A out of each wall by the shortest way. At a seam or a corner, that is not the way that A came in. Move and resolve one axis at a time.")),
    (Evidence::Wrong(|one| one.wanted().x < 0.0), phrase!("It is wrong only when A moves towards smaller x.")),
    (Evidence::Wrong(|one| one.wanted().x > 0.0), phrase!("It is wrong only when A moves towards greater x.")),
    (Evidence::Wrong(|one| one.wanted().y < 0.0), phrase!("It is wrong only when A moves towards smaller y.")),
    (Evidence::Wrong(|one| one.wanted().y > 0.0), phrase!("It is wrong only when A moves towards greater y.")),
    (Evidence::Wrong(|one| one.question.walls.iter().chain([&one.question.a]).any(|rect: &Rect| rect.size.x != rect.size.y)),
        phrase!("It is wrong only where a rect is not square. Does it use a width in place of a height?")),
    (Evidence::ManyWrong(Judged::only_touches_a_wall),
        phrase!("It goes wrong where A only touches a wall. Test the overlap with < and not with ≤, so that A can slide along.")),
    (Evidence::ManyWrong(|one| one.has(Flaw::Inside) && !one.is_diagonal() && one.walls_entered(one.question.motion) > 1),
        phrase!("It ends inside where one move reaches several walls. Does it stop looking after the first in the list? The nearest must win.")),
    (Evidence::Wrong(|one| one.has(Flaw::Inside) && one.is_diagonal() && one.question.walls.len() > 1),
        phrase!("It ends inside only among several walls. After one hit, the rest of the move must be tested too.")),
    (Evidence::Wrong(|one| one.has(Flaw::Inside) && one.is_diagonal()),
        phrase!("It ends inside only after a diagonal move. Does it test both axes from the start? Make the move along x before you test y.")),
    (Evidence::Wrong(|one| one.snags() && one.question.walls.len() > 1),
        phrase!("It snags only among several walls, as at a seam between two tiles. Does it take a hidden side of the next tile for a wall?")),
    (Evidence::Wrong(|one| one.is_diagonal() && one.walls_entered(one.question.motion) > 0),
        phrase!("It is wrong only when a diagonal move ends in a wall. Does it move along both axes, and then guess which one hit? Move and resolve one axis at a time.")),
];

/// `answers` are all that it gave.
pub fn hint(kind: FaultKind, answers: &[Judged]) -> Option<Phrase> {
    match kind {
        FaultKind::Fast => Some(phrase!(
            "If it tests only where the move ends, cut a long move into steps that are shorter than A, or sweep."
        )),
        FaultKind::Fractions => None,
        _ => {
            let usual =
                || answers.iter().filter(|one| !one.question.is_fast() && !one.question.has_fractions());
            let wrong = || usual().filter(|one| !one.flaws.is_empty());
            // A few wrong answers would fit almost any explanation.
            const FEWEST: usize = 12;
            let fits = |evidence: &Evidence| match evidence {
                Evidence::All(holds) => usual().all(holds),
                Evidence::Wrong(holds) => wrong().all(holds),
                Evidence::ManyWrong(holds) => wrong().filter(|one| holds(one)).count() >= FEWEST,
            };
            let mistake = MISTAKES.iter().find(|(evidence, _)| fits(evidence));
            mistake.filter(|_| wrong().count() >= FEWEST).map(|(_, hint)| hint.clone())
        }
    }
}
