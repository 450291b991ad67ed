//! Some of the career's events, each as a picture with its stars.

use super::{Briefing, admits, series_preview};
use crate::GameError;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::career;
use crate::input::Input;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{INK, WHITE};
use crate::ui::{Canvas, Item, Menu, page, stars};
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::career::CareerEvent;

pub struct Events {
    heading: String,
    events: Vec<(CareerEvent, TrackPreview)>,
    /// The player's stars, as of when it came to the top.
    stars: usize,
    menu: Menu,
}

impl Events {
    pub fn new(
        cx: &Context,
        heading: String,
        events: impl Iterator<Item = CareerEvent>,
    ) -> Result<Self, GameError> {
        let with_picture = |event: CareerEvent| {
            let mut preview =
                series_preview(event.entry(&*cx.files, &cx.career, cx.garage.car())?.track);
            if !matches!(event, CareerEvent::Race(..)) {
                preview.name = career::event(event);
            }
            Ok((event, preview))
        };
        Ok(Self {
            heading,
            events: events.map(with_picture).collect::<Result<_, GameError>>()?,
            stars: 0,
            menu: Menu::default(),
        })
    }

    /// What it takes to open an event, unless it is open.
    fn lock(&self, event: CareerEvent) -> Option<String> {
        (event.stars_needed() > self.stars)
            .then(|| t!("career-locked", count = event.stars_needed()))
    }
}

impl Interface for Events {
    /// The event that is picked, or none for Back.
    type Action = Option<CareerEvent>;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Self::Action> {
        let (size, below) = (canvas.size(), pitch(canvas));
        let columns = if canvas.is_upright() && self.events.len() <= 8 {
            2
        } else {
            4
        };
        let lines = self.events.len().div_ceil(columns);
        let height = (size.y - page::headroom(canvas) - 12.0).min(210.0 * lines as f32 + below);
        let area = page::open(
            canvas,
            &self.heading,
            vec2((size.x - 40.0).min(1100.0), height),
            "",
        );
        let card = |(place, (event, preview)): (Rect, &(CareerEvent, TrackPreview))| {
            let status = self
                .lock(*event)
                .unwrap_or_else(|| t!("stars-of-three", count = cx.career.count([*event])));
            (
                place.shrink2(vec2(0.0, 2.0)),
                Item::Card(
                    t!("cup-card", cup = &preview.name, status = status),
                    Some(*event),
                ),
            )
        };
        let mut items = Vec::from_iter(
            cells(area.with_max_y(area.bottom() - below - 8.0), columns, lines)
                .zip(&self.events)
                .map(card),
        );
        items.extend(rows(
            canvas,
            area.center_bottom() - vec2(165.0, below),
            330.0,
            1,
            vec![Item::Button(t!("back"), None)],
        ));
        let chosen = self.menu.show(canvas, input, &items, Some(None));
        for ((place, _), (event, preview)) in items.iter().zip(&self.events) {
            picture(canvas, *place, preview);
            if let Some(lock) = self.lock(*event) {
                canvas.block(*place, INK.gamma_multiply(0.72));
                canvas.fitted(
                    place.center() - vec2(0.0, 12.0),
                    Align2::CENTER_CENTER,
                    &lock,
                    21.0,
                    place.width() - 10.0,
                    WHITE,
                );
            } else {
                stars::row(
                    canvas,
                    place.min + vec2(50.0, 20.0),
                    14.0,
                    cx.career.stars(*event),
                );
            }
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, picked: Self::Action) -> Next {
        match picked {
            Some(event) if admits(cx, event) => push(Briefing::of(event)),
            Some(_) => stay(),
            None => pop(),
        }
    }
}

impl Screen for Events {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        self.stars = cx.career.total();
        stay()
    }
}
