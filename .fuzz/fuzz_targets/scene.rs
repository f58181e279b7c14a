#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| overlap_lab::internals::fuzz_scene(bytes));
