//! Writing users' files: nothing is lost, and nothing changes that was not meant to.

use undermaze::formats::read_layouts;
use undermaze::support::rng::Seed;
use undermaze::ui::{Config, Gesture};

use crate::support::{BINARY, Headless, Home, walls_named, words};

const TWO: &str =
    "Cave\n#######\n#<...>#\n#######\nCrypt\n#######\n#<...>#\n#.###.#\n#.....#\n#######\n";

#[test]
fn a_command_never_writes_over_its_input_or_leaves_a_fragment() {
    let home = Home::new();
    let files =
        [("big.ron", "Maze(width: 9, height: 9)"), ("two.txt", TWO), ("old.txt", "precious")];
    files.iter().for_each(|(name, text)| _ = home.write(name, text));
    for (args, words) in [
        ("gen big.ron --format text -o big.ron", "is the input"),
        ("gen two.txt --depth 2 -o ./two.txt", "is the input"),
        ("gen --size 21x15 --set rooms=6 --seed 1 --count 5000 -o old.txt", "do not fit"),
        ("gen -o out.xyz", "text, digits, json, csv, tmx"),
    ] {
        let outcome = home.run(args);
        assert!(outcome.code == 2 && outcome.err.contains(words), "{args}: {}", outcome.err);
    }
    assert!(files.iter().all(|(name, text)| home.read(name) == *text));
    assert_eq!(home.path("").read_dir().unwrap().count(), files.len());
}

/// Runs a line of shell, in which `undermaze` is our binary.
#[cfg(unix)]
fn shell(home: &Home, line: &str) -> std::process::Output {
    let line = format!("undermaze() {{ '{BINARY}' \"$@\"; }}; {line}");
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &line]).current_dir(home.path("")).envs(home.environment());
    command.output().unwrap()
}

#[test]
fn no_command_writes_over_what_it_read_however_that_was_given() {
    let home = Home::new();
    let puzzle = "Easy\n#####\n#<.>#\n#####\nhint: Walk.\n";
    let files = [
        ("two.txt", TWO),
        ("map-2.txt", TWO),
        ("map-1.txt", TWO),
        ("m/puzzles/mine.txt", puzzle),
        ("mine.ron", "(mouse: true)"),
        ("config/undermaze/config.ron", "(mouse: true)"),
        ("replays/two-skilled-0.ron", "precious"),
    ];
    files.iter().for_each(|(name, text)| _ = home.write(name, text));
    std::fs::hard_link(home.path("two.txt"), home.path("hard.txt")).unwrap();
    let run = |args: &str| {
        let stdin = std::fs::File::open(home.path("two.txt")).unwrap();
        home.command().args(words(args)).stdin(stdin).output().unwrap()
    };
    for args in [
        "gen - --depth 2 -o two.txt",
        "gen two.txt -o hard.txt",
        "solve - -o two.txt",
        "solve easy --assets m -o m/puzzles/mine.txt",
        "gen --assets m -o m/puzzles/mine.txt",
        "gen --config mine.ron --format text -o mine.ron",
        "gen --format text -o config/undermaze/config.ron",
        &format!("gen --exec '\"{BINARY}\" gen map-{{seed}}.txt' --seed 1 --count 2 -o map-2.txt"),
        "sim two.txt --runs 1 --config replays/two-skilled-0.ron --replays replays",
    ] {
        assert_is_refused_as_input(&run(args), args);
        assert!(files.iter().all(|(name, text)| home.read(name) == *text), "{args}");
    }
    assert!(run("gen - -o map-1.txt").status.success());
}

fn assert_is_refused_as_input(output: &std::process::Output, args: &str) {
    let err = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && err.contains("is the input"), "{args}: {err}");
}

#[test]
#[cfg(unix)]
fn no_command_writes_over_what_it_read_by_a_symbolic_link_a_stream_or_a_shell() {
    let home = Home::new();
    home.write("two.txt", TWO);
    home.write("mine.sh", "cat two.txt");
    std::os::unix::fs::symlink("two.txt", home.path("soft.txt")).unwrap();
    for line in [
        "gen /dev/stdin --depth 2 -o two.txt < two.txt",
        "gen soft.txt -o two.txt",
        "gen two.txt --depth 2 -o /dev/stdout 1<> two.txt",
        "gen --exec 'sh -c \"sh mine.sh {seed}\"' --format text -o mine.sh",
    ] {
        assert_is_refused_as_input(&shell(&home, &format!("undermaze {line}")), line);
        assert_eq!([home.read("two.txt"), home.read("mine.sh")], [TWO, "cat two.txt"], "{line}");
    }
}

