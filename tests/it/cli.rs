//! The commands that need no terminal.

use std::process::Stdio;

use undermaze::content::Content;
use undermaze::floor::{Stage, Terrain};
use undermaze::protocol::Setup;
use undermaze::store::Run;

use crate::support::{Home, drawn, setup};

#[test]
fn what_cannot_be_done_gets_a_clear_message_and_code_2() {
    let home = Home::new();
    home.write("bad.ron", "Rooms(\n  roms: 3,\n)");
    home.write("empty/floor.txt", "");
    home.write("floor.txt", "#####\n#<.>#\n#####");
    let cases = [
        ("gen --colour", "unexpected argument"),
        ("gen romos", "did you mean `rooms`"),
        ("gen --set roms=3", "did you mean `rooms`"),
        ("gen --set links=near", "did you mean `nearest`"),
        ("gen --set rooms", "KEY=VALUE"),
        ("gen --size 15x15 --set rooms=40", "`rooms`: 40 rooms"),
        ("gen maze --size 4002x9", "5 to 4001"),
        ("gen maze --size big", "such as 56x32"),
        ("gen deep --depth 21", "1 to 20"),
        ("gen bad.ron", "bad.ron, line 2"),
        ("gen missing.txt", "cannot read missing.txt"),
        ("gen floor.txt --format gif", "use PNG"),
        ("gen -o no/such/folder.txt", "cannot write"),
        ("survey --where rout>3", "did you mean `route`"),
        ("survey --size 15x15 --set rooms=40", "do not fit"),
        ("sim celar", "did you mean `cellar`"),
        ("play", "needs a terminal"),
        ("", "needs a terminal"),
        ("lab", "needs a terminal"),
        ("play deep --depth 0", "1 to 20"),
        ("resume", "no saved run"),
        ("resume deep-9", "unknown run"),
        ("replay floor.txt --verify", "not a replay"),
        ("check empty", "no asset files"),
        ("check --assets nowhere", "cannot read the assets folder"),
    ];
    for (args, words) in cases {
        let outcome = home.run(args);
        assert!(
            outcome.code == 2 && outcome.out.is_empty() && outcome.err.contains(words),
            "{args}: {}",
            outcome.err
        );
    }
    assert!(!home.path("saves").exists());
}

#[test]
fn what_is_typed_is_never_echoed_as_an_escape_sequence() {
    let home = Home::new();
    for args in [
        "gen \x1b[2J",
        "\x1b[2J",
        "resume \x1b[2J",
        "gen --set \x1b[2J=1",
        "survey --where \x1b[2J>1",
        "check \x1b[2J.txt",
    ] {
        let outcome = home.run(args);
        assert!(outcome.code == 2 && !outcome.err.contains('\x1b'), "{args:?}");
    }
}

#[test]
fn gen_makes_the_very_floor_that_play_meets() {
    let layout = drawn(&Home::new().run("gen deep --depth 15 --seed 7").out);
    let start = Setup { start: Stage::down(15), ..setup("deep", 7) };
    let run = Run::unsaved(start, Content::built_in()).unwrap();
    let view = run.view();
    assert_eq!(layout.tiles.find(Terrain::Up), Some(view.hero.pos));
    assert!(
        view.chart
            .all_where(|tile| tile != Terrain::Void)
            .all(|pos| view.chart[pos].symbol() == layout.tiles[pos].symbol())
    );
}

#[test]
fn json_describes_the_floor_and_how_to_remake_it() {
    let home = Home::new();
    let floors = home
        .run("gen rooms --seed 4 --count 2 --size 41x25 --set LINKS=Nearest --format json")
        .json();
    let floor = &floors[1];
    assert_eq!(
        (&floor["seed"], &floor["recipe"]["Rooms"]["links"]),
        (&"5".into(), &"nearest".into())
    );
    let tile = |point: &serde_json::Value| {
        floor["tiles"][point["y"].as_u64().unwrap() as usize].as_str().unwrap().as_bytes()
            [point["x"].as_u64().unwrap() as usize]
    };
    assert!(
        floor["rooms"]
            .as_array()
            .unwrap()
            .iter()
            .all(|room| b"156".contains(&tile(&room["centre"])))
    );
    assert!(floor["doors"].as_array().unwrap().iter().all(|door| tile(door) == b'4'));
    assert_eq!([tile(&floor["stairs"]["up"]), tile(&floor["stairs"]["down"])], *b"56");
    let command = floor["command"].as_str().unwrap().strip_prefix("undermaze ").unwrap();
    assert_eq!(&home.run(&format!("{command} --format json")).json(), floor);
}

