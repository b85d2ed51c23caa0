//! The name, range and description of every recipe setting. `--set`, validation and the lab's panel
//! all use this table.

use std::ops::RangeInclusive;
use std::sync::LazyLock;
use strum::VariantArray;

use serde::{Serialize, Serializer};

use crate::floor::{Base, Pass, Recipe};
use crate::grid::MAX_SIDE;
use crate::support::problem::{Problem, Result};

/// One adjustable value of a recipe, such as `width`, with its range and the means to read and
/// change it.
#[derive(Clone)]
pub struct Setting {
    pub key: &'static str,
    pub about: &'static str,
    range: RangeInclusive<u32>,
    /// How much one press of a key in the lab changes the value.
    stride: u32,
    slot: fn(&mut Recipe) -> SettingSlot<'_>,
}

/// A mutable reference to the field of a recipe that a setting controls.
enum SettingSlot<'a> {
    Number(&'a mut u32),
    Word(&'a mut dyn WordSetting),
}

/// An enum whose variants are the words that a setting can take.
trait WordSetting {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    fn choose(&mut self, index: usize);
}

impl<T: VariantArray + Copy + Into<&'static str>> WordSetting for T {
    fn words(&self) -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&it| it.into()).collect()
    }

    fn word(&self) -> &'static str {
        (*self).into()
    }

    fn choose(&mut self, index: usize) {
        *self = T::VARIANTS[index];
    }
}

/// The current value of a setting.
#[derive(Clone, Copy)]
pub(in crate::floor) enum SettingValue {
    Number(u32),
    Word(&'static str),
}

impl Serialize for SettingValue {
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
                Base::$base(base) => SettingSlot::$slot(&mut base.$key),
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
            slot: |recipe| SettingSlot::Number(&mut recipe.amounts[$pass as usize]),
        }
    };
}

const SIDE: RangeInclusive<u32> = 5..=MAX_SIDE as u32;
const WIDTH: &str = "Tiles across. An even size leaves its last column unused.";
const HEIGHT: &str = "Tiles down. An even size leaves its last row unused.";

#[rustfmt::skip]
static ROOMS: [Setting; 7] = [
    setting!(Rooms.width as Number, SIDE, 2, WIDTH),
    setting!(Rooms.height as Number, SIDE, 2, HEIGHT),
    setting!(Rooms.rooms as Number, 2..=100_000, 1, "How many rooms. There are never fewer than this."),
    setting!(Rooms.room_min as Number, 3..=201, 2, "The shortest side of a room, in tiles. Sides are odd."),
    setting!(Rooms.room_max as Number, 3..=201, 2, "The longest side of a room, in tiles. Sides are odd."),
    setting!(Rooms.links as Word, 0..=0, 1, "Join rooms at random, or each to a neighbour for short corridors."),
    setting!(Rooms.loops as Number, 0..=100_000, 1, "Extra links, to run round a monster by. Corridors that cross make more loops."),
];

#[rustfmt::skip]
static MAZE: [Setting; 11] = [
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
    setting!(doors for Pass::Doors, 0..=16, 1, "The most doors that a chamber has, and it has two at least. 0 is any."),
];

#[rustfmt::skip]
static SECTORS: [Setting; 9] = [
    setting!(Sectors.width as Number, SIDE, 2, WIDTH),
    setting!(Sectors.height as Number, SIDE, 2, HEIGHT),
    setting!(Sectors.across as Number, 1..=600, 1, "Sectors across. One by one is a great hall."),
    setting!(Sectors.down as Number, 1..=600, 1, "Sectors down."),
    setting!(Sectors.shape as Word, 0..=0, 1, "Which sectors are used: grid, ring, a winding line, or cross."),
    setting!(Sectors.rooms as Number, 0..=100_000, 1, "Sectors with a room; 0 is all. The rest are junctions, or nothing."),
    setting!(Sectors.loops as Number, 0..=100_000, 1, "Exactly this many ways round. A closed ring is one."),
    setting!(Sectors.merged as Number, 0..=100, 5, "The percent chance that two linked rooms become one."),
    setting!(Sectors.spurs as Number, 0..=100, 5, "The percent chance of a dead end where there is no link."),
];

#[rustfmt::skip]
static CAVE: [Setting; 4] = [
    setting!(Cave.width as Number, SIDE, 2, WIDTH),
    setting!(Cave.height as Number, SIDE, 2, HEIGHT),
    setting!(Cave.rock as Number, 20..=65, 1, "The percentage that starts as rock. More gives smaller caverns."),
    setting!(Cave.smoothing as Number, 1..=10, 1, "Rounds of smoothing. More gives rounder walls."),
];

