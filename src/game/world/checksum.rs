//! Hashes of a game state: a checksum for replays, and a fingerprint for the puzzle solver.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::Rng as _;

use super::{Actor, Item, Level, State};
use crate::grid::{Dir, Pos};
use crate::support::rng::hash;

fn place(pos: Pos) -> u64 {
    (pos.x as u64) << 16 | pos.y as u64
}

/// Hashes a content id by its name, since its number differs from one process to the next.
fn name(name: &str) -> u64 {
    hash(name.bytes().map(u64::from))
}

fn item(item: &Item) -> u64 {
    let flags = [item.cursed, item.rustproof, item.appraised, item.worn].map(u64::from);
    let numbers = [item.count.into(), item.plus as u64, item.charges.into()];
    let parts =
        item.runes.iter().map(|rune| name(rune.name())).chain(item.contents.iter().map(self::item));
    hash(
        [name(item.kind.name())]
            .into_iter()
            .chain(numbers)
            .chain(flags)
            .chain(parts)
            .chain(item.unpaid.map(u64::from)),
    )
}

fn actor(actor: &Actor) -> u64 {
    let kind = actor.kind.map_or(0, |kind| name(kind.name()));
    let body = [kind, place(actor.pos), actor.hp.into(), actor.strength.into(), actor.gold.into()];
    let statuses =
        actor.statuses.iter().map(|&(status, left)| (status as u64) << 8 | u64::from(left));
    hash(body.into_iter().chain(statuses).chain(actor.pack.iter().map(item)))
}

impl State {
    /// A hash of all that can affect how a puzzle plays on, by which the solver recognises a
    /// position that it has seen.
    pub fn fingerprint(&self) -> u64 {
        // Every field is named, so that a new one cannot be left out unnoticed.
        let Self {
            setup: _,
            rules: _,
            rng: _,
            score: _,
            serials: _,
            deepest: _,
            belly: _,
            mending: _,
            quiver: _,
            lore: _,
            senses: _,
            ending: _,
            turn,
            mid_turn,
            exp,
            lifted_trap,
            actors,
            level,
        } = self;
        let Level {
            stage: _,
            style: _,
            goal: _,
            arrived: _,
            exit: _,
            tiles: _,
            house: _,
            living: _,
            chart: _,
            exit_distances: _,
            terrain_sum,
            rooms,
            shop,
            chalk,
            loot,
            traps,
            remains,
            raised,
            fires,
            way,
        } = level;
        let mut hasher = DefaultHasher::new();
        let hero = Actor { facing: Dir::N, ..actors[0].clone() };
        // The turn matters only after a robbery, when pursuers arrive at intervals.
        let is_robbed = shop.is_some_and(|shop| shop.robbed.is_some());
        let clock = if is_robbed { Some(turn) } else { None };
        (hero, &actors[1..], mid_turn, exp, lifted_trap, clock).hash(&mut hasher);
        (terrain_sum, rooms, shop, chalk, loot, traps, remains, raised, fires, way)
            .hash(&mut hasher);
        hasher.finish()
    }

    /// A short digest that is the same on every platform, which a replay records so as to notice
    /// when it plays out differently.
    pub fn checksum(&self) -> u16 {
        let level = &self.level;
        let loot = level.loot.iter().map(|loot| place(loot.pos) ^ item(&loot.item));
        let traps = level.traps.iter().map(|trap| place(trap.pos) ^ name(trap.kind.name()));
        let counts = [self.turn, self.exp, self.belly, level.stage.depth.into()].map(u64::from);
        let doomed =
            level.living.doomed.iter().map(|&(pos, left)| place(pos) << 8 | u64::from(left));
        let things = self.actors.iter().map(actor).chain(loot).chain(traps).chain(doomed);
        let sum =
            hash(things.chain(counts).chain([level.terrain_sum, self.rng.clone().next_u64()]));
        (sum ^ sum >> 16 ^ sum >> 32 ^ sum >> 48) as u16
    }
}
