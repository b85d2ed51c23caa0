//! Deciding which of another tool's tiles are walls: from `--wall` or `--floor`, from the tiles'
//! names, or by asking the user.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::floor::Terrain;
use crate::support::problem::{Problem, Result};

/// The name of the `--wall` option. An error whose `field` is this can be resolved by asking the
/// user which tiles are walls.
pub const WALL_OPTION: &str = "wall";
const ADVICE: &str = ". Name the walls, as in ";
const MOST_KINDS: usize = 65_536;
const KINDS_LISTED: usize = 12;

/// The user's `--wall` or `--floor` option: the characters, or comma-separated numbers, that are
/// walls or are walkable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WallNaming {
    Walls(String),
    Floors(String),
}

/// How many times each tile value occurs in a map.
pub(super) type TileCounts<T> = BTreeMap<T, usize>;

/// The terrain that each number in a map stands for.
pub(super) type TerrainKey = BTreeMap<i32, Terrain>;

impl WallNaming {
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

    /// The `--wall` option that an error message suggests, if it suggests one.
    pub fn suggested_by(problem: &Problem) -> Option<Self> {
        let (_, advice) = problem.message.rsplit_once(ADVICE)?;
        let (quoted, _) = advice.strip_prefix("`--wall ")?.rsplit_once("`, or ")?;
        shlex::split(quoted)?.pop().map(Self::Walls)
    }

    /// The terrain of a tile value, given whether this option lists it.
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

    /// The terrain of each number in a map, according to this option. `empty` is the number that
    /// means no tile, if the format has one.
    pub(super) fn key(&self, counts: &TileCounts<i32>, empty: Option<i32>) -> Result<TerrainKey> {
        let found = listed(counts, i32::to_string);
        let ranges = self.ranges().ok_or_else(|| {
            self.mistaken(format!("expected numbers, such as 1,2 or 5-20; this map has {found}"))
        })?;
        let is_listed = |value: &i32| ranges.iter().any(|range| range.contains(value));
        if !counts.keys().any(is_listed) {
            return Err(self.mistaken(format!("no such number is in this map, which has {found}")));
        }
        let mut key: TerrainKey =
            counts.keys().map(|it| (*it, self.terrain(is_listed(it)))).collect();
        // Where some tile is floor, the lack of one is void. Where none is, it must be the floor.
        let has_floor = key.iter().any(|(&value, it)| Some(value) != empty && it.is_walkable());
        if let Some(empty) = empty.filter(|empty| has_floor && !is_listed(empty)) {
            key.insert(empty, Terrain::Void);
        }
        Ok(key)
    }
}

pub(super) fn count<T: Ord + Copy>(counts: &mut TileCounts<T>, values: &[T]) -> Result<()> {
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

/// A map's commonest values with their counts, for a message: "1 (74 tiles), 2 (43)".
pub(super) fn listed<T>(counts: &TileCounts<T>, name: impl Fn(&T) -> String) -> String {
    let mut all: Vec<_> = counts.iter().collect();
    all.sort_by_key(|&(_, count)| Reverse(count));
    let entry = |(place, (value, count)): (usize, &(&T, &usize))| {
        format!("{} ({count}{})", name(value), if place == 0 { " tiles" } else { "" })
    };
    let mut entries: Vec<_> = all.iter().take(KINDS_LISTED).enumerate().map(entry).collect();
    if all.len() > KINDS_LISTED {
        entries.push(format!("{} more", all.len() - KINDS_LISTED));
    }
    entries.join(", ")
}

/// An error that asks the user to name the walls. `found` lists the map's values, and `likely` is
/// the one to suggest.
pub(super) fn ask(why: &str, found: &str, likely: impl Display) -> Problem {
    advise(&format!("{why}. It has {found}"), &likely.to_string())
}

/// An error that gives a reason and suggests `--wall likely`. The importer tests the suggestion
/// before the user sees it.
pub(super) fn advise(why: &str, likely: &str) -> Problem {
    let quoted = shlex::try_quote(likely).unwrap_or_default();
    Problem::new(format!("{why}{ADVICE}`--wall {quoted}`, or what is walkable with `--floor`"))
        .about(WALL_OPTION)
}

/// Removes the suggested `--wall` option from an error, for a screen that asks the question itself.
pub fn without_advice(mut problem: Problem) -> Problem {
    if let Some(end) = problem.message.rfind(ADVICE) {
        problem.message.truncate(end);
    }
    problem
}

/// The terrain that a name such as `Walls`, `collision` or `water` implies, for a layer, a class of
/// tile or a table's cell.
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