#[rustfmt::skip]
static THRESHOLD: [Setting; 4] = [
    setting!(Threshold.width as Number, 21..=MAX_SIDE as u32, 2, WIDTH),
    setting!(Threshold.height as Number, SIDE, 2, HEIGHT),
    setting!(Threshold.rooms as Number, 2..=100_000, 1, "How many rooms the western half has. The eastern half is a maze."),
    setting!(Threshold.loops as Number, 0..=100_000, 1, "Extra links among the rooms."),
];

/// The settings that every generator has.
#[rustfmt::skip]
static PASSES: [Setting; 7] = [
    setting!(vaults for Pass::Vaults, 0..=40, 1, "Drawn rooms, turned and mirrored. One may take a plain room's place."),
    setting!(shapes for Pass::Shapes, 0..=100, 10, "Percent of larger rooms: rounded, cross, pillared, pool or island."),
    setting!(alcoves for Pass::Alcoves, 0..=100, 10, "The percentage of long corridors that get a place to step aside."),
    setting!(lakes for Pass::Lakes, 0..=100_000, 1, "Lakes, with bridges where they would cut the floor."),
    setting!(rivers for Pass::Rivers, 0..=500, 1, "Rivers from north to south, with bridges."),
    Setting { key: "gulf", about: "What lakes, rivers and pools are: water, chasm or lava.", range: 0..=0, stride: 1, slot: |recipe| SettingSlot::Word(&mut recipe.gulf) },
    setting!(grass for Pass::Grass, 0..=100_000, 1, "Patches of tall grass."),
];

impl Setting {
    pub(in crate::floor) fn value(&self, recipe: &Recipe) -> SettingValue {
        match (self.slot)(&mut { *recipe }) {
            SettingSlot::Number(number) => SettingValue::Number(*number),
            SettingSlot::Word(choice) => SettingValue::Word(choice.word()),
        }
    }

    pub fn show(&self, recipe: &Recipe) -> String {
        match self.value(recipe) {
            SettingValue::Number(number) => number.to_string(),
            SettingValue::Word(word) => word.into(),
        }
    }

    /// Raises or lowers the setting as so many key presses would, staying within its range.
    pub fn nudge(&self, recipe: &mut Recipe, strides: i32) {
        match (self.slot)(recipe) {
            SettingSlot::Number(number) => {
                let moved = number.saturating_add_signed(strides * self.stride as i32);
                *number = moved.clamp(*self.range.start(), *self.range.end());
            }
            SettingSlot::Word(choice) => {
                let words = choice.words();
                let index = words.iter().position(|&word| word == choice.word()).unwrap_or(0);
                choice.choose(
                    (index as i32 + strides.signum()).rem_euclid(words.len() as i32) as usize
                );
            }
        }
    }

    pub fn set(&self, recipe: &mut Recipe, text: &str) -> Result<()> {
        let text = text.trim();
        match (self.slot)(recipe) {
            SettingSlot::Number(number) => {
                let value = text.parse().ok().filter(|value| self.range.contains(value));
                *number = value.ok_or_else(|| self.out_of_range(text))?;
            }
            SettingSlot::Word(choice) => {
                let words = choice.words();
                let found = words.iter().position(|word| word.eq_ignore_ascii_case(text));
                let unknown = || Problem::unknown(&format!("value of `{}`", self.key), text, words);
                choice.choose(found.ok_or_else(unknown)?);
            }
        }
        Ok(())
    }

    pub(in crate::floor) fn check(&self, recipe: &Recipe) -> Result<()> {
        match (self.slot)(&mut { *recipe }) {
            SettingSlot::Number(number) if !self.range.contains(number) => {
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
        static TABLES: LazyLock<[Vec<Setting>; 5]> = LazyLock::new(|| {
            [&ROOMS[..], &MAZE, &SECTORS, &CAVE, &THRESHOLD].map(|own| [own, &PASSES].concat())
        });
        let [rooms, maze, sectors, cave, threshold] = &*TABLES;
        match self.base {
            Base::Rooms(_) => rooms,
            Base::Maze(_) => maze,
            Base::Sectors(_) => sectors,
            Base::Cave(_) => cave,
            Base::Threshold(_) => threshold,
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
