//! Descriptions of whatever is on a tile, for the look command: monsters with their odds, traps and
//! terrain.

use super::item_descriptions::terms;
use super::{Words, capitalised, class_name, counted, span, status_name};
use crate::content::{Clause, MonsterKind, Speed, TrapId, Tuning};
use crate::floor::Terrain;
use crate::forecast;
use crate::grid::Pos;
use crate::mechanics::{Body, Fighter};
use crate::protocol::{Buried, Goal, MonsterView, View};

/// A few sentences on how a kind of terrain affects play, if it does.
fn about(terrain: Terrain, tuning: &Tuning) -> Option<String> {
    let (fire, lava, fall) = (tuning.fire_harm, tuning.lava_harm, tuning.fall_harm);
    Some(match terrain {
        Terrain::Water => "Only swimmers and fliers cross it. Whoever is pushed in is washed up elsewhere, and items sink. Lightning runs through it to all beside it.".into(),
        Terrain::Chasm => format!("Only fliers cross it. A monster that is pushed in is gone. You can jump down a floor, for {fall}% of your health but never the last of it."),
        Terrain::Lava => format!("Only the fireproof and fliers cross it. It takes {lava}% of the health of whoever is pushed in, and destroys items."),
        Terrain::Grass => format!("It hides what is behind it until it is trodden. Fire spreads through it, a tile a turn, and takes {fire}% of health."),
        Terrain::TroddenGrass => "It hides nothing now, but it still burns.".into(),
        Terrain::Bridge => "It burns away, with whatever is on it.".into(),
        Terrain::Bars => "Missiles and bolts pass between them. They cannot be dug.".into(),
        Terrain::LockedDoor => "Walk into it with a key. It cannot be dug.".into(),
        Terrain::Void | Terrain::Wall | Terrain::Room | Terrain::Corridor | Terrain::Door | Terrain::Up | Terrain::Down | Terrain::Ash => return None,
    })
}

/// One creature's chance to hit another, its damage, and the blows that it needs to kill.
struct Odds {
    chance: u32,
    damage: String,
    to_kill: String,
}

impl Odds {
    fn blows(&self) -> String {
        format!("{} {}", self.to_kill, if self.to_kill == "1" { "blow" } else { "blows" })
    }
}

