//! Queries that tests make of a scene. They see the true state, including what the hero cannot.

use super::Scene;
use crate::content::{Content, Id, Status};
use crate::game::world::{Actor, Item, State, Who};
use crate::grid::Pos;
use crate::protocol::{Event, ItemRef, Subject, View};

impl Scene {
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn content(&self) -> &'static Content {
        self.edition.for_scenes()
    }

    pub fn true_tiles(&self) -> &crate::floor::Tiles {
        &self.game.state.level.tiles
    }

    pub fn spot(&self, mark: char) -> Pos {
        self.drawing.all_where(|drawn| drawn == mark).next().expect("the mark is on the map")
    }

    /// What is drawn where the hero stands.
    pub fn hero_mark(&self) -> char {
        self.drawing[self.hero().pos]
    }

    /// What is drawn where the first monster of a kind stands.
    pub fn mark_of(&self, name: &str) -> char {
        self.drawing[self.the(name).pos]
    }

    pub fn count(&self, name: &str) -> usize {
        self.all(name).count()
    }

    pub fn wounds(&self, name: &str) -> u16 {
        self.the(name).max_hp - self.the(name).hp
    }

    /// The damage of each hit that the hero has taken, in order. Unlike health, it is not affected
    /// by healing.
    pub fn harms(&self) -> Vec<u16> {
        let harm = |event: &Event| match *event {
            Event::Hit { whom: Subject::Hero, damage, .. }
            | Event::Hurt { whom: Subject::Hero, damage, .. } => Some(damage),
            _ => None,
        };
        self.log.iter().filter_map(harm).collect()
    }

    pub fn is(&self, status: Status) -> bool {
        self.hero().is(status)
    }

    pub fn holds(&self, name: &str) -> bool {
        self.hero().pack.iter().any(|item| item.kind.name() == name)
    }

    pub fn knows(&self, name: &str) -> bool {
        self.game.state.lore.knows(Id::named(name))
    }

    pub fn lies_at(&self, name: &str) -> Option<Pos> {
        let mut loot = self.game.state.level.loot.iter();
        loot.find(|loot| loot.item.kind.name() == name).map(|loot| loot.pos)
    }

    pub fn slot(&self, name: &str) -> ItemRef {
        let item = self.hero().pack.iter().find(|item| item.kind.name() == name);
        ItemRef::Pack(item.and_then(|item| item.letter).expect("the item is in the pack"))
    }

    pub(in crate::game) fn held(&mut self, name: &str) -> &mut Item {
        let slot = self.slot(name);
        self.game.state.item_mut(slot).unwrap()
    }

    pub(in crate::game) fn state(&mut self) -> &mut State {
        &mut self.game.state
    }

    pub(in crate::game) fn hero(&self) -> &Actor {
        self.game.state.hero()
    }

    pub(in crate::game) fn hero_mut(&mut self) -> &mut Actor {
        &mut self.game.state[Who::HERO]
    }

    pub(in crate::game) fn all(&self, name: &str) -> impl Iterator<Item = &Actor> {
        self.game.state.actors.iter().filter(|actor| actor.kind == Some(Id::named(name)))
    }

    pub(in crate::game) fn the(&self, name: &str) -> &Actor {
        self.all(name).next().expect("the monster is alive")
    }

    pub(in crate::game) fn the_mut(&mut self, name: &str) -> &mut Actor {
        let who = self.game.state.occupant(self.the(name).pos).unwrap();
        &mut self.game.state[who]
    }
}
