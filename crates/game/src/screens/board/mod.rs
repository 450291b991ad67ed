//! A leaderboard: the times round the player's, the quickest, or their friends'. Any of them can be raced as a ghost.

mod choice;
mod race;
mod row;

#[cfg(test)]
pub use choice::BoardChoice;
pub use race::{race_for, time_trial};

use super::player::Agreement;
use super::replays::Viewer;
use crate::app::api::{Course, Pending};
use crate::app::lobby::stepped;
use crate::app::{
    Context, Incoming, Interface, Next, Screen, Transition, identity, pop, push, stay,
};
use crate::i18n::{errors, format};
use crate::input::Input;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::style::{GLASS, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use choice::Choice;
use eframe::egui::{Align2, Rect, vec2};
use switchback_net::api::{BoardPage, BoardQuery, Failure, PlayerId, RankedTime};
use switchback_sim::PHYSICS_VERSION;

/// The height of what is said of the board, and the most rows of times.
const HEAD: f32 = 112.0;
const MOST_ROWS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Around,
    Top,
    Friends,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Race the ghost of the row with this index.
    Row(usize),
    /// Race the time just above the player's, or with none race alone.
    Chase,
    WatchRecord,
    View(isize),
    Page(isize),
    Choose,
    Live,
    Agree,
    Back,
}

pub struct BoardScreen {
    choice: Choice,
    view: View,
    /// What each page that has been turned to starts after. The last is the one that is shown.
    cursors: Vec<String>,
    /// How many rows there is room for, and how many there was when they were asked for.
    room: usize,
    asked_for: usize,
    /// The outbox's count of ranked runs when they were asked for.
    ranked: u32,
    times: Option<Result<BoardPage, Failure>>,
    record: Option<RankedTime>,
    own: Option<RankedTime>,
    above: Option<RankedTime>,
    /// For the times, the record, and the player's own with the one above it.
    requests: [Pending<BoardPage>; 3],
    /// A replay, and whether it is to be watched rather than raced.
    replay: (Pending<Vec<u8>>, bool),
    menu: Menu,
}

impl BoardScreen {
    pub fn new(course: Course) -> Self {
        Self {
            choice: Choice {
                course,
                is_live: false,
            },
            view: View::Around,
            cursors: Vec::new(),
            room: 0,
            asked_for: 0,
            ranked: 0,
            times: None,
            record: None,
            own: None,
            above: None,
            requests: Default::default(),
            replay: Default::default(),
            menu: Menu::default(),
        }
    }

    fn own_id(&self, cx: &Context) -> Option<PlayerId> {
        identity::own_id(cx, &self.choice.course.server)
    }

    fn ask(&mut self, cx: &Context) {
        let (own, limit) = (self.own_id(cx), Some(self.room as u32));
        let friends = cx
            .identity
            .friends
            .iter()
            .filter_map(|id| id.parse().ok())
            .chain(own);
        let friends = Vec::from_iter(friends.map(|id: PlayerId| id.to_string())).join(",");
        let times = match self.view {
            // Those of friends come all at once, and are paged here.
            View::Friends if cx.identity.has_agreed => BoardQuery {
                players: Some(friends),
                ..BoardQuery::default()
            },
            view => BoardQuery {
                limit,
                after: self.cursors.last().cloned(),
                around: own.filter(|_| view == View::Around),
                ..BoardQuery::default()
            },
        };
        let queries = [
            times,
            BoardQuery {
                limit: Some(1),
                ..BoardQuery::default()
            },
            BoardQuery::just_above(own),
        ];
        let Choice { course, is_live } = &self.choice;
        self.requests = queries.map(|query| {
            Pending::new(
                cx,
                &course.server,
                BoardQuery {
                    live: *is_live,
                    ..query
                }
                .of(course.board),
            )
        });
        (self.asked_for, self.ranked) = (self.room, cx.outbox.ranked);
    }

    /// The times on the page that is shown, and whether there are more.
    fn shown(&self) -> (&[RankedTime], bool) {
        let Some(Ok(page)) = &self.times else {
            return (&[], false);
        };
        let first = if self.view == View::Friends {
            self.cursors.len() * self.room
        } else {
            0
        };
        let rest = page.items.get(first..).unwrap_or_default();
        (
            &rest[..rest.len().min(self.room)],
            page.next.is_some() || rest.len() > self.room,
        )
    }

