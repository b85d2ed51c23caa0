//! `check`, `survey`, `compare` and `solve` say only what they have established.

use serde_json::{Value, json};

use crate::support::{Headless, Home, in_project};

const HALL: &str = "#######\n#<...>#\n#######\n";
/// As rot.js draws them: no stairs, doors side by side, and a corridor that leads nowhere.
const DUG: &str = "\
###############
#...+....+...##
#...+.####...##
#...#.####...##
#####.#########
###############
";
/// Two rooms and a corridor, with no door to part them.
const DOORLESS: &str = "\
##############
#<..######...#
#............#
#...######..>#
##############
";

/// The exit code and JSON of a command on a file `it.txt`.
fn on_file(text: &str, args: &str) -> (i32, Value) {
    let home = Home::new();
    home.write("it.txt", text);
    let outcome = home.run(&format!("{args} it.txt --format json"));
    (outcome.code, outcome.json())
}

#[test]
fn another_programs_map_is_held_to_our_style_only_when_asked() {
    for (text, option) in [
        (DUG, ""),
        ("0,0,0,0\n0,1,1,0\n0,0,0,0\n", "--wall 1"),
        ("######\n#@ $.#\n######\n", ""),
        ("#######\n#<.>.>.\n#######\n", ""),
    ] {
        let (code, lenient) = on_file(text, &format!("check {option}"));
        let (strict_code, strict) = on_file(text, &format!("check --strict {option}"));
        assert_eq!((code, strict_code), (0, 1), "{text}");
        assert_eq!(lenient["waived"], strict["counts"], "{text}");
        assert_eq!(on_file(text, &format!("survey {option}")).1["flawed"], 0);
        assert_eq!(on_file(text, &format!("survey --strict {option}")).1["flawed"], 1);
    }
    assert_eq!(on_file(DUG, "survey --where doors_side_by_side>0").1["floors"], json!([1]));
}

#[test]
fn what_any_author_would_call_a_flaw_still_is_one() {
    for (text, option, counts) in [
        ("0,1,0,0\n0,1,1,0\n0,1,0,0\n", "--wall 1", json!({ "unreachable": 1 })),
        ("#####\n#<..#\n#####\n", "", json!({ "no_down_stairs": 1 })),
        // Whoever writes our digits has chosen our rules.
        ("33333\n32223\n33333\n", "", json!({ "no_up_stairs": 1, "no_down_stairs": 1 })),
    ] {
        let (code, found) = on_file(text, &format!("check {option}"));
        assert_eq!((code, &found["counts"]), (1, &counts), "{text}");
    }
}

#[test]
fn our_own_vaults_and_puzzles_pass_as_what_they_are() {
    let home = Home::new();
    for entry in in_project("assets/vaults").read_dir().unwrap() {
        let (code, found) =
            on_file(&std::fs::read_to_string(entry.unwrap().path()).unwrap(), "check");
        let is_vault = |floor: &Value| floor["judged_as"] == "vault";
        assert!(code == 0 && found["floors"].as_array().unwrap().iter().all(is_vault), "{found}");
    }
    // Solving them all is another test's work.
    home.copy(&in_project("assets/puzzles"), "mine");
    assert_eq!(home.run("survey mine/trials.txt").code, 0);
    assert_eq!(home.run("check mine/trials.txt --time-limit 0.01").code, 0);
}

#[test]
fn a_vault_is_faulted_by_the_rules_for_vaults() {
    let (code, found) = on_file("Box\n#####\n#...#\n#####\nweight: 1", "check");
    assert!(code == 1 && found["floors"][0]["error"].to_string().contains("needs a door"));
    let (code, found) = on_file("Box\n#####\n+.X.#\n#####", "check");
    assert_eq!((code, &found["counts"]), (1, &json!({ "door_without_key": 1 })));
    let home = Home::new();
    home.write("vaults/box.txt", "#####\n#...#\n#####\n");
    assert!(home.run("check vaults/box.txt").out.contains("needs a door"));
}

