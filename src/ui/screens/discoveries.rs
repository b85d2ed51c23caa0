//! The page that lists which kinds of herb, scroll, wand, ring and pot have been identified, and what the
//! rest could be.

use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::text_page::TextPage;
use crate::content::{Class, ItemKind};
use crate::present::{Ink, Words, capitalised, class_glyph, class_name, counted};
use crate::protocol::{Identity, Look, View};
use crate::ui::canvas::{Canvas, coloured, wrap};

const NAME_WIDTH: u16 = 25;

pub fn page() -> TextPage {
    TextPage::new("Discoveries", |canvas, context, columns| {
        let Some(run) = &context.run else { return Vec::new() };
        let view = run.view();
        let sections =
            Class::DISGUISED.map(|class| section(canvas, class, &view, run.words(&view), columns));
        let prices = format!(
            "A keeper pays what a kind is worth, and asks {} times as much.",
            run.content().tuning.markup
        );
        [canvas.wrapped(&prices, Ink::Dim, columns)]
            .into_iter()
            .chain(sections)
            .collect::<Vec<_>>()
            .join(&Line::default())
    })
}

/// The appearances of unidentified items of a class that the hero has come across.
fn unidentified_looks(class: Class, view: &View) -> Vec<Look> {
    let items = view
        .pack
        .iter()
        .chain(view.potted.iter().map(|it| &it.1))
        .chain(view.loot.iter().map(|it| &it.item));
    let seen = items.filter_map(|item| {
        if let Identity::Unknown(look) = item.identity { Some(look) } else { None }
    });
    let noted = view.nicknames.iter().map(|it| it.0).chain(view.clues.iter().map(|it| it.0));
    let mut looks: Vec<Look> = seen.chain(noted).filter(|look| look.0 == class).collect();
    looks.sort_by_key(|look| look.1);
    looks.dedup();
    looks
}

fn section(
    canvas: &Canvas,
    class: Class,
    view: &View,
    words: Words,
    columns: u16,
) -> Vec<Line<'static>> {
    let kinds = words.content.items.iter().filter(|(_, kind)| kind.class == class);
    let (unknown, known): (Vec<_>, Vec<_>) =
        kinds.partition(|(id, _)| view.unidentified.contains(id));
    let (glyph, hue) = class_glyph(class);
    let heading =
        coloured(format!("{glyph} {}s", capitalised(class_name(class))), canvas.theme.hue(hue))
            .bold();
    let tally = format!(
        "  {} of {} known",
        known.len(),
        counted((known.len() + unknown.len()) as u64, "kind")
    );
    let mut lines = vec![line![heading, canvas.ink(tally, Ink::Dim)]];
    let mut entry = |name: &str, ink, about: &str| {
        let (names, about) = (wrap(name, NAME_WIDTH - 3), wrap(about, columns - NAME_WIDTH));
        for row in 0..names.len().max(about.len()) {
            let [name, about] = [&names, &about].map(|it| it.get(row).map_or("", String::as_str));
            lines.push(line![
                canvas.ink(format!("  {name:<22} "), ink),
                canvas.ink(about, Ink::Dim)
            ]);
        }
    };
    for look in unidentified_looks(class, view) {
        entry(&words.look(look), Ink::Info, &words.guess(look, view));
    }
    for (_, kind) in known {
        entry(&kind.name, Ink::Text, &words.describe_kind(kind).join(" "));
    }
    let mut unknown: Vec<&ItemKind> = unknown.into_iter().map(|it| it.1).collect();
    unknown.sort_by_key(|kind| kind.worth);
    for alike in unknown.chunk_by(|a, b| a.worth == b.worth) {
        let names: Vec<&str> = alike.iter().map(|kind| kind.name.as_str()).collect();
        let price = u32::from(alike[0].worth) * u32::from(words.content.tuning.markup);
        entry(&format!("worth {}, costs {price}", alike[0].worth), Ink::Dim, &names.join(", "));
    }
    lines
}
