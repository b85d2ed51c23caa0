//! The floor lab, by keyboard.

use undermaze::ui::Gesture;

use crate::support::{Headless, drawn};

fn farewell(mut lab: Headless) -> String {
    lab.press("q");
    lab.app.close().remove(0)
}

#[test]
fn leaving_prints_the_command_that_remakes_the_floor() {
    let mut lab = Headless::lab("rooms", 1);
    lab.press("n n p Right Up Right Down Down Down Down Right");
    assert_eq!(
        farewell(lab),
        "undermaze gen rooms --seed 8 --size 30x32 --set rooms=6 --set links=nearest"
    );
    let mut lab = Headless::lab("deep", 14);
    lab.press("] a s").answer("12");
    assert_eq!(farewell(lab), "undermaze gen deep --seed 12 --depth 15 --ascending");
}

#[test]
fn an_impossible_setting_shows_its_error_in_place_and_can_be_taken_back() {
    let mut lab = Headless::lab("rooms", 1);
    lab.press("Enter")
        .answer("40")
        .shows("40 rooms of 3 to 11 tiles do not")
        .shows("impossible")
        .press("w")
        .shows("Lab");
    lab.press("Esc Enter")
        .answer("1")
        .shows("from 2 to")
        .press("Enter")
        .answer("4")
        .shows("flawless");
}

#[test]
fn every_overlay_marks_the_floor_and_explains_itself() {
    let home = crate::support::Home::new();
    let rows = "#############\n#...#####...#\n#.<.+...+.>.#\n#...##.##...#\n#############\n";
    let mut lab = Headless::lab(home.write("two.txt", rows).to_str().unwrap(), 1);
    let (_, middle) = lab.find("< ");
    let mut seen = String::new();
    for _ in 0..8 {
        let text = lab.press("Tab").text();
        let map = text.lines().skip(usize::from(middle) - 2).take(5);
        let map = map.map(|row| row.chars().take(54).collect::<String>());
        for row in map.chain(text.lines().nth(21).map(String::from)) {
            seen += &format!("{}\n", row.trim_end());
        }
    }
    insta::assert_snapshot!(seen);
}

#[test]
fn a_maze_with_chambers_is_stocked_as_a_maze() {
    Headless::lab("ruins", 1).press("Shift-Tab").shows("floor 5 of cellar");
}

#[test]
fn the_gallery_and_the_survey_lead_to_a_seed() {
    let mut lab = Headless::lab("rooms", 1);
    lab.press("b Right Right Enter").shows("Lab  Seed 9");
    lab.press("u")
        .shows("10000 of 10000 floors, 0 flawed")
        .press("/")
        .answer("route=50")
        .press("m Enter")
        .shows("Lab");
    assert!(
        lab.text().lines().any(|line| line.ends_with(" 50") && line.contains("route")),
        "{}",
        lab.text()
    );
}

#[test]
fn a_floor_can_be_walked_with_or_without_its_inhabitants() {
    let mut lab = Headless::lab("deep", 3);
    lab.press("w")
        .shows("Floor 3")
        .shows("Peaceful")
        .press("Esc W")
        .shows("HP")
        .press("Esc")
        .shows("Lab");
    assert!(!lab.home.path("saves").exists());
}

#[test]
fn edits_are_judged_at_once_undone_saved_and_never_discarded_without_a_question() {
    let home = crate::support::Home::new();
    let path = home.write("hall.txt", "#########\n#<.....>#\n#########\n");
    let mut lab = Headless::lab(path.to_str().unwrap(), 1);
    lab.press("e 3 Space")
        .shows("1 flaw")
        .shows("unreachable")
        .press("u")
        .shows("flawless")
        .press("U")
        .shows("1 flaw");
    lab.press("Esc")
        .shows("not been saved")
        .press("Enter Ctrl-C")
        .shows("not been saved")
        .press("Esc u 6");
    let (x, y) = lab.find("< ");
    lab.point(Gesture::Click, (x + 4, y));
    lab.press("A")
        .answer(path.to_str().unwrap())
        .shows("Replace the file?")
        .press("Down Enter")
        .shows("Saved");
    assert_eq!(drawn(&home.read("hall.txt")), drawn("#########\n#<.>....#\n#########"));
    lab.press("Esc").shows("Lab").press("x Enter").answer(home.path("hall.png").to_str().unwrap());
    assert!(home.path("hall.png").exists());
}

#[test]
fn a_file_of_several_floors_is_browsed_and_a_flawed_one_shows_its_flaws() {
    let home = crate::support::Home::new();
    let path = home.write("two.txt", "#####\n#<.>#\n#####\n\n#######\n#<.>#.#\n#######\n");
    let mut lab = Headless::lab(path.to_str().unwrap(), 1);
    lab.shows("Floor 1 of 2")
        .shows("flawless")
        .press("n f")
        .shows("unreachable region at 5,1")
        .press("w")
        .shows("@");
    lab.press("Esc e 4 Space S Esc").shows("Floor 2 of 2");
    assert_eq!(home.run("check two.txt").out.matches("Floor").count(), 2);

    let binary = home.write("binary.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1");
    lab.press("o Up Enter")
        .answer(binary.to_str().unwrap())
        .shows("`1` (10 tiles)")
        .answer("1")
        .shows("binary 4x3");
}

#[test]
fn a_gif_is_offered_only_where_there_is_a_generator() {
    Headless::lab("rooms", 1).press("x").shows("GIF");
    let home = crate::support::Home::new();
    let rows = "#####\n#<.>#\n#####\n";
    let mut lab = Headless::lab(home.write("hall.txt", rows).to_str().unwrap(), 1);
    assert!(!lab.press("x").shows("PNG").text().contains("GIF"));
    lab.press("Down Enter").answer(home.path("copy.txt").to_str().unwrap());
    assert_eq!(home.read("copy.txt"), rows);
}
