//! What things would be like if a command were given, an item used or an ability landed.

use std::ops::RangeInclusive;

use super::outcomes::outcomes;
use crate::content::{Ability, Content, ItemId};
use crate::game::{Attempt, Imagined};
use crate::protocol::{ActorId, Command, Event, MonsterView, Subject, View};

/// The world just after a command has had its likeliest effect, before any monster has moved.
pub struct Aftermath<'a> {
    world: Imagined<'a>,
    /// The hero has dropped to the next floor.
    pub fell: bool,
    /// Something was drawn at random, such as where a warp leads, so this is one result of many.
    pub is_a_gamble: bool,
}

impl<'a> Aftermath<'a> {
    fn of(mut world: Imagined<'a>, command: &Command, has_luck: bool) -> Option<Self> {
        world.set_luck(false);
        let record = world.rehearse(Attempt::OwnEffect(command), Vec::new()).ok()?;
        world.set_luck(has_luck);
        Some(Self { world, fell: record.fell, is_a_gamble: record.drew_lots })
    }

    pub fn view(&self) -> View<'_> {
        self.world.view()
    }
}

/// The aftermath of a command, unless the rules would refuse it.
pub fn aftermath<'a>(
    view: &View,
    command: &Command,
    content: &'a Content,
) -> Option<Aftermath<'a>> {
    Aftermath::of(Imagined::new(view, content), command, view.rules.luck)
}

/// The aftermath of using a kind of item that needs no aim, whether or not the hero has one.
pub fn aftermath_of_using<'a>(
    view: &View,
    kind: ItemId,
    content: &'a Content,
) -> Option<Aftermath<'a>> {
    let mut world = Imagined::new(view, content);
    let item = world.hand_over(kind);
    Aftermath::of(world, &Command::Use { item, aim: None, on: None }, view.rules.luck)
}

/// What a monster's ability does to the hero when it lands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impact {
    pub harm: RangeInclusive<u16>,
    /// Whether it does anything at all that the hero would mind.
    pub is_felt: bool,
}

/// The impact of one of a monster's abilities, wherever the monster and the hero stand.
pub fn impact(view: &View, monster: &MonsterView, ability: &Ability, content: &Content) -> Impact {
    let trial = Attempt::Ability(monster.id, ability);
    let all =
        outcomes(&Imagined::new(view, content), trial, |_| false).map_or(Vec::new(), |it| it.all);
    let harms = all.iter().map(|it| it.record.harm_to(ActorId::HERO));
    let is_felt = |event: &Event| {
        event.is_alarming() || matches!(event, Event::Gained(Subject::Hero, _) | Event::Changed(..))
    };
    Impact {
        harm: harms.clone().min().unwrap_or(0)..=harms.max().unwrap_or(0),
        is_felt: ability.does.iter().flat_map(|it| &it.effects).any(|it| it.moves())
            || all.iter().any(|it| it.record.events.iter().any(is_felt)),
    }
}
