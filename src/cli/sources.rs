//! Turning the arguments that choose a floor (a source or `--exec`, with `--seed`, `--size` and so
//! on) into the lab's description of that floor.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::Printer;
use super::args::{FloorArgs, GlobalArgs, ImportArgs};
use crate::content::Content;
use crate::floor::{Heading, Stage};
use crate::formats::WallNaming;
use crate::lab::{FloorSpec, Origin, Reaper, Script};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::support::text;

impl ImportArgs {
    pub fn naming(&self) -> Option<WallNaming> {
        self.wall.clone().map(WallNaming::Walls).or(self.floor.clone().map(WallNaming::Floors))
    }

    pub fn script(&self, line: &str, out: &Printer) -> Result<Origin> {
        let script = Script::new(line, self.naming(), Duration::from_secs_f32(self.time_limit))?;
        let reaper = std::env::current_exe()
            .and_then(|ours| Reaper::start(Command::new(ours).arg("reaper")));
        let reaper = reaper
            .map_err(|error| Problem::new(format!("cannot watch over the script: {error}")))?;
        let script = Arc::new(script.with_reaper(reaper));
        out.scripts.borrow_mut().push(script.clone());
        Ok(Origin::Script(script))
    }

    pub fn named(&self, source: &str, content: &Content, out: &Printer) -> Result<Origin> {
        let origin = Origin::find(source, self.naming().as_ref(), content)?;
        out.remarks_on(&origin);
        Ok(origin)
    }

    /// The origin that a source's name or `--exec` chooses, or `None` if neither was given.
    pub fn origin(
        &self,
        source: Option<&str>,
        content: &Content,
        out: &Printer,
    ) -> Result<Option<Origin>> {
        match (source, &self.exec[..]) {
            (None, []) => Ok(None),
            (Some(source), []) => self.named(source, content, out).map(Some),
            (None, [line]) => self.script(line, out).map(Some),
            _ => Err(Problem::new(
                "name one source or one --exec, whose command goes in quotes: --exec 'python3 mine.py {seed}'",
            )),
        }
    }
}

impl Printer {
    /// Prints the notes on what was assumed or skipped in reading a source.
    pub fn remarks_on(&self, origin: &Origin) {
        for remark in origin.remarks() {
            self.remark(format!("note: {}: {remark}", origin.name()));
        }
    }

    /// Says what was skipped of each script's output, and which seeds it failed for.
    pub fn remarks_on_scripts(&self) {
        for script in self.scripts.take() {
            for remark in script.remarks() {
                self.remark(text::plain(&format!("note: `{}`: {remark}", script.line)));
            }
            if let Some(failures) = script.failures() {
                self.problem("note", &failures);
            }
        }
    }
}

impl FloorArgs {
    pub fn spec(
        &self,
        usual_seed: fn() -> Seed,
        global: &GlobalArgs,
        out: &Printer,
    ) -> Result<FloorSpec> {
        let content = global.content()?;
        let origin = self.foreign.origin(self.source.as_deref(), &content, out)?;
        let origin = match origin {
            Some(origin) => origin,
            None => Origin::find(Origin::USUAL, None, &content)?,
        };
        self.spec_of(origin, usual_seed, content)
    }

    pub fn spec_of(
        &self,
        origin: Origin,
        usual_seed: fn() -> Seed,
        content: Arc<Content>,
    ) -> Result<FloorSpec> {
        let heading = if self.ascending { Heading::Up } else { Heading::Down };
        let stage = Stage { depth: self.depth.unwrap_or(1), heading };
        let seed = self.seed.clone().unwrap_or_else(|| usual_seed().into());
        let mut spec = FloorSpec::new(origin, stage, seed, content)?;
        if let Some(size) = &self.size {
            let malformed = || {
                Problem::new(format!("--size {size}: expected a width and a height, such as 56x32"))
            };
            let (width, height) = size.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
            let set = spec.set("width", width).and_then(|()| spec.set("height", height));
            set.map_err(|problem| Problem::new(format!("--size {size}: {problem}")))?;
        }
        for setting in &self.set {
            let malformed =
                || Problem::new(format!("--set {setting}: expected KEY=VALUE, such as rooms=8"));
            let (key, value) = setting.split_once('=').ok_or_else(malformed)?;
            spec.set(key, value)?;
        }
        Ok(spec)
    }
}
