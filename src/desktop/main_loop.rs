//! One turn for each frame.

use std::sync::{Arc, Mutex, PoisonError};

use macroquad::miniquad::window::schedule_update;
use macroquad::window::next_frame;

use super::gpu::Gpu;
use super::input::{Events, screen};
use super::session::Session;
use super::system::System;
use crate::ui::Interface;

pub async fn run(session: Session, system: System, mut interface: Interface, mut gpu: Gpu) {
    let mut events = Events::subscribe();
    // egui lays a frame out by the sizes of the last, so the first is not fit to show.
    gpu.upload(&mut interface.draw(&session.lab, session.lab.analysis(), screen()).textures);
    let session = Arc::new(Mutex::new(session));
    let to_close = Arc::downgrade(&session);
    system.before_a_sudden_exit(move || {
        if let Some(Ok(mut session)) = to_close.upgrade().as_deref().map(Mutex::try_lock) {
            session.close();
        }
    });
    loop {
        turn(
            &mut session.lock().unwrap_or_else(PoisonError::into_inner),
            &system,
            &mut events,
            &mut interface,
            &mut gpu,
        );
        next_frame().await;
    }
}

fn turn(
    session: &mut Session,
    system: &System,
    events: &mut Events,
    interface: &mut Interface,
    gpu: &mut Gpu,
) {
    // 1. Read input, and hear how slow work has ended.
    interface.receive(events.read(system));
    session.open_dropped(system.dropped_files());
    session.poll(events.is_copy_key_down());
    // 2. Edit the scene. The session carries out the effects of each message.
    while let Some(message) = interface.next_message(&session.lab, || session.clipboard.text().ok()) {
        session.send(message);
    }
    // 3. Ask `overlap`, if the scene has changed, and draw its answer.
    let frame = interface.draw(&session.lab, session.lab.analysis(), screen());
    events.follow_text_cursor(frame.text_cursor);
    gpu.paint(frame);
    // 4. Sleep until there is input, unless something is under way.
    if interface.is_unsettled() || session.lab.is_moving() || session.is_working() {
        schedule_update();
    }
}
