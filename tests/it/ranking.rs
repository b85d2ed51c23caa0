//! Tests of which runs are listed and ranked, and of the reasons given for those that are not
//! ranked.

use undermaze::content::{Content, Course};
use undermaze::floor::{Plan, Stage};
use undermaze::lab::{FloorSpec, Origin};
use undermaze::protocol::{Command, Setup};
use undermaze::store::{Opened, RankStatus, Saves};
use undermaze::support::rng::{Seed, TypedSeed};
use undermaze::ui::FirstScreen;

use crate::saves::{FILES, was_told};
use crate::support::{Headless, Home, drawn, play_on, setup};

fn begun() -> (Home, Saves) {
    let home = Home::new();
    let saves = Saves::new(home.path("saves"));
    start(&saves, setup("deep", 3), 5);
    (home, saves)
}

fn start(saves: &Saves, setup: Setup, moves: usize) {
    let mut run = saves.start(setup, Content::built_in()).unwrap();
    play_on(&mut run, moves);
    run.save().unwrap();
}

fn play(saves: &Saves, name: &str, moves: usize) {
    let mut run = saves.resume(&saves.find(name).unwrap()).unwrap();
    play_on(&mut run, moves);
    run.save().unwrap();
}

/// Ends a run, and checks that the list and the report agree about it.
fn finish(saves: &Saves, name: &str) -> RankStatus {
    let id = saves.find(name).unwrap();
    let mut run = saves.resume(&id).unwrap();
    run.apply(&Command::Abandon).unwrap();
    run.save().unwrap();
    let standing = saves.list().into_iter().find(|it| it.id == id).unwrap().summary.standing;
    assert_eq!(saves.report(&id).unwrap().contains("Not ranked: "), standing != RankStatus::Ranked);
    standing
}

#[test]
fn rehearsing_a_seed_in_any_way_unranks_the_run_that_was_waiting() {
    let rehearsals: [fn(&Home, &Saves); 5] = [
        |_, saves| start(saves, Setup { start: Stage::down(4), ..setup("deep", 3) }, 0),
        |_, saves| start(saves, setup("deep", 3), 9),
        |_, saves| start(saves, Setup { peaceful: true, ..setup("deep", 3) }, 9),
        |_, saves| saves.note_rehearsal(&setup("deep", 3)),
        |home, saves| {
            start(saves, setup("deep", 3), 9);
            std::fs::remove_dir_all(home.path("saves/deep-2")).unwrap();
        },
    ];
    for rehearse in rehearsals {
        let (home, saves) = begun();
        rehearse(&home, &saves);
        assert_eq!(finish(&saves, "deep-1"), RankStatus::Rehearsed);
    }
    let (_home, saves) = begun();
    start(&saves, setup("deep", 4), 9);
    assert_eq!(finish(&saves, "deep-1"), RankStatus::Ranked);
}

#[test]
fn a_rank_once_earned_is_kept_when_its_seed_is_played_again() {
    let (_home, saves) = begun();
    finish(&saves, "deep-1");
    start(&saves, setup("deep", 3), 9);
    assert_eq!(finish(&saves, "deep-2"), RankStatus::Repeat);
    assert_eq!(saves.list()[1].summary.standing, RankStatus::Ranked);
}

#[test]
fn no_copy_of_a_folder_gives_a_second_try_at_a_rank() {
    let (home, saves) = begun();
    home.copy(&home.path("saves/deep-1"), "saves/deep-1 copy");
    play(&saves, "deep-1 copy", 9);
    assert_ne!(finish(&saves, "deep-1 copy"), RankStatus::Ranked);
    assert_ne!(finish(&saves, "deep-1"), RankStatus::Ranked);

    let (home, saves) = begun();
    home.copy(&home.path("saves/deep-1"), "backup");
    assert_eq!(finish(&saves, "deep-1"), RankStatus::Ranked);
    std::fs::remove_dir_all(home.path("saves/deep-1")).unwrap();
    home.copy(&home.path("backup"), "saves/deep-1");
    play(&saves, "deep-1", 9);
    assert_eq!(finish(&saves, "deep-1"), RankStatus::Rewound);
}

#[test]
fn a_renamed_run_is_listed_resumed_and_still_ranked() {
    for name in ["favourite", "deep-1 copy", "прогулка"] {
        let (home, saves) = begun();
        std::fs::rename(home.path("saves/deep-1"), home.path(&format!("saves/{name}"))).unwrap();
        assert_eq!(home.runs()[0]["id"], name);
        start(&saves, setup("deep", 4), 1);
        play(&saves, name, 3);
        assert_eq!(finish(&saves, name), RankStatus::Ranked);
    }
}

#[test]
fn the_latest_sound_run_opens_in_place_of_a_ruined_one_and_says_so() {
    let (home, saves) = begun();
    start(&saves, setup("cellar", 1), 1);
    FILES.iter().for_each(|name| _ = home.write(&format!("saves/cellar-2/{name}"), "ruin"));
    let (id, Opened::Ready(run)) = saves.open_first(saves.unfinished()).unwrap() else {
        panic!("it lost moves")
    };
    assert!(id.to_string() == "deep-1" && was_told(&run, "cellar-2 cannot be opened"));
}

