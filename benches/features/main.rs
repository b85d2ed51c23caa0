//! Times the game's features, mostly through its screens and commands: `cargo bench --bench
//! features`.

mod floor_tools;
mod forecast;
mod solver_and_review;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use support::{median, time};
use undermaze::bot::{Bot, BotStyle};
use undermaze::content::{Content, Id};
use undermaze::floor::Stage;
use undermaze::lab::{FloorSpec, Origin};
use undermaze::protocol::{self, Setup};
use undermaze::store::{Playback, Replay, Saves};
use undermaze::support::rng::Seed;
use undermaze::ui::{App, Colours, Config, FirstScreen, Painter, TerminalInput};

const SMALL: Size = Size::new(80, 24);
const LARGE: Size = Size::new(250, 70);
const HOUSES: &str = r#"{"houses": (title: "Houses", about: "", prize: "key", bands: [(to: 9, palette: "moss",
    danger: (1, 2), monsters: (20, 20), items: (9, 9), traps: (4, 4), houses: 100, plans: [Named("halls")])])}"#;

/// The interface without a terminal, which records the time from each key or tick to the last byte
/// of its frame.
struct TimedApp {
    app: App,
    painter: Painter,
    size: Size,
    frames: Vec<Duration>,
    now: Instant,
}

impl TimedApp {
    fn new(opening: FirstScreen, content: &Arc<Content>, saves: &Saves, size: Size) -> Self {
        let config = Config::parse("(animation: off)").unwrap();
        let app = App::new(opening, content.clone(), saves.clone(), config, Colours::Full);
        let mut timed = Self {
            app,
            painter: Painter::default(),
            size,
            frames: Vec::new(),
            now: Instant::now(),
        };
        timed.painter.paint(&mut timed.app, size);
        timed
    }

    fn frame(&mut self, work: impl FnOnce(&mut App)) {
        self.frames.push(time(|| {
            work(&mut self.app);
            self.painter.paint(&mut self.app, self.size).len()
        }));
    }

    fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            // Keys that came as fast as they are handled here would be taken for held ones.
            self.now += Duration::from_secs(1);
            let now = self.now;
            self.frame(|app| app.handle(TerminalInput::Key(key.parse().unwrap()), now));
            while self.app.pace() == Some(Duration::ZERO) {
                self.frame(App::tick);
            }
        }
    }
}

fn report(name: &str, times: &[Duration]) {
    let (middle, worst) = (median(times.iter().copied()), times.iter().max().unwrap());
    println!("{name:<46} median {middle:>9.2?}  worst {worst:>9.2?}  of {}", times.len());
}

fn play(name: &str, source: &str, content: &Arc<Content>, saves: &Saves, size: Size) {
    let mut frames = Vec::new();
    for seed in 0..8 {
        let setup =
            Setup::new(Origin::find(source, None, content).unwrap().course(content), Seed(seed));
        let mut timed = TimedApp::new(
            FirstScreen::Play(saves.start(setup, content.clone()).unwrap().into()),
            content,
            saves,
            size,
        );
        while let Some(run) =
            timed.app.run().filter(|run| !run.is_over() && timed.frames.len() < 400)
        {
            let view = run.view();
            let keys = match view.threat() {
                Some(_) => "Tab .",
                None if view.goal_at.is_some() => "o > >",
                None => "o Tab",
            };
            timed.press(keys);
        }
        frames.extend(timed.frames);
    }
    report(name, &frames);
}

/// Times a bot's keys from `depth` on. They are played three times, and each counts at its
/// quickest, so that the worst time is not just the machine's noise.
fn living(name: &str, depth: u16, saves: &Saves) {
    let [first, second, third] = [(); 3].map(|()| bot_keys(depth, saves));
    let best: Vec<_> =
        (0..first.len()).map(|key| first[key].min(second[key]).min(third[key])).collect();
    report(name, &best);
}

/// Has a bot play the `deep` dungeon by key presses, from `depth` on, and returns the time of each
/// frame.
fn bot_keys(depth: u16, saves: &Saves) -> Vec<Duration> {
    let (content, mut frames) = (Content::built_in(), Vec::new());
    for seed in 0..8 {
        let setup = Setup {
            start: Stage::down(depth),
            ..Setup::dungeon(content.main_dungeon(), Seed(seed))
        };
        let mut timed = TimedApp::new(
            FirstScreen::Play(saves.start(setup, content.clone()).unwrap().into()),
            &content,
            saves,
            SMALL,
        );
        let mut bot = Bot::new(BotStyle::Skilled);
        while let Some(run) =
            timed.app.run().filter(|run| !run.is_over() && timed.frames.len() < 1500)
        {
            let view = run.view();
            let key = match bot.choose(&view, run.events(), &content) {
                protocol::Command::Step(dir) | protocol::Command::Strike(dir) => {
                    ["k", "u", "l", "n", "j", "b", "h", "y"][dir as usize]
                }
                protocol::Command::Stairs(undermaze::floor::Heading::Up) => "<",
                protocol::Command::Stairs(_) => ">",
                protocol::Command::Wait => ".",
                // It cannot use its pack by these keys, so it falls back on the automatic ones.
                _ if view.threat().is_some() => "Tab .",
                _ if view.living.turns_until_buried().is_some() => "<",
                _ => "o .",
            };
            timed.press(key);
        }
        frames.extend(timed.frames);
    }
    frames
}

