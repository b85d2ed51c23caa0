//! The bot's use of pots: identifying them, melding spare gear into its best, and smashing them to
//! get the contents back.

use super::item_use::subject_for;
use super::item_value;
use super::situation::{Situation, effects};
use crate::content::{Class, Effect};
use crate::grid::Dir;
use crate::protocol::{Aim, Command, Identity, ItemRef, ItemView, Look};

/// A melding pot is used only if it would improve the hero's gear by at least this much.
const WORTH_A_POT: i32 = 15;

fn put(pot: ItemRef, item: ItemRef) -> Command {
    Command::Use { item: pot, aim: None, on: Some(item) }
}

/// The next thing to do with any pot in the pack. `tried` records the unidentified pots that have
/// been tested.
pub fn work(now: &Situation, tried: &mut Vec<Look>) -> Option<Command> {
    let mut pots = now
        .own_items()
        .filter(|&(place, it)| it.class == Class::Pot && place != ItemRef::Underfoot);
    pots.find_map(|(place, pot)| {
        let room = pot.fill.map_or(0, |(held, most)| most.saturating_sub(held));
        let kind = match pot.identity {
            Identity::Known(id) => &now.content.items[id],
            Identity::Unknown(look) if room == 0 || tried.contains(&look) => return None,
            Identity::Unknown(look) => {
                let sample = sample(now, place)?;
                tried.push(look);
                return Some(put(place, sample));
            }
        };
        let next = if kind.does(Effect::Meld) {
            to_meld(now, place, room)
        } else if room > 0 {
            effects(&kind.on_use).find_map(|effect| subject_for(now, effect, place))
        } else {
            None
        };
        if let Some(item) = next {
            return Some(put(place, item));
        }
        let best = now.view.contents(place).map(|held| item_value::of(now, &held)).max();
        let is_ripe = best.is_some_and(|best| {
            best >= item_value::PRECIOUS || room == 0 && best >= item_value::JUNK
        });
        if is_ripe { smash(now, place) } else { None }
    })
}

/// The cheapest item that can be risked in an unidentified pot to see what the pot does.
fn sample(now: &Situation, pot: ItemRef) -> Option<ItemRef> {
    let carried = now
        .view
        .targets_of(pot, now.content)
        .into_iter()
        .filter(|&(place, it)| !it.worn && place != ItemRef::Underfoot);
    let priced = carried.map(|(place, item)| (item_value::of(now, &item), place));
    priced.filter(|it| it.0 <= item_value::UNKNOWN).min_by_key(|it| it.0).map(|it| it.1)
}

/// The next item to put in a melding pot: a spare that improves the gear inside or, to begin with,
/// the worn weapon or shield if there are enough spares for it.
fn to_meld(now: &Situation, pot: ItemRef, room: u8) -> Option<ItemRef> {
    let spares = |base: ItemView| {
        let loose = now.own_items().filter(move |(_, it)| !it.worn && it.class == base.class);
        loose
            .map(move |(place, spare)| (item_value::gain_by_melding(now, &base, &spare), place))
            .filter(|it| it.0 > 0)
    };
    let inside = |class| now.view.contents(pot).find(|it| it.class == class);
    let classes = [Class::Weapon, Class::Shield];
    // Items meld into the first one in the pot, so that must be the gear that is to be kept.
    let bases = classes
        .into_iter()
        .filter_map(inside)
        .filter(|it| room > 0 && item_value::gain(now, it) > 0);
    let is_worth_starting = |(_, it): &(ItemRef, ItemView)| {
        it.worn
            && classes.contains(&it.class)
            && it.cursed == Some(false)
            && room >= 2
            && inside(it.class).is_none()
            && spares(*it).map(|it| it.0).sum::<i32>() >= WORTH_A_POT
    };
    let spare = bases.flat_map(spares).max_by_key(|it| it.0).map(|it| it.1);
    spare.or_else(|| now.own_items().find(is_worth_starting).map(|it| it.0))
}

/// Throws a pot at the nearest wall where its contents will land on clear, dry ground.
fn smash(now: &Situation, pot: ItemRef) -> Option<Command> {
    let landing =
        |dir| now.view.line_of_fire(dir, now.content.tuning.throw_range).pop().unwrap_or(now.here);
    let is_safe =
        |&dir: &Dir| now.view.chart.is_walkable(landing(dir)) && now.is_clear(landing(dir));
    let dir = Dir::SIDES
        .into_iter()
        .filter(is_safe)
        .min_by_key(|&dir| landing(dir).distance(now.here))?;
    Some(Command::Throw(pot, Aim::Along(dir)))
}
