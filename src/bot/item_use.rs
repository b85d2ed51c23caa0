//! The bot's use of items outside emergencies: eating, equipping, and identifying by trial.

use super::situation::{CLOSE, Situation, effects, nourishment, point, use_item};
use super::{item_value, pots};
use crate::content::{Class, Effect, ItemKind, Status};
use crate::floor::Style;
use crate::protocol::{Clue, Command, Event, Hunger, Identity, ItemRef, ItemView, Look};

/// The bot tries an unidentified item only with at least this percentage of its health.
const HEALTH_TO_EXPERIMENT: u32 = 70;

/// Eats only once the hero is famished, so that no food is wasted, and keeps spoiled food for last.
pub fn eat(now: &Situation) -> Option<Command> {
    let due = if now.foes.is_empty() { Hunger::Famished } else { Hunger::Starving };
    if now.view.hero.hunger < due {
        return None;
    }
    let is_spoiled =
        |kind: &ItemKind| effects(&kind.on_use).any(|it| matches!(it, Effect::Strength(..0)));
    let food = now.known_items().filter(|(.., kind)| nourishment(kind) > 0 && !kind.needs_item());
    food.min_by_key(|(.., kind)| (is_spoiled(kind), nourishment(kind))).map(|it| use_item(it.0))
}

/// What the bot remembers between turns about looking after its pack.
#[derive(Default)]
pub struct PackUpkeep {
    /// The unidentified wands and pots that have been tested already, by their appearance.
    tried: Vec<Look>,
    /// The last search of the pack found nothing to do and nothing has happened since, so the
    /// search can be skipped.
    is_settled: bool,
}

impl PackUpkeep {
    pub fn observe(&mut self, events: &[Event]) {
        self.is_settled &= events.is_empty();
    }

    /// Zaps an unidentified wand at a lone foe to learn what it does. Each kind is tried once.
    pub fn try_wand(&mut self, now: &Situation) -> Option<Command> {
        let &[foe] = now.foes.as_slice() else { return None };
        let (place, look) = now.own_items().find_map(|(place, item)| match item.identity {
            Identity::Unknown(look @ Look(Class::Wand, _)) if !self.tried.contains(&look) => {
                Some((place, look))
            }
            _ => None,
        })?;
        if now.health_percent() < HEALTH_TO_EXPERIMENT {
            return None;
        }
        let dir = now.shot_at(foe.pos)?;
        self.tried.push(look);
        Some(point(place, dir))
    }

    /// With no foe in sight, gives the next thing to do with the pack: fill a pot, change gear, or
    /// use or test an item.
    pub fn tend_pack(&mut self, now: &Situation) -> Option<Command> {
        if !now.foes.is_empty() {
            return None;
        }
        let chore = if self.is_settled { None } else { self.next_chore(now) };
        self.is_settled = chore.is_none();
        chore.or_else(|| experiment(now))
    }

    fn next_chore(&mut self, now: &Situation) -> Option<Command> {
        let has_time = now.is_steady()
            && now.view.living.turns_until_buried().is_none()
            && now.hunter_within(2 * CLOSE).is_none()
            && now.view.guard().is_none_or(|it| !it.in_sight);
        let potting = if has_time { pots::work(now, &mut self.tried) } else { None };
        potting.or_else(|| equip(now)).or_else(|| improve(now))
    }
}

fn is_unknown(item: &ItemView) -> bool {
    matches!(item.identity, Identity::Unknown(_))
}

/// Puts on better gear, or takes off gear that does more harm than good.
pub fn equip(now: &Situation) -> Option<Command> {
    let is_stuck = |class| now.view.worn(class).is_some_and(|worn| worn.cursed == Some(true));
    let (place, item) = now.own_items().find(|&(place, item)| {
        let is_to_hand = place != ItemRef::Underfoot || !now.is_pack_full();
        let is_welcome = || match item.identity {
            _ if item.worn => item_value::merit(now, &item) < 0,
            Identity::Known(_) => item_value::gain(now, &item) > 0,
            Identity::Unknown(look) if now.view.clues_to(look).any(|it| it == Clue::Subtle) => {
                false
            }
            // A cursed ring could ruin the run, so one is tried on only with a cure in the pack.
            Identity::Unknown(_) => now
                .known_items()
                .any(|(.., kind)| effects(&kind.on_use).any(|it| it == Effect::Uncurse)),
        };
        item.class.is_worn() && is_to_hand && is_welcome() && !is_stuck(item.class)
    })?;
    Some(if item.worn { Command::TakeOff(place) } else { Command::Wear(place) })
}

