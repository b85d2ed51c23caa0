//! Melding: merging one item into another in a melding pot. The rules and the preview of the result
//! both use this.

use crate::content::{Class, Content};
use crate::protocol::{Identity, ItemView};

/// The highest enchantment that a weapon or shield can have.
pub const MOST_PLUS: i8 = 30;
pub const MOST_CHARGES: u8 = 99;

/// The item that results from melding `other` into `base`, or `None` if they do not meld. What is
/// unknown of either is unknown of the result.
pub fn melded(base: &ItemView, other: &ItemView, content: &Content) -> Option<ItemView> {
    let charges = |a: Option<u8>, b: Option<u8>| {
        if a.is_none() && b.is_none() {
            return None;
        }
        Some(a.unwrap_or(0).saturating_add(b.unwrap_or(0)).min(MOST_CHARGES))
    };
    if base.class == Class::Wand {
        if base.identity != other.identity {
            return None;
        }
        return Some(ItemView { charges: charges(base.charges, other.charges), ..*base });
    }
    let (Identity::Known(own), Identity::Known(added)) = (base.identity, other.identity) else {
        return None;
    };
    let is_alike = base.class == other.class;
    if !base.class.is_enchantable()
        || !is_alike && content.items[added].melds_into != Some(base.class)
    {
        return None;
    }
    let mut runes = base.runes;
    for rune in [added].into_iter().chain(other.runes.into_iter().flatten()) {
        let is_new = rune != own && !runes.contains(&Some(rune)) && content.items[rune].has_rune();
        let mut slots = runes.iter_mut().take(content.items[own].runes.into());
        if is_new && let Some(free) = slots.find(|it| it.is_none()) {
            *free = Some(rune);
        }
    }
    if !is_alike {
        return if runes == base.runes { None } else { Some(ItemView { runes, ..*base }) };
    }
    Some(ItemView {
        runes,
        plus: base
            .plus
            .zip(other.plus)
            .map(|(a, b)| a.saturating_add(b).clamp(-MOST_PLUS, MOST_PLUS)),
        cursed: base.cursed.zip(other.cursed).map(|(a, b)| a || b),
        charges: if runes.contains(&Some(added)) || added == own {
            charges(base.charges, other.charges)
        } else {
            base.charges
        },
        rustproof: base.rustproof || other.rustproof,
        ..*base
    })
}
