//! One floor under study: how it has been tuned, and how to make it again.

use std::path::PathBuf;
use std::sync::Arc;

use super::Origin;
use super::saving::Home;
use crate::content::{Content, Course, LARGEST_INHABITED, Life, Palette};
use crate::floor::{Blueprint, Heading, Plan, Stage, Supply, Thing};
use crate::game::Game;
use crate::problem::{Problem, Result};
use crate::protocol::Setup;
use crate::rng::{Seed, Typed};
use crate::text;

#[derive(Clone, Debug)]
pub struct Specimen {
    pub origin: Origin,
    pub stage: Stage,
    pub seed: Seed,
    /// The word that a seed was typed as.
    pub word: Option<String>,
    pub homes: Vec<Home>,
    /// The origin's plan, as tuned.
    pub plan: Plan,
    pub content: Arc<Content>,
    /// Whether a dungeon's floor is written as text with what it starts with.
    pub shows_things: bool,
}

impl Specimen {
    pub fn new(
        origin: Origin,
        mut stage: Stage,
        seed: impl Into<Typed>,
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
        let (Typed { seed, word }, homes) = (seed.into(), origin.home(depth).into_iter().collect());
        Ok(Self {
            plan: origin.plan(stage, &content),
            origin,
            stage,
            seed,
            word,
            homes,
            content,
            shows_things: false,
        })
    }

    pub fn typed_seed(&self) -> Typed {
        Typed { seed: self.seed, word: self.word.clone() }
    }

    pub fn seed_name(&self) -> String {
        self.seed.spelt(self.word.as_deref())
    }

    /// The files that it is made from, which nothing made from it may replace.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let assets = self.content.own_files.iter().map(|file| file.path.clone());
        assets.chain(self.origin.path().map(PathBuf::from)).collect()
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match &mut self.plan {
            Plan::Recipe(recipe) => recipe.set(key, value),
            Plan::Fixed(_) | Plan::OneOf(..) => {
                Err(Problem::new("a layout has no settings; --size and --set are for recipes"))
            }
        }
    }

    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, ..self.clone() }
    }

    fn untuned(&self) -> Plan {
        self.origin.plan(self.stage, &self.content)
    }

    pub fn make(&self) -> Result<Blueprint> {
        self.make_seed(self.seed)
    }

    pub fn supply(&self, seed: Seed) -> Supply<'_> {
        match self.origin {
            Origin::Dungeon(id) => Course::Dungeon(id).supply(seed, self.stage, &self.content),
            _ => self.content.supply(),
        }
    }

    pub fn make_seed(&self, seed: Seed) -> Result<Blueprint> {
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

    /// A run that opens on `layout`. Inhabitants come from the floor's dungeon, or else from the first like it.
    pub fn setup(&self, layout: &Arc<Blueprint>, inhabited: bool) -> Setup {
        let content = &self.content;
        let floors = content
            .dungeons
            .iter()
            .flat_map(|(id, it)| (1..=it.depth()).map(move |depth| (id, depth)));
        let alike = floors.clone().find(|&(id, depth)| {
            content.dungeons[id].plan(Stage::down(depth), content).style() == layout.style
        });
        let (course, start) = match (&self.origin, alike.or(floors.clone().next())) {
            (Origin::Dungeon(id), _) => (Course::Dungeon(*id), self.stage),
            (_, Some((id, depth)))
                if inhabited && (layout.things.is_empty() || self.plan.recipe().is_some()) =>
            {
                (Course::Dungeon(id), Stage::down(depth))
            }
            _ => (
                Course::Practice { name: self.origin.name(), plans: vec![self.plan.clone()] },
                Stage::FIRST,
            ),
        };
        Setup {
            start,
            peaceful: !inhabited,
            opening: Some(layout.clone()),
            // Only a dungeon's own floor moves as that floor does.
            life: (!matches!(self.origin, Origin::Dungeon(_))).then_some(Life::Still),
            ..Setup::new(course, self.typed_seed())
        }
    }

    /// What the floor does in its dungeon.
    pub fn life(&self) -> Life {
        match self.origin {
            Origin::Dungeon(id) => self.content.dungeons[id].life(self.stage),
            _ => Life::Still,
        }
    }

    /// A run on this floor as it has been tuned, with only what is drawn on it, while it lives as given.
    pub fn living(&self, life: Life) -> Result<Setup> {
        let layout = self.make()?;
        if layout.tiles.width().max(layout.tiles.height()) > LARGEST_INHABITED as usize {
            return Err(Problem::new(format!(
                "a living floor is at most {LARGEST_INHABITED} tiles a side"
            )));
        }
        let course = Course::Practice { name: self.origin.name(), plans: vec![self.plan.clone()] };
        let start = Stage { depth: self.stage.depth.min(Course::PRACTICE_DEPTH - 1), ..self.stage };
        let (opening, life) = (Some(layout.into()), Some(life));
        Ok(Setup { start, peaceful: false, opening, life, ..Setup::new(course, self.typed_seed()) })
    }

    pub fn inhabitants(&self, layout: &Arc<Blueprint>) -> Result<Vec<Thing>> {
        Game::inhabitants(self.setup(layout, true), &self.content)
    }

    /// The command that remakes this floor.
    pub fn command(&self) -> String {
        let mut words = vec!["undermaze gen".into(), quoted(&self.origin.source())];
        if self.plan.varies() {
            words.push(format!("--seed {}", quoted(&self.seed_name())));
        }
        let has_floors = match &self.origin {
            Origin::LayoutFile { floors, walls, .. } => {
                words.extend(walls.iter().map(|walls| format!("--wall {}", quoted(walls))));
                floors.len() > 1
            }
            origin => matches!(origin, Origin::Dungeon(_)),
        };
        if has_floors || self.stage != Stage::FIRST {
            words.push(format!("--depth {}", self.stage.depth));
        }
        if self.stage.heading == Heading::Up {
            words.push("--ascending".into());
        }
        if let (Some(tuned), Plan::Recipe(base)) = (self.plan.recipe(), self.untuned()) {
            let (width, height) = tuned.size();
            words.extend((tuned.size() != base.size()).then(|| format!("--size {width}x{height}")));
            let settings = tuned
                .settings()
                .iter()
                .filter(|setting| !matches!(setting.key, "width" | "height"));
            let changed = settings.filter(|setting| setting.show(tuned) != setting.show(&base));
            words.extend(
                changed.map(|setting| format!("--set {}={}", setting.key, setting.show(tuned))),
            );
        }
        let assets = self
            .content
            .folder
            .iter()
            .map(|folder| format!("--assets {}", quoted(&folder.to_string_lossy())));
        text::plain(&words.into_iter().chain(assets).collect::<Vec<_>>().join(" "))
    }
}

fn quoted(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
    if is_bare { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
