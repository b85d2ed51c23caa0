//! Checking the monsters, items and traps of a drawn floor: that their ids exist, and that keys and
//! guards can be reached.

use crate::content::{Class, Content, Table};
use crate::floor::{
    Blueprint, Flaw, FlawKind, Judgement, Qualifier, Standard, Terrain, Thing, ThingKind, flaws,
    judge,
};
use crate::grid::{Pos, route};
use crate::support::problem::{Problem, Result};

fn require<T>(table: &Table<T>, name: &str, what: &str) -> Result<()> {
    match table.find(name) {
        Some(_) => Ok(()),
        None => Err(Problem::unknown(what, name, table.names())),
    }
}

impl Content {
    /// Checks that every monster, item and trap that a floor names exists.
    pub fn check_things(&self, floor: &Blueprint) -> Result<()> {
        for thing in &floor.things {
            self.check_thing(thing).map_err(|problem| thing.line.blame(problem))?;
        }
        for name in floor.notes.kit.iter().flatten() {
            require(&self.items, name, "item")
                .map_err(|problem| floor.notes.kit_line.blame(problem))?;
        }
        Ok(())
    }

    fn check_thing(&self, thing: &Thing) -> Result<()> {
        match (thing.kind, &thing.id) {
            (ThingKind::Monster, Some(name)) => require(&self.monsters, name, "monster")?,
            (ThingKind::Trap, Some(name)) => require(&self.traps, name, "trap")?,
            _ => {}
        }
        for name in thing.items() {
            require(&self.items, name, "item")?;
        }
        Ok(())
    }

    fn keys_among<'a>(&self, ids: impl Iterator<Item = &'a str>) -> usize {
        ids.filter_map(|id| self.items.find(id))
            .filter(|&id| self.items[id].class == Class::Key)
            .count()
    }

    /// The locked doors that are left over once each of a floor's keys has opened one.
    pub(in crate::content) fn keyless_doors(&self, floor: &Blueprint) -> impl Iterator<Item = Pos> {
        let kit = floor.notes.kit.iter().flatten().map(String::as_str);
        let keys = self.keys_among(floor.things.iter().flat_map(Thing::items).chain(kit));
        floor.tiles.all_where(|tile| tile == Terrain::LockedDoor).skip(keys)
    }

    /// The keys and stair guards that cannot be walked to from a tile without unlocking a door or
    /// stepping on a trap.
    pub(in crate::content) fn out_of_reach<'a>(
        &self,
        floor: &'a Blueprint,
        from: Pos,
    ) -> impl Iterator<Item = &'a Thing> {
        let traps: Vec<Pos> =
            floor.things.iter().filter(|it| it.kind == ThingKind::Trap).map(|it| it.pos).collect();
        let is_needed =
            |thing: &&Thing| thing.is(&Qualifier::Guards) || self.keys_among(thing.items()) > 0;
        let is_cut_off = move |thing: &&Thing| {
            route(&floor.tiles, from, |pos| !traps.contains(&pos), |pos| pos == thing.pos).is_none()
        };
        floor.things.iter().filter(is_needed).filter(is_cut_off)
    }

    /// Every flaw of a floor and of its things, the gravest kinds first.
    pub fn flaws(&self, floor: &Blueprint, standard: Standard) -> Vec<Flaw> {
        self.judge(floor, standard).flaws
    }

    /// The flaws and measures of a floor, including flaws that depend on its things, such as a
    /// locked door with no key.
    pub fn judge(&self, floor: &Blueprint, standard: Standard) -> Judgement {
        let mut judgement = judge(floor, standard);
        if floor.things.is_empty() && floor.tiles.is_plain() {
            return judgement;
        }
        let found = &mut judgement.flaws;
        found.extend(
            self.keyless_doors(floor).map(|pos| Flaw { kind: FlawKind::DoorWithoutKey, pos }),
        );
        if let Some(up) = floor.tiles.find(Terrain::Up) {
            found.extend(
                self.out_of_reach(floor, up).map(|it| Flaw { kind: FlawKind::CutOff, pos: it.pos }),
            );
        }
        found.sort_by_key(|flaw| flaw.kind);
        judgement
    }

    /// Checks that setting a vault into a sound floor leaves it sound.
    pub fn check_vault(&self, vault: &Blueprint) -> Result<()> {
        vault.check_as_vault().and_then(|()| self.check_things(vault))?;
        let fault = |text: &str| Err(vault.notes.first_line.blame(Problem::new(text)));
        if self.keyless_doors(vault).next().is_some() {
            return fault(
                "a vault needs a key for each locked door; `item key, elsewhere` puts one outside it",
            );
        }
        if flaws(vault, Standard::Any).iter().any(|flaw| flaw.kind == FlawKind::Unreachable) {
            return fault("part of this vault is walled off from the rest");
        }
        let open = vault.entrances().map(|it| it.0).filter(|&pos| vault.tiles.is_walkable(pos));
        let missed = |from| self.out_of_reach(vault, from).find(|it| !it.is(&Qualifier::Elsewhere));
        match missed(open.last().unwrap_or_default()) {
            Some(thing) => Err(thing.line.blame(Problem::new(
                "it must be possible to walk to this, with no key and past every trap",
            ))),
            None => Ok(()),
        }
    }
}
