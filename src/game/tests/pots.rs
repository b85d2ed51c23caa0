//! Pots, melding, and what stacks.

use super::{HALL, Scene, saw};
use crate::content::Id;
use crate::grid::Dir;
use crate::protocol::{Change, Command, Event, Notice, Refusal, melded};

fn with(names: &[&str]) -> Scene {
    names.iter().fold(Scene::new(HALL), |scene, name| scene.carrying(name))
}

#[test]
fn a_storage_pot_gives_back_what_it_holds_and_is_known_by_that() {
    let mut scene = with(&["storage_pot", "knitleaf", "knitleaf"]);
    scene.use_on("storage_pot", "knitleaf");
    assert!(scene.held("knitleaf").count == 1 && !scene.knows("storage_pot"));
    scene.apply(Command::TakeOut(scene.slot("storage_pot"), 0)).unwrap();
    assert!(scene.held("knitleaf").count == 2 && scene.knows("storage_pot"));
}

#[test]
fn other_pots_must_be_smashed() {
    let mut scene = with(&["appraising_pot", "thrift_ring"]);
    scene.use_on("appraising_pot", "thrift_ring");
    assert!(scene.knows("thrift_ring") && scene.knows("appraising_pot"));
    assert_eq!(
        scene.apply(Command::TakeOut(scene.slot("appraising_pot"), 0)),
        Err(Refusal::Stoppered)
    );
    scene.throw("appraising_pot", Dir::W);
    assert_eq!(
        (scene.lies_at("thrift_ring"), scene.lies_at("appraising_pot")),
        (Some(scene.spot('w')), None)
    );
}

#[test]
fn a_hungry_pot_eats_what_goes_in_and_whom_it_hits() {
    let mut scene = with(&["hungry_pot", "pike"]).with('e', "cobble_snail");
    scene.use_on("hungry_pot", "pike");
    scene.throw("hungry_pot", Dir::E);
    assert!(saw!(scene, Event::Changed(_, Change::Vanished)) && scene.lies_at("pike").is_none());
    assert_eq!(scene.count("cobble_snail"), 0);
}

#[test]
fn a_full_pot_takes_no_more_and_no_pot_goes_into_another() {
    let mut scene = with(&["storage_pot", "changing_pot", "roll"]);
    let put = |scene: &Scene, name| Command::Use {
        item: scene.slot("storage_pot"),
        aim: None,
        on: Some(scene.slot(name)),
    };
    assert_eq!(scene.apply(put(&scene, "changing_pot")), Err(Refusal::NoSuchItem));
    scene.held("storage_pot").charges = 0;
    assert_eq!(scene.apply(put(&scene, "roll")), Err(Refusal::PotFull));
}

#[test]
fn melding_gives_what_was_shown_and_the_rune_works() {
    let mut scene = with(&["melding_pot", "short_sword", "pike"]);
    (scene.held("short_sword").plus, scene.held("pike").plus) = (2, 3);
    scene.use_on("melding_pot", "short_sword");
    assert!(saw!(scene, Event::Notice(Notice::Humming)) && scene.knows("melding_pot"));
    let view = scene.view();
    let shown = melded(&view.potted[0].1, &view.item(scene.slot("pike")).unwrap(), scene.content())
        .unwrap();
    scene.use_on("melding_pot", "pike");
    assert_eq!(scene.view().potted[0].1, shown);
    assert_eq!((shown.plus, shown.runes[0]), (Some(5), Some(Id::named("pike"))));

    scene.throw("melding_pot", Dir::W);
    scene.step(Dir::W);
    scene.apply(Command::Wear(scene.slot("short_sword"))).unwrap();
    let mut scene = scene.with_sleeper('a', "dozing_bear");
    scene.strike(Dir::E);
    assert!(scene.wounds("dozing_bear") > 0);
}

#[test]
fn runes_stop_at_a_kinds_room_and_pluses_do_not() {
    let mut scene = with(&["melding_pot", "scythe", "pike", "emberpod", "maul"]);
    scene.held("maul").plus = 1;
    ["scythe", "pike", "emberpod", "maul"]
        .into_iter()
        .for_each(|name| scene.use_on("melding_pot", name));
    let pot = scene.held("melding_pot");
    assert_eq!((pot.contents.len(), pot.contents[0].plus), (1, 1));
    assert_eq!(pot.contents[0].runes, ["pike", "emberpod"].map(Id::named));
}

#[test]
fn like_wands_add_their_charges_and_unlike_ones_stay_apart() {
    let mut scene = with(&["melding_pot", "spark_wand", "spark_wand", "gust_wand"]);
    ["spark_wand", "gust_wand", "spark_wand"]
        .into_iter()
        .for_each(|name| scene.use_on("melding_pot", name));
    let charges: Vec<u8> = scene.held("melding_pot").contents.iter().map(|it| it.charges).collect();
    assert_eq!(charges, [12, 6]);
}

#[test]
fn a_question_lists_only_what_it_can_work_on() {
    let mut scene = with(&["appraisal", "refilling", "spark_wand", "roll", "sootcap"]);
    scene.instantly_learn("refilling");
    let targets = |name| {
        scene
            .view()
            .targets_of(scene.slot(name), scene.content())
            .into_iter()
            .map(|it| it.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(targets("appraisal"), ["spark_wand", "sootcap"].map(|it| scene.slot(it)));
    assert_eq!(targets("refilling"), [scene.slot("spark_wand")]);
}

#[test]
fn a_subtle_ring_shows_itself_only_when_it_acts() {
    let mut scene = with(&["vigil_ring", "reelberry"]);
    scene.apply(Command::Wear(scene.slot("vigil_ring"))).unwrap();
    scene.wait(5);
    assert!(!scene.knows("vigil_ring"));
    scene.use_item("reelberry", Dir::E);
    assert!(scene.knows("vigil_ring"));
}
