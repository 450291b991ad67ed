//! Picking a track by its picture, with the laps and the rivals.

mod card;
mod field;

pub use field::Field;

use super::race::{GhostChoice, RaceSetup};
use crate::app::field::Entrants;
use crate::app::lobby::{Change, stepped};
use crate::app::{Context, Interface, Next, Screen, Transition, pop, push, stay};
use crate::i18n::{self, format, names};
use crate::input::Input;
use crate::ui::list::pager;
use crate::ui::menu::{self, cells, pitch};
use crate::ui::picture::TrackPreview;
use crate::ui::{Canvas, Item, Menu, page};
use card::Venue;
use eframe::egui::{Rect, vec2};
use std::collections::BTreeSet;
use switchback_content::PaceLap;
use switchback_content::saves::best_times;

/// Ticks of the drives that set a track's medal times, in each frame.
const MEDAL_TICKS: usize = 700;
/// How many tracks are on a page.
const PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(usize),
    Change(Change),
    Field,
    Ghost(isize),
    Page(usize),
    Back,
}

#[derive(Default)]
pub struct Venues {
    /// Picking a track starts its race, rather than going back with it.
    starts_race: bool,
    tracks: Vec<Venue>,
    entrants: Entrants,
    page: usize,
    menu: Menu,
    /// The index of the track whose medal times are being worked out, and the drives for that.
    pacing: Option<(usize, PaceLap)>,
    /// The indices of those for which that has been begun.
    paced: BTreeSet<usize>,
}

impl Venues {
    pub fn to_race() -> Self {
        Self {
            starts_race: true,
            ..Self::default()
        }
    }

    fn has_medals(&self, cx: &Context) -> bool {
        self.starts_race && cx.lobby.entry().mode.rules().has_medals
    }

    /// Does a frame's work on the medal times of the tracks on this page that the player has a time on.
    fn pace(&mut self, cx: &Context) {
        if let Some((index, pace)) = self.pacing.take_if(|(_, pace)| pace.run(MEDAL_TICKS)) {
            self.tracks[index].medals = pace.medals();
        }
        let mut shown = self
            .tracks
            .iter()
            .enumerate()
            .skip(self.page * PAGE)
            .take(PAGE);
        let is_due = |(index, venue): &(usize, &Venue)| {
            !venue.best_times.is_empty() && !self.paced.contains(index)
        };
        if self.pacing.is_none()
            && let Some((index, venue)) = shown.find(is_due)
        {
            self.paced.insert(index);
            self.pacing = PaceLap::new(&venue.preview.track, cx.garage.car())
                .ok()
                .map(|pace| (index, pace));
        }
    }

    /// What lies under the tracks.
    fn options(&self, cx: &Context) -> Vec<Item<Action>> {
        let entry = cx.lobby.entry();
        let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Action::Change(change(step)));
        let mut items = vec![Item::Setting(
            t!("laps"),
            entry.laps.to_string(),
            steps(Change::Laps),
        )];
        if !entry.mode.rules().is_solo {
            let level = match &entry.drivers[..] {
                [level] => i18n::term("level", level.name()),
                _ => t!("level-mixed"),
            };
            // A party has its own count of rivals, which leaves out its players.
            if self.starts_race {
                items.push(Item::Setting(
                    t!("rivals"),
                    format::rivals(entry.cars),
                    steps(Change::Field),
                ));
            }
            items.extend([
                Item::Setting(t!("rival-skill"), level, steps(Change::Level)),
                Item::Setting(
                    t!("catch-up"),
                    format::on_or_off(entry.catch_up),
                    [Action::Change(Change::CatchUp); 2],
                ),
            ]);
            if self.starts_race && entry.cars > 1 {
                items.push(Item::Button(t!("field"), Action::Field));
            }
        }
        if self.has_medals(cx) {
            items.push(Item::Setting(
                t!("ghost-choice"),
                GhostChoice::in_menu(cx).title(),
                [-1, 1].map(Action::Ghost),
            ));
        }
        items.extend(pager(
            self.page,
            self.tracks.len().div_ceil(PAGE),
            Action::Page,
        ));
        items.push(Item::Button(t!("back"), Action::Back));
        items
    }
}

impl Interface for Venues {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, entry) = (canvas.size(), cx.lobby.entry());
        let (options, width) = (self.options(cx), (size.x - 40.0).min(1100.0));
        let across = options.len().min((width / 180.0) as usize);
        let option_rows = options.len().div_ceil(across);
        let below = pitch(canvas) * option_rows as f32;
        let heading = if entry.mode.rules().is_solo {
            names::mode(entry.mode)
        } else {
            t!("pick-track")
        };
        let area = page::open(
            canvas,
            &heading,
            vec2(width, (size.y - page::headroom(canvas) - 12.0).min(960.0)),
            "",
        );
        let (columns, rows) = if size.x < size.y { (3, 4) } else { (4, 3) };
        let shown = self.page * PAGE..self.tracks.len().min((self.page + 1) * PAGE);
        let card = |(place, index): (Rect, usize)| {
            let label = t!(
                "track-card",
                number = index + 1,
                name = &self.tracks[index].preview.name
            );
            (
                place.shrink2(vec2(0.0, 2.0)),
                Item::Card(label, Action::Pick(index)),
            )
        };
        let places = cells(area.with_max_y(area.bottom() - below - 8.0), columns, rows);
        let mut items: Vec<_> = places.zip(shown.clone()).map(card).collect();
        items.extend(menu::rows(
            canvas,
            area.left_bottom() - vec2(0.0, below),
            width,
            across,
            options,
        ));
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for ((place, _), venue) in items.iter().zip(&self.tracks[shown]) {
            venue.draw(canvas, *place, entry.laps, self.has_medals(cx));
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Pick(index) => {
                cx.lobby.set_track(self.tracks[index].preview.track.clone());
                if !self.starts_race {
                    return pop();
                }
                return Ok(Transition::Push(vec![RaceSetup::from_lobby(cx)?.enter(cx)]));
            }
            Action::Change(change) => {
                let changed = cx.change_race(change);
                self.entrants.enter(cx);
                changed?;
            }
            Action::Ghost(step) => {
                let (next, menu) = (
                    stepped(&GhostChoice::all(), &GhostChoice::in_menu(cx), step),
                    cx.lobby.menu(),
                );
                cx.change_settings(|settings| {
                    settings.races.entry(menu.key().into()).or_default().ghost =
                        Some(next.name().into())
                })?;
            }
            Action::Field => return push(Field::default()),
            Action::Page(page) => (self.page, self.menu) = (page, Menu::default()),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for Venues {
    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        if self.has_medals(cx) {
            self.pace(cx);
        }
        stay()
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        if self.starts_race && !cx.lobby.entry().mode.rules().is_solo {
            self.entrants = Entrants::read(cx);
            self.entrants.enter(cx);
        }
        let tracks = cx.lobby.refresh_tracks(&*cx.files);
        let mut entry = cx.lobby.entry().clone();
        let index = tracks
            .iter()
            .position(|own| own.0 == entry.track)
            .unwrap_or(0);
        self.tracks.clear();
        (self.pacing, self.paced) = Default::default();
        for (track, name) in tracks {
            entry.track = track.clone();
            let medal = cx.progress.medal(&track);
            let mut preview = TrackPreview::new(track);
            preview.name = name;
            self.tracks.push(Venue {
                preview,
                medal,
                best_times: best_times(&*cx.files, &entry),
                medals: None,
            });
        }
        (self.page, self.menu) = (index / PAGE, Menu::at(index % PAGE));
        stay()
    }
}
