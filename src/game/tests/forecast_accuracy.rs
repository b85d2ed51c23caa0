//! The forecast is accurate: what it predicts for a command is what then happens.

use std::sync::Arc;

use super::monkey::Monkey;
use super::random_play::play;
use super::seeds;
use super::wild_content::wild_content;
use crate::content::{Content, Status};
use crate::forecast;
use crate::game::rules::sight;
use crate::game::world::{Cover, ItemKnowledge, Mood};
use crate::game::{Attempt, Game, Imagined, Turn};
use crate::protocol::{ActorId, Command, Ending, Event, Subject};
use crate::session::{Intent, Outcome, Session};
use crate::support::rng::{Dice, Rng};

/// The game with nothing left in it that could surprise the hero, and with the monsters held still.
/// What they are thinking, and the dice, stay as they really are.
fn laid_bare(game: &Game, rng: &mut Rng) -> Game {
    let mut game = game.clone();
    let state = &mut game.state;
    (state.rules.fog, state.lore, state.level.house) = (false, ItemKnowledge::default(), None);
    state.level.living = Default::default();
    state.level.traps.iter_mut().for_each(|trap| trap.cover = Cover::Plain);
    // What a pot on the floor holds shows only from above it.
    state.level.loot.retain(|loot| loot.item.contents.is_empty());
    super::fog::every_item(state, |item| item.appraised = true);
    for monster in &mut state.actors[1..] {
        (monster.pack, monster.gold, monster.mind.wait) = (Vec::new(), 0, u8::MAX);
        if monster.disguise().is_some() {
            monster.mind.mood = Mood::Dozing;
        }
    }
    // A hasted move takes half a turn, so the floor has no time to answer it either.
    state.mid_turn = false;
    state.actors[0].statuses.retain(|it| it.0 == Status::Confused);
    state.actors[0].statuses.push((Status::Hasted, 9));
    state.actors[0].hp = rng.pick(&[1, 10, 40, u16::MAX]).unwrap().min(state.hero().max_hp);
    let mut turn = Turn::new(state, &game.content);
    sight::look_around(&mut turn);
    turn.finish();
    game
}

fn harm_told(events: &[Event], victim: ActorId) -> u16 {
    let id = |subject| match subject {
        Subject::Monster { id, .. } => Some(id),
        Subject::Hero => Some(ActorId::HERO),
        Subject::Unseen => None,
    };
    let harms = events.iter().filter_map(|event| match *event {
        Event::Hit { whom, damage, .. } | Event::Hurt { whom, damage, .. }
            if id(whom) == Some(victim) =>
        {
            Some(damage)
        }
        _ => None,
    });
    harms.fold(0, u16::saturating_add)
}

#[derive(Debug, Default)]
struct Checked {
    strikes: u32,
    harms: u32,
    questions_of_death: u32,
}

fn check(game: &Game, command: &Command, rng: &mut Rng, checked: &mut Checked) {
    let (view, content) = (game.view(), &*game.content);
    let Some(effect) = forecast::own_effect(&view, command, content) else {
        return assert!(!game.allows(command), "{command:?} has no forecast");
    };
    let mut session = Session::silent(game.clone());
    let is_asked = matches!(session.act(Intent::Do(command.clone())), Outcome::Ask(_));
    if is_asked {
        session.act(Intent::Confirm);
    }
    let (events, after) = (session.events(), session.game());
    // More has then happened than the command itself.
    let has_time_passed = after.turn() > game.turn() || after.stage() != game.stage();
    if has_time_passed && after.ending().is_none() || events.iter().any(is_loss_of_turns) {
        return;
    }
    // Nobody can foresee what waits at the other end of the stairs.
    if matches!(command, Command::Stairs(_)) && after.stage() != game.stage() {
        return;
    }
    let has_died = matches!(after.ending(), Some(Ending::Died(_)));
    checked.questions_of_death += u32::from(has_died && is_asked);
    assert!(
        is_asked || !has_died || effect.is_a_sample(),
        "{command:?} killed unasked: {events:?}"
    );
    if !effect.is_exact() {
        return;
    }

    let answers = (0..8).map(|_| rng.percent(50)).collect();
    let mut truth = Imagined { state: game.state.clone(), content };
    let record = truth.rehearse(Attempt::OwnEffect(command), answers).unwrap();
    assert!(
        record.struck.iter().all(|pos| effect.struck.contains(pos)),
        "{command:?}: {:?}",
        record.events
    );
    if record.answers.is_empty() {
        assert!(effect.struck.iter().all(|pos| record.struck.contains(pos)), "{command:?}");
        assert_eq!(effect.path, record.path);
    }
    checked.strikes += u32::from(!record.struck.is_empty());

    // A blind hero is told of no harm but their own, and a death without a wound has no figure.
    let is_slain = |id| {
        record.wounds.iter().any(|it| it.victim == id)
            && harm_told(&record.events, id) < record.harm_to(id)
    };
    let is_unsupported =
        !after.state.hero().gait(content).bears(after.state.level.tiles[after.state.hero().pos]);
    for victim in view.monsters.iter().map(|it| it.id).chain([ActorId::HERO]) {
        let (harm, shown) = (harm_told(events, victim), effect.harm_to(victim));
        let may_be_less =
            is_slain(victim) || is_unsupported || after.state.hero().is(Status::Blind) || has_died;
        assert!(
            harm <= *shown.end() && (harm >= *shown.start() || may_be_less),
            "{command:?} did {harm}, not {shown:?}: {events:?}"
        );
        checked.harms += u32::from(harm > 0);
    }
}

fn is_loss_of_turns(event: &Event) -> bool {
    match *event {
        Event::Gained(Subject::Hero, status) => status.disables(),
        Event::Lost(Subject::Hero, status) => status == Status::Hasted,
        _ => false,
    }
}

fn check_random_play(content: &Arc<Content>, seed: u64, checked: &mut Checked) {
    let mut monkey = Monkey::new(seed);
    play(content, seed, 120, |_, _, _, game| {
        if game.ending().is_none() && game.view().monsters.iter().any(|it| it.in_sight) {
            let game = laid_bare(game, &mut monkey.rng);
            for _ in 0..3 {
                let command = monkey.command(&game);
                check(&game, &command, &mut monkey.rng, checked);
            }
        }
    });
}

#[test]
fn what_is_shown_is_what_is_struck_and_harm_is_within_its_range_and_nothing_kills_unasked() {
    let (mut usual, mut wild) = (Checked::default(), Checked::default());
    for seed in seeds(60) {
        check_random_play(&Content::built_in(), seed, &mut usual);
    }
    for seed in seeds(4) {
        let content = wild_content(2 * seed);
        (0..12).for_each(|run| check_random_play(&content, 100 * seed + run, &mut wild));
    }
    for checked in [usual, wild] {
        assert!(
            checked.strikes > 300 && checked.harms > 200 && checked.questions_of_death > 3,
            "{checked:?}"
        );
    }
}
