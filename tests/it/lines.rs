//! Playing by lines, in `--text` and `--json`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use undermaze::content::Content;
use undermaze::ui::FirstScreen;

use crate::support::{Headless, Home, setup, words};

/// Runs the binary with some input, and gives what it printed.
fn typed(home: &Home, args: &str, input: impl AsRef<[u8]>) -> String {
    let input = std::fs::File::open(home.write("input", input)).unwrap();
    let output = home.command().args(words(args)).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn objects(printed: &str) -> Vec<Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What is said on a drawn floor after the opening, with the commands parted by semicolons.
fn said(floor: &str, commands: &str) -> String {
    let home = Home::new();
    home.write("floor.txt", textwrap::dedent(floor));
    let printed =
        typed(&home, "play floor.txt --seed 1 --unsaved --text", commands.replace(';', "\n"));
    printed.split_once("for the commands.\n").unwrap().1.into()
}

#[test]
fn keys_text_and_json_give_the_same_journal() {
    let round = [
        ("o", "explore"),
        ("Tab", "FIGHT"),
        ("Tab", "fight"),
        ("l", "e"),
        ("y", "north-west"),
        (".", "wait"),
        ("g", "get"),
        ("o", "explore"),
        ("r", "rest"),
        ("J", "dash s"),
        (">", "stairs"),
    ];
    let opening = [("t b h Enter", "throw b W"), ("d a", "drop a"), ("a k", "strike n")];
    let moves: Vec<_> = opening.into_iter().chain(round.repeat(12)).collect();
    let mut keys = Headless::with("", Content::built_in(), |saves, content| {
        FirstScreen::Play(saves.start(setup("cellar", 5), content.clone()).unwrap().into())
    });
    let mut lines = String::new();
    for (key, line) in moves {
        if keys.run().is_over() {
            break;
        }
        lines += &format!("{line}\n");
        if keys.press(key).text().contains("Go back") {
            keys.press("Down Enter");
            lines += "yes\n";
        }
    }
    let journal = keys.home.read("saves/cellar-1/journal.ron");
    assert!(
        journal.lines().count() > 150 && journal.contains("Throw") && journal.contains("Strike")
    );
    for voice in ["--text", "--json"] {
        let home = Home::new();
        typed(&home, &format!("play cellar --seed 5 {voice}"), &lines);
        assert_eq!(home.read("saves/cellar-1/journal.ron"), journal, "{voice}");
    }
}

#[test]
fn json_has_an_object_for_each_line_with_the_promised_fields() {
    let home = Home::new();
    home.write(
        "f.txt",
        "#######\n#<rm#>#\n#######\nr = item roll\nm = monster sourcap, asleep\nkit: dart\n",
    );
    let all = objects(&typed(
        &home,
        "play f.txt --seed 1 --unsaved --json",
        "e\nw\nw\nabandon\nyes\nquit\nwait\n",
    ));
    assert_eq!(all.len(), 7);
    let first = &all[0];
    for (field, value) in [
        ("version", json!(1)),
        ("turn", json!(0)),
        ("floor", json!(1)),
        ("x", json!(1)),
        ("y", json!(1)),
        ("map", json!(["#####  ", "#<..#  ", "#####  "])),
        ("relics", json!([])),
        ("marked", json!([])),
        ("question", Value::Null),
        ("refused", Value::Null),
        ("ended", Value::Null),
        ("hp", first["max_hp"].clone()),
    ] {
        assert_eq!(first.get(field), Some(&value), "{field}");
    }
    let fields = |it: &Value, names: &[&str]| {
        Value::from_iter(names.iter().map(|&name| it[0][name].clone()))
    };
    assert_eq!(
        fields(&first["monsters"], &["kind", "x", "y", "friendly"]),
        json!(["sourcap", 3, 1, false])
    );
    assert!(first["monsters"][0]["id"].is_u64());
    assert_eq!(fields(&first["items"], &["name", "x", "y"]), json!(["roll", 2, 1]));
    assert_eq!(fields(&first["pack"], &["letter", "name"]), json!(["a", "dart"]));
    assert!(all[1]["marked"].as_array().unwrap().contains(&json!([2, 1])));
    assert_eq!(all[1]["messages"][0], "You pick up a roll [b].");
    assert_eq!((&all[3]["refused"], &all[3]["turn"]), (&json!("A wall is in the way."), &json!(2)));
    assert!(all[4]["question"].is_string() && all[4]["ended"].is_null());
    assert_eq!((&all[5]["question"], &all[5]["ended"]), (&Value::Null, &json!("abandoned")));
    assert!(!home.path("saves").exists());
}

#[test]
fn a_line_that_cannot_be_read_is_refused_and_takes_no_turn() {
    let long = "wait ".repeat(100_000);
    let bad: [&[u8]; 9] = [
        long.as_bytes(),
        b"wait\xff",
        b"",
        b"wiat",
        b"wait wait",
        b"go 99999999999 1",
        b"use Q",
        b"yes",
        b"\x1b[2J",
    ];
    let input = [bad.join(&b'\n'), b"\n  WAIT \r\n".to_vec()].concat();
    let all = objects(&typed(&Home::new(), "play deep --seed 1 --unsaved --json", input));
    assert_eq!(all.len(), bad.len() + 2);
    assert!(all[1..=bad.len()].iter().all(|it| it["refused"].is_string() && it["turn"] == 0));
    assert_eq!(all[4]["refused"], "That is not a command. Did you mean wait?");
    assert_eq!(all[bad.len() + 1]["turn"], 1);
}

#[test]
fn any_command_but_yes_answers_no_and_is_obeyed() {
    let brink = "#####\n#<:>#\n#...#\n#####\nkit: dart";
    let told = said(brink, "e;nonsense;s;yes;ne;yes");
    let asks = "You would land on floor 2. Go ahead? Type yes or no.";
    assert_eq!(told.matches(asks).count(), 3, "{told}");
    assert!(
        told.contains("There is no question to answer.") && told.contains("You fall to floor 2!")
    );
}

#[test]
fn a_run_goes_from_one_way_of_playing_to_another_and_a_programs_is_not_ranked() {
    let home = Home::new();
    typed(&home, "play deep --seed 1 --text", "wait\n");
    typed(&home, "resume --json", "look\n");
    assert_eq!(home.runs()[0]["ranked"], true);
    assert_eq!(objects(&typed(&home, "resume --json", "wait\n"))[1]["turn"], 2);
    assert!(typed(&home, "resume --text", "status\n").contains("Not ranked: played by a program."));
    let run = &home.runs()[0];
    assert_eq!(
        (&run["ranked"], &run["repeat"], &run["turn"]),
        (&json!(false), &json!(false), &json!(2))
    );
}

#[test]
fn a_closed_pipe_saves_the_run_and_exits() {
    let home = Home::new();
    let mut command = home.command();
    let mut child = command
        .args(words("play deep --seed 1 --json"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    output.read_line(&mut String::new()).unwrap();
    drop(output);
    input.write_all(b"wait\n").unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(home.runs()[0]["turn"], 1);
}

#[test]
fn look_lists_what_is_near_first_and_its_numbers_can_be_used() {
    let room = "
        #########
        #<.r..p.#
        #.......#
        #m...^..#
        ####+####
        ####>####
        r = item roll
        p = item pike
        m = monster dozing_bear, asleep
        ^ = trap gong
        kit: dart";
    let told = said(room, "look;aim throw a at 1;go 3");
    let list = "Monsters:\n1. Dozing bear, asleep: 2 south.\nItems:\n3. Roll: 2 east.\n4. Pike: 5 east.\nExits:\n";
    assert!(told.starts_with(list) && told.contains("Trap, gong: 4 east and 2 south."), "{told}");
    assert!(
        told.contains("It would strike the dozing bear, 2 south, for 0-")
            && told.contains("You pick up a roll"),
        "{told}"
    );
}

#[test]
fn danger_is_said_first_and_nothing_is_said_twice() {
    let room = "######\n#<.m>#\n#....#\n######\nm = monster sourcap, asleep";
    let told = said(room, "wait;e");
    let danger = "Danger: your tile is about to be struck. Safe steps: south-west and west.";
    assert!(told.starts_with(&format!("Done.\n{danger}\n")), "{told}");
}

#[test]
fn shops_and_pots_work() {
    let shop = "
        #######
        #<s...#
        #K....#
        ##+####
        ##...>#
        #######
        K = monster shopkeeper
        s = item roll, for sale
        kit: pike, storage_pot";
    let told = said(shop, "e;get;pay;sell a;pay;use b on c;pack;take b 1");
    let steps = [
        "too little gold",
        "You sell a pike",
        "You pay",
        "You put a roll",
        "In b, number 1: roll.",
        "You take out a roll",
    ];
    assert!(steps.map(|it| told.find(it).expect(it)).is_sorted(), "{told}");
}

#[test]
fn a_puzzle_can_be_undone_hinted_at_and_solved() {
    let home = Home::new();
    let told = typed(&home, "play dry_feet --text", "wait\nundo\nhint\nhint\n");
    assert!(
        told.contains("Back to turn 0.")
            && told.contains("Type hint again")
            && told.contains("Try "),
        "{told}"
    );
    home.write("mod/puzzles/mine.txt", "Stroll\n####\n#<>#\n####\nhint: Walk.\n");
    let is_solved = || {
        home.run("puzzles --assets mod")
            .out
            .lines()
            .any(|it| it.contains("troll") && it.contains("solved"))
    };
    assert!(
        typed(&home, "play stroll --assets mod --text --unsaved", "e\nstairs\n")
            .ends_with("Solved.\n")
            && !is_solved()
    );
    assert!(
        typed(&home, "play stroll --assets mod --text", "e\nstairs\n").ends_with("Solved.\n")
            && is_solved()
    );
}

#[test]
fn a_death_is_followed_by_its_review_whether_or_not_the_run_is_saved() {
    let home = Home::new();
    home.write("f.txt", "######\n#m.<>#\n######\nm = monster dozing_bear\n");
    for option in ["", "--unsaved"] {
        let told = typed(&home, &format!("play f.txt --seed 1 --text {option}"), "w\n".repeat(30));
        assert!(told.contains("Killed by a dozing bear") && told.contains("saves you"), "{told}");
    }
}

#[test]
fn nothing_that_is_said_points_at_a_screen() {
    let home = Home::new();
    home.write("mod/c.dungeons.ron", r#"{"c": (title: "C", about: "", prize: "cup", hints: true, bands: [(to: 2, palette: "moss", danger: (1, 1), monsters: (0, 0), items: (3, 3), traps: (0, 0), plans: [Maze(width: 21, height: 15)], lives: [Closing, Shifting])])}"#);
    let told = typed(
        &home,
        "play c --assets mod --seed 1 --text --unsaved",
        "explore\nstairs\n".repeat(30),
    );
    assert!(told.contains("closing behind you") && told.contains("never finished"), "{told}");
    for word in ["dots", "numbered", "Press", "{", "@"] {
        assert!(!told.contains(word), "{word}: {told}");
    }
}

#[test]
fn everyday_words_are_understood_and_a_reply_can_be_heard_again() {
    let room = "######\n#<rm>#\n######\nr = item roll\nm = monster dozing_bear, asleep\nkit: dart";
    let told = said(room, "inventory;repeat;go east;eat b;help throw;throw a");
    assert!(told.starts_with("a: dart.\na: dart.\nYou pick up a roll"), "{told}");
    assert!(
        told.contains("You eat the roll.")
            && told.contains("throw LETTER DIR")
            && told.contains("dozing bear wakes"),
        "{told}"
    );
}

#[test]
fn a_change_in_the_ground_is_foretold_and_then_placed() {
    let told = said("#######\n#<.~~>#\n#######\nkit: causeway_wand", "aim use a e;use a e");
    for lead in ["There would be", "There is now"] {
        assert!(told.contains(&format!("{lead} bridge on 2 tiles, the nearest 2 east.")), "{told}");
    }
}

#[test]
fn new_begins_the_run_that_its_seed_would_but_never_in_place_of_a_saved_one() {
    let home = Home::new();
    let play = |args: &str, input: &str| {
        objects(&typed(&home, &format!("play deep --kit digger --json {args}"), input))
    };
    let second = play("--seed 1 --unsaved", "explore\nnew moss\nexplore\nfight\n");
    assert_eq!(second[2..], play("--seed moss --unsaved", "explore\nfight\n"));

    let saved = play("--seed 1", "wait\nnew 2\nnew\n");
    assert!(saved[2]["refused"].as_str().unwrap().contains("--unsaved"));
    assert_eq!(saved[3]["refused"], "Type new SEED.");
    assert_eq!(saved[3]["turn"], 1);
}
