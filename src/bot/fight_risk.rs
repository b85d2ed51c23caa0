//! A rough estimate of how a whole fight will go, and of how a command would change that.
//!
//! What the next turn can do, and what a command does, both come from the forecast. Only the
//! trading of blows after that is estimated here.

use super::situation::Situation;
use crate::content::{Status, Trait};
use crate::forecast::{self, Aftermath};
use crate::grid::Pos;
use crate::protocol::{ActorId, Command, Demeanour, MonsterView};

/// Foes more than this many tiles away are left out of the estimate of the present fight.
const NEAR: i32 = 3;
/// A foe that is unable to act for this many turns counts as out of the fight.
const LONG_ENOUGH: f32 = 6.0;
/// The chance of dying that is assumed after landing somewhere unknown, by a warp or a fall.
const RISK_OF_THE_UNKNOWN: f32 = 0.05;

/// The hero's present fight, from which the chance of dying can be estimated.
pub struct Fight<'a> {
    now: &'a Situation<'a>,
    engaged: Vec<&'a MonsterView<'a>>,
    /// Whether the hero could be dead before moving again.
    pub is_dire: bool,
}

/// The figures of one monster that the estimate of a fight needs.
struct Foe {
    hp: f32,
    /// The fraction of its usual damage that it can deal, given statuses such as sleep or
    /// confusion.
    vigour: f32,
    /// Whether the monster can land a blow before the hero moves again.
    is_close: bool,
    /// The damage that it does to the hero in an average turn.
    deals: f32,
    /// The damage that an average blow of the hero's does to it.
    takes: f32,
}

impl Foe {
    fn new(now: &Situation, seen: &MonsterView) -> Self {
        let (hero, tuning, kind) = (&now.view.hero, &now.content.tuning, now.kind(seen));
        // A boss soon shakes off whatever slows it.
        let speed = if kind.is_boss() { kind.speed } else { seen.speed };
        let pace = f32::from(now.speed().ticks()) / f32::from(speed.ticks());
        let blows = if now.has(seen, Trait::OneBlow) { pace.min(1.0) } else { pace };
        let is_close =
            now.touches(seen.pos, now.here) || pace > 1.0 && seen.pos.distance(now.here) <= 2;
        let vigour_under = |&(status, left): &(Status, u8)| match status {
            _ if kind.is_boss() && !status.is_boon() => {
                if status.disables() {
                    0.8
                } else {
                    0.9
                }
            }
            _ if status.disables() => (1.0 - f32::from(left) / LONG_ENOUGH).max(0.0),
            Status::Confused => 0.3,
            Status::Rooted if !is_close => 0.5,
            _ => 1.0,
        };
        let usual = f32::from(seen.fighter.usual_damage(&hero.fighter, tuning));
        let aim = if hero.is(Status::Confused) { 0.35 } else { 1.0 };
        Self {
            hp: seen.hp.into(),
            vigour: seen.statuses.iter().map(vigour_under).product(),
            is_close: is_close && seen.is_threat(),
            // A boss spends most of its turns on moves that can be dodged.
            deals: usual * blows * accuracy(now) * if kind.is_boss() { 0.35 } else { 1.0 },
            takes: aim * f32::from(hero.fighter.usual_damage(&seen.fighter, tuning)),
        }
    }

    /// How many turns the hero needs to kill this foe.
    fn lasts(&self, now: &Situation) -> f32 {
        (self.hp / self.takes.max(0.5)).ceil() / accuracy(now)
    }
}

fn accuracy(now: &Situation) -> f32 {
    let (hits, out_of) = now.content.tuning.hits;
    f32::from(hits.max(1)) / f32::from(out_of)
}

/// The health that killing one monster is likely to cost.
pub fn price(now: &Situation, monster: &MonsterView) -> f32 {
    let foe = Foe::new(now, monster);
    foe.deals * foe.lasts(now)
}

/// Whether killing a monster would probably cost less than half of the hero's health.
pub fn is_easy(now: &Situation, monster: &MonsterView) -> bool {
    2.0 * price(now, monster) < now.view.hero.hp.into()
}

impl<'a> Fight<'a> {
    pub fn new(now: &'a Situation<'a>) -> Self {
        let is_engaged = |foe: &&MonsterView| {
            let is_near = now.is_coming(foe) && foe.pos.distance(now.here) <= NEAR;
            is_near || now.touches(foe.pos, now.here) || foe.demeanour == Demeanour::WindingUp
        };
        let engaged = now.foes.iter().copied().filter(is_engaged).collect();
        Self { now, engaged, is_dire: is_dire(now) }
    }

