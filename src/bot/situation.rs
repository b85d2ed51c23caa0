//! The bot's picture of the present turn, with the questions that all of its tactics ask.

use std::cell::OnceCell;

use crate::content::{Class, Clause, Content, Effect, ItemKind, MonsterKind, Speed, Status, Trait};
use crate::floor::Heading;
use crate::grid::{Dir, Pos, route};
use crate::mechanics::struck;
use crate::protocol::{
    Aim, Command, Demeanour, Goal, ItemRef, ItemView, LivingState, MonsterView, View,
};
use crate::travel;

/// With a hunted floor's hunter within this many tiles, the bot stops for nothing and keeps
/// walking.
pub const CLOSE: i32 = 5;

/// What the bot knows when it chooses one move: the view, the content, and the foes that matter.
pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub content: &'a Content,
    pub here: Pos,
    /// The awake monsters in sight that can get at the hero, nearest first.
    pub foes: Vec<&'a MonsterView<'a>>,
    provisions: OnceCell<u32>,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View<'a>, content: &'a Content) -> Self {
        // A hunter is walked away from, unless its next blow could be the last.
        let is_lethal = |it: &MonsterView| {
            it.pos.distance(view.hero.pos) == 1
                && it.fighter.damage_range(&view.hero.fighter, &content.tuning).1 >= view.hero.hp
        };
        let foes = view
            .monsters
            .iter()
            .filter(|it| {
                travel::can_get_at_hero(view, it, content)
                    && (!is_hunter(view, it) || is_lethal(it))
            })
            .collect();
        Self { view, content, here: view.hero.pos, foes, provisions: OnceCell::new() }
    }

    pub fn kind(&self, monster: &MonsterView) -> &'a MonsterKind {
        self.content.monsters[monster.kind].at_rank(monster.rank)
    }

    pub fn has(&self, monster: &MonsterView, wanted: Trait) -> bool {
        monster.body(self.content).has(wanted)
    }

    /// Whether a foe can be relied on to walk up to the hero.
    pub fn is_coming(&self, foe: &MonsterView) -> bool {
        foe.demeanour != Demeanour::Fleeing
            && !self.has(foe, Trait::Stationary)
            && !self.has(foe, Trait::Shy)
            && !self.has(foe, Trait::Aquatic)
    }

    pub fn hunter_within(&self, distance: i32) -> Option<&'a MonsterView<'a>> {
        self.view
            .monsters
            .iter()
            .find(|it| is_hunter(self.view, it) && it.pos.distance(self.here) <= distance)
    }

    /// A boss that is in sight.
    pub fn boss(&self) -> Option<&'a MonsterView<'a>> {
        self.view.monsters.iter().find(|it| it.in_sight && self.kind(it).is_boss())
    }

    pub fn health_percent(&self) -> u32 {
        100 * u32::from(self.view.hero.hp) / u32::from(self.view.hero.max_hp.max(1))
    }

    pub fn speed(&self) -> Speed {
        self.view.hero.body().speed()
    }

    pub fn is_steady(&self) -> bool {
        self.view.hero.is_steady()
    }

    /// Whether creatures on these tiles could trade blows.
    pub fn touches(&self, from: Pos, to: Pos) -> bool {
        from.toward(to)
            .and_then(|dir| struck(self.view.chart, from, dir, || false, |pos| pos == to))
            .is_some()
    }

    /// How many foes could strike a tile without moving.
    pub fn attackers(&self, pos: Pos) -> usize {
        self.foes.iter().filter(|foe| self.touches(foe.pos, pos)).count()
    }

    /// The direction in which the hero's weapon would land on a tile.
    pub fn blow_at(&self, pos: Pos) -> Option<Dir> {
        self.view.blow(self.here, pos, self.content)
    }

    /// The direction in which a throw or a bolt would meet the monster on a tile first.
    pub fn shot_at(&self, pos: Pos) -> Option<Dir> {
        let range = self.content.tuning.throw_range;
        if self.view.hero.is(Status::Confused) {
            return None;
        }
        let dir = self.here.line_to(pos)?;
        if self.view.line_of_fire(dir, range).last() == Some(&pos) { Some(dir) } else { None }
    }

    pub fn aim_at(&self, pos: Pos, thrown: &ItemKind) -> Option<Aim> {
        if thrown.lobbed && self.here.distance(pos) <= self.content.tuning.lob_range.into() {
            return Some(Aim::At(pos));
        }
        self.shot_at(pos).map(Aim::Along)
    }

    /// Whether a tile is free of monsters, known traps, announced attacks and rock that is about to
    /// fill it.
    pub fn is_clear(&self, pos: Pos) -> bool {
        let view = self.view;
        view.monster_at(pos).is_none()
            && view.trap_at(pos).is_none()
            && !view.marked.contains(&pos)
            && (!view.living.is_doomed(pos) || view.living.is_doomed(self.here))
    }

    /// The steps that lead to a clear tile.
    pub fn steps(&self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(|&dir| {
            self.is_steady()
                && self.view.chart.can_step(self.here, dir)
                && self.is_clear(self.here + dir)
        })
    }

    /// The command that moves to an adjacent tile, or strikes a peaceful monster that stands there.
    pub fn step_to(&self, next: Pos) -> Option<Command> {
        let is_bystander = self.view.monster_at(next).is_some_and(|it| !it.is_hostile());
        self.here.toward(next).map(if is_bystander { Command::Strike } else { Command::Step })
    }

    /// The first step of a way to a goal that is at most `most` steps long, over clear tiles that
    /// are allowed.
    pub fn hurry(
        &self,
        most: usize,
        allowed: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Command> {
        let is_usable =
            |pos| self.here.distance(pos) as usize <= most && self.is_clear(pos) && allowed(pos);
        let mut way = route(self.view.chart, self.here, is_usable, is_goal)?;
        if self.is_steady() && way.len() <= most { self.step_to(way.pop()?) } else { None }
    }

    /// The stairs to the next floor, if they have been seen and no guard seals them.
    pub fn stairs(&self) -> Option<Pos> {
        if self.view.goal == Goal::Prize || self.view.guard().is_some() {
            return None;
        }
        self.view.goal_at
    }

    /// Where the hero must go next: to the monster that seals the way on, or else to the stairs or
    /// prize.
    pub fn objective(&self) -> Option<Pos> {
        self.view.guard().map(|guard| guard.pos).or(self.view.goal_at)
    }

    pub fn take_stairs(&self) -> Option<Command> {
        if self.stairs() != Some(self.here) {
            return None;
        }
        Some(Command::Stairs(self.view.stage.heading))
    }

    /// The items in the pack or underfoot, apart from a shop's unpaid goods.
    pub fn own_items(&self) -> impl Iterator<Item = (ItemRef, ItemView)> + Clone {
        self.view.items().filter(|(_, item)| item.unpaid.is_none())
    }

    /// The identified items in the pack or underfoot, apart from pots and empty wands.
    pub fn known_items(&self) -> impl Iterator<Item = (ItemRef, ItemView, &'a ItemKind)> {
        let charged = self
            .own_items()
            .filter(|(_, item)| item.charges != Some(0) && item.class != Class::Pot);
        charged.filter_map(|(place, item)| Some((place, item, item.kind(self.content)?)))
    }

    /// All the nourishment that the hero has, in belly points: what has been eaten, and the food in
    /// the pack.
    pub fn provisions(&self) -> u32 {
        *self.provisions.get_or_init(|| {
            let carried = self
                .view
                .pack
                .iter()
                .filter_map(|item| Some((item.kind(self.content)?, item.count)));
            carried.map(|(kind, count)| nourishment(kind) * u32::from(count)).sum::<u32>()
                + u32::from(self.view.hero.belly)
        })
    }

    /// Whether the hero has less than one full belly in all. On the way back up there is no hunger,
    /// so it is never true.
    pub fn is_short_of_food(&self) -> bool {
        self.view.stage.heading == Heading::Down
            && self.provisions() < self.content.tuning.belly.into()
    }

    pub fn is_pack_full(&self) -> bool {
        self.view.is_pack_full(self.content)
    }
}

/// Whether a monster is the armoured hunter of a hunted floor, which is meant to be avoided and not
/// fought.
pub fn is_hunter(view: &View, monster: &MonsterView) -> bool {
    monster.fighter.armoured
        && matches!(*view.living.activity, LivingState::Hunted { hunter, .. } if hunter == monster.kind)
}

pub fn effects(clauses: &[Clause]) -> impl Iterator<Item = Effect> {
    Clause::flatten(clauses).map(|(_, effect)| effect)
}

pub fn nourishment(kind: &ItemKind) -> u32 {
    let points = |effect| if let Effect::Feed(points) = effect { points.into() } else { 0 };
    effects(&kind.on_use).map(points).sum()
}

pub fn use_item(item: ItemRef) -> Command {
    Command::Use { item, aim: None, on: None }
}

/// The command that zaps a wand, or uses another aimed item, in a direction.
pub fn point(item: ItemRef, dir: Dir) -> Command {
    Command::Use { item, aim: Some(dir), on: None }
}
