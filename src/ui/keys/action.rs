//! What keys can do on the map.

use crate::floor::Heading;
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Dir),
    /// Never bound itself: it is Shift with whatever steps.
    Dash(Dir),
    Wait,
    Rest,
    Explore,
    Fight,
    Strike,
    Stairs(Heading),
    PickUp,
    Drop,
    Pack,
    Use,
    Pay,
    Throw,
    Fire,
    Look,
    Map,
    Messages,
    Discoveries,
    Here,
    Menu,
    Help,
    Quit,
}

impl Action {
    /// The action whose menu can do the same, which frees this one's usual key for another.
    pub fn by_menu(self) -> Option<Self> {
        match self {
            Self::Use => Some(Self::Pack),
            Self::Pay => Some(Self::Here),
            _ => None,
        }
    }
}

pub struct Entry {
    pub action: Action,
    /// In a config file, and in the text of hints.
    pub name: &'static str,
    pub about: &'static str,
    pub classic: &'static str,
    /// Where the WASD preset differs.
    pub wasd: Option<&'static str>,
}

const fn entry(
    action: Action,
    name: &'static str,
    classic: &'static str,
    about: &'static str,
) -> Entry {
    Entry { action, name, about, classic, wasd: None }
}

impl Entry {
    const fn wasd(self, keys: &'static str) -> Self {
        Self { wasd: Some(keys), ..self }
    }
}

#[rustfmt::skip]
pub static ACTIONS: [Entry; 30] = [
    entry(Action::Step(Dir::NW), "north_west", "y 7 Home", "").wasd("q 7 Home y"),
    entry(Action::Step(Dir::N), "north", "k 8 Up", "").wasd("w 8 Up k"),
    entry(Action::Step(Dir::NE), "north_east", "u 9 PgUp", "").wasd("e 9 PgUp u"),
    entry(Action::Step(Dir::W), "west", "h 4 Left", "").wasd("a 4 Left h"),
    entry(Action::Step(Dir::E), "east", "l 6 Right", "").wasd("d 6 Right l"),
    entry(Action::Step(Dir::SW), "south_west", "b 1 End", "").wasd("z 1 End b"),
    entry(Action::Step(Dir::S), "south", "j 2 Down", "").wasd("s 2 Down j"),
    entry(Action::Step(Dir::SE), "south_east", "n 3 PgDn", "").wasd("c 3 PgDn n"),
    entry(Action::Explore, "explore", "o", "explore"),
    entry(Action::Fight, "fight", "Tab", "fight the nearest monster"),
    entry(Action::Stairs(Heading::Down), "down", ">", "stairs down, or walk there"),
    entry(Action::Stairs(Heading::Up), "up", "<", "stairs up, or walk there"),
    entry(Action::Wait, "wait", ". 5", "wait a turn"),
    entry(Action::Rest, "rest", "r", "rest until healed"),
    entry(Action::Strike, "strike", "a", "strike without moving").wasd("v"),
    entry(Action::Fire, "fire", "f", "fire a missile"),
    entry(Action::Throw, "throw", "t", "throw anything"),
    entry(Action::Here, "here", "Enter", "what can be done here"),
    entry(Action::Pack, "pack", "i", "pack: read about, sell, name"),
    entry(Action::Use, "use", "e", "eat, read, zap, wear, fill").wasd("F"),
    entry(Action::Pay, "pay", "$", "pay in a shop"),
    entry(Action::PickUp, "pick_up", "g", "pick up"),
    entry(Action::Drop, "drop", "d", "drop").wasd("G"),
    entry(Action::Look, "look", "x", "look, with the odds"),
    entry(Action::Map, "map", "m", "whole-floor map"),
    entry(Action::Messages, "messages", "p", "past messages"),
    entry(Action::Discoveries, "discoveries", "\\", "discoveries"),
    entry(Action::Help, "help", "?", "help"),
    entry(Action::Menu, "menu", "Esc", "back, or the menu"),
    entry(Action::Quit, "quit", "q S", "save and quit").wasd("X"),
];
