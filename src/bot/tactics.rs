//! How the skilled bot fights: whom to strike, when to throw, and waiting to land the first blow.

use super::fight_risk;
use super::positioning::{NEARBY, back_away, fall_back};
use super::situation::{CLOSE, Situation, effects};
use crate::content::{Class, Effect, Trait};
use crate::protocol::{Command, Demeanour, Event, MonsterView, Subject};

/// After this many turns without striking, the bot stops waiting for a foe to come to it.
const PATIENCE: u32 = 12;
/// After this many turns with no foe in sight, the next foe counts as a new encounter.
const LULL: u32 = 20;
/// After this many turns among foes without a kill, the bot gives up caution and plays recklessly.
const IMPASSE: u32 = 120;

/// What the bot remembers about the present fight, so that it can notice a stalemate.
#[derive(Default)]
pub struct Tactics {
    /// Turns with a foe in sight since the hero last struck.
    standoff: u32,
    /// Turns in a row with no foe in sight.
    quiet: u32,
    /// Turns among foes since the last kill, hit on a boss or change of floor.
    fruitless: u32,
    /// The hero's last blow went unanswered, so a slow foe is about to move.
    is_foe_due: bool,
}

impl Tactics {
    pub fn observe(&mut self, now: &Situation, events: &[Event]) {
        let blows = events.iter().filter_map(|event| match *event {
            Event::Hit { by, whom, .. } | Event::Missed { by, whom } => Some((by, whom)),
            _ => None,
        });
        let has_struck = blows.clone().any(|(by, _)| by == Subject::Hero);
        let was_struck = blows.clone().any(|(_, whom)| whom == Subject::Hero);
        self.is_foe_due = has_struck && !was_struck;
        self.quiet = if now.foes.is_empty() { self.quiet + 1 } else { 0 };
        let is_progress = |event: &Event| match *event {
            Event::Hit { whom: Subject::Monster { kind, .. }, .. } => {
                now.content.monsters[kind].is_boss()
            }
            _ => matches!(event, Event::Killed { .. } | Event::Arrived(..)),
        };
        self.fruitless = if events.iter().any(is_progress) {
            0
        } else {
            let stalks_a_boss = now.view.guard().is_some_and(|it| {
                it.demeanour != Demeanour::Asleep && it.pos.distance(now.here) <= 2 * CLOSE
            });
            self.fruitless + u32::from(self.quiet == 0 || stalks_a_boss)
        };
        if has_struck || self.quiet > LULL {
            self.standoff = 0;
        } else if self.quiet == 0 {
            self.standoff += 1;
        }
    }

    pub fn is_at_impasse(&self) -> bool {
        self.fruitless > IMPASSE
    }

    pub fn fight(&self, now: &Situation) -> Option<Command> {
        if now.foes.is_empty() {
            return None;
        }
        if self.standoff > PATIENCE {
            return strike(now);
        }
        let wait = || {
            let has_time = now.hunter_within(CLOSE).is_none();
            let is_awaited = now.foes.iter().any(|foe| now.is_coming(foe));
            if has_time && is_awaited { Some(Command::Wait) } else { None }
        };
        self.outpace(now)
            .or_else(|| fall_back(now))
            .or_else(|| strike(now))
            .or_else(|| spare_shield(now))
            .or_else(|| shoot(now))
            .or_else(|| clear_the_way(now))
            .or_else(wait)
    }

    /// Strikes and steps back, so that a slow foe spends all its moves catching up.
    fn outpace(&self, now: &Situation) -> Option<Command> {
        let is_slower = now.foes.iter().all(|foe| foe.speed < now.speed());
        if self.is_foe_due && is_slower && now.attackers(now.here) > 0 {
            back_away(now)
        } else {
            None
        }
    }
}

/// Strikes the foe in reach that has the most attack for its remaining health.
fn strike(now: &Situation) -> Option<Command> {
    let in_reach = now.foes.iter().filter_map(|foe| Some((foe, now.blow_at(foe.pos)?)));
    let urgency = |foe: &MonsterView| 100 * u32::from(foe.fighter.base) / u32::from(foe.hp.max(1));
    in_reach.max_by_key(|(foe, _)| urgency(foe)).map(|(_, dir)| Command::Strike(dir))
}

