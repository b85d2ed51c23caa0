//! Buying, selling, and each way to steal.

use super::{Scene, saw};
use crate::content::Id;
use crate::game::rules::creatures::combat;
use crate::game::world::{Mood, Who};
use crate::grid::Dir;
use crate::protocol::{Command, Event, Identity, Notice, Refusal};

pub(super) const SHOP: &str = "
    ###################
    #.....#############
    #.@ab.#############
    #.ccd.#############
    #.K.t.#############
    ###+###############
    ###,###############
    ###,,,,,,,,,,,,,,>#
    ###################";

fn shop(gold: u32) -> Scene {
    Scene::new(SHOP)
        .with('K', "shopkeeper")
        .with('a', "short_sword")
        .with('b', "skipseed")
        .in_business(gold)
}

/// Has the hero pick up the shop's sword without paying, and stand in line with the door.
fn owing(mut scene: Scene) -> Scene {
    scene.step(Dir::E);
    scene.apply(Command::PickUp).unwrap();
    scene
}

fn knowing(name: &str) -> Scene {
    let mut scene = shop(0).carrying(name);
    scene.instantly_learn(name);
    owing(scene)
}

#[test]
fn the_keeper_stands_in_the_door_until_he_is_paid() {
    let mut scene = owing(shop(500));
    assert_eq!((scene.view().owed(), scene.mark_of("shopkeeper")), (450, '+'));
    assert_eq!(scene.apply(Command::Wear(scene.slot("short_sword"))), Err(Refusal::Unpaid));
    scene.apply(Command::Pay).unwrap();
    assert_eq!((scene.hero().gold, scene.view().owed()), (50, 0));
    scene.walk(Dir::S, 4);
    assert!(scene.holds("short_sword") && !scene.view().is_thief());
}

#[test]
fn what_cannot_be_paid_for_can_be_put_back() {
    let mut scene = owing(shop(449));
    assert_eq!(scene.apply(Command::Pay), Err(Refusal::TooDear));
    scene.apply(Command::Drop(scene.slot("short_sword"))).unwrap();
    assert!(scene.view().owed() == 0 && scene.mark_of("shopkeeper") != '+');
    assert_eq!(scene.view().loot_at(scene.spot('a')).unwrap().item.unpaid, Some(450));
}

#[test]
fn he_steps_aside_even_for_a_customer_who_stands_in_his_place() {
    let mut scene = owing(shop(500));
    scene.step(Dir::SW);
    scene.step(Dir::S);
    scene.apply(Command::Pay).unwrap();
    scene.step(Dir::E);
    scene.step(Dir::S);
    assert_eq!(scene.hero_mark(), '+');
}

#[test]
fn he_buys_one_of_a_stack_at_a_time_and_sells_it_on_dearer() {
    let mut scene = shop(0).carrying("knitleaf").carrying("knitleaf");
    scene.apply(Command::Sell(scene.slot("knitleaf"))).unwrap();
    assert_eq!((scene.hero().gold, scene.held("knitleaf").count), (30, 1));
    assert_eq!(scene.view().loot_at(scene.spot('@')).unwrap().item.unpaid, Some(90));
}

#[test]
fn a_price_narrows_what_an_unknown_thing_can_be() {
    let scene = shop(0);
    let view = scene.view();
    let Identity::Unknown(look) = view.loot_at(scene.spot('b')).unwrap().item.identity else {
        panic!("it is known")
    };
    let candidates = view.candidates(look, scene.content());
    let worth = |id| scene.content().items[id].worth;
    assert!(["skipseed", "hayseed"].iter().all(|name| candidates.contains(&Id::named(name))));
    assert!(candidates.iter().all(|&id| worth(id) == worth(Id::named("skipseed"))));
}

#[test]
fn each_trick_is_a_way_to_steal() {
    type Trick = (&'static str, fn(&mut Scene));
    let tricks: [Trick; 4] = [
        ("skipseed", |scene| scene.use_item("skipseed", Dir::S)),
        ("trading_wand", |scene| {
            scene.use_item("trading_wand", Dir::S);
            scene.step(Dir::S);
        }),
        ("boring_wand", |scene| {
            scene.use_item("boring_wand", Dir::E);
            scene.walk(Dir::E, 3);
        }),
        ("exile_wand", |scene| {
            scene.use_item("exile_wand", Dir::S);
            scene.walk(Dir::S, 4);
        }),
    ];
    for (name, trick) in tricks {
        let mut scene = knowing(name);
        trick(&mut scene);
        assert!(
            saw!(scene, Event::Robbed(450)) && scene.held("short_sword").unpaid.is_none(),
            "{name}"
        );
        assert!(
            scene.eventually(|scene| !scene.harms().is_empty()) && scene.count("bailiff") > 0,
            "{name}"
        );
    }
}

#[test]
fn chalk_on_the_stairs_and_a_trapdoor_are_clean_getaways() {
    let mut chalked = knowing("homing_chalk");
    chalked.state().level.chalk = Some(chalked.spot('>'));
    chalked.use_item("homing_chalk", Dir::S);
    assert!(saw!(chalked, Event::Robbed(_)) && chalked.hero_mark() == '>');

    let mut fallen = owing(shop(0).with_plain_trap('t', "trapdoor"));
    fallen.step(Dir::S);
    fallen.step(Dir::SE);
    assert!(
        fallen.game.stage().depth == 2
            && fallen.holds("short_sword")
            && fallen.count("bailiff") == 0
    );
}

#[test]
fn an_accident_makes_no_thief_and_leaves_the_goods_behind() {
    let mut trying = owing(shop(0).carrying("dropwort"));
    trying.use_item("dropwort", Dir::S);
    let mut tripping = owing(shop(0).with('t', "blink_tile"));
    tripping.state().level.traps[0].cover = crate::game::world::Cover::Perfect;
    tripping.step(Dir::S);
    tripping.step(Dir::SE);
    for scene in [trying, tripping] {
        assert!(saw!(scene, Event::Notice(Notice::GoodsStayed)) && !saw!(scene, Event::Robbed(_)));
        assert!(!scene.holds("short_sword"));
    }
}

#[test]
fn a_keeper_who_has_been_jostled_does_not_keep_the_hero_from_healing() {
    let mut scene = shop(0).with_health(5);
    let keeper = scene.game.state.occupant(scene.spot('K')).unwrap();
    scene.instantly(|turn| combat::provoke(turn, keeper, Some(Who::HERO)));
    assert_eq!(scene.the("shopkeeper").mind.mood, Mood::Hunting);
    scene.wait(40);
    assert!(scene.hero().hp > 5);
}

#[test]
fn a_wand_fetches_less_as_it_runs_out() {
    let fetches = |charges| {
        let mut scene = shop(0).carrying("spark_wand");
        scene.instantly_learn("spark_wand");
        scene.held("spark_wand").charges = charges;
        let offer = scene.view().worth(&scene.view().pack[0], scene.content());
        scene.apply(Command::Sell(scene.slot("spark_wand"))).unwrap();
        assert_eq!(offer.map(u32::from), Some(scene.hero().gold));
        scene.hero().gold
    };
    assert!(0 < fetches(0) && fetches(0) < fetches(1) && fetches(1) < fetches(9));
}