impl Words<'_> {
    fn odds(&self, attacker: &Fighter, foe: &Fighter, hp: u16) -> Option<Odds> {
        let tuning = &self.content.tuning;
        let (least, most) = attacker.damage_range(foe, tuning);
        let (hits, of) = if attacker.is_sure { (1, 1) } else { tuning.hits };
        if least == 0 {
            return None;
        }
        Some(Odds {
            chance: (200 * u32::from(hits) / u32::from(of)).div_ceil(2),
            damage: span(&(least..=most)),
            to_kill: span(&(hp.div_ceil(most)..=hp.div_ceil(least))),
        })
    }

    /// The hero's odds against a monster, and then the monster's against the hero.
    fn duel(&self, monster: &MonsterView, view: &View) -> [Option<Odds>; 2] {
        let hero = &view.hero;
        [
            self.odds(&hero.fighter, &monster.fighter, monster.hp),
            self.odds(&monster.fighter, &hero.fighter, hero.hp),
        ]
    }

    /// The damage of a monster's worst ability, in words, if that is more than its ordinary blow
    /// does.
    fn great_blow(&self, monster: &MonsterView, view: &View) -> Option<String> {
        let abilities = monster.body(self.content).abilities();
        let harms = abilities.map(|it| forecast::impact(view, monster, it, self.content).harm);
        let worst = harms.max_by_key(|harm| *harm.end())?;
        let (_, ordinary) = monster.fighter.damage_range(&view.hero.fighter, &self.content.tuning);
        if *worst.end() > ordinary { Some(span(&worst)) } else { None }
    }

    /// Short lines with the damage that the hero and a monster do to each other, and the blows that
    /// each needs to kill.
    pub fn odds_in_brief(
        &self,
        monster: &MonsterView,
        view: &View,
    ) -> impl Iterator<Item = String> + use<> {
        let [yours, its] = self.duel(monster, view);
        let yours = yours.map(|it| format!("  You hit {}, kill in {}", it.damage, it.to_kill));
        let its = its.map(|it| format!("  It hits {}, kills in {}", it.damage, it.to_kill));
        let great = self.great_blow(monster, view).map(|it| format!("  Its great blow hits {it}"));
        [yours, its, great].into_iter().flatten()
    }

    fn describe_monster(&self, monster: &MonsterView, view: &View) -> Vec<String> {
        let kind = self.content.monsters[monster.kind].at_rank(monster.rank);
        if kind.keeps_shop() {
            return vec![
                "It stands in the door while you owe, and cannot be harmed.".into(),
                kind.tip.clone(),
            ];
        }
        let [yours, its] = self.duel(monster, view);
        let hit = |it: &Odds| format!("{}% of the time for {}", it.chance, it.damage);
        let mut lines: Vec<String> = yours
            .iter()
            .map(|it| format!("You hit {}, and kill it in {}.", hit(it), it.blows()))
            .collect();
        lines.push(match its {
            Some(it) => format!("It hits {}, and kills you in {}.", hit(&it), it.blows()),
            None => "Its touch does no damage.".into(),
        });
        lines.extend(
            self.great_blow(monster, view).map(|it| format!("Its great blow hits for {it}.")),
        );
        let mut standing = Vec::new();
        if !monster.is_hostile() {
            standing.push("at peace until you attack it".to_owned());
        }
        if monster.guards {
            standing.push("the way on is sealed while it lives".to_owned());
        }
        lines.extend(self.nature(kind, monster.body(self.content), standing.into_iter()));
        lines
    }

    /// Lines that describe a kind of monster, without reference to any hero.
    pub fn describe_species(&self, kind: &MonsterKind) -> Vec<String> {
        let figures =
            format!("Health {}, attack {}, defence {}.", kind.hp, kind.attack, kind.defence);
        let body = Body { kind: Some(kind), statuses: &[] };
        [vec![figures], self.nature(kind, body, std::iter::empty())].concat()
    }

    fn nature(
        &self,
        kind: &MonsterKind,
        body: Body,
        first: impl Iterator<Item = String>,
    ) -> Vec<String> {
        let pace = match body.speed() {
            Speed::Slow => Some("acts every other turn".to_owned()),
            Speed::Normal => None,
            Speed::Fast => Some("moves twice a turn".to_owned()),
        };
        let mut notes: Vec<String> = self
            .sentence(first.chain(pace).chain(body.traits().map(|each| self.quality(each))))
            .into_iter()
            .collect();
        if body.unsealed().is_some() {
            notes.extend(kind.abilities().map(|ability| self.ability(ability)));
            notes.extend(self.triggered("On a hit", &kind.on_hit));
            notes.extend(self.triggered("When hurt", &kind.on_hurt));
            notes.extend(self.triggered("On waking", &kind.on_wake));
            notes.extend(self.triggered("On dying", &kind.on_death));
        }
        [kind.tip.clone(), notes.join(" ")].into_iter().filter(|line| !line.is_empty()).collect()
    }

    pub(super) fn sentence(&self, parts: impl Iterator<Item = String>) -> Option<String> {
        let joined = parts.collect::<Vec<_>>().join("; ");
        if joined.is_empty() { None } else { Some(capitalised(&joined) + ".") }
    }

    pub(super) fn triggered(&self, when: &str, clauses: &[Clause]) -> Option<String> {
        if clauses.is_empty() { None } else { Some(format!("{when}: {}.", self.clauses(clauses))) }
    }

    pub fn describe_trap(&self, id: TrapId) -> Vec<String> {
        let kind = &self.content.traps[id];
        let what = self.triggered("Whatever steps or lands on it sets it off", &kind.on_spring);
        let mut lines = Vec::from_iter(what);
        if !kind.tip.is_empty() {
            lines.push(kind.tip.clone());
        }
        lines
    }

    /// A heading and some lines on whatever matters most on a tile.
    pub fn describe_at(&self, pos: Pos, view: &View) -> (String, Vec<String>) {
        let hero = &view.hero;
        let (heading, mut lines) = if let Some(monster) = view.monster_at(pos) {
            let doing = self.doing(monster).map_or(String::new(), |doing| format!(", {doing}"));
            let name = self.monster(monster.kind, monster.rank);
            (
                format!("{name}, {}/{} HP{doing}", monster.hp, monster.max_hp),
                self.describe_monster(monster, view),
            )
        } else if pos == hero.pos {
            ("you".into(), vec![self.describe_hero(view)])
        } else if let Some(&(_, entombed)) = view.living.entombed.iter().find(|it| it.0 == pos) {
            let name = match entombed {
                Buried::Monster(kind, rank) => self.monster(kind, rank),
                Buried::Item(class) => class_name(class).into(),
            };
            (format!("{name}, entombed"), vec!["It will be freed when a tunnel reaches it.".into()])
        } else if view.living.drillers.contains(&pos) {
            ("a driller".into(), vec!["It digs a tile a turn, and takes no notice of you.".into()])
        } else if let Some(loot) = view.loot_at(pos) {
            (
                self.item(&loot.item),
                terms(loot.terms).into_iter().chain(self.describe_item(&loot.item, view)).collect(),
            )
        } else if let Some(trap) = view.trap_at(pos) {
            (self.content.traps[trap].name.clone(), self.describe_trap(trap))
        } else if let Some(bones) = view.remains.iter().find(|bones| bones.pos == pos) {
            (
                format!("remains of {}", self.a_monster(bones.kind, bones.rank)),
                vec!["Tread on them before they rise.".into()],
            )
        } else if let Some(&(_, left)) = view.crumbling.iter().find(|&&(at, _)| at == pos) {
            (format!("a wall that crumbles in {}", counted(left.into(), "turn")), Vec::new())
        } else {
            let remembered = view.chart.at(pos) != Terrain::Void && !view.sight.sees(pos);
            (
                format!(
                    "{}{}",
                    self.terrain(pos, view),
                    if remembered { ", remembered" } else { "" }
                ),
                about(view.chart.at(pos), &self.content.tuning).into_iter().collect(),
            )
        };
        if view.marked.contains(&pos) {
            let is_fire = view.fires.iter().any(|fire| fire.distance(pos) <= 1);
            lines.insert(
                0,
                if is_fire {
                    "Fire is spreading here."
                } else {
                    "An attack is about to land here."
                }
                .into(),
            );
        }
        if let Some(left) = view.living.fills_in(pos) {
            let (turns, harm) = (counted(left.into(), "turn"), self.content.tuning.crush_harm);
            lines.insert(0, format!("It fills with rock in {turns}. Whoever is caught loses {harm}% of health, and is shoved on."));
        }
        (capitalised(&heading), lines)
    }

    pub fn describe_hero(&self, view: &View) -> String {
        let (hero, tuning) = (&view.hero, &self.content.tuning);
        let next = tuning.levels.get(usize::from(hero.level));
        let to_go = next.map_or(String::new(), |next| {
            format!(", {} exp to the next", next.exp.saturating_sub(hero.exp))
        });
        let statuses = hero.statuses.iter().map(|&(status, left)| {
            format!(" {} for {}.", capitalised(status_name(status)), counted(left.into(), "turn"))
        });
        let (attack, defence) = (hero.fighter.attack(tuning), hero.fighter.defence);
        format!(
            "Level {}{to_go}. Attack {attack}, defence {defence}.{}",
            hero.level,
            statuses.collect::<String>()
        )
    }

    pub fn terrain(&self, pos: Pos, view: &View) -> String {
        match (view.chart.at(pos), view.goal) {
            (Terrain::Down, Goal::Prize) => return format!("the {}", self.prize),
            (Terrain::Down, Goal::StairsUp) => "stairs down, sealed",
            (Terrain::Up, Goal::StairsDown | Goal::Prize) => "stairs up, sealed",
            (terrain, _) if view.chalk == Some(pos) && !terrain.is_stairs() => "your chalk mark",
            (Terrain::Void, _) => "unknown",
            (Terrain::Room, _) if view.shop.is_some_and(|shop| shop.carpet.contains(pos)) => {
                "a shop's carpet"
            }
            (Terrain::Down | Terrain::Up, _) if view.guard().is_some() => {
                "stairs, sealed by a guard"
            }
            (terrain, _) => terrain.properties().name,
        }
        .into()
    }
}
