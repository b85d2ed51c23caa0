//! Carrying, using, knowing and naming things.

use super::*;
use crate::protocol::Identity;

fn with_full_pack(mut scene: Scene) -> Scene {
    while scene.hero().pack.len() < scene.content().tuning.pack_size.into() {
        scene = scene.carrying("pike");
    }
    scene
}

#[test]
fn a_full_pack_still_takes_gold_and_more_of_a_stack() {
    let scene = Scene::new(HALL).with('a', "gold").with('b', "dart").with('c', "loaf");
    let mut scene = with_full_pack(scene.carrying("dart"));
    scene.walk(E, 3);
    assert_eq!((scene.hero().gold, scene.held("dart").count), (1, 2));
    assert!(saw!(scene, Event::PassedOver(..)));
    assert_eq!(scene.apply(Command::PickUp), Err(Refusal::PackFull));
}

#[test]
fn a_full_pack_can_swap_and_what_is_put_down_stays_down() {
    let mut scene = with_full_pack(Scene::new(HALL).with('a', "loaf"));
    scene.step(E);
    scene.apply(Command::Swap(scene.slot("pike"))).unwrap();
    scene.apply(Command::Use { item: scene.slot("loaf"), aim: None, on: None }).unwrap();
    scene.step(W);
    scene.step(E);
    assert_eq!(scene.lies_at("pike"), Some(scene.spot('a')));
}

#[test]
fn things_are_eaten_zapped_thrown_and_worn_where_they_lie() {
    let on_floor = |name, command| {
        let mut scene = Scene::new(HALL).with('@', name).with('c', "post");
        scene.state().belly = 1;
        scene.apply(command).unwrap();
        scene
    };
    let used = Command::Use { item: ItemRef::Underfoot, aim: Some(E), on: None };
    let eaten = on_floor("roll", used.clone());
    assert!(eaten.view().hero.belly > 1 && eaten.lies_at("roll").is_none());
    let zapped = on_floor("spark_wand", used);
    assert!(zapped.wounds("post") > 0 && zapped.lies_at("spark_wand").is_some());
    assert!(on_floor("dart", Command::Throw(ItemRef::Underfoot, Aim::Along(E))).wounds("post") > 0);
    assert!(on_floor("pike", Command::Wear(ItemRef::Underfoot)).held("pike").worn);
}

#[test]
fn a_herb_is_known_once_eaten_and_a_wand_once_it_is_seen_to_work() {
    let mut scene = Scene::new(HALL).with('c', "post").carrying("quickmint").carrying("spark_wand");
    assert!(scene.view().pack.iter().all(|item| matches!(item.identity, Identity::Unknown(_))));
    scene.use_item("quickmint", E);
    scene.use_item("spark_wand", W);
    assert!(scene.knows("quickmint") && !scene.knows("spark_wand"));
    scene.use_item("spark_wand", E);
    assert!(scene.knows("spark_wand"));
}

#[test]
fn an_empty_wand_is_refused_only_once_it_is_known_and_can_be_refilled() {
    let mut scene =
        Scene::new(HALL).carrying("spark_wand").carrying("appraisal").carrying("refilling");
    scene.held("spark_wand").charges = 0;
    scene.use_item("spark_wand", E);
    scene.use_on("appraisal", "spark_wand");
    let zap = Command::Use { item: scene.slot("spark_wand"), aim: None, on: None };
    assert_eq!(scene.apply(zap.clone()), Err(Refusal::NoCharges));
    scene.use_on("refilling", "spark_wand");
    assert_eq!(scene.apply(zap), Ok(()));
}

#[test]
fn an_unknown_scroll_that_needs_a_choice_is_recognised_and_kept() {
    let mut scene = Scene::new(HALL).carrying("baking").carrying("oxnut");
    let read = Command::Use { item: scene.slot("baking"), aim: None, on: None };
    scene.apply(read.clone()).unwrap();
    assert!(scene.knows("baking") && saw!(scene, Event::Changed(_, Change::Recognised)));
    assert_eq!(scene.apply(read), Err(Refusal::NeedsItem));
    scene.use_on("baking", "oxnut");
    assert!(scene.holds("loaf") && scene.hero().pack.len() == 1);
}

#[test]
fn a_nickname_takes_no_time_and_goes_when_the_truth_is_known() {
    let mut scene = Scene::new(HALL).carrying("quickmint").carrying("roll");
    let name = |scene: &Scene, item, name: &str| Command::Nickname(scene.slot(item), name.into());
    assert_eq!(scene.apply(name(&scene, "roll", "lunch")), Err(Refusal::AlreadyKnown));
    assert_eq!(scene.apply(name(&scene, "quickmint", "\u{1b}[2J")), Err(Refusal::BadNickname));
    scene.apply(name(&scene, "quickmint", " risky ")).unwrap();
    assert_eq!((scene.view().nicknames[0].1.as_str(), scene.game.turn()), ("risky", 0));
    scene.use_item("quickmint", E);
    assert_eq!(scene.view().nicknames, []);
}