#[test]
fn an_output_can_be_a_hard_link_a_file_that_is_open_elsewhere_or_the_null_device() {
    let home = Home::new();
    let floor = home.run("gen --seed 1").out;
    std::fs::hard_link(home.write("linked.txt", "old"), home.path("hard.txt")).unwrap();
    let _viewer = std::fs::File::open(home.write("open.txt", "old")).unwrap();
    for name in ["hard.txt", "open.txt", if cfg!(windows) { "NUL" } else { "/dev/null" }] {
        let outcome = home.run(&format!("gen --seed 1 -o {name}"));
        assert_eq!(outcome.code, 0, "{name}: {}", outcome.err);
    }
    assert_eq!([home.read("linked.txt"), home.read("open.txt")], [floor.clone(), floor]);
}

#[test]
#[cfg(unix)]
fn a_stream_that_the_shell_opened_keeps_what_it_holds() {
    let home = Home::new();
    let floor = home.run("gen --seed 1").out;
    for line in [
        "echo before > log; undermaze gen --seed 1 -o /dev/stdout >> log; echo after >> log",
        "echo before > log; undermaze gen --seed 1 -o /dev/stderr 2>> log; echo after >> log",
        "echo before > log; undermaze gen --seed 1 -o /dev/fd/3 3>> log; echo after >> log",
        "{ echo before; undermaze gen --seed 1 -o /dev/stdout; echo after; } > log",
    ] {
        shell(&home, line);
        assert_eq!(home.read("log"), format!("before\n{floor}after\n"), "{line}");
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_left_alone_and_the_edit_gets_a_new_name() {
    let text = TWO.replace("Cave", "Café");
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin, wide] {
        let home = Home::new();
        let path = home.write("two.txt", &bytes);
        Headless::lab(path.to_str().unwrap(), 1).press("e 3 Space S").shows("two-edited.txt");
        let amended =
            undermaze::support::files::amend(&path, 1000, &|text| Ok(text.to_uppercase()));
        assert!(amended.unwrap_err().message.contains("not UTF-8"));
        assert_eq!(std::fs::read(path).unwrap(), bytes);
    }
}

#[test]
#[cfg(unix)]
fn a_file_keeps_its_mode_and_links_and_a_device_is_written_through() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let home = Home::new();
    let floor = home.run("gen --seed 1").out;
    let [private, linked] = ["private.txt", "linked.txt"].map(|name| home.write(name, "old"));
    std::fs::set_permissions(&private, std::fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private.txt", home.path("soft.txt")).unwrap();
    std::fs::hard_link(linked, home.path("hard.txt")).unwrap();
    ["soft.txt", "hard.txt"]
        .iter()
        .for_each(|name| _ = home.run(&format!("gen --seed 1 -o {name}")));
    assert_eq!([home.read("private.txt"), home.read("linked.txt")], [floor.clone(), floor.clone()]);
    assert!(home.path("soft.txt").is_symlink());
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    assert_eq!(home.run("gen --seed 1 -o /dev/stdout").out, floor);
    assert_eq!(home.run("gen -o /dev/null").code, 0);
    assert!(std::fs::metadata("/dev/null").unwrap().file_type().is_char_device());
}

/// Walls up the middle of a floor, saves it back, and gives the file. `meanwhile` changes it first.
fn edited(name: &str, text: &str, meanwhile: fn(&str) -> String) -> String {
    let home = Home::new();
    let path = home.write(name, text).display().to_string();
    let mut lab = Headless::lab(&path, 1);
    lab.press("e 3 Space A").answer(home.path("copy.txt").to_str().unwrap()).shows("Saved");
    home.write(name, meanwhile(text));
    lab.press("A").answer(&path).press("Down Enter").shows("Saved");
    home.read(name)
}

#[test]
fn saving_a_floor_back_changes_only_what_was_edited() {
    let wall_up = |text: &str| text.replacen("<...>", "<.#.>", 1);
    assert_eq!(edited("two.txt", TWO, str::to_owned), wall_up(TWO));
    let windows = format!("\u{feff}{}", TWO.replace('\n', "\r\n"));
    assert_eq!(edited("two.txt", &windows, str::to_owned), wall_up(&windows));
    let add_one = |text: &str| format!("Attic\n#####\n#<.>#\n#####\n{text}");
    assert_eq!(edited("two.txt", TWO, add_one), wall_up(&add_one(TWO)));
    let sheet = "3;3;3;3;3\n3;5;2;6;3\n3;3;3;3;3\n";
    assert_eq!(edited("sheet.csv", sheet, str::to_owned), sheet.replace("5;2;6", "5;3;6"));

    let json = Home::new().run("gen maze --size 7x7 --seed 4 --count 2 --format json").out;
    let [old, new] = [&json, &edited("two.json", &json, str::to_owned)]
        .map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap());
    assert_eq!((&new[1], &new[0]["seed"]), (&old[1], &old[0]["seed"]));
    assert_eq!(new[0]["tiles"][3].as_str().unwrap().as_bytes()[3], b'3');
}

