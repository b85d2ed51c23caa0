//! Every item that the hero knows of is always somewhere, or the player is told what became of it.

use super::{Change, Command, E, Event, HALL, Notice, Scene, saw};
use crate::content::{Class, Id, LivingKind};
use crate::floor::Terrain;
use crate::game::Game;
use crate::game::world::{Actor, Item, Mood, State};
use crate::protocol::{Loss, Payment};

fn all_items(state: &State) -> impl Iterator<Item = &Item> {
    let (level, tombs) = (&state.level, &state.level.living.tombs);
    let carried = state.actors.iter().chain(&tombs.monsters).flat_map(|actor| &actor.pack);
    let lying = level.loot.iter().chain(&tombs.loot).map(|loot| &loot.item);
    carried.chain(lying).flat_map(Item::with_contents)
}

/// Whether an event tells the player that an item of its class has gone, and where.
fn accounts_for(event: &Event, item: &Item, before: &Game) -> bool {
    let class = item.class(&before.content);
    let mut loot = before.state.level.loot.iter();
    let terms = loot.find(|it| it.item.serial == item.serial).map(|it| it.terms);
    let is_in_sight = |(_, it): (_, &Actor)| before.state.senses.sight().sees(it.pos);
    let has_a_target = before.state.monsters().any(is_in_sight);
    match *event {
        Event::ItemLost(lost, _) => lost.class == class || lost.fill.is_some_and(|it| it.0 > 0),
        Event::Used(it)
        | Event::Smashed(it)
        | Event::Devoured(_, it)
        | Event::Changed(it, Change::Vanished) => it.class == class,
        Event::PickedUp(it) | Event::TookOut(it) | Event::Stole(_, it) => {
            class == Class::Gold && it.class == class
        }
        Event::Changed(_, Change::Melded | Change::Transmuted | Change::Toasted) => true,
        // What is thrown is spent on whatever it hits, or works where it lands.
        Event::Threw(it) => it.class == class && (class == Class::Scroll || has_a_target),
        Event::Notice(Notice::Unlocked) => class == Class::Key,
        Event::Notice(Notice::OthersVanished) => matches!(terms, Some(Payment::OneOf(_))),
        Event::Robbed(_) => item.unpaid.is_some(),
        _ => false,
    }
}

/// Checks that every item that the hero knew of before a command still exists after it, or that an
/// event says where it went.
pub(crate) fn assert_no_item_vanished(before: &Game, events: &[Event], after: &Game) {
    let (was, now) = (&before.state, &after.state);
    let has_left = events.iter().any(|it| matches!(it, Event::Arrived(..)));
    if after.ending().is_some() || has_left {
        return;
    }
    let is_charted =
        |item: &Item| was.level.chart.loot.iter().any(|it| it.item.serial == item.serial);
    let held: Vec<&Item> = was.hero().pack.iter().flat_map(Item::with_contents).collect();
    let is_known = |item: &&Item| item.letter.is_some() || is_charted(item) || held.contains(item);
    for item in all_items(was).filter(is_known) {
        if all_items(now).any(|it| it.serial == item.serial) {
            continue;
        }
        let has_joined_a_stack = item.class(&before.content).stacks()
            && all_items(now).any(|stack| {
                let earlier = all_items(was).find(|it| it.serial == stack.serial);
                stack.kind == item.kind && earlier.is_none_or(|it| it.count < stack.count)
            });
        assert!(
            has_joined_a_stack || events.iter().any(|event| accounts_for(event, item, before)),
            "{item:?} vanished: {events:?}"
        );
    }
}

const WEAPONS: [&str; 5] = ["storm_lance", "pike", "maul", "scythe", "gavel"];

fn with_a_full_pot(map: &str) -> Scene {
    let mut scene = Scene::new(map).carrying("storage_pot");
    scene.held("storage_pot").charges = 5;
    for weapon in WEAPONS {
        scene = scene.carrying(weapon);
        scene.use_on("storage_pot", weapon);
    }
    scene
}

#[test]
fn what_a_pot_spills_lands_or_is_named() {
    let mut scene = with_a_full_pot("\n######\n#@,,>#\n######");
    scene.throw("storage_pot", E);
    let landed = WEAPONS.iter().filter(|name| scene.lies_at(name).is_some()).count();
    let named =
        scene.log.iter().filter(|it| matches!(it, Event::ItemLost(_, Loss::NoRoom))).count();
    assert_eq!((landed, named), (3, 2));
}

#[test]
fn things_still_land_on_a_floor_of_hundreds_of_items() {
    let hoard = format!("#{}#\n", "r".repeat(60)).repeat(8);
    let wall = "#".repeat(62);
    let map = format!("\n{wall}\n#@{}>#\n{wall}\n{hoard}{wall}", ".".repeat(58));
    let mut scene = with_a_full_pot(&map).with('r', "roll");
    scene.throw("storage_pot", E);
    assert!(WEAPONS.iter().all(|name| scene.lies_at(name).is_some()));
}

