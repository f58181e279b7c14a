//! What the script calls. A request and its answer pass through one buffer, as UTF-8.

use std::cell::RefCell;

use super::figures::Figures;

thread_local! {
    static FIGURES: RefCell<Figures> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its answer, and returns that one's length.
#[unsafe(no_mangle)]
extern "C" fn ask(figure: u32) -> usize {
    let request = BUFFER.take();
    let answer =
        FIGURES.with_borrow_mut(|figures| figures.answer(figure, &String::from_utf8_lossy(&request)));
    BUFFER.set(serde_json::to_vec(&answer).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
