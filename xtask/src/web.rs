//! Builds the npm package and the page.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::notices;
use crate::shell::{self, command};

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(clap::Args)]
pub struct Args {
    /// Then serve the page on the loopback address
    #[arg(long)]
    serve: bool,

    /// The port to serve on
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

pub fn run(args: &Args) -> Result<()> {
    build()?;
    if args.serve {
        let address = format!("127.0.0.1:{}", args.port);
        println!("Serving http://{address}/ until Ctrl-C");
        let mut server = npm(&format!("run --silent serve -- --serve={address}"));
        // The server lives as long as its standard input is open, and so as long as this process.
        let (input, _open) = std::io::pipe()?;
        shell::run(server.stdin(input))?;
    }
    Ok(())
}

pub fn build() -> Result<()> {
    // The folder is named, so that no setting of the user's moves the modules.
    let cargo = "cargo build --locked --profile wasm --target-dir target";
    let packages = ["--package", "garns-wasm", "--package", "garns-scan-wasm"];
    shell::run(command(cargo).args(packages).args(["--target", TARGET])).with_context(|| {
        format!("is the target installed? `rustup target add {TARGET}` adds it")
    })?;
    for stale in ["web/dist", "web/package/dist"]
        .into_iter()
        .filter(|dist| Path::new(dist).exists())
    {
        fs::remove_dir_all(stale)?;
    }
    bindgen("garns_wasm", "engine")?.generate("web/package/dist")?;
    // A decoder may panic on a damaged file, and the scanner must then be started afresh.
    bindgen("garns_scan_wasm", "scanner")?
        .reset_state_function(true)
        .generate("web/package/dist")?;
    for folder in ["web/dist", "web/package"] {
        fs::create_dir_all(folder)?;
        for licence in ["LICENSE-APACHE", "LICENSE-MIT", notices::FILE] {
            fs::copy(licence, Path::new(folder).join(licence))?;
        }
    }

    if modified("web/node_modules/.package-lock.json") < modified("web/package-lock.json") {
        shell::run(&mut npm("ci --no-audit --no-fund"))?;
    }
    shell::run(&mut npm("run --silent build"))
}

/// The generator of the JavaScript glue for the module that `library` was built into.
fn bindgen(library: &str, out_name: &str) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(format!("target/{TARGET}/wasm/{library}.wasm"))
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(true)
        .out_name(out_name);
    Ok(bindgen)
}

fn modified(path: &str) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// An npm command, in `web`.
pub fn npm(words: &str) -> Command {
    let mut npm = command(&format!(
        "{} {words}",
        if cfg!(windows) { "npm.cmd" } else { "npm" }
    ));
    npm.current_dir("web");
    npm
}
