//! `--json`: each reply as one object. These structs are the contract that `docs/lines.md` gives.
//!
//! They are kept apart from the game's own types, so that those can change without breaking a program.

use serde::Serialize;

use super::Reply;
use crate::grid::Pos;
use crate::present::{Words, class_name, status_name};
use crate::protocol::{Demeanour, Identity, ItemView, MonsterView, Payment, View};
use crate::store::{Fate, Run};

/// Raised only when a field is removed or changes its meaning.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct JsonState<'a> {
    version: u32,
    turn: u32,
    floor: u16,
    hp: u16,
    max_hp: u16,
    x: i32,
    y: i32,
    level: u8,
    belly: u16,
    gold: u32,
    owed: u32,
    statuses: Vec<&'static str>,
    map: Vec<String>,
    goal: Option<[i32; 2]>,
    monsters: Vec<JsonMonster>,
    items: Vec<JsonLoot>,
    traps: Vec<JsonTrap>,
    pack: Vec<JsonHeld>,
    relics: [&'static str; 0],
    marked: Vec<[i32; 2]>,
    filling: Vec<[i32; 3]>,
    messages: Vec<String>,
    question: &'a Option<String>,
    refused: &'a Option<String>,
    ended: Option<Fate>,
    score: Option<u32>,
}

#[derive(Serialize)]
struct JsonMonster {
    id: u32,
    kind: &'static str,
    x: i32,
    y: i32,
    friendly: bool,
    hp: u16,
    max_hp: u16,
    state: &'static str,
    in_sight: bool,
}

#[derive(Serialize)]
struct JsonItem {
    name: String,
    class: &'static str,
    /// Null until it has been identified.
    kind: Option<&'static str>,
    count: u16,
}

#[derive(Serialize)]
struct JsonLoot {
    #[serde(flatten)]
    item: JsonItem,
    x: i32,
    y: i32,
    price: Option<u32>,
}

#[derive(Serialize)]
struct JsonHeld {
    letter: Option<char>,
    #[serde(flatten)]
    item: JsonItem,
    worn: bool,
    contents: Vec<JsonItem>,
}

#[derive(Serialize)]
struct JsonTrap {
    kind: &'static str,
    x: i32,
    y: i32,
}

/// The state of a run after a reply, as one line of JSON.
pub(super) fn line(reply: Reply, run: &Run) -> String {
    let view = run.view();
    let (hero, words) = (&view.hero, run.words(&view));
    let pair = |pos: Pos| [pos.x, pos.y];
    let loot = view.loot.iter().map(|it| JsonLoot {
        item: item(&it.item, words),
        x: it.pos.x,
        y: it.pos.y,
        price: if let Payment::Price(price) | Payment::Ware(price) = it.terms {
            Some(price)
        } else {
            None
        },
    });
    let state = JsonState {
        version: VERSION,
        turn: view.turn,
        floor: view.stage.depth,
        hp: hero.hp,
        max_hp: hero.max_hp,
        x: hero.pos.x,
        y: hero.pos.y,
        level: hero.level,
        belly: hero.belly,
        gold: hero.gold,
        owed: view.owed(),
        statuses: hero.statuses.iter().map(|&(status, _)| status_name(status)).collect(),
        map: view
            .chart
            .rows()
            .map(|row| row.iter().map(|tile| char::from(tile.symbol())).collect())
            .collect(),
        goal: view.goal_at.map(pair),
        monsters: view.monsters.iter().map(monster).collect(),
        items: loot.collect(),
        traps: view
            .traps
            .iter()
            .map(|&(pos, kind)| JsonTrap { kind: kind.name(), x: pos.x, y: pos.y })
            .collect(),
        pack: pack(&view, words),
        relics: [],
        marked: view.marked.iter().copied().map(pair).collect(),
        filling: view
            .living
            .doomed
            .iter()
            .map(|&(pos, turns)| [pos.x, pos.y, turns.into()])
            .collect(),
        messages: [reply.messages, reply.answer].concat(),
        question: &reply.question,
        refused: &reply.refused,
        ended: run.is_over().then(|| run.fate()),
        score: run.score(),
    };
    serde_json::to_string(&state).expect("it has no map whose keys could fail to be strings")
}

fn monster(seen: &MonsterView) -> JsonMonster {
    JsonMonster {
        id: seen.id.0,
        kind: seen.kind.name(),
        x: seen.pos.x,
        y: seen.pos.y,
        friendly: !seen.is_hostile(),
        hp: seen.hp,
        max_hp: seen.max_hp,
        state: match seen.demeanour {
            Demeanour::WindingUp => "winding_up",
            Demeanour::Hunting => "hunting",
            Demeanour::Fleeing => "fleeing",
            Demeanour::Wandering => "wandering",
            Demeanour::Disabled => "disabled",
            Demeanour::Asleep => "asleep",
        },
        in_sight: seen.in_sight,
    }
}

fn item(seen: &ItemView, words: Words) -> JsonItem {
    let kind = if let Identity::Known(id) = seen.identity { Some(id.name()) } else { None };
    JsonItem { name: words.item(seen), class: class_name(seen.class), kind, count: seen.count }
}

fn pack(view: &View, words: Words) -> Vec<JsonHeld> {
    let carried = view.items().filter(|(_, held)| held.letter.is_some());
    let held = |(place, held): (_, ItemView)| JsonHeld {
        letter: held.letter.map(|letter| letter.0),
        item: item(&held, words),
        worn: held.worn,
        contents: view.contents(place).map(|it| item(&it, words)).collect(),
    };
    carried.map(held).collect()
}