/// Attacks a boss while it is winding up or cannot act, unless another foe is beside the hero.
pub fn punish(now: &Situation) -> Option<Command> {
    let boss = now
        .boss()
        .filter(|it| matches!(it.demeanour, Demeanour::Disabled | Demeanour::WindingUp))?;
    let is_alone = now.foes.iter().all(|foe| foe.id == boss.id || !now.touches(foe.pos, now.here));
    if is_alone { go_for(now, boss) } else { None }
}

/// Attacks a foe by a blow or a throw or, failing both, steps towards it.
fn go_for(now: &Situation, foe: &MonsterView) -> Option<Command> {
    let close_in = || now.hurry(NEARBY, |_| true, |pos| now.touches(pos, foe.pos));
    now.blow_at(foe.pos).map(Command::Strike).or_else(|| throw_at(now, foe)).or_else(close_in)
}

/// While no foe is beside the hero, prevents reinforcements by interrupting a summoner or crushing
/// bones that would rise.
pub fn forestall(now: &Situation) -> Option<Command> {
    if now.attackers(now.here) > 0 {
        return None;
    }
    interrupt(now).or_else(|| tread_on_bones(now))
}

/// Attacks a foe that is winding up an ability which any hit would cancel.
fn interrupt(now: &Situation) -> Option<Command> {
    let chanter = now.foes.iter().find(|foe| {
        let chant = foe.winding_up.and_then(|index| now.kind(foe).abilities().nth(index.into()));
        chant.is_some_and(|ability| ability.fragile)
    })?;
    go_for(now, chanter)
}

fn tread_on_bones(now: &Situation) -> Option<Command> {
    let remains = &now.view.remains;
    if remains.is_empty() {
        return None;
    }
    now.hurry(
        NEARBY,
        |_| true,
        |pos| pos != now.here && remains.iter().any(|bones| bones.pos == pos),
    )
}

/// Uses a pause to finish off a helpless monster, before it can rejoin the others.
fn clear_the_way(now: &Situation) -> Option<Command> {
    let helpless = now.view.monsters.iter().filter(|it| it.demeanour == Demeanour::Disabled);
    let mut easy = helpless.filter(|it| fight_risk::is_easy(now, it));
    easy.find_map(|monster| now.blow_at(monster.pos)).map(Command::Strike)
}

/// Takes the shield off when the foes do no damage and can only rust it.
fn spare_shield(now: &Situation) -> Option<Command> {
    let only_corrodes = |foe: &&MonsterView| {
        let corrodes = |effect| matches!(effect, Effect::Enchant(Class::Shield, ..0));
        foe.fighter.base == 0 && effects(&now.kind(foe).on_hit).any(corrodes)
    };
    let (place, shield, kind) =
        now.known_items().find(|(_, item, _)| item.worn && item.class == Class::Shield)?;
    let is_proof = shield.rustproof || kind.traits.contains(&Trait::Rustproof);
    if is_proof || shield.cursed == Some(true) || !now.foes.iter().all(only_corrodes) {
        return None;
    }
    Some(Command::TakeOff(place))
}

/// Throws a missile at a foe that would be costly to fight hand to hand, or that keeps its
/// distance.
fn shoot(now: &Situation) -> Option<Command> {
    let deserves_it = |foe: &&&MonsterView| {
        let is_dear = 6.0 * fight_risk::price(now, foe) > now.view.hero.hp.into();
        let is_sly = !now.is_coming(foe) || !now.kind(foe).on_hit.is_empty();
        is_dear || is_sly
    };

    now.foes.iter().filter(deserves_it).find_map(|foe| throw_at(now, foe))
}

fn throw_at(now: &Situation, foe: &MonsterView) -> Option<Command> {
    if foe.fighter.is_parrying || now.view.chart.at(foe.pos).properties().stops_missiles {
        return None;
    }
    let missiles = now.known_items().filter(|(_, item, _)| item.class == Class::Missile);
    let aimed = missiles.filter_map(|(place, _, kind)| {
        Some((kind.power, Command::Throw(place, now.aim_at(foe.pos, kind)?)))
    });
    aimed.max_by_key(|&(power, _)| power).map(|(_, throw)| throw)
}
