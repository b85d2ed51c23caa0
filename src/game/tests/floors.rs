//! The monsters, items and traps that a new floor starts with.

use super::monkey::{Monkey, onward};
use super::seeds;
use crate::content::{Clause, Content, Effect, Trait};
use crate::floor::Stage;
use crate::game::rules::floors::{descent, new_run};
use crate::game::world::{Mood, Serials, State};
use crate::game::{Game, Turn};
use crate::grid::route;
use crate::protocol::{ActorId, Arrival, Ending, Goal, Setup};
use crate::support::rng::Seed;

/// Many new floors, none of them living, so that all that they were stocked with is in place.
fn fresh_floors() -> impl Iterator<Item = Game> {
    let still = |game: Game| {
        let setup = Setup { life: Some(crate::content::LivingKind::Still), ..game.setup().clone() };
        Game::new(setup, game.content).unwrap().0
    };
    seeds(1500).map(move |seed| still(Monkey::new(seed).start(&Content::built_in())))
}

#[test]
fn the_stairs_can_be_reached_past_every_trap_and_fixed_monster() {
    for Game { state, content } in fresh_floors() {
        let is_fixed = |pos| {
            let fixed = [Trait::Stationary, Trait::Disguised, Trait::DeepSleeper];
            state
                .occupant(pos)
                .is_some_and(|who| fixed.iter().any(|&it| state[who].has(it, &content)))
        };
        let is_clear = |pos| state.level.trap_at(pos).is_none() && !is_fixed(pos);
        // A vault's treasure may be out of reach by design.
        let drawn = state.setup.course.layout(state.setup.seed, state.level.stage, &content).things;
        let mut goals = vec![state.level.exit];
        if drawn.is_empty() {
            goals.extend(state.level.loot.iter().map(|loot| loot.pos));
        }
        for goal in goals {
            let way = route(&state.level.tiles, state.hero().pos, is_clear, |pos| pos == goal);
            assert!(way.is_some(), "{:?}", state.setup);
        }
    }
}

#[test]
fn the_hero_arrives_alone_unless_it_is_in_a_monster_house() {
    let mut houses = 0;
    for game in fresh_floors() {
        let view = game.view();
        let drawn =
            game.setup().course.layout(game.setup().seed, game.stage(), &game.content).things;
        let is_in_a_house =
            game.state.level.house.is_none() && game.state.actors.iter().any(|it| it.mind.flanks);
        let is_of_a_vault = |pos| {
            is_in_a_house && view.hero.pos.distance(pos) >= 3
                || drawn.iter().any(|thing| thing.pos == pos)
        };
        assert!(
            view.monsters.iter().all(|it| !it.in_sight || is_of_a_vault(it.pos)),
            "{:?}",
            game.setup()
        );
        if let Some(house) = game.state.level.house {
            assert!(!house.grown(1).contains(view.hero.pos), "{:?}", game.setup());
            houses += 1;
        }
    }
    assert!(houses > 0);
}

#[test]
fn the_last_floor_has_no_trapdoors() {
    let content = Content::built_in();
    let mut traps = 0;
    for ((id, dungeon), seed) in content.dungeons.iter().cycle().zip(seeds(300)) {
        let setup = Setup { start: Stage::down(dungeon.depth()), ..Setup::dungeon(id, Seed(seed)) };
        let game = Game::new(setup, content.clone()).unwrap().0;
        for trap in &game.state.level.traps {
            let mut effects = Clause::flatten(&content.traps[trap.kind].on_spring);
            assert!(effects.all(|(_, effect)| effect != Effect::Fall));
            traps += 1;
        }
    }
    assert!(traps > 0, "no last floor had a trap to check");
}

/// A state with its serial numbers and ids blanked. They count all that a run has met, so they
/// differ between two ways to one floor.
fn anonymous(mut state: State) -> State {
    let serial = Serials::default().item();
    state.level.loot.iter_mut().for_each(|loot| loot.item.serial = serial);
    for actor in &mut state.actors {
        actor.id = ActorId::default();
        actor.pack.iter_mut().for_each(|item| item.serial = serial);
        if let Mood::Lurking(item) = &mut actor.mind.mood {
            item.serial = serial;
        }
    }
    state
}

#[test]
fn a_seed_gives_the_same_floors_however_it_is_played() {
    let content = Content::built_in();
    let mut compared = 0;
    for seed in seeds(60) {
        let mut monkey = Monkey::new(seed);
        let mut game = monkey.start(&content);
        for _ in 0..100 {
            _ = game.apply(&monkey.command(&game));
        }
        if game.ending().is_some() || game.view().goal != Goal::StairsDown {
            continue;
        }
        descent::go_on(&mut Turn::new(&mut game.state, &content), Arrival::Walked);
        let setup = Setup { start: game.stage(), ..game.setup().clone() };
        let mut direct = new_run::begin(setup, &content).unwrap();
        new_run::announce_start(&mut Turn::new(&mut direct, &content));
        let [played, direct] = [game.state, direct].map(anonymous);
        assert_eq!(played.level.tiles, direct.level.tiles);
        assert_eq!(played.level.loot, direct.level.loot);
        assert_eq!(played.level.traps, direct.level.traps);
        assert_eq!(played.actors[1..], direct.actors[1..]);
        compared += 1;
    }
    assert!(compared >= 20, "{compared}");
}

#[test]
fn every_dungeon_can_be_walked_to_a_win_in_peace() {
    let content = Content::built_in();
    for (id, _) in content.dungeons.iter() {
        let setup = Setup { peaceful: true, ..Setup::dungeon(id, Seed(7)) };
        let mut game = Game::new(setup, content.clone()).unwrap().0;
        while game.ending().is_none() {
            assert_eq!((game.state.actors.len(), game.state.level.loot.len()), (1, 0));
            game.apply(&onward(&game)).unwrap();
        }
        assert_eq!(game.ending(), Some(Ending::Won));
    }
}
