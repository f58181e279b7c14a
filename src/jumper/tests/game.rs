use proptest::prelude::*;

use crate::geometry::{Number, Point};
use crate::jumper::*;
use crate::testing::{running_game, seeded};

impl Game {
    fn click_on(&mut self, button: Button) -> Screen {
        assert!(self.click(button.bounds().centre()));
        self.screen
    }

    fn run_for(&mut self, seconds: f64) {
        (0..(seconds * 100.0) as u32).for_each(|_| self.advance(0.01));
    }

    fn lose_with(&mut self, score: u32) {
        (self.world.score, self.world.greatest_height) = (score, Number::whole(50));
        self.run_for(0.5);
    }

    fn kept_scores(&self) -> Vec<u32> {
        self.effects
            .iter()
            .filter_map(|effect| if let Effect::KeepScore(score) = effect { Some(*score) } else { None })
            .collect()
    }
}

#[test]
fn a_missed_landing_can_pause_the_game_and_the_autopilot_does_not_wipe_it_out() {
    let mut game = Game::new(23, Scores::default());
    (game.rate, game.autopilot, game.on_miss) =
        (TickRate::new(5).unwrap(), Some(Autopilot::default()), OnMiss::Pause);
    game.run_for(60.0);
    assert_eq!((game.screen, game.world.misses.len()), (Screen::Paused, 1));
    game.confirm();
    game.lose_with(0);
    game.run_for(10.0);
    assert!(matches!(game.screen, Screen::GameOver(_)) && !game.world.misses.is_empty());
}

#[test]
fn the_menu_leads_to_the_scores_the_sound_switch_and_a_game() {
    let mut game = Game::new(7, Scores::default());
    assert_eq!(
        [Button::HighScores, Button::Back, Button::Sound].map(|b| game.click_on(b)),
        [Screen::HighScores, Screen::Menu, Screen::Menu]
    );
    assert!(game.effects.contains(&Effect::ToggleSound) && game.effects.contains(&Effect::Play(Cue::Click)));
    assert_eq!(game.click_on(Button::Play), Screen::Ready);
    game.click(Point::default());
    assert_eq!(game.screen, Screen::Running);
}

#[test]
fn the_pause_button_stops_time_and_its_edge_counts() {
    let mut game = running_game();
    let corner = Button::Pause.bounds().low();
    assert!(!game.click(Point::new(corner.x - Number::SMALLEST, corner.y)) && game.click(corner));
    game.run_for(1.0);
    assert_eq!((game.screen, game.world.tick), (Screen::Paused, 0));
    assert_eq!(game.click_on(Button::Resume), Screen::Running);
}

#[test]
fn a_score_is_not_lost_on_quitting() {
    let mut game = running_game();
    game.world.score = 60;
    assert_eq!(
        [Button::Pause, Button::Quit].map(|button| game.click_on(button)),
        [Screen::Paused, Screen::Menu]
    );
    assert_eq!(
        (game.kept_scores(), game.scores.list(), game.world.score),
        (vec![60], [100, 80, 60, 50, 30], 0)
    );
}

#[test]
fn the_castle_leads_to_a_new_world_with_the_score_kept() {
    let mut game = running_game();
    let first = game.world.things.clone();
    (game.world.bob.centre, game.world.score) = (first[first.len() - 1].centre, 40);
    game.run_for(0.1);
    assert_eq!(game.screen, Screen::LevelEnd);
    let score = game.world.score;
    game.confirm();
    assert_eq!((game.screen, game.level, game.world.score), (Screen::Ready, 2, score));
    assert!(score >= 40 && game.world.things != first);
}

#[test]
fn game_over_announces_just_what_it_stores_and_returns_to_the_menu() {
    for (score, placing, kept) in [(20, Placing::HighScore, vec![20]), (10, Placing::Unplaced, vec![])] {
        let mut game = running_game();
        game.lose_with(score);
        assert_eq!((game.screen, game.kept_scores()), (Screen::GameOver(placing), kept));
        assert_eq!(game.click_on(Button::Menu), Screen::Menu);
    }
}

#[test]
fn again_starts_a_fair_game_from_nothing_and_a_stray_click_does_not() {
    let mut game = running_game();
    game.run_for(0.2);
    game.step_back();
    game.confirm();
    game.lose_with(70);
    assert!(!game.click(Point::default()) && !game.is_fair());
    assert_eq!(game.click_on(Button::Again), Screen::Ready);
    assert_eq!((game.level, game.world.score, game.world.tick, game.is_fair()), (1, 0, 0, true));
}

