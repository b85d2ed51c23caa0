//! Tests of surveying and comparing floors, searching them by condition, and having bots play one.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;
use undermaze::bot::BotStyle;
use undermaze::floor::Stage;
use undermaze::lab::analysis::compare::{CompareOptions, compare};
use undermaze::lab::{FloorSpec, Origin};
use undermaze::support::rng::Seed;

use crate::support::{Headless, Home, frozen};

const FLOORS: &str = "\
Long hall\n#########\n#<.....>#\n#########\n
=SUM(A1)\n#######\n#<.~.>#\n#.k...#\n#######\nk = item key\n
Closet\n#######\n#<.#..#\n#######\n";

#[test]
fn a_file_or_standard_input_is_surveyed_by_its_titles() {
    let home = Home::new();
    home.write("three.txt", FLOORS);
    let found = |condition: &str| {
        home.run(&format!("survey three.txt --format json --where '{condition}'")).json()
    };
    assert_eq!(found("rooms>=0")["count"], 3);
    for condition in ["water>0", "items=1", "item=key", "key>0"] {
        assert_eq!(
            (&found(condition)["seeds"], &found(condition)["floors"]),
            (&json!(["=SUM(A1)"]), &json!([2]))
        );
    }
    assert_eq!(found("unreachable>0")["seeds"], json!(["Closet"]));
    assert!(home.run("survey three.txt --format csv").out.contains("\n2,\"'=SUM(A1)\","));
    assert!(home.run("survey three.txt --where watr>0").err.contains("did you mean `water`"));
    assert_eq!(home.run("survey three.txt three.txt --format json").json()["count"], 6);

    let mut piped = home
        .command()
        .args(["survey", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    piped.stdin.take().unwrap().write_all(FLOORS.as_bytes()).unwrap();
    assert_eq!(
        piped.wait_with_output().unwrap().stdout,
        home.run("survey three.txt").out.as_bytes()
    );
}

#[test]
fn a_dungeon_is_searched_for_its_vaults_and_monsters() {
    let home = Home::new();
    let floor = home.run("gen deep --depth 7 --seed 7 --format json").json();
    let monster =
        floor["things"].as_array().unwrap().iter().find(|it| it["kind"] == "monster").unwrap();
    let word = floor["vaults"][0].as_str().unwrap().split(' ').next_back().unwrap();
    let conditions =
        format!("--where vault={word} --where monster={}", monster["id"].as_str().unwrap());
    let seeds = home
        .run(&format!("survey deep --depth 7 --count 20 --format json {conditions}"))
        .json()["seeds"]
        .clone();
    assert!(
        seeds.as_array().is_some_and(|it| it.contains(&json!("7")) && it.len() < 10),
        "{seeds}"
    );
}

#[test]
fn check_counts_each_kind_of_flaw_but_those_that_are_allowed() {
    let home = Home::new();
    home.write("three.txt", FLOORS);
    let outcome = home.run("check three.txt --allow no_down_stairs");
    assert!(
        outcome.out.contains("Floor 3 (Closet), 7x3: 1 flaw") && outcome.code == 1,
        "{}",
        outcome.out
    );
    assert!(
        outcome.out.ends_with(
            "3 floors, 1 flawed.\n      1 unreachable\n      1 no_down_stairs (allowed)\n"
        )
    );
    assert_eq!(home.run("check three.txt --allow no_down_stairs --allow unreachable").code, 0);
    assert_eq!(home.run("check three.txt --allow stairs").code, 2);
    let manual = std::fs::read_to_string(crate::support::in_project("docs/floors.md")).unwrap();
    for kind in <undermaze::floor::FlawKind as strum::VariantArray>::VARIANTS {
        assert!(manual.contains(&format!("| `{}` |", kind.key())), "{kind:?} is not defined");
    }
}

#[test]
fn a_comparison_finds_what_was_changed_and_nothing_between_twins() {
    let home = Home::new();
    home.write("loopy.ron", "Rooms(loops: 3)");
    let differing = |sources: &str| {
        let all = home.run(&format!("compare {sources} --count 200 --runs 8 --format json")).json();
        assert!(
            all["metrics"]["route"]["a"].is_u64() && all["bots"]["turns"]["b"].is_u64(),
            "{all}"
        );
        let metrics = all["metrics"].as_object().unwrap().iter();
        metrics
            .filter(|(_, it)| it["differs"] == true)
            .map(|(key, _)| key.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(differing("rooms rooms"), [""; 0]);
    let found = differing("rooms loopy.ron");
    assert!(found.contains(&"loops".into()) && !found.contains(&"rooms".into()), "{found:?}");
    let text = home.run("compare rooms loopy.ron --count 50 --runs 0").out;
    assert!(
        text.lines().all(|line| line.chars().count() <= 80)
            && text.contains("differs beyond chance")
    );
}

#[test]
fn bots_play_one_floor_and_the_lab_shows_where_they_die() {
    let home = Home::new();
    let den = home.write(
        "den.txt",
        "#########\n#<..B..>#\n#########\nB = monster dozing_bear, rank 3, guards\n",
    );
    let report = home.run("sim den.txt --runs 4 --bot reckless --format json").json();
    assert_eq!(
        (&report["wins"], &report["deaths_by_cause"]["dozing_bear"]),
        (&json!(0), &json!(4))
    );
    assert_eq!(home.run("sim halls --runs 4 --format json").json()["wins"], 4);
    let mut lab = Headless::lab(den.to_str().unwrap(), 1);
    assert!(
        lab.press("Shift-Tab Shift-Tab").shows("Steps of 40 bots").text().matches('†').count() > 1
    );
}

#[test]
fn the_lab_compares_a_tuned_recipe_with_what_it_was() {
    let home = Home::new();
    let mut lab = Headless::lab(
        home.write("small.ron", "Rooms(width: 21, height: 15, rooms: 2, room_max: 5)")
            .to_str()
            .unwrap(),
        1,
    );
    lab.press("Right V Enter")
        .shows("A small, tuned")
        .shows("Beyond chance: rooms")
        .press("n")
        .shows("seed 8");
    let text = lab.press("Enter").text();
    assert!(
        text.lines()
            .any(|line| line.contains("rooms              3      2") && line.ends_with("differs")),
        "{text}"
    );
}

#[test]
fn the_lab_reloads_a_layout_and_a_mod_and_keeps_the_floor_while_they_are_broken() {
    let home = Home::new();
    let path = home.write("it.txt", "#####\n#<.>#\n#####\n");
    let content = home.with_mod("", 0, &[]);
    for (source, file) in [(path.to_str().unwrap(), "it.txt"), ("line", "mod/layouts/line.txt")] {
        let mut lab = Headless::lab_with(content.clone(), source, 1);
        for (text, words) in
            [("#####\n#<?>#\n#####\n", "last good floor"), ("######\n#<..>#\n######\n", "6x3")]
        {
            home.write(file, text);
            lab.app.tick();
            lab.paint();
            lab.shows(words).shows("flawless");
        }
    }
}

#[test]
fn a_config_on_standard_input_is_checked() {
    let home = Home::new();
    for (config, is_sound) in [("(mouse: true) // no line end", true), ("(mousse: true)", false)] {
        let input = std::fs::File::open(home.write("piped", config)).unwrap();
        let output = home.command().args(["check", "-"]).stdin(input).output().unwrap();
        assert_eq!(output.status.success(), is_sound, "{config}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("`mousse`"), !is_sound);
    }
}

#[test]
fn a_comparison_that_nobody_waits_for_stops() {
    let content = frozen();
    let rooms = Origin::find("rooms", None, &content).unwrap();
    let rooms = FloorSpec::new(rooms, Stage::FIRST, Seed(0), content).unwrap();
    let terms = CompareOptions { count: 1 << 40, runs: 0, depth: None, bot: BotStyle::Plain };
    assert!(compare(&[rooms.clone(), rooms], &terms, &|_| false).is_err());
}
