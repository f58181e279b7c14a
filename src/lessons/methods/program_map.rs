//! The positions of B at which a user's program is wrong, from two batches of questions.
//!
//! B moves in steps of a round number, since many programs truncate to integers. Each row is first
//! sampled every few steps, and then at every step between two samples that differ.

use super::map::Map;
use super::region::{Region, Span, outlines};
use crate::geometry::{Bounds, Number, Pair, Point, Shape, Vector};
use crate::language::Phrase;
use crate::motion::{Contact, contact};
use crate::overlap::overlaps;
use crate::scene::{MapCell, MapRun, ProgramMap};

const COLUMNS: i64 = 56;
const ROWS: i64 = 150;
/// A limit is needed: for a program that answers at random, most neighbouring samples differ.
const MOST_FINER_QUESTIONS: usize = 20_000;

impl MapCell {
    fn of(a: &Shape, b: &Shape, said: bool) -> Self {
        match (overlaps(a, b), said) {
            (true, true) => Self::RightlyTrue,
            (false, false) => Self::RightlyFalse,
            (false, true) => Self::FalseAlarm,
            // Saying false for shapes that only touch is a convention.
            (true, false) if matches!(contact(a, b), Contact::Touching { .. }) => Self::RightlyFalse,
            (true, false) => Self::Miss,
        }
    }
}

impl ProgramMap {
    pub fn ask(
        pair: &Pair,
        mut answers: impl FnMut(&[Pair]) -> Result<Vec<bool>, Phrase>,
    ) -> Result<Self, Phrase> {
        let (box_a, box_b) = (pair.a.bounds(), pair.b.bounds());
        // A faulty program may well say true where even the boxes are apart.
        let largest = [box_a, box_b].map(|bounds| bounds.size().length()).into_iter().fold(1e-6, f64::max);
        let moves = Bounds::between(
            Point::default().moved(box_b.high().to(box_a.low())),
            Point::default().moved(box_b.low().to(box_a.high())),
        )
        .grown(Number::nearest(largest * 0.45).min(Number::LIMIT.times_ratio(1, 4)));
        let size = moves.size();
        let step = Number::power_of_ten_within(size.x.max(size.y) / 200.0);
        let steps_between =
            |length: f64, count: i64| ((length / step.to_f64() / count as f64).ceil() as i64).max(1);
        let (across, up) = (steps_between(size.x, COLUMNS), steps_between(size.y, ROWS));
        let rows = (size.y / step.to_f64()) as i64 / up + 1;
        let first = Point::default().to(moves.low()).rounded_to(step);
        let way_to = |row: i64, column: i64| {
            first + Vector::new(step.times_ratio(column, 1), step.times_ratio(row * up, 1))
        };
        let mut cells_at = |places: &[[i64; 2]]| -> Result<Vec<MapCell>, Phrase> {
            let placed =
                |&[row, column]: &[i64; 2]| pair.b.moved(pair.b.move_within_limit(way_to(row, column)));
            let questions: Vec<Pair> =
                places.iter().map(|place| Pair::new(pair.a.clone(), placed(place))).collect();
            let said = if questions.is_empty() { Vec::new() } else { answers(&questions)? };
            Ok(questions
                .iter()
                .zip(said)
                .map(|(question, said)| MapCell::of(&question.a, &question.b, said))
                .collect())
        };

        let coarse: Vec<[i64; 2]> =
            (0..rows).flat_map(|row| (0..=COLUMNS).map(move |sample| [row, sample * across])).collect();
        let width = (COLUMNS * across + 1) as usize;
        let mut grid = vec![vec![MapCell::RightlyFalse; width]; rows as usize];
        let (samples, mut finer) = (cells_at(&coarse)?, Vec::new());
        for (index, (&[row, column], &cell)) in coarse.iter().zip(&samples).enumerate() {
            let next = (column + across).min(width as i64);
            grid[row as usize][column as usize..next as usize].fill(cell);
            if samples.get(index + 1).is_some_and(|&after| after != cell) {
                finer.extend((column + 1..next).map(|between| [row, between]));
            }
        }
        finer.truncate(MOST_FINER_QUESTIONS);
        for (&[row, column], cell) in finer.iter().zip(cells_at(&finer)?) {
            grid[row as usize][column as usize] = cell;
        }

        let half_a_cell = Vector::new(step.times_ratio(1, 2), step.times_ratio(up, 2));
        let corner = |way: Vector| box_b.centre().moved(way - half_a_cell).within_limit();
        let runs = |row: &Vec<MapCell>| {
            row.chunk_by(|one, next| one == next)
                .map(|run| MapRun { cell: run[0], steps: run.len() as u32 })
                .collect()
        };
        Ok(Self {
            pair: pair.clone(),
            window: Bounds::between(corner(first), corner(way_to(rows, width as i64))),
            rows: grid.iter().map(runs).collect(),
        })
    }

