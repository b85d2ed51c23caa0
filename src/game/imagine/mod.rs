//! Worlds built from a [`View`] and nothing else.
//!
//! Whatever is worked out in one cannot depend on a secret, and a new secret stays hidden unless
//! someone adds it to the view. What the hero has not charted is taken for rock.

mod rehearsal;

pub use rehearsal::{Attempt, Rehearsal, Wound};

use super::world::{
    Acquaintance, Actor, BELLY_POINT, Chart, Cover, Fire, Item, Level, LivingFloor, Loot, Lore,
    Mind, Mood, RaisedWall, Remains, Room, Senses, Serials, Shop, State, Trap, Way, Windup,
    has_glow,
};
use super::{ai, observe};
use crate::content::{Class, Content, Course, ItemId, Status, Trait, TrapId};
use crate::floor::{Terrain, Tiles};
use crate::grid::{Pos, Shared};
use crate::protocol::{
    ActorId, Demeanour, Identity, ItemRef, ItemView, Letter, LivingState, Look, MonsterView,
    Ruleset, Setup, View,
};
use crate::support::rng::{Dice, Purpose, Rng, Seed};

/// The hero cannot tell when a slain monster's bones will rise, so they are assumed to in this many
/// turns.
const BONES_RISE_IN: u8 = 2;

/// A copy of the game built only from what the hero knows, in which the forecast tries commands.
/// Unidentified items do nothing in it.
#[derive(Clone)]
pub struct Imagined<'a> {
    pub(super) state: State,
    pub(super) content: &'a Content,
}

impl<'a> Imagined<'a> {
    pub fn new(view: &View, content: &'a Content) -> Self {
        let mut state =
            Builder { view, content, guesses: &[], serials: Serials::default() }.state(Seed(0));
        // A trial ends with this floor, and with the next turn at the latest.
        state.rules = Ruleset { more_floors: false, time_pressure: false, ..state.rules };
        state.level.living.pulse = LivingState::Still;
        Self { state, content }
    }

    pub fn view(&self) -> View<'_> {
        observe::view(&self.state, self.content)
    }

    pub fn is_hero_dead(&self) -> bool {
        self.state.hero().hp == 0
    }

    pub fn hero_pos(&self) -> Pos {
        self.state.hero().pos
    }

    /// The tiles that are marked by the announced attacks of the monsters in this world.
    pub fn marked_tiles(&self) -> Vec<Pos> {
        ai::marked_tiles(&self.state, self.content)
    }

    /// Turns chance on or off. With it off, the likeliest outcome always happens.
    pub fn set_luck(&mut self, has_luck: bool) {
        self.state.rules.luck = has_luck;
    }

    /// Keeps some monsters from acting, to spare the work of moving them.
    pub fn hold_still(&mut self, is_held: impl Fn(ActorId) -> bool) {
        for monster in self.state.actors[1..].iter_mut().filter(|it| is_held(it.id)) {
            monster.mind.wait = u8::MAX;
        }
    }

    /// Has the monsters act in the opposite order. The hero cannot tell which goes first.
    pub fn with_monsters_reversed(mut self) -> Self {
        self.state.actors[1..].reverse();
        self
    }

    /// Supposes that there is a trap on a tile, if one could be there.
    pub fn with_hidden_trap(mut self, pos: Pos, kind: TrapId) -> Self {
        if self.state.level.is_bare(pos) {
            self.state.level.traps.push(Trap { pos, kind, cover: Cover::Perfect });
        }
        self
    }

    /// Replaces all that the hero is not wearing with one item of a kind, and says how a command
    /// refers to it.
    pub fn hand_over(&mut self, kind: ItemId) -> ItemRef {
        let item = Item::plain(self.state.serials.item(), kind, 1, self.content);
        self.state.actors[0].pack.retain(|item| item.worn);
        let slot = self.state.stow(item, self.content);
        let letter = slot.and_then(|slot| self.state.hero().pack[slot].letter);
        ItemRef::Pack(letter.unwrap_or(Letter('z')))
    }
}

/// A whole game state that fits a view, with dice from `seed` and a guess at what each unidentified
/// item is.
pub(super) fn guessed(view: &View, content: &Content, seed: Seed) -> State {
    let guesses = &guess_kinds(view, content, &mut seed.stream(Purpose::Looks, 0));
    let mut state = Builder { view, content, guesses, serials: Serials::default() }.state(seed);
    // The kinds that are nowhere to be seen get looks that no seen one has.
    let unused = guesses.iter().map(|(look, _)| look.1 + 1).max().unwrap_or(0);
    let look_of = |(kind, place): (&ItemId, u16)| {
        guesses.iter().find(|it| it.1 == *kind).map_or(unused + place, |(look, _)| look.1)
    };
    state.lore = Lore {
        unidentified: view.unidentified.to_vec(),
        looks: view.unidentified.iter().zip(0..).map(look_of).collect(),
        nicknames: view.nicknames.to_vec(),
        clues: view.clues.to_vec(),
        ..Lore::default()
    };
    state
}

/// Guesses a kind for each unidentified item in view, consistently with the clues that the hero
/// has.
fn guess_kinds(view: &View, content: &Content, rng: &mut Rng) -> Vec<(Look, ItemId)> {
    let potted = view.potted.iter().map(|(_, item)| item);
    let mut looks: Vec<Look> = Vec::new();
    for item in view.pack.iter().chain(potted).chain(view.loot.iter().map(|it| &it.item)) {
        if let Identity::Unknown(look) = item.identity
            && !looks.contains(&look)
        {
            looks.push(look);
        }
    }
    // The narrowest first, or a vaguer one might take its only candidate.
    looks.sort_by_key(|&look| view.candidates(look, content).len());
    let mut guesses: Vec<(Look, ItemId)> = Vec::new();
    for look in looks {
        let is_free = |id: &ItemId| {
            content.items[*id].class == look.0 && guesses.iter().all(|it| it.1 != *id)
        };
        let fitting: Vec<_> = view.candidates(look, content).into_iter().filter(is_free).collect();
        let guess =
            rng.weighted(fitting.into_iter().map(|id| (id, content.items[id].weight.max(1))));
        if let Some(kind) = guess.or_else(|| view.unidentified.iter().copied().find(is_free)) {
            guesses.push((look, kind));
        }
    }
    guesses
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
            // Only a dungeon's floors can be made without knowing a secret.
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
            lore: Lore::default(),
            actors,
            level,
            senses: Default::default(),
        };
        if view.rules.fog && !view.hero.is(Status::Blind) {
            state.senses = Senses::of(view.sight.clone());
        } else {
            state.focus(self.content);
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
        let pulse = match view.living.pulse {
            // What the drillers would dig next is a secret.
            LivingState::Waking | LivingState::Shifting { .. } => LivingState::Still,
            pulse => pulse.clone(),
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
            way: Way::Riddle,
            living: LivingFloor {
                pulse,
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
