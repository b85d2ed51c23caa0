//! What another tool's tiles mean: by the user's word, by their names, or else by asking.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::floor::Terrain;
use crate::support::problem::{Problem, Result};

/// A problem about this option can be mended by asking.
pub const WALL_OPTION: &str = "wall";
const ADVICE: &str = ". Name the walls, as in ";
const MOST_KINDS: usize = 65_536;
const KINDS_LISTED: usize = 12;

/// Characters, or numbers with commas between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Naming {
    Walls(String),
    Floors(String),
}

/// How often each value comes up.
pub(super) type Counts<T> = BTreeMap<T, usize>;

/// The terrain of each number in a map.
pub(super) type Key = BTreeMap<i32, Terrain>;

impl Naming {
    pub fn option(&self) -> &'static str {
        match self {
            Self::Walls(_) => WALL_OPTION,
            Self::Floors(_) => "floor",
        }
    }

    pub fn tiles(&self) -> &str {
        let (Self::Walls(tiles) | Self::Floors(tiles)) = self;
        tiles
    }

    /// The option that a refusal gives as an example, if it gives one.
    pub fn suggested_by(problem: &Problem) -> Option<Self> {
        let (_, advice) = problem.message.rsplit_once(ADVICE)?;
        let (quoted, _) = advice.strip_prefix("`--wall ")?.rsplit_once("`, or ")?;
        shlex::split(quoted)?.pop().map(Self::Walls)
    }

    /// Of a tile that it does or does not list.
    pub(super) fn terrain(&self, is_listed: bool) -> Terrain {
        if is_listed == matches!(self, Self::Walls(_)) { Terrain::Wall } else { Terrain::Corridor }
    }

    pub(super) fn mistaken(&self, why: impl Display) -> Problem {
        Problem::new(format!("--{} '{}': {why}", self.option(), self.tiles()))
    }

    fn ranges(&self) -> Option<Vec<RangeInclusive<i32>>> {
        let range = |part: &str| match part.parse() {
            Ok(number) => Some(number..=number),
            Err(_) => {
                let (least, most) = part.split_once('-')?;
                Some(least.parse().ok()?..=most.parse().ok()?)
            }
        };
        self.tiles().split([',', ' ']).filter(|part| !part.is_empty()).map(range).collect()
    }

    /// For a grid of numbers, in which one may stand for no tile at all.
    pub(super) fn key(&self, counts: &Counts<i32>, empty: Option<i32>) -> Result<Key> {
        let found = listed(counts, i32::to_string);
        let ranges = self.ranges().ok_or_else(|| {
            self.mistaken(format!("expected numbers, such as 1,2 or 5-20; this map has {found}"))
        })?;
        let is_listed = |value: &i32| ranges.iter().any(|range| range.contains(value));
        if !counts.keys().any(is_listed) {
            return Err(self.mistaken(format!("no such number is in this map, which has {found}")));
        }
        let mut key: Key = counts.keys().map(|it| (*it, self.terrain(is_listed(it)))).collect();
        // Where some tile is floor, the lack of one is void. Where none is, it must be the floor.
        let has_floor = key.iter().any(|(&value, it)| Some(value) != empty && it.is_walkable());
        if let Some(empty) = empty.filter(|empty| has_floor && !is_listed(empty)) {
            key.insert(empty, Terrain::Void);
        }
        Ok(key)
    }
}

pub(super) fn count<T: Ord + Copy>(counts: &mut Counts<T>, values: &[T]) -> Result<()> {
    for run in values.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
        if counts.len() > MOST_KINDS {
            return Err(Problem::new(format!(
                "it has over the limit of {MOST_KINDS} kinds of tile"
            )));
        }
    }
    Ok(())
}

/// Such as "1 (74 tiles), 2 (43)".
pub(super) fn listed<T>(counts: &Counts<T>, name: impl Fn(&T) -> String) -> String {
    let mut all: Vec<_> = counts.iter().collect();
    all.sort_by_key(|&(_, count)| Reverse(count));
    let entry = |(place, (value, count)): (usize, &(&T, &usize))| {
        format!("{} ({count}{})", name(value), if place == 0 { " tiles" } else { "" })
    };
    let mut entries: Vec<_> = all.iter().take(KINDS_LISTED).enumerate().map(entry).collect();
    entries
        .extend((all.len() > KINDS_LISTED).then(|| format!("{} more", all.len() - KINDS_LISTED)));
    entries.join(", ")
}

/// The question of walls. `found` lists the map's values, and `likely` could well be the wall.
pub(super) fn ask(why: &str, found: &str, likely: impl Display) -> Problem {
    advise(&format!("{why}. It has {found}"), &likely.to_string())
}

/// A refusal that naming the walls may get past. Importing tries `likely` before the user is told of it.
pub(super) fn advise(why: &str, likely: &str) -> Problem {
    let quoted = shlex::try_quote(likely).unwrap_or_default();
    Problem::new(format!("{why}{ADVICE}`--wall {quoted}`, or what is walkable with `--floor`"))
        .about(WALL_OPTION)
}

/// The question of walls for a screen that asks it, where there are no options to give.
pub fn without_advice(mut problem: Problem) -> Problem {
    if let Some(end) = problem.message.rfind(ADVICE) {
        problem.message.truncate(end);
    }
    problem
}

/// The terrain that a layer, a class of tile or a cell is named for, if its name says.
pub fn terrain_named(name: &str) -> Option<Terrain> {
    const WALLS: [&str; 7] = ["wall", "colli", "solid", "block", "obstacle", "impass", "rock"];
    // Not "ground", which is solid in a game that is seen from the side.
    const FLOORS: [&str; 3] = ["floor", "path", "walk"];
    let name = name.trim().to_lowercase();
    let has = |stems: &[&str]| {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    };
    let is_it = |it: &&Terrain| [name.as_str(), name.trim_end_matches('s')].contains(&it.key());
    let by_word = match (has(&WALLS), has(&FLOORS) || has(&["no"])) {
        (true, false) => Some(Terrain::Wall),
        (false, _) if has(&FLOORS) => Some(Terrain::Corridor),
        _ => None,
    };
    Terrain::VARIANTS.iter().find(is_it).copied().or(by_word)
}