#[test]
fn a_curse_shows_only_when_worn_and_then_holds_fast() {
    let mut scene = Scene::new(HALL).carrying("pike").carrying("maul");
    (scene.held("pike").cursed, scene.held("pike").appraised) = (true, false);
    let (pike, maul) = (scene.slot("pike"), scene.slot("maul"));
    assert_eq!(scene.view().item(pike).unwrap().cursed, None);
    scene.apply(Command::Wear(pike)).unwrap();
    let throw = Command::Throw(pike, Aim::Along(E));
    for command in [Command::TakeOff(pike), Command::Drop(pike), Command::Wear(maul), throw] {
        assert_eq!(scene.apply(command), Err(Refusal::Cursed));
    }
}

#[test]
fn release_honing_and_baking_each_end_a_curse() {
    for scroll in ["release", "honing", "baking"] {
        let mut scene = Scene::new(HALL).wearing("pike").carrying(scroll);
        scene.cast("User", "Curse");
        assert!(scene.held("pike").cursed);
        scene.use_on(scroll, "pike");
        assert!(scene.hero().pack.iter().all(|item| !item.cursed), "{scroll}");
    }
}

#[test]
fn enchantment_changes_defence_and_rustproofing_keeps_it() {
    let mut scene = Scene::new(HALL).wearing("tower_shield");
    let defence = scene.view().hero.fighter.defence;
    scene.cast("User", "Enchant(Shield, 3), Enchant(Shield, -1), Rustproof, Enchant(Shield, -1)");
    assert_eq!(scene.view().hero.fighter.defence, defence + 2);
}

#[test]
fn fire_toasts_bread_on_the_floor_and_in_the_pack() {
    let mut scene = Scene::new(HALL).with('a', "loaf").carrying("loaf");
    scene.cast("Burst(1)", "Burn(1)");
    assert!(scene.holds("toast") && scene.lies_at("toast").is_some());
}

#[test]
fn two_things_dropped_on_one_tile_are_both_dropped() {
    let mut scene = Scene::new(HALL).carrying("roll").carrying("loaf");
    for name in ["roll", "loaf"] {
        scene.apply(Command::Drop(scene.slot(name))).unwrap();
    }
    assert!(scene.hero().pack.is_empty() && scene.lies_at("roll") == Some(scene.spot('@')));
    assert_eq!(scene.lies_at("loaf").unwrap().distance(scene.spot('@')), 1);
}

#[test]
fn an_item_keeps_its_letter_and_picking_one_up_names_its_own() {
    let mut scene = Scene::new(HALL).with('a', "pike").carrying("roll").carrying("loaf");
    let before = ["roll", "loaf"].map(|name| scene.slot(name));
    scene.step(E);
    assert_eq!(["roll", "loaf"].map(|name| scene.slot(name)), before);
    let pike = scene.slot("pike");
    assert!(saw!(scene, Event::PickedUp(item) if item.letter.map(ItemRef::Pack) == Some(pike)));

    scene.apply(Command::Drop(pike)).unwrap();
    scene.apply(Command::Use { item: before[0], aim: None, on: None }).unwrap();
    scene.apply(Command::PickUp).unwrap();
    assert_eq!((scene.slot("pike"), scene.slot("loaf")), (pike, before[1]));
}

#[test]
fn every_effect_of_a_scroll_works_on_the_item_that_was_chosen() {
    let mut scene = Scene::new(HALL).carrying("pike").carrying("mason_wand").carrying("reforging");
    scene.held("mason_wand").charges = 1;
    scene.instantly_learn("reforging");
    scene.use_on("reforging", "pike");
    assert!(scene.holds("loaf") && !scene.holds("pike"));
    assert_eq!(scene.held("mason_wand").charges, 1);
}

#[test]
fn a_trap_kit_shows_the_trap_that_it_holds() {
    let mut scene = Scene::new(HALL).with_plain_trap('a', "jaw").carrying("trap_kit");
    assert_eq!(scene.view().pack[0].holds, None);
    scene.use_item("trap_kit", E);
    assert_eq!(scene.view().pack[0].holds, scene.content().traps.find("jaw"));
}

#[test]
fn the_checksum_sees_terrain_loot_and_what_items_are_like() {
    let scene = || Scene::new(HALL).with('a', "loaf").carrying("pike");
    let changes: [fn(&mut Scene); 5] = [
        |scene| scene.held("pike").plus = 1,
        |scene| scene.held("pike").cursed = true,
        |scene| scene.state().level.loot[0].pos.x += 1,
        |scene| scene.state().level.loot[0].item.count += 1,
        |scene| _ = scene.state().level.reshape((3, 1).into(), crate::floor::Terrain::Wall),
    ];
    for change in changes {
        let mut changed = scene();
        change(&mut changed);
        assert_ne!(changed.game.checksum(), scene().game.checksum());
    }
}
