//! Every screen: how it reads at 80x24, and that it survives any size and any key.

use undermaze::content::Course;
use undermaze::floor::{Plan, Stage};
use undermaze::protocol::Setup;
use undermaze::store::{Playback, Replay, Saves};
use undermaze::support::rng::{Dice, Seed};
use undermaze::ui::{FirstScreen, Gesture, Key, TerminalInput};

use crate::support::{Headless, content_0_2_0, dice, drawn, frozen, in_project, setup};

/// A run with a full life behind it and a monster in sight, from a replay so that no bot's whim can change it.
fn fight(saves: &Saves, ends: bool) -> FirstScreen {
    let replay = Replay::load(
        &in_project("tests/fixtures/replays/combat.ron"),
        Some(&in_project("tests/fixtures/frozen")),
    )
    .unwrap();
    let mut run = saves.start(replay.setup().unwrap(), frozen()).unwrap();
    let playback = Playback::new(replay).unwrap();
    let moves = playback.commands();
    for command in &moves[..moves.len() - if ends { 0 } else { 3 }] {
        run.mark_read();
        run.apply(command).unwrap();
    }
    run.save().unwrap();
    FirstScreen::Play(run.into())
}

pub fn in_a_fight(config: &str) -> Headless {
    Headless::with(config, frozen(), |saves, _| fight(saves, false))
}

pub fn dead() -> Headless {
    Headless::open(|saves, _| fight(saves, true))
}

fn title(saves: &Saves) -> FirstScreen {
    drop((fight(saves, true), fight(saves, false)));
    FirstScreen::Title
}

fn watching() -> FirstScreen {
    let replay = Replay::load(
        &in_project("tests/fixtures/replays/win.ron"),
        Some(&in_project("tests/fixtures/frozen")),
    );
    FirstScreen::Watch(Playback::new(replay.unwrap()).unwrap().into())
}

/// A run on a living floor. It uses the content of 0.2.0, since the older frozen content has none.
fn living(saves: &Saves, dungeon: &str, start: Stage) -> FirstScreen {
    let content = content_0_2_0();
    FirstScreen::Play(saves.start(Setup { start, ..setup(dungeon, 3) }, content).unwrap().into())
}

fn puzzle(name: &str) -> FirstScreen {
    let content = content_0_2_0();
    let setup = Setup::puzzle(content.puzzle(name).unwrap().floor.clone()).unwrap();
    FirstScreen::Play(undermaze::store::Run::unsaved(setup, content).unwrap().into())
}

fn lab(source: &str, depth: u16) -> FirstScreen {
    use undermaze::lab::{FloorSpec, Origin};
    let origin = Origin::find(source, None, &frozen()).unwrap();
    FirstScreen::Lab(
        FloorSpec::new(origin, Stage::down(depth), undermaze::support::rng::Seed(7), frozen())
            .unwrap()
            .into(),
    )
}

type Opener = fn(&Saves) -> FirstScreen;

/// Each screen, how to open its program, and the keys that lead to it.
pub const SCREENS: [(&str, Opener, &str); 37] = [
    ("waking", |saves| living(saves, "cellar", Stage::down(5)), ". . . . . . . . . . . ."),
    ("hunted", |saves| living(saves, "deep", Stage::down(15)), "."),
    (
        "closing",
        |saves| living(saves, "deep", Stage { depth: 5, heading: undermaze::floor::Heading::Up }),
        ". . . . . . . . . . . .",
    ),
    ("boss", |saves| living(saves, "cellar", Stage::down(6)), "n l l l l l l l l l l l"),
    ("lab_living", |_| lab("deep", 15), "v Tab Tab Space ] ]"),
    ("first_title", |_| FirstScreen::Title, ""),
    ("title", title, ""),
    ("seed", |_| FirstScreen::Title, "s m o l e"),
    ("puzzles", |_| FirstScreen::Title, "p"),
    ("puzzle", |_| puzzle("after_you"), "l l l l"),
    ("notebook", title, "n"),
    ("saved_runs", title, "r"),
    ("abandon", title, "r x"),
    ("history", title, "h"),
    ("no_scores", |_| FirstScreen::Title, "h Tab"),
    ("report", title, "h Enter"),
    (
        "first_turn",
        |saves| FirstScreen::Play(saves.start(setup("cellar", 1), frozen()).unwrap().into()),
        "",
    ),
    (
        "maze",
        |saves| {
            FirstScreen::Play(
                saves
                    .start(
                        Setup { start: Stage::down(20), peaceful: true, ..setup("deep", 1) },
                        frozen(),
                    )
                    .unwrap()
                    .into(),
            )
        },
        "o",
    ),
    ("fight", |saves| fight(saves, false), ""),
    ("look", |saves| fight(saves, false), "x"),
    ("pack", |saves| fight(saves, false), "i"),
    ("verbs", |saves| fight(saves, false), "i Up Enter"),
    ("aim", |saves| fight(saves, false), "f"),
    ("here", |saves| fight(saves, false), "Enter"),
    ("menu", |saves| fight(saves, false), "Esc"),
    ("map", |saves| fight(saves, false), "m"),
    ("help", |saves| fight(saves, false), "?"),
    ("messages", |saves| fight(saves, false), "p"),
    ("discoveries", |saves| fight(saves, false), "\\"),
    ("death", |saves| fight(saves, true), ""),
    ("replay", |_| watching(), "Down Down Right"),
    ("lab", |_| lab("rooms", 1), ""),
    ("lab_overlay", |_| lab("deep", 14), "Tab Tab"),
    ("lab_help", |_| lab("rooms", 1), "?"),
    ("gallery", |_| lab("rooms", 1), "b"),
    ("growth", |_| lab("deep", 14), "g Home ] ] ] ] ] ] ] ]"),
    ("editor", |_| lab("cellar", 1), "e 3 Space"),
];

