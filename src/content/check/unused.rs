//! Finding the monsters, items, traps, palettes and vaults of a mod that can never appear in any
//! dungeon.

use std::collections::BTreeSet;

use crate::content::{Clause, Content, Dungeon, Effect, Id, Table, Vault};
use crate::floor::{Blueprint, Heading, Pass, Stage, ThingKind};

/// Everything that can appear in play, as pairs of a kind and an id, such as ("monster", "rat").
#[derive(Default)]
struct Encountered(BTreeSet<(&'static str, String)>);

impl Encountered {
    fn add(&mut self, what: &'static str, name: &str) {
        self.0.insert((what, name.to_lowercase()));
    }

    fn has(&self, what: &'static str, name: &str) -> bool {
        self.0.contains(&(what, name.to_lowercase()))
    }

    fn add_table<T>(&mut self, what: &'static str, table: impl Iterator<Item = (Id<T>, u16)>) {
        table.filter(|&(_, weight)| weight > 0).for_each(|(id, _)| self.add(what, id.name()));
    }

    fn add_floor(&mut self, floor: &Blueprint) {
        for thing in &floor.things {
            thing.items().for_each(|id| self.add("item", id));
            if thing.kind != ThingKind::Item
                && let Some(id) = &thing.id
            {
                self.add(thing.kind.name(), id);
            }
        }
        floor.notes.kit.iter().flatten().for_each(|id| self.add("item", id));
    }

    /// Adds the items and monsters that some effects create.
    fn add_made(&mut self, clauses: &[Clause]) {
        for (_, effect) in Clause::flatten(clauses) {
            if let Effect::Shoot(id) | Effect::Leave(id) | Effect::Transmute(id) = effect {
                self.add("item", id.name());
            } else if let Effect::Become(id) | Effect::Call(id, _) = effect {
                self.add("monster", id.name());
            }
        }
    }

    fn missing<'a, T>(
        &'a self,
        what: &'static str,
        table: &'a Table<T>,
        why: &'a str,
    ) -> impl Iterator<Item = String> {
        let unmet =
            table.iter().filter(move |&(id, _)| table.is_own(id) && !self.has(what, id.name()));
        unmet.map(move |(id, _)| format!("the {what} `{}` can never appear: {why}", id.name()))
    }
}

impl Content {
    /// A warning for each thing that a mod defines or asks for, but that no dungeon can ever show.
    pub(super) fn unused(&self) -> Vec<String> {
        let mut met = self.met_on_floors();
        // A summoned monster or created item may create others, so repeat until nothing is new.
        loop {
            let count = met.0.len();
            self.add_all_that_is_made(&mut met);
            if met.0.len() == count {
                break;
            }
        }
        let why = "no floor has a danger that it has a weight at, and nothing names it";
        let mut warnings: Vec<String> = met.missing("monster", &self.monsters, why).collect();
        warnings.extend(met.missing("item", &self.items, why));
        warnings.extend(met.missing("trap", &self.traps, why));
        warnings.extend(met.missing("palette", &self.palettes, "no band has it"));
        for vault in
            self.vaults.iter().filter(|it| it.is_own && !met.has("vault", it.floor.title()))
        {
            let title = vault.floor.title();
            warnings.push(format!("the vault `{title}` can never appear: no floor that takes vaults has its danger and room for it"));
        }
        for (id, dungeon) in self.dungeons.iter().filter(|&(id, _)| self.dungeons.is_own(id)) {
            warnings.extend(self.rooms_never_dealt(id.name(), dungeon));
        }
        warnings
    }

    /// A warning for each band that asks for vaults or shops, but has no floor that can take one.
    fn rooms_never_dealt(&self, name: &str, dungeon: &Dungeon) -> Vec<String> {
        let mut warnings = Vec::new();
        for band in &dungeon.bands {
            let stages = (dungeon.band(band.to).1..=band.to).map(Stage::down);
            for (field, percent, is_shop) in
                [("vaults", band.vaults, false), ("shops", band.shops, true)]
            {
                let rooms: Vec<_> = self.drawn_rooms(is_shop).collect();
                let can_take_one = |stage| {
                    let is_dealt = if is_shop {
                        dungeon.takes_a_shop(stage)
                    } else {
                        dungeon.takes_a_room(stage)
                    };
                    is_dealt && rooms.iter().any(|room| dungeon.could_hold(room, stage, self))
                };
                if percent == 0 || stages.clone().any(can_take_one) {
                    continue;
                }
                let why =
                    if stages.clone().all(|stage| dungeon.plan(stage, self).recipe().is_none()) {
                        "its floors are drawn layouts, and only a recipe's floor takes one"
                    } else {
                        "none suits the danger, size and life of any of its floors"
                    };
                warnings.push(format!(
                    "in `{name}`, `{field}: {percent}` does nothing in the band that ends on floor {}: {why}",
                    band.to
                ));
            }
        }
        warnings
    }

    fn met_on_floors(&self) -> Encountered {
        let mut met = Encountered::default();
        met.add("item", self.tuning.gold.name());
        met.add("palette", self.tuning.practice_palette.name());
        for &(id, _) in self.kits.iter().flat_map(|(_, kit)| kit.pack.iter().flatten()) {
            met.add("item", id.name());
        }
        for (_, dungeon) in self.dungeons.iter() {
            self.add_dungeon(dungeon, &mut met);
        }
        met
    }

    fn add_dungeon(&self, dungeon: &Dungeon, met: &mut Encountered) {
        for id in dungeon.kit.iter().map(|it| it.0).chain(dungeon.gifts.iter().map(|it| it.1)) {
            met.add("item", id.name());
        }
        for id in dungeon.lives().filter_map(|life| life.hunter()) {
            met.add("monster", id.name());
        }
        // Floors that are alike in band, danger, plan and lair have the same to show.
        let mut seen = BTreeSet::new();
        for depth in 1..=dungeon.depth() {
            let (band, first) = dungeon.band(depth);
            let plan = usize::from(depth - first) % band.plans.len();
            for heading in [Heading::Down, Heading::Up] {
                let stage = Stage { depth, heading };
                let lair = dungeon.lair(stage).map(|_| depth);
                let is_new = seen.insert((first, dungeon.danger(stage), plan, lair));
                if is_new && (heading == Heading::Down || dungeon.climb > 0) {
                    self.add_stage(dungeon, stage, met);
                }
            }
        }
    }

    fn add_stage(&self, dungeon: &Dungeon, stage: Stage, met: &mut Encountered) {
        let (band, danger) = (dungeon.band(stage.depth).0, dungeon.danger(stage));
        let plan = dungeon.plan(stage, self);
        met.add("palette", band.palette.name());
        if band.monsters.1 > 0 || band.houses > 0 {
            met.add_table("monster", band.residents.iter().copied());
            if band.residents.is_empty() || band.strangers > 0 {
                met.add_table("monster", self.monster_table(danger, plan.style()));
            }
        }
        if band.items.1 > 0 || band.monsters.1 > 0 {
            met.add_table("item", dungeon.finds(stage, self).table());
        }
        if band.traps.1 > 0 {
            met.add_table("trap", self.trap_table(danger, true));
        }
        for floor in plan.drawings() {
            met.add_floor(floor);
        }
        for Vault { floor, .. } in self.vaults.iter() {
            if band.shops > 0 && self.is_shop(floor) && dungeon.could_hold(floor, stage, self) {
                met.add("vault", floor.title());
                met.add("monster", self.tuning.shop_guard.name());
                met.add_floor(floor);
            }
        }
        if let Some(recipe) = plan.recipe()
            && (band.vaults > 0 || recipe.amount(Pass::Vaults) > 0)
        {
            for vault in self.supply().library {
                if dungeon.could_hold(vault, stage, self) {
                    met.add("vault", vault.title());
                    met.add_floor(vault);
                }
            }
        }
    }

    fn add_all_that_is_made(&self, met: &mut Encountered) {
        for (id, kind) in
            self.monsters.iter().flat_map(|(id, kind)| kind.forms().map(move |form| (id, form)))
        {
            if met.has("monster", id.name()) {
                let triggers = [&kind.on_hit, &kind.on_hurt, &kind.on_wake, &kind.on_death];
                triggers
                    .into_iter()
                    .chain(kind.abilities().map(|it| &it.does))
                    .for_each(|it| met.add_made(it));
            }
        }
        for (id, kind) in self.items.iter() {
            if met.has("item", id.name()) {
                for clauses in kind.clause_lists() {
                    met.add_made(clauses);
                }
                if let Some(toast) = kind.toasts_into {
                    met.add("item", toast.name());
                }
            }
        }
        for (id, kind) in self.traps.iter() {
            if met.has("trap", id.name()) {
                met.add_made(&kind.on_spring);
            }
        }
    }
}
