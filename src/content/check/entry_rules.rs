//! The limits that each kind of asset entry must keep to, so that content which passes cannot crash
//! or hang the game.

use std::cell::RefCell;

use super::audit::Audit;
use super::trial_floors;
use crate::content::{
    Ability, Band, Class, Cue, Dungeon, ItemKind, Kit, MonsterKind, Palette, PlanSource, Rgb, Side,
    Trait, TrapKind, Tuning,
};
use crate::floor::{Heading, Plan, Stage};
use crate::support::problem::Problem;
use crate::support::text;

/// The largest lantern radius, in tiles. The camera keeps this margin round the hero, so a longer
/// one would shine off the screen.
const LONGEST_LANTERN: u8 = 5;
/// The most runes, which are powers melded in from other items, that a weapon or shield can have.
pub const MOST_RUNES: usize = 4;
/// The most items that a pot can hold.
pub const LARGEST_POT: u8 = 9;

/// The longest side, in tiles, of a floor that has monsters. They search it every turn, so a larger
/// one would be slow.
pub const LARGEST_INHABITED: u32 = 301;

/// An asset entry that can check its own fields, recording errors in an [`Audit`].
pub(in crate::content) trait Validate {
    fn validate(&self, audit: &mut Audit);
}

impl Validate for MonsterKind {
    fn validate(&self, audit: &mut Audit) {
        let nature = |kind: &Self| {
            (kind.is_boss(), kind.keeps_shop(), kind.traits.contains(&Trait::Phasing))
        };
        audit.require(
            self.forms().all(|form| nature(form) == nature(self)),
            "ranks",
            "cannot add `Boss`, `Keeper` or `Phasing`",
        );
        self.forms().for_each(|form| form.validate_form(audit));
    }
}

impl Validate for Kit {
    fn validate(&self, audit: &mut Audit) {
        audit.words("about", &self.about, 0..=76);
        for &(id, count) in self.pack.iter().flatten() {
            audit.pack_item(id, "pack");
            audit.range("pack", count, 1..=99);
        }
    }
}

impl MonsterKind {
    fn validate_form(&self, audit: &mut Audit) {
        audit.words("name", &self.name, 1..=32);
        audit.words("tip", &self.tip, 0..=160);
        audit.require(
            self.glyph.is_ascii_alphabetic(),
            "glyph",
            "must be a letter from a to z or A to Z",
        );
        audit.range("hp", self.hp, 1..=9999);
        audit.range("attack", self.attack, 0..=999);
        audit.range("defence", self.defence, 0..=99);
        audit.range("weight", self.weight, 0..=1000);
        audit.pair("danger", self.danger, 1..=255);
        audit.pair("group", self.group, 1..=9);
        audit.traits(&self.traits);
        audit.clauses("on_hit", &self.on_hit);
        audit.clauses("on_hurt", &self.on_hurt);
        audit.clauses("on_wake", &self.on_wake);
        audit.clauses("on_death", &self.on_death);
        let demand = format!("has more than {}", Ability::MOST);
        audit.require(self.abilities().count() <= Ability::MOST, "abilities", &demand);
        audit.require(self.side != Side::Hero, "side", "is `Dungeon` or `Neutral`");
        for ability in self.abilities() {
            audit.words("says", &ability.says, 1..=48);
            audit.range("windup", ability.windup, 0..=9);
            audit.range("chance", ability.chance, 1..=100);
            audit.require(!ability.does.is_empty(), "does", "is empty");
            audit.clauses("does", &ability.does);
            if let Cue::Lined(least, most) | Cue::Within(least, most) = ability.when {
                audit.pair("when", (least, most), 1..=20);
            }
        }
    }
}

