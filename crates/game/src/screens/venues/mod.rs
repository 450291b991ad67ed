//! Picking a track by its picture, with the laps and the rivals.

mod field;

pub use field::Field;

use super::race::RaceSetup;
use crate::app::field::Entrants;
use crate::app::lobby::Change;
use crate::app::{Context, Interface, Next, Screen, Transition, pop, push, stay};
use crate::i18n::{self, format, names};
use crate::input::Input;
use crate::ui::hud::trial;
use crate::ui::list::pager;
use crate::ui::menu::{self, cells, pitch};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{GLASS, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::{Align2, Rect, vec2};
use std::collections::BTreeMap;
use switchback_content::saves::{BestTime, best_times};
use switchback_content::{Entry, Medal};

/// How many tracks are on a page.
const PAGE: usize = 12;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(usize),
    Change(Change),
    Field,
    Page(usize),
    Back,
}

/// A track, and what the player has won on it.
struct Venue {
    preview: TrackPreview,
    medal: Option<Medal>,
    /// By the number of laps.
    best_times: BTreeMap<u32, BestTime>,
}

impl Venue {
    /// Draws its picture, with as many best times as fit. That for `laps` comes first, and stands out.
    fn draw(&self, canvas: &Canvas, place: Rect, laps: u32) {
        picture(canvas, place, &self.preview);
        if let Some(medal) = self.medal {
            trial::badge(canvas, place.right_top() + vec2(-20.0, 20.0), medal);
        }
        let mut times = Vec::from_iter(&self.best_times);
        times.sort_by_key(|(own, _)| **own != laps);
        let room = ((place.height() - 30.0) / 22.0) as u8;
        for (line, (&own, &time)) in (0..room).zip(times) {
            let mut text = t!("best-time", laps = own, time = format::clock(time.seconds));
            if time.is_older {
                text = t!("under-older-rules", record = text);
            }
            let width = canvas.measure(&text, 15.0).min(place.width() - 52.0);
            let plate = Rect::from_min_size(
                place.min + vec2(0.0, 22.0 * f32::from(line)),
                vec2(width + 10.0, 22.0),
            );
            canvas.block(plate, GLASS);
            let color = if own == laps { YELLOW } else { WHITE };
            canvas.fitted(
                plate.center(),
                Align2::CENTER_CENTER,
                &text,
                15.0,
                width,
                color,
            );
            canvas.label(
                plate,
                &t!("best-time-on", name = &self.preview.name, time = text),
            );
        }
    }
}

#[derive(Default)]
pub struct Venues {
    /// Picking a track starts its race, rather than going back with it.
    starts_race: bool,
    tracks: Vec<Venue>,
    entrants: Entrants,
    page: usize,
    menu: Menu,
}

impl Venues {
    pub fn to_race() -> Self {
        Self {
            starts_race: true,
            ..Self::default()
        }
    }

    /// What lies under the tracks.
    fn options(&self, entry: &Entry) -> Vec<Item<Action>> {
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
        let (options, width) = (self.options(entry), (size.x - 40.0).min(1100.0));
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
            venue.draw(canvas, *place, entry.laps);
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
                return Ok(Transition::Push(vec![
                    RaceSetup::from_lobby(cx, None)?.enter(cx),
                ]));
            }
            Action::Change(change) => {
                let changed = cx.change_race(change);
                self.entrants.enter(cx);
                changed?;
            }
            Action::Field => return push(Field::default()),
            Action::Page(page) => (self.page, self.menu) = (page, Menu::default()),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for Venues {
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
        for (track, name) in tracks {
            entry.track = track.clone();
            let medal = cx.progress.medal(&track);
            let mut preview = TrackPreview::new(track);
            preview.name = name;
            self.tracks.push(Venue {
                preview,
                medal,
                best_times: best_times(&*cx.files, &entry),
            });
        }
        (self.page, self.menu) = (index / PAGE, Menu::at(index % PAGE));
        stay()
    }
}
