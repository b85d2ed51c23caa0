//! What keys and the mouse do, and that none of it can kill the hero.

use undermaze::content::Content;
use undermaze::floor::{Stage, Terrain};
use undermaze::grid::Dir;
use undermaze::lab::Origin;
use undermaze::protocol::{Command, Identity, Setup};
use undermaze::store::Fate;
use undermaze::support::rng::Seed;
use undermaze::ui::{FirstScreen, Gesture, Key, TerminalInput};

use crate::saves::flaky;
use crate::screens::{dead, in_a_fight};
use crate::support::{Headless, frozen, play_on, setup};

fn peaceful() -> Headless {
    Headless::playing(Setup { peaceful: true, ..setup("cellar", 1) })
}

#[test]
fn one_key_starts_a_run_and_one_continues_it() {
    let mut game = Headless::with("", Content::built_in(), |_, _| FirstScreen::Title);
    game.press("s").answer("mole").press("Enter").shows("Floor 1");
    assert_eq!(game.run().setup().seed, Seed::named("mole"));
    game.press(". Esc Up Up Enter")
        .shows("Continue cellar: floor 1, turn 1")
        .press("Enter")
        .shows("Turn 1 ");
}

#[test]
fn explore_and_travel_say_why_they_stopped() {
    let mut game = peaceful();
    game.press("<").shows("sealed").press(">").shows("not found the stairs");
    game.press("o").shows("You see the stairs down.").press("o").shows("nothing left to explore");
    game.press(">").shows("You are on the stairs down.").press(">").shows("Floor 2");
}

#[test]
fn a_key_finishes_a_walk_and_then_takes_effect_but_esc_stops_it() {
    let (mut patient, mut hasty, mut stopping) = (peaceful(), peaceful(), peaceful());
    patient.press("o .");
    "o.".chars().for_each(|key| hasty.send(TerminalInput::Key(key.into())));
    assert_eq!(hasty.run().game().state(), patient.run().game().state());
    [Key::Char('o'), Key::Esc].into_iter().for_each(|key| stopping.send(TerminalInput::Key(key)));
    stopping.settle();
    assert_eq!(stopping.shows("You stop.").turn(), 1);
}

#[test]
fn keys_typed_ahead_are_dropped_when_a_threat_appears() {
    let mut game = Headless::playing(setup("deep", 1));
    // No frame is drawn between these, so the player has seen none of it.
    (0..600).for_each(|_| game.type_ahead('.'));
    let view = game.run().view();
    assert!(view.turn < 600 && view.threat().is_some() && view.hero.hp == view.hero.max_hp);
    let stopped_at = view.turn;
    game.paint();
    assert_eq!(game.press(".").turn(), stopped_at + 1);
}

#[test]
fn the_interface_will_not_fight_or_explore_for_a_hero_in_peril() {
    let mut game = in_a_fight("");
    while !game.run().view().hero.is_in_peril() {
        game.press(".");
    }
    let before = game.turn();
    game.press("Tab").shows("too badly hurt").press("o").shows("in sight").press("r");
    assert_eq!(game.turn(), before);
}

#[test]
fn no_stray_key_dismisses_the_death_screen_and_one_key_starts_again() {
    let mut game = dead();
    let seed = game.run().setup().seed;
    game.press("Tab Enter Space Esc o r . h j k l y u b n H J K L Y U B N Up Down 5 > f i")
        .shows("You died");
    assert_eq!((game.press("R").run().setup().seed, game.turn()), (seed, 0));
    assert_ne!(dead().press("P").run().setup().seed, seed);
}

#[test]
fn no_movement_key_confirms_a_question() {
    let mut game = peaceful();
    game.press("Esc Up Up Up Enter")
        .shows("Abandon this run?")
        .press("y Y n u l Right 6 j j")
        .shows("Abandon this run?");
    assert!(!game.press("Enter").run().is_over());
    game.press("Esc Up Up Up Enter Down Enter").shows("Abandoned");
    assert_eq!(game.home.runs()[0]["state"], "abandoned");
}

#[test]
fn a_saved_run_can_be_abandoned_from_the_title() {
    let mut game = Headless::with("", Content::built_in(), |saves, content| {
        play_on(&mut saves.start(setup("deep", 1), content.clone()).unwrap(), 5);
        FirstScreen::Title
    });
    game.press("r x Down Enter")
        .shows("No run is waiting")
        .press("Tab")
        .shows("gave up")
        .press("Esc");
    assert!(!game.text().contains("Continue"));
    assert_eq!(
        undermaze::store::Saves::new(game.home.path("saves")).list()[0].summary.fate,
        Fate::Abandoned
    );
}

