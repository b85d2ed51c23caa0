//! A save that has been tampered with is refused, or else plays without harm.

use super::monkey::Monkey;
use super::random_play::resumed;
use super::seeds;
use crate::content::Content;
use crate::game::Game;
use crate::support::notation;
use crate::support::rng::{Dice, Rng};

const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "2",
    "9",
    "30",
    "127",
    "-1",
    "-128",
    "255",
    "9999",
    "32767",
    "-32768",
    "65535",
    "4294967295",
];
const WORDS: [(&str, &str); 8] = [
    ("true", "false"),
    ("false", "true"),
    ("Down", "Up"),
    ("Wandering", "Escaping"),
    ("Wandering", "Dozing"),
    ("statuses:[]", "statuses:[(Asleep,255),(Frozen,0),(Asleep,3)]"),
    ("windup:None", "windup:(left:0,at:(0,0),dir:N,shown:true)"),
    ("raised:[]", "raised:[(pos:(0,0),over:'6',left:0)]"),
];

fn tamper(text: &mut String, rng: &mut Rng) {
    let (word, other) = rng.pick(&WORDS).unwrap();
    let words: Vec<usize> = text.match_indices(word).map(|(at, _)| at).collect();
    if let Some(at) = rng.pick(&words)
        && rng.percent(25)
    {
        return text.replace_range(at..at + word.len(), other);
    }
    let bytes = text.as_bytes();
    let starts_number =
        |&at: &usize| bytes[at].is_ascii_digit() && b":(,[".contains(&bytes[at - 1]);
    let at = rng.pick(&(1..bytes.len()).filter(starts_number).collect::<Vec<_>>()).unwrap();
    let length = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    text.replace_range(at..at + length, rng.pick(&NUMBERS).unwrap());
}

fn played(seed: u64) -> (Game, Monkey) {
    let mut monkey = Monkey::new(seed);
    let mut game = monkey.start(&Content::built_in());
    (0..60).for_each(|_| _ = game.apply(&monkey.command(&game)));
    (game, monkey)
}

#[test]
fn a_tampered_state_is_refused_or_plays_on() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in seeds(20) {
        let (game, mut monkey) = played(seed);
        let sound = notation::to_ron(game.state());
        for _ in 0..100 {
            let mut text = sound.clone();
            (0..2).for_each(|_| tamper(&mut text, &mut monkey.rng));
            match notation::from_ron(&text).and_then(|it| Game::reconcile(it, game.content.clone()))
            {
                Err(_) => refused += 1,
                Ok(mut game) => {
                    (0..40).for_each(|_| _ = game.apply(&monkey.command(&game)));
                    // What it has become can be saved and taken up again.
                    assert_eq!(resumed(&game).view(), game.view());
                    accepted += 1;
                }
            }
        }
    }
    assert!(refused > 100 && accepted > 100, "{refused} refused, {accepted} accepted");
}

#[test]
fn a_state_that_names_missing_content_is_refused() {
    let (game, _) = played(1);
    let text = notation::to_ron(game.state()).replacen("kind:\"", "kind:\"no_such_", 1);
    let problem = Game::reconcile(notation::from_ron(&text).unwrap(), game.content).unwrap_err();
    assert!(problem.message.contains("no_such_"), "{problem}");
}
