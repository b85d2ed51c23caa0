//! Floors that wake, hunt, shift and close.

use super::scene::frozen_content;
use super::*;
use crate::content::{Course, Id, LivingKind};
use crate::floor::{Heading, Stage, Terrain};
use crate::game::Game;
use crate::protocol::{Arrival, Buried, LivingState, Motion, Setup};
use crate::support::rng::Seed;

const PASSAGE: &str = "
    #####################
    #a,@,,,,,b,,,,,,c,,>#
    #####################";

fn start(dungeon: &str, start: Stage, seed: u64) -> Game {
    let setup = Setup { start, ..Setup::dungeon(Id::named(dungeon), Seed(seed)) };
    let mut game = Game::new(setup, frozen_content()).unwrap().0;
    game.state.actors[0].toughen(9000);
    game
}

fn hunted() -> LivingKind {
    LivingKind::Hunted(Id::named("borer"))
}

#[test]
fn a_waking_floor_goes_from_rock_to_the_very_maze_that_its_recipe_gives() {
    for (dungeon, depth) in [("cellar", 5), ("deep", 14)] {
        for seed in seeds(10) {
            let mut game = start(dungeon, Stage::down(depth), seed);
            game.state.level.living.tombs.monsters.clear();
            let course = Course::Dungeon(Id::named(dungeon));
            let maze = course.layout(Seed(seed), game.stage(), game.content());
            assert_eq!(maze.standard(), crate::floor::Standard::Maze);
            assert!(game.state.level.tiles.all_where(Terrain::is_walkable).count() <= 3);
            while *game.view().living.activity == LivingState::Waking {
                game.apply(&Command::Wait).unwrap();
                assert!(*game.view().chart == game.state.level.tiles && game.turn() < 200);
            }
            assert!(*game.state.level.tiles == maze.tiles && game.turn() > 20, "{dungeon} {seed}");
        }
    }
}

#[test]
fn what_is_entombed_is_shown_and_is_freed_by_a_tunnel() {
    let mut scene =
        Scene::new(PASSAGE).with('b', "roll").with('c', "cellar_mite").living(LivingKind::Waking);
    let (roll, mite) = (scene.spot('b'), scene.spot('c'));
    assert!(
        matches!(scene.view().living.entombed[..], [(a, Buried::Item(_)), (b, Buried::Monster(..))] if (a, b) == (roll, mite))
    );
    assert_eq!((scene.count("cellar_mite"), scene.view().goal_at), (0, None));
    scene.wait(4);
    assert!(
        scene.lies_at("roll") == Some(roll)
            && scene.view().loot_at(roll).is_some()
            && scene.count("cellar_mite") == 0
    );
    scene.wait(7);
    assert!(saw!(scene, Event::Freed(_)) && scene.count("cellar_mite") == 1);
    assert!(
        scene.eventually(|it| saw!(it, Event::Notice(Notice::Stilled)))
            && scene.view().goal_at.is_some()
    );
}

#[test]
fn digging_ahead_of_the_drillers_opens_tombs_and_stairs() {
    let mut scene = Scene::new(PASSAGE).with('c', "roll").living(LivingKind::Waking);
    scene.cast("Tunnel(20)", "Dig");
    assert_eq!(
        (scene.lies_at("roll"), scene.true_tiles()[scene.spot('>')]),
        (Some(scene.spot('c')), Terrain::Down)
    );
}

#[test]
fn a_peaceful_floor_stays_still() {
    for depth in [14, 15, 20] {
        let setup = Setup {
            start: Stage::down(depth),
            peaceful: true,
            ..Setup::dungeon(Id::named("deep"), Seed(1))
        };
        assert_eq!(
            *Game::new(setup, frozen_content()).unwrap().0.view().living.activity,
            LivingState::Still
        );
    }
}

#[test]
fn a_hunted_floor_tells_of_its_stairs_and_hoards_but_not_the_way() {
    for seed in seeds(20) {
        let game = start("deep", Stage::down(15 + seed as u16 % 5), seed);
        let view = game.view();
        let hoards = view
            .loot
            .iter()
            .filter(|it| !view.sight.sees(it.pos) && it.item.class != crate::content::Class::Gold);
        assert!(hoards.count() >= 2, "seed {seed}");
        assert!(
            view.goal_at.is_some()
                && crate::travel::Route::shortest(&view, |_| true, |pos| Some(pos) == view.goal_at)
                    .is_none()
        );
    }
}

#[test]
fn the_borer_is_heard_and_digs_straight_at_the_hero_in_place_of_tremors() {
    let map = "
        ################
        #@############<#
        #,############,#
        #,############,#
        #,############,#
        #,,,,,,>,,,,,,,#
        ################";
    let mut scene = Scene::new(map)
        .retuned(|it| (it.hunter_wakes, it.tremors) = ((5, 500), (10, 10)))
        .living(hunted());
    scene.wait(5);
    assert!(saw!(scene, Event::HunterWoke(_)) && !scene.view().monsters[0].in_sight);
    assert!(scene.eventually(|it| !it.harms().is_empty()));
    assert!(scene.view().chart.row(1)[1..14].iter().all(|tile| tile.is_walkable()));
    assert!(saw!(scene, Event::Notice(Notice::Grinding)) && !saw!(scene, Event::Tremor(_)));
}

