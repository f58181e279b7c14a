//! Places labels so that none covers another or the readout, and few cross a line.

use crate::geometry::Vec2;
use crate::picture::{Area, Colour, Font, Picture};

#[derive(Clone)]
pub struct Label {
    pub text: String,
    pub font: Font,
    pub colour: Colour,
    pub anchor: Vec2,
    /// The direction that it would rather sit in.
    pub towards: Vec2,
}

pub struct Labels {
    frame: Area,
    waiting: Vec<Label>,
    centred: Vec<Label>,
    taken: Vec<Area>,
    lines: Vec<Lines>,
}

/// Lines that were drawn together, and can be passed over together when their box is far off.
struct Lines {
    lines: Vec<[Vec2; 2]>,
    bounds: Area,
}

impl Lines {
    fn cross(&self, area: Area) -> bool {
        let crosses =
            |&line: &[Vec2; 2]| Area::between(line[0], line[1]).meets(area) && area.clip_line(line).is_some();
        self.bounds.meets(area) && self.lines.iter().any(crosses)
    }
}

/// `None` if there are no points.
pub fn area_around(points: &[Vec2]) -> Option<Area> {
    let (mut min, mut max) = (*points.first()?, *points.first()?);
    for point in points {
        min = Vec2::new(min.x.min(point.x), min.y.min(point.y));
        max = Vec2::new(max.x.max(point.x), max.y.max(point.y));
    }
    Some(Area::between(min, max))
}

const DISTANCES: [f64; 4] = [8.0, 15.0, 26.0, 42.0];
/// In sixteenths of a turn from the preferred direction.
const TURNS: [i8; 16] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 8, 5, -5, 6, -6, 7, -7];
const COST_OF_CROSSING: f64 = 40.0;

impl Labels {
    pub fn within(frame: Area) -> Self {
        Self { frame, waiting: Vec::new(), centred: Vec::new(), taken: Vec::new(), lines: Vec::new() }
    }

    /// Earlier labels get the better places.
    pub fn add(&mut self, label: Label) {
        let is_repeat =
            self.waiting.iter().any(|other| other.anchor == label.anchor && other.text == label.text);
        if !label.text.is_empty() && !is_repeat && self.frame.contains(label.anchor) {
            self.waiting.push(label);
        }
    }

    /// It sits right on its anchor, unless that place is taken.
    pub fn add_centred(&mut self, label: Label) {
        self.centred.push(label);
    }

    pub fn reserve(&mut self, area: Area) {
        self.taken.push(area);
    }

    pub fn avoid(&mut self, lines: impl IntoIterator<Item = [Vec2; 2]>) {
        let lines: Vec<_> = lines.into_iter().collect();
        if let Some(bounds) = area_around(lines.as_flattened()) {
            self.lines.push(Lines { lines, bounds });
        }
    }

    pub fn is_taken(&self, area: Area) -> bool {
        self.taken.iter().any(|taken| taken.meets(area))
    }

    pub fn is_busy(&self, area: Area) -> bool {
        self.lines.iter().any(|lines| lines.cross(area))
    }

    /// A label with no free place is left out.
    pub fn place(&mut self, picture: &mut Picture) {
        for label in std::mem::take(&mut self.centred) {
            let area = Area::centred(label.anchor, label.font.extent(&label.text));
            if self.is_taken(area) {
                self.add(label);
            } else {
                picture.centred_text(&label.text, label.anchor, label.font, label.colour);
                self.reserve(area);
            }
        }
        for label in std::mem::take(&mut self.waiting) {
            if let Some(area) = self.best_place(&label) {
                picture.centred_text(&label.text, area.centre(), label.font, label.colour);
                self.reserve(area.grown(1.5));
            }
        }
    }

    fn best_place(&self, label: &Label) -> Option<Area> {
        let size = label.font.extent(&label.text);
        let around = Area::centred(label.anchor, size * 2.0).grown(DISTANCES[3] + 2.0);
        let lines: Vec<_> = self.lines.iter().filter(|lines| lines.cross(around)).collect();
        let taken: Vec<_> = self.taken.iter().filter(|taken| taken.meets(around)).collect();
        let mut best: Option<(f64, Area)> = None;
        for distance in DISTANCES {
            for (rank, turn) in TURNS.into_iter().enumerate() {
                let mut cost = distance + rank as f64;
                if best.is_some_and(|(least, _)| least <= cost) {
                    break;
                }
                let direction = label.towards.unit().turned(f64::from(turn) * std::f64::consts::FRAC_PI_8);
                // The box's nearest side or corner, not its centre, keeps the distance.
                let shift =
                    |part: f64, length: f64| part * distance + (part * 1.5).clamp(-1.0, 1.0) * length / 2.0;
                let area = Area::centred(
                    label.anchor + Vec2::new(shift(direction.x, size.x), shift(direction.y, size.y)),
                    size,
                );
                if self.frame.grown(-2.0).holds(area) && !taken.iter().any(|taken| taken.meets(area)) {
                    cost += if lines.iter().any(|lines| lines.cross(area.grown(2.0))) {
                        COST_OF_CROSSING
                    } else {
                        0.0
                    };
                    if best.is_none_or(|(least, _)| cost < least) {
                        best = Some((cost, area));
                    }
                }
            }
        }
        best.map(|(_, area)| area)
    }
}
