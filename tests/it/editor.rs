//! The lab's editor, by keys and by mouse.

use undermaze::floor::{Blueprint, Stage, Thing};
use undermaze::formats::{MOST_THINGS, import};
use undermaze::grid::Pos;
use undermaze::lab::editor::{Brush, Drawing, EditorState, InputDevice, Mirror, Tool};
use undermaze::lab::{FloorSpec, Origin, rescue};
use undermaze::support::rng::{Dice, Seed};
use undermaze::ui::{FirstScreen, Gesture};

use crate::support::{Headless, Home, content_0_2_0, dice, drawn};

fn blank(width: usize, height: usize) -> Headless {
    Headless::open(|_, content| {
        let origin = Origin::blank((width, height));
        FirstScreen::Lab(
            FloorSpec::new(origin, Stage::FIRST, Seed(1), content.clone()).unwrap().into(),
        )
    })
}

fn saved(editor: &mut Headless) -> String {
    let path = editor.home.path("mine.txt");
    editor.press("S").answer(path.to_str().unwrap()).shows("Saved");
    editor.home.read("mine.txt")
}

fn editing(home: &Home, name: &str, text: impl AsRef<[u8]>) -> Headless {
    let path = home.write(name, text);
    let mut lab = Headless::lab_with(content_0_2_0(), path.to_str().unwrap(), 1);
    lab.press("e");
    lab
}

const THREE_ROOMS: &str = "\
######################
######################
##.....#######.....###
##.....#######.....###
##.....+.....+.....###
##############+#######
##############.#######
##############.#######
##############+#######
##############.....###
##############.....###
##############.....###
######################
";

#[test]
fn three_rooms_and_two_corridors_take_few_keys() {
    let mut editor = blank(22, 13);
    let keys = "r Space c L Space Up Up r Space Left Left Left Left c Down Down Down Down Down Space r Space";
    assert_eq!(saved(editor.press(keys)), THREE_ROOMS);
}

#[test]
fn three_rooms_and_two_corridors_take_five_drags() {
    let mut editor = blank(22, 13);
    let (left, top) = editor.find("██");
    for (tool, from, to) in [
        ("r", (2, 2), (6, 4)),
        ("", (14, 2), (18, 4)),
        ("", (18, 11), (14, 9)),
        ("c", (4, 4), (15, 4)),
        ("", (14, 3), (14, 10)),
    ] {
        if !tool.is_empty() {
            editor.press(tool);
        }
        for (gesture, (x, y)) in
            [(Gesture::Click, from), (Gesture::Drag, (9, 7)), (Gesture::Drag, to)]
        {
            editor.point(gesture, (left + 2 * x, top + y));
        }
    }
    assert_eq!(saved(&mut editor), THREE_ROOMS);
}

#[test]
fn things_and_terrain_are_found_by_part_of_a_name_and_played_from_the_cursor() {
    let mut editor = blank(9, 7);
    editor
        .press("r Space a")
        .answer("bear, asleep")
        .press("Left t")
        .answer("wat")
        .press("i Up Up Space");
    editor.press("Left p").shows("@").shows("dozing bear").press("Esc").shows("Edit*");
    let rows = "#########\n#########\n##...~.##\n##...~.##\n##...~D##\n#########\n#########\n";
    assert_eq!(saved(&mut editor), format!("{rows}D = monster dozing_bear, asleep\n"));
    editor.press("a").answer("bear, charges 3").shows("qualifier");
}

#[test]
fn a_part_is_moved_copied_and_mirrored_with_its_things_and_the_floor_resized() {
    let home = Home::new();
    let text = "Den\n#######\n#<#####\n#.#k###\n#.....#\n#######\nk = item key\nhint: Mind it.\nNext\n###\n#>#\n###\n";
    let mut editor = editing(&home, "den.txt", text);
    editor
        .press("R")
        .answer("9x5")
        .press("s Right Space v Right Right Right Space x S")
        .shows("Saved");
    let rows = "#########\n#<#######\n#.#k###k#\n#.....###\n#########\n";
    assert_eq!(
        home.read("den.txt"),
        format!("Den\n{rows}k = item key\nhint: Mind it.\nNext\n###\n#>#\n###\n")
    );
    editor.press("m Up Space Esc S");
    assert!(home.read("den.txt").starts_with("Den\n#########\n#<#####k#\n#.#k#####\n"));
    editor.press("u u u u S");
    assert_eq!(home.read("den.txt"), text);
    editor.press("Left Left Left Left Down a").answer("gong").press("S");
    assert!(home.read("den.txt").contains("g = trap gong\nhint"), "{}", home.read("den.txt"));
}

