//! Things in flight: anything that the hero throws, and what monsters shoot.

use super::{falling, identify, pots};
use crate::content::{Class, Status, Trait};
use crate::game::Turn;
use crate::game::effects::{self, Cast};
use crate::game::rules::creatures::health::{self, Harm, Manner};
use crate::game::rules::creatures::{combat, status};
use crate::game::rules::ground::traps;
use crate::game::rules::{action, losses};
use crate::game::world::{Item, Who};
use crate::grid::Pos;
use crate::protocol::{Aim, Cause, Event, ItemRef, Loss, Missile, Notice};

pub fn throw(turn: &mut Turn, place: ItemRef, aim: Aim) {
    let is_gold =
        turn.state.item(place).is_some_and(|item| item.class(turn.content) == Class::Gold);
    let Some(item) = turn.state.take(place, if is_gold { u16::MAX } else { 1 }) else { return };
    turn.emit(Event::Threw(turn.seen(&item)));
    turn.thrown.extend(item.with_contents().map(|it| it.serial));
    if item.class(turn.content) == Class::Missile {
        turn.state.quiver = Some(item.kind);
    }
    status::lift(turn, Who::HERO, |status| status == Status::Veiled);
    let cast = Cast { cause: Cause::Item(item.kind), ..Cast::by(turn.state, Who::HERO) };
    match aim {
        Aim::Along(dir) => {
            let dir = action::face(turn, Who::HERO, dir);
            launch(turn, item, Cast { dir, ..cast });
        }
        Aim::At(pos) => {
            let meant = cast.from.toward(pos).unwrap_or(cast.dir);
            match action::face(turn, Who::HERO, meant) {
                dir if dir == meant => lob(turn, item, pos, Cast { dir, ..cast }),
                dir => launch(turn, item, Cast { dir, ..cast }),
            }
        }
    }
}

/// Sends an item along a line from the cast's source.
pub fn launch(turn: &mut Turn, item: Item, cast: Cast) {
    let content = turn.content;
    let pierces = cast.user.is_some_and(|who| turn.state[who].has(Trait::Piercing, content));
    let mut path: Vec<Pos> =
        turn.state.level.tiles.flight(cast.from, cast.dir, content.tuning.throw_range).collect();
    if !pierces && let Some(first) = path.iter().position(|&pos| turn.state.occupant(pos).is_some())
    {
        path.truncate(first + 1);
    }
    turn.tell_flight(Missile::Item(item.class(content)), &path);
    let victims: Vec<Who> = path.iter().filter_map(|&pos| turn.state.occupant(pos)).collect();
    if pierces
        && let Some(thrower) = cast.user
        && victims.iter().any(|&it| Some(&turn.state[it].pos) != path.last())
    {
        identify::ring_acts(turn, thrower, |it| it == Trait::Piercing);
    }
    land(turn, item, &victims, path.last().copied().unwrap_or(cast.from), cast);
}

fn lob(turn: &mut Turn, item: Item, at: Pos, cast: Cast) {
    let arc: Vec<Pos> = std::iter::successors(Some(cast.from), |&pos| Some(pos + pos.toward(at)?))
        .skip(1)
        .collect();
    turn.tell_flight(Missile::Item(item.class(turn.content)), &arc);
    let victim = turn.state.occupant(at);
    land(turn, item, victim.as_slice(), at, cast);
}

fn strike(turn: &mut Turn, item: &Item, victim: Who, cast: Cast) -> bool {
    let (content, kind) = (turn.content, &turn.content.items[item.kind]);
    if turn.state[victim].hp == 0 {
        return false;
    }
    turn.note_struck(&[turn.state[victim].pos]);
    status::unmask(turn, victim);
    if combat::fighter(turn.state, content, victim).is_parrying {
        turn.tell(victim, Event::Parried);
        return false;
    }
    // Something that is thrown for its effect only has to land close.
    let is_weapon = kind.on_use.is_empty() && kind.class != Class::Pot;
    if is_weapon && !turn.connects(victim) {
        combat::miss(turn, cast.user, victim);
        return false;
    }
    let at = turn.state[victim].pos;
    if is_weapon || kind.on_throw().is_empty() {
        let amount = match cast.user {
            Some(who) if matches!(kind.class, Class::Missile | Class::Weapon) => {
                let thrower = combat::fighter(turn.state, content, who)
                    .throwing(item.power(content), &content.tuning);
                combat::roll(turn, thrower, victim)
            }
            _ => item.power(content).max(1) as u16,
        };
        health::hurt(
            turn,
            victim,
            Harm { amount, by: cast.user, cause: cast.cause, manner: Manner::Blow },
        );
    }
    if !matches!(kind.class, Class::Scroll | Class::Pot) {
        take_effect(turn, item, at, cast);
        combat::provoke(turn, victim, cast.user);
    }
    true
}

/// Strikes those in a missile's way, and settles it at the end of its flight. A scroll takes effect
/// and a pot breaks. Ammunition, food and wands are used up by a hit, and anything else drops.
fn land(turn: &mut Turn, item: Item, victims: &[Who], at: Pos, cast: Cast) {
    // This is asked before the hit, whose effect may move the hero into sight of the place.
    let is_seen = turn.sees(at);
    let mut has_hit = false;
    for &victim in victims {
        has_hit |= strike(turn, &item, victim, cast);
    }
    let class = item.class(turn.content);
    if has_hit && matches!(class, Class::Missile | Class::Herb | Class::Food | Class::Wand) {
        if !is_seen {
            losses::lose_item(turn, at, &item, Loss::HitUnseen);
        }
        return;
    }
    if turn.state.occupant(at).is_none() {
        traps::spring(turn, at, cast.dir);
    }
    if class == Class::Pot {
        pots::smash(turn, item.clone(), at);
        take_effect(turn, &item, at, cast);
    } else if class != Class::Scroll {
        falling::let_fall(turn, at, item);
    } else if !take_effect(turn, &item, at, cast) && turn.sees(at) {
        turn.notice(Notice::Nothing);
    }
}

/// Runs a thrown item's effects, and says whether the hero saw anything happen. If so, the item is
/// identified.
fn take_effect(turn: &mut Turn, item: &Item, at: Pos, cast: Cast) -> bool {
    let clauses = turn.content.items[item.kind].on_throw();
    let worked = effects::run_and_watch(turn, clauses, Cast { from: at, at, landed: true, ..cast });
    if worked {
        identify::learn(turn, item);
    }
    worked
}
