//! Converting the game state in a format 1 save (release 0.1.0) to today's [`State`].

use crc32fast::Hasher;
use serde::Deserialize;

use super::shapes as old;
use crate::content::{Ability, Class, Content, Course, ItemId, Side};
use crate::floor::{Blueprint, Heading, Plan, Style};
use crate::game::world::{
    Actor, Chart, ExitAccess, Item, ItemKnowledge, Level, Loot, Mind, Mood, RaisedWall, Remains,
    Room, Senses, Serials, State, Trap, Windup,
};
use crate::protocol::{ActorId, Goal, Letter, Look, Setup};
use crate::store::journal::Edition;
use crate::support::notation;
use crate::support::rng::Seed;

/// Facts about the built-in content of release 0.1.0, read from `release.ron`.
#[derive(Deserialize)]
struct Release {
    /// The name, checksum and length of each asset file.
    files: Vec<(String, u32, u64)>,
    /// The kinds of item that began a run unidentified.
    disguised: Vec<ItemId>,
}

impl Release {
    /// The content checksum that release 0.1.0 would have recorded with the mod that is loaded now.
    /// If a save has the same one, its mod has not changed since.
    fn digest(&self, content: &Content) -> u32 {
        let (mut sum, own) = (Hasher::new(), &content.own_files);
        for (name, crc, length) in &self.files {
            match own.iter().find(|file| file.name == *name) {
                Some(file) => sum.combine(&file.digest),
                None => sum.combine(&Hasher::new_with_initial_len(*crc, *length)),
            }
        }
        let added =
            own.iter().filter(|file| self.files.iter().all(|(name, ..)| file.name != *name));
        added.for_each(|file| sum.combine(&file.digest));
        sum.finalize()
    }
}

/// Converts one format 1 game state, giving its items and monsters the ids that format 1 lacked.
pub(super) struct Converter<'a> {
    edition: &'a Edition,
    /// The text of the save, which is searched for the names of a mod's items.
    text: &'a str,
    content: &'a Content,
    serials: Serials,
}

pub(super) fn setup(old: &old::Setup) -> Setup {
    let plan = |plan: &old::Plan| match plan {
        old::Plan::Recipe(recipe) => Plan::Recipe(*recipe),
        old::Plan::Fixed(tiles) => Plan::Fixed(Blueprint::from(tiles.clone()).into()),
    };
    let course = match &old.course {
        old::Course::Dungeon(id) => Course::Dungeon(*id),
        old::Course::Practice { name, plans } => {
            Course::Practice { name: name.clone(), plans: plans.iter().map(plan).collect() }
        }
    };
    let old::Setup { seed, start, peaceful, chose_depth, .. } = *old;
    Setup {
        course,
        seed,
        word: None,
        start,
        peaceful,
        chose_depth,
        opening: None,
        life: None,
        kit: None,
        is_puzzle: false,
    }
}

impl<'a> Converter<'a> {
    pub fn new(edition: &'a Edition, text: &'a str, content: &'a Content) -> Self {
        Self { edition, text, content, serials: Serials::default() }
    }

    pub fn state(mut self, old: &old::State) -> State {
        let old::State {
            turn, mid_turn, ending, deepest, exp, belly, mending, lifted_trap, ..
        } = *old;
        let setup = setup(&old.setup);
        let mut actors: Vec<Actor> = old.actors.iter().map(|actor| self.actor(actor)).collect();
        // Each item keeps the letter that its place gave it.
        for (item, letter) in
            actors.iter_mut().take(1).flat_map(|hero| &mut hero.pack).zip(Letter::all())
        {
            item.letter = Some(letter);
        }
        let level = self.level(&old.level, &setup.course);
        State {
            lore: self.lore(&old.lore),
            rng: old.rng.clone(),
            // The real score is in the snapshot's first line, from which the caller fills it in.
            score: ending.map(|_| 0),
            serials: self.serials,
            senses: Senses::default(),
            rules: setup.ruleset(),
            quiver: None,
            setup,
            turn,
            mid_turn,
            ending,
            deepest,
            exp,
            belly,
            mending,
            lifted_trap,
            actors,
            level,
        }
    }

