//! The names of monsters, items, statuses and endings, as the player reads them.

use super::grammar::{capitalised, counted, with_article};
use crate::content::{Class, Content, MonsterId, Status};
use crate::floor::FlawKind;
use crate::protocol::{
    Cause, Demeanour, Ending, Hunger, Identity, ItemView, Look, MonsterView, Subject, View,
};

/// Turns monsters, items and events into text, using the content's names and the player's
/// nicknames.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub content: &'a Content,
    pub nicknames: &'a [(Look, String)],
    pub prize: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(content: &'a Content, view: &View<'a>, prize: &'a str) -> Self {
        Self { content, nicknames: view.nicknames, prize }
    }

    /// Words for use outside any run, with no nicknames.
    pub fn of(content: &'a Content) -> Self {
        Self { content, nicknames: &[], prize: "prize" }
    }

    /// A monster's name without an article. A rank beyond the last named one gets a title, as in
    /// "fierce quillhog".
    pub fn monster(&self, kind: MonsterId, rank: u8) -> String {
        let kind = &self.content.monsters[kind];
        let unnamed = usize::from(rank).saturating_sub(kind.forms().count() - 1);
        format!(
            "{}{}",
            ["", "fierce ", "dread ", "elder "][unnamed.min(3)],
            kind.at_rank(rank).name
        )
    }

    pub fn the(&self, subject: Subject) -> String {
        match subject {
            Subject::Hero => "you".into(),
            Subject::Monster { kind, rank, .. } => format!("the {}", self.monster(kind, rank)),
            Subject::Unseen => "something".into(),
        }
    }

    /// A monster's name with its article: "a rat" or, for a boss, "the Cask Hog".
    pub fn a_monster(&self, kind: MonsterId, rank: u8) -> String {
        let name = self.monster(kind, rank);
        if self.content.monsters[kind].is_boss() {
            format!("the {name}")
        } else {
            with_article(&name)
        }
    }

    pub fn a(&self, subject: Subject) -> String {
        match subject {
            Subject::Monster { kind, rank, .. } => self.a_monster(kind, rank),
            _ => self.the(subject),
        }
    }

    /// The start of a sentence, such as "You hit" or "The rat hits". `you` and `it` are the two
    /// forms of the verb.
    pub fn does(&self, subject: Subject, you: &str, it: &str) -> String {
        capitalised(&format!(
            "{} {}",
            self.the(subject),
            if subject == Subject::Hero { you } else { it }
        ))
    }

    /// An item's name without count or enchantment, such as "speckled herb" or "pike".
    pub fn kind(&self, item: &ItemView) -> String {
        match item.identity {
            Identity::Known(id) => self.content.items[id].name.clone(),
            Identity::Unknown(look) => self.look(look),
        }
    }

    pub fn look(&self, look: Look) -> String {
        let name = format!("{} {}", self.content.tuning.look(look.0, look.1), class_name(look.0));
        match self.nicknames.iter().find(|&&(named, _)| named == look) {
            Some((_, nickname)) => format!("{name} \"{nickname}\""),
            None => name,
        }
    }

    /// An item's name with all that the hero knows of it, such as "5 darts", "cursed pike -1" or
    /// "spark wand (3)".
    pub fn item(&self, item: &ItemView) -> String {
        let mut name = match (item.class, item.count) {
            (Class::Gold, amount) => format!("{amount} {}", self.kind(item)),
            (_, 1) => self.kind(item),
            (Class::Missile, count) => counted(count.into(), &self.kind(item)),
            (_, count) => format!("{} x{count}", self.kind(item)),
        };
        if item.cursed == Some(true) {
            name.insert_str(0, "cursed ");
        }
        if let Some(plus) = item.plus.filter(|&plus| plus != 0) {
            name += &format!(" {plus:+}");
        }
        if let Some(charges) = item.charges {
            name += &format!(" ({charges})");
        }
        if let Some((held, most)) = item.fill {
            name += &format!(" ({held}/{most})");
        }
        if let runes @ 1.. = item.runes.iter().flatten().count() {
            name += &format!(" ({})", counted(runes as u64, "rune"));
        }
        if let Some(trap) = item.holds {
            name += &format!(" with {}", with_article(&self.content.traps[trap].name));
        }
        name
    }

    pub fn an_item(&self, item: &ItemView) -> String {
        if item.count == 1 && item.class != Class::Gold {
            with_article(&self.item(item))
        } else {
            self.item(item)
        }
    }

    /// The suffix that follows an item's name in a list: its price if it is unpaid, or that it is
    /// worn.
    pub fn note(&self, item: &ItemView) -> String {
        match item.unpaid {
            Some(price) => format!(", ${price}"),
            None if item.worn => ", worn".into(),
            None => String::new(),
        }
    }

    /// What a monster is doing, if that is worth a word.
    pub fn doing(&self, monster: &MonsterView) -> Option<&'static str> {
        let status = monster.statuses.iter().max_by_key(|(status, _)| status.disables());
        match monster.demeanour {
            _ if !monster.in_sight => Some(if monster.guards { "sensed" } else { "heard" }),
            Demeanour::WindingUp if monster.lands_in > 1 => Some("winding up"),
            Demeanour::WindingUp => Some("about to strike"),
            Demeanour::Asleep => Some("asleep"),
            _ if status.is_some() => status.map(|&(status, _)| status_name(status)),
            _ if !monster.is_hostile() => Some("peaceful"),
            Demeanour::Fleeing => Some("fleeing"),
            Demeanour::Wandering => Some("wandering"),
            Demeanour::Hunting | Demeanour::Disabled => None,
        }
    }

    pub fn ending(&self, ending: Ending) -> String {
        let killer = match ending {
            Ending::Won => return format!("escaped with the {}", self.prize),
            Ending::Abandoned => return "gave up".into(),
            Ending::Died(Cause::Starvation) => return "starved".into(),
            Ending::Died(Cause::Fire) => return "burnt in a fire".into(),
            Ending::Died(Cause::Lava) => return "burnt in lava".into(),
            Ending::Died(Cause::Mishap) => return "killed by a blow that came back".into(),
            Ending::Died(Cause::Rock) => return "crushed by the rock".into(),
            Ending::Died(Cause::Monster(id, rank)) => {
                return format!("killed by {}", self.a_monster(id, rank));
            }
            Ending::Died(Cause::Trap(id)) => &self.content.traps[id].name,
            Ending::Died(Cause::Item(id)) => &self.content.items[id].name,
        };
        format!("killed by {}", with_article(killer))
    }
}

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Weapon => "weapon",
        Class::Shield => "shield",
        Class::Ring => "ring",
        Class::Missile => "missile",
        Class::Wand => "wand",
        Class::Tool => "tool",
        Class::Pot => "pot",
        Class::Scroll => "scroll",
        Class::Herb => "herb",
        Class::Food => "food",
        Class::Key => "key",
        Class::Gold => "gold",
    }
}

