//! Tests that every command, example and link in the manual works.

use undermaze::bot::BotStyle;
use undermaze::content::Content;
use undermaze::store::Saves;
use undermaze::ui::Config;

use crate::support::{BINARY, Home, in_project, setup};

const PAGES: [&str; 10] = [
    "docs/balance.md",
    "docs/performance.md",
    "docs/learning.md",
    "README.md",
    "docs/playing.md",
    "docs/floors.md",
    "docs/formats.md",
    "docs/modding.md",
    "docs/saves.md",
    "docs/architecture.md",
];

/// The fenced blocks of a page that are in a language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(in_project(page)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
        .collect()
}

/// A home with a page's example files: the fenced blocks whose first line is a comment that names a file.
fn with_example_files(page: &str) -> Home {
    let home = Home::new();
    for block in [blocks(page, "ron"), blocks(page, "text"), blocks(page, "python")].concat() {
        let (first, rest) = block.split_once('\n').unwrap();
        if let Some(name) = first
            .strip_prefix("// ")
            .or(first.strip_prefix("# "))
            .filter(|name| name.contains('.') && !name.contains(' '))
        {
            home.write(name, rest);
        }
    }
    home
}

/// Saves the runs that the manual's examples refer to: `deep-3`, which has ended, and two that have not.
fn with_example_runs(home: &Home) {
    let saves = Saves::new(home.path("saves"));
    let [.., mut third] =
        [1, 2, 3].map(|seed| saves.start(setup("deep", seed), Content::built_in()).unwrap());
    let mut copy = third.session().clone();
    undermaze::sim::play(&mut copy, BotStyle::Reckless, |_, command, _| {
        third.apply(command).unwrap()
    });
    third.save().unwrap();
}

/// The manual's generator is in Python, which a machine may lack. Our own `gen` stands in for it.
fn without_python(args: &str) -> String {
    args.replace("python3 mine.py", &format!("\"{BINARY}\" gen cavern --size 31x15 --seed"))
}

/// Runs a documented command. On Unix, one that needs a terminal is given one, and must draw and exit cleanly.
fn assert_works(home: &Home, line: &str) {
    let args = line.strip_prefix("undermaze").unwrap().split("  #").next().unwrap();
    // The trials are as long as their figures need, and two runs show that they work.
    let args = without_python(args).replace("--runs 400", "--runs 2");
    let outcome = home.run(&args);
    if !outcome.err.contains("needs a terminal") {
        return assert_eq!(outcome.code, 0, "{line}: {}", outcome.err);
    }
    // With no terminal to play in, the run that a later `resume` needs is started directly.
    #[cfg(windows)]
    if args.starts_with(" play") {
        let saves = Saves::new(home.path("saves"));
        saves.start(setup("cellar", 1), Content::built_in()).unwrap().save().unwrap();
    }
    #[cfg(unix)]
    {
        let mut pty = crate::support::Pty::start(home, &args);
        pty.until(line, |pty| pty.screen().alternate_screen() && pty.text().len() > 80);
        assert!(pty.send("\x03").exit().success(), "{line}: {}", pty.text());
    }
}

#[test]
fn every_documented_command_works() {
    let mut count = 0;
    for page in PAGES {
        let (home, script) = (with_example_files(page), blocks(page, "sh").concat());
        if script.contains("deep-3") {
            with_example_runs(&home);
        }
        for line in script.lines().filter(|line| line.starts_with("undermaze")) {
            assert_works(&home, line);
            count += 1;
        }
    }
    assert!(count > 50);
}

/// The other tests replace the manual's Python generator with our binary, so only this one runs it.
#[test]
fn the_python_example_makes_flawless_floors_where_there_is_python() {
    let python = std::process::Command::new("python3").arg("--version").output();
    if python.is_ok_and(|output| output.status.success()) {
        let home = with_example_files("docs/floors.md");
        let outcome = home.run("check --exec 'python3 mine.py {seed}' --count 4");
        assert!(outcome.out.ends_with("4 floors, 0 flawed.\n"), "{}{}", outcome.out, outcome.err);
    }
}

#[test]
fn every_example_in_the_help_works() {
    let home = Home::new();
    let help = ["", "play", "lab", "gen"]
        .map(|command| home.run(&format!("{command} --help")).out)
        .concat();
    let examples = help.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    examples
        .filter(|line| line.starts_with("undermaze"))
        .for_each(|line| assert_works(&home, line));
}

/// Cargo cannot be run from within its own tests, but what it is told to run can be looked for.
#[test]
fn every_test_and_benchmark_that_the_docs_name_exists() {
    let read = |path| std::fs::read_to_string(in_project(path)).unwrap();
    let docs = PAGES.map(read).concat();
    let named =
        |flag| docs.split(flag).skip(1).map(|rest| rest.split([' ', '`', '\n']).next().unwrap());
    let (manifest, tests) =
        (read("Cargo.toml"), read("src/sim/tests/balance.rs") + &read("tests/it/replays.rs"));
    assert!(named("--bench ").count() >= 3 && named("--ignored ").count() >= 2);
    named("--bench ")
        .for_each(|name| assert!(manifest.contains(&format!("name = \"{name}\"")), "{name}"));
    named("--ignored ").for_each(|name| assert!(tests.contains(&format!("fn {name}")), "{name}"));
}

#[test]
fn the_modding_example_adds_a_monster_an_item_and_a_dungeon() {
    let home = with_example_files("docs/modding.md");
    let (plain, modded) =
        (home.run("check --format json").json(), home.run("check my-mod --format json").json());
    for table in ["monsters", "items", "dungeons"] {
        assert_eq!(modded[table].as_u64(), plain[table].as_u64().map(|count| count + 1), "{table}");
    }
    let report = home.run("sim well --runs 20 --assets my-mod --format json").json();
    assert!(report["wins"].as_u64() > Some(0) && report["stalls"] == 0);
}

#[test]
fn the_example_config_is_valid() {
    assert!(Config::parse(&with_example_files("docs/playing.md").read("config.ron")).is_ok());
}

#[test]
fn every_link_leads_somewhere() {
    for page in PAGES.into_iter().chain(["saves/README.md"]) {
        let path = in_project(page);
        for link in std::fs::read_to_string(&path)
            .unwrap()
            .split("](")
            .skip(1)
            .filter(|link| !link.starts_with("http"))
        {
            assert!(
                path.with_file_name(link.split([')', '#']).next().unwrap()).exists(),
                "{page}: {link:.40}"
            );
        }
    }
}