    /// Converts what the hero knows of items. Format 1 lists only the unidentified kinds, so any
    /// other kind counts as identified if it existed when the save was made.
    fn lore(&self, old: &old::Lore) -> ItemKnowledge {
        let release: Release =
            notation::from_ron(include_str!("release.ron")).expect("it is valid");
        let (items, is_same_mod) =
            (&self.content.items, release.digest(self.content) == self.edition.content);
        let is_named = |id: ItemId| {
            self.text.contains(&format!("\"{}\"", id.name())) || self.text.contains(&items[id].name)
        };
        let existed = |&id: &ItemId| {
            release.disguised.contains(&id) || items.is_own(id) && (is_same_mod || is_named(id))
        };
        let kinds =
            items.iter().filter(|(_, kind)| Class::DISGUISED.contains(&kind.class)).map(|it| it.0);
        let nickname =
            |((class, look), name): &((Class, u16), String)| (Look(*class, *look), name.clone());
        ItemKnowledge {
            unidentified: old.unidentified.clone(),
            looks: old.looks.clone(),
            identified: kinds.filter(|id| !old.unidentified.contains(id)).filter(existed).collect(),
            spent_looks: Vec::new(),
            clues: Vec::new(),
            nicknames: old.nicknames.iter().map(nickname).collect(),
        }
    }

    fn item(&mut self, old: old::Item) -> Item {
        let old::Item { kind, count, plus, charges, cursed, rustproof, appraised, worn } = old;
        Item {
            serial: self.serials.item(),
            runes: Vec::new(),
            contents: Vec::new(),
            unpaid: None,
            letter: None,
            kind,
            count,
            plus,
            charges,
            cursed,
            rustproof,
            appraised,
            worn,
        }
    }

    fn actor(&mut self, old: &old::Actor) -> Actor {
        let old::Actor {
            kind, rank, pos, facing, hp, max_hp, strength, max_strength, gold, ..
        } = *old;
        let old::Mind { goal, wait, cooldown, windup, swung, acquaintance, risen, .. } = old.mind;
        let mood = match old.mind.mood {
            old::Mood::Dozing => Mood::Dozing,
            old::Mood::Lurking(item) => Mood::Lurking(self.item(item)),
            old::Mood::Wandering => Mood::Wandering,
            old::Mood::Hunting => Mood::Hunting,
            old::Mood::Escaping => Mood::Escaping,
        };
        let mut cooldowns = [0; Ability::MOST];
        cooldowns[0] = cooldown;
        let windup = windup.map(|old::Windup { left, at, dir, shown }| Windup {
            ability: 0,
            left,
            at,
            dir,
            shown,
        });
        let (id, side) = match kind {
            Some(_) => (self.serials.actor(Seed::default()), Side::Dungeon),
            None => (ActorId::default(), Side::Hero),
        };
        Actor {
            statuses: old.statuses.clone(),
            mind: Mind {
                mood,
                goal,
                wait,
                cooldowns,
                windup,
                swung,
                acquaintance,
                risen,
                guards: false,
                flanks: false,
            },
            pack: old.pack.iter().map(|&item| self.item(item)).collect(),
            id,
            side,
            kind,
            rank,
            pos,
            facing,
            hp,
            max_hp,
            strength,
            max_strength,
            gold,
        }
    }

    fn loot(&mut self, old: &[old::Loot]) -> Vec<Loot> {
        old.iter()
            .map(|&old::Loot { pos, item, discarded }| Loot {
                discarded,
                ..Loot::at(pos, self.item(item))
            })
            .collect()
    }

    fn level(&mut self, old: &old::Level, course: &Course) -> Level {
        let old::Level { stage, arrived, exit, house, chalk, .. } = *old;
        let goal = match stage.heading {
            Heading::Up => Goal::StairsUp,
            Heading::Down if course.check(stage.depth.saturating_add(1), self.content).is_ok() => {
                Goal::StairsDown
            }
            Heading::Down => Goal::Prize,
        };
        let bones = |&old::Remains { pos, kind, rank, left }| Remains { pos, kind, rank, left };
        let wall = |&old::RaisedWall { pos, over, left }| RaisedWall { pos, over, left };
        Level {
            style: if old.is_maze { Style::Maze } else { Style::Rooms },
            tiles: old.tiles.clone().into(),
            terrain_sum: 0,
            exit_distances: Default::default(),
            fires: Vec::new(),
            way: ExitAccess::Open,
            living: Default::default(),
            shop: None,
            rooms: old
                .rooms
                .iter()
                .map(|&old::Room { bounds, lit }| Room { bounds, lit })
                .collect(),
            loot: self.loot(&old.loot),
            traps: old
                .traps
                .iter()
                .map(|&old::Trap { pos, kind, cover }| Trap { pos, kind, cover })
                .collect(),
            remains: old.remains.iter().map(bones).collect(),
            raised: old.raised.iter().map(wall).collect(),
            chart: Chart {
                tiles: old.chart.tiles.clone().into(),
                lit_rooms: Vec::new(),
                loot: self.loot(&old.chart.loot),
                traps: old.chart.traps.clone(),
            },
            stage,
            goal,
            arrived,
            exit,
            house,
            chalk,
        }
    }
}
