//! The message that the log shows for each [`Event`].

use super::grammar::with_article;
use super::names::{status_name, use_verb};
use super::refusals::STOPPERED;
use super::{Tone, Words, capitalised};
use crate::content::{Ability, Area, Class, Clause, LivingKind};
use crate::floor::{Heading, Terrain};
use crate::protocol::{
    Arrival, Change, Ending, Event, Goal, HarmSource, Hunger, ItemView, Loss, Motion, Notice,
    Subject,
};

use Subject::Hero;
use Tone::{Bad, Good, Plain, Story, Warning};

/// The tone of a message about something helpful: good if it happened to the hero, and otherwise
/// plain.
fn boon(subject: Subject) -> Tone {
    if subject == Hero { Good } else { Plain }
}

/// The tone of a message about something harmful: bad if it happened to the hero, and otherwise
/// plain.
fn bane(subject: Subject) -> Tone {
    if subject == Hero { Bad } else { Plain }
}

impl Words<'_> {
    /// The message for an event, and its tone. An event that is only animated has none.
    pub fn event(&self, event: &Event) -> Option<(String, Tone)> {
        let is = |subject| self.does(subject, "are", "is");
        let it = |subject| capitalised(&self.the(subject));
        let trap = |id| &self.content.traps[id].name;
        Some(match *event {
            Event::Arrived(stage, how) => (self.arrival(stage.depth, stage.heading, how), Story),
            Event::Entered(id, depth) => {
                (format!("You are in {}.", self.content.dungeons[id].band(depth).0.name), Story)
            }
            Event::Guarded(who) => {
                (format!("The way on is sealed while {} lives.", self.the(who)), Warning)
            }
            Event::Plunged(who, gulf) => (
                format!("{} into the {}!", self.does(who, "fall", "falls"), gulf.properties().name),
                bane(who),
            ),
            Event::ItemLost(item, loss) => (self.loss(&item, loss), Warning),
            Event::GearActed(item) => (format!("Your {} stirs.", self.kind(&item)), Plain),
            Event::Paid(price) => (format!("You pay {price} gold."), Plain),
            Event::Sold(item, price) => {
                (format!("You sell {} for {price} gold.", self.an_item(&item)), Plain)
            }
            Event::Robbed(price) => (
                format!(
                    "\"Thief!\" You have {price} gold's worth. The shop shuts, and guards are after you."
                ),
                Bad,
            ),
            Event::EnteredHouse(None) => ("A monster house!".into(), Bad),
            Event::EnteredHouse(Some(kind)) => {
                (format!("A monster house, and every one is {}!", self.a_monster(kind, 0)), Bad)
            }
            Event::Potted(item, pot) => {
                (format!("You put {} in the {}.", self.an_item(&item), self.kind(&pot)), Plain)
            }
            Event::TookOut(item) => (format!("You take out {}.", self.an_item(&item)), Plain),
            Event::Smashed(pot) => (format!("The {} shatters.", self.kind(&pot)), Plain),
            Event::EnteredMazes => (
                "The rooms end here. Drillers dug what lies below: you are in the maze.".into(),
                Story,
            ),
            Event::Stirred(life) => (self.stirring(life)?, Story),
            Event::Freed(who) => (format!("A tunnel frees {}.", self.a(who)), Warning),
            Event::HunterWoke(who) => {
                (format!("{} wakes, and turns towards you!", capitalised(&self.a(who))), Bad)
            }
            Event::Gobbled(who, item) => {
                (format!("{} swallows {}.", it(who), self.an_item(&item)), Warning)
            }
            Event::Sighted(Goal::StairsDown) => ("You see the stairs down.".into(), Story),
            Event::Sighted(Goal::StairsUp) => ("You see the stairs up.".into(), Story),
            Event::Sighted(Goal::Prize) => (format!("You see the {}!", self.prize), Story),
            Event::TookPrize => {
                (format!("You take the {}! The way up is open.", self.prize), Story)
            }
            Event::Ended(Ending::Won) => ("Daylight at last.".into(), Story),
            Event::Ended(Ending::Died(_)) => ("You die.".into(), Bad),
            Event::Ended(Ending::Abandoned) => ("You give up.".into(), Plain),
            Event::Notice(notice) => notice_words(notice),
            Event::Tremor(1) => ("The floor trembles. Do not linger.".into(), Warning),
            Event::Tremor(2) => ("The floor shakes harder.".into(), Warning),
            Event::Tremor(3) => ("The floor heaves. It will not hold much longer!".into(), Bad),
            Event::Tremor(_) => ("The floor heaves, and things crawl from the cracks!".into(), Bad),

            Event::Spotted(who) => (format!("You see {}.", self.a(who)), Warning),
            Event::Woke(who) => (format!("{} wakes.", it(who)), Warning),
            Event::Unmasked(who) => (format!("That is no item. It is {}!", self.a(who)), Warning),
            Event::Acted(who, index) => {
                (format!("{} {}.", it(who), self.ability_of(who, index)?.says), Warning)
            }
            Event::Released(who, index) => {
                let clauses = &self.ability_of(who, index)?.does;
                let deed = if clauses.iter().any(Clause::rushes) {
                    "charges!"
                } else if clauses.iter().all(|it| matches!(it.area, Area::User | Area::Allies)) {
                    "has finished."
                } else {
                    "lets loose!"
                };
                (format!("{} {deed}", it(who)), Warning)
            }
            Event::Threatened => ("Keep off the marked tiles!".into(), Warning),
            Event::Interrupted(who) => (format!("{} is interrupted.", it(who)), Good),
            Event::Flew(..) => return None,

            Event::Hit { by, whom, damage, .. } => (
                format!("{} {} for {damage}.", self.does(by, "hit", "hits"), self.the(whom)),
                bane(whom),
            ),
            Event::Missed { by, whom } => {
                (format!("{} {}.", self.does(by, "miss", "misses"), self.the(whom)), Plain)
            }
            Event::Touched { by, whom } => {
                (format!("{} {}.", self.does(by, "touch", "touches"), self.the(whom)), bane(whom))
            }
            Event::Hurt { whom, damage, from, .. } => {
                let from = match from {
                    Some(HarmSource::Creature(who)) => format!(" from {}", self.the(who)),
                    Some(HarmSource::Fire) => " from the fire".into(),
                    Some(HarmSource::Hunger) => " from hunger".into(),
                    None => String::new(),
                };
                (format!("{} {damage}{from}.", self.does(whom, "take", "takes")), bane(whom))
            }
            Event::Parried(who) => {
                (format!("{} it aside.", self.does(who, "turn", "turns")), Plain)
            }
            Event::Reflected(who) => {
                (format!("The bolt glances back off {}!", self.the(who)), Warning)
            }
            Event::Killed { whom, exp: 0 } => (format!("{} dies.", it(whom)), Plain),
            Event::Killed { whom, exp } => (format!("{} dies (+{exp} exp).", it(whom)), Good),
            Event::Collapsed(_) => ("Its remains twitch.".into(), Warning),
            Event::Rose(who) => (format!("{} rises again!", it(who)), Warning),
            Event::Crushed(kind, rank) => {
                (format!("The {} will not rise again.", self.monster(kind, rank)), Good)
            }
            Event::Divided(who) => (format!("{} splits in two!", it(who)), Warning),
            Event::Morphed(before, after) => {
                (format!("{} becomes {}.", it(before), self.a(after)), Plain)
            }
            Event::Promoted(who) => (format!("{} grows fiercer!", it(who)), Warning),
            Event::Escaped(who) => (format!("{} escapes by the stairs.", it(who)), Bad),

            Event::LevelledUp(level) => (format!("You reach level {level}!"), Good),
            Event::Healed(who, hp) => {
                (format!("{} {hp} health.", self.does(who, "regain", "regains")), boon(who))
            }
            Event::Toughened(who) => {
                (format!("{} a little tougher.", self.does(who, "grow", "grows")), boon(who))
            }
            Event::Fed => ("That fills a gap.".into(), Good),
            Event::GrewHungry(Hunger::Starving) => {
                ("You are starving! Eat, or lose health every turn.".into(), Bad)
            }
            Event::GrewHungry(Hunger::Famished) => ("You are faint with hunger.".into(), Bad),
            Event::GrewHungry(_) => ("You are getting hungry.".into(), Warning),
            Event::StrengthChanged(who, 1..) => {
                (format!("{} stronger.", self.does(who, "grow", "grows")), boon(who))
            }
            Event::StrengthChanged(who, _) => {
                (format!("{} weaker.", self.does(who, "grow", "grows")), bane(who))
            }
            Event::Gained(who, status) => (
                format!("{} {}.", is(who), status_name(status)),
                if status.is_boon() { boon(who) } else { bane(who) },
            ),
            Event::Lost(who, status) => {
                (format!("{} no longer {}.", is(who), status_name(status)), Plain)
            }
            Event::Resisted(who) => (format!("{} proof against it.", is(who)), boon(who)),
            Event::Moved(who, motion) => (self.motion(who, motion), Plain),

            Event::PickedUp(item) => {
                let letter = item.letter.map_or(String::new(), |letter| format!(" [{}]", letter.0));
                let price =
                    item.unpaid.map_or(String::new(), |price| format!(", for {price} gold"));
                (format!("You pick up {}{letter}{price}.", self.an_item(&item)), Plain)
            }
            Event::PassedOver(item, terms) => {
                let terms = super::item_descriptions::terms(terms)
                    .map_or(String::new(), |terms| format!(" {terms}"));
                (format!("You stand on {}.{terms}", self.an_item(&item)), Plain)
            }
            Event::Dropped(who, item) => {
                (format!("{} {}.", self.does(who, "drop", "drops"), self.an_item(&item)), Plain)
            }
            Event::Wore(item) | Event::Used(item) => {
                let shown = if item.worn { self.item(&item) } else { self.kind(&item) };
                (format!("You {} the {shown}.", use_verb(item.class)), Plain)
            }
            Event::TookOff(item) => (format!("You put away the {}.", self.item(&item)), Plain),
            Event::Threw(item) if item.class == Class::Missile => return None,
            Event::Threw(item) => (format!("You throw the {}.", self.kind(&item)), Plain),
            Event::Changed(item, change) => self.change(&item, change),
            Event::Stole(who, item) => {
                (format!("{} {}!", self.does(who, "steal", "steals"), self.an_item(&item)), Bad)
            }
            Event::Devoured(who, item) => {
                (format!("{} the {}!", self.does(who, "eat", "eats"), self.kind(&item)), Bad)
            }

            Event::NoticedTrap(id) => (format!("You notice {}.", with_article(trap(id))), Warning),
            Event::Sprang(id, Some(who)) => (
                format!("{} off {}!", self.does(who, "set", "sets"), with_article(trap(id))),
                bane(who),
            ),
            Event::Sprang(id, None) => (format!("It sets off {}.", with_article(trap(id))), Plain),
            Event::LiftedTrap(id) => {
                (format!("You lift the {}. Use the kit again to set it.", trap(id)), Good)
            }
            Event::LaidTrap(id) => {
                (capitalised(&format!("{} is set.", with_article(trap(id)))), Plain)
            }
        })
    }

    fn ability_of(&self, who: Subject, index: u8) -> Option<&Ability> {
        let Subject::Monster { kind, rank, .. } = who else { return None };
        self.content.monsters[kind].at_rank(rank).abilities().nth(index.into())
    }

    fn loss(&self, item: &ItemView, loss: Loss) -> String {
        let name = self.an_item(item);
        match loss {
            Loss::Sank(Terrain::Water) => format!("The water swallows {name}."),
            Loss::Sank(Terrain::Lava) => format!("The lava consumes {name}."),
            Loss::Sank(gulf) => format!("The {} swallows {name}.", gulf.properties().name),
            Loss::Buried => format!("The rock buries {name}."),
            Loss::NoRoom => {
                format!("There is no room for {name}, so a crack in the floor takes it.")
            }
            Loss::FellWithCarrier => format!("A monster falls out of reach with {name}."),
            Loss::CarriedOff => format!("A monster gets away with {name}."),
            Loss::Digested => format!("A monster has digested {name}."),
            Loss::BackRoom => format!("The keeper takes {name} to the back room."),
            Loss::BrokenUnseen => format!("You hear {name} break."),
            Loss::HitUnseen => format!("You hear {name} hit something."),
        }
    }

    fn stirring(&self, life: LivingKind) -> Option<String> {
        Some(match life {
            LivingKind::Still => return None,
            LivingKind::Waking => {
                "There is only rock here. Then you hear the drillers, and the maze begins.".into()
            }
            LivingKind::Hunted(hunter) => {
                let hunter = self.a_monster(hunter, 0);
                format!("You sense the way on, and treasure, and {hunter} stirring in its sleep.")
            }
            LivingKind::Shifting => {
                "This maze is never finished. Keep off the numbered tiles.".into()
            }
            LivingKind::Closing => "The floor is closing behind you! Follow the dots.".into(),
        })
    }

    fn arrival(&self, depth: u16, heading: Heading, how: Arrival) -> String {
        match (how, heading) {
            (Arrival::Began, Heading::Down) => {
                format!("The way up seals behind you. Find the {}.", self.prize)
            }
            (Arrival::Fell, Heading::Up) => format!("The rock squeezes you up to floor {depth}!"),
            (Arrival::Fell, _) => format!("You fall to floor {depth}!"),
            (_, Heading::Down) => format!("You descend to floor {depth}."),
            (_, Heading::Up) => {
                format!("The stairs wind all the way to floor {depth}. Find the next way up.")
            }
        }
    }

    fn motion(&self, who: Subject, motion: Motion) -> String {
        match motion {
            Motion::Pushed => format!("{} flung back.", self.does(who, "are", "is")),
            Motion::Pulled => format!("{} dragged in.", self.does(who, "are", "is")),
            Motion::Swapped => format!("{} places.", self.does(who, "change", "changes")),
            Motion::Warped => format!("{} whisked away.", self.does(who, "are", "is")),
            Motion::Washed => format!("{} washed up elsewhere.", self.does(who, "are", "is")),
            Motion::Scrambled => {
                format!("{} to safe ground.", self.does(who, "scramble", "scrambles"))
            }
            Motion::Shoved => {
                format!("{} caught by the rock, and shoved on.", self.does(who, "are", "is"))
            }
            Motion::Fell => format!("{} through the floor.", self.does(who, "drop", "drops")),
        }
    }

    fn change(&self, item: &ItemView, change: Change) -> (String, Tone) {
        let (kind, full) = (self.kind(item), self.an_item(item));
        let one = self.an_item(&ItemView { count: 1, ..*item });
        match change {
            Change::Identified => (format!("It is {one}."), Good),
            Change::Recognised => {
                (format!("It is {one}, so you keep it. Read it again to choose an item."), Good)
            }
            Change::Enchanted => {
                (format!("Your {kind} gleams: {:+}.", item.plus.unwrap_or(0)), Good)
            }
            Change::Corroded => (format!("Your {kind} rusts: {:+}.", item.plus.unwrap_or(0)), Bad),
            Change::Rustproofed => (format!("Your {kind} will never rust."), Good),
            Change::Cursed => (format!("Your {kind} is cursed, and will not come off!"), Bad),
            Change::Uncursed => (format!("A curse lifts from your {kind}."), Good),
            Change::Transmuted => (format!("It becomes {full}."), Good),
            Change::Recharged => (format!("Your {kind} hums."), Good),
            Change::Melded => (format!("They run together into {full}."), Good),
            Change::Vanished => (format!("The {kind} is gone!"), Bad),
            Change::Drained => (format!("A charge drains from your {kind}."), Bad),
            Change::Toasted => (format!("The heat leaves you {full}."), Good),
            Change::Blunted => (format!("Your {kind} is too blunt to dig any more."), Warning),
        }
    }
}

