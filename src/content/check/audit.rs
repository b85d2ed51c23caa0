//! Reusable checks on the fields of an asset entry, such as ranges and references, each of which
//! records the line at fault.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::content::{
    Class, Clause, Content, Effect, Id, ItemId, ItemKind, MonsterId, MonsterKind, Table, Trait,
};
use crate::floor::Plan;
use crate::support::problem::Problem;
use crate::support::text;

/// Collects the errors that are found in one entry of an asset file.
pub(in crate::content) struct Audit<'a> {
    pub content: &'a Content,
    /// The entry's RON, which is searched to find the line of an error.
    pub text: &'a str,
    /// The ids of entries that failed to parse. A reference to one is not reported as a second
    /// error.
    pub unread: &'a [String],
    /// The plans that have already generated sound floors, or `None` if plans are not to be tried.
    pub tried: Option<&'a RefCell<Vec<Plan>>>,
    /// Whether empty spawn tables are allowed, as they are for a built-in dungeon whose monsters a
    /// mod has removed.
    pub may_lack_spawns: bool,
    pub problems: Vec<Problem>,
}

impl<'a> Audit<'a> {
    pub fn new(content: &'a Content, text: &'a str, unread: &'a [String]) -> Self {
        Self { content, text, unread, tried: None, may_lack_spawns: false, problems: Vec::new() }
    }

    /// Records an error on the first line of the entry that contains `clue`.
    pub fn fail(&mut self, clue: &str, message: impl Display) {
        let line = text::line_at(self.text, self.text.find(clue).unwrap_or(0));
        let problem = Problem::new(message).at_line(line);
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn require(&mut self, holds: bool, field: &str, demand: &str) {
        if !holds {
            self.fail(&format!("{field}:"), format!("`{field}` {demand}"));
        }
    }

    pub fn range<N: PartialOrd + Display>(
        &mut self,
        field: &str,
        value: N,
        range: RangeInclusive<N>,
    ) {
        let demand = format!(
            "is out of range: it must be from {} to {}, not {value}",
            range.start(),
            range.end()
        );
        self.require(range.contains(&value), field, &demand);
    }

    /// Checks that both ends of a (least, most) pair are in range and in order.
    pub fn pair<N: PartialOrd + Display + Copy>(
        &mut self,
        field: &str,
        (least, most): (N, N),
        range: RangeInclusive<N>,
    ) {
        self.range(field, least, range.clone());
        self.range(field, most, range);
        self.require(least <= most, field, "must give the smaller number first");
    }

    /// Checks a text's length, and that it has no control characters.
    pub fn words(&mut self, field: &str, text: &str, length: RangeInclusive<usize>) {
        let demand =
            format!("must be {} to {} characters of plain text", length.start(), length.end());
        self.require(
            length.contains(&text.chars().count()) && !text.contains(text::is_control),
            field,
            &demand,
        );
    }

    pub fn id(&mut self, id: &str) {
        if id.len() > 40 || !id.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c)) {
            self.fail("", "an id is at most 40 letters, digits, `_` and `-`");
        }
    }

    /// Looks up an entry that this one refers to, and records an error if there is none.
    pub fn known<T>(&mut self, table: &'a Table<T>, id: Id<T>, what: &str) -> Option<&'a T> {
        if let Err(problem) = table.require(id, what)
            && !self.unread.iter().any(|name| name == id.name())
        {
            self.fail(&format!("\"{}\"", id.name()), problem.message);
        }
        table.get(id)
    }

    pub fn item(&mut self, id: ItemId) -> Option<&'a ItemKind> {
        self.known(&self.content.items, id, "item")
    }

    pub fn monster(&mut self, id: MonsterId) -> Option<&'a MonsterKind> {
        self.known(&self.content.monsters, id, "monster")
    }

    /// Checks that an item exists and can be carried in the pack, which gold cannot.
    pub fn pack_item(&mut self, id: ItemId, field: &str) {
        let is_gold = self.item(id).is_some_and(|kind| kind.class == Class::Gold);
        self.require(!is_gold, field, "cannot put gold in the pack");
    }

    pub fn clauses(&mut self, field: &str, clauses: &[Clause]) {
        self.require(Clause::flatten(clauses).count() <= 16, field, "has more than 16 effects");
        for clause in clauses {
            self.require(!clause.effects.is_empty(), field, "has a clause with no effects");
            self.range("chance", clause.chance, 1..=100);
            self.range("area", clause.area.size().unwrap_or(1), 1..=20);
        }
        for (_, effect) in Clause::flatten(clauses) {
            match effect {
                Effect::Shoot(id) | Effect::Leave(id) => {
                    self.item(id);
                }
                Effect::Transmute(id) => self.pack_item(id, field),
                Effect::Become(id) => {
                    self.monster(id);
                }
                Effect::Call(id, count) => {
                    let is_boss = self.monster(id).is_some_and(MonsterKind::is_boss);
                    self.require(!is_boss, field, "cannot call a boss");
                    self.range(field, count, 1..=20);
                }
                Effect::Enchant(class, _) | Effect::Disarm(class) => {
                    self.require(
                        class.is_enchantable(),
                        field,
                        "can enchant or disarm only a Weapon or a Shield",
                    );
                }
                Effect::Inflict(_, turns) | Effect::RaiseWall(turns) => {
                    self.range(field, turns, 1..=255)
                }
                Effect::Push(count) | Effect::Summon(count) | Effect::Scatter(count) => {
                    self.range(field, count, 1..=20)
                }
                Effect::Strike(amount) | Effect::Heal(amount) => {
                    self.range(field, amount, 1..=9999)
                }
                _ => self.range(field, effect.fixed_damage().unwrap_or(1), 1..=9999),
            }
        }
    }

    pub fn traits(&mut self, traits: &[Trait]) {
        self.require(traits.len() <= 16, "traits", "has more than 16 traits");
        for &each in traits {
            match each {
                Trait::Hunger(percent) | Trait::Regeneration(percent) => {
                    self.range("traits", percent, 0..=1000)
                }
                Trait::Hears(size) | Trait::Revives(size) | Trait::Thorns(size) => {
                    self.range("traits", size, 1..=100)
                }
                _ => {}
            }
        }
    }
}
