//! A float from its decimal digits.
//!
//! In a web page the browser reads it, since Rust's own reader would add 13 KB to the page's script.

#[cfg(not(target_arch = "wasm32"))]
pub fn read_float(text: &str) -> Option<f64> {
    text.parse().ok()
}

#[cfg(target_arch = "wasm32")]
pub fn read_float(text: &str) -> Option<f64> {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        fn read_float(text: *const u8, length: usize) -> f64;
    }
    // SAFETY: the page only reads those bytes.
    Some(unsafe { read_float(text.as_ptr(), text.len()) }).filter(|float| !float.is_nan())
}