pub fn reach(config: &str, open: Opener, keys: &str) -> Headless {
    let mut game = Headless::with(config, frozen(), |saves, _| open(saves));
    keys.split_whitespace().for_each(|key| _ = game.press(key));
    game
}

#[test]
fn every_screen_reads_as_it_should() {
    let today = undermaze::support::clock::Moment::now().date();
    for (name, open, keys) in SCREENS {
        insta::assert_snapshot!(name, reach("", open, keys).text().replace(&today, "2000-01-01"));
    }
    let mut wide = in_a_fight("");
    wide.resize(130, 36);
    insta::assert_snapshot!("wide", wide.text());
}

#[test]
fn every_screen_survives_any_size() {
    let sizes = [
        (0, 0),
        (1, 1),
        (80, 0),
        (0, 24),
        (79, 24),
        (80, 23),
        (81, 25),
        (115, 24),
        (116, 24),
        (80, 90),
        (250, 70),
    ];
    let more: [(&str, Opener, &str); 2] =
        [("settings", |_| FirstScreen::Title, "o"), ("survey", |_| lab("cellar", 5), "u")];
    for (name, open, keys) in SCREENS.into_iter().chain(more) {
        let mut game = reach("", open, keys);
        for (width, height) in sizes {
            game.resize(width, height);
            assert_eq!(
                game.text().contains("too small"),
                width > 1 && height > 1 && (width < 80 || height < 24),
                "{name}"
            );
        }
    }
}

/// Checks that the terminal's cursor is in the text field or on the chosen row, and says whether there is either.
#[track_caller]
fn check_cursor(game: &Headless) -> bool {
    let (text, screen) = (game.text(), game.screen());
    let (row, column) = screen.cursor_position();
    let is_marker = |column| screen.cell(row, column).is_some_and(|cell| cell.contents() == "›");
    let hints = text.lines().last().unwrap_or_default();
    let is_menu = hints.contains("Enter choose");
    // The editor's tools are marked too, but its arrow keys move a cursor on the map.
    let has_list = text.contains('›') && !text.starts_with(" Edit");
    if hints.contains("Enter accept") || text.contains("Type part of its name") {
        assert!((0..column).any(is_marker), "the cursor is not in the field:\n{text}");
    } else if is_menu || has_list {
        assert!(is_marker(column), "the cursor is at {column},{row}:\n{text}");
    } else {
        return false;
    }
    assert!(!screen.hide_cursor(), "the cursor is hidden:\n{text}");
    true
}

#[test]
fn the_cursor_follows_the_chosen_row_of_every_menu_and_list() {
    let in_a_fight: Opener = |saves| fight(saves, false);
    let in_the_lab: Opener = |_| lab("rooms", 1);
    let lists: [(Opener, &str); 18] = [
        (title, ""),
        (title, "o"),
        (title, "n Shift-Tab"),
        (|_| FirstScreen::Title, "p"),
        (
            |saves| {
                drop(title(saves));
                title(saves)
            },
            "r",
        ),
        (title, "r x"),
        (in_a_fight, "i"),
        (in_a_fight, "i Up Enter"),
        (in_a_fight, "Enter"),
        (in_a_fight, "Esc"),
        (|_| puzzle("after_you"), "c"),
        (in_the_lab, ""),
        (in_the_lab, "o"),
        (in_the_lab, "x"),
        (in_the_lab, "b"),
        (in_the_lab, "e 3 Space 4 Space Esc"),
        (in_the_lab, "u"),
        (|_| lab("deep", 14), "g Home ] ] ] ] ] ] ] ]"),
    ];
    for (open, keys) in lists {
        let mut game = reach("", open, keys);
        assert!(check_cursor(&game), "{keys}:\n{}", game.text());
        let before = game.screen().cursor_position();
        assert!(check_cursor(game.press("Down")), "{keys}");
        assert_ne!(game.screen().cursor_position(), before, "{keys}:\n{}", game.text());
    }
}

