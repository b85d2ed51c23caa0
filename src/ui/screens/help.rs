//! The help page of a run: the keys in use, and what the glyphs on the map mean.

use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::TextPage;
use crate::content::{Class, Hue};
use crate::floor::Terrain;
use crate::grid::Dir;
use crate::present::{GREY_STONE, Ink, class_glyph, class_name, tile_glyphs};
use crate::ui::canvas::{Canvas, coloured};
use crate::ui::keys::{ACTIONS, KeyAction, KeyBindings};

const COLUMN: usize = 39;

/// Lays out pairs of keys and what they do in two columns, for a help page.
pub fn key_table(canvas: &Canvas, rows: &[(String, &str)]) -> Vec<Line<'static>> {
    let line = |(keys, about): &(String, &str)| {
        line![canvas.ink(format!("{keys:<7} "), Ink::Accent), canvas.ink(*about, Ink::Text)]
    };
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    let pair = |(index, first)| {
        let mut both = line(first);
        both.push_span(" ".repeat(COLUMN.saturating_sub(both.width()).max(1)));
        both.extend(right.get(index).into_iter().flat_map(line));
        both
    };
    left.iter().enumerate().map(pair).collect()
}

/// Draws each set of movement keys as a 3x3 compass, with notes on moving beside them.
fn compass(canvas: &Canvas, keys: &KeyBindings) -> Vec<Line<'static>> {
    use Dir::*;
    let rows =
        [[Some(NW), Some(N), Some(NE)], [Some(W), None, Some(E)], [Some(SW), Some(S), Some(SE)]];
    let notes = [
        "Step, or attack what is in the way.",
        "With Shift, dash until something is of note.",
        "Click to walk; hover to look.",
    ];
    let name = |dir: Option<Dir>, set| {
        dir.and_then(|dir| keys.keys(KeyAction::Step(dir)).nth(set))
            .map_or(String::new(), |key| key.to_string())
    };
    let line = |(row, note): ([Option<Dir>; 3], &str)| {
        let set = |set| {
            let width =
                Dir::ALL.iter().map(|&dir| name(Some(dir), set).chars().count()).max().unwrap_or(0);
            row.map(|dir| format!("{:<width$} ", name(dir, set))).concat() + " "
        };
        line![
            canvas.ink((0..3).map(set).collect::<String>(), Ink::Accent),
            canvas.ink(note, Ink::Text),
        ]
    };
    rows.into_iter().zip(notes).map(line).collect()
}

/// The glyphs of the map, each with its name.
fn legend(canvas: &Canvas) -> Vec<Line<'static>> {
    use Class::*;
    let entry = |glyph: (char, Hue), name: &str| {
        [canvas.badge(glyph).bold(), canvas.ink(format!("{name:<10}"), Ink::Text)]
    };
    let classes = |classes: [Class; 6]| {
        classes.into_iter().flat_map(|class| entry(class_glyph(class), class_name(class))).collect()
    };
    let ground = [
        Terrain::Water,
        Terrain::Chasm,
        Terrain::Lava,
        Terrain::Grass,
        Terrain::Bridge,
        Terrain::Bars,
        Terrain::LockedDoor,
    ];
    let terrain = [
        ('@', Hue::White, "you"),
        ('+', Hue::Orange, "doorway"),
        ('>', Hue::Yellow, "stairs"),
        ('*', Hue::Yellow, "the prize"),
        ('^', Hue::Red, "trap"),
        (';', Hue::White, "remains"),
    ];
    vec![
        terrain.into_iter().flat_map(|(glyph, hue, name)| entry((glyph, hue), name)).collect(),
        ground
            .into_iter()
            .flat_map(|tile| {
                let colour = canvas.theme.tile(tile, &GREY_STONE, 0).0;
                let name =
                    tile.properties().name.trim_start_matches("tall ").trim_end_matches(" door");
                [
                    coloured(String::from_iter(tile_glyphs(tile, true)), colour),
                    canvas.ink(format!(" {name}  "), Ink::Text),
                ]
            })
            .collect(),
        classes([Weapon, Shield, Ring, Missile, Wand, Tool]),
        classes([Pot, Scroll, Herb, Food, Key, Gold]),
        line![canvas.ink(
            "Letters are monsters. Beside one: z asleep, ? confused, - held, ' ranked up,",
            Ink::Dim,
        )],
        line![canvas.ink(
            "! about to strike the tiles marked ×. Every move is saved as you make it.",
            Ink::Dim,
        )],
    ]
}

pub fn page() -> TextPage {
    TextPage::new(
        "Help: find the prize on the last floor, and carry it out",
        |canvas, context, _| {
            let keys = &context.config.keys;
            let named =
                |action| keys.keys(action).map(|key| key.to_string()).collect::<Vec<_>>().join(" ");
            let actions = ACTIONS.iter().filter(|entry| !entry.about.is_empty());
            let rows: Vec<_> = actions.map(|entry| (named(entry.action), entry.about)).collect();
            [compass(canvas, keys), key_table(canvas, &rows), vec![Line::default()], legend(canvas)]
                .concat()
        },
    )
}
