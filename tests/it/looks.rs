//! Colour depths, themes and ASCII.

use anstyle_lossy::palette::{Palette, VGA, WIN10_CONSOLE};
use undermaze::floor::Stage;
use undermaze::protocol::Setup;
use undermaze::ui::FirstScreen;
use vt100::Color;

use crate::screens::{SCREENS, in_a_fight, reach};
use crate::support::{Headless, setup};

fn luminance(colour: Color, palette: Palette) -> f64 {
    let anstyle::RgbColor(red, green, blue) = match colour {
        Color::Rgb(red, green, blue) => (red, green, blue).into(),
        Color::Idx(index) => anstyle_lossy::xterm_to_rgb(index.into(), palette),
        Color::Default => {
            panic!("the terminal's own colour shows through, so a light theme would spoil it")
        }
    };
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// By the ratios of WCAG 2: 4.5 for letters and digits, and `shapes` for all else.
fn assert_legible(game: &Headless, shapes: f64, what: &str) {
    for (y, x) in (0..24).flat_map(|y| (0..80).map(move |x| (y, x))) {
        let cell = game.screen().cell(y, x).unwrap();
        for palette in [VGA, WIN10_CONSOLE] {
            let ground = luminance(cell.bgcolor(), palette);
            // Blocks fill their cell with two colours of the map, so they have no ground to stand out from.
            let Some(glyph) =
                cell.contents().chars().next().filter(|&glyph| !" ▀▄█".contains(glyph))
            else {
                continue;
            };
            let ink = luminance(cell.fgcolor(), palette);
            let ratio = (ink.max(ground) + 0.05) / (ink.min(ground) + 0.05);
            // Sixteen colours are the terminal's to choose, and some palettes' magenta is dark.
            let for_text = if what.contains("basic") { 3.0 } else { 4.5 };
            let least = if glyph.is_alphanumeric() { for_text } else { shapes };
            assert!(
                ratio >= least,
                "{what}: `{glyph}` at {x},{y} has {ratio:.1}: {:?} on {:?}",
                cell.fgcolor(),
                cell.bgcolor()
            );
        }
    }
}

#[test]
fn every_theme_keeps_a_minimum_contrast_at_every_depth_of_colour() {
    for (theme, shapes) in [("lantern", 2.0), ("colour_blind", 2.0), ("high_contrast", 3.0)] {
        for colours in ["full", "indexed", "basic"] {
            let config = format!("(theme: {theme}, colours: {colours})");
            let shapes = if colours == "basic" { 2.0 } else { shapes };
            for (name, open, keys) in SCREENS
                .into_iter()
                .filter(|(name, ..)| theme == "lantern" || ["look", "help", "lab"].contains(name))
            {
                assert_legible(&reach(&config, open, keys), shapes, &format!("{name} {config}"));
            }
            for depth in [1, 5, 9, 14, 24, 44, 74] {
                let start =
                    Setup { start: Stage::down(depth), peaceful: true, ..setup("abyss", 1) };
                let content = undermaze::content::Content::built_in();
                let mut game = Headless::with(&config, content, |saves, content| {
                    FirstScreen::Play(saves.start(start, content.clone()).unwrap().into())
                });
                assert_legible(game.press("o"), shapes, &format!("floor {depth} {config}"));
            }
        }
    }
}

#[test]
fn every_screen_can_do_without_colour_and_without_unicode() {
    for (name, open, keys) in SCREENS {
        let game = reach("(glyphs: ascii, colours: mono)", open, keys);
        assert!(game.written.is_ascii(), "{name}");
        let mut cells = (0..24)
            .flat_map(|y| (0..80).map(move |x| (y, x)))
            .map(|(y, x)| game.screen().cell(y, x).unwrap());
        assert!(
            cells.all(|cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default)),
            "{name}"
        );
    }
    insta::assert_snapshot!(in_a_fight("(glyphs: ascii, colours: mono)").text());
}

#[test]
fn the_cursor_rests_on_the_hero() {
    let game = in_a_fight("");
    let (row, column) = game.screen().cursor_position();
    assert_eq!(game.screen().cell(row, column).unwrap().contents(), "@");
    assert!(!game.screen().hide_cursor());
}

#[test]
fn sixteen_colours_leak_no_brightness_and_keep_stone_grey() {
    let game = in_a_fight("(colours: basic)");
    let text = String::from_utf8_lossy(&game.written);
    let mut is_bold = false;
    for style in text.split("\x1b[").filter_map(|part| part.split_once('m')).map(|it| it.0) {
        let codes: Vec<u8> = style.split(';').filter_map(|code| code.parse::<u8>().ok()).collect();
        is_bold = codes.contains(&1) || is_bold && !codes.contains(&22);
        // On the Linux console a bright colour sets bold, and only 22 clears it.
        let is_dark = codes.iter().any(|code| (30..38).contains(code));
        assert!(!is_dark || is_bold || codes.contains(&22), "{style}");
    }
    let cells = (1..19).flat_map(|y| (0..80).map(move |x| (y, x)));
    let walls =
        cells.map(|(y, x)| game.screen().cell(y, x).unwrap()).filter(|it| it.contents() == "█");
    let colours: Vec<Color> = walls.map(|cell| cell.fgcolor()).collect();
    assert!(!colours.is_empty() && colours.iter().all(|it| matches!(it, Color::Idx(7 | 8))));
}
