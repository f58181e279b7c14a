//! `jumper`: the game in the window, or one level flat out with its events as JSON, or as a log.

use std::io::Write;

use clap::ArgMatches;
use serde_json::json;

use super::console::{Console, Failure};
use super::flags::flag_value;
use super::json::write_object;
use crate::jumper::{Autopilot, Event, GameLog, Landings, Outcome, Steer, TickRate, World};
use crate::lab::{FirstScreen, GameOptions};
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::platform::desktop;

const USUAL_SECONDS: f64 = 600.0;
/// A headless run is for scripts, so it is repeatable even with no seed given.
const HEADLESS_SEED: u64 = 1;

pub fn run(matches: &ArgMatches, language: Option<Language>, console: &mut Console) -> Result<(), Failure> {
    let (least, most) = TickRate::RANGE.into_inner();
    let rates = phrase!("a whole number from {least} to {most}", least, most);
    let options = GameOptions {
        seed: number(matches, "seed", phrase!("a whole number, zero or more"), Some)?,
        rate: number(matches, "fps", rates, TickRate::new)?.unwrap_or(TickRate::USUAL),
        landings: if matches.get_flag("swept") { Landings::Swept } else { Landings::Sampled },
        autopilot: matches.get_flag("autoplay").then(Autopilot::default),
    };
    let is_a_duration = |seconds: f64| (seconds.is_finite() && seconds >= 0.0).then_some(seconds);
    let seconds = number(matches, "seconds", phrase!("a number, zero or more"), is_a_duration)?;
    if matches.get_flag("headless") {
        Ok(headless(options, seconds.unwrap_or(USUAL_SECONDS), matches.get_flag("log"), console)?)
    } else {
        Ok(desktop::open(FirstScreen::Game(options), language)?)
    }
}

fn number<N: std::str::FromStr, T>(
    matches: &ArgMatches,
    flag: &str,
    wanted: Phrase,
    accept: fn(N) -> Option<T>,
) -> Result<Option<T>, Phrase> {
    flag_value(matches, flag, |text| {
        text.trim().parse().ok().and_then(accept).ok_or_else(|| {
            let text = excerpt(text);
            phrase!("expected {wanted}, not \"{text}\"", wanted, text)
        })
    })
}

fn headless(
    mut options: GameOptions,
    seconds: f64,
    as_a_log: bool,
    console: &mut Console,
) -> std::io::Result<()> {
    let mut world = World::new(options.seed.unwrap_or(HEADLESS_SEED), 0);
    world.landings = options.landings;
    let last_tick = (seconds * f64::from(options.rate.hertz()) + 1e-6) as u64;
    let mut log = as_a_log.then(|| GameLog::starting_at(&world));
    while world.outcome.is_none() && world.tick < last_tick {
        let steer = options
            .autopilot
            .as_mut()
            .map_or(Steer::Straight, |autopilot| autopilot.steer(&world, options.rate));
        world.step(steer, options.rate);
        if let Some(log) = &mut log {
            writeln!(console.out, "{}", log.line_before(&world))?;
            continue;
        }
        for event in &world.events {
            let (name, other, score) = match event {
                Event::Ground => continue,
                Event::Met { thing, score } => (thing.kind.name().english.clone(), thing.hit_box(), score),
                Event::Missed { miss, score } => {
                    ("missed".into(), miss.pair().first_obstacle().clone(), score)
                }
            };
            let [a, b] = [world.bob.hit_box(), other].map(|hit_box| json!(hit_box.to_string()));
            write_object(
                &mut console.out,
                &[
                    ("tick", json!(world.tick)),
                    ("event", json!(name)),
                    ("a", a),
                    ("b", b),
                    ("score", json!(score)),
                ],
            )?;
        }
    }
    if let Some(log) = log {
        return writeln!(console.out, "{}", log.last_line());
    }
    let outcome = match world.outcome {
        Some(Outcome::Castle) => "castle",
        Some(Outcome::Fell) => "fell",
        None => "timeout",
    };
    let height = world.greatest_height.to_f64();
    let fields = [
        ("event", json!("end")),
        ("outcome", json!(outcome)),
        ("tick", json!(world.tick)),
        ("score", json!(world.score)),
        ("height", json!(height)),
    ];
    write_object(&mut console.out, &fields)
}
