//! The lab's main screen: browsing and tuning, and the way to all the rest.

use std::time::Duration;

use super::bench::Bench;
use super::editor::Editor;
use super::files::{Saver, Saving};
use super::gallery::Gallery;
use super::grow::Grow;
use super::keys::{self, TUNING, Tuning, VIEWING, Viewing};
use super::survey::SurveyScreen;
use crate::floor::formats::WALL_OPTION;
use crate::floor::{Heading, Plan, Recipe, Setting, Stage};
use crate::grid::Dir;
use crate::present::Ink;
use crate::problem::{Problem, Result};
use crate::rng::{Seed, Typed};
use crate::study::{Origin, Specimen};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint_for};
use crate::ui::screen::{Context, Input, Reply, Request, Screen};
use crate::ui::screens::{Menu, Prompt};
use crate::ui::widgets::List;

/// How often an open recipe file is looked at for changes.
const RELOAD_PACE: Duration = Duration::from_millis(250);

pub struct Lab {
    bench: Bench,
    settings: List,
    /// What the next reply will be the answer to.
    asked: Option<Question>,
}

enum Question {
    Seed,
    Value,
    File,
    /// Of this file.
    Walls(String),
    Save(Saver),
}

impl Lab {
    pub fn new(specimen: Specimen) -> Self {
        // Width and height come first, but the setting after them is the one to try.
        Self { bench: Bench::new(specimen), settings: List::at(2), asked: None }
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

    fn open(&mut self, origin: Origin, stage: Stage) -> Result<()> {
        self.bench.finish_writing()?;
        let (seed, content) = (self.specimen().typed_seed(), &self.specimen().content);
        *self = Self {
            settings: self.settings,
            ..Self::new(Specimen::new(origin, stage, seed, content.clone())?)
        };
        Ok(())
    }

    fn go_to(&mut self, stage: Stage) -> Result<()> {
        let (Specimen { origin, content, plan, .. }, seed) =
            (self.specimen().clone(), self.specimen().typed_seed());
        if (1..=origin.depths(&content)).contains(&stage.depth) {
            let keeps_tuning = matches!(origin, Origin::Named(_) | Origin::RecipeFile(..));
            let moved = Specimen::new(origin, stage, seed, content)?;
            self.bench.show(if keeps_tuning { Specimen { plan, ..moved } } else { moved });
        }
        Ok(())
    }

    /// The next or previous seed or, in a file of floors, floor.
    fn browse(&mut self, by: i16) -> Result<()> {
        let Specimen { seed, stage, .. } = *self.specimen();
        if !self.specimen().plan.varies() {
            return self.go_to(Stage { depth: stage.depth.saturating_add_signed(by), ..stage });
        }
        self.bench.show(self.specimen().with_seed(seed.plus(i64::from(by) as u64)));
        Ok(())
    }

    fn sources(&self) -> Vec<(String, Origin)> {
        let content = &self.specimen().content;
        let plans = content.plans.iter().map(|(id, plan)| {
            let ((width, height), kind) =
                (plan.size(), format!("{:?}", plan.style()).to_lowercase());
            (format!("{:<10} {width}x{height} {kind}", id.name()), Origin::Named(id))
        });
        let dungeons = content.dungeons.iter().map(|(id, it)| {
            (format!("{:<10} a dungeon of {} floors", id.name(), it.depth()), Origin::Dungeon(id))
        });
        plans.chain(dungeons).collect()
    }

    /// Takes up a recipe file that has changed on disk.
    fn reload(&mut self) -> Result<()> {
        let Origin::RecipeFile(path, known) = self.specimen().origin.clone() else { return Ok(()) };
        let recipe = Recipe::load(&path).inspect_err(|_| self.bench.file_is_broken = true)?;
        if std::mem::take(&mut self.bench.file_is_broken) || recipe != known {
            let origin = Origin::RecipeFile(path, recipe);
            self.bench.show(Specimen {
                origin,
                plan: Plan::Recipe(recipe),
                ..self.specimen().clone()
            });
            self.bench.note("Reloaded from the file.", Ink::Good);
        }
        Ok(())
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        let specimen = self.specimen().clone();
        let Stage { depth, heading } = specimen.stage;
        let recipe = || {
            specimen
                .plan
                .recipe()
                .ok_or_else(|| Problem::new("that needs a recipe, and this is a drawn layout"))
        };
        let Some(action) = TUNING.action(key) else { return self.adjust(key, context) };
        match action {
            Tuning::Leave => return Ok(Request::close()),
            Tuning::Help => return Ok(Request::open(keys::help())),
            Tuning::Browse(by) => self.browse(by)?,
            Tuning::RandomSeed => self.bench.show(specimen.with_seed(Seed::random())),
            Tuning::Depth(by) => {
                self.go_to(Stage { depth: depth.saturating_add_signed(by), heading })?
            }
            Tuning::Ascend => self.go_to(Stage {
                depth,
                heading: if heading == Heading::Up { Heading::Down } else { Heading::Up },
            })?,
            Tuning::TypeSeed => {
                return self.ask(
                    Question::Seed,
                    Prompt::new("Seed", "Any number or word.", specimen.seed_name()),
                );
            }
            Tuning::Open => {
                let sources = self
                    .sources()
                    .into_iter()
                    .map(|(label, origin)| (label, Reply::Source(Some(origin))));
                let file = ("a recipe or layout file".into(), Reply::Source(None));
                return Ok(Request::open(Menu::of("Open", sources.chain([file]))));
            }
            Tuning::Gallery => {
                return Ok(Request::open(recipe().map(|_| Gallery::new(specimen.clone()))?));
            }
            Tuning::Grow => return Ok(Request::open(Grow::new(&specimen, recipe()?)?)),
            Tuning::Live => return Ok(Request::open(super::living::Living::new(&specimen)?)),
            Tuning::Survey => {
                return Ok(Request::open(
                    recipe().and_then(|_| SurveyScreen::new(specimen.clone()))?,
                ));
            }
            Tuning::Edit => {
                return Ok(Request::open(Editor::new(specimen.clone(), self.bench.layout()?)));
            }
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
        let (saver, prompt) = Saver::begin(saving, self.specimen());
        self.ask(Question::Save(saver), prompt)
    }

    fn answer(&mut self, reply: Reply) -> Result<Request> {
        let content = self.specimen().content.clone();
        match (self.asked.take(), reply) {
            (_, Reply::Seed(seed)) => self.bench.show(self.specimen().with_seed(seed)),
            (_, Reply::Floor(specimen)) => self.bench.show(*specimen),
            (Some(Question::Seed), Reply::Text(text)) if !text.is_empty() => {
                let Typed { seed, word } = Typed::new(&text);
                self.bench.show(Specimen { seed, word, ..self.specimen().clone() })
            }
            (Some(Question::Value), Reply::Text(text)) => {
                self.tune(|setting, recipe| setting.set(recipe, &text))?
            }
            (Some(Question::File), Reply::Text(text)) => {
                match Origin::find(&text, None, &content) {
                    Err(problem) if problem.field == Some(WALL_OPTION) => {
                        let about =
                            "This is another program's floor. Which characters are its walls?";
                        return self.ask(Question::Walls(text), Prompt::new("Walls", about, ""));
                    }
                    origin => self.open(origin?, Stage::FIRST)?,
                }
            }
            (Some(Question::Walls(file)), Reply::Text(walls)) => {
                self.open(Origin::find(&file, Some(&walls), &content)?, Stage::FIRST)?
            }
            (_, Reply::Source(Some(origin))) => self.open(origin, Stage::FIRST)?,
            (_, Reply::Source(None)) => {
                return self.ask(
                    Question::File,
                    Prompt::new("Open", "The path of a recipe or a layout.", ""),
                );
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
        let about = settings
            .get(self.settings.chosen)
            .map_or("A drawn layout has no settings, but it can be edited.", |it| it.about);
        let notes = self
            .bench
            .layout()
            .ok()
            .and_then(|floor| floor.notes.hint.clone().or(floor.notes.title.clone()));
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
        let browse = (!self.specimen().plan.varies()).then_some("floor");
        let mut first = vec![
            TUNING.hint_saying(Tuning::Browse(1), browse),
            TUNING.hint(Tuning::Open),
            VIEWING.hint(Viewing::Overlay),
            hint_for("+ - z", "zoom"),
        ];
        let mut second = vec![TUNING.hint(Tuning::Live), VIEWING.hint(Viewing::Walk)];
        second.extend(
            [Tuning::Edit, Tuning::Save, Tuning::Export, Tuning::Help, Tuning::Leave]
                .map(|it| TUNING.hint(it)),
        );
        if settings.is_empty() {
            first.push(VIEWING.hint(Viewing::Flaw));
        } else {
            first.insert(0, hint_for("↑↓←→", "tune"));
            first.extend([hint_for("hjkl", "pan"), TUNING.hint(Tuning::Gallery)]);
            second.splice(..0, [Tuning::Grow, Tuning::Survey].map(|it| TUNING.hint(it)));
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
            Input::Tick => self
                .bench
                .input(&input, context)
                .and_then(|request| self.reload().map(|()| request)),
            _ => self.bench.input(&input, context),
        };
        self.bench.settle(outcome)
    }

    fn pace(&self) -> Option<Duration> {
        self.bench
            .pace()
            .or(matches!(self.specimen().origin, Origin::RecipeFile(..)).then_some(RELOAD_PACE))
    }

    fn farewell(&mut self) -> Vec<String> {
        let written =
            self.bench.finish_writing().unwrap_or_else(|problem| Some(problem.to_string()));
        written.into_iter().chain([self.specimen().command()]).collect()
    }
}
