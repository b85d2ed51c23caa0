//! The settings screen. Each change takes effect and is written to the config file at once.

use ratatui::layout::Constraint::Length;
use ratatui::macros::line;

use crate::grid::Dir;
use crate::present::{Ink, Theme};
use crate::support::text;
use crate::ui::canvas::{Canvas, below, hint, hint_for};
use crate::ui::keys::KeyPreset;
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::SelectionList;
use crate::ui::{Animation, Colours, Glyphs, Key, Settings};

/// A box that lists the settings, where left and right change the chosen one.
#[derive(Default)]
pub struct SettingsScreen {
    list: SelectionList,
}

/// One setting's name, its explanation, and how to change it.
struct SettingRow {
    name: &'static str,
    about: &'static str,
    /// Moves the setting forward or back by so many of its choices, and returns the name of its new value.
    turn: fn(&mut Settings, i32) -> &'static str,
}

fn turn<T: Copy + PartialEq>(
    value: &mut T,
    by: i32,
    choices: &[(T, &'static str)],
) -> &'static str {
    let index = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0) as i32;
    let (choice, name) = choices[(index + by).rem_euclid(choices.len() as i32) as usize];
    *value = choice;
    name
}

#[rustfmt::skip]
const ROWS: [SettingRow; 6] = [
    SettingRow { name: "Theme", about: "Colour is never the only cue, in any of them.", turn: |it, by| {
        turn(&mut it.theme, by, &[(Theme::Lantern, "lantern"), (Theme::HighContrast, "high contrast"), (Theme::ColourBlind, "colour-blind")])
    } },
    SettingRow { name: "Glyphs", about: "ASCII suits terminals that draw blocks and dots double width.", turn: |it, by| {
        turn(&mut it.glyphs, by, &[(Glyphs::Unicode, "Unicode"), (Glyphs::Ascii, "ASCII")])
    } },
    SettingRow { name: "Colours", about: "Automatic follows NO_COLOR, COLORTERM and TERM.", turn: |it, by| {
        let depths = [(Colours::Auto, "automatic"), (Colours::Full, "true colour"), (Colours::Indexed, "256"), (Colours::Basic, "16"), (Colours::Mono, "none")];
        turn(&mut it.colours, by, &depths)
    } },
    SettingRow { name: "Animation", about: "Any key skips an animation and then takes effect.", turn: |it, by| {
        turn(&mut it.animation, by, &[(Animation::Normal, "normal"), (Animation::Fast, "fast"), (Animation::Off, "off")])
    } },
    SettingRow { name: "Mouse", about: "Off leaves the mouse to your terminal, for selecting text.", turn: |it, by| {
        turn(&mut it.mouse, by, &[(true, "on"), (false, "off")])
    } },
    SettingRow { name: "Keys", about: "Arrows and the keypad work in both. Rebind any key in the file.", turn: |it, by| {
        turn(&mut it.preset, by, &[(KeyPreset::Classic, "classic"), (KeyPreset::Wasd, "WASD")])
    } },
];

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let inside = canvas.boxed(canvas.area().centered(Length(68), Length(13)), "Settings");
        self.list.draw(canvas, inside, ROWS.len(), |canvas, index| {
            let value = (ROWS[index].turn)(&mut { context.config.settings }, 0);
            line![
                canvas.ink(format!("{:<12}", ROWS[index].name), Ink::Text),
                canvas.ink(format!("‹ {value} ›"), Ink::Info),
            ]
        });
        let rest = canvas.paragraph(
            below(inside, ROWS.len() + 1),
            ROWS[self.list.chosen].about,
            Ink::Text,
        );
        if let Some(path) = context.config.path() {
            canvas.paragraph(
                below(rest, 1),
                &text::plain(&format!("Kept in {}", path.display())),
                Ink::Dim,
            );
        }
        canvas.hints(&[hint_for("↑↓", "choose"), hint_for("←→", "change"), hint(Key::Esc, "back")]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let keys = &context.config.keys;
        let sideways = match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(key) => {
                keys.movement(key).map(|(dir, _)| dir).filter(|dir| matches!(dir, Dir::E | Dir::W))
            }
            _ => None,
        };
        let Some(dir) =
            sideways.or_else(|| self.list.input(&input, ROWS.len(), keys).map(|_| Dir::E))
        else {
            return Request::Nothing;
        };
        let mut settings = context.config.settings;
        (ROWS[self.list.chosen].turn)(&mut settings, dir.offset().0);
        Request::Configure(settings)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
