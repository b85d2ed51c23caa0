//! What stands in the way of the eye inside a lit room.

use super::*;

#[test]
fn a_room_with_a_pillar_is_still_lit_and_the_pillar_casts_a_shadow() {
    let scene = Scene::new(
        "
        ##############
        #...........n#
        #............#
        #@......#...s#
        #............#
        #...........f#
        ##############",
    );
    let sees = |mark| scene.view().sight.sees(scene.spot(mark));
    assert_eq!(['n', 's', 'f'].map(sees), [true, false, true]);
}

#[test]
fn a_raised_wall_hides_what_is_behind_it_until_it_crumbles() {
    let mut scene = Scene::new(HALL).with('z', "post").carrying("mason_wand");
    assert_eq!(scene.view().monsters.len(), 1);
    scene.use_item("mason_wand", E);
    assert_eq!(scene.view().monsters.len(), 0);
    assert!(scene.eventually(|scene| scene.view().monsters.len() == 1));
}
