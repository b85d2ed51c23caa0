//! Recorded games on the content of 0.2.0, which is frozen. They notice any change to the rules.
//!
//! Each is a bot's run. Every move carries a checksum of the game after it, so a replay fails at
//! the first move whose outcome has changed.

use std::collections::BTreeSet;

use undermaze::bot::{Bot, BotStyle};
use undermaze::content::{Id, LivingKind};
use undermaze::floor::Stage;
use undermaze::game::Game;
use undermaze::protocol::{Change, Command, Ending, Event, Identity, Notice, Setup, Subject};
use undermaze::store::{Playback, Recorder, Replay};
use undermaze::support::rng::Dice;

use crate::support::{content_0_2_0, dice, in_project, setup};

const ASSETS: &str = "tests/fixtures/format-2/assets";

/// How one of the games is made, and what it is there to show.
struct Golden {
    name: &'static str,
    dungeon: &'static str,
    depth: u16,
    kit: &'static str,
    /// The percentage of moves on which the bot tries some command at random.
    whims: u8,
    most_moves: usize,
    /// The game has an event that passes each of these.
    shows: &'static [fn(&Event) -> bool],
}

const USUAL: Golden = Golden {
    name: "",
    dungeon: "deep",
    depth: 1,
    kit: "wanderer",
    whims: 0,
    most_moves: 600,
    shows: &[],
};

fn slays_a_boss(event: &Event) -> bool {
    let Event::Killed { whom: Subject::Monster { kind, .. }, .. } = *event else { return false };
    content_0_2_0().monsters[kind].is_boss()
}

const fn lair(name: &'static str, dungeon: &'static str, depth: u16) -> Golden {
    Golden { name, dungeon, depth, most_moves: 300, shows: &[slays_a_boss], ..USUAL }
}

const GAMES: [Golden; 16] = [
    Golden {
        name: "cellar",
        dungeon: "cellar",
        most_moves: 3000,
        shows: &[slays_a_boss, |it| *it == Event::Ended(Ending::Won)],
        ..USUAL
    },
    Golden {
        name: "trade",
        depth: 4,
        kit: "thrower",
        most_moves: 900,
        shows: &[|it| matches!(it, Event::Paid(_)), |it| matches!(it, Event::Sold(..))],
        ..USUAL
    },
    Golden { name: "theft", depth: 7, shows: &[|it| matches!(it, Event::Robbed(_))], ..USUAL },
    Golden {
        name: "melding",
        depth: 5,
        most_moves: 1200,
        shows: &[
            |it| matches!(it, Event::Changed(_, Change::Melded)),
            |it| matches!(it, Event::Smashed(_)),
        ],
        ..USUAL
    },
    Golden {
        name: "waking",
        depth: 14,
        shows: &[|it| matches!(it, Event::Freed(_)), |it| *it == Event::Notice(Notice::Stilled)],
        ..USUAL
    },
    Golden {
        name: "hunted",
        depth: 15,
        shows: &[|it| matches!(it, Event::HunterWoke(_))],
        ..USUAL
    },
    Golden {
        name: "queen",
        depth: 20,
        shows: &[
            slays_a_boss,
            |it| *it == Event::Notice(Notice::SectorFilled),
            |it| *it == Event::Stirred(LivingKind::Closing),
        ],
        ..USUAL
    },
    lair("troll", "deep", 10),
    lair("weir", "abyss", 20),
    lair("thicket", "abyss", 40),
    lair("crucible", "abyss", 60),
    lair("eyrie", "abyss", 80),
    Golden {
        name: "labyrinth",
        dungeon: "labyrinth",
        depth: 5,
        shows: &[|it| *it == Event::Notice(Notice::SectorFilled)],
        ..USUAL
    },
    Golden {
        name: "traps",
        dungeon: "barehand",
        kit: "trapper",
        whims: 15,
        shows: &[|it| matches!(it, Event::LiftedTrap(_)), |it| matches!(it, Event::Sprang(..))],
        ..USUAL
    },
    Golden {
        name: "pots",
        depth: 3,
        kit: "digger",
        whims: 20,
        shows: &[|it| matches!(it, Event::TookOut(_)), |it| *it == Event::Notice(Notice::Dug)],
        ..USUAL
    },
    Golden {
        name: "chasm",
        depth: 11,
        whims: 20,
        shows: &[
            |it| matches!(it, Event::Plunged(Subject::Hero, _)),
            |it| *it == Event::Ended(Ending::Abandoned),
        ],
        ..USUAL
    },
];

