//! Which monsters in sight are dangerous enough to stop automatic walking.

use crate::content::{Ability, Content, Status, Trait};
use crate::forecast;
use crate::grid::{Pos, cheapest_route};
use crate::mechanics::Mobility;
use crate::protocol::{Demeanour, MonsterView, View};

/// Whether an awake foe could come to the hero, or use an ability from where it is.
/// One behind bars or in a distant pool may be able to do neither.
pub fn can_get_at_hero(view: &View, monster: &MonsterView, content: &Content) -> bool {
    monster.is_threat()
        && (monster.pos.distance(view.hero.pos) <= 2
            || abilities_in_range(view, monster, content).next().is_some()
            || has_a_way_to_hero(view, monster, content))
}

/// The nearest monster in sight that is coming for the hero, or could harm the hero from where it
/// is.
pub(super) fn menace<'a>(view: &'a View, content: &Content) -> Option<&'a MonsterView<'a>> {
    if view.hero.is(Status::Veiled) {
        return None;
    }
    view.monsters.iter().filter(|it| it.is_threat()).find(|monster| {
        let is_coming =
            monster.demeanour != Demeanour::Fleeing && has_a_way_to_hero(view, monster, content);
        is_coming
            || monster.pos.distance(view.hero.pos) == 1
            || abilities_in_range(view, monster, content)
                .any(|ability| forecast::impact(view, monster, ability, content).is_felt)
    })
}

fn abilities_in_range<'a>(
    view: &View,
    monster: &MonsterView<'a>,
    content: &'a Content,
) -> impl Iterator<Item = &'a Ability> + use<'a> {
    let gap = monster.pos.distance(view.hero.pos);
    let abilities = monster.body(content).abilities();
    abilities.filter(move |it| it.when.range().is_some_and(|most| gap <= most.into()))
}

fn has_a_way_to_hero(view: &View, monster: &MonsterView, content: &Content) -> bool {
    let body = monster.body(content);
    let (gait, reach) = (Mobility::of(body.traits()), if body.has(Trait::Reach) { 2 } else { 1 });
    let cost = |pos| if gait.enters(view.chart.at(pos)) { Some(1) } else { None };
    let is_in_reach = |pos: Pos| pos.distance(view.hero.pos) <= reach;
    gait.phases
        || body.has(Trait::Digs)
        || view.chart.is_plain()
        || cheapest_route(view.chart, monster.pos, cost, is_in_reach).is_some()
}
