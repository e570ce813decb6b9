//! Builds the page, and serves it on localhost. Any server of static files can serve `page/` too.
//!
//! Its one argument is the port: 8000 if none is given, or 0 for any that is free.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode};

use tiny_http::Server;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    let port = std::env::args().nth(1).map_or(Ok(8000), |port| port.parse());
    let port: u16 = port.map_err(|_| "the argument must be a port, such as 8000")?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    build(&folder)?;

    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| format!("cannot use port {port}: {error}; give another port"))?;
    println!("Open http://{}/ to play. Press Ctrl-C to stop.", server.server_addr());
    for request in server.incoming_requests() {
        let (status, kind, body) = match read(&folder.join("page"), request.url()) {
            Some((kind, bytes)) => ("200 OK", kind, bytes),
            None => ("404 Not Found", "text/plain", "not found".into()),
        };
        // When a browser opens several connections at once, tiny_http can leave one waiting until
        // another is closed. Its own responses cannot ask the browser to close one.
        let length = body.len();
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\
             Connection: close\r\n\r\n"
        );
        let mut out = request.into_writer();
        // A browser that has gone away is not an error.
        let _ = out.write_all(&[head.into_bytes(), body].concat()).and_then(|()| out.flush());
    }
    Ok(())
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

/// The type and the bytes of a file of the page. No address reaches outside its folder.
fn read(page: &Path, address: &str) -> Option<(&'static str, Vec<u8>)> {
    let name = address.split('?').next()?.trim_start_matches('/');
    let path = page.join(if name.is_empty() { "index.html" } else { name }).canonicalize().ok()?;
    let kind = match path.strip_prefix(page.canonicalize().ok()?).ok()?.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        _ => return None,
    };
    Some((kind, fs::read(path).ok()?))
}
