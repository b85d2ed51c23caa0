//! Tests of the checker itself, on small sources that break or keep each rule.

use super::rules::*;
use super::usage;

const LIB: &str =
    "mod support; mod grid; mod floor; mod mechanics; mod protocol; mod game; mod travel;
    mod present; mod bot; mod store; mod lines; pub mod ui; pub mod cli;";

fn breaches(module: &str, source: &str) -> Vec<(usize, &'static str)> {
    let module: Vec<String> = module.split("::").map(String::from).collect();
    Layers::declared_in(LIB).breaches(&usage::of(&module, source))
}

#[track_caller]
fn assert_breaks(rule: &str, module: &str, source: &str) {
    let found = breaches(module, source);
    assert!(
        !found.is_empty() && found.iter().all(|it| it.1 == rule),
        "{module}: {source}: {found:?}"
    );
}

#[test]
fn a_later_layer_is_found_however_its_path_is_written() {
    for source in [
        "use crate::store::Run;",
        "use crate::{grid::Pos, store::{self, Run}};",
        "use crate::store as saves;",
        "use crate::*;",
        "use super::super::store::Run;",
        "use self::super::super::store::*;",
        "mod inner { use super::super::super::store::Run; }",
        "use crate as root; fn f() { root::store::open() }",
        "fn f() { use crate::store::Run; }",
        "fn f() { crate::store::open(); }",
        "fn f(runs: Vec<crate::store::Run>) {}",
        "impl crate::store::Saved for Pos {}",
        "fn f() { assert!(matches!(x, [super::super::store::Run { .. }])); }",
        "macro_rules! m { () => { $crate::store::open() } }",
        "#[derive(crate::store::Saved)] struct S;",
        "#[cfg(not(test))] use crate::store::Run;",
    ] {
        assert_breaks(ORDER, "floor::plan", source);
    }
}

#[test]
fn the_players_side_cannot_reach_the_game() {
    for layer in ["travel", "present", "bot", "lines", "ui"] {
        for source in [
            "use crate::game::Turn;",
            "use super::game;",
            "fn f() { run.game().turn(); }",
            "fn f() { format!(\"{}\", run.game().turn()); }",
            "fn f() { runs.map(Run::game); }",
        ] {
            assert_breaks(NO_GAME, layer, source);
        }
    }
}

#[test]
fn each_rule_about_one_module_can_be_broken() {
    for (rule, module, source) in [
        (TERMINAL, "cli", "use ratatui::style::Color;"),
        (TERMINAL, "lines", "fn f() { ::crossterm::terminal::size(); }"),
        (WORLD_ALONE, "game::world::actor", "use crate::game::Turn;"),
        (WORLD_ALONE, "game::world", "use super::rules;"),
        (WORLD_ALONE, "game::world::actor", "fn f() { super::super::ai::act() }"),
        (WORLD_HIDDEN, "store::journal", "use crate::game::{Game, world::Actor};"),
        (WORLD_HIDDEN, "cli", "use crate::game; fn f(it: game::world::Actor) {}"),
        (WORLD_HIDDEN, "cli", "use crate::game::*;"),
        (OBSERVE_ONLY, "game::observe", "fn f(state: &mut State) {}"),
        (NO_TERRAIN, "grid::sight", "fn f(tile: Terrain) {}"),
    ] {
        assert_breaks(rule, module, source);
    }
}

#[test]
fn floats_hash_tables_and_clocks_are_found_in_the_deterministic_layers() {
    for layer in ["game", "floor", "mechanics", "protocol"] {
        for source in [
            "fn f() { x as f64; }",
            "fn f() { let half = 0.5; }",
            "fn f() { vec![1f32]; }",
            "use std::collections::{BTreeMap, HashMap as Map};",
            "fn f() { std::time::Instant::now(); }",
            "use crate::support::{clock::Moment, rng};",
            "use crate::support; fn f() { support::clock::Moment::now(); }",
        ] {
            assert_breaks(DETERMINISM, layer, source);
        }
    }
}

#[test]
fn what_the_rules_allow_passes() {
    for (module, source) in [
        ("floor", "use crate::{grid::Pos, floor::Plan}; use super::support::rng;"),
        ("floor", "/// See [`crate::game::Game`], in 0.5 s.\nconst A: &str = \"crate::ui f64\";"),
        ("floor", "#[cfg(test)] mod tests { use crate::game::Game; }"),
        ("floor", "fn f() { assert!(pair.0.1 < 2 && (0..9).contains(&pair.1.0)); }"),
        ("game::world::actor", "use super::Level; pub(in crate::game) fn f() {}"),
        ("store::format::v1", "use crate::game::world::Actor;"),
        ("store", "use crate::game::Game; fn f() -> f64 { run.game(); 0.5 }"),
        ("ui", "use ratatui::Frame; fn f() { menus::game(run.game); }"),
    ] {
        assert_eq!(breaches(module, source), [], "{module}: {source}");
    }
}

#[test]
fn a_breach_is_reported_on_its_line() {
    assert_eq!(breaches("grid", "use crate::{\n    support::rng,\n    ui::App,\n};"), [(3, ORDER)]);
}
