//! The worst that the next turn could do, by the odds that look shows.

use super::{Body, Command, Demeanour, Hunger, MonsterView, Subject, View, share_of};
use crate::content::{Area, Clause, Content, Cue, Effect, Ground, Status, Trait};
use crate::floor::Terrain;
use crate::grid::{Dir, Pos};

/// What could kill the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Monster(Subject),
    /// An announced attack, from something out of sight.
    Marked,
    /// A tile that is about to fill.
    Rock,
    Starvation,
    HiddenTrap,
}

/// One move of the hero's, and all that may answer it.
struct Exchange<'a> {
    view: &'a View<'a>,
    content: &'a Content,
    /// Where the hero ends up.
    stand: Pos,
    is_blow: bool,
}

impl View<'_> {
    /// What could kill the hero before the next move, after a step, a blow or a wait.
    pub fn mortal_danger(&self, command: &Command, content: &Content) -> Option<Danger> {
        let here = self.hero.pos;
        let stand = match *command {
            Command::Stairs(_) => return None,
            Command::Step(dir) => here + dir,
            _ => here,
        };
        let is_blow = matches!(command, Command::Strike(_));
        let exchange = Exchange { view: self, content, stand, is_blow };
        let in_sight = self.monsters.iter().filter(|monster| monster.in_sight);
        if self.marked.contains(&stand) && in_sight.clone().all(|it| it.winding_up.is_none()) {
            return Some(Danger::Marked);
        }
        let starvation = match self.hero.hunger {
            Hunger::Starving => u32::from(content.tuning.starvation_damage) * exchange.turns(),
            _ => 0,
        };
        let (mut total, mut worst) = (starvation, (starvation, Danger::Starvation));
        if self.fires.iter().any(|fire| fire.distance(stand) <= 1) {
            total += u32::from(share_of(self.hero.max_hp, content.tuning.fire_harm));
            worst.1 = Danger::Marked;
        }
        if self.living.fills_in(stand).is_some_and(|left| u32::from(left) <= exchange.turns()) {
            let harm = share_of(self.hero.max_hp, content.tuning.crush_harm).into();
            (total, worst) = (total + harm, (harm, Danger::Rock));
        }
        for monster in in_sight {
            let harm = exchange.worst_of(monster, command);
            total += harm;
            if harm > worst.0 {
                worst = (harm, Danger::Monster(monster.subject()));
            }
        }
        if total >= self.hero.hp.into() {
            return Some(worst.1);
        }
        let has_traps = || {
            content.traps.iter().any(|(_, trap)| {
                total + exchange.harm(&trap.on_spring, None) >= self.hero.hp.into()
            })
        };
        (stand != here && self.hero.is_in_peril() && has_traps()).then_some(Danger::HiddenTrap)
    }
}

