//! Effects that move creatures or change the floor.

use super::*;
use crate::floor::Terrain;
use crate::grid::route;

const TWO_CELLS: &str = "
    ###########
    #.@#,,a,,>#
    ###########";

#[test]
fn a_push_stops_at_a_wall_or_a_bystander_and_hurts() {
    let mut scene = Scene::new(HALL).with('a', "post").with('z', "brute");
    let collision = scene.content().tuning.collision;
    scene.cast("Bolt(9)", "Push(2)");
    assert_eq!((scene.mark_of("post"), scene.wounds("post")), ('c', 0));
    scene.cast("Bolt(9)", "Push(9)");
    assert_eq!((scene.wounds("post"), scene.wounds("brute")), (collision, collision));
}

#[test]
fn pulling_rushing_and_swapping() {
    let places_after = |effect| {
        let mut scene = Scene::new(HALL).with('e', "post");
        scene.cast("First(9)", effect);
        (scene.hero_mark(), scene.mark_of("post"))
    };
    assert_eq!(places_after("Pull"), ('@', 'a'));
    assert_eq!(places_after("Rush"), ('d', 'e'));
    assert_eq!(places_after("Swap"), ('e', '@'));
}

#[test]
fn a_charge_that_is_cut_short_strikes_nobody() {
    let mut scene = Scene::new(HALL).with('b', "jaw").with('e', "post");
    scene.cast("First(9)", "Rush, Damage(5)");
    assert_eq!((scene.hero_mark(), scene.wounds("post")), ('b', 0));
    scene.cast("First(9)", "Rush, Damage(5)");
    assert_eq!((scene.hero_mark(), scene.wounds("post")), ('b', 0));
}

#[test]
fn a_warp_goes_out_of_sight() {
    let mut scene = Scene::new(TWO_CELLS);
    scene.cast("User", "Warp");
    assert!(!scene.view().sight.sees(scene.spot('@')));
}

#[test]
fn nothing_falls_from_the_last_floor() {
    let mut scene = Scene::new(HALL).with('a', "post").with('b', "post");
    scene.cast("Ahead", "Fall");
    assert_eq!((scene.count("post"), scene.view().hero.exp), (1, 0));
    let mut scene = scene.on_last_floor();
    scene.cast("Burst(2)", "Fall");
    assert!(scene.count("post") == 1 && !saw!(scene, Event::Moved(..)));
}

#[test]
fn recall_marks_a_tile_and_then_returns_to_it() {
    let mut scene = Scene::new(HALL);
    scene.cast("User", "Recall");
    scene.walk(E, 4);
    assert_eq!(scene.view().chalk, Some(scene.spot('@')));
    scene.cast("User", "Recall");
    assert_eq!((scene.hero_mark(), scene.view().chalk), ('@', None));
}

#[test]
fn what_the_hero_summons_carries_loot() {
    let mut scene = Scene::new(HALL);
    scene.cast("User", "Summon(3)");
    assert_eq!(scene.view().monsters.len(), 3);
    scene.cast("Room", "Perish");
    assert!(!scene.view().loot.is_empty());
}

#[test]
fn shooting_and_leaving_make_items() {
    let mut scene = Scene::new(HALL);
    scene.cast("User", r#"Shoot("dart"), Leave("roll")"#);
    assert_eq!(scene.lies_at("dart"), Some(scene.spot('z')));
    assert_eq!(scene.lies_at("roll"), Some(scene.spot('@')));
}

#[test]
fn a_map_shows_terrain_but_not_what_is_on_it() {
    let mut scene = Scene::new(TWO_CELLS).with('a', "roll");
    scene.cast("User", "Map");
    assert_eq!((scene.view().goal_at, scene.view().loot.len()), (Some(scene.spot('>')), 0));
}

#[test]
fn revealing_shows_far_traps_and_unmasks() {
    let mut scene = Scene::new(TWO_CELLS).with('a', "jaw").with_lurker('.', "false_parcel");
    scene.cast("User", "Reveal");
    assert_eq!((scene.view().traps.len(), scene.view().monsters.len()), (1, 1));
}

#[test]
fn digging_opens_walls_but_never_the_rim() {
    let mut scene = Scene::new(TWO_CELLS);
    scene.cast("Tunnel(20)", "Dig");
    scene.walk(E, 7);
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Blocked(crate::floor::Terrain::Wall)));
}

#[test]
fn a_slanting_tunnel_can_be_walked_even_where_it_meets_a_corridor() {
    let mut scene = Scene::new(
        "
        ######
        #@####
        ###,,#
        ####>#
        ######",
    )
    .carrying("boring_wand");
    let (start, stairs) = (scene.spot('@'), scene.spot('>'));
    let can_walk =
        |scene: &Scene| route(scene.true_tiles(), start, |_| true, |pos| pos == stairs).is_some();
    assert!(!can_walk(&scene));
    scene.use_item("boring_wand", SE);
    assert!(can_walk(&scene));
    scene.game.check_invariants().unwrap();
}

#[test]
fn a_raised_wall_bars_the_way_until_it_crumbles() {
    let mut scene = Scene::new(HALL).with('b', "post").with('c', "roll");
    scene.cast("Line(3)", "RaiseWall(2)");
    let tiles = ['a', 'b', 'c'].map(|mark| scene.view().chart[scene.spot(mark)]);
    assert_eq!(tiles, [Terrain::Wall, Terrain::Room, Terrain::Room]);
    assert_eq!(scene.apply(Command::Step(E)), Err(Refusal::Blocked(crate::floor::Terrain::Wall)));
    scene.wait(2);
    scene.step(E);
    assert_eq!(scene.view().chart[scene.spot('a')], Terrain::Room);
}

#[test]
fn in_a_darkened_room_only_the_lantern_shows_anything() {
    let mut scene = Scene::new(HALL).with('b', "post").with('z', "post");
    scene.cast("User", "Darken");
    assert_eq!(scene.view().monsters.len(), 1);
}

#[test]
fn traps_are_laid_only_where_there_is_a_way_round() {
    let mut scene = Scene::new(HALL);
    scene.cast("Line(3)", "LayTrap");
    let laid: Vec<_> = scene.view().traps.iter().map(|&(pos, _)| pos).collect();
    assert_eq!(laid, ['a', 'c'].map(|mark| scene.spot(mark)));
}

#[test]
fn only_a_known_trap_can_be_lifted_and_set_elsewhere() {
    let mut scene = Scene::new(HALL).with('a', "jaw");
    scene.cast("Ahead", "MoveTrap");
    assert_eq!(scene.log, []);
    scene.cast("User", "Reveal");
    scene.cast("Ahead", "MoveTrap");
    scene.walk(E, 2);
    scene.cast("Ahead", "MoveTrap");
    assert!(scene.view().trap_at(scene.spot('c')).is_some() && !scene.is(Status::Rooted));
}
