//! Lays out a run's messages as lines of text, joining those of one turn where they fit.

use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::present::{Ink, Log, Tone};
use crate::support::problem::Problem;
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keys::KeyBindings;

/// The latest `most` messages as lines, each with whether it is new since the last key. With `fades`, older
/// ones are dimmed.
pub fn message_lines(
    canvas: &Canvas,
    log: &Log,
    keys: &KeyBindings,
    columns: u16,
    most: usize,
    fades: bool,
) -> Vec<(Line<'static>, bool)> {
    let mut lines: Vec<(Line<'static>, bool)> = Vec::new();
    let mut last = None;
    for (message, fresh) in log.messages().skip(log.messages().len().saturating_sub(most)) {
        let is_hint = message.tone == Tone::Hint;
        let text = if is_hint { keys.fill_in(&message.text) } else { message.folded() };
        // A hint keeps its colour, as it is still worth reading a turn later.
        let ink = if fresh || is_hint || !fades { message.tone.into() } else { Ink::Dim };
        // All that came of one key is one paragraph, however many turns it took.
        let paragraph = Some((fresh, if fresh && fades { 0 } else { message.turn }));
        match lines.last_mut() {
            Some((line, _))
                if last == paragraph
                    && line.width() + usize::from(width(&text)) < columns.into() =>
            {
                line.push_span(canvas.ink(format!(" {text}"), ink));
            }
            _ => lines.extend(
                wrap(&text, columns).into_iter().map(|part| (line![canvas.ink(part, ink)], fresh)),
            ),
        }
        last = paragraph;
    }
    lines
}

/// The banner that is shown for as long as the run cannot be saved.
pub fn save_warning(canvas: &Canvas, problem: &Problem) -> Span<'static> {
    canvas.ink(format!(" Warning: cannot save! {problem} "), Ink::Bad).bold().reversed()
}
