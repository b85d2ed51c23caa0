//! Bots give up caution and curiosity after a long time on one floor, so that no monster can keep
//! them there for ever.

use crate::bot::{Bot, BotStyle};
use crate::content::{Id, LivingKind};
use crate::game::tests::Scene;
use crate::grid::Dir;
use crate::protocol::{Command, View};

/// Long enough to try any bot's patience, but well short of counting as a stall.
const LONG_STAY: u32 = 1000;

/// What a bot does in a scene on arriving, and what it does there after a long stay.
fn early_and_late(scene: &Scene, style: BotStyle) -> [Command; 2] {
    [0, LONG_STAY].map(|turns_on_floor| {
        let view = View { turns_on_floor, ..scene.view() };
        Bot::new(style).choose(&view, &[], scene.content())
    })
}

/// A hunter that mirrors each step could otherwise bar one way and then the other, without end.
#[test]
fn the_skilled_bot_goes_round_a_hunter_at_first_and_past_it_in_the_end() {
    let map = "
        #################
        #,,,,,,,,,,,,,,,#
        #,#############,#
        #,#############,#
        #,#############,#
        #@,,,,,,,,,,,,,>#
        ###########b#####
        #################";
    let mut scene =
        Scene::new(map).living(LivingKind::Hunted(Id::named("borer"))).with('b', "borer");
    scene.cast("User", "Map");
    assert_eq!(early_and_late(&scene, BotStyle::Skilled), [Dir::N, Dir::E].map(Command::Step));
}

/// A foe that keeps stepping in and out of sight could otherwise keep it from finishing its search.
#[test]
fn the_plain_bot_explores_at_first_and_takes_the_stairs_in_the_end() {
    let map = "
        ####################
        #>@,,,,,,,,,,,,,,,,#
        ##################,#
        ##################,#
        ####################";
    let choices = early_and_late(&Scene::new(map), BotStyle::Plain);
    assert_eq!(choices, [Dir::E, Dir::W].map(Command::Step));
}
