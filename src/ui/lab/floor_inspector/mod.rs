//! The floor being looked at in the lab, with its measurements, flaws and overlay. The main screen, the
//! editor and the comparison all use it.

mod draw;

use std::sync::Arc;
use std::time::Duration;

use super::keys::{VIEW_KEYS, ViewAction};
use crate::floor::{Blueprint, Flaw, Plan, Stage};
use crate::lab::analysis::metrics::{Measures, Metric};
use crate::lab::pictures::overlay::{Overlay, OverlayMarks};
use crate::lab::{FloorSpec, Origin};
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
/// Floors up to this many tiles get even the slow metrics without being asked.
const MEASURED_IN_FULL: usize = 2_500;
/// The metrics that are slow on a large floor, and so are taken only on request.
const COSTLY: [Metric; 2] = [Metric::Longest, Metric::Explore];

/// Makes, measures and draws one floor. Slow work, such as running a script, goes on in the background.
pub struct FloorInspector {
    pub spec: FloorSpec,
    pub floor_view: FloorView,
    /// The error from the latest attempt to make or reload the floor. The last good floor stays on screen
    /// meanwhile.
    pub failure: Option<Problem>,
    floor: Result<Arc<Blueprint>>,
    /// The seed that the floor was made from.
    seed: Seed,
    /// The script that is making the next floor, if one is running.
    making: Job<Result<Blueprint>>,
    /// Works out an overlay that is slow, such as the paths of bots.
    marking: Job<OverlayMarks>,
    measures: Option<Measures>,
    /// Whether the slow metrics are wanted for this floor.
    in_full: bool,
    /// Measures a large floor. It returns the floor and `in_full` too, so that a result for an earlier floor
    /// can be told.
    measuring: Job<(Arc<Blueprint>, bool, Measures)>,
    pub overlay: Overlay,
    marks: OverlayMarks,
    /// The index of the flaw that the view last jumped to.
    flaw: Option<usize>,
    /// The message under the map, if there is one.
    note: Option<(String, Ink)>,
    /// Whether the message is about this floor's flaws, and so must be cleared when the floor changes.
    is_note_of_flaws: bool,
    /// A file that is being made and written.
    pub writing: Job<Result<String>>,
}

impl FloorInspector {
    pub fn new(spec: FloorSpec) -> Self {
        let mut inspector = Self {
            spec: spec.clone(),
            floor_view: FloorView::suiting(spec.plan.style()),
            failure: None,
            floor: Err(Problem::new("the script has not given a floor yet")),
            seed: spec.seed,
            making: Job::default(),
            marking: Job::default(),
            measures: None,
            in_full: false,
            measuring: Job::default(),
            overlay: Overlay::None,
            marks: OverlayMarks::default(),
            flaw: None,
            note: None,
            is_note_of_flaws: false,
            writing: Job::default(),
        };
        let remark = spec.origin.file().and_then(|file| file.remarks.first());
        inspector.note = remark.map(|remark| (sentence(&Problem::new(remark)), Ink::Dim));
        inspector.show(spec);
        inspector
    }

    /// Makes and shows the floor that `spec` describes.
    pub fn show(&mut self, spec: FloorSpec) {
        let Origin::Script(script) = &spec.origin else {
            let floor = spec.make();
            return self.set_floor(spec, floor);
        };
        // The last floor stays until there is a better one.
        script.interrupt();
        self.spec = FloorSpec { plan: self.spec.plan.clone(), ..spec.clone() };
        self.making = Job::start(move || spec.make());
    }

    /// Shows the same source's floor at another depth, if it has one there.
    pub fn go_to(&mut self, stage: Stage) -> Result<()> {
        let FloorSpec { origin, content, plan, .. } = self.spec.clone();
        if (1..=origin.depths(&content)).contains(&stage.depth) {
            let keeps_tuning = matches!(origin, Origin::Named(_) | Origin::RecipeFile(..));
            let moved = FloorSpec::new(origin, stage, self.spec.typed_seed(), content)?;
            self.show(if keeps_tuning { FloorSpec { plan, ..moved } } else { moved });
        }
        Ok(())
    }

