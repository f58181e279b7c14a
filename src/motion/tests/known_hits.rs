//! Holds hits to a file of cases, whose answers are `free` or fields such as `time 0.5; normal 0 1`.

use crate::motion::Hit;
use crate::testing::cases;

pub fn assert_known_hits(file: &'static str, hit_of: fn(&str) -> Option<Hit>) {
    for case in cases(file) {
        let Some(hit) = hit_of(case.input) else {
            assert_eq!(case.answer, "free", "{}", case.input);
            continue;
        };
        for field in case.answer.split("; ") {
            let (name, numbers) = field.split_once(' ').expect(case.input);
            let found = match name {
                "time" => vec![hit.time],
                "point" => vec![hit.point.to_f64().x, hit.point.to_f64().y],
                "obstacle" => vec![hit.obstacle as f64],
                "cell" => hit.cell.map(|cell| vec![cell.column as f64, cell.row as f64]).unwrap(),
                "normal" => hit.normal.map(|normal| vec![normal.x, normal.y]).unwrap(),
                _ => panic!("{field}"),
            };
            for (found, expected) in found.into_iter().zip(numbers.split(' ')) {
                assert!((found - expected.parse::<f64>().unwrap()).abs() < 1e-4, "{}: {hit:?}", case.input);
            }
        }
    }
}
