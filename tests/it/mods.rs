//! Mods that were written for an earlier release, and runs whose mod changes under them.

use undermaze::content::{Class, Content, Id};

use undermaze::protocol::{Command, Identity};
use undermaze::store::{Opened, Run, Saves};
use undermaze::ui::FirstScreen;

use crate::saves::was_told;
use crate::support::{Headless, Home, in_project, play_on, setup};

const HERB: &str =
    r#"{"newleaf": (name: "newleaf", class: Herb, worth: 1, on_use: [(effects: [Heal(1)])])}"#;

fn assert_plays(home: &Home) {
    let content = Content::checked(Some(&home.path("mod"))).unwrap().into();
    for dungeon in ["cellar", "deep"] {
        let mut run = Run::unsaved(setup(dungeon, 1), std::sync::Arc::clone(&content)).unwrap();
        play_on(&mut run, 300);
        assert!(run.game().turn() > 20 && run.game().check_invariants().is_ok());
    }
}

#[test]
fn any_file_of_the_first_release_still_serves_as_a_mod_and_so_do_all_together() {
    let old = in_project("tests/fixtures/format-1/assets");
    for name in ["tuning", "monsters", "items", "traps", "dungeons", "palettes"] {
        let home = Home::new();
        home.write(
            &format!("mod/{name}.ron"),
            std::fs::read(old.join(format!("{name}.ron"))).unwrap(),
        );
        assert_plays(&home);
    }
    let home = Home::new();
    home.copy(&old, "mod");
    assert_plays(&home);
}

#[test]
fn a_roster_of_its_own_takes_with_it_whatever_needed_the_built_in_one() {
    let rat = r#"{"rat": (name: "rat", glyph: 'r', hue: Red, hp: 1, attack: 1, defence: 0, exp: 1, danger: (1, 2))}"#;
    let ink = r#"{"ink": (wall: (90, 90, 200), floor: (90, 90, 200), glow: (0, 0, 0))}"#;
    for (name, text) in [("monsters.ron", rat), ("items.ron", HERB), ("palettes.ron", ink)] {
        let home = Home::new();
        home.write(&format!("mod/{name}"), text);
        assert_plays(&home);
    }
    let content = Home::new().with_mod("", 0, &[("items.ron", HERB)]);
    assert!(content.monsters.find("quillhog").is_none(), "it shoots darts, which have gone");
    assert!(content.monsters.find("dozing_bear").is_some());
}

