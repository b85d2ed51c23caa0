//! The review of a death, and the notebook.

use undermaze::content::Content;
use undermaze::protocol::Command;
use undermaze::store::Saves;
use undermaze::ui::FirstScreen;

use crate::support::{Headless, setup};

/// Leans on the automatic keys, and waits whenever something attacks.
fn dead() -> Headless {
    Headless::with("", Content::built_in(), |saves, content| {
        let mut run = saves.start(setup("deep", 5), content.clone()).unwrap();
        let mut bot = undermaze::bot::Bot::new(undermaze::bot::BotStyle::Plain);
        while !run.is_over() {
            let command = match run.view().threat() {
                Some(_) => Command::Wait,
                None => bot.choose(&run.view(), run.events(), content),
            };
            _ = run.apply(&command);
        }
        run.save().unwrap();
        FirstScreen::Play(run.into())
    })
}

#[test]
fn a_death_is_reviewed_shown_and_tried_again_without_touching_the_run() {
    let mut ui = dead();
    let runs = ui.home.runs();
    let review =
        ui.home.run(&format!("review {} --format json", runs[0]["id"].as_str().unwrap())).json();
    assert!(review["survival"].as_f64().unwrap() > 0.5, "{review}");
    ui.shows(&format!("On turn {}", review["turn"])).press("W").shows("try again from here");
    ui.press("A");
    assert_eq!(ui.turn(), review["turn"]);
    assert!(ui.run().standing().is_practice() && !ui.run().is_over());
    ui.press(".");
    assert_eq!(ui.home.runs(), runs);
}

#[test]
fn the_notebook_knows_what_killed_the_hero() {
    let ui = dead();
    let notebook = Saves::new(ui.home.path("saves")).notebook();
    assert_eq!((notebook.runs, notebook.deaths.len(), notebook.feats.len()), (1, 1, 0));
    let mut ui = Headless::in_home(ui.home, "", Content::built_in(), |_, _| FirstScreen::Title);
    ui.press("n").shows("Killed you");
}
