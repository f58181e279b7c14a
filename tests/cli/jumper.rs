use serde_json::Value;

use crate::Sandbox;

fn level(flags: &[&str]) -> Vec<Value> {
    Sandbox::new().json_lines(&[&["jumper", "--headless"], flags].concat())
}

fn autoplayed(seed: u32, fps: &str) -> Vec<Value> {
    level(&["--autoplay", "--seed", &seed.to_string(), "--fps", fps])
}

#[test]
fn the_autopilot_reaches_the_castle_on_most_seeds_and_misses_nothing_at_60_ticks() {
    let levels: Vec<_> = (1..=10).map(|seed| autoplayed(seed, "60")).collect();
    assert!(levels.iter().filter(|events| events[events.len() - 1]["outcome"] == "castle").count() > 5);
    assert!(levels.iter().flatten().all(|event| event["event"] != "missed"));
    assert_eq!(levels[0], autoplayed(1, "60"));
}

#[test]
fn at_a_low_rate_landings_are_missed() {
    assert!((1..=5).flat_map(|seed| autoplayed(seed, "8")).any(|event| event["event"] == "missed"));
}

#[test]
fn with_the_sweep_a_game_that_fell_through_reaches_the_castle() {
    let swept = level(&["--autoplay", "--seed", "23", "--fps", "5", "--swept"]);
    assert!(autoplayed(23, "5").iter().any(|event| event["event"] == "missed"));
    assert!(swept.iter().all(|event| event["event"] != "missed"));
    assert_eq!(swept[swept.len() - 1]["outcome"], "castle");
}

#[test]
fn the_boxes_of_every_hit_overlap_when_checked() {
    let (sandbox, mut events) = (Sandbox::new(), autoplayed(2, "60"));
    let end = events.pop().unwrap();
    let pair =
        |event: &Value| format!("{} | {}\n", event["a"].as_str().unwrap(), event["b"].as_str().unwrap());
    sandbox.write("hits.txt", events.iter().map(pair).collect::<String>());
    assert_eq!(sandbox.output(&["check", "--file", "hits.txt"]), "true\n".repeat(events.len()));
    let coins = events.iter().filter(|event| event["event"] == "coin").count();
    assert!(coins > 0 && end["score"] == 10 * coins);
}

#[test]
fn seconds_end_the_run_and_a_bad_rate_is_refused() {
    let end = level(&["--seconds", "0.5", "--fps", "30"]).pop().unwrap();
    assert!(end["event"] == "end" && end["outcome"] == "timeout" && end["tick"] == 15);
    assert!(Sandbox::new().refusal(&["jumper", "--headless", "--fps", "4"]).contains("from 5 to 240"));
}

/// The frames in which `replay` finds a fault in the game's log.
fn faults_replayed(flags: &[&str]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let game = ["jumper", "--headless", "--log", "--autoplay", "--seed", "23", "--seconds", "20"];
    sandbox.write("log.txt", sandbox.output(&[&game, flags].concat()));
    let report = sandbox.command(&["replay", "log.txt", "--json"]).output().unwrap();
    let objects = serde_json::Deserializer::from_slice(&report.stdout).into_iter::<Value>();
    let mut objects = Vec::from_iter(objects.map(Result::unwrap));
    assert!(objects.pop().unwrap()["frames"].as_u64() > Some(20));
    objects.iter().map(|fault| fault["frame"].clone()).collect()
}

#[test]
fn replay_finds_the_missed_landing_in_the_games_log_and_nothing_else() {
    let missed = autoplayed(23, "5").into_iter().filter(|event| event["event"] == "missed");
    assert_eq!(faults_replayed(&["--fps", "5"]), Vec::from_iter(missed.map(|event| event["tick"].clone())));
    assert!(faults_replayed(&["--fps", "5", "--swept"]).is_empty());
    assert!(faults_replayed(&["--fps", "60"]).is_empty());
}
