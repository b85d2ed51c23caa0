//! Settings, rebinding and the quirks of keyboards.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use undermaze::grid::Dir;
use undermaze::protocol::Setup;
use undermaze::ui::{Colours, Config, FirstScreen, Key};

use crate::support::{Headless, frozen, setup};

fn playing_with(config: &str) -> Headless {
    let peaceful = Setup { peaceful: true, ..setup("cellar", 1) };
    Headless::with(config, frozen(), |saves, content| {
        FirstScreen::Play(saves.start(peaceful, content.clone()).unwrap().into())
    })
}

#[test]
fn a_rebound_key_works_and_shows_in_hints_and_help() {
    let mut game = playing_with("(Keys: {\"explore\": [\"ж\"], \"wait\": [\"Ö\", \"F5\"]})");
    game.shows("ж explore")
        .shows("press ж to explore")
        .press("o .")
        .shows("Turn 0 ")
        .press("Ö F5")
        .shows("Turn 2 ");
    game.press("?").shows("Ö F5");
}

#[test]
fn the_wasd_preset_moves_the_actions_whose_keys_it_takes() {
    let mut game = playing_with("(preset: WASD)");
    let start = game.run().view().hero.pos;
    let (there, back) =
        if game.run().view().chart.can_step(start, Dir::E) { ("d", "a") } else { ("a", "d") };
    assert_ne!(game.press(there).run().view().hero.pos, start);
    assert_eq!(game.press(back).run().view().hero.pos, start);
    assert!(!game.shows("X save and quit").press("q S").app.is_done());
    assert!(game.press("X").app.is_done());
}

#[test]
fn a_mistake_gets_the_line_and_the_fix() {
    let cases = [
        ("(\n them: lantern)", "did you mean `theme`"),
        ("(\n mouse: yes)", "mouse: true"),
        ("(\n theme: lantren)", "did you mean `lantern`"),
        ("(keys: {\n \"explor\": [\"z\"]})", "did you mean `explore`"),
        ("(keys: {\n \"explore\": [\"Entr\"]})", "did you mean `Enter`"),
        ("(keys: {\n \"explore\": [\"x\"]})", "leaves `look` with no key"),
        ("(keys: {\"rest\": [\"z\"],\n \"explore\": [\"z\"]})", "bound to `rest` too"),
        ("(keys: {\"rest\": [\"z\"],\n \"rest\": [\"v\"]})", "once"),
        ("(keys: {\n \"rest\": [\"ctrl-c\"]})", "belongs to the terminal"),
    ];
    for (text, fix) in cases {
        let problem = Config::parse(text).unwrap_err();
        assert!(problem.line == Some(2) && problem.message.contains(fix), "{text}: {problem}");
    }
}

#[test]
fn the_settings_screen_keeps_the_rest_of_the_file_and_never_overwrites_a_mistake() {
    let mut game = playing_with(
        "// Mine (really).\n(\n    mouse: true, // for now\n    keys: {\"rest\": [\"Z\"]},\n)\n",
    );
    game.press("Esc Down Down Down Enter").shows("Settings").press("Right Up Up Right");
    let written = "// Mine (really).\n(\n    theme: high_contrast,\n    mouse: false, // for now\n    keys: {\"rest\": [\"Z\"]},\n)\n";
    assert_eq!(game.home.read("config.ron"), written);
    game.home.write("config.ron", "(mouse: maybe)");
    game.press("Right").shows("line 1");
    assert_eq!(game.home.read("config.ron"), "(mouse: maybe)");
}

#[test]
fn keyboards_quirks_are_taken_out() {
    let keys = |code, modifiers, kind| {
        Key::from_event(KeyEvent::new_with_kind(code, modifiers, kind)).collect::<Vec<_>>()
    };
    let (none, alt_gr, press) =
        (KeyModifiers::NONE, KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press);
    assert_eq!(keys(KeyCode::Char('j'), none, KeyEventKind::Release), []);
    assert_eq!(keys(KeyCode::Char('j'), none, KeyEventKind::Repeat), [Key::Char('j')]);
    assert_eq!(keys(KeyCode::Char('\\'), alt_gr, press), [Key::Char('\\')]);
    assert_eq!(keys(KeyCode::Char('>'), KeyModifiers::SHIFT, press), [Key::Char('>')]);
    assert_eq!(keys(KeyCode::Char('h'), KeyModifiers::CONTROL, press), [Key::Backspace]);
    assert_eq!(keys(KeyCode::Char('i'), KeyModifiers::ALT, press), [Key::Esc, Key::Char('i')]);
    assert_eq!(keys(KeyCode::KeypadBegin, none, press), [Key::Char('5')]);
    for (digit, named) in
        [("7", "Home"), ("9", "PgUp"), ("1", "End"), ("3", "PgDn"), ("8", "Up"), ("4", "Left")]
    {
        assert_eq!(playing_with("").press(digit).text(), playing_with("").press(named).text());
    }
}

#[test]
fn the_environment_decides_the_colours() {
    let detect = |variables: &[(&str, &str)]| {
        Colours::detect(|name| {
            variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
        })
    };
    assert_eq!(detect(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]), Colours::Mono);
    assert_eq!(detect(&[("NO_COLOR", ""), ("COLORTERM", "truecolor")]), Colours::Full);
    assert_eq!(detect(&[("STY", "1.pts"), ("COLORTERM", "truecolor")]), Colours::Indexed);
    if cfg!(unix) {
        assert_eq!(
            (detect(&[("TERM", "xterm-256color")]), detect(&[("TERM", "linux")])),
            (Colours::Indexed, Colours::Basic)
        );
    }
}
