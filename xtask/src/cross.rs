//! Tries Garns for other machines from a Linux one: its tests on an emulated ARM processor, and its
//! types for Windows.

use std::fs;

use anyhow::Result;

use crate::shell::{self, command};

const ARM: &str = "aarch64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";
/// Debian's `qemu-user`, with the libraries that come with `gcc-aarch64-linux-gnu`.
const EMULATOR: &str = "qemu-aarch64 -L /usr/aarch64-linux-gnu";
/// A folder of its own, since the compiler that has these targets may not be the usual one.
const BUILD: &str = "target/cross";

pub fn run() -> Result<()> {
    let options = format!("--locked --target-dir {BUILD} --target");
    shell::run(&mut command(&format!(
        "cargo check --all-targets {options} {WINDOWS}"
    )))?;
    println!("ok: the types for {WINDOWS}");

    // The tests of the command line start it themselves, so they are given a script that emulates it.
    // Its main thread gets only the megabyte of stack that it would have on Windows.
    let build = shell::root().join(BUILD);
    let (script, program) = (build.join("garns"), build.join(ARM).join("debug/garns"));
    fs::write(
        &script,
        format!(
            "#!/bin/sh\nexec {EMULATOR} -s 1M -0 garns '{}' \"$@\"\n",
            program.display()
        ),
    )?;
    shell::run(command("chmod +x").arg(&script))?;
    shell::run(
        command(&format!(
            "cargo test --no-fail-fast --lib --tests {options} {ARM}"
        ))
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
            "aarch64-linux-gnu-gcc",
        )
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", EMULATOR)
        .env("GARNS_UNDER_TEST", script),
    )?;
    println!("ok: the tests for {ARM}");
    Ok(())
}
