//! Saves that 0.1.0 wrote. They are never regenerated; beside each is the report that 0.1.0 gave of it.

use undermaze::store::{Opened, RankStatus, Replay, Saves};

use crate::saves::was_told;
use crate::support::{Home, in_project, play_on};

const RUNS: [(&str, RankStatus); 11] = [
    ("deep-1", RankStatus::Ranked),
    ("ruins-1", RankStatus::Practice),
    ("yard-2", RankStatus::Practice),
    ("deep-3", RankStatus::Practice),
    ("cellar-4", RankStatus::Ranked),
    ("cellar-5", RankStatus::Ranked),
    ("deep-6", RankStatus::Ranked),
    ("workshop-7", RankStatus::Modded),
    ("workshop-8", RankStatus::Modded),
    ("cellar-9", RankStatus::Ranked),
    ("deep-10", RankStatus::Ranked),
];

fn copy_of(name: &str) -> (Home, Saves) {
    let (home, fixtures) = (Home::new(), in_project("tests/fixtures/format-1"));
    home.copy(&fixtures.join(name), &format!("saves/{name}"));
    let saves = Saves::new(home.path("saves")).with_assets(Some(fixtures.join("workshop")));
    (home, saves)
}

/// A report without the words that say whether it is ranked, which each release puts in its own way.
fn unmarked(report: &str) -> Vec<String> {
    let lines = report.trim_end().lines().filter(|line| !line.starts_with("Not ranked"));
    lines.map(|line| line.replace(" (practice)", "")).collect()
}

#[test]
fn every_save_opens_whole_and_plays_on() {
    for (name, standing) in RUNS {
        let (_home, saves) = copy_of(name);
        let id = saves.find(name).unwrap();
        let then =
            std::fs::read_to_string(in_project(&format!("tests/fixtures/format-1/{name}.txt")));
        // A killed run's last messages are told afresh from its journal, in today's words.
        let [now, then] = [saves.report(&id).unwrap(), then.unwrap()].map(|report| {
            let (head, rest) = report.split_once("Last messages").unwrap();
            let tail = if name == "workshop-8" || name == "cellar-9" {
                &rest[rest.find("Final map").unwrap()..]
            } else {
                rest
            };
            unmarked(&format!("{head}{tail}"))
        });
        assert_eq!(now, then, "{name}");
        assert_eq!(saves.list()[0].summary.standing, standing, "{name}");

        let Opened::Ready(mut run) = saves.open(&id).unwrap() else { panic!("{name} lost moves") };
        assert!(!was_told(&run, "damaged"), "{name}");
        run.game().check_invariants().unwrap();
        let (turn, was_over) = (run.game().turn(), run.is_over());
        play_on(&mut run, 100);
        assert!((was_over || run.game().turn() > turn) && run.save().is_ok(), "{name}");
        let state = run.game().state().clone();
        drop(run);
        assert_eq!(saves.resume(&id).unwrap().game().state(), &state, "{name}");
    }
}

#[test]
fn what_a_report_leaves_out_survives_too() {
    let mut seen = String::new();
    for name in ["deep-1", "deep-3", "cellar-4", "workshop-7", "workshop-8"] {
        let (_home, saves) = copy_of(name);
        let run = saves.peek(&saves.find(name).unwrap()).unwrap();
        let (view, hero) = (run.view(), run.view().hero);
        let monsters: Vec<_> =
            view.monsters.iter().map(|it| (it.kind, it.hp, it.demeanour)).collect();
        seen += &format!(
            "{name}: {:?}\n  {:?}\n  {:?}\n  {monsters:?}\n",
            (view.stage, view.goal, view.style, view.turn),
            (hero.exp, hero.belly, hero.statuses, view.nicknames),
            (view.marked.len(), &view.crumbling, view.loot.len(), view.unidentified.len()),
        );
    }
    insta::assert_snapshot!(seen);
}

#[test]
fn a_finished_run_is_left_as_it_was_written() {
    let (home, saves) = copy_of("cellar-5");
    let files = || {
        ["journal.ron", "snapshot.ron", "report.txt"]
            .map(|it| home.read(&format!("saves/cellar-5/{it}")))
    };
    let before = files();
    saves.resume(&saves.find("cellar-5").unwrap()).unwrap().save().unwrap();
    assert_eq!(files(), before);
}

#[test]
fn an_old_replay_says_that_it_was_made_under_other_rules() {
    let assets = in_project("tests/fixtures/format-1/assets");
    let replay =
        Replay::load(&in_project("tests/fixtures/format-1/cellar-5/journal.ron"), Some(&assets))
            .unwrap();
    assert!(replay.caveat().unwrap().contains("other rules"));
    assert!(replay.verify().unwrap().is_err_and(|divergence| divergence.turn > 0));
}

#[test]
fn an_old_run_keeps_its_pack_and_meets_shops_and_pots_on_later_floors() {
    use undermaze::content::Class;
    let (mut shops, mut pots) = (0, 0);
    for name in ["deep-1", "deep-3"] {
        let (_home, saves) = copy_of(name);
        let mut run = saves.resume(&saves.find(name).unwrap()).unwrap();
        assert!(run.view().unidentified.contains(&undermaze::content::Id::named("melding_pot")));
        for _ in 0..40 {
            play_on(&mut run, 60);
            let view = run.view();
            shops += u32::from(view.shop.is_some());
            pots += view
                .pack
                .iter()
                .chain(view.loot.iter().map(|it| &it.item))
                .filter(|it| it.class == Class::Pot)
                .count();
        }
    }
    assert!(shops > 0 && pots > 0, "{shops} {pots}");
}

#[test]
fn runs_from_the_first_release_count_in_the_notebook() {
    let home = Home::new();
    for name in ["cellar-4", "cellar-5", "deep-1", "deep-6", "deep-10"] {
        home.copy(
            &in_project(&format!("tests/fixtures/format-1/{name}")),
            &format!("saves/{name}"),
        );
    }
    let notebook = Saves::new(home.path("saves")).notebook();
    assert_eq!(notebook.runs, 5);
    assert!(!notebook.met.items.is_empty() && !notebook.met.monsters.is_empty());
}
