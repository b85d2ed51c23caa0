//! Shops, pots and kits, by keys and by mouse.

use undermaze::content::Course;
use undermaze::floor::Plan;
use undermaze::protocol::Setup;
use undermaze::support::rng::Seed;
use undermaze::ui::{Config, FirstScreen, Gesture};

use crate::support::{Headless, content_0_2_0, drawn};

/// The hero starts on the carpet, west of a sword.
fn in_a_shop(kit: &str) -> Headless {
    playing(&format!(
        "#######\n#<sh..#\n#K....#\n##+####\n##...>#\n#######\nK = monster shopkeeper\ns = item cudgel, for sale\nh = item reelberry, for sale\nkit: {kit}\n"
    ))
}

fn playing(floor: &str) -> Headless {
    let course =
        Course::Practice { name: "shop".into(), plans: vec![Plan::Fixed(drawn(floor).into())] };
    Headless::with("", content_0_2_0(), |saves, content| {
        FirstScreen::Play(saves.start(Setup::new(course, Seed(1)), content.clone()).unwrap().into())
    })
}

#[test]
fn selling_is_in_the_pack_and_paying_takes_one_key() {
    let mut game = in_a_shop("pike, roll");
    game.press("l").shows("The keeper asks 120 gold").press("g").shows("owe 120");
    game.press("$").shows("too little gold").press("o").shows("You owe 120 gold");
    game.press("i")
        .shows("pike, fetches 160")
        .press("a $ Esc $")
        .shows("You pay 120 gold")
        .shows("$40");
}

#[test]
fn a_shop_can_be_used_with_the_mouse_alone() {
    let mut game = in_a_shop("pike");
    for label in [")$", "g take", "i pack", "pike, fetches", "Sell it", "Esc back", "$ pay"] {
        let at = game.find(label);
        game.point(Gesture::Click, at);
    }
    game.shows("You pay 120 gold");
}

#[test]
fn walking_into_the_keeper_brings_the_bill_and_theft_is_asked_about() {
    let mut game = in_a_shop("trading_wand");
    game.press("l g j j")
        .shows("You owe 120 gold")
        .press("Esc e a Enter j")
        .shows("Leave without paying?");
    assert!(!game.run().view().is_thief());
    game.press("Down Enter").shows("Thief!");
}

#[test]
fn a_meld_is_shown_first_and_each_thing_goes_in_with_three_keys() {
    let mut game = in_a_shop("melding_pot, short_sword, pike");
    game.press("e a b e a").shows("It would make a short sword (1").shows("rune): pike");
    game.press("c").shows("They run together");
}

#[test]
fn discoveries_narrows_an_unknown_herb_by_its_price() {
    in_a_shop("roll")
        .press("\\")
        .shows("It could be: knitleaf, reelberry, sootcap or owlwort")
        .shows("worth 40, costs 120");
}

#[test]
fn firing_remembers_the_missile() {
    let mut game = in_a_shop("dart, dart, bolas, bolas");
    game.press("f").shows("Throw a dart").press("Space Enter f").shows("Throw a bolas");
}

#[test]
fn the_title_starts_a_run_with_the_kit_that_it_shows() {
    let mut title = Headless::with("", content_0_2_0(), |_, _| FirstScreen::Title);
    title
        .shows("wanderer")
        .press("t")
        .shows("thrower")
        .shows("Your throws")
        .press("2 i")
        .shows("ring of the marksman, worn");
    assert!(title.home.run("play --kit thorwer").err.contains("did you mean `thrower`"));
}

#[test]
fn a_config_may_keep_the_new_keys_for_other_things() {
    assert!(Config::parse(r#"(keys: {"explore": ["e"], "rest": ["$"]})"#).is_ok());
}

#[test]
fn aiming_never_offers_a_missile_that_is_not_paid_for() {
    let floor = "######\n#<s..#\n#K...#\n##+###\n##..>#\n######\nK = monster shopkeeper\ns = item bolas, for sale\nkit: dart\n";
    let mut game = playing(floor);
    game.press("l g").shows("owe").press("f Space").shows("Throw a dart");
    assert!(!game.text().contains("other missile"));
}

#[test]
fn only_what_can_be_done_is_offered() {
    let mut game = in_a_shop("storage_pot, pike, roll, roll");
    game.press("e a b i").shows("roll x2, fetches 20 each");
    assert!(!game.text().contains("(1/5), fetches") && game.text().contains("(1/5)"));
    assert!(!game.press("a").shows("Take something out").text().contains("Sell"));

    let mut game = in_a_shop(&["pike"; 20].join(", "));
    game.press("l l g").shows("Your pack is full. Drop something first.");
    assert!(!game.press("Enter").shows("Here").text().contains("Pick up"));
}
