//! What time does: healing, hunger, newcomers and tremors.

use super::*;
use crate::floor::{Heading, Stage, Style, Terrain};
use crate::protocol::{Arrival, Goal, Hunger};

#[test]
fn health_returns_in_proportion_to_its_maximum() {
    let mut scene = Scene::new(HALL).with_health(1);
    let turns = scene.content().tuning.regeneration_turns;
    scene.wait(30);
    assert_eq!(scene.hero().hp, 1 + 30 * scene.hero().max_hp / turns);
}

#[test]
fn the_belly_empties_with_a_warning_at_each_stage_and_then_hurts() {
    let mut scene = Scene::new(HALL);
    let tuning = &scene.content().tuning;
    scene.wait(usize::from(tuning.belly * tuning.turns_per_belly));
    let stages = [Hunger::Hungry, Hunger::Famished, Hunger::Starving];
    assert_eq!(scene.log, stages.map(Event::GrewHungry));
    let mut scene = scene.with_health(2 * tuning.starvation_damage);
    scene.wait(2);
    assert_eq!(scene.game.ending(), Some(Ending::Died(Cause::Starvation)));
}

#[test]
fn sudden_hunger_warns_as_slow_hunger_does() {
    let mut scene = Scene::new(HALL);
    scene.cast("User", "Famish(85)");
    assert!(scene.log.contains(&Event::GrewHungry(Hunger::Hungry)));
}

#[test]
fn a_maze_eases_hunger_and_the_prize_ends_it() {
    let mut scene = Scene::new(HALL);
    let tuning = &scene.content().tuning;
    scene.state().level.style = Style::Maze;
    scene.wait(20 * usize::from(tuning.turns_per_belly));
    let belly = scene.view().hero.belly;
    assert_eq!(belly, tuning.belly - 20 * tuning.maze_hunger / 100);

    let level = &mut scene.state().level;
    (level.stage.heading, level.goal) = (Heading::Up, Goal::StairsUp);
    level.reshape(level.exit, Terrain::Up);
    scene.wait(100);
    assert_eq!(scene.view().hero.belly, belly);
}

#[test]
fn a_newcomer_arrives_on_time_and_out_of_sight() {
    let scene = Scene::new(
        "
        ################
        #@..#####......#
        #...#####..>...#
        ################",
    );
    let mut scene = scene.retuned(|tuning| tuning.spawn_every = 64);
    scene.wait(63);
    assert_eq!(scene.state().actors.len(), 1);
    scene.wait(1);
    assert_eq!(scene.state().actors.len(), 2);
    assert_eq!(scene.log, []);
}

/// Waits from just before the first tremor until the turn on which the floor should give way.
fn outstay(scene: &mut Scene) {
    let (first, gap) = scene.content().tuning.tremors;
    scene.state().turn = u32::from(first) - 1;
    scene.wait(3 * usize::from(gap));
    assert_eq!(scene.log, [1, 2, 3].map(Event::Tremor));
    scene.wait(1);
}

#[test]
fn after_three_tremors_the_floor_gives_way() {
    let mut scene = Scene::new(HALL);
    outstay(&mut scene);
    assert!(saw!(scene, Event::Arrived(Stage { depth: 2, .. }, Arrival::Fell)));
}

#[test]
fn on_the_last_floor_tremors_bring_monsters_instead() {
    let mut scene = Scene::new(HALL).on_last_floor();
    let stage = scene.game.stage();
    outstay(&mut scene);
    assert_eq!(scene.game.stage(), stage);
    assert!(scene.view().threat().is_some());
}