#[test]
fn a_seed_that_was_a_word_is_shown_as_that_word() {
    let home = Home::new();
    let word = Setup::new(setup("deep", 0).course, TypedSeed::new("shiren"));
    start(&Saves::new(home.path("saves")), word, 1);
    for args in [
        "runs",
        "runs deep-1",
        "sim cellar --runs 1 --seed shiren",
        "gen --seed shiren --format json",
    ] {
        assert!(home.run(args).out.contains("shiren"), "{args}");
    }
}

#[test]
fn a_command_that_tells_of_a_seed_unranks_its_run_and_one_that_does_not_leaves_it() {
    for (args, standing) in [
        ("gen deep --seed 3 --depth 4", RankStatus::Rehearsed),
        ("gen deep --seed 1 --count 3", RankStatus::Rehearsed),
        ("gen deep --seed 1 --count 2", RankStatus::Ranked),
        ("gen deep --seed 4 --count 2", RankStatus::Ranked),
        ("gen rooms --seed 3", RankStatus::Ranked),
        ("survey deep --count 9 --where traps=0", RankStatus::Rehearsed),
        ("survey deep --count 9", RankStatus::Ranked),
        ("sim deep --seed 3 --runs 1 --bot plain --depth 20", RankStatus::Rehearsed),
        ("sim deep --runs 10 --bot plain --depth 20 --replays bots", RankStatus::Rehearsed),
        ("sim deep --runs 10 --bot plain --depth 20", RankStatus::Ranked),
        ("review deep-1", RankStatus::Ranked),
    ] {
        let (home, saves) = begun();
        home.run(args);
        assert_eq!(finish(&saves, "deep-1"), standing, "{args}");
    }
}

#[test]
fn a_seed_that_was_shown_beforehand_is_not_ranked() {
    let (home, saves) = begun();
    home.run("gen deep --seed 8 --things");
    start(&saves, setup("deep", 8), 1);
    assert_eq!(finish(&saves, "deep-2"), RankStatus::Repeat);
}

#[test]
fn the_lab_unranks_the_seeds_that_it_shows() {
    for (source, seed, keys, standing) in [
        ("cellar", 3, "z", RankStatus::Rehearsed),
        ("cellar", 2, "z", RankStatus::Ranked),
        ("cellar", 2, "n", RankStatus::Rehearsed),
        ("cellar", 1, "b", RankStatus::Rehearsed),
        ("rooms", 3, "Tab", RankStatus::Ranked),
        ("rooms", 3, "Shift-Tab", RankStatus::Rehearsed),
    ] {
        let home = Home::new();
        let saves = Saves::new(home.path("saves"));
        start(&saves, setup("cellar", 3), 1);
        let mut lab = Headless::in_home(home, "", Content::built_in(), |_, content| {
            let origin = Origin::find(source, None, content).unwrap();
            let spec = FloorSpec::new(origin, Stage::FIRST, Seed(seed), content.clone());
            FirstScreen::Lab(spec.unwrap().into())
        });
        lab.press(keys);
        assert_eq!(finish(&saves, "cellar-1"), standing, "{source} {seed} {keys}");
    }
}

#[test]
fn a_run_on_a_drawn_floor_is_practice() {
    let (_home, saves) = begun();
    let floor = drawn("#####\n#<k>#\n#####\nk = item key");
    let course = Course::Practice { name: "den".into(), plans: vec![Plan::Fixed(floor.into())] };
    start(&saves, Setup::new(course, Seed(1)), 0);
    assert_eq!(finish(&saves, "den-2"), RankStatus::Practice);
}

#[test]
fn a_run_that_a_program_has_played_is_never_ranked_again() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::new(folder.path());
    let start = |seed| {
        let content = Content::built_in();
        saves.start(Setup::dungeon(content.main_dungeon(), Seed(seed)), content).unwrap()
    };
    let mut run = start(1);
    run.note_played_by_program();
    run.apply(&Command::Wait).unwrap();
    let id = run.id().unwrap().clone();
    // It is not saved on the way out, and loses its newer snapshot too.
    drop(run);
    assert!(saves.list()[0].row().ends_with("saved (program)"));
    std::fs::remove_file(saves.folder_of(&id).join("snapshot.ron")).unwrap();
    assert_eq!(finish(&saves, "deep-1"), RankStatus::Program);
    assert!(saves.report(&id).unwrap().contains("Not ranked: played by a program."));

    let (mut repeat, mut finished) = (start(1), start(2));
    finished.apply(&Command::Abandon).unwrap();
    for (run, standing, state) in [
        (&mut repeat, RankStatus::Repeat, "saved"),
        (&mut finished, RankStatus::Ranked, "abandoned"),
    ] {
        run.note_played_by_program();
        assert_eq!((run.standing(), run.fate().word()), (standing, state));
        assert_eq!(serde_json::to_value(run.fate()).unwrap(), state);
    }
}
