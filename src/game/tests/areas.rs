//! Whom each area of effect reaches.

use super::*;

const CROWD: &str = "
    #################
    #...n...#########
    #w@a.b.c#d,,,,,e#
    #.......#########
    #################";

/// The marks of everyone whom the hero's effect harms, the hero first.
fn reached(area: &str) -> String {
    let mut scene =
        "abcdenw".chars().fold(Scene::new(CROWD), |scene, mark| scene.with(mark, "post"));
    scene.cast(area, "Damage(1)");
    let is_hurt = |&mark: &char| {
        let state = &scene.game.state;
        state.occupant(scene.spot(mark)).is_some_and(|who| state[who].hp < state[who].max_hp)
    };
    "@abcdenw".chars().filter(is_hurt).collect()
}

#[test]
fn near_areas() {
    assert_eq!(reached("Target"), "@");
    assert_eq!(reached("User"), "@");
    assert_eq!(reached("Ahead"), "a");
    assert_eq!(reached("Burst(2)"), "@anw");
    assert_eq!(reached("Around(2)"), "anw");
}

#[test]
fn wide_areas_spare_the_user() {
    assert_eq!(reached("Room"), "abcnw");
    assert_eq!(reached("Foes"), "abcnw");
    assert_eq!(reached("Floor"), "abcdenw");
}

#[test]
fn lines() {
    assert_eq!(reached("First(9)"), "a");
    assert_eq!(reached("Bolt(9)"), "a");
    assert_eq!(reached("Line(3)"), "ab");
    assert_eq!(reached("Line(9)"), "abc");
    assert_eq!(reached("Tunnel(9)"), "abcd");
}

#[test]
fn a_mirror_turns_back_bolts_and_nothing_else() {
    let mut scene = Scene::new(HALL).with('c', "pewter_mirror");
    scene.cast("Bolt(9)", "Damage(7)");
    assert_eq!((scene.harms(), scene.wounds("pewter_mirror")), (vec![7], 0));
    scene.cast("First(9)", "Damage(7)");
    assert_eq!((scene.harms(), scene.wounds("pewter_mirror")), (vec![7], 7));
}

#[test]
fn a_bolt_between_two_mirrors_turns_only_once() {
    let mut scene = Scene::new(HALL).with('c', "pewter_mirror").wearing("polished_shield");
    scene.cast("Bolt(9)", "Damage(7)");
    assert_eq!(scene.harms(), [7]);
}

#[test]
fn a_creature_pushed_along_a_line_is_hit_once() {
    let mut scene = Scene::new(HALL).with('a', "post");
    scene.cast("Line(6)", "Push(2), Damage(3)");
    assert_eq!((scene.mark_of("post"), scene.wounds("post")), ('c', 3));
}
