//! The commands that are typed in `--text` and `--json`, and how a line is read as one.

use crate::grid::{Dir, Pos};
use crate::present::compass;
use crate::protocol::{ItemRef, Letter};
use crate::support::rng::TypedSeed;

/// What `help` says by itself.
pub(super) const FIRST_HELP: [&str; 3] = [
    "explore, fight, rest and stairs will get you far. n, ne, e and so on step or attack.",
    "look lists what is around you, pack your items, and use LETTER uses one. repeat says the last reply again.",
    "help all lists every command, and help with a command tells of that one.",
];

/// Other words that people try, and the commands that they stand for.
const SYNONYMS: [(&str, &str); 7] = [
    ("pack", "i inv inventory items"),
    ("look", "l x examine exits"),
    ("help", "? h commands"),
    ("status", "health hp where"),
    ("use", "eat drink read zap wear wield equip remove"),
    ("fight", "attack kill"),
    ("quit", "save exit"),
];

/// A line of help for each group of commands.
pub(super) const HELP: [&str; 11] = [
    "n, ne, e, se, s, sw, w, nw: step, or attack what is there. dash DIR runs on. strike DIR attacks without moving.",
    "explore, fight, rest, wait. stairs takes the stairs, or walks to them.",
    "look lists what is around you. Each thing keeps its number until you leave the floor. go NUMBER walks there, and so does go X Y.",
    "look NUMBER, look X Y and look LETTER tell more. look toward DIR says what lies that way.",
    "pack lists your items by letter. The letter z is whatever lies underfoot.",
    "get, drop LETTER, swap LETTER. In a shop: pay, sell LETTER.",
    "use LETTER eats, reads, wears or takes off. use LETTER DIR zaps. use LETTER on LETTER also fills a pot, and take LETTER NUMBER takes from one.",
    "throw LETTER DIR, or throw LETTER at NUMBER. With neither, it goes at the nearest monster in line. aim before use or throw only tells what would happen.",
    "status, map, discoveries, repeat, call LETTER NAME. yes and no answer a question.",
    "In a puzzle: undo, restart, hint. After a death: review.",
    "quit saves and leaves. abandon ends the run for good. With --unsaved, new SEED begins another.",
];

/// A tile, as a player names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NamedTile {
    At(Pos),
    /// By the number that it was given when it was mentioned.
    Numbered(usize),
    /// The nearest monster in a straight line from the hero.
    NearestFoe,
}

/// Where an item is thrown or pointed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AimTarget {
    Along(Dir),
    On(NamedTile),
}

/// An order that has an item do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemUse {
    Plain(ItemRef),
    Pointed(ItemRef, AimTarget),
    OnItem(ItemRef, ItemRef),
    Thrown(ItemRef, AimTarget),
}

/// An order that changes the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum GameAction {
    Step(Dir),
    Dash(Dir),
    Strike(Dir),
    Explore,
    Fight,
    Rest,
    Wait,
    Stairs,
    Go(NamedTile),
    Get,
    Drop(ItemRef),
    Swap(ItemRef),
    Pay,
    Sell(ItemRef),
    Use(ItemUse),
    /// From a pot, counting its contents from 1.
    Take(ItemRef, u8),
    Call(ItemRef, String),
    Abandon,
    Undo,
    Restart,
    Yes,
    No,
}

/// An order that only asks to be told something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum InfoQuery {
    Look,
    LookAt(NamedTile),
    LookAtItem(ItemRef),
    LookToward(Dir),
    Aim(ItemUse),
    Pack,
    Status,
    Map,
    Discoveries,
    Hint,
    Review,
    /// The first help, or every line of help that has a word in it.
    Help(Option<String>),
}

/// One line of input, understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Do(GameAction),
    Ask(InfoQuery),
    /// Says the last reply again.
    Repeat,
    /// Begins another unsaved run, with this seed.
    New(TypedSeed),
    Quit,
}