#[test]
fn failing_saves_show_a_lasting_warning_and_quitting_asks_first() {
    let mut disk = None;
    let mut game = Headless::open(|saves, content| {
        let (saves, flaky) = flaky(saves);
        disk = Some(flaky);
        FirstScreen::Play(
            saves
                .start(Setup { peaceful: true, ..setup("cellar", 1) }, content.clone())
                .unwrap()
                .into(),
        )
    });
    let disk = disk.unwrap();
    disk.fail(0, usize::MAX);
    game.press(". . .")
        .shows("cannot save")
        .press("q")
        .shows("not saved")
        .press("Ctrl-C Ctrl-C Enter")
        .shows("cannot save");
    disk.fail(0, 0);
    assert!(game.press("q").app.is_done());
}

#[test]
fn the_mouse_walks_looks_chooses_and_scrolls() {
    let mut game = peaceful();
    let (x, y) = game.press("o").find("> ");
    game.point(Gesture::Click, (x, y));
    assert_eq!(game.run().view().chart[game.run().view().hero.pos], Terrain::Down);
    game.point(Gesture::Click, game.find("> descend"));
    game.shows("Floor 2").send(TerminalInput::Wheel(-1));
    game.shows("Past messages").press("Esc Esc");
    game.point(Gesture::Click, game.find("Settings"));
    game.shows("Theme");

    let mut game = in_a_fight("");
    let (view, (x, y)) = (game.run().view(), game.find("@"));
    let (dx, dy) =
        (view.monsters[0].pos.x - view.hero.pos.x, view.monsters[0].pos.y - view.hero.pos.y);
    game.point(Gesture::Hover, ((i32::from(x) + 2 * dx) as u16, (i32::from(y) + dy) as u16));
    game.shows("kills you in");
}

#[test]
fn the_camera_holds_still_until_the_hero_nears_an_edge() {
    let corridor = format!("{0}\n#<{1}>#\n{0}\n", "#".repeat(104), ".".repeat(100));
    let course =
        Origin::parse(corridor.as_bytes(), "hall.txt".as_ref(), None).unwrap().course(&frozen());
    let mut game = Headless::playing(Setup::new(course, Seed(1)));
    let columns: Vec<u16> = (0..100).map(|_| game.press("l").find("@").0).collect();
    let jumps = columns.windows(2).filter(|pair| pair[1] != pair[0] + 2).count();
    assert!(
        (2..=5).contains(&jumps) && columns[..90].iter().all(|&column| column <= 70),
        "{columns:?}"
    );
}

#[test]
fn nothing_is_played_in_a_window_too_small_to_show_it() {
    let mut game = peaceful();
    game.resize(60, 20);
    game.press(". o").shows("80x24").resize(80, 24);
    game.shows("Turn 0 ");
}

#[test]
fn a_nickname_stays_text_and_shows_wherever_the_kind_does() {
    let mut game = in_a_fight("");
    let unknown = game
        .run()
        .view()
        .pack
        .into_iter()
        .find(|item| matches!(item.identity, Identity::Unknown(_)));
    game.press(&format!("i {} c", unknown.unwrap().letter.unwrap().0))
        .send(TerminalInput::Paste("zap\u{1b}[2J".into()));
    game.press("Enter i").shows("\"zap[2J\"").press("Esc \\");
    assert_eq!(game.run().view().nicknames[0].1, "zap[2J");
}

#[test]
fn aiming_picks_the_nearest_target_and_a_throw_is_animated() {
    let mut game = in_a_fight("");
    let view = game.run().view();
    let name = game.run().words(&view).the(view.monsters[0].subject());
    let before = game.turn();
    game.press("f").shows(&format!("at {name}?")).press("k j").shows("Throw");
    assert_eq!(game.turn(), before);
    game.press("Tab").send(TerminalInput::Key('f'.into()));
    assert!(game.turn() > before && game.app.pace().is_some());
}

#[test]
fn repeated_messages_fold() {
    let mut game = Headless::open(|saves, content| {
        let mut run = saves
            .start(
                Setup { start: Stage::down(2), peaceful: true, ..setup("deep", 1) },
                content.clone(),
            )
            .unwrap();
        (0..3).for_each(|_| run.apply(&Command::Strike(Dir::N)).unwrap());
        FirstScreen::Play(run.into())
    });
    game.shows("You strike the air. (x3)");
}
