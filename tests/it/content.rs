//! Loading and validating assets.

use undermaze::content::{Class, Content, Habitat};
use undermaze::support::problem::Problem;

use crate::support::{Home, in_project};

fn problems(files: &[(&str, &str)]) -> Vec<Problem> {
    let home = Home::new();
    for (name, text) in files {
        home.write(name, text);
    }
    Content::checked(Some(&home.path(""))).unwrap_err()
}

#[test]
fn the_built_in_content_is_valid_and_plentiful() {
    let content = Content::checked(None).unwrap();
    assert!(
        content.monsters.iter().filter(|(_, kind)| !kind.is_boss()).count() >= 60
            && content.traps.iter().len() >= 16
    );
    let tips =
        content.monsters.iter().map(|it| &it.1.tip).chain(content.items.iter().map(|it| &it.1.tip));
    assert!(tips.chain(content.traps.iter().map(|it| &it.1.tip)).all(|tip| !tip.is_empty()));
    assert!(content.items.iter().filter(|(_, kind)| kind.class != Class::Gold).count() >= 110);
    assert!(content.monsters.iter().filter(|(_, kind)| kind.habitat == Habitat::Maze).count() >= 5);
    assert_eq!(content.digest, Content::checked(Some(&in_project("assets"))).unwrap().digest);
}

#[test]
fn no_released_id_has_been_deleted() {
    let content = Content::built_in();
    for line in
        std::fs::read_to_string(in_project("tests/fixtures/format-1/ids.txt")).unwrap().lines()
    {
        let is_there = match line.split_once(' ').unwrap() {
            ("monsters", id) => content.monsters.find(id).is_some(),
            ("items", id) => content.items.find(id).is_some(),
            ("traps", id) => content.traps.find(id).is_some(),
            (_, id) => content.dungeons.find(id).is_some(),
        };
        assert!(is_there, "{line}");
    }
}

#[test]
fn every_error_is_reported_with_its_file_line_and_entry() {
    let monsters = r#"{
        "a": (name: "a", glyph: 'a', hue: Red, hp: 1, atack: 1, defence: 0, exp: 1, danger: (1, 2)),
        "b": (
            name: "b", glyph: 'b', hue: Red, attack: 1, defence: 0, exp: 1, danger: (1, 2),
            hp: 0,
            on_hit: [(effects: [Shoot("dort")])],
        ),
        "b": (name: "c", glyph: 'c', hue: Red, hp: 1, attack: 1, defence: 0, exp: 1, danger: (1, 2)),
        "d": (name: "d\u{1b}[2J", glyph: 'd', hue: Red, hp: 1, attack: 1, defence: 0, exp: 1, danger: (3, 2)),
        "e": (name: "e", glyph: 'e', hue: Rde, hp: 1, attack: 1, defence: 0, exp: 1, danger: (1, 2)),
        "f": (name: "f", glyph: 'f', hue: Red, hp: 70000, attack: 1, defence: 0, exp: 1, danger: (1, 2)),
    }"#;
    let found = problems(&[("my.monsters.ron", monsters)]);
    let expected = [
        (2, "a", "did you mean `attack`"),
        (5, "b", "`hp` is out of range"),
        (6, "b", "did you mean `dart`"),
        (8, "b", "duplicate id"),
        (9, "d", "plain text"),
        (9, "d", "smaller number first"),
        (10, "e", "`Rde`"),
        (11, "f", "out of range"),
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (line, entry, words) in expected {
        let is_it = |it: &Problem| {
            it.line == Some(line)
                && it.entry.as_deref() == Some(entry)
                && it.message.contains(words)
        };
        assert!(found.iter().any(is_it), "{words}: {found:#?}");
    }
    assert!(
        found.iter().all(|problem| problem.file.as_ref().unwrap().ends_with("my.monsters.ron"))
    );
}

#[test]
fn mistakes_in_other_files_are_found_too() {
    let dungeon = |band: &str| {
        format!(
            r#"{{"pit": (title: "Pit", about: "", prize: "gem", bands: [(to: 2, palette: "moss", items: (0, 0), traps: (0, 0), {band})])}}"#
        )
    };
    let cases = [
        (
            "x.dungeons.ron",
            dungeon(r#"danger: (200, 200), monsters: (1, 2), plans: [Named("rooms")]"#),
            "empty spawn table",
        ),
        (
            "x.dungeons.ron",
            dungeon(r#"danger: (1, 1), monsters: (1, 2), plans: [Named("romos")]"#),
            "did you mean `rooms`",
        ),
        (
            "x.dungeons.ron",
            dungeon("danger: (1, 1), monsters: (1, 2), plans: [Rooms(rooms: 90)]"),
            "do not fit",
        ),
        ("monster.ron", "{}".into(), "did you mean `monsters.ron`"),
        ("traps.ron", "{}".into(), "no entries"),
        ("items.ron", "{ oops".into(), "Expected"),
        ("tuning.ron", "(spawn_every: 0)".into(), "`spawn_every` is out of range"),
        ("recipes/bad.ron", "Maze(braid: 101)".into(), "`braid` must be"),
    ];
    for (name, text, words) in cases {
        let found = problems(&[(name, &text)]);
        assert!(found.iter().any(|problem| problem.message.contains(words)), "{words}: {found:#?}");
    }
}

#[test]
fn a_dungeons_floor_can_be_a_saved_recipe_or_a_fixed_layout() {
    let home = Home::new();
    home.write("mod/recipes/mine.ron", "Maze(width: 11, height: 9)");
    home.write("mod/layouts/vault.txt", "#######\n#<...>#\n#######\n");
    let band =
        r#"to: 2, palette: "moss", danger: (1, 1), monsters: (0, 0), items: (0, 0), traps: (0, 0)"#;
    let dungeon = format!(
        r#"{{"pit": (title: "Pit", about: "", prize: "gem", bands: [({band}, plans: [Named("mine"), Named("vault")])])}}"#
    );
    home.write("mod/pit.dungeons.ron", dungeon);
    assert_eq!(home.run("gen pit --depth 1 --assets mod").out.lines().count(), 9);
    assert_eq!(home.run("gen pit --depth 2 --assets mod").out, "#######\n#<...>#\n#######\n");
    assert_eq!(home.run("sim pit --runs 3 --assets mod --format json").json()["wins"], 3);
}
