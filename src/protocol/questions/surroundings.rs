//! What a view shows on each tile of the floor.

use crate::content::TrapId;
use crate::floor::Terrain;
use crate::grid::{Dir, Pos};
use crate::protocol::{Goal, LootView, MonsterView, View};

impl<'a> View<'a> {
    pub fn monster_at(&self, pos: Pos) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.pos == pos)
    }

    #[inline]
    pub fn can_enter(&self, pos: Pos) -> bool {
        self.hero.gait.enters(self.chart.at(pos))
    }

    pub fn loot_at(&self, pos: Pos) -> Option<&LootView> {
        self.loot.iter().find(|loot| loot.pos == pos)
    }

    pub fn trap_at(&self, pos: Pos) -> Option<TrapId> {
        self.traps.iter().find(|&&(at, _)| at == pos).map(|&(_, kind)| kind)
    }

    /// Every tile with something on it other than terrain, the hero's last.
    pub fn occupied(&self) -> impl Iterator<Item = Pos> {
        let prize = if self.goal == Goal::Prize { self.goal_at } else { None };
        let things =
            self.loot.iter().map(|loot| loot.pos).chain(self.traps.iter().map(|&(pos, _)| pos));
        let bones = self.remains.iter().map(|bones| bones.pos);
        let monsters = self.monsters.iter().map(|monster| monster.pos);
        things
            .chain(self.living.entombed.iter().map(|&(pos, _)| pos))
            .chain(bones)
            .chain(prize)
            .chain(self.chalk)
            .chain(monsters)
            .chain([self.hero.pos])
    }

    /// The nearest awake enemy in sight.
    pub fn threat(&self) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.is_threat())
    }

    /// The monster that seals the floor's exit while it lives, if there is one.
    pub fn guard(&self) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.guards)
    }

    /// The direction of a locked door next to a tile, if the hero has a key to open it.
    pub fn lock_beside(&self, pos: Pos) -> Option<Dir> {
        let side =
            Dir::SIDES.into_iter().find(|&dir| self.chart.at(pos + dir) == Terrain::LockedDoor)?;
        if self.has_key() { Some(side) } else { None }
    }
}
