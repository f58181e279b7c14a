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

/// A square map with cells of 32. Each tenth row is a floor, and has a wall on it every 20 cells.
fn platforms(column: u32, row: u32) -> bool {
    row % 10 == 9 || column.is_multiple_of(20) && row % 10 > 5
}

fn tile_map(side: u32, is_solid: fn(u32, u32) -> bool) -> String {
    let row = |row| String::from_iter((0..side).map(|column| if is_solid(column, row) { 'X' } else { '.' }));
    format!("tiles 0 0 32 32 {}", Vec::from_iter((0..side).map(row)).join(" "))
}

/// A game's step: it lands on a floor, slides along it, and is stopped by a wall.
#[divan::bench(args = [50, 500])]
fn slide_in_a_map(bencher: Bencher, side: u32) {
    bencher.bench_local(internals::slide(&format!(
        "rect 612 877 24 48 | {} | move 6 7",
        tile_map(side, platforms)
    )));
}

/// It crosses four cells, and hits a floor.
#[divan::bench(args = [50, 500])]
fn ray_in_a_map(bencher: Bencher, side: u32) {
    bencher.bench_local(internals::ray(&format!("segment 500 870 590 940 | {}", tile_map(side, platforms))));
}

/// The largest map, all in view. In noise, few cells can be merged.
#[divan::bench(args = ["platforms", "noise"], sample_count = 20)]
fn frame_of_the_largest_map(bencher: Bencher, kind: &str) {
    let noise = |column: u32, row: u32| {
        (column * 500 + row).wrapping_mul(2_654_435_761).rotate_left(9).is_multiple_of(3)
    };
    let map = tile_map(500, if kind == "noise" { noise } else { platforms });
    bencher.bench_local(internals::frame(&format!("rect 612 877 24 48 | {map} | move 6 7")));
}

const LOG_FRAMES: usize = 20_000;

/// A player that walks to and fro on a floor and hops, with a crate ahead of it.
fn log(form: &str, level: &str) -> String {
    let level = match level {
        "walls" => String::from_iter((0..200).map(|index| format!(" | rect {} 400 32 32", 32 * index))),
        _ => format!(
            " | tiles 0 0 8 8{}",
            String::from_iter(
                (0..500).map(|row| format!(" {}", if row < 50 { "." } else { "X" }.repeat(500)))
            )
        ),
    };
    let frame = |number: usize| {
        let (x, y) =
            ((number % 2000).abs_diff(1000) * 3, 352 - (number % 60).abs_diff(30).saturating_sub(15));
        let (crate_x, vx) = (x + 90, if number % 2000 < 1000 { -3 } else { 3 });
        match form {
            "plain" => format!(
                "frame {number} player rect {x} {y} 24 48 | crate rect {crate_x} 380 20 20 | velocity {vx} 1\n"
            ),
            _ => format!(
                "frame {number} player=<rect({x}, {y}, 24, 48)> crate=<rect({crate_x}, 380, 20, 20)> vel=<Vector2({vx}, 1)>\n"
            ),
        }
    };
    format!("level {}\n{}", &level[3..], String::from_iter((0..LOG_FRAMES).map(frame)))
}

#[divan::bench(args = ["plain walls", "plain map", "pygame walls", "pygame map"], sample_count = 5)]
fn replay_report(bencher: Bencher, case: &str) {
    let (form, level) = case.split_once(' ').unwrap();
    let log = log(form, level);
    bencher.counter(LOG_FRAMES).bench_local(|| assert_eq!(internals::read_log(&log), LOG_FRAMES));
}

#[divan::bench]
fn frame_of_a_million(bencher: Bencher) {
    let line = |number: u32| {
        let x = (number % 1000).abs_diff(500);
        format!("player=<rect({x}, 352, 24, 48)> floor=<rect(0, 400, 640, 32)> bat=<rect({x}, 60, 20, 20)>\n")
    };
    bencher.bench_local(internals::frame_of_a_log(&String::from_iter((0..1_000_000).map(line))));
}