    /// A map is of every position of B, so it holds wherever B is moved.
    pub fn serves_both(one: &Pair, other: &Pair) -> bool {
        one.a == other.a && one.b.way_to(&other.b).is_some()
    }

    pub fn to_map(&self, b: &Shape) -> Map {
        let area = |cell| {
            self.rows
                .iter()
                .flatten()
                .filter(|run| run.cell == cell)
                .map(|run| f64::from(run.steps))
                .sum::<f64>()
        };
        let fraction = |wrong: f64| {
            Some(wrong + area(MapCell::RightlyTrue)).filter(|&all| all > 0.0).map(|all| wrong / all)
        };
        Map {
            anchor: b.bounds().centre(),
            misses: self.region(MapCell::Miss),
            false_alarms: self.region(MapCell::FalseAlarm),
            missed_fraction: fraction(area(MapCell::Miss)),
            false_alarm_fraction: fraction(area(MapCell::FalseAlarm)),
            is_rough: true,
            mapped_pair: None,
        }
    }

    fn region(&self, cell: MapCell) -> Region {
        let spans = |row: &Vec<MapRun>| {
            let (width, mut from, mut spans) =
                (row.iter().map(|run| f64::from(run.steps)).sum::<f64>(), 0.0, Vec::new());
            for run in row {
                let to = from + f64::from(run.steps) / width;
                spans.extend((run.cell == cell).then_some(Span { from, to }));
                from = to;
            }
            spans
        };
        outlines(self.rows.iter().map(spans), self.window)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::pair;

    fn map_by(text: &str, function: fn(&Pair) -> bool) -> (Map, usize) {
        let (pair, mut batches) = (pair(text), 0);
        let asked = ProgramMap::ask(&pair, |questions| {
            batches += 1;
            Ok(questions.iter().map(function).collect())
        });
        (asked.unwrap().to_map(&pair.b), batches)
    }

    #[test]
    fn a_test_of_boxes_is_wrong_in_the_corners_of_a_square_and_is_asked_twice() {
        let (map, batches) =
            map_by("circle 200 200 60 | circle 500 207 40", |pair| pair.a.bounds().meets(pair.b.bounds()));
        assert!((map.false_alarm_fraction.unwrap() - (1.0 - std::f64::consts::FRAC_PI_4)).abs() < 0.015);
        assert_eq!((map.misses.len(), batches), (0, 2));
        let on_the_square =
            |point: &Point| [point.x, point.y].iter().all(|side| (side.to_f64() - 200.0).abs() < 103.0);
        assert!(map.false_alarms.iter().flatten().all(on_the_square));
    }

    #[test]
    fn a_sound_function_that_leaves_out_touching_has_a_clear_map() {
        let strict = |pair: &Pair| matches!(contact(&pair.a, &pair.b), Contact::Overlapping { .. });
        for text in ["rect 100 100 200 100 | rect 0 0 50 40", "rect 0.1 0.1 0.2 0.1 | circle 0 0 0.05"] {
            let (map, _) = map_by(text, strict);
            assert!(map.misses.is_empty() && map.false_alarms.is_empty() && map.missed_fraction == Some(0.0));
        }
    }
}
