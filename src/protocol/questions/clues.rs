//! Narrowing down what an unidentified item could be, from clues such as its price.

use crate::content::{Class, Clause, Content, Effect, ItemId, ItemKind};
use crate::protocol::{Clue, Identity, ItemRef, ItemView, Look, View};

impl Clue {
    fn fits(self, kind: &ItemKind) -> bool {
        match self {
            Self::Worth(worth) => kind.worth == worth,
            Self::Subtle => !kind.is_evident(),
            Self::Inert => kind.on_use.iter().all(|clause| {
                clause.chance < 100 || !clause.effects.iter().any(|it| it.always_shows())
            }),
            Self::Bolt => Clause::flatten(&kind.on_use)
                .any(|(area, _)| area.size().is_some() && area.needs_direction()),
        }
    }
}

impl Effect {
    /// Whether the effect does something visible to any item that it is used on.
    fn always_shows(self) -> bool {
        matches!(self, Self::Identify | Self::Transmute(_) | Self::Meld | Self::Vanish)
    }

    /// Whether the effect could do anything to an item, as far as the hero knows.
    fn suits(self, item: &ItemView) -> bool {
        match self {
            Self::Identify => {
                matches!(item.identity, Identity::Unknown(_))
                    || item.class.is_worn() && item.cursed.is_none()
            }
            Self::Recharge(_) => {
                item.charges.is_some() || matches!(item.class, Class::Wand | Class::Pot)
            }
            _ => self.needs_item(),
        }
    }
}

impl View<'_> {
    pub fn clues_to(&self, look: Look) -> impl Iterator<Item = Clue> + Clone {
        self.clues.iter().filter(move |it| it.0 == look).map(|it| it.1)
    }

    /// The kinds that an item of some appearance could still be, given the clues.
    pub fn candidates(&self, look: Look, content: &Content) -> Vec<ItemId> {
        let fits = |kind: &ItemKind| {
            kind.class == look.0 && self.clues_to(look).all(|clue| clue.fits(kind))
        };
        self.unidentified.iter().copied().filter(|&id| fits(&content.items[id])).collect()
    }

    /// What a shopkeeper would pay for one of an item, if the hero knows.
    pub fn worth(&self, item: &ItemView, content: &Content) -> Option<u16> {
        match item.identity {
            Identity::Known(id) => Some(content.items[id].worth_with(item.charges)),
            Identity::Unknown(look) => self
                .clues_to(look)
                .find_map(|clue| if let Clue::Worth(worth) = clue { Some(worth) } else { None }),
        }
    }

    /// The items that a scroll could be used on, or that could be put into a pot.
    pub fn targets_of(&self, used: ItemRef, content: &Content) -> Vec<(ItemRef, ItemView)> {
        let Some(tool) = self.item(used) else { return Vec::new() };
        let suits = |item: &ItemView| match (tool.class, tool.kind(content)) {
            (Class::Pot, _) => {
                item.class != Class::Pot && !(item.worn && item.cursed == Some(true))
            }
            (_, Some(kind)) => Clause::flatten(&kind.on_use).any(|(_, effect)| effect.suits(item)),
            (_, None) => true,
        };
        self.items()
            .filter(|(place, item)| {
                *place != used && item.class != Class::Gold && item.unpaid.is_none() && suits(item)
            })
            .collect()
    }
}
