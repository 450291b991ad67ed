//! The cups that the player has put together from any tracks, and making one.

use super::status;
use crate::app::lobby::stepped;
use crate::app::notices::Notice;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::{self, career};
use crate::input::Input;
use crate::ui::list::{List, ListAction, pager};
use crate::ui::menu::{self, cells, pitch};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{INK, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::Skill;
use switchback_content::rules::Cup;

/// How many tracks are on a page.
const PAGE: usize = 12;

#[derive(Default)]
pub struct OwnCups {
    list: List,
    /// The next cup that is tapped is deleted, rather than raced.
    is_deleting: bool,
}

impl Interface for OwnCups {
    type Action = ListAction;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        let cups = cx.progress.own_cups();
        self.list.rows = cups
            .iter()
            .map(|cup| {
                t!(
                    "cup-card",
                    cup = career::cup(cup),
                    status = status(cup, &cx.progress)
                )
            })
            .collect();
        self.list.others = vec![t!("cup-new")];
        if !cups.is_empty() {
            self.list.others.push(if self.is_deleting {
                t!("cancel")
            } else {
                t!("delete")
            });
        }
        let about = if self.is_deleting {
            t!("cup-delete-which")
        } else {
            t!("cups-own-about")
        };
        self.list.show(canvas, input, &t!("cups-own"), &about)
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        let was_deleting = std::mem::take(&mut self.is_deleting);
        let cup = match action {
            ListAction::Row(row) => cx.progress.own_cups().get(row).cloned(),
            ListAction::Other(0) => return push(CupMaker::default()),
            ListAction::Other(_) => {
                self.is_deleting = !was_deleting;
                None
            }
            ListAction::Back => return pop(),
        };
        match cup {
            Some(cup) if was_deleting => {
                let (news, gone) = (t!("track-deleted", name = career::cup(&cup)), cup.clone());
                cx.change_progress(move |progress| progress.remove_cup(&gone));
                cx.notices
                    .show(Notice::news(news).offering(t!("undo"), move |cx| {
                        let cup = cup.clone();
                        cx.change_progress(move |progress| progress.add_cup(cup.clone()));
                        Ok(())
                    }));
                stay()
            }
            Some(cup) => super::race(cx, &cup),
            None => stay(),
        }
    }
}

impl Screen for OwnCups {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        stay()
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Adds the track with this index to the cup, or takes it out.
    Pick(usize),
    Level(isize),
    Page(usize),
    Save,
    Back,
}

#[derive(Default)]
pub struct CupMaker {
    tracks: Vec<TrackPreview>,
    /// The indices of the cup's tracks, in order.
    picked: Vec<usize>,
    title: String,
    level: usize,
    page: usize,
    menu: Menu,
}

impl CupMaker {
    fn level(&self) -> String {
        Skill::levels()
            .nth(self.level)
            .map(|level| level.name().to_owned())
            .unwrap_or_default()
    }
}

impl Interface for CupMaker {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, pitch) = (canvas.size(), pitch(canvas));
        let mut options = vec![Item::Setting(
            t!("rival-skill"),
            i18n::term("level", &self.level()),
            [-1, 1].map(Action::Level),
        )];
        options.extend(pager(
            self.page,
            self.tracks.len().div_ceil(PAGE),
            Action::Page,
        ));
        options.extend([
            Item::Button(t!("save"), Action::Save),
            Item::Button(t!("back"), Action::Back),
        ]);
        let width = (size.x - 40.0).min(1100.0);
        let across = if canvas.is_upright() {
            2
        } else {
            options.len()
        };
        let below = pitch * options.len().div_ceil(across) as f32;
        let area = page::open(
            canvas,
            &t!("cup-new"),
            vec2(width, (size.y - page::headroom(canvas) - 12.0).min(960.0)),
            "",
        );
        let name = area.with_max_y(area.top() + pitch.max(66.0));
        if let Some(title) = canvas.field(name, &t!("name"), &self.title) {
            self.title = title;
        }

        let (columns, rows) = if canvas.is_upright() { (3, 4) } else { (6, 2) };
        let shown = self.page * PAGE..self.tracks.len().min((self.page + 1) * PAGE);
        let card = |(place, index): (Rect, usize)| {
            let label = t!(
                "track-card",
                number = index + 1,
                name = &self.tracks[index].name
            );
            (
                place.shrink2(vec2(0.0, 2.0)),
                Item::Card(label, Action::Pick(index)),
            )
        };
        let places = cells(
            area.with_min_y(name.bottom())
                .with_max_y(area.bottom() - below - 8.0),
            columns,
            rows,
        );
        let mut items: Vec<_> = places.zip(shown.clone()).map(card).collect();
        items.extend(menu::rows(
            canvas,
            area.left_bottom() - vec2(0.0, below),
            width,
            across,
            options,
        ));
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for ((place, _), index) in items.iter().zip(shown) {
            picture(canvas, *place, &self.tracks[index]);
            if let Some(round) = self.picked.iter().position(|&picked| picked == index) {
                let at = place.left_top() + vec2(22.0, 22.0);
                canvas.disc(at, 19.0, YELLOW);
                canvas.text(
                    at,
                    Align2::CENTER_CENTER,
                    &(round + 1).to_string(),
                    26.0,
                    INK,
                );
            }
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Pick(index) if self.picked.contains(&index) => {
                self.picked.retain(|&picked| picked != index)
            }
            Action::Pick(index) if self.picked.len() < Cup::ROUNDS => self.picked.push(index),
            Action::Level(step) => {
                self.level = stepped(
                    &Vec::from_iter(0..Skill::levels().count()),
                    &self.level,
                    step,
                )
            }
            Action::Page(page) => (self.page, self.menu) = (page, Menu::default()),
            Action::Save if let Ok(picked) = <[usize; Cup::ROUNDS]>::try_from(&self.picked[..]) => {
                let title = Some(self.title.trim().to_owned())
                    .filter(|title| !title.is_empty())
                    .unwrap_or_else(|| t!("my-cup"));
                let cup = Cup::own(
                    &title,
                    &self.level(),
                    picked.map(|index| &self.tracks[index].track),
                );
                cx.change_progress(move |progress| progress.add_cup(cup.clone()));
                return pop();
            }
            Action::Pick(_) | Action::Save => cx.tell(t!("cup-pick-tracks", count = Cup::ROUNDS)),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for CupMaker {
    fn activate(&mut self, cx: &mut Context) -> Next {
        if self.tracks.is_empty() {
            for (track, name) in cx.lobby.refresh_tracks(&*cx.files) {
                let mut preview = TrackPreview::new(track);
                preview.name = name;
                self.tracks.push(preview);
            }
            self.title = t!("my-cup");
        }
        stay()
    }
}
