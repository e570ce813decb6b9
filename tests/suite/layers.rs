//! Imports point one way. The table in `docs/architecture.md` gives the order of the layers.

use std::fs;
use std::path::Path;

/// For each row of the table, its folders and files as module paths.
fn layers() -> Vec<Vec<String>> {
    let page = include_str!("../../docs/architecture.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2);
    let modules = |row: &str| {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        names.map(|name| name.trim_end_matches('/').replace('/', "::")).collect()
    };
    table.take_while(|line| line.starts_with('|')).map(modules).collect()
}

/// The row of the longest entry that holds a path.
fn row_of(layers: &[Vec<String>], path: &str) -> Option<usize> {
    let entries =
        layers.iter().enumerate().flat_map(|(row, all)| all.iter().map(move |m| (row, m)));
    let holding =
        entries.filter(|(_, module)| format!("{path}::").starts_with(&format!("{module}::")));
    holding.max_by_key(|(_, module)| module.len()).map(|(row, _)| row)
}

/// The paths in a module's code that leave its row for a later one, or for one that is not listed.
fn upward_paths(layers: &[Vec<String>], module: &str, source: &str) -> Vec<String> {
    let own = row_of(layers, module).unwrap_or_else(|| panic!("the table lacks {module}"));
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = code.take_while(|line| *line != "#[test]" && !line.ends_with("mod tests {"));
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let resolve = |word: &str| {
        let mut path: Vec<_> = module.split("::").collect();
        for (index, step) in word.split("::").enumerate() {
            match step {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                _ if index == 0 => return None,
                _ => path.push(step),
            }
        }
        word.contains("::").then(|| path.join("::"))
    };
    words
        .filter_map(resolve)
        .filter(|path| row_of(layers, path).is_none_or(|row| row > own))
        .collect()
}

/// Checks every file under a folder, and gives how many there are.
fn check_folder(layers: &[Vec<String>], folder: &Path, parent: &str) -> usize {
    let mut files = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = format!("{parent}{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            files += check_folder(layers, &path, &format!("{module}::"));
        } else if module != "lib" && module != "solve::mod" {
            let source = fs::read_to_string(&path).unwrap();
            let upward = upward_paths(layers, module.trim_end_matches("::mod"), &source);
            assert!(upward.is_empty(), "{} imports from a later row: {upward:?}", path.display());
            files += 1;
        }
    }
    files
}

#[test]
fn no_import_points_back_up() {
    assert!(check_folder(&layers(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "") > 50);
}

#[test]
fn an_import_that_points_back_up_is_found_however_it_is_written() {
    for (module, source) in [
        ("guess", "use crate::text::palette::Palette;"),
        ("chars::fold", "let rules = crate::rules::Rules::PNZ;"),
        ("solve::hint", "use super::plan::Tree;"),
        ("bulk::list", "use super::super::candidates::Candidates;"),
        ("code::parse", "use crate::{Palette, Rules};"),
    ] {
        assert_eq!(upward_paths(&layers(), module, source).len(), 1, "{source}");
    }
}