/// Uses a known herb or scroll that would do lasting good now, such as one that adds strength.
fn improve(now: &Situation) -> Option<Command> {
    let usable =
        |(_, item, _): &(_, ItemView, _)| matches!(item.class, Class::Herb | Class::Scroll);
    now.known_items().filter(usable).find_map(|(item, _, kind)| {
        effects(&kind.on_use).find_map(|effect| {
            let on = if effect.needs_item() { Some(subject_for(now, effect, item)?) } else { None };
            let is_timely = on.is_some() || !kind.needs_item() && is_timely(now, effect);
            if is_timely { Some(Command::Use { item, aim: None, on }) } else { None }
        })
    })
}

fn is_timely(now: &Situation, effect: Effect) -> bool {
    let (view, hero) = (now.view, &now.view.hero);
    match effect {
        Effect::Strength(1..) => true,
        Effect::Enchant(class, 1..) => view.worn(class).is_some(),
        Effect::Restore => hero.fighter.strength < hero.max_strength,
        Effect::Uncurse => view.pack.iter().any(|item| item.worn && item.cursed == Some(true)),
        Effect::Map => {
            view.style == Style::Maze
                && (view.goal_at.is_none() && !view.living.is_drilling
                    || view.living.is_hunted() && view.turns_on_floor < 3)
        }
        Effect::Inflict(Status::Listening, _) | Effect::Reveal => view.turns_on_floor < 5,
        _ => false,
    }
}

/// The best item to choose for an effect that works on one, such as `Identify`. `spent` is the
/// scroll or pot that has the effect.
pub fn subject_for(now: &Situation, effect: Effect, spent: ItemRef) -> Option<ItemRef> {
    let mut others = now.view.targets_of(spent, now.content).into_iter();
    let chosen = match effect {
        // The pack's order puts rings and wands, the hardest to learn by use, first.
        Effect::Identify => others.find(|(_, item)| is_unknown(item)),
        Effect::Recharge(_) => others
            .filter(|(_, item)| item.class == Class::Wand && item.charges.is_some())
            .max_by_key(|&(_, item)| item_value::of(now, &ItemView { charges: Some(1), ..item })),
        Effect::Transmute(_) | Effect::Exchange => {
            let feeds = matches!(effect, Effect::Transmute(into) if nourishment(&now.content.items[into]) > 0);
            let spare = if feeds && now.view.hero.hunger > Hunger::Fed && now.is_short_of_food() {
                item_value::PRECIOUS
            } else {
                item_value::JUNK
            };
            let priced = others
                .filter(|it| it.1.class != Class::Food)
                .map(|it| (item_value::of(now, &it.1), it));
            priced
                .filter(|&(worth, _)| worth < spare)
                .min_by_key(|&(worth, _)| worth)
                .map(|(_, it)| it)
        }
        _ => None,
    };
    chosen.map(|(place, _)| place)
}

/// Eats an unidentified herb or reads an unidentified scroll, if the hero is safe and healthy.
fn experiment(now: &Situation) -> Option<Command> {
    let view = now.view;
    let is_safe = now.health_percent() >= HEALTH_TO_EXPERIMENT
        && view.living.turns_until_buried().is_none()
        && now.hunter_within(CLOSE).is_none()
        && view.monsters.iter().all(|it| !it.in_sight);
    if !is_safe || !now.is_steady() {
        return None;
    }
    // A scroll that improves gear is wasted on a hero who has none.
    let is_armed = view.worn(Class::Weapon).is_some() && view.worn(Class::Shield).is_some();
    let may_read = (is_armed || now.is_pack_full()) && now.take_stairs().is_some();
    let is_due = |item: &ItemView| match item.class {
        Class::Herb => true,
        Class::Scroll => may_read,
        _ => false,
    };
    now.own_items().find(|(_, item)| is_unknown(item) && is_due(item)).map(|it| use_item(it.0))
}