/// The forms of each command that takes words after it, for when it is given the wrong ones.
const FORMS: [(&str, &str); 13] = [
    ("new", "new SEED"),
    ("dash", "dash DIR"),
    ("strike", "strike DIR"),
    ("go", "go NUMBER, or go X Y"),
    ("drop", "drop LETTER"),
    ("swap", "swap LETTER"),
    ("sell", "sell LETTER"),
    ("use", "use LETTER, use LETTER DIR, or use LETTER on LETTER"),
    ("throw", "throw LETTER DIR, or throw LETTER at NUMBER"),
    ("take", "take LETTER NUMBER"),
    ("call", "call LETTER NAME"),
    ("look", "look, look NUMBER, look X Y, look LETTER, or look toward DIR"),
    ("aim", "aim use LETTER DIR, or aim throw LETTER DIR"),
];

/// The commands that are one word.
const WORDS: [(&str, Order); 24] = [
    ("explore", Order::Do(GameAction::Explore)),
    ("fight", Order::Do(GameAction::Fight)),
    ("rest", Order::Do(GameAction::Rest)),
    ("wait", Order::Do(GameAction::Wait)),
    ("stairs", Order::Do(GameAction::Stairs)),
    ("get", Order::Do(GameAction::Get)),
    ("pay", Order::Do(GameAction::Pay)),
    ("abandon", Order::Do(GameAction::Abandon)),
    ("undo", Order::Do(GameAction::Undo)),
    ("restart", Order::Do(GameAction::Restart)),
    ("yes", Order::Do(GameAction::Yes)),
    ("no", Order::Do(GameAction::No)),
    ("look", Order::Ask(InfoQuery::Look)),
    ("pack", Order::Ask(InfoQuery::Pack)),
    ("status", Order::Ask(InfoQuery::Status)),
    ("map", Order::Ask(InfoQuery::Map)),
    ("discoveries", Order::Ask(InfoQuery::Discoveries)),
    ("hint", Order::Ask(InfoQuery::Hint)),
    ("review", Order::Ask(InfoQuery::Review)),
    ("help", Order::Ask(InfoQuery::Help(None))),
    ("repeat", Order::Repeat),
    ("again", Order::Repeat),
    ("buy", Order::Do(GameAction::Pay)),
    ("quit", Order::Quit),
];

impl Order {
    /// Reads a line in any letter case, or says what is wrong with it.
    pub(super) fn parse(line: &str) -> Result<Self, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((verb, rest)) = words.split_first() else {
            return Err("Type a command, or help.".into());
        };
        let verb = usual_word(verb.to_ascii_lowercase());
        if let Some(order) = understand(&verb, rest) {
            return Ok(order);
        }
        if let Some((_, forms)) = FORMS.iter().find(|it| it.0 == verb) {
            let letters = if forms.contains("LETTER") { " pack gives the letters." } else { "" };
            return Err(format!("Type {forms}.{letters}"));
        }
        if understand(&verb, &[]).is_some() {
            return Err(format!("Type {verb} by itself."));
        }
        let mut verbs = FORMS.iter().map(|it| it.0).chain(WORDS.iter().map(|it| it.0));
        match verbs.find(|known| strsim::damerau_levenshtein(known, &verb) == 1) {
            Some(near) => Err(format!("That is not a command. Did you mean {near}?")),
            None => Err("That is not a command. Type help to list them.".into()),
        }
    }
}

fn usual_word(word: String) -> String {
    let entry = SYNONYMS.iter().find(|(_, others)| others.split(' ').any(|it| it == word));
    entry.map_or(word, |(usual, _)| (*usual).into())
}

