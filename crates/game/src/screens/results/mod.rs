//! The results, over the race as its last cars come in.

mod rank;
mod standings;
mod trial;

use super::finale::Finale;
use super::replays::Viewer;
use crate::app::sharing::Enclosure;
use crate::app::{Context, Interface, Next, Screen, Viewport, home, outbox, pop, push, stay};
use crate::audio::{Soundscape, ambience};
use rank::Rank;
use switchback_content::link::Link;

use super::share::Share;
use crate::input::Input;
use crate::session::Mark;
use crate::ui::menu::{cells, paired, pitch};
use crate::ui::stars::GoalLine;
use crate::ui::{Canvas, Item, Menu, page, table};
use crate::view::camera::View;
use crate::view::race::PresentedRace;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Rect, pos2, vec2};
use std::sync::Arc;
use switchback_content::{Entry, Replay};

const ROWS: usize = 8;
const TABLE_WIDTH: f32 = 560.0;
const MENU_WIDTH: f32 = 290.0;
/// The height of a row of goals.
const GOAL_ROW: f32 = 48.0;

type Go = Box<dyn Fn(&mut Context, &PresentedRace) -> Next>;

/// A button that leads on from the results, which is given by whoever started the race.
pub struct Way {
    label: String,
    go: Go,
}

impl Way {
    /// `go` is given the race as it stands.
    pub fn new(label: String, go: impl Fn(&mut Context, &PresentedRace) -> Next + 'static) -> Self {
        Self {
            label,
            go: Box::new(go),
        }
    }

    /// The label of the way from a race to the next track, or to a new road.
    pub fn onward_label(last: &Entry) -> String {
        if last.mode.has_track() {
            t!("next-track")
        } else {
            t!("new-road")
        }
    }
}

/// What came of a race, and where it leads.
#[derive(Default)]
pub struct Outcome {
    pub replay: Option<Arc<Replay>>,
    /// It is the player's best drive of that race.
    pub is_best: bool,
    /// The player's best as it stood before a race alone.
    pub record: Option<Mark>,
    /// That best was set under older rules.
    pub is_record_older: bool,
    /// What Share copies.
    pub link: Option<Link>,
    /// The words that go with the link, such as a daily road's result.
    pub message: Option<String>,
    /// The words that go with it if it answers a friend's challenge.
    pub answer: Option<String>,
    /// The player's best drive before this one, for the coach.
    pub best_before: Option<Arc<Replay>>,
    /// The goals of the career's event, if it is one.
    pub goals: Vec<GoalLine>,
    /// What the player is told as the results open.
    pub news: Vec<String>,
    /// The run that is for a leaderboard, as it stood at its finish.
    pub entered: Option<Arc<Replay>>,
    /// The server whose board it was raced for. With none, it goes to the chosen one.
    pub server: Option<switchback_net::ServerAddress>,
    pub ways: Vec<Way>,
    /// The label of the way back to the screen that opened the race, if that is not the title.
    pub opener: Option<String>,
}

impl Outcome {
    /// Has a player's own run go to its board, if it has one.
    pub fn enter(&mut self, cx: &mut Context, run: &Arc<Replay>) {
        cx.reload_identity();
        outbox::post(cx, run, self.server.as_ref());
        self.entered = Some(run.clone());
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Rank(rank::Action),
    /// The way on with this index.
    Way(usize),
    Watch,
    Share,
    Leave,
    /// To the screen that opened the race.
    Back,
}

pub struct Results {
    entry: Entry,
    pub race: PresentedRace,
    pub outcome: Outcome,
    rank: Option<Rank>,
    menu: Menu,
    /// Seconds for which it has been shown.
    age: f64,
    /// A player has outlasted everyone, and the finale has not yet been played for it.
    owes_finale: bool,
}

impl Results {
    pub fn new(cx: &mut Context, entry: Entry, race: PresentedRace, outcome: Outcome) -> Self {
        if !outcome.news.is_empty() && cx.notices.shown().is_none_or(|notice| !notice.is_fault) {
            cx.tell(outcome.news.join(" "));
        }
        let has_outlasted = race
            .player_views()
            .any(|own| own.car().lives().is_some() && own.car().finish_time().is_some());
        let owes_finale = has_outlasted && race.race().cars().len() > 1 && !cx.autopilot;
        Self {
            rank: outcome
                .entered
                .clone()
                .and_then(|run| Rank::of(cx, run, outcome.server.clone())),
            entry,
            race,
            outcome,
            menu: Menu::default(),
            age: 0.0,
            owes_finale,
        }
    }

    fn items(&self) -> Vec<Item<Action>> {
        let outcome = &self.outcome;
        let mut items = Vec::new();
        items.extend(
            (0..)
                .zip(&outcome.ways)
                .map(|(index, way)| Item::Button(way.label.clone(), Action::Way(index))),
        );
        if outcome.replay.is_some() {
            items.push(Item::Button(t!("watch-replay"), Action::Watch));
        }
        if outcome.link.is_some() {
            let label = if outcome.answer.is_some() {
                t!("answer")
            } else {
                t!("share")
            };
            items.push(Item::Button(label, Action::Share));
        }
        let leave = outcome.opener.clone().unwrap_or_else(|| t!("title-screen"));
        items.push(Item::Button(leave, Action::Leave));
        items
    }

    /// What the link to this race cannot carry.
    fn enclosure(&self, link: &Link) -> Option<Enclosure> {
        let replay = self.outcome.replay.clone().filter(|_| link.car.is_none());
        let set = self
            .entry
            .pieces
            .clone()
            .filter(|_| !self.entry.mode.has_track());
        replay.map(Enclosure::Replay).or(set.map(Enclosure::Set))
    }

