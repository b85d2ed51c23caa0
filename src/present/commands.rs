//! Commands put into words, for hints and for the review of a death.

use super::Words;
use crate::content::Class;
use crate::grid::Dir;
use crate::protocol::{Aim, Command, ItemRef, View};

/// A direction in words, such as "north-east".
pub fn compass(dir: Dir) -> &'static str {
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
        [dir as usize]
}

impl Words<'_> {
    /// A command as a phrase, such as "zapping the gust wand at the troll".
    pub fn command_phrase(&self, command: &Command, view: &View) -> String {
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
}
