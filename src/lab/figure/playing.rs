//! A preset may come as a game, and any scene with a tile map can be played in.

use super::room::Room;
use super::state::{Choice, FigureState};
use crate::geometry::{Bodies, Point, Vec2};
use crate::lab::editor::{BasicCommand, Button, Control, Input};
use crate::lessons::course::Play;
use crate::motion::Response;
use crate::scene::Scene;

/// In pixels.
const PLAYER_REACH: f64 = 5.0;

impl FigureState {
    pub fn is_playing_in_a_map(&self) -> bool {
        self.editor.is_following()
    }

    /// Whether a user's program moves the player, in place of the scene's response.
    pub(in crate::lab) fn hand_the_room_over(&mut self, is_driven: bool) {
        if let Some(room) = &mut self.room {
            room.set_driven(is_driven);
        }
    }

    /// `corner_after` gives A's corner after the move of these bodies, or `None` while the program has not answered.
    pub(in crate::lab) fn make_awaited_moves(
        &mut self,
        corner_after: &mut dyn FnMut(&Bodies) -> Option<Point>,
    ) {
        let scene = self.scene_to_play();
        if let Some(room) = &mut self.room {
            room.drive(&scene, corner_after);
            self.refresh();
        }
    }

    pub(super) fn choose_play(&mut self, play: Option<Play>) {
        let response = self.choice.map(|choice| choice.response).or(self.scene().response);
        self.choice = Some(Choice { play, response: response.unwrap_or(Response::Slide) });
        // The keys and the pointer go back to A.
        self.editor.finish_gesture();
        self.editor.select_nothing();
        self.remake_scene();
    }

    /// In a game that the user has chosen, these commands are about the game. Returns whether this is one.
    pub(super) fn run_in_play(&mut self, command: BasicCommand) -> bool {
        let (Some(choice), Some(room)) = (&mut self.choice, &mut self.room) else { return false };
        match command {
            BasicCommand::SetResponse(Some(response)) => {
                choice.response = response;
                room.wake();
            }
            BasicCommand::Reset => self.room = None,
            _ => return false,
        }
        self.remake_scene();
        true
    }

    /// The editor's scene, under the response that was chosen for play.
    pub(super) fn scene_to_play(&self) -> Scene {
        let (scene, chosen) = (self.editor.scene(), self.choice.filter(|choice| choice.play.is_some()));
        Scene { response: chosen.map(|choice| choice.response).or(scene.response), ..scene }
    }

    /// Starts or ends the room as the scene asks, and gives the scene with the player in it.
    pub(super) fn scene_in_play(&mut self) -> Scene {
        let has_a_map = self.editor.document().scene.bodies.has_a_tile_map();
        self.choice.take_if(|_| !has_a_map);
        let scene = self.scene_to_play();
        let of_the_preset = self.editor.preset().and_then(|preset| preset.role.play());
        let can_be_played = scene.bodies.motion().is_some() || has_a_map;
        let play = self.choice.map_or(of_the_preset.filter(|_| can_be_played), |choice| choice.play);
        self.room.take_if(|room| play != Some(room.play()) || !room.starts_from(&scene.bodies));
        let is_followed = has_a_map && play != Some(Play::Breakout);
        if self.room.is_none() || !is_followed {
            self.editor.stop_following();
        }
        let Some(play) = play else { return scene };
        let room = self.room.get_or_insert_with(|| Room::new(play, scene.bodies.clone()));
        let mut scene = room.as_scene(scene);
        if is_followed {
            // The view must not move under the hand.
            scene.view = self.editor.follow(&scene, !room.is_carried() && !self.editor.is_dragging());
        }
        scene
    }

    pub fn is_on_the_player(&self, at: Vec2) -> bool {
        self.is_playing_in_a_map()
            && self.editor.camera().area(self.scene().bodies.a().bounds()).grown(PLAYER_REACH).contains(at)
    }

    /// Gives the input back, if the editor should have it too.
    pub(super) fn input_in_play(&mut self, input: Input) -> Option<Input> {
        use Control::{Down, Left, Right, Up};
        let (steers, is_in_a_map) = (self.is_playing_breakout(), self.is_playing_in_a_map());
        let picks_up = matches!(input, Input::Press(Button::Edit, at) if self.is_on_the_player(at));
        let offset =
            picks_up.then(|| self.editor.scene().bodies.a().way_to(self.scene().bodies.a())).flatten();
        let Some(room) = &mut self.room else { return Some(input) };
        let to_plane = |at| self.editor.camera().to_plane(at);
        let as_played = |control| if is_in_a_map { as_an_arrow(control) } else { control };
        match input {
            Input::Press(Button::Edit, at) if steers => room.aim_at(Some(to_plane(at).x)),
            Input::Pointer(at) if room.is_aimed() => room.aim_at(Some(to_plane(at).x)),
            Input::Press(_, at) if picks_up => room.pick_up(to_plane(at), offset.unwrap_or_default()),
            Input::Pointer(at) if room.is_carried() => room.carry_to(to_plane(at)),
            Input::KeyDown(control, _) if matches!(as_played(control), Left | Right | Up | Down) => {
                room.hold(as_played(control))
            }
            // Changing A's shape would edit the scene, and start the game again.
            Input::KeyDown(..) if steers || is_in_a_map => {}
            _ => {
                match input {
                    Input::Release(..) if room.is_aimed() => room.aim_at(None),
                    Input::Release(..) if room.is_carried() => room.put_down(),
                    // An obstacle may have been dragged from under the player.
                    Input::Release(..) => room.wake(),
                    Input::KeyUp(control, _) => room.let_go(Some(as_played(control))),
                    Input::FocusLost => room.let_go(None),
                    _ => {}
                }
                return Some(input);
            }
        }
        None
    }
}

/// In a tile map W, A, S and D steer, as they do in most games.
fn as_an_arrow(control: Control) -> Control {
    match control {
        Control::Taller => Control::Up,
        Control::Narrower => Control::Left,
        Control::Shorter => Control::Down,
        Control::Wider => Control::Right,
        other => other,
    }
}
