//! The floor on the lab's bench, with its measures and overlay: what tuning and editing share.

mod draw;

use std::sync::Arc;
use std::time::Duration;

use super::keys::{VIEW_KEYS, ViewAction};
use crate::floor::{Blueprint, Flaw, Plan, Stage};
use crate::lab::measure::{Measures, Metric};
use crate::lab::overlay::{Marks, Overlay};
use crate::lab::{Origin, Specimen};
use crate::present::{Ink, flaw_name, sentence};
use crate::store::SeedRange;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::ui::background_job::{Job, POLL};
use crate::ui::screen::{Context, Gesture, Input, Request};
use crate::ui::screens::Menu;
use crate::ui::widgets::FloorView;

/// Floors up to this many tiles are measured before they are drawn, and larger ones after.
const MEASURED_AT_ONCE: usize = 30_000;
/// Up to this many, even the costly metrics take no time.
const MEASURED_IN_FULL: usize = 2_500;
const COSTLY: [Metric; 2] = [Metric::Longest, Metric::Explore];

pub struct FloorInspector {
    pub specimen: Specimen,
    pub floor_view: FloorView,
    /// Why the floor that is shown is no longer the one that was asked for.
    pub failure: Option<Problem>,
    floor: Result<Arc<Blueprint>>,
    /// The seed that the floor was made from.
    seed: Seed,
    /// A script's run.
    making: Job<Result<Blueprint>>,
    marking: Job<Marks>,
    measures: Option<Measures>,
    /// The costly metrics have been asked for, for this floor.
    in_full: bool,
    /// One at a time, however fast the floor changes. It gives back what it was asked to measure.
    measuring: Job<(Arc<Blueprint>, bool, Measures)>,
    pub overlay: Overlay,
    marks: Marks,
    /// Which flaw was last gone to.
    flaw: Option<usize>,
    note: Option<(String, Ink)>,
    /// Whether the note tells of the floor's flaws, and so goes when the floor does.
    is_note_of_flaws: bool,
    /// A file that is being made and written.
    pub writing: Job<Result<String>>,
}

impl FloorInspector {
    pub fn new(specimen: Specimen) -> Self {
        let mut inspector = Self {
            specimen: specimen.clone(),
            floor_view: FloorView::suiting(specimen.plan.style()),
            failure: None,
            floor: Err(Problem::new("the script has not given a floor yet")),
            seed: specimen.seed,
            making: Job::default(),
            marking: Job::default(),
            measures: None,
            in_full: false,
            measuring: Job::default(),
            overlay: Overlay::None,
            marks: Marks::default(),
            flaw: None,
            note: None,
            is_note_of_flaws: false,
            writing: Job::default(),
        };
        let remark = specimen.origin.file().and_then(|file| file.remarks.first());
        inspector.note = remark.map(|remark| (sentence(&Problem::new(remark)), Ink::Dim));
        inspector.show(specimen);
        inspector
    }

    pub fn show(&mut self, specimen: Specimen) {
        let Origin::Script(script) = &specimen.origin else {
            let floor = specimen.make();
            return self.take_up(specimen, floor);
        };
        // The last floor stays until there is a better one.
        script.interrupt();
        self.specimen = Specimen { plan: self.specimen.plan.clone(), ..specimen.clone() };
        self.making = Job::start(move || specimen.make());
    }

    pub fn go_to(&mut self, stage: Stage) -> Result<()> {
        let Specimen { origin, content, plan, .. } = self.specimen.clone();
        if (1..=origin.depths(&content)).contains(&stage.depth) {
            let keeps_tuning = matches!(origin, Origin::Named(_) | Origin::RecipeFile(..));
            let moved = Specimen::new(origin, stage, self.specimen.typed_seed(), content)?;
            self.show(if keeps_tuning { Specimen { plan, ..moved } } else { moved });
        }
        Ok(())
    }

    /// The next or previous seed or, in a file of floors, floor.
    pub fn browse(&mut self, by: i16) -> Result<()> {
        let Specimen { seed, stage, .. } = self.specimen;
        if !self.specimen.varies() {
            return self.go_to(Stage { depth: stage.depth.saturating_add_signed(by), ..stage });
        }
        self.show(self.specimen.with_seed(seed.plus(i64::from(by) as u64)));
        Ok(())
    }

    /// The specimen of the floor that is shown, which is not the latest if a script has failed.
    pub fn shown(&self) -> Specimen {
        self.specimen.with_seed(self.seed)
    }

    /// The seed that is given away by the floor and its overlay, if any is.
    pub fn reveals(&self) -> Option<SeedRange> {
        self.specimen.reveals(self.overlay, 1)
    }

    pub fn measures(&self) -> Option<&Measures> {
        self.measures.as_ref()
    }

    pub fn legend(&self) -> &str {
        &self.marks.legend
    }

    fn take_up(&mut self, mut specimen: Specimen, floor: Result<Blueprint>) {
        self.floor = floor.map(Arc::new);
        if let (Origin::Script(_), Ok(floor)) = (&specimen.origin, &self.floor) {
            specimen.plan = Plan::Fixed(floor.clone());
        }
        if specimen.plan.size() != self.specimen.plan.size() {
            self.floor_view = FloorView::suiting(specimen.plan.style());
        }
        (self.failure, self.seed, self.specimen) = (None, specimen.seed, specimen);
        self.in_full =
            self.floor.as_ref().is_ok_and(|layout| layout.tiles.cells().len() <= MEASURED_IN_FULL);
        (self.measures, self.flaw) = (None, None);
        if self.is_note_of_flaws {
            self.clear_note();
        }
        self.measure();
        self.mark();
    }

