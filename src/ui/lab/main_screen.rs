//! The lab's main screen, for browsing seeds and changing a generator's settings. The lab's other screens
//! open from it.

use std::time::Duration;

use ratatui::macros::line;

use super::compare::CompareScreen;
use super::editor::Editor;
use super::floor_inspector::FloorInspector;
use super::gallery::Gallery;
use super::generator_playback::GeneratorPlayback;
use super::keys::{self, LAB_KEYS, LabAction, VIEW_KEYS, ViewAction};
use super::saving::{SaveDialog, SaveKind};
use super::source_chooser::{SourceChoice, SourceChooser, SourcePurpose};
use super::survey::SurveyScreen;
use crate::floor::{Heading, Plan, Recipe, Setting, Stage};
use crate::grid::Dir;
use crate::lab::{FileWatcher, FloorSpec, Origin, parse_size};
use crate::present::Ink;
use crate::store::SeedRange;
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Seed, TypedSeed};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint_for};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};
use crate::ui::screens::TextPrompt;
use crate::ui::widgets::SelectionList;

/// How often the files that the floor comes from are looked at for changes.
const RELOAD_PACE: Duration = Duration::from_millis(250);

/// Shows one floor with its measurements and its generator's settings, and reloads it when its files change.
pub struct LabScreen {
    inspector: FloorInspector,
    settings: SelectionList,
    /// What the open dialog is asking, so that its reply can be understood.
    asked: Option<LabQuestion>,
    watch: FileWatcher,
    /// The extra files, named with `--watch`, whose changes also remake the floor.
    watched: Vec<std::path::PathBuf>,
}

/// What the dialog that is open over the lab's main screen is asking for.
enum LabQuestion {
    Seed,
    Value,
    Size,
    Source(SourceChooser),
    Save(SaveDialog),
}

impl LabScreen {
    pub fn new(spec: FloorSpec) -> Self {
        let watched = spec.watched.clone();
        // Width and height come first, but the setting after them is the one to try.
        let mut lab = Self {
            inspector: FloorInspector::new(spec),
            settings: SelectionList::at(2),
            asked: None,
            watch: FileWatcher::default(),
            watched,
        };
        lab.follow_files();
        lab
    }

    /// What to do when the lab starts: a new, blank floor goes straight to the editor.
    pub fn opening(&self) -> Request {
        match &self.spec().origin {
            Origin::Loose(floor) => Request::open(Editor::new(self.spec(), floor.clone())),
            _ => Request::Nothing,
        }
    }

    fn follow_files(&mut self) {
        let FloorSpec { origin, content, .. } = self.spec();
        let own = origin.path().into_iter().chain(content.folder.as_deref()).map(Into::into);
        self.watch.follow(own.chain(self.watched.clone()).collect());
    }

    fn spec(&self) -> &FloorSpec {
        &self.inspector.spec
    }

