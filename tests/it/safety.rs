//! The interface does not kill, mislead or lose anything unasked.

use std::time::Duration;

use undermaze::content::Content;
use undermaze::floor::Stage;
use undermaze::protocol::{Command, Event, Setup, Subject};
use undermaze::support::rng::Dice;
use undermaze::ui::{FirstScreen, Key, TerminalInput};

use crate::saves::flaky;
use crate::support::{Headless, dice, setup};

const OGRE: &str = r#"{"ogre": (name: "ogre", glyph: 'O', hue: Red, hp: 900, attack: 4, defence: 0, exp: 1, danger: (200, 200), traits: [Hears(30)])}"#;

fn hunted(dungeon: &str) -> Headless {
    Headless::in_mod(
        dungeon,
        1,
        &[("monsters.ron", OGRE), ("tuning.ron", "(sleepers: 0, hits: (1, 1))")],
    )
}

#[test]
fn a_held_key_stops_at_the_alarm_at_any_rate_of_repeat_until_it_is_let_go() {
    for (key, every) in [('.', 30), ('.', 90), ('l', 30), ('l', 60)] {
        let mut game = hunted("");
        game.hold(key.into(), 60, Duration::from_millis(every));
        let (view, stopped_at) = (game.run().view(), game.turn());
        assert!(view.threat().is_some() && view.hero.hp == view.hero.max_hp, "{key} {every}");
        assert_eq!(game.press(&key.to_string()).turn(), stopped_at + 1);

        // Holding it again fights on, but not to the death.
        game.hold(key.into(), 60, Duration::from_millis(every));
        assert!(!game.run().is_over() && game.turn() > stopped_at + 2, "{key} {every}");
    }
}

#[test]
fn a_player_who_taps_is_never_blocked() {
    for gap in [130, 200, 500] {
        let mut game = hunted("");
        let mut taps = 0;
        while !game.run().is_over() {
            game.send_after(Duration::from_millis(gap), TerminalInput::Key('.'.into()));
            taps += 1;
        }
        // The last tap may come while the one before it is still in doubt.
        assert!(taps - game.turn() <= 1, "{taps} taps for {} turns", game.turn());
    }
}

#[test]
fn no_run_dies_of_the_easy_keys_whether_they_are_held_or_tapped() {
    let (mut turns, mut refused) = (0, 0);
    for seed in 0..30 {
        let rng = &mut dice(seed);
        let start = Setup { start: Stage::down(1 + 3 * (seed as u16 % 6)), ..setup("deep", seed) };
        let mut game = Headless::with("(animation: off)", Content::built_in(), |_, content| {
            FirstScreen::Play(
                undermaze::store::Run::unsaved(start, content.clone()).unwrap().into(),
            )
        });
        let (mut idle, mut was_refused) = (0, false);
        while idle < 16 && game.turn() < 1200 && !game.run().is_over() {
            let key = rng
                .pick(&['o'.into(), 'o'.into(), Key::Tab, Key::Tab, 'r'.into(), '>'.into()])
                .unwrap();
            let before = game.turn();
            game.hold(key, rng.pick(&[0, 0, 6]).unwrap(), Duration::from_millis(33));
            was_refused |= game.text().contains("Choose each move");
            idle = if game.turn() == before { idle + 1 } else { 0 };
        }
        let is_hidden_trap = |event: &Event| matches!(event, Event::Sprang(_, Some(Subject::Hero)));
        assert!(
            !game.run().is_over() || game.run().events().iter().any(is_hidden_trap),
            "seed {seed}"
        );
        refused += u32::from(was_refused);
        turns += game.turn();
    }
    assert!(turns > 3000 && refused >= 8, "{turns} turns, {refused} runs refused");
}

