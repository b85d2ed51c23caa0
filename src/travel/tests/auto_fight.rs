//! The moves that auto-fight chooses, and when it refuses.

use super::*;

fn choice(scene: &Scene) -> Result<Command, Stop> {
    fight(&scene.view(), scene.content())
}

#[test]
fn it_strikes_what_is_in_reach_and_walks_to_what_is_not() {
    assert_eq!(choice(&Scene::new(ROOM)), Err(Stop::NoEnemy));
    assert_eq!(choice(&Scene::new(ROOM).with('a', "brute")), Ok(Command::Strike(E)));
    assert!(matches!(choice(&Scene::new(ROOM).with('b', "brute")), Ok(Command::Step(E | NE | SE))));
    assert_eq!(
        choice(&Scene::new(ROOM).with('b', "brute").wearing("pike")),
        Ok(Command::Strike(E))
    );
}

#[test]
fn it_refuses_at_low_health() {
    assert_eq!(choice(&Scene::new(ROOM).with('a', "gnat").with_health(9)), Err(Stop::TooHurt));
}

#[test]
fn it_goes_round_a_sleeper_that_lies_between() {
    for enemy in ['b', 'e'] {
        let scene =
            Scene::new(ROOM).with_sleeper('a', "dozing_bear").with(enemy, "brute").wearing("pike");
        assert!(matches!(choice(&scene), Ok(Command::Step(dir)) if dir != E), "{enemy}");
    }
}

#[test]
fn it_will_not_stand_under_a_great_blow_but_closes_with_a_boss_that_reels() {
    let mut scene = Scene::new(ROOM).with('a', "cask_hog").with_most_health(200).with_health(200);
    assert!(scene.eventually(|it| !it.view().marked.is_empty()));
    assert_eq!(choice(&scene), Err(Stop::UnderAttack));
    let mut scene = Scene::new(ROOM).with('b', "cask_hog");
    scene.cast("Floor", "Inflict(Reeling, 4)");
    assert!(matches!(choice(&scene), Ok(Command::Step(_))));
}

#[test]
fn what_flees_is_not_chased_the_long_way_round() {
    let map = "
        #########
        #@.~.n..#
        #..~....#
        #..~....#
        #..~....#
        #.......#
        #########";
    let mut scene = Scene::new(map).with('n', "candle_nurse");
    scene.wait(1);
    assert!(matches!(fight(&scene.view(), scene.content()), Err(Stop::OutOfReach(_))));
}

#[test]
fn a_chase_that_gains_nothing_is_given_up() {
    let map = "
        ##################################################
        #@..n............................................#
        ##################################################";
    let (mut scene, mut key) = (Scene::new(map).with('n', "candle_nurse"), AutoFight::default());
    scene.wait(1);
    let stop = loop {
        match key.next(&scene.view(), scene.content()) {
            Ok(command) => scene.apply(command).unwrap(),
            Err(stop) => break stop,
        }
    };
    assert!(matches!(stop, Stop::Outrun(_)) && scene.game.turn() < 12, "{stop:?}");
}