impl Validate for ItemKind {
    fn validate(&self, audit: &mut Audit) {
        audit.words("name", &self.name, 1..=32);
        audit.words("tip", &self.tip, 0..=160);
        audit.range("power", self.power, 0..=99);
        audit.range("weight", self.weight, 0..=1000);
        audit.pair("danger", self.danger, 1..=255);
        audit.pair("stack", self.stack, 1..=if self.class.is_heaped() { 999 } else { 1 });
        audit.pair("charges", self.charges.unwrap_or((1, 1)), 1..=99);
        let is_spent = matches!(self.class, Class::Wand | Class::Tool | Class::Pot)
            || self.traits.contains(&Trait::Digs);
        audit.range("runes", self.runes, 0..=MOST_RUNES as u8);
        audit.require(
            self.melds_into.is_none_or(Class::is_enchantable),
            "melds_into",
            "is `Weapon` or `Shield`",
        );
        audit.require(
            self.class != Class::Pot || self.charges.is_none_or(|it| it.1 <= LARGEST_POT.into()),
            "charges",
            &format!("are at most {LARGEST_POT} for a pot"),
        );
        audit.require(
            self.charges.is_some() == is_spent,
            "charges",
            "are for wands, tools, pots and gear that digs",
        );
        let is_used = !self.class.is_worn() && !self.class.is_heaped() && self.class != Class::Key;
        let demand = "is for food, herbs, scrolls, wands and tools, and they must have it";
        audit.require(
            self.on_use.is_empty() != is_used || self.class == Class::Pot,
            "on_use",
            demand,
        );
        if let Some(id) = self.toasts_into {
            audit.pack_item(id, "toasts_into");
        }
        audit.traits(&self.traits);
        audit.clauses("on_use", &self.on_use);
        if self.on_throw() != self.on_use {
            audit.clauses("on_throw", self.on_throw());
        }
        audit.clauses("on_hit", &self.on_hit);
        audit.clauses("each_turn", &self.each_turn);
    }
}

impl Validate for TrapKind {
    fn validate(&self, audit: &mut Audit) {
        audit.words("name", &self.name, 1..=32);
        audit.words("tip", &self.tip, 0..=160);
        audit.range("weight", self.weight, 0..=1000);
        audit.pair("danger", self.danger, 1..=255);
        audit.require(!self.on_spring.is_empty(), "on_spring", "is empty");
        audit.clauses("on_spring", &self.on_spring);
    }
}

impl Validate for Palette {
    fn validate(&self, audit: &mut Audit) {
        let Rgb(red, green, blue) = self.glow;
        audit.require(
            red.max(green).max(blue) <= 64,
            "glow",
            "must be dark, at most 64, as glyphs stand on it",
        );
    }
}

impl Validate for Dungeon {
    fn validate(&self, audit: &mut Audit) {
        audit.words("title", &self.title, 1..=24);
        audit.words("about", &self.about, 0..=76);
        audit.words("prize", &self.prize, 1..=32);
        audit.range("climb", self.climb, 0..=999);
        for &id in &self.known {
            audit.item(id);
        }
        for &(id, count) in &self.kit {
            audit.pack_item(id, "kit");
            audit.range("kit", count, 1..=99);
        }
        for &(depth, id) in &self.gifts {
            audit.item(id);
            audit.range("gifts", depth, 1..=self.depth());
        }
        for &(depth, id) in self.lairs.iter().take(999) {
            audit.range("lairs", depth, 1..=self.depth());
            PlanSource::Named(id).validate(audit);
        }
        audit.require(self.lairs.len() <= 999, "lairs", "has more than 999 entries");
        for id in self.lives().filter_map(|life| life.hunter()) {
            let is_boss = audit.monster(id).is_some_and(MonsterKind::is_boss);
            audit.require(
                !is_boss,
                "lives",
                "cannot hunt with a boss, which appears only where it is drawn",
            );
        }
        audit.require(self.gifts.len() <= 999, "gifts", "has more than 999 entries");
        audit.require(!self.bands.is_empty(), "bands", "is empty");
        audit.require(
            self.bands.is_sorted_by(|a, b| a.to < b.to),
            "bands",
            "must each end deeper than the last",
        );
        self.bands.iter().for_each(|band| band.validate(audit));
        if audit.problems.is_empty() && audit.unread.is_empty() && !audit.may_lack_spawns {
            check_spawn_tables(self, audit);
        }
    }
}

