//! Opens the window, or says why it cannot.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;
use macroquad::miniquad::conf::Platform;

use super::error_box::{TITLE, show_error_box};
use super::gpu::{self, Gpu};
use super::session::{Session, locale};
use super::system::{CLASS, System, USUAL_SIZE};
use super::{icon, main_loop};
use crate::lab::FirstScreen;
use crate::language::{Language, Phrase, excerpt, phrase};
use crate::platform::store::Store;

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn open(first_screen: FirstScreen, language: Option<Language>) -> Result<(), Phrase> {
    // miniquad reports a missing display by panicking, which is no way to tell a user.
    let (usual_hook, window_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if IS_OPEN.load(Ordering::Relaxed) || thread::current().id() != window_thread {
            usual_hook(info);
        }
    }));
    let run = AssertUnwindSafe(|| {
        macroquad::Window::from_config(configuration(), async move {
            let gpu = Gpu::new().unwrap_or_else(|error| panic!("{error}"));
            IS_OPEN.store(true, Ordering::Relaxed);
            let system = System::attach(CLASS);
            let mut session = Session::new(first_screen, language, Store::of_user());
            session.wake_the_window = System::wake_the_window;
            main_loop::run(session, system, gpu).await
        });
    });
    panic::catch_unwind(run).map_err(|payload| {
        System::abandon_the_window();
        let cause = cause_of(&*payload);
        if IS_OPEN.load(Ordering::Relaxed) {
            if System::has_no_terminal() {
                let crash = phrase!("The program has crashed: {cause}", cause);
                show_error_box(crash.get(language.unwrap_or_else(locale)));
            }
            panic::resume_unwind(payload);
        }
        no_window(cause, env::var_os("WAYLAND_DISPLAY").is_some())
    })
}

fn cause_of(panic: &(dyn Any + Send)) -> &str {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    cause.unwrap_or_default()
}

fn no_window(cause: &str, is_on_wayland: bool) -> Phrase {
    let cause = excerpt(cause);
    let message = phrase!(
        "cannot open a window: there is no display, or it has no OpenGL ({cause}).\nThese commands need none: check, test, code, render, scene, lessons, replay --report, jumper --headless. See overlap-lab --help.",
        cause
    );
    if is_on_wayland {
        message.above(phrase!(
            "On Wayland, the window needs XWayland. Check that it is installed and turned on."
        ))
    } else {
        message
    }
}

fn is_in_a_mac_bundle() -> bool {
    env::current_exe()
        .is_ok_and(|program| program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS")))
}

fn configuration() -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: TITLE.into(),
            window_width: USUAL_SIZE.x as i32,
            window_height: USUAL_SIZE.y as i32,
            high_dpi: true,
            // A bundle has a sharper icon, which this one would replace.
            icon: (!is_in_a_mac_bundle()).then(icon::for_the_window),
            platform: Platform { blocking_event_loop: true, linux_wm_class: CLASS, ..Platform::default() },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        draw_call_vertex_capacity: gpu::BATCH + 1,
        draw_call_index_capacity: gpu::BATCH + 1,
        ..Conf::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_on_wayland_does_a_missing_window_mention_xwayland() {
        let mentions_it =
            |is_on_wayland| no_window("", is_on_wayland).get(Language::default()).contains("XWayland");
        assert_eq!([true, false].map(mentions_it), [true, false]);
    }
}