fn understand(verb: &str, rest: &[&str]) -> Option<Order> {
    let deed = match (verb, rest) {
        ("new", [seed]) => return seed.parse().ok().map(Order::New),
        ("take" | "pick" | "pickup", []) | ("pick", [_]) => GameAction::Get,
        (_, []) => match direction(verb) {
            Some(dir) => GameAction::Step(dir),
            None => return WORDS.iter().find(|it| it.0 == verb).map(|it| it.1.clone()),
        },
        ("look", _) => return Some(Order::Ask(what_to_look_at(rest)?)),
        ("aim", [verb, rest @ ..]) => {
            return Some(Order::Ask(InfoQuery::Aim(item_use(
                &usual_word(verb.to_ascii_lowercase()),
                rest,
            )?)));
        }
        ("help", [topic]) => {
            return Some(Order::Ask(InfoQuery::Help(Some(usual_word(topic.to_ascii_lowercase())))));
        }
        ("go", [word]) if word.eq_ignore_ascii_case("stairs") => GameAction::Stairs,
        ("go", [word]) if direction(word).is_some() => GameAction::Step(direction(word)?),
        ("dash", [dir]) => GameAction::Dash(direction(dir)?),
        ("strike", [dir]) => GameAction::Strike(direction(dir)?),
        ("go", _) => GameAction::Go(place(rest)?),
        ("drop", [letter]) => GameAction::Drop(item(letter)?),
        ("swap", [letter]) => GameAction::Swap(item(letter)?),
        ("sell", [letter]) => GameAction::Sell(item(letter)?),
        ("take", [letter, number]) => GameAction::Take(item(letter)?, number.parse().ok()?),
        ("call", [letter, name @ ..]) => GameAction::Call(item(letter)?, name.join(" ")),
        _ => GameAction::Use(item_use(verb, rest)?),
    };
    Some(Order::Do(deed))
}

fn what_to_look_at(words: &[&str]) -> Option<InfoQuery> {
    match words {
        [toward, dir] if toward.eq_ignore_ascii_case("toward") => {
            direction(dir).map(InfoQuery::LookToward)
        }
        // A single letter is an item's, even one that is also a direction.
        [word] if word.parse::<usize>().is_err() => {
            item(word).map(InfoQuery::LookAtItem).or(direction(word).map(InfoQuery::LookToward))
        }
        _ => place(words).map(InfoQuery::LookAt),
    }
}

fn item_use(verb: &str, words: &[&str]) -> Option<ItemUse> {
    let (letter, rest) = words.split_first()?;
    let used = item(letter)?;
    match (verb, rest) {
        ("use", []) => Some(ItemUse::Plain(used)),
        ("use", [on, other]) if on.eq_ignore_ascii_case("on") => {
            Some(ItemUse::OnItem(used, item(other)?))
        }
        ("use", _) => Some(ItemUse::Pointed(used, target(rest)?)),
        ("throw", _) => Some(ItemUse::Thrown(used, target(rest)?)),
        _ => None,
    }
}

fn target(words: &[&str]) -> Option<AimTarget> {
    match words {
        [] => Some(AimTarget::On(NamedTile::NearestFoe)),
        [dir] => direction(dir).map(AimTarget::Along),
        [at, rest @ ..] if at.eq_ignore_ascii_case("at") => place(rest).map(AimTarget::On),
        _ => None,
    }
}

fn place(words: &[&str]) -> Option<NamedTile> {
    match words {
        [number] => number.parse().ok().map(NamedTile::Numbered),
        [x, y] => Some(NamedTile::At(Pos::new(
            x.parse::<i16>().ok()?.into(),
            y.parse::<i16>().ok()?.into(),
        ))),
        _ => None,
    }
}

/// `ne`, `north-east` or `northeast`.
fn direction(word: &str) -> Option<Dir> {
    const SHORT: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
    let letters = |word: &'static str| word.bytes().filter(|&it| it != b'-');
    Dir::ALL.into_iter().find(|&dir| {
        let typed = word.bytes().filter(|&it| it != b'-').map(|it| it.to_ascii_lowercase());
        SHORT[dir as usize].eq_ignore_ascii_case(word) || typed.eq(letters(compass(dir)))
    })
}

fn item(word: &str) -> Option<ItemRef> {
    let letter = word.parse().ok().filter(char::is_ascii_alphabetic)?;
    Some(if letter == ItemRef::Underfoot.key() {
        ItemRef::Underfoot
    } else {
        ItemRef::Pack(Letter(letter))
    })
}
