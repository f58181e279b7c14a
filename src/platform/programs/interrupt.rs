//! Delays Ctrl+C, SIGTERM and SIGHUP until the work has removed its temporary folder.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

struct Flags {
    /// While this is set, a signal ends the program at once.
    is_idle: Arc<AtomicBool>,
    stop: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { is_idle: Arc::default(), stop: Arc::default(), signal: Arc::default() };
    // `nohup` and a shell's background jobs start with a signal ignored, and it must stay so.
    // SAFETY: ignoring a signal runs no code. The call returns how the signal was handled before.
    let was_ignored = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN };
    for signal in SIGNALS.into_iter().filter(|&signal| !was_ignored(signal)) {
        flag::register_conditional_default(signal, flags.is_idle.clone())
            .and_then(|_| flag::register_usize(signal, flags.signal.clone(), signal as usize))
            .and_then(|_| flag::register(signal, flags.stop.clone()))
            .expect("every system lets a program handle these signals");
    }
    flags
});

/// A signal sets the flag that `work` is given, and ends the program as usual once `work` has returned.
pub fn put_off_signals_during<T>(work: impl FnOnce(&AtomicBool) -> T) -> T {
    // In the window, the next program may start before the last one has ended.
    static WORKS: Mutex<isize> = Mutex::new(0);
    let count = |change| {
        let mut works = WORKS.lock().unwrap_or_else(PoisonError::into_inner);
        *works += change;
        FLAGS.is_idle.store(*works == 0, Ordering::SeqCst);
        *works
    };
    count(1);
    let outcome = work(&FLAGS.stop);
    if count(-1) == 0 && FLAGS.stop.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(FLAGS.signal.load(Ordering::SeqCst) as c_int).ok();
    }
    outcome
}
