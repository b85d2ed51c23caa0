//! Content that passes validation cannot crash or hang the game, however wild it is.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::monkey::Monkey;
use super::random_play::{play, resumed};
use super::scene::content_with;
use super::seeds;
use crate::content::{Area, Content, Effect, Status, Trait};
use crate::support::rng::{Dice, Rng};

// In these lists `$` stands for a choice from another: see `Author::expand`.
const EFFECTS: &str = "Damage($big) Burn($big) Blast($big) Shock($big) HalveHealth Strike($big) Shoot($item) \
    Heal($big) Feed($byte) Strength($signed) Restore Inflict($status,$byte) Inflict($status,$byte) \
    Cure Dispel Push($size) Pull Rush Swap Warp Fall Recall Wake Summon($size) Call($minion,$size) Become($monster) Split Morph Promote \
    Perish StealGold StealItem Devour Scatter($size) Leave($item) Leave(\"gold\") Identify \
    Enchant(Weapon,$signed) Enchant(Shield,$signed) Rustproof Curse Uncurse Transmute($item) \
    Recharge($byte) Map Reveal Dig RaiseWall($byte) Darken LayTrap MoveTrap \
    Famish($byte) Disarm(Weapon) Disarm(Shield) Smash Drain Meld Meld Exchange Vanish Lay($ground)";
const AREAS: &str = "Target Target User Ahead Burst($size) Around($size) Room Allies Foes Floor \
    First($size) Bolt($size) Line($size) Tunnel($size)";
const STATUSES: &str = "Asleep Frozen Feasting Reeling Confused Blind Rooted Slowed Hasted Veiled Sealed Lure Listening";
const TRAITS: &str = "Undead Fungus Stone Stationary Phasing Flies Swims Aquatic Loud Gobbles Erratic Timid DeepSleeper Hoards \
    Disguised Shy OneBlow Hears(100) Revives(1) Reach Arc Backstab Piercing Guarded Armoured \
    Reflects Fireproof Thorns(100) Immune($status) Latched Rustproof Hunger(0) Hunger(1000) \
    Regeneration(0) Regeneration(1000) Stealthy SensesStairs SeesTraps Marksman Keeper Unchanging Resolute Invulnerable";
const CLAUSES: &str = "[] [$clause] [$clause] [$clause,$clause,$clause,$clause]";
const CLAUSE: &str =
    "(area:$area,effects:[$effect]) (area:$area,effects:[$effect,$effect,$effect],chance:50)";

const MONSTER: &str = "name:\"x\",glyph:'x',hue:Red,hp:$big,attack:$attack,defence:$small,exp:65535,\
    speed:$speed,danger:(1,255),weight:100,group:(1,9),traits:[$trait,$trait,$digs,$rank],\
    on_hit:$clauses,on_hurt:$clauses,on_wake:$clauses,on_death:$clauses,\
    side:$side,abilities:[$ability,$ability],\
    ranks:[(name:\"y\",speed:$speed,on_hit:[$clause],ability:$ability),(name:\"z\",traits:[$digs])]";
const ABILITY: &str =
    "(says:\"x\",when:$cue,windup:$windup,fragile:$bool,cooldown:$cooldown,does:[$clause,$clause])";
const ITEM: &str = "name:\"x\",worth:65535,weight:100,power:$small,lobbed:$bool,toasts_into:$item,\
    on_throw:$clauses,on_hit:$clauses,each_turn:$clauses,$class";
const CLASSES: &str = "class:Weapon,charges:(1,99),traits:[Digs,$trait] class:Shield,traits:[$trait,$trait] \
    class:Missile,stack:(1,999) class:Food,on_use:[$clause,$clause] class:Tool,charges:(99,99),on_use:[$clause] \
    class:Pot,charges:(1,9),opens:$bool,on_use:$clauses class:Herb,melds_into:Shield,traits:[$trait],on_use:[$clause]";
const TRAP: &str = "name:\"x\",hue:Red,weight:100,once:$bool,on_spring:[$clause,$clause]";
const DUNGEON: &str = "title:\"x\",about:\"\",prize:\"x\",climb:$windup,kit:[($item,99)],escape:$life,lairs:[(3,\"wild\")],bands:[(to:4,\
    palette:\"slate\",danger:(1,255),rank:$windup,monsters:(0,40),items:(0,40),traps:(40,40),houses:100,\
    vaults:100,shops:50,lives:[$life,$life],\
    plans:[Rooms(width:25,height:15,rooms:2),Maze(width:13,height:9,braid:50),\
    Cave(width:25,height:15,lakes:2,rivers:1,grass:5,gulf:$gulf)])]";
const KINDS: usize = 60;
/// This many of the generated monsters, the first ones, are bosses.
const BOSSES: usize = 6;
const LAIR: &str = "###########\n#<..~.&.a.#\n#.:.\"\"..b>#\n###########\na = monster wild_0, guards\nb = monster wild_1\n";