    /// Goes forward or back by so many seeds or, in a file of floors, floors.
    pub fn browse(&mut self, by: i16) -> Result<()> {
        let FloorSpec { seed, stage, .. } = self.spec;
        if !self.spec.varies() {
            return self.go_to(Stage { depth: stage.depth.saturating_add_signed(by), ..stage });
        }
        self.show(self.spec.with_seed(seed.plus(i64::from(by) as u64)));
        Ok(())
    }

    /// What the floor on screen was made from. It differs from `spec` if a script has failed since.
    pub fn shown(&self) -> FloorSpec {
        self.spec.with_seed(self.seed)
    }

    /// The seed whose floor is on screen, if seeing it would give an edge in a ranked run.
    pub fn reveals(&self) -> Option<SeedRange> {
        self.spec.reveals(self.overlay, 1)
    }

    pub fn measures(&self) -> Option<&Measures> {
        self.measures.as_ref()
    }

    pub fn legend(&self) -> &str {
        &self.marks.legend
    }

    fn set_floor(&mut self, mut spec: FloorSpec, floor: Result<Blueprint>) {
        self.floor = floor.map(Arc::new);
        if let (Origin::Script(_), Ok(floor)) = (&spec.origin, &self.floor) {
            spec.plan = Plan::Fixed(floor.clone());
        }
        if spec.plan.size() != self.spec.plan.size() {
            self.floor_view = FloorView::suiting(spec.plan.style());
        }
        self.failure = None;
        self.seed = spec.seed;
        self.spec = spec;
        self.in_full =
            self.floor.as_ref().is_ok_and(|layout| layout.tiles.cells().len() <= MEASURED_IN_FULL);
        self.measures = None;
        self.flaw = None;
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
        self.note = Some((text.into(), ink));
        self.is_note_of_flaws = false;
    }

    pub fn clear_note(&mut self) {
        self.note = None;
    }

    /// Returns the request if there was no error. An error is shown under the map, and in a box too if it is
    /// long.
    pub fn settle(&mut self, outcome: Result<Request>) -> Request {
        outcome.unwrap_or_else(|problem| {
            self.note(sentence(&problem), Ink::Bad);
            let needs_box = problem.to_string().len() > 78;
            if needs_box { Request::open(Menu::problem(&problem)) } else { Request::Nothing }
        })
    }

    fn measure(&mut self) {
        let Ok(layout) = self.floor.clone() else { return };
        let (in_full, spec) = (self.in_full, self.spec.clone());
        let limit = if in_full { MEASURED_IN_FULL } else { MEASURED_AT_ONCE };
        let is_quick = layout.tiles.cells().len() <= limit;
        let work = move || {
            let measures = spec.measure(&layout, if in_full { &COSTLY } else { &[] });
            (layout, in_full, measures)
        };
        if is_quick {
            self.measures = Some(work().2);
        } else if !self.measuring.is_running() {
            self.measuring = Job::start(work);
        }
    }

    fn mark(&mut self) {
        let (overlay, spec, floor) = (self.overlay, self.shown(), self.floor.clone());
        let work =
            move || floor.map_or(OverlayMarks::default(), |floor| overlay.marks(&floor, &spec));
        (self.marks, self.marking) = match overlay {
            Overlay::Bots => (OverlayMarks::saying("Bots are playing it."), Job::start(work)),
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
        if flaws.is_empty() {
            return match self.measures {
                Some(_) => self.note("This floor has no flaw.", Ink::Good),
                None => self.note("There is no measured floor to find flaws in yet.", Ink::Dim),
            };
        }
        let index = (0..flaws.len()).find(is_next).unwrap_or(0);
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
                return Ok(Request::Walk(setup, self.spec.content.clone()));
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
            Some(floor) => self.set_floor(self.spec.clone(), floor),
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

    /// Handles ticks, and the keys and clicks for the map, the overlays and the flaws.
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
