//! The input is a saved game. It is read as it is, and again with a new header whose checksums fit
//! the rest, so that changes get past them.

#![no_main]

#[path = "../../tests/saves/format/sample.rs"]
mod sample;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sample::try_out(bytes);
    let game = bytes.get(sample::HEADER_BYTES..).unwrap_or_default();
    sample::try_out(&sample::sealed(game));
});
