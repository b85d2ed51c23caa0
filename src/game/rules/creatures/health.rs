//! Losing health and dying, for the hero and monsters alike.

use super::combat::provoke;
use super::{experience, status};
use crate::content::{Status, Trait};
use crate::game::effects::{self, Cast};
use crate::game::rules::floors::descent;
use crate::game::rules::losses::{self, Departure};
use crate::game::world::{Remains, Who};
use crate::game::{Turn, Wound};
use crate::protocol::{Cause, Ending, Event, HarmSource, Subject};

/// Damage that is about to be dealt to a creature, and who or what is responsible.
#[derive(Clone, Copy)]
pub struct Harm {
    pub amount: u16,
    pub by: Option<Who>,
    pub cause: Cause,
    pub manner: Manner,
}

/// The way in which damage is dealt, which decides how it is reported and what it leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// A weapon or missile. The event names the attacker.
    Blow,
    /// Fire. A monster that it kills leaves no bones to rise again.
    Fire,
    Other,
}

impl Harm {
    pub fn new(amount: u16, by: Option<Who>, cause: Cause) -> Self {
        Self { amount, by, cause, manner: Manner::Other }
    }
}

/// Deals damage to a creature, and kills it if that is enough. Every loss of health goes through
/// here.
pub fn hurt(turn: &mut Turn, victim: Who, harm: Harm) {
    let content = turn.content;
    if harm.amount == 0 || turn.state[victim].hp == 0 || turn.state.ending.is_some() {
        return;
    }
    if turn.state.is_invulnerable(victim, content) {
        return turn.tell(victim, Event::Resisted);
    }
    status::unmask(turn, victim);
    let damage = if turn.state[victim].has(Trait::Armoured, content) { 1 } else { harm.amount };
    let at = turn.state[victim].pos;
    let by = harm.by.map_or(Subject::Unseen, |who| turn.subject(who));
    let from = match (harm.by, harm.cause) {
        (Some(who), _) if who != Who::HERO && who != victim => Some(HarmSource::Creature(by)),
        (_, Cause::Fire) => Some(HarmSource::Fire),
        (_, Cause::Starvation) => Some(HarmSource::Hunger),
        _ => None,
    };
    note_wound(turn, victim, Harm { amount: damage, ..harm });
    turn.tell(victim, |whom| match harm.manner {
        Manner::Blow => Event::Hit { by, whom, at, damage },
        _ => Event::Hurt { whom, at, damage, from },
    });
    if turn.state[victim].hp <= damage {
        return kill(turn, victim, harm);
    }
    turn.state[victim].hp -= damage;
    status::lift(turn, victim, |status| matches!(status, Status::Frozen | Status::Feasting));
    provoke(turn, victim, harm.by);
    let is_fragile =
        turn.state[victim].pending(content).is_some_and(|(_, ability)| ability.fragile);
    if is_fragile && turn.state[victim].mind.windup.take().is_some() {
        turn.tell(victim, Event::Interrupted);
    }
    let on_hurt = turn.state[victim].trigger(content, |kind| &kind.on_hurt);
    let at = harm.by.map_or(at, |who| turn.state[who].pos);
    effects::run(turn, on_hurt, Cast { at, ..Cast::by(turn.state, victim) });
}

fn note_wound(turn: &mut Turn, victim: Who, harm: Harm) {
    if let Some(rehearsal) = &mut turn.rehearsal {
        let (victim, by) = (turn.state[victim].id, harm.by.map(|who| turn.state[who].id));
        rehearsal.wounds.push(Wound { victim, amount: harm.amount, by, cause: harm.cause });
    }
}

/// Kills a creature outright, whatever its health.
pub fn slay(turn: &mut Turn, victim: Who, by: Option<Who>, cause: Cause) {
    if turn.state.is_invulnerable(victim, turn.content) {
        return turn.tell(victim, Event::Resisted);
    }
    let harm = Harm::new(turn.state[victim].hp, by, cause);
    note_wound(turn, victim, harm);
    kill(turn, victim, harm);
}

fn kill(turn: &mut Turn, victim: Who, harm: Harm) {
    let (actor, content) = (&turn.state[victim], turn.content);
    if actor.hp == 0 {
        return;
    }
    let (Some(kind), pos, rank) = (actor.kind, actor.pos, actor.rank) else {
        turn.state[victim].hp = 0;
        return descent::end(turn, Ending::Died(harm.cause));
    };
    // A kill with no killer, as by a trap, earns experience only if the hero sees it.
    let is_heros_kill = match harm.by {
        Some(killer) => turn.state.is_on_heros_side(killer),
        None => turn.sees(pos),
    };
    let is_earned = is_heros_kill && !turn.state.is_on_heros_side(victim) && !actor.mind.risen;
    let exp =
        if is_earned { u32::from(content.monsters[kind].exp) * (1 + u32::from(rank)) } else { 0 };
    let on_death = actor.trigger(content, |kind| &kind.on_death);
    let revival = actor.traits(content).find_map(|each| match each {
        Trait::Revives(turns) if harm.manner != Manner::Fire => Some(turns),
        _ => None,
    });
    turn.tell(victim, |whom| Event::Killed { whom, exp });
    if let Some(left) = revival
        && turn.state.level.tiles.is_walkable(pos)
    {
        turn.tell(victim, Event::Collapsed);
        turn.state.level.remains.push(Remains { pos, kind, rank, left });
    }
    losses::remove_monster(turn, victim, Departure::Killed);
    experience::gain(turn, exp);
    if !is_heros_kill
        && let Some(killer) = harm.by
        && turn.state[killer].hp > 0
    {
        experience::promote(turn, killer);
    }
    effects::run(turn, on_death, Cast::by(turn.state, victim));
}
