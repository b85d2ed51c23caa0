//! The order of the modules, as `docs/architecture.md` gives it.

use std::path::{Path, PathBuf};

use crate::support::in_project;

const ORDER: [&str; 19] = [
    "support",
    "grid",
    "floor",
    "formats",
    "content",
    "mechanics",
    "protocol",
    "game",
    "forecast",
    "travel",
    "present",
    "session",
    "bot",
    "store",
    "sim",
    "teach",
    "lab",
    "ui",
    "cli",
];
/// These know a run only as a player does.
const BLIND_TO_THE_RULES: [&str; 4] = ["travel", "bot", "present", "ui"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.extension().is_some_and(|it| it != "rs") => Vec::new(),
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

fn assert_none_uses(folder: &str, except: &str, names: &[&str]) {
    for path in sources(&in_project("src").join(folder)) {
        let text = std::fs::read_to_string(&path).unwrap();
        for name in names.iter().filter(|_| !path.starts_with(in_project("src").join(except))) {
            assert!(!text.contains(name), "{} uses {name}", path.display());
        }
    }
}

#[test]
fn the_order_leaves_no_module_out() {
    for entry in in_project("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(ORDER.contains(&name) || ["lib", "main"].contains(&name), "{name}");
    }
}

#[test]
fn the_world_knows_nothing_of_what_happens_in_it() {
    let later = ["rules", "effects", "ai::", "observe", "Turn "];
    assert_none_uses(
        "game/world",
        "none",
        &later.map(|name| format!("game::{name}")).each_ref().map(String::as_str),
    );
    assert_none_uses("game/world", "none", &["super::super", "game::{"]);
    assert_none_uses("game/observe", "none", &["&mut State", "&mut Turn"]);
}

#[test]
fn only_the_game_and_the_readers_of_old_saves_look_into_the_world() {
    for module in ORDER.into_iter().filter(|&module| module != "game") {
        assert_none_uses(module, "store/format", &["game::world"]);
    }
}

#[test]
fn the_grid_knows_no_terrain() {
    assert_none_uses("grid", "none", &["Terrain"]);
}

#[test]
fn the_rules_use_no_floats_hashing_or_clock() {
    for path in ["game", "floor", "protocol"]
        .iter()
        .flat_map(|module| sources(&in_project("src").join(module)))
    {
        let text = std::fs::read_to_string(&path).unwrap();
        for word in ["f32", "f64", "HashMap", "HashSet", "Instant", "SystemTime", "support::clock"]
        {
            assert!(!text.contains(word), "{} uses {word}", path.display());
        }
    }
}
