//! The built-in monsters of the deep floors and mazes: what each does, and how it is countered.

use super::*;
use crate::floor::Terrain;

/// A wall between the hero and `m`, with a long way round.
const HAIRPIN: &str = "
    ##########
    #@,,,,,,,#
    ########,#
    #m,,,,,,,#
    ##########";

#[test]
fn bones_rise_again_unless_they_are_trodden_on_or_burnt() {
    let rises = |blow, next_move| {
        let mut scene = Scene::live(HALL).with('a', "bone_heap");
        scene.cast("Ahead", blow);
        scene.apply(next_move).unwrap();
        scene.step(N);
        scene.eventually(|scene| scene.count("bone_heap") == 1)
    };
    assert!(rises("Damage(999)", Command::Wait));
    assert!(!rises("Damage(999)", Command::Step(E)));
    assert!(!rises("Burn(999)", Command::Wait));
}

#[test]
fn risen_bones_are_worth_nothing() {
    let mut scene = Scene::live(HALL).with('a', "bone_heap");
    scene.cast("Ahead", "Perish");
    let exp = scene.view().hero.exp;
    assert!(scene.eventually(|scene| saw!(scene, Event::Rose(_))));
    scene.cast("Ahead", "Perish");
    assert!(exp > 0 && scene.view().hero.exp == exp);
}

#[test]
fn a_mirror_bounces_a_wand_back_until_it_is_sealed() {
    let mut scene = Scene::live(HALL).with('e', "pewter_mirror").carrying("treacle_wand");
    scene.use_item("treacle_wand", E);
    assert!(scene.is(Status::Slowed) && !scene.the("pewter_mirror").is(Status::Slowed));
    scene.cast("Room", "Inflict(Sealed, 9)");
    scene.use_item("treacle_wand", E);
    assert!(scene.the("pewter_mirror").is(Status::Slowed));
}

#[test]
fn a_weaver_curses_what_is_worn() {
    let mut scene = Scene::live(HALL).with('a', "hex_weaver").wearing("pike").carrying("maul");
    assert!(scene.eventually(|scene| saw!(scene, Event::Changed(_, Change::Cursed))));
    assert!(scene.held("pike").cursed && !scene.held("maul").cursed);
}

#[test]
fn a_heralds_chant_brings_allies_unless_a_hit_breaks_it() {
    let monsters_after = |answer| {
        let mut scene = Scene::live(HALL).with('c', "bell_herald");
        scene.wait(1);
        scene.cast("First(9)", answer);
        scene.wait(6);
        scene.view().monsters.len()
    };
    assert!(monsters_after("Cure") > 1 && monsters_after("Damage(1)") == 1);
}

#[test]
fn a_newt_lobs_over_a_wall_at_a_marked_tile() {
    let harms_after = |answer| {
        let mut scene = Scene::live(HAIRPIN).with('m', "mortar_newt");
        scene.wait(1);
        assert_eq!((scene.view().marked, scene.view().monsters), (vec![scene.spot('@')], vec![]));
        scene.apply(answer).unwrap();
        scene.harms().len()
    };
    assert_eq!((harms_after(Command::Wait), harms_after(Command::Step(E))), (1, 0));
}

#[test]
fn a_seep_strikes_from_inside_a_wall_where_blades_reach_it_and_darts_do_not() {
    let mut scene = Scene::live(HAIRPIN).with('m', "seep").carrying("dart");
    scene.wait(1);
    assert_eq!((scene.mark_of("seep"), scene.harms()), ('#', vec![]));
    scene.throw("dart", S);
    assert_eq!((scene.wounds("seep"), scene.harms().len()), (0, 1));
    scene.step(S);
    assert!(scene.wounds("seep") > 0);
}

#[test]
fn a_worm_digs_straight_to_the_hero() {
    let mut scene = Scene::live(HAIRPIN).with('m', "auger_worm");
    scene.wait(3);
    assert_eq!(
        (scene.view().chart[scene.spot('@') + S], scene.harms().len()),
        (Terrain::Corridor, 1)
    );
}

#[test]
fn an_effigy_moves_only_while_unseen() {
    let mut scene = Scene::live(HALL).with('e', "shy_effigy");
    scene.wait(5);
    assert_eq!(scene.mark_of("shy_effigy"), 'e');
    scene.cast("User", "Inflict(Blind, 2)");
    scene.wait(2);
    assert_eq!((scene.mark_of("shy_effigy"), scene.harms()), ('a', vec![]));
}

#[test]
fn a_turnabout_swaps_places_from_afar() {
    let mut scene = Scene::live(HALL).with('d', "turnabout");
    scene.wait(1);
    assert_eq!((scene.hero_mark(), scene.mark_of("turnabout")), ('d', '@'));
}

#[test]
fn a_wyrms_fire_burns_all_on_its_line() {
    let mut scene = Scene::live(HALL).with('d', "kiln_wyrm").with('w', "post");
    scene.wait(1);
    assert!(scene.harms().is_empty());
    scene.wait(1);
    assert_eq!(scene.harms(), [scene.wounds("post")]);
}

#[test]
fn a_herons_bolt_comes_back_off_a_polished_shield() {
    let mut bare = Scene::live(HALL).with('e', "storm_heron");
    let mut shielded = Scene::live(HALL).with('e', "storm_heron").wearing("polished_shield");
    bare.wait(2);
    shielded.wait(2);
    assert!(!bare.harms().is_empty() && shielded.harms().is_empty());
    assert!(bare.wounds("storm_heron") == 0 && shielded.wounds("storm_heron") > 0);
}

#[test]
fn healing_gets_through_armour_no_better_than_harm() {
    let mut scene = Scene::live(HALL).with('a', "gilt_hare");
    scene.cast("Room", "Damage(9), Damage(9), Heal(9)");
    assert_eq!(scene.wounds("gilt_hare"), 1);
}
