//! The documented commands and examples work.

use undermaze::ui::Config;

use crate::support::{Home, in_project};

const PAGES: [&str; 8] = [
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

/// A block whose first line is a comment with a file's name is that file.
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

fn assert_works(home: &Home, line: &str) {
    let args = line.strip_prefix("undermaze").unwrap().split("  ").next().unwrap();
    let outcome = home.run(args);
    // What needs a terminal or a saved run has been understood by the time that it says so.
    let got_far_enough = ["needs a terminal", "no saved run", "unknown run"]
        .iter()
        .any(|words| outcome.err.contains(words));
    assert!(outcome.code == 0 || got_far_enough, "{line}: {}", outcome.err);
}

#[test]
fn every_documented_command_works() {
    let mut count = 0;
    for page in PAGES {
        let home = with_example_files(page);
        for line in blocks(page, "sh").concat().lines().filter(|line| line.starts_with("undermaze"))
        {
            assert_works(&home, line);
            count += 1;
        }
    }
    assert!(count > 20);
    let home = Home::new();
    let help = ["", "play", "lab", "gen"]
        .map(|command| home.run(&format!("{command} --help")).out)
        .concat();
    help.lines()
        .filter_map(|line| line.strip_prefix("  "))
        .filter(|line| line.starts_with("undermaze"))
        .for_each(|line| assert_works(&home, line));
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
    for page in
        PAGES.into_iter().chain(["docs/performance.md", "docs/balance.md", "saves/README.md"])
    {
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
