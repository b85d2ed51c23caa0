//! Effects, abilities and traits in plain words. Descriptions are generated from the content, so
//! they cannot disagree with it.

use super::grammar::with_article;
use super::names::{class_name, status_name};
use super::{Words, counted};
use crate::content::{Ability, Area, Clause, Cue, Effect, LaidTerrain, Status, Trait};
use crate::mechanics::BOSS_SHARE;

impl Words<'_> {
    /// Some clauses of effects as one phrase, such as "burns for 45 along a line of 6; wakes
    /// monsters".
    pub(super) fn clauses(&self, clauses: &[Clause]) -> String {
        let clause = |clause: &Clause| {
            let effects: Vec<String> =
                clause.effects.iter().map(|&effect| self.effect(effect)).collect();
            let chance = if clause.chance < 100 {
                format!(" ({}% of the time)", clause.chance)
            } else {
                String::new()
            };
            format!("{}{}{chance}", effects.join(", "), area(clause))
        };
        clauses.iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    fn effect(&self, effect: Effect) -> String {
        let item = |id| with_article(&self.content.items[id].name);
        let turns = |count: u8| counted(count.into(), "turn");
        match effect {
            Effect::Damage(amount) => format!("deals {amount} damage"),
            Effect::Burn(amount) => format!("burns for {amount}"),
            Effect::Blast(amount) => format!("blasts for {amount}"),
            Effect::Shock(amount) => format!("shocks for {amount} (water carries it)"),
            Effect::HalveHealth => "halves health".into(),
            Effect::Strike(percent) => format!("strikes at {percent}% of a blow"),
            Effect::Shoot(id) => format!("shoots {}", item(id)),
            Effect::Heal(amount) => format!("heals {amount} (harms the undead)"),
            Effect::Feed(points) => format!("feeds {points} (a monster stops to eat)"),
            Effect::Famish(points) => format!("empties the belly by {points}"),
            Effect::Disarm(class) => format!("knocks off the {}", class_name(class)),
            Effect::Smash => "smashes a pot in the pack".into(),
            Effect::Drain => "drains a wand of a charge".into(),
            Effect::Meld => "joins it to what is there already".into(),
            Effect::Exchange => "turns an item into any other".into(),
            Effect::Vanish => "destroys an item".into(),
            Effect::Lay(LaidTerrain::Bridge) => "lays a bridge".into(),
            Effect::Lay(ground) => {
                format!("turns the ground to {}", ground.terrain().properties().name)
            }
            Effect::Strength(change @ 0..) => format!("adds {change} to strength"),
            Effect::Strength(change) => format!("saps {} strength", change.unsigned_abs()),
            Effect::Restore => "restores strength (kills fungi)".into(),
            Effect::Inflict(Status::Frozen, count) => {
                format!("freezes for {} (or until hurt)", turns(count))
            }
            Effect::Inflict(Status::Veiled, count) => {
                format!("hides from monsters for {} (or until attacking)", turns(count))
            }
            Effect::Inflict(status, count) => format!("{} for {}", inflicts(status), turns(count)),
            Effect::Cure => "cures ailments".into(),
            Effect::Dispel => "strips boons".into(),
            Effect::Push(tiles) => format!("pushes {}", counted(tiles.into(), "tile")),
            Effect::Pull => "drags in".into(),
            Effect::Rush => "charges".into(),
            Effect::Swap => "swaps places".into(),
            Effect::Warp => "warps away".into(),
            Effect::Fall => "causes a fall to the next floor".into(),
            Effect::Recall => "marks a tile, or returns you to the mark".into(),
            Effect::Wake => "wakes and unmasks monsters".into(),
            Effect::Summon(count) => format!("summons {}", counted(count.into(), "monster")),
            Effect::Call(id, count) => {
                format!("calls {}", counted(count.into(), &self.content.monsters[id].name))
            }
            Effect::Become(id) => {
                format!("becomes {}", self.a_monster(id, 0))
            }
            Effect::Split => "splits in two".into(),
            Effect::Morph => "turns a monster into another kind".into(),
            Effect::Promote => "grants a rank (worth more experience)".into(),
            Effect::Perish => "dies".into(),
            Effect::StealGold => "steals half your gold".into(),
            Effect::StealItem => "steals an item".into(),
            Effect::Devour => "eats food from your pack".into(),
            Effect::Scatter(count) => format!("scatters {}", counted(count.into(), "item")),
            Effect::Leave(id) => format!("leaves {}", item(id)),
            Effect::Identify => "identifies an item".into(),
            Effect::Enchant(class, change @ 1..) => {
                format!("improves your {} by {change} and lifts its curse", class_name(class))
            }
            Effect::Enchant(class, change) => {
                format!("rusts your {} by {}", class_name(class), change.unsigned_abs())
            }
            Effect::Rustproof => "rustproofs your shield".into(),
            Effect::Curse => "curses something worn".into(),
            Effect::Uncurse => "lifts all curses".into(),
            Effect::Transmute(id) => format!("turns an item into {}", item(id)),
            Effect::Recharge(count) => {
                format!("adds {} to an item", counted(count.into(), "charge"))
            }
            Effect::Map => "maps the floor".into(),
            Effect::Reveal => "reveals the floor's traps and disguises".into(),
            Effect::Dig => "breaks walls and stone monsters".into(),
            Effect::RaiseWall(count) => format!("raises a wall for {}", turns(count)),
            Effect::Darken => "darkens the room".into(),
            Effect::LayTrap => "lays a trap".into(),
            Effect::MoveTrap => "lifts a known trap, or sets the one it holds".into(),
        }
    }

    pub(super) fn ability(&self, ability: &Ability) -> String {
        let when = match ability.when {
            Cue::Lined(_, most) => format!("In line within {most}"),
            Cue::Within(_, 1) => "When you are adjacent".into(),
            Cue::Within(_, most) => format!("Within {most}"),
            Cue::Wounded => "At half health".into(),
            Cue::AllyWounded => "When an ally is hurt".into(),
        };
        let wait = counted(ability.windup.into(), "turn");
        let then = if ability.windup > 0 { format!("and {wait} later") } else { "then".into() };
        format!("{when}: {}, {then} {}.", ability.says, self.clauses(&ability.does))
    }

    pub(super) fn quality(&self, quality: Trait) -> String {
        match quality {
            Trait::Undead => "undead: healing harms it".into(),
            Trait::Fungus => "a fungus".into(),
            Trait::Stone => "made of stone".into(),
            Trait::Stationary => "never moves".into(),
            Trait::Phasing => "moves through walls".into(),
            Trait::Flies => "flies".into(),
            Trait::Swims => "swims".into(),
            Trait::Aquatic => "never leaves the water".into(),
            Trait::Boss => format!(
                "a boss: statuses last {}, and nothing takes over {}% of it at once",
                counted(self.content.tuning.boss_statuses.into(), "turn"),
                BOSS_SHARE
            ),
            Trait::Keeper => "keeps a shop, and cannot be harmed".into(),
            Trait::Invulnerable => "cannot be harmed".into(),
            Trait::Unchanging => "cannot be split or changed".into(),
            Trait::Resolute => format!(
                "statuses last at most {}",
                counted(self.content.tuning.boss_statuses.into(), "turn")
            ),
            Trait::Marksman => "throws with the whole force of a blow".into(),
            Trait::Loud => "heard wherever it is".into(),
            Trait::Gobbles => "eats what lies about".into(),
            Trait::Erratic => "blunders about, hitting what it bumps".into(),
            Trait::Timid => "flees unless cornered".into(),
            Trait::DeepSleeper => "sleeps until disturbed".into(),
            Trait::Hoards => "guards an item".into(),
            Trait::Disguised => "passes for an item".into(),
            Trait::Shy => "moves only when unseen".into(),
            Trait::OneBlow => "strikes once a turn".into(),
            Trait::Hears(50..) => "hears you anywhere".into(),
            Trait::Hears(range) => format!("hears through walls within {range}"),
            Trait::Revives(turns) => {
                format!("rises {} after it falls", counted(turns.into(), "turn"))
            }
            Trait::Reach => "strikes two tiles away".into(),
            Trait::Arc => "strikes an arc of three tiles".into(),
            Trait::Backstab => {
                format!("{} times the damage to the helpless", self.content.tuning.backstab)
            }
            Trait::Digs => "digs the walls that it strikes".into(),
            Trait::Piercing => "throws pass through monsters".into(),
            Trait::Parries => "blocks missiles and halves blows until it swings".into(),
            Trait::Armoured => "takes only 1 from any harm or healing".into(),
            Trait::Reflects => "reflects bolts".into(),
            Trait::Fireproof => "halves fire and blasts, and walks on lava".into(),
            Trait::Thorns(percent) => format!("returns {percent}% of each blow"),
            Trait::Immune(status) => format!("never {}", status_name(status)),
            Trait::Latched => "stops theft and curses".into(),
            Trait::Rustproof => "never rusts".into(),
            Trait::Hunger(percent) => format!("hunger at {percent}%"),
            Trait::Regeneration(percent) => format!("healing at {percent}%"),
            Trait::Stealthy => "sleepers stay asleep".into(),
            Trait::SensesStairs => "points the way to the stairs".into(),
            Trait::SeesTraps => "shows traps, which monsters stop avoiding".into(),
        }
    }
}

