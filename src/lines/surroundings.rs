//! The map in words: where things are from the hero, and what `look` lists.

use super::deeds::Listed;
use crate::floor::Terrain;
use crate::grid::{Dir, Pos};
use crate::present::{Words, capitalised, compass, counted};
use crate::protocol::{LootView, MonsterView, Terms, View};
use crate::travel::{Route, is_frontier};

/// The most things of one kind that `look` lists.
const MOST_LISTED: usize = 12;

/// Such as "here", "1 east", "3 north-east" or "3 east and 1 north".
pub(super) fn bearing(from: Pos, to: Pos) -> String {
    let (east, south) = (to.x - from.x, to.y - from.y);
    match (from.distance(to), from.line_to(to)) {
        (0, _) => "here".into(),
        (distance, Some(dir)) => format!("{distance} {}", compass(dir)),
        _ => {
            let across = format!("{} {}", east.abs(), if east > 0 { "east" } else { "west" });
            let along = format!("{} {}", south.abs(), if south > 0 { "south" } else { "north" });
            format!("{across} and {along}")
        }
    }
}

/// Directions as a list: "north, east and west".
pub(super) fn directions(dirs: impl Iterator<Item = Dir>) -> Option<String> {
    let names: Vec<&str> = dirs.map(compass).collect();
    match names.split_last()? {
        (only, []) => Some((*only).into()),
        (last, rest) => Some(format!("{} and {last}", rest.join(", "))),
    }
}

/// The directions in which the hero could step, with no monster in the way, clockwise from north.
pub(super) fn open_steps(view: &View) -> impl Iterator<Item = Dir> {
    let here = view.hero.pos;
    (0..8).map(|eighths| Dir::N.turned(eighths)).filter(move |&dir| {
        view.can_enter(here + dir)
            && view.chart.clears_corners(here, dir)
            && view.monster_at(here + dir).is_none()
    })
}

/// A monster's name, with its health if it is hurt and what it is doing.
pub(super) fn monster_label(monster: &MonsterView, words: Words) -> String {
    let mut label = words.monster(monster.kind, monster.rank);
    if monster.hp < monster.max_hp {
        label += &format!(", health {} of {}", monster.hp, monster.max_hp);
    }
    if let Some(doing) = words.doing(monster) {
        label += &format!(", {doing}");
    }
    label
}

/// An item's name, with what it takes to have it.
pub(super) fn loot_label(loot: &LootView, words: Words) -> String {
    let name = words.item(&loot.item);
    match loot.terms {
        Terms::Free => name,
        Terms::Price(price) | Terms::Ware(price) => format!("{name}, for {price} gold"),
        Terms::OneOf(_) => format!("{name}, one of a choice"),
    }
}

/// The numbered list of what is around the hero, and what each number stands for.
pub(super) fn look(view: &View, words: Words) -> (Vec<String>, Vec<Listed>) {
    let tile = |pos, label: String| (pos, label, Listed::Tile(pos));
    let monsters =
        view.monsters.iter().map(|it| (it.pos, monster_label(it, words), Listed::Monster(it.id)));
    let items = view.loot.iter().map(|it| tile(it.pos, loot_label(it, words)));
    let groups: [(&str, Vec<_>); 5] = [
        ("Monsters", monsters.collect()),
        ("Marks", marks(view).into_iter().map(|(pos, label)| tile(pos, label)).collect()),
        ("Items", items.collect()),
        ("Exits", exits(view, words).into_iter().map(|(pos, label)| tile(pos, label)).collect()),
        ("Ground", ground(view, words).into_iter().map(|(pos, label)| tile(pos, label)).collect()),
    ];
    let (here, mut lines, mut listed) = (view.hero.pos, Vec::new(), Vec::new());
    for (heading, mut entries) in groups {
        if entries.is_empty() {
            continue;
        }
        entries.sort_by_key(|(pos, ..)| (pos.distance(here), pos.distance_squared(here)));
        lines.push(format!("{heading}:"));
        let more = entries.len().saturating_sub(MOST_LISTED);
        for (pos, label, thing) in entries.into_iter().take(MOST_LISTED) {
            listed.push(thing);
            lines.push(format!(
                "{}. {}: {}.",
                listed.len(),
                capitalised(&label),
                bearing(here, pos)
            ));
        }
        if more > 0 {
            lines.push(format!("And {more} more, farther off."));
        }
    }
    lines.push(match directions(open_steps(view)) {
        Some(_) if open_steps(view).count() == Dir::ALL.len() => "You can step any way.".into(),
        Some(ways) => format!("You can step {ways}."),
        None => "You cannot step anywhere.".into(),
    });
    (lines, listed)
}

