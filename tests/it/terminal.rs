//! Tests that run the real binary in a pseudo-terminal: signals, resizes, terminal modes and whole games.

use rustix::process::Signal;

use crate::support::{BINARY, Home, Pty};

/// Sends keys, and waits until they have all been played by opening and closing the help.
fn play(pty: &mut Pty, keys: &str) -> String {
    pty.send(keys)
        .send("?")
        .until("help", |pty| ["Esc back", "Victory"].iter().any(|it| pty.text().contains(it)));
    if !pty.text().contains("Victory") {
        pty.send("?").until("the map", |pty| {
            pty.text().starts_with(" Floor") && pty.text().contains("? help")
        });
    }
    pty.text()
}

fn seven_turns_in(home: &Home) -> Pty {
    let mut pty = Pty::start(home, "play cellar --peaceful --seed 1");
    pty.expect("Turn 0").send(".......").expect("Turn 7");
    pty
}

#[test]
fn the_peaceful_cellar_is_played_to_victory_with_a_resume_on_the_way() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "play cellar --peaceful --seed 5");
    pty.expect("Floor 1").expect("@");
    let mut floors = vec![1];
    let mut saw_mazes_begin = false;
    for _ in 0..200 {
        let screen = play(&mut pty, "o");
        if screen.contains("Victory") {
            break;
        }
        let keys = if screen.contains("climbing") { "<<" } else { ">>" };
        let screen = play(&mut pty, keys);
        if screen.contains("Victory") {
            break;
        }
        saw_mazes_begin |= screen.contains("you are in the maze");
        let floor = screen.split_whitespace().nth(1).unwrap().parse().unwrap();
        if floors.last() != Some(&floor) {
            floors.push(floor);
            if floor == 3 {
                assert!(pty.send("q").exit().success() && pty.is_restored());
                pty = Pty::start(&home, "resume");
                pty.expect("Floor 3").expect("Welcome back");
            }
        }
    }
    pty.expect("Victory");
    assert_eq!(floors, [1, 2, 3, 4, 5, 6, 4, 2]);
    assert!(saw_mazes_begin);
    assert_eq!((&home.runs()[0]["state"], &home.runs()[0]["floor"]), (&"won".into(), &6.into()));
    assert!(pty.send("q").exit().success());
    assert!(home.read("saves/cellar-1/report.txt").contains("Escaped with"));
}

#[test]
fn no_way_of_ending_loses_a_turn_on_any_screen() {
    let endings =
        [Some(Signal::KILL), Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT), None];
    let screens = [("", "Turn 7"), ("?", "Help:"), ("m", "zoom"), ("\x1b", "Abandon")];
    for (ending, (key, sign)) in
        endings.into_iter().flat_map(|ending| screens.map(|screen| (ending, screen)))
    {
        let home = Home::new();
        let mut pty = seven_turns_in(&home);
        pty.send(key).expect(sign);
        match ending {
            Some(signal) => pty.signal(signal),
            None => pty.hang_up(),
        }
        pty.exit();
        assert!(
            matches!(ending, None | Some(Signal::KILL)) || pty.is_restored(),
            "{ending:?} on {sign}"
        );
        assert_eq!(home.runs()[0]["turn"], 7, "{ending:?} on {sign}");
        Pty::start(&home, "resume").expect("Turn 7").expect("Welcome back");
    }
}

#[test]
#[cfg(not(panic = "abort"))]
fn a_panic_restores_the_terminal_and_loses_no_turn() {
    let home = Home::new();
    let mut command = home.command();
    command.args(["play", "cellar", "--peaceful"]).env("UNDERMAZE_TEST_PANIC", "1");
    let mut pty = Pty::spawn(command);
    pty.expect("Turn 0").send("...").expect("Turn 3").send("\x1b[24~");
    assert_eq!(pty.exit().code(), Some(101));
    assert!(pty.is_restored() && pty.text().contains("has crashed"));
    assert_eq!(home.runs()[0]["turn"], 3);
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let home = Home::new();
    let mut shell = std::process::Command::new("sh");
    shell.arg("-i").envs(home.environment()).env("PS1", "ready$ ").env_remove("ENV");
    let mut pty = Pty::spawn(shell);
    pty.expect("ready$").send(&format!("'{BINARY}' play cellar --peaceful\n")).expect("Turn 0");
    pty.send(".").expect("Turn 1").send("\x1a").expect("Stopped");
    assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    pty.send("fg\n").expect("Turn 1").send(".").expect("Turn 2").send("\x03").expect("is saved");
}

