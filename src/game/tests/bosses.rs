//! The rules that apply only to bosses, and how terrain can be used against each built-in one.

use super::*;
use crate::content::{Content, Id};
use crate::floor::{Style, Terrain};
use crate::mechanics::{BOSS_SHARE, share_of};

const RING: &str = "
    #############
    #...n.......#
    #.g.@...a...#
    #...........#
    #############";

/// Whether a boss has lost `percent` of its health, or the fifth that is the most it can lose at once.
fn has_lost(scene: &Scene, name: &str, percent: u8) -> bool {
    scene.wounds(name) == share_of(scene.the(name).max_hp, percent.min(BOSS_SHARE))
}

fn is_a_fifth_down(scene: &Scene, name: &str) -> bool {
    scene.wounds(name) == scene.the(name).max_hp.div_ceil(5)
}

#[test]
fn a_charge_that_is_sidestepped_ends_in_whatever_was_behind() {
    for (name, gulf) in [("cask_hog", Terrain::Chasm), ("driller_queen", Terrain::Lava)] {
        let mut scene = Scene::live(RING).on('g', gulf).with('a', name);
        assert!(scene.eventually(|it| !it.view().marked.is_empty()));
        scene.step(N);
        let percent =
            if gulf == Terrain::Lava { scene.content().tuning.lava_harm } else { BOSS_SHARE };
        assert!(has_lost(&scene, name, percent) && scene.harms().is_empty(), "{name}");
        assert!(
            scene.the(name).is(Status::Reeling)
                && scene.true_tiles().is_walkable(scene.the(name).pos)
        );
    }
}

#[test]
fn nothing_charges_into_a_gulf_before_it() {
    let mut scene =
        Scene::new("\n#########\n#@..:.a.#\n#.......#\n#########").with('a', "cask_hog");
    scene.wait(2);
    assert_eq!(scene.wounds("cask_hog"), 0);
}

#[test]
fn the_ground_takes_a_fifth_of_a_boss_and_never_all() {
    let cases = [
        ("span_troll", Terrain::Room, "HalveHealth"),
        ("span_troll", Terrain::Room, "Perish"),
        ("span_troll", Terrain::Chasm, "Push(1)"),
        ("slag_titan", Terrain::Lava, "Push(1)"),
    ];
    for (name, ground, effect) in cases {
        let mut scene = Scene::new(HALL).on('c', ground).with('b', name);
        scene.cast("Bolt(5)", effect);
        assert!(is_a_fifth_down(&scene, name), "{name}, {effect}");
    }
}

#[test]
fn the_roc_falls_when_it_is_sealed_over_the_drop() {
    let mut scene = Scene::live(HALL).with('b', "night_roc").on('b', Terrain::Chasm);
    scene.cast("Bolt(5)", "Inflict(Sealed, 99), Inflict(Rooted, 9)");
    scene.wait(1);
    assert!(is_a_fifth_down(&scene, "night_roc"));
}

#[test]
fn the_stag_burns_with_its_grass() {
    let mut scene =
        Scene::live(HALL).with('c', "thorn_stag").on('b', Terrain::Grass).on('c', Terrain::Grass);
    scene.cast("Floor", "Inflict(Asleep, 9)");
    scene.cast("Line(2)", "Burn(1)");
    scene.wait(1);
    assert!(has_lost(&scene, "thorn_stag", scene.content().tuning.fire_harm));
}

#[test]
fn the_knights_lightning_comes_back_through_his_pool() {
    let map = "
        ###########
        #.........#
        #.@...~a..#
        #.........#
        ###########";
    let mut scene = Scene::live(map).with('a', "weir_knight");
    assert!(scene.eventually(|it| !it.view().marked.is_empty()));
    scene.step(N);
    assert!(scene.wounds("weir_knight") > 0 && scene.harms().is_empty());
}

#[test]
fn statuses_work_on_a_boss_briefly_and_it_cannot_be_changed_or_dropped() {
    let mut scene = Scene::new(HALL).with('a', "cask_hog");
    scene.cast("Bolt(5)", "Inflict(Asleep, 200), Morph, Split, Promote, Fall");
    assert!(
        scene.count("cask_hog") == 1
            && scene.the("cask_hog").rank == 0
            && scene.the("cask_hog").is(Status::Asleep)
    );
    scene.wait(scene.content().tuning.boss_statuses.into());
    assert!(!scene.the("cask_hog").is(Status::Asleep));
}

#[test]
fn at_half_health_it_changes_and_keeps_its_wounds() {
    let mut scene = Scene::live(HALL).with('c', "cask_hog");
    let half = scene.the("cask_hog").max_hp / 2;
    scene.the_mut("cask_hog").hp = half;
    scene.wait(1);
    assert_eq!((scene.count("cask_hog"), scene.the("flaming_hog").hp), (0, half));
}

#[test]
fn a_boss_never_wanders_in_even_with_a_weight() {
    let boss = r#"{"x": (name: "x", glyph: 'x', hue: Red, hp: 9, attack: 1, defence: 0, exp: 1, danger: (1, 9), weight: 999, traits: [Boss])}"#;
    let content: Content = scene::content_with(&[("x.monsters.ron", boss)]);
    assert!(content.monster_table(3, Style::Rooms).all(|(id, _)| id != Id::named("x")));
}

#[test]
fn an_attack_down_a_passage_waits_for_the_hero_to_reach_an_alcove_or_is_not_made() {
    let map = "
        ###########
        ###,#######
        #,,,,@,,a,#
        ###########";
    let mut scene = Scene::new(map).with('a', "kiln_wyrm");
    scene.wait(1);
    assert_eq!(scene.view().monsters[0].lands_in, 3);
    [W, W, N].into_iter().for_each(|dir| scene.step(dir));
    assert!(scene.harms().is_empty() && scene.view().marked.is_empty());

    let mut scene = Scene::new("\n########\n#@,,,a,#\n########").with('a', "kiln_wyrm");
    scene.wait(3);
    assert!(!saw!(scene, Event::Threatened));
}

#[test]
fn each_boss_can_be_shot_to_death_without_a_blow() {
    use crate::bot::{Bot, BotStyle};
    use crate::game::Game;
    use crate::game::world::Item;
    let content = Content::built_in();
    for (id, dungeon) in content.dungeons.iter() {
        for &(depth, _) in &dungeon.lairs {
            let wins = |seed| {
                let start = crate::floor::Stage::down(depth);
                let setup = crate::protocol::Setup {
                    start,
                    ..crate::protocol::Setup::dungeon(id, crate::support::rng::Seed(seed))
                };
                let (mut game, mut events) = Game::new(setup, content.clone()).unwrap();
                let darts = Item::plain(game.state.serials.item(), Id::named("dart"), 40, &content);
                let slot = game.state.stow(darts, &content).unwrap();
                let darts = ItemRef::Pack(game.state.hero().pack[slot].letter.unwrap());
                let mut bot = Bot::new(BotStyle::Skilled);
                while game.view().guard().is_some() && game.ending().is_none() && game.turn() < 600
                {
                    let view = game.view();
                    let command = match bot.choose(&view, &events, &content) {
                        Command::Strike(dir) | Command::Step(dir)
                            if view.guard().is_some_and(|it| it.pos == view.hero.pos + dir) =>
                        {
                            Command::Throw(darts, Aim::Along(dir))
                        }
                        command => command,
                    };
                    events = game.apply(&command).or_else(|_| game.apply(&Command::Wait)).unwrap();
                }
                game.view().guard().is_none() && game.ending().is_none()
            };
            assert!((0..4).any(wins), "{id:?} {depth}");
        }
    }
}