struct Author(Rng);

impl Author {
    fn expand(&mut self, pattern: &str) -> String {
        let Some((head, rest)) = pattern.split_once('$') else { return pattern.to_owned() };
        let (name, tail) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let item = format!("\"wild_{}\"", self.0.below(KINDS));
        let monster = format!("\"wild_{}\"", self.0.below(KINDS));
        let minion = format!("\"wild_{}\"", BOSSES + self.0.below(KINDS - BOSSES));
        let choices = match name {
            "monster" => &monster,
            "minion" => &minion,
            "life" => "Still Waking Hunted($minion) Shifting Closing",
            "effect" => EFFECTS,
            "area" => AREAS,
            "status" => STATUSES,
            "trait" => TRAITS,
            "clauses" => CLAUSES,
            "clause" => CLAUSE,
            "class" => CLASSES,
            "item" => &item,
            "ability" => ABILITY,
            "ground" => "Grass Water Lava Chasm Bridge",
            "gulf" => "water chasm lava",
            "side" => "Dungeon Dungeon Dungeon Neutral",
            "digs" => "Digs Hears(5) Hears(1)",
            "cue" => "Lined(1,20) Within(1,20) Within(2,3) Wounded AllyWounded",
            "speed" => "Slow Normal Fast",
            "big" => "1 2 10 30 9999",
            "attack" => "0 1 10 999",
            "byte" => "1 3 255",
            "signed" => "-128 -1 0 1 127",
            "size" => "1 2 3 20",
            "small" => "0 5 99",
            "windup" => "0 0 1 9",
            "cooldown" => "0 3 255",
            "bool" => "true false",
            _ => panic!("no list of {name}"),
        };
        let choice = self.0.pick(&choices.split_whitespace().collect::<Vec<_>>()).unwrap();
        format!("{head}{}{}", self.expand(choice), self.expand(tail))
    }

    fn table(&mut self, pattern: &str, count: usize) -> String {
        let entry = |index| {
            let pattern = pattern.replace("$rank", if index < BOSSES { "Boss" } else { "" });
            format!("\"wild_{index}\": ({}),\n", self.expand(&pattern))
        };
        format!("{{\n{}}}", (0..count).map(entry).collect::<String>())
    }
}

/// Checks that a hand-written list above names every variant of an enum, so that a new one gets
/// tested too.
fn assert_lists_all<T: IntoEnumIterator + std::fmt::Debug>(list: &str) {
    let name = |text: &str| text.split('(').next().unwrap().to_owned();
    let listed: Vec<String> = list.split_whitespace().map(name).collect();
    for word in T::iter().map(|it| name(&format!("{it:?}"))) {
        assert!(listed.contains(&word), "the wild author never writes {word}");
    }
}

#[test]
fn the_wild_author_knows_the_whole_vocabulary() {
    assert_lists_all::<Effect>(EFFECTS);
    assert_lists_all::<Area>(AREAS);
    assert_lists_all::<Status>(STATUSES);
    assert_lists_all::<Trait>(&format!("{TRAITS} Digs Boss Parries"));
}

/// Randomly generated content that passes validation, with extreme figures and odd combinations.
pub(super) fn wild_content(seed: u64) -> Arc<Content> {
    let mut author = Author(Monkey::new(seed).rng);
    let mut content = content_with(&[
        ("wild.monsters.ron", &author.table(MONSTER, KINDS)),
        ("wild.items.ron", &author.table(ITEM, KINDS)),
        ("wild.traps.ron", &author.table(TRAP, KINDS)),
        ("layouts/wild.txt", LAIR),
        ("dungeons.ron", &author.table(DUNGEON, 3)),
    ]);
    if seed % 2 == 1 {
        let tuning = &mut content.tuning;
        (tuning.rank_bonus, tuning.collision, tuning.backstab) = (u8::MAX, u16::MAX, 10);
        (tuning.regeneration_turns, tuning.spawn_every, tuning.tremors) = (1, 1, (10, 10));
        (tuning.lantern, tuning.pack_size, tuning.strength) = (1, 1, 99);
    }
    Arc::new(content)
}

#[test]
fn wild_content_plays_without_a_crash_or_a_hang() {
    let mut commands = 0;
    for seed in seeds(8) {
        let content = wild_content(seed);
        for run in 0..25 {
            play(&content, 100 * seed + run, 100, |_, _, events, game| {
                commands += 1;
                assert!(events.len() < 100_000, "seed {seed}: {} events", events.len());
                if game.ending().is_some() {
                    assert!(game.score() > Some(0) && resumed(game).state == game.state);
                }
            });
        }
    }
    assert!(commands > 2000, "the runs were too short to show much: {commands} commands");
}
