//! What each layer of the crate may not use.

use super::usage::{self, Usage, Used};

/// The layers that may know only what a player could see, and so must not reach the game's state.
const PLAYER_SIDE: [&str; 5] = ["travel", "present", "bot", "lines", "ui"];
/// The layers that must give the same result on every machine, so that seeds and replays hold.
const DETERMINISTIC: [&str; 4] = ["game", "floor", "mechanics", "protocol"];
const NONDETERMINISTIC_NAMES: [&str; 9] = [
    "f32",
    "f64",
    "HashMap",
    "HashSet",
    "hash_map",
    "hash_set",
    "Instant",
    "SystemTime",
    "UNIX_EPOCH",
];

pub const ORDER: &str = "a layer uses only those before it in src/lib.rs";
pub const NO_GAME: &str = "this layer knows only what a player sees, and must not reach `game`";
pub const TERMINAL: &str = "only `ui` uses ratatui and crossterm";
pub const WORLD_ALONE: &str = "`game::world` uses nothing else of `game`";
pub const WORLD_HIDDEN: &str = "only `game` and `store::format` look into `game::world`";
pub const OBSERVE_ONLY: &str = "`game::observe` does not change the game";
pub const NO_TERRAIN: &str = "`grid` knows no terrain";
pub const DETERMINISM: &str = "this layer uses no floats, hash tables or clock";

/// The crate's top-level modules, lowest first.
pub struct Layers {
    pub order: Vec<String>,
}

impl Layers {
    /// Takes the order from the source of `lib.rs`.
    pub fn declared_in(source: &str) -> Self {
        Self { order: usage::of(&[], source).file_modules.concat() }
    }

    /// Each rule that a file breaks, with the line on which it does.
    pub fn breaches(&self, usage: &Usage) -> Vec<(usize, &'static str)> {
        let mut breaches = Vec::new();
        for each in &usage.uses {
            let module: Vec<&str> = each.module.iter().map(String::as_str).collect();
            for rule in self.broken_by(&module, &each.used) {
                breaches.push((each.line, rule));
            }
        }
        breaches
    }

    fn broken_by(&self, module: &[&str], used: &Used) -> Vec<&'static str> {
        let layer = module[0];
        let rules = match used {
            Used::Path(path) => {
                self.path_rules(module, &path.iter().map(String::as_str).collect::<Vec<_>>())
            }
            Used::Method(name) => vec![(NO_GAME, name == "game" && PLAYER_SIDE.contains(&layer))],
            Used::FloatLiteral => vec![(DETERMINISM, DETERMINISTIC.contains(&layer))],
            Used::MutableReference(name) => {
                let is_game = name == "State" || name == "Turn";
                vec![(OBSERVE_ONLY, is_game && module.starts_with(&["game", "observe"]))]
            }
        };
        rules.into_iter().filter(|&(_, is_broken)| is_broken).map(|(rule, _)| rule).collect()
    }

    /// Each rule about paths, and whether using `path` in `module` breaks it.
    fn path_rules(&self, module: &[&str], path: &[&str]) -> Vec<(&'static str, bool)> {
        let layer = module[0];
        let place = |name: &str| self.order.iter().position(|it| it == name);
        // A glob would bring in modules under bare names, which could not be told from local ones.
        let is_later = match path {
            ["crate", "*"] => true,
            ["crate", target, ..] => place(target) > place(layer),
            _ => false,
        };
        let is_game = path.starts_with(&["crate", "game"]);
        let is_world = path.starts_with(&["crate", "game", "world"]);
        let exposes_world = is_world || path == ["crate", "game", "*"];
        let may_see_world = layer == "game" || module.starts_with(&["store", "format"]);
        // Such as `Run::game`, which is the method `.game()` by another spelling.
        let is_game_method =
            matches!(path, [.., owner, "game"] if owner.starts_with(char::is_uppercase));
        let is_nondeterministic = path.starts_with(&["crate", "support", "clock"])
            || path.iter().any(|name| NONDETERMINISTIC_NAMES.contains(name));
        vec![
            (ORDER, is_later),
            (NO_GAME, PLAYER_SIDE.contains(&layer) && (is_game || is_game_method)),
            (
                TERMINAL,
                layer != "ui" && ["ratatui", "ratatui_core", "crossterm"].contains(&path[0]),
            ),
            (WORLD_ALONE, module.starts_with(&["game", "world"]) && is_game && !is_world),
            (WORLD_HIDDEN, exposes_world && !may_see_world),
            (NO_TERRAIN, layer == "grid" && path.contains(&"Terrain")),
            (DETERMINISM, DETERMINISTIC.contains(&layer) && is_nondeterministic),
        ]
    }
}
