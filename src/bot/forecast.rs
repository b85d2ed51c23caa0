//! How a fight is likely to go, and how an effect would change that.

use super::situation::{Situation, effects};
use crate::content::{Area, Clause, Effect, Status, Trait};
use crate::floor::Terrain;
use crate::grid::{Pos, Rect};
use crate::protocol::{Demeanour, MonsterView};

/// Foes farther off than this are a later fight.
const NEAR: i32 = 3;

#[derive(Clone)]
pub struct Forecast<'a> {
    now: &'a Situation<'a>,
    hp: f32,
    foes: Vec<Foe<'a>>,
    /// The risk that an effect brings with it, such as that of landing among other monsters.
    gamble: f32,
}

#[derive(Clone, Copy)]
struct Foe<'a> {
    seen: &'a MonsterView<'a>,
    hp: f32,
    /// The share of its blows that it can still deliver.
    vigour: f32,
    /// The most that it can do before the hero moves again.
    worst: f32,
    /// What it does to the hero in an average turn, and what a blow of the hero's does to it.
    deals: f32,
    takes: f32,
}

impl<'a> Foe<'a> {
    fn new(now: &Situation, seen: &'a MonsterView<'a>) -> Self {
        let (hero, tuning) = (&now.view.hero, &now.content.tuning);
        let pace = f32::from(now.speed().ticks()) / f32::from(seen.speed.ticks());
        let blows = if now.has(seen, Trait::OneBlow) { pace.min(1.0) } else { pace };
        let heaviest = f32::from(seen.fighter.damage_range(&hero.fighter, tuning).1);
        let is_close =
            now.touches(seen.pos, now.here) || pace > 1.0 && seen.pos.distance(now.here) <= 2;
        let worst = if is_close { heaviest * blows.ceil() } else { 0.0 };
        let is_aimed =
            seen.demeanour == Demeanour::WindingUp && now.view.marked.contains(&now.here);
        let ability = seen.body(now.content).abilities().filter(|it| is_aimed || it.windup == 0);
        let special =
            ability.flat_map(|ability| effects(&ability.does)).map(|effect| match effect {
                Effect::Strike(percent) => heaviest * f32::from(percent) / 100.0,
                Effect::Shoot(_) => heaviest,
                _ => harm_to_hero(now, effect),
            });
        let is_lined = is_aimed || seen.pos.line_to(now.here).is_some();
        let usual = f32::from(seen.fighter.usual_damage(&hero.fighter, tuning));
        let aim = if hero.is(Status::Confused) { 0.35 } else { 1.0 };
        Self {
            seen,
            hp: seen.hp.into(),
            vigour: seen.statuses.iter().map(|&(status, _)| vigour_under(status)).product(),
            worst: if is_lined { worst.max(special.sum()) } else { worst },
            // A boss spends most of its turns on moves that can be dodged.
            deals: usual
                * blows
                * accuracy(now)
                * if now.kind(seen).is_boss() { 0.35 } else { 1.0 },
            takes: aim * f32::from(hero.fighter.usual_damage(&seen.fighter, tuning)),
        }
    }

    /// The hero's turns that it takes to kill.
    fn lasts(&self, now: &Situation) -> f32 {
        (self.hp.max(0.0) / self.takes.max(0.5)).ceil() / accuracy(now)
    }
}

fn harm_to_hero(now: &Situation, effect: Effect) -> f32 {
    let hero = &now.view.hero;
    effect.harm((hero.hp, hero.max_hp), &|it| now.view.wears(it, now.content)).into()
}

fn accuracy(now: &Situation) -> f32 {
    let (hits, out_of) = now.content.tuning.hits;
    f32::from(hits.max(1)) / f32::from(out_of)
}

fn vigour_under(status: Status) -> f32 {
    match status {
        Status::Confused => 0.3,
        _ => 1.0,
    }
}

/// The health that killing one monster is likely to cost.
pub fn price(now: &Situation, monster: &MonsterView) -> f32 {
    let foe = Foe::new(now, monster);
    foe.deals * foe.lasts(now)
}

pub fn is_easy(now: &Situation, monster: &MonsterView) -> bool {
    2.0 * price(now, monster) < now.view.hero.hp.into()
}

impl<'a> Forecast<'a> {
    pub fn new(now: &'a Situation<'a>) -> Self {
        let engaged = now.foes.iter().filter(|foe| {
            let is_near = now.is_coming(foe) && foe.pos.distance(now.here) <= NEAR;
            is_near || now.touches(foe.pos, now.here) || foe.demeanour == Demeanour::WindingUp
        });
        let foes = engaged.map(|foe| Foe::new(now, foe)).collect();
        Self { now, hp: now.view.hero.hp.into(), foes, gamble: 0.0 }
    }

    pub fn targets(&self) -> impl Iterator<Item = Pos> {
        self.foes.iter().map(|foe| foe.seen.pos)
    }