#[test]
fn a_run_is_open_in_one_process_at_a_time_but_others_can_be_played() {
    let home = Home::new();
    let mut first = seven_turns_in(&home);
    let mut second = Pty::start(&home, "resume cellar-1");
    assert_eq!(second.exit().code(), Some(2));
    assert!(second.text().contains("already open"));
    let mut other = seven_turns_in(&home);
    other.send(".").expect("Turn 8");
    assert_eq!((&home.runs()[0]["turn"], &home.runs()[1]["turn"]), (&8.into(), &7.into()));
    assert_eq!(home.run("replay cellar-1 --verify").code, 0);
    assert!(first.send("S").exit().success());
    Pty::start(&home, "resume cellar-1").expect("Turn 7");
}

#[test]
fn a_storm_of_resizes_ends_in_a_redrawn_screen_without_a_key() {
    for (args, sign) in [
        ("", "Floor lab"),
        ("play cellar", "Turn 0"),
        ("lab maze", "flawless"),
        ("sim cellar --watch", "speed"),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, args);
        pty.expect(sign);
        for step in 0..60u16 {
            pty.resize(step * 37 % 200, step * 11 % 60);
            pty.read();
        }
        pty.resize(60, 15);
        pty.expect("it is 60x15");
        pty.resize(80, 24);
        pty.expect(sign);
        assert!(pty.send("\x03").exit().success() && pty.is_restored());
    }
}

#[test]
fn pasted_text_is_not_played() {
    let home = Home::new();
    let mut pty = seven_turns_in(&home);
    assert!(play(&mut pty, "\x1b[200~....oq\x1b[201~.").contains("Turn 8 "));
}

#[test]
fn ascii_and_no_color_are_honoured_byte_for_byte() {
    let home = Home::new();
    let mut command = home.command();
    command.args(["--ascii", "play", "cellar", "--peaceful"]).env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command);
    pty.expect("Turn 0");
    play(&mut pty, "ooxxmmpp\\\\");
    pty.send("q").exit();
    assert!(pty.written.is_ascii());
    let text = String::from_utf8(pty.written.clone()).unwrap();
    let styles =
        text.split("\x1b[").filter_map(|part| part.split_once('m')).map(|(style, _)| style);
    let mut codes = styles.flat_map(|style| {
        style.split(';').map(str::parse::<u8>).collect::<Result<Vec<_>, _>>().unwrap_or_default()
    });
    assert!(codes.all(|code| [0, 1, 7, 22, 27].contains(&code)));
}

#[test]
fn the_lab_goes_from_tuning_to_saving_to_walking() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "lab rooms --seed 3");
    pty.expect("flawless")
        .send("\x1b[C")
        .send("S")
        .expect("Save the recipe")
        .send("six.ron\r")
        .expect("Saved six.ron");
    assert!(home.read("six.ron").contains("rooms: 6"));
    home.write("six.ron", "Rooms(width: 41, height: 21, rooms: 6)");
    pty.expect("41x21")
        .send("w")
        .expect("Turn 0")
        .send("...")
        .expect("Turn 3")
        .send("\x1b")
        .expect("flawless");
    assert!(pty.send("q").exit().success());
    assert!(pty.text().contains("undermaze gen six.ron --seed 3"));
    assert!(!home.path("saves").exists());
    assert_eq!(home.run("gen six.ron --format json").json()["rooms"].as_array().unwrap().len(), 6);
    Pty::start(&home, "play six.ron").expect("Peaceful six");
}

#[test]
fn edits_outlive_a_closed_terminal() {
    let home = Home::new();
    home.write("hall.txt", "#####\n#<.>#\n#####\n");
    let mut pty = Pty::start(&home, "lab hall.txt");
    pty.expect("flawless").send("e4 ").expect("Edit*").hang_up();
    pty.exit();
    assert_eq!(home.read("saves/unsaved-floor-1.txt"), "#####\n#<+>#\n#####\n");
}

#[test]
fn runs_go_to_the_platforms_data_folder_unless_told_otherwise() {
    let home = Home::new();
    let mut command = home.command();
    command
        .args(["play", "--daily", "--depth", "1"])
        .env_remove("UNDERMAZE_SAVES")
        .env_remove("XDG_DATA_HOME");
    Pty::spawn(command).expect("Turn 0").send("q").exit();
    let runs = home.run("runs --format json --saves .local/share/undermaze").json();
    assert_eq!((&runs[0]["dungeon"], runs[0]["seed"].as_str().unwrap().len()), (&"deep".into(), 8));
    assert_eq!(runs[0]["ranked"], false);
}

