#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| baccarat_spec::fuzzing::cards(input));
