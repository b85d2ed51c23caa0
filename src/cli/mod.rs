//! The command line: arguments, and a short function for each subcommand.

mod args;
mod check;
mod check_floors;
mod compare;
mod death_review;
mod floors;
mod output;
mod play;
mod progress;
mod puzzles;
mod runs;
mod sim;
mod sources;
mod survey;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use args::{Cli, CliCommand, GlobalArgs};
use clap::{CommandFactory, Parser};
use etcetera::BaseStrategy;
use output::Printer;

use crate::content::Content;
use crate::lab::{Origin, Reaper};
use crate::store::Saves;
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::text;
use crate::ui::{self, App, Colours, Config, FirstScreen, Glyphs};

/// How a command that could be carried out turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Fine = 0,
    Finding = 1,
}

impl Verdict {
    fn unless(found: bool) -> Self {
        if found { Self::Finding } else { Self::Fine }
    }
}

const NOT_DONE: u8 = 2;

pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            // The complaint quotes what was typed, which may be anything.
            let text: Vec<String> = error.render().to_string().lines().map(text::plain).collect();
            let mut out = Printer::new(std::env::args_os().any(|arg| arg == "--ascii"));
            if error.use_stderr() {
                out.remark(text.join("\n"))
            } else {
                out.line(text.join("\n"))
            }
            return out.finish().map_or(NOT_DONE, |()| error.exit_code() as u8).into();
        }
    };
    let mut out = Printer::new(cli.global.ascii);
    let verdict = dispatch(cli.command, &cli.global, &mut out);
    match out.finish().and(verdict) {
        Ok(verdict) => {
            out.remarks_on_scripts();
            (verdict as u8).into()
        }
        Err(problem) => {
            out.problem("undermaze", &problem);
            NOT_DONE.into()
        }
    }
}

fn dispatch(
    command: Option<CliCommand>,
    global: &GlobalArgs,
    out: &mut Printer,
) -> Result<Verdict> {
    // Only the commands with a screen read the config, but no command may replace it.
    if let Some(config) = global.config_path() {
        files::note_input(&config);
    }
    if let Some(folder) = &global.assets
        && Content::lacks_assets(folder)
    {
        let message = "there are no asset files in this folder, such as NAME.monsters.ron or layouts/NAME.txt";
        return Err(Problem::new(message).in_file(folder));
    }
    match command {
        None => global.interface(out, |_| Ok(FirstScreen::Title)),
        Some(CliCommand::Play(args)) => play::play(&args, global, out),
        Some(CliCommand::Resume { run, lines }) => {
            play::resume(run.as_deref(), lines.reply_format(), global, out)
        }
        Some(CliCommand::Replay { run, verify }) => play::replay(&run, verify, global, out),
        Some(CliCommand::Runs { run, format }) => runs::runs(run.as_deref(), format, global, out),
        Some(CliCommand::Lab(args)) => floors::lab(&args, global, out),
        Some(CliCommand::Compare(args)) => compare::compare(&args, global, out),
        Some(CliCommand::Puzzles { format }) => puzzles::list(format, global, out),
        Some(CliCommand::Solve(args)) => puzzles::solve(&args, global, out),
        Some(CliCommand::Review { run, format }) => death_review::review(&run, format, global, out),
        Some(CliCommand::Reaper) => {
            Reaper::run_helper();
            Ok(Verdict::Fine)
        }
        Some(CliCommand::Gen(args)) => floors::generate(&args, global, out),
        Some(CliCommand::Survey(args)) => survey::survey(args, global, out),
        Some(CliCommand::Check(args)) => check::check(&args, global, out),
        Some(CliCommand::Sim(args)) => sim::sim(&args, global, out),
        Some(CliCommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "undermaze", &mut script);
            out.bytes(&script);
            Ok(Verdict::Fine)
        }
    }
}

/// An empty variable is as good as none.
fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// Whether the locale plainly says so. With none set, most terminals still speak UTF-8.
fn lacks_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.is_some_and(|locale| {
        let locale = locale.to_string_lossy().to_lowercase();
        matches!(&*locale, "c" | "posix") || locale.contains('.') && !locale.contains("utf")
    })
}

/// The game's own folder within one of the platform's.
fn platform_folder(which: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    Some(which(&etcetera::choose_base_strategy().ok()?).join("undermaze"))
}

impl GlobalArgs {
    fn content(&self) -> Result<Arc<Content>> {
        Content::load(self.assets.as_deref())
    }

    fn saves(&self) -> Result<Saves> {
        let folder = self
            .saves
            .clone()
            .or_else(|| variable("UNDERMAZE_SAVES").map(PathBuf::from))
            .or_else(|| platform_folder(|platform| platform.data_dir()));
        let folder = folder.ok_or_else(|| {
            Problem::new("cannot find a home folder; name one for saves with --saves")
        })?;
        Ok(Saves::new(folder))
    }

    fn config_path(&self) -> Option<PathBuf> {
        let usual = || Some(platform_folder(|platform| platform.config_dir())?.join("config.ron"));
        self.config.clone().or_else(usual)
    }

    fn config(&self) -> Result<Config> {
        let mut config = match self.config_path() {
            Some(path) => Config::load(&path)?,
            None => Config::default(),
        };
        config.settings.animation = self.animation.unwrap_or(config.settings.animation);
        if self.ascii || !config.names_glyphs && lacks_utf8() {
            config.settings.glyphs = Glyphs::Ascii;
        }
        Ok(config)
    }

    /// If a source has used up standard input, keys must come from elsewhere.
    fn mind_input(source: Option<&str>) {
        if source == Some(Origin::STANDARD_INPUT) {
            ui::reclaim_input();
        }
    }

    /// Takes over the terminal. `open` is called only once there is known to be one.
    fn interface(
        &self,
        out: &mut Printer,
        open: impl FnOnce(&Saves) -> Result<FirstScreen>,
    ) -> Result<Verdict> {
        let (content, saves, config) = (self.content()?, self.saves()?, self.config()?);
        let colours = Colours::detect(|name| std::env::var(name).ok());
        let farewells = ui::run(|| Ok(App::new(open(&saves)?, content, saves, config, colours)))?;
        farewells.iter().for_each(|line| out.parting(line));
        Ok(Verdict::Fine)
    }
}