/// The name of a command's variant, such as `Throw`.
fn verb(command: &Command) -> String {
    format!("{command:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Any command that the game allows. Each verb is as likely as any other.
fn whim(game: &Game, rng: &mut impl Dice) -> Command {
    let view = game.view();
    let mut choices = view.choices(game.content());
    for (place, item) in view.items() {
        if let Identity::Unknown(_) = item.identity {
            choices.push(Command::Nickname(place, "odd".into()));
        }
    }
    choices.retain(|command| game.allows(command));
    let verbs = Vec::from_iter(BTreeSet::from_iter(choices.iter().map(verb)));
    let chosen = &verbs[rng.below(verbs.len())];
    choices.retain(|command| verb(command) == *chosen);
    choices.swap_remove(rng.below(choices.len()))
}

impl Golden {
    fn path(&self) -> std::path::PathBuf {
        in_project(&format!("tests/fixtures/golden/{}.ron", self.name))
    }

    fn is_shown_by(&self, events: &[Event]) -> bool {
        self.shows.iter().all(|is_wanted| events.iter().any(is_wanted))
    }

    /// The replay of a seed, if its game shows what is wanted.
    fn record(&self, seed: u64) -> Option<Vec<u8>> {
        let content = content_0_2_0();
        let setup = Setup { start: Stage::down(self.depth), ..setup(self.dungeon, seed) }
            .with_kit(Some(Id::named(self.kit)), &content);
        let mut recorder = Recorder::new(&setup, &content);
        let (mut game, mut events) = Game::new(setup, content.clone()).unwrap();
        let (mut bot, mut rng, mut all) = (Bot::new(BotStyle::Skilled), dice(seed), Vec::new());
        for moves in 1..=self.most_moves {
            if game.ending().is_some() {
                break;
            }
            let mut command = bot.choose(&game.view(), &events, &content);
            if moves == self.most_moves {
                command = Command::Abandon;
            } else if rng.percent(self.whims) || !game.allows(&command) {
                command = whim(&game, &mut rng);
            }
            events = game.apply(&command).unwrap();
            recorder.record(&command, &game);
            all.extend(events.iter().cloned());
        }
        if self.is_shown_by(&all) { Some(recorder.text().to_vec()) } else { None }
    }
}

#[test]
fn every_golden_game_plays_out_as_it_was_recorded() {
    let (mut verbs, mut changed) = (BTreeSet::new(), Vec::new());
    for golden in &GAMES {
        let replay = Replay::load(&golden.path(), Some(&in_project(ASSETS))).unwrap();
        if let Err(divergence) = replay.verify().unwrap() {
            changed.push((golden.name, divergence));
            continue;
        }
        let (mut playback, mut events) = (Playback::new(replay).unwrap(), Vec::new());
        for time in 1..=playback.length() {
            playback.seek(time);
            events.extend(playback.run().events().iter().cloned());
        }
        assert!(golden.is_shown_by(&events), "{}", golden.name);
        verbs.extend(playback.commands().iter().map(verb));
    }
    assert_eq!(changed, []);
    assert_eq!(
        Vec::from_iter(verbs).join(" "),
        "Abandon Drop Jump Nickname Pay PickUp Sell Stairs Step Strike Swap TakeOff TakeOut Throw Use Wait Wear"
    );
}

#[test]
#[ignore = "run it after changing a rule on purpose"]
fn record_the_golden_games_that_no_longer_hold() {
    for golden in &GAMES {
        let replay = Replay::load(&golden.path(), Some(&in_project(ASSETS)));
        if !replay.is_ok_and(|replay| matches!(replay.verify(), Ok(Ok(_)))) {
            let text = (0..2000).find_map(|seed| golden.record(seed)).expect(golden.name);
            std::fs::write(golden.path(), text).unwrap();
        }
    }
}
