//! What a view shows the hero to be carrying and wearing.

use crate::content::{Class, Content, Trait};
use crate::mechanics::has_room;
use crate::protocol::{ItemRef, ItemView, View};

impl View<'_> {
    pub fn has_key(&self) -> bool {
        self.pack.iter().any(|item| item.class == Class::Key)
    }

    /// The items that a command can refer to: those in the pack, and the one underfoot if the hero
    /// can afford it.
    pub fn items(&self) -> impl Iterator<Item = (ItemRef, ItemView)> + Clone {
        let carried =
            self.pack.iter().filter_map(|&item| Some((ItemRef::Pack(item.letter?), item)));
        carried.chain(
            self.loot_at(self.hero.pos)
                .filter(|loot| loot.terms.are_met_by(self.hero.gold))
                .map(|loot| (ItemRef::Underfoot, loot.item)),
        )
    }

    /// The missiles in the pack or underfoot, apart from a shop's unpaid goods.
    pub fn missiles(&self) -> impl Iterator<Item = (ItemRef, ItemView)> {
        self.items().filter(|(_, item)| item.class == Class::Missile && item.unpaid.is_none())
    }

    pub fn contents(&self, pot: ItemRef) -> impl Iterator<Item = ItemView> + Clone {
        self.potted.iter().filter(move |it| it.0 == pot).map(|it| it.1)
    }

    pub fn item(&self, wanted: ItemRef) -> Option<ItemView> {
        self.items().find(|&(place, _)| place == wanted).map(|(_, item)| item)
    }

    pub fn worn(&self, class: Class) -> Option<ItemView> {
        self.pack.iter().copied().find(|item| item.worn && item.class == class)
    }

    /// Whether the hero's gear gives this trait.
    pub fn wears(&self, wanted: Trait, content: &Content) -> bool {
        let worn = self.pack.iter().filter(|item| item.worn);
        worn.flat_map(|item| item.kinds_with_runes(content))
            .any(|kind| kind.traits.contains(&wanted))
    }

    /// Whether the pack has no free slot. It can still take gold, and items that join a stack.
    pub fn is_pack_full(&self, content: &Content) -> bool {
        !has_room(self.pack.len(), Class::Tool, || false, &content.tuning)
    }

    pub fn has_room_for(&self, item: &ItemView, content: &Content) -> bool {
        let holds_the_like = || {
            item.unpaid.is_none()
                && self
                    .pack
                    .iter()
                    .any(|held| held.identity == item.identity && held.unpaid.is_none())
        };
        has_room(self.pack.len(), item.class, holds_the_like, &content.tuning)
    }
}
