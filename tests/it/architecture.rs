//! The order of the modules, as `docs/architecture.md` gives it.

use std::path::{Path, PathBuf};

use crate::support::in_project;

const ORDER: [&str; 14] = [
    "input", "grid", "rng", "floor", "content", "protocol", "game", "travel", "bot", "present",
    "store", "tools", "ui", "cli",
];
/// These know a run only as a player does.
const BLIND_TO_THE_RULES: [&str; 4] = ["travel", "bot", "present", "ui"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn each_module_imports_only_from_those_before_it() {
    for (place, module) in ORDER.into_iter().enumerate() {
        for path in sources(&in_project("src").join(module)) {
            let text = std::fs::read_to_string(&path).unwrap();
            let mut banned: Vec<String> =
                ORDER[place + 1..].iter().map(|later| format!("crate::{later}")).collect();
            banned.extend(BLIND_TO_THE_RULES.contains(&module).then(|| "crate::game".into()));
            banned.extend(
                ["ratatui", "crossterm"].map(String::from).into_iter().filter(|_| module != "ui"),
            );
            banned.push("crate::{".into());
            banned
                .iter()
                .for_each(|name| assert!(!text.contains(name), "{} uses {name}", path.display()));
        }
    }
}

#[test]
fn the_rules_use_no_floats_hashing_or_clock() {
    for path in ["game", "floor", "protocol"]
        .iter()
        .flat_map(|module| sources(&in_project("src").join(module)))
    {
        let text = std::fs::read_to_string(&path).unwrap();
        for word in ["f32", "f64", "HashMap", "HashSet", "Instant", "SystemTime", "jiff"] {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}