#[test]
fn a_burst_is_shown_whole_and_asks_before_it_catches_the_thrower() {
    let mut game = hunted(r#"known: ["emberpod"], kit: [("emberpod", 1)]"#);
    let gap = |game: &Headless| {
        game.run().view().threat().map(|it| it.pos.distance(game.run().view().hero.pos))
    };
    while gap(&game) != Some(2) {
        game.press(".");
    }
    game.press("t a").shows("@ •*O*∙*");
    let turn = game.press("Esc .").turn();
    game.press("t a Enter").shows("It could kill you").press("Enter");
    assert_eq!(game.turn(), turn);
    assert_eq!(game.press("t a Enter Down Enter").turn(), turn + 1);
}

#[test]
fn a_letter_in_the_pack_never_moves_the_cursor() {
    let mut game = Headless::in_mod(r#"kit: [("roll", 1), ("loaf", 1)]"#, 0, &[]);
    let before = game.press("l d").text();
    assert_eq!(game.press("j").text(), before);
    game.press("b").shows("You drop a loaf").press("g").shows("loaf [b]");
}

#[test]
fn messages_keep_their_order_when_they_repeat() {
    let mut game = Headless::in_mod(r#"kit: [("loaf", 1)]"#, 0, &[]);
    game.press("l a l a l d a a l");
    let log: Vec<String> = game.run().log().messages().skip(1).map(|(it, _)| it.folded()).collect();
    assert_eq!(log, ["You strike the air. (x2)", "You drop a loaf.", "You strike the air."]);
}

#[test]
fn no_message_of_a_busy_turn_is_cut_off_unseen() {
    let gnats = OGRE.replace("attack: 4", r#"attack: 0, group: (9, 9), speed: Fast, ability: (says: "sings a very long song about nothing", when: Within(1, 9), does: [(area: Room, effects: [Inflict(Blind, 1), Cure, Feed(1)])])"#);
    let mut game =
        Headless::in_mod("", 9, &[("monsters.ron", &gnats), ("tuning.ron", "(sleepers: 0)")]);
    let mut overflowed = false;
    for _ in 0..12 {
        let screen = game.press(".").text().split_whitespace().collect::<Vec<_>>().join(" ");
        let mut fresh = game.run().log().messages().filter(|(_, fresh)| *fresh);
        let has_more = screen.contains("(p for more)");
        assert!(has_more || fresh.all(|(it, _)| screen.contains(&it.folded())), "{screen}");
        overflowed |= has_more;
    }
    assert!(overflowed);
}

#[test]
fn keys_work_by_their_place_in_a_russian_layout() {
    let mut game = Headless::in_mod("", 0, &[]);
    assert_eq!(game.press("д д").turn(), 2);
    game.press("ш").shows("pack is empty").press("ñ").shows("Latin layout");
}

#[test]
fn every_way_out_of_an_ending_that_is_not_saved_warns_and_asks() {
    for key in ["P", "R", "T", "q", "Ctrl-C"] {
        let mut disk = None;
        let mut game = Headless::open(|saves, content| {
            let (saves, flaky) = flaky(saves);
            let mut run = saves.start(setup("cellar", 1), content.clone()).unwrap();
            run.save().unwrap();
            disk.insert(flaky).fail(0, usize::MAX);
            run.apply(&Command::Abandon).unwrap();
            FirstScreen::Play(run.into())
        });
        game.shows("cannot save").press(key).shows("not saved").press("Enter").shows("Abandoned");
        disk.unwrap().fail(0, 0);
        assert!(!game.press(key).text().contains("not saved"));
        assert_eq!(game.home.run("runs cellar-1 --format json").json()[0]["state"], "abandoned");
    }
}

#[test]
fn a_refusal_is_shown_but_is_no_part_of_the_history() {
    let mut game = Headless::in_mod("", 0, &[]);
    game.press("k").shows("A wall is in the way.").press("g").shows("There is nothing here.");
    assert!(!game.press("l p").text().contains("There is nothing here."));
}

#[test]
fn sealed_stairs_are_not_walked_to() {
    let mut game = Headless::in_mod("", 0, &[]);
    assert_eq!(game.press("l l l <").shows("The way up is sealed").turn(), 3);
}
