//! Descriptions of items: what one does, what using it would change, and what an unidentified one
//! could be.

use super::grammar::with_article;
use super::{Words, capitalised, class_name, counted, use_verb};
use crate::content::{Class, Effect, ItemKind, Trait};
use crate::forecast;
use crate::mechanics::Fighter;
use crate::protocol::{Identity, ItemRef, ItemView, Look, Payment, View, melded};

/// An unidentified item's possible kinds are listed by name if there are at most this many, and
/// otherwise counted.
const MOST_NAMED: usize = 6;

pub(super) fn terms(terms: Payment) -> Option<String> {
    match terms {
        Payment::Free => None,
        Payment::Price(price) => Some(format!("Taking it costs {price} gold.")),
        Payment::Ware(price) => Some(format!("The keeper asks {price} gold.")),
        Payment::OneOf(_) => Some("Take it, and the others will fade.".into()),
    }
}

impl Words<'_> {
    /// Lines that say what a kind of item does, without reference to any hero.
    pub fn describe_kind(&self, kind: &ItemKind) -> Vec<String> {
        let mut lines = Vec::new();
        let when = if kind.class == Class::Pot {
            "What goes in".into()
        } else {
            capitalised(use_verb(kind.class))
        };
        lines.extend(self.triggered(&when, &kind.on_use));
        if kind.class == Class::Pot {
            lines.push(
                if kind.opens {
                    "It gives back what it holds."
                } else {
                    "Throw it to get back what it holds."
                }
                .into(),
            );
        }
        if kind.on_throw() != kind.on_use {
            lines.extend(self.triggered("Thrown", kind.on_throw()));
        }
        if kind.lobbed {
            lines.push(format!(
                "Lobbed over walls and monsters, range {}.",
                self.content.tuning.lob_range
            ));
        }
        let worn = self.as_worn(kind);
        match kind.melds_into {
            Some(gear) if kind.class.is_worn() => {
                lines.extend([worn, format!("It melds into a {}.", class_name(gear))])
            }
            Some(gear) => {
                lines.push(format!("Melded into a {}: {}", class_name(gear), worn.to_lowercase()))
            }
            None if worn.is_empty() => {}
            None => lines.push(worn),
        }
        lines.extend(self.triggered("Each turn", &kind.each_turn));
        lines
    }

    /// What an item gives its wearer, which is also what it gives when melded into other gear.
    fn as_worn(&self, kind: &ItemKind) -> String {
        let traits = self.sentence(kind.traits.iter().map(|&each| self.quality(each)));
        traits
            .into_iter()
            .chain(self.triggered("On a hit", &kind.on_hit))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Lines that say what an item does and what it would change for this hero or, if it is
    /// unidentified, what it could be.
    pub fn describe_item(&self, item: &ItemView, view: &View) -> Vec<String> {
        let mut lines = match item.identity {
            Identity::Known(id) => self.describe_known(item, &self.content.items[id], view),
            Identity::Unknown(look) => {
                vec![self.guess(look, view), how_to_learn(item.class).into()]
            }
        };
        let place = item.letter.map_or(ItemRef::Underfoot, ItemRef::Pack);
        let held: Vec<String> = view.contents(place).map(|held| self.item(&held)).collect();
        if !held.is_empty() && view.item(place) == Some(*item) {
            lines.insert(0, format!("It holds: {}.", held.join(", ")));
        }
        lines
    }

    /// What the keeper would pay for one of an item, in a shop.
    pub fn offer(&self, item: &ItemView, view: &View) -> Option<u32> {
        if !view.is_shopping() || item.unpaid.is_some() || item.letter.is_none() {
            return None;
        }
        view.worth(item, self.content).map(u32::from)
    }

    /// A sentence on the kinds that an unidentified item could still be.
    pub fn guess(&self, look: Look, view: &View) -> String {
        let names: Vec<&str> = view
            .candidates(look, self.content)
            .into_iter()
            .map(|id| self.content.items[id].name.as_str())
            .collect();
        match names.split_last() {
            Some((only, [])) => format!("It can only be {}.", with_article(only)),
            Some((last, rest)) if names.len() <= MOST_NAMED => {
                format!("It could be: {} or {last}.", rest.join(", "))
            }
            _ => format!(
                "It could be any of {}. A shop's price would narrow them.",
                counted(names.len() as u64, "kind")
            ),
        }
    }

    /// A sentence on what would happen if an item were put into a pot, where the pot is
    /// unidentified or melds.
    pub fn potting_preview(&self, pot: ItemRef, item: &ItemView, view: &View) -> Option<String> {
        let Some(kind) = view.item(pot).filter(|it| it.class == Class::Pot)?.kind(self.content)
        else {
            return Some("You do not know this pot, and may not get it back.".into());
        };
        if !kind.does(Effect::Meld) {
            return None;
        }
        Some(match view.contents(pot).find_map(|base| melded(&base, item, self.content)) {
            Some(result) => {
                let runes: Vec<&str> = result
                    .kinds_with_runes(self.content)
                    .skip(1)
                    .map(|it| it.name.as_str())
                    .collect();
                let runes = if runes.is_empty() {
                    String::new()
                } else {
                    format!(": {}", runes.join(", "))
                };
                let doubt = if result.class.is_enchantable() && result.plus.is_none() {
                    ", with any plus or curse that either has"
                } else {
                    ""
                };
                format!("It would make {}{runes}{doubt}.", self.an_item(&result))
            }
            None if item.class.is_enchantable() || item.class == Class::Wand => {
                "It would go in whole. Put its like in next, to add to it.".into()
            }
            None => "Nothing in the pot is known to take it.".into(),
        })
    }

    fn describe_known(&self, item: &ItemView, kind: &ItemKind, view: &View) -> Vec<String> {
        let mut lines: Vec<String> = self.what_it_changes(item, kind, view).into_iter().collect();
        lines.extend(self.describe_kind(kind));
        lines.extend(
            item.kinds_with_runes(self.content)
                .skip(1)
                .map(|rune| format!("Rune, {}: {}", rune.name, self.as_worn(rune).to_lowercase())),
        );
        if !kind.on_use.is_empty() && kind.on_throw() == kind.on_use {
            let target =
                if kind.class == Class::Scroll { "where it lands" } else { "on what it hits" };
            lines.push(format!("Thrown, it works {target}."));
        }
        let room = usize::from(kind.runes).saturating_sub(item.runes.iter().flatten().count());
        let room = format!("Room for {}.", counted(room as u64, "rune"));
        let notes = [
            (item.rustproof && !kind.traits.contains(&Trait::Rustproof), "It will never rust."),
            (item.cursed == Some(true), "Cursed: once worn, it will not come off."),
            (item.cursed.is_none() && kind.class.is_worn(), "It may be enchanted or cursed."),
            (kind.class.is_enchantable(), &room),
            (!kind.tip.is_empty(), &kind.tip),
        ];
        lines
            .extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.to_owned()));
        lines
    }

    fn what_it_changes(&self, item: &ItemView, kind: &ItemKind, view: &View) -> Option<String> {
        let (hero, tuning) = (view.hero.fighter, &self.content.tuning);
        let power = i16::from(kind.power) + i16::from(item.plus.unwrap_or(0));
        let attack = |power| hero.with_weapon(power).attack(tuning);
        match kind.class {
            Class::Weapon if item.worn => {
                Some(format!("Your attack is {}; bare-handed, {}.", attack(power), attack(0)))
            }
            Class::Weapon => {
                Some(format!("Wielded, your attack {}.", goes(hero.attack(tuning), attack(power))))
            }
            Class::Missile => Some(format!(
                "Thrown, its attack is {}; your blow's is {}.",
                hero.throwing(power, tuning).attack(tuning),
                hero.attack(tuning)
            )),
            Class::Shield => {
                let defence = power.clamp(0, 99) as u8;
                let blow = Fighter { base: 100, strength: tuning.strength, ..Fighter::default() };
                let stopped =
                    100 - blow.usual_damage(&Fighter { defence, ..Fighter::default() }, tuning);
                let change = if item.worn {
                    format!("Your defence is {defence}")
                } else {
                    format!("Worn, your defence {}", goes(hero.defence.into(), defence.into()))
                };
                Some(format!("{change}, which stops {stopped}% of a blow."))
            }
            Class::Pot => None,
            _ => self.what_using_changes(item, view),
        }
    }

    /// A sentence on the hero's figures that using an item would change at once, such as health.
    fn what_using_changes(&self, item: &ItemView, view: &View) -> Option<String> {
        let Identity::Known(id) = item.identity else { return None };
        let kind = &self.content.items[id];
        if kind.needs_direction() || kind.needs_item() {
            return None;
        }
        let aftermath = forecast::aftermath_of_using(view, id, self.content)?;
        let after = aftermath.view();
        let figures = |view: &View| {
            let hero = &view.hero;
            [
                ("most health", hero.max_hp),
                ("health", hero.hp),
                ("belly", hero.belly),
                ("strength", hero.fighter.strength.into()),
            ]
        };
        let mut changes = Vec::new();
        for ((what, from), (_, to)) in figures(view).into_iter().zip(figures(&after)) {
            if from != to {
                changes.push(format!("{what} {from} to {to}"));
            }
        }
        for class in [Class::Weapon, Class::Shield] {
            if let (Some(old), Some(new)) = (view.worn(class), after.worn(class))
                && old.plus != new.plus
            {
                changes.push(format!("{} {:+} to {:+}", self.kind(&old), old.plus?, new.plus?));
            }
        }
        if changes.is_empty() { None } else { Some(format!("Now: {}.", changes.join(", "))) }
    }
}

/// A change in a figure, in words: "goes from 5 to 7", or "stays at 5".
fn goes(from: u32, to: u32) -> String {
    if from == to { format!("stays at {from}") } else { format!("goes from {from} to {to}") }
}

fn how_to_learn(class: Class) -> &'static str {
    match class {
        Class::Wand => "Zap it at a monster to find out.",
        Class::Ring => "Wear it until it acts, at the risk of a curse.",
        Class::Pot => "Put in something that you can spare.",
        _ => "Use it, or throw it at a monster, to find out.",
    }
}