#[test]
fn saving_a_recipe_back_keeps_its_comments() {
    let home = Home::new();
    let text = "// Mine.\nRooms(\n    rooms: 4, // for now\n    /* roomy */ room_max: 9,\n)\n";
    let path = home.write("mine.ron", text).display().to_string();
    Headless::lab(&path, 1).press("Right S Enter Down Enter").shows("Saved");
    assert_eq!(home.read("mine.ron"), text.replace("rooms: 4", "rooms: 5"));
}

#[test]
fn what_the_lab_saves_can_be_opened_again() {
    let home = Home::new();
    let mut lab = Headless::lab("rooms", 1);
    lab.press("e S").answer(home.path("mine.ron").to_str().unwrap()).shows(".txt, .json");
    assert!(!home.path("mine.ron").exists());

    // A recipe's file that has a built-in name.
    home.write("halls", "Maze(width: 9, height: 9)");
    let floor = home.run("gen ./halls --format json").json();
    let command = floor["command"].as_str().unwrap().strip_prefix("undermaze").unwrap();
    assert_eq!(home.run(&format!("{command} --format json")).json(), floor);
}

#[test]
fn an_export_is_finished_before_the_lab_is_left() {
    let home = Home::new();
    let mut lab = Headless::lab("deep", 14);
    lab.press("x Down Enter");
    format!("{}", home.path("it.gif").display()).chars().for_each(|c| lab.type_ahead(c));
    for key in ["Enter", "q"] {
        lab.send(undermaze::ui::TerminalInput::Key(key.parse().unwrap()));
    }
    lab.app.close();
    assert!(std::fs::read(home.path("it.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_drag_is_one_stroke_with_no_gaps_wherever_it_starts() {
    let home = Home::new();
    let path = home.write("hall.txt", "###########\n#<.......>#\n#.........#\n###########\n");
    let mut lab = Headless::lab(path.to_str().unwrap(), 1);
    let (x, y) = lab.press("e 3").find("< ");
    let map = |lab: &Headless| {
        lab.text()
            .lines()
            .skip(y.into())
            .take(2)
            .map(|row| row.chars().take(54).collect())
            .collect::<Vec<String>>()
    };
    lab.point(Gesture::Click, (x + 4, y));
    let first = map(&lab);
    lab.point(Gesture::Click, (x - 2, y + 1));
    lab.point(Gesture::Drag, (x + 12, y + 1));
    lab.press("A").answer(home.path("copy.txt").to_str().unwrap());
    assert_eq!(home.read("copy.txt").lines().nth(2), Some("33333333223"));
    // The cursor is on the first wall in one, and has moved away in the other.
    assert_eq!(map(lab.press("u")), [first[0].replace('▒', "█"), first[1].clone()]);
}

#[test]
fn a_row_is_never_dropped_as_a_title_nor_a_column_for_being_empty() {
    let maze = "#######\n#   # #\nS #   E\n# ### #\n#######\n";
    let floors = read_layouts(maze, Some(&walls_named("#"))).unwrap();
    assert_eq!((floors.len(), floors[0].tiles.height()), (1, 5));
    assert_eq!(read_layouts(TWO, None).unwrap().len(), 2);
    for sheet in ["3,3,3,3,\n3,5,6,3,\n3,3,3,3,\n", "#,#,#,#,\n#,<,>,#,\n#,#,#,#,\n"] {
        assert_eq!(read_layouts(sheet, None).unwrap()[0].tiles.width(), 5);
    }
}

#[test]
fn a_config_is_read_as_ron_allows_and_changed_around_its_comments() {
    for text in ["(mouse: Some(false))", "/* mine */ (mouse: false)", "(MOUSE: False) // mine"] {
        assert!(!Config::parse(text).unwrap().settings.mouse, "{text}");
    }
    let mut title = Headless::with("(mouse: true) // mine", crate::support::frozen(), |_, _| {
        undermaze::ui::FirstScreen::Title
    });
    title.press("o Up Up Right");
    assert_eq!(title.home.read("config.ron"), "(mouse: false) // mine\n");
}

#[test]
fn an_empty_variable_is_as_good_as_none() {
    let home = Home::new();
    for args in ["gen", "runs"] {
        let mut command = home.command();
        assert!(command.arg(args).env("UNDERMAZE_SAVES", "").output().unwrap().status.success());
    }
}

#[test]
fn a_long_seed_survives_a_spreadsheet_and_still_names_its_floor() {
    let table = Home::new().run("survey --seed mole --count 1 --format csv").out;
    let cell = table.lines().nth(1).unwrap().split(',').next().unwrap();
    assert!(cell.parse::<f64>().is_err() && Seed::named(cell) == Seed::named("mole"), "{cell}");
}