fn notice_words(notice: Notice) -> (String, Tone) {
    let (text, tone) = match notice {
        Notice::Welcomed => {
            ("\"Welcome! Pick up what you like, and pay before you go. I buy, too.\"", Story)
        }
        Notice::GoodsStayed => ("The unpaid goods stay behind in the shop.", Plain),
        Notice::Stoppered => (STOPPERED, Plain),
        Notice::GroundChanged => ("The ground changes.", Plain),
        Notice::Humming => ("The pot hums, and waits for something to join it to.", Plain),
        Notice::Famished => ("Your belly is emptier.", Bad),
        Notice::Mapped => ("The shape of the floor comes to you.", Good),
        Notice::Revealed => ("No trap or disguise on this floor can fool you now.", Good),
        Notice::Dug => ("The rock gives way.", Plain),
        Notice::WallRose => ("A wall rises.", Plain),
        Notice::Darkened => ("The room goes dark.", Warning),
        Notice::Chalked => ("You mark this spot. Use the chalk again to return.", Good),
        Notice::Clamour => ("The noise carries.", Warning),
        Notice::Unlocked => ("The key turns, and stays in the lock.", Good),
        Notice::Unsealed => ("The way on is open.", Story),
        Notice::Kindled => ("Fire takes hold!", Warning),
        Notice::BridgeFell => ("The bridge burns away.", Warning),
        Notice::CutOff => {
            ("You are cut off. Wait a few turns, and you will find a way across.", Warning)
        }
        Notice::Stilled => ("The drillers fall silent.", Story),
        Notice::Grinding => ("Rock grinds close by.", Warning),
        Notice::SectorDoomed => ("Part of the maze shudders. It is about to fill.", Warning),
        Notice::SectorFilled => ("The rock closes, and drillers start afresh.", Plain),
        Notice::OthersVanished => ("You have chosen, and the others fade away.", Plain),
        Notice::Stumbled => ("You stumble.", Plain),
        Notice::Whiffed => ("You strike the air.", Plain),
        Notice::Nothing => ("Nothing seems to happen.", Plain),
    };
    (text.into(), tone)
}
