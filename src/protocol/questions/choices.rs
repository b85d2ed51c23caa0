//! Listing the commands that a player could give, for the solver and others that try them all.

use crate::content::{Class, Content};
use crate::floor::{Heading, Terrain};
use crate::grid::{Dir, Rect};
use crate::protocol::{Aim, Command, ItemRef, ItemView, View};

impl View<'_> {
    /// Every command worth trying, though some will be refused. Simple ones come first, so that a
    /// search finds the simplest of equal solutions.
    pub fn choices(&self, content: &Content) -> Vec<Command> {
        let here = self.hero.pos;
        let mut all = vec![Command::Stairs(Heading::Down), Command::Stairs(Heading::Up)];
        all.extend(Dir::ALL.map(Command::Step));
        all.extend([Command::Wait, Command::PickUp, Command::Pay]);
        all.extend(Dir::ALL.map(Command::Strike));
        all.extend(
            Dir::ALL
                .into_iter()
                .filter(|&dir| self.chart.at(here + dir) == Terrain::Chasm)
                .map(Command::Jump),
        );
        for (place, item) in self.items() {
            all.extend(self.uses(place, &item, content));
            all.extend(Dir::ALL.map(|dir| Command::Throw(place, Aim::Along(dir))));
            if item.kind(content).is_some_and(|kind| kind.lobbed) {
                let near = Rect::at(here).grown(content.tuning.lob_range.into()).positions();
                let open = near.filter(|&pos| !self.chart.at(pos).properties().solid);
                all.extend(open.map(|pos| Command::Throw(place, Aim::At(pos))));
            }
            all.extend(
                (0..self.contents(place).count() as u8).map(|index| Command::TakeOut(place, index)),
            );
            all.extend(
                [Command::Wear, Command::TakeOff, Command::Drop, Command::Swap, Command::Sell]
                    .map(|it| it(place)),
            );
        }
        all
    }

    fn uses(&self, item: ItemRef, seen: &ItemView, content: &Content) -> Vec<Command> {
        let kind = seen.kind(content);
        let is_aimed = match kind {
            Some(kind) => kind.needs_direction(),
            None => seen.class == Class::Wand,
        };
        if seen.class == Class::Pot || kind.is_some_and(|kind| kind.needs_item()) {
            let targets = self.targets_of(item, content).into_iter();
            targets.map(|(on, _)| Command::Use { item, aim: None, on: Some(on) }).collect()
        } else if is_aimed {
            Dir::ALL.map(|dir| Command::Use { item, aim: Some(dir), on: None }).into()
        } else {
            vec![Command::Use { item, aim: None, on: None }]
        }
    }
}
