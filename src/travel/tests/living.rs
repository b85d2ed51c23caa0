//! Automatic walking and resting on living floors.

use super::*;
use crate::content::{Id, LivingKind};
use crate::floor::Heading;

const BEND: &str = "
    ###################
    #@,,,,,,,,,,,,,,,,#
    #################,#
    #>,,,,,,,,,,,,,,,,#
    ###################";

#[test]
fn exploring_a_waking_floor_keeps_up_with_the_drillers_until_the_stairs_are_dug() {
    let mut scene = Scene::new(BEND).living(LivingKind::Waking);
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Event);
    assert!(scene.view().goal_at.is_some() && scene.view().turn > 20);
}

#[test]
fn the_stairs_of_a_hunted_floor_are_sought_through_the_unknown() {
    let mut scene = Scene::new(BEND).living(LivingKind::Hunted(Id::named("borer")));
    assert_eq!(go(&mut scene.game, TripKind::Stairs(Heading::Down)), Stop::Arrived);
    assert_eq!(scene.hero_mark(), '>');
}

#[test]
fn a_closing_floor_leaves_no_time_to_explore_and_rest_stops_before_the_rock() {
    let mut scene = Scene::new(BEND).with_health(400).living(LivingKind::Closing);
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Closing);
    assert_eq!(go(&mut scene.game, TripKind::Rest), Stop::Doomed);
    assert_eq!(go(&mut scene.game, TripKind::Stairs(Heading::Down)), Stop::Arrived);
    assert!(scene.view().hero.hp > 400);
}

#[test]
fn a_walk_stops_when_part_of_the_maze_is_marked_and_never_enters_it() {
    let map = "
        #########################
        #@,,,,,,,,,,,,,,,,,,,,,,#
        #,#####,###,###########,#
        #,#,,,,,,,#,###########,#
        #,#,#######,###########,#
        #,,,,,,,,,,,###########>#
        #########################";
    let scene = Scene::new(map).retuned(|tuning| tuning.shift_rest = 0);
    let mut scene = scene.living(LivingKind::Shifting);
    assert_eq!(go(&mut scene.game, TripKind::Explore), Stop::Event);
    assert!(!scene.view().living.doomed.is_empty() && scene.view().turn == 1);
    while !scene.view().living.doomed.is_empty()
        && go(&mut scene.game, TripKind::Explore) == Stop::Doomed
    {
        scene.wait(1);
    }
    assert_eq!(scene.view().hero.hp, scene.view().hero.max_hp);
}
