//! Helpers for the integration tests: fixed content, a scratch home folder, and ways to run the binary and its screens.

mod headless;
#[cfg(unix)]
mod pty;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock};

pub use headless::Headless;
use proptest::test_runner::{Config, RngSeed};
#[cfg(unix)]
pub use pty::Pty;
use rand::SeedableRng;
use tempfile::TempDir;
use undermaze::bot::{Bot, BotStyle};
use undermaze::content::{Content, Id};
use undermaze::floor::Blueprint;
use undermaze::formats::WallNaming;
use undermaze::formats::read_layouts;
use undermaze::protocol::Setup;
use undermaze::store::Run;
use undermaze::support::rng::{Rng, Seed};

pub const BINARY: &str = env!("CARGO_BIN_EXE_undermaze");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A small set of game content that is never rebalanced, for tests that assert exact outcomes.
pub fn frozen() -> Arc<Content> {
    static FROZEN: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let content = Content::checked(Some(&in_project("tests/fixtures/frozen"))).unwrap();
        Arc::new(Content { folder: None, ..content })
    });
    FROZEN.clone()
}

/// A copy of release 0.2.0's game content, which is never rebalanced. It has shops, pots, bosses and living floors.
pub fn content_0_2_0() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
        let content =
            Content::checked(Some(&in_project("tests/fixtures/format-2/assets"))).unwrap();
        Arc::new(Content { folder: None, ..content })
    });
    CONTENT.clone()
}

pub fn setup(dungeon: &str, seed: u64) -> Setup {
    Setup::dungeon(Id::named(dungeon), Seed(seed))
}

pub fn dice(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Settings for a property test that tries so many cases, and the same ones every time.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads a floor from a drawing in a test's source, which may be indented.
pub fn drawn(rows: &str) -> Blueprint {
    read_layouts(&textwrap::dedent(rows), None).unwrap().remove(0)
}

/// Lets the bot make up to this many moves.
pub fn play_on(run: &mut Run, moves: usize) {
    let mut bot = Bot::new(BotStyle::Skilled);
    for _ in 0..moves {
        if !run.is_over() {
            let command = bot.choose(&run.view(), run.events(), run.content());
            _ = run.apply(&command);
        }
    }
}

/// A temporary folder that serves the binary as home, saves, config and working directory.
pub struct Home(TempDir);

/// The exit code, standard output and standard error of one run of the binary.
pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn copy(&self, folder: &Path, name: &str) {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{name}/{}", entry.file_name().display());
            match std::fs::read(entry.path()) {
                Ok(bytes) => _ = self.write(&name, bytes),
                Err(_) => self.copy(&entry.path(), &name),
            }
        }
    }

    /// Writes a mod whose dungeon `t` is two floors of one corridor, with no more in them than is asked for.
    pub fn with_mod(&self, dungeon: &str, monsters: u8, files: &[(&str, &str)]) -> Arc<Content> {
        let band = format!(
            r#"to: 2, palette: "moss", danger: (200, 200), monsters: ({monsters}, {monsters}), items: (0, 0), traps: (0, 0), plans: [Named("line")]"#
        );
        let dungeon = format!(
            r#"{{"t": (title: "T", about: "", prize: "cup", bands: [({band})], {dungeon})}}"#
        );
        self.write("mod/t.dungeons.ron", dungeon);
        self.write("mod/layouts/line.txt", "############\n#<........>#\n############\n");
        for (name, text) in files {
            self.write(&format!("mod/{name}"), text);
        }
        Content::load(Some(&self.path("mod"))).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn environment(&self) -> [(&'static str, PathBuf); 4] {
        let [home, saves, config] = ["", "saves", "config"].map(|name| self.path(name));
        [
            ("HOME", home),
            ("UNDERMAZE_SAVES", saves),
            ("XDG_CONFIG_HOME", config.clone()),
            ("APPDATA", config),
        ]
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.0.path()).envs(self.environment());
        command
    }

    /// Runs the binary with no terminal.
    pub fn run(&self, args: &str) -> Outcome {
        let output = self.command().args(words(args)).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    pub fn runs(&self) -> serde_json::Value {
        self.run("runs --format json").json()
    }
}

/// Splits a command line into arguments at spaces, keeping together a word that is in single or double quotes.
pub fn words(args: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = args.trim_start();
    while !rest.is_empty() {
        let (word, after) = if let Some(quoted) = rest.strip_prefix('\'') {
            quoted.split_once('\'').expect("a closing quote")
        } else if let Some(quoted) = rest.strip_prefix('"') {
            quoted.split_once('"').expect("a closing quote")
        } else {
            rest.split_once(char::is_whitespace).unwrap_or((rest, ""))
        };
        words.push(word.into());
        rest = after.trim_start();
    }
    words
}

pub fn walls_named(walls: &str) -> WallNaming {
    WallNaming::Walls(walls.into())
}
