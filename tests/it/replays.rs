//! Replays: golden ones on frozen content, verifying, and seeking.

use undermaze::bot::BotStyle;
use undermaze::content::Content;
use undermaze::game::Game;
use undermaze::protocol::{Cause, Command, Ending, Setup};
use undermaze::sim;
use undermaze::store::{Playback, Recorder, Replay};

use crate::support::{Home, frozen, in_project, setup};

fn golden(name: &str) -> Replay {
    Replay::load(
        &in_project(&format!("tests/fixtures/replays/{name}.ron")),
        Some(&in_project("tests/fixtures/frozen")),
    )
    .unwrap()
}

fn ending(name: &str) -> Option<Ending> {
    golden(name).verify().unwrap().unwrap().ending()
}

#[test]
fn the_golden_replays_still_end_as_they_did() {
    assert_eq!(ending("win"), Some(Ending::Won));
    assert!(matches!(ending("combat"), Some(Ending::Died(Cause::Monster(_, _)))));
    assert_eq!(ending("starvation"), Some(Ending::Died(Cause::Starvation)));
}

fn recorded(
    setup: Setup,
    content: std::sync::Arc<Content>,
    play: impl FnOnce(&mut Game, &mut Recorder),
) -> (String, Game) {
    let mut recorder = Recorder::new(&setup, &content);
    let mut game = Game::new(setup, content).unwrap().0;
    play(&mut game, &mut recorder);
    (String::from_utf8(recorder.text().to_vec()).unwrap(), game)
}

fn by_bot(style: BotStyle) -> impl FnOnce(&mut Game, &mut Recorder) {
    move |game, recorder| {
        let mut session = undermaze::session::Session::silent(game.clone());
        sim::play(&mut session, style, |game, command, _| recorder.record(command, game));
        *game = session.game().clone();
    }
}

#[test]
#[ignore = "run it after raising RULES_VERSION"]
fn record_the_golden_replays() {
    let fast = |game: &mut Game, recorder: &mut Recorder| {
        let mut bot = undermaze::bot::Bot::new(BotStyle::Reckless);
        while game.ending().is_none() {
            let command = match bot.choose(&game.view(), &[], game.content()) {
                Command::Use { .. } => Command::Wait,
                command => command,
            };
            let command = [command, Command::Wait]
                .into_iter()
                .find(|command| game.apply(command).is_ok())
                .unwrap();
            recorder.record(&command, game);
        }
    };
    let find = |name: &str, wanted: fn(Ending) -> bool, record: &dyn Fn(u64) -> (String, Game)| {
        let (text, _) =
            (0..).map(record).find(|(_, game)| game.ending().is_some_and(wanted)).unwrap();
        std::fs::write(in_project(&format!("tests/fixtures/replays/{name}.ron")), text).unwrap();
    };
    find("win", |it| it == Ending::Won, &|seed| {
        recorded(setup("cellar", seed), frozen(), by_bot(BotStyle::Skilled))
    });
    let is_combat = |it| matches!(it, Ending::Died(Cause::Monster(_, _)));
    find("combat", is_combat, &|seed| {
        recorded(setup("deep", seed), frozen(), by_bot(BotStyle::Reckless))
    });
    find("starvation", |it| it == Ending::Died(Cause::Starvation), &|seed| {
        recorded(setup("cellar", seed), frozen(), fast)
    });
}

#[test]
fn verify_names_the_first_turn_that_differs() {
    let peaceful = Setup { peaceful: true, ..setup("cellar", 1) };
    let (text, _) = recorded(peaceful, Content::built_in(), |game, recorder| {
        for turn in 1..=9 {
            game.apply(&Command::Wait).unwrap();
            // The sixth move is written down as something that it was not.
            recorder.record(if turn == 6 { &Command::Abandon } else { &Command::Wait }, game);
        }
    });
    let home = Home::new();
    let first_five: String = text.split_inclusive('\n').take(6).collect();
    let cases = [
        (text.replace('\n', "\n\n"), 1, "at turn 6 (line 13)"),
        (text, 1, "at turn 6 (line 7)"),
        (first_five.replace('\n', "\r\n"), 0, "5 turns"),
        (first_five + "(Wait,1)//0", 1, "damaged"),
    ];
    for (text, code, words) in cases {
        home.write("it.ron", text);
        let outcome = home.run("replay it.ron --verify");
        assert!(
            outcome.code == code && outcome.out.contains(words),
            "{}{}",
            outcome.out,
            outcome.err
        );
    }
}

#[test]
fn a_replay_made_with_other_content_says_so() {
    let home = Home::new();
    home.write(
        "mod/my.palettes.ron",
        r#"{"ink": (wall: (9, 9, 200), floor: (9, 9, 200), glow: (0, 0, 0))}"#,
    );
    assert_eq!(home.run("sim cellar --runs 1 --replays out").code, 0);
    assert!(!home.run("replay out/cellar-skilled-0.ron --verify").out.contains("other content"));
    assert!(
        home.run("replay out/cellar-skilled-0.ron --verify --assets mod")
            .out
            .contains("other content")
    );
}

#[test]
fn seeking_anywhere_equals_playing_to_there() {
    let (mut straight, mut jumping) =
        (Playback::new(golden("win")).unwrap(), Playback::new(golden("win")).unwrap());
    for time in (0..straight.length()).step_by(37) {
        straight.seek(time);
        jumping.seek(usize::MAX);
        jumping.seek(time);
        assert_eq!(
            (jumping.run().game().state(), jumping.run().log()),
            (straight.run().game().state(), straight.run().log())
        );
    }
    jumping.seek(0);
    jumping.next_floor();
    jumping.next_floor();
    jumping.previous_floor();
    assert_eq!((jumping.run().view().stage.depth, jumping.run().view().turns_on_floor), (2, 0));
}