#[test]
fn another_tools_file_is_changed_only_where_nothing_would_be_lost() {
    let home = Home::new();
    editing(&home, "it.csv", "3;3;3;3;3\n3;2;2;2;3\n3;5;6;3;3")
        .press("t")
        .answer("lava")
        .press("Space S");
    assert_eq!(home.read("it.csv"), "3;3;3;3;3\n3;2;lava;2;3\n3;5;6;3;3");

    let map = "type octile\nheight 3\nwidth 5\nmap\nTTTTT\nT.G.T\nTTTTT\n";
    editing(&home, "it.map", map).press("3 Space S").shows("has more in it");
    assert_eq!(home.read("it.map"), map);

    home.write("hall.txt", "#######\n#<...>#\n#######\n");
    home.run("gen hall.txt -o hall.tmx");
    editing(&home, "hall.tmx", home.read("hall.tmx")).press("3 Space S").shows("Saved");
    assert_eq!(home.run("gen hall.tmx").out, "#######\n#<.#.>#\n#######\n");
}

/// An easel after 25 random acts on a sketch.
fn scribbled(first: &Drawing, seed: u64) -> EditorState {
    use Tool::*;
    let (rng, mut editing) = (&mut dice(seed), EditorState::new(first.clone(), Default::default()));
    for _ in 0..25 {
        let place = Pos::new(rng.below(12) as i32 - 1, rng.below(8) as i32 - 1);
        match rng.below(9) {
            0 => editing.change(|drawing, _| drawing.resize(3 + rng.below(9), 3 + rng.below(5))),
            1 => editing.change(|drawing, area| drawing.mirror(area, Mirror::TopToBottom)),
            2 => editing.brush = Brush::Terrain(rng.pick(strum::VariantArray::VARIANTS).unwrap()),
            3 => editing.brush = Brush::Thing(drawn(SCRIBBLED_ON).things[0].clone()),
            4 => editing.cancel(),
            5 | 6 => editing.move_to(place),
            _ => {
                editing.finish();
                editing.tool =
                    rng.pick(&[Pen, Room, Corridor, Line, Fill, Select, Move, Copy]).unwrap();
                editing.begin(InputDevice::Keys);
            }
        }
        let Drawing { tiles, things } = &editing.drawing;
        assert!(things.iter().all(|it| tiles.at(it.pos).properties().holds_things), "{seed}");
    }
    editing
}

const SCRIBBLED_ON: &str = "########\n#<..~.k#\n#..#..>#\n########\nk = item key";

#[test]
fn whatever_is_done_can_be_undone_and_done_again() {
    let first = Drawing::of(&drawn(SCRIBBLED_ON));
    for seed in 0..200 {
        let mut editing = scribbled(&first, seed);
        editing.finish();
        let last = editing.drawing.clone();
        (0..25).for_each(|_| editing.undo());
        assert_eq!(editing.drawing, first);
        (0..25).for_each(|_| editing.redo());
        assert_eq!(editing.drawing, last);
    }
}

#[test]
fn a_floor_that_is_drawn_with_no_way_to_its_stairs_is_sound_to_walk() {
    let home = Home::new();
    let file = home.write("cut.txt", "#######\n#<.#.>#\n#######\n");
    let mut lab = Headless::lab(file.to_str().unwrap(), 1);
    assert_eq!(lab.press("w l").run().game().check_invariants(), Ok(()));
}

#[test]
fn a_resized_floor_is_saved_back_to_json_with_its_new_size() {
    let home = Home::new();
    home.write("hall.txt", "#######\n#<...>#\n#######\n");
    let json = home.run("gen hall.txt --format json").out;
    editing(&home, "hall.json", json).press("R").answer("9x5").press("S").shows("Saved");
    let saved: serde_json::Value = serde_json::from_str(&home.read("hall.json")).unwrap();
    assert_eq!([&saved["width"], &saved["height"]], [9, 5]);
}

#[test]
fn a_fill_takes_away_only_what_it_covers() {
    let floor = drawn("#######\n#.k#~E#\n#######\nk = item key\nE = monster any, on water");
    let mut editing = EditorState::new(Drawing::of(&floor), Pos::new(1, 1));
    (editing.tool, editing.brush) = (Tool::Fill, Brush::Terrain(undermaze::floor::Terrain::Water));
    editing.begin(InputDevice::Keys);
    assert_eq!(editing.drawing.things, floor.things[1..]);
}

/// The one floor of a file.
fn read_back(path: &std::path::Path) -> Blueprint {
    let mut floors = import(&std::fs::read(path).unwrap(), None).unwrap().floors;
    assert_eq!(floors.len(), 1);
    floors.remove(0)
}

#[test]
fn whatever_is_drawn_is_rescued_as_it_was() {
    let texts = [
        SCRIBBLED_ON.into(),
        format!("A den\n{SCRIBBLED_ON}\nkit: loaf\nhint: Mind it."),
        "My hall\n#######\n#<...>#\n#.....#\n#######".into(),
        "0333330\n0352630\n0333330".to_owned(),
    ];
    for (first, seed) in texts.iter().map(|text| drawn(text)).cycle().zip(0..120) {
        let (home, floor) =
            (Home::new(), scribbled(&Drawing::of(&first), seed).drawing.floor(&first));
        let read = read_back(&rescue(&floor, &home.path("saves")).unwrap());
        assert_eq!(Drawing::of(&read), Drawing::of(&floor), "{seed}");
        assert_eq!(read.name(), first.name(), "{seed}");
        assert_eq!((&read.notes.kit, &read.notes.hint), (&first.notes.kit, &first.notes.hint));
    }
}

