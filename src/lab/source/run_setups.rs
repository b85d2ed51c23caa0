//! Runs on a floor under study: to walk it, to watch it live, or for a bot to try.

use std::fmt;
use std::sync::Arc;

use crate::content::{Course, DungeonId, LARGEST_INHABITED, LivingKind};
use crate::floor::{Blueprint, Plan, Stage, Style, Thing};
use crate::game::Game;
use crate::lab::pictures::overlay::Overlay;
use crate::lab::{Origin, Specimen};
use crate::protocol::Setup;
use crate::store::SeedRange;
use crate::support::problem::{Problem, Result};

/// The floor of a dungeon whose monsters, items and hero another floor borrows.
#[derive(Clone, Copy)]
pub struct BorrowedFloor(DungeonId, Stage);

impl fmt::Display for BorrowedFloor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "floor {} of {}", self.1.depth, self.0.name())
    }
}

fn require_small(layout: &Blueprint, what: &str) -> Result<()> {
    if layout.tiles.width().max(layout.tiles.height()) > LARGEST_INHABITED as usize {
        return Err(Problem::new(format!("{what} is at most {LARGEST_INHABITED} tiles a side")));
    }
    Ok(())
}

impl Specimen {
    /// A dungeon's floor is stocked as itself. Any other is stocked as the main dungeon is at `depth`,
    /// or with none given, as the first floor like it.
    pub fn stocking(&self, depth: Option<u16>) -> BorrowedFloor {
        self.stocking_for(self.plan.style(), depth)
    }

    fn stocking_for(&self, style: Style, depth: Option<u16>) -> BorrowedFloor {
        let content = &self.content;
        if let Origin::Dungeon(id) = self.origin {
            return BorrowedFloor(id, self.stage);
        }
        // A lair has only its boss, which no other floor can borrow.
        let floors = |id: DungeonId| {
            let stages = (1..=content.dungeons[id].depth()).map(Stage::down);
            stages
                .filter(move |&it| content.dungeons[id].lair(it).is_none())
                .map(move |it| BorrowedFloor(id, it))
        };
        let is_alike =
            |it: &BorrowedFloor| content.dungeons[it.0].plan(it.1, content).style() == style;
        let found = match depth {
            Some(depth) => {
                floors(content.main_dungeon()).take_while(|it| it.1.depth <= depth).last()
            }
            None => content.dungeons.iter().flat_map(|(id, _)| floors(id)).find(is_alike),
        };
        found.unwrap_or(BorrowedFloor(content.main_dungeon(), Stage::FIRST))
    }

    /// The depth that has been chosen for it. A floor's place in a file says which it is, and not how dangerous.
    pub fn chosen_depth(&self) -> Option<u16> {
        let is_chosen = self.stage.depth > 1 && self.origin.file().is_none();
        if self.play_depth.is_none() && is_chosen {
            Some(self.stage.depth)
        } else {
            self.play_depth
        }
    }

    /// A run that opens on `layout`.
    pub fn setup(&self, layout: &Arc<Blueprint>, inhabited: bool) -> Setup {
        let stocking = if inhabited {
            Some(self.stocking_for(layout.style, self.chosen_depth()))
        } else {
            None
        };
        let mut setup = self.stocked(layout, stocking);
        if matches!(setup.course, Course::Practice { .. }) {
            // This is where `play --depth` would start.
            let depth = self.play_depth.unwrap_or(self.stage.depth);
            setup.start = Stage::down(depth.min(Course::PRACTICE_DEPTH));
        }
        setup
    }

    /// The seeds of a dungeon that are given away by showing `count` floors under an overlay.
    pub fn reveals(&self, overlay: Overlay, count: u64) -> Option<SeedRange> {
        let borrows = overlay == Overlay::Inhabitants
            && self.plan.drawings().iter().all(|floor| floor.things.is_empty());
        if !borrows && !matches!(self.origin, Origin::Dungeon(_)) {
            return None;
        }
        let BorrowedFloor(dungeon, _) = self.stocking(self.chosen_depth());
        Some(SeedRange { dungeon, first: self.seed, count })
    }

    fn stocked(&self, layout: &Arc<Blueprint>, stocking: Option<BorrowedFloor>) -> Setup {
        let is_drawn = !layout.things.is_empty() && self.plan.recipe().is_none();
        let (course, start) = match (&self.origin, stocking) {
            (Origin::Dungeon(id), _) => (Course::Dungeon(*id), self.stage),
            (_, Some(BorrowedFloor(id, stage))) if !is_drawn => (Course::Dungeon(id), stage),
            _ => (self.practice(), Stage::FIRST),
        };
        Setup {
            start,
            peaceful: stocking.is_none(),
            opening: Some(layout.clone()),
            // Only a dungeon's own floor moves as that floor does.
            life: match self.origin {
                Origin::Dungeon(_) => None,
                _ => Some(LivingKind::Still),
            },
            ..Setup::new(course, self.typed_seed())
        }
    }

    fn practice(&self) -> Course {
        Course::Practice { name: self.origin.name(), plans: vec![self.plan.clone()] }
    }

    /// A bot's run on a later seed. The floors of a file are taken in turn, over and over.
    pub fn bot_setup(&self, offset: u64, stocking: BorrowedFloor) -> Result<Setup> {
        let (_, floor) = self.sample(offset % self.floors_left().unwrap_or(u64::MAX));
        self.bot_setup_on(&floor?, offset, stocking)
    }

    pub fn bot_setup_on(
        &self,
        floor: &Arc<Blueprint>,
        offset: u64,
        stocking: BorrowedFloor,
    ) -> Result<Setup> {
        require_small(floor, "a floor for a bot")?;
        let mut setup = Setup {
            seed: self.seed.plus(offset),
            word: None,
            ..self.stocked(floor, Some(stocking))
        };
        if let Course::Practice { plans, .. } = &mut setup.course {
            *plans = vec![Plan::Fixed(floor.clone())];
            setup.start = stocking.1;
        }
        Ok(setup)
    }

    /// What the floor does in its dungeon.
    pub fn life(&self) -> LivingKind {
        match self.origin {
            Origin::Dungeon(id) => self.content.dungeons[id].life(self.stage),
            _ => LivingKind::Still,
        }
    }

    /// A run on this floor as it has been tuned, with only what is drawn on it, while it lives as given.
    pub fn living(&self, life: LivingKind) -> Result<Setup> {
        let layout = self.make()?;
        require_small(&layout, "a living floor")?;
        let start = Stage { depth: self.stage.depth.min(Course::PRACTICE_DEPTH - 1), ..self.stage };
        let (opening, life) = (Some(layout.into()), Some(life));
        Ok(Setup {
            start,
            peaceful: false,
            opening,
            life,
            ..Setup::new(self.practice(), self.typed_seed())
        })
    }

    pub fn inhabitants(&self, layout: &Arc<Blueprint>) -> Result<Vec<Thing>> {
        Game::inhabitants(self.setup(layout, true), &self.content)
    }

    /// All that a dungeon's floor starts with, or what is drawn on any other.
    pub fn things(&self, layout: &Arc<Blueprint>) -> Result<Vec<Thing>> {
        if !matches!(self.origin, Origin::Dungeon(_)) {
            return Ok(layout.things.clone());
        }
        let mut things = self.inhabitants(layout)?;
        for thing in &mut things {
            let drawn =
                layout.things.iter().find(|it| (it.pos, it.kind) == (thing.pos, thing.kind));
            thing.qualifiers = drawn.map_or(Vec::new(), |it| it.qualifiers.clone());
        }
        Ok(things)
    }
}
