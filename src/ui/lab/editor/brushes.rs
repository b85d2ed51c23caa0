//! The searchable lists of terrain, monsters, items and traps that the editor can paint with.

use strum::VariantArray;

use crate::content::{Content, Hue};
use crate::floor::{Terrain, Thing, ThingKind};
use crate::grid::Pos;
use crate::lab::editor::Brush;
use crate::lab::pictures::overlay::pin_for;
use crate::ui::screens::{SearchEntry, SearchList};

pub fn terrains() -> SearchList {
    // Trodden grass and ash only arise during play.
    let drawn =
        Terrain::VARIANTS.iter().filter(|it| !matches!(it, Terrain::TroddenGrass | Terrain::Ash));
    let entry = |terrain: &Terrain| SearchEntry {
        glyph: (char::from(terrain.symbol()).into(), Hue::Grey),
        name: terrain.properties().name.into(),
        value: terrain.key().into(),
    };
    SearchList::new("Paint with", "Type part of its name.", drawn.map(entry).collect())
}

/// The id and the display name of every monster, item or trap.
fn names(kind: ThingKind, content: &Content) -> Vec<(&'static str, String)> {
    match kind {
        ThingKind::Monster => {
            content.monsters.iter().map(|(id, it)| (id.name(), it.name.clone())).collect()
        }
        ThingKind::Item => {
            content.items.iter().map(|(id, it)| (id.name(), it.name.clone())).collect()
        }
        ThingKind::Trap => {
            content.traps.iter().map(|(id, it)| (id.name(), it.name.clone())).collect()
        }
    }
}

pub fn things(content: &Content) -> SearchList {
    let mut entries = Vec::new();
    for &kind in ThingKind::VARIANTS {
        for (id, name) in
            [("any", format!("any {}", kind.name()))].into_iter().chain(names(kind, content))
        {
            let thing = Thing::new(Pos::default(), kind, id);
            let (_, glyph, hue) = pin_for(&thing, content);
            entries.push(SearchEntry { glyph: (glyph, hue), name, value: thing.to_string() });
        }
    }
    SearchList::new("Put here", "Type part of its name. More can follow: bear, asleep", entries)
}

pub fn name(brush: &Brush) -> String {
    match brush {
        Brush::Terrain(terrain) => terrain.properties().name.into(),
        Brush::Thing(thing) => thing.id.clone().unwrap_or(thing.to_string()),
    }
}
