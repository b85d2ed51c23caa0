//! The lab's main screen: browsing and tuning, and the way to all the rest.

use std::time::Duration;

use super::bench::Bench;
use super::compare::Compare;
use super::editor::Editor;
use super::files::{Saver, Saving};
use super::gallery::Gallery;
use super::grow::Grow;
use super::keys::{self, TUNING, Tuning, VIEWING, Viewing};
use super::sources::{Choice, Chooser, Purpose};
use super::survey::SurveyScreen;
use crate::floor::{Heading, Plan, Recipe, Setting, Stage};
use crate::grid::Dir;
use crate::lab::{Origin, Specimen, Watch, parse_size};
use crate::present::Ink;
use crate::store::SeedRange;
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Seed, Typed};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint_for};
use crate::ui::screen::{Context, Input, Reply, Request, Screen};
use crate::ui::screens::Prompt;
use crate::ui::widgets::List;

/// How often the files that the floor comes from are looked at for changes.
const RELOAD_PACE: Duration = Duration::from_millis(250);

pub struct Lab {
    bench: Bench,
    settings: List,
    /// What the next reply will be the answer to.
    asked: Option<Question>,
    watch: Watch,
    /// What the command line has asked to be watched too.
    watched: Vec<std::path::PathBuf>,
}

enum Question {
    Seed,
    Value,
    Size,
    Source(Chooser),
    Save(Saver),
}

impl Lab {
    pub fn new(specimen: Specimen) -> Self {
        let watched = specimen.watched.clone();
        // Width and height come first, but the setting after them is the one to try.
        let mut lab = Self {
            bench: Bench::new(specimen),
            settings: List::at(2),
            asked: None,
            watch: Watch::default(),
            watched,
        };
        lab.follow_files();
        lab
    }

    /// A blank floor is only for drawing on.
    pub fn opening(&self) -> Request {
        match &self.specimen().origin {
            Origin::Loose(floor) => Request::open(Editor::new(self.specimen(), floor.clone())),
            _ => Request::Nothing,
        }
    }

    fn follow_files(&mut self) {
        let Specimen { origin, content, .. } = self.specimen();
        let own = origin.path().into_iter().chain(content.folder.as_deref()).map(Into::into);
        self.watch.follow(own.chain(self.watched.clone()).collect());
    }

    fn specimen(&self) -> &Specimen {
        &self.bench.specimen
    }

