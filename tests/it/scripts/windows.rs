//! Tests of `--exec` with batch files that misbehave, and of the job object that ends what they leave running.

use std::os::windows::fs::OpenOptionsExt;

use super::eventually;
use crate::support::{Home, words};

const EXEC: &str = "--exec 'cmd /c mine.bat {seed}'";

/// A home with a script `mine.bat`, and a `spin.bat` that runs until it is killed or its folder is removed.
fn with_script(lines: &[&str]) -> Home {
    let home = Home::new();
    home.write("mine.bat", format!("@echo off\r\n{}\r\n", lines.join("\r\n")));
    home.write("spin.bat", "@echo started\r\n:again\r\n@if exist spin.bat goto again\r\n");
    home
}

#[test]
fn a_script_that_fails_hangs_or_floods_shows_its_own_error() {
    for (lines, limit, wanted) in [
        (["echo no such room>&2", "exit 3"], 60, "exit code 3\n  no such room"),
        (["echo stuck here>&2", "spin.bat"], 3, "`--time-limit` allows more\n  stuck here"),
        (["for /l %%i in (1,1,65) do type big.txt", ""], 60, "limit of 64 MiB"),
        (["exit 0", ""], 60, "printed nothing"),
    ] {
        let home = with_script(&lines);
        home.write("big.txt", "#".repeat(1 << 20));
        let outcome = home.run(&format!("gen {EXEC} --time-limit {limit}"));
        assert!(outcome.code == 2 && outcome.err.contains(wanted), "{lines:?}: {}", outcome.err);
    }
}

#[test]
fn what_a_script_has_started_ends_when_undermaze_is_killed() {
    let home = with_script(&["cmd /c spin.bat > held.txt"]);
    let mut command = home.command();
    let mut ours = command.args(words(&format!("gen {EXEC} --time-limit 60"))).spawn().unwrap();
    let held = home.path("held.txt");
    // A file can be opened without sharing only once no process has it open.
    let is_free = || std::fs::File::options().read(true).share_mode(0).open(&held).is_ok();
    eventually("the script was not run", || held.metadata().is_ok_and(|it| it.len() > 0));
    assert!(!is_free());
    ours.kill().and_then(|()| ours.wait()).unwrap();
    eventually("the script's child lives on", is_free);
}