/// The tiles that an attack, a fire or the rock is about to reach. Beyond the next step, only the nearest is given.
fn marks(view: &View) -> Vec<(Pos, String)> {
    let here = view.hero.pos;
    let marked = view.marked.iter().map(|&pos| (pos, "marked tile".to_owned()));
    let filling = view
        .living
        .doomed
        .iter()
        .map(|&(pos, left)| (pos, format!("fills in {}", counted(left.into(), "turn"))));
    let mut all: Vec<_> = marked.chain(filling).collect();
    all.sort_by_key(|(pos, _)| pos.distance_squared(here));
    let near = all.partition_point(|(pos, _)| pos.distance(here) <= 1);
    all.truncate(near.max(1));
    all
}

/// The way on, the doors in sight, and the nearest place that has not been explored.
fn exits(view: &View, words: Words) -> Vec<(Pos, String)> {
    let is_door = |&pos: &Pos| matches!(view.chart.at(pos), Terrain::Door | Terrain::LockedDoor);
    let doors = view.sight.tiles().filter(is_door);
    let mut exits: Vec<_> =
        view.goal_at.into_iter().chain(doors).map(|pos| (pos, words.terrain(pos, view))).collect();
    let is_new = |pos| pos != view.hero.pos && is_frontier(view, pos);
    let unexplored = Route::shortest(view, |_| true, is_new).and_then(|route| route.destination());
    if let Some(pos) = unexplored {
        match exits.iter_mut().find(|it| it.0 == pos) {
            Some((_, label)) => label.push_str(", unexplored"),
            None => exits.push((pos, "unexplored way".into())),
        }
    }
    exits
}

/// Traps and remains in sight, and the nearest tile of each terrain that matters in a fight.
fn ground(view: &View, words: Words) -> Vec<(Pos, String)> {
    let here = view.hero.pos;
    let traps = view.traps.iter().filter(|it| view.sight.sees(it.0));
    let mut all: Vec<_> = traps
        .map(|&(pos, kind)| (pos, format!("trap, {}", words.content.traps[kind].name)))
        .collect();
    for bones in &view.remains {
        all.push((bones.pos, format!("remains of {}", words.a_monster(bones.kind, bones.rank))));
    }
    for terrain in [
        Terrain::Water,
        Terrain::Chasm,
        Terrain::Lava,
        Terrain::Grass,
        Terrain::Bridge,
        Terrain::Bars,
    ] {
        let tiles = view.sight.tiles().filter(|&pos| view.chart.at(pos) == terrain);
        if let Some(pos) = tiles.min_by_key(|pos| pos.distance_squared(here)) {
            all.push((pos, format!("nearest {}", terrain.properties().name)));
        }
    }
    all
}

/// What lies along a line from the hero, as far as the first wall or unknown tile.
pub(super) fn look_toward(dir: Dir, view: &View, words: Words) -> String {
    let mut stretches: Vec<(String, u64)> = Vec::new();
    for pos in view.hero.pos.ray(dir) {
        let terrain = view.chart.at(pos);
        let mut name = words.terrain(pos, view);
        if let Some(monster) = view.monster_at(pos) {
            name = format!("{} on {name}", words.a(monster.subject()));
        } else if let Some(loot) = view.loot_at(pos) {
            name = words.an_item(&loot.item);
        } else if let Some(trap) = view.trap_at(pos) {
            name = words.content.traps[trap].name.clone();
        }
        match stretches.last_mut() {
            Some((last, length)) if *last == name => *length += 1,
            _ => stretches.push((name, 1)),
        }
        if terrain.is_rock() {
            break;
        }
    }
    let stretch = |(name, length): (String, u64)| {
        if length > 1 { format!("{name} for {length} tiles") } else { name }
    };
    let stretches: Vec<String> = stretches.into_iter().map(stretch).collect();
    format!("To the {}: {}.", compass(dir), stretches.join(", then "))
}
