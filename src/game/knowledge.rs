//! Which kinds of item the hero has identified, and how the rest look.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Turn;
use super::actor::Who;
use super::item::Item;
use crate::content::{Class, Content, ItemId};
use crate::input;
use crate::protocol::{Change, Command, Identity, ItemView, Look, Setup};
use crate::rng::{Purpose, Stage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lore {
    /// In the order of the content, which gives nothing away.
    pub unidentified: Vec<ItemId>,
    /// The secret: how each of those looks.
    pub looks: Vec<u8>,
    pub nicknames: Vec<(Look, String)>,
}

impl Lore {
    pub fn new(setup: &Setup, content: &Content) -> Self {
        let rng = &mut setup.seed.stream(Purpose::Looks, Stage::FIRST);
        let known = setup.course.dungeon(content).map_or(&[][..], |dungeon| &dungeon.known);
        let mut lore = Self::default();
        for class in Class::DISGUISED {
            let mut looks: Vec<u8> = (0..content.tuning.looks(class).len() as u8).collect();
            looks.shuffle(rng);
            let kinds = content
                .items
                .iter()
                .filter(|(id, kind)| kind.class == class && !known.contains(id));
            for ((id, _), look) in kinds.zip(looks) {
                lore.unidentified.push(id);
                lore.looks.push(look);
            }
        }
        lore
    }

    fn place(&self, kind: ItemId) -> Option<usize> {
        self.unidentified.iter().position(|&other| other == kind)
    }

    pub fn knows(&self, kind: ItemId) -> bool {
        self.place(kind).is_none()
    }

    pub fn look(&self, kind: ItemId, class: Class) -> Option<Look> {
        self.place(kind).map(|place| Look(class, self.looks[place]))
    }

    pub fn perceive(&self, item: Item, content: &Content) -> ItemView {
        let kind = &content.items[item.kind];
        let look = if Class::DISGUISED.contains(&kind.class) {
            self.look(item.kind, kind.class)
        } else {
            None
        };
        ItemView {
            class: kind.class,
            identity: look.map_or(Identity::Known(item.kind), Identity::Unknown),
            count: item.count,
            plus: (item.appraised && kind.class.is_enchantable()).then_some(item.plus),
            charges: (look.is_none() && kind.charges.is_some()).then_some(item.charges),
            cursed: (item.appraised && kind.class.is_worn()).then_some(item.cursed),
            rustproof: item.rustproof,
            worn: item.worn,
        }
    }
}

pub(super) fn is_fit_nickname(name: &str) -> bool {
    name.chars().count() <= Command::LONGEST_NICKNAME && !name.contains(input::is_command)
}

/// Identifies an item's kind, and says so if that is news.
pub(super) fn learn(turn: &mut Turn, item: Item) {
    if learn_quietly(turn, item) {
        turn.tell_change(Who::HERO, item, Change::Identified);
    }
}

pub(super) fn learn_quietly(turn: &mut Turn, item: Item) -> bool {
    let lore = &mut turn.state.lore;
    let Some(place) = lore.place(item.kind) else { return false };
    lore.unidentified.remove(place);
    let look = Look(item.class(turn.content), lore.looks.remove(place));
    lore.nicknames.retain(|&(named, _)| named != look);
    true
}