    fn active(&self) -> impl Iterator<Item = &Foe<'a>> {
        self.foes.iter().filter(|foe| foe.hp > 0.0 && foe.vigour > 0.0)
    }

    /// Whether the hero could be dead before moving again.
    pub fn is_dire(&self) -> bool {
        self.active().map(|foe| foe.worst).sum::<f32>() >= self.hp
    }

    /// Roughly the chance of dying, for a hero who lets the foes move and then fights them in turn.
    pub fn risk(&self) -> f32 {
        let ways_in = self.now.view.chart.exits(self.now.here).count();
        let (mut turns, mut toll, mut heaviest) = (0.0, 0.0, 1.0f32);
        for foe in self.active() {
            let own = foe.lasts(self.now);
            turns += own;
            // In a passage, those behind have to wait their turn.
            let exposure = if ways_in <= 2 && foe.worst == 0.0 { own } else { turns };
            toll += foe.deals * foe.vigour * (exposure - if foe.worst == 0.0 { 1.0 } else { 0.0 });
            heaviest = heaviest.max(foe.deals * foe.vigour);
        }
        let margin = (toll - self.hp) / (heaviest * (1.0 + turns).sqrt());
        let in_time = (0.5 + 0.5 * margin).clamp(0.0, 1.0);
        let lethal = self.active().filter(|foe| self.is_dire() && foe.worst > 0.0);
        let at_once = lethal.map(|foe| foe.vigour).fold(0.0, f32::max);
        // Living through this turn is worth something even in a lost fight: there may be other items.
        at_once.max(0.6 * in_time * in_time) + self.gamble
    }

    /// The risk of fighting on without help.
    pub fn risk_unaided(&self) -> f32 {
        let reachable = |foe: &Foe| self.now.blow_at(foe.seen.pos).is_some();
        let Some(first) = self.foes.iter().position(reachable) else { return self.risk() };
        let mut landed = self.clone();
        landed.foes[first].hp -= self.foes[first].takes * 0.9;
        let hits = accuracy(self.now);
        hits * landed.risk() + (1.0 - hits) * self.risk()
    }

    /// As things would stand after the hero used something, pointing it at `target`.
    pub fn after_using(&self, clauses: &[Clause], target: Option<Pos>) -> Self {
        let (mut after, here) = (self.clone(), self.now.here);
        for (area, effect) in Clause::flatten(clauses) {
            let is_conducted = || {
                matches!(effect, Effect::Shock(_))
                    && self.now.view.chart.holds_within(Rect::at(here).grown(1), Terrain::Water)
            };
            if matches!(area, Area::Target | Area::User | Area::Burst(_)) || is_conducted() {
                after.on_hero(effect);
            }
            after.on_foes(effect, area, |pos| match area {
                Area::Room | Area::Floor => true,
                Area::Around(size) | Area::Burst(size) => here.distance(pos) <= size.into(),
                _ => Some(pos) == target && here.distance(pos) <= area.size().unwrap_or(0).into(),
            });
        }
        after
    }

    /// As things would stand after something that the hero threw hit `target`.
    pub fn after_throwing(&self, clauses: &[Clause], target: Pos) -> Self {
        let mut after = self.clone();
        for (area, effect) in Clause::flatten(clauses) {
            let covers = |pos: Pos| match area {
                Area::Room | Area::Floor => true,
                Area::Around(size) | Area::Burst(size) => target.distance(pos) <= size.into(),
                _ => pos == target,
            };
            if covers(self.now.here) {
                after.on_hero(effect);
            }
            after.on_foes(effect, Area::Target, covers);
        }
        after
    }

    fn on_hero(&mut self, effect: Effect) {
        match effect {
            Effect::Heal(amount) => {
                self.hp = (self.hp + f32::from(amount)).min(self.now.view.hero.max_hp.into());
            }
            Effect::Warp | Effect::Inflict(Status::Veiled, _) => {
                self.foes.clear();
                self.gamble += 0.05;
            }
            Effect::Inflict(Status::Hasted, _) if !self.now.view.hero.is(Status::Hasted) => {
                self.foes.iter_mut().for_each(|foe| foe.takes *= 2.0);
            }
            Effect::Inflict(status, _) if !status.is_boon() => self.gamble += 1.0,
            _ => self.hp -= harm_to_hero(self.now, effect),
        }
    }

    fn on_foes(&mut self, effect: Effect, area: Area, covers: impl Fn(Pos) -> bool) {
        let now = self.now;
        for foe in self.foes.iter_mut().filter(|foe| covers(foe.seen.pos)) {
            let has = |wanted| now.has(foe.seen, wanted);
            match effect {
                _ if matches!(area, Area::Bolt(_)) && has(Trait::Reflects) => self.gamble += 1.0,
                Effect::Inflict(status, _) if foe.seen.is(status) || has(Trait::Immune(status)) => {
                }
                Effect::Inflict(status, _) if status.disables() && has(Trait::Boss) => {
                    (foe.worst, foe.vigour) = (0.0, 0.8 * foe.vigour)
                }
                Effect::Inflict(..) if has(Trait::Boss) => foe.vigour *= 0.9,
                Effect::Inflict(status, _) if status.disables() => foe.vigour = 0.0,
                Effect::Inflict(Status::Slowed, _) => foe.deals *= 0.4,
                Effect::Inflict(Status::Rooted, _) if foe.worst == 0.0 => foe.vigour *= 0.5,
                Effect::Inflict(status, _) => foe.vigour *= vigour_under(status),
                Effect::Warp => foe.vigour = 0.0,
                Effect::Feed(_) => foe.worst = 0.0,
                Effect::Push(_) if has_room_behind(now, foe.seen.pos) => foe.worst = 0.0,
                _ => foe.hp -= f32::from(effect.harm((foe.seen.hp, foe.seen.max_hp), &has)),
            }
        }
    }
}

fn has_room_behind(now: &Situation, pos: Pos) -> bool {
    let is_free = |dir| now.view.chart.can_step(pos, dir) && now.is_clear(pos + dir);
    now.here.toward(pos).is_some_and(is_free)
}
