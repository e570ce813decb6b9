//! Builds the page, and serves it on localhost. Any server of static files can serve `page/` too.
//!
//! Its one argument is the port: 8000 if none is given, or 0 for any that is free.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};

use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_response;
use axum::response::Response;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

#[tokio::main(flavor = "current_thread")]
async fn run() -> Result<(), Box<dyn Error>> {
    let port = std::env::args().nth(1).map_or(Ok(8000), |port| port.parse());
    let port: u16 = port.map_err(|_| "the argument must be a port, such as 8000")?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    build(&folder)?;

    let listener = TcpListener::bind(("127.0.0.1", port))
        .await
        .map_err(|error| format!("cannot use port {port}: {error}; give another port"))?;
    println!("Open http://{}/ to play. Press Ctrl-C to stop.", listener.local_addr()?);
    let files = Router::new().fallback_service(ServeDir::new(folder.join("page")));
    // Otherwise a browser may go on running a script after it has been edited.
    let files = files
        .layer(map_response(async |response: Response| ([(CACHE_CONTROL, "no-store")], response)));
    Ok(axum::serve(listener, files).await?)
}

/// Compiles the games, and writes them and their JavaScript bindings to `page/pkg/`.
fn build(folder: &Path) -> Result<(), Box<dyn Error>> {
    let query = ["--print", "target-libdir", "--target", TARGET];
    let libraries = String::from_utf8(Command::new("rustc").args(query).output()?.stdout)?;
    if !Path::new(libraries.trim()).is_dir() {
        return Err(
            format!("Rust cannot build WebAssembly yet; run: rustup target add {TARGET}").into()
        );
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package", "strikeball-web", "--target", TARGET]);
    if !cargo.args(["--target-dir", "target"]).current_dir(folder).status()?.success() {
        return Err("the games did not build".into());
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_path(folder.join("target").join(TARGET).join("release/strikeball_web.wasm"));
    bindgen.web(true)?.typescript(true).omit_default_module_path(false);
    Ok(bindgen
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder.join("page/pkg"))?)
}
