//! Rebuilding a whole game state from a [`View`]. What the view does not show is left out or
//! assumed.

use crate::content::{Class, Content, Course, ItemId, Status, Trait};
use crate::floor::{Terrain, Tiles};
use crate::game::world::{
    Acquaintance, Actor, BELLY_POINT, Chart, Cover, ExitAccess, Fire, Item, ItemKnowledge, Level,
    LivingFloor, Loot, Mind, Mood, RaisedWall, Remains, Room, Senses, Serials, Shop, State, Trap,
    Windup, has_glow,
};
use crate::grid::Shared;
use crate::protocol::{
    Demeanour, Identity, ItemRef, ItemView, LivingState, Look, MonsterView, Ruleset, Setup, View,
};
use crate::support::rng::{Purpose, Seed};

/// The hero cannot tell when a slain monster's bones will rise, so they are assumed to in this many
/// turns.
const BONES_RISE_IN: u8 = 2;

/// A state that shows `view`, with dice from `seed`. `guesses` gives a kind for unidentified items.
pub(super) fn state(
    view: &View,
    content: &Content,
    guesses: &[(Look, ItemId)],
    seed: Seed,
) -> State {
    Builder { view, content, guesses, serials: Serials::default() }.state(seed)
}

/// The terrain as the hero has charted it, plus unlit ground that must be open because lava is seen
/// glowing beyond it.
fn known_tiles(view: &View) -> Shared<Tiles> {
    let (mut tiles, eye) = (view.chart.clone(), view.hero.pos);
    if !has_glow(&tiles, eye) {
        return tiles;
    }
    for seen in view.sight.lantern_tiles() {
        let steps = eye.distance(seen);
        let along = |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps);
        for step in 1..steps {
            let between = eye.shifted(along(seen.x - eye.x, step), along(seen.y - eye.y, step));
            if tiles.get(between) == Some(Terrain::Void) {
                tiles[between] = Terrain::Corridor;
            }
        }
    }
    tiles
}

/// Rebuilds each part of a game state from the part of a view that shows it.
struct Builder<'a> {
    view: &'a View<'a>,
    content: &'a Content,
    /// The kind assumed for each unidentified appearance. One with no guess becomes an item that
    /// does nothing.
    guesses: &'a [(Look, ItemId)],
    serials: Serials,
}

