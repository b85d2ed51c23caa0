//! The hints and messages that speak of keys or of the screen, reworded for a player who has neither.

use strum::VariantArray;

use crate::present::Lesson::{self, *};
use crate::present::{Message, Tone};

/// Phrases that point at something drawn on the map, and what is said in their place.
const PHRASES: [(&str, &str); 4] = [
    (" Follow the dots to the way on.", " Type stairs."),
    (" Follow the dots.", " Make for the stairs."),
    ("Keep off the numbered tiles.", "You will be warned of tiles that are about to fill."),
    ("The numbered tiles are", "Tiles on the way are"),
];

/// A message of the log as it is said in lines.
pub(super) fn reworded(message: &Message) -> String {
    if message.tone != Tone::Hint {
        return PHRASES
            .iter()
            .fold(message.text.clone(), |text, (drawn, said)| text.replace(drawn, said));
    }
    match Lesson::VARIANTS.iter().find(|lesson| lesson.text() == message.text) {
        Some(&lesson) => in_lines(lesson).into(),
        None => message.text.replace("Press {", "Type ").replace(['{', '}'], ""),
    }
}

fn in_lines(lesson: Lesson) -> &'static str {
    match lesson {
        Walking => {
            "Type explore to explore, look to hear what is around you, or n, e, s or w to step."
        }
        Dodging => "When an attack is announced, you are told which steps are safe. Take one.",
        Waking => {
            "Drillers are digging this floor. Type explore to follow them. What they reach is freed."
        }
        Keepers => "A shop. Step inside and look: you owe nothing until you pick something up.",
        Bosses => {
            "Step clear of its great blows, and strike while it reels. Type look, then look and its number, for more."
        }
        Peril => "You are badly hurt. Type pack, and see what could help before the next blow.",
        Fighting => {
            "Type fight to close in and strike. Type look, then look and its number, for the odds."
        }
        Shooting => {
            "It is in line with you. Type throw, the letter of your darts, and its direction."
        }
        Sleepers => "A monster that is asleep can be struck first, or left alone.",
        Eating => "Type pack, then use and the letter of some food.",
        Shops => {
            "Type look for the prices, go and a number to reach one, and get to take it. sell and a letter sells."
        }
        Paying => "Type pay, or drop the goods again. Leave without paying, and you must run.",
        Pots => {
            "A pot holds several things in one slot. Type use, its letter, on, and the letter of what goes in."
        }
        Gear => "Gear helps only when worn. Type use and its letter.",
        Identifying => {
            "Using an unknown item tells what it is, at a risk. Type discoveries for what it could be."
        }
        Traps => "Monsters can be lured or pushed onto a trap. Your own walks go round it.",
        Resting => "Type rest to rest. It costs only a little food.",
        Stairs => "Type stairs to walk to the stairs, and again to go down.",
        Mazes => "A wand that breaks walls makes shortcuts. Type use, its letter and a direction.",
        Climbing => "Type stairs to walk there, and again to climb.",
        Outpacing | Doorways => lesson.text(),
    }
}