    pub fn targets(&self) -> impl Iterator<Item = Pos> {
        self.engaged.iter().map(|foe| foe.pos)
    }

    fn ids(&self) -> Vec<ActorId> {
        self.engaged.iter().map(|foe| foe.id).collect()
    }

    /// Roughly the chance of dying, for a hero who fights on without help.
    pub fn risk_unaided(&self) -> f32 {
        let now = self.now;
        let foes = foes_among(now, &self.ids());
        let missed =
            risk_of_attrition(now, &foes).max(if self.is_dire { risk_at_once(&foes) } else { 0.0 });
        // A blow can only help, so it is not worth trying where there is next to no risk.
        if missed > 0.1
            && let Some(dir) = self.targets().find_map(|pos| now.blow_at(pos))
            && let Some(landed) = self.risk_after(&Command::Strike(dir), missed)
        {
            return accuracy(now) * landed + (1.0 - accuracy(now)) * missed;
        }
        missed
    }

    /// Roughly the chance of dying after a command, if that is under `to_beat`.
    pub fn risk_after(&self, command: &Command, to_beat: f32) -> Option<f32> {
        let (before, content) = (self.now.view, self.now.content);
        let aftermath: Aftermath = forecast::aftermath(before, command, content)?;
        let view = aftermath.view();
        let ails = |&(status, _): &(Status, u8)| !status.is_boon() && !before.hero.is(status);
        if view.hero.hp == 0
            || view.hero.statuses.iter().any(ails)
            || view.is_thief() && !before.is_thief()
        {
            return None;
        }
        let has_leapt = aftermath.is_a_gamble && view.hero.pos != before.hero.pos;
        if aftermath.fell || has_leapt || view.hero.is(Status::Veiled) {
            return if RISK_OF_THE_UNKNOWN < to_beat { Some(RISK_OF_THE_UNKNOWN) } else { None };
        }
        let after = Situation::new(&view, content);
        let foes = foes_among(&after, &self.ids());
        let mut risk = risk_of_attrition(&after, &foes);
        if risk < to_beat && self.is_dire && is_dire(&after) {
            risk = risk.max(risk_at_once(&foes));
        }
        if risk < to_beat { Some(risk) } else { None }
    }
}

/// Whether the hero could die next turn by fighting on. Striking a boss counts too, as some hurt
/// whoever hits them.
fn is_dire(now: &Situation) -> bool {
    let blow = now.boss().and_then(|boss| now.blow_at(boss.pos));
    let danger =
        forecast::danger(now.view, &blow.map_or(Command::Wait, Command::Strike), now.content);
    // A tile marked by an unseen attacker is not counted here, since the bot simply steps off it.
    danger.is_some_and(|it| it != forecast::Danger::Marked)
}

fn foes_among(now: &Situation, ids: &[ActorId]) -> Vec<Foe> {
    let engaged = now.view.monsters.iter().filter(|it| it.in_sight && ids.contains(&it.id));
    engaged.map(|seen| Foe::new(now, seen)).filter(|foe| foe.vigour > 0.0).collect()
}

/// The chance of dying on a turn that could be fatal. It is below 1 when every foe is hampered, as
/// by confusion.
fn risk_at_once(foes: &[Foe]) -> f32 {
    foes.iter().map(|foe| foe.vigour).reduce(f32::max).unwrap_or(1.0)
}

/// The chance of dying for a hero who lets the foes move and then kills them one after another.
fn risk_of_attrition(now: &Situation, foes: &[Foe]) -> f32 {
    let is_in_a_passage = now.view.chart.exits(now.here).count() <= 2;
    let (mut turns, mut toll, mut heaviest) = (0.0, 0.0, 1.0f32);
    for foe in foes {
        let own = foe.lasts(now);
        turns += own;
        // In a passage, those behind have to wait their turn.
        let exposure = if is_in_a_passage && !foe.is_close { own } else { turns };
        toll += foe.deals * foe.vigour * (exposure - if foe.is_close { 0.0 } else { 1.0 });
        heaviest = heaviest.max(foe.deals * foe.vigour);
    }
    let margin = (toll - f32::from(now.view.hero.hp)) / (heaviest * (1.0 + turns).sqrt());
    let losing = (0.5 + 0.5 * margin).clamp(0.0, 1.0);
    // Living through this turn is worth something even in a lost fight: there may be other items.
    0.6 * losing * losing
}
