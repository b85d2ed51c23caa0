//! The actions that keys can be bound to in a run, with their default keys and their lines of help.

use crate::floor::Heading;
use crate::grid::Dir;

/// Something that the player can do with one key while the map is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Step(Dir),
    /// Running in a direction. It has no binding of its own: it is Shift with the key for a step.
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
    /// Opening the menu of what can be done on the hero's tile.
    Here,
    Menu,
    Help,
    Quit,
}

impl KeyAction {
    /// Another action whose menu also offers this one. If there is one, a config may leave this action with
    /// no key.
    pub fn by_menu(self) -> Option<Self> {
        match self {
            Self::Use => Some(Self::Pack),
            Self::Pay => Some(Self::Here),
            _ => None,
        }
    }
}

/// An action's name, line of help and default keys.
pub struct ActionInfo {
    pub action: KeyAction,
    /// What it is called in a config file, and between braces in the text of a tip.
    pub name: &'static str,
    /// Its line on the help page. Steps have none, since they are shown as a compass.
    pub about: &'static str,
    /// Its keys in the classic preset, with spaces between.
    pub classic: &'static str,
    /// Its keys in the WASD preset, if they differ.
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

/// Every action that can be bound, in the order of the help page.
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
