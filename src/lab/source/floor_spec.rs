//! The description of one floor in the lab, from which that floor and those of later seeds are
//! made.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::saving::SavedLocation;
use crate::content::{Content, Course, Palette};
use crate::floor::{Blueprint, Heading, Plan, Stage, VaultSupply};
use crate::lab::Origin;
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Seed, TypedSeed};

/// How many floors are made from a script for a run to cycle through.
const SCRIPTED_FLOORS: u64 = 10;

/// Everything needed to make one floor again: its source, depth and seed, and any settings that the
/// user has changed.
#[derive(Clone, Debug)]
pub struct FloorSpec {
    pub origin: Origin,
    pub stage: Stage,
    /// The depth to play the floor at, if that differs from its position in its file.
    pub play_depth: Option<u16>,
    pub seed: Seed,
    /// The word that the user typed as the seed, if it was not a number.
    pub word: Option<String>,
    /// The files that this drawn floor has been read from or saved in.
    pub homes: Vec<SavedLocation>,
    /// The recipe or drawing that makes the floor, with the user's changes to its settings.
    pub plan: Plan,
    pub content: Arc<Content>,
    /// How the floor is to look when it is exported.
    pub look: crate::lab::export::ExportOptions,
    /// Further files and folders, named with `--watch`, whose changes should remake the floor.
    pub watched: Vec<PathBuf>,
}

impl FloorSpec {
    /// A command that works through many seeds gives up if this many fail before any succeeds.
    pub const TRIES: u64 = 4;

    pub fn new(
        origin: Origin,
        mut stage: Stage,
        seed: impl Into<TypedSeed>,
        content: Arc<Content>,
    ) -> Result<Self> {
        let (depth, deepest) = (stage.depth, origin.depths(&content));
        if !(1..=deepest).contains(&depth) {
            let source = origin.source();
            return Err(Problem::new(format!(
                "`{source}` has no floor {depth}; choose a depth from 1 to {deepest}"
            )));
        }
        // The climb begins on the very floor where the prize lay.
        if depth == deepest && matches!(origin, Origin::Dungeon(_)) {
            stage.heading = Heading::Down;
        }
        let TypedSeed { seed, word } = seed.into();
        let homes = origin.home(depth).into_iter().collect();
        Ok(Self {
            plan: origin.plan(stage, &content),
            origin,
            stage,
            play_depth: None,
            seed,
            word,
            homes,
            content,
            look: Default::default(),
            watched: Vec::new(),
        })
    }

    pub fn typed_seed(&self) -> TypedSeed {
        TypedSeed { seed: self.seed, word: self.word.clone() }
    }

    pub fn seed_name(&self) -> String {
        self.seed.spelt(self.word.as_deref())
    }

