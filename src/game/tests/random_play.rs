//! What holds after every command, whatever the commands are.

use std::sync::Arc;

use super::monkey::Monkey;
use super::{assert_no_item_vanished, seeds};
use crate::content::Content;
use crate::game::Game;
use crate::protocol::{Command, Event, HarmSource, Refusal, Subject};
use crate::support::notation;

/// Plays a random run, and shows `check` the game before and after each command that is carried out.
pub(super) fn play(
    content: &Arc<Content>,
    seed: u64,
    commands: usize,
    mut check: impl FnMut(&Game, &Command, &[Event], &Game),
) {
    let mut monkey = Monkey::new(seed);
    let mut game = monkey.start(content);
    for count in 0..commands {
        if count % 100 == 99 && game.ending().is_none() {
            monkey.supply(&mut game);
        }
        let (before, command) = (game.clone(), monkey.command(&game));
        match game.apply(&command) {
            Ok(events) => {
                assert_no_item_vanished(&before, &events, &game);
                check(&before, &command, &events, &game)
            }
            Err(Refusal::RunOver) => return,
            Err(refusal) => assert!(game.state == before.state, "{refusal:?} changed the state"),
        }
        if let Err(problem) = game.check_invariants() {
            let events = before.clone().apply(&command);
            panic!("seed {seed}, command {count}, {command:?}: {problem}, after {events:?}");
        }
    }
}

pub(super) fn resumed(game: &Game) -> Game {
    let saved = notation::from_ron(&notation::to_ron(game.state())).unwrap();
    Game::restore(saved, game.content.clone()).unwrap()
}

#[test]
fn invariants_hold_and_refusals_change_nothing() {
    for seed in seeds(80) {
        play(&Content::built_in(), seed, 600, |before, _, events, after| {
            assert!(after.turn() >= before.turn());
            assert_eq!(
                after.ending().map(Event::Ended).is_some(),
                matches!(events.last(), Some(Event::Ended(_)))
            );
        });
    }
}

#[test]
fn resuming_equals_unbroken_play() {
    for seed in seeds(12) {
        play(&Content::built_in(), seed, 300, |before, command, events, after| {
            let mut resumed = resumed(before);
            assert_eq!(resumed.view(), before.view(), "seed {seed}");
            assert_eq!(resumed.apply(command).unwrap(), events, "seed {seed}");
            assert!(resumed.state == after.state, "seed {seed}");
            assert_eq!(resumed.checksum(), after.checksum());
        });
    }
}

#[test]
fn no_monster_strikes_without_having_been_seen_or_announced() {
    for seed in seeds(60) {
        play(&Content::built_in(), seed, 600, |before, command, events, after| {
            let view = before.view();
            let was_warned = view.monsters.iter().any(|it| it.in_sight) || !view.marked.is_empty();
            // A sleeping hero is shown the turns that pass, and a wild throw can be one's own undoing.
            let is_one_move = matches!(command, Command::Step(_) | Command::Wait)
                && after.turn() <= before.turn() + 1;
            let is_struck = events.iter().any(|event| {
                matches!(event, Event::Hit { whom: Subject::Hero, .. } | Event::Stole(..))
            });
            assert!(was_warned || !is_one_move || !is_struck, "seed {seed}: {events:?}");
        });
    }
}

#[test]
fn a_hero_who_waits_on_an_unmarked_tile_with_nobody_in_sight_is_unhurt() {
    for seed in seeds(40) {
        play(&Content::built_in(), seed, 400, |_, _, _, game| {
            let (view, mut waited) = (game.view(), game.clone());
            let is_safe = view.monsters.is_empty() && !view.marked.contains(&view.hero.pos);
            if let (true, Ok(events)) = (is_safe, waited.apply(&Command::Wait)) {
                // Traps, hunger and the hero's own ring are no monster's doing.
                let is_mishap = |event: &Event| {
                    matches!(
                        event,
                        Event::Sprang(..)
                            | Event::Moved(Subject::Hero, _)
                            | Event::Hurt { from: Some(HarmSource::Hunger), .. }
                    )
                };
                let is_unhurt = waited.state.hero().hp >= view.hero.hp;
                assert!(is_unhurt || events.iter().any(is_mishap), "seed {seed}: {events:?}");
            }
        });
    }
}
