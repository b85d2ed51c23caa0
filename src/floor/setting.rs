//! The one table of recipe keys, behind `--set`, validation and the lab's panel.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::{Base, Links, Pass, Recipe};
use crate::grid::MAX_SIDE;
use crate::problem::{Problem, Result};

pub struct Setting {
    pub key: &'static str,
    pub about: &'static str,
    range: RangeInclusive<u32>,
    /// How far one press of a key moves it.
    stride: u32,
    slot: fn(&mut Recipe) -> Slot<'_>,
}

enum Slot<'a> {
    Number(&'a mut u32),
    Links(&'a mut Links),
}

#[derive(Clone, Copy)]
pub(super) enum Value {
    Number(u32),
    Word(&'static str),
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) => serializer.serialize_u32(number),
            Self::Word(word) => serializer.serialize_unit_variant("Word", 0, word),
        }
    }
}

macro_rules! setting {
    ($base:ident.$key:ident as $slot:ident, $range:expr, $stride:expr, $about:expr) => {
        Setting {
            key: stringify!($key),
            about: $about,
            range: $range,
            stride: $stride,
            slot: |recipe| match &mut recipe.base {
                Base::$base(base) => Slot::$slot(&mut base.$key),
                _ => unreachable!("a recipe lists only its own settings"),
            },
        }
    };
    ($key:ident for $pass:expr, $range:expr, $stride:expr, $about:expr) => {
        Setting {
            key: stringify!($key),
            about: $about,
            range: $range,
            stride: $stride,
            slot: |recipe| Slot::Number(&mut recipe.amounts[$pass as usize]),
        }
    };
}

const SIDE: RangeInclusive<u32> = 5..=MAX_SIDE as u32;
const WIDTH: &str = "Tiles across. An even size leaves its last column unused.";
const HEIGHT: &str = "Tiles down. An even size leaves its last row unused.";
const LINKS: [(&str, Links); 2] = [("random", Links::Random), ("nearest", Links::Nearest)];

#[rustfmt::skip]
static ROOMS: [Setting; 7] = [
    setting!(Rooms.width as Number, SIDE, 2, WIDTH),
    setting!(Rooms.height as Number, SIDE, 2, HEIGHT),
    setting!(Rooms.rooms as Number, 2..=100_000, 1, "How many rooms. There are never fewer than this."),
    setting!(Rooms.room_min as Number, 3..=201, 2, "The shortest side of a room, in tiles. Sides are odd."),
    setting!(Rooms.room_max as Number, 3..=201, 2, "The longest side of a room, in tiles. Sides are odd."),
    setting!(Rooms.links as Links, 0..=1, 1, "Join rooms at random, or each to a neighbour for short corridors."),
    setting!(Rooms.loops as Number, 0..=100_000, 1, "Extra links, so that a player can run round a monster."),
];

#[rustfmt::skip]
static MAZE: [Setting; 10] = [
    setting!(Maze.width as Number, SIDE, 2, WIDTH),
    setting!(Maze.height as Number, SIDE, 2, HEIGHT),
    setting!(Maze.turn_min as Number, 1..=1000, 1, "The fewest steps that a driller takes before it turns."),
    setting!(Maze.turn_max as Number, 1..=1000, 1, "The most steps before it turns. More gives longer straights."),
    setting!(Maze.split_min as Number, 1..=1000, 1, "The fewest steps that a driller takes before it splits."),
    setting!(Maze.split_max as Number, 1..=1000, 1, "The most steps before it splits. More gives fewer branches."),
    setting!(Maze.max_drillers as Number, 0..=4_000_000, 1, "A cap on drillers; 0 is none. 8 gives square spirals."),
    setting!(Maze.starters as Number, 1..=4, 1, "Drillers at the start, one to a corner."),
    setting!(braid for Pass::Braid, 0..=100, 5, "The percentage of dead ends that are opened into loops."),
    setting!(chambers for Pass::Chambers, 0..=100_000, 1, "Rooms set into the maze."),
];

impl Setting {
    pub(super) fn value(&self, recipe: &Recipe) -> Value {
        match (self.slot)(&mut { *recipe }) {
            Slot::Number(number) => Value::Number(*number),
            Slot::Links(links) => Value::Word(LINKS[*links as usize].0),
        }
    }

    pub fn show(&self, recipe: &Recipe) -> String {
        match self.value(recipe) {
            Value::Number(number) => number.to_string(),
            Value::Word(word) => word.into(),
        }
    }

    /// Moves the value by some strides, staying in range.
    pub fn nudge(&self, recipe: &mut Recipe, strides: i32) {
        match (self.slot)(recipe) {
            Slot::Number(number) => {
                let moved = number.saturating_add_signed(strides * self.stride as i32);
                *number = moved.clamp(*self.range.start(), *self.range.end());
            }
            Slot::Links(links) => *links = LINKS[1 - *links as usize].1,
        }
    }

    pub fn set(&self, recipe: &mut Recipe, text: &str) -> Result<()> {
        let text = text.trim();
        match (self.slot)(recipe) {
            Slot::Number(number) => {
                let value = text.parse().ok().filter(|value| self.range.contains(value));
                *number = value.ok_or_else(|| self.out_of_range(text))?;
            }
            Slot::Links(links) => {
                let found = LINKS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
                let unknown =
                    || Problem::unknown("value of `links`", text, LINKS.map(|(name, _)| name));
                *links = found.ok_or_else(unknown)?.1;
            }
        }
        Ok(())
    }

    pub(super) fn check(&self, recipe: &Recipe) -> Result<()> {
        match (self.slot)(&mut { *recipe }) {
            Slot::Number(number) if !self.range.contains(number) => {
                Err(self.out_of_range(&number.to_string()))
            }
            _ => Ok(()),
        }
    }

    fn out_of_range(&self, value: &str) -> Problem {
        let (key, min, max) = (self.key, self.range.start(), self.range.end());
        Problem::new(format!("`{key}` must be a whole number from {min} to {max}, not {value}"))
            .about(key)
    }
}

impl Recipe {
    pub fn settings(&self) -> &'static [Setting] {
        match self.base {
            Base::Rooms(_) => &ROOMS,
            Base::Maze(_) => &MAZE,
        }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let settings = self.settings();
        let found = settings.iter().find(|setting| setting.key.eq_ignore_ascii_case(key.trim()));
        found
            .ok_or_else(|| {
                Problem::unknown("setting", key, settings.iter().map(|setting| setting.key))
            })?
            .set(self, value)
    }
}
