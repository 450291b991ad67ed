//! One published track: racing it, its boards and versions, and liking, remixing, sharing or reporting it.

use super::card;
use crate::GameError;
use crate::app::api::{Course, Pending, own_controls};
use crate::app::lobby::stepped;
use crate::app::{Context, Interface, Next, Screen, identity, pop, push, stay};
use crate::i18n::{self, errors, format, names};
use crate::input::Input;
use crate::screens::board::{BoardScreen, race_for};
use crate::screens::editor::EditorScreen;
use crate::screens::player::Agreement;
use crate::screens::share::Share;
use crate::ui::form::Form;
use crate::ui::menu::{pitch, rows};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;
use switchback_content::Entry;
use switchback_content::board::BoardId;
use switchback_net::ServerAddress;
use switchback_net::api::{Complaint, Listing, TrackDetails, TrackId};
use switchback_track::{CodeError, Track};

/// The height of the words about it.
const WORDS: f32 = 170.0;

#[derive(Clone, Copy)]
pub enum Action {
    Race,
    Board,
    Like,
    Remix,
    Share,
    Version(isize),
    /// Ask why it is reported, or whether the player's own is to be withdrawn, or stop asking.
    Ask(bool),
    Report(Complaint),
    Withdraw,
    Back,
}

pub struct GalleryTrack {
    server: ServerAddress,
    id: TrackId,
    details: Option<TrackDetails>,
    /// The index of the version that is shown, and its picture.
    version: usize,
    preview: Option<TrackPreview>,
    /// What is said while there are no details.
    remark: String,
    request: Pending<TrackDetails>,
    reported: Pending<()>,
    withdrawn: Pending<()>,
    is_asking: bool,
    /// What the player asked for before they were asked to agree.
    awaited: Option<Action>,
    menu: Menu,
}

fn about(track: &Listing) -> String {
    let features = track
        .features
        .iter()
        .map(|feature| i18n::term("gallery-feature", feature.name()));
    let facts = Vec::from_iter(
        [format::kilometres(track.length.into(), 1)]
            .into_iter()
            .chain(features),
    );
    let mut lines = vec![
        t!("gallery-by", maker = names::strangers(&track.maker.name)),
        facts.join(" · "),
    ];
    lines.extend(track.remix_of.iter().map(|origin| {
        t!(
            "gallery-remix-of",
            name = names::strangers(&origin.name),
            maker = names::strangers(&origin.maker.name)
        )
    }));
    lines.join("\n")
}

impl GalleryTrack {
    pub fn new(server: ServerAddress, id: TrackId) -> Self {
        Self {
            server,
            id,
            details: None,
            version: 0,
            preview: None,
            remark: t!("loading"),
            request: Pending::default(),
            reported: Pending::default(),
            withdrawn: Pending::default(),
            is_asking: false,
            awaited: None,
            menu: Menu::default(),
        }
    }

    fn show_version(&mut self, index: usize) {
        let version = self
            .details
            .as_ref()
            .and_then(|details| Some((details.versions.get(index)?, &details.track.name)));
        (self.preview, self.version) = (
            version.and_then(|(version, name)| card::preview(&version.code, name)),
            index,
        );
    }

    fn track(&self) -> Result<Track, GameError> {
        self.preview
            .as_ref()
            .map(|preview| preview.track.clone())
            .ok_or_else(|| GameError::Refused(errors::code(&CodeError::Newer)))
    }

    /// One lap, as its maker proved it with.
    fn course(&self, cx: &Context) -> Result<Course, GameError> {
        let mut entry = Entry::new(self.track()?);
        entry.laps = 1;
        Ok(Course {
            server: self.server.clone(),
            board: BoardId::of_track(&entry, own_controls(cx)),
            track: Some(entry.track),
        })
    }

    fn is_own(&self, cx: &Context) -> bool {
        self.details.as_ref().is_some_and(|details| {
            Some(details.track.maker.id) == identity::own_id(cx, &self.server)
        })
    }

    fn buttons(&self, cx: &Context, details: &TrackDetails) -> Vec<Item<Action>> {
        let likes = t!("gallery-likes", count = details.track.likes);
        let mut items = vec![
            Item::Button(t!("race"), Action::Race),
            Item::Button(t!("leaderboard"), Action::Board),
            Item::Value(
                likes,
                if details.is_liked {
                    t!("gallery-unlike")
                } else {
                    t!("gallery-like")
                },
                Action::Like,
            ),
            Item::Button(t!("gallery-remix"), Action::Remix),
            Item::Button(t!("share"), Action::Share),
            Item::Button(
                if self.is_own(cx) {
                    t!("gallery-withdraw")
                } else {
                    t!("gallery-report")
                },
                Action::Ask(true),
            ),
        ];
        if details.versions.len() > 1 {
            let value = t!(
                "page-of",
                page = self.version + 1,
                pages = details.versions.len()
            );
            items.push(Item::Setting(
                t!("gallery-version"),
                value,
                [-1, 1].map(Action::Version),
            ));
        }
        items.push(Item::Button(t!("back"), Action::Back));
        items
    }

