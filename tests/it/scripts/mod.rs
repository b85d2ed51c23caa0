//! Tests of `--exec`, which runs a user's own floor generator. Our binary is that generator, so they need no shell.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::{Duration, Instant};

use crate::support::{BINARY, Home, Outcome};

/// The arguments with which our binary prints the file that `with_halls` wrote for a seed.
const PRINT_HALL: &str = "gen hall-{seed}.txt";

/// A floor that is one corridor, with so many tiles between its stairs.
fn hall(length: usize) -> String {
    let (walls, dots) = ("#".repeat(length + 4), ".".repeat(length));
    format!("{walls}\n#<{dots}>#\n{walls}\n")
}

/// A home with a file `hall-SEED.txt` for each of these seeds, whose corridor is longer for a larger seed.
fn with_halls(seeds: impl IntoIterator<Item = usize>) -> Home {
    let home = Home::new();
    for seed in seeds {
        home.write(&format!("hall-{seed}.txt"), hall(seed + 1));
    }
    home
}

/// Runs a command whose `--exec` is our own binary with `script_args`.
fn run_on(home: &Home, args: &str, script_args: &str) -> Outcome {
    home.run(&format!("{args} --exec '\"{BINARY}\" {script_args}'"))
}

/// Waits until something holds, and fails with `complaint` if it never does.
fn eventually(complaint: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(20), "{complaint}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_script_stands_wherever_a_recipe_does() {
    let home = with_halls(0..12);
    let run = |args: &str| run_on(&home, args, PRINT_HALL);
    assert_eq!(run("gen --seed 2").out, "#######\n#<...>#\n#######\n");
    let found = run("survey --count 12 --where route>11 --format json").json();
    assert_eq!(found["seeds"], serde_json::json!(["10", "11"]));
    assert!(run("check --count 3").out.ends_with("3 floors, 0 flawed.\n"));
    assert_eq!(run("sim --runs 3 --format json").json()["wins"], 3);
    let compared = run("compare maze --count 12 --runs 0 --format json").json();
    assert_eq!(compared["metrics"]["route"]["differs"], true);
    assert!(run("gen --seed 2 -o hall-2.txt").err.contains("is the input"));
}

#[test]
fn a_path_is_taken_as_its_platform_writes_it() {
    let home = Home::new();
    home.write("O'Brien/my maps/hall.txt", hall(3));
    home.write("O'Brien/hall.txt", hall(3));
    let paths = if cfg!(windows) {
        [r"O'Brien\hall.txt", r#""O'Brien\my maps\hall.txt""#]
    } else {
        [r"O\'Brien/hall.txt", r#""O'Brien/my maps/hall.txt""#]
    };
    for path in paths {
        let script = format!("\"{BINARY}\" gen {path}");
        let output = home.command().args(["gen", "--exec", &script]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), hall(3), "{path}: {output:?}");
    }
}

#[test]
fn every_command_goes_on_past_a_seed_that_fails_and_lists_it() {
    let home = with_halls([1, 2, 4]);
    for (args, code, words) in [
        ("check --count 5", 1, "3 floors, 0 flawed; 2 seeds gave no floor."),
        ("check --count 5", 1, "gen hall-3.txt` failed"),
        ("survey --count 5", 1, "2 impossible"),
        ("compare rooms --count 5 --runs 5", 0, "The bot could not play 2 runs of B"),
        ("sim --runs 5", 0, "could not be made: 2"),
    ] {
        let Outcome { code: exit_code, out, err } = run_on(&home, args, PRINT_HALL);
        assert!(exit_code == code && out.contains(words), "{args}: {out}");
        assert!(err.contains("seeds 0, 3: "), "{args}: {err}");
        assert!(err.contains("\n  undermaze: cannot read hall-0.txt"), "{args}: {err}");
    }
    let checked = run_on(&home, "check --count 5 --format json", PRINT_HALL).json();
    assert_eq!(checked["failed"], serde_json::json!(["0", "3"]));
}

#[test]
fn a_script_that_always_fails_is_given_up_on() {
    // It writes its floor to a file, so it prints nothing, and leaves a trace of each try.
    let home = with_halls([0]);
    for command in ["check", "survey"] {
        let args = format!("{command} --count 1000");
        let outcome = run_on(&home, &args, "gen hall-0.txt -o tried-{seed}.txt");
        assert!(outcome.code == 2 && outcome.out.is_empty(), "{command}");
    }
    assert!(home.path("tried-0.txt").exists() && !home.path("tried-999.txt").exists());
}

#[test]
fn a_script_that_is_not_told_the_seed_gives_one_floor_and_no_more() {
    let home = with_halls([3]);
    for args in ["check", "survey", "compare rooms", "gen --count 2"] {
        let outcome = run_on(&home, args, "gen hall-3.txt");
        assert!(outcome.code == 2 && outcome.err.contains("no {seed}"), "{args}");
    }
    for args in ["check --count 1", "gen"] {
        assert_eq!(run_on(&home, args, "gen hall-3.txt").code, 0, "{args}");
    }
}

#[test]
fn floors_that_repeat_are_said_to_and_are_too_few_to_compare() {
    let home = with_halls(0..10);
    let unvarying = "gen hall-1.txt --seed {seed}";
    for args in ["check", "survey", "survey --format csv", "compare rooms --runs 0", "gen"] {
        let outcome = run_on(&home, &format!("{args} --seed mole --count 10"), unvarying);
        let said = outcome.out + &outcome.err;
        assert!(said.contains("All 10 floors are the same. JavaScript rounds"), "{args}: {said}");
    }
    let compared = run_on(&home, "compare rooms --count 20 --runs 0 --format json", unvarying);
    assert_eq!(compared.json()["metrics"]["route"]["verdict"], "too_few");

    for seed in 15..25 {
        home.write(&format!("hall-{seed}.txt"), hall(seed / 10));
    }
    let run = |args: &str| run_on(&home, args, PRINT_HALL);
    assert!(run("check --seed 15 --count 10").out.contains("Only 2 of 10 floors differ. Does"));
    assert_eq!(run("survey --seed 15 --count 10 --format json").json()["distinct"], 2);
    assert!(run("check --count 10").out.ends_with("10 floors, 0 flawed.\n"));
}

#[test]
fn floors_past_the_first_that_a_script_prints_are_noted_once() {
    let home = Home::new();
    for args in ["gen", "check --count 3", "survey --count 3", "sim --runs 2"] {
        let outcome = run_on(&home, args, "gen maze --size 9x9 --count 3 --seed {seed}");
        assert_eq!(outcome.err.matches("printed 3 floors").count(), 1, "{args}: {}", outcome.err);
    }
}

#[test]
fn no_shell_reads_the_command() {
    let home = Home::new();
    let outcome = run_on(&home, "gen", "gen maze > made.txt");
    assert!(outcome.err.contains("unexpected argument '>'"), "{}", outcome.err);
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}