    fn settings(&self) -> &'static [Setting] {
        self.specimen().plan.recipe().map_or(&[], Recipe::settings)
    }

    fn ask(&mut self, question: Question, screen: impl Screen + 'static) -> Result<Request> {
        self.asked = Some(question);
        Ok(Request::open(screen))
    }

    fn tune(&mut self, change: impl FnOnce(&Setting, &mut Recipe) -> Result<()>) -> Result<()> {
        let mut specimen = self.specimen().clone();
        if let (Some(setting), Plan::Recipe(recipe)) =
            (self.settings().get(self.settings.chosen), &mut specimen.plan)
        {
            change(setting, recipe)?;
            self.bench.show(specimen);
        }
        Ok(())
    }

    fn specimen_of(&self, origin: Origin) -> Result<Specimen> {
        let Specimen { stage, content, .. } = self.specimen();
        let is_same = origin.source() == self.specimen().origin.source();
        Specimen::new(
            origin,
            if is_same { *stage } else { Stage::FIRST },
            self.specimen().typed_seed(),
            content.clone(),
        )
    }

    fn choose(&mut self, purpose: Purpose) -> Result<Request> {
        let (chooser, menu) = Chooser::begin(purpose, self.specimen());
        self.ask(Question::Source(chooser), menu)
    }

    /// Takes up whatever has changed on disk.
    fn reload(&mut self) {
        let was_broken = self.bench.failure.is_some();
        match self.specimen().reloaded() {
            Ok(fresh) => {
                // The lab's own saving changes nothing, and should not be announced.
                let is_mod = fresh.content.digest != self.specimen().content.digest;
                let is_same = match (&fresh.plan, &self.specimen().plan) {
                    (Plan::Fixed(new), Plan::Fixed(old)) => crate::formats::is_alike(new, old),
                    (new, old) => new == old,
                };
                if was_broken || is_mod || !is_same {
                    self.bench.note("Reloaded from the file.", Ink::Good);
                }
                self.bench.show(fresh);
            }
            Err(problem) => self.bench.failure = Some(problem),
        }
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        let specimen = self.specimen().clone();
        let Stage { depth, heading } = specimen.stage;
        let recipe = || {
            specimen
                .plan
                .recipe()
                .ok_or_else(|| Problem::new("only a recipe can be watched growing"))
        };
        let Some(action) = TUNING.action(key) else { return self.adjust(key, context) };
        match action {
            Tuning::Leave => return Ok(Request::close()),
            Tuning::Help => return Ok(Request::open(keys::help())),
            Tuning::Browse(by) => self.bench.browse(by)?,
            Tuning::RandomSeed => self.bench.show(specimen.with_seed(Seed::random())),
            Tuning::Depth(by) => {
                self.bench.go_to(Stage { depth: depth.saturating_add_signed(by), heading })?
            }
            Tuning::Ascend => self.bench.go_to(Stage {
                depth,
                heading: if heading == Heading::Up { Heading::Down } else { Heading::Up },
            })?,
            Tuning::TypeSeed => {
                return self.ask(
                    Question::Seed,
                    Prompt::new("Seed", "Any number or word.", specimen.seed_name()),
                );
            }
            Tuning::Open => return self.choose(Purpose::Open),
            Tuning::Compare => return self.choose(Purpose::Compare),
            Tuning::New => {
                return self.ask(
                    Question::Size,
                    Prompt::new("New floor", "Its width and height, in tiles.", "40x20"),
                );
            }
            Tuning::Gallery => return Ok(Request::open(Gallery::new(specimen.with_own_script()))),
            Tuning::Grow => return Ok(Request::open(Grow::new(&specimen, recipe()?)?)),
            Tuning::Live => {
                let is_script = matches!(specimen.origin, Origin::Script(_));
                let specimen =
                    if is_script { specimen.fixed(self.bench.layout()?) } else { specimen };
                return Ok(Request::open(super::living::Living::new(&specimen)?));
            }
            Tuning::Survey => {
                return Ok(Request::open(SurveyScreen::new(specimen.with_own_script())?));
            }
            Tuning::Edit => return Ok(Request::open(Editor::new(&specimen, self.bench.layout()?))),
            Tuning::Export => return Ok(Request::open(Saving::export_menu(&specimen.plan))),
            Tuning::Save => {
                return self.save(if self.settings().is_empty() {
                    Saving::Layout
                } else {
                    Saving::Recipe
                });
            }
        }
        Ok(Request::Nothing)
    }

    /// The keys of the list of settings.
    fn adjust(&mut self, key: Key, context: &Context) -> Result<Request> {
        match key {
            Key::Enter => {
                let Some((setting, recipe)) =
                    self.settings().get(self.settings.chosen).zip(self.specimen().plan.recipe())
                else {
                    return Ok(Request::Nothing);
                };
                return self.ask(
                    Question::Value,
                    Prompt::new(setting.key, setting.about, setting.show(recipe)),
                );
            }
            Key::Arrow(dir @ (Dir::E | Dir::W)) | Key::ShiftArrow(dir @ (Dir::E | Dir::W)) => {
                let strides = dir.offset().0 * if key == Key::Arrow(dir) { 1 } else { 10 };
                self.tune(|setting, recipe| {
                    setting.nudge(recipe, strides);
                    Ok(())
                })?;
            }
            Key::Arrow(_) => {
                _ = self.settings.input(
                    &Input::Key(key),
                    self.settings().len(),
                    &context.config.keys,
                )
            }
            _ => return self.bench.input(&Input::Key(key), context),
        }
        Ok(Request::Nothing)
    }

    fn save(&mut self, saving: Saving) -> Result<Request> {
        let (saver, prompt) = Saver::begin(saving, &self.bench.shown(), None);
        self.ask(Question::Save(saver), prompt)
    }

    fn answer(&mut self, reply: Reply) -> Result<Request> {
        let content = self.specimen().content.clone();
        match (self.asked.take(), reply) {
            (_, Reply::Seed(number)) if self.specimen().origin.file().is_some() => {
                self.bench.go_to(Stage::down(number.0.min(u16::MAX.into()) as u16))?
            }
            (_, Reply::Seed(seed)) => self.bench.show(self.specimen().with_seed(seed)),
            (_, Reply::Floor(specimen)) => self.bench.show(*specimen),
            (Some(Question::Seed), Reply::Text(text)) if !text.is_empty() => {
                let Typed { seed, word } = Typed::new(&text);
                self.bench.show(Specimen { seed, word, ..self.specimen().clone() })
            }
            (Some(Question::Value), Reply::Text(text)) => {
                self.tune(|setting, recipe| setting.set(recipe, &text))?
            }
            (Some(Question::Size), Reply::Text(size)) => {
                let blank = self.specimen_of(Origin::blank(parse_size(&size)?))?;
                return Ok(Request::open(Editor::new(&blank, blank.make()?.into())));
            }
            (Some(Question::Source(mut chooser)), reply @ (Reply::Source(_) | Reply::Text(_))) => {
                match (chooser.answer(reply, &content)?, chooser.purpose) {
                    (Choice::Asking(request), _) => {
                        self.asked = Some(Question::Source(chooser));
                        return Ok(request);
                    }
                    (Choice::Made(origin), Purpose::Open) => {
                        self.bench.finish_writing()?;
                        self.bench = Bench::new(self.specimen_of(origin)?);
                    }
                    (Choice::Made(origin), Purpose::Compare) => {
                        let sources =
                            [self.specimen().clone().with_own_script(), self.specimen_of(origin)?];
                        return Ok(Request::open(Compare::new(sources)));
                    }
                }
            }
            (_, Reply::Export(format)) => return self.save(Saving::Export(format)),
            (Some(Question::Save(mut saver)), reply) => {
                if let Some(question) = saver.answer(reply, &mut self.bench)? {
                    return self.ask(Question::Save(saver), question);
                }
            }
            _ => {}
        }
        Ok(Request::Nothing)
    }
}