fn inflicts(status: Status) -> &'static str {
    match status {
        Status::Asleep => "puts to sleep",
        Status::Frozen => "freezes",
        Status::Feasting => "distracts",
        Status::Reeling => "reels",
        Status::Confused => "confuses",
        Status::Blind => "blinds",
        Status::Rooted => "roots",
        Status::Slowed => "slows",
        Status::Hasted => "hastens",
        Status::Veiled => "veils",
        Status::Sealed => "seals abilities",
        Status::Lure => "draws other monsters' attacks",
        Status::Listening => "shows the floor's monsters and items",
    }
}

fn area(clause: &Clause) -> String {
    match clause.area {
        Area::Target | Area::User => String::new(),
        Area::Ahead => " on the tile ahead".into(),
        Area::Burst(radius) => format!(" in a burst of radius {radius}"),
        Area::Around(1) => " on every side".into(),
        Area::Around(radius) => format!(" within {radius} tiles"),
        Area::Room => " throughout the room".into(),
        Area::Allies => " among its allies".into(),
        Area::Foes => " among the foes in sight".into(),
        Area::Floor => " across the floor".into(),
        Area::First(range) => format!(" (the first in a line of {range})"),
        Area::Bolt(range) => format!(", as a bolt of range {range}"),
        Area::Line(range) | Area::Tunnel(range) => format!(" along a line of {range}"),
    }
}
