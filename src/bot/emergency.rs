//! How the bot gets out of a fight that it is losing: by the stairs, with an item, or on foot.

use super::fight_risk::Fight;
use super::positioning;
use super::situation::{Situation, point, use_item};
use crate::content::Class;
use crate::protocol::{Command, Identity};

/// With a chance of dying above this, the bot looks for a way out even if it cannot die this turn.
const WORRYING: f32 = 0.12;
/// An item is spent only if it lowers the chance of dying by more than this.
const PRICE_OF_ITEM: f32 = 0.06;
/// A wand's charge is spent only if it lowers the chance of dying by more than this.
const PRICE_OF_CHARGE: f32 = 0.02;
/// The bot flees to stairs that are at most this many steps away.
const FLIGHT: usize = 25;

/// The command that best lowers the chance of dying, if the fight is dangerous enough to need one.
pub fn attempt(now: &Situation) -> Option<Command> {
    if now.foes.is_empty() && now.boss().is_none() {
        return None;
    }
    let fight = Fight::new(now);
    let unaided = fight.risk_unaided();
    if unaided < WORRYING && !fight.is_dire {
        return None;
    }
    if now.is_steady()
        && let Some(stairs) = now.take_stairs()
    {
        return Some(stairs);
    }
    if let Some(step) = positioning::outrun(now, FLIGHT, |pos| Some(pos) == now.stairs()) {
        return Some(step);
    }
    let (mut least, mut remedy) = (unaided, None);
    for (price, command) in remedies(now, &fight) {
        if price < least
            && let Some(risk) = fight.risk_after(&command, least - price)
        {
            least = risk + price;
            remedy = Some(command);
        }
    }
    if remedy.is_none() && fight.is_dire && unaided > 0.3 {
        return last_resort(now);
    }
    remedy
}

/// Every way to use a known item in a fight, each with how much it must lower the chance of dying
/// to be worth spending.
fn remedies(now: &Situation, fight: &Fight) -> Vec<(f32, Command)> {
    let mut remedies = Vec::new();
    for (place, item, kind) in now.known_items().filter(|(_, item, _)| !item.worn) {
        let price = if item.charges.is_some() { PRICE_OF_CHARGE } else { PRICE_OF_ITEM };
        let is_usable = !kind.on_use.is_empty() && !kind.needs_item();
        // Healing and escapes lose nothing by waiting, and the fight may yet go well.
        let can_wait = kind.class == Class::Herb && !fight.is_dire && now.attackers(now.here) > 0;
        if is_usable && !kind.needs_direction() && !can_wait {
            remedies.push((price, use_item(place)));
        }
        for target in fight.targets() {
            if is_usable
                && kind.needs_direction()
                && let Some(dir) = now.shot_at(target)
            {
                remedies.push((price, point(place, dir)));
            }
            if !kind.on_throw().is_empty()
                && let Some(aim) = now.aim_at(target, kind)
            {
                remedies.push((PRICE_OF_ITEM, Command::Throw(place, aim)));
            }
        }
    }
    remedies
}

/// With death near and no known item that helps, backs away or, if cornered, tries an unidentified
/// item.
fn last_resort(now: &Situation) -> Option<Command> {
    let unknown = |class| {
        let mut items = now.own_items();
        items.find(|(_, it)| it.class == class && matches!(it.identity, Identity::Unknown(_)))
    };
    let zap = || Some(point(unknown(Class::Wand)?.0, now.shot_at(now.foes.first()?.pos)?));
    let swallow = || unknown(Class::Herb).or(unknown(Class::Scroll)).map(|it| use_item(it.0));
    positioning::back_away(now).or_else(zap).or_else(swallow)
}
