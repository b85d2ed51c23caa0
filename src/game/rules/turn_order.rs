//! Turn order, and all that happens once a turn. Time passes in half turns: a fast action takes
//! one, a normal one two and a slow one four.

use super::creatures::{hunger, remains, status};
use super::floors::{descent, spawning};
use super::ground::{fire, gulfs, terrain, way_on};
use super::items::{identify, shop};
use super::{living, sight};
use crate::game::effects::{self, Cast};
use crate::game::world::Who;
use crate::game::{Turn, ai};
use crate::protocol::{Arrival, Cause, Event, Goal, LivingState};

/// A hero who is asleep or frozen gets control back after this many lost moves at most, so that no
/// mod can hang the game.
const LONGEST_HELPLESS: usize = 300;
/// How many tremors warn a lingering hero before the floor gives way.
const TREMORS: u32 = 3;

/// Lets the monsters and the floor act until it is the hero's move again.
pub fn pass(turn: &mut Turn) {
    for _ in 0..LONGEST_HELPLESS {
        for _ in 0..turn.state.hero().speed(turn.content).ticks() {
            tick(turn);
        }
        if turn.is_over() || turn.is_spent() || !turn.state.hero().is_disabled() {
            break;
        }
        sight::note_what_is_seen(turn);
    }
    // A guard may have died while the hero stood on the prize.
    descent::take_prize(turn);
    if !turn.is_over() {
        way_on::review(turn);
    }
    shop::keep_goods(turn);
    if turn.falling && turn.state.ending.is_none() {
        descent::go_on(turn, Arrival::Fell);
    }
}

fn tick(turn: &mut Turn) {
    // Monsters that arrive during the tick wait for the next.
    for who in (1..turn.state.actors.len()).map(Who) {
        if turn.is_over() || turn.state[who].hp == 0 {
            continue;
        }
        let wait = turn.state[who].mind.wait.saturating_sub(1);
        turn.state[who].mind.wait =
            if wait > 0 { wait } else { turn.state[who].speed(turn.content).ticks() };
        if wait == 0 {
            turn.refuel();
            ai::act(turn, who);
        }
    }
    turn.state.mid_turn ^= true;
    if !turn.state.mid_turn {
        turn.state.turn += 1;
        if !turn.is_over() {
            turn.refuel();
            upkeep(turn);
        }
    }
}

fn upkeep(turn: &mut Turn) {
    for actor in &mut turn.state.actors {
        actor.mind.cooldowns = actor.mind.cooldowns.map(|left| left.saturating_sub(1));
        actor.mind.swung = actor.mind.swung.saturating_sub(1);
    }
    status::wear_off(turn);
    terrain::crumble(turn);
    living::tick(turn);
    fire::spread(turn);
    gulfs::drop_the_unsupported(turn);
    remains::raise(turn);
    shop::tick(turn);
    if turn.state.rules.hunger {
        hunger::tick(turn);
    }
    worn_effects(turn);
    if turn.state.rules.time_pressure {
        press_for_time(turn);
    }
}

fn press_for_time(turn: &mut Turn) {
    let stay = turn.state.turn - turn.state.level.arrived;
    if stay.is_multiple_of(turn.content.tuning.spawn_every.into()) {
        spawning::newcomer(turn);
    }
    if !matches!(turn.state.level.living.activity, LivingState::Hunted { .. }) {
        tremors(turn, stay);
    }
}

fn worn_effects(turn: &mut Turn) {
    let content = turn.content;
    let mut slot = 0;
    while let Some(item) = turn.state.hero().pack.get(slot) {
        if item.worn && !content.items[item.kind].each_turn.is_empty() {
            let cast = Cast { cause: Cause::Item(item.kind), ..Cast::by(turn.state, Who::HERO) };
            let item = item.clone();
            let before = turn.events.len();
            if effects::run_and_watch(turn, &content.items[item.kind].each_turn, cast) {
                turn.events.insert(before, Event::GearActed(turn.seen(&item)));
                identify::learn(turn, &item);
            }
        }
        slot += 1;
    }
}

/// Shakes the floor under a hero who has stayed `stay` turns. After three warnings it gives way or,
/// with no floor below, brings monsters.
fn tremors(turn: &mut Turn, stay: u32) {
    let (first, gap) = turn.content.tuning.tremors;
    let Some(since) =
        stay.checked_sub(first.into()).filter(|since| since.is_multiple_of(gap.into()))
    else {
        return;
    };
    let count = since / u32::from(gap) + 1;
    if count > TREMORS && turn.state.level.goal == Goal::StairsDown {
        turn.falling = true;
        return;
    }
    turn.emit(Event::Tremor(count.min(TREMORS + 1) as u8));
    if count > TREMORS {
        let hero = turn.state.hero().pos;
        spawning::summon(turn, hero, 2, None, None);
    }
}