pub fn use_verb(class: Class) -> &'static str {
    match class {
        Class::Herb | Class::Food => "eat",
        Class::Scroll => "read",
        Class::Wand => "zap",
        Class::Weapon => "wield",
        Class::Shield | Class::Ring => "wear",
        Class::Missile | Class::Key | Class::Gold => "throw",
        Class::Tool => "use",
        Class::Pot => "fill",
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Asleep => "asleep",
        Status::Frozen => "frozen",
        Status::Feasting => "eating",
        Status::Reeling => "reeling",
        Status::Confused => "confused",
        Status::Blind => "blind",
        Status::Rooted => "rooted",
        Status::Slowed => "slowed",
        Status::Hasted => "hasted",
        Status::Veiled => "veiled",
        Status::Sealed => "sealed",
        Status::Lure => "a lure",
        Status::Listening => "listening",
    }
}

pub fn hunger_name(hunger: Hunger) -> Option<&'static str> {
    match hunger {
        Hunger::Fed => None,
        Hunger::Hungry => Some("hungry"),
        Hunger::Famished => Some("famished"),
        Hunger::Starving => Some("starving"),
    }
}

pub fn flaw_name(kind: FlawKind) -> &'static str {
    match kind {
        FlawKind::Unreachable => "unreachable region",
        FlawKind::CutOff => "out of reach on foot",
        FlawKind::DoorWithoutKey => "door without a key",
        FlawKind::NoUpStairs => "no up stairs",
        FlawKind::NoDownStairs => "no down stairs",
        FlawKind::ExtraStairs => "extra stairs",
        FlawKind::Unwalled => "tile without walls",
        FlawKind::RoomNotRectangle => "misshapen room",
        FlawKind::RoomTooThin => "room too thin",
        FlawKind::RoomsTouch => "rooms touch",
        FlawKind::RoomWithoutDoor => "way in with no door",
        FlawKind::DoorToNowhere => "door to nowhere",
        FlawKind::DoorsSideBySide => "doors side by side",
        FlawKind::StairsInOneRoom => "stairs in one room",
        FlawKind::WideCorridor => "wide corridor",
        FlawKind::DeadEnd => "dead-end corridor",
        FlawKind::UndugCell => "undug cell",
        FlawKind::Loop => "loop",
        FlawKind::StairsTooClose => "stairs too close",
    }
}
