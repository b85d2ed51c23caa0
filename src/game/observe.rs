//! Builds the player's [`View`] from the whole state. This is the only place that decides what the
//! player may know.

use crate::content::{Content, Course, Status, Trait};
use crate::floor::Terrain;
use crate::game::ai;
use crate::game::rules::creatures::combat;
use crate::game::rules::ground::fire;
use crate::game::world::{Actor, ExitAccess, Mood, State, Who};
use crate::grid::{Dir, Pos};
use crate::protocol::{
    Buried, Demeanour, HeroView, ItemRef, ItemView, LivingState, LivingView, LootView, MonsterView,
    RemainsView, View,
};

pub(super) fn view<'a>(state: &'a State, content: &Content) -> View<'a> {
    let (level, lore) = (&state.level, &state.lore);
    let loot = level.chart.loot.iter();
    let remains = level.remains.iter().filter(|bones| state.senses.sight().sees(bones.pos));
    let raised = level.raised.iter().filter(|wall| level.chart.tiles[wall.pos] == Terrain::Wall);
    View {
        rules: state.rules,
        dungeon: match state.setup.course {
            Course::Dungeon(id) => Some(id),
            Course::Practice { .. } => None,
        },
        turn: state.turn,
        is_mid_turn: state.mid_turn,
        turns_on_floor: state.turn - level.arrived,
        stage: level.stage,
        style: level.style,
        palette: state.setup.course.palette(level.stage.depth, content),
        goal: state.level.goal,
        goal_at: if level.knows_exit() { Some(level.exit) } else { None },
        chart: &level.chart.tiles,
        lit_rooms: &level.chart.lit_rooms,
        sight: state.senses.sight(),
        hero: hero(state, content),
        monsters: monsters(state, content),
        loot: loot
            .map(|it| LootView {
                pos: it.pos,
                item: state.perceive(&it.item, content),
                discarded: it.discarded,
                terms: it.terms,
            })
            .collect(),
        traps: &level.chart.traps,
        remains: remains
            .map(|bones| RemainsView { pos: bones.pos, kind: bones.kind, rank: bones.rank })
            .collect(),
        crumbling: raised.map(|wall| (wall.pos, wall.left)).collect(),
        marked: marked_tiles(state, content),
        fires: level
            .fires
            .iter()
            .map(|fire| fire.pos)
            .filter(|&pos| state.senses.sight().sees(pos))
            .collect(),
        living: living(state, content),
        stranded: if let ExitAccess::Cut(left) = level.way { Some(left) } else { None },
        chalk: level.chalk,
        draught: draught(state, content),
        pack: state
            .hero()
            .pack
            .iter()
            .map(|item| ItemView { letter: item.letter, ..state.perceive(item, content) })
            .collect(),
        unidentified: &lore.unidentified,
        nicknames: &lore.nicknames,
        clues: &lore.clues,
        potted: potted(state, content),
        shop: level.shop.filter(|shop| shop.is_known).map(|shop| shop.front()),
        quiver: state.quiver,
        ending: state.ending,
    }
}

fn living<'a>(state: &'a State, content: &Content) -> LivingView<'a> {
    let (living, chart) = (&state.level.living, &state.level.chart.tiles);
    let monsters = living.tombs.monsters.iter().filter_map(|it| match it.disguise() {
        Some(item) => Some((it.pos, Buried::Item(item.class(content)))),
        None => Some((it.pos, Buried::Monster(it.kind?, it.rank))),
    });
    let loot = living.tombs.loot.iter().map(|it| (it.pos, Buried::Item(it.item.class(content))));
    let mut entombed: Vec<_> = monsters.chain(loot).collect();
    // Their order must not tell a disguise from the real thing.
    entombed.sort_unstable_by_key(|it| it.0);
    LivingView {
        activity: &living.activity,
        drillers: &living.drillers,
        is_drilling: !living.cuts.is_empty(),
        entombed,
        doomed: living
            .doomed
            .iter()
            .copied()
            .filter(|&(pos, _)| chart[pos] != Terrain::Void)
            .collect(),
    }
}

