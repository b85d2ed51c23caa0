//! What happens to a creature that falls into a gulf: water, a chasm or lava.

use crate::content::{Content, Effect};
use crate::floor::Terrain;
use crate::game::Turn;
use crate::game::rules::creatures::health::{self, Harm, Manner};
use crate::game::rules::creatures::movement;
use crate::game::rules::floors::spawning;
use crate::game::rules::losses::{self, Departure};
use crate::game::world::{Level, State, Who};
use crate::grid::{Dir, Pos};
use crate::mechanics::{BOSS_SHARE, share_of};
use crate::protocol::{Cause, Event, Motion};

/// A creature that falls into water comes ashore at least this many tiles away, if there is such a
/// shore.
const DRIFT: i32 = 5;

/// Has a creature fall in if it is over a gulf that it cannot cross, and says whether it did.
pub fn plunge(turn: &mut Turn, who: Who) -> bool {
    let (actor, tuning) = (&turn.state[who], &turn.content.tuning);
    let (pos, gulf) = (actor.pos, turn.state.level.tiles[actor.pos]);
    if !gulf.is_gulf() || actor.hp == 0 || actor.gait(turn.content).bears(gulf) {
        return false;
    }
    turn.tell(who, |subject| Event::Plunged(subject, gulf));
    turn.state[who].mind.windup = None;
    match gulf {
        Terrain::Water => wash_up(turn, who, pos),
        Terrain::Lava => {
            burn(turn, who, tuning.lava_harm, Cause::Lava);
            scramble_out(turn, who);
        }
        _ if who == Who::HERO => fall(turn),
        _ if turn.state[who].is_boss(turn.content) => {
            let amount = share_of(turn.state[who].max_hp, BOSS_SHARE);
            health::hurt(turn, who, Harm::new(amount, None, Cause::Mishap));
            scramble_out(turn, who);
        }
        _ => losses::remove_monster(turn, who, Departure::Fell),
    }
    true
}

pub fn jump(turn: &mut Turn, dir: Dir) {
    movement::put(turn, Who::HERO, turn.state.hero().pos + dir);
    turn.tell(Who::HERO, |subject| Event::Plunged(subject, Terrain::Chasm));
    fall(turn);
}

/// Hurts the hero for falling down a chasm, never fatally. With no floor below to land on, the hero
/// climbs back out.
fn fall(turn: &mut Turn) {
    let hero = turn.state.hero();
    let amount =
        share_of(hero.max_hp, turn.content.tuning.fall_harm).min(hero.hp.saturating_sub(1));
    health::hurt(turn, Who::HERO, Harm::new(amount, None, Cause::Mishap));
    if turn.state.has_way_down() {
        turn.falling = true;
    } else {
        scramble_out(turn, Who::HERO);
    }
}

pub fn burn(turn: &mut Turn, who: Who, percent: u8, cause: Cause) {
    let actor = &turn.state[who];
    let flames = Effect::Burn(share_of(actor.max_hp, percent));
    let amount = actor.harm_from(flames, turn.content);
    health::hurt(turn, who, Harm { manner: Manner::Fire, ..Harm::new(amount, None, cause) });
}

fn wash_up(turn: &mut Turn, who: Who, from: Pos) {
    let is_shore = |state: &State, _: &Content, pos: Pos| {
        pos.distance(from) >= DRIFT
            && pos.sides().iter().any(|&side| state.level.tiles.at(side) == Terrain::Water)
    };
    let spot =
        spawning::free_spot(turn, is_shore).or_else(|| spawning::free_spot(turn, |_, _, _| true));
    if let Some(pos) = spot {
        turn.state[who].mind.goal = None;
        land(turn, who, pos, Motion::Washed);
    }
}

fn scramble_out(turn: &mut Turn, who: Who) {
    let (state, from) = (&*turn.state, turn.state[who].pos);
    if state[who].hp == 0 || !state.level.tiles[from].is_gulf() {
        return;
    }
    let near = state.level.nearest_spot(from, Level::NEARBY, |pos| state.is_clear(pos));
    if let Some(pos) = near.or_else(|| spawning::free_spot(turn, |_, _, _| true)) {
        land(turn, who, pos, Motion::Scrambled);
    }
}

pub fn land(turn: &mut Turn, who: Who, pos: Pos, motion: Motion) {
    turn.tell(who, |subject| Event::Moved(subject, motion));
    movement::arrive(turn, who, pos, turn.state[who].facing);
}

/// Drops every creature that is over a gulf and can no longer stay there, as after losing its
/// flight or its bridge.
pub fn drop_the_unsupported(turn: &mut Turn) {
    for who in (0..turn.state.actors.len()).map(Who) {
        if !turn.is_over() {
            plunge(turn, who);
        }
    }
}