impl Builder<'_> {
    fn state(mut self, seed: Seed) -> State {
        let view = self.view;
        let course = match view.dungeon {
            Some(id) => Course::Dungeon(id),
            None => Course::Practice { name: String::new(), plans: Vec::new() },
        };
        let mut actors = vec![self.hero()];
        actors.extend(view.monsters.iter().map(|monster| self.monster(monster)));
        let level = self.level();
        let mut state = State {
            setup: Setup::new(course, seed),
            // The view does not hold a practice run's recipe, so its next floor cannot be
            // generated.
            rules: Ruleset {
                more_floors: view.rules.more_floors && view.dungeon.is_some(),
                ..view.rules
            },
            turn: view.turn,
            mid_turn: view.is_mid_turn,
            rng: seed.stream(Purpose::Play, 0),
            ending: view.ending,
            score: None,
            serials: self.serials,
            deepest: view.stage.depth,
            exp: view.hero.exp,
            belly: u32::from(view.hero.belly) * BELLY_POINT,
            mending: 0,
            lifted_trap: view.items().find_map(|(_, item)| item.holds),
            quiver: view.quiver,
            lore: ItemKnowledge::default(),
            actors,
            level,
            senses: Default::default(),
        };
        if view.rules.fog && !view.hero.is(Status::Blind) {
            state.senses = Senses::of(view.sight.clone());
        } else {
            state.update_senses(self.content);
        }
        state
    }

    fn item(&mut self, seen: &ItemView, place: Option<ItemRef>) -> Item {
        let kind = match seen.identity {
            Identity::Known(kind) => kind,
            Identity::Unknown(look) => match self.guesses.iter().find(|it| it.0 == look) {
                Some(&(_, kind)) => kind,
                None => self.content.blank_item(seen.class),
            },
        };
        let fewest_charges = self.content.items[kind].charges.map_or(0, |(fewest, _)| fewest as u8);
        let view = self.view;
        let serial = self.serials.item();
        let mut contents = Vec::new();
        if seen.class == Class::Pot
            && let Some(pot) = place
        {
            contents.extend(view.contents(pot).map(|it| self.item(&it, None)));
        }
        Item {
            serial,
            letter: seen.letter,
            kind,
            count: seen.count,
            plus: seen.plus.unwrap_or(0),
            charges: seen.fill.map(|(_, room)| room).or(seen.charges).unwrap_or(fewest_charges),
            cursed: seen.cursed == Some(true),
            rustproof: seen.rustproof,
            appraised: seen.cursed.is_some() || !seen.class.is_worn(),
            worn: seen.worn,
            runes: seen.runes.into_iter().flatten().collect(),
            contents,
            unpaid: seen.unpaid,
        }
    }

    fn hero(&mut self) -> Actor {
        let (hero, pack) = (&self.view.hero, &self.view.pack);
        Actor {
            facing: hero.facing,
            hp: hero.hp,
            strength: hero.fighter.strength,
            max_strength: hero.max_strength,
            gold: hero.gold,
            statuses: hero.statuses.to_vec(),
            pack: pack.iter().map(|it| self.item(it, it.letter.map(ItemRef::Pack))).collect(),
            ..Actor::new(None, hero.pos, hero.max_hp, self.content)
        }
    }

    fn monster(&self, seen: &MonsterView) -> Actor {
        let (body, hero) = (seen.body(self.content), &self.view.hero);
        let mood = match seen.demeanour {
            _ if seen.is_dozing => Mood::Dozing,
            Demeanour::Wandering => Mood::Wandering,
            Demeanour::Fleeing if !body.has(Trait::Timid) => Mood::Escaping,
            _ => Mood::Hunting,
        };
        let windup = seen.winding_up.zip(seen.aims_at);
        let mind = Mind {
            goal: if mood == Mood::Hunting { Some(hero.pos) } else { None },
            mood,
            // The hero cannot see whose move is due, so each has all the moves that it could have.
            wait: seen.speed.ticks().min(hero.body().speed().ticks()),
            windup: windup.map(|(ability, (at, dir))| Windup {
                ability,
                left: seen.lands_in,
                at,
                dir,
                shown: true,
            }),
            swung: (body.has(Trait::Parries) && !seen.fighter.is_parrying).into(),
            acquaintance: if seen.in_sight { Acquaintance::Watched } else { Acquaintance::Met },
            guards: seen.guards,
            ..Mind::default()
        };
        let strength = seen.fighter.strength;
        Actor {
            id: seen.id,
            side: seen.side,
            facing: seen.facing,
            rank: seen.rank,
            hp: seen.hp,
            strength,
            max_strength: strength.max(self.content.tuning.strength),
            statuses: seen.statuses.to_vec(),
            mind,
            ..Actor::new(Some(seen.kind), seen.pos, seen.max_hp, self.content)
        }
    }

    fn level(&mut self) -> Level {
        let view = self.view;
        let mut loot = Vec::new();
        for seen in &view.loot {
            let place = if seen.pos == view.hero.pos { Some(ItemRef::Underfoot) } else { None };
            let item = self.item(&seen.item, place);
            loot.push(Loot { pos: seen.pos, item, discarded: seen.discarded, terms: seen.terms });
        }
        let activity = match view.living.activity {
            // What the drillers would dig next is a secret.
            LivingState::Waking | LivingState::Shifting { .. } => LivingState::Still,
            activity => activity.clone(),
        };
        let shop = view.shop.map(|shop| Shop {
            carpet: shop.carpet,
            door: shop.door,
            post: shop.door,
            robbed: if shop.is_robbed { Some(view.turn) } else { None },
            is_known: true,
        });
        let (traps, remains, walls) =
            (view.traps.iter(), view.remains.iter(), view.crumbling.iter());
        Level {
            stage: view.stage,
            style: view.style,
            goal: view.goal,
            arrived: view.turn - view.turns_on_floor,
            exit: view.goal_at.unwrap_or_default(),
            tiles: known_tiles(view),
            terrain_sum: 0,
            exit_distances: Default::default(),
            rooms: view.lit_rooms.iter().map(|&bounds| Room { bounds, lit: true }).collect(),
            house: None,
            shop,
            chalk: view.chalk,
            traps: traps.map(|&(pos, kind)| Trap { pos, kind, cover: Cover::Plain }).collect(),
            remains: remains
                .map(|it| Remains {
                    pos: it.pos,
                    kind: it.kind,
                    rank: it.rank,
                    left: BONES_RISE_IN,
                })
                .collect(),
            raised: walls
                .map(|&(pos, left)| RaisedWall { pos, over: Terrain::Corridor, left })
                .collect(),
            fires: view.fires.iter().map(|&pos| Fire { pos, shown: true }).collect(),
            way: ExitAccess::NoRescue,
            living: LivingFloor {
                activity,
                doomed: view.living.doomed.clone(),
                ..LivingFloor::default()
            },
            chart: Chart {
                tiles: view.chart.clone(),
                loot: loot.clone(),
                traps: view.traps.to_vec(),
                lit_rooms: view.lit_rooms.to_vec(),
            },
            loot,
        }
    }
}