#[test]
fn what_lies_on_a_burning_bridge_is_named_as_it_falls() {
    let mut scene = Scene::new("\n#######\n#@=k=>#\n#.~~~.#\n#######")
        .on('k', Terrain::Bridge)
        .with('k', "key");
    scene.cast("Ahead", "Burn(1)");
    scene.wait(4);
    assert!(
        saw!(scene, Event::ItemLost(key, Loss::Sank(Terrain::Water)) if key.class == Class::Key)
    );
}

#[test]
fn what_is_dropped_over_a_gulf_lands_on_the_heros_side() {
    let map = "\n#########\n#@.::m.>#\n#..::::.#\n#########";
    let mut scene = Scene::new(map).on('m', Terrain::Chasm).with_sleeper('m', "tipsy_moth");
    let key = scene.new_item("key");
    scene.the_mut("tipsy_moth").pack.push(key);
    scene.cast("First(9)", "Perish");
    assert_eq!(scene.lies_at("key"), Some(scene.spot('@') + E));
}

#[test]
fn a_thief_who_gets_away_unseen_is_reported_with_what_it_took() {
    let map = "\n#############\n#@.#,,,,,,t>#\n#############";
    let mut scene = Scene::new(map).with('t', "brute").carrying("pike");
    let pike = scene.hero_mut().pack.remove(0);
    let thief = scene.the_mut("brute");
    (thief.pack, thief.mind.mood) = (vec![pike], Mood::Escaping);
    scene.wait(3);
    assert!(saw!(scene, Event::ItemLost(it, Loss::CarriedOff) if it.class == Class::Weapon));
}

#[test]
fn the_rock_names_what_it_buries() {
    let mut scene = Scene::new("\n##############\n#p.........@>#\n##############")
        .with('p', "pike")
        .living(LivingKind::Closing);
    assert!(scene.eventually(|scene| scene.lies_at("pike").is_none()));
    assert!(saw!(scene, Event::ItemLost(it, Loss::Buried) if it.class == Class::Weapon));
}

#[test]
fn a_throw_that_ends_out_of_sight_is_accounted_for() {
    let dark = "\n###########\n#@,,,,,,,m#\n###########";
    let mut scene = Scene::new(dark).with('m', "post").carrying("dart");
    scene.throw("dart", E);
    assert!(saw!(scene, Event::ItemLost(_, Loss::HitUnseen)));
    let mut scene = Scene::new(dark).on('m', Terrain::Water).carrying("pike");
    scene.throw("pike", E);
    assert!(saw!(scene, Event::ItemLost(_, Loss::Sank(Terrain::Water))));
}

#[test]
fn food_that_changes_kind_joins_its_like() {
    let mut scene = Scene::new(HALL).carrying("toast").carrying("loaf");
    scene.cast("User", "Burn(1)");
    let mut scroll = Scene::new(HALL).carrying("loaf").carrying("pike").carrying("baking");
    scroll.use_on("baking", "pike");
    for (scene, food) in [(scene, "toast"), (scroll, "loaf")] {
        let pack: Vec<_> = scene.hero().pack.iter().map(|it| (it.kind, it.count)).collect();
        assert_eq!(pack, [(Id::named(food), 2)]);
    }
}

#[test]
fn a_ware_that_has_no_place_on_the_carpet_goes_to_the_back_room() {
    let map = "\n#####\n#@K.#\n##+##\n##>##\n#####";
    let mut scene = Scene::new(map).with('K', "shopkeeper").in_business(0).carrying("pike");
    scene.apply(Command::Sell(scene.slot("pike"))).unwrap();
    assert!(saw!(scene, Event::ItemLost(_, Loss::BackRoom)));
}

#[test]
fn a_thrown_wand_that_swaps_the_hero_with_an_unseen_monster_is_accounted_for() {
    let map = "\n#########\n#@,,,,m,#\n#########";
    let mut scene = Scene::new(map).with_sleeper('m', "mallet_gnome").carrying("trading_wand");
    scene.throw("trading_wand", E);
    assert_eq!(scene.hero_mark(), 'm');
    assert!(scene.log.iter().any(|it| matches!(it, Event::ItemLost(_, Loss::HitUnseen))));
}

#[test]
fn a_stolen_pot_that_breaks_out_of_sight_is_heard() {
    let mut scene = Scene::new("\n#########\n#@,,,,m,#\n#########").carrying("storage_pot");
    let (pot, far) = (scene.game.state.actors[0].pack.remove(0), scene.spot('m'));
    scene.instantly(|turn| crate::game::rules::items::pots::smash(turn, pot, far));
    assert!(scene.log.iter().any(|it| matches!(it, Event::ItemLost(_, Loss::BrokenUnseen))));
}
