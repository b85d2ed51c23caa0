//! The characters that the map uses for terrain, items and monsters.

use crate::content::{Class, Content, Hue, Status};
use crate::floor::{Highlight, Terrain};
use crate::grid::{Dir, Pos};
use crate::protocol::{Buried, Demeanour, Goal, MonsterView, View};

/// The two characters that draw a tile. Walls, floor and water have other characters when only
/// remembered, so that colour is not needed to tell.
pub fn tile_glyphs(tile: Terrain, in_sight: bool) -> [char; 2] {
    match (tile, in_sight) {
        (Terrain::Wall, true) => ['█', '█'],
        (Terrain::Wall, false) => ['░', '░'],
        (Terrain::Room | Terrain::Corridor, true) => ['∙', ' '],
        (Terrain::Room | Terrain::Corridor, false) => ['·', ' '],
        (Terrain::Water, true) => ['~', '~'],
        (Terrain::Lava, _) => ['≈', '≈'],
        (Terrain::Grass, _) => ['"', '"'],
        (Terrain::TroddenGrass, _) => [',', ','],
        (Terrain::Ash, _) => ['.', '.'],
        (Terrain::Bridge, _) => ['=', '='],
        (Terrain::Bars, _) => ['|', '|'],
        (Terrain::LockedDoor, _) => ['X', 'X'],
        (
            Terrain::Water
            | Terrain::Chasm
            | Terrain::Void
            | Terrain::Door
            | Terrain::Up
            | Terrain::Down,
            _,
        ) => [tile.symbol().into(), ' '],
    }
}

/// The two characters that draw a tile of a shop's floor.
pub const CARPET: [char; 2] = ['∙', '·'];

pub fn class_glyph(class: Class) -> (char, Hue) {
    match class {
        Class::Weapon => (')', Hue::Cyan),
        Class::Shield => ('[', Hue::Cyan),
        Class::Ring => ('=', Hue::Pink),
        Class::Missile => ('(', Hue::Grey),
        Class::Wand => ('/', Hue::Violet),
        Class::Tool => ('&', Hue::Orange),
        Class::Pot => ('{', Hue::Blue),
        Class::Scroll => ('?', Hue::White),
        Class::Herb => ('!', Hue::Green),
        Class::Food => ('%', Hue::Brown),
        Class::Key => ('-', Hue::Yellow),
        Class::Gold => ('$', Hue::Yellow),
    }
}

pub fn arrow(dir: Dir) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][dir as usize]
}

pub fn highlight_glyph(highlight: Highlight) -> (char, Hue) {
    match highlight {
        Highlight::Rejected => ('×', Hue::Red),
        Highlight::Searched => ('?', Hue::Blue),
        Highlight::Path => ('•', Hue::Green),
        Highlight::Head => ('o', Hue::Orange),
        Highlight::Split => ('Y', Hue::Green),
        Highlight::Warp => ('W', Hue::Pink),
    }
}

/// The character drawn beside a monster's letter to show its state, such as `z` for asleep.
pub fn state_glyph(monster: &MonsterView) -> char {
    match monster.demeanour {
        Demeanour::WindingUp if monster.lands_in > 1 => digit(monster.lands_in),
        Demeanour::WindingUp => '!',
        Demeanour::Asleep => 'z',
        Demeanour::Disabled => '-',
        _ if monster.is(Status::Confused) => '?',
        _ if monster.rank > 0 => '\'',
        _ => ' ',
    }
}

fn digit(count: u8) -> char {
    char::from_digit(count.into(), 10).unwrap_or('+')
}

/// The marks of a living floor: its trail, drillers and countdowns. Where two are on one tile, draw
/// the later.
pub fn living_glyphs(view: &View) -> impl Iterator<Item = (Pos, [char; 2], Hue)> {
    let living = &view.living;
    let is_bare = |pos: &&Pos| view.chart[**pos].is_walkable() && !view.chart[**pos].is_stairs();
    let trail = living.trail().iter().filter(is_bare).map(|&pos| (pos, ['•', ' '], Hue::Green));
    let drillers =
        living.drillers.iter().filter(is_bare).map(|&pos| (pos, ['*', '*'], Hue::Orange));
    trail
        .chain(drillers)
        .chain(living.doomed.iter().map(|&(pos, left)| (pos, ['▒', digit(left)], Hue::Orange)))
}

/// The character and colour of the topmost creature or thing on a tile, or `None` if only terrain
/// is there.
pub fn glyph_at(pos: Pos, view: &View, content: &Content) -> Option<(char, Hue)> {
    let of_monster = |id| {
        let kind = &content.monsters[id];
        (kind.glyph, kind.hue)
    };
    Some(if pos == view.hero.pos {
        ('@', Hue::White)
    } else if let Some(monster) = view.monster_at(pos) {
        of_monster(monster.kind)
    } else if let Some(&(_, entombed)) = view.living.entombed.iter().find(|it| it.0 == pos) {
        match entombed {
            Buried::Monster(kind, _) => of_monster(kind),
            Buried::Item(class) => class_glyph(class),
        }
    } else if view.remains.iter().any(|bones| bones.pos == pos) {
        (';', Hue::White)
    } else if let Some(loot) = view.loot_at(pos) {
        class_glyph(loot.item.class)
    } else if let Some(trap) = view.trap_at(pos) {
        ('^', content.traps[trap].hue)
    } else if view.goal == Goal::Prize && view.goal_at == Some(pos) {
        ('*', Hue::Yellow)
    } else if view.chalk == Some(pos) && !view.chart.at(pos).is_stairs() {
        ('_', Hue::White)
    } else {
        return None;
    })
}

/// The ASCII character that stands in for a Unicode one, on terminals that lack it.
pub fn ascii(glyph: char) -> char {
    match glyph {
        '█' | '▇' | '▆' => '#',
        '░' => ':',
        '▒' => '%',
        '≈' => '&',
        '∙' | '▁' | '▂' => '.',
        '·' | '▄' => ',',
        '▀' => '"',
        '▃' | '▅' => 'o',
        '━' => '=',
        '─' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '×' => 'x',
        '†' => 'X',
        '•' => '*',
        '…' => '~',
        '›' | '→' => '>',
        '‹' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
