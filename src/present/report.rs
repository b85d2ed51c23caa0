//! The plain-text report of a run.

use super::{Log, Words, capitalised, glyph_at};
use crate::grid::{Pos, Rect};
use crate::protocol::{Ending, ItemRef, Setup, View};
use crate::support::text;

const LAST_MESSAGES: usize = 12;
/// The report's map shows at most this many tiles in each direction from the hero.
const MAP_REACH: i32 = 70;

/// A run as plain text: its outcome, the pack, the last messages and the final map.
pub fn report(
    setup: &Setup,
    view: &View,
    score: Option<u32>,
    standing: &str,
    log: &Log,
    words: Words,
) -> String {
    let hero = &view.hero;
    let fate = view.ending.map_or("still going".into(), |ending| words.ending(ending));
    let place = if view.ending == Some(Ending::Won) {
        String::new()
    } else {
        format!(" on floor {}", view.stage.depth)
    };
    let mut lines = vec![
        format!("Undermaze: {}, seed {}", setup.name(), setup.seed_name()),
        format!("{}{place}, turn {}.", capitalised(&fate), view.turn),
        format!("Level {}, {}/{} HP, {} gold.", hero.level, hero.hp, hero.max_hp, hero.gold),
    ];
    lines.extend(score.map(|score| format!("Score {score}.")));
    if !standing.is_empty() {
        lines.push(standing.into());
    }

    lines.extend(["".into(), "Pack".into()]);
    for (place, item) in view.items().filter(|it| it.0 != ItemRef::Underfoot) {
        lines.push(format!("  {}{}", words.item(&item), words.note(&item)));
        lines.extend(view.contents(place).map(|held| format!("    {}", words.item(&held))));
    }
    if view.pack.is_empty() {
        lines.push("  (empty)".into());
    }

    lines.extend(["".into(), "Last messages".into()]);
    let told: Vec<_> = log.story().collect();
    lines.extend(
        told[told.len().saturating_sub(LAST_MESSAGES)..]
            .iter()
            .map(|message| format!("  {}", message.folded())),
    );

    lines.extend(["".into(), "Final map".into()]);
    let (near, floor) = (Rect::at(hero.pos).grown(MAP_REACH), view.chart.bounds());
    let (min, max) = (floor.clamp(near.min), floor.clamp(near.max));
    let glyph = |pos: Pos| {
        glyph_at(pos, view, words.content)
            .map_or(view.chart[pos].symbol().into(), |(glyph, _)| glyph)
    };
    let row =
        |y| format!("  {}", (min.x..=max.x).map(|x| glyph(Pos::new(x, y))).collect::<String>());
    lines.extend((min.y..=max.y).map(row).filter(|row| !row.trim().is_empty()));
    lines.iter().map(|line| text::plain(line.trim_end()) + "\n").collect()
}