impl Exchange<'_> {
    fn ticks(&self) -> u32 {
        self.view.hero.body().speed().ticks().into()
    }

    fn turns(&self) -> u32 {
        self.ticks().div_ceil(2)
    }

    /// What being moved so far could cost.
    fn lava_within(&self, reach: i32) -> u32 {
        let mut lines =
            Dir::ALL.into_iter().flat_map(|dir| self.stand.ray(dir).take(reach as usize));
        let has_lava = lines.any(|pos| self.view.chart.at(pos) == Terrain::Lava);
        if has_lava {
            share_of(self.view.hero.max_hp, self.content.tuning.lava_harm).into()
        } else {
            0
        }
    }

    fn heaviest(&self, monster: &MonsterView, weapon: i16) -> u32 {
        let fighter = monster.fighter.with_weapon(weapon);
        fighter.damage_range(&self.view.hero.fighter, &self.content.tuning).1.into()
    }

    fn harm(&self, clauses: &[Clause], by: Option<&MonsterView>) -> u32 {
        let (hero, content) = (&self.view.hero, self.content);
        let blow = |weapon| by.map_or(0, |monster| self.heaviest(monster, weapon));
        let fixed = |effect: Effect| match effect {
            Effect::Push(far) => self.lava_within(far.into()).max(content.tuning.collision.into()),
            Effect::Lay(Ground::Lava) => share_of(hero.max_hp, content.tuning.lava_harm).into(),
            Effect::Pull | Effect::Swap => {
                self.lava_within(by.map_or(0, |it| it.pos.distance(self.stand)))
            }
            _ => u32::from(effect.harm((hero.hp, hero.max_hp), &|it| self.view.wears(it, content))),
        };
        let harm = |(area, effect)| match effect {
            Effect::Shoot(id) => {
                let missile = &content.items[id];
                let effects = Clause::flatten(missile.on_throw()).map(|(_, effect)| fixed(effect));
                let shot = by.map_or(0, |it| {
                    it.fighter
                        .throwing(missile.power.into(), &content.tuning)
                        .damage_range(&hero.fighter, &content.tuning)
                        .1
                });
                u32::from(shot).max(missile.power.into()) + effects.sum::<u32>()
            }
            _ if matches!(area, Area::User | Area::Allies) => 0,
            Effect::Strike(percent) => (blow(0) * u32::from(percent)).div_ceil(100),
            _ => fixed(effect),
        };
        Clause::flatten(clauses).map(harm).sum()
    }

    fn is_struck(&self, monster: &MonsterView, command: &Command) -> bool {
        let blow = self.view.blow(self.stand, monster.pos, self.content).filter(|_| self.is_blow);
        blow.is_some_and(|dir| {
            *command == Command::Strike(dir) || self.view.wears(Trait::Arc, self.content)
        })
    }

    fn worst_of(&self, monster: &MonsterView, command: &Command) -> u32 {
        let body = monster.body(self.content);
        let is_struck = self.is_struck(monster, command);
        let backlash = if is_struck { self.backlash(monster, body) } else { 0 };
        let holds = |&(status, left): &(Status, u8)| {
            status.disables()
                && u32::from(left) >= self.turns()
                && (!is_struck || status == Status::Asleep)
        };
        let is_dozing = monster.demeanour == Demeanour::Asleep;
        let is_at_peace = !monster.is_hostile() || is_dozing && body.has(Trait::DeepSleeper);
        if monster.statuses.iter().any(holds) || is_at_peace && !is_struck {
            return backlash;
        }
        let on_wake = body.unsealed().filter(|_| is_dozing).map_or(&[][..], |kind| &kind.on_wake);
        let hastens = |(_, effect)| matches!(effect, Effect::Inflict(Status::Hasted, _));
        let roused = Body { statuses: &[(Status::Hasted, 1)], ..body };
        let speed =
            if Clause::flatten(on_wake).any(hastens) { roused.speed() } else { monster.speed };
        backlash
            + self.harm(on_wake, Some(monster))
            + self.actions(monster, body, self.ticks().div_ceil(speed.ticks().into()))
    }

    /// What striking it could cost by itself.
    fn backlash(&self, monster: &MonsterView, body: Body) -> u32 {
        let dealt = self.view.hero.fighter.damage_range(&monster.fighter, &self.content.tuning).1;
        let thorns = body.traits().map(|each| match each {
            Trait::Thorns(percent) => (u32::from(dealt) * u32::from(percent)).div_ceil(100),
            _ => 0,
        });
        let triggers = body.unsealed().map_or(0, |kind| {
            self.harm(&kind.on_hurt, Some(monster)).max(self.harm(&kind.on_death, Some(monster)))
        });
        thorns.sum::<u32>() + triggers
    }

    fn actions(&self, monster: &MonsterView, body: Body, count: u32) -> u32 {
        let abilities = body.abilities();
        let on_hit = body.unsealed().map_or(0, |kind| self.harm(&kind.on_hit, Some(monster)));
        let reach = if body.has(Trait::Reach) { 2 } else { 1 };
        let mut blows = if body.has(Trait::OneBlow) { self.turns() } else { count };
        let (mut gap, mut total) = (monster.pos.distance(self.stand), 0);
        for action in 0..count {
            if let (0, Some(index)) = (action, monster.winding_up) {
                let lands = abilities
                    .clone()
                    .nth(index.into())
                    .filter(|_| self.view.marked.contains(&self.stand));
                total += lands.map_or(0, |ability| self.harm(&ability.does, Some(monster)));
                continue;
            }
            let is_lined = action > 0 || monster.pos.line_to(self.stand).is_some();
            let is_cued = |cue: Cue| {
                cue.range().is_none_or(|most| gap <= most.into())
                    && (is_lined || !matches!(cue, Cue::Lined(..)))
            };
            let sudden = abilities.clone().filter(|it| it.windup == 0 && is_cued(it.when));
            let mut worst = sudden.map(|it| self.harm(&it.does, Some(monster))).max().unwrap_or(0);
            if gap <= reach && blows > 0 {
                worst = worst.max(self.heaviest(monster, 0) + on_hit);
                blows -= 1;
            } else if !body.has(Trait::Stationary) {
                gap -= 1;
            }
            total += worst;
        }
        total
    }
}
