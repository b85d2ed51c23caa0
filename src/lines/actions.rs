//! Turning a typed order into what the session is asked to do.

use super::numbers::Numbers;
use super::order::{AimTarget, GameAction, ItemUse, NamedTile};
use crate::content::{Class, Content};
use crate::grid::{Dir, Pos};
use crate::protocol::{Aim, Command, ItemRef, ItemView, View};
use crate::session::Intent;
use crate::travel::TripKind;

/// What is needed to make sense of an order: what the hero knows, and what has been given a number.
pub(super) struct OrderContext<'a> {
    pub view: &'a View<'a>,
    pub content: &'a Content,
    pub numbers: &'a Numbers,
}

impl OrderContext<'_> {
    pub(super) fn intent(&self, deed: GameAction) -> Result<Intent, String> {
        Ok(match deed {
            GameAction::Step(dir) => Intent::Step(dir),
            GameAction::Dash(dir) => Intent::Travel(TripKind::Dash(dir)),
            GameAction::Strike(dir) => Intent::Do(Command::Strike(dir)),
            GameAction::Explore => Intent::Travel(TripKind::Explore),
            GameAction::Fight => Intent::Fight,
            GameAction::Rest => Intent::Travel(TripKind::Rest),
            GameAction::Wait => Intent::Do(Command::Wait),
            GameAction::Stairs => Intent::Stairs(self.view.stage.heading),
            GameAction::Go(place) => Intent::Travel(TripKind::To(self.tile(place)?)),
            GameAction::Get => Intent::Do(Command::PickUp),
            GameAction::Drop(item) => Intent::Do(Command::Drop(self.item(item)?.0)),
            GameAction::Swap(item) => Intent::Do(Command::Swap(self.item(item)?.0)),
            GameAction::Pay => Intent::Do(Command::Pay),
            GameAction::Sell(item) => Intent::Do(Command::Sell(self.item(item)?.0)),
            GameAction::Use(item_use) => Intent::Do(self.command(item_use)?),
            GameAction::Take(pot, number) => {
                Intent::Do(Command::TakeOut(pot, number.wrapping_sub(1)))
            }
            GameAction::Call(item, name) => Intent::Do(Command::Nickname(item, name)),
            GameAction::Abandon => Intent::Abandon,
            GameAction::Undo => Intent::Undo(1),
            GameAction::Restart => Intent::Undo(usize::MAX),
            GameAction::Yes => Intent::Confirm,
            GameAction::No => Intent::Cancel,
        })
    }

    pub(super) fn command(&self, item_use: ItemUse) -> Result<Command, String> {
        Ok(match item_use {
            ItemUse::Plain(item) => self.plain_use(item)?,
            ItemUse::Pointed(item, target) => Command::Use {
                item: self.item(item)?.0,
                aim: Some(self.direction(target)?),
                on: None,
            },
            ItemUse::OnItem(item, on) => {
                Command::Use { item: self.item(item)?.0, aim: None, on: Some(self.item(on)?.0) }
            }
            ItemUse::Thrown(item, target) => {
                let is_lobbed = self.item(item)?.1.kind(self.content).is_some_and(|it| it.lobbed);
                match target {
                    AimTarget::On(place) if is_lobbed => {
                        Command::Throw(item, Aim::At(self.tile(place)?))
                    }
                    _ => Command::Throw(item, Aim::Along(self.direction(target)?)),
                }
            }
        })
    }

    fn plain_use(&self, place: ItemRef) -> Result<Command, String> {
        let (item, letter) = (self.item(place)?.1, place.key());
        let kind = item.kind(self.content);
        if item.worn {
            Ok(Command::TakeOff(place))
        } else if item.class.is_worn() {
            Ok(Command::Wear(place))
        } else if kind.map_or(item.class == Class::Wand, |kind| kind.needs_direction()) {
            Err(format!("That needs a direction, as in use {letter} e."))
        } else if item.class == Class::Pot || kind.is_some_and(|kind| kind.needs_item()) {
            Err(format!("That needs another item, as in use {letter} on LETTER."))
        } else {
            Ok(Command::Use { item: place, aim: None, on: None })
        }
    }

    pub(super) fn item(&self, place: ItemRef) -> Result<(ItemRef, ItemView), String> {
        match (self.view.item(place), place) {
            (Some(item), _) => Ok((place, item)),
            (None, ItemRef::Underfoot) => Err("There is nothing here that you can have.".into()),
            (None, ItemRef::Pack(letter)) => Err(format!("You have no item {}.", letter.0)),
        }
    }

    pub(super) fn tile(&self, place: NamedTile) -> Result<Pos, String> {
        match place {
            NamedTile::At(pos) if self.view.chart.contains(pos) => Ok(pos),
            NamedTile::At(_) => Err("That is off the floor.".into()),
            NamedTile::Numbered(number) => self.numbers.place_of(number, self.view),
            NamedTile::NearestFoe => {
                let mut foes =
                    self.view.monsters.iter().filter(|it| it.in_sight && it.is_hostile());
                let lined_up = foes.find(|it| self.view.hero.pos.line_to(it.pos).is_some());
                lined_up
                    .map(|it| it.pos)
                    .ok_or_else(|| "No monster is in line with you. Give a direction.".into())
            }
        }
    }

    fn direction(&self, target: AimTarget) -> Result<Dir, String> {
        match target {
            AimTarget::Along(dir) => Ok(dir),
            AimTarget::On(place) => {
                let line = self.view.hero.pos.line_to(self.tile(place)?);
                line.ok_or_else(|| "That is not in a straight line from you.".into())
            }
        }
    }
}