#[test]
fn a_rescue_goes_elsewhere_if_the_saves_folder_will_not_take_it() {
    let (home, floor) = (Home::new(), drawn(SCRIBBLED_ON));
    let path = rescue(&floor, &home.write("saves", "a file, and no folder")).unwrap();
    assert_eq!(Drawing::of(&read_back(&path)), Drawing::of(&floor));
    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn every_tool_stops_at_the_most_things_and_says_so() {
    let row = |inside: &str| format!("#{}#\n", inside.repeat(50));
    let (wall, full, empty) = (row("#"), row("k").repeat(MOST_THINGS / 100), row(".").repeat(3));
    let text = format!("{wall}{full}{empty}{full}{wall}k = item loaf\n").replacen('k', "<", 1);
    // There is room for one more. The cursor starts amid the empty rows, and the brush replaces a loaf above them.
    for keys in [
        "Down Space Down Space",
        "d Down Down",
        "i Down Down Right",
        "Down g Down g",
        "s Right Space v Down Down",
        "d K K K H H H H Right Right",
    ] {
        let home = Home::new();
        let mut editor = editing(&home, "full.txt", &text);
        editor.press("Up Up a").answer("item any");
        assert!(!editor.text().contains("at most"));
        editor.press(keys).shows("at most 2000 things").press("S").shows("Saved");
        assert_eq!(read_back(&home.path("full.txt")).things.len(), MOST_THINGS, "{keys}");
    }
}

#[test]
fn a_line_of_things_over_a_full_floor_takes_nothing_away_and_digs_nothing() {
    let mut full = Drawing::of(&drawn(SCRIBBLED_ON));
    let key = full.things[0].clone();
    full.things.resize(MOST_THINGS, Thing { pos: Pos::new(1, 2), ..key.clone() });
    let mut editing = EditorState::new(full.clone(), Pos::new(0, 1));
    (editing.tool, editing.brush) = (Tool::Line, Brush::Thing(key));
    editing.begin(InputDevice::Keys);
    editing.move_to(Pos::new(7, 1));
    assert_eq!((&editing.drawing.tiles, editing.drawing.things.len()), (&full.tiles, MOST_THINGS));
}

#[test]
fn resizing_says_what_it_cuts_off_and_where_it_stops() {
    let home = Home::new();
    let mut editor = editing(&home, "den.txt", SCRIBBLED_ON);
    editor.press("R").answer("5x4").shows("cut off 1 thing");
    editor.press("R").answer("5000x4").shows("from 3 to 4001");
}

#[test]
fn saving_under_another_name_keeps_the_notes_or_is_refused() {
    let home = Home::new();
    let mut editor = editing(&home, "den.txt", "Den\n#####\n#<.>#\n#####\nhint: Walk.\n");
    editor.press("A").answer(home.path("den.csv").to_str().unwrap()).shows("cannot hold");
    assert!(!home.path("den.csv").exists());

    let mut editor = editing(&home, "hall.txt", "My hall\n#####\n#<.>#\n#####\n");
    editor.press("A").answer(home.path("copy.txt").to_str().unwrap());
    assert_eq!(read_back(&home.path("copy.txt")).name(), Some("My hall"));
}

#[test]
fn a_dungeons_floor_is_played_from_the_editor_as_it_is_walked_in_the_lab() {
    for way in ["z", "a"] {
        let mut lab = Headless::lab("deep", 3);
        let hero = |lab: &Headless| (lab.run().setup().start, lab.run().view().hero.hp);
        let walked = hero(lab.press(way).press("W"));
        assert_eq!(walked.0.depth, 3);
        assert_eq!(hero(lab.press("Esc e 2 Space p")), walked);
        let start = lab.run().view().hero.pos;
        lab.press("Esc").shows(&format!("At {},{}", start.x, start.y));
    }
}

#[test]
fn a_mods_layout_or_recipe_is_saved_back_to_its_file() {
    for source in ["line", "t"] {
        let home = Home::new();
        let mut lab = Headless::lab_with(home.with_mod("", 0, &[]), source, 1);
        lab.press("e 4 Space S").shows("Saved").press("Left Left Space S Esc").shows(source);
        assert_eq!(home.read("mod/layouts/line.txt").lines().nth(1), Some("#<.+.+....>#"));
    }
    let home = Home::new();
    let content = home.with_mod("", 0, &[("recipes/few.ron", "Rooms(rooms: 3)")]);
    Headless::lab_with(content, "few", 1).press("Right S Enter Down Enter").shows("Saved");
    assert_eq!(home.read("mod/recipes/few.ron").trim_end(), "Rooms(rooms: 4)");
}
