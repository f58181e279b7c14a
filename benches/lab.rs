//! What the window does for a frame, a map and a tick: `cargo bench --features internals --bench lab`.

use std::f64::consts::TAU;

use divan::Bencher;
use overlap_lab::internals;

fn main() {
    divan::main();
}

#[divan::bench(args = internals::lesson_names())]
fn frame(bencher: Bencher, lesson: &str) {
    bencher.bench_local(internals::frame(lesson));
}

#[divan::bench(args = internals::lesson_names().into_iter().filter(|name| name.starts_with("find-the-bug")))]
fn map(bencher: Bencher, lesson: &str) {
    bencher.bench_local(internals::map(lesson));
}

#[divan::bench(args = [1, 2, 3], sample_size = 1000)]
fn tick(bencher: Bencher, seed: u64) {
    bencher.bench_local(internals::tick(seed));
}

/// Two gears of 1,000 vertices each, with their centres this far apart. They touch at about 300.
fn gears(distance: u32) -> String {
    let gear = |x: f64| {
        let vertex = |index: u32| {
            let (angle, radius) = (TAU * f64::from(index) / 1000.0, 150.0 - 12.0 * f64::from(index % 2));
            format!(" {:.3} {:.3}", x + radius * angle.cos(), 240.0 + radius * angle.sin())
        };
        format!("polygon{}", (0..1000).map(vertex).collect::<String>())
    };
    format!("{} | {}", gear(200.0), gear(200.0 + f64::from(distance)))
}

#[divan::bench(args = [100, 302, 400], sample_count = 20)]
fn frame_of_gears(bencher: Bencher, distance: u32) {
    bencher.bench_local(internals::frame(&gears(distance)));
}

#[divan::bench(sample_count = 20)]
fn map_of_gears(bencher: Bencher) {
    bencher.bench_local(internals::map(&gears(302)));
}

/// Rows of 20 obstacles, a cell of 36 units each, with A resting on the top row.
fn level(kind: &str, count: u32) -> String {
    let obstacle = |index: u32| {
        let (x, y) = (40 + 36 * (index % 20), 364 - 36 * (index / 20));
        match kind {
            "tiles" => format!(" | rect {x} {y} 36 36"),
            "circles" => format!(" | circle {} {} 18", x + 18, y + 18),
            _ => format!(" | polygon 9 0 27 0 36 18 27 36 9 36 0 18 at {x} {y}"),
        }
    };
    format!("rect 50 395 40 60{}", (0..count).map(obstacle).collect::<String>())
}

const KINDS: [&str; 3] = ["tiles", "circles", "polygons"];

#[divan::bench(consts = [20, 200], args = KINDS)]
fn obstacles_still<const COUNT: u32>(bencher: Bencher, kind: &str) {
    bencher.bench_local(internals::frame(&level(kind, COUNT)));
}

/// The move crosses the whole level, corner to corner.
#[divan::bench(consts = [20, 200], args = KINDS)]
fn obstacles_with_a_move<const COUNT: u32>(bencher: Bencher, kind: &str) {
    bencher.bench_local(internals::frame(&(level(kind, COUNT) + " | move 660 -380")));
}

#[divan::bench(consts = [20, 200], args = KINDS)]
fn obstacles_with_names<const COUNT: u32>(bencher: Bencher, kind: &str) {
    bencher.bench_local(internals::frame_with_names(&level(kind, COUNT)));
}

/// From above the level: a step of a game, and a dive that lands and slides its whole length.
#[divan::bench(consts = [6, 660], args = KINDS)]
fn slide_among_200<const ACROSS: u32>(bencher: Bencher, kind: &str) {
    let level = level(kind, 200).replacen("rect 50 395", "rect 50 403", 1);
    bencher.bench_local(internals::slide(&format!("{level} | move {ACROSS} -{}", ACROSS / 2 + 4)));
}
