//! A fault in plain words: what happened, its likely cause, and its cure.

use super::finding::{Detail, Finding};
use super::recent::Recent;
use super::scene::first_frame;
use super::seen::{Near, Seen, Source, distance};
use crate::geometry::{Axis, Bounds, Kind, Point, Shape, Vec2, Vector, YAxis};
use crate::language::{Phrase, phrase};
use crate::lessons::explain::{measure, shown_text};
use crate::lessons::listings::{CodeKind, Topic};
use crate::motion::{Contact, contact, time_of_impact};

pub struct Words {
    pub what: Phrase,
    pub cause: Phrase,
    pub cure: Phrase,
    pub code: Topic,
    pub label: (Phrase, Point),
}

/// Its name, or else its place among the obstacles: those of the line, and then those of the level.
pub fn obstacle_name(now: &Seen, obstacle: &Near) -> String {
    let name = now.body(obstacle.source).name.as_deref();
    name.map_or_else(|| format!("obstacle {}", number_of(now, obstacle)), String::from)
}

fn number_of(now: &Seen, obstacle: &Near) -> usize {
    match obstacle.source {
        Source::Other(index) => index + 1,
        Source::Level(number) => now.frame.others.len() + number + 1,
    }
}

/// The two bodies of a fault. `a` begins a sentence, and `b` never does.
struct Parties<'a> {
    a: Phrase,
    b: Phrase,
    now: &'a Seen,
    obstacle: &'a Near,
    /// The place on the obstacle that is nearest to A as the fault begins.
    spot: Point,
}

impl Words {
    pub fn of(finding: &Finding, recent: Recent, y_axis: YAxis) -> Self {
        let (now, obstacle) = (recent.now(), &finding.obstacle);
        let a = match now.frame.a.name.as_deref() {
            Some(name) if name.chars().count() > 1 => phrase!("The {name}", name = shown_text(name)),
            _ => phrase!(context = "a body with no name", "Shape A"),
        };
        let b = match (obstacle.cell, now.body(obstacle.source).name.as_deref()) {
            (Some(cell), _) => {
                phrase!("the cell in column {column}, row {row}", column = cell.column, row = cell.row)
            }
            (None, Some(name)) => phrase!("the {name}", name = shown_text(name)),
            (None, None) => phrase!("obstacle {number}", number = number_of(now, obstacle)),
        };
        let spot = nearest_place(first_frame(finding, recent).a(), obstacle);
        let parties = Parties { a, b, now, obstacle, spot };
        match finding.detail {
            Detail::Tunnelled { way, is_a_long_frame } => parties.tunnelled(way, is_a_long_frame, y_axis),
            Detail::Inside => parties.inside(),
            Detail::Jitter { axis, is_stuck } => parties.jitter(axis, is_stuck),
            Detail::Snag { .. } => parties.snag(),
            Detail::Missed => parties.missed(),
            Detail::Phantom => parties.phantom(),
        }
    }
}