#[test]
fn progress_runs_from_the_start_to_the_castle_and_is_whole_only_on_arrival() {
    let mut world = World::new(1, 0);
    world.things = vec![Thing::still(Kind::Castle, Point::new(Number::ONE, Number::whole(301)))];
    for (height, progress) in [(1, 0.0), (76, 0.25), (305, 0.99)] {
        world.greatest_height = Number::whole(height);
        assert_eq!(world.progress(), progress);
    }
    world.outcome = Some(Outcome::Castle);
    assert_eq!(world.progress(), 1.0);
}

#[test]
fn autoplayed_rewound_slowed_and_stepped_games_set_no_high_score() {
    let helps: [fn(&mut Game); 4] = [
        |game| game.autopilot = Some(Autopilot::default()),
        Game::step_back,
        |game| game.speed = Speed::Quarter,
        Game::step_forward,
    ];
    for help in helps {
        let mut game = running_game();
        game.run_for(0.2);
        help(&mut game);
        game.run_for(0.2);
        (game.autopilot, game.speed, game.screen) = (None, Speed::Full, Screen::Running);
        game.lose_with(500);
        assert_eq!((game.screen, game.kept_scores()), (Screen::GameOver(Placing::Unplaced), vec![]));
    }
}

#[test]
fn ticks_keep_their_rate_on_any_display_and_a_stall_does_not_fast_forward() {
    for frames in [20, 60, 144] {
        let mut game = running_game();
        (0..frames).for_each(|_| game.advance(1.001 / f64::from(frames)));
        // The first tick falls at time zero.
        assert_eq!(game.world.tick, 61);
        game.advance(30.0);
        assert_eq!(game.world.tick, 67);
    }
}

#[test]
fn a_tap_between_two_ticks_still_steers() {
    let mut game = running_game();
    game.steer(Steer::Left);
    game.steer(Steer::Straight);
    game.run_for(0.1);
    assert_eq!(game.world.bob.centre.x.to_string(), "4.833333333");
}

#[test]
fn stepping_back_retraces_the_last_five_seconds_and_no_more_is_kept() {
    let mut game = running_game();
    game.autopilot = Some(Autopilot::default());
    game.run_for(20.0);
    let then = game.world.clone();
    (0..200).for_each(|_| game.step_forward());
    assert!((300..=302).contains(&game.ticks_remembered()));
    (0..200).for_each(|_| game.step_back());
    assert_eq!(game.world, then);
}

#[test]
fn the_five_sounds_differ_and_neither_clip_nor_click() {
    let sounds = [Cue::Jump, Cue::HighJump, Cue::Hit, Cue::Coin, Cue::Click].map(|cue| cue.samples(44_100));
    for (index, sound) in sounds.iter().enumerate() {
        assert!((0.1..0.5).contains(&sound.iter().fold(0f32, |peak, sample| peak.max(sample.abs()))));
        assert!(
            sound[0].abs() < 0.001
                && sound[sound.len() - 1].abs() < 0.001
                && !sounds[..index].contains(sound)
        );
    }
}

fn played(seed: u64, inputs: &[(u8, u32)]) -> Game {
    let mut game = Game::new(seed, Scores::default());
    for &(input, amount) in inputs {
        match input {
            0 => game.confirm(),
            1 => {
                game.click(Point::new(
                    Number::whole((amount % 11).into()),
                    Number::whole((amount % 16).into()),
                ));
            }
            2 => game.move_cursor(amount as isize - 120),
            3 => game.step_back(),
            4 => game.step_forward(),
            5 => game.rate = TickRate::new(amount).unwrap(),
            6 => game.autopilot = game.autopilot.take().xor(Some(Autopilot::default())),
            7 => game.steer([Steer::Left, Steer::Straight, Steer::Right][amount as usize % 3]),
            _ => (0..amount / 8).for_each(|_| game.advance(0.05)),
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_inputs_give_the_same_game_twice_and_keep_bob_in_the_world(seed: u64, inputs in prop::collection::vec((0..12u8, 5..=240u32), 0..80)) {
        let (game, again) = (played(seed, &inputs), played(seed, &inputs));
        prop_assert!((Number::ZERO..=WORLD_WIDTH).contains(&game.world.bob.centre.x));
        prop_assert_eq!((game.screen, game.world), (again.screen, again.world));
    }
}