fn lab(name: &str, side: &str, opening_keys: &str, keys: &str, saves: &Saves) {
    let content = Content::built_in();
    let mut spec =
        FloorSpec::new(Origin::Named(Id::named("maze")), Stage::FIRST, Seed(1), content.clone())
            .unwrap();
    ["width", "height"].iter().for_each(|key| spec.set(key, side).unwrap());
    let mut timed = TimedApp::new(FirstScreen::Lab(spec.into()), &content, saves, SMALL);
    timed.press(opening_keys);
    timed.frames.clear();
    (0..10).for_each(|_| timed.press(keys));
    report(name, &timed.frames);
}

fn title(folder: &Path) {
    let (saves, content) = (Saves::new(folder.join("many")), Content::built_in());
    for seed in 0..1000 {
        let mut run = saves
            .start(Setup::dungeon(content.main_dungeon(), Seed(seed)), content.clone())
            .unwrap();
        run.apply(&protocol::Command::Abandon).unwrap();
        run.save().unwrap();
    }
    let open = || TimedApp::new(FirstScreen::Title, &content, &saves, SMALL);
    report("title with 1,000 past runs", &[(); 9].map(|()| time(open)));
    let mut timed = open();
    (0..5).for_each(|_| timed.press("h Esc"));
    report("history of 1,000 runs", &timed.frames);
    report(
        "notebook of 1,000 runs, in the background",
        &[(); 3].map(|()| time(|| saves.notebook())),
    );
}

fn replay(saves: &Saves) {
    let content = Content::built_in();
    let setup = Setup { peaceful: true, ..Setup::dungeon(Id::named("abyss"), Seed(1)) };
    let (mut run, mut bot) =
        (saves.start(setup, content.clone()).unwrap(), Bot::new(BotStyle::Skilled));
    while run.game().turn() < 10_000 {
        _ = run.apply(&bot.choose(&run.view(), run.events(), &content));
    }
    let open = || {
        Playback::new(Replay::load(&saves.journal_of(run.id().unwrap()), None).unwrap()).unwrap()
    };
    report("replay of 10,000 turns: open", &[(); 5].map(|()| time(open)));
    let mut timed = TimedApp::new(FirstScreen::Watch(open().into()), &content, saves, SMALL);
    (0..20).for_each(|_| timed.press("End Left [ [ [ Left Up Home ] Down"));
    report("replay of 10,000 turns: seek", &timed.frames);
}

fn command(args: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_undermaze"));
    command.args(args.split(' ')).current_dir(folder).stdout(Stdio::null());
    command
}

fn commands(folder: &Path) {
    let run = |args: &str| {
        report(
            args,
            &[(); 3].map(|()| time(|| assert!(command(args, folder).status().unwrap().success()))),
        )
    };
    for size in ["121x121", "1001x1001", "4001x4001"] {
        for (format, file) in [
            ("digits", "it.txt"),
            ("text", "text.txt"),
            ("json", "it.json"),
            ("csv", "it.csv"),
            ("tmx", "it.tmx"),
            ("xp", "it.xp"),
            ("png", "it.png"),
            ("gif", "it.gif"),
        ] {
            run(&format!("gen maze --size {size} --format {format} -o {file}"));
        }
        for file in ["it.txt", "text.txt", "it.json", "it.csv", "it.tmx", "it.xp", "it.png"] {
            run(&format!("check {file}"));
        }
    }
    ["survey rooms --count 100000", "survey maze --count 10000", "compare rooms torneko", "check"]
        .into_iter()
        .for_each(run);
    let mut sim = command("sim deep --runs 100 --format json", folder);
    let mut output = Vec::new();
    let taken = time(|| {
        output = sim.env("RAYON_NUM_THREADS", "1").stdout(Stdio::piped()).output().unwrap().stdout
    });
    let turns =
        serde_json::from_slice::<serde_json::Value>(&output).unwrap()["turns"].as_f64().unwrap();
    println!("sim deep on one core: {:.0} turns a second", turns / taken.as_secs_f64());
}

/// Runs every part, or only those named as arguments: `forecast`, `keys`, `lab`, `runs`, `lessons`,
/// `study` or `commands`.
fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, content) = (folder.path(), Content::built_in());
    let saves = Saves::new(folder.join("saves"));
    let named: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|it| it == part);
    std::fs::write(folder.join("my.dungeons.ron"), HOUSES).unwrap();
    let houses = Content::load(Some(folder)).unwrap();
    if is_wanted("forecast") {
        forecast::crowded_fights(&houses);
    }
    if is_wanted("keys") {
        play("keys in deep, descents included", "deep", &content, &saves, SMALL);
        play("the same at 250x70", "deep", &content, &saves, LARGE);
        play("keys among monster houses", "houses", &houses, &saves, SMALL);
        play("frames of explore in a 121x121 maze", "maze", &content, &saves, SMALL);
        living("keys on waking and hunted floors", 14, &saves);
        living("keys with the queen, and on the climb", 20, &saves);
    }
    if is_wanted("lab") {
        lab("lab: change a setting at 121x121", "121", "Down", "Right Left", &saves);
        lab("lab: change a setting at 1001x1001", "1001", "Down", "Right Left", &saves);
        lab("lab: scrub a 1001x1001 maze", "1001", "g", "End [ [ Left ] Home ]", &saves);
        lab("editor: stretch a room at 121x121", "121", "e r", "Right Down", &saves);
        lab("editor: stretch a room at 1001x1001", "1001", "e r", "Right Down", &saves);
    }
    if is_wanted("runs") {
        replay(&saves);
        title(folder);
    }
    if is_wanted("lessons") {
        solver_and_review::puzzles(&content);
        solver_and_review::reviews(&content);
    }
    if is_wanted("study") {
        floor_tools::surveys(&content);
        floor_tools::scripts(folder);
        floor_tools::readers();
    }
    if is_wanted("commands") {
        commands(folder);
    }
}
