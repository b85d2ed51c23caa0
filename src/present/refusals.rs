//! The messages that say why a command was refused.

use crate::content::{Class, Content, Trait};
use crate::floor::{Heading, Terrain};
use crate::protocol::{Command, ItemRef, ItemView, Refusal, View};

pub(super) const STOPPERED: &str = "Nothing comes out of that pot. Throw it, to smash it.";

/// Why a command was refused, with advice if this hero has a way round it.
pub fn refusal_to(command: &Command, view: &View, content: &Content, why: Refusal) -> &'static str {
    let digs = |item: &ItemView| {
        item.worn && item.kind(content).is_some_and(|kind| kind.traits.contains(&Trait::Digs))
    };
    match why {
        Refusal::Blocked(Terrain::Wall) if view.pack.iter().any(digs) => {
            "A wall is in the way. Strike it, to dig."
        }
        Refusal::PackFull
            if *command == Command::PickUp
                && view.item(ItemRef::Underfoot).is_some_and(|it| works_where_it_lies(&it)) =>
        {
            "Your pack is full. Drop something, or use this where it lies."
        }
        _ => refusal(why),
    }
}

fn works_where_it_lies(item: &ItemView) -> bool {
    item.unpaid.is_none() && !item.class.is_worn() && item.class != Class::Key
}

/// Why a command was refused, as a sentence.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::RunOver => "This run is over.",
        Refusal::Blocked(Terrain::Water) => "The water is too deep to wade.",
        Refusal::Blocked(Terrain::Chasm) => "A chasm is in the way.",
        Refusal::Blocked(Terrain::Lava) => "Only the fireproof can walk on lava.",
        Refusal::Blocked(Terrain::Bars) => {
            "Bars are in the way, though a missile or a bolt would pass."
        }
        Refusal::Blocked(Terrain::LockedDoor) => "The door is locked, and you have no key.",
        Refusal::Blocked(_) => "A wall is in the way.",
        Refusal::NoChasm => "There is nothing there to jump into.",
        Refusal::NothingBelow => "There is no floor below to jump to.",
        Refusal::Guarded => "The way on is sealed while its guard lives.",
        Refusal::TooDear => "You have too little gold for that.",
        Refusal::Unpaid => "Not until you have paid for it.",
        Refusal::NoShop => "There is nobody here to buy it.",
        Refusal::NothingOwed => "You owe nothing.",
        Refusal::NotEmpty => "The keeper buys only empty pots.",
        Refusal::PotFull => "That pot is full.",
        Refusal::Stoppered => STOPPERED,
        Refusal::Rooted => "You are rooted to the spot. Wait for it to pass.",
        Refusal::NoStairs => "There are no such stairs here.",
        Refusal::Sealed(Heading::Up) => "The way up is sealed until you hold the prize.",
        Refusal::Sealed(Heading::Down) => "The way down is sealed. Find the stairs up.",
        Refusal::NothingHere => "There is nothing here.",
        Refusal::NoSuchItem => "That item will not do.",
        Refusal::PackFull => "Your pack is full. Drop something first.",
        Refusal::FloorFull => "There is nowhere left to put it down.",
        Refusal::Bystander => "It means you no harm. To attack it, strike it on purpose.",
        Refusal::Cursed => "A curse holds your gear fast.",
        Refusal::NotUsable => "That cannot be used, only thrown.",
        Refusal::NotWearable => "That cannot be put on.",
        Refusal::NotWorn => "You are not wearing that.",
        Refusal::NoCharges => "It has no charges left, though it can still be thrown.",
        Refusal::NeedsItem => "That needs another item to work on.",
        Refusal::BadAim => "That is out of range.",
        Refusal::AlreadyKnown => "You already know what that is.",
        Refusal::BadNickname => {
            "That nickname is too long, or has characters that cannot be shown."
        }
    }
}
