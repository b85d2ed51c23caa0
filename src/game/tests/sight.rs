//! Line of sight: what walls, corners and pillars hide.

use rand::RngExt;

use super::*;
use crate::floor::Terrain;
use crate::grid::{Dir, Grid, Sight};
use crate::support::rng::{Purpose, Seed};

#[test]
fn sight_is_mutual_and_shows_all_that_a_missile_could_hit() {
    const REACH: u8 = 6;
    for seed in seeds(30) {
        let rng = &mut crate::floor::Stage::FIRST.stream(Seed(seed), Purpose::Layout);
        let mut tiles = Grid::new(13, 13, Terrain::Room);
        for tile in tiles.cells_mut() {
            if rng.random_ratio(1, 4) {
                *tile = Terrain::Wall;
            }
        }
        let open = tiles.all_where(Terrain::is_walkable);
        let views: Vec<_> = open.map(|eye| (eye, Sight::new(&tiles, eye, REACH, None))).collect();
        for (eye, sight) in &views {
            assert!(views.iter().all(|(other, its)| sight.sees(*other) == its.sees(*eye)));
            let mut flights = Dir::ALL.into_iter().flat_map(|dir| tiles.flight(*eye, dir, 4));
            assert!(flights.all(|pos| sight.sees(pos)), "seed {seed}, from {eye:?}");
        }
    }
}

#[test]
fn a_lantern_shows_the_mouth_of_a_side_passage_but_not_round_its_corner() {
    let scene = Scene::new(
        "
        #########
        ###c#####
        ###b#####
        ###,#####
        #,@a,,de#
        #########",
    );
    let sees = |mark| scene.view().sight.sees(scene.spot(mark));
    assert_eq!(['a', 'b', 'c', 'd', 'e'].map(sees), [true, true, false, true, false]);
}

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