impl Parties<'_> {
    fn tunnelled(self, way: Vector, is_a_long_frame: bool, y_axis: YAxis) -> Words {
        let Self { a, b, now, obstacle, .. } = self;
        let (start, went) = (now.a().moved(-way), way.to_f64());
        let time = time_of_impact(&start, &obstacle.shape, way).map_or(0.0, |time| time.to_f64());
        let spot = nearest_place(&start.moved((went * time).nearest_vector()), obstacle);
        // The lengths are taken along the axis on which A has crossed, or else along its way.
        let has_crossed = |axis: &Axis| {
            let is_apart = |bounds: Bounds| {
                bounds.grown(-now.depth).gaps(obstacle.bounds).on(*axis) != Default::default()
            };
            let side = |bounds: Bounds| bounds.centre().on(*axis) < obstacle.bounds.centre().on(*axis);
            is_apart(start.bounds()) && is_apart(now.bounds) && side(start.bounds()) != side(now.bounds)
        };
        let axis = [Axis::Y, Axis::X].into_iter().find(has_crossed);
        let direction = axis.map_or(went, |axis| Vector::along(axis, way.on(axis)).to_f64()).unit();
        let lengths = [went.dot(direction), extent(now.a(), direction), extent(&obstacle.shape, direction)];
        let [step, size, thickness] = lengths.map(measure);
        let is_down = (went.y > 0.0) == (y_axis == YAxis::Down);
        let moved = match axis {
            _ if Some(way) != now.step => {
                phrase!("{a} moved {step} in one frame, as seen from {b}.", a, step, b = &b)
            }
            Some(Axis::Y) if is_down => phrase!("{a} fell {step} in one frame.", a, step),
            _ => phrase!("{a} moved {step} in one frame.", a, step),
        };
        let is_thin = lengths[1] + lengths[2] <= lengths[0] + 2.0 * now.depth.to_f64();
        let what = match axis {
            _ if !is_thin => {
                phrase!("{moved} Its way went through {b}, but no frame saw them meet.", moved, b)
            }
            Some(Axis::Y) => phrase!(
                "{moved} It is {size} tall and {b} is {thickness} thick, so no frame saw them meet.",
                moved,
                size,
                b,
                thickness
            ),
            _ => phrase!(
                "{moved} It is {size} wide and {b} is {thickness} thick, so no frame saw them meet.",
                moved,
                size,
                b,
                thickness
            ),
        };
        let cause = if is_a_long_frame {
            phrase!("This frame probably took much longer than the others, and the step grew with it.")
        } else {
            phrase!("The game probably tests only where each step ends.")
        };
        let cure = if is_a_long_frame {
            phrase!("Cure: sweep the move, or put a limit on the time of one step.")
        } else if is_thin {
            let limit = measure(lengths[1] + lengths[2]);
            phrase!("Cure: sweep the move, or keep each step under {limit}.", limit)
        } else {
            phrase!("Cure: sweep the move, or split it into shorter steps.")
        };
        Words { what, cause, cure, code: Topic::Sweep, label: (phrase!("passed through here"), spot) }
    }

    fn inside(self) -> Words {
        Words {
            what: phrase!("{overlap} It stays in for four frames or more.", overlap = self.overlap()),
            cause: phrase!(
                "The game probably does not test this pair, or stops the move and does not undo the overlap. If the two may overlap, name the obstacle with --ignore."
            ),
            cure: phrase!("Cure: after each move, push it out by the depth of the overlap."),
            code: self.unless_in_tiles(Topic::PushOut),
            label: (phrase!("sunk in here"), self.spot),
        }
    }

    fn jitter(self, axis: Axis, is_stuck: bool) -> Words {
        let step = measure(self.now.step.unwrap_or_default().on(axis).abs().to_f64());
        let (a, b, axis) = (&self.a, &self.b, axis.letter());
        if is_stuck {
            // The listing of a bounce takes only a circle.
            let is_a_box = self.now.a().kind() == Kind::Rect;
            Words {
                what: phrase!(
                    "{a} is stuck in {b}. It goes back and forth by {step} along {axis}, and turns round in every frame.",
                    a,
                    b,
                    step,
                    axis
                ),
                cause: phrase!(
                    "The game probably reverses the velocity in every frame of an overlap, even on the way out."
                ),
                cure: phrase!(
                    "Cure: push it out first, and reverse the velocity only if it points into the obstacle."
                ),
                code: if is_a_box { Topic::PushOut } else { Topic::Bounce },
                label: (phrase!("stuck here"), self.spot),
            }
        } else {
            Words {
                what: phrase!(
                    "{a} shakes against {b}. It goes back and forth by {step} along {axis}, and turns round in every frame.",
                    a,
                    b,
                    step,
                    axis
                ),
                cause: phrase!(
                    "The game probably pushes it out too far or a frame late, and the next step brings it back."
                ),
                cure: phrase!("Cure: in the same frame, move it back only until the two touch."),
                code: self.unless_in_tiles(Topic::Slide),
                label: (phrase!("shakes here"), self.spot),
            }
        }
    }

    fn snag(self) -> Words {
        let (a, b, velocity) = (&self.a, &self.b, self.now.frame.velocity.unwrap_or_default().to_f64());
        let [x, y] = [velocity.x, velocity.y].map(measure);
        Words {
            what: phrase!(
                "{a} stands still at the seam where {b} begins. Its velocity is ({x}, {y}), and nothing is in its way.",
                a,
                b,
                x,
                y
            ),
            cause: phrase!(
                "It sinks a little into the surface in each frame. The shortest way out of the next tile is then backwards."
            ),
            cure: phrase!("Cure: move and resolve along x, and then along y; or slide along the surface."),
            code: self.unless_in_tiles(Topic::Slide),
            label: (phrase!("caught here"), self.spot),
        }
    }

    fn missed(self) -> Words {
        Words {
            what: phrase!(
                "{overlap} The game says no hit, in this frame and the next.",
                overlap = self.overlap()
            ),
            cause: phrase!(
                "The game's test is probably wrong for this pair, or uses a smaller shape than the one printed."
            ),
            cure: phrase!(
                "Cure: print the very shapes that are tested, and compare the test with the listing."
            ),
            code: self.test_of_the_pair(),
            label: (phrase!("overlap missed here"), self.spot),
        }
    }

    fn phantom(self) -> Words {
        let gap = measure(distance(self.now.a(), &self.obstacle.shape));
        Words {
            what: phrase!(
                "{a} is {gap} away from {b}, which is the nearest obstacle, but the game says hit.",
                a = &self.a,
                gap,
                b = &self.b
            ),
            cause: phrase!(
                "The game's test probably mixes up sizes, or corners and centres. Or it hit something that the log leaves out."
            ),
            cure: phrase!(
                "Cure: print the very shapes that are tested, and compare the test with the listing."
            ),
            code: self.test_of_the_pair(),
            label: (phrase!("not touched"), self.spot),
        }
    }

    fn overlap(&self) -> Phrase {
        let (a, b) = (&self.a, &self.b);
        match contact(self.now.a(), &self.obstacle.shape) {
            Contact::Overlapping { depth, .. } => {
                phrase!("{a} is {depth} deep in {b}.", a, depth = measure(depth), b)
            }
            _ => phrase!("{a} is in {b}.", a, b),
        }
    }

    fn unless_in_tiles(&self, topic: Topic) -> Topic {
        if self.obstacle.cell.is_some() { Topic::MoveInTiles } else { topic }
    }

    fn test_of_the_pair(&self) -> Topic {
        Topic::nearest([self.now.a(), &self.obstacle.shape].map(CodeKind::of))
    }
}

/// The length of a shape's shadow along a direction.
fn extent(shape: &Shape, direction: Vec2) -> f64 {
    let core = shape.core();
    let places = || core.iter().map(|&point| core[0].to(point).to_f64().dot(direction));
    places().fold(0.0, f64::max) - places().fold(0.0, f64::min) + 2.0 * shape.radius().to_f64()
}

/// The point of the obstacle that is nearest to A's centre.
fn nearest_place(a: &Shape, obstacle: &Near) -> Point {
    let centre = a.bounds().centre();
    match contact(&Shape::Point(centre), &obstacle.shape) {
        Contact::Apart { on_b, .. } => on_b.nearest_point(),
        _ => centre,
    }
}