impl Screen for Lab {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (settings, recipe) = (self.settings(), self.specimen().plan.recipe().copied());
        let blamed = self.bench.problem().and_then(|problem| problem.field);
        let usual = match self.specimen().origin {
            Origin::Script(_) if self.watched.is_empty() => {
                "With --watch FILE, the floor is remade whenever that is saved."
            }
            Origin::Script(_) => "The floor is remade whenever the script is saved.",
            _ => "A drawn layout has no settings, but it can be edited.",
        };
        let about = settings.get(self.settings.chosen).map_or(usual, |it| it.about);
        let notes = self
            .bench
            .layout()
            .ok()
            .and_then(|floor| floor.notes.hint.clone().or(floor.name().map(String::from)));
        // The rest scroll, so that the measures stay in sight.
        let rows = settings.len().min(usize::from(canvas.area().height) - 15);
        let top = self.bench.draw(canvas, "Lab", rows, notes.as_deref().unwrap_or(about));
        self.settings.draw(canvas, top, settings.len(), |canvas, index| {
            let (key, value) = (
                settings[index].key,
                recipe.as_ref().map_or(String::new(), |it| settings[index].show(it)),
            );
            let ink = if blamed == Some(key) { Ink::Bad } else { Ink::Info };
            vec![
                canvas.ink(format!("{key:<13}"), if ink == Ink::Bad { ink } else { Ink::Text }),
                canvas.ink(format!("{value:>8}"), ink),
            ]
        });
        let browse = (!self.specimen().varies()).then_some("floor");
        let mut first = vec![
            TUNING.hint_saying(Tuning::Browse(1), browse),
            TUNING.hint(Tuning::Open),
            VIEWING.hint(Viewing::Overlay),
            hint_for("+ - z", "zoom"),
        ];
        let mut second = vec![
            TUNING.hint(Tuning::Survey),
            TUNING.hint(Tuning::Compare),
            VIEWING.hint(Viewing::Walk),
        ];
        second.extend(
            [Tuning::Edit, Tuning::New, Tuning::Save, Tuning::Export, Tuning::Help, Tuning::Leave]
                .map(|it| TUNING.hint(it)),
        );
        if settings.is_empty() {
            first.extend([
                VIEWING.hint(Viewing::Flaw),
                TUNING.hint(Tuning::Gallery),
                TUNING.hint(Tuning::New),
            ]);
        } else {
            first.insert(0, hint_for("↑↓←→", "tune"));
            first.extend([Tuning::Grow, Tuning::Gallery, Tuning::Live].map(|it| TUNING.hint(it)));
        }
        if matches!(self.specimen().origin, Origin::Dungeon(_)) {
            first.insert(2, TUNING.hint(Tuning::Depth(-1)));
        }
        canvas.hint_rows(&first, &second);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let outcome = match input {
            Input::Key(key) => {
                self.bench.clear_note();
                self.key(key, context)
            }
            Input::Reply(reply) => self.answer(reply),
            Input::Pointer(_, _, Some(_)) => {
                match self.settings.input(&input, self.settings().len(), &context.config.keys) {
                    Some(_) => self.key(Key::Enter, context),
                    None => Ok(Request::Nothing),
                }
            }
            Input::Tick if self.watch.has_changed() => {
                self.reload();
                Ok(Request::Nothing)
            }
            _ => self.bench.input(&input, context),
        };
        self.follow_files();
        self.bench.settle(outcome)
    }

    fn reveals(&self) -> Vec<SeedRange> {
        self.bench.reveals().into_iter().collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.bench.pace().or((!self.watch.is_idle()).then_some(RELOAD_PACE))
    }

    fn farewell(&mut self) -> Vec<String> {
        let written =
            self.bench.finish_writing().unwrap_or_else(|problem| Some(problem.to_string()));
        let command = Some(self.specimen().command()).filter(|command| !command.is_empty());
        written.into_iter().chain(command).collect()
    }
}
