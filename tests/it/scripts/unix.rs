//! Tests of `--exec` that need what only Unix has: `sh`, signals, process groups and a pseudo-terminal.

use rustix::process::{Pid, Signal, test_kill_process};

use super::eventually;
use crate::support::{BINARY, Home, Pty};

/// A shell script that prints a corridor, which is longer for a larger seed.
const HALL: &str = r####"
dots=$(printf "%$(($1 % 50 + 1))s" | tr ' ' .)
walls=$(echo "$dots" | tr . '#')
printf '%s\n' "##$walls##" "#<$dots>#" "##$walls##"
"####;
const EXEC: &str = "--exec 'sh mine.sh {seed}'";
/// Lines of shell that leave a process running, and write its id to `child.pid`.
const LINGER: &str = "sleep 600 &\necho $! > child.tmp; mv child.tmp child.pid\n";

fn with_script(text: &str) -> Home {
    let home = Home::new();
    home.write("mine.sh", text);
    home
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
fn a_floor_names_the_command_that_remakes_it() {
    let command = with_script(HALL).run(&format!("gen --seed 2 --format json {EXEC}")).json();
    assert_eq!(command["command"], "undermaze gen --exec 'sh mine.sh {seed}' --seed 2");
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
fn play_goes_on_past_a_seed_that_fails_and_lists_it() {
    let home = with_script(&format!("case $1 in 0|3) exit 1; esac\n{HALL}"));
    Pty::start(&home, &format!("play {EXEC} --seed 0")).expect("Floor 1").send("q").expect("0, 3");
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

/// Pipes a floor to the lab, in a line of shell with `before` and `after` around our command, and presses a key.
fn assert_piped_lab_takes_keys(before: &str, after: &str) {
    let home = with_script(HALL);
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &format!("sh mine.sh 1 | {before} '{BINARY}' lab - {after}")]);
    command.current_dir(home.path("")).envs(home.environment());
    Pty::spawn(command).expect("input 6x3").send("w").expect("@");
}

#[test]
fn the_lab_takes_a_floor_from_a_pipe_and_its_keys_from_the_terminal() {
    assert_piped_lab_takes_keys("", "");
}

/// macOS cannot poll `/dev/tty`. Under `setsid`, Linux cannot even open it, so this shows that it is not needed.
#[test]
#[cfg(target_os = "linux")]
fn the_keys_after_a_piped_floor_do_not_come_from_dev_tty() {
    assert_piped_lab_takes_keys("setsid -w", "");
}

#[test]
#[cfg(target_os = "linux")]
fn the_keys_after_a_piped_floor_come_though_the_output_is_write_only() {
    assert_piped_lab_takes_keys("", "> /dev/tty");
}