    fn settings(&self) -> &'static [Setting] {
        self.spec().plan.recipe().map_or(&[], Recipe::settings)
    }

    fn ask(&mut self, question: LabQuestion, screen: impl Screen + 'static) -> Result<Request> {
        self.asked = Some(question);
        Ok(Request::open(screen))
    }

    /// Applies a change to the chosen setting of the recipe, and remakes the floor.
    fn tune(&mut self, change: impl FnOnce(&Setting, &mut Recipe) -> Result<()>) -> Result<()> {
        let mut spec = self.spec().clone();
        if let (Some(setting), Plan::Recipe(recipe)) =
            (self.settings().get(self.settings.chosen), &mut spec.plan)
        {
            change(setting, recipe)?;
            self.inspector.show(spec);
        }
        Ok(())
    }

    fn specimen_of(&self, origin: Origin) -> Result<FloorSpec> {
        let FloorSpec { stage, content, .. } = self.spec();
        let is_same = origin.source() == self.spec().origin.source();
        FloorSpec::new(
            origin,
            if is_same { *stage } else { Stage::FIRST },
            self.spec().typed_seed(),
            content.clone(),
        )
    }

    fn choose(&mut self, purpose: SourcePurpose) -> Result<Request> {
        let (chooser, menu) = SourceChooser::begin(purpose, self.spec());
        self.ask(LabQuestion::Source(chooser), menu)
    }

    /// Reads the floor's files again after a change on disk.
    fn reload(&mut self) {
        let was_broken = self.inspector.failure.is_some();
        match self.spec().reloaded() {
            Ok(fresh) => {
                // The lab's own saving changes nothing, and should not be announced.
                let is_mod = fresh.content.digest != self.spec().content.digest;
                let is_same = match (&fresh.plan, &self.spec().plan) {
                    (Plan::Fixed(new), Plan::Fixed(old)) => crate::formats::is_alike(new, old),
                    (new, old) => new == old,
                };
                if was_broken || is_mod || !is_same {
                    self.inspector.note("Reloaded from the file.", Ink::Good);
                }
                self.inspector.show(fresh);
            }
            Err(problem) => self.inspector.failure = Some(problem),
        }
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        let spec = self.spec().clone();
        let Stage { depth, heading } = spec.stage;
        let recipe = || {
            spec.plan.recipe().ok_or_else(|| Problem::new("only a recipe can be watched growing"))
        };
        let Some(action) = LAB_KEYS.action(key) else { return self.adjust(key, context) };
        match action {
            LabAction::Leave => return Ok(Request::close()),
            LabAction::Help => return Ok(Request::open(keys::help())),
            LabAction::Browse(by) => self.inspector.browse(by)?,
            LabAction::RandomSeed => self.inspector.show(spec.with_seed(Seed::random())),
            LabAction::Depth(by) => {
                self.inspector.go_to(Stage { depth: depth.saturating_add_signed(by), heading })?
            }
            LabAction::Ascend => self.inspector.go_to(Stage {
                depth,
                heading: if heading == Heading::Up { Heading::Down } else { Heading::Up },
            })?,
            LabAction::TypeSeed => {
                return self.ask(
                    LabQuestion::Seed,
                    TextPrompt::new("Seed", "Any number or word.", spec.seed_name()),
                );
            }
            LabAction::Open => return self.choose(SourcePurpose::Open),
            LabAction::Compare => return self.choose(SourcePurpose::Compare),
            LabAction::New => {
                return self.ask(
                    LabQuestion::Size,
                    TextPrompt::new("New floor", "Its width and height, in tiles.", "40x20"),
                );
            }
            LabAction::Gallery => {
                return Ok(Request::open(Gallery::new(spec.with_own_script())));
            }
            LabAction::Grow => {
                return Ok(Request::open(GeneratorPlayback::new(&spec, recipe()?)?));
            }
            LabAction::Live => {
                let is_script = matches!(spec.origin, Origin::Script(_));
                let spec = if is_script { spec.fixed(self.inspector.layout()?) } else { spec };
                return Ok(Request::open(super::living_floor_preview::LivingFloorPreview::new(
                    &spec,
                )?));
            }
            LabAction::Survey => {
                return Ok(Request::open(SurveyScreen::new(spec.with_own_script())?));
            }
            LabAction::Edit => {
                return Ok(Request::open(Editor::new(&spec, self.inspector.layout()?)));
            }
            LabAction::Export => return Ok(Request::open(SaveKind::export_menu(&spec.plan))),
            LabAction::Save => {
                return self.save(if self.settings().is_empty() {
                    SaveKind::Layout
                } else {
                    SaveKind::Recipe
                });
            }
        }
        Ok(Request::Nothing)
    }

    /// Handles the keys that choose and change a setting, and passes others to the map.
    fn adjust(&mut self, key: Key, context: &Context) -> Result<Request> {
        match key {
            Key::Enter => {
                let Some((setting, recipe)) =
                    self.settings().get(self.settings.chosen).zip(self.spec().plan.recipe())
                else {
                    return Ok(Request::Nothing);
                };
                return self.ask(
                    LabQuestion::Value,
                    TextPrompt::new(setting.key, setting.about, setting.show(recipe)),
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
                self.settings.input(&Input::Key(key), self.settings().len(), &context.config.keys);
            }
            _ => return self.inspector.input(&Input::Key(key), context),
        }
        Ok(Request::Nothing)
    }

    fn save(&mut self, saving: SaveKind) -> Result<Request> {
        let (dialog, prompt) = SaveDialog::begin(saving, &self.inspector.shown(), None);
        self.ask(LabQuestion::Save(dialog), prompt)
    }

    fn answer(&mut self, reply: DialogReply) -> Result<Request> {
        let content = self.spec().content.clone();
        match (self.asked.take(), reply) {
            (_, DialogReply::Seed(number)) if self.spec().origin.file().is_some() => {
                self.inspector.go_to(Stage::down(number.0.min(u16::MAX.into()) as u16))?
            }
            (_, DialogReply::Seed(seed)) => self.inspector.show(self.spec().with_seed(seed)),
            (_, DialogReply::Floor(spec)) => self.inspector.show(*spec),
            (Some(LabQuestion::Seed), DialogReply::Text(text)) if !text.is_empty() => {
                let TypedSeed { seed, word } = TypedSeed::new(&text);
                self.inspector.show(FloorSpec { seed, word, ..self.spec().clone() })
            }
            (Some(LabQuestion::Value), DialogReply::Text(text)) => {
                self.tune(|setting, recipe| setting.set(recipe, &text))?
            }
            (Some(LabQuestion::Size), DialogReply::Text(size)) => {
                let blank = self.specimen_of(Origin::blank(parse_size(&size)?))?;
                return Ok(Request::open(Editor::new(&blank, blank.make()?.into())));
            }
            (
                Some(LabQuestion::Source(mut chooser)),
                reply @ (DialogReply::Source(_) | DialogReply::Text(_)),
            ) => match (chooser.answer(reply, &content)?, chooser.purpose) {
                (SourceChoice::Asking(request), _) => {
                    self.asked = Some(LabQuestion::Source(chooser));
                    return Ok(request);
                }
                (SourceChoice::Made(origin), SourcePurpose::Open) => {
                    self.inspector.finish_writing()?;
                    self.inspector = FloorInspector::new(self.specimen_of(origin)?);
                }
                (SourceChoice::Made(origin), SourcePurpose::Compare) => {
                    let sources =
                        [self.spec().clone().with_own_script(), self.specimen_of(origin)?];
                    return Ok(Request::open(CompareScreen::new(sources)));
                }
            },
            (_, DialogReply::Export(format)) => return self.save(SaveKind::Export(format)),
            (Some(LabQuestion::Save(mut dialog)), reply) => {
                if let Some(question) = dialog.answer(reply, &mut self.inspector)? {
                    return self.ask(LabQuestion::Save(dialog), question);
                }
            }
            _ => {}
        }
        Ok(Request::Nothing)
    }
}