    pub fn layout(&self) -> Result<Arc<Blueprint>> {
        self.floor.clone()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.floor.as_ref().err()
    }

    pub fn note(&mut self, text: impl Into<String>, ink: Ink) {
        (self.note, self.is_note_of_flaws) = (Some((text.into(), ink)), false);
    }

    pub fn clear_note(&mut self) {
        self.note = None;
    }

    /// Shows a problem on the note line, or in a box if it is too long for that.
    pub fn settle(&mut self, outcome: Result<Request>) -> Request {
        outcome.unwrap_or_else(|problem| {
            self.note(sentence(&problem), Ink::Bad);
            let needs_box = problem.to_string().len() > 78;
            if needs_box { Request::open(Menu::problem(&problem)) } else { Request::Nothing }
        })
    }

    fn measure(&mut self) {
        let Ok(layout) = self.floor.clone() else { return };
        let (in_full, specimen) = (self.in_full, self.specimen.clone());
        let limit = if in_full { MEASURED_IN_FULL } else { MEASURED_AT_ONCE };
        let is_quick = layout.tiles.cells().len() <= limit;
        let work = move || {
            let measures = specimen.measure(&layout, if in_full { &COSTLY } else { &[] });
            (layout, in_full, measures)
        };
        if is_quick {
            self.measures = Some(work().2);
        } else if !self.measuring.is_running() {
            self.measuring = Job::start(work);
        }
    }

    fn mark(&mut self) {
        let (overlay, specimen, floor) = (self.overlay, self.shown(), self.floor.clone());
        let work = move || floor.map_or(Marks::default(), |floor| overlay.marks(&floor, &specimen));
        (self.marks, self.marking) = match overlay {
            Overlay::Bots => (Marks::saying("Bots are playing it."), Job::start(work)),
            _ => (work(), Job::default()),
        };
    }

    fn flaws(&self) -> &[Flaw] {
        self.measures.as_ref().map_or(&[], |measures| &measures.flaws)
    }

    /// Goes to the first flaw of the next kind, or with `each` to the very next flaw.
    fn next_flaw(&mut self, each: bool) {
        let flaws = self.flaws();
        let is_next = |&index: &usize| {
            self.flaw
                .is_none_or(|last| index > last && (each || flaws[index].kind != flaws[last].kind))
        };
        let Some(index) = (0..flaws.len()).find(is_next).or(flaws.first().map(|_| 0)) else {
            return match self.measures {
                Some(_) => self.note("This floor has no flaw.", Ink::Good),
                None => self.note("There is no measured floor to find flaws in yet.", Ink::Dim),
            };
        };
        let Flaw { kind, pos } = flaws[index];
        let text = format!(
            "Flaw {} of {}: {} at {},{}. f next, F next kind.",
            index + 1,
            flaws.len(),
            flaw_name(kind),
            pos.x,
            pos.y
        );
        self.note(text, Ink::Bad);
        self.flaw = Some(index);
        self.floor_view.centre_on(pos);
    }

    pub fn pace(&self) -> Option<Duration> {
        let jobs = [
            self.measuring.is_running(),
            self.writing.is_running(),
            self.making.is_running(),
            self.marking.is_running(),
        ];
        jobs.contains(&true).then_some(POLL)
    }

    /// Waits for any file that is being written, and says how it went.
    pub fn finish_writing(&mut self) -> Result<Option<String>> {
        self.writing.wait().transpose()
    }

    fn view(&mut self, action: ViewAction) -> Result<Request> {
        match action {
            ViewAction::Overlay | ViewAction::OverlayBack => {
                self.overlay = self.overlay.turned(action == ViewAction::OverlayBack);
                self.mark();
            }
            ViewAction::Walk | ViewAction::WalkInhabited => {
                let setup =
                    self.shown().setup(&self.layout()?, action == ViewAction::WalkInhabited);
                return Ok(Request::Walk(setup, self.specimen.content.clone()));
            }
            ViewAction::Flaw | ViewAction::KindOfFlaw => {
                self.next_flaw(action == ViewAction::Flaw);
                self.is_note_of_flaws = true;
            }
            ViewAction::Costly if self.in_full => {}
            ViewAction::Costly => {
                self.in_full = true;
                self.measure();
            }
            ViewAction::Fit => self.floor_view.fit(),
        }
        Ok(Request::Nothing)
    }

    fn collect_jobs(&mut self) -> Result<()> {
        match self.making.collect() {
            Some(Err(problem)) => self.failure = Some(problem),
            Some(floor) => self.take_up(self.specimen.clone(), floor),
            None => {}
        }
        if let Some(marks) = self.marking.collect() {
            self.marks = marks;
        }
        if let Some((layout, in_full, measures)) = self.measuring.collect() {
            let is_current = self.floor.as_ref().is_ok_and(|floor| Arc::ptr_eq(floor, &layout));
            if is_current {
                self.measures = Some(measures);
            }
            if !is_current || in_full != self.in_full {
                self.measure();
            }
        }
        if let Some(written) = self.writing.collect() {
            self.note(written?, Ink::Good);
        }
        Ok(())
    }

    /// The keys that mean the same in tuning and in editing.
    pub fn input(&mut self, input: &Input, context: &Context) -> Result<Request> {
        match *input {
            Input::Tick => self.collect_jobs()?,
            Input::Key(key) => match VIEW_KEYS.action(key) {
                Some(action) => return self.view(action),
                None => self.floor_view.input(input, &context.config.keys),
            },
            Input::Pointer(Gesture::Click, at, _) => {
                if let Some(pos) = self.floor_view.tile(at) {
                    self.floor_view.centre_on(pos);
                }
            }
            _ => self.floor_view.input(input, &context.config.keys),
        }
        Ok(Request::Nothing)
    }
}
