//! A generator of the user's own, by `--exec`.

use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, test_kill_process};

use crate::support::{Home, Pty};

/// A corridor that is longer for each seed.
const HALL: &str = r####"
dots=$(printf "%$(($1 % 50 + 1))s" | tr ' ' .)
walls=$(echo "$dots" | tr . '#')
printf '%s\n' "##$walls##" "#<$dots>#" "##$walls##"
"####;
const EXEC: &str = "--exec 'sh mine.sh {seed}'";
/// Leaves a process behind, and says which.
const LINGER: &str = "sleep 600 &\necho $! > child.tmp; mv child.tmp child.pid\n";

fn with_script(text: &str) -> Home {
    let home = Home::new();
    home.write("mine.sh", text);
    home
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(20), "{what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn assert_child_ends(home: &Home) {
    let id = home.read("child.pid").trim().parse().unwrap();
    // Where nothing reaps orphans, a dead one is still listed.
    let is_zombie =
        || std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| it.contains(") Z"));
    eventually("the script's child lives on", || {
        test_kill_process(Pid::from_raw(id).unwrap()).is_err() || is_zombie()
    });
}

#[test]
fn a_script_stands_wherever_a_recipe_does() {
    let home = with_script(HALL);
    let run = |args: &str| home.run(&format!("{args} {EXEC}"));
    assert_eq!(run("gen --seed 2").out, "#######\n#<...>#\n#######\n");
    let command = run("gen --seed 2 --format json").json()["command"].clone();
    assert_eq!(command, "undermaze gen --exec 'sh mine.sh {seed}' --seed 2");
    let found = run("survey --count 12 --where route>11 --format json").json();
    assert_eq!(found["seeds"], serde_json::json!(["10", "11"]));
    assert!(run("check --count 3").out.ends_with("3 floors, 0 flawed.\n"));
    assert_eq!(run("sim --runs 3 --format json").json()["wins"], 3);
    assert_eq!(
        run("compare maze --count 12 --runs 0 --format json").json()["metrics"]["route"]["differs"],
        true
    );
    assert!(run("gen --format text -o mine.sh").err.contains("is the input"));
}

#[test]
fn a_script_that_fails_hangs_or_floods_shows_its_own_error_and_leaves_nothing_running() {
    for (script, limit, words) in [
        ("echo 'no such room' >&2; exit 3", 60.0, "exit code 3\n  no such room"),
        (
            "echo 'stuck here' >&2; wait",
            1.0,
            "stopped after 1 s; `--time-limit` allows more\n  stuck here",
        ),
        ("yes '#####'", 60.0, "limit of 64 MiB"),
        ("true", 60.0, "printed nothing"),
        ("printf '101\\n111\\n111'", 60.0, "--wall"),
    ] {
        let home = with_script(&format!("{LINGER}{script}"));
        let outcome = home.run(&format!("gen {EXEC} --time-limit {limit}"));
        assert!(outcome.code == 2 && outcome.err.contains(words), "{script}: {}", outcome.err);
        assert_child_ends(&home);
    }
}

#[test]
fn every_command_goes_on_past_a_seed_that_fails_and_lists_it() {
    let home = with_script(&format!("case $1 in 0|3) echo unlucky >&2; exit 1; esac\n{HALL}"));
    for (args, code, words) in [
        ("check --count 5", 1, "3 floors, 0 flawed; 2 seeds gave no floor."),
        ("check --count 5", 1, "Seed 3: no floor: `sh mine.sh 3` failed"),
        ("survey --count 5", 1, "2 impossible"),
        ("compare rooms --count 5 --runs 5", 0, "The bot could not play 2 runs of B"),
        ("sim --runs 5", 0, "could not be made: 2"),
    ] {
        let outcome = home.run(&format!("{args} {EXEC}"));
        assert!(outcome.code == code && outcome.out.contains(words), "{args}: {}", outcome.out);
        assert!(
            outcome.err.contains("seeds 0, 3: ") && outcome.err.contains("\n  unlucky"),
            "{args}"
        );
    }
    let checked = home.run(&format!("check {EXEC} --count 5 --format json")).json();
    assert_eq!(checked["failed"], serde_json::json!(["0", "3"]));

    Pty::start(&home, &format!("play {EXEC} --seed 0")).expect("Floor 1").send("q").expect("0, 3");

    home.write("mine.sh", "echo $1 >> tried; exit 1");
    for command in ["check", "survey"] {
        let outcome = home.run(&format!("{command} {EXEC} --count 1000"));
        assert!(outcome.code == 2 && outcome.out.is_empty(), "{command}");
    }
    assert!(home.read("tried").lines().count() < 1000);
}

