//! Writing a tree to files.

use std::fmt::Write;
use std::io;
use std::path::Path;

use strikeball::solve::{Answer, Node};

use crate::common::{Error, replace};
use crate::game::Setup;

/// The tree in the language of Graphviz.
pub fn dot<A: Answer>(root: Node<'_, A>, setup: &Setup) -> Result<String, Error> {
    let mut dot = String::from("digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n");
    draw(root, setup, &mut 0, &mut dot)?;
    Ok(dot + "}\n")
}

/// Writes a node and all below it, numbering them from `next`.
fn draw<A: Answer>(
    node: Node<'_, A>,
    setup: &Setup,
    next: &mut usize,
    dot: &mut String,
) -> std::fmt::Result {
    let number = *next;
    *next += 1;
    let label = setup.spell(node.guess()).replace('\\', "\\\\").replace('"', "\\\"");
    writeln!(dot, "  n{number} [label=\"{label}\"];")?;
    for (answer, child) in node.answers().filter_map(|given| Some((given, node.after(given)?))) {
        writeln!(dot, "  n{number} -> n{next} [label=\"{answer}\"];")?;
        draw(child, setup, next, dot)?;
    }
    Ok(())
}

/// Fails now, and not after a long search, if a file cannot be written. It changes nothing.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    replace::check(path).map_err(|error| cannot_write(path, &error))
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Error {
    format!("cannot write {}: {error}", path.display()).into()
}