    /// Changes one setting of the recipe, as `--set KEY=VALUE` does.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match &mut self.plan {
            Plan::Recipe(recipe) => recipe.set(key, value),
            Plan::Fixed(_) | Plan::OneOf(..) => Err(Problem::new(
                "a layout or a script has no settings; --size and --set are for recipes",
            )),
        }
    }

    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, ..self.clone() }
    }

    /// The recipe or drawing as its source gives it, without the user's changes.
    pub(super) fn untuned(&self) -> Plan {
        self.origin.plan(self.stage, &self.content)
    }

    pub fn make(&self) -> Result<Blueprint> {
        self.make_seed(self.seed)
    }

    /// The vaults and other ready-made parts that the generator may place for this seed.
    pub fn supply(&self, seed: Seed) -> VaultSupply<'_> {
        match self.origin {
            Origin::Dungeon(id) => Course::Dungeon(id).supply(seed, self.stage, &self.content),
            _ => self.content.supply(),
        }
    }

    /// Whether another seed may give another floor.
    pub fn varies(&self) -> bool {
        self.plan.varies() || matches!(self.origin, Origin::Script(_))
    }

    /// Fails if several floors are wanted from a script whose command has no `{seed}` in it.
    pub fn require_seeds(&self, count: u64) -> Result<()> {
        match &self.origin {
            Origin::Script(script) if count > 1 && !script.takes_seed() => {
                Err(Problem::new(format!(
                    "--exec {}: there is no {{seed}} in it, so all {count} runs would be asked for \
                     the same floor; put {{seed}} where the seed goes, or say --count 1",
                    script.line
                )))
            }
            _ => Ok(()),
        }
    }

    /// How many floors the source has from this one on, or `None` if each seed gives another.
    pub fn floors_left(&self) -> Option<u64> {
        if self.varies() {
            return None;
        }
        match self.origin.file() {
            Some(file) => Some((file.floors.len() + 1 - usize::from(self.stage.depth)) as u64),
            None => Some(1),
        }
    }

    /// The floor that comes `offset` after this one, with its seed. For a file, the seed is the
    /// floor's number in it.
    pub fn sample(&self, offset: u64) -> (Seed, Result<Arc<Blueprint>>) {
        if let Some(file) = self.origin.file() {
            let number = u64::from(self.stage.depth) + offset;
            let floor = file.floors.get(number as usize - 1).cloned();
            return (
                Seed(number),
                floor.ok_or_else(|| Problem::new("the file has no more floors")),
            );
        }
        let seed = self.seed.plus(offset);
        (seed, self.make_seed(seed).map(Arc::new))
    }

    /// Up to `count` floors from this one on, in order. A script's are made in parallel.
    pub fn samples(&self, count: u64) -> impl Iterator<Item = (Seed, Result<Arc<Blueprint>>)> {
        let count = count.min(self.origin.file().and(self.floors_left()).unwrap_or(u64::MAX));
        let batch = if matches!(self.origin, Origin::Script(_)) {
            16 * rayon::current_num_threads()
        } else {
            1
        };
        (0..count).step_by(batch).flat_map(move |first| {
            match count.min(first.saturating_add(batch as u64)) {
                end if end == first + 1 => vec![self.sample(first)],
                end => (first..end).into_par_iter().map(|offset| self.sample(offset)).collect(),
            }
        })
    }

    /// Runs a script until it gives one floor, so that the size and style of its floors are known.
    /// Any other source is returned unchanged.
    pub fn with_first_floor_made(self) -> Result<Self> {
        if !matches!(self.origin, Origin::Script(_)) {
            return Ok(self);
        }
        let floor = self.sample(0).1.or_else(|first_failure| {
            (1..Self::TRIES).find_map(|offset| self.sample(offset).1.ok()).ok_or(first_failure)
        })?;
        Ok(Self { plan: Plan::Fixed(floor), ..self })
    }

    /// Gives this copy its own handle on the script, so that interrupting the original's runs
    /// leaves this copy's going.
    pub fn with_own_script(self) -> Self {
        match &self.origin {
            Origin::Script(script) => {
                Self { origin: Origin::Script(script.independent_copy().into()), ..self }
            }
            _ => self,
        }
    }

    /// Whether the user has changed any of the recipe's settings.
    pub fn is_tuned(&self) -> bool {
        self.plan.recipe().is_some() && self.plan != self.untuned()
    }

    /// What to call a floor in a report: its title in its file, or else its seed or number.
    pub fn name_of(&self, seed: Seed) -> String {
        let floor =
            self.origin.file().and_then(|file| file.floors.get((seed.0 as usize).checked_sub(1)?));
        floor.and_then(|floor| floor.name()).map_or_else(|| seed.to_string(), String::from)
    }

    /// The word that goes before a floor's number in a report: "floor" for a file, and otherwise
    /// "seed".
    pub fn counter(&self) -> &'static str {
        if self.origin.file().is_some() { "floor" } else { "seed" }
    }

    /// The floors that a run on this source goes through. A script's are made now, so that the
    /// saved run can be resumed without the script.
    pub fn course(&self) -> Result<Course> {
        if !matches!(self.origin, Origin::Script(_)) {
            return Ok(self.origin.course(&self.content));
        }
        let made: Vec<_> =
            (0..SCRIPTED_FLOORS).into_par_iter().map(|it| self.sample(it).1).collect();
        let floors: Vec<_> = made.iter().flatten().cloned().collect();
        let is_hopeless = made[..Self::TRIES as usize].iter().all(Result::is_err);
        match &made[0] {
            Err(problem) if is_hopeless => Err(problem.clone()),
            _ => Ok(self.origin.course_of(&floors)),
        }
    }

    /// A copy that always gives `floor`, and no longer depends on a seed or a script.
    pub fn fixed(&self, floor: Arc<Blueprint>) -> Self {
        let origin = match self.origin {
            Origin::Script(_) => Origin::Loose(floor.clone()),
            _ => self.origin.clone(),
        };
        Self { origin, plan: Plan::Fixed(floor), ..self.clone() }
    }

    /// A copy with its files read again. The user's changes to settings are kept, unless the recipe
    /// itself has changed.
    pub fn reloaded(&self) -> Result<Self> {
        let content = match &self.content.folder {
            Some(folder) => Content::load(Some(folder))?,
            None => self.content.clone(),
        };
        let origin = match (&self.origin, self.origin.path()) {
            (Origin::Named(_) | Origin::Dungeon(_), _) => {
                Origin::find(&self.origin.source(), None, &content)?
            }
            (origin, Some(path)) => Origin::read(path, origin.naming())?.checked(&content)?,
            (origin, None) => origin.clone(),
        };
        let stage = Stage { depth: self.stage.depth.min(origin.depths(&content)), ..self.stage };
        let mut fresh = Self::new(origin, stage, self.typed_seed(), content)?;
        fresh.play_depth = self.play_depth;
        Ok(if fresh.plan == self.untuned() {
            Self { plan: self.plan.clone(), ..fresh }
        } else {
            fresh
        })
    }

    pub fn make_seed(&self, seed: Seed) -> Result<Blueprint> {
        if let Origin::Script(script) = &self.origin {
            return script.floor(seed, &self.content);
        }
        self.plan.make(seed, self.stage, &self.supply(seed)).or_else(|problem| match self.origin {
            Origin::Dungeon(id) if self.plan == self.untuned() => {
                Ok(Course::Dungeon(id).layout(seed, self.stage, &self.content))
            }
            _ => Err(problem),
        })
    }

    pub fn palette(&self) -> Palette {
        let id = match self.origin {
            Origin::Dungeon(id) => Course::Dungeon(id).palette(self.stage.depth, &self.content),
            _ => self.content.tuning.practice_palette,
        };
        self.content.palettes[id]
    }
}
