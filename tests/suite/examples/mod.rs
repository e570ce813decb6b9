//! The examples, run as a user would pipe them.

mod all;
mod guesser;
mod mastermind;
mod small_games;
// The examples with word lists are another package of the workspace, which turns this feature on.
#[cfg(feature = "words")]
mod list_files;
#[cfg(feature = "words")]
mod strategy;
#[cfg(feature = "words")]
mod words;

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use serde_json::Value;

/// Asks cargo where the examples are. It also builds them, in case only this test was built.
static PROGRAMS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--examples", "--features=serde", "--message-format=json", "--profile"]);
    cargo.arg(if cfg!(debug_assertions) { "test" } else { "release" });
    if !cfg!(feature = "words") {
        cargo.args(["--package=strikeball", "--features=solve"]);
    }
    if !cfg!(feature = "std") {
        cargo.arg("--no-default-features");
    }
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let program = |line: Value| {
        Some((line["target"]["name"].as_str()?.into(), line["executable"].as_str()?.into()))
    };
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .filter_map(|line| program(line.unwrap()))
        .collect()
});

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(&PROGRAMS[args[0]]);
    command.args(&args[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(mut command: Command, mut input: impl Read + Send) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || io::copy(&mut input, &mut stdin).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Plays a game by asking for a hint on every turn, and returns all that it printed. `hint_in`
/// finds the guess in the answer to `ask`.
fn follow_hints(mut command: Command, ask: &str, hint_in: impl Fn(&str) -> Option<&str>) -> String {
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut out = String::new();
    writeln!(input, "{ask}").unwrap();
    for line in io::BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if let Some(hint) = hint_in(&line) {
            // The game may end before it reads the second line.
            input.write_all(format!("{hint}\n{ask}\n").as_bytes()).unwrap();
        }
        out += &(line + "\n");
        assert!(out.len() < 1 << 16, "a hint is refused: {out:.400}");
    }
    assert!(child.wait().unwrap().success());
    out
}

/// Runs the words of `args` with each word of `input` on a line.
fn run(args: &str, input: &str) -> Ran {
    let args: Vec<_> = args.split(' ').collect();
    feed(command(&args), (input.replace(' ', "\n") + "\n").as_bytes())
}
