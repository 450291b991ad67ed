//! The career: the cups of each series with their stars, and the ways to its other events.

mod attempt;
mod briefing;
mod events;

pub use briefing::Briefing;
pub use events::Events;

use super::cups::{self, OwnCups, status};
use crate::app::lobby::stepped;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::{career, names};
use crate::input::Input;
use crate::ui::menu::{self, cells, pitch};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{INK, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, icons, page, stars};
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::career::{CareerEvent, Duel, Trial};
use switchback_content::rules::{Cup, Series};
use switchback_content::{MIRRORED_TITLE, load_track};
use switchback_track::Track;

#[derive(Clone, Copy)]
pub enum Action {
    Race(&'static Cup),
    Standings(&'static Cup),
    Series(isize),
    Races,
    Trials,
    Duels,
    Own,
    Back,
}

#[derive(Default)]
pub struct CareerScreen {
    series: Series,
    /// The tracks of every cup of the series, in order.
    tracks: Vec<TrackPreview>,
    /// The player's stars, as of when it came to the top.
    stars: usize,
    menu: Menu,
}

impl CareerScreen {
    fn load_tracks(&mut self, cx: &Context) -> Next {
        let tracks = Cup::in_series(self.series)
            .flat_map(Cup::tracks)
            .map(|name| load_track(&*cx.files, name).map(series_preview));
        self.tracks = tracks.collect::<Result<_, _>>()?;
        stay()
    }

    /// How the player stands in a cup, or what it takes to open it.
    fn status(&self, cx: &Context, cup: &Cup) -> String {
        match self.series.stars_needed() {
            needed if needed > self.stars && cx.progress.run(cup).round() == 0 => {
                t!("career-locked", count = needed)
            }
            _ => status(cup, &cx.progress),
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Item<Action>> {
        let mut buttons = vec![
            Item::Setting(
                t!("career-class"),
                career::series(self.series),
                [-1, 1].map(Action::Series),
            ),
            Item::Button(t!("career-races"), Action::Races),
            Item::Button(t!("career-trials"), Action::Trials),
            Item::Button(t!("career-duels"), Action::Duels),
        ];
        let under_way = Cup::in_series(self.series).filter(|cup| cx.progress.run(cup).round() > 0);
        buttons.extend(under_way.map(|cup| {
            Item::Value(
                career::cup(cup),
                t!("cup-standings"),
                Action::Standings(cup),
            )
        }));
        buttons.extend([
            Item::Button(t!("cups-own"), Action::Own),
            Item::Button(t!("back"), Action::Back),
        ]);
        buttons
    }

    fn card(
        &self,
        cx: &Context,
        canvas: &Canvas,
        place: Rect,
        cup: &'static Cup,
        tracks: &[TrackPreview],
    ) {
        let accent = if cx.progress.place(cup) == Some(1) {
            YELLOW
        } else {
            MIST
        };
        let room = place.width() - 90.0;
        canvas.block(place, INK);
        icons::draw_at(
            canvas,
            icons::TROPHY,
            place.min + vec2(38.0, 30.0),
            2.1,
            accent,
        );
        stars::row(
            canvas,
            place.min + vec2(38.0, 66.0),
            10.0,
            cx.career.stars(CareerEvent::Cup(cup)),
        );
        canvas.fitted(
            place.min + vec2(80.0, 28.0),
            Align2::LEFT_CENTER,
            &career::cup(cup).to_uppercase(),
            26.0,
            room,
            WHITE,
        );
        canvas.fitted(
            place.min + vec2(80.0, 57.0),
            Align2::LEFT_CENTER,
            &self.status(cx, cup),
            18.0,
            room,
            accent,
        );
        let (columns, rows) = if place.width() > 2.4 * place.height() {
            (4, 1)
        } else {
            (2, 2)
        };
        let frames = cells(
            place.with_min_y(place.top() + 80.0).shrink(4.0),
            columns,
            rows,
        );
        for (round, (frame, track)) in frames.zip(tracks).enumerate() {
            picture(canvas, frame, track);
            stars::row(
                canvas,
                frame.min + vec2(38.0, 15.0),
                11.0,
                cx.career.stars(CareerEvent::Race(cup, round)),
            );
        }
        if self.series.stars_needed() > self.stars {
            canvas.block(
                place.with_min_y(place.top() + 80.0),
                INK.gamma_multiply(0.7),
            );
        }
    }
}

/// A track's picture under its plain name, for a screen that itself says whether the series is mirrored.
fn series_preview(track: Track) -> TrackPreview {
    let name = names::name(track.name().trim_end_matches(MIRRORED_TITLE));
    let mut preview = TrackPreview::new(track);
    preview.name = name;
    preview
}

/// Whether the player has the stars for an event. If not, they are told how many it takes.
fn admits(cx: &mut Context, event: CareerEvent) -> bool {
    let lacking = event.stars_needed().saturating_sub(cx.career.total());
    if lacking > 0 {
        cx.tell(t!("career-needs", count = lacking));
    }
    lacking == 0
}

impl Interface for CareerScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, count, buttons) = (canvas.size(), Cup::ALL.len(), self.buttons(cx));
        let across = if size.x < 1000.0 {
            3
        } else {
            buttons.len().div_ceil(buttons.len().div_ceil(6))
        };
        let below = pitch(canvas) * buttons.len().div_ceil(across) as f32;
        let (columns, rows, height) = if size.x < size.y {
            (1, count, 1100.0)
        } else {
            (count, 1, 390.0 + below)
        };
        let heading = t!("career-heading", count = self.stars);
        let wanted = vec2(
            (size.x - 40.0).min(1240.0),
            (size.y - page::headroom(canvas) - 60.0).min(height),
        );
        let area = page::open(canvas, &heading, wanted, "");
        if let Some(next) = career::next_reward(self.stars) {
            let line = Rect::from_min_size(
                area.left_bottom() + vec2(0.0, 4.0),
                vec2(area.width(), 34.0),
            );
            canvas.shout(line.center(), Align2::CENTER_CENTER, &next, 21.0, WHITE);
            canvas.label(line, &next);
        }
        let item = |(place, cup): (Rect, &'static Cup)| {
            let label = t!(
                "cup-card",
                cup = career::cup(cup),
                status = self.status(cx, cup)
            );
            (place.shrink(4.0), Item::Card(label, Action::Race(cup)))
        };
        let cards = cells(area.with_max_y(area.bottom() - below - 6.0), columns, rows);
        let mut items: Vec<_> = cards.zip(Cup::in_series(self.series)).map(item).collect();
        items.extend(menu::rows(
            canvas,
            area.left_bottom() - vec2(0.0, below),
            area.width(),
            across,
            buttons,
        ));
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for (((place, _), cup), tracks) in items
            .iter()
            .zip(Cup::in_series(self.series))
            .zip(self.tracks.chunks(Cup::ROUNDS))
        {
            self.card(cx, canvas, *place, cup, tracks);
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Race(cup)
                if cx.progress.run(cup).round() > 0 || admits(cx, CareerEvent::Cup(cup)) =>
            {
                cups::race(cx, cup)
            }
            Action::Race(_) => stay(),
            Action::Standings(cup) => push(cups::standings(cx, cup)?),
            Action::Series(step) => {
                self.series = stepped(&Vec::from_iter(Series::all()), &self.series, step);
                self.load_tracks(cx)
            }
            Action::Races => {
                let races =
                    Cup::in_series(self.series).flat_map(|cup| CareerEvent::in_cup(cup).skip(1));
                push(Events::new(cx, career::series(self.series), races)?)
            }
            Action::Trials => push(Events::new(
                cx,
                t!("career-trials"),
                Trial::ALL.iter().map(CareerEvent::Trial),
            )?),
            Action::Duels => push(Events::new(
                cx,
                t!("career-duels"),
                Duel::ALL.iter().map(CareerEvent::Duel),
            )?),
            Action::Own => push(OwnCups::default()),
            Action::Back => pop(),
        }
    }
}

impl Screen for CareerScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        self.stars = cx.career.total();
        // The cup to offer is one that is under way, or else the first open one that has not been won.
        let is_first_visit = self.tracks.is_empty();
        let cups = || {
            Cup::every()
                .iter()
                .filter(|cup| is_first_visit || cup.series() == self.series)
        };
        let under_way = cups().find(|cup| cx.progress.run(cup).round() > 0);
        let unwon = cups().find(|cup| {
            cup.series().stars_needed() <= self.stars && cx.progress.place(cup) != Some(1)
        });
        let offered = under_way.or(unwon);
        self.series = offered.map_or(self.series, Cup::series);
        self.menu = Menu::at(
            Cup::in_series(self.series)
                .position(|cup| Some(cup) == offered)
                .unwrap_or(0),
        );
        if is_first_visit {
            self.load_tracks(cx)
        } else {
            stay()
        }
    }
}
