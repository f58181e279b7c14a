//! The window. Only this module knows macroquad and egui.

pub mod actions;
pub mod app;
mod autosave;
pub mod desktop;
mod events;
pub mod gpu;
mod keymap;
pub mod play;
mod routing;
mod speaker;
mod startup;
#[cfg(target_os = "linux")]
mod waker;

use crate::scene::Opened;
use crate::ui::Interface;
use app::App;
use events::Events;
use gpu::Gpu;
use routing::Router;

pub use play::GameOptions;
pub use startup::open;

/// What the window shows first.
pub enum Opening {
    Scene(Box<Opened>),
    Game(GameOptions),
}

async fn main_loop(mut app: App, mut gpu: Gpu) {
    let (mut events, mut router, mut interface) = (Events::subscribe(), Router::default(), Interface::new());
    loop {
        // 1. Read input.
        let time = events.read();
        // 2. Edit the scene.
        let for_the_panel = router.route(&mut events, &mut app, &mut interface);
        app.advance(time);
        // 3. Ask `overlap`.
        let answer = app.ask();
        // 4. Draw.
        let frame = interface.draw(&mut app, &answer, for_the_panel, time);
        let is_unsettled = frame.wants_another || app.is_moving(&answer) || events.are_waiting();
        gpu.paint(frame);
        if is_unsettled {
            // Otherwise the window sleeps until there is input.
            macroquad::miniquad::window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