    fn status(&self) -> String {
        match (&self.times, &self.own) {
            (None, _) => t!("loading"),
            (Some(Err(_)), _) => String::new(),
            (Some(Ok(page)), Some(own)) => {
                t!("board-own", rank = format::rank(own.rank, page.entrants))
            }
            (Some(Ok(page)), None) => t!("board-entrants", count = page.entrants),
        }
    }

    /// Why the list has no rows, or only the player's.
    fn remark(&self, cx: &Context) -> Option<String> {
        match self.times.as_ref()? {
            Err(failure) => Some(errors::api(failure)),
            Ok(page)
                if self.view == View::Friends
                    && page
                        .items
                        .iter()
                        .all(|time| Some(time.player.id) == self.own_id(cx)) =>
            {
                Some(t!("board-no-friends"))
            }
            Ok(page) => page.items.is_empty().then(|| t!("board-empty")),
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Item<Action>> {
        let course = &self.choice.course;
        let view = match self.view {
            View::Around if self.own.is_some() => t!("board-around"),
            View::Around | View::Top => t!("board-top"),
            View::Friends => t!("board-friends"),
        };
        let items = [
            Some(match &self.above {
                Some(above) => {
                    Item::Value(t!("board-chase"), format::entrant(above), Action::Chase)
                }
                None => Item::Button(t!("race"), Action::Chase),
            }),
            Some(Item::Value(
                t!("board-watch"),
                self.record
                    .as_ref()
                    .map_or_else(|| t!("board-no-record"), format::entrant),
                Action::WatchRecord,
            )),
            Some(Item::Setting(
                t!("board-view"),
                view,
                [-1, 1].map(Action::View),
            )),
            Some(Item::Setting(
                t!("page"),
                (self.cursors.len() + 1).to_string(),
                [-1, 1].map(Action::Page),
            )),
            Some(Item::Button(t!("board-choose"), Action::Choose)),
            match cx.identity.has_agreed {
                false => Some(Item::Button(t!("agree-heading"), Action::Agree)),
                true => (course.track.is_some() && course.board.rules == PHYSICS_VERSION)
                    .then(|| Item::Button(t!("board-race-live"), Action::Live)),
            },
            Some(Item::Button(t!("back"), Action::Back)),
        ];
        items.into_iter().flatten().collect()
    }

    fn fetch(&mut self, cx: &mut Context, time: Option<RankedTime>, is_watched: bool) {
        if let Some(time) = time {
            self.replay = (
                self.choice
                    .course
                    .fetch_replay(cx, &time, self.choice.is_live),
                is_watched,
            );
        }
    }
}

impl Interface for BoardScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, pitch) = (canvas.size(), pitch(canvas));
        let (width, panel) = ((size.x - 40.0).min(1100.0), HEAD + 4.0 * pitch);
        let is_beside = width > 900.0 || size.y < 1000.0;
        let height =
            size.y - page::headroom(canvas) - 12.0 - if is_beside { 0.0 } else { panel + 10.0 };
        self.room = ((height / pitch) as usize).clamp(1, MOST_ROWS);
        let height = pitch * self.room as f32;
        let area = page::open(
            canvas,
            &t!("leaderboard"),
            vec2(
                width,
                if is_beside {
                    height.max(panel)
                } else {
                    height + panel + 10.0
                },
            ),
            "",
        );
        let (list, head, corner) = match is_beside {
            true => {
                let (list, side) = area.split_left_right_at_fraction(0.52);
                (
                    list.with_max_y(list.top() + height)
                        .with_max_x(list.right() - 14.0),
                    side.with_max_y(side.top() + HEAD),
                    side.min + vec2(0.0, HEAD),
                )
            }
            false => {
                let list = area
                    .with_min_y(area.top() + HEAD)
                    .with_max_y(area.top() + HEAD + height);
                (
                    list,
                    area.with_max_y(list.top()),
                    list.left_bottom() + vec2(0.0, 10.0),
                )
            }
        };
        let head = head.shrink2(vec2(6.0, 4.0));
        canvas.block(head, GLASS);
        let lines = [
            (self.choice.course.title(), 27.0, WHITE),
            (self.choice.terms(), 18.0, MIST),
            (self.status(), 21.0, YELLOW),
        ];
        for (line, (text, size, ink)) in cells(head, 1, 3).zip(lines) {
            canvas.fitted(
                line.center(),
                Align2::CENTER_CENTER,
                &text,
                size,
                line.width() - 10.0,
                ink,
            );
            canvas.label(line, &text);
        }

