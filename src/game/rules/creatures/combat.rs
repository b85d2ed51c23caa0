//! Melee: whom a blow reaches, whether it hits, and how hard.

use super::health::{Harm, Manner, hurt};
use super::status;
use crate::content::{Class, Clause, Content, Side, Status, Trait};
use crate::game::Turn;
use crate::game::effects::{self, Cast};
use crate::game::rules::ground::terrain;
use crate::game::world::{Item, Mood, State, Who};
use crate::grid::{Dir, Pos};
use crate::mechanics::{Fighter, struck};
use crate::protocol::{Change, Event, Notice, Subject};

/// A creature's attack and defence as they stand, with its gear, traits and statuses.
pub fn fighter(state: &State, content: &Content, who: Who) -> Fighter {
    let (actor, tuning) = (&state[who], &content.tuning);
    let power =
        |class| actor.worn(class, content).map_or(0, |slot| actor.pack[slot].power(content));
    let (base, defence) = match actor.species(content) {
        Some(kind) => (tuning.ranked(kind.attack, actor.rank), kind.defence),
        None => (
            tuning.levels[tuning.level(state.exp) - 1].attack,
            power(Class::Shield).clamp(0, 99) as u8,
        ),
    };
    let helpless = actor.is_disabled() || actor.is_dormant();
    let mut fighter = Fighter {
        base,
        weapon: power(Class::Weapon),
        strength: actor.strength,
        defence,
        helpless,
        is_sure: !state.rules.luck,
        ..Fighter::default()
    };
    actor.traits(content).for_each(|each| match each {
        Trait::Backstab => fighter.backstabs = true,
        Trait::Armoured => fighter.armoured = true,
        Trait::Marksman => fighter.is_marksman = true,
        Trait::Parries => fighter.is_parrying = !helpless && actor.mind.swung == 0,
        _ => {}
    });
    fighter
}

/// Rolls the damage of a blow that has hit.
pub fn roll(turn: &mut Turn, attacker: Fighter, victim: Who) -> u16 {
    let luck = turn.luck_of_a_blow(victim);
    attacker.damage(&fighter(turn.state, turn.content, victim), luck, &turn.content.tuning)
}

/// The creatures that a melee attack in a direction would strike.
pub fn in_reach(state: &State, content: &Content, who: Who, dir: Dir) -> Vec<Who> {
    let (from, tiles) = (state[who].pos, &state.level.tiles);
    let victim = |dir: Dir, may_reach: bool| {
        let is_long = || may_reach && state[who].has(Trait::Reach, content);
        state.occupant(struck(tiles, from, dir, is_long, |pos| state.occupant(pos).is_some())?)
    };
    let mut victims: Vec<Who> = victim(dir, true).into_iter().collect();
    if state[who].has(Trait::Arc, content) {
        victims.extend([-1, 1].into_iter().filter_map(|side| victim(dir.turned(side), false)));
    }
    victims
}

/// Makes a melee attack in a direction. With nobody there, a digging weapon digs.
pub fn swing(turn: &mut Turn, who: Who, dir: Dir) {
    let (from, victims) = (turn.state[who].pos, in_reach(turn.state, turn.content, who, dir));
    if victims.is_empty() && !dig_with_gear(turn, who, from + dir) && who == Who::HERO {
        turn.notice(Notice::Whiffed);
    }
    for victim in victims {
        blow(turn, who, victim, dir);
    }
}

fn dig_with_gear(turn: &mut Turn, who: Who, wall: Pos) -> bool {
    let (actor, content) = (&turn.state[who], turn.content);
    let digs = |item: &Item| item.worn && item.has(Trait::Digs, content);
    let tool = actor.pack.iter().position(digs);
    let is_able =
        actor.has(Trait::Digs, content) && tool.is_none_or(|slot| actor.pack[slot].charges > 0);
    let dug = is_able && terrain::dig(turn, actor.pos, &[wall]);
    if dug && let Some(slot) = tool {
        turn.state[who].pack[slot].charges -= 1;
        if turn.state[who].pack[slot].charges == 0 {
            turn.tell_change(who, &turn.state[who].pack[slot].clone(), Change::Blunted);
        }
    }
    dug
}

fn blow(turn: &mut Turn, who: Who, victim: Who, dir: Dir) {
    let content = turn.content;
    if turn.state[who].hp == 0 || turn.state[victim].hp == 0 {
        return;
    }
    if turn.state[victim].disguise().is_some() {
        // The hero meant to step on an item, and has only found out what it is.
        return status::wake(turn, victim);
    }
    if victim == Who::HERO && !turn.state[who].may_strike_unannounced() {
        return;
    }
    status::lift(turn, who, |status| status == Status::Veiled);
    turn.state[who].mind.swung = 2;
    turn.note_struck(&[turn.state[victim].pos]);
    if !turn.connects(victim) {
        return miss(turn, Some(who), victim);
    }
    let (cause, at) = (turn.state[who].as_cause(), turn.state[victim].pos);
    let amount = roll(turn, fighter(turn.state, content, who), victim);
    if amount == 0 && !turn.state[who].trigger(content, |kind| &kind.on_hit).is_empty() {
        let by = turn.subject(who);
        turn.tell(victim, |whom| Event::Touched { by, whom });
    }
    hurt(turn, victim, Harm { amount, by: Some(who), cause, manner: Manner::Blow });
    thorns(turn, victim, who, amount);

    let attacker = &turn.state[who];
    let triggers: Vec<&[Clause]> =
        match attacker.worn(Class::Weapon, content).map(|slot| &attacker.pack[slot]) {
            Some(weapon) => [&weapon.kind]
                .into_iter()
                .chain(&weapon.runes)
                .map(|&id| &content.items[id].on_hit[..])
                .collect(),
            None => vec![attacker.trigger(content, |kind| &kind.on_hit)],
        };
    for on_hit in triggers {
        if turn.state[who].hp > 0 && turn.state.occupant(at) == Some(victim) {
            effects::run(turn, on_hit, Cast { at, dir, ..Cast::by(turn.state, who) });
        }
    }
}

fn thorns(turn: &mut Turn, wearer: Who, attacker: Who, dealt: u16) {
    let share = turn.state[wearer].traits(turn.content).find_map(|each| match each {
        Trait::Thorns(percent) => Some(percent),
        _ => None,
    });
    if let Some(percent) = share {
        let amount = (u32::from(dealt) * u32::from(percent)).div_ceil(100) as u16;
        hurt(turn, attacker, Harm::new(amount, Some(wearer), turn.state[wearer].as_cause()));
    }
}

pub fn miss(turn: &mut Turn, by: Option<Who>, victim: Who) {
    let attacker = by.map_or(Subject::Unseen, |who| turn.subject(who));
    turn.tell(victim, |whom| Event::Missed { by: attacker, whom });
    provoke(turn, victim, by);
}

/// Wakes a creature and sends it after whoever disturbed it.
pub fn provoke(turn: &mut Turn, victim: Who, by: Option<Who>) {
    status::wake(turn, victim);
    let Some(attacker) = by.map(|who| &turn.state[who]).filter(|it| it.side == Side::Hero) else {
        return;
    };
    let (attacker, actor) = (attacker.pos, &mut turn.state[victim]);
    if actor.side == Side::Neutral && !actor.has(Trait::Invulnerable, turn.content) {
        actor.side = Side::Dungeon;
    }
    if actor.side != Side::Hero && actor.mind.mood == Mood::Wandering {
        actor.mind.hunt(attacker);
    }
}