fn potted(state: &State, content: &Content) -> Vec<(ItemRef, ItemView)> {
    let carried =
        state.hero().pack.iter().filter_map(|item| Some((ItemRef::Pack(item.letter?), item)));
    let all = carried.chain(state.item(ItemRef::Underfoot).map(|item| (ItemRef::Underfoot, item)));
    all.flat_map(|(place, pot)| {
        pot.contents.iter().map(move |item| (place, state.perceive(item, content)))
    })
    .collect()
}

fn marked_tiles(state: &State, content: &Content) -> Vec<Pos> {
    let mut tiles = ai::marked_tiles(state, content);
    tiles.extend(fire::threatened(&state.level).filter(|&pos| state.senses.sight().sees(pos)));
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

fn hero<'a>(state: &'a State, content: &Content) -> HeroView<'a> {
    let hero = state.hero();
    HeroView {
        pos: hero.pos,
        facing: hero.facing,
        hp: hero.hp,
        max_hp: hero.max_hp,
        level: content.tuning.level(state.exp) as u8,
        exp: state.exp,
        max_strength: hero.max_strength,
        belly: state.belly_points(),
        hunger: state.hunger(&content.tuning),
        gold: hero.gold,
        gait: hero.gait(content),
        fighter: combat::fighter(state, content, Who::HERO),
        statuses: &hero.statuses,
    }
}

fn monsters<'a>(state: &'a State, content: &Content) -> Vec<MonsterView<'a>> {
    // While a floor is being dug out, the hero hears every monster on it.
    let listening =
        state.hero().is(Status::Listening) || state.level.living.activity == LivingState::Waking;
    let perceived = |(who, actor): (Who, &'a Actor)| {
        let in_sight = state.shows(who);
        let is_heard = || listening || actor.mind.guards || actor.body(content).has(Trait::Loud);
        if !in_sight && (!is_heard() || actor.disguise().is_some()) {
            return None;
        }
        Some(MonsterView {
            id: actor.id,
            side: actor.side,
            guards: actor.mind.guards,
            winding_up: actor.mind.windup.map(|windup| windup.ability),
            aims_at: actor.mind.windup.map(|windup| (windup.at, windup.dir)),
            lands_in: actor.mind.windup.map_or(0, |windup| windup.left),
            pos: actor.pos,
            facing: actor.facing,
            kind: actor.kind?,
            rank: actor.rank,
            hp: actor.hp,
            max_hp: actor.max_hp,
            speed: actor.speed(content),
            demeanour: demeanour(actor, content),
            is_dozing: actor.is_dormant(),
            fighter: combat::fighter(state, content, who),
            statuses: &actor.statuses,
            in_sight,
        })
    };
    let mut monsters: Vec<MonsterView> = state.monsters().filter_map(perceived).collect();
    let hero = state.hero().pos;
    monsters.sort_unstable_by_key(|it| {
        (!it.in_sight, !it.is_threat(), it.pos.distance_squared(hero), it.pos)
    });
    monsters
}

fn demeanour(actor: &Actor, content: &Content) -> Demeanour {
    match actor.mind.mood {
        _ if actor.is(Status::Asleep) => Demeanour::Asleep,
        _ if actor.is_disabled() => Demeanour::Disabled,
        _ if actor.mind.windup.is_some() => Demeanour::WindingUp,
        Mood::Dozing | Mood::Lurking(_) => Demeanour::Asleep,
        Mood::Wandering => Demeanour::Wandering,
        Mood::Hunting if !actor.has(Trait::Timid, content) => Demeanour::Hunting,
        Mood::Hunting | Mood::Escaping => Demeanour::Fleeing,
    }
}

/// The direction of the first step towards the stairs, for a hero whose gear senses them.
fn draught(state: &State, content: &Content) -> Option<Dir> {
    let hero = state.hero();
    if !hero.has(Trait::SensesStairs, content) || hero.pos == state.level.exit {
        return None;
    }
    let (level, ways) = (&state.level, state.level.distances_to_exit());
    let steps = Dir::ALL.into_iter().filter(|&dir| level.tiles.clears_corners(hero.pos, dir));
    let (_, dir) = steps.filter_map(|dir| Some((ways.to(hero.pos + dir)?, dir))).min()?;
    Some(dir)
}