    fn deserves_confetti(&self) -> bool {
        let race = self.race.race();
        let has_won =
            race.cars().len() > 1 && self.race.session.slot(race.standings()[0]).is_local();
        has_won || (self.outcome.is_best && race.cars().len() == 1 && self.entry.mode.is_timed())
    }
}

impl Interface for Results {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, own, items) = (canvas.size(), &self.race.own(), self.items());
        let is_beside = size.x > TABLE_WIDTH + MENU_WIDTH + 110.0;
        let (menu_width, menu_rows, unpaired) = if is_beside {
            (MENU_WIDTH, items.len(), items.len())
        } else {
            (TABLE_WIDTH, items.len().div_ceil(2), items.len() % 2)
        };
        let menu_height = pitch(canvas) * menu_rows as f32;
        let is_trial = self.race.medal_drive.is_some() && own.race().cars().len() == 1;
        // The goals go over a menu that is beside the table, and otherwise in a row between the two.
        let goals = if self.outcome.goals.is_empty() || is_beside {
            0.0
        } else {
            GOAL_ROW
        };
        let rows = if is_trial {
            trial::rows(own)
        } else {
            own.race().cars().len()
        }
        .min(ROWS);
        // With no room for the menu beside the table, the table's rows close up.
        let top = if is_beside {
            0.0
        } else {
            20.0 + menu_height + goals
        };
        let strip = if self.rank.is_some() {
            pitch(canvas) + 6.0
        } else {
            0.0
        };
        let room = size.y - page::headroom(canvas).min(size.y - 600.0) - 162.0 - top - strip;
        let table_height = 150.0 + (table::PITCH * rows as f32).min(room);
        let whole = if is_beside {
            vec2(
                TABLE_WIDTH + 50.0 + MENU_WIDTH,
                (table_height + strip).max(150.0 + menu_height),
            )
        } else {
            vec2(TABLE_WIDTH, table_height + strip + top)
        };
        let corner = ((size - whole) / 2.0).to_pos2();
        let place = Rect::from_min_size(corner, vec2(TABLE_WIDTH, table_height));
        canvas.dim(0.3);
        if is_trial {
            trial::table(canvas, own, place, rows, self.outcome.is_best);
        } else {
            standings::table(canvas, own, &self.entry, &self.outcome, place, rows);
        }
        let menu_corner = pos2(
            corner.x + whole.x - menu_width,
            corner.y + whole.y - menu_height + 3.0,
        );
        let places: Vec<Rect> = match is_beside {
            true => table::rows(
                Rect::from_min_size(menu_corner - vec2(0.0, 146.0), vec2(MENU_WIDTH, 138.0)),
                3,
            )
            .collect(),
            false => cells(
                Rect::from_min_size(
                    menu_corner - vec2(6.0, GOAL_ROW + 10.0),
                    vec2(TABLE_WIDTH + 12.0, GOAL_ROW),
                ),
                3,
                1,
            )
            .collect(),
        };
        for (line, place) in self.outcome.goals.iter().zip(places) {
            line.draw(canvas, place);
        }
        let mut items = paired(canvas, menu_corner, menu_width, unpaired, items);
        if let Some(rank) = &self.rank {
            let row = Rect::from_min_size(
                place.left_bottom() + vec2(-6.0, 3.0),
                vec2(TABLE_WIDTH + 12.0, pitch(canvas)),
            );
            items.extend(rank.items(cx, row, Action::Rank));
        }
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        if self.deserves_confetti() && !cx.settings.reduced_motion {
            page::confetti(canvas, self.age);
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Way(index) => (self.outcome.ways[index].go)(cx, &self.race),
            Action::Rank(action) => self
                .rank
                .as_mut()
                .map_or_else(stay, |rank| rank.act(cx, action)),
            Action::Watch => match self.outcome.replay.clone() {
                Some(replay) => push(Viewer::new(cx, replay)?),
                None => stay(),
            },
            Action::Share => {
                let Some(mut link) = self.outcome.link.clone() else {
                    return stay();
                };
                if let Some(replay) = self
                    .outcome
                    .replay
                    .as_ref()
                    .filter(|_| !self.race.session.is_party())
                {
                    link = link.with_run(replay);
                }
                let words = Vec::from_iter(
                    [&self.outcome.answer, &self.outcome.message]
                        .into_iter()
                        .flatten()
                        .cloned(),
                );
                let enclosure = self.enclosure(&link);
                push(Share::new(cx, link, words, enclosure))
            }
            Action::Leave if self.outcome.opener.is_some() => pop(),
            Action::Leave => home(),
            Action::Back => pop(),
        }
    }
}

impl Screen for Results {
    fn activate(&mut self, cx: &mut Context) -> Next {
        if std::mem::take(&mut self.owes_finale) {
            return push(Finale::for_winner(
                cx,
                self.race.livery(self.race.race().standings()[0]),
                self.race.session.is_party(),
            )?);
        }
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.age += seconds.min(0.05);
        self.race.run(seconds);
        self.rank.as_mut().map_or_else(stay, |rank| rank.update(cx))
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let view = if cx.settings.reduced_motion {
            View::Chase
        } else {
            View::Tv
        };
        Viewport::whole(
            Subject::Race(self.race.own(), Overlay::default()),
            self.race.own().camera(view, aspect),
        )
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        ambience(self.race.setting.theme, 0.4)
    }

    fn skip_to(&mut self, _: &mut Context, time: f64) -> Next {
        self.race.run_to(time);
        self.age = 1.0;
        stay()
    }
}
