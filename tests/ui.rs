//! Pins the error for each mistake that can be seen at compile time.
//!
//! After changing a message, run `TRYBUILD=overwrite cargo test --test ui` and read the difference.

#[test]
fn each_mistake_is_an_error_that_says_how_to_mend_it() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
