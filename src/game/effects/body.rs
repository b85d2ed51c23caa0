//! Effects on a creature's health, strength and species.

use super::Cast;
use crate::content::{Effect, MonsterId, Status, Trait};
use crate::game::Turn;
use crate::game::rules::creatures::health::{self, Harm, Manner};
use crate::game::rules::creatures::{combat, hunger, movement, status};
use crate::game::rules::floors::spawning;
use crate::game::world::{Actor, Level, Mood, Who};
use crate::grid::Dir;
use crate::protocol::Event;

const MOST_STRENGTH: u8 = 99;

pub(super) fn harm(turn: &mut Turn, who: Who, amount: u16, cast: Cast) {
    health::hurt(turn, who, Harm::new(amount, cast.user, cast.cause));
}

/// Deals a creature the damage that an effect does to one with its traits.
pub(super) fn suffer(turn: &mut Turn, who: Who, effect: Effect, cast: Cast) {
    let amount = turn.state[who].harm_from(effect, turn.content);
    let manner = if matches!(effect, Effect::Burn(_)) { Manner::Fire } else { Manner::Other };
    health::hurt(turn, who, Harm { manner, ..Harm::new(amount, cast.user, cast.cause) });
}

pub(super) fn strike(turn: &mut Turn, who: Who, percent: u16, cast: Cast) {
    let Some(user) = cast.user else { return };
    let full = combat::roll(turn, combat::fighter(turn.state, turn.content, user), who);
    let amount = (u32::from(full) * u32::from(percent)).div_ceil(100).min(9999) as u16;
    health::hurt(
        turn,
        who,
        Harm { manner: Manner::Blow, ..Harm::new(amount, cast.user, cast.cause) },
    );
}

pub(super) fn heal(turn: &mut Turn, who: Who, amount: u16, cast: Cast) {
    if turn.state[who].has(Trait::Undead, turn.content) {
        return suffer(turn, who, Effect::Heal(amount), cast);
    }
    // Armour limits healing to 1 as it does damage, or a healer could make the monster unbeatable.
    let amount = if turn.state[who].has(Trait::Armoured, turn.content) { 1 } else { amount };
    let actor = &mut turn.state[who];
    let healed = amount.min(actor.max_hp - actor.hp);
    actor.hp += healed;
    if healed > 0 {
        turn.tell(who, |subject| Event::Healed(subject, healed));
    } else if cast.user == Some(Who::HERO) {
        actor.toughen(1);
        turn.tell(who, Event::Toughened);
    }
}

pub(super) fn feed(turn: &mut Turn, who: Who, points: u8) {
    match who {
        Who::HERO => hunger::feed(turn, points),
        _ => status::inflict(turn, who, Status::Feasting, turn.content.tuning.feast_turns),
    }
}

pub(super) fn change_strength(turn: &mut Turn, who: Who, change: i8) {
    let actor = &mut turn.state[who];
    let before = actor.strength;
    actor.strength = before.saturating_add_signed(change).clamp(1, MOST_STRENGTH.max(before));
    actor.max_strength = actor.max_strength.max(actor.strength);
    let change = actor.strength.wrapping_sub(before) as i8;
    if change != 0 {
        turn.tell(who, |subject| Event::StrengthChanged(subject, change));
    }
}

pub(super) fn restore(turn: &mut Turn, who: Who, cast: Cast) {
    let actor = &turn.state[who];
    if actor.has(Trait::Fungus, turn.content) && !actor.is_boss(turn.content) {
        return health::slay(turn, who, cast.user, cast.cause);
    }
    change_strength(turn, who, (actor.max_strength - actor.strength).min(MOST_STRENGTH) as i8);
}

/// Kills a creature outright. A boss only takes damage, unless it used the effect on itself.
pub(super) fn perish(turn: &mut Turn, who: Who, cast: Cast) {
    if turn.state[who].is_boss(turn.content) && cast.user != Some(who) {
        suffer(turn, who, Effect::Perish, cast);
    } else {
        health::slay(turn, who, cast.user, cast.cause);
    }
}

