//! Typing and editing in the text field of a prompt and of a searchable list.

use undermaze::ui::{FirstScreen, TerminalInput};

use crate::support::Headless;

fn seed_prompt() -> Headless {
    let mut title = Headless::open(|_, _| FirstScreen::Title);
    title.press("s");
    title
}

/// What the field shows, with `|` at the terminal's cursor.
fn field(game: &Headless) -> String {
    let screen = game.screen();
    assert!(!screen.hide_cursor());
    let (row, column) = screen.cursor_position();
    let before = screen.contents_between(row, 0, row, column);
    let after = screen.contents_between(row, column, row, 80);
    format!(
        "{}|{}",
        before.split_once("› ").unwrap().1,
        after.split('│').next().unwrap().trim_end()
    )
}

#[test]
fn both_kinds_of_field_are_edited_at_the_insertion_point() {
    let mut search = Headless::lab("rooms", 1);
    search.press("e t");
    for mut game in [seed_prompt(), search] {
        for (keys, shown) in [
            ("m l e", "mle|"),
            ("Left Left o", "mo|le"),
            ("Home Left Backspace", "|mole"),
            ("Delete 語", "語|ole"),
            ("Right Backspace", "語|le"),
            ("End Right Delete s", "語les|"),
            ("Left Ctrl-U", "|"),
        ] {
            assert_eq!(field(game.press(keys)), shown, "{keys}");
        }
        game.press("a d Left").send(TerminalInput::Paste(" b\u{1b}c\n".into()));
        assert_eq!(field(&game), "abc|d");
    }
}

#[test]
fn a_suggestion_is_replaced_by_typing_and_kept_by_moving() {
    for (keys, shown) in
        [("9", "9|"), ("Delete", "|"), ("Backspace 9", "40x29|"), ("Home Delete 9", "9|0x20")]
    {
        assert_eq!(field(Headless::lab("rooms", 1).press("N").press(keys)), shown, "{keys}");
    }
}

#[test]
fn long_text_scrolls_with_the_insertion_point_and_stops_at_the_limit() {
    let mut game = seed_prompt();
    game.send(TerminalInput::Paste(format!("a{}yz", "語".repeat(398))));
    assert!(field(&game).ends_with("語語y|"), "{}", field(&game));
    assert!(field(game.press("Home b")).starts_with("|a語語"), "{}", field(&game));
}

#[test]
fn what_was_edited_is_what_is_answered() {
    let mut lab = Headless::lab("rooms", 1);
    lab.press("s 1 3 Left 2 Enter").shows("Seed 123");
    lab.press("e t a v a Home l Enter").shows("brush: lava");
}