    /// The words and the buttons that are shown in place of the track, if any are.
    fn question(&self, cx: &Context) -> (String, Vec<Item<Action>>) {
        let mut items = vec![Item::Button(t!("cancel"), Action::Ask(false))];
        if !self.is_asking {
            (
                self.remark.clone(),
                vec![Item::Button(t!("back"), Action::Back)],
            )
        } else if self.is_own(cx) {
            items.push(Item::Button(t!("gallery-withdraw-now"), Action::Withdraw));
            (t!("gallery-withdraw-about"), items)
        } else {
            items.extend(Complaint::ALL.map(|(complaint, name)| {
                Item::Button(
                    i18n::term("gallery-complaint", name),
                    Action::Report(complaint),
                )
            }));
            (t!("gallery-report-about"), items)
        }
    }
}

impl Interface for GalleryTrack {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let Some(details) = self.details.as_ref().filter(|_| !self.is_asking) else {
            let (words, items) = self.question(cx);
            let items = Form::open(
                canvas,
                &t!("gallery"),
                &words,
                130.0,
                items.len().div_ceil(2),
            )
            .buttons(items);
            return self.menu.show(
                canvas,
                input,
                &items,
                Some(if self.is_asking {
                    Action::Ask(false)
                } else {
                    Action::Back
                }),
            );
        };
        let (width, panel) = (
            (canvas.size().x - 40.0).min(1040.0),
            WORDS + 4.0 * pitch(canvas),
        );
        let is_beside = canvas.size().y < 1000.0;
        let area = page::open(
            canvas,
            &t!("gallery"),
            vec2(width, if is_beside { panel } else { panel + 380.0 }),
            "",
        );
        let (view, side) = if is_beside {
            area.split_left_right_at_fraction(0.5)
        } else {
            area.split_top_bottom_at_y(area.top() + 380.0)
        };
        if let Some(preview) = &self.preview {
            picture(canvas, view.shrink2(vec2(6.0, 4.0)), preview);
            canvas.label(view, &preview.name);
        }
        let (words, about) = (
            side.with_max_y(side.top() + WORDS).shrink2(vec2(6.0, 4.0)),
            about(&details.track),
        );
        canvas.block(words, GLASS);
        canvas.fitted_wrapped(words.shrink(12.0), &about, 22.0, WHITE);
        canvas.label(words, &about);
        let items = rows(
            canvas,
            side.min + vec2(0.0, WORDS),
            side.width(),
            2,
            self.buttons(cx, details),
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let (server, id) = (&self.server, self.id);
        match (action, identity::credentials(cx, server)) {
            (Action::Race, _) => return push(race_for(cx, &self.course(cx)?, None)?),
            (Action::Board, _) => return push(BoardScreen::new(self.course(cx)?)),
            (Action::Remix, _) => return push(EditorScreen::remix(cx, &self.track()?, id)?),
            (Action::Share, _) => return push(Share::published(cx, id.link(server))),
            (Action::Version(step), _) => {
                let versions = Vec::from_iter(
                    0..self
                        .details
                        .as_ref()
                        .map_or(1, |details| details.versions.len()),
                );
                self.show_version(stepped(&versions, &self.version, step));
            }
            (Action::Ask(is_asking), _) => {
                (self.is_asking, self.menu) = (is_asking, Menu::default())
            }
            (Action::Back, _) => return pop(),
            (Action::Like | Action::Report(_) | Action::Withdraw, None) => {
                self.awaited = Some(action);
                return push(Agreement::new(cx, server));
            }
            (Action::Like, Some(player)) => {
                self.request = Pending::new(
                    cx,
                    server,
                    player.like(id, self.details.as_ref().is_none_or(|own| !own.is_liked)),
                )
            }
            (Action::Report(complaint), Some(player)) => {
                (self.reported, self.is_asking) = (
                    Pending::new(cx, server, player.report(id, complaint)),
                    false,
                )
            }
            (Action::Withdraw, Some(player)) => {
                (self.withdrawn, self.is_asking) =
                    (Pending::new(cx, server, player.withdraw(id)), false)
            }
        }
        stay()
    }
}

impl Screen for GalleryTrack {
    fn activate(&mut self, cx: &mut Context) -> Next {
        let player = identity::credentials(cx, &self.server);
        if self.details.is_none() {
            self.request = Pending::new(cx, &self.server, self.id.details(player.as_ref()));
        }
        match self.awaited.take().filter(|_| player.is_some()) {
            Some(action) => self.act(cx, action),
            None => stay(),
        }
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        match self.request.take() {
            Ok(Some(details)) => {
                let latest = details.versions.len().saturating_sub(1);
                if self.details.replace(details).is_none() {
                    self.show_version(latest);
                }
            }
            Ok(None) => {}
            Err(error) if self.details.is_none() => self.remark = errors::game(&error),
            Err(error) => return Err(error),
        }
        if self.reported.take()?.is_some() {
            cx.tell(t!("gallery-reported"));
        }
        if self.withdrawn.take()?.is_none() {
            return stay();
        }
        cx.tell(t!("gallery-withdrawn"));
        pop()
    }
}