#[test]
fn a_hero_whom_the_borer_corners_ends_up_behind_it() {
    let mut scene = Scene::new("\n#######\n#@a,,>#\n#######").with('a', "borer");
    assert!(scene.eventually(|it| it.hero_mark() == 'a') && scene.harms().len() == 1);
}

#[test]
fn treasure_that_is_eaten_is_struck_off_the_chart_and_can_be_cut_out_again() {
    let mut scene = Scene::new(PASSAGE).with('b', "pack_rat").with('c', "pike");
    scene.cast("User", "Inflict(Listening, 1)");
    assert!(scene.eventually(|it| saw!(it, Event::Gobbled(..))) && scene.view().loot.is_empty());
    scene.cast("Line(20)", "Damage(99)");
    assert!(scene.lies_at("pike").is_some());
}

#[test]
fn a_closing_floor_marks_each_tile_and_then_hurts_and_shoves_whoever_is_on_it() {
    let mut scene = Scene::new(PASSAGE).with('a', "roll").living(LivingKind::Closing);
    let (start, tuning) = (scene.hero().pos, &scene.content().tuning);
    assert_eq!(scene.view().living.trail().first(), Some(&start));
    scene.wait(usize::from(tuning.closing_grace) - usize::from(tuning.fill_warning));
    assert_eq!(scene.view().living.fills_in(start), Some(tuning.fill_warning));
    scene.wait(tuning.fill_warning.into());
    assert!(
        saw!(scene, Event::Moved(Subject::Hero, Motion::Shoved))
            && scene.harms() == [scene.hero().max_hp / 5]
    );
    assert!(
        scene.hero().pos.x > start.x
            && scene.view().living.turns_until_buried() >= Some(tuning.fill_warning.into())
    );
    assert!(scene.view().chart[start] == Terrain::Wall && scene.lies_at("roll").is_none());
    assert!(scene.eventually(|it| saw!(it, Event::Arrived(_, Arrival::Fell))));
}

#[test]
fn the_way_shown_on_the_climb_can_be_walked_with_time_to_spare() {
    let mut steps = 0;
    for seed in seeds(30) {
        let mut game =
            start("deep", Stage { depth: 5 + 5 * (seed as u16 % 3), heading: Heading::Up }, seed);
        game.state.actors.truncate(1);
        game.state.level.traps.clear();
        assert!(!game.view().loot.is_empty(), "seed {seed}");
        let way = crate::travel::Route::shortest(
            &game.view(),
            |_| true,
            |pos| Some(pos) == game.view().goal_at,
        )
        .unwrap();
        for next in way.tiles() {
            if game.state.actors.len() > 1 {
                break;
            }
            game.apply(&Command::Step(game.view().hero.pos.toward(next).unwrap())).unwrap();
            assert!(game.view().living.turns_until_buried() >= Some(10), "seed {seed}");
            steps += 1;
        }
    }
    assert!(steps > 300, "{steps}");
}

#[test]
fn the_queens_maze_keeps_changing_until_she_is_dead_and_closes_once_the_heart_is_taken() {
    let mut game = start("deep", Stage::down(20), 1);
    game.state.actors.retain(|it| it.kind.is_none() || it.mind.guards);
    let (first, mut shifts) = (game.state.level.tiles.clone(), 0);
    let mut wait = |game: &mut Game, turns| {
        let events = (0..turns).flat_map(|_| game.apply(&Command::Wait).unwrap());
        shifts = events.filter(|event| *event == Event::Notice(Notice::SectorFilled)).count();
        shifts
    };
    assert!(wait(&mut game, 200) >= 4 && game.state.level.tiles != first);
    game.state.actors.truncate(1);
    wait(&mut game, 50);
    assert_eq!(wait(&mut game, 100), 0);
    game.state.actors[0].pos = game.state.level.exit;
    assert!(game.apply(&Command::Wait).unwrap().contains(&Event::Stirred(LivingKind::Closing)));
}

#[test]
fn a_deep_start_comes_with_levels_gear_and_supplies() {
    let mut gear = (0, 0);
    for seed in 0..10 {
        let game =
            Game::new(start("deep", Stage::down(14), seed).setup().clone(), frozen_content())
                .unwrap()
                .0;
        let view = game.view();
        assert!(
            view.hero.level >= 13
                && view.pack.len() >= 12
                && view.pack.iter().all(|item| item.kind(game.content()).is_some())
        );
        gear = (gear.0 + view.hero.fighter.weapon, gear.1 + view.hero.fighter.defence);
    }
    assert!(gear.0 >= 60 && gear.1 >= 60, "{gear:?}");
}

#[test]
fn a_closing_floor_cannot_be_waited_out_in_a_pool() {
    let pool = "
        ##########
        #@~~~....#
        #.......>#
        ##########";
    let mut scene = Scene::new(pool).wearing("otter_ring").living(LivingKind::Closing);
    scene.step(crate::grid::Dir::E);

    assert!(scene.eventually(|scene| scene.game.stage().depth == 2));
}