#[test]
fn a_list_scrolls_to_keep_its_chosen_row_and_marks_the_rows_that_are_hidden() {
    let mut search = reach("", |_| lab("rooms", 1), "e a");
    let arrows = |game: &Headless| ["│ ↑ ", "│ ↓ "].map(|arrow| game.text().contains(arrow));
    assert_eq!(arrows(search.shows("any monster")), [false, true]);
    assert_eq!(arrows(search.press("PgDn PgDn Up")), [true, true]);
    let scrolled = search.text().replace(['›', '↓'], " ");
    assert_eq!(search.press("Up Up").text().replace(['›', '↓'], " "), scrolled);
    // Up from the first row goes round to the last.
    assert_eq!(arrows(search.press("PgUp PgUp Up")), [true, false]);
}

#[test]
fn a_monkey_cannot_break_any_screen_or_lose_the_cursor() {
    // Without S and x, so that it writes no file outside its own folder.
    let keys = "Enter Esc Tab Shift-Tab Space Backspace Delete Up Down Left Right Home End PgUp PgDn \
        a b c d e f g h i j k l m n o p r s t u v w y z 0 1 2 3 5 6 9 . < > [ ] + - / ? \\ H J K L P R T U V W é 語";
    let keys: Vec<Key> = keys.split_whitespace().map(|name| name.parse().unwrap()).collect();
    for (seed, (name, open, path)) in (0..).zip(SCREENS) {
        let (mut game, rng) = (reach("", open, path), &mut dice(seed));
        for _ in 0..150 {
            let at = ratatui::layout::Position::new(rng.below(90) as u16, rng.below(30) as u16);
            match rng.below(24) {
                _ if ["Save the", "Export"].iter().any(|title| game.text().contains(title)) => {
                    game.send(TerminalInput::Key(Key::Esc))
                }
                0 => game.send(TerminalInput::Pointer(
                    [Gesture::Click, Gesture::Hover, Gesture::Drag][rng.below(3)],
                    at,
                )),
                1 => game.send(TerminalInput::Wheel(rng.below(2) as i32 * 2 - 1)),
                2 => game.send(TerminalInput::Paste("a\u{1b}[2J\nb".into())),
                3 => game.resize(78 + rng.below(60) as u16, 23 + rng.below(20) as u16),
                4..=6 => {
                    if game.app.pace().is_some() {
                        game.app.tick()
                    }
                }
                _ => game.send(TerminalInput::Key(rng.pick(&keys).unwrap())),
            }
            if game.app.is_done() {
                game = reach("", open, path);
            }
            check_cursor(&game);
            assert_eq!(
                game.app.run().map_or(Ok(()), |run| run.game().check_invariants()),
                Ok(()),
                "{name}"
            );
        }
    }
}

#[test]
fn the_top_line_keeps_floor_turn_and_health_whatever_else_it_must_hold() {
    let game = Headless::open(|saves, content| {
        let mut run = saves
            .start(Setup { start: Stage::down(99), ..setup("abyss", u64::MAX) }, content.clone())
            .unwrap();
        run.apply(&undermaze::protocol::Command::Wait).unwrap();
        FirstScreen::Play(run.into())
    });
    assert!(["Floor 99", "Turn ", "HP ", "Belly"].iter().all(|word| game.find(word).1 == 0));
    assert_eq!(game.find("$").1, 0);
}

#[test]
fn figures_that_statuses_crowd_off_the_top_line_move_below_the_map() {
    let room = "#####\n#<.>#\n#####\nkit: quickmint, mistfern, listening, sootcap";
    let course =
        Course::Practice { name: "room".into(), plans: vec![Plan::Fixed(drawn(room).into())] };
    let mut game = Headless::with("", content_0_2_0(), |saves, content| {
        let setup = Setup { peaceful: false, ..Setup::new(course, Seed(1)) };
        FirstScreen::Play(saves.start(setup, content.clone()).unwrap().into())
    });
    game.press("e a e b e c e d");
    assert_eq!(
        ["blind", "HP 15/15", "Str 8/8", "$0", "Lv 1"].map(|it| game.find(it).1),
        [0, 0, 20, 20, 20]
    );
}

#[test]
fn a_large_window_shows_the_odds_the_pack_and_all_of_the_floor() {
    let mut game = in_a_fight("");
    game.resize(120, 36);
    game.shows("It hits ").shows("Pack ").shows("The whole floor");
    game.resize(160, 48);
    game.press("i").shows("╭ You ").shows("It is a false parcel!").shows("read about");
    game.press("Esc");
    game.resize(200, 56);
    game.shows("It hits ").shows("Test a lonely item").shows("Pack ").shows("Attack ");
    assert!(!game.text().contains("The whole floor") && !game.text().contains(" more"));
}