impl Screen for LabScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (settings, recipe) = (self.settings(), self.spec().plan.recipe().copied());
        let blamed = self.inspector.problem().and_then(|problem| problem.field);
        let usual = match self.spec().origin {
            Origin::Script(_) if self.watched.is_empty() => {
                "With --watch FILE, the floor is remade whenever that is saved."
            }
            Origin::Script(_) => "The floor is remade whenever the script is saved.",
            _ => "A drawn layout has no settings, but it can be edited.",
        };
        let about = settings.get(self.settings.chosen).map_or(usual, |it| it.about);
        let notes = self
            .inspector
            .layout()
            .ok()
            .and_then(|floor| floor.notes.hint.clone().or(floor.name().map(String::from)));
        // The rest scroll, so that the measures stay in sight.
        let rows = settings.len().min(usize::from(canvas.area().height) - 15);
        let top = self.inspector.draw(canvas, "Lab", rows, notes.as_deref().unwrap_or(about));
        self.settings.draw(canvas, top, settings.len(), |canvas, index| {
            let (key, value) = (
                settings[index].key,
                recipe.as_ref().map_or(String::new(), |it| settings[index].show(it)),
            );
            let ink = if blamed == Some(key) { Ink::Bad } else { Ink::Info };
            line![
                canvas.ink(format!("{key:<13}"), if ink == Ink::Bad { ink } else { Ink::Text }),
                canvas.ink(format!("{value:>8}"), ink),
            ]
        });
        let browse = if self.spec().varies() { None } else { Some("floor") };
        let mut first = vec![
            LAB_KEYS.hint_saying(LabAction::Browse(1), browse),
            LAB_KEYS.hint(LabAction::Open),
            VIEW_KEYS.hint(ViewAction::Overlay),
            hint_for("+ - z", "zoom"),
        ];
        let mut second = vec![
            LAB_KEYS.hint(LabAction::Survey),
            LAB_KEYS.hint(LabAction::Compare),
            VIEW_KEYS.hint(ViewAction::Walk),
        ];
        second.extend(
            [
                LabAction::Edit,
                LabAction::New,
                LabAction::Save,
                LabAction::Export,
                LabAction::Help,
                LabAction::Leave,
            ]
            .map(|it| LAB_KEYS.hint(it)),
        );
        if settings.is_empty() {
            first.extend([
                VIEW_KEYS.hint(ViewAction::Flaw),
                LAB_KEYS.hint(LabAction::Gallery),
                LAB_KEYS.hint(LabAction::New),
            ]);
        } else {
            first.insert(0, hint_for("↑↓←→", "tune"));
            first.extend(
                [LabAction::Grow, LabAction::Gallery, LabAction::Live].map(|it| LAB_KEYS.hint(it)),
            );
        }
        if matches!(self.spec().origin, Origin::Dungeon(_)) {
            first.insert(2, LAB_KEYS.hint(LabAction::Depth(-1)));
        }
        canvas.hint_rows(&first, &second);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let outcome = match input {
            Input::Key(key) => {
                self.inspector.clear_note();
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
            _ => self.inspector.input(&input, context),
        };
        self.follow_files();
        self.inspector.settle(outcome)
    }

    fn reveals(&self) -> Vec<SeedRange> {
        self.inspector.reveals().into_iter().collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.inspector.pace().or((!self.watch.is_idle()).then_some(RELOAD_PACE))
    }

    fn farewell(&mut self) -> Vec<String> {
        let written =
            self.inspector.finish_writing().unwrap_or_else(|problem| Some(problem.to_string()));
        let command = Some(self.spec().command()).filter(|command| !command.is_empty());
        written.into_iter().chain(command).collect()
    }
}