fn has_any<T>(mut table: impl Iterator<Item = (T, u16)>) -> bool {
    table.any(|(_, weight)| weight > 0)
}

/// Reports a floor that asks for monsters, items or traps when none can appear at its danger level.
fn check_spawn_tables(dungeon: &Dungeon, audit: &mut Audit) {
    let content = audit.content;
    let headings =
        if dungeon.climb > 0 { &[Heading::Down, Heading::Up][..] } else { &[Heading::Down] };
    let mut empty: Vec<(&str, u16, u8)> = Vec::new();
    for depth in 1..=dungeon.depth() {
        let band = dungeon.band(depth).0;
        let style = dungeon.plan(Stage { depth, heading: Heading::Up }, content).style();
        for &heading in headings {
            let finds = dungeon.finds(Stage { depth, heading }, content);
            let danger = finds.danger;
            let has_monsters =
                !band.residents.is_empty() || has_any(content.monster_table(danger, style));
            let tables = [
                ("monster", band.monsters, has_monsters),
                ("item", band.items, has_any(finds.table())),
                ("trap", band.traps, has_any(content.trap_table(danger, true))),
            ];
            for (what, (_, most), stocked) in tables {
                if most > 0 && !stocked && empty.iter().all(|&(other, ..)| other != what) {
                    empty.push((what, depth, danger));
                }
            }
        }
    }
    for (what, depth, danger) in empty {
        let message = format!(
            "empty spawn table: no {what} has a weight at danger {danger}, as on floor {depth}"
        );
        audit.fail(&format!("to: {}", dungeon.band(depth).0.to), message);
    }
}

impl Validate for Band {
    fn validate(&self, audit: &mut Audit) {
        // Several bands have the same fields, so look for them from this band's own start.
        let start = audit.text.find(&format!("to: {}", self.to)).unwrap_or(0);
        let mut own = Audit { text: &audit.text[start..], problems: Vec::new(), ..*audit };
        own.range("to", self.to, 1..=999);
        own.pair("danger", self.danger, 1..=255);
        own.range("rank", self.rank, 0..=9);
        own.range("houses", self.houses, 0..=100);
        own.words("name", &self.name, 0..=28);
        own.range("vaults", self.vaults, 0..=100);
        own.range("shops", self.shops, 0..=100);
        own.range("strangers", self.strangers, 0..=100);
        for &(id, weight) in &self.residents {
            own.known(&audit.content.monsters, id, "monster");
            own.range("residents", weight, 1..=1000);
        }
        own.pair("monsters", self.monsters, 0..=40);
        own.pair("items", self.items, 0..=40);
        own.pair("traps", self.traps, 0..=40);
        own.known(&audit.content.palettes, self.palette, "palette");
        own.require((1..=99).contains(&self.plans.len()), "plans", "must have 1 to 99 entries");
        self.plans.iter().take(99).for_each(|plan| plan.validate(&mut own));
        let lines_above = text::line_at(audit.text, start) - 1;
        let placed = |problem: Problem| Problem {
            line: problem.line.map(|line| line + lines_above),
            ..problem
        };
        audit.problems.extend(own.problems.into_iter().map(placed));
    }
}

impl Validate for PlanSource {
    fn validate(&self, audit: &mut Audit) {
        if let Self::Named(id) = *self
            && audit.known(&audit.content.plans, id, "recipe or layout").is_none()
        {
            return;
        }
        let plan = self.resolve(audit.content);
        let drawn =
            plan.drawings().into_iter().map(|it| it.tiles.width().max(it.tiles.height()) as u32);
        let (width, height) = plan.size();
        let is_new = |tried: &&RefCell<Vec<Plan>>| !tried.borrow().contains(&plan);
        if drawn.fold(width.max(height), u32::max) > LARGEST_INHABITED {
            audit.fail(
                "plans:",
                format!("a dungeon's floor is at most {LARGEST_INHABITED} tiles a side"),
            );
        } else if let Some(tried) = audit.tried.filter(is_new) {
            match trial_floors::check_plan(&plan, audit.content) {
                Ok(()) => tried.borrow_mut().push(plan),
                Err(problem) => audit.fail("plans:", problem.message),
            }
        }
    }
}

