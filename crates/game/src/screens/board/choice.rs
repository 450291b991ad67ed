//! Picking a board: its track, laps, class, controls and rules, and whether only live runs count.

use crate::app::api::Course;
use crate::app::lobby::stepped;
use crate::app::{Context, Interface, Next, Screen, pop, stay};
use crate::i18n;
use crate::input::Input;
use crate::ui::form::Form;
use crate::ui::{Canvas, Item, Menu};
use switchback_content::board::{ControlKind, Venue};
use switchback_content::{Class, is_stock_track, load_track, stock_track_title, track_names};
use switchback_sim::PHYSICS_VERSION;

/// The laps that can be stepped through.
const LAPS: [u32; 6] = [1, 2, 3, 4, 5, 10];

#[derive(Clone, Copy)]
pub enum Action {
    Track(isize),
    Laps(isize),
    Class(isize),
    Controls(isize),
    Live,
    Rules(isize),
    Done,
}

/// A board, and which of its runs count. It is stashed for the board's screen.
#[derive(Clone)]
pub struct Choice {
    pub course: Course,
    pub is_live: bool,
}

pub struct BoardChoice {
    choice: Choice,
    menu: Menu,
}

fn controls_name(kind: ControlKind) -> String {
    match kind {
        ControlKind::OneButton => t!("controls-one-button"),
        ControlKind::Full => t!("controls-full"),
    }
}

impl Choice {
    fn has_laps(&self) -> bool {
        self.course
            .track
            .as_ref()
            .is_some_and(|track| track.road().is_closed())
    }

    /// What tells the board from the others of its track.
    pub fn terms(&self) -> String {
        let board = self.course.board;
        let parts = [
            self.has_laps()
                .then(|| t!("board-laps", count = board.laps)),
            Some(i18n::term("class", board.class.name())),
            Some(controls_name(board.controls)),
            self.is_live.then(|| t!("board-only-live")),
            (board.rules != PHYSICS_VERSION).then(|| t!("board-older", version = board.rules)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}

impl BoardChoice {
    pub fn new(choice: Choice) -> Self {
        Self {
            choice,
            menu: Menu::default(),
        }
    }
}

impl Interface for BoardChoice {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (choice, board) = (&self.choice, self.choice.course.board);
        let setting = |caption, value, action: fn(isize) -> Action| {
            Item::Setting(caption, value, [-1, 1].map(action))
        };
        let has_track = choice.course.track.is_some();
        let items = [
            (has_track && board.venue.is_built_in())
                .then(|| setting(t!("board-track"), choice.course.title(), Action::Track)),
            choice
                .has_laps()
                .then(|| setting(t!("laps"), board.laps.to_string(), Action::Laps)),
            has_track.then(|| {
                setting(
                    t!("career-class"),
                    i18n::term("class", board.class.name()),
                    Action::Class,
                )
            }),
            Some(setting(
                t!("controls"),
                controls_name(board.controls),
                Action::Controls,
            )),
            has_track.then(|| {
                setting(
                    t!("board-runs"),
                    if choice.is_live {
                        t!("board-only-live")
                    } else {
                        t!("board-all-runs")
                    },
                    |_| Action::Live,
                )
            }),
            Some(setting(
                t!("board-rules"),
                if board.rules == PHYSICS_VERSION {
                    t!("board-todays")
                } else {
                    t!("board-older", version = board.rules)
                },
                Action::Rules,
            )),
            Some(Item::Button(t!("done"), Action::Done)),
        ];
        let items = Vec::from_iter(items.into_iter().flatten());
        let form = Form::open(
            canvas,
            &t!("board-choose"),
            &t!("board-choose-about"),
            130.0,
            items.len().div_ceil(2),
        );
        self.menu
            .show(canvas, input, &form.buttons(items), Some(Action::Done))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let Choice { course, is_live } = &mut self.choice;
        let board = &mut course.board;
        match action {
            Action::Track(step) => {
                let (names, own) = (
                    track_names(),
                    course.track.as_ref().filter(|track| is_stock_track(track)),
                );
                let present = names
                    .iter()
                    .find(|name| stock_track_title(name) == own.map(|track| track.name()));
                let track = load_track(&*cx.files, stepped(&names, present.unwrap_or(&""), step))?;
                (board.venue, board.laps) = (
                    Venue::of(&track),
                    if track.road().is_closed() {
                        board.laps
                    } else {
                        1
                    },
                );
                course.track = Some(track);
            }
            Action::Laps(step) => board.laps = stepped(&LAPS, &board.laps, step),
            Action::Class(step) => board.class = stepped(Class::ALL, &board.class, step),
            Action::Controls(step) => {
                board.controls = stepped(&ControlKind::ALL, &board.controls, step)
            }
            Action::Live => *is_live ^= true,
            Action::Rules(step) => {
                board.rules = stepped(&Vec::from_iter(1..=PHYSICS_VERSION), &board.rules, step)
            }
            Action::Done => return pop(),
        }
        cx.stash(self.choice.clone());
        stay()
    }
}

impl Screen for BoardChoice {}
