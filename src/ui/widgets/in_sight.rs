//! The list of the monsters, items and traps that the hero can see, nearest threat first.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::status_line::health_bar;
use crate::content::Hue;
use crate::grid::Pos;
use crate::present::{Ink, Words, class_glyph, glyph_at};
use crate::protocol::{Demeanour, MonsterView, View};
use crate::ui::canvas::{Canvas, coloured};

/// The columns between two entries when the list is a single row.
const GAP: u16 = 3;

/// One monster, item, trap or staircase in the list of what is in sight.
pub(super) struct InSightEntry<'a> {
    /// Its glyph and name, and a monster's health bar.
    name: Line<'static>,
    /// What a monster is doing, such as sleeping. It comes last, so that the health bar does not move when
    /// it changes.
    doing: Option<&'static str>,
    pub monster: Option<&'a MonsterView<'a>>,
}

impl InSightEntry<'_> {
    fn line(&self, canvas: &Canvas) -> Line<'static> {
        let doing = self.doing.map(|doing| canvas.ink(format!(", {doing}"), Ink::Dim));
        self.name.iter().cloned().chain(doing).collect()
    }

    /// The entry on one line if that fits in `columns`, and otherwise on two.
    pub fn lines(&self, canvas: &Canvas, columns: u16) -> Vec<Line<'static>> {
        let line = self.line(canvas);
        if let Some(doing) = self.doing
            && line.width() > columns.into()
        {
            return vec![self.name.clone(), canvas.ink(format!("  {doing}"), Ink::Dim).into()];
        }
        vec![line]
    }
}

/// All that is in sight: bosses, other monsters, and then everything else by distance.
pub(super) fn entries<'a>(
    canvas: &Canvas,
    view: &'a View,
    words: Words,
    boss_bar_columns: usize,
) -> Vec<InSightEntry<'a>> {
    let (theme, content) = (canvas.theme, words.content);
    let named = |(glyph, hue), name: String| {
        line![
            coloured(String::from(glyph), theme.hue(hue)).bold(),
            canvas.ink(format!(" {name}"), Ink::Text),
        ]
    };
    let is_boss = |monster: &&MonsterView| content.monsters[monster.kind].is_boss();
    // A boss comes first, and stays listed from when it stirs.
    let bosses = view
        .monsters
        .iter()
        .filter(is_boss)
        .filter(|it| it.in_sight || it.demeanour != Demeanour::Asleep);
    let others = view.monsters.iter().filter(|monster| monster.in_sight && !is_boss(monster));
    let monsters = bosses.chain(others).map(|monster| {
        let kind = &content.monsters[monster.kind];
        let mut line = named((kind.glyph, kind.hue), words.monster(monster.kind, monster.rank));

        if kind.is_boss() {
            line.extend(health_bar(canvas, monster.hp, monster.max_hp, boss_bar_columns));
            line.push_span(canvas.ink(format!(" {}", monster.hp), Ink::Text));
        } else {
            line.extend(health_bar(canvas, monster.hp, monster.max_hp, 4));
        }
        InSightEntry { name: line, doing: words.doing(monster), monster: Some(monster) }
    });
    let loot = view
        .loot
        .iter()
        .map(|loot| (loot.pos, named(class_glyph(loot.item.class), words.item(&loot.item))));
    let traps = view.traps.iter().map(|&(pos, id)| {
        (pos, named(('^', content.traps[id].hue), content.traps[id].name.clone()))
    });
    let goal = view.goal_at.map(|pos: Pos| {
        let stairs = (view.chart[pos].symbol().into(), Hue::Yellow);
        let prize = glyph_at(pos, view, content).filter(|&(glyph, _)| glyph == '*');
        (pos, named(prize.unwrap_or(stairs), words.terrain(pos, view)))
    });
    let mut things: Vec<(Pos, Line<'static>)> =
        loot.chain(traps).chain(goal).filter(|&(pos, _)| view.sight.sees(pos)).collect();
    things.sort_by_key(|&(pos, _)| pos.distance_squared(view.hero.pos));
    monsters
        .chain(things.into_iter().map(|(_, name)| InSightEntry {
            name,
            doing: None,
            monster: None,
        }))
        .collect()
}

fn more(canvas: &Canvas, count: usize) -> Line<'static> {
    line![canvas.ink(format!("+{count} more"), Ink::Dim)]
}

/// Draws as many entries as fit in one row, and a count of the rest.
pub(super) fn draw_row(canvas: &mut Canvas, mut left: Rect, entries: &[InSightEntry]) {
    for (index, entry) in entries.iter().enumerate() {
        let entry = entry.line(canvas);
        let after = entries.len() - index - 1;
        let mut needed = entry.width();
        if after > 0 {
            needed += usize::from(GAP) + more(canvas, after).width();
        }
        if needed > left.width.into() && index > 0 {
            canvas.line(left, more(canvas, after + 1));
            return;
        }
        let rest = canvas.line(left, entry);
        left = Rect { x: rest.x + GAP, width: rest.width.saturating_sub(GAP), ..rest };
    }
}

/// Draws as many lines as fit in an area, and a count of the rest.
pub(super) fn draw_column(canvas: &mut Canvas, area: Rect, mut lines: Vec<Line<'static>>) {
    if lines.len() > area.height.into() {
        let cut = lines.split_off(area.height.saturating_sub(1).into());
        lines.push(more(canvas, cut.len()));
    }
    canvas.lines(area, &lines);
}
