//! Saves that 0.2.0 wrote. They are never regenerated; beside each is the report that 0.2.0 gave of it.

use undermaze::content::Content;
use undermaze::store::{Opened, RankStatus, Saves};

use crate::saves::was_told;
use crate::support::{Home, in_project, play_on};

/// Each folder is named for the moment at which its run was saved.
const RUNS: [(&str, RankStatus); 17] = [
    ("waking", RankStatus::Practice),
    ("hunted", RankStatus::Practice),
    ("shifting", RankStatus::Practice),
    ("closing", RankStatus::Ranked),
    ("boss-winding-up", RankStatus::Practice),
    ("debt", RankStatus::Ranked),
    ("theft", RankStatus::Practice),
    ("filled-pots", RankStatus::Practice),
    ("runes", RankStatus::Practice),
    ("wanderer", RankStatus::Ranked),
    ("thrower", RankStatus::Ranked),
    ("trapper", RankStatus::Ranked),
    ("digger", RankStatus::Ranked),
    ("modded", RankStatus::Modded),
    ("won", RankStatus::Ranked),
    ("dead", RankStatus::Ranked),
    ("killed", RankStatus::Ranked),
];

/// A saves folder that holds a copy of one fixture, as the run `deep-1` or the like.
fn copy_of(name: &str) -> (Home, Saves) {
    let (home, fixtures) = (Home::new(), in_project("tests/fixtures/format-2"));
    home.copy(&fixtures.join(name), "saves");
    let saves = Saves::new(home.path("saves")).with_assets(Some(fixtures.join("annex")));
    (home, saves)
}

/// The names, numbers and words of a snapshot's state, in order.
fn tokens(snapshot: &str) -> Vec<&str> {
    let state = snapshot.split_once("state:").unwrap().1.rsplit_once("log:").unwrap().0;
    state
        .split(|c: char| c.is_whitespace() || "()[],:".contains(c))
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn every_save_opens_and_gives_the_report_that_it_gave() {
    for (name, standing) in RUNS {
        let (_home, saves) = copy_of(name);
        let record = saves.list().remove(0);
        let then = in_project(&format!("tests/fixtures/format-2/{name}.txt"));
        assert_eq!(
            saves.report(&record.id).unwrap(),
            std::fs::read_to_string(then).unwrap(),
            "{name}"
        );
        assert_eq!(record.summary.standing, standing, "{name}");
    }
}

#[test]
fn every_save_plays_on_and_is_written_back() {
    for (name, _) in RUNS {
        let (_home, saves) = copy_of(name);
        let id = saves.list().remove(0).id;
        let Opened::Ready(mut run) = saves.open(&id).unwrap() else { panic!("{name} lost moves") };
        assert!(!was_told(&run, "damaged"), "{name}");
        let (turn, was_over) = (run.game().turn(), run.is_over());
        for _ in 0..5 {
            run.game().check_invariants().unwrap();
            play_on(&mut run, 20);
        }
        assert!((was_over || run.game().turn() > turn) && run.save().is_ok(), "{name}");
        let state = run.game().state().clone();
        drop(run);
        assert_eq!(saves.resume(&id).unwrap().game().state(), &state, "{name}");
    }
}

/// A later release may add to a state, but all that was saved must still be in it.
#[test]
fn nothing_that_a_snapshot_held_is_dropped_by_reading_it() {
    for (name, _) in RUNS.into_iter().filter(|&(name, _)| name != "killed") {
        let (_home, saves) = copy_of(name);
        let id = saves.list().remove(0).id;
        let then = std::fs::read_to_string(saves.folder_of(&id).join("snapshot.ron")).unwrap();
        let state =
            undermaze::support::notation::to_pretty_ron(saves.peek(&id).unwrap().game().state(), 5);
        let now = format!("state:{state}log:");
        let mut kept = tokens(&now).into_iter();
        for token in tokens(&then) {
            assert!(kept.any(|it| it == token), "{name} has lost `{token}`");
        }
    }
}

#[test]
fn a_killed_run_goes_on_past_its_last_snapshot() {
    let (_home, saves) = copy_of("killed");
    let id = saves.list().remove(0).id;
    let snapshot = std::fs::read_to_string(saves.folder_of(&id).join("snapshot.ron")).unwrap();
    assert!(snapshot.contains("turn: 30,"));
    assert_eq!(saves.resume(&id).unwrap().game().turn(), 42);
}

#[test]
fn a_solved_puzzle_stays_solved() {
    let (_home, saves) = copy_of("solved-puzzle");
    let content = Content::built_in();
    let solved = content.puzzles().filter(|puzzle| saves.is_solved(puzzle));
    assert_eq!(Vec::from_iter(solved.map(|puzzle| puzzle.name.as_str())), ["dry_feet"]);
}
