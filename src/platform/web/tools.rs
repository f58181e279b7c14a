//! The buttons and the hint that go with the drawing.

use super::block::{Action, Block};
use super::request::{Motion, Setting};
use crate::geometry::Number;
use crate::lab::editor::{BasicCommand, Field};
use crate::lab::figure::FigureState;
use crate::lab::{FigureMessage, Offer};
use crate::language::{Phrase, phrase};
use crate::lessons::course::ListDirection;
use crate::render::views::Moment;
use crate::scene::{Answer, Sampling};

const STEPS_OF_A_MOVE: f64 = 12.0;

/// A move that is played would give a hidden answer away.
pub fn can_play(state: &FigureState) -> bool {
    state.room().is_some() || state.scene().bodies.motion().is_some() && !state.is_answer_hidden()
}

/// What Play, or Space, does. With reduced motion a move is stepped through, and nothing runs by itself.
pub fn play(state: &FigureState, motion: Motion) -> Offer {
    let is_playing = match state.room() {
        Some(room) => !room.is_paused(),
        None => state.playback().is_playing(),
    };
    if is_playing {
        return Offer { label: phrase!("Pause"), message: FigureMessage::PlayOrPause };
    }
    if motion == Motion::Full || state.room().is_some() {
        return Offer { label: phrase!("Play"), message: FigureMessage::PlayOrPause };
    }
    let next = match state.playback().moment() {
        Moment::Whole => Moment::At(0.0),
        Moment::At(fraction) if fraction >= 1.0 => Moment::Whole,
        Moment::At(fraction) => {
            let step = ((fraction * STEPS_OF_A_MOVE).round() + 1.0).min(STEPS_OF_A_MOVE) / STEPS_OF_A_MOVE;
            Moment::At(state.figure().next_contact_after(fraction).map_or(step, |contact| contact.min(step)))
        }
    };
    Offer { label: phrase!("Step"), message: FigureMessage::ShowMoment(next) }
}

pub fn tools(state: &FigureState, setting: Setting, motion: Motion, can_be_enlarged: bool) -> Vec<Block> {
    let (scene, language) = (state.scene(), state.style().language);
    let say = |text: Phrase| text.get(language).to_string();
    let button = |Offer { label, message }| Block::button(label.get(language), message);
    let mut tools = Vec::new();
    if state.room().is_some() {
        for (sign, code) in [("←", "ArrowLeft"), ("↑", "ArrowUp"), ("→", "ArrowRight")] {
            if sign != "↑" || !state.is_playing_breakout() {
                tools.push(Block::acting("button", sign, Action::Hold(code)));
            }
        }
    }
    tools.push(Block::button(say(phrase!("Reset")), FigureMessage::Edit(BasicCommand::Reset)));
    if can_play(state) {
        tools.push(button(play(state, motion)));
    }
    let is_a_quiz = state.editor().origin().is_some_and(|origin| origin.scene.answer() == Answer::Hidden);
    if state.is_answer_hidden() || is_a_quiz || setting == Setting::Lesson {
        tools.push(button(state.hide_or_reveal()));
    }
    if let Some(chosen) = state.editor().scene().response.filter(|_| setting == Setting::Lesson) {
        for &response in state.lesson().responses() {
            let message = FigureMessage::Edit(BasicCommand::SetResponse(Some(response)));
            tools.push(Block::button(response.name().get(language), message).chosen_if(response == chosen));
        }
    }
    if setting == Setting::Lesson && scene.bodies.motion().is_some() && scene.response.is_none() {
        let Sampling { frames, phase } = scene.sampling();
        let later =
            if phase < Number::thousandths(750) { phase + Number::thousandths(250) } else { Number::ZERO };
        for (label, field, value) in [
            (say(phrase!("Fewer frames")), Field::Frames, Number::whole(i64::from(frames) - 1)),
            (say(phrase!("More frames")), Field::Frames, Number::whole(i64::from(frames) + 1)),
            (say(phrase!("Phase: look later")), Field::Phase, later),
        ] {
            tools.push(Block::button(label, FigureMessage::Scrub(field, value)));
        }
    }
    if state.analysis().axis().is_some() && scene.answer() == Answer::Shown {
        tools.push(Block::button(say(phrase!("Next axis")), FigureMessage::Step(ListDirection::Next)));
    }
    // A lesson has this in its heading.
    tools.extend(state.end_of_the_hunt().filter(|_| setting == Setting::Figure).map(button));
    if can_be_enlarged {
        tools.push(Block::acting("button", say(phrase!("Enlarge")), Action::Enlarge));
    }
    let for_a_mouse = if state.room().is_some() {
        phrase!("Click the figure, and play with the arrow keys.")
    } else {
        phrase!("Drag a shape or a handle.")
    };
    // The style sheet shows the one that fits the reader's way of working.
    for (kind, hint) in [
        ("hint for-mouse", for_a_mouse),
        ("hint for-finger", phrase!("To drag a shape, hold it, start sideways or tap first.")),
        ("hint after-tap", phrase!("Now drag a shape in any direction.")),
        ("hint for-keys", phrase!("Arrows move, W A S D resize, Enter takes the next shape, Tab leaves.")),
    ] {
        tools.push(Block::text(kind, say(hint)));
    }
    tools
}
