//! How grass hides things, and how fire spreads over grass and bridges.

use super::random_play::play;
use super::scene::content_with;
use super::*;
use crate::floor::Terrain;

const MEADOW: &str = r#"
    #........>#
    #.........#
    #@a""""z..#
    #.........#
    ###########"#;

#[test]
fn grass_hides_what_is_behind_it_until_it_is_trodden_and_missiles_pass() {
    let mut scene = Scene::new(MEADOW).with('z', "post").carrying("dart");
    assert_eq!(scene.view().monsters, []);
    scene.throw("dart", E);
    assert!(scene.wounds("post") > 0);
    scene.walk(E, 5);
    scene.walk(W, 5);
    assert_eq!(scene.view().monsters.len(), 1);
}

#[test]
fn fire_spreads_a_tile_a_turn_onto_marked_tiles_and_burns_out() {
    let mut scene = Scene::new(MEADOW).on('z', Terrain::Grass).with('z', "post");
    scene.cast("Line(2)", "Burn(1)");
    for x in 3..=6 {
        let view = scene.view();
        assert_eq!(view.fires, [(x, 2).into()]);
        assert!(view.marked.contains(&(x + 1, 2).into()) && scene.wounds("post") == 0);
        scene.wait(1);
    }
    scene.wait(3);
    assert!(scene.view().fires.is_empty() && scene.wounds("post") == 50);
    assert_eq!(scene.true_tiles().all_where(|tile| tile == Terrain::Ash).count(), 5);
}

#[test]
fn a_bridge_burns_away_under_whoever_is_on_it_and_the_hero_still_gets_across() {
    let map = "
        ###########
        #..::::...#
        #.@==b=..>#
        #..::::...#
        ###########";
    let mut scene = Scene::new(map).on('b', Terrain::Bridge).with('b', "post");
    scene.cast("Ahead", "Burn(1)");
    scene.wait(5);
    assert!(scene.count("post") == 0 && scene.true_tiles().find(Terrain::Bridge).is_none());
    assert!(scene.view().stranded.is_some());
    assert!(scene.eventually(|scene| scene.hero().pos.x > scene.spot('b').x));
}

/// Floors that are mostly gulf and grass, among monsters that burn, shove and swap.
#[test]
fn no_fire_flood_or_lost_key_leaves_the_hero_without_a_way_on() {
    let plans = ["water", "chasm", "lava"].map(|gulf| format!("Sectors(width: 41, height: 21, across: 3, down: 2, rivers: 3, lakes: 2, grass: 9, gulf: {gulf})"));
    let band = format!(
        r#"to: 12, palette: "moss", danger: (5, 14), monsters: (9, 9), items: (4, 4), traps: (4, 4), vaults: 100,
        residents: [("tinder_imp", 4), ("kiln_wyrm", 1), ("gale_owl", 2), ("turnabout", 2), ("angler_toad", 1), ("pocket_marten", 1)], plans: [{}]"#,
        plans.join(",")
    );
    let dungeon = format!(
        r#"{{"wild": (title: "Wild", about: "", prize: "cup", climb: 3, bands: [({band})])}}"#
    );
    let content = content_with(&[("dungeons.ron", &dungeon)]).into();
    let (mut cut_off, mut bridges, mut plunges) = (0, 0, 0);
    for seed in seeds(60) {
        let mut waited = 0;
        // Each command is also followed by a check that there is a way on, or that one is coming.
        play(&content, seed, 500, |_, _, events, game| {
            waited = if game.view().stranded.is_some() { waited + 1 } else { 0 };
            assert!(waited <= 20, "seed {seed}");
            cut_off += events.iter().filter(|it| **it == Event::Notice(Notice::CutOff)).count();
            bridges += events.iter().filter(|it| **it == Event::Notice(Notice::BridgeFell)).count();
            plunges += events.iter().filter(|it| matches!(it, Event::Plunged(..))).count();
        });
    }
    assert!(cut_off >= 10 && bridges >= 10 && plunges >= 30, "{cut_off} {bridges} {plunges}");
}
