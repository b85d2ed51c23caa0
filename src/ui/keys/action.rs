//! What keys can do on the map.

use crate::floor::Heading;
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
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

impl KeyAction {
    /// The action whose menu can do the same, which frees this one's usual key for another.
    pub fn by_menu(self) -> Option<Self> {
        match self {
            Self::Use => Some(Self::Pack),
            Self::Pay => Some(Self::Here),
            _ => None,
        }
    }
}

pub struct ActionInfo {
    pub action: KeyAction,
    /// In a config file, and in the text of hints.
    pub name: &'static str,
    pub about: &'static str,
    pub classic: &'static str,
    /// Where the WASD preset differs.
    pub wasd: Option<&'static str>,
}

const fn entry(
    action: KeyAction,
    name: &'static str,
    classic: &'static str,
    about: &'static str,
) -> ActionInfo {
    ActionInfo { action, name, about, classic, wasd: None }
}

impl ActionInfo {
    const fn wasd(self, keys: &'static str) -> Self {
        Self { wasd: Some(keys), ..self }
    }
}

#[rustfmt::skip]
pub static ACTIONS: [ActionInfo; 30] = [
    entry(KeyAction::Step(Dir::NW), "north_west", "y 7 Home", "").wasd("q 7 Home y"),
    entry(KeyAction::Step(Dir::N), "north", "k 8 Up", "").wasd("w 8 Up k"),
    entry(KeyAction::Step(Dir::NE), "north_east", "u 9 PgUp", "").wasd("e 9 PgUp u"),
    entry(KeyAction::Step(Dir::W), "west", "h 4 Left", "").wasd("a 4 Left h"),
    entry(KeyAction::Step(Dir::E), "east", "l 6 Right", "").wasd("d 6 Right l"),
    entry(KeyAction::Step(Dir::SW), "south_west", "b 1 End", "").wasd("z 1 End b"),
    entry(KeyAction::Step(Dir::S), "south", "j 2 Down", "").wasd("s 2 Down j"),
    entry(KeyAction::Step(Dir::SE), "south_east", "n 3 PgDn", "").wasd("c 3 PgDn n"),
    entry(KeyAction::Explore, "explore", "o", "explore"),
    entry(KeyAction::Fight, "fight", "Tab", "fight the nearest monster"),
    entry(KeyAction::Stairs(Heading::Down), "down", ">", "stairs down, or walk there"),
    entry(KeyAction::Stairs(Heading::Up), "up", "<", "stairs up, or walk there"),
    entry(KeyAction::Wait, "wait", ". 5", "wait a turn"),
    entry(KeyAction::Rest, "rest", "r", "rest until healed"),
    entry(KeyAction::Strike, "strike", "a", "strike without moving").wasd("v"),
    entry(KeyAction::Fire, "fire", "f", "fire a missile"),
    entry(KeyAction::Throw, "throw", "t", "throw anything"),
    entry(KeyAction::Here, "here", "Enter", "what can be done here"),
    entry(KeyAction::Pack, "pack", "i", "pack: read about, sell, name"),
    entry(KeyAction::Use, "use", "e", "eat, read, zap, wear, fill").wasd("F"),
    entry(KeyAction::Pay, "pay", "$", "pay in a shop"),
    entry(KeyAction::PickUp, "pick_up", "g", "pick up"),
    entry(KeyAction::Drop, "drop", "d", "drop").wasd("G"),
    entry(KeyAction::Look, "look", "x", "look, with the odds"),
    entry(KeyAction::Map, "map", "m", "whole-floor map"),
    entry(KeyAction::Messages, "messages", "p", "past messages"),
    entry(KeyAction::Discoveries, "discoveries", "\\", "discoveries"),
    entry(KeyAction::Help, "help", "?", "help"),
    entry(KeyAction::Menu, "menu", "Esc", "back, or the menu"),
    entry(KeyAction::Quit, "quit", "q S", "save and quit").wasd("X"),
];