#[test]
fn a_script_that_is_not_told_the_seed_gives_one_floor_and_no_more() {
    let home = with_script(HALL);
    for args in ["check", "survey", "compare rooms", "gen --count 2"] {
        let outcome = home.run(&format!("{args} --exec 'sh mine.sh 3'"));
        assert!(outcome.code == 2 && outcome.err.contains("no {seed}"), "{args}");
    }
    for args in ["check --count 1", "gen"] {
        assert_eq!(home.run(&format!("{args} --exec 'sh mine.sh 3'")).code, 0, "{args}");
    }
}

#[test]
fn floors_that_repeat_are_said_to_and_are_too_few_to_compare() {
    // It drops a seed's last digits, as JavaScript does with a large one.
    let home = with_script(&format!("set -- $(echo $1 | cut -c1)\n{HALL}"));
    for args in ["check", "survey", "survey --format csv", "compare rooms --runs 0", "gen"] {
        let outcome = home.run(&format!("{args} {EXEC} --seed mole --count 10"));
        let said = outcome.out + &outcome.err;
        assert!(said.contains("All 10 floors are the same. JavaScript rounds"), "{args}: {said}");
    }
    let run = |args: &str| home.run(&format!("{args} {EXEC}"));
    assert!(run("check --seed 15 --count 10").out.contains("Only 2 of 10 floors differ. Does"));
    assert_eq!(run("survey --seed 15 --count 10 --format json").json()["distinct"], 2);
    assert!(run("check --count 10").out.ends_with("10 floors, 0 flawed.\n"));
    let compared = run("compare rooms --seed 100 --count 20 --runs 0 --format json").json();
    assert_eq!(compared["metrics"]["route"]["verdict"], "too_few");
}

#[test]
fn floors_past_the_first_that_a_script_prints_are_noted_once() {
    let home = with_script(&format!("{HALL}echo\n").repeat(3));
    for args in ["gen", "check --count 3", "survey --count 3", "sim --runs 2"] {
        let outcome = home.run(&format!("{args} {EXEC}"));
        assert_eq!(outcome.err.matches("printed 3 floors").count(), 1, "{args}: {}", outcome.err);
    }
}

#[test]
fn time_spent_suspended_does_not_count_against_a_script() {
    // It suspends us, as Ctrl-Z would, and is done before we are woken.
    let home = with_script(&format!("sleep 0.1; kill -STOP $PPID; sleep 1.2\n{HALL}touch done"));
    let mut command = home.command();
    command.args(crate::support::words(&format!("gen {EXEC} --seed 2 --time-limit 1")));
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    eventually("the script did not finish", || home.path("done").exists());
    rustix::process::kill_process(Pid::from_child(&child), Signal::CONT).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"#######\n#<...>#\n#######\n");
}

#[test]
fn no_shell_reads_the_command() {
    let home = with_script(HALL);
    assert_eq!(home.run("gen --exec 'sh mine.sh {seed} > made.txt; touch $HOME/too'").code, 0);
    assert_eq!(home.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn the_lab_follows_a_script_keeps_its_last_good_floor_and_is_not_outlived() {
    let home = with_script(HALL);
    let mut lab = Pty::start(&home, &format!("lab {EXEC} --watch mine.sh --seed 3"));
    lab.expect("script 8x3").send("n").expect("script 9x3");
    home.write("mine.sh", "echo 'a typo' >&2; exit 1");
    lab.expect("a typo").expect("last good floor").expect("script 9x3");
    home.write("mine.sh", HALL.replace("+ 1", "+ 11"));
    lab.expect("script 19x3")
        .send("b")
        .expect("›4‹")
        .send("\r")
        .expect("Lab")
        .send("w")
        .expect("@");
    lab.send("\x1b").expect("Lab");
    home.write("mine.sh", format!("{LINGER}wait"));
    eventually("the script was not run", || home.path("child.pid").exists());
    lab.signal(Signal::KILL);
    assert_child_ends(&home);
}

#[test]
fn a_run_on_a_script_is_saved_without_its_command() {
    let home = with_script(HALL);
    Pty::start(&home, &format!("play {EXEC} --seed 1")).expect("Floor 1").send("lq").exit();
    home.run(&format!("sim {EXEC} --runs 1 --replays saves/replays"));
    let folders = home.path("saves").read_dir().unwrap().flatten();
    let files: Vec<_> =
        folders.filter_map(|it| it.path().read_dir().ok()).flatten().flatten().collect();
    assert!(files.len() >= 3);
    for file in files {
        assert!(!String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains("mine.sh"));
    }
    std::fs::remove_file(home.path("mine.sh")).unwrap();
    Pty::start(&home, "resume").expect("Turn 1");
}

#[test]
fn the_lab_takes_a_floor_from_a_pipe_and_its_keys_from_the_terminal() {
    let home = with_script(HALL);
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &format!("sh mine.sh 1 | {} lab -", crate::support::BINARY)]);
    command.current_dir(home.path("")).envs(home.environment());
    Pty::spawn(command).expect("input 6x3").send("w").expect("@");
}
