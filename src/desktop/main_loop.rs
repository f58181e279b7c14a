//! One turn for each frame.

use macroquad::miniquad::window::schedule_update;
use macroquad::window::next_frame;

use super::events::{Events, screen};
use super::gpu::Gpu;
use super::session::Session;
use crate::ui::Interface;

pub async fn run(mut session: Session, mut gpu: Gpu) {
    let (mut events, mut interface) = (Events::subscribe(), Interface::new());
    session.wake_the_window = schedule_update;
    loop {
        // 1. Read input, and hear how slow work has ended.
        interface.receive(events.read());
        session.poll(events.is_copy_key_down());
        // 2. Edit the scene. The session carries out the effects of each message.
        while let Some(message) = interface.next_message(&session.lab, || session.clipboard.text().ok()) {
            session.send(message);
        }
        // 3. Ask `overlap`, if the scene has changed, and draw its answer.
        let frame = interface.draw(&session.lab, session.lab.analysis(), screen());
        gpu.paint(frame);
        // 4. Sleep until there is input, unless something is under way.
        if interface.is_unsettled() || session.lab.is_moving() || session.is_working() {
            schedule_update();
        }
        next_frame().await;
    }
}