impl Validate for Tuning {
    fn validate(&self, audit: &mut Audit) {
        let starts = self.levels.first().is_some_and(|level| level.exp == 0 && level.hp > 0);
        let rises = self.levels.is_sorted_by(|a, b| a.exp < b.exp) && self.levels.len() <= 99;
        audit.require(
            starts && rises,
            "levels",
            "must rise from 0 experience with some health, in up to 99 steps",
        );
        for level in &self.levels {
            audit.pair("levels", (0, level.attack.max(level.hp)), 0..=999);
        }
        audit.range("strength", self.strength, 1..=99);
        audit.pair("hits", self.hits, 1..=100);
        audit.range("backstab", self.backstab, 1..=10);
        audit.range("regeneration_turns", self.regeneration_turns, 1..=10_000);
        audit.range("belly", self.belly, 1..=999);
        audit.range("turns_per_belly", self.turns_per_belly, 1..=1000);
        audit.pair("starving_at", (self.starving_at, self.hungry_at), 0..=self.belly);
        audit.range("maze_hunger", self.maze_hunger, 0..=1000);
        audit.range("feast_turns", self.feast_turns, 1..=255);
        audit.range("stranded_turns", self.stranded_turns, 1..=255);
        audit.range("lantern", self.lantern, 1..=LONGEST_LANTERN);
        audit.range("pack_size", self.pack_size, 1..=20);
        audit.range("throw_range", self.throw_range, 1..=20);
        audit.range("lob_range", self.lob_range, 1..=20);
        audit.range("spawn_every", self.spawn_every, 1..=u16::MAX);
        audit.pair("house_monsters", self.house_monsters, 0..=40);
        audit.pair("house_items", self.house_items, 0..=40);
        audit.range("tremors", self.tremors.0.min(self.tremors.1), 10..=u16::MAX);
        audit.range("markup", self.markup, 1..=100);
        audit.range("guards_every", self.guards_every, 1..=u16::MAX);
        audit.range("ring_turns", self.ring_turns, 1..=u16::MAX);
        audit.pair("hoards", self.hoards, 0..=9);
        audit.range("hunter_wakes", self.hunter_wakes.0.min(self.hunter_wakes.1), 1..=u16::MAX);
        audit.range("closing_grace", self.closing_grace, 0..=1000);
        audit.range("closing_pace", self.closing_pace, 100..=1000);
        audit.range("fill_warning", self.fill_warning, 2..=9);
        audit.range("boss_statuses", self.boss_statuses, 1..=255);
        let chances = [
            ("crush_harm", self.crush_harm),
            ("house_arrivals", self.house_arrivals),
            ("house_themes", self.house_themes),
            ("throw_force", self.throw_force),
            ("cursed", self.cursed),
            ("fire_harm", self.fire_harm),
            ("lava_harm", self.lava_harm),
            ("fall_harm", self.fall_harm),
            ("enchanted", self.enchanted),
            ("sleepers", self.sleepers),
            ("wake_chance", self.wake_chance),
            ("loot_chance", self.loot_chance),
            ("traps_noticed", self.traps_noticed),
        ];
        chances.into_iter().for_each(|(field, chance)| audit.range(field, chance, 0..=100));
        let is_gold = audit.item(self.gold).is_none_or(|kind| kind.class == Class::Gold);
        audit.require(is_gold, "gold", "must name an item of the class Gold");
        audit.known(&audit.content.palettes, self.practice_palette, "palette");
        for class in Class::DISGUISED {
            let field = format!("{class:?}_looks").to_lowercase();

            audit.require(self.looks(class).len() <= 255, &field, "has more than 255 looks");
            self.looks(class).iter().for_each(|look| audit.words(&field, look, 1..=20));
        }
    }
}