#[test]
fn a_run_killed_after_a_pause_resumes_at_that_turn_under_other_tuning() {
    let home = Home::new();
    home.with_mod("", 0, &[]);
    let mut pty = Pty::start(&home, "play t --assets mod");
    pty.expect("Turn 0").send(".......").expect("Turn 7");
    let snapshot = home.path("saves/t-1/snapshot.ron");
    pty.until("a snapshot", |_| {
        std::fs::read_to_string(&snapshot).is_ok_and(|it| it.contains("turn:7,"))
    });
    pty.signal(Signal::KILL);
    pty.exit();
    home.write("mod/tuning.ron", "(turns_per_belly: 3)");
    Pty::start(&home, "resume").expect("Turn 7").expect("Welcome back");
}

#[test]
fn esc_joined_to_a_report_closes_the_screen_and_plays_nothing() {
    let home = Home::new();
    let mut pty = seven_turns_in(&home);
    pty.send("?").expect("Esc back").send("\x1b\x1b[<35;41;12M").expect("? help");
    assert!(play(&mut pty, "\x1b[E").contains("Turn 8 "));
    assert!(
        pty.written.windows(8).any(|bytes| bytes == b"\x1b[?1007l"),
        "the wheel makes no arrows"
    );
}

#[test]
fn ctrl_z_is_ignored_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    seven_turns_in(&home).send("\x1a.").expect("Turn 8");
}

#[test]
fn a_locale_without_utf_8_gets_ascii_and_a_window_without_a_size_gets_80x24() {
    let home = Home::new();
    let mut command = home.command();
    command.args(["play", "cellar"]).env("LC_ALL", "C").env_remove("COLUMNS").env_remove("LINES");
    let mut pty = Pty::spawn(command);
    pty.expect("Turn 0").forget_size();
    pty.send(".").expect("Turn 1").expect("? help");
    assert!(pty.written.is_ascii());
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clear() {
    let home = Home::new();
    let mut pty = seven_turns_in(&home);
    pty.send("q").exit();
    // GNU screen, as it comes, ignores both of these.
    let written = String::from_utf8_lossy(&pty.written);
    let written = written.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut terminal = vt100::Parser::default();
    terminal.process(written.as_bytes());
    let left = terminal.screen().contents();
    assert_eq!(left.trim_end(), "Run cellar-1 is saved. `undermaze resume` carries on.");
}

#[test]
fn watching_another_run_on_its_seed_unranks_a_run_but_watching_itself_does_not() {
    let home = Home::new();
    Pty::start(&home, "play cellar --seed 1").expect("Turn 0").send(".q").exit();
    let watch = |name: &str| {
        Pty::start(&home, &format!("replay {name}")).expect("speed").send("q").exit();
        home.runs()[0]["ranked"] == true
    };
    home.write("mine.ron", home.read("saves/cellar-1/journal.ron"));
    home.run("sim cellar --seed 1 --runs 1 --bot plain --replays bots --saves elsewhere");
    assert_eq!(home.run("replay bots/cellar-plain-1.ron --verify").code, 0);
    assert!(watch("cellar-1") && watch("mine.ron"));
    assert!(!watch("bots/cellar-plain-1.ron"));
}

#[test]
fn the_lab_walks_a_drawn_floor_at_the_depth_that_play_does() {
    let home = Home::new();
    home.write("lair.txt", "######\n#<.k>#\n######\nk = item key\n");
    let status = "Floor 6  Turn 0  Lv 6";
    Pty::start(&home, "play lair.txt --depth 6").expect(status);
    Pty::start(&home, "lab lair.txt --depth 6").expect("Lab  Floor 6").send("W").expect(status);
    Pty::start(&home, "lab lair.txt --depth 6").expect("Lab").send("ep").expect(status);
}

#[test]
fn a_note_of_a_flaw_goes_when_the_floor_is_remade() {
    let home = Home::new();
    home.write("floor.txt", "#######\n#<.>#.#\n#######\n");
    home.write("show.sh", "cat floor.txt\n");
    let mut pty = Pty::start(&home, "lab --exec 'sh show.sh {seed}' --watch floor.txt");
    pty.expect("1 flaw").send("f").expect("Flaw 1 of 1");
    home.write("floor.txt", "######\n#<..>#\n######\n");
    pty.expect("flawless").expect("is remade whenever");
}