/// Wakes a monster and draws it to the noise.
pub(super) fn alert(turn: &mut Turn, who: Who, cast: Cast) {
    let is_rivals_noise = cast.user.is_some_and(|user| !turn.state.is_on_heros_side(user));
    if who == Who::HERO || is_rivals_noise && turn.state[who].disguise().is_some() {
        return;
    }
    status::lift(turn, who, |status| status == Status::Asleep);
    status::wake(turn, who);
    let mind = &mut turn.state[who].mind;
    if mind.mood == Mood::Wandering {
        mind.hunt(cast.from);
    }
}

/// Divides a monster into two that share its health, so that splitting cannot go on for ever.
pub(super) fn split(turn: &mut Turn, who: Who) {
    let (state, actor) = (&*turn.state, &turn.state[who]);
    let beside = Dir::ALL.into_iter().filter(|&dir| state.level.tiles.can_step(actor.pos, dir));
    let spot = beside.map(|dir| actor.pos + dir).find(|&pos| state.is_vacant(pos));
    let (Some(kind), Some(pos), 2..) = (actor.kind, spot, actor.hp) else { return };
    if actor.has(Trait::Unchanging, turn.content) {
        return turn.tell(who, Event::Resisted);
    }
    let hp = actor.hp / 2;
    let twin = Actor { hp, max_hp: hp, ..Actor::monster(kind, actor.rank, pos, turn.content) };
    let dir = actor.pos.toward(pos).unwrap_or(actor.facing);
    if let Some(twin) = spawning::add_monster(turn.state, twin) {
        turn.state[who].hp -= hp;
        turn.tell(who, Event::Divided);
        movement::settle(turn, twin, dir);
    }
}

/// Turns a monster into a given kind, keeping its health. A boss can only become another boss, and
/// an ordinary monster cannot become one.
pub(super) fn transform(turn: &mut Turn, who: Who, kind: MonsterId) {
    let (actor, content) = (&turn.state[who], turn.content);
    let is_in_wall = turn.state.level.tiles[actor.pos].properties().solid;
    if who != Who::HERO
        && !is_in_wall
        && (actor.is_boss(content) || !actor.has(Trait::Unchanging, content))
        && actor.is_boss(content) == content.monsters[kind].is_boss()
    {
        let actor = &mut turn.state[who];
        actor.kind = Some(kind);
        actor.mind.cooldowns = Default::default();
        actor.mind.windup = None;
    }
}

/// Replaces a monster with a fresh one of a random kind, which keeps what it carried.
pub(super) fn morph(turn: &mut Turn, who: Who) {
    if turn.state[who].has(Trait::Unchanging, turn.content) {
        return turn.tell(who, Event::Resisted);
    }
    let (state, old) = (&*turn.state, turn.state[who].clone());
    // The old monster may be inside a wall, where the new kind cannot be, so it may have to move.
    let is_free = |pos| pos == old.pos || state.is_vacant(pos);
    let spot = if state.level.tiles[old.pos].is_gulf() {
        Some(old.pos)
    } else {
        state.level.nearest_spot(old.pos, Level::NEARBY, is_free)
    };
    // The kind is drawn even if nothing comes of it, as recorded games expect of the dice.
    let kind = spawning::roaming_kind(turn, old.kind);
    if who == Who::HERO {
        return;
    }
    let (Some(pos), Some(kind)) = (spot, kind) else { return };
    let before = turn.subject(who);
    let mut new = Actor {
        id: old.id,
        gold: old.gold,
        pack: old.pack,
        ..Actor::monster(kind, old.rank, pos, turn.content)
    };
    new.mind.acquaintance = old.mind.acquaintance;
    new.mind.guards = old.mind.guards;
    turn.state[who] = new;
    turn.tell(who, |after| Event::Morphed(before, after));
}
