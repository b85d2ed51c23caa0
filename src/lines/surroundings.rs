//! The map in words: where things are from the hero, and what `look` lists.

use super::numbers::{Numbered, Numbers};
use crate::floor::{Terrain, Tiles};
use crate::grid::{Dir, Pos};
use crate::present::{Words, capitalised, compass, counted};
use crate::protocol::{ItemView, LootView, MonsterView, Payment, View};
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

/// Directions as a list, "north, east and west", or as the few that are left out of it.
pub(super) fn directions(dirs: impl IntoIterator<Item = Dir>) -> Option<String> {
    const LONGEST_LIST: usize = 5;
    let dirs = Vec::from_iter(dirs);
    if dirs.len() > LONGEST_LIST {
        let others = directions(Vec::from_iter(clockwise().filter(|dir| !dirs.contains(dir))));
        return Some(others.map_or("any way".into(), |others| format!("any way but {others}")));
    }
    let names: Vec<&str> = dirs.into_iter().map(compass).collect();
    match names.split_last()? {
        (only, []) => Some((*only).into()),
        (last, rest) => Some(format!("{} and {last}", rest.join(", "))),
    }
}

fn clockwise() -> impl Iterator<Item = Dir> {
    (0..8).map(|eighths| Dir::N.turned(eighths))
}

/// The directions in which the hero could step, with no monster in the way, clockwise from north.
pub(super) fn open_steps(view: &View) -> impl Iterator<Item = Dir> {
    let here = view.hero.pos;
    clockwise().filter(move |&dir| {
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
    if monster.winding_up.is_some() && monster.in_sight {
        label += &format!(", acts in {}", counted(monster.lands_in.into(), "move"));
    } else if let Some(doing) = words.doing(monster) {
        label += &format!(", {doing}");
    }
    label
}

/// An item's name, with its charges or contents in words where the screen has brackets.
pub(super) fn item_label(item: &ItemView, words: Words) -> String {
    let name = words.item(&ItemView { charges: None, fill: None, ..*item });
    match (item.charges, item.fill) {
        (Some(charges), _) => format!("{name} with {}", counted(charges.into(), "charge")),
        (_, Some((held, room))) => format!("{name} holding {held} of {room}"),
        _ => name,
    }
}

/// Such as "3. Rat, asleep: 2 east."
pub(super) fn mention(number: usize, label: &str, from: Pos, to: Pos) -> String {
    format!("{number}. {}: {}.", capitalised(label), bearing(from, to))
}

/// An item's name, with what it takes to have it.
pub(super) fn loot_label(loot: &LootView, words: Words) -> String {
    let name = item_label(&loot.item, words);
    match loot.terms {
        Payment::Free => name,
        Payment::Price(price) | Payment::Ware(price) => format!("{name}, for {price} gold"),
        Payment::OneOf(_) => format!("{name}, one of a choice"),
    }
}

/// The numbered list of what is around the hero.
pub(super) fn look(view: &View, words: Words, numbers: &mut Numbers) -> Vec<String> {
    let tile = |pos, label: String| (pos, label, Numbered::Tile(pos));
    let monsters =
        view.monsters.iter().map(|it| (it.pos, monster_label(it, words), Numbered::Monster(it.id)));
    let items = view.loot.iter().map(|it| tile(it.pos, loot_label(it, words)));
    let groups: [(&str, Vec<_>); 4] = [
        ("Monsters", monsters.collect()),
        ("Items", items.collect()),
        ("Exits", exits(view, words).into_iter().map(|(pos, label)| tile(pos, label)).collect()),
        ("Ground", ground(view, words).into_iter().map(|(pos, label)| tile(pos, label)).collect()),
    ];
    let (here, mut lines) = (view.hero.pos, marks(view));
    for (heading, mut entries) in groups {
        if entries.is_empty() {
            continue;
        }
        entries.sort_by_key(|(pos, ..)| (pos.distance(here), pos.distance_squared(here)));
        lines.push(format!("{heading}:"));
        let more = entries.len().saturating_sub(MOST_LISTED);
        for (pos, label, thing) in entries.into_iter().take(MOST_LISTED) {
            lines.push(mention(numbers.of(thing), &label, here, pos));
        }
        if more > 0 {
            lines.push(format!("And {more} more, farther off."));
        }
    }
    lines.push(match directions(open_steps(view)) {
        Some(ways) => format!("You can step {ways}."),
        None => "You cannot step anywhere.".into(),
    });
    lines
}

/// The tiles that an attack, a fire or the rock is about to reach: those within a step, or else the nearest.
fn marks(view: &View) -> Vec<String> {
    let here = view.hero.pos;
    let line = |what: &str, tiles: Vec<Pos>| {
        let nearest = tiles.iter().copied().min_by_key(|pos| pos.distance_squared(here))?;
        let next = directions(clockwise().filter(|&dir| tiles.contains(&(here + dir))));
        let places = match next {
            Some(next) if nearest == here => format!("here, and a step {next}"),
            Some(next) => format!("a step {next}"),
            None => bearing(here, nearest),
        };
        Some(format!("{what}: {places}."))
    };
    let filling = view.living.doomed.iter().map(|&(pos, _)| pos).collect();
    line("Marked to be struck", view.marked.clone())
        .into_iter()
        .chain(line("About to fill with rock", filling))
        .collect()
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

/// The gulfs and bridges in sight that are not in an earlier chart of the floor, such as "bridge on 2 tiles, the nearest 1 east".
pub(super) fn changes_of_ground(before: &Tiles, view: &View, from: Pos) -> Vec<String> {
    let change = |terrain: Terrain| {
        let is_new = |&pos: &Pos| {
            view.chart.at(pos) == terrain && ![terrain, Terrain::Void].contains(&before.at(pos))
        };
        let tiles: Vec<Pos> = view.sight.tiles().filter(is_new).collect();
        let nearest = bearing(from, *tiles.iter().min_by_key(|pos| pos.distance_squared(from))?);
        let name = terrain.properties().name;
        Some(match tiles.len() {
            1 => format!("{name} {nearest}"),
            count => format!("{name} on {count} tiles, the nearest {nearest}"),
        })
    };
    [Terrain::Bridge, Terrain::Water, Terrain::Chasm, Terrain::Lava]
        .into_iter()
        .filter_map(change)
        .collect()
}