#[test]
fn a_lair_is_a_whole_floor_though_it_has_a_hint() {
    let home = Home::new();
    home.with_mod("", 0, &[("layouts/lair.txt", "#######\n#<.>#.#\n#######\nhint: Run.\n")]);
    for source in ["mod/layouts/lair.txt", "lair --assets mod"] {
        let found = home.run(&format!("check {source} --format json")).json();
        assert_eq!(found["counts"], json!({ "unreachable": 1 }), "{source}");
        assert_eq!(home.run(&format!("survey {source}")).code, 1, "{source}");
    }
}

#[test]
fn a_puzzle_is_judged_by_the_solver() {
    let ford = "Ford\n########\n#<.~~.>#\n########\nhint: Cross.\n";
    let field = format!("{}#\n", "#".to_owned() + &".".repeat(30)).repeat(20);
    let wall = "#".repeat(32);
    let endless = format!(
        "Far\n{wall}\n#<{}#>#\n{}#\n{field}{wall}\nkit: loaf, spark_wand\nhint: No.\n",
        ".".repeat(27),
        "#".to_owned() + &".".repeat(28) + "##",
    );
    for (text, code, verdict, outcome) in [
        (format!("{ford}kit: causeway_wand\n"), 0, "flawless", json!("solved")),
        (ford.into(), 1, "flawed", json!("no_way")),
        (ford.replace('<', "."), 1, "flawed", Value::Null),
        (endless, 0, "unknown", json!("gave_up")),
    ] {
        let limit = if verdict == "unknown" { 0.01 } else { 60.0 };
        let (found_code, found) = on_file(&text, &format!("check --time-limit {limit}"));
        let floor = &found["floors"][0];
        assert_eq!(
            (found_code, &floor["verdict"], &floor["outcome"]),
            (code, &json!(verdict), &outcome)
        );
    }
}

#[test]
fn rooms_that_cannot_be_told_are_unknown_and_not_none() {
    assert_eq!(on_file(DOORLESS, "check").1["floors"][0]["rooms"], Value::Null);
    assert_eq!(on_file(DOORLESS, "survey").1["metrics"]["rooms"], Value::Null);
    assert_eq!(on_file(DOORLESS, "survey --where rooms=0").1["floors"], json!([]));
    assert_eq!(on_file(DUG, "check").1["floors"][0]["rooms"], 2);
    assert_eq!(on_file(HALL, "check").1["floors"][0]["rooms"], 0);
    let home = Home::new();
    assert!(home.run("survey cavern --count 3").out.starts_with("rooms: unknown"));
    home.write("both.txt", format!("{DOORLESS}Next\n{DUG}"));
    assert!(home.run("survey both.txt").out.contains("rooms there are (known for 1 of 2)"));
}

#[test]
fn a_few_floors_are_too_few_to_tell_apart() {
    let home = Home::new();
    home.write("a.txt", HALL);
    home.write("b.txt", DOORLESS);
    home.write("maze.ron", "Maze(width: 21, height: 21)");
    for sources in ["rooms maze.ron --count 7", "a.txt b.txt"] {
        let text = home.run(&format!("compare {sources} --runs 0")).out;
        assert!(text.contains("too few to tell") && !text.contains("chance"), "{text}");
    }
    let found = home.run("compare rooms maze.ron --count 20 --runs 0 --format json").json();
    let verdicts = ["rooms", "ends"].map(|metric| &found["metrics"][metric]["verdict"]);
    assert_eq!(verdicts, ["differs", "unknown"]);
}

#[test]
fn a_run_that_stalls_is_not_a_death() {
    let home = Home::new();
    home.write("open.txt", HALL);
    home.write("shut.txt", "#######\n#<.#.>#\n#.k####\n#######\nk = item key\n");
    let found = home.run("compare open.txt shut.txt --runs 2 --format json").json();
    let bots = &found["bots"];
    assert_eq!((&bots["stalled"]["a"], &bots["stalled"]["b"]), (&json!(0), &json!(100)), "{found}");
    assert_eq!((&bots["survived"]["b"], &found["b"]["stalled"]), (&Value::Null, &json!(2)));
}