#[test]
fn pictures_are_real_and_a_gif_is_a_few_seconds_long_at_any_size() {
    let home = Home::new();
    home.run("gen rooms --seed 1 --count 2 -o it.png");
    let png =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(home.path("it-2.png")).unwrap()))
            .read_info()
            .unwrap();
    assert_eq!(png.info().size(), (480, 480));
    for source in ["rooms", "maze --size 21x21", "maze --size 401x301"] {
        home.run(&format!("gen {source} -o it.gif"));
        let frames = gif::Decoder::new(std::fs::File::open(home.path("it.gif")).unwrap()).unwrap();
        let hundredths: u16 = frames.into_iter().map(|frame| frame.unwrap().delay).sum();
        assert!((300..=700).contains(&hundredths), "{source}: {hundredths}");
    }
}

#[test]
fn survey_finds_the_seeds_that_match_and_takes_costly_metrics_only_when_asked() {
    let home = Home::new();
    let found = home
        .run("survey rooms --seed 10 --count 200 --where route>40 --where loops>=1 --format json")
        .json();
    assert_eq!((&found["count"], &found["flawed"]), (&200.into(), &0.into()));
    assert!(found["metrics"]["explore"].is_null() && found["metrics"]["longest"].is_null());

    let table = home.run("survey rooms --seed 10 --count 200 --measure explore --format csv").out;
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    let cell = |row: &[&str], name| {
        row[rows[0].iter().position(|&it| it == name).unwrap()].parse::<u32>().unwrap()
    };
    let matching: Vec<_> = rows[1..]
        .iter()
        .filter(|row| cell(row, "route") > 40 && cell(row, "loops") >= 1)
        .map(|row| row[0])
        .collect();
    assert!(!matching.is_empty() && found["seeds"] == serde_json::json!(matching));
    let mut routes: Vec<u32> = rows[1..].iter().map(|row| cell(row, "route")).collect();
    routes.sort_unstable();
    let route = &found["metrics"]["route"];
    assert_eq!(
        [&route["min"], &route["median"], &route["max"]].map(|it| it.as_u64().unwrap() as u32),
        [routes[0], routes[99], routes[199]]
    );
    assert!(rows[1..].iter().all(|row| cell(row, "explore") > 10));
    assert!(home.run("survey maze --size 21x21 --count 20 --ascii").out.is_ascii());
}

#[test]
fn check_judges_a_file_floor_by_floor() {
    let home = Home::new();
    home.write("two.txt", "#####\n#<.>#\n#####\n\n#########\n#<.>#.#.#\n#########\n");
    let outcome = home.run("check two.txt --format json");
    let flaw = |x| serde_json::json!({ "kind": "unreachable", "x": x, "y": 1, "floor": 2 });
    assert_eq!(
        (outcome.code, &outcome.json()["flaws"]),
        (1, &serde_json::json!([flaw(5), flaw(7)]))
    );
    assert!(home.run("check --format json").json()["monsters"].as_u64() >= Some(32));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["gen --count 100000000", "survey --count 100000000 --format csv"] {
        let home = Home::new();
        let mut child = home
            .command()
            .args(args.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn help_version_and_completions_work() {
    let home = Home::new();
    assert!(home.run("--help").out.contains("Examples:"));
    assert!(home.run("--version").out.contains(env!("CARGO_PKG_VERSION")));
    assert!(
        ["bash", "zsh", "fish"]
            .iter()
            .all(|shell| home.run(&format!("completions {shell}")).out.contains("survey"))
    );
    assert_eq!(home.runs(), serde_json::json!([]));
}

#[test]
fn a_trial_can_start_deep_with_the_plain_bot() {
    let home = Home::new();
    let report = home.run("sim deep --depth 14 --bot plain --runs 2 --format json").json();
    assert_eq!(
        (&report["depth"], &report["bot"], &report["deeds"]["bosses_slain"]),
        (&14.into(), &"plain".into(), &0.into())
    );
    assert!(
        report["deaths_by_floor"].as_object().unwrap().keys().all(|floor| floor.as_str() >= "14")
    );
    assert!(home.run("sim deep --depth 21").err.contains("choose a depth from 1 to 20"));
}
