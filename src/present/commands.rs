//! Words for a command that might be given, and for what a death has to teach.

use super::{Words, class_name};
use crate::content::{Class, Clause, Effect};
use crate::grid::Dir;
use crate::protocol::{Aim, Command, Hunger, Identity, ItemRef, ItemView, View};

/// A hero who dies after more than this many turns on one floor is told that they lingered.
const LONG_STAY: u32 = 600;

/// A direction in words, such as "north-east".
pub fn compass(dir: Dir) -> &'static str {
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
        [dir as usize]
}

impl Words<'_> {
    /// A command as a phrase, such as "zapping the gust wand at the troll".
    pub fn deed(&self, command: &Command, view: &View) -> String {
        let the = |place: ItemRef| {
            view.item(place).map_or("it".into(), |item| format!("the {}", self.kind(&item)))
        };
        let foe = view.target_of(command, self.content).map(|it| self.the(it.subject()));
        let aim = |dir| match &foe {
            Some(foe) => format!("at {foe}"),
            None => compass(dir).into(),
        };
        match *command {
            Command::Step(dir) if foe.is_none() => {
                let is_marked = |pos| view.marked.contains(&pos);
                let dodges = is_marked(view.hero.pos) && !is_marked(view.hero.pos + dir);
                format!(
                    "stepping {}{}",
                    compass(dir),
                    if dodges { " off the marked tiles" } else { "" }
                )
            }
            Command::Step(dir) | Command::Strike(dir) => format!("striking {}", aim(dir)),
            Command::Wait => "waiting".into(),
            Command::Stairs(_) => "taking the stairs".into(),
            Command::Jump(_) => "jumping into the chasm".into(),
            Command::PickUp => format!("picking up {}", the(ItemRef::Underfoot)),
            Command::Drop(item) | Command::Swap(item) => format!("putting down {}", the(item)),
            Command::Wear(item) => format!("putting on {}", the(item)),
            Command::TakeOff(item) => format!("taking off {}", the(item)),
            Command::Use { item, aim: dir, on } => {
                let verb = match view.item(item).map(|it| it.class) {
                    Some(Class::Herb | Class::Food) => "eating",
                    Some(Class::Scroll) => "reading",
                    Some(Class::Wand) => "zapping",
                    _ => "using",
                };
                let object = dir.map(aim).or(on.map(|on| format!("on {}", the(on))));
                format!("{verb} {} {}", the(item), object.unwrap_or_default()).trim_end().into()
            }
            Command::Throw(item, Aim::Along(dir)) => format!("throwing {} {}", the(item), aim(dir)),
            Command::Throw(item, Aim::At(pos)) => {
                format!(
                    "lobbing {} {}",
                    the(item),
                    aim(view.hero.pos.toward(pos).unwrap_or(Dir::N))
                )
            }
            Command::TakeOut(pot, _) => format!("reaching into {}", the(pot)),
            Command::Sell(item) => format!("selling {}", the(item)),
            Command::Pay => "paying".into(),
            Command::Nickname(..) | Command::Abandon => "giving up".into(),
        }
    }

    /// One sentence of advice after a death, judged from the last view of the run and one from a
    /// few moves earlier.
    pub fn lesson_of_a_death(&self, earlier: &View, last: &View) -> String {
        let heals = |item: &&ItemView| {
            let mut effects =
                item.kind(self.content).into_iter().flat_map(|kind| Clause::flatten(&kind.on_use));
            effects.any(|it| matches!(it.1, Effect::Heal(_)))
        };
        let is_spare =
            |item: &&ItemView| item.class.is_enchantable() && last.worn(item.class).is_none();
        let unknown =
            last.pack.iter().filter(|item| matches!(item.identity, Identity::Unknown(_))).count();
        let (hero, stay) = (&earlier.hero, last.turns_on_floor);
        if last.hero.hunger == Hunger::Starving {
            "You ran out of food: leave floors sooner, and rest less.".into()
        } else if let Some(herb) = last.pack.iter().find(heals) {
            format!("You still had {}, which heals.", self.an_item(herb))
        } else if let Some(gear) = last.pack.iter().find(is_spare) {
            format!("You carried {}, and had no {} on.", self.an_item(gear), class_name(gear.class))
        } else if stay > LONG_STAY {
            format!("You had lingered on the floor for {stay} turns.")
        } else if 2 * u32::from(hero.hp) < hero.max_hp.into() && earlier.threat().is_none() {
            format!("You went on with {} of {} health: rest first.", hero.hp, hero.max_hp)
        } else if unknown >= 3 {
            format!("You had {unknown} items that you had never tried.")
        } else {
            "You had no way out left: keep an escape in your pack.".into()
        }
    }
}