#[test]
fn tuning_needs_only_what_it_changes_and_looks_never_run_short() {
    let content = Home::new().with_mod(
        "",
        0,
        &[("tuning.ron", r#"(belly: 150, herb_looks: ["red", "blue"])"#)],
    );
    assert_eq!(
        (content.tuning.belly, content.tuning.lantern),
        (150, Content::built_in().tuning.lantern)
    );
    let looks: std::collections::BTreeSet<_> =
        (0..300).map(|index| content.tuning.look(Class::Herb, index)).collect();
    assert_eq!(looks.len(), 300);
}

#[test]
fn a_mods_own_id_wins_over_a_built_in_one() {
    let content =
        Home::new().with_mod("", 0, &[("my.items.ron", &HERB.replacen("newleaf", "knitleaf", 1))]);
    assert_eq!(content.items[Id::named("knitleaf")].name, "newleaf");
}

#[test]
fn check_refuses_a_recipe_and_a_dungeon_of_one_name() {
    let home = Home::new();
    home.with_mod("", 0, &[]);
    home.write("mod/recipes/t.ron", "Maze()");
    let outcome = home.run("check mod");
    assert!(outcome.code == 1 && outcome.err.contains("same name"));
}

#[test]
fn a_file_is_named_in_any_case_and_the_seed_picks_among_its_floors() {
    let home = Home::new();
    home.with_mod("", 0, &[("layouts/line.txt", "#####\n#<.>#\n#####\n\n#####\n#>.<#\n#####\n")]);
    let floors = home.run("gen t --seed 0 --count 12 --assets mod").out;
    assert!(floors.contains("#<.>#") && floors.contains("#>.<#"));
    home.write("mod/recipes/Big.ron", "Maze(width: 11, height: 9)");
    home.write("mod/t.dungeons.ron", home.read("mod/t.dungeons.ron").replace("line", "Big"));
    assert_eq!(home.run("gen t --assets mod").out.lines().count(), 9);
}

#[test]
fn a_deep_sleeper_appears_in_a_hall_with_pillars() {
    let abbot = r#"{"abbot": (name: "abbot", glyph: 'A', hue: Red, hp: 9, attack: 1, defence: 0, exp: 1, danger: (200, 200), traits: [DeepSleeper])}"#;
    let hall = "\
#######################
#...########..........#
#.<.+......+..#....#..#
#...########.......>..#
#####      #..........#
           ############";
    let content =
        Home::new().with_mod("", 1, &[("monsters.ron", abbot), ("layouts/line.txt", hall)]);
    for seed in 0..10 {
        assert_eq!(
            undermaze::game::Game::inhabitants(setup("t", seed), &content).unwrap().len(),
            1
        );
    }
}

/// A run of the mod that was killed after this many turns, the first `paused` of which were followed by a pause.
fn killed(home: &Home, dungeon: &str, files: &[(&str, &str)], paused: usize, more: usize) -> Saves {
    let saves = Saves::new(home.path("saves"));
    let mut run = saves.start(setup("t", 1), home.with_mod(dungeon, 0, files)).unwrap();
    (0..paused).for_each(|_| run.apply(&Command::Wait).unwrap());
    run.save().unwrap();
    (0..more).for_each(|_| run.apply(&Command::Wait).unwrap());
    saves
}

#[test]
fn a_kind_added_since_the_save_is_unidentified_and_looks_like_no_other() {
    let home = Home::new();
    let saves = killed(&home, "", &[], 1, 0);
    let id = saves.find("t-1").unwrap();
    let before = saves.peek(&id).unwrap().view().unidentified.len();
    home.with_mod(r#"gifts: [(2, "newleaf")]"#, 0, &[("my.items.ron", HERB)]);
    let mut run = saves.resume(&id).unwrap();
    assert_eq!(run.view().unidentified.len(), before + 1);
    while run.view().pack.is_empty() && run.view().loot.is_empty() {
        play_on(&mut run, 1);
    }
    let view = run.view();
    let herb = view.loot.iter().map(|loot| loot.item).chain(view.pack.clone()).next().unwrap();
    assert!(matches!(herb.identity, Identity::Unknown(_)));
    run.game().check_state().unwrap();
}

#[test]
fn a_kind_that_has_gone_matters_only_if_the_hero_has_met_it() {
    for (dungeon, resumes) in [("", true), (r#"kit: [("newleaf", 1)]"#, false)] {
        let home = Home::new();
        let saves = killed(&home, dungeon, &[("my.items.ron", HERB)], 1, 0);
        home.with_mod("", 0, &[("my.items.ron", "{}")]);
        match saves.resume(&saves.find("t-1").unwrap()) {
            Ok(run) => assert!(resumes && run.game().turn() == 1),
            Err(problem) => assert!(!resumes && problem.message.contains("newleaf"), "{problem}"),
        }
    }
}

#[test]
fn moves_that_cannot_be_played_again_are_asked_about_and_kept() {
    let home = Home::new();
    let saves = killed(&home, "", &[], 3, 5);
    let (id, journal) = (saves.find("t-1").unwrap(), home.read("saves/t-1/journal.ron"));
    let content = home.with_mod("", 0, &[("tuning.ron", "(turns_per_belly: 3)")]);
    let opened = saves.open(&id).unwrap();
    assert!(matches!(opened, Opened::Shortened { turn: 3, moves: 5 }));

    let opening = FirstScreen::Resume(id, opened);
    let mut game = Headless::in_home(home, "", content, |_, _| opening);
    game.shows("last 5 moves").press("Enter").shows("Continue");
    assert_eq!(game.home.read("saves/t-1/journal.ron"), journal);
    game.press("c Down Enter").shows("Turn 3 ");
    assert!(was_told(game.run(), "goes on from turn 3"));
    assert_eq!(game.home.read("saves/t-1/journal.ron.earlier-1"), journal);
}

#[test]
fn a_finished_run_keeps_its_score_and_report_whatever_changes() {
    let home = Home::new();
    let saves = killed(&home, r#"kit: [("newleaf", 1)]"#, &[("my.items.ron", HERB)], 1, 0);
    let id = saves.find("t-1").unwrap();
    let mut run = saves.resume(&id).unwrap();
    run.apply(&Command::Abandon).unwrap();
    run.save().unwrap();
    let (score, report) = (run.score(), saves.report(&id).unwrap());
    drop(run);
    home.write("mod/my.items.ron", HERB.replace("worth: 1", "worth: 5000"));
    let mut run = saves.resume(&id).unwrap();
    run.save().unwrap();
    assert_eq!((run.score(), saves.list()[0].summary.score), (score, score));
    assert_eq!(
        (saves.report(&id).unwrap(), home.read("saves/t-1/report.txt")),
        (report.clone(), report)
    );
}

#[test]
fn a_run_keeps_its_own_mod_and_finds_it_by_any_path() {
    let home = Home::new();
    home.with_mod("", 0, &[("my.items.ron", HERB)]);
    home.write("work/note", "");
    home.write("other/my.items.ron", "{}");
    let saves = Saves::new(home.path("saves"));
    drop(saves.start(setup("t", 1), Content::load(Some(&home.path("work/../mod"))).unwrap()));
    std::fs::remove_dir_all(home.path("work")).unwrap();
    let saves = saves.with_assets(Some(home.path("other")));
    assert!(
        saves
            .resume(&saves.find("t-1").unwrap())
            .unwrap()
            .content()
            .items
            .find("newleaf")
            .is_some()
    );
}

#[test]
fn check_warns_of_an_item_that_uses_allies_and_names_foes() {
    let warnings = |fields: &str| {
        let item = format!(r#"{{"horn": (name: "horn", class: Scroll, worth: 1, {fields})}}"#);
        Home::new().with_mod("", 0, &[("my.items.ron", &item)]).warnings()
    };
    for fields in [
        "on_use: [(area: Allies, effects: [Damage(5)])]",
        "on_use: [(effects: [Heal(1)])], on_throw: [(area: Allies, effects: [Damage(5)])]",
    ] {
        let [warning] = &warnings(fields)[..] else { panic!("{fields}") };
        assert!(warning.contains("`horn`") && warning.contains("`Foes`"), "{warning}");
        assert!(warnings(&fields.replace("Allies", "Foes")).is_empty());
    }
}

fn statue(fields: &str) -> String {
    format!(
        r#"{{"statue": (name: "statue", glyph: 's', hue: Grey, hp: 1, attack: 1, defence: 0, exp: 1, danger: (1, 2), {fields})}}"#
    )
}

#[test]
fn check_warns_of_a_guard_that_cannot_be_harmed() {
    for (fields, qualifier, is_warned_of) in [
        ("traits: [Invulnerable]", "guards", true),
        ("traits: [Keeper]", "guards", true),
        (r#"ranks: [(name: "idol", traits: [Invulnerable])]"#, "guards", true),
        ("traits: [Invulnerable]", "asleep", false),
        ("traits: [Boss, Unchanging, Resolute]", "guards", false),
    ] {
        let home = Home::new();
        home.write("mod/my.monsters.ron", statue(fields));
        let hall = format!("#######\n#<.S.>#\n#######\nS = monster statue, {qualifier}\n");
        home.write("mod/layouts/hall.txt", hall);
        let warnings = Content::checked(Some(&home.path("mod"))).unwrap().warnings().concat();
        assert_eq!(warnings.contains("`statue` cannot be harmed"), is_warned_of, "{fields}");
    }
}