        let places = Vec::from_iter(cells(list, 1, self.room));
        let mut items = rows(canvas, corner, head.width() + 12.0, 2, self.buttons(cx));
        let times = self.shown().0.to_vec();
        items.extend(
            places
                .iter()
                .zip(times.iter().enumerate())
                .map(|(&place, (index, time))| {
                    (place, Item::Card(row::label(time), Action::Row(index)))
                }),
        );
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        let own = self.own_id(cx);
        for (&place, time) in places.iter().zip(&times) {
            row::draw(canvas, place, time, Some(time.player.id) == own);
        }
        if let (Some(remark), [first, .., last]) = (self.remark(cx), &places[times.len()..]) {
            let place = Rect::from_min_max(first.min, last.max)
                .with_max_y(last.bottom().min(first.top() + 150.0));
            canvas.block(place, GLASS);
            canvas.fitted_wrapped(place.shrink(14.0), &remark, 21.0, WHITE);
            canvas.label(place, &remark);
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Row(index) => self.fetch(cx, self.shown().0.get(index).cloned(), false),
            Action::Chase if self.above.is_none() => {
                return push(race_for(cx, &self.choice.course, None)?);
            }
            Action::Chase => self.fetch(cx, self.above.clone(), false),
            Action::WatchRecord => self.fetch(cx, self.record.clone(), true),
            Action::View(step) => {
                let views = [
                    self.own.as_ref().map(|_| View::Around),
                    Some(View::Top),
                    cx.identity.has_agreed.then_some(View::Friends),
                ];
                let present = if self.view == View::Around && self.own.is_none() {
                    View::Top
                } else {
                    self.view
                };
                self.view = stepped(&Vec::from_iter(views.into_iter().flatten()), &present, step);
                (self.cursors, self.times) = Default::default();
                self.ask(cx);
            }
            Action::Page(_) if self.requests[0].is_waiting() => {}
            Action::Page(step) => {
                match &self.times {
                    Some(Ok(page)) if step > 0 && self.shown().1 => {
                        self.cursors.push(page.next.clone().unwrap_or_default())
                    }
                    // Going on from the last page comes round to the first, for a player who has one switch.
                    _ if step > 0 => self.cursors.clear(),
                    _ => _ = self.cursors.pop(),
                }
                self.ask(cx);
            }
            Action::Choose => return push(choice::BoardChoice::new(self.choice.clone())),
            Action::Live => {
                return Ok(Transition::Open(Incoming::Live(
                    self.choice.course.clone().into(),
                )));
            }
            Action::Agree => return push(Agreement::new(cx, &self.choice.course.server)),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for BoardScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_identity();
        if let Some(choice) = cx.unstash() {
            *self = Self {
                choice,
                menu: self.menu.clone(),
                ..Self::new(self.choice.course.clone())
            };
        }
        (self.asked_for, self.replay) = Default::default();
        cx.outbox.hurry();
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        if self.room > 0 && (self.asked_for, self.ranked) != (self.room, cx.outbox.ranked) {
            self.ask(cx);
        }
        let (own, [times, record, above]) =
            (self.own_id(cx), self.requests.each_mut().map(Pending::poll));
        self.times = times.or(self.times.take());
        if let Some(Ok(page)) = record {
            self.record = page.items.into_iter().next();
        }
        if let Some(Ok(page)) = above {
            self.own = page
                .items
                .iter()
                .find(|time| Some(time.player.id) == own)
                .cloned();
            self.above = page
                .items
                .into_iter()
                .next()
                .filter(|time| Some(time.player.id) != own);
        }
        let Some(bytes) = self.replay.0.take()? else {
            return stay();
        };
        let replay = self.choice.course.read_replay(&bytes)?;
        if self.replay.1 {
            push(Viewer::new(cx, replay)?)
        } else {
            push(race_for(cx, &self.choice.course, Some(replay))?)
        }
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        cx.unstash::<Choice>();
    }

    fn is_singleton(&self) -> bool {
        true
    }
}