#[test]
fn a_comparison_says_why_the_bot_could_not_play() {
    let home = Home::new();
    let wide = format!("{0}\n#<{1}>#\n{0}\n", "#".repeat(303), ".".repeat(299));
    let path = home.write("wide.txt", wide);
    let why = "The bot could not play A: a floor for a bot is at most 301 tiles a side.";
    let text = home.run("compare wide.txt rooms --count 2 --runs 1").out;
    assert!(text.contains(why) && text.contains("The bot met B as"), "{text}");
    let mut lab = Headless::lab(path.to_str().unwrap(), 1);
    lab.press("V Up Enter").answer(path.to_str().unwrap()).shows(why).shows("Too few to tell: ");
}

#[test]
fn the_solver_makes_up_no_stairs() {
    let home = Home::new();
    for (missing, words) in [('<', "no start"), ('>', "no goal")] {
        home.write("it.txt", HALL.replace(missing, "."));
        let outcome = home.run("solve it.txt");
        assert!(outcome.code == 2 && outcome.err.contains(words), "{}", outcome.err);
    }
}

#[test]
fn a_thing_that_is_taken_away_is_not_left_in_a_monsters_hands() {
    let legend = "m = monster cellar_mite, carries Key\nhint: A key.\n";
    for rest in [
        format!("#k<.m.X>#\n#########\nk = item key\n{legend}"),
        format!("#.<.m.X>#\n#########\n{legend}"),
    ] {
        let text = format!("Keys\n#########\n{rest}");
        assert_eq!(on_file(&text, "solve").1["outcome"], "solved");
        assert_eq!(on_file(&text, "solve --without key").1["outcome"], "no_way");
        assert_eq!(on_file(&text, "solve --without cellar_mite --without key").0, 1);
    }
}

#[test]
fn a_band_that_can_never_have_its_vaults_or_shops_gets_a_warning() {
    let home = Home::new();
    home.with_mod("", 0, &[("puzzles/mine.txt", "Lost\n#####\n#..>#\n#####\nhint: No.\n")]);
    let plain = home.read("mod/t.dungeons.ron").replace("(200, 200)", "(5, 5)");
    let warnings = |field: &str, plan: &str| {
        let dungeon = plain.replace("to: 2", &format!("to: 2, {field}: 100"));
        home.write("mod/t.dungeons.ron", dungeon.replace("Named(\"line\")", plan));
        home.run("check mod --format json").json()["warnings"].to_string()
    };
    for field in ["vaults", "shops"] {
        let idle = format!("`{field}: 100` does nothing in the band that ends on floor 2");
        assert!(
            warnings(field, "Named(\"line\")").contains(&format!("{idle}: its floors are drawn"))
        );
        assert!(
            warnings(field, "Maze(width: 7, height: 7)").contains(&format!("{idle}: none suits"))
        );
        let of_rooms = warnings(field, "Named(\"rooms\")");
        assert!(!of_rooms.contains("does nothing") && of_rooms.contains("`lost` needs a `<`"));
    }
}

#[test]
fn an_assets_folder_with_no_asset_files_is_refused() {
    let home = Home::new();
    home.write("outer/mod/layouts/hall.txt", HALL);
    home.write("hollow/recipes/notes.txt", "To do");
    for args in ["gen", "sim --runs 1", "check", "puzzles", "play"] {
        for folder in ["outer", "hollow"] {
            let outcome = home.run(&format!("{args} --assets {folder}"));
            assert!(outcome.code == 2 && outcome.err.contains("no asset files"), "{args} {folder}");
        }
    }
    assert_eq!(home.run("gen hall --assets outer/mod").out, HALL);
}
