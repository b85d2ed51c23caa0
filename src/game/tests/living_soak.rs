//! Random play on living floors: the hero is never shut in, and every change is announced.

use super::random_play::resumed;
use super::{Command, Event, Monkey, seeds};
use crate::content::{Content, Id, LivingKind};
use crate::floor::{Stage, Terrain};
use crate::game::Game;
use crate::game::world::ExitAccess;
use crate::grid::Distances;
use crate::protocol::{LivingState, Setup};
use crate::support::rng::{Dice, Seed};

/// Plays at random on each kind of living floor, at depths 10 to 20, and shows `check` every
/// command.
fn soak(usual: u64, mut check: impl FnMut(u64, &Game, &Command, &[Event], &Game)) {
    let content = Content::built_in();
    for seed in seeds(usual) {
        let (mut monkey, lives) = (Monkey::new(seed), content.lives());
        let (life, start) =
            (Some(lives[seed as usize % lives.len()]), Stage::down(10 + (seed % 11) as u16));
        let setup = Setup { life, start, ..Setup::dungeon(Id::named("deep"), Seed(seed)) };
        let mut game = Game::new(setup, content.clone()).unwrap().0;
        game.state.actors[0].toughen(9000);
        monkey.supply(&mut game);
        for _ in 0..250 {
            let command =
                if monkey.rng.percent(35) { Command::Wait } else { monkey.command(&game) };
            let before = game.clone();
            let Ok(events) = game.apply(&command) else { continue };
            super::assert_no_item_vanished(&before, &events, &game);
            game.check_invariants()
                .unwrap_or_else(|problem| panic!("seed {seed}, turn {}: {problem}", game.turn()));
            if game.stage().depth != start.depth || game.ending().is_some() {
                break;
            }
            check(seed, &before, &command, &events, &game);
        }
    }
}

#[test]
fn the_hero_is_never_entombed_or_cut_off() {
    soak(132, |seed, _, _, _, game| {
        let (level, hero) = (&game.state.level, game.state.hero().pos);
        let tiles = level.unraised();
        assert!(
            hero == level.exit || hero.sides().iter().any(|&side| !tiles.at(side).is_rock()),
            "seed {seed}"
        );
        // Only a waking floor makes the hero wait for a way. A burnt bridge has its own remedy.
        let is_excused = level.living.activity == LivingState::Waking
            || game.setup().life == Some(LivingKind::Waking)
            || level.way != ExitAccess::Open;
        let ground = tiles.map(|tile| if tile.is_rock() { tile } else { Terrain::Room });
        assert!(
            is_excused || Distances::from(&ground, hero).to(level.exit).is_some(),
            "seed {seed}, turn {}",
            game.turn()
        );
    });
}

#[test]
fn no_tile_fills_unmarked_and_the_chart_never_shows_a_way_that_has_filled() {
    soak(44, |seed, before, _, _, game| {
        let (old, new) = (&before.state.level, &game.state.level);
        for pos in new.unraised().all_where(Terrain::is_rock) {
            let was_due = old.living.is_doomed(pos) || game.turn() > before.turn() + 1;
            assert!(old.tiles[pos].is_rock() || was_due, "seed {seed}: {pos:?} filled unannounced");
            assert!(!new.chart.tiles[pos].is_walkable(), "seed {seed}: the chart lies at {pos:?}");
        }
    });
}

#[test]
fn a_run_resumes_in_the_middle_of_any_change() {
    soak(8, |seed, before, command, events, after| {
        let mut resumed = resumed(before);
        assert_eq!(resumed.view(), before.view(), "seed {seed}");
        assert_eq!(resumed.apply(command).unwrap(), events, "seed {seed}");
        assert!(resumed.state == after.state, "seed {seed}");
    });
}

#[test]
fn every_announced_attack_can_be_walked_out_of_in_time() {
    let mut threats = 0;
    soak(88, |seed, before, _, events, game| {
        let (view, state) = (game.view(), &game.state);
        let winding: Vec<_> = state.monsters().filter_map(|(_, it)| it.mind.windup).collect();
        let is_alone =
            view.monsters.iter().filter(|it| it.pos.distance(view.hero.pos) <= 4).count() <= 1;
        let is_fresh = events.contains(&Event::Threatened)
            && game.turn() == before.turn() + 1
            && view.fires.is_empty();
        let has_moved = events.iter().any(|it| matches!(it, Event::Moved(..) | Event::Notice(_)));
        if let ([windup], true) =
            (&winding[..], is_fresh && is_alone && !has_moved && view.living.doomed.is_empty())
        {
            threats += 1;
            let is_clear = |pos| !view.marked.contains(&pos);
            let way = crate::grid::route(
                &state.level.tiles,
                view.hero.pos,
                |pos| state.is_vacant(pos),
                is_clear,
            );
            assert!(
                way.is_some_and(|way| way.len() <= windup.left.into()),
                "seed {seed}, turn {}",
                game.turn()
            );
        }
    });
    assert!(threats > 30, "{threats}");
}
